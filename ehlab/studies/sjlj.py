"""What setjmp/longjmp exceptions cost each function, under each spill policy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ehlab.inputs.arguments import listed
from ehlab.project import Project
from ehlab.results.labels import file_labels
from ehlab.results.views import Bars, Overview, Part, Sentence, Steppers, Table
from ehlab.sjlj.measurement import Measurement, measurements
from ehlab.sjlj.policies import TABLES, Policy
from ehlab.studies._study import Option, Study, Subject
from ehlab.studies.landingpad import has_landing_pads
from ehlab.support.errors import Error
from ehlab.support.frames import frame
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    import pandas as pd

_COSTS = ["spilled", "reloads", "stores", "instructions", "stack_accesses", "code_bytes"]


def _checked_policies(given: Any) -> tuple[Any, ...]:
    policies = given.replace(",", " ").split() if isinstance(given, str) else list(listed(given))
    if not policies:
        raise Error("the sjlj study needs at least one policy")
    for policy in policies:
        if policy != TABLES and not isinstance(policy, Policy):
            Policy(policy)  # which refuses what is neither a known name nor a function
    return tuple(dict.fromkeys(policies))


def _measurements(subject: Subject) -> pd.DataFrame:
    if not subject.functions:
        return frame([], Measurement).drop(columns="module")
    # A survey has its own workers, which keep the cores busy.
    project = Project(subject.module, jobs=1, progress=False)
    rows, left_out = measurements(project, subject.options["policies"], keep_going=True)
    for entry in left_out:
        subject.leave_out(entry["function"], entry["reason"])
    return frame(rows, Measurement).drop(columns="module")


def _overview(rows: pd.DataFrame) -> Overview:
    totals = rows.groupby("policy", sort=False)[_COSTS].sum().reset_index()
    spilled = rows.pivot_table("spilled", "module", "policy", "sum", sort=False)
    parts: list[Part] = [
        Bars("Values spilled", "by module", spilled.set_axis(file_labels(spilled.index))),
        Table(totals, caption="Totals"),
        Steppers.ranked("sjlj-eh-prepare", rows, "spilled"),
        Table(
            rows.drop(columns=["name", "label"]), caption="Every function and policy", folded=True
        ),
    ]
    sizes = rows.groupby("policy", sort=False).size()
    partial = sizes.index[sizes < sizes.max()]
    if len(partial):
        gaps = f"Some functions have no row for {enumerated(list(partial))}, so the totals differ."
        parts.insert(0, Sentence(gaps, "warning"))
    whole = totals[~totals["policy"].isin(partial)]
    counts = dict(zip(whole["policy"], whole["spilled"], strict=True))
    first, fewest = next(iter(counts)), min(counts, key=counts.__getitem__)
    values = counted(counts[first], "value")
    takeaway = f"Under SjLj exceptions, policy {first} would put {values} on the stack"
    takeaway += "." if first == fewest else f", and policy {fewest} would put {counts[fewest]:,}."
    explanation = (
        "The counts are static, and taken after the back end's earlier passes. The steppers start "
        "from the IR before those, so their slots can differ."
    )
    return Overview(f"{values} spilled under policy {first}", parts, takeaway, False, explanation)


STUDY = Study(
    name="sjlj",
    title="SjLj spills",
    summary=(
        "Under setjmp/longjmp exceptions no register survives a throw, so values that a "
        "landing pad needs go to the stack. A policy decides which; llvm is LLVM's own."
    ),
    frame=_measurements,
    applies=has_landing_pads,
    options={"policies": Option(("llvm",), _checked_policies)},
    overview=_overview,
    version=2,
)
