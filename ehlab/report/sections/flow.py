"""What can end the program, which handlers are dead, and what can leave each function."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from html import escape
from pathlib import PurePath

import pandas as pd

from ehlab.flow.findings import place
from ehlab.flow.result import ExceptionFlow
from ehlab.flow.summary import UNKNOWN
from ehlab.report.figures import bars
from ehlab.report.section import Part, Section, Shown
from ehlab.support.wording import counted, enumerated
from ehlab.surveys.flow import flow_of
from ehlab.widgets import FlowStepper

_THROWN = ["function", "type", "thrown_by", "thrown_at"]


def section(shown: Shown) -> Section:
    flow = flow_of(shown.survey)
    ends, handlers = flow.terminates, flow.handlers
    known = ends[ends["type"] != UNKNOWN]
    dead = flow.findings("dead-handler")
    throwing = counted(flow.escapes["function"].nunique(), "function")
    if len(known):
        names = enumerated(list(dict.fromkeys(known["name"])), 3)
        takeaway = f"An exception of a known type can end the program in {names}."
    else:
        takeaway = "No exception of a known type can end the program."
    if dead:
        takeaway += f" The program has {counted(len(dead), 'dead handler')}."
    return Section(
        f"{throwing} can throw, {counted(len(ends), 'way')} to terminate",
        list(_parts(shown, flow, ends, handlers)),
        takeaway=takeaway,
        explanation="All the modules are taken as one program.",
    )


def _parts(
    shown: Shown, flow: ExceptionFlow, ends: pd.DataFrame, handlers: pd.DataFrame
) -> Iterator[Part]:
    escapes = flow.escapes
    if len(ends):
        ranked = ends.sort_values("type", key=lambda types: types == UNKNOWN, kind="stable")
        columns = [*_THROWN[:2], "reason", "at", *_THROWN[2:]]
        yield shown.table("What can end the program", _with_places(ranked)[columns])
    if len(escapes):
        counts = escapes.groupby("type")["function"].nunique()
        yield Part("", bars("The types that leave the most functions", "functions", counts))
    followed = ends if len(ends) else escapes
    has_known_type = (followed["type"] != UNKNOWN).astype(int)
    scores = has_known_type.groupby([followed["module"], followed["function"]], sort=False).max()
    yield from shown.steppers(scores, partial(FlowStepper, flow))
    tables = {
        "Every handler": _with_places(
            handlers.sort_values("is_dead", ascending=False, kind="stable")
        )[["function", "handler", "is_dead", "types", "at"]],
        "What can leave each function": _with_places(escapes)[_THROWN],
        "Functions that could be noexcept": _with_places(flow.could_be_noexcept)[
            ["function", "at", "calls_indirectly"]
        ],
        "Code that no module defines": flow.undefined[["name", "calls", "first_caller"]],
    }
    for caption, rows in tables.items():
        if len(rows):
            yield shown.table(caption, rows, folded=True)
    if notes := list(flow._own_notes()):
        yield Part("What this assumes", "".join(f"<p>{escape(note)}</p>" for note in notes))


def _with_places(rows: pd.DataFrame) -> pd.DataFrame:
    for column, file, line in (("at", "file", "line"), ("thrown_at", "throw_file", "throw_line")):
        if file in rows:
            names = (PurePath(path).name for path in rows[file])
            rows = rows.assign(**{column: list(map(place, names, rows[line].fillna(0)))})
    return rows
