"""The versions that a result depends on."""

from __future__ import annotations

import platform
from importlib.metadata import version

import ehlab
from ehlab.llvm.codegen import llvm_version


def versions() -> dict[str, str]:
    return {
        "ehlab": ehlab.__version__,
        "llvm": llvm_version(),
        "llvmlite": version("llvmlite"),
        "python": platform.python_version(),
    }
