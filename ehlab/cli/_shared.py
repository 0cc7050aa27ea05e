"""What all commands share: the options of a project, how a result ends, and exit statuses."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NoReturn

import click

from ehlab.support.errors import gist
from ehlab.support.garbage import collect_garbage_rarely
from ehlab.support.text import readable
from ehlab.support.wording import printable

if TYPE_CHECKING:
    from ehlab.project import Project
    from ehlab.results import Result

FINDINGS, FAILURE, INTERRUPTED = 1, 2, 130  # exit statuses
_MOST_MESSAGES = 30  # of each kind
_MOST_WHOLE_ERRORS = 3  # with more, each gets one line

Command = Callable[..., None]


def say(text: object) -> None:
    click.echo(printable(readable(str(text))))


def complain(error: object) -> None:
    click.echo(printable(f"error: {error}"), err=True)


def note(text: str) -> None:
    """Say what was assumed or left out, where it does not mix with the results."""
    click.echo(printable(f"note: {text}"), err=True)


def finish(*results: Result, notes: Iterable[str] = (), has_faults: bool = False) -> NoReturn:
    """Tell what the results assume and do not cover, and exit."""
    errors = list(dict.fromkeys(each for result in results for each in result.failures.values()))
    _tell(note, [*dict.fromkeys(each for result in results for each in result.sentences())])
    _tell(note, list(notes))
    _tell(complain, errors if len(errors) <= _MOST_WHOLE_ERRORS else [*map(gist, errors)])
    if not all(result.is_complete for result in results):
        sys.exit(FAILURE)
    sys.exit(FINDINGS if has_faults else 0)


def _tell(show: Callable[[str], None], messages: list[str]) -> None:
    for message in messages[:_MOST_MESSAGES]:
        show(message)
    if len(messages) > _MOST_MESSAGES:
        show(f"and {len(messages) - _MOST_MESSAGES:,} more")


flags_option = click.option(
    "--flags", default="", metavar="'FLAGS'", help="Flags for clang, where an input is source code."
)
_PROJECT_OPTIONS = (
    click.argument("inputs", nargs=-1),
    flags_option,
    click.option("-j", "--jobs", type=int, help="Files at a time. By default, one for each core."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers."),
    click.option("--cache", metavar="FOLDER", help="Keep the cache here."),
    click.option("--no-cache", is_flag=True, help="Neither use the cache nor add to it."),
    click.option("--progress/--no-progress", default=True, help="Show progress on a terminal."),
)


def with_project_options(command: Command) -> Command:
    """The command gets `inputs`, and `options` for `ehlab.Project`."""

    @functools.wraps(command)
    def run(cache: str | None, no_cache: bool, **given: Any) -> None:
        collect_garbage_rarely()
        options = {name: given.pop(name) for name in ("flags", "jobs", "scheduler", "progress")}
        command(options=options | {"cache": not no_cache and (cache or True)}, **given)

    for option in reversed(_PROJECT_OPTIONS):
        run = option(run)
    return run


def with_project(command: Command) -> Command:
    """The command gets `project`, of its INPUTS or else of `ehlab.toml`."""

    @functools.wraps(command)
    def run(inputs: tuple[str, ...], options: dict[str, Any], **given: Any) -> None:
        command(project=project_of(inputs, options), **given)

    return with_project_options(run)


def project_of(inputs: tuple[str, ...], options: dict[str, Any]) -> Project:
    from ehlab.project import Project

    return Project(inputs or None, **options)
