"""The group of commands, which turns each `ehlab.Error` into a message and a status."""

from __future__ import annotations

import io
import pkgutil
import sys
from typing import Any

import click

import ehlab
from ehlab.cli import _commands
from ehlab.cli._shared import FAILURE, complain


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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(ehlab.__version__, prog_name="ehlab")
def main() -> None:
    """See how LLVM lowers exceptions and optimizes Objective-C ARC."""


for _module in pkgutil.iter_modules(_commands.__path__):
    main.add_command(pkgutil.resolve_name(f"{_commands.__name__}.{_module.name}:{_module.name}"))
