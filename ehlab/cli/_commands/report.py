"""`ehlab report`."""

from __future__ import annotations

from typing import Any

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._shared import with_project_options


@click.command()
@with_project_options
@click.option("-o", "--output", default="report.html", show_default=True, help="The page to write.")
@click.option("--studies", metavar="A,B", help="In place of the usual ones; see `ehlab studies`.")
@click.option("--steppers", type=int, help="How many functions of each study get a stepper.")
@click.option("--rows", type=int, help="How many rows a table shows at most.")
@with_findings
def report(
    inputs: tuple[str, ...], options: dict[str, Any], output: str, reporter: Reporter, **chosen: Any
) -> None:
    """Write one offline page on INPUTS or a survey's folder.

    With neither INPUTS nor an ehlab.toml, it is on the bundled samples.
    """
    from ehlab.project import find_settings

    given = {name: value for name, value in chosen.items() if value is not None}
    paths = inputs or ((str(settings),) if (settings := find_settings()) else ())
    shown = ehlab.report.write(paths, output, **given, **options)
    click.echo(f"wrote {output}", err=True)
    # The page shows the findings, and the samples have theirs on purpose.
    reporter.finish(shown, show=lambda _: None, findings=None if paths else ())
