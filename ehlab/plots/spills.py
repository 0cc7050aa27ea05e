"""Plots of the frames that `ehlab.sjlj.measure` and `ehlab.native.run_arm` give."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any

from ehlab.abi.display_names import distinct_labels
from ehlab.llvm.demangling import demangle
from ehlab.plots._axes import axes_for
from ehlab.results.labels import labels_by_file
from ehlab.support.errors import Error, NotApplicable, require_count, unknown

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

METRICS = {
    "spilled": "values spilled",
    "needless": "values spilled needlessly",
    "pad_phis": "phis of landing pads",
    "reloads": "reloads",
    "stores": "stores to slots",
    "regalloc_spills": "register allocator's spills",
    "regalloc_reloads": "register allocator's reloads",
    "stack_accesses": "stack accesses",
    "instructions": "instructions",
    "code_bytes": "code bytes",
    "frame_bytes": "frame bytes",
}
# Okabe and Ito's colours, which do not rest on red against green. A policy keeps its own.
_COLOURS = {
    "llvm": "#d55e00",
    "precise": "#e69f00",
    "selective": "#0072b2",
    "lazy": "#009e73",
    "tables": "#999999",
}
_SPARE_COLOURS = ("#cc79a7", "#56b4e9", "#000000", "#f0e442")
_MARKERS = "os^Dv<>"
_LONGEST_LABEL = 44
_WIDTH = 8  # inches


def spill_counts(
    frame: pd.DataFrame,
    metric: str = "spilled",
    *,
    by: str = "module",
    top: int = 20,
    ax: Axes | None = None,
) -> Axes:
    """A bar for each policy's `metric`, in a `frame` of `sjlj.measure`.

    It shows the `top` largest, `by` "module" or "function".
    """
    _require(frame, [metric])
    if by not in ("module", "function"):
        raise unknown("grouping", by, ("module", "function"))
    require_count("top", top)
    keys = ["module"] if by == "module" else ["module", "function"]
    totals = frame.pivot_table(metric, keys, "policy", "sum", fill_value=0, sort=False)
    largest = totals.iloc[(-totals.max(axis=1).to_numpy()).argsort(kind="stable")[:top]]
    ax = _bars(largest, _labels(largest.index.to_frame(), frame), "{:,.0f}", ax)
    shown = f" (the largest {top} of {len(totals)})" if len(totals) > top else ""
    ax.set_title(f"{_meaning(metric).capitalize()} by {by}{shown}", parse_math=False)
    ax.set_xlabel(_meaning(metric), parse_math=False)
    ax.locator_params("x", integer=True)
    return ax


def spill_ratios(
    frame: pd.DataFrame,
    metrics: Sequence[str] = ("spilled", "reloads", "stores", "stack_accesses", "code_bytes"),
    *,
    baseline: str = "llvm",
    ax: Axes | None = None,
) -> Axes:
    """Each policy's totals of the `metrics` in a `frame`, as shares of the `baseline`'s.

    A total that is 0 there is left out.
    """
    columns = [metrics] if isinstance(metrics, str) else list(metrics)
    _require(frame, columns, baseline)
    totals = frame.groupby("policy", sort=False)[columns].sum().T
    totals = totals[totals[baseline] > 0]
    if totals.empty:
        raise NotApplicable(f"policy {baseline} has no {' or '.join(columns)} to compare with")
    ratios = totals.div(totals[baseline], axis=0)
    ax = _bars(ratios, map(_meaning, ratios.index), "{:.2f}", ax)
    ax.set_title(f"Totals against policy {_plain(baseline)}", parse_math=False)
    ax.set_xlabel(f"share of {_plain(baseline)}", parse_math=False)
    return ax


def spill_overhead(
    frame: pd.DataFrame,
    metric: str = "code_bytes",
    *,
    baseline: str = "tables",
    ax: Axes | None = None,
) -> Axes:
    """What each function in a `frame` adds to the `baseline`'s `metric`, against its invokes."""
    _require(frame, [metric], baseline)
    values = frame.pivot_table(metric, ["module", "function", "invokes"], "policy", sort=False)
    added = values.drop(columns=baseline).sub(values[baseline], axis=0)
    if added.empty:
        raise NotApplicable(f"the frame has no policy to compare with {baseline}")
    ax = axes_for(ax, _WIDTH, 4)
    invokes = added.index.get_level_values("invokes")
    points = []
    for (policy, colour), marker in zip(policy_colours(added.columns).items(), cycle(_MARKERS)):
        points += ax.plot(invokes, added[policy], marker, color=colour, markerfacecolor="none")
    ax.axhline(0, color="0.5", linewidth=0.8)
    ax.set_title(f"Each function against {_plain(baseline)}", parse_math=False)
    ax.set_xlabel("invokes in the function")
    ax.set_ylabel(f"{_meaning(metric)} added", parse_math=False)
    ax.set_xlim(left=0)
    ax.locator_params("x", integer=True)
    _finish(ax, points, added.columns)
    return ax


