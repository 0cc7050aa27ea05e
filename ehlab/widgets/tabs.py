"""The studies of one function: when each applies, and what it shows."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import ehlab
from ehlab.arc.inst_kind import count_calls
from ehlab.ir import Function, Loops, personality_of
from ehlab.landingpad.lsda import why_no_table
from ehlab.widgets._arc import ArcStepper
from ehlab.widgets._listing import function_scene
from ehlab.widgets._pass import PassStepper
from ehlab.widgets._verifier import VerifierStepper
from ehlab.widgets._walks import add_walks
from ehlab.widgets._wineh import WinEHStepper
from ehlab.widgets._wineh_stores import StateStoreStepper
from ehlab.widgets.stepper import Stepper
from ehlab.wineh.numbering import is_x86

if TYPE_CHECKING:
    import pandas as pd


class Sheet(NamedTuple):
    title: str
    frame: pd.DataFrame


View = Stepper | Sheet


@dataclass(frozen=True)
class Study:
    title: str
    applies: Callable[[Function], object]
    views: Callable[[Function], Iterator[View]]


def pass_stepper(function: Function, name: str) -> PassStepper:
    return PassStepper(ehlab.run(function.module, name, functions=[function]), function)


def passes_for(function: Function) -> list[str]:
    """The passes that may have something to do in the function."""
    landing_pads = _has_landing_pads(function)
    callees = (call.called_function for call in function.calls())
    fitting = {
        "objc-arc": _has_arc(function),
        "objc-arc-contract": _has_arc(function),
        "objc-arc-expand": _has_arc(function),
        "win-eh-prepare": _has_funclets(function),
        "sjlj-eh-prepare": landing_pads,
        "lower-emscripten-eh": landing_pads,
        "split-landing-pads": landing_pads,
        "inline": any(callee and not callee.is_declaration for callee in callees),
        "unswitch": any(Loops(function)),
    }
    return [name for name, fits in fitting.items() if fits]


def _has_arc(function: Function) -> bool:
    return count_calls(function, "llvm") > 0


def _has_funclets(function: Function) -> bool:
    return function.contains("catchswitch", "cleanuppad")


def _has_states(function: Function) -> bool:
    return _has_funclets(function) and personality_of(function).has_funclets


def _stores_states(function: Function) -> bool:
    return _has_states(function) and is_x86(function.module)


def _has_landing_pads(function: Function) -> bool:
    return function.contains("landingpad") and not personality_of(function).is_scoped


def _arc(function: Function) -> Iterator[View]:
    yield ArcStepper(function)
    yield Sheet("What becomes of each retain", ehlab.arc.explain(function))


def _states(function: Function) -> Iterator[View]:
    yield WinEHStepper(function)


def _state_stores(function: Function) -> Iterator[View]:
    yield StateStoreStepper(function)


def _throws(function: Function) -> Iterator[View]:
    intro = "Click a call that is marked ↯, then choose a type, to follow the exception."
    scene = function_scene(function, "If a call throws", intro)
    scene.start.at = next(iter(function.invokes()), None)
    add_walks(scene, function)
    yield Stepper(scene)
    yield Sheet("Every call", ehlab.on_throw(function))


def _spills(function: Function) -> Iterator[View]:
    yield pass_stepper(function, "sjlj-eh-prepare")
    yield Sheet("Values that need a stack slot", ehlab.sjlj.spills(function))


def _tables(function: Function) -> Iterator[View]:
    tables = ehlab.landingpad.tables(function)
    yield Sheet("Call sites", tables.call_sites)
    yield Sheet("Actions", tables.actions)
    yield Sheet("Types", tables.types)
    yield Sheet("Filters", tables.filters)


def _verifier(function: Function) -> Iterator[View]:
    yield VerifierStepper(function)


def _listing(function: Function) -> Iterator[View]:
    yield Stepper(function_scene(function, "IR", "The function as it was loaded."))


FINDINGS = Study("Findings", lambda _: True, _verifier)
LISTING = Study("IR", lambda _: True, _listing)
VERIFIER = Study("Verifier", _has_funclets, _verifier)
STUDIES = (
    Study("ARC", _has_arc, _arc),
    Study("EH states", _has_states, _states),
    Study("State stores", _stores_states, _state_stores),
    Study("On throw", lambda function: function.contains("invoke"), _throws),
    Study("SjLj spills", _has_landing_pads, _spills),
    Study("EH tables", lambda function: not why_no_table(function, None), _tables),
)
