"""A report's tables, which report.js sorts and filters. Every cell stays text."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape
from typing import Any, NamedTuple

import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype

_SHORT = 16  # characters; a column with no longer cell does not wrap
_PROSE = 72  # a column with a longer cell gets the most room
_MANY_FIGURES = 7  # columns; with more, their headings stand upright on paper


class Name(NamedTuple):
    label: str
    full: str  # shown on hover, and searched by the filter


Names = Mapping[str, Mapping[str, Name]]  # by column, and then by the value in the frame


def table(frame: pd.DataFrame, names: Names, most_rows: int | None = None) -> str:
    """The first rows, less any column that is blank in all of them."""
    shown = frame.iloc[:most_rows]
    columns = [
        _Column(str(name), values, names.get(str(name), {})) for name, values in shown.items()
    ]
    columns = [column for column in columns if any(cell.label for cell in column.cells)]
    head = "".join(column.heading() for column in columns)
    rows = zip(*(map(column.cell, column.cells) for column in columns), strict=True)
    body = "".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    is_wide = sum(column.kind == "figure" for column in columns) > _MANY_FIGURES
    html = (
        f'<div class="rows{" wide" if is_wide else ""}"><table><thead><tr>{head}</tr></thead>'
        f"<tbody>{body}</tbody></table></div>"
    )
    if len(shown) < len(frame):
        html += (
            f'<p class="eh-aside">These are the first {len(shown):,} of {len(frame):,} rows. '
            "Raise <code>--rows</code> to have the rest.</p>"
        )
    return html


class _Column:
    def __init__(self, title: str, values: pd.Series[Any], names: Mapping[str, Name]) -> None:
        self._title = escape(title.replace("_", " "))
        texts = map(_text, values.astype(object).where(values.notna(), ""))
        self.cells = [names.get(text) or Name(text, "") for text in texts]
        longest = max((len(cell.label) for cell in self.cells), default=0)
        if is_numeric_dtype(values) and not is_bool_dtype(values):
            self.kind = "figure"
        elif longest > _PROSE and not names:
            self.kind = "prose"
        else:
            self.kind = "short" if longest <= _SHORT else "name"

    def heading(self) -> str:
        return f'<th scope="col" class="{self.kind}">{self._title}</th>'

    def cell(self, name: Name) -> str:
        hover = f' title="{escape(name.full)}"' if name.full not in ("", name.label) else ""
        return f'<td class="{self.kind}" data-of="{self._title}"{hover}>{escape(name.label)}</td>'


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() or abs(value) >= 1000 else f"{value:.4g}"
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
