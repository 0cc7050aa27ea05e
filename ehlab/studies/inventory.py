"""The size and the personality of every function."""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.ir import Function
from ehlab.studies._study import Study
from ehlab.support.frames import frame


@dataclass(frozen=True)
class _Row:
    function: str
    demangled: str
    personality: str
    blocks: int
    instructions: int
    invokes: int
    pads: int
    arc_calls: int


def _row(function: Function) -> _Row:
    return _Row(
        function.name,
        function.demangled,
        function.personality.name if function.personality else "",
        len(function.blocks),
        sum(len(block.instructions) for block in function.blocks),
        len(function.invokes()),
        sum(block.pad is not None for block in function.blocks),
        sum(call.callee_name.startswith("llvm.objc.") for call in function.calls()),
    )


STUDY = Study(
    name="inventory",
    title="Functions",
    summary="Every function that has a body, with its size and its personality.",
    frame=lambda subject: frame(subject.each(_row), _Row),
    needs_valid_ir=False,
    by_function=True,
    version=1,
)
