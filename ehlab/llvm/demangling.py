"""Symbols of the Itanium and Microsoft C++ ABIs, and of Rust, as their source spells them."""

from __future__ import annotations

from collections.abc import Sequence

from ehlab.llvm.worker import call_without_llvm
from ehlab.support.errors import Crash


def demangle(names: Sequence[str]) -> list[str]:
    """A name that cannot be demangled stays as it is."""
    try:
        job = "ehlab.llvm._demangling_job:demangle"
        return list(call_without_llvm(job, names, doing="the demangler", timeout=10).value)
    except Crash:
        half = len(names) // 2
        return demangle(names[:half]) + demangle(names[half:]) if half else list(names)
