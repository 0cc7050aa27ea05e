"""What becomes of each retain."""

from __future__ import annotations

from ehlab.report.figures import bars
from ehlab.report.section import Part, Section, Shown
from ehlab.support.wording import counted, enumerated
from ehlab.widgets import ArcStepper

_COLUMNS = ["module", "function", "line", "variable", "outcome", "reason"]
_IN_IR = ["module", "function", "line", "retain", "cause", "blocker"]


def section(shown: Shown) -> Section:
    retains = shown.frame
    # A survey that an earlier release stored has the IR's names alone.
    retains = retains.assign(variable=retains.get("variable", retains["pointer"]))
    retains["variable"] = retains["variable"].fillna(retains["pointer"])
    causes = retains["cause"].fillna("")
    outcomes = retains["outcome"] + causes.where(causes == "", ": " + causes)
    parts = [
        Part("", bars("What becomes of the retains", "retains", outcomes.value_counts())),
        *shown.steppers(shown.by_function(), ArcStepper),
        shown.table("Every retain", retains[_COLUMNS], folded=True),
        shown.table("Every retain, in the IR", retains[_IN_IR], folded=True),
    ]
    headline = counted(len(retains), "retain")
    fates = [f"{count:,} {fate}" for fate, count in retains["outcome"].value_counts().items()]
    return Section(headline, parts, f"The optimizer meets {headline}: {enumerated(fates)}.")
