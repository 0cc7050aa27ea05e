"""`ehlab survey`."""

from __future__ import annotations

from typing import Any

import click

import ehlab
from ehlab.cli._shared import flags_option
from ehlab.cli._survey_errors import tell_errors


@click.command()
@click.argument("paths", nargs=-1, required=True)
@click.option("-o", "--output", default="results", show_default=True, help="The results' folder.")
@click.option("--studies", metavar="A,B", help="In place of the usual ones; see `ehlab studies`.")
@click.option("--policies", default="llvm", show_default=True, help="For the sjlj study.")
@click.option("-j", "--jobs", type=int, help="Modules at a time. By default, one for each core.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@click.option("--progress/--no-progress", default=True, help="Show a progress bar.")
@flags_option
def survey(paths: tuple[str, ...], **options: Any) -> None:
    """Run studies over files, folders, globs or a compile_commands.json. It resumes if stopped."""
    result = ehlab.survey(paths, **options)
    if result._has_results:
        counts = f"{len(result.inputs)} inputs, {len(result.errors)} rows in errors.csv"
        click.echo(f"{result.folder}: {counts}, {len(result.left_out)} in left_out.csv")
    tell_errors(result, str(result.folder))
