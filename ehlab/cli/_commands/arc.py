"""`ehlab arc`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._shared import note, say, with_project
from ehlab.support.files import make_folder, write_atomically
from ehlab.support.text import to_bytes

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.project import Project
    from ehlab.results import Finding, Result


@click.command()
@click.option("--source/--no-source", default=True, help="Print the source with its calls.")
@click.option("--why", is_flag=True, help="Print each call with its reason, the hottest first.")
@click.option(
    "--advice/--no-advice", default=True, help="Compile edits, and print those that help."
)
@click.option("--risky", is_flag=True, help="Also offer the edits that need a promise from you.")
@click.option(
    "--patches",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also write each patch to a new file here.",
)
@with_project
@with_findings
def arc(project: Project, reporter: Reporter, patches: Path | None, **on: bool) -> None:
    """Show the ARC runtime calls that INPUTS ship, their faults, and safe edits that save calls.

    INPUTS are Objective-C source, IR, folders or a compile_commands.json. None is changed.
    """
    from ehlab.arc.advice import advise_on
    from ehlab.results.result import Combined
    from ehlab.results.text import overview_text

    if (patches or on["risky"]) and not on["advice"]:
        raise click.UsageError("--patches and --risky need the advice that --no-advice turns off")
    found = ehlab.arc.traffic(project)
    say(found.text(with_source=on["source"], with_reasons=on["why"]))
    advised = found.files if on["advice"] else []
    sources = [label for label in advised if project.inputs[label].is_source]
    notes = [
        f"{n}: There is no advice for IR. Give the source." for n in advised if n not in sources
    ]
    results: list[Result] = [found]
    failures = {}
    if sources:
        try:
            advice = advise_on(project, sources, risky=on["risky"])
        except ehlab.Error as error:
            failures = dict.fromkeys(sources, str(error))
        else:
            results.append(advice)
            say(overview_text(advice.overview(), rows=None))
            if patches:
                _save_patches(advice, patches)
    reporter.finish(project.triaged(Combined(results, failures, notes)), show=_show)


def _show(finding: Finding) -> None:
    if finding.level != "note":  # an edit, which was shown with its patch
        say(finding.diagnostic)


def _save_patches(advice: pd.DataFrame, folder: Path) -> None:
    for row in advice.to_dict("records"):
        kind = row["kind"] if row["safety"] == "safe" else f"{row['kind']}.risky"
        stem = f"{Path(row['file']).name}.{row['line']}.{kind}"
        saved = _save(to_bytes(row["patch"]), make_folder(folder), stem)
        note(f"{row['file']}: The patch is in {saved}.")


def _save(patch: bytes, folder: Path, stem: str) -> Path:
    """Under a name that no other patch has, so that nothing is overwritten."""
    path, number = folder / f"{stem}.patch", 1
    while path.exists() and not (path.is_file() and path.read_bytes() == patch):
        number += 1
        path = folder / f"{stem}.{number}.patch"
    write_atomically(path, patch)
    return path
