"""What exceptions add to the machine code, for each module's own target."""

from __future__ import annotations

import pandas as pd

from ehlab.costs.columns import KIND_COLUMNS, REMAINDER
from ehlab.report.section import Part, Section, Shown
from ehlab.support.wording import counted
from ehlab.widgets.cost_tree import by_column, cost_tree

_FIRST = ["module", "function", "added_bytes", "top_line", "top_callee", "top_cleanup"]
_PLAIN = ["plain_code_bytes", "plain_table_bytes"]


def section(shown: Shown) -> Section:
    rows = shown.frame
    # As the linker would, and keeping a copy that is needed without exceptions if there is one.
    rows = rows.sort_values("plain_code_bytes", key=lambda sizes: sizes == 0, kind="stable")
    is_copy = rows.duplicated(["build", "function"]) & rows["linkage"].str.match("linkonce|weak")
    rows = rows[~is_copy].sort_values("added_bytes", ascending=False, kind="stable")
    targets = rows.groupby(["build", "model"])[["added_bytes", *_PLAIN, *KIND_COLUMNS]].sum()
    overhead = targets["added_bytes"] / targets[_PLAIN].sum(axis="columns")
    targets.insert(1, "overhead", overhead.map("{:.1%}".format))
    costly = rows[(rows["added_bytes"] != 0) & (rows["function"] != REMAINDER)]
    parts = [shown.table("By target", targets.reset_index().rename(columns={"build": "target"}))]
    added = counted(int(rows["added_bytes"].sum()), "byte")
    share = f", {targets['overhead'].iloc[0]}" if len(targets) == 1 else ""
    takeaway = ""
    if len(costly):
        top = costly.iloc[0]
        name, size = (
            shown.label(top["module"], top["function"]),
            counted(top["added_bytes"], "byte"),
        )
        takeaway = f"Exceptions add {added}{share}. The costliest function is {name}, with {size}."
        parts += [
            Part("Added bytes by function", _bars(shown, rows)),
            shown.table("Every function", costly[[*_FIRST, *KIND_COLUMNS]], folded=True),
        ]
    explanation = (
        "Modules with no invoke are not counted, and an inline function counts once. "
        "The command ehlab costs, with --advise, measures what would help."
    )
    return Section(f"{added} added{share}", parts, takeaway=takeaway, explanation=explanation)


def _bars(shown: Shown, rows: pd.DataFrame) -> str:
    rows = rows[rows["added_bytes"] != 0]
    labels = [
        name if name == REMAINDER else shown.label(module, name)
        for module, name in zip(rows["module"], rows["function"], strict=True)
    ]
    return cost_tree(rows.assign(label=labels), [by_column("label")])
