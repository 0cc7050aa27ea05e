"""`ehlab costs`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from ehlab.cli._shared import finish, note, project_of, with_project_options
from ehlab.costs import views
from ehlab.costs.columns import VIEWS
from ehlab.results.text import parts_text
from ehlab.support.files import make_folder, write_atomically
from ehlab.support.text import to_bytes

if TYPE_CHECKING:
    import pandas as pd


@click.command()
@with_project_options
@click.option("--by", type=click.Choice(VIEWS), default="function", show_default=True)
@click.option("--top", type=click.IntRange(1), default=20, show_default=True, help="Rows to print.")
@click.option("--function", "functions", multiple=True, help="Count only this; it may be repeated.")
@click.option("--group-templates", is_flag=True, help="One row for all a template's instances.")
@click.option("--advise", is_flag=True, help="List changes that are safe and save bytes.")
@click.option("--risky", is_flag=True, help="With --advise, measure and list the others too.")
@click.option("--patches", metavar="FOLDER", help="With --advise, write each edit here as a patch.")
@click.option("--no-exceptions", is_flag=True, help="Measure -fno-exceptions where it compiles.")
@click.option("--against", metavar="INPUT", multiple=True, help="An earlier build to compare with.")
@click.option("--csv", metavar="FILE", help="Write all rows and columns here.")
@click.option("--html", metavar="FILE", help="Write a page whose bars open down to each pad.")
def costs(
    inputs: tuple[str, ...],
    by: str,
    top: int,
    functions: tuple[str, ...],
    group_templates: bool,
    advise: bool,
    risky: bool,
    patches: str | None,
    no_exceptions: bool,
    against: tuple[str, ...],
    csv: str | None,
    html: str | None,
    options: dict[str, Any],
) -> None:
    """Show the bytes that exceptions add to INPUTS, or the tables of a program or a library."""
    import ehlab.costs

    if sum(map(bool, (advise, against, no_exceptions, functions))) > 1:
        raise click.UsageError(
            "give only one of --advise, --against, --no-exceptions and --function"
        )
    if (patches or risky) and not advise:
        raise click.UsageError("--patches and --risky go with --advise")
    builds = []
    for paths in [inputs, against] if against else [inputs]:
        builds.append(ehlab.costs.measure(project_of(paths, options), skip_failures=True))
        click.echo(parts_text(views.totals(builds[-1])))
    if advise:
        frame = ehlab.costs.advise(builds[0], risky=risky)
        click.echo(parts_text(views.advice(frame.assign(patch="")), top))
        if patches:
            _write_patches(frame, patches)
        for sentence in views.advice_notes(frame, builds[0]):
            note(sentence)
    elif no_exceptions:
        frame = builds[0].without_exceptions()
        click.echo(parts_text(views.without_exceptions(frame), top))
        for sentence in frame.attrs["notes"]:
            note(sentence)
    elif against:
        frame = ehlab.costs.compare(builds[1], builds[0], group_templates=group_templates)
        click.echo(parts_text([views.growth(frame)], top))
    else:
        frame = builds[0].by(by, functions or None, group_templates=group_templates)
        click.echo(parts_text([views.table(frame, by)], top))
    if csv:
        from ehlab.storage.tables import write_csv

        write_csv(csv, frame)
    if html:
        ehlab.widgets.CostExplorer(builds[0]).save(html)
    finish(*builds)


def _write_patches(advice: pd.DataFrame, folder: str) -> None:
    """Each is named after its rank."""
    for rank, patch in enumerate(advice["patch"].mask(views.of_no_use(advice), ""), 1):
        if patch:
            write_atomically(make_folder(folder) / f"{rank}.patch", to_bytes(patch))
