"""The viewer's script and style, and static HTML that runs them with no kernel or network."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from ehlab.results.html import stylesheet as views_stylesheet

VIEW_TRAITS = ("step", "filters", "walk", "closed_panes", "theme")
SAVED_COPY = "ehlab_saved_copy"  # in the metadata of an output that `saved_copy` made

# In the order of their imports. They share one scope once joined, so top-level names are unique.
_MODULES = (
    "dom",
    "files",
    "timeline",
    "scene",
    "folding",
    "listing",
    "panzoom",
    "graph",
    "tables",
    "legend",
    "controls",
    "text",
    "theme",
    "keys",
    "stepper",
    "views",
    "editor",
    "opener",
    "functions",
    "panel",
    "hosts",
)
_LOCAL_IMPORT = re.compile(r'^import \{[^}]*\} from "\./\w+\.js";\n', re.MULTILINE)
CONTENT_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"
)


def static(*names: str) -> str:
    folder = files("ehlab.widgets") / "static"
    return "".join((folder / name).read_text(encoding="utf-8") for name in names)


@cache
def script() -> str:
    """The modules as one, since anywidget and an offline page each take a single module."""
    return "\n".join(_LOCAL_IMPORT.sub("", static(f"{name}.js")) for name in _MODULES)


@cache
def stylesheet() -> str:
    return views_stylesheet() + static("theme.css", "stepper.css", "print.css", "panel.css")


def placeholder(state: Mapping[str, Any]) -> str:
    """An element that `mountAll()` in the script turns into the stepper that has this state."""
    traits = html.escape(json.dumps({name: state[name] for name in VIEW_TRAITS}))
    return f'<div class="eh-host" data-traits="{traits}" data-scene="{state["_packed"]}"></div>'


def panel_placeholder(views: str, steppers: Mapping[str, str]) -> str:
    """The same for a panel. `steppers` has the placeholder of each stepper in it, by its key."""
    templates = "".join(
        f'<template data-key="{html.escape(key)}">{stepper}</template>'
        for key, stepper in steppers.items()
    )
    return f'<div class="eh-host" data-views="{html.escape(views)}">{templates}</div>'


def frozen(state: Mapping[str, Any], models: Mapping[str, Mapping[str, Any]]) -> str | None:
    """The placeholder of one of our widgets, from the states that a notebook stores; else None."""
    if "_packed" in state:
        return placeholder(state)
    if "_stepper_keys" in state:
        steppers = {key: placeholder(models[key]) for key in state["_stepper_keys"]}
        return panel_placeholder(state["_views"], steppers)
    return None


def page(title: str, body: str) -> str:
    """A whole page, whose script starts the placeholders in `body`."""
    return (
        '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">'
        f"<title>{html.escape(title)}</title><style>{stylesheet()}</style></head>"
        f'<body class="eh-page">{body}'
        f'<script type="module">{script()}\nmountAll();</script></body></html>'
    )


def framed(title: str, document: str) -> str:
    """A page inside another. The script sets the frame's height to fit its contents."""
    # IPython and nbconvert treat output that is a bare iframe specially, hence the div.
    return (
        f'<div><iframe title="{html.escape(title)}" style="width:100%;height:640px;border:0" '
        f'allow="clipboard-write" srcdoc="{html.escape(document)}"></iframe></div>'
    )


def saved_copy(key: str, title: str, document: str) -> str:
    """The output that stands in for a widget once its kernel is gone. See _widget.py.

    JupyterLab strips the style and the frame from a notebook that it does not trust, and then the
    sentence shows.
    """
    output = ".jp-OutputArea-child"
    style = (
        f"{output}:has(+ {output} .eh-saved iframe):not(:has(.eh-host)), "
        ".eh-saved:has(iframe) > p { display: none }"
    )
    untrusted = (
        f"To see the saved copy of “{html.escape(title)}”, choose Trust Notebook among "
        "JupyterLab's commands, or run the cell again."
    )
    return (
        f'<div class="eh-saved eh-saved-{key}"><style>{style}</style><p>{untrusted}</p>'
        f"{framed(title, document)}</div>"
    )
