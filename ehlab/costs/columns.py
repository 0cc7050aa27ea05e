"""The views of costs and the kinds of bytes, for all that shows them."""

from __future__ import annotations

from typing import NamedTuple

VIEWS = ("module", "build", "function", "line", "invoke", "callee", "cleanup", "variable")
REMAINDER = "(remainder)"


class Kind(NamedTuple):
    title: str
    colour: str  # Okabe and Ito's: warm for code, cool for tables


KINDS = {
    "pad": Kind("pads", "#e69f00"),
    "cleanup": Kind("cleanups", "#d55e00"),
    "handler": Kind("handlers", "#cc79a7"),
    "setup": Kind("setup on the normal path", "#d4c520"),
    "call_site": Kind("call-site tables", "#0072b2"),
    "action": Kind("action tables", "#56b4e9"),
    "unwind": Kind("unwind tables", "#009e73"),
    "remainder": Kind("remainder", "#999999"),
}
KIND_COLUMNS = {f"{name}_bytes": kind for name, kind in KINDS.items()}
