"""What all commands share: exit statuses, errors and `--flags`."""

from __future__ import annotations

import click

FINDINGS, FAILURE = 1, 2  # exit statuses


def complain(error: object) -> None:
    click.echo(f"error: {error}", err=True)


flags_option = click.option(
    "--flags", default="", metavar="'FLAGS'", help="Flags for clang, where an input is source code."
)
