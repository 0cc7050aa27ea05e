"""What each spill policy costs."""

from __future__ import annotations

from ehlab.report.figures import bars
from ehlab.report.section import Part, Section, Shown
from ehlab.support.wording import counted
from ehlab.widgets.tabs import pass_stepper

OPTIONS = {"policies": ("llvm", "selective", "lazy")}
_COSTS = ["spilled", "reloads", "stores", "instructions", "stack_accesses", "code_bytes"]


def section(shown: Shown) -> Section:
    frame = shown.frame
    totals = frame.groupby("policy", sort=False)[_COSTS].sum().reset_index()
    spilled = frame.pivot_table("spilled", "module", "policy", "sum", sort=False)
    parts = [
        Part("", bars("Values spilled", "by module", spilled.rename(index=shown.module_label))),
        shown.table("Totals", totals),
        *shown.steppers(
            shown.by_function("spilled"),
            lambda function: pass_stepper(function, "sjlj-eh-prepare"),
        ),
        shown.table(
            "Every function and policy", frame.drop(columns=["name", "label"]), folded=True
        ),
    ]
    counts = dict(zip(totals["policy"], totals["spilled"], strict=True))
    first, fewest = next(iter(counts)), min(counts, key=counts.__getitem__)
    values = counted(counts[first], "value")
    takeaway = f"Under SjLj exceptions, policy {first} would put {values} on the stack"
    takeaway += "." if first == fewest else f", and policy {fewest} would put {counts[fewest]:,}."
    explanation = (
        "The counts are static, and taken after the back end's earlier passes. The steppers start "
        "from the IR before those, so their slots can differ."
    )
    return Section(f"{values} spilled under policy {first}", parts, takeaway, False, explanation)
