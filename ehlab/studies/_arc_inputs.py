"""What the two studies of ARC's runtime calls share: both compile their input again."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ehlab.arc.inst_kind import count_calls
from ehlab.arc.stage import is_objective_c
from ehlab.results.views import Overview
from ehlab.studies._study import Option, Study, Subject
from ehlab.support.errors import NotApplicable
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd


def recompiling_study(
    name: str,
    title: str,
    summary: str,
    rows: Callable[[Subject], pd.DataFrame],
    overview: Callable[[pd.DataFrame], Overview],
    row_type: type,
    **options: Option,
) -> Study:
    """`rows` runs for Objective-C source, and for IR with ARC calls unless `source_only`."""

    def wanted_rows(subject: Subject) -> pd.DataFrame:
        if subject.input.is_source:
            is_wanted = is_objective_c(subject.input)
        else:
            is_wanted = not subject.options["source_only"] and bool(subject.functions)
        if is_wanted:
            try:
                return rows(subject)
            except NotApplicable as error:
                subject.leave_out(None, str(error))
        return frame([], row_type)

    return Study(
        name=name,
        title=title,
        summary=summary,
        frame=wanted_rows,
        applies=count_calls,
        options={"source_only": Option(False, bool), **options},
        needs_source=True,
        tools=("clang",),
        overview=overview,
        version=2,
    )
