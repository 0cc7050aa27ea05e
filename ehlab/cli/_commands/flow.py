"""`ehlab flow`."""

from __future__ import annotations

import sys
import warnings
from typing import TYPE_CHECKING, Any

import click

import ehlab
from ehlab.cli._shared import FAILURE, FINDINGS, complain, flags_option
from ehlab.support.garbage import collect_garbage_rarely
from ehlab.support.wording import printable

if TYPE_CHECKING:
    from ehlab.flow.findings import Finding


@click.command()
@click.argument("inputs", nargs=-1, required=True)
@click.option(
    "--checks",
    default="terminate,dead-handler",
    show_default=True,
    help="Any of terminate, dead-handler, noexcept and escape.",
)
@click.option("--hide", multiple=True, metavar="A,B", help="Leave out these types: bad_alloc.")
@click.option(
    "--throws",
    multiple=True,
    metavar="NAME=A,B",
    help="What an undefined function throws. NAME may be a glob, and NAME= means nothing.",
)
@click.option("--paths", is_flag=True, help="Print each exception's path, with its cleanups.")
@click.option("--sarif", metavar="FILE", help="Also write the findings as SARIF.")
@click.option("--system-headers", is_flag=True, help="Also report the functions in those.")
@click.option("--cache", metavar="FOLDER", help="Keep the summaries here.")
@click.option("--no-cache", is_flag=True, help="Neither use nor keep summaries.")
@click.option("-j", "--jobs", type=int, help="Files at a time. By default, one for each core.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@click.option("--progress/--no-progress", default=True, help="Show a progress bar.")
@flags_option
def flow(
    inputs: tuple[str, ...],
    checks: str,
    hide: tuple[str, ...],
    throws: tuple[str, ...],
    paths: bool,
    sarif: str | None,
    cache: str | None,
    no_cache: bool,
    **options: Any,
) -> None:
    """Find what can end the program in INPUTS, and its dead handlers.

    INPUTS are files, folders or a compile_commands.json, and are taken as one program. Exit 1 on
    an error or a warning, and 2 if an input cannot be read.
    """
    from ehlab.flow.findings import checks_named
    from ehlab.ir.text.lexical import split_commas

    collect_garbage_rarely()
    chosen = checks_named(checks)
    declared = {}
    for declaration in throws:
        name, equals, types = declaration.rpartition("=")
        if not equals or not name:
            raise ehlab.Error(f"--throws takes NAME=TYPES or NAME=, not {declaration!r}")
        declared[name] = split_commas(types)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*could not be read")  # each is printed below
        found = ehlab.exception_flow(
            inputs,
            hide=[name for names in hide for name in split_commas(names)],
            throws=declared,
            cache=not no_cache and (cache or True),
            **options,
        )
    findings = found.findings(chosen)
    if sarif:
        found.to_sarif(sarif, chosen)
    for finding in findings:
        click.echo(printable(str(finding)))
        if paths:
            _print_path(finding)
    for note in found.notes:
        click.echo(printable(f"note: {note}"), err=True)
    for error in found.errors["error"]:
        complain(error)
    if len(found.errors):
        sys.exit(FAILURE)
    sys.exit(FINDINGS if any(finding.level != "note" for finding in findings) else 0)


def _print_path(finding: Finding) -> None:
    from ehlab.flow.findings import place

    for step in finding._path(True).steps if finding._path else ():
        if step.action != "leave":
            click.echo(printable(f"  {place(step.file, step.line)}: {step._sentence}"))
