"""The lean context: read and write the function context only where that matters.

LLVM stores a number just before each call that may throw, and loads the exception at the top of
each pad, so it depends on little that happens elsewhere. This module depends on more. These are its
assumptions about the passes that follow and about the runtime, with what makes each one hold.
docs/how-lowering-works.md#what-the-lowering-assumes gives the evidence.

1. The row of the call-site table that an invoke runs under still exists. The back end may delete
   any other invoke, and its row with it. So all invokes of a pad carry the same number in
   `llvm.eh.sjlj.callsite`, and whichever survives supplies the row.
2. Entry n - 1 of the dispatch block's jump table leads to the pad of number n. The table has one
   entry for each invoke, so a pad with k invokes takes up k numbers. Merging never makes an invoke
   come after its pad in reverse postorder, where it would get no entry (see `dispatch`).
3. The frame is re-entered only at a pad. A function that calls `setjmp` or its like is re-entered
   with any number and any exception in its context, so it keeps LLVM's context.
4. Only this function's stores and the jump to one of its pads change the number and the exception.
5. No later pass adds a call that may throw, apart from the one that replaces `resume`, and none
   moves or deletes a volatile store.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from itertools import pairwise

from ehlab.ir import Block, Builder, Function, Instruction, Invoke, Phi, Value, erase_blocks, poison
from ehlab.ir.analysis.liveness import use_block
from ehlab.ir.analysis.orders import depth_first, normal_successors, reach, successors
from ehlab.ir.utils.basic_blocks import discard
from ehlab.sjlj._function_context import (
    NO_ACTION,
    FunctionContext,
    call_site_reason,
    extracted_member,
    may_throw,
)
from ehlab.sjlj._placement import Costs, Use, cheapest_cut, first_needs, serve, step_past_invokes
from ehlab.sjlj.dispatch import landing_pads
from ehlab.trace import Trace

_PAIR = "{ ptr, i32 }"
_PARTS = ("ptr", "i32")
_UNKNOWN = 0  # no instruction wants this number, so it stands for any that cannot be relied on


def load_exception_at_uses(
    function: Function, context: FunctionContext, costs: Costs, trace: Trace
) -> None:
    """LLVM loads the exception pointer and the selector in every pad.

    Once values are spilled, none is live into a pad. So a value that is only the latest exception,
    handed along by phis, can be loaded from the context where it is used.
    """
    pads = [block.pad for block in landing_pads(function) if block.pad]
    for pad in pads:
        if pad.type != _PAIR:
            context.substitute_lpad_values(pad.block)
    carriers = _carriers([pad for pad in pads if pad.type == _PAIR])
    uses: dict[str, list[Use]] = {type_: [] for type_ in (*_PARTS, _PAIR)}
    for value in carriers:
        uses[value.type] += [use for use in value.uses if use[0] not in carriers]
    if first := next((listed[0][0] for listed in uses.values() if listed), None):
        reason = "The latest exception stays in the context, so it is loaded where it is used."
        with trace.step(reason, first, "read-exception"):
            _load_for(uses, context, costs)
    for value in carriers:
        if not value.is_pad:
            reason = f"{value.ref} is deleted: its users now load the exception from the context."
            with trace.step(reason, value, "read-exception"):
                discard(value)


def _carriers(pads: list[Instruction]) -> dict[Instruction, None]:
    """The pads, and the phis and members of pairs that can hold nothing but their values."""

    def onward(value: Instruction) -> list[Instruction]:
        return [u for u in value.users if isinstance(u, Phi) or extracted_member(u) is not None]

    carriers = dict.fromkeys(reach(pads, onward))
    phis = (value for value in carriers if isinstance(value, Phi))
    mixed: list[Instruction] = [p for p in phis if not carriers.keys() >= set(p.incoming_values)]
    for value in reach(mixed, onward):
        del carriers[value]
    return carriers


def _load_for(uses: dict[str, list[Use]], context: FunctionContext, costs: Costs) -> None:
    step_past_invokes(use for listed in uses.values() for use in listed)
    pairs: dict[Block, Value] = {}
    for block, first in first_needs(uses[_PAIR]).items():
        builder, pairs[block] = Builder.above(first), poison(_PAIR)
        for index, type_ in enumerate(_PARTS):
            member = builder.insertvalue(pairs[block], poison(type_), index, "lpad.val")
            pairs[block] = member
            uses[type_].append((member, 1))
    for user, slot in uses[_PAIR]:
        user.set_operand(slot, pairs[use_block(user, slot)])
    for part, type_ in enumerate(_PARTS):
        serve(uses[type_], {}, partial(_read, context, part), costs, "exn")


def _read(context: FunctionContext, part: int, builder: Builder) -> Instruction:
    return context.read(builder, context.data(builder), part, volatile=False)


def merge_identical_pads(function: Function, trace: Trace) -> None:
    """Many pads differ only in the name of their exception, which is now left in the context.

    They read nothing from registers, so comparing their own instructions is enough. A pad is merged
    only into one that the depth-first search has left, so that no unwind edge becomes a back edge.
    """
    shapes = {pad: _shape(pad) for pad in landing_pads(function) if _is_self_contained(pad)}
    finished: dict[Hashable, Block] = {}
    duplicates: dict[Block, Block] = {}
    for block, entering in depth_first([function.entry], successors):
        if block in shapes and not entering:
            finished.setdefault(shapes[block], block)
        elif block in shapes and shapes[block] in finished:
            duplicates[block] = finished[shapes[block]]
    for pad, original in duplicates.items():
        reason = f"Landing pad {pad.ref} now does the same as {original.ref}, so they are merged."
        with trace.step(reason, pad, "merge-pads", pad=original.name):
            for invoke in pad.users:
                if isinstance(invoke, Invoke) and invoke.unwind_dest is pad:
                    invoke.set_unwind_dest(original)
            erase_blocks([pad], keep_phis=True)


def _is_self_contained(pad: Block) -> bool:
    uses = (use for inst in pad.instructions for use in inst.uses)
    return not isinstance(pad.terminator, Invoke) and all(use_block(*use) is pad for use in uses)


def _shape(pad: Block) -> Hashable:
    places: dict[Value, int] = {inst: place for place, inst in enumerate(pad.instructions)}

    def spelt(value: Value) -> Hashable:
        return places.get(value, value)

    def described(inst: Instruction) -> Hashable:
        metadata = tuple(entry for entry in inst.metadata if entry[0] != "dbg")
        return inst.opcode, inst.type, inst.syntax, tuple(map(spelt, inst.operands)), metadata

    passed = {(u.id, spelt(u.operands[slot - 1])) for u, slot in pad.uses if u.opcode == "phi"}
    return tuple(map(described, pad.instructions)), frozenset(passed)


def store_call_site_changes(
    function: Function,
    context: FunctionContext,
    registered: Iterable[Instruction],
    costs: Costs,
    trace: Trace,
) -> None:
    """Give each pad one number, and store it only where the context could hold another.

    `registered` are the instructions that may run while the context is registered.
    """
    numbers: dict[Block | None, int] = {None: NO_ACTION}
    free = 1
    for pad, invokes in Counter(invoke.unwind_dest for invoke in function.invokes()).items():
        numbers[pad], free = free, free + invokes
    pads = {number: pad for pad, number in numbers.items()}
    wanted = {inst: numbers[inst.unwind_dest] for inst in registered if may_throw(inst)}
    for before, number in _CallSiteStores(function, wanted).stores(costs):
        with trace.step(call_site_reason(number, pads[number]), before, "call-site", number=number):
            context.insert_call_site_store(before, number)
    for invoke in function.invokes():
        reason = (
            f"This invoke is call site {wanted[invoke]}, like every invoke of "
            f"{invoke.unwind_dest.ref}. The context holds that number while it runs."
        )
        with trace.step(reason, invoke, "call-site", number=wanted[invoke]):
            context.mark_invoke(invoke, wanted[invoke])


class _CallSiteStores:
    """Where the number has to change, given the one that each instruction wants."""

    def __init__(self, function: Function, wanted: dict[Instruction, int]) -> None:
        self._points = {
            block: points
            for block in function.blocks
            if (points := [(inst, wanted[inst]) for inst in block.instructions if inst in wanted])
        }
        first = {block: points[0][1] for block, points in self._points.items()}
        last = {block: points[-1][1] for block, points in self._points.items()}
        self._next = _spread(first, lambda b: (p for p in b.predecessors if p not in first))
        unknown = {b: _UNKNOWN for b in function.blocks if b.pad or not b.predecessors}
        self._at_end = _spread(
            unknown | last, lambda b: (s for s in normal_successors(b) if s not in last)
        )

    def stores(self, costs: Costs) -> Iterator[tuple[Instruction, int]]:
        needs: dict[int, list[Block]] = {}
        for block, points in self._points.items():
            needs.setdefault(points[0][1], []).append(block)
            for (_, before), (inst, number) in pairwise(points):
                if number != before:
                    yield inst, number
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
