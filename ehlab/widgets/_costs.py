"""Explore what exceptions cost, from the whole program down to one pad."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache, partial

from ehlab.abi.display_names import callee_label, label
from ehlab.costs import Costs, advise, measure
from ehlab.costs import views as described
from ehlab.inputs.loading import Flags
from ehlab.ir import Block, Invoke
from ehlab.project import Inputs
from ehlab.results.views import Sentence
from ehlab.widgets._listing import function_scene
from ehlab.widgets._walks import add_walks
from ehlab.widgets.overviews import failures
from ehlab.widgets.panel import Panel
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.views import Group, Later, Pick, Sheet, Views


class CostExplorer(Panel):
    """Ranked bars of the bytes that exceptions add. Each opens down to a line and its pad.

    It takes what `ehlab.costs.measure` takes, or its result, which is kept as `costs`.
    """

    def __init__(self, inputs: Inputs | Costs = None, flags: Flags = ()) -> None:
        self.costs = inputs if isinstance(inputs, Costs) else measure(inputs, flags)
        super().__init__(
            "What exceptions cost", [*failures(self.costs), *project_views(self.costs)]
        )

    def __repr__(self) -> str:
        return f"CostExplorer({self.costs!r})"


class CostTrees(Group):
    """The trees, and below them the IR of the pad that was last clicked."""

    def __init__(
        self, costs: Costs, choices: Sequence[str], function: tuple[str, str] | None = None
    ) -> None:
        self._module = cache(costs.module)

        def page(choice: str) -> Views:
            yield Sheet(described.tree(costs, choice, function), self._show_pad)

        self._pick = Pick("By", choices, page)
        for choice in reversed(self._pick.options):  # all at once, so that a saved page has them
            self._pick.act(choice)
        super().__init__([self._pick])

    def _show_pad(self, clicked: str) -> None:
        module, function, block = json.loads(clicked)
        stepper = pad_stepper(self._module(module)[function].block(block))
        self.views = [self._pick, Group([stepper], reveals=True)]


def pad_stepper(block: Block) -> Stepper:
    """At the pad of the invoke that ends the block."""
    invoke = block.terminator
    assert isinstance(invoke, Invoke) and invoke.unwind_dest.pad
    pad = invoke.unwind_dest
    scene = function_scene(invoke.function, f"The pad {label(pad)}")
    reason = f"If {callee_label(invoke)} throws here, unwinding enters {label(pad)}."
    scene.step(reason, at=invoke, also=[invoke.unwind_dest.pad], edges=[(invoke.block, pad)])
    add_walks(scene, invoke.function)
    stepper = Stepper(scene, step=1)
    if scene.source:
        stepper.closed_panes = ["CFG"]
    return stepper


def advice_button(costs: Costs) -> Later:
    def advice(risky: bool = False) -> Views:
        rows = advise(costs, risky=risky)
        yield from described.advice(rows)
        yield from map(Sentence, described.advice_notes(rows, costs))
        if rows.attrs["risky"]:
            hint = "These may change what the program does."
            yield Later("Measure the risky changes too", partial(advice, risky=True), hint=hint)

    return Later("Find what would help", advice, hint="This compiles again for each change.")


def project_views(costs: Costs) -> Views:
    yield from described.totals(costs)
    yield from (Sentence(note, "warning") for note in costs.notes[len(costs.failures) :])
    if not costs.has_causes:
        yield CostTrees(costs, ["function"])
        yield described.table(costs.by("function"), "function")
        return
    yield CostTrees(costs, list(described.TREES))
    yield advice_button(costs)
