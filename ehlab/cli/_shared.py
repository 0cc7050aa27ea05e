"""What all commands share: exit statuses, errors and `--flags`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from ehlab.support.errors import Error
from ehlab.support.wording import printable

if TYPE_CHECKING:
    from ehlab.inputs.discovery import Input

FINDINGS, FAILURE = 1, 2  # exit statuses


def complain(error: object) -> None:
    click.echo(printable(f"error: {error}"), err=True)


def note(path: str, text: str) -> None:
    """Say what was assumed or left out, where it does not mix with the results."""
    click.echo(printable(f"note: {path}: {text}"), err=True)


def inputs_in(paths: tuple[str, ...], flags: str) -> list[Input]:
    """What a command's arguments name. Each file that is passed over gets a note."""
    from ehlab.inputs.discovery import discover

    inputs, passed_over = discover(paths, flags)
    for path, reason in passed_over:
        note(path, f"It was left out, since {reason}.")
    if not inputs:
        raise Error(f"there is no IR, bitcode or source in {', '.join(paths)}")
    return inputs


flags_option = click.option(
    "--flags", default="", metavar="'FLAGS'", help="Flags for clang, where an input is source code."
)
