"""ARC's tabs: the optimizer at work, the calls that ship, and edits that save some."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from ehlab.arc import Traffic, explain, traffic, views
from ehlab.arc.advice import advise_on
from ehlab.arc.inst_kind import Rules, classic_hint, count_calls
from ehlab.arc.stage import is_second_run, stage_note
from ehlab.ir import Function
from ehlab.project import Project
from ehlab.widgets._arc import ArcStepper
from ehlab.widgets.overviews import part_views
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Later, Markup, Note, Pick, Views

if TYPE_CHECKING:
    import pandas as pd

_RULES = {"llvm": "LLVM 22's", "classic": "classic"}


def _views(selection: Selection) -> Views:
    function = selection.function
    if not is_second_run(function.module):  # of which the stepper warns
        yield Note(stage_note(function.module))
    if classic_hint(function, "llvm"):
        yield Pick("Rules", _RULES, partial(_under_rules, function), "classic")
    else:
        yield from _under_rules(function, "llvm")


def _under_rules(function: Function, name: str) -> Views:
    rules = cast(Rules, name)
    yield ArcStepper(function, rules=rules)
    yield from part_views(views.retain_tables(explain(function, rules=rules)))


def _traffic(project: Project, file: str) -> Traffic:
    return traffic(project.only([file]))


def _calls(selection: Selection) -> Views:
    program = selection.program
    own = program.opened.answer(_traffic, program.project, program.label).of(selection.listed)
    yield Markup(own._repr_html_())
    yield from part_views(views.call_tables(own.calls.drop(columns="function")))


def _tried(project: Project, file: str, risky: bool = False) -> pd.DataFrame:
    return advise_on(project, [file], risky=risky).considered


def _offer_advice(selection: Selection) -> Views:
    program = selection.program
    if program.opened.has_answer(_tried, program.project, program.label):
        return _show_advice(selection)
    hint = "This compiles a copy of the file once for each edit. Your file is not changed."
    return [Later("Find edits that save calls", partial(_show_advice, selection), hint=hint)]


def _show_advice(selection: Selection) -> Views:
    program = selection.program
    tried = program.opened.answer(_tried, program.project, program.label)
    yield Note(views.summary(tried))
    yield from _edits(selection, tried)
    if note := views.held_back_note(views.held_back(tried)):
        hint = note.partition(" Ask for")[0]
        yield Later(
            "Show the edits that need a promise", partial(_show_risky, selection), hint=hint
        )
    yield from part_views([views.rejected(tried)])


def _show_risky(selection: Selection) -> Views:
    program = selection.program
    tried = program.opened.answer(_tried, program.project, program.label, True)
    return _edits(selection, tried[tried["safety"] == "risky"])


def _edits(selection: Selection, tried: pd.DataFrame) -> Views:
    offered = tried[tried["offered"]]
    is_here = offered["function"] == selection.listed.name
    yield from part_views(
        [
            views.edits(offered[is_here], "In this function"),
            views.edits(offered[~is_here], "Elsewhere in the file"),
        ]
    )


def _makes_calls(selection: Selection) -> bool:
    return count_calls(selection.listed) > 0


def _can_advise(selection: Selection) -> bool:
    return selection.program.is_source and _makes_calls(selection)


TABS = [
    Tab("ARC", _views, 10, "arc", states_its_stage=True),
    Tab("ARC calls", _calls, 11, "arc_traffic", _makes_calls),
    Tab("ARC advice", _offer_advice, 12, "arc_advice", _can_advise, states_its_stage=True),
]
