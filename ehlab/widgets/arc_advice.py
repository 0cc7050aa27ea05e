"""The rows of `ehlab.arc.advise` as HTML, for the workbench and for reports."""

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

_PATCH_STYLE = "margin:4px 0;padding:4px 8px;font-size:12px;overflow-x:auto;border:1px solid #8884"
_TINTS = {"+": "#2ea04330", "-": "#f8514930"}


def advice_html(rows: pd.DataFrame) -> str:
    """Each edit with its effect, its risk and its patch."""
    return "".join(
        f'<div style="margin:0 0 14px;break-inside:avoid">'
        f"<div><b>{_prose(row['name'])}, line {row['line']}.</b> {_prose(row['advice'])} "
        f"{_prose(row['effect'])}</div>"
        f"<div><b>You must guarantee:</b> {_prose(row['risk'])}</div>"
        f'<pre style="{_PATCH_STYLE}">{_patch(row["patch"])}</pre></div>'
        for row in rows.to_dict("records")
    )


def _prose(text: str) -> str:
    return re.sub("`([^`]*)`", r"<code>\1</code>", escape(text))


def _patch(text: str) -> str:
    lines = escape(text.encode(errors="replace").decode()).splitlines(keepends=True)
    changes = (
        f'<span style="background:{_TINTS[line[0]]}">{line}</span>' if line[0] in _TINTS else line
        for line in lines[2:]
    )
    return "".join([*lines[:2], *changes])
