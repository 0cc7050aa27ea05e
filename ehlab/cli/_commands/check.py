"""`ehlab check`."""

from __future__ import annotations

import sys

import click

import ehlab
from ehlab.cli._shared import FAILURE, FINDINGS, complain, flags_option, inputs_in
from ehlab.support.wording import printable


@click.command()
@click.argument("files", nargs=-1, required=True)
@flags_option
def check(files: tuple[str, ...], flags: str) -> None:
    """Verify and lint the exception handling in FILES. Exit 1 on findings, 2 on a bad file."""
    from ehlab.cli._check import findings_in

    status = 0
    for source in inputs_in(files, flags):
        try:
            for finding in findings_in(source):
                click.echo(printable(finding))
                status = max(status, FINDINGS)
        except ehlab.Error as error:
            complain(error)
            status = FAILURE
    sys.exit(status)
