"""Bar charts as plain HTML, whose labels wrap on a phone, print sharply and can be searched."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

import pandas as pd

MOST_BARS = 15
_TONES = 8  # report.css has a colour for each


def bars(title: str, unit: str, counts: pd.Series[int] | pd.DataFrame) -> str:
    """The largest counts, labelled by the index. A frame gives a bar for each of its columns."""
    table = pd.DataFrame(counts).fillna(0)
    largest = table.iloc[(-table.max(axis=1).to_numpy()).argsort(kind="stable")[:MOST_BARS]]
    scope = f"; the largest {MOST_BARS} of {len(table):,}" if len(table) > MOST_BARS else ""
    keys = [f'<span class="tone{n % _TONES}">{escape(str(c))}</span>' for n, c in enumerate(table)]
    legend = f'<p class="legend">{" ".join(keys)}</p>' if isinstance(counts, pd.DataFrame) else ""
    return (
        f'<figure class="bars"><figcaption>{escape(title)} <small>{escape(unit)}{scope}</small>'
        f"</figcaption>{legend}{''.join(_groups(largest))}</figure>"
    )


def _groups(table: pd.DataFrame) -> Iterator[str]:
    longest = abs(table.to_numpy()).max(initial=0) or 1
    for label, *values in table.itertuples(name=None):
        drawn = "".join(
            f'<div class="bar tone{number % _TONES}" style="--share:{abs(value) / longest:.3f}">'
            f"{value:,.{0 if value == int(value) else 2}f}</div>"
            for number, value in enumerate(values)
        )
        yield f'<div class="group"><div>{escape(str(label))}</div><div>{drawn}</div></div>'
