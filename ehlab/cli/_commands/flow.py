"""`ehlab flow`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._shared import say, with_project

if TYPE_CHECKING:
    from ehlab.project import Project
    from ehlab.results import Finding

_MOST_THROWS = 5


@click.command()
@with_project
@click.option(
    "--checks",
    metavar="A,B",
    help="Any of terminate, dead-handler, through-c, pure, noexcept and escape. "
    "By default, the first four.",
)
@click.option("--hide", multiple=True, metavar="A,B", help="Leave out these types: bad_alloc.")
@click.option(
    "--throws",
    multiple=True,
    metavar="NAME=A,B",
    help="What an undefined function throws. NAME may be a glob, and NAME= means nothing.",
)
@click.option("--paths", is_flag=True, help="Print each exception's path, with its cleanups.")
@click.option("--system-headers", is_flag=True, help="Also report the functions in those.")
@click.option(
    "--library/--program",
    default=None,
    help="Whether users' code can be called back. By default, if no input has main.",
)
@with_findings
def flow(
    project: Project,
    checks: str | None,
    hide: tuple[str, ...],
    throws: tuple[str, ...],
    paths: bool,
    system_headers: bool,
    library: bool | None,
    reporter: Reporter,
) -> None:
    """Find what can end the program in INPUTS, and its dead handlers."""
    from ehlab.flow.queries import flow_of, options_of
    from ehlab.ir.text.lexical import split_commas
    from ehlab.results.finding import place
    from ehlab.results.rules import rules_named

    chosen = None if checks is None else rules_named(checks, "flow")
    declared = {}
    for declaration in throws:
        name, equals, types = declaration.rpartition("=")
        if not equals or not name:
            raise ehlab.Error(f"--throws takes NAME=TYPES or NAME=, not {declaration!r}")
        declared[name] = split_commas(types)
    hidden = [name for names in hide for name in split_commas(names)]
    found = flow_of(project, options_of(project, hidden, declared, system_headers, library))

    def show(finding: Finding) -> None:
        say(finding.diagnostic)
        throws = finding.throws if finding.throws[1:] else ()  # the message has the first
        for stop in [*finding.path, *throws[1:]] if paths else throws[:_MOST_THROWS]:
            say(f"  {place(stop.file, stop.line)}: {stop.sentence}")
        if not paths and throws[_MOST_THROWS:]:
            say(f"  and {len(throws) - _MOST_THROWS:,} more, which --paths lists")

    detailed = found.with_cleanups(chosen) if paths else None
    reporter.finish(found, chosen, show=show, findings=detailed)
