"""Join what the two walks matched into groups, judge each group, and remove or move its calls.

A group changes only as a whole, and only if its retains and its releases lie on equally many paths,
before and after. Mirrors `PairUpRetainsAndReleases`, `PerformCodePlacement` and `MoveCalls` in
llvm/lib/Transforms/ObjCARC/ObjCARCOpts.cpp. A `Group` holds `RetainsToMove` and `ReleasesToMove`.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ehlab.arc._context import PassContext, Verdict
from ehlab.arc._ptr_state import TOO_MANY_PATHS, PtrState, Sequence
from ehlab.arc._returns import is_tail_call
from ehlab.arc._walks import BottomUp, TopDown
from ehlab.arc.inst_kind import COPY_ON_ESCAPE, IMPRECISE, ARCInstKind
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
    retains: dict[Call, PtrState] = field(default_factory=dict)
    releases: dict[Call, PtrState] = field(default_factory=dict)
    ruling: Ruling = Ruling.ONE_SIDED
    stray: tuple[Call, Call] | None = None  # a retain and a release that only one walk matched

    @property
    def changes(self) -> bool:
        return self.ruling in REMOVALS or self.ruling is Ruling.MOVABLE

    @property
    def rr_infos(self) -> list[PtrState]:
        return [*self.releases.values(), *self.retains.values()]

    @property
    def retain_points(self) -> list[Instruction]:
        return _points(self.releases.values())

    @property
    def release_points(self) -> list[Instruction]:
        return _points(self.retains.values())


def _points(infos: Iterable[PtrState]) -> list[Instruction]:
    return list(dict.fromkeys(point for info in infos for point in info.insert_pts))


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
            own = group.retains if is_retain else group.releases
            others = group.releases if is_retain else group.retains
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
        is_safe = all(info.known_safe for info in group.rr_infos)
        moves = any(places) and not is_safe
        if None in old + new:
            return Ruling.OVERFLOW
        if moves and new[0] != new[1]:
            return Ruling.UNEVEN_PLACES
        if moves and any(info.cfg_hazard for info in group.rr_infos):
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
        kind = self.identity.named_kind
        copies = [retain for retain in group.retains if kind(retain) is ARCInstKind.RETAIN_BLOCK]
        if not copies:
            return None
        if len(copies) < len(group.retains):
            return Ruling.MIXED_BLOCKS
        if not all(map(self.identity.forwarded, copies)):
            return Ruling.NEEDED_COPY
        unused = (Sequence.STOP, Sequence.MOVABLE_RELEASE)
        is_optional = (
            all(map(self.identity.copies_global_block, copies))
            or all(copy.get_metadata(COPY_ON_ESCAPE) for copy in copies)
            or all(state.seq in unused for state in group.retains.values())
        )
        return None if is_optional else Ruling.NEEDED_COPY


def perform_code_placement(context: PassContext, changing: list[tuple[Group, Verdict]]) -> bool:
    """Returns whether the last group was removed outright, which is what LLVM remembers."""
    moving = [(group, verdict) for group, verdict in changing if group.ruling is Ruling.MOVABLE]
    for group in _move(context, moving):
        name = context.words.pointer(group.pointer)
        with _step(context, group, "replace", f"The new calls on {name} replace these."):
            _discard(context, group)
    for group, verdict in changing:
        if group.ruling in REMOVALS:
            shown = replace(verdict, step=len(context.trace))
            context.verdicts.update(dict.fromkeys(group.retains, shown))
            with _step(context, group, "remove", verdict.reason):
                _discard(context, group)
    return bool(changing) and changing[-1][0].ruling in REMOVALS


def _move(context: PassContext, groups: list[tuple[Group, Verdict]]) -> list[Group]:
    """Returns the groups whose old calls are left, because a later group is put next to them."""
    last_needed = {
        value: group
        for group, _ in groups
        for point in (*group.retain_points, *group.release_points)
        for value in (point, context.identity.root(point))
    }
    unfinished = []
    for group, verdict in groups:
        reason = f"{verdict.reason} So the pair stays, and moves as close to that point as it can."
        with _step(context, group, "move", reason):
            context.verdicts.update(dict.fromkeys(_insert_calls(context, group), verdict))
            values = (group.pointer, *group.retains, *group.releases)
            if all(last_needed.get(value, group) is group for value in values):
                _discard(context, group)
            else:
                unfinished.append(group)
    return unfinished


def _discard(context: PassContext, group: Group) -> None:
    for call in (*group.releases, *group.retains):
        context.discard(call)


def _step(
    context: PassContext, group: Group, action: str, reason: str
) -> AbstractContextManager[None]:
    facts = context.naming(group.pointer)
    return context.step(action, reason, next(iter(group.retains)), **facts)


def _insert_calls(context: PassContext, group: Group) -> list[Call]:
    """Returns the new retains."""
    model = next(iter(group.retains))

    def insert(entry: str, point: Instruction, tail: bool, mark: tuple[str, str | None]) -> Call:
        call = context.builder(point).call(
            context.runtime(entry, model.callee),
            [group.pointer],
            attributes=["nounwind"],
            bundles=context.funclet_bundle(point.block),
            tail="tail" if tail else "",
        )
        if mark[1]:
            call.set_metadata(*mark)
        return call

    is_block = context.identity.named_kind(model) is ARCInstKind.RETAIN_BLOCK
    entry = "retainBlock" if is_block else "retain"
    mark = (COPY_ON_ESCAPE, model.get_metadata(COPY_ON_ESCAPE) if is_block else None)
    retains = [insert(entry, point, not is_block, mark) for point in group.retain_points]
    nodes = {release.get_metadata(IMPRECISE) for release in group.releases}
    mark = (IMPRECISE, nodes.pop() if len(nodes) == 1 else None)
    tail = all(map(is_tail_call, group.releases))
    releases = [insert("release", point, tail, mark) for point in group.release_points]
    context.derive(retains, group.retains)
    context.derive(releases, group.releases)
    return retains
