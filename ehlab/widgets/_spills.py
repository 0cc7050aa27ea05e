"""Explore SjLj's costs: by module, by function, and down to each value and its pad."""

from __future__ import annotations

import base64
import io
from functools import partial
from html import escape
from typing import TYPE_CHECKING, Any

import ipywidgets as ipw
import traitlets

from ehlab.inputs.module_lists import Modules
from ehlab.plots.spills import METRICS, module_labels, spill_counts
from ehlab.sjlj.measurement import BUILT_IN, Measurement, measurements
from ehlab.sjlj.policies import Policies
from ehlab.sjlj.spilling import Spill
from ehlab.support.errors import NotApplicable, unknown
from ehlab.support.files import PathLike, write_atomically
from ehlab.support.frames import frame
from ehlab.widgets import html, page
from ehlab.widgets._spill_scene import spill_scene
from ehlab.widgets.stepper import Stepper

if TYPE_CHECKING:
    import pandas as pd

_ALL = ""
_MOST_GROUPS = 8
_COSTS = ["policy", *(metric for metric in METRICS if not metric.startswith("regalloc"))]
_OFFLINE_STYLE = """
body.eh-page { display: block; font-family: system-ui, sans-serif; }
.eh-frame { --jp-border-color2: #8884; --jp-layout-color0: Canvas; margin-bottom: 8px; }
"""


class SpillExplorer(ipw.VBox):  # type: ignore[misc]
    """Measures `modules` under each policy, once, and shows the result from the top down.

    Traits: `metric` (a column of `frame`), `module` (a name, or "" for all), `function` (a linkage
    name) and `policy`, whose slots `stepper` goes through.
    """

    metric = traitlets.Unicode("spilled")
    module = traitlets.Unicode(_ALL)
    function = traitlets.Unicode()
    policy = traitlets.Unicode()

    def __init__(self, modules: Modules, policies: Policies = BUILT_IN) -> None:
        self._rows, self.left_out = measurements(modules, policies)
        if not self._rows:
            raise NotApplicable("SpillExplorer has nothing to show: no function has an invoke")
        self.frame = frame(self._rows, Measurement)
        self._plot, self._costs, self._slots = ipw.HTML(), ipw.HTML(), ipw.VBox()
        self._menus = {name: _menu(name) for name in ("metric", "module", "function", "policy")}
        self._is_updating = False
        super().__init__(
            [
                ipw.HTML(f"<style>{page.static('frames.css')}</style>"),
                ipw.HBox([self._menus["module"], self._menus["metric"]]),
                self._plot,
                ipw.HBox([self._menus["function"], self._menus["policy"]]),
                self._costs,
                self._slots,
            ],
            policy=self._rows[0].policy,
        )
        self._update({"name": "module"})
        self.observe(self._update, list(self._menus))
        for name, menu in self._menus.items():
            menu.observe(partial(self._pick, name), "value")

    @property
    def spills(self) -> pd.DataFrame:
        """The slots of the chosen function under the chosen policy, as `ehlab.sjlj.spills` has."""
        return frame(self._chosen()._spills, Spill)

    @property
    def stepper(self) -> Stepper:
        shown: Stepper = self._slots.children[0]
        return shown

    def to_html(self) -> str:
        """A whole page of what is on show. Its stepper works offline."""
        style = f"<style>{page.static('frames.css')}{_OFFLINE_STYLE}</style>"
        parts = [style, self._plot.value, self._costs.value, self.stepper._placeholder()]
        return page.page("SjLj spills", parts)

    def save(self, path: PathLike) -> None:
        """Write `to_html()` to a file."""
        write_atomically(path, self.to_html())

    def _options(self, name: str) -> dict[str, str]:
        """The label of each value that a trait may have."""
        if name == "metric":
            return METRICS
        if name == "policy":
            return {row.policy: row.policy for row in self._rows}
        if name == "module":
            names = list(dict.fromkeys(row.module for row in self._rows))
            return {_ALL: "all modules", **dict(zip(names, module_labels(names), strict=True))}
        ranked = sorted(self._in_view(), key=lambda row: -getattr(row, self.metric))
        return {row.function: row.name for row in ranked}

    def _in_view(self) -> list[Measurement]:
        return [row for row in self._rows if self.module in (_ALL, row.module)]

    def _chosen(self) -> Measurement:
        """Where several modules define the function, that of the first."""
        wanted = (self.function, self.policy)
        return next(row for row in self._in_view() if (row.function, row.policy) == wanted)

    @traitlets.validate("metric", "module", "function", "policy")
    def _check(self, proposal: dict[str, Any]) -> str:
        name, value = proposal["trait"].name, proposal["value"]
        options = self._options(name)
        if value in options:
            return str(value)
        labelled = [key for key, label in options.items() if value in (label, label.split("(")[0])]
        if not labelled:
            raise unknown(name, value, filter(None, options), "SpillExplorer")
        return labelled[0]

    def _pick(self, name: str, change: dict[str, Any]) -> None:
        if not self._is_updating:
            setattr(self, name, change["new"])

    def _update(self, change: dict[str, Any]) -> None:
        if self._is_updating:
            return
        self._is_updating = True  # setting one menu or trait would set off the others
        try:
            if change["name"] == "module":
                self.function = next(iter(self._options("function")))
            for name, menu in self._menus.items():
                menu.options = [(label, value) for value, label in self._options(name).items()]
                menu.value = getattr(self, name)
            if change["name"] in ("module", "metric"):
                self._plot.value = self._picture()
            if change["name"] != "metric":
                self._show_function()
        finally:
            self._is_updating = False

    def _picture(self) -> str:
        from matplotlib.figure import Figure

        rows = self.frame[self.frame["module"] == self.module] if self.module else self.frame
        by = "module" if rows["module"].nunique() > 1 else "function"
        bars = min(rows[by].nunique(), _MOST_GROUPS) * (rows["policy"].nunique() + 0.6)
        figure = Figure(figsize=(8.5, 1.2 + 0.125 * bars), layout="constrained")
        spill_counts(rows, self.metric, by=by, top=_MOST_GROUPS, ax=figure.add_subplot())
        image = io.BytesIO()
        figure.savefig(image, format="png", dpi=180)
        source = f"data:image/png;base64,{base64.b64encode(image.getvalue()).decode()}"
        return (
            f'<img alt="{self.metric} by {by}" style="width:780px;max-width:100%" src="{source}">'
        )

    def _show_function(self) -> None:
        row = self._chosen()
        is_same = (self.frame["module"] == row.module) & (self.frame["function"] == row.function)
        caption = f"{row.name}, in {self._options('module')[row.module]}; invokes: {row.invokes}"
        table = html.table(self.frame.loc[is_same, _COSTS])
        self._costs.value = f'<p class="eh-aside">{escape(caption)}</p>{table}'
        old = self._slots.children
        scene = spill_scene(row._staged, row.policy, row._spills)
        self._slots.children = [Stepper(scene, step=1)]
        for stepper in old:
            stepper.close()

    def __repr__(self) -> str:
        policies = ", ".join(self._options("policy"))
        count = len(self._rows) // len(self._options("policy"))
        return f"<SpillExplorer: {count} functions under {policies}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        data = super()._repr_mimebundle_(**kwargs)
        return {**data, "text/html": page.framed("SjLj spills", self.to_html())}


def _menu(name: str) -> ipw.Dropdown:
    width = "55%" if name in ("module", "function") else "35%"
    return ipw.Dropdown(description=name.capitalize(), layout={"width": width})
