"""The CFG as the two walks see it: without back edges, so that it has paths to count."""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.ir import Block, Function
from ehlab.ir._analysis.orders import depth_first


class Graph:
    """`below` and `above` hold a block for each edge that is kept, in the order LLVM finds them."""

    def __init__(self, function: Function) -> None:
        self.below: dict[Block, list[Block]] = {block: [] for block in function.blocks}
        self.above: dict[Block, list[Block]] = {block: [] for block in function.blocks}
        self._on_path: set[Block] = set()
        finished = []
        for block, entering in depth_first([function.entry], self._keep_edges):
            if not entering:
                self._on_path.remove(block)
                finished.append(block)
        self.downwards = finished[::-1]
        self.reached = frozenset(finished)
        exits = [block for block in function.blocks if not self.below[block]]
        climb = depth_first(exits, self.above.__getitem__)
        self.upwards = [block for block, entering in climb if not entering][::-1]

    def _keep_edges(self, block: Block) -> Iterator[Block]:
        self._on_path.add(block)
        for successor in block.successors:
            if successor not in self._on_path:
                self.below[block].append(successor)
                self.above[successor].append(block)
                yield successor
