"""`ehlab arm`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from ehlab.cli._shared import FINDINGS, note, with_project
from ehlab.support.wording import printable

if TYPE_CHECKING:
    from ehlab.project import Project


@click.command()
@with_project
@click.option(
    "--policy",
    "policies",
    multiple=True,
    help="A policy as `ehlab compile` takes it, or tables. Repeat it; the default is all.",
)
@click.option("--args", default="", metavar="'ARGS'", help="Arguments for the program.")
@click.option("--timeout", type=click.FloatRange(0, min_open=True), help="Seconds for each run.")
@click.option("--reproduce-faults", is_flag=True, help="Give policy llvm LLVM's wrong jump tables.")
def arm(
    project: Project,
    policies: tuple[str, ...],
    args: str,
    timeout: float | None,
    reproduce_faults: bool,
) -> None:
    """Run INPUTS as one Arm program under qemu and each SjLj policy. Exit 1 if the runs differ."""
    from ehlab.cli._sjlj_policy import read_policy, warnings_as_notes
    from ehlab.native import run_arm
    from ehlab.sjlj.policies import NAMES, TABLES

    chosen = [read_policy(text) for text in policies or (*NAMES, TABLES)]
    for sentence in project.notes:
        note(sentence)
    with warnings_as_notes():
        runs = run_arm(
            project, chosen, args=args, timeout=timeout, reproduce_faults=reproduce_faults
        )
    for (output, errors), alike in runs.groupby(["output", "errors"], sort=False):
        click.echo(f"Output under {', '.join(alike['policy'])}:")
        for line in f"{output}{errors}".splitlines():
            click.echo(f"  {printable(line)}")
    click.echo("\n" + runs.drop(columns=["output", "errors"]).to_string(index=False))
    sys.exit(0 if runs["agrees"].all() else FINDINGS)
