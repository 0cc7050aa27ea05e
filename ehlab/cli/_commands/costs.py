"""`ehlab costs`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from ehlab.cli._shared import FAILURE, complain, flags_option, inputs_in
from ehlab.costs.columns import KIND_COLUMNS, VIEWS
from ehlab.support.files import make_folder, replacing
from ehlab.support.wording import counted, printable

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.costs import Costs

# What fits in a terminal. The CSV file has every column.
_SHOWN = {
    "module": ["overhead", "invokes", "module"],
    "build": ["overhead", "invokes", "module"],
    "function": ["label", "top_line"],
    "line": ["place", "source"],
    "invoke": ["place", "callee", "pad"],
    "callee": ["invokes", "label"],
    "cleanup": ["label"],
    "variable": ["variable", "cleanup", "label"],
}
_LONGEST_CELL = 72


@click.command()
@click.argument("inputs", nargs=-1, required=True)
@click.option("--by", type=click.Choice(VIEWS), default="function", show_default=True)
@click.option("--top", type=click.IntRange(1), default=20, show_default=True, help="Rows to print.")
@click.option("--function", "functions", multiple=True, help="Count only this; it may be repeated.")
@click.option("--group-templates", is_flag=True, help="One row for all a template's instances.")
@click.option("--advise", is_flag=True, help="Measure changes that would save bytes.")
@click.option("--patches", metavar="FOLDER", help="With --advise, write each edit here as a patch.")
@click.option("--against", metavar="INPUT", multiple=True, help="An earlier build to compare with.")
@click.option("--csv", metavar="FILE", help="Write all rows and columns here.")
@click.option("--html", metavar="FILE", help="Write a page whose bars open down to each pad.")
@flags_option
def costs(
    inputs: tuple[str, ...],
    by: str,
    top: int,
    functions: tuple[str, ...],
    group_templates: bool,
    advise: bool,
    patches: str | None,
    against: tuple[str, ...],
    csv: str | None,
    html: str | None,
    flags: str,
) -> None:
    """Show the bytes that exceptions add to INPUTS. Exit 2 if some cannot be compiled."""
    import ehlab.costs

    if advise and against:
        raise click.UsageError("give either --advise or --against")
    if patches and not advise:
        raise click.UsageError("--patches goes with --advise")
    if functions and (advise or against):
        raise click.UsageError("--function goes with neither --advise nor --against")
    builds = [_measure(paths, flags) for paths in (inputs, against) if paths]
    if advise:
        frame = ehlab.costs.advise(builds[0])
        _print_advice(frame.head(top))
        if patches:
            _write_patches(frame, patches)
        _print_notes([note for note in frame.attrs["notes"] if note not in builds[0].notes])
    elif against:
        frame = ehlab.costs.compare(builds[1], builds[0], group_templates=group_templates)
        _print_table(frame[["added_growth", "growth", "added_after", "status", "label"]], top)
    else:
        frame = builds[0].by(by, functions or None, group_templates=group_templates)
        _print_view(frame, by, top)
    if csv:
        from ehlab.storage.tables import write_csv

        write_csv(csv, frame)
    if html:
        ehlab.widgets.CostExplorer(builds[0]).save(html)
    sys.exit(FAILURE if any(build.failures for build in builds) else 0)


def _measure(paths: tuple[str, ...], flags: str) -> Costs:
    from ehlab.costs import measure

    found = measure(inputs_in(paths, flags), skip_failures=True)
    for failure in found.failures.values():
        complain(failure)
    _print_notes(found.notes[len(found.failures) :])
    for row in found.by("build").to_dict("records"):
        added, plain = row["added_bytes"], row["plain_code_bytes"] + row["plain_table_bytes"]
        total = f"{counted(added, 'byte')} to {plain:,} ({row['overhead']:.1%})"
        click.echo(printable(f"{row['module']}: exceptions add {total}"))
    return found


def _print_notes(notes: list[str]) -> None:
    for note in notes:
        click.echo(printable(f"note: {note}"), err=True)


def _print_view(frame: pd.DataFrame, by: str, top: int) -> None:
    from ehlab.results.labels import file_labels

    if "line" in frame:
        places = zip(file_labels(frame["file"]), frame["line"].fillna(0), strict=True)
        frame = frame.assign(place=[f"{file}:{line}" if line else file for file, line in places])
    if "overhead" in frame:
        frame = frame.assign(overhead=frame["overhead"].map("{:.1%}".format))
    sizes = ["added_bytes", *(column for column in KIND_COLUMNS if frame[column].any())]
    build = ["build"] if frame["build"].nunique() > 1 and by != "build" else []
    shown = frame[[*sizes, *_SHOWN[by], *build]]
    _print_table(shown.rename(columns=lambda name: name.removesuffix("_bytes")), top)


def _print_table(frame: pd.DataFrame, top: int) -> None:
    """Numbers are aligned to the right, and text to the left."""
    columns = []
    for name, values in frame.head(top).items():
        is_number = values.dtype.kind == "i"
        cells = [str(name)] + [f"{value:,}" if is_number else _clipped(value) for value in values]
        width = max(map(len, cells))
        columns.append([cell.rjust(width) if is_number else cell.ljust(width) for cell in cells])
    for row in zip(*columns, strict=True):
        click.echo(printable("  ".join(row).rstrip()))
    if len(frame) > top:
        rest = frame.iloc[top:, 0]
        click.echo(f"and {counted(len(rest), 'more row')}, with {rest.sum():,} bytes")


def _print_advice(frame: pd.DataFrame) -> None:
    if frame.empty:
        click.echo("There is no change to try.")
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    for rank, row in enumerate(rows, 1):
        saved = "?" if row["saved_bytes"] is None else f"{row['saved_bytes']:,}"
        where = f" ({row['file']}:{row['line']})" if row["file"] else ""
        safety = {True: "Safe. ", False: "Not safe. ", None: ""}[row["safe"]]
        click.echo(printable(f"{rank:>2}. {saved:>7} bytes  {row['advice']}{where}"))
        click.echo(printable(f"{'':19}{safety}{row['risk']}"))


def _write_patches(advice: pd.DataFrame, folder: str) -> None:
    """Each is named after its rank."""
    for rank, patch in enumerate(advice["patch"], 1):
        if patch:
            with replacing(make_folder(folder) / f"{rank}.patch") as file:
                file.write(patch.encode(errors="surrogateescape"))


def _clipped(text: str) -> str:
    """The end of a path or a name says the most."""
    return text if len(text) <= _LONGEST_CELL else f"{text[:24]}…{text[25 - _LONGEST_CELL :]}"
