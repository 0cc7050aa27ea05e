"""What the commands that run a program share: `COMMAND [INPUTS]... [-- WORDS...]`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from ehlab.cli._shared import project_of
from ehlab.support.errors import Error

if TYPE_CHECKING:
    from ehlab.project import Project

_WORDS = "ehlab.words"


class RunsProgram(click.Command):
    """Keeps what follows `--` apart from the inputs."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        ctx.meta[_WORDS] = args[end + 1 :]
        return super().parse_args(ctx, args[:end])

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- [PROGRAM] ARGS...]"]


def program_of(
    inputs: tuple[str, ...], options: dict[str, Any], sources: tuple[str, ...], seen: bool
) -> tuple[dict[str, Any], Project | None]:
    """The arguments of `ehlab.inject` or `ehlab.record`, and the project of any `sources`.

    With no inputs, the first word is the program.
    """
    words = click.get_current_context().meta[_WORDS]
    chosen = dict(options)
    if chosen.pop("scheduler"):
        raise Error("the program runs on this machine, so this command takes no --scheduler")
    if not inputs and words and not words[0].startswith("-"):
        inputs, words = words[:1], words[1:]
        if seen and not sources:
            raise click.UsageError("--seen needs the --sources of a built program")
    project = project_of(sources, options) if sources else None
    return {"program": inputs or None, "args": words, **chosen}, project
