"""The size of the exception tables."""

from __future__ import annotations

from ehlab.report.section import Section, Shown
from ehlab.support.wording import counted


def section(shown: Shown) -> Section:
    ranked = shown.frame.sort_values("call_sites", ascending=False, kind="stable")
    largest = ranked.iloc[0]
    name = shown.label(largest["module"], largest["function"])
    sites = counted(largest["call_sites"], "call site")
    return Section(
        f"{counted(ranked['call_sites'].sum(), 'call site')} in {counted(len(ranked), 'function')}",
        [shown.table("Every function", ranked, folded=True)],
        takeaway=f"{name} has the largest table, with {sites}.",
        anchor="tables",
    )