def executed_instructions(runs: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """A bar for each policy in the `runs` of `run_arm`: the program's own instructions.

    Where `tables` was run too, each bar also says how much the policy adds to it.
    """
    import pandas as pd

    if not isinstance(runs, pd.DataFrame) or not {"policy", "own_instructions"} <= set(runs):
        raise Error("this plot takes the frame that ehlab.native.run_arm gives, by policy")
    counts = runs.set_index("policy")["own_instructions"]
    if counts.empty or counts.isna().any():
        raise NotApplicable("there is nothing to plot for a run that was ended by a signal")
    ax = axes_for(ax, _WIDTH, 1.3 + 0.35 * len(counts))
    colours = list(policy_colours(counts.index).values())
    drawn = ax.barh(range(len(counts)), counts.to_numpy("int64"), color=colours)
    tables = counts.get("tables")
    labels = [
        f"{count:,} ({count / tables - 1:+.0%})" if tables and name != "tables" else f"{count:,}"
        for name, count in counts.items()
    ]
    ax.bar_label(drawn, labels, padding=3, fontsize="small")
    ax.set_yticks(range(len(counts)), list(map(_plain, counts.index)), parse_math=False)
    ax.set(ylim=(len(counts) - 0.5, -0.5), xlim=(0, 1.35 * counts.max()))
    ax.set(title="Instructions executed", xlabel="in the program's own code")
    ax.locator_params("x", nbins=5)
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _labels(groups: pd.DataFrame, frame: pd.DataFrame) -> list[str]:
    """A file's name is never cut. A function has its file too, where there are several."""
    files = labels_by_file(frame["module"])
    if "function" not in groups:
        return [files[module] for module in groups["module"]]
    symbols = list(groups["function"].unique())
    names = distinct_labels(dict(zip(symbols, demangle(symbols), strict=True)), _LONGEST_LABEL)
    return [
        f"{names[symbol]} ({files[module]})" if len(files) > 1 else names[symbol]
        for module, symbol in zip(groups["module"], groups["function"], strict=True)
    ]


def _require(frame: pd.DataFrame, metrics: Iterable[str], policy: str | None = None) -> None:
    import pandas as pd

    keys = {"module", "function", "name", "invokes", "policy"}
    if not isinstance(frame, pd.DataFrame) or not keys <= set(frame.columns):
        raise Error(f"this plot takes the frame that ehlab.sjlj.measure gives, with {sorted(keys)}")
    if frame.empty:
        raise NotApplicable("there is nothing to plot: no function has an invoke")
    numeric = frame.select_dtypes("number").columns.tolist()
    for metric in metrics:
        if metric not in numeric:
            raise unknown("metric", metric, numeric)
    if policy is not None and policy not in list(frame["policy"]):
        raise unknown("measured policy", policy, frame["policy"])


def _bars(table: pd.DataFrame, labels: Iterable[str], number: str, ax: Axes | None) -> Axes:
    """A group for each row, with a bar for each column."""
    count = len(table.columns)
    ax = axes_for(ax, _WIDTH, 1.3 + len(table) * (0.1 + 0.17 * count))
    groups, height = [], 0.84 / count
    for index, (policy, colour) in enumerate(policy_colours(table.columns).items()):
        places = [row + (index - (count - 1) / 2) * height for row in range(len(table))]
        groups.append(ax.barh(places, table[policy], height, color=colour))
        ax.bar_label(groups[-1], fmt=number, padding=3, fontsize="x-small")
    ax.set_yticks(range(len(table)), list(map(_printable, labels)), parse_math=False)
    ax.set(ylim=(len(table) - 0.5, -0.5), xlim=(0, 1.08 * table.to_numpy().max() or 1))
    _finish(ax, groups, table.columns)
    return ax


def _finish(ax: Axes, handles: Sequence[Any], policies: Iterable[str]) -> None:
    # Given handles, a legend also shows the names that start with an underscore.
    labels = list(map(_plain, policies))
    legend = ax.legend(handles, labels, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    for text in legend.get_texts():
        text.set_parse_math(False)
    ax.spines[["top", "right"]].set_visible(False)


def policy_colours(policies: Iterable[str]) -> dict[str, str]:
    spare = cycle(_SPARE_COLOURS)
    return {policy: _COLOURS.get(policy) or next(spare) for policy in policies}


def _meaning(metric: str) -> str:
    return METRICS.get(metric, metric)


def _printable(label: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in str(label))


def _plain(label: str) -> str:
    text, half = _printable(label), _LONGEST_LABEL // 2
    return text if len(text) <= _LONGEST_LABEL else f"{text[:half]}…{text[1 - half :]}"
