"""The views of costs and the kinds of bytes, for all that shows them."""

from __future__ import annotations

from ehlab.results.views import Share

TOTAL_VIEWS = ("module", "build", "function")
VIEWS = (*TOTAL_VIEWS, "line", "invoke", "callee", "cleanup", "variable")
REMAINDER = "(remainder)"
TOP_COLUMNS = ("top_line", "top_callee", "top_cleanup")

# The colours are Okabe and Ito's: warm for code, cool for tables.
KINDS = {
    "pad": Share("pads", "#e69f00"),
    "cleanup": Share("cleanups", "#d55e00"),
    "handler": Share("handlers", "#cc79a7"),
    "setup": Share("setup on the normal path", "#d4c520"),
    "call_site": Share("call-site tables", "#0072b2"),
    "action": Share("action tables", "#56b4e9"),
    "unwind": Share("unwind tables", "#009e73"),
    "remainder": Share("remainder", "#999999"),
}
KIND_COLUMNS = {f"{name}_bytes": kind for name, kind in KINDS.items()}
