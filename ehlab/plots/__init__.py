"""Plots. Each function takes `ax=` and returns the matplotlib Axes that it drew on."""

from ehlab.plots._costs import cost_bars, cost_targets
from ehlab.plots._flame import flame_graph, save_flame_graph
from ehlab.plots._layout import byte_map
from ehlab.plots.spills import executed_instructions, spill_counts, spill_overhead, spill_ratios

__all__ = [
    "byte_map",
    "cost_bars",
    "cost_targets",
    "executed_instructions",
    "flame_graph",
    "save_flame_graph",
    "spill_counts",
    "spill_overhead",
    "spill_ratios",
]
