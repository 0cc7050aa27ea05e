"""Show an answer's overview in a panel, with the steppers that it asks for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ehlab.ir import Function
from ehlab.passes import run
from ehlab.results import Result
from ehlab.results.views import Overview, Part, Sentence, Steppers
from ehlab.widgets._arc import ArcStepper
from ehlab.widgets._fault import FaultStepper
from ehlab.widgets._flow import FlowStepper
from ehlab.widgets._pass import PassStepper
from ehlab.widgets._verifier import VerifierStepper
from ehlab.widgets._wineh import WinEHStepper
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.views import Pick, Views

STEPPERS: dict[str, Callable[..., Stepper]] = {
    "arc": ArcStepper,
    "fault": lambda _, found: FaultStepper(found),
    "flow": lambda function, flow, type: FlowStepper(flow, function, type),
    "verifier": VerifierStepper,
    "wineh": WinEHStepper,
}


def stepper_for(kind: str, function: Function | None, options: Mapping[str, Any] = {}) -> Stepper:
    if kind in STEPPERS or not function:
        return STEPPERS[kind](function, **options)
    return PassStepper(run(function.module, kind, functions=[function], **options), function)


def overview_views(overview: Overview) -> Views:
    yield Sentence(overview.headline, "heading")
    if words := f"{overview.takeaway} {overview.explanation}".strip():
        yield Sentence(words, "warning" if overview.is_alarming else "hint")
    yield from with_steppers(overview.parts)


def failures(result: Result) -> Views:
    for name, why in result.failures.items():
        yield Sentence(f"{name} is left out:\n{why}", "problem")


def with_steppers(
    parts: Iterable[Part], function: Function | None = None, first: str | None = None
) -> Views:
    """Only the steppers of `function`, or of none, are made. `first` labels the one to open on."""
    for part in parts:
        yield from _steppers(part, function, first) if isinstance(part, Steppers) else [part]


def _steppers(wanted: Steppers, function: Function | None, first: str | None) -> Views:
    name = function.name if function else ""
    own = {each.label: each.options for each in wanted.requests if each.function == name}

    def page(label: str) -> Views:
        stepper = stepper_for(wanted.kind, function, own[label]).show_only_source()
        if isinstance(stepper, FlowStepper):  # whose last step has the whole path in its table
            stepper.step = stepper.last_step
        yield stepper

    if any(own):
        yield Pick(wanted.caption, list(own), page, first, style="menu")
    elif own:
        yield from page("")
