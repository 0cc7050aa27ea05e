"""The first of LLVM's passes that changes what a module does."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.llvm.optimizer import DEFAULT_PASSES
from ehlab.studies._study import Option, Study, Subject
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class _Row:
    function: str
    pass_name: str
    ran_on: str | None
    kind: str
    message: str
    rule: str = "miscompile"


def _rows(subject: Subject) -> pd.DataFrame:
    from ehlab.validation import bisect

    found = bisect(subject.input, subject.options["passes"], jobs=1)
    subject.notes += found.notes
    example = found.counterexample
    if not example or not found.pass_name:
        return frame([], _Row)
    row = _Row(example.function, found.pass_name, found.function, example.kind, example.message)
    return frame([row], _Row)


STUDY = Study(
    name="bisect",
    title="Passes that change behaviour",
    summary="The first of LLVM's passes after which a function does something else.",
    frame=_rows,
    options={"passes": Option(DEFAULT_PASSES)},
    needs_source=True,
    tools=("clang", "opt"),
    version=1,
)
