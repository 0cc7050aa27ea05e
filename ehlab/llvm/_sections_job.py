"""Compile in the worker, and measure the object file's sections."""

from __future__ import annotations

from typing import Any

import llvmlite.binding as llvm

from ehlab.llvm._llvm_job import emit


def section_sizes(text: str, settings: dict[str, Any]) -> list[tuple[str, bool, int]]:
    """Each section's name, whether it holds code, and its size in bytes."""
    image = llvm.ObjectFileRef.from_data(emit(text, "object", "", settings, ()))
    return [
        ((section.name() or b"").decode(errors="replace"), section.is_text(), section.size())
        for section in image.sections()
    ]
