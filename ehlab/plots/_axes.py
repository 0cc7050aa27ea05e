"""The Axes that a plot draws on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.support.errors import Error

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def axes_for(ax: Axes | None, width: float, height: float) -> Axes:
    """The user's, or those of a new figure of this size in inches."""
    from matplotlib.axes import Axes

    if ax is None:
        import matplotlib.pyplot as plt

        from ehlab.plots._figure import TrueTypeFigure

        size = (width, height)
        return plt.subplots(figsize=size, layout="constrained", FigureClass=TrueTypeFigure)[1]
    if not isinstance(ax, Axes):
        raise Error(f"ax must be one matplotlib Axes, not {type(ax).__name__}")
    return ax
