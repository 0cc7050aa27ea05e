"""The calls of the ARC runtime that ship."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.arc import traffic, views
from ehlab.arc.ledger import CallRow
from ehlab.arc.stage import missing_flags
from ehlab.studies._arc_inputs import recompiling_study
from ehlab.studies._study import Subject

if TYPE_CHECKING:
    import pandas as pd


def _calls(subject: Subject) -> pd.DataFrame:
    found = traffic(subject.input, cache=False, progress=False)  # the survey stores the rows
    if not subject.input.is_source or missing_flags(subject.module):
        subject.note(found.note)
    return found.calls.drop(columns="module")


STUDY = recompiling_study(
    "arc_traffic",
    "ARC calls that ship",
    "Every call of the ARC runtime in the assembly, with its line and what it is for.",
    rows=_calls,
    overview=views.calls,
    row_type=CallRow,
)
