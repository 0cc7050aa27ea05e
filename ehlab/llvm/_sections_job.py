"""Split an object file into its sections in the worker, with LLVM's own reader."""

from __future__ import annotations

import llvmlite.binding as llvm


def sections(image: bytes) -> list[tuple[str, bool, bytes]]:
    """Each section's name, whether it holds code, and its contents."""
    reader = llvm.ObjectFileRef.from_data(image)
    return [
        ((section.name() or b"").decode(errors="replace"), section.is_text(), section.data())
        for section in reader.sections()
    ]
