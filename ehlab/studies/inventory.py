"""The size and the personality of every function."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.ir import Function
from ehlab.results.views import Overview, Table
from ehlab.studies._study import Study
from ehlab.support.frames import frame
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd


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


def _overview(rows: pd.DataFrame) -> Overview:
    ranked = rows.sort_values("invokes", ascending=False, kind="stable").drop(columns="demangled")
    table = Table(ranked, caption="Every function", folded=True)
    return Overview(counted(len(rows), "function"), [table], is_appendix=True)


STUDY = Study(
    name="inventory",
    title="Functions",
    summary="Every function that has a body, with its size and its personality.",
    frame=lambda subject: frame(subject.each(_row), _Row),
    needs_valid_ir=False,
    by_function=True,
    overview=_overview,
    version=1,
)
