"""Plots of the frames that `ehlab.costs.costs` gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ehlab.costs.columns import KIND_COLUMNS, REMAINDER
from ehlab.plots._axes import axes_for
from ehlab.results.finding import place
from ehlab.results.labels import file_labels
from ehlab.support.errors import Error, NotApplicable, require_count

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_WIDTH = 8  # inches


def cost_bars(frame: pd.DataFrame, *, top: int = 20, ax: Axes | None = None) -> Axes:
    """The `top` largest rows of a `frame` of costs, each bar split by the kind of its bytes."""
    _require(frame, ["added_bytes"])
    require_count("top", top)
    largest = frame.nlargest(top, "added_bytes")
    ends = [f"{size:,}" for size in largest["added_bytes"]]
    ax = _stacked(largest[list(KIND_COLUMNS)], _labels(largest), ends, ax)
    shown = f": the largest {top} of {len(frame):,}" if len(frame) > top else ""
    ax.set_title(f"Bytes that exceptions add{shown}")
    ax.set_xlabel("bytes")
    return ax


def cost_targets(frame: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """What exceptions add to each row of a `frame` by build or module, against its plain size."""
    _require(frame, ["module", "model", "plain_code_bytes", "plain_table_bytes"])
    plain = (frame["plain_code_bytes"] + frame["plain_table_bytes"]).clip(lower=1)
    shares = frame[list(KIND_COLUMNS)].div(plain, axis="index") * 100
    names = file_labels(frame["module"])
    labels = [f"{name}\n({model})" for name, model in zip(names, frame["model"], strict=True)]
    totals = zip(shares.sum(axis="columns"), frame["added_bytes"], strict=True)
    ax = _stacked(shares, labels, [f"{share:.0f}% ({size:,} B)" for share, size in totals], ax, 0.5)
    ax.set_title("What exceptions add, by target")
    ax.set_xlabel("% of the code and tables without exceptions")
    return ax


def _stacked(
    parts: pd.DataFrame,
    labels: Sequence[str],
    ends: Sequence[str],
    ax: Axes | None,
    row_height: float = 0.27,
) -> Axes:
    """A part that is negative, as a remainder can be, goes to the left of zero."""
    ax = axes_for(ax, _WIDTH, 1.8 + row_height * len(parts))
    rows = range(len(parts))
    right = left = parts.iloc[:, 0] * 0
    for column, kind in KIND_COLUMNS.items():
        sizes = parts[column]
        if sizes.any():
            starts = right.where(sizes >= 0, left)
            ax.barh(rows, sizes, left=starts, color=kind.colour, label=kind.title)
            right, left = right + sizes.clip(lower=0), left + sizes.clip(upper=0)
    for row, end, text in zip(rows, right, ends, strict=True):
        ax.annotate(text, (end, row), (3, 0), textcoords="offset points", va="center", size="small")
    ax.set_yticks(rows, labels, parse_math=False)
    ax.set_ylim(len(parts) - 0.4, -0.6)
    ax.set_xlim(left.min() * 1.05, max(right.max(), 1) * 1.25)
    ax.spines[["top", "right"]].set_visible(False)
    if ax.containers:
        below = -0.6 / (0.8 + row_height * len(parts))  # clear of the axis's own label
        ax.legend(loc="upper right", bbox_to_anchor=(1, below), ncols=4, frameon=False, fontsize=8)
    return ax


def _labels(frame: pd.DataFrame) -> list[str]:
    if "line" in frame:
        labels = list(map(place, file_labels(frame["file"]), frame["line"].fillna(0)))
    else:
        labels = list(frame["label"]) if "label" in frame else file_labels(frame["module"])
    detail = "variable" if "variable" in frame else "callee" if "pad" in frame else ""
    if detail:
        pairs = zip(labels, frame[detail], strict=True)
        labels = [f"{a}, {b}" if b not in ("", REMAINDER) else a for a, b in pairs]
    return labels


def _require(frame: pd.DataFrame, columns: Sequence[str]) -> None:
    have = getattr(frame, "columns", ())
    if missing := [column for column in (*columns, *KIND_COLUMNS) if column not in have]:
        raise Error(f"this plot takes a frame from ehlab.costs.costs, with the column {missing[0]}")
    if frame.empty:
        raise NotApplicable("the frame has no rows, so there is nothing to plot")
