"""Join what the two walks matched into groups of retains and releases, and judge each group."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from ehlab.arc._ptr_state import TOO_MANY_PATHS, Sequence, State
from ehlab.arc._walks import BottomUp, TopDown
from ehlab.arc.inst_kind import COPY_ON_ESCAPE, Kind
from ehlab.ir import Call, Instruction, Local, Value
from ehlab.ir.analysis.value_tracking import has_opcode


class Ruling(Enum):
    STATIC = auto()  # the object is never freed
    KNOWN_SAFE = auto()
    NEEDLESS = auto()
    MOVABLE = auto()
    ONE_SIDED = auto()  # one walk matched two calls, and the other did not
    OVERFLOW = auto()
    UNEVEN_PLACES = auto()
    HAZARD = auto()
    UNEVEN_CALLS = auto()
    MIXED_BLOCKS = auto()
    NEEDED_COPY = auto()


REMOVALS = (Ruling.STATIC, Ruling.KNOWN_SAFE, Ruling.NEEDLESS)


@dataclass
class Group:
    """Calls that stand or fall together, each with the sequence that it ended."""

    pointer: Value
    retains: dict[Call, Sequence] = field(default_factory=dict)
    releases: dict[Call, Sequence] = field(default_factory=dict)
    ruling: Ruling = Ruling.ONE_SIDED
    stray: tuple[Call, Call] | None = None  # a retain and a release that only one walk matched

    @property
    def changes(self) -> bool:
        return self.ruling in REMOVALS or self.ruling is Ruling.MOVABLE

    @property
    def sequences(self) -> list[Sequence]:
        return [*self.releases.values(), *self.retains.values()]

    @property
    def retain_points(self) -> list[Instruction]:
        return _points(self.releases.values())

    @property
    def release_points(self) -> list[Instruction]:
        return _points(self.retains.values())


def _points(sequences: Iterable[Sequence]) -> list[Instruction]:
    return list(dict.fromkeys(point for sequence in sequences for point in sequence.points))


class Pairing:
    def __init__(self, upward: BottomUp, downward: TopDown) -> None:
        self.upward = upward
        self.downward = downward
        self.identity = upward.identity

    def groups(self) -> list[Group]:
        groups: list[Group] = []
        grouped: set[Call] = set()
        for retain in self.upward.matches:
            if retain not in grouped:
                groups.append(group := self._gather(retain))
                grouped.update(group.retains)
                if not group.stray:
                    group.ruling = self._judge(group)
        return groups

    def paths_through(self, instructions: Iterable[Instruction]) -> int | None:
        """The paths from entry to exit through each, summed in 32 bits; None on an overflow."""
        total = 0
        for inst in instructions:
            walks = (self.upward, self.downward)
            above, below = (walk.leaving[inst.block].paths for walk in walks)
            if above * below >= TOO_MANY_PATHS:
                return None
            total += above * below
        return total & TOO_MANY_PATHS

    def _gather(self, first: Call) -> Group:
        group = Group(self.identity.subject(first), {first: self.upward.matches[first]})
        pending = [first]
        for call in pending:  # it grows
            is_retain = call in group.retains
            own, others = group.retains, group.releases
            own, others = (own, others) if is_retain else (others, own)
            matches = self.downward.matches if is_retain else self.upward.matches
            for partner in own[call].calls.members:
                if partner not in matches or call not in matches[partner].calls.members:
                    group.stray = group.stray or ((call, partner) if is_retain else (partner, call))
                elif partner not in others:
                    others[partner] = matches[partner]
                    pending.append(partner)
        return group

    def _judge(self, group: Group) -> Ruling:
        if objection := self._objection_to_blocks(group):
            return objection
        is_static = self._is_static(group.pointer)
        places = ([], []) if is_static else (group.retain_points, group.release_points)
        old = [self.paths_through(calls) for calls in (group.retains, group.releases)]
        new = [self.paths_through(points) for points in places]
        is_safe = all(sequence.known_safe for sequence in group.sequences)
        moves = any(places) and not is_safe
        if None in old + new:
            return Ruling.OVERFLOW
        if moves and new[0] != new[1]:
            return Ruling.UNEVEN_PLACES
        if moves and any(sequence.hazard for sequence in group.sequences):
            return Ruling.HAZARD
        if old[0] != old[1]:
            return Ruling.UNEVEN_CALLS
        if moves:
            return Ruling.MOVABLE
        return Ruling.STATIC if is_static else Ruling.KNOWN_SAFE if is_safe else Ruling.NEEDLESS

    def _is_static(self, pointer: Value) -> bool:
        if not isinstance(pointer, Local) or has_opcode(pointer, "alloca"):
            return True
        source = self.identity.loaded_global(pointer)
        return source is not None and source.is_constant

    def _objection_to_blocks(self, group: Group) -> Ruling | None:
        copies = [r for r in group.retains if self.identity.named_kind(r) is Kind.RETAIN_BLOCK]
        if not copies:
            return None
        if len(copies) < len(group.retains):
            return Ruling.MIXED_BLOCKS
        if not all(map(self.identity.forwarded, copies)):
            return Ruling.NEEDED_COPY
        if all(map(self.identity.copies_global_block, copies)):
            return None
        unused = (State.STOP, State.MOVABLE_RELEASE)
        if all(copy.get_metadata(COPY_ON_ESCAPE) for copy in copies):
            return None
        return (
            None if all(s.state in unused for s in group.retains.values()) else Ruling.NEEDED_COPY
        )
