"""Plots. Each function takes `ax=` and returns the matplotlib Axes that it drew on.

Their figures save PDF and PostScript with TrueType fonts. For axes of your own, or for `PdfPages`,
set matplotlib's `rcParams["pdf.fonttype"] = 42`.
"""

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
