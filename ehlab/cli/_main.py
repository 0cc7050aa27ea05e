"""The group of commands, which turns each `ehlab.Error` into a message and a status."""

from __future__ import annotations

import io
import pkgutil
import sys
import traceback
from typing import Any

import click

import ehlab
from ehlab.cli import _commands
from ehlab.cli._shared import FAILURE, INTERRUPTED, complain


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly where a reader has stopped
        except (ehlab.Error, OSError) as error:
            complain(error)
            ctx.exit(FAILURE)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Exception:  # Python's own status, 1, would say that all the work was done
            traceback.print_exc()
            complain("this stopped on a fault in ehlab")
            ctx.exit(FAILURE)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(ehlab.__version__, prog_name="ehlab")
def main() -> None:
    """See how LLVM lowers exceptions and optimizes Objective-C ARC.

    INPUTS are files, folders, globs or a compile_commands.json; by default, those of ehlab.toml.
    Every command exits with 0 when it did all its work and found nothing, 1 for findings, 2 when
    it could not do all its work, and 130 when it is interrupted.
    """


for _module in pkgutil.iter_modules(_commands.__path__):
    main.add_command(pkgutil.resolve_name(f"{_commands.__name__}.{_module.name}:{_module.name}"))
