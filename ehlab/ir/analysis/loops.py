"""Natural loops and their nesting. A cycle with two entries is not a loop.

Mirrors `LoopInfo` in llvm/lib/Analysis/LoopInfo.cpp.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir.analysis.dominators import Dominators
from ehlab.ir.analysis.orders import reach


@dataclass(eq=False, repr=False)
class Loop:
    """A natural loop.

    Attributes:
        header: The block by which it is entered.
        latches: The blocks that branch back to that.
        parent: The loop round it. `children` are those inside it, and `depth` counts the nesting.
    """

    header: Block
    latches: list[Block]
    parent: Loop | None = None
    children: list[Loop] = field(default_factory=list)
    depth: int = 1
    _own: list[tuple[int, Block]] = field(default_factory=list)  # with their places in the layout

    def __repr__(self) -> str:
        return f"<Loop at {self.header.ref}: {len(self.blocks)} blocks>"

    def __contains__(self, block: Block) -> bool:
        return block in self._members

    @property
    def blocks(self) -> list[Block]:
        """Those of inner loops too, in layout order."""
        return list(self._members)

    @property
    def exits(self) -> list[Block]:
        """The blocks outside the loop to which it branches or unwinds."""
        targets = (target for block in self._members for target in block.successors)
        return [target for target in dict.fromkeys(targets) if target not in self]

    @cached_property
    def _members(self) -> dict[Block, None]:
        nest = reach([self], lambda loop: loop.children)
        return dict.fromkeys(block for _, block in sorted(e for loop in nest for e in loop._own))


class Loops:
    """The loops of a function, by any `dominators` that you have. Outer ones are iterated first."""

    def __init__(self, function: Function, dominators: Dominators | None = None) -> None:
        dominators = dominators or Dominators(function)
        self._innermost: dict[Block, Loop] = {}
        self._loops: list[Loop] = []
        for header in reversed(dominators.preorder()):
            sources = filter(dominators.is_reachable, dict.fromkeys(header.predecessors))
            if latches := [block for block in sources if dominators.dominates(header, block)]:
                self._loops.append(Loop(header, latches))
                self._claim_blocks(self._loops[-1], dominators)
        self._loops.reverse()
        for loop in self._loops:
            if loop.parent:
                loop.parent.children.append(loop)
                loop.depth = loop.parent.depth + 1
        for place, block in enumerate(function.blocks):
            if owner := self._innermost.get(block):
                owner._own.append((place, block))

    def __iter__(self) -> Iterator[Loop]:
        return iter(self._loops)

    def __len__(self) -> int:
        return len(self._loops)

    def of(self, block: Block) -> Loop | None:
        """The innermost loop that holds `block`."""
        return self._innermost.get(block)

    def depth(self, block: Block) -> int:
        """How many loops `block` is in."""
        loop = self.of(block)
        return loop.depth if loop else 0

    def _claim_blocks(self, loop: Loop, dominators: Dominators) -> None:
        self._innermost[loop.header] = loop
        pending = list(loop.latches)
        while pending:
            block = pending.pop()
            if inner := self._innermost.get(block):
                while inner.parent:
                    inner = inner.parent
                if inner is not loop:
                    inner.parent = loop
                    pending += inner.header.predecessors
            elif dominators.is_reachable(block):
                self._innermost[block] = loop
                pending += block.predecessors
