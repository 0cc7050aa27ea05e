"""The shapes that a graph takes while a pass adds and removes blocks and edges.

One drawing of every block that ever exists would be mostly holes at any one step. So a small graph
is drawn again whenever it gains something, as far as a budget allows.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

_MOST_BLOCKS = 150  # in a graph that is drawn more than once
_BUDGET = 1000  # blocks, in all of the drawings together


class Shape(NamedTuple):
    """What is visible at some time from `first_step` until the next shape."""

    first_step: int
    blocks: set[int]
    edges: set[int]


def shapes(
    labels: Sequence[Sequence[int]],
    branches: Sequence[Sequence[int]],
    shown: set[int],
    changes: Sequence[dict[int, bool]],
) -> list[Shape]:
    """`labels` and `branches` are the lines that hold each block and each edge.

    `shown` are the lines on show at first, and `changes` what each step makes of them. The answer
    is empty where the graph is too large.
    """
    if len(labels) > _MOST_BLOCKS:
        return []
    structural = set(chain(*labels, *branches))
    shown = shown & structural
    found: list[Shape] = []
    for number, change in enumerate(changes):
        if number and structural.isdisjoint(change):
            continue
        shown |= structural.intersection(change)  # what a step removes is still drawn in that step
        shape = Shape(number, _held(labels, shown), _held(branches, shown))
        shown -= {line for line, stays in change.items() if not stays}
        if not (found and shape.blocks <= found[-1].blocks and shape.edges <= found[-1].edges):
            found.append(shape)
    group = -(-sum(len(shape.blocks) for shape in found) // _BUDGET) or 1
    return [_union(found[start : start + group]) for start in range(0, len(found), group)]


def _held(holders: Sequence[Sequence[int]], shown: set[int]) -> set[int]:
    return {index for index, lines in enumerate(holders) if not shown.isdisjoint(lines)}


def _union(group: list[Shape]) -> Shape:
    blocks = set(chain.from_iterable(shape.blocks for shape in group))
    edges = set(chain.from_iterable(shape.edges for shape in group))
    return Shape(group[0].first_step, blocks, edges)
