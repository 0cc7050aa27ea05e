"""The functions of libstdc++ that link nodes, for a map, set or list that the code has made itself.

The inline code counts a node as inserted, and reads out of bounds if the library has not linked it.
So the stub for insertion also links the node, with no rebalancing, and such a tree can be walked.
"""

from __future__ import annotations

from collections.abc import Sequence

from ehlab.interpreter.addresses import LOCAL
from ehlab.interpreter.state import State
from ehlab.interpreter.stops import TooLong
from ehlab.interpreter.values import Plain

INSERT = "_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_"
HOOK = "_ZNSt8__detail15_List_node_base7_M_hookEPS0_"
STEPS = {
    f"_ZSt18_Rb_tree_{verb}crementP{const}St18_Rb_tree_node_base": verb == "in"
    for verb in ("in", "de")
    for const in ("", "K")
}

_COLOUR, _PARENT, _LEFT, _RIGHT = range(4)  # pointer-sized fields of a node, and of the header
_NEXT, _PREVIOUS = range(2)  # and those of a list
_BLACK = 1  # only the header is red
_DEEPEST = 1000


class Nodes:
    def __init__(self, state: State) -> None:
        self._state = state

    def is_modelled(self, args: Sequence[Plain]) -> bool:
        """A made-up container, or one that stubs overwrite, is left to the stubs."""
        node = args[-1]
        is_own = isinstance(node, int) and node in LOCAL
        return is_own and not self._state.inputs.scenario.havoc

    def insert(self, is_left: bool, node: int, parent: int, header: int) -> None:
        self._state.memory.store(node, 4, _BLACK)
        for field, value in ((_PARENT, parent), (_LEFT, 0), (_RIGHT, 0)):
            self._set(node, field, value)
        side = _LEFT if is_left else _RIGHT
        if parent == header:
            for field in (_PARENT, _LEFT, _RIGHT):
                self._set(header, field, node)
            return
        self._set(parent, side, node)
        if self._get(header, side) == parent:  # the header names the first and the last node
            self._set(header, side, node)

    def hook(self, node: int, position: int) -> None:
        previous = self._get(position, _PREVIOUS)
        for first, second in ((previous, node), (node, position)):
            self._set(first, _NEXT, second)
            self._set(second, _PREVIOUS, first)

    def step(self, node: int, is_forward: bool) -> int:
        ahead, behind = (_RIGHT, _LEFT) if is_forward else (_LEFT, _RIGHT)
        if self._is_header(node):
            return self._get(node, _RIGHT)
        is_descending = bool(self._get(node, ahead))
        node = self._get(node, ahead) or node
        for _ in range(_DEEPEST):
            other = self._get(node, behind if is_descending else _PARENT)
            if is_descending and not other:
                return node
            if not is_descending and (self._is_header(other) or self._get(other, ahead) != node):
                return other
            node = other
        raise TooLong("walks a tree that has no end")

    def _is_header(self, node: int) -> bool:
        return int(self._state.memory.load(node + _COLOUR, 4)) != _BLACK

    def _get(self, node: int, field: int) -> int:
        memory = self._state.memory
        return int(memory.load(node + field * memory.word, memory.word, None, "ptr"))

    def _set(self, node: int, field: int, value: int) -> None:
        memory = self._state.memory
        memory.store(node + field * memory.word, memory.word, value)
