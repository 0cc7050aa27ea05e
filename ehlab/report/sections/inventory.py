"""Every function, with those that have the most invokes first."""

from __future__ import annotations

from ehlab.report.section import Section, Shown
from ehlab.support.wording import counted


def section(shown: Shown) -> Section:
    ranked = shown.frame.sort_values("invokes", ascending=False, kind="stable")
    table = shown.table("Every function", ranked.drop(columns="demangled"), folded=True)
    return Section(counted(len(ranked), "function"), [table], anchor="functions", is_appendix=True)
