"""Plots. Each function takes `ax=` and returns the matplotlib Axes that it drew on."""

__all__: list[str] = []
