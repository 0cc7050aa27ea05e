"""ARC's tabs: the optimizer at work, the calls that ship, and edits that save some."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from ehlab.abi.display_names import name_of
from ehlab.arc import explain, traffic, views
from ehlab.arc.advice import advise_on
from ehlab.arc.inst_kind import Rules, classic_hint, count_calls
from ehlab.arc.stage import is_second_run, stage_note
from ehlab.ir import Function
from ehlab.project import Project
from ehlab.results.views import Sentence
from ehlab.widgets._arc import ArcStepper
from ehlab.widgets.overviews import overview_views
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Later, Markup, Pick, Views

if TYPE_CHECKING:
    import pandas as pd

_RULES = {"llvm": "LLVM 22's", "classic": "classic"}


def _views(selection: Selection) -> Views:
    function = selection.function
    page = partial(_under_rules, function, selection.focus)
    if classic_hint(function, "llvm"):
        yield Pick("Rules", _RULES, page, "classic")
    else:
        yield from page("llvm")
    if not is_second_run(function.module):  # of which the stepper warns
        yield Sentence(stage_note(function.module))


def _under_rules(function: Function, line: object, name: str) -> Views:
    """With a line, it opens at the step that decides the retain which is nearest to that."""
    rules = cast(Rules, name)
    stepper, retains = ArcStepper(function, rules=rules), explain(function, rules=rules)
    lines = retains.loc[retains["outcome"] != "removed", "line"].dropna()
    if isinstance(line, int) and len(lines):
        stepper.jump_to(min(lines.index, key=lambda row: abs(lines[row] - line)))
    yield stepper.show_only_source() if function.module.origin.stage else stepper
    yield from views.retain_tables(retains)


def _calls(selection: Selection) -> Views:
    program = selection.program
    found = program.opened.answer(traffic, program.project)

    def page(scope: str) -> Views:
        if scope == "project":
            yield from overview_views(found.overview())
        else:
            own = found.of_file(program.label).of(selection.listed)
            yield Markup(own._repr_html_())
            yield from views.call_tables(own.calls.drop(columns="function"))

    yield Pick("Show", {"function": "This function", "project": "The project"}, page)


def _tried(project: Project, files: tuple[str, ...], risky: bool = False) -> pd.DataFrame:
    return advise_on(project, files, risky=risky).considered


def _advice(selection: Selection) -> Views:
    program = selection.program

    def page(scope: str) -> Views:
        files = [program.label] if scope == "file" else program.project.files
        return offer_advice(selection, files)

    if program.project.files[1:]:
        return [Pick("Edit", {"file": "This file", "project": "The project"}, page)]
    return page("file")


def offer_advice(selection: Selection, files: list[str]) -> Views:
    opened = selection.program.opened
    question = (_tried, opened.project, tuple(files))

    def safe() -> Views:
        tried = opened.answer(*question)
        yield Sentence(views.summary(tried))
        yield from _edits(selection, tried)
        if note := views.held_back_note(views.held_back(tried)):
            what = note.partition(" To see")[0]
            yield Later("Show the edits that need a promise", risky, hint=what)
        yield views.rejected(tried)

    def risky() -> Views:
        tried = opened.answer(*question, True)
        return _edits(selection, tried[tried["safety"] == "risky"])

    hint = "This compiles a copy of the file once for each edit. Your files are not changed."
    is_known = opened.has_answer(*question)
    return safe() if is_known else [Later("Find edits that save calls", safe, hint=hint)]


def _edits(selection: Selection, tried: pd.DataFrame) -> Views:
    offered = tried[tried["offered"]]
    is_here = offered["function"] == selection.listed.name
    here = views.edits(offered[is_here], f"In {name_of(selection.listed)}")
    return [here, views.edits(offered[~is_here], "Elsewhere" * len(here.patches[:1]))]


def _makes_calls(selection: Selection) -> bool:
    return count_calls(selection.listed) > 0


def _can_advise(selection: Selection) -> bool:
    return selection.program.is_source and _makes_calls(selection)


TABS = [
    Tab("ARC", _views, 10, "arc", states_its_stage=True),
    Tab("ARC calls", _calls, 11, "arc_traffic", _makes_calls, reads_project=True),
    Tab("ARC advice", _advice, 12, "arc_advice", _can_advise, states_its_stage=True),
]
