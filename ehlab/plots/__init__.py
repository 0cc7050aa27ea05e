"""Plots. Each function takes `ax=` and returns the matplotlib Axes that it drew on."""

from ehlab.plots._layout import byte_map

__all__ = ["byte_map"]
