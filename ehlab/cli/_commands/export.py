"""`ehlab export`."""

from __future__ import annotations

import click

import ehlab


@click.command()
@click.argument("notebook")
@click.option("-o", "--output", help="The page to write. By default, beside the notebook.")
def export(notebook: str, output: str | None) -> None:
    """Run NOTEBOOK's code, and write it as an offline page whose steppers still step."""
    click.echo(f"wrote {ehlab.report.export_notebook(notebook, output)}", err=True)
