"""What the verifier and lint find."""

from __future__ import annotations

from ehlab.report.section import Section, Shown
from ehlab.support.wording import counted, enumerated
from ehlab.widgets import VerifierStepper

WHEN_EMPTY = "The verifier and lint find nothing wrong."


def section(shown: Shown) -> Section:
    findings, functions = shown.frame, shown.by_function()
    headline = counted(len(findings), "finding")
    rules = enumerated(
        [f"{rule} ({n:,})" for rule, n in findings["rule"].value_counts().items()], 3
    )
    return Section(
        headline,
        [shown.table("", findings), *shown.steppers(functions, VerifierStepper)],
        takeaway=f"There is something wrong in {counted(len(functions), 'function')}: {rules}.",
        is_alarming=True,
        explanation="Some samples are faulty on purpose." if shown.is_samples else "",
        anchor="findings",
    )
