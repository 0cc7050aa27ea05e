"""What must be so when a call is reached, whichever way the function took to it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property

from ehlab.ir import Block, Dominators, Function, Instruction, Local, Phi, Value
from ehlab.ir.analysis.integer_folding import literal
from ehlab.ir.analysis.orders import reach

Constants = Callable[[Value], int | None]

_DEEPEST = 6  # equalities and phis in a row
_MOST_USES = 64  # of a value that is searched for a test of it


class PathConditions:
    def __init__(self, function: Function) -> None:
        self._function = function

    @cached_property
    def _dominators(self) -> Dominators:
        return Dominators(self._function)

    def value_at(self, value: Value, block: Block, constant: Constants) -> int | None:
        """From the branches that lead to `block`.

        Inside a handler, the optimizer uses the selector that led there in place of the type's id.
        """
        return self._value(value, block, None, constant, _DEEPEST)

    def _value(
        self, value: Value, block: Block, to: Block | None, constant: Constants, depth: int
    ) -> int | None:
        """In `block`, or on its edge `to` another."""
        number = constant(value)
        if number is not None or not depth or not isinstance(value, Local):
            return number
        for branch, target, equal in _equalities(value):
            is_edge = branch.block is block and target is to
            if is_edge or self._dominators.edge_dominates(branch.block, target, block):
                if isinstance(equal, int):
                    return equal
                if (number := self._value(equal, block, to, constant, depth - 1)) is not None:
                    return number
        if not isinstance(value, Phi):
            return None
        numbers = set()
        for each, source in value.incoming:
            numbers.add(self._value(each, source, value.block, constant, depth - 1))
            if None in numbers or len(numbers) > 1:
                return None
        return numbers.pop() if numbers else None

    def flag_at(self, slot: Instruction, point: Instruction) -> int | None:
        """The constant that was last stored in a variable which holds only constants."""
        stores = [user for user in slot.users if user.opcode == "store"]
        if any(literal(store.operands[0]) is None for store in stores):
            return None
        latest = _last_in_each(
            [s for s in stores if s.block is point.block and s.comes_before(point)]
        )
        if not latest:
            last = _last_in_each(stores)
            blocks = reach(point.block.predecessors, lambda b: [] if b in last else b.predecessors)
            latest = {block: last[block] for block in blocks if block in last}
        numbers = {literal(store.operands[0]) for store in latest.values()}
        return numbers.pop() if len(numbers) == 1 else None


def _equalities(value: Local) -> Iterator[tuple[Instruction, Block, Value | int]]:
    """Each branch that tests the value, an edge of it, and what the value equals on that edge."""
    for user in value.users if value.use_count <= _MOST_USES else ():
        if user.opcode == "br":
            yield user, user.successors[0], 1
            yield user, user.successors[1], 0
        elif user.opcode == "icmp" and user.flags[-1] in ("eq", "ne"):
            other = user.operands[user.operands[0] is value]
            for branch in user.users:
                if branch.opcode == "br":
                    yield branch, branch.successors[user.flags[-1] == "ne"], other


def _last_in_each(stores: list[Instruction]) -> dict[Block, Instruction]:
    last: dict[Block, Instruction] = {}
    for store in stores:
        if store.block not in last or last[store.block].comes_before(store):
            last[store.block] = store
    return last
