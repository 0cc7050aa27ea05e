"""What each spill policy costs."""

from __future__ import annotations

from ehlab import plots
from ehlab.report.figures import MOST_BARS, picture
from ehlab.report.section import Part, Section, Shown
from ehlab.support.wording import counted
from ehlab.widgets.tabs import pass_stepper

OPTIONS = {"policies": ("llvm", "precise", "selective")}
_COSTS = ["spilled", "reloads", "stores", "instructions", "stack_accesses", "code_bytes"]


def section(shown: Shown) -> Section:
    frame = shown.frame
    totals = frame.groupby("policy", sort=False)[_COSTS].sum().reset_index()
    rows = min(frame["module"].nunique(), MOST_BARS) * max(len(totals) * 0.6, 1) + 2
    plot = picture(
        "Spills by module", rows, lambda ax: plots.spill_counts(frame, top=MOST_BARS, ax=ax)
    )
    parts = [
        Part("", plot),
        shown.table("Totals", totals),
        *shown.steppers(
            shown.by_function("spilled"),
            lambda function: pass_stepper(function, "sjlj-eh-prepare"),
        ),
        shown.table("Every function and policy", frame.drop(columns="name"), folded=True),
    ]
    policy, spilled = totals["policy"].iloc[0], totals["spilled"].iloc[0]
    return Section(f"{counted(spilled, 'value')} spilled under policy {policy}", parts)
