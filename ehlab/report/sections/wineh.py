"""The states of the functions that have funclets."""

from __future__ import annotations

from ehlab.report.figures import bars
from ehlab.report.section import Part, Section, Shown
from ehlab.support.wording import counted
from ehlab.widgets import WinEHStepper


def section(shown: Shown) -> Section:
    states = shown.by_function("states")
    labelled = states.set_axis([shown.label(*key) for key in states.index])
    parts = [
        Part("", bars("The functions with the most states", "states", labelled)),
        *shown.steppers(states, WinEHStepper),
        shown.table("Every function", shown.frame, folded=True),
    ]
    return Section(
        f"{counted(states.sum(), 'state')} in {counted(len(states), 'function')}",
        parts,
        takeaway=f"{labelled.idxmax()} has the most states, {labelled.max():,}.",
        explanation="In a stepper, click a call marked ↯ to follow what it throws.",
    )
