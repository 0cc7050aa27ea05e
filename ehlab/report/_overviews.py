"""The overview of each built-in study."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pandas as pd

from ehlab.arc import views as arc
from ehlab.costs import views as costs
from ehlab.flow import views as flow
from ehlab.results.labels import Labels, file_labels
from ehlab.results.views import Bars, Overview, Steppers, Table
from ehlab.support.wording import counted, enumerated

_VERDICTS = ("differs", "not checked", "nothing to check", "agrees")
_COSTS = ["spilled", "reloads", "stores", "instructions", "stack_accesses", "code_bytes"]


def check(findings: pd.DataFrame) -> Overview:
    rules = [f"{rule} ({n:,})" for rule, n in findings["rule"].value_counts().items()]
    functions = counted(len(findings.drop_duplicates(["module", "function"])), "function")
    return Overview(
        counted(len(findings), "finding"),
        [Table(findings), Steppers.ranked("verifier", findings)],
        f"There is something wrong in {functions}: {enumerated(rules, 3)}.",
        is_alarming=True,
    )


def crosscheck(rows: pd.DataFrame) -> Overview:
    counts = rows["verdict"].value_counts()
    totals = pd.crosstab(rows["checked"], rows["verdict"]).reset_index()
    worst_first = rows.sort_values("verdict", key=lambda v: v.map(_VERDICTS.index), kind="stable")
    sentences = {
        "differs": "LLVM 22 differs from ehlab in {}.",
        "agrees": "LLVM 22 agrees with ehlab in {}.",
        "not checked": "{} could not be made.",
    }
    differs = "differs" in counts
    return Overview(
        ", ".join(f"{v}: {counts[v]:,}" for v in reversed(_VERDICTS) if v in counts),
        [Table(totals), Table(worst_first, caption="Every verdict", folded=not differs)],
        " ".join(
            s.format(counted(counts[v], "comparison")) for v, s in sentences.items() if v in counts
        ),
        is_alarming=differs,
    )


def inventory(rows: pd.DataFrame) -> Overview:
    ranked = rows.sort_values("invokes", ascending=False, kind="stable").drop(columns="demangled")
    table = Table(ranked, caption="Every function", folded=True)
    return Overview(counted(len(rows), "function"), [table], is_appendix=True)


def landingpad(rows: pd.DataFrame) -> Overview:
    ranked = rows.sort_values("call_sites", ascending=False, kind="stable")
    (name,) = Labels(rows["module"]).of_functions(ranked["module"][:1], ranked["function"][:1])
    return Overview(
        f"{counted(rows['call_sites'].sum(), 'call site')} in {counted(len(rows), 'function')}",
        [Table(ranked, caption="Every function", folded=True)],
        f"{name} has the largest table, with {counted(rows['call_sites'].max(), 'call site')}.",
    )


def sjlj(rows: pd.DataFrame) -> Overview:
    totals = rows.groupby("policy", sort=False)[_COSTS].sum().reset_index()
    spilled = rows.pivot_table("spilled", "module", "policy", "sum", sort=False)
    parts = [
        Bars("Values spilled", "by module", spilled.set_axis(file_labels(spilled.index))),
        Table(totals, caption="Totals"),
        Steppers.ranked("sjlj-eh-prepare", rows, "spilled"),
        Table(
            rows.drop(columns=["name", "label"]), caption="Every function and policy", folded=True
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
    return Overview(f"{values} spilled under policy {first}", parts, takeaway, False, explanation)


def wineh(rows: pd.DataFrame) -> Overview:
    labels = Labels(rows["module"]).of_functions(rows["module"], rows["function"])
    states = rows["states"].set_axis(labels)
    parts = [
        Bars("The functions with the most states", "states", states),
        Steppers.ranked("wineh", rows, "states"),
        Table(rows, caption="Every function", folded=True),
    ]
    return Overview(
        f"{counted(states.sum(), 'state')} in {counted(len(states), 'function')}",
        parts,
        f"{states.idxmax()} has the most states, {states.max():,}.",
        explanation="In a stepper, click a call marked ↯ to follow what it throws.",
    )


OVERVIEWS: dict[str, Callable[[Any], Overview]] = {
    "arc": arc.retains,
    "arc_advice": arc.advice,
    "arc_traffic": arc.calls,
    "check": check,
    "costs": costs.overview_of_rows,
    "crosscheck": crosscheck,
    "flow": flow.overview,
    "inventory": inventory,
    "landingpad": landingpad,
    "sjlj": sjlj,
    "wineh": wineh,
}
