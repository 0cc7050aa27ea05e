"""`ehlab arc`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

import ehlab
from ehlab.cli._shared import finish, note, say, with_project
from ehlab.support.files import make_folder, write_atomically
from ehlab.support.text import to_bytes

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.arc import Traffic
    from ehlab.project import Project


@click.command()
@click.option("--source/--no-source", default=True, help="Print the source with its calls.")
@click.option("--why", is_flag=True, help="Print each call with its reason, the hottest first.")
@click.option(
    "--advice/--no-advice", default=True, help="Compile edits, and print those that help."
)
@click.option(
    "--patches",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also write each patch to a new file here.",
)
@with_project
def arc(project: Project, source: bool, why: bool, advice: bool, patches: Path | None) -> None:
    """Show the calls of the ARC runtime that INPUTS ship, and edits that save some.

    INPUTS are Objective-C source, IR, folders or a compile_commands.json. None is changed. Exit 2
    if one cannot be studied.
    """
    from ehlab.results.result import Combined

    if patches and not advice:
        raise click.UsageError("--patches needs the advice that --no-advice turns off")
    found = ehlab.arc.traffic(project)
    for label in found.files:
        _print_traffic(found.of_file(label), with_source=source, with_reasons=why)
    advised = found.files if advice else []
    sources = [label for label in advised if project.inputs[label].is_source]
    notes = [
        f"{n}: There is no advice for IR. Give the source." for n in advised if n not in sources
    ]
    failures = {}
    if sources:
        try:
            tried = ehlab.arc.advise(project.only(sources), rejected=True)
        except ehlab.Error as error:
            failures = dict.fromkeys(sources, str(error))
        else:
            failures = tried.attrs["failures"]
            _print_advice(tried, patches)
    finish(Combined([found], failures, notes))


def _print_traffic(found: Traffic, *, with_source: bool, with_reasons: bool) -> None:
    say(f"{found.summary}. {found.note}")
    if with_source and len(found.lines):
        say(f"{found.listing()}\n")
    for row in found.calls.to_dict("records") if with_reasons else ():
        place = f"{row['file']}:{row['line']}" if row["line"] else row["name"]
        say(f"{place}: {row['call']} ({row['fate']}): {row['reason']}")


def _print_advice(tried: pd.DataFrame, folder: Path | None) -> None:
    from ehlab.arc import advice, views
    from ehlab.results.text import parts_text

    offered = tried[tried["offered"]]
    if len(offered):
        say(parts_text([views.edits(offered)], rows=None))
    if folder:
        for row in offered.to_dict("records"):
            stem = f"{Path(row['file']).name}.{row['line']}.{row['kind']}"
            saved = _save(to_bytes(row["patch"]), make_folder(folder), stem)
            note(f"{row['file']}: The patch is in {saved}.")
    say(advice.summary(tried))


def _save(patch: bytes, folder: Path, stem: str) -> Path:
    """Under a name that no other patch has, so that nothing is overwritten."""
    path, number = folder / f"{stem}.patch", 1
    while path.exists() and not (path.is_file() and path.read_bytes() == patch):
        number += 1
        path = folder / f"{stem}.{number}.patch"
    write_atomically(path, patch)
    return path
