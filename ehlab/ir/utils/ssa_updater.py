"""Restore SSA form for a value that now has several definitions.

A query walks back to the definitions, supposes a phi in every block on the way, and strikes out
those that merge only one value. Only the rest are inserted, so a trace shows no phi that is later
taken away.

Mirrors `SSAUpdater` in llvm/lib/Transforms/Utils/SSAUpdater.cpp.
"""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Phi
from ehlab.ir.analysis.orders import depth_first
from ehlab.ir.utils.builder import Builder
from ehlab.ir.values import Value, poison


class SSAUpdater:
    """Give it every definition of a value first, and then ask.

    `phis` are those that it has inserted, each with this `type_` and `name`.
    """

    def __init__(self, type_: str, name: str = "") -> None:
        self.phis: list[Phi] = []
        self._type = type_
        self._name = name
        self._at_end: dict[Block, Value] = {}
        self._at_start: dict[Block, Value] = {}

    def define(self, block: Block, value: Value) -> None:
        """Say that `value` is the one to use at the end of `block`."""
        self._at_end[block] = value

    def value_at_end(self, block: Block) -> Value:
        """The value as it is at the end of `block`. Phis are inserted where they are needed."""
        return self._at_end.get(block) or self.value_at_start(block)

    def value_at_start(self, block: Block) -> Value:
        """The value on entry to `block`; poison where no definition reaches."""
        if block not in self._at_start:
            self._solve(block)
        return self._at_start[block]

    def rewrite(self, user: Instruction, slot: int) -> None:
        """Point operand `slot` of `user` at the definition that reaches it."""
        own = self._at_end.get(user.block)
        if isinstance(user, Phi):
            value = self.value_at_end(user.block_of(slot))
        elif isinstance(own, Instruction) and own.block is user.block and own.comes_before(user):
            value = own
        else:
            value = self.value_at_start(user.block)
        if user.operands[slot] is not value:
            user.set_operand(slot, value)

    def _solve(self, start: Block) -> None:
        def unknown_sources(block: Block) -> list[Block]:
            known = (self._at_end, self._at_start)
            return [p for p in block.predecessors if p not in known[0] and p not in known[1]]

        region = [block for block, new in depth_first([start], unknown_sources) if not new]
        # A block stands for its own supposed phi.
        inputs = {
            block: [self._at_end.get(p) or self._at_start.get(p, p) for p in block.predecessors]
            for block in region
        }
        aliases = _strike_out_trivial(inputs, poison(self._type))
        merging = [block for block in region if block not in aliases]
        phis = [Builder(block).phi(self._type, name=self._name) for block in merging]
        aliases.update(zip(merging, phis, strict=True))
        for block in region:
            self._at_start[block] = _resolve(block, aliases)
        for phi in phis:
            pairs = [(self.value_at_end(source), source) for source in phi.block.predecessors]
            phi.splice_operands(0, 0, [value for pair in pairs for value in pair])
        self.phis += phis


def _strike_out_trivial(inputs: dict[Block, list[Value]], undefined: Value) -> dict[Value, Value]:
    aliases: dict[Value, Value] = {}
    waiting: dict[Value, list[Block]] = {}  # the phis to look at again when this one goes
    pending = list(reversed(inputs))
    while pending:
        block = pending.pop()
        if block in aliases:
            continue
        distinct = dict.fromkeys(_resolve(value, aliases) for value in inputs[block])
        distinct.pop(block, None)
        inputs[block] = list(distinct)
        if len(distinct) > 1:
            for value in inputs[block][:2]:  # it stays while these two differ
                waiting.setdefault(value, []).append(block)
        else:
            aliases[block] = next(iter(distinct), undefined)
            pending += waiting.pop(block, ())
    return aliases


def _resolve(value: Value, aliases: dict[Value, Value]) -> Value:
    path = []
    while value in aliases:
        path.append(value)
        value = aliases[value]
    aliases.update(dict.fromkeys(path, value))
    return value
