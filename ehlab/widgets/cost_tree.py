"""Ranked bars that open, level by level, down to an invoke and its pad.

It is plain HTML with its styles inline, so it opens and closes with no kernel and no script.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from html import escape
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from ehlab.costs.columns import KIND_COLUMNS, REMAINDER

if TYPE_CHECKING:
    import pandas as pd

Row = dict[Any, Any]
Level = Callable[[Row], tuple[object, str]]  # a row's key, and the HTML that names its group

_MOST_ROWS = (30, 12, 12)  # at each depth
_ROW = "display:inline-flex;flex-wrap:wrap;gap:0 10px;width:calc(100% - 1.4em);vertical-align:top"
_NAME = "flex:3 1 240px;min-width:0;overflow-wrap:anywhere"
_BAR = "flex:2 1 180px;display:flex;align-items:center;height:1.5em"
_FIGURE = "width:4em;text-align:right;margin-right:0.5em"
_KEY = "white-space:nowrap;padding:0 10px 0 4px;border-left:12px solid"
_CODE = "font-size:0.9em;background:none;color:inherit;opacity:0.8;white-space:normal"


def by_label(row: Row) -> tuple[object, str]:
    return (row.get("module"), row.get("function"), row["label"]), escape(row["label"])


def by_column(column: str) -> Level:
    return lambda row: (row[column], escape(row[column]))


def by_line(row: Row) -> tuple[object, str]:
    place = escape(f"{PurePath(row['file']).name}:{row['line']}" if row["line"] else row["file"])
    return (
        row["file"],
        row["line"],
    ), f'{place} <code style="{_CODE}">{escape(row["source"])}</code>'


def by_variable(row: Row) -> tuple[object, str]:
    name = f"{row['variable']} in {row['label']}" if row["variable"] else row["label"]
    return name, escape(name)


def by_invoke(row: Row) -> tuple[object, str]:
    """A click on the pad gives the module, the function and the invoke's block, as JSON."""
    key = json.dumps([row["module"], row["function"], row["block"]])
    pad = f'<u data-value="{escape(key)}">%{escape(row["pad"])}</u>'
    runs = f", which runs {escape(row['cleanups'])}" if row["cleanups"] else ""
    return key, f"{escape(row['callee'])} unwinds to {pad}{runs}"


def cost_tree(frame: pd.DataFrame, levels: Sequence[Level]) -> str:
    """`frame` is a view of the costs that has the columns which the levels read."""
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    rest = [row for row in rows if row["label"] == REMAINDER]
    groups = _groups([row for row in rows if row["label"] != REMAINDER], levels[0])
    longest = max((_extent(members) for _, members in groups), default=0) or 1
    keys = (
        f'<span style="{_KEY} {kind.colour}">{kind.title} {frame[column].sum():,}</span>'
        for column, kind in KIND_COLUMNS.items()
        if frame[column].any()
    )
    remainder = _leaf(REMAINDER, rest, longest) if rest else ""
    return f"<p>{' '.join(keys)}</p>{_branches(groups, levels, 0, longest)}{remainder}"


def _groups(rows: list[Row], level: Level) -> list[tuple[str, list[Row]]]:
    groups: dict[object, tuple[str, list[Row]]] = {}
    for row in rows:
        key, name = level(row)
        groups.setdefault(key, (name, []))[1].append(row)
    return sorted(groups.values(), key=lambda group: -_total(group[1], "added_bytes"))


def _branches(
    groups: list[tuple[str, list[Row]]], levels: Sequence[Level], depth: int, longest: int
) -> str:
    parts, most = [], _MOST_ROWS[depth]
    for name, rows in groups[:most]:
        if depth + 1 == len(levels):
            parts.append(_leaf(name, rows, longest))
            continue
        inner = _branches(_groups(rows, levels[depth + 1]), levels, depth + 1, longest)
        parts.append(
            f'<details style="margin:0"><summary style="cursor:pointer;display:list-item">'
            f'{_line(name, rows, longest)}</summary><div style="margin:0 0 4px 1.1em">{inner}</div>'
            "</details>"
        )
    if others := [row for _, rows in groups[most:] for row in rows]:
        parts.append(_leaf(f"{len(groups) - most:,} more", others, longest))
    return "".join(parts)


def _leaf(name: str, rows: list[Row], longest: int) -> str:
    line = _line(name, rows, max(longest, _extent(rows)))
    return f'<div><span style="display:inline-block;width:1.06em"></span>{line}</div>'


def _line(name: str, rows: list[Row], longest: int) -> str:
    fills = (
        f'<span title="{kind.title}: {size:,} bytes" style="height:0.9em;background:{kind.colour};'
        f'print-color-adjust:exact;width:calc((100% - 4.5em) * {size / longest:.4f})"></span>'
        for column, kind in KIND_COLUMNS.items()
        if (size := _total(rows, column)) > 0
    )
    total = f'<span style="{_FIGURE}">{_total(rows, "added_bytes"):,}</span>'
    return (
        f'<span style="{_ROW}"><span style="{_NAME}">{name}</span>'
        f'<span style="{_BAR}">{total}{"".join(fills)}</span></span>'
    )


def _total(rows: list[Row], column: str) -> int:
    return sum(row[column] for row in rows)


def _extent(rows: list[Row]) -> int:
    return sum(max(_total(rows, column), 0) for column in KIND_COLUMNS)
