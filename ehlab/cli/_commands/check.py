"""`ehlab check`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

import ehlab
from ehlab.cli._findings import Reporter, with_findings
from ehlab.cli._shared import say, with_project

if TYPE_CHECKING:
    from ehlab.project import Project


@click.command()
@with_project
@with_findings
def check(project: Project, reporter: Reporter) -> None:
    """Verify and lint the exception handling in INPUTS."""
    reporter.finish(ehlab.check(project), show=say)
