"""`ehlab bisect`."""

from __future__ import annotations

import sys
from typing import Any

import click

import ehlab
from ehlab.cli._shared import FAILURE, FINDINGS, complain, flags_option, inputs_in
from ehlab.support.wording import printable


@click.command()
@click.argument("file")
@click.option("-passes", "--passes", "-p", default="default<O2>", help="As opt takes them.")
@click.option("--opt", metavar="PROGRAM", help="The opt or clang to run, such as opt-14.")
@click.option("--function", "-f", "functions", multiple=True, help="Check only this function.")
@click.option("--llc", metavar="PROGRAM", help="Also check this llc. It EXECUTES the file's code.")
@click.option("--level", default=2, help="The optimization level for --llc.")
@click.option("--confirm", is_flag=True, help="EXECUTE both versions to confirm a difference.")
@click.option("--reduce", "folder", metavar="FOLDER", help="Write a small case and a report there.")
@click.option("--runs", default=300, help="How many runs may search for paths in each function.")
@click.option("--seed", default=0, help="Another seed gives other inputs.")
@flags_option
def bisect(
    file: str,
    flags: str,
    functions: tuple[str, ...],
    confirm: bool,
    folder: str | None,
    **options: Any,
) -> None:
    """Name the LLVM pass that changes what FILE does. Exit 1 if there is one, 2 on a bad file."""
    inputs, status = inputs_in((file,), flags), 0
    if folder and inputs[1:]:
        raise ehlab.Error(f"--reduce takes one input, and {file} has {len(inputs)}")
    for source in inputs:
        try:
            found = ehlab.bisect(source, functions=functions or None, **options)
            click.echo(printable(f"{source.path}: {found!r}"))
            if found.pass_name is None:
                continue
            status = max(status, FINDINGS)
            if confirm:
                click.echo(printable(f"  {found.confirm()!r}"))
            if folder:
                reduced = ehlab.reduce(found)
                reduced.save(folder)
                click.echo(printable(f"{folder}: {reduced!r}"))
        except ehlab.Error as error:
            complain(error)
            status = FAILURE
    sys.exit(status)
