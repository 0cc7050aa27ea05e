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
@click.option("--inject", metavar="'COMMAND'", help="Execute this as `ehlab inject` does, too.")
@click.option("--record", metavar="'COMMAND'", help="Execute this as `ehlab record` does, too.")
@with_findings
def report(
    inputs: tuple[str, ...],
    options: dict[str, Any],
    output: str,
    inject: str | None,
    record: str | None,
    reporter: Reporter,
    **chosen: Any,
) -> None:
    """Write one offline page on INPUTS or a survey's folder.

    With neither INPUTS nor an ehlab.toml, it is on the bundled samples.
    """
    from ehlab.inputs.loading import split_flags
    from ehlab.project import find_settings
    from ehlab.results.result import Combined

    given = {name: value for name, value in chosen.items() if value is not None}
    paths = inputs or ((str(settings),) if (settings := find_settings()) else ())
    place = {name: options[name] for name in ("cache", "jobs", "progress")}
    runs: list[Any] = []
    if words := split_flags(inject or ""):
        sources = ehlab.Project(paths, **options) if paths else None
        runs.append(ehlab.inject(words[0], args=words[1:], sources=sources, **place))
    if words := split_flags(record or ""):
        runs.append(ehlab.record(words[0], args=words[1:], **place))
    shown: ehlab.Result = ehlab.report.write(paths, output, runs=runs, **given, **options)
    if runs:
        shown, triage = Combined([shown, *runs] if paths else runs, {}), shown.triage
        shown.triage = triage
    click.echo(f"wrote {output}", err=True)
    if paths or runs or shown.failures:  # the samples have faults, and odd targets, on purpose
        reporter.finish(shown, show=lambda _: None)  # the page shows the findings
