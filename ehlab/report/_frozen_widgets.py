"""Put static HTML in the place of each widget of a notebook, as it stood after the last cell."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from html import escape
from typing import Any

import nbformat

from ehlab.widgets import page

_VIEW = "application/vnd.jupyter.widget-view+json"
_STATE = "application/vnd.jupyter.widget-state+json"

_Models = dict[str, dict[str, Any]]


def freeze_widgets(notebook: Any) -> None:
    saved = notebook.metadata.pop("widgets", {}).get(_STATE, {}).get("state", {})
    models = {key: _with_buffers(model) for key, model in saved.items()}
    for cell in notebook.cells:
        if "outputs" in cell:
            cell.outputs = [nbformat.from_dict(each) for each in _frozen(cell.outputs, models)]  # type: ignore[no-untyped-call]


def _with_buffers(model: dict[str, Any]) -> dict[str, Any]:
    """Binary values, such as an image's, are saved beside the state, in base 64."""
    return {
        **model["state"],
        **{each["path"][0]: each["data"] for each in model.get("buffers", ())},
    }


def _frozen(outputs: list[Any], models: _Models) -> Iterator[Any]:
    for output in outputs:
        is_progress_bar = output.get("name") == "stderr" and output["text"].startswith("\r")
        if is_progress_bar or page.SAVED_COPY in output.get("metadata", {}):
            continue
        if view := output.get("data", {}).get(_VIEW):
            text = {kind: data for kind, data in output["data"].items() if kind != _VIEW}
            yield from list(_parts(view["model_id"], models)) or [{**output, "data": text}]
        else:
            yield output


def _parts(key: str, models: _Models) -> Iterator[Any]:
    """The outputs that stand for one widget. Each page of tabs comes under its title."""
    model = models.get(key.removeprefix("IPY_MODEL_"), {})
    if markup := page.frozen(model, models) or _markup(model):
        yield _html(markup)
        return
    yield from _frozen(model.get("outputs", []), models)
    titles = iter(model.get("titles", ()))
    for number, child in enumerate(model.get("children", [])):
        title = next(titles, "")
        if model["_model_name"] == "StackModel" and number != model["selected_index"]:
            continue
        if title:
            yield _html(f"<h4>{escape(title)}</h4>")
        yield from _parts(child, models)


def _markup(model: dict[str, Any]) -> str:
    """Of a widget that shows one thing. A control needs a kernel, so only its value is kept."""
    kind, value = model.get("_model_name"), model.get("value")
    description = escape(model.get("description") or "")
    if kind in ("HTMLModel", "HTMLMathModel"):
        return f"{description} {value}".strip()
    if kind == "ImageModel":
        return _image(model) if value else ""
    if "_options_labels" in model:
        index = model["index"]
        chosen = [] if index is None else index if isinstance(index, list) else [index]
        value = ", ".join(model["_options_labels"][each] for each in chosen)
    if value is None or kind in ("PasswordModel", "FileUploadModel", "AudioModel", "VideoModel"):
        return ""
    label = f"<b>{description}</b> " if description else ""
    return f"<p>{label}{escape(str(value))}</p>"


def _image(model: dict[str, Any]) -> str:
    if model["format"] == "url":  # the page asks the network for nothing
        return f"<p>An image at {escape(base64.b64decode(model['value']).decode())}</p>"
    source = escape(f"data:image/{model['format']};base64,{model['value']}")
    size = "".join(f' {n}="{escape(str(model[n]))}"' for n in ("width", "height") if model.get(n))
    return f'<img alt="" style="max-width:100%" src="{source}"{size}>'


def _html(markup: str) -> dict[str, Any]:
    return {"output_type": "display_data", "data": {"text/html": markup}, "metadata": {}}
