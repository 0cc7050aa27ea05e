"""The flame graph of a recording."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from ehlab.plots._axes import axes_for
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.files import PathLike, as_path, write_atomically

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ehlab.injection import Recording

_WIDTH, _ROW, _MARGIN = 10, 0.22, 1  # inches
_CHARACTERS = 150  # that fit in the whole width
_CALLER, _THROW = "#f3cf82", "#f09a62"


def flame_graph(recording: Recording, by: str = "seconds", *, ax: Axes | None = None) -> Axes:
    """The call stacks that throw in a `recording`, weighed `by` "seconds" or "throws"."""
    from ehlab.injection import Recording

    if not isinstance(recording, Recording):
        raise Error(f"flame_graph takes what ehlab.record returns, not {type(recording).__name__}")
    flame = recording.flame(by)
    if not (boxes := flame.boxes()):
        raise NotApplicable("no exception was caught in this run, so there is nothing to draw")
    total, rows = sum(flame.stacks.values()), 1 + max(box.depth for box in boxes)
    ax = axes_for(ax, _WIDTH, _MARGIN + _ROW * rows)
    for label, depth, start, weight in boxes:
        colour = _THROW if label.startswith("throw ") else _CALLER
        ax.barh(depth, weight, 1, start, color=colour, edgecolor="white", linewidth=0.6)
        if (room := int(_CHARACTERS * weight / total)) > 3:
            text = label if len(label) < room else f"{label[: room - 2]}…"
            ax.text(start, depth, f" {text}", va="center", size=7.5, color="#222", parse_math=False)
    ax.set(
        title=flame.title, xlabel=flame.unit, xlim=(0, total), ylim=(-0.5, rows - 0.5), yticks=[]
    )
    ax.spines[["left", "right", "top"]].set_visible(False)
    return ax


def save_flame_graph(recording: Recording, path: PathLike) -> None:
    """Draw a `recording`, in the format that the suffix names; by throws if none was caught."""
    from ehlab.plots._figure import TrueTypeFigure

    by = "seconds" if any(flight.seconds for flight in recording.flights) else "throws"
    rows = 1 + max((box.depth for box in recording.flame(by).boxes()), default=0)
    figure = TrueTypeFigure((_WIDTH, _MARGIN + _ROW * rows), layout="constrained")
    flame_graph(recording, by, ax=figure.subplots())
    try:
        figure.savefig(image := io.BytesIO(), format=as_path(path).suffix[1:] or "svg")
    except ValueError as error:
        raise Error(f"{path}: {error}") from None
    write_atomically(path, image.getvalue())
