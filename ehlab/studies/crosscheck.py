"""Whether LLVM agrees with every study that has an oracle, on the IR that the study shows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.oracles import crosscheck
from ehlab.studies._study import Study, Subject
from ehlab.studies._table import ORACLES, table
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class _Row:
    function: str
    checked: str
    verdict: str
    reason: str


def _with_oracles() -> list[Study]:
    return [table()[name] for name in ORACLES]


def _verdicts(subject: Subject) -> pd.DataFrame:
    rows = []
    for study in _with_oracles():
        if (checked := subject.of(study)).functions:
            oracle = ORACLES[study.name]
            verdicts = crosscheck(checked.module, oracle, checked.functions)
            columns = (verdicts[name] for name in ("function", "verdict", "reason"))
            rows += [_Row(name, oracle, *rest) for name, *rest in zip(*columns, strict=True)]
    return frame(rows, _Row)


STUDY = Study(
    name="crosscheck",
    title="Cross-check",
    summary="Whether LLVM 22 itself gets the result that ehlab shows, for each function.",
    frame=_verdicts,
    reads=_with_oracles,
    tools=("opt",),
    by_function=True,
    version=1,
)
