"""Plots as SVG images whose bytes depend on neither the clock nor the user's matplotlib style."""

from __future__ import annotations

import base64
import io
from collections.abc import Callable
from html import escape

import matplotlib.style
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ehlab.widgets.packing import shorten

MOST_BARS = 15
_STYLE = {"svg.hashsalt": "ehlab", "text.parse_math": False, "font.size": 9}
_LABEL_CHARACTERS = 60


def picture(description: str, rows: float, draw: Callable[[Axes], object]) -> str:
    """An `<img>` with room for `rows` bars."""
    with matplotlib.style.context(["default", _STYLE]):
        figure = Figure(figsize=(8, 1.1 + 0.22 * rows), layout="constrained")
        draw(figure.add_subplot())
        svg = io.BytesIO()
        figure.savefig(svg, format="svg", metadata={"Date": None})
    data = base64.b64encode(svg.getvalue()).decode()
    return f'<img alt="{escape(description)}" src="data:image/svg+xml;base64,{data}">'


def bars(title: str, unit: str, counts: pd.Series[int]) -> str:
    """The largest counts, labelled by the index."""
    largest = counts.sort_values(ascending=False, kind="stable").head(MOST_BARS)

    def draw(ax: Axes) -> None:
        labels = [shorten(_printable(str(label)), _LABEL_CHARACTERS) for label in largest.index]
        drawn = ax.barh(range(len(largest)), largest.to_numpy(), tick_label=labels, color="#0072b2")
        ax.bar_label(drawn, padding=3)
        ax.set(xlabel=unit, title=title, ylim=(len(largest) - 0.4, -0.6))
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
        ax.spines[["top", "right"]].set_visible(False)

    return picture(title, len(largest), draw)


def _printable(text: str) -> str:
    """XML has no way to hold a control character."""
    return "".join(character if character.isprintable() else "?" for character in text)
