"""`ehlab check`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

import ehlab
from ehlab.cli._shared import (
    finish,
    sarif_option,
    say,
    with_project,
)

if TYPE_CHECKING:
    from ehlab.project import Project


@click.command()
@with_project
@sarif_option
def check(project: Project, sarif: str | None) -> None:
    """Verify and lint the exception handling in INPUTS."""
    result = ehlab.check(project)
    if sarif:
        result.to_sarif(sarif)
    for finding in (findings := result.list_findings()):
        say(finding)
    finish(result, findings=findings)
