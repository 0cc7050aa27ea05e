"""The versions that a result depends on, and those of the formats that ehlab stores."""

from __future__ import annotations

import platform
from collections.abc import Mapping
from importlib.metadata import version

import ehlab
from ehlab.llvm.codegen import llvm_version
from ehlab.support.errors import Error


def versions() -> dict[str, str]:
    return {
        "ehlab": ehlab.__version__,
        "llvm": llvm_version(),
        "llvmlite": version("llvmlite"),
        "python": platform.python_version(),
    }


def require_format(stored: Mapping[str, object], newest: int, name: object) -> None:
    found = stored.get("format")
    if not isinstance(found, int) or found < 1:
        raise Error(f"{name}: it has no format version, so ehlab did not write it")
    if found > newest:
        known = f"ehlab {ehlab.__version__} reads formats up to {newest}"
        raise Error(f"{name}: it has format {found}, and {known}; upgrade ehlab")
