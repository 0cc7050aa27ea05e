"""The ARC optimizer's tab."""

from __future__ import annotations

from functools import partial
from typing import cast

from ehlab.arc import explain
from ehlab.arc.inst_kind import Rules, classic_hint
from ehlab.ir import Function
from ehlab.widgets._arc import ArcStepper
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Pick, Sheet, Views

_RULES = {"llvm": "LLVM 22's", "classic": "classic"}


def _views(selection: Selection) -> Views:
    function = selection.function
    if classic_hint(function, "llvm"):
        return [Pick("Rules", _RULES, partial(_under_rules, function), "classic")]
    return _under_rules(function, "llvm")


def _under_rules(function: Function, name: str) -> Views:
    rules = cast(Rules, name)
    yield ArcStepper(function, rules=rules)
    yield Sheet("What becomes of each retain", explain(function, rules=rules))


TABS = [Tab("ARC", _views, 10, "arc")]
