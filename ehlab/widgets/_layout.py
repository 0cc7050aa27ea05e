"""Coordinates for a control-flow graph, from Graphviz's dot.

dot sees numbered boxes of fixed size and no text. Its time grows with the total number of ranks
that edges cross, so crowded and very long edges become stubs: short arrows to a tag that names
the target. A large graph is cut into neighbourhoods, joined by stubs, and shown one at a time.
"""

from __future__ import annotations

import io
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import redirect_stderr
from dataclasses import dataclass, field
from typing import NamedTuple

import pygraphviz

from ehlab.ir.analysis.orders import depth_first

WHOLE_GRAPH_BLOCKS = 450
NEIGHBOURHOOD_BLOCKS = 100
CROWD = {True: 3, False: 8}  # edges into one block that are drawn in full: unwind, and others
MAX_SPAN = 16  # ranks; the eye cannot follow a longer edge
MAX_CROSSED_RANKS = 600
MAX_FAN_OUT = 48
CHARACTER_WIDTH = 6.7
BLOCK_HEIGHT = 38
STUB_HEIGHT = 16
_POINTS = 72  # to an inch


class Box(NamedTuple):
    characters: int  # of its widest row
    name_characters: int


class Link(NamedTuple):
    source: int
    target: int | None  # None is the caller
    unwind: bool


class Place(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass
class Region:
    """A drawing of some blocks. Blocks and links are named by their indices."""

    width: int = 0
    height: int = 0
    blocks: dict[int, Place] = field(default_factory=dict)
    curves: dict[int, list[int]] = field(default_factory=dict)  # x, y of cubic Bézier points
    stubs: dict[int, Place] = field(default_factory=dict)


def lay_out(boxes: Sequence[Box], links: Sequence[Link]) -> list[Region]:
    """Draw the graph, whole if it is small enough. No two links may join the same blocks."""
    size = len(boxes) if len(boxes) <= WHOLE_GRAPH_BLOCKS else NEIGHBOURHOOD_BLOCKS
    parts = _neighbourhoods(len(boxes), links, size)
    part_of = {block: number for number, part in enumerate(parts) for block in part}
    groups: list[dict[int, Link]] = [{} for _ in parts]
    fan_out: Counter[int] = Counter()
    for index, link in enumerate(links):
        fan_out[link.source] += 1
        if fan_out[link.source] <= MAX_FAN_OUT:
            groups[part_of[link.source]][index] = link
    return [draw(boxes, part, group) for part, group in zip(parts, groups, strict=True)]


def _neighbourhoods(count: int, links: Sequence[Link], size: int) -> list[list[int]]:
    """Groups of `size` blocks, grown breadth first so that a call stays with its pad."""
    targets: list[list[int]] = [[] for _ in range(count)]
    for link in links:
        if link.target is not None:
            targets[link.source].append(link.target)
    parts: list[list[int]] = []
    taken = [False] * count
    for seed in range(count):
        queue = deque([seed])
        while queue:
            block = queue.popleft()
            if taken[block]:
                continue
            if not parts or len(parts[-1]) == size:
                parts.append([])
            parts[-1].append(block)
            taken[block] = True
            queue.extend(targets[block])
            if len(parts[-1]) == size:
                queue.clear()
    return [sorted(part) for part in parts]


def _full_edges(members: list[int], links: dict[int, Link]) -> dict[int, tuple[int, int]]:
    """The links to draw from block to block; the others become stubs."""
    targets: dict[int, list[int]] = {block: [] for block in members}
    inner = {}
    for index, (source, target, _) in links.items():
        if target is not None and target in targets:
            targets[source].append(target)
            inner[index] = (source, target)
    rank = _ranks(targets)
    spans = {index: rank[target] - rank[source] for index, (source, target) in inner.items()}
    crowd = Counter(target for _, target in inner.values())

    full: dict[int, tuple[int, int]] = {}
    anchored: set[int] = set()
    crossed = 0
    for index in sorted(inner, key=lambda index: abs(spans[index])):
        target, span = inner[index][1], abs(spans[index])
        crowded = crowd[target] > CROWD[links[index].unwind]
        # A block's shortest forward edge always stays, to hold the block in its place.
        anchors = spans[index] > 0 and target not in anchored
        if anchors or not (crowded or span > MAX_SPAN or crossed > MAX_CROSSED_RANKS):
            full[index] = inner[index]
            crossed += max(span - 1, 0)
        if anchors:
            anchored.add(target)
    return full


def _ranks(targets: dict[int, list[int]]) -> dict[int, int]:
    """The length of the longest path to each block that takes no back edge."""
    walk = depth_first(targets, targets.__getitem__)
    rank, done = dict.fromkeys(targets, 0), set()
    for block in reversed([block for block, entering in walk if not entering]):
        done.add(block)
        for target in targets[block]:
            if target not in done:
                rank[target] = max(rank[target], rank[block] + 1)
    return rank


def draw(boxes: Sequence[Box], members: list[int], links: dict[int, Link]) -> Region:
    """One drawing of the blocks `members`, and of `links`, which leave those blocks."""
    full = _full_edges(members, links)
    statements = [_node(f"b{block}", boxes[block].characters, BLOCK_HEIGHT) for block in members]
    link_between = {}
    for index, link in links.items():
        if index in full:
            head = f"b{link.target}"
        else:
            head = f"s{index}"
            name = len("caller") if link.target is None else boxes[link.target].name_characters
            prefix = len("unwinds to " if link.unwind else "to ")
            statements.append(_node(head, prefix + name - 2, STUB_HEIGHT))
        # The heavier normal edges keep the path that throws nothing straight.
        statements.append(f"b{link.source} -> {head} [weight={1 if link.unwind else 4}]")
        link_between[f"b{link.source}", head] = index
    graph = pygraphviz.AGraph(
        string="digraph { graph [nodesep=0.2, ranksep=0.33, nslimit=4, mclimit=0.5];"
        'node [shape=box, fixedsize=true, label=""]; edge [arrowhead=none];'
        + ";".join(statements)
        + "}"
    )
    with redirect_stderr(io.StringIO()):  # pygraphviz warns of 1,000 nodes, but stubs cost little
        plain = graph.draw(format="plain", prog="dot").decode()
    return _read_plain(plain, link_between)


def _node(name: str, characters: int, height: int) -> str:
    width = characters * CHARACTER_WIDTH + 18
    return f"{name} [width={width / _POINTS:.3f}, height={height / _POINTS:.3f}]"


def _read_plain(text: str, link_between: dict[tuple[str, str], int]) -> Region:
    """Read dot's "plain" format, which is in inches with y pointing up."""
    region = Region()

    def points(words: list[str]) -> list[int]:
        return [round(float(word) * _POINTS) for word in words]

    for kind, *words in map(str.split, text.replace("\\\n", "").splitlines()):
        if kind == "graph":
            region.width, region.height = points(words[1:3])
        elif kind == "node":
            x, y, width, height = points(words[1:5])
            place = Place(x - width // 2, region.height - y - height // 2, width, height)
            (region.blocks if words[0][0] == "b" else region.stubs)[int(words[0][1:])] = place
        elif kind == "edge":
            curve = points(words[3 : 3 + 2 * int(words[2])])
            curve[1::2] = [region.height - y for y in curve[1::2]]
            region.curves[link_between[words[0], words[1]]] = curve
    return region
