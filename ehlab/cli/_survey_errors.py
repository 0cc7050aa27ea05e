"""What a command says of the inputs that a survey could not study."""

from __future__ import annotations

import sys

import click

import ehlab
from ehlab.cli._shared import FAILURE


def tell_errors(result: ehlab.Survey) -> None:
    """A bad input among good ones is a warning, and a failure only where all are bad."""
    failed = not result._has_results
    for message in result.errors["error"].drop_duplicates().head(10):
        click.echo(f"{'error' if failed else 'warning'}: {message.splitlines()[0]}", err=True)
    if failed:
        sys.exit(FAILURE)
