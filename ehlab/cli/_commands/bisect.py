"""`ehlab bisect`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._shared import say, with_project

if TYPE_CHECKING:
    from ehlab.project import Project


@click.command()
@with_project
@click.option("-passes", "--passes", "-p", default="default<O2>", help="As opt takes them.")
@click.option("--opt", metavar="PROGRAM", help="The opt or clang to run, such as opt-14.")
@click.option("--function", "-f", "functions", multiple=True, help="Check only this function.")
@click.option("--skip", metavar="PASS", multiple=True, help="Do not run this pass. Needs LLVM 22.")
@click.option("--llc", metavar="PROGRAM", help="Also check this llc. It EXECUTES the file's code.")
@click.option("--level", default=2, help="The optimization level for --llc.")
@click.option("--confirm", is_flag=True, help="EXECUTE both versions to confirm a difference.")
@click.option("--reduce", "folder", metavar="FOLDER", help="Write a small case and a report there.")
@click.option("--runs", default=300, help="How many runs may search for paths in each function.")
@click.option("--seed", default=0, help="Another seed gives other inputs.")
@with_findings
def bisect(
    project: Project,
    functions: tuple[str, ...],
    confirm: bool,
    folder: str | None,
    reporter: Reporter,
    **options: Any,
) -> None:
    """Name the LLVM pass that changes what each of INPUTS does."""
    from ehlab.results.result import Combined

    if folder and len(project.files) > 1:
        raise ehlab.Error(f"--reduce takes one input, and there are {len(project.files)}")
    results, failures = [], {}
    for label in project.files:
        try:
            found = ehlab.bisect(project.only([label]), functions=functions or None, **options)
            results.append(found)
            say(f"{label}: {found!r}")
            if found.pass_name and confirm:
                say(f"  {found.confirm()!r}")
            if found.pass_name and folder:
                reduced = ehlab.reduce(found)
                reduced.save(folder)
                say(f"{folder}: {reduced!r}")
        except ehlab.Error as error:
            failures[label] = str(error)
    reporter.finish(project.triaged(Combined(results, failures, project.notes)))
