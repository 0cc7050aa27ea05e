"""The dominator tree, by the semi-NCA algorithm of Georgiadis, without recursion.

As in LLVM, everything dominates an unreachable block. The tree describes the CFG as it was when it
was built.
"""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Invoke, Phi
from ehlab.ir._orders import depth_first, successors
from ehlab.ir._values import Value


class Dominators:
    def __init__(self, function: Function) -> None:
        self._parents = _immediate_dominators(function)
        self._children: dict[Block, list[Block]] = {block: [] for block in self._parents}
        for block, parent in self._parents.items():
            if parent:
                self._children[parent].append(block)
        self._entered: dict[Block, int] = {}
        self._left: dict[Block, int] = {}
        for time, (block, entering) in enumerate(depth_first([function.entry], self.children)):
            (self._entered if entering else self._left)[block] = time

    def is_reachable(self, block: Block) -> bool:
        return block in self._parents

    def parent(self, block: Block) -> Block | None:
        """The immediate dominator; None for the entry and for an unreachable block."""
        return self._parents.get(block)

    def children(self, block: Block) -> list[Block]:
        return self._children.get(block, [])

    def preorder(self) -> list[Block]:
        """The reachable blocks, each before those that it dominates."""
        return list(self._entered)

    def dominates(self, above: Block, below: Block) -> bool:
        """Whether every path to `below` passes `above`. A block dominates itself."""
        if below not in self._entered or above not in self._entered:
            return below not in self._entered
        return self._entered[above] <= self._entered[below] <= self._left[above]

    def common(self, first: Block, second: Block) -> Block:
        """The nearest block that dominates two reachable blocks."""
        while not self.dominates(first, second) and (parent := self.parent(first)):
            first = parent
        return first

    def edge_dominates(self, source: Block, target: Block, below: Block) -> bool:
        """Whether every path to `below` takes the edge from `source` to `target`."""
        entries = [block for block in target.predecessors if not self.dominates(target, block)]
        return self.dominates(target, below) and entries == [source]

    def is_available(self, value: Value, at: Instruction) -> bool:
        """Whether `value` is defined on every path to the point just above `at`."""
        if not isinstance(value, Instruction) or not self.is_reachable(at.block):
            return True
        if isinstance(value, Invoke):
            return self.edge_dominates(value.block, value.normal_dest, at.block)
        if value.block is at.block:
            return value.comes_before(at)
        return self.dominates(value.block, at.block)

    def dominates_use(self, value: Value, user: Instruction, slot: int) -> bool:
        """Like `is_available`, but a phi uses its value at the end of the predecessor."""
        if not isinstance(user, Phi):
            return self.is_available(value, user)
        end = user.block_of(slot).terminator
        if value is end:
            return not isinstance(end, Invoke) or end.normal_dest is user.block
        return self.is_available(value, end)


def _immediate_dominators(function: Function) -> dict[Block, Block | None]:
    order: list[Block] = []
    parent: list[int] = []
    path = [0]
    for block, entering in depth_first([function.entry], successors):
        if entering:
            parent.append(path[-1])
            path.append(len(order))
            order.append(block)
        else:
            path.pop()
    number = {block: index for index, block in enumerate(order)}
    sources = [[number[p] for p in block.predecessors if p in number] for block in order]
    semi = _semidominators(parent, sources)
    for node in range(1, len(order)):
        while parent[node] > semi[node]:
            parent[node] = parent[parent[node]]
    return {block: order[parent[node]] if node else None for node, block in enumerate(order)}


def _semidominators(parent: list[int], sources: list[list[int]]) -> list[int]:
    ancestor = list(parent)
    semi = list(range(len(parent)))
    least = list(semi)  # the least semidominator on the compressed path above each node
    for node in range(len(parent) - 1, 0, -1):
        for source in sources[node]:
            path, top = [], source
            while ancestor[top] > node:
                path.append(top)
                top = ancestor[top]
            for below in reversed(path):
                above = ancestor[below]
                least[below] = min(least[below], least[above])
                ancestor[below] = ancestor[above]
            semi[node] = min(semi[node], least[source])
        least[node] = semi[node]
    return semi
