"""What the ARC optimizer does with each retain."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.arc import explain, views
from ehlab.arc.explanation import Explanation
from ehlab.arc.inst_kind import count_calls
from ehlab.arc.stage import debug_flags, is_objective_c, is_second_run, missing_flags
from ehlab.inputs.stages import Stage
from ehlab.studies._study import Study, Subject
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd


def _retains(subject: Subject) -> pd.DataFrame:
    import pandas as pd

    parts = list(subject.each(lambda function: explain(function).assign(function=function.name)))
    whole = pd.concat(parts or [frame([], Explanation).assign(function="")], ignore_index=True)
    return whole[["function", *whole.columns.drop("function")]]


STUDY = Study(
    name="arc",
    title="ARC",
    summary="What LLVM's ARC optimizer does with each retain, and why one survives.",
    frame=_retains,
    applies=lambda function: count_calls(function, "llvm") or function.mentions("objc.retain"),
    stage=Stage.BEFORE_ARC,
    needs_stage=is_objective_c,
    flags=lambda source: debug_flags(source) if is_objective_c(source) else (),
    is_second_run=is_second_run,
    missing_flag=missing_flags,
    overview=views.retains,
    version=2,
)
