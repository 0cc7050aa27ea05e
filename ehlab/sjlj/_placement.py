"""Place the loads of a value that is in memory, so that every use has it, at the least cost.

The Arm back end marks each invoke as clobbering every register (`EmitSjLjDispatchBlock` in
ARMISelLowering.cpp). A value that is left in a register across one is spilled by the register
allocator to a second slot, so a loaded copy is used only up to the next invoke.

Every path from a block that loses the value to a block that needs it must pass a load. The cheapest
set of loads is therefore a minimum cut through the blocks, which is found from a maximum flow.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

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

Use = tuple[Instruction, int]
Costs = Callable[[Block], int]  # what one more instruction costs in each block
# The predecessors from which a block could get the value, without those that have it anyway; or
# None where the value is lost on the way in, whatever the predecessors do.
Suppliers = Callable[[Block], "list[Block] | None"]
_Node = tuple[Block, bool]  # a block's bottom, or with True its top
_UNLIMITED = 1 << 60
FORBIDDEN = 1 << 50  # the cost of a block that must not be chosen


def loop_depth_costs(function: Function) -> Costs:
    """Counts instructions in the code, and more for each loop that is round them."""
    loops = cache(lambda: Loops(function))
    return lambda block: 1 + loops().depth(block)


def follows_invoke(block: Block) -> bool:
    """Whether it can be entered straight from an invoke, which leaves no register intact."""
    return bool(block.pad) or any(isinstance(user, Invoke) for user in block.users)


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


def cheapest_cut(needs: Iterable[Block], suppliers: Suppliers, cost: Costs) -> list[Block]:
    """The blocks to load in. Of equally cheap answers, it is the one nearest to the needs."""
    network = _Network(suppliers, cost)
    for block in needs:
        while network.augment((block, False)):
            pass
    cut_off = network.cut_off
    return [block for block, top in cut_off if not top and (block, True) not in cut_off]


class _Network:
    """Flow runs against the CFG, from the needs to the losses. It is built as it is explored."""

    def __init__(self, suppliers: Suppliers, cost: Costs) -> None:
        self.cut_off: dict[_Node, None] = {}  # no more flow can get from these to a loss
        self._suppliers = suppliers
        self._cost = cost
        self._room: dict[_Node, dict[_Node, int]] = {}
        self._is_loss: dict[_Node, bool] = {}

    def augment(self, start: _Node) -> bool:
        if start in self.cut_off:
            return False
        came_from = {start: start}
        pending = deque([start])
        while pending:
            node = pending.popleft()
            if self._explore(node):
                self._push(node, came_from)
                return True
            for onward, room in self._room[node].items():
                if room and onward not in came_from and onward not in self.cut_off:
                    came_from[onward] = node
                    pending.append(onward)
        self.cut_off.update(dict.fromkeys(came_from))
        return False

    def _explore(self, node: _Node) -> bool:
        """Add the node's edges if they are new, and say whether the value is lost there."""
        if node not in self._is_loss:
            block, top = node
            room = self._room.setdefault(node, {})
            suppliers = self._suppliers(block) if top else []
            self._is_loss[node] = suppliers is None
            room.update({(supplier, False): _UNLIMITED for supplier in suppliers or ()})
            if not top:
                room[block, True] = self._cost(block)
        return self._is_loss[node]

    def _push(self, end: _Node, came_from: dict[_Node, _Node]) -> None:
        path = []
        while came_from[end] != end:
            path.append((came_from[end], end))
            end = came_from[end]
        amount = min(self._room[tail][head] for tail, head in path)
        for tail, head in path:
            self._room[tail][head] -= amount
            self._room[head][tail] = self._room[head].get(tail, 0) + amount
