"""Execute a notebook and export it as one page whose steppers work with no kernel or network."""

from __future__ import annotations

import math
import os
from pathlib import Path
from typing import Any

import nbformat
from nbconvert import HTMLExporter

from ehlab.inputs.formats import read_text
from ehlab.report._execution import execute
from ehlab.report._frozen_widgets import freeze_widgets
from ehlab.report._output import check_output
from ehlab.support.errors import Error
from ehlab.support.files import PathLike, write_atomically
from ehlab.widgets import page

_TEMPLATES = Path(__file__).parent / "templates"


def export_notebook(
    path: PathLike, output: PathLike | None = None, *, timeout: float = 600, progress: bool = True
) -> Path:
    """**Execute** a notebook in a new kernel, in its own folder, and write it as an offline page.

    Each widget appears as it stood after the last cell, and steppers still step. If a cell raises,
    nothing is written. It returns the path of the page.

    Args:
        output: By default, beside the notebook, which is left as it was.
        timeout: Seconds for each cell.
    """
    if not all(isinstance(each, str | os.PathLike) for each in (path, output or "")):
        raise Error("export_notebook takes the paths of a notebook and of the page to write")
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        raise Error(f"timeout must be a positive number of seconds, not {timeout!r}")
    source = Path(path)
    notebook = _read(source)
    target = Path(output) if output else source.with_suffix(".html")
    if target.resolve() == source.resolve():
        raise Error(f"{path}: the page would replace the notebook; choose another output")
    check_output(target)
    execute(notebook, source, timeout, progress)
    freeze_widgets(notebook)
    exporter = HTMLExporter(  # type: ignore[no-untyped-call]
        template_file="notebook.html.j2", extra_template_paths=[str(_TEMPLATES)], embed_images=True
    )
    metadata = {"name": source.stem, "path": str(source.parent)}
    viewer = {"style": page.stylesheet(), "script": page.script()}
    html, _ = exporter.from_notebook_node(notebook, {"metadata": metadata, "viewer": viewer})
    write_atomically(target, html)
    return target


def _read(path: Path) -> Any:
    text = read_text(path)
    try:
        notebook = nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
        nbformat.validate(notebook)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise Error(f"{path}: it is not a notebook: {str(error).splitlines()[0]}") from None
    notebook.metadata.pop("widgets", None)  # saved by an earlier run
    return notebook
