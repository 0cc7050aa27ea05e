"""The exception tables of functions with landing pads."""

import pkgutil
from typing import Any

from ehlab.landingpad.lsda import Tables, tables

__all__ = ["Tables", "tables"]


def __getattr__(name: str) -> Any:
    """`costs` is that of `ehlab.costs`, which lies in a higher layer."""
    if name != "costs":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return pkgutil.resolve_name("ehlab.costs:costs")
