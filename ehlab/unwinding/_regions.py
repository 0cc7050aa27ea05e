"""Put a region's instructions in the order in which they run, and say which always do."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ehlab.ir import Block, Instruction
from ehlab.ir.analysis.orders import depth_first
from ehlab.unwinding._machine import Region


class Visit(NamedTuple):
    instruction: Instruction
    is_certain: bool
    repeats: bool


class Schedule(NamedTuple):
    """`ends` leaves out the paths that stop at `unreachable`, unless all do."""

    visits: list[Visit]
    ends: list[Instruction]
    edges: list[tuple[Block, Block]]


def linearize(region: Region) -> Schedule:
    ends = [end for end in region.ends.values() if end.opcode != "unreachable"]
    ends = ends or list(region.ends.values())
    walk = list(depth_first([region.start], region.edges.__getitem__))
    rank = {block: -time for time, (block, entering) in enumerate(walk) if not entering}
    segment, certain = _segments(region, _path_to(ends[0].block, walk) if ends else [], ends)
    order = sorted(rank, key=lambda block: (segment.get(block, 0), rank[block]))
    repeating = set(_within_loops(order, region))
    visits = []
    for block in order:
        for inst in block.instructions:
            if inst is region.ends.get(block):
                break
            visits.append(Visit(inst, block in certain, block in repeating))
    return Schedule(visits, ends, [(block, to) for block in order for to in region.edges[block]])


def _path_to(goal: Block, walk: list[tuple[Block, bool]]) -> list[Block]:
    path: list[Block] = []
    for block, entering in walk:
        if entering:
            path.append(block)
        else:
            path.pop()
        if block is goal:
            break
    return path


def _segments(
    region: Region, path: list[Block], ends: list[Instruction]
) -> tuple[dict[Block, int], set[Block]]:
    """The blocks on every path to an end; and for each block, how many of those lead up to it.

    They all lie on any one path, and are those of its blocks that no side way gets past.
    """
    place = {block: index for index, block in enumerate(path)}
    exits = {end.block for end in ends}
    segment: dict[Block, int] = {}
    certain: set[Block] = set()
    furthest = 0
    for index, block in enumerate(path):
        if furthest <= index:
            certain.add(block)
        segment[block] = len(certain)
        side = [block]
        for current in side:
            if current in exits:
                furthest = len(path)
            for target in region.edges[current]:
                if target in place:
                    furthest = max(furthest, place[target])
                elif target not in segment:
                    segment[target] = len(certain)
                    side.append(target)
    return segment, certain


def _within_loops(order: list[Block], region: Region) -> Iterator[Block]:
    place = {block: index for index, block in enumerate(order)}
    earliest = len(order)
    for block in reversed(order):
        earliest = min([earliest, *(place[target] for target in region.edges[block])])
        if earliest <= place[block]:
            yield block
