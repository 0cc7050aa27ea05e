"""`ehlab report`."""

from __future__ import annotations

from typing import Any

import click

import ehlab
from ehlab.cli._shared import flags_option
from ehlab.cli._survey_errors import tell_errors
from ehlab.support.garbage import collect_garbage_rarely


@click.command()
@click.argument("files", nargs=-1)
@click.option("-o", "--output", default="report.html", show_default=True, help="The page to write.")
@click.option("--studies", metavar="A,B", help="In place of the usual ones; see `ehlab studies`.")
@click.option("--steppers", type=int, help="How many functions of each study get a stepper.")
@click.option("--rows", type=int, help="How many rows a table shows at most.")
@click.option("--progress/--no-progress", default=True, help="Show progress bars.")
@flags_option
def report(files: tuple[str, ...], output: str, **options: Any) -> None:
    """Write one offline page on FILES or a survey's folder; by default, on the bundled samples."""
    collect_garbage_rarely()
    given = {name: value for name, value in options.items() if value is not None}
    shown = ehlab.report.write(files, output, **given)
    click.echo(f"wrote {output}", err=True)
    tell_errors(shown, output)
