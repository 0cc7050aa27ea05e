"""Keep the context's call-site number up to date, since it is all that the unwinder can see.

Invokes are numbered from 1. Before anything else that may throw the number is -1, which sends
the exception on to the caller.

The number selects a pad and that pad's clauses, and nothing else. So the number of any invoke with
the same pad serves as well, and a store is needed only where the pad may have changed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise

from ehlab.ir import Block, Call, Function, Instruction, Invoke
from ehlab.sjlj._context import Context
from ehlab.sjlj._placement import cheapest_cut
from ehlab.sjlj._reloading import Costs
from ehlab.trace import Trace

NO_HANDLER = -1
_UNKNOWN = 0  # no instruction wants this number, so it stands for any that cannot be relied on


def _throwing_points(function: Function) -> dict[Instruction, int]:
    """Each instruction that may throw once the context is registered, with its number."""
    numbers: dict[Instruction, int] = {}
    invokes = 0
    for block in function.blocks:
        for inst in block.instructions:
            if isinstance(inst, Invoke):
                numbers[inst] = invokes = invokes + 1
            elif block is not function.entry and _may_throw(inst):
                numbers[inst] = NO_HANDLER
    return numbers


def store_every_number(function: Function, context: Context, trace: Trace) -> None:
    for inst, number in _throwing_points(function).items():
        with trace.step(_meaning(number, inst.unwind_dest), inst, "call-site", number=number):
            context.store_call_site(inst, number)
            if isinstance(inst, Invoke):
                context.mark_invoke(inst, number)


def store_changes(function: Function, context: Context, costs: Costs, trace: Trace) -> None:
    """Store a number only where the one in the context could lead somewhere else."""
    numbers = _throwing_points(function)
    shared: dict[Block | None, int] = {}
    for inst, number in numbers.items():
        shared.setdefault(inst.unwind_dest, number)
    wanted = {inst: shared[inst.unwind_dest] for inst in numbers}
    pads = {number: pad for pad, number in shared.items()}
    for before, number in _Changes(function, wanted).stores(costs):
        with trace.step(_meaning(number, pads[number]), before, "call-site", number=number):
            context.store_call_site(before, number)
    for inst, number in numbers.items():
        if isinstance(inst, Invoke):
            reason = f"This invoke has row {number} of the table, and runs under {wanted[inst]}."
            with trace.step(reason, inst, "call-site", number=number):
                context.mark_invoke(inst, number)


class _Changes:
    """Where the number has to change, given the one that each instruction wants."""

    def __init__(self, function: Function, wanted: dict[Instruction, int]) -> None:
        self._points: dict[Block, list[tuple[Instruction, int]]] = {}
        for block in function.blocks:
            for inst in block.instructions:
                if inst in wanted:
                    self._points.setdefault(block, []).append((inst, wanted[inst]))
                if isinstance(inst, Call) and inst.has_attribute("returns_twice"):
                    self._points.setdefault(block, []).append((inst, _UNKNOWN))
        first = {block: points[0][1] for block, points in self._points.items()}
        last = {block: points[-1][1] for block, points in self._points.items()}
        self._next = _spread(first, lambda b: (p for p in b.predecessors if p not in first))
        unknown = {b: _UNKNOWN for b in function.blocks if b.pad or not b.predecessors}
        self._at_end = _spread(
            unknown | last, lambda b: (s for s in b.successors if s not in last and not s.pad)
        )

    def stores(self, costs: Costs) -> Iterator[tuple[Instruction, int]]:
        needs: dict[int, list[Block]] = {}
        for block, points in self._points.items():
            needs.setdefault(points[0][1], []).append(block)
            for (_, before), (inst, number) in pairwise(points):
                if number not in (before, _UNKNOWN):
                    yield inst, number
        needs.pop(_UNKNOWN, None)
        for number, blocks in needs.items():
            suppliers = partial(self._suppliers, number)
            lacking = [block for block in blocks if suppliers(block) != []]
            for block in cheapest_cut(lacking, suppliers, costs):
                place = self._points[block][0][0] if block in self._points else block.terminator
                yield place, number

    def _suppliers(self, number: int, block: Block) -> list[Block] | None:
        """A store may move up into a block from which no other number can be wanted next."""
        sources = block.predecessors
        lacking = [source for source in sources if self._at_end.get(source) != number]
        if block.pad or not sources:
            return None
        movable = all(b not in self._points and self._next[b] == number for b in lacking)
        return lacking if movable else None


def _spread(
    seeds: dict[Block, int], onward: Callable[[Block], Iterable[Block]]
) -> dict[Block, int]:
    """The one number that reaches each block from the seeds; _UNKNOWN where several do."""
    known, pending = dict(seeds), list(seeds)
    while pending:
        block = pending.pop()
        for other in onward(block):
            merged = known[block] if known.get(other, known[block]) == known[block] else _UNKNOWN
            if known.get(other) != merged:
                known[other] = merged
                pending.append(other)
    return known


def _may_throw(inst: Instruction) -> bool:
    if isinstance(inst, Call):
        return inst.opcode == "call" and not inst.has_attribute("nounwind")
    return inst.opcode == "resume"


def _meaning(number: int, pad: Block | None) -> str:
    if pad:
        return f"Call site {number} tells the dispatch block to go to {pad.ref}."
    return "Call site -1 tells the unwinder that this frame has no handler here."
