"""The views of ARC's frames: what becomes of retains, the calls that ship, and edits that help.

The rows may be of one function, or of many modules with the columns `module` and `function`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.arc.advice import summary
from ehlab.results.labels import Labels
from ehlab.results.views import Bars, Overview, Part, Patch, Patches, Steppers, Table
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    import pandas as pd

_PLACE = ["module", "function", "line"]
_OPEN_EDITS = 3  # of each file; the rest are folded


def retains(rows: pd.DataFrame) -> Overview:
    causes = rows["cause"].fillna("")
    outcomes = rows["outcome"] + causes.where(causes == "", ": " + causes)
    parts = [
        Bars("What becomes of the retains", "retains", outcomes.value_counts()),
        Steppers.ranked("arc", rows),
        *retain_tables(rows, folded=True),
    ]
    headline = counted(len(rows), "retain")
    fates = [f"{count:,} {fate}" for fate, count in rows["outcome"].value_counts().items()]
    return Overview(headline, parts, f"The optimizer meets {headline}: {enumerated(fates)}.")


def retain_tables(rows: pd.DataFrame, *, folded: bool = False) -> list[Part]:
    # A survey that an earlier release stored has the IR's names alone.
    rows = rows.assign(variable=rows.get("variable", rows["pointer"]))
    rows["variable"] = rows["variable"].fillna(rows["pointer"])
    in_words = rows.filter([*_PLACE, "variable", "outcome", "reason"])
    in_ir = rows.filter([*_PLACE, "block", "retain", "cause", "blocker", "blocker_block"])
    return [
        Table(in_words, caption="Every retain", folded=folded),
        Table(in_ir, caption="Every retain, in the IR", folded=True),
    ]


def calls(rows: pd.DataFrame) -> Overview:
    rows = rows.sort_values(["count", "loop_depth"], ascending=False, kind="stable")
    shipped = rows[rows["ships"] > 0]
    lines = shipped.groupby(_PLACE, sort=False, dropna=False, as_index=False).agg(
        calls=("ships", "sum"),
        loop_depth=("loop_depth", "max"),
        source=("source", "first"),
        kinds=("kind", lambda kinds: ", ".join(dict.fromkeys(kinds))),
    )
    lines["source"] = lines["source"].map(str.strip, na_action="ignore")
    parts = [
        Bars("Runtime calls by kind", "calls", shipped.groupby("kind")["ships"].sum()),
        Table(lines, caption="What each line costs, the hottest first"),
        *call_tables(rows, folded=True),
    ]
    headline = counted(int(shipped["ships"].sum()), "runtime call")
    in_loops = int(shipped.loc[shipped["loop_depth"] > 0, "ships"].sum())
    return Overview(headline, parts, f"The code ships {headline}, {in_loops:,} of them in loops.")


def call_tables(rows: pd.DataFrame, *, folded: bool = False) -> list[Part]:
    columns = [*_PLACE, "variable", "call", "ships", "loop_depth", "count", "fate", "reason"]
    in_ir = rows.filter([*_PLACE, "block", "instruction", "ships", "fate"])
    return [
        Table(rows.filter(columns), caption="Every call, shipped or removed", folded=folded),
        Table(in_ir, caption="Every call, in the IR", folded=True),
    ]


def advice(tried: pd.DataFrame) -> Overview:
    offered, labels = tried[tried["offered"]], Labels(tried["module"])
    parts: list[Part] = []
    for module, rows in offered.groupby("module", sort=False):
        label, rest = labels.modules[str(module)].label, rows[_OPEN_EDITS:]
        parts.append(edits(rows[:_OPEN_EDITS], label))
        parts.append(edits(rest, f"{counted(len(rest), 'more edit')} to {label}", folded=True))
    return Overview(counted(len(offered), "edit"), [*parts, rejected(tried)], summary(tried))


def edits(offered: pd.DataFrame, caption: str = "", *, folded: bool = False) -> Patches:
    patches = [
        Patch(
            f"{row['file']}:{row['line']}: in {row['name']}",
            f"{row['advice']} {row['effect']}",
            f"You must guarantee: {row['risk']}",
            row["patch"],
        )
        for row in offered.to_dict("records")
    ]
    return Patches(patches, caption=caption, folded=folded)


def rejected(tried: pd.DataFrame) -> Table:
    rows = tried[~tried["offered"]].filter(["module", "line", "advice", "effect"])
    return Table(rows, caption="Tried, and not offered", folded=True)
