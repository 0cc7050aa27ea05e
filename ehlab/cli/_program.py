"""What the commands that run a program share: `COMMAND [INPUTS]... [-- WORDS...]`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from ehlab.cli._shared import note, project_of, say
from ehlab.support.errors import Error

if TYPE_CHECKING:
    from ehlab.injection import SeenFlow
    from ehlab.project import Project
    from ehlab.results import Result

_WORDS = "ehlab.words"


class RunsProgram(click.Command):
    """Keeps what follows `--` apart from the inputs."""

    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        for option in self.params:
            if isinstance(option, click.Option) and option.name == "jobs":
                option.help = "Runs, or files to compile, at a time. By default, one for each core."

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

    With no inputs, the first word is the program. For `seen`, a built program's sources are by
    default those of ehlab.toml.
    """
    from ehlab.injection import command_in
    from ehlab.project import find_settings

    words = click.get_current_context().meta[_WORDS]
    chosen = dict(options)
    if chosen.pop("scheduler"):
        raise Error("the program runs on this machine, so this command takes no --scheduler")
    if not inputs and words and not words[0].startswith("-"):
        inputs, words = words[:1], words[1:]
    is_built = bool(command_in(inputs))
    if seen and is_built and not sources and not find_settings():
        raise click.UsageError("--seen needs the --sources of a built program, or an ehlab.toml")
    project = project_of(sources, options) if sources or (seen and is_built) else None
    if project and is_built:
        del chosen["flags"]  # they are for the sources
    return {"program": inputs or None, "args": words, **chosen}, project


def show_seen(marked: SeenFlow, result: Result) -> None:
    """A file that flow could not read becomes a failure of `result`, which is that of the runs."""
    shown = [each for each in marked.list_findings() if each.seen]
    for finding in shown:
        say(finding.diagnostic)
    if not shown and marked.is_complete:
        note("No run showed any of flow's open findings.")
    result.failures = {**marked.failures, **result.failures}
