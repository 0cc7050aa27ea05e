"""The bytes that exception handling adds to machine code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.costs.columns import VIEWS
from ehlab.costs.study import costs_of, optimized_build
from ehlab.costs.views import overview_of_rows
from ehlab.studies._study import Option, Study, Subject
from ehlab.studies.landingpad import STUDY as TABLES
from ehlab.support.errors import unknown

if TYPE_CHECKING:
    import pandas as pd


def _view(by: object) -> object:
    if by not in VIEWS:
        raise unknown("view", by, VIEWS, "study costs: by")
    return by


def _rows(subject: Subject) -> pd.DataFrame:
    costs = costs_of([subject.unit] if subject.functions else [])
    for note in costs.notes:
        sentence = note.removeprefix(f"{subject.unit.label}: ")
        if sentence not in subject.module.origin.notes:  # the survey gives those itself
            subject.note(sentence)
    return costs.by(subject.options["by"]).drop(columns="module", errors="ignore")


STUDY = Study(
    name="costs",
    title="What exceptions cost",
    summary="The bytes of machine code and tables that are there only for exceptions.",
    frame=_rows,
    applies=lambda function: function.contains("invoke"),
    options={"by": Option("function", _view)},
    flags=lambda source: optimized_build(source).flags,
    needs_source=True,
    tools=("clang",),
    missing_flag=TABLES.requires.missing_flag,
    overview=overview_of_rows,
    version=2,
)
