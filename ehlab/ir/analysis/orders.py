"""Depth-first orders of a graph, the same as LLVM's iterators give, without recursion."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import attrgetter
from typing import TypeVar

from ehlab.ir._block import Block
from ehlab.ir._function import Function

Node = TypeVar("Node", bound=Hashable)

successors: Callable[[Block], list[Block]] = attrgetter("successors")


def normal_successors(block: Block) -> list[Block]:
    """Those that it can go on to with no exception."""
    return [successor for successor in block.successors if not successor.pad]


def depth_first(
    roots: Iterable[Node], children: Callable[[Node], Iterable[Node]]
) -> Iterator[tuple[Node, bool]]:
    """Each node that the roots reach, twice: with True on entering it, and False on leaving."""
    seen: set[Node] = set()
    path: list[Node] = []
    pending = [iter(roots)]
    while pending:
        for node in pending[-1]:
            if node not in seen:
                seen.add(node)
                yield node, True
                path.append(node)
                pending.append(iter(children(node)))
                break
        else:
            pending.pop()
            if path:
                yield path.pop(), False


def reach(roots: Iterable[Node], children: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The roots and all that they reach, in preorder."""
    return [node for node, entering in depth_first(roots, children) if entering]


def preorder(function: Function) -> list[Block]:
    """The blocks that the entry reaches."""
    return reach([function.entry], successors)


def postorder(function: Function) -> list[Block]:
    """The reachable blocks, each after all that a depth-first walk reaches from it."""
    return [block for block, entering in depth_first([function.entry], successors) if not entering]


def reverse_postorder(function: Function) -> list[Block]:
    """The reachable blocks, each before its successors but for back edges."""
    return postorder(function)[::-1]
