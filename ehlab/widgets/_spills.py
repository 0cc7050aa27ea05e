"""Explore SjLj's costs: by module, by function, and down to each value and its pad."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import traitlets

from ehlab.abi.display_names import distinct_labels
from ehlab.plots.spills import METRICS, policy_colours
from ehlab.project import Inputs, Project
from ehlab.results.labels import Name, labels_by_file
from ehlab.results.views import Bars, Sentence, Table
from ehlab.sjlj.measurement import BUILT_IN, Measurement, measurements
from ehlab.sjlj.policies import Policies
from ehlab.sjlj.spilling import Spill
from ehlab.support.errors import NotApplicable, unknown
from ehlab.support.frames import frame
from ehlab.support.wording import counted
from ehlab.widgets._spill_scene import spill_scene
from ehlab.widgets.panel import Panel
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.views import Group, Menu, Sheet, Views

if TYPE_CHECKING:
    import pandas as pd

_ALL = ""
_MOST_GROUPS = 8
_LEFT_OUT = "`{name}` in {module} is left out. {reason}"
_TRAITS = ("metric", "module", "function", "policy")
_COSTS = ["policy", *(metric for metric in METRICS if not metric.startswith("regalloc"))]


class SpillExplorer(Panel):
    """Measures `modules` under the `policies`, once, and shows the result from the top down.

    Traits: `metric` (a column of `frame`), `module` (a name, or "" for all), `function` (a linkage
    name) and `policy`, whose slots `stepper` goes through.
    """

    metric = traitlets.Unicode("spilled")
    module = traitlets.Unicode(_ALL)
    function = traitlets.Unicode()
    policy = traitlets.Unicode()

    def __init__(self, modules: Inputs, policies: Policies = BUILT_IN) -> None:
        self._rows, self._left_out = measurements(Project(modules), policies)
        if not self._rows:
            lines = "".join("\n  {name}: {reason}".format_map(entry) for entry in self._left_out)
            why = f"every function is left out:{lines}" if lines else "no function has an invoke"
            raise NotApplicable(f"SpillExplorer has nothing to show: {why}")
        self.frame = frame(self._rows, Measurement)
        self.frame.attrs["left_out"] = self._left_out
        self._full_names = {row.function: row.staged.demangled for row in self._rows}
        self._labels = distinct_labels(self._full_names)
        self._stepped: tuple[Measurement, Stepper] | None = None
        super().__init__("SjLj spills", policy=self._rows[0].policy)
        self.observe(self._update, list(_TRAITS))
        self._update({"name": "module"})

    @property
    def spills(self) -> pd.DataFrame:
        """The slots on show, as `ehlab.sjlj.spills(function, policy, stage="backend")` has them."""
        return frame(self._chosen().spills, Spill)

    @property
    def stepper(self) -> Stepper:
        """It goes through the slots of the chosen function under the chosen policy."""
        row = self._chosen()
        if self._stepped is None or self._stepped[0] is not row:
            self._stepped = row, Stepper(spill_scene(row.staged, row.policy, row.spills), step=1)
        return self._stepped[1]

    def _options(self, name: str) -> dict[str, str]:
        """The label of each value that a trait may have."""
        if name == "metric":
            return METRICS
        if name == "policy":
            return {row.policy: row.policy for row in self._rows}
        if name == "module":
            return {_ALL: "all modules", **labels_by_file(row.module for row in self._rows)}
        ranked = sorted(self._in_view(), key=lambda row: -getattr(row, self.metric))
        return {row.function: self._labels[row.function] for row in ranked}

    def _in_view(self) -> list[Measurement]:
        return [row for row in self._rows if self.module in (_ALL, row.module)]

    def _chosen(self) -> Measurement:
        """Where several modules define the function, that of the first."""
        wanted = (self.function, self.policy)
        return next(row for row in self._in_view() if (row.function, row.policy) == wanted)

    @traitlets.validate(*_TRAITS)
    def _check(self, proposal: dict[str, Any]) -> str:
        name, value = proposal["trait"].name, proposal["value"]
        options = self._options(name)
        if value in options:
            return str(value)
        spellings = list(options.items())
        if name == "function":
            spellings += [(row.function, row.name) for row in self._in_view()]
        labelled = [key for key, label in spellings if value in (label, label.split("(")[0])]
        if not labelled:
            raise unknown(name, value, filter(None, options), "SpillExplorer")
        return labelled[0]

    def _update(self, change: dict[str, Any]) -> None:
        if change["name"] == "module":
            largest = next(iter(self._options("function")))
            if largest != self.function:
                self.function = largest  # which comes here again
                return
        self.set_views(self._current_views())

    def _current_views(self) -> Views:
        row = self._chosen()
        is_same = (self.frame["module"] == row.module) & (self.frame["function"] == row.function)
        where = f"{self._labels[row.function]}, in {self._options('module')[row.module]}"
        yield Group(map(self._menu, ("module", "metric")), "row")
        yield self._bars()
        yield Group(map(self._menu, ("function", "policy")), "row")
        caption = f"{where}: {counted(row.invokes, 'invoke')}"
        yield Table(self.frame.loc[is_same, _COSTS], caption=caption)
        yield self.stepper
        for entry in self._left_out:
            yield Sentence(_LEFT_OUT.format_map(entry), "warning")

    def _menu(self, name: str) -> Menu:
        hover = self._full_names if name == "function" else {}
        choose = partial(setattr, self, name)
        return Menu(name.capitalize(), self._options(name), getattr(self, name), choose, hover)

    def _bars(self) -> Sheet:
        """Of modules while several are in view, and else of functions. A click goes into one."""
        rows = self.frame[self.frame["module"] == self.module] if self.module else self.frame
        by = "module" if rows["module"].nunique() > 1 else "function"
        totals = rows.pivot_table(self.metric, by, "policy", "sum", fill_value=0, sort=False)
        labels = self._options(by)
        names = {key: Name(labels[key], self._full_names.get(key, key)) for key in totals.index}
        title, colours = METRICS[self.metric].capitalize(), policy_colours(totals.columns)
        chosen = getattr(self._chosen(), by)
        bars = Bars(title, f"by {by}", totals, _MOST_GROUPS, colours, names, chosen)
        return Sheet(bars, partial(setattr, self, by))

    def __repr__(self) -> str:
        policies = self._options("policy")
        functions = counted(len(self._rows) // len(policies), "function")
        return f"<SpillExplorer: {functions} under {', '.join(policies)}>"
