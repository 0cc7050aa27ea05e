"""`ehlab export`."""

from __future__ import annotations

from typing import Any

import click

import ehlab


@click.command()
@click.argument("notebook")
@click.option("-o", "--output", help="The page to write. By default, beside the notebook.")
@click.option("--timeout", default=600.0, show_default=True, help="Seconds for each cell.")
@click.option("--progress/--no-progress", default=True, help="Show which cell is running.")
def export(notebook: str, output: str | None, **options: Any) -> None:
    """Run NOTEBOOK's code, and write it as an offline page whose steppers still step."""
    click.echo(f"wrote {ehlab.report.export_notebook(notebook, output, **options)}", err=True)
