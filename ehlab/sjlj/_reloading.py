"""Serve uses from registers, and go back to memory only where an invoke has emptied them.

The back end lets no register survive an invoke. A value that is left in one is spilled by the
register allocator, to a second slot; so a copy in a register is used only up to the next invoke.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from ehlab.ir import (
    Block,
    Builder,
    Function,
    Instruction,
    Invoke,
    Loops,
    Phi,
    SSAUpdater,
    Value,
    split_edge,
)
from ehlab.ir.analysis.liveness import use_block
from ehlab.sjlj._liveness import follows_invoke
from ehlab.sjlj._placement import cheapest_cut

Use = tuple[Instruction, int]


class Costs:
    """What one more access costs in each block: more in loops, so that it stays out of them."""

    def __init__(self, function: Function) -> None:
        self._function = function

    @cached_property
    def _loops(self) -> Loops:
        return Loops(self._function)

    def __call__(self, block: Block) -> int:
        return 1 + self._loops.depth(block)


def step_past_invokes(uses: Iterable[Use]) -> None:
    """Give each phi that reads across an invoke's normal edge a block on it, to be served in."""
    for user, slot in uses:
        if isinstance(user, Phi) and not user.block.pad:
            source = user.block_of(slot)
            if isinstance(source.terminator, Invoke):
                split_edge(source, user.block, "invoke.after")


def first_needs(uses: Iterable[Use]) -> dict[Block, Instruction]:
    """In each block, the first instruction by which the value must be at hand."""
    needs: dict[Block, Instruction] = {}
    for user, slot in uses:
        block = use_block(user, slot)
        place = block.terminator if isinstance(user, Phi) else user
        if block not in needs or _is_above(place, needs[block]):
            needs[block] = place
    return needs


def _is_above(inst: Instruction, other: Instruction) -> bool:
    """Not `comes_before`, which would number the whole block again after each new load."""
    up, down = inst.prev, inst.next
    while up and down and other is not up and other is not down:
        up, down = up.prev, down.next
    if other is inst or other is up:
        return False
    return other is down or up is None


def serve(
    uses: Sequence[Use],
    held: Mapping[Block, Value],
    load: Callable[[Builder], Instruction],
    costs: Costs,
    name: str,
) -> list[Instruction]:
    """Point the uses at the fewest loads that can serve them all, and return those loads.

    `held` are the blocks that have the value already, above any use in them.
    """

    def suppliers(block: Block) -> list[Block] | None:
        if follows_invoke(block) or not (sources := block.predecessors):
            return None
        return [source for source in sources if source not in held]

    needs = first_needs(uses)
    chosen = cheapest_cut((block for block in needs if block not in held), suppliers, costs)
    loads = [load(Builder.above(needs.get(block, block.terminator))) for block in chosen]
    if uses:
        updater = SSAUpdater(uses[0][0].operands[uses[0][1]].type, name)
        for block, value in [*held.items(), *zip(chosen, loads, strict=True)]:
            updater.define(block, value)
        for user, slot in uses:
            user.set_operand(slot, updater.value_at_end(use_block(user, slot)))
    return loads
