"""Loop-closed SSA: a value that is used outside its loop passes a phi in an exit block first.

Mirrors `formLCSSAForInstructions` in llvm/lib/Transforms/Utils/LCSSA.cpp.
"""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir.analysis.effects import is_lifetime_marker
from ehlab.ir.analysis.liveness import use_block
from ehlab.ir.analysis.loops import Loop, Loops
from ehlab.ir.analysis.orders import reach
from ehlab.ir.utils.builder import Builder
from ehlab.ir.utils.ssa_updater import SSAUpdater

Use = tuple[Instruction, int]


def takes_phi(value: Instruction, user: Instruction) -> bool:
    """Whether a phi may stand between a value and its user."""
    return not (value.type == "token" or "swifterror" in value.flags or is_lifetime_marker(user))


class LoopCloser:
    """For a function whose blocks are all reachable, and whose CFG stays as it is meanwhile."""

    def __init__(self, function: Function) -> None:
        self._function = function
        self._loops = Loops(function)

    def open_values(self) -> list[Instruction]:
        """The values that are used outside their loop with no phi in between."""
        return [inst for inst in self._function.instructions() if self._outside_uses(inst)]

    def close(self, value: Instruction) -> None:
        pending = [value]
        while pending:
            value = pending.pop()
            if uses := self._outside_uses(value):
                pending += self._leave_loop(value, uses)  # these phis may be in loops themselves

    def _outside_uses(self, value: Instruction) -> list[Use]:
        loop = self._loops.of(value.block)
        return [
            (user, slot)
            for user, slot in (value.uses if loop else ())
            if not self._is_within(use_block(user, slot), loop) and takes_phi(value, user)
        ]

    def _is_within(self, block: Block, loop: Loop | None) -> bool:
        inner = self._loops.of(block)
        while inner and loop and inner.depth > loop.depth:
            inner = inner.parent
        return inner is loop

    def _leave_loop(self, value: Instruction, uses: list[Use]) -> list[Instruction]:
        """The value dominates its uses, so it reaches every exit on the way back from them."""
        loop = self._loops.of(value.block)
        name = f"{value.name}.lcssa" if value.is_named else ""
        updater = SSAUpdater(value.type, name)
        phis = []
        for block in reach(
            [use_block(*use) for use in uses],
            lambda block: [p for p in block.predecessors if not self._is_within(p, loop)],
        ):
            if any(self._is_within(source, loop) for source in block.predecessors):
                phis.append(Builder(block).phi(value.type, name=name))
                updater.define(block, phis[-1])
        for phi in phis:
            for source in phi.block.predecessors:
                inside = self._is_within(source, loop)
                phi.add_incoming(value if inside else updater.value_at_end(source), source)
        for user, slot in uses:
            user.set_operand(slot, updater.value_at_end(use_block(user, slot)))
        return [*phis, *updater.phis]
