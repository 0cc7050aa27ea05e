"""Choose the calls to inline. Callees come before their callers, so each is finished once.

There is no cost model, so nothing here mirrors InlineCost.cpp beyond its tests of legality.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count as counter

from ehlab.abi.display_names import short_name
from ehlab.inputs.arguments import refusal
from ehlab.ir import Call, Function
from ehlab.ir.analysis.linkage import is_interposable
from ehlab.ir.analysis.orders import depth_first, reach
from ehlab.trace import Trace
from ehlab.transforms._inline.function import inline_function
from ehlab.transforms._inline.legality import FunctionSummary, obstacle, summarize
from ehlab.transforms._inline.pads import LocallyUnwindingPads
from ehlab.transforms._recorder import Recorder, remove_dead_blocks


def inline_one(site: Call, trace: Trace) -> None:
    """Inline a chosen call, even of a function that is recursive or `noinline`."""
    caller, callee = site.function, site.called_function
    if callee is None or callee.is_declaration:
        why = "its body is not here" if callee else "it does not call a function by name and type"
    else:
        why = obstacle(site, callee, summarize(caller), summarize(callee))
    if why or callee is None:
        raise refusal(caller, f"cannot inline `{site}`: {why}")
    unwinds_locally = site.funclet in LocallyUnwindingPads(caller.blocks)
    inline_function(site, callee, unwinds_locally, Recorder(trace, site=1, callee=callee.name))
    remove_dead_blocks(caller, trace)


class Inliner:
    """Inlines every call that it may. With `force`, `noinline` and weak linkage do not stop it."""

    def __init__(self, trace: Trace, force: bool, max_growth: int) -> None:
        self._trace = trace
        self._force = force
        self._max_growth = max_growth
        self._numbers = counter(1)
        self._summaries: dict[Function, FunctionSummary] = {}
        self._recursive: set[Function] = set()

    def run(self, callers: Sequence[Function], callees: Sequence[Function]) -> None:
        order, self._recursive = _call_graph_order(callers)
        chosen, wanted = set(callers), set(callees)
        for caller in order:
            if caller in chosen:
                self._inline_into(caller, wanted)

    def _inline_into(self, caller: Function, wanted: set[Function]) -> None:
        # Each block from its end, since a split moves all that is below the call.
        sites = [
            (inst, callee)
            for block in caller.blocks
            for inst in reversed(block.instructions)
            if isinstance(inst, Call) and (callee := inst.callee) in wanted
        ]
        unwinding_locally = LocallyUnwindingPads(caller.blocks)
        changed = False
        for site, callee in sites:
            assert isinstance(callee, Function)
            record = Recorder(self._trace, site=next(self._numbers), callee=callee.name)
            if why := self._objection(site, callee):
                name = short_name(callee.module, callee.name)
                record.note(f"{name} is not inlined: {why}.", site, "refuse")
                continue
            grown = self._summary(caller).including(self._summary(callee))
            inline_function(site, callee, site.funclet in unwinding_locally, record)
            self._summaries[caller], changed = grown, True
        if changed:
            remove_dead_blocks(caller, self._trace)
            del self._summaries[caller]

    def _summary(self, function: Function) -> FunctionSummary:
        if function not in self._summaries:
            self._summaries[function] = summarize(function)
        return self._summaries[function]

    def _objection(self, site: Call, callee: Function) -> str:
        if site.called_function is None:
            return "it is called with another type than its own"
        if callee in self._recursive:
            return "it is recursive"
        is_wanted = self._force or "alwaysinline" in site.syntax.attributes
        if site.has_attribute("noinline") and not is_wanted:
            return "it is marked noinline"
        if not self._force and is_interposable(callee):
            kind = callee.linkage if callee.linkage in ("weak", "linkonce") else "interposable"
            return f"it is {kind}, so the linker may choose another body"
        outer, inner = self._summary(site.function), self._summary(callee)
        if why := obstacle(site, callee, outer, inner):
            return why
        if outer.inlined + inner.size > self._max_growth:
            return (
                f"the caller would grow by more than max_growth, {self._max_growth:,} instructions"
            )
        return ""


def _call_graph_order(roots: Sequence[Function]) -> tuple[list[Function], set[Function]]:
    """What the roots reach, callees first; and those on a cycle, by Kosaraju's algorithm."""
    callees: dict[Function, list[Function]] = {}
    callers: dict[Function, list[Function]] = {}

    def called_by(function: Function) -> list[Function]:
        targets = dict.fromkeys(call.callee for call in function.calls())
        callees[function] = [f for f in targets if isinstance(f, Function) and not f.is_declaration]
        for callee in callees[function]:
            callers.setdefault(callee, []).append(function)
        return callees[function]

    order = [function for function, entering in depth_first(roots, called_by) if not entering]
    recursive: set[Function] = set()
    placed: set[Function] = set()
    for function in reversed(order):
        if function not in placed:
            cycle = reach([function], lambda f: [c for c in callers.get(f, ()) if c not in placed])
            placed.update(cycle)
            if len(cycle) > 1 or function in callees[function]:
                recursive.update(cycle)
    return order, recursive
