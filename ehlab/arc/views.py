"""The views of ARC's frames: what becomes of retains, the calls that ship, and edits that help.

The rows may be of one function, or of many modules with the columns `module` and `function`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ehlab.results.labels import Labels
from ehlab.results.views import Bars, Overview, Part, Patch, Patches, Steppers, Table
from ehlab.support.files import from_here
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    import pandas as pd

_PLACE = ["module", "function", "line"]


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
    """For every edit that was considered."""
    tried = _with_verdicts(tried)
    offered = tried[tried["offered"]]
    files = offered.get("module", offered["file"])
    labels = Labels(files)
    parts: list[Part] = [
        edits(rows, labels.modules[str(file)].label)
        for file, rows in offered.groupby(files, sort=False)
    ]
    takeaway = f"{summary(tried)} {held_back_note(held_back(tried))}"
    return Overview(counted(len(offered), "edit"), [*parts, rejected(tried)], takeaway.strip())


def summary(tried: pd.DataFrame) -> str:
    if tried.empty:
        return "ehlab knows of no edit to try here."
    safety = tried.loc[tried["offered"], "safety"]
    safe, risky = int((safety == "safe").sum()), int((safety == "risky").sum())
    text = (
        f"Of {counted(len(tried), 'edit')} considered, the IR proves {safe:,} both safe and useful."
    )
    if risky:
        text += f" With your promise, {risky:,} more would save calls."
    if withheld := int((tried["safety"] == "withheld").sum()):
        text += f" The code itself shows the danger of {withheld:,}."
    return text


def held_back(tried: pd.DataFrame) -> pd.DataFrame:
    """The edits that save calls, and are not offered only because they need a promise."""
    leaves_loop = tried["in_loops_after"] < tried["in_loops_before"]
    helps = leaves_loop | (tried["calls_after"] < tried["calls_before"])
    helps &= leaves_loop | (tried["calls_saved"] > 0)
    return tried[helps & ~tried["offered"] & (tried["safety"] == "risky")]


def held_back_note(rows: pd.DataFrame) -> str:
    if rows.empty:
        return ""
    calls = counted(int(rows["calls_saved"].clip(lower=0).sum()), "runtime call")
    in_loops = int((rows["in_loops_before"] - rows["in_loops_after"]).clip(lower=0).sum())
    moved = f", and take {in_loops:,} out of loops" if in_loops else ""
    return (
        f"With a promise from you, {counted(len(rows), 'more edit')} would save {calls}{moved}. "
        "To see risky edits, give `risky=True` or `--risky`."
    )


def edits(offered: pd.DataFrame, caption: str = "") -> Patches:
    patches = [
        Patch(
            f"{from_here(row['file'])}:{row['line']}: in {row['name']}",
            f"{row['advice']} {row['effect']}"
            + (f" It is safe: {row['reason']}" if row["safety"] == "safe" else ""),
            f"You must guarantee: {row['risk']} {row['reason']}".strip() if row["risk"] else "",
            row["patch"],
        )
        for row in offered.to_dict("records")
    ]
    return Patches(patches, caption=caption)


def rejected(tried: pd.DataFrame) -> Table:
    columns = ["module" if "module" in tried else "file", "line", "advice", "safety", "reason"]
    rows = tried.loc[~tried["offered"], [*columns, "effect"]]
    return Table(rows, caption="Considered, and not offered", folded=True)


def _with_verdicts(tried: pd.DataFrame) -> pd.DataFrame:
    """A survey that an earlier release stored has none, so its edits are not known to be safe."""
    saved = (tried["calls_before"] - tried["calls_after"]).where(tried["offered"], 0)
    missing: dict[str, Any] = {"safety": "risky", "reason": "", "calls_saved": saved}
    return tried.assign(**{n: tried[n].fillna(v) if n in tried else v for n, v in missing.items()})
