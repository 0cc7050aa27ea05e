"""Frames as HTML tables, for the workbench and for reports. Every cell stays text."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ehlab.widgets.packing import shorten

if TYPE_CHECKING:
    import pandas as pd

MOST_ROWS = 500
_PROSE = 40  # characters; a longer cell may wrap
_LONGEST_CELL = 600


def table(frame: pd.DataFrame, most_rows: int = MOST_ROWS) -> str:
    """The first rows, less any blank column, in a box that scrolls. See static/frames.css."""
    from pandas.api.types import is_numeric_dtype

    shown = frame.head(most_rows)
    shown = shown.loc[:, (shown.astype("str").fillna("") != "").any()]
    styles = [(' class="eh-figure"' if is_numeric_dtype(dtype) else "") for dtype in shown.dtypes]
    head = "".join(
        f"<th{s}>{escape(str(name))}</th>" for s, name in zip(styles, shown, strict=True)
    )
    rows = shown.astype(object).where(shown.notna(), "").to_numpy()
    body = "".join(f"<tr>{''.join(map(_cell, row, styles))}</tr>" for row in rows)
    cut = f'<p class="eh-aside">The first {most_rows:,} of {len(frame):,} rows.</p>'
    return (
        f'<div class="eh-frame"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
        f"</div>{cut * (len(frame) > most_rows)}"
    )


def problem(text: str) -> str:
    return f'<div class="eh-problem">{escape(text)}</div>'


def _cell(value: object, style: str) -> str:
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    if len(text) > _PROSE:
        style = ' class="eh-wraps"'
    return f"<td{style}>{escape(shorten(text, _LONGEST_CELL))}</td>"
