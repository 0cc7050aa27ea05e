"""Explore what exceptions cost, from the whole program down to one pad."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import cache

from ehlab.abi.display_names import callee_label, label
from ehlab.costs import Costs, advise, measure
from ehlab.inputs.arguments import Selection
from ehlab.inputs.discovery import Paths
from ehlab.inputs.loading import Flags
from ehlab.ir import Invoke
from ehlab.widgets import cost_tree as tree
from ehlab.widgets._listing import function_scene
from ehlab.widgets.panel import Panel
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.views import Later, Markup, Note, Pick, Sheet, Stack, View, Views

# For each choice: the view that it is drawn from, and its levels.
_TREES: dict[str, tuple[str, list[tree.Level]]] = {
    "function": ("invoke", [tree.by_label, tree.by_line, tree.by_invoke]),
    "line": ("invoke", [tree.by_line, tree.by_invoke]),
    "callee": ("invoke", [tree.by_column("callee"), tree.by_line, tree.by_invoke]),
    "cleanup": ("variable", [tree.by_column("cleanup"), tree.by_variable]),
}


class CostExplorer(Panel):
    """Ranked bars of the bytes that exceptions add. Each opens down to a line and its pad.

    It takes what `ehlab.costs.measure` takes, or its result, which is kept as `costs`.
    """

    def __init__(self, inputs: Paths | Costs, flags: Flags = ()) -> None:
        self.costs = inputs if isinstance(inputs, Costs) else measure(inputs, flags)
        views = [*summary(self.costs), CostTrees(self.costs), advice_button(self.costs)]
        super().__init__("What exceptions cost", views)

    def __repr__(self) -> str:
        return f"CostExplorer({self.costs!r})"


class CostTrees(Stack):
    """The trees, and below them the IR of the pad that was last clicked."""

    def __init__(
        self, costs: Costs, functions: Selection = None, choices: Sequence[str] = tuple(_TREES)
    ) -> None:
        self._module = cache(costs.module)

        def page(choice: str) -> Views:
            view, levels = _TREES[choice]
            markup = tree.cost_tree(costs.by(view, functions), levels)
            yield Markup(markup, on_click=self._show_pad)

        self._pick = Pick("By", choices, page)
        for choice in reversed(self._pick.options):  # all at once, so that a saved page has them
            self._pick.act(choice)
        super().__init__(self._pick)

    def _show_pad(self, clicked: str) -> None:
        module, function, block = json.loads(clicked)
        invoke = self._module(module)[function].block(block).terminator
        assert isinstance(invoke, Invoke) and invoke.unwind_dest.pad
        pad = invoke.unwind_dest
        scene = function_scene(invoke.function, f"The pad {label(pad)}")
        reason = f"If {callee_label(invoke)} throws here, unwinding enters {label(pad)}."
        scene.step(reason, at=invoke, also=[invoke.unwind_dest.pad], edges=[(invoke.block, pad)])
        self.views = (self._pick, Stepper(scene, step=1))


def summary(costs: Costs) -> Iterator[View]:
    for row in costs.by("build").to_dict("records"):
        plain = row["plain_code_bytes"] + row["plain_table_bytes"]
        yield Note(
            f"On {row['module']}, exceptions add {row['added_bytes']:,} bytes to {plain:,} of code "
            f"and tables, which is {row['overhead']:.1%}.",
            "heading",
        )
    yield from (Note(note, "warning") for note in costs.notes)


def advice_button(costs: Costs) -> Later:
    def views() -> Views:
        advice = advise(costs)
        yield Sheet("What would help", advice[["saved_bytes", "advice", "safe", "risk"]])
        if advice.empty:
            yield Note("There is no change to try.")
        yield from (Note(note) for note in advice.attrs["notes"] if note not in costs.notes)

    return Later("Find what would help", views, hint="This compiles again for each change.")
