"""The tab that steps through one of our passes, on the IR of the stage at which clang runs it."""

from __future__ import annotations

from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Module
from ehlab.passes import PASSES, find
from ehlab.widgets._opening import Program
from ehlab.widgets.overviews import stepper_for
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Pick, Views


def module_for_pass(program: Program, name: str) -> Module:
    stage = find(name).stage
    return program.for_study("arc") if stage is Stage.BEFORE_ARC else program.at(stage)


def _passes_for(selection: Selection) -> list[str]:
    """The passes that may have something to do in the function."""
    function, program = selection.listed, selection.program
    before_arc = program.for_study("arc").get(function.ref)
    versions = [f for f in (function, before_arc) if isinstance(f, Function)]
    fitting = {name for name, row in PASSES.items() if any(map(row.applies, versions))}
    if program.is_source:
        fitting.add("inline")  # in optimized output, the calls that the inliner met are gone
    return [name for name in PASSES if name in fitting]


def _views(selection: Selection) -> Views:
    def step_through(name: str) -> Views:
        yield stepper_for(name, selection.function_in(module_for_pass(selection.program, name)))

    yield Pick("Pass", _passes_for(selection), step_through)


TABS = [Tab("Passes", _views, 80, applies=_passes_for, states_its_stage=True)]
