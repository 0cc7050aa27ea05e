"""`ehlab inject`."""

from __future__ import annotations

import os
import select
import stat
import sys
from typing import TYPE_CHECKING, Any

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._program import RunsProgram, program_of, show_seen
from ehlab.cli._shared import note, say, with_project_options

if TYPE_CHECKING:
    from ehlab.results import Finding

_STDIN = "/dev/stdin"
_SECONDS_FOR_INPUT = 1


@click.command(cls=RunsProgram)
@with_project_options
@click.option("--stdin", metavar="FILE", help="Every run's input. By default, what is piped in.")
@click.option("--at", metavar="A,B", help="Throw at allocations, at throws, or by default both.")
@click.option("--timeout", type=float, help="Seconds for a test with nothing injected: 60.")
@click.option("--megabytes", type=int, help="The most heap that a run may have: 2,048.")
@click.option("--runs", type=int, help="Make only this many faulted runs, as a sample.")
@click.option("--isolate/--no-isolate", default=True, help="Keep runs from files and the network.")
@click.option("--sources", multiple=True, metavar="INPUT", help="A built program's, for flow.")
@click.option("--coverage", is_flag=True, help="List the pads and handlers that never ran.")
@click.option("--lcov", metavar="FILE", help="Write the coverage of throwing paths as LCOV.")
@click.option("--seen", is_flag=True, help="Also list flow's findings that a run has shown.")
@click.option("--repeat", metavar="POINT", help="Make only the run that a finding names.")
@click.option("--gdb", is_flag=True, help="With --repeat, make that run under gdb.")
@with_findings
def inject(
    inputs: tuple[str, ...],
    options: dict[str, Any],
    reporter: Reporter,
    sources: tuple[str, ...],
    coverage: bool,
    lcov: str | None,
    seen: bool,
    repeat: str | None,
    gdb: bool,
    **chosen: Any,
) -> None:
    """Run a program's tests, throw everywhere, and find what leaks, stays locked or crashes.

    This executes the program, many times. It is an executable, ctest or a CTest build folder after
    `--`, or else INPUTS, which are source files with a main.
    """
    from ehlab.injection import coverage_lines, coverage_sentence
    from ehlab.results.finding import place

    given, project = program_of(inputs, options, sources, seen)
    given |= {k: v for k, v in chosen.items() if v is not None}
    if gdb and not repeat:
        raise click.UsageError("--gdb needs --repeat; add it to the command that a finding gives")
    if repeat and (sources or coverage or lcov or seen or "runs" in given):
        raise click.UsageError("--repeat makes one run, so it has no sample, coverage or flow")
    is_for_program = "stdin" not in given and not gdb  # gdb reads its commands there
    if is_for_program and sys.platform == "linux" and _has_input():
        given["stdin"] = _STDIN
    if repeat:
        found = ehlab.injection.repeat(repeat, gdb=gdb, **given)
    else:
        try:
            found = ehlab.inject(sources=project, **given)
        except KeyboardInterrupt as interrupt:
            for text in getattr(interrupt, "__notes__", ()):
                note(text)
            raise
    if lcov:
        found.to_lcov(lcov)
    if coverage or lcov:
        note(coverage_sentence(rows := found.coverage))
        for line in coverage_lines(rows) if coverage else ():
            say(line)
        if project:  # whose flow tells which pads are dead
            found.failures = {**found.mark_seen().failures, **found.failures}
    if seen:
        show_seen(found.mark_seen(), found)

    def show(finding: Finding) -> None:
        say(finding.diagnostic)
        for stop in finding.path[:-1]:
            say(f"  {place(stop.file, stop.line)}: {stop.sentence}")
        say(f"  {finding.path[-1].sentence}")

    reporter.finish(found, show=show)


def _has_input() -> bool:
    """A job may inherit a pipe that nothing writes to or closes, and must not wait for that."""
    mode = os.fstat(0).st_mode
    if not stat.S_ISFIFO(mode):
        return stat.S_ISREG(mode)
    if not (is_ready := bool(select.select([0], [], [], _SECONDS_FOR_INPUT)[0])):
        note(f"Nothing was piped in, so the program gets no input. To wait, add --stdin={_STDIN}.")
    return is_ready
