"""`ehlab lab`."""

from __future__ import annotations

import click


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [JUPYTER FLAGS]...")
@click.option("--copy-only", is_flag=True, help="Copy the notebooks, and do not start JupyterLab.")
def lab(words: tuple[str, ...], copy_only: bool) -> None:
    """Copy the notebooks to FOLDER (ehlab-notebooks), keeping any edits, and open JupyterLab.

    A notebook that you have not changed follows an upgrade of ehlab. Run as root, as in most
    containers, Jupyter is given --allow-root.
    """
    from ehlab.cli._lab import copy_notebooks, open_jupyterlab

    has_folder = bool(words) and not words[0].startswith("-")
    folder = words[0] if has_folder else "ehlab-notebooks"
    for message in copy_notebooks(folder):
        click.echo(message)
    if not copy_only:
        open_jupyterlab(folder, words[has_folder:])
