"""`ehlab survey`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._shared import say, with_project

if TYPE_CHECKING:
    from ehlab.project import Project


@click.command()
@with_project
@click.option("-o", "--output", default="results", show_default=True, help="The results' folder.")
@click.option("--studies", metavar="A,B", help="In place of the usual ones; see `ehlab studies`.")
@click.option("--policies", default="llvm", show_default=True, help="For the sjlj study.")
@with_findings
def survey(project: Project, reporter: Reporter, **options: Any) -> None:
    """Run studies over INPUTS, and keep their results in a folder. It resumes if stopped."""
    result = ehlab.survey(project, **options)
    if result.has_results:
        counts = f"{len(result.inputs)} inputs, {len(result.errors)} rows in errors.csv"
        say(f"{result.folder}: {counts}, {len(result.left_out)} in left_out.csv")
    reporter.finish(result)
