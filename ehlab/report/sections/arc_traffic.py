"""The calls of the ARC runtime that ship."""

from __future__ import annotations

from ehlab.report.figures import bars
from ehlab.report.section import Part, Section, Shown
from ehlab.support.wording import counted

OPTIONS = {"source_only": True}

_PLACE = ["module", "function", "line"]
_COLUMNS = [*_PLACE, "variable", "call", "ships", "loop_depth", "count", "fate", "reason"]


def section(shown: Shown) -> Section:
    calls = shown.frame.sort_values(["count", "loop_depth"], ascending=False, kind="stable")
    shipped = calls[calls["ships"] > 0]
    lines = shipped.groupby(_PLACE, sort=False, dropna=False, as_index=False).agg(
        calls=("ships", "sum"),
        loop_depth=("loop_depth", "max"),
        source=("source", "first"),
        kinds=("kind", lambda kinds: ", ".join(dict.fromkeys(kinds))),
    )
    lines["source"] = lines["source"].map(str.strip, na_action="ignore")
    by_kind = shipped.groupby("kind")["ships"].sum().sort_values(ascending=False)
    parts = [
        Part("", bars("Runtime calls by kind", "calls", by_kind)),
        shown.table("What each line costs, the hottest first", lines),
        shown.table("Every call, shipped or removed", calls[_COLUMNS], folded=True),
    ]
    headline = counted(int(shipped["ships"].sum()), "runtime call")
    in_loops = int(shipped.loc[shipped["loop_depth"] > 0, "ships"].sum())
    return Section(headline, parts, f"The code ships {headline}, {in_loops:,} of them in loops.")
