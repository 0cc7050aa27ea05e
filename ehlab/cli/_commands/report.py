"""`ehlab report`."""

from __future__ import annotations

import sys

import click

import ehlab
from ehlab.cli._shared import flags_option
from ehlab.cli._survey_errors import tell_errors


@click.command()
@click.argument("files", nargs=-1)
@click.option("-o", "--output", default="report.html", show_default=True, help="The page to write.")
@flags_option
def report(files: tuple[str, ...], output: str, flags: str) -> None:
    """Write one offline page on FILES or a survey's folder; by default, on the bundled samples."""
    from ehlab.inputs.loading import split_flags

    shown = ehlab.report.write(
        files, output, flags=split_flags(flags), progress=sys.stderr.isatty()
    )
    click.echo(f"wrote {output}", err=True)
    tell_errors(shown)
