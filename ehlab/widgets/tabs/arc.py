"""ARC's tabs: the optimizer at work, the calls that ship, and edits that save some."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast
from weakref import WeakKeyDictionary

from ehlab.arc import Traffic, advise, explain, traffic
from ehlab.arc.advice import summary
from ehlab.arc.inst_kind import Rules, classic_hint, count_calls
from ehlab.arc.stage import is_second_run, stage_note
from ehlab.ir import Function
from ehlab.widgets._arc import ArcStepper
from ehlab.widgets._opening import Program
from ehlab.widgets.arc_advice import advice_html
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Later, Markup, Note, Pick, Sheet, Views

if TYPE_CHECKING:
    import pandas as pd

_RULES = {"llvm": "LLVM 22's", "classic": "classic"}
_RETAIN_COLUMNS = ["line", "variable", "outcome", "reason"]
_CALL_COLUMNS = ["line", "variable", "call", "ships", "loop_depth", "count", "fate", "reason"]
_WORDS = {"source": "the source's words", "ir": "the IR"}
# Both are worked out for a whole file at once.
_traffic: WeakKeyDictionary[Program, Traffic] = WeakKeyDictionary()
_advice: WeakKeyDictionary[Program, pd.DataFrame] = WeakKeyDictionary()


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
    retains = explain(function, rules=rules)
    in_words = retains.assign(variable=retains["variable"].fillna(retains["pointer"]))
    in_ir = retains[["block", "retain", "outcome", "cause", "blocker", "blocker_block"]]
    yield from _sheets("What becomes of each retain", in_words[_RETAIN_COLUMNS], in_ir)


def _sheets(title: str, in_words: pd.DataFrame, in_ir: pd.DataFrame) -> Views:
    if len(in_words):
        frames = {"source": in_words, "ir": in_ir}
        yield Pick("Table in", _WORDS, lambda words: [Sheet(title, frames[words])])


def _calls(selection: Selection) -> Views:
    program = selection.program
    if program not in _traffic:
        _traffic[program] = traffic(program.input)
    own = _traffic[program].of(selection.listed)
    yield Markup(own._repr_html_())
    in_ir = own.calls[["block", "instruction", "ships", "fate"]]
    yield from _sheets("Every runtime call", own.calls[_CALL_COLUMNS], in_ir)


def _offer_advice(selection: Selection) -> Views:
    if selection.program in _advice:
        return _show_advice(selection)
    hint = "This compiles a copy of the file once for each edit. Your file is not changed."
    return [Later("Find edits that save calls", partial(_show_advice, selection), hint=hint)]


def _show_advice(selection: Selection) -> Views:
    program = selection.program
    if program not in _advice:
        _advice[program] = advise(program.input, rejected=True)
    tried = _advice[program]
    yield Note(summary(tried))
    offered = tried[tried["offered"]]
    is_here = offered["function"] == selection.listed.name
    for title, rows in [("In this function", is_here), ("Elsewhere in the file", ~is_here)]:
        if rows.any():
            yield Markup(advice_html(offered[rows]), title)
    yield Sheet("Tried, and not offered", tried[~tried["offered"]][["line", "advice", "effect"]])


def _makes_calls(selection: Selection) -> bool:
    return count_calls(selection.listed) > 0


def _can_advise(selection: Selection) -> bool:
    return selection.program.is_source and _makes_calls(selection)


TABS = [
    Tab("ARC", _views, 10, "arc", states_its_stage=True),
    Tab("ARC calls", _calls, 11, applies=_makes_calls),
    Tab("ARC advice", _offer_advice, 12, applies=_can_advise, states_its_stage=True),
]
