"""The dominator tree, by the semi-NCA algorithm of Georgiadis, without recursion.

As in LLVM, everything dominates an unreachable block. The tree describes the CFG as it was when it
was built.
"""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Invoke, Phi
from ehlab.ir.analysis.orders import depth_first, successors
from ehlab.ir.values import Value


class Dominators:
    """The dominator tree of a function, as its CFG was when the tree was made."""

    def __init__(self, function: Function) -> None:
        # Reachable blocks go by their numbers in a depth-first walk of the CFG.
        self._numbers, self._parents = _immediate_dominators(function)
        self._blocks = list(self._numbers)
        self._children: list[list[int]] = [[] for _ in self._blocks]
        for node, parent in enumerate(self._parents[1:], 1):
            self._children[parent].append(node)
        self._sizes = [1] * len(self._blocks)
        for node in range(len(self._blocks) - 1, 0, -1):
            self._sizes[self._parents[node]] += self._sizes[node]
        self._places = [0] * len(self._blocks)  # in a preorder of the tree
        for node, children in enumerate(self._children):
            place = self._places[node] + 1
            for child in children:
                self._places[child], place = place, place + self._sizes[child]

    def is_reachable(self, block: Block) -> bool:
        """Whether a path leads from the entry to `block`."""
        return block in self._numbers

    def parent(self, block: Block) -> Block | None:
        """The immediate dominator of `block`; None for the entry and an unreachable block."""
        node = self._numbers.get(block)
        return self._blocks[self._parents[node]] if node else None

    def children(self, block: Block) -> list[Block]:
        """The blocks whose immediate dominator is `block`."""
        node = self._numbers.get(block)
        return [] if node is None else [self._blocks[child] for child in self._children[node]]

    def preorder(self) -> list[Block]:
        """The reachable blocks, each before those that it dominates."""
        return sorted(self._blocks, key=lambda block: self._places[self._numbers[block]])

    def dominates(self, above: Block, below: Block) -> bool:
        """Whether every path to `below` passes `above`. A block dominates itself."""
        top, node = self._numbers.get(above), self._numbers.get(below)
        if top is None or node is None:
            return node is None
        return 0 <= self._places[node] - self._places[top] < self._sizes[top]

    def common(self, first: Block, second: Block) -> Block:
        """The nearest block that dominates the reachable blocks `first` and `second`."""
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
        """Whether `value` reaches operand `slot` of `user`. A phi uses it in the predecessor."""
        if not isinstance(user, Phi):
            return self.is_available(value, user)
        end = user.block_of(slot).terminator
        if value is end:
            return not isinstance(end, Invoke) or end.normal_dest is user.block
        return self.is_available(value, end)


def _immediate_dominators(function: Function) -> tuple[dict[Block, int], list[int]]:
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
    return number, parent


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
