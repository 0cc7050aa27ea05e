"""How a function's funclet pads nest, by their `within` operands, which may be wrong in any way."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TypeGuard

from ehlab.ir import NO_PAD, CatchSwitch, FuncletPad, Function, Instruction, Value
from ehlab.ir._analysis.orders import reach

NestedPad = FuncletPad | CatchSwitch


def is_nested_pad(value: Value | None) -> TypeGuard[NestedPad]:
    return isinstance(value, FuncletPad | CatchSwitch)


class Nesting:
    """`pads` come in layout order. Those whose parents lead to `none` form a tree."""

    def __init__(self, function: Function) -> None:
        self.pads = [inst for inst in function.instructions() if is_nested_pad(inst)]
        children: dict[Value, list[NestedPad]] = {}
        for pad in self.pads:
            children.setdefault(pad.parent_pad, []).append(pad)
        self.outermost_first = reach(children.get(NO_PAD, ()), lambda pad: children.get(pad, ()))
        self._rank: dict[Value, int] = {NO_PAD: -1}
        self._rank.update((pad, rank) for rank, pad in enumerate(self.outermost_first))
        self._last_inside = dict(self._rank)
        for pad in reversed(self.outermost_first):
            parent = pad.parent_pad
            self._last_inside[parent] = max(self._last_inside[parent], self._last_inside[pad])

    def is_rooted(self, pad: Value) -> bool:
        return pad in self._rank

    def encloses(self, outer: Value, inner: Value) -> bool:
        """Whether `inner` is `outer` or lies within it. False unless both are in the tree."""
        if outer not in self._rank or inner not in self._rank:
            return False
        return self._rank[outer] <= self._rank[inner] <= self._last_inside[outer]


def cycles(successor: Mapping[Instruction, Instruction]) -> Iterator[list[Instruction]]:
    """The cycles of a graph in which no node has more than one successor."""
    reached_from: dict[Instruction, Instruction] = {}
    for start in successor:
        path, node = [], start
        while node in successor and node not in reached_from:
            reached_from[node] = start
            path.append(node)
            node = successor[node]
        if path and reached_from.get(node) is start:
            yield path[path.index(node) :]
