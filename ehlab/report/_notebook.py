"""Execute a notebook and export it as one page whose steppers work with no kernel or network."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbconvert import HTMLExporter

from ehlab.inputs.formats import decode, read_file
from ehlab.support.errors import Crash, Error, Timeout
from ehlab.support.files import PathLike, write_atomically
from ehlab.widgets import page as _page

_VIEW = "application/vnd.jupyter.widget-view+json"
_STATE = "application/vnd.jupyter.widget-state+json"
_TEMPLATES = Path(__file__).parent / "templates"


def export_notebook(
    path: PathLike, output: PathLike | None = None, *, timeout: float = 600
) -> Path:
    """**Execute** the notebook, and write it as HTML: by default beside it. It is left as it was.

    `timeout` is in seconds, for each cell. Returns the path of the page.
    """
    if not all(isinstance(each, str | os.PathLike) for each in (path, output or "")):
        raise Error("export_notebook takes the paths of a notebook and of the page to write")
    if not isinstance(timeout, int | float) or timeout <= 0:
        raise Error(f"timeout must be a positive number of seconds, not {timeout!r}")
    source = Path(path)
    notebook = _read(source)
    target = Path(output) if output else source.with_suffix(".html")
    if target.resolve() == source.resolve():
        raise Error(f"{path}: the page would replace the notebook; choose another output")
    _execute(notebook, source, timeout)
    _freeze_widgets(notebook)
    exporter = HTMLExporter(  # type: ignore[no-untyped-call]
        template_file="notebook.html.j2", extra_template_paths=[str(_TEMPLATES)], embed_images=True
    )
    metadata = {"name": source.stem, "path": str(source.parent)}
    page, _ = exporter.from_notebook_node(notebook, {"metadata": metadata})
    write_atomically(target, page)
    return target


def _read(path: Path) -> Any:
    text, _ = decode(read_file(path, str(path)), str(path))
    try:
        notebook = nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
        nbformat.validate(notebook)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise Error(f"{path}: it is not a notebook: {str(error).splitlines()[0]}") from None
    notebook.metadata.pop("widgets", None)  # saved by an earlier run
    return notebook


def _execute(notebook: Any, path: Path, timeout: float) -> None:
    started: list[int] = []
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=max(round(timeout), 1),
        resources={"metadata": {"path": str(path.parent)}},
        on_cell_execute=lambda cell, cell_index: started.append(cell_index + 1),
    )
    try:
        client.execute()
    except CellTimeoutError:
        raise Timeout(f"{path}: cell {started[-1]} ran for more than {timeout:g} s") from None
    except DeadKernelError:
        raise Crash(f"{path}: the kernel died in cell {started[-1]}") from None
    except CellExecutionError as error:
        raise Error(f"{path}: cell {started[-1]} raised {error.ename}: {error.evalue}") from None


def _freeze_widgets(notebook: Any) -> None:
    """Put static HTML in the place of each widget, as it was when the last cell had run."""
    saved = notebook.metadata.pop("widgets", {}).get(_STATE, {}).get("state", {})
    models = {key: model["state"] for key, model in saved.items()}
    for cell in notebook.cells:
        if "outputs" in cell:
            cell.outputs = [nbformat.from_dict(each) for each in _frozen(cell.outputs, models)]  # type: ignore[no-untyped-call]


def _frozen(outputs: list[Any], models: dict[str, Any]) -> Iterator[Any]:
    for output in outputs:
        if _page.SAVED_COPY in output.get("metadata", {}):
            continue
        view = output.get("data", {}).pop(_VIEW, None)
        parts = list(_parts(view["model_id"], models)) if view else []
        yield from parts or [output]


def _parts(key: str, models: dict[str, Any]) -> Iterator[Any]:
    """The outputs for a widget's steppers, text and captured output. Controls need a kernel."""
    model = models.get(key.removeprefix("IPY_MODEL_"), {})
    if markup := _page.frozen(model, models):
        yield _html(markup)
    elif model.get("_model_name") == "HTMLModel":
        yield _html(model["value"])
    else:
        yield from _frozen(model.get("outputs", []), models)
        for child in model.get("children", []):
            yield from _parts(child, models)


def _html(markup: str) -> dict[str, Any]:
    return {"output_type": "display_data", "data": {"text/html": markup}, "metadata": {}}
