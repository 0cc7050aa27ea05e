"""The views of what exceptions cost, from the whole program down to one pad."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from ehlab.costs.columns import KIND_COLUMNS, REMAINDER, TOP_COLUMNS
from ehlab.results.labels import Labels, file_labels
from ehlab.results.views import Branch, Overview, Part, Patch, Patches, Sentence, Table, Tree
from ehlab.support.frames import records
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.costs import Costs

_Row = dict[Any, Any]
_Level = Callable[[_Row], tuple[object, Branch]]  # a row's group, and the branch that names it

ONLY_TABLES = (
    "Machine code does not show which of it is for exceptions, so pads and cleanups count as "
    "ordinary code."
)
_MOST_BRANCHES = (30, 12, 12)  # at each depth
_PLAIN = ["plain_code_bytes", "plain_table_bytes"]
# What fits in a terminal, beside the sizes.
_NARROW = {
    "module": ["overhead", "invokes", "module"],
    "build": ["overhead", "invokes", "module"],
    "function": ["label", "top_line"],
    "line": ["place", "source"],
    "invoke": ["place", "callee", "pad"],
    "callee": ["invokes", "label"],
    "cleanup": ["label"],
    "variable": ["variable", "cleanup", "label"],
}


def overview(costs: Costs) -> Overview:
    rows = costs.by("function")
    if not costs.has_causes:
        headline = f"{counted(int(rows['added_bytes'].sum()), 'byte')} of exception tables"
        takeaway = " ".join(f"{sentence.text}." for sentence in totals(costs))
        return Overview(headline, [table(rows, "function")], takeaway)
    found = _overview(rows, tree(costs, "function"))
    return replace(found, parts=[*_own_builds(costs), *found.parts])


def overview_of_rows(rows: pd.DataFrame) -> Overview:
    """For the frames of several modules, each of which was measured alone."""
    if "linkage" not in rows:  # they are not by function
        return Overview(counted(len(rows), "row"), [Table(rows)])
    # As the linker would, and keeping a copy that is needed without exceptions if there is one.
    rows = rows.sort_values("plain_code_bytes", key=lambda sizes: sizes == 0, kind="stable")
    is_copy = rows.duplicated(["build", "function"]) & rows["linkage"].str.match("linkonce|weak")
    rows = rows[~is_copy].sort_values("added_bytes", ascending=False, kind="stable")
    costly = rows[rows["added_bytes"] != 0]
    labels = Labels(rows["module"]).of_functions(costly["module"], costly["function"])
    return _overview(rows, _tree(costly.assign(label=labels), [_by_function]))


def _overview(rows: pd.DataFrame, bars: Tree) -> Overview:
    targets = rows.groupby("build")[["added_bytes", *_PLAIN, *KIND_COLUMNS]].sum()
    overhead = targets["added_bytes"] / targets[_PLAIN].sum(axis="columns")
    targets.insert(1, "overhead", overhead.map("{:.1%}".format))
    added = counted(int(rows["added_bytes"].sum()), "byte")
    share = f", {targets['overhead'].iloc[0]}" if len(targets) == 1 else ""
    makers = enumerated(sorted(set(rows.get("compiled_by", ())) - {""}))
    whose = f", as {makers} compiles it" if makers else ""
    takeaway = f"Exceptions add {added}{share}{whose}."
    costly = rows[(rows["added_bytes"] != 0) & (rows["function"] != REMAINDER)]
    if len(costly):
        (name,) = Labels(rows["module"]).of_functions(costly["module"][:1], costly["function"][:1])
        size = counted(costly["added_bytes"].iloc[0], "byte")
        takeaway += f" The costliest function is {name}, with {size}."
    costly = costly[["module", "function", "added_bytes", *TOP_COLUMNS, *KIND_COLUMNS]]
    parts = [
        Table(targets.rename_axis("target").reset_index(), caption="By target"),
        Tree(bars.shares, bars.branches, caption="Added bytes by function"),
        Table(costly, caption="Every function", folded=True),
    ]
    explanation = "An inline function counts once in each build."
    return Overview(f"{added} added{share}{whose}", parts, takeaway, explanation=explanation)


def totals(costs: Costs) -> list[Sentence]:
    """A sentence for each build, which says whose bytes they are."""

    def headline(row: _Row) -> str:
        if not row["compiled_by"]:
            return f"{row['module']}, as built: {_tables(row)}"
        others = enumerated(costs.other_compilers(row["build"]))
        whose = f"{row['compiled_by']} compiles it" + (f", and not {others}" if others else "")
        return (
            f"{row['module']}, as {whose}: exceptions add {counted(row['added_bytes'], 'byte')} "
            f"to {sum(row[column] for column in _PLAIN):,} ({row['overhead']:.1%})"
        )

    rows = costs.by("build").to_dict("records")
    return [*(Sentence(headline(row), "heading") for row in rows), *_own_builds(costs)]


def _own_builds(costs: Costs) -> list[Sentence]:
    """Where the build has another compiler, what that one made."""
    if not costs.other_compilers():
        return []
    others = enumerated(costs.other_compilers())
    if not costs.built:
        return [Sentence(f"For the tables of {others}, give the library or program that it built.")]
    rows = costs.built.by("build").to_dict("records")
    return [Sentence(f"The objects that {others} built have {_tables(row)}.") for row in rows]


def _tables(row: _Row) -> str:
    return (
        f"{counted(row['exception_table_bytes'], 'byte')} of exception tables and "
        f"{row['unwind_table_bytes']:,} of unwind tables, for {row['code_bytes']:,} of code"
    )


def without_exceptions(rows: pd.DataFrame) -> list[Part]:
    """For `Costs.without_exceptions`."""
    measured = rows[rows["saved_bytes"].notna()]
    refused = rows.loc[rows["saved_bytes"].isna(), ["module", "error"]]
    files = f"{len(measured):,} of {counted(len(rows), 'file')}"
    if measured.empty:
        headline = "No file compiles with -fno-exceptions"
    else:
        saved, makers = int(measured["saved_bytes"].sum()), sorted(set(measured["compiled_by"]))
        headline = (
            f"-fno-exceptions {'saves' if saved >= 0 else 'adds'} {counted(abs(saved), 'byte')} in "
            f"the objects of the {files} that {enumerated(makers)} can compile with it"
        )
    sizes = measured[["saved_bytes", "bytes", "bytes_without", "module"]]
    return [
        Sentence(headline, "heading"),
        Table(sizes, "byte"),
        Table(refused, caption="Not measured"),
    ]


def table(rows: pd.DataFrame, by: str) -> Table:
    """The main columns of `Costs.by(by)`."""
    if len(rows) and not rows["compiled_by"].any():
        names = ["label" if by == "function" else "module"]
        names += ["build"] if rows["build"].nunique() > 1 and by == "function" else []
        shown = rows[["exception_table_bytes", "unwind_table_bytes", "code_bytes", *names]]
        return Table(shown.rename(columns=lambda name: name.removesuffix("_bytes")), "byte")
    if "line" in rows:
        places = zip(file_labels(rows["file"]), rows["line"].fillna(0), strict=True)
        rows = rows.assign(place=[f"{file}:{line}" if line else file for file, line in places])
    if "overhead" in rows:
        rows = rows.assign(overhead=rows["overhead"].map("{:.1%}".format))
    sizes = ["added_bytes", *(column for column in KIND_COLUMNS if rows[column].any())]
    build = ["build"] if rows["build"].nunique() > 1 and by != "build" else []
    shown = rows[[*sizes, *_NARROW[by], *build]]
    return Table(shown.rename(columns=lambda name: name.removesuffix("_bytes")), "byte")


def growth(compared: pd.DataFrame) -> Table:
    return Table(compared[["added_growth", "growth", "added_after", "status", "label"]], "byte")


def advice(rows: pd.DataFrame) -> list[Part]:
    """Each change with its rank, after which `ehlab costs --patches` names its file.

    One that is of no use is only listed.
    """

    def patch(rank: int, row: _Row) -> Patch:
        saved = "?" if row["saved_bytes"] is None else f"{row['saved_bytes']:,}"
        where = f" ({row['file']}:{row['line']})" if row["file"] else ""
        safety = {True: "Safe. ", False: "Not safe. ", None: "Not shown to be safe. "}[row["safe"]]
        what = row["advice"] + where
        return Patch(f"{rank}. {saved} bytes", what, safety + row["risk"], row["patch"] or "")

    rows = rows.assign(rank=range(1, len(rows) + 1))
    is_useless = of_no_use(rows)
    patches = [patch(row["rank"], row) for row in records(rows[~is_useless])]
    useless = rows.loc[is_useless, ["rank", "saved_bytes", "advice", "risk"]]
    parts: list[Part] = [Patches(patches)] if patches else []
    if not rows["advised"].any():
        parts.append(Sentence("No change was shown both to be safe and to save bytes."))
    for build, saved in rows.attrs["saved_together"].items():
        if (count := int((rows["advised"] & (rows["build"] == build)).sum())) > 1:
            parts.append(
                Sentence(f"{build}: the {count} safe changes save {saved:,} bytes in all.")
            )
    if rows.attrs["risky"]:
        parts.append(Sentence(rows.attrs["notes"][-1]))
    if len(useless):
        why = "would save nothing, or would let an exception end the program"
        parts.append(Sentence(f"Not advised: {counted(len(useless), 'change')} that {why}."))
        parts.append(Table(useless, caption="Tried, and not advised"))
    return parts


def of_no_use(rows: pd.DataFrame) -> pd.Series[bool]:
    """Which changes save nothing, or mark as noexcept what is known to throw."""
    throws = (rows["change"] == "noexcept") & ~rows["safe"].fillna(True)
    return (rows["saved_bytes"].fillna(1) <= 0) | throws


def advice_notes(rows: pd.DataFrame, costs: Costs) -> list[str]:
    """Those that neither the measurement nor `advice` shows."""
    notes = rows.attrs["notes"][: -1 if rows.attrs["risky"] else None]
    return [note for note in notes if note not in costs.notes]


def _by_function(row: _Row) -> tuple[object, Branch]:
    return (row["module"], row["function"]), Branch(row["label"], ())


def _by_column(column: str) -> _Level:
    return lambda row: (row[column], Branch(row[column], ()))


def _by_line(row: _Row) -> tuple[object, Branch]:
    place = f"{PurePath(row['file']).name}:{row['line']}" if row["line"] else row["file"]
    return (row["file"], row["line"]), Branch(place, (), row["source"])


def _by_variable(row: _Row) -> tuple[object, Branch]:
    name = f"{row['variable']} in {row['label']}" if row["variable"] else row["label"]
    return name, Branch(name, ())


def _by_invoke(row: _Row) -> tuple[object, Branch]:
    key = json.dumps([row["module"], row["function"], row["block"]])
    runs = f", which runs {row['cleanups']}" if row["cleanups"] else ""
    return key, Branch(f"{row['callee']} unwinds to %{row['pad']}{runs}", (), key=key)


# For each tree: the frame that it is drawn from, and its levels.
TREES: dict[str, tuple[str, list[_Level]]] = {
    "function": ("invoke", [_by_function, _by_line, _by_invoke]),
    "line": ("invoke", [_by_line, _by_invoke]),
    "callee": ("invoke", [_by_column("callee"), _by_line, _by_invoke]),
    "cleanup": ("variable", [_by_column("cleanup"), _by_variable]),
}


def tree(costs: Costs, by: str, function: tuple[str, str] | None = None) -> Tree:
    """For the project, or for a module's own copy of a function, given by its linkage name.

    The key of an invoke is its module, its function and its block, as JSON.
    """
    view, levels = TREES[by]
    if not costs.has_causes:
        rows = costs.by(by)
        return _tree(rows[rows["added_bytes"] != 0], [_by_function])
    if function is None:
        return _tree(costs.by(view), levels)
    rows = costs.by(view, function[1], linked=False)
    return _tree(rows[rows["module"] == function[0]], levels)


def _tree(frame: pd.DataFrame, levels: Sequence[_Level]) -> Tree:
    is_rest = frame["function"] == REMAINDER
    branches = _branches(records(frame[~is_rest]), levels, 0)
    if is_rest.any():
        branches.append(Branch(REMAINDER, _sizes(records(frame[is_rest]))))
    return Tree(list(KIND_COLUMNS.values()), branches)


def _branches(rows: list[_Row], levels: Sequence[_Level], depth: int) -> list[Branch]:
    if depth == len(levels):
        return []
    groups: dict[object, tuple[Branch, list[_Row]]] = {}
    for row in rows:
        key, named = levels[depth](row)
        groups.setdefault(key, (named, []))[1].append(row)
    ranked = sorted(groups.values(), key=lambda group: -sum(_sizes(group[1])))
    most = _MOST_BRANCHES[depth]
    branches = [
        named._replace(sizes=_sizes(own), branches=_branches(own, levels, depth + 1))
        for named, own in ranked[:most]
    ]
    if others := [row for _, own in ranked[most:] for row in own]:
        branches.append(Branch(f"{len(ranked) - most:,} more", _sizes(others)))
    return branches


def _sizes(rows: list[_Row]) -> list[int]:
    return [sum(row[column] for row in rows) for column in KIND_COLUMNS]
