"""The viewer's script and style, and static HTML that runs them with no kernel or network."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

# In the order of their imports. They share one scope once joined, so top-level names are unique.
_MODULES = (
    "dom",
    "timeline",
    "scene",
    "listing",
    "panzoom",
    "graph",
    "tables",
    "legend",
    "controls",
    "text",
    "theme",
    "stepper",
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
    return static("theme.css", "stepper.css")


def placeholder(packed: str, traits: Mapping[str, object] | None = None) -> str:
    """An element that `mountAll()` in the script turns into a stepper."""
    state = html.escape(json.dumps(traits or {}))
    return f'<div class="eh-host" data-traits="{state}" data-scene="{packed}"></div>'


def page(title: str, placeholders: Sequence[str]) -> str:
    """A whole page of steppers, side by side."""
    return (
        '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">'
        f"<title>{html.escape(title)}</title><style>{stylesheet()}</style></head>"
        f'<body class="eh-page">{"".join(placeholders)}'
        f'<script type="module">{script()}\nmountAll();</script></body></html>'
    )


def framed(title: str, document: str) -> str:
    """A page inside another. The script sets the frame's height to fit its contents."""
    # IPython and nbconvert treat output that is a bare iframe specially, hence the div.
    return (
        f'<div><iframe title="{html.escape(title)}" style="width:100%;height:640px;border:0" '
        f'allow="clipboard-write" srcdoc="{html.escape(document)}"></iframe></div>'
    )
