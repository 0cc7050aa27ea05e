"""What a command says of all that a survey could not study, or left out."""

from __future__ import annotations

import sys

import click

import ehlab
from ehlab.cli._shared import FAILURE
from ehlab.support.wording import printable

_MOST = 10  # messages of each kind


def tell_errors(result: ehlab.Survey, listed_in: str) -> None:
    """A bad input among good ones is a warning, and a failure only where all are bad."""
    from ehlab.surveys.errors import gist

    errors = list(result.errors["error"].drop_duplicates())
    if result._has_results:
        _tell("warning", list(map(gist, errors)), listed_in)
    else:
        _tell("error", errors, listed_in)
    omissions = [
        f"{module}: {function or 'it'} was left out of {_of(study)}: {reason}" if module else reason
        for module, function, study, reason in result.left_out.itertuples(index=False)
    ]
    _tell("note", omissions, listed_in)
    if not result._has_results:
        sys.exit(FAILURE)


def _of(study: str) -> str:
    from ehlab.surveys.errors import LOADING

    return "every study" if study == LOADING else f"the {study} study"


def _tell(kind: str, messages: list[str], listed_in: str) -> None:
    for message in messages[:_MOST]:
        click.echo(printable(f"{kind}: {message}"), err=True)
    if len(messages) > _MOST:
        click.echo(f"{kind}: {listed_in} lists {len(messages) - _MOST:,} more", err=True)
