"""Where values are live. A phi uses its operand at the end of the predecessor."""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Phi
from ehlab.ir.analysis.orders import postorder, reach
from ehlab.ir.utils.basic_blocks import unreachable_blocks
from ehlab.ir.values import Local


def use_block(user: Instruction, slot: int) -> Block:
    """The block in which an operand is needed."""
    return user.block_of(slot) if isinstance(user, Phi) else user.block


def home_block(value: Local) -> Block:
    return value.block if isinstance(value, Instruction) else value.function.entry


def live_in_blocks(value: Local) -> list[Block]:
    """The blocks on entry to which one `value`, an argument or an instruction, is live."""
    home = home_block(value)
    needed = [use_block(user, slot) for user, slot in value.uses]
    reached = reach(needed, lambda block: () if block is home else block.predecessors)
    return [block for block in reached if block is not home]


class Liveness:
    """All of a function's values at once, as a set of bits for each block."""

    def __init__(self, function: Function) -> None:
        self._values: list[Local] = []
        self._defined = dict.fromkeys(function.blocks, 0)
        self._live_in = dict(self._defined)
        self._passed_to_phis = dict(self._defined)
        for value in (*function.arguments, *function.instructions()):
            self._add(value)
        self._solve(postorder(function) + unreachable_blocks(function))

    def live_in(self, block: Block) -> list[Local]:
        """The values that are live into `block`, less its phis, in the order of definition."""
        return self._listed(self._live_in[block])

    def live_out(self, block: Block) -> list[Local]:
        """The values that are live at the end of `block`, those that phis take included."""
        bits = self._passed_to_phis[block]
        for successor in block.successors:
            bits |= self._live_in[successor]
        return self._listed(bits)

    def _add(self, value: Local) -> None:
        home = home_block(value)
        uses = [(use_block(user, slot), isinstance(user, Phi)) for user, slot in value.uses]
        if all(block is home and not by_phi for block, by_phi in uses):
            return
        bit = 1 << len(self._values)
        self._values.append(value)
        self._defined[home] |= bit
        for block, by_phi in uses:
            if by_phi:
                self._passed_to_phis[block] |= bit
            if block is not home:
                self._live_in[block] |= bit

    def _solve(self, order: list[Block]) -> None:
        stale = set(order)
        while stale:
            for block in order:
                if block in stale:
                    stale.remove(block)
                    for source in block.predecessors:
                        passing = self._live_in[block] & ~self._defined[source]
                        if passing & ~self._live_in[source]:
                            self._live_in[source] |= passing
                            stale.add(source)

    def _listed(self, bits: int) -> list[Local]:
        found = []
        while bits:
            lowest = bits & -bits
            found.append(self._values[lowest.bit_length() - 1])
            bits ^= lowest
        return found
