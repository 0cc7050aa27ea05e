"""Route groups of a block's predecessors through new blocks.

An unwind edge must end at a pad, so where the block is a landing pad each new block gets a copy of
the `landingpad`, every predecessor must be in some group, and a phi joins the copies.
"""

from __future__ import annotations

from collections.abc import Iterable

from ehlab.ir._block import Block
from ehlab.ir._instruction import Instruction
from ehlab.ir._rewriting.builder import Builder
from ehlab.ir._rewriting.cloning import clone_instruction
from ehlab.ir._rewriting.surgery import replace_instruction
from ehlab.ir._values import Value


class PredecessorSplit:
    """Call `route` for each group and then `join`. The work is linear in the edges and phis."""

    def __init__(self, block: Block) -> None:
        self._block = block
        self._pad = block.pad
        self._incoming = {phi: {b: value for value, b in phi.incoming} for phi in block.phis}
        self._routed: set[Block] = set()
        self._new: list[Block] = []

    def route(self, group: Iterable[Block], suffix: str, *, close_loop: bool = False) -> Block:
        """The new block. With `close_loop`, even a lone value passes a phi there, as in LCSSA."""
        block = self._block
        new = block.function.add_block((block.name if block.is_named else "") + suffix, block)
        sources = []
        for source in dict.fromkeys(group):
            sources += [source] * source.successors.count(block)
            source.terminator.replace_operand(block, new)
        self._routed.update(sources)
        self._new.append(new)
        for phi, incoming in self._incoming.items():
            values = [incoming[source] for source in sources]
            incoming[new] = values[0]
            if len(set(values)) > 1 or (close_loop and isinstance(values[0], Instruction)):
                operands = [v for pair in zip(values, sources, strict=True) for v in pair]
                name = phi.name + suffix if phi.is_named else ""
                incoming[new] = new.insert("phi", phi.type, operands, name=name)
        at = Builder(new)
        if self._pad:
            at.location = clone_instruction(self._pad, new, suffix=suffix).get_metadata("dbg")
        at.br(block)
        return new

    def join(self) -> None:
        for phi, incoming in self._incoming.items():
            pairs = [
                (value, source) for value, source in phi.incoming if source not in self._routed
            ]
            pairs += [(incoming[new], new) for new in self._new]
            phi.splice_operands(0, len(phi.operands), [v for pair in pairs for v in pair])
        if pad := self._pad:
            copies: list[Value] = [v for new in self._new if new.pad for v in (new.pad, new)]
            if pad.use_count:
                replace_instruction(pad, self._block.insert("phi", pad.type, copies, before=pad))
            else:
                pad.erase()
