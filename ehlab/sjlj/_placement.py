"""Where to load a value so that every block that needs it has it, with the fewest loads.

Every path from a block that loses the value to a block that needs it must pass a load. So the
cheapest set of loads is a minimum cut through the blocks, which is found from a maximum flow.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable

from ehlab.ir import Block

# The predecessors from which a block could get the value, without those that have it anyway; or
# None where the value is lost on the way in, whatever the predecessors do.
Suppliers = Callable[[Block], "list[Block] | None"]
_Node = tuple[Block, bool]  # a block's bottom, or with True its top
_UNLIMITED = 1 << 60


def cheapest_cut(
    needs: Iterable[Block], suppliers: Suppliers, cost: Callable[[Block], int]
) -> list[Block]:
    """The blocks to load in. Of equally cheap answers, it is the one nearest to the needs."""
    network = _Network(suppliers, cost)
    for block in needs:
        while network.augment((block, False)):
            pass
    cut_off = network.cut_off
    return [block for block, top in cut_off if not top and (block, True) not in cut_off]


class _Network:
    """Flow runs against the CFG, from the needs to the losses. It is built as it is explored."""

    def __init__(self, suppliers: Suppliers, cost: Callable[[Block], int]) -> None:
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
