"""`ehlab report`."""

from __future__ import annotations

from typing import Any

import click

import ehlab
from ehlab.cli._shared import (
    finish,
    sarif_option,
    with_project_options,
)


@click.command()
@with_project_options
@click.option("-o", "--output", default="report.html", show_default=True, help="The page to write.")
@click.option("--studies", metavar="A,B", help="In place of the usual ones; see `ehlab studies`.")
@click.option("--steppers", type=int, help="How many functions of each study get a stepper.")
@click.option("--rows", type=int, help="How many rows a table shows at most.")
@sarif_option
def report(
    inputs: tuple[str, ...], options: dict[str, Any], output: str, sarif: str | None, **chosen: Any
) -> None:
    """Write one offline page on INPUTS or a survey's folder.

    With neither INPUTS nor an ehlab.toml, it is on the bundled samples.
    """
    from ehlab.project import find_settings

    given = {name: value for name, value in chosen.items() if value is not None}
    paths = inputs or ((str(settings),) if (settings := find_settings()) else ())
    shown = ehlab.report.write(paths, output, **given, **options)
    if sarif:
        shown.to_sarif(sarif)
    click.echo(f"wrote {output}", err=True)
    finish(shown, findings=shown.list_findings() if paths else ())  # samples have faults on purpose
