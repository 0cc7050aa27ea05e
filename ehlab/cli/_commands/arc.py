"""`ehlab arc`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

import ehlab
from ehlab.cli._shared import FAILURE, complain, flags_option, note
from ehlab.support.wording import printable

if TYPE_CHECKING:
    from ehlab.inputs.discovery import Input


@click.command()
@click.argument("files", nargs=-1, required=True)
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
@flags_option
def arc(
    files: tuple[str, ...], source: bool, why: bool, advice: bool, patches: Path | None, flags: str
) -> None:
    """Show the calls of the ARC runtime that FILES ship, and edits that save some.

    FILES are Objective-C source, IR, folders or a compile_commands.json. None is changed. Exit 2
    if one cannot be studied.
    """
    from ehlab.arc.stage import is_objective_c

    if patches and not advice:
        raise click.UsageError("--patches needs the advice that --no-advice turns off")
    status, inputs = 0, list(ehlab.Project(files, flags).inputs.values())
    for each in inputs:
        try:
            if len(inputs) > 1 and each.is_source and not is_objective_c(each):
                note(f"{each.path}: It was left out, since it is not Objective-C.")
                continue
            _print_traffic(each, with_source=source, with_reasons=why)
            if advice and each.is_source:
                _print_advice(each, patches)
            elif advice:
                note(f"{each.path}: There is no advice for IR. Give the source file.")
        except ehlab.Error as error:
            complain(error)
            status = FAILURE
    sys.exit(status)


def _say(text: str) -> None:
    click.echo(printable(text.encode(errors="replace").decode()))


def _print_traffic(source: Input, *, with_source: bool, with_reasons: bool) -> None:
    found = ehlab.arc.traffic(source)
    _say(f"{found.summary}. {found.note}")
    if with_source and len(found.lines):
        _say(f"{found.listing()}\n")
    for row in found.calls.to_dict("records") if with_reasons else ():
        place = f"{row['file']}:{row['line']}" if row["line"] else row["name"]
        _say(f"{place}: {row['call']} ({row['fate']}): {row['reason']}")


def _print_advice(source: Input, folder: Path | None) -> None:
    from ehlab.arc.advice import summary

    tried = ehlab.arc.advise(source, rejected=True)
    for row in tried[tried["offered"]].to_dict("records"):
        _say(f"{row['file']}:{row['line']}: in {row['name']}: {row['advice']} {row['effect']}")
        _say(f"You must guarantee: {row['risk']}\n{row['patch']}")
        if folder:
            stem = f"{Path(source.path).name}.{row['line']}.{row['kind']}"
            note(f"{source.path}: The patch is in {_save(row['patch'], folder, stem)}.")
    _say(f"{source.path}: {summary(tried)}")


def _save(patch: str, folder: Path, stem: str) -> Path:
    """Under a name that no other patch has, so that nothing is overwritten."""
    data, path, number = patch.encode(errors="surrogateescape"), folder / f"{stem}.patch", 1
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while path.exists() and path.read_bytes() != data:
            number += 1
            path = folder / f"{stem}.{number}.patch"
        path.write_bytes(data)
    except OSError as error:
        raise ehlab.Error(f"cannot write {path}: {error.strerror}") from None
    return path
