"""The tab of the IR itself; for source code, at each stage of clang."""

from __future__ import annotations

from functools import partial

from ehlab.inputs.stages import Stage
from ehlab.ir import Function
from ehlab.studies import Study
from ehlab.widgets._listing import function_scene
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Pick, Views


def _views(selection: Selection) -> Views:
    program, own = selection.program, selection.listed.module.origin.stage
    if not program.is_source or program.objection:
        return _listing(selection.listed)
    stages = [s.value for s in Stage if s is not Stage.BEFORE_ARC or program.is_objective_c]
    return [Pick("Stage", stages, partial(_at_stage, selection), own)]


def _at_stage(selection: Selection, stage: str) -> Views:
    return _listing(selection.function_in(selection.program.at(Stage(stage))))


def _listing(function: Function) -> Views:
    yield Stepper(function_scene(function, "IR", Study.shows(function.module.origin.stage)))


TABS = [
    Tab("IR", _views, 1000, applies=lambda _: True, needs_valid_ir=False, states_its_stage=True)
]
