"""`ehlab record`."""

from __future__ import annotations

from typing import Any

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._program import RunsProgram, program_of, show_seen
from ehlab.cli._shared import say, with_project_options


@click.command(cls=RunsProgram)
@with_project_options
@click.option("--timeout", type=float, help="Stop the program after this many seconds.")
@click.option("--top", type=click.IntRange(0), default=20, show_default=True, help="Sites to list.")
@click.option("--flame", metavar="FILE", help="Draw a flame graph: SVG, PNG or PDF.")
@click.option("--folded", metavar="FILE", help="Write folded stacks, for other flame graphs.")
@click.option("--csv", metavar="FILE", help="Write every throw site.")
@click.option("--sources", multiple=True, metavar="INPUT", help="A built program's, for flow.")
@click.option("--seen", is_flag=True, help="Also list flow's findings that the run has shown.")
@with_findings
def record(
    inputs: tuple[str, ...],
    options: dict[str, Any],
    reporter: Reporter,
    timeout: float | None,
    top: int,
    flame: str | None,
    folded: str | None,
    csv: str | None,
    sources: tuple[str, ...],
    seen: bool,
) -> None:
    """Run a program as it is, and list where it throws, who catches, and what that costs.

    This executes the program, once. It is an executable after `--`, or else INPUTS, which are
    source files with a main. Ctrl-C stops it, and keeps what was recorded.
    """
    from ehlab.flow.queries import flow_of
    from ehlab.results.text import overview_text
    from ehlab.storage.tables import write_csv

    given, project = program_of(inputs, options, sources, seen)
    recording = ehlab.record(timeout=timeout, capture=False, **given)
    say(overview_text(recording.overview(), top))
    if folded:
        recording.to_folded(folded)
    if csv:
        write_csv(csv, recording.sites)
    if flame and recording.flights:
        ehlab.plots.save_flame_graph(recording, flame)
    if seen:
        show_seen(recording.mark_seen(flow_of(project) if project else None), recording)
    if recording.was_interrupted:
        raise KeyboardInterrupt
    reporter.finish(recording)
