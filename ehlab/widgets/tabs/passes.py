"""The tab that steps through one of our passes, on the IR of the stage at which clang runs it."""

from __future__ import annotations

from ehlab.arc.inst_kind import count_calls
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Loops, Module, personality_of
from ehlab.widgets._opening import Program
from ehlab.widgets.tabs import Selection, Tab, pass_stepper
from ehlab.widgets.views import Pick, Views

# clang's output has been through these, and they work on what the front end writes.
_EARLY_PASSES = ("objc-arc-expand", "inline")


def module_for_pass(program: Program, name: str) -> Module:
    if name == "objc-arc":
        return program.for_study("arc")
    return program.at(Stage.FRONT_END if name in _EARLY_PASSES else Stage.FINAL)


def _passes_for(selection: Selection) -> list[str]:
    """The passes that may have something to do in the function."""
    function, program = selection.listed, selection.program
    before_arc = program.for_study("arc").get(function.ref)
    has_arc = any(count_calls(f, "llvm") for f in (function, before_arc) if isinstance(f, Function))
    has_pads = function.contains("landingpad") and not personality_of(function).is_scoped
    callees = (call.called_function for call in function.calls())
    fitting = {
        "objc-arc": has_arc,
        "objc-arc-contract": has_arc,
        "objc-arc-expand": has_arc,
        "win-eh-prepare": function.contains("catchswitch", "cleanuppad"),
        "sjlj-eh-prepare": has_pads,
        "lower-emscripten-eh": has_pads,
        "split-landing-pads": has_pads,
        # In optimized output, the calls that the inliner met are gone.
        "inline": program.is_source or any(f and not f.is_declaration for f in callees),
        "unswitch": any(Loops(function)),
    }
    return [name for name, fits in fitting.items() if fits]


def _views(selection: Selection) -> Views:
    def step_through(name: str) -> Views:
        yield pass_stepper(selection.function_in(module_for_pass(selection.program, name)), name)

    yield Pick("Pass", _passes_for(selection), step_through)


TABS = [Tab("Passes", _views, 80, applies=_passes_for, states_its_stage=True)]
