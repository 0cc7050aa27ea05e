"""The walk from the entry down. A retain starts a sequence, and a release ends it.

It runs second, and checks each edge against what the bottom-up walk found beyond it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple

from ehlab.abi.display_names import label
from ehlab.arc._attached import attached_callee
from ehlab.arc._ptr_state import (
    BOTTOM_UP,
    TOO_MANY_PATHS,
    TOP_DOWN,
    Calls,
    Facts,
    Sequence,
    State,
    state_of,
)
from ehlab.arc._session import Session, Verdict
from ehlab.arc.inst_kind import COPY_ON_ESCAPE, IMPRECISE, Kind
from ehlab.arc.wording import Edge, edge_text, opening, phrase
from ehlab.ir import Block, Call, Function, Instruction, Invoke, Value
from ehlab.ir.analysis.orders import depth_first
from ehlab.ir.analysis.value_tracking import strip_casts

# The CFG as the two walks see it: without back edges, so that it has paths to count.


class Graph:
    """`below` and `above` hold a block for each edge that is kept, in the order LLVM finds them."""

    def __init__(self, function: Function) -> None:
        self.below: dict[Block, list[Block]] = {block: [] for block in function.blocks}
        self.above: dict[Block, list[Block]] = {block: [] for block in function.blocks}
        self._on_path: set[Block] = set()
        finished = []
        for block, entering in depth_first([function.entry], self._keep_edges):
            if not entering:
                self._on_path.remove(block)
                finished.append(block)
        self.downwards = finished[::-1]
        self.reached = frozenset(finished)
        exits = [block for block in function.blocks if not self.below[block]]
        climb = depth_first(exits, self.above.__getitem__)
        self.upwards = [block for block, entering in climb if not entering][::-1]

    def _keep_edges(self, block: Block) -> Iterator[Block]:
        self._on_path.add(block)
        for successor in block.successors:
            if successor not in self._on_path:
                self.below[block].append(successor)
                self.above[successor].append(block)
                yield successor


# What the bottom-up and the top-down walk share: merging at joins, and telling what they do.


Reason = Callable[[], str]  # worded only if someone is listening


class TooManyPointers(Exception):
    """LLVM's limit is passed, and it pairs nothing in this function."""


class Snapshot(NamedTuple):
    """A pointer's state at the start or the end of a block."""

    round: int
    walk: str
    block: Block
    boundary: str
    pointer: Value
    facts: dict[str, Any]


@dataclass
class Log:
    """Given to a pass that should tell of its walks, and not only of its edits."""

    round: int = 0
    snapshots: list[Snapshot] = field(default_factory=list)
    shown_at: dict[tuple[Value, Value], int] = field(default_factory=dict)  # (pointer, place): step


class Walk:
    name: ClassVar[str]
    order: ClassVar[tuple[State, ...]]
    boundaries: ClassVar[tuple[str, str]]  # of a block, in the order met

    def __init__(self, session: Session, graph: Graph, limit: int, log: Log | None) -> None:
        self.session = session
        self.identity = session.identity
        self.provenance = session.provenance
        self.graph = graph
        self.log = log
        self.matches: dict[Call, Sequence] = {}  # by the call that ended the sequence
        self.leaving: dict[Block, Facts] = {}
        self.saw_nesting = False
        self.facts = Facts()
        self.block = session.function.entry
        self._limit = limit
        self._bits: dict[Value, int] = {}
        self._touched: dict[Value, None] = {}

    def run(self, blocks: Iterable[Block], sources: dict[Block, list[Block]]) -> None:
        self.session.phase = self.name
        for self.block in blocks:
            self._enter(sources[self.block])
            arriving = self.facts.copy() if self.log else self.facts
            self.visit_block()
            self.leaving[self.block] = self.facts
            if self.log:
                self._take_snapshots(self.log, arriving)

    def visit_block(self) -> None:
        raise NotImplementedError

    def edge_from(self, source: Block) -> Edge:
        """The edge between this block and one that the walk came from."""
        raise NotImplementedError

    def missing_in(self, pointer: Value, source: Block) -> Verdict:
        """The pointer is in a sequence on some paths, but not on the one through `source`."""
        raise NotImplementedError

    def note_loss(self, pointer: Value, lost: Sequence, at: Value, why: Verdict) -> None:
        """Remember why a sequence ended unmatched, for the explanations."""
        raise NotImplementedError

    def meet_retain(self, retain: Call, pointer: Value, kind: Kind) -> None:
        raise NotImplementedError

    def meet_release(self, release: Call, pointer: Value) -> None:
        raise NotImplementedError

    def advance(self, inst: Instruction, kind: Kind, subject: Value | None) -> None:
        """Apply what `inst` may do to every pointer but the one that it retains or releases."""
        raise NotImplementedError

    def visit(self, inst: Instruction) -> None:
        kind, subject = self.identity.kind(inst), None
        if kind is Kind.POOL_POP:
            self._drain_pool(inst)
        elif kind is not Kind.NONE and kind is not Kind.POOL_PUSH:
            if isinstance(inst, Call) and kind is Kind.RELEASE:
                self.meet_release(inst, subject := self.identity.subject(inst))
            elif isinstance(inst, Call) and self.is_retain(kind):
                self.meet_retain(inst, subject := self.identity.subject(inst), kind)
            self.advance(inst, kind, subject)

    def is_retain(self, kind: Kind) -> bool:
        is_block = kind is Kind.RETAIN_BLOCK and self.identity.rules == "classic"
        return is_block or kind is Kind.RETAIN or kind is Kind.RETAIN_RV

    def track(self, pointer: Value) -> int:
        bit = self._bits.get(pointer)
        if bit is None:
            bit = self._bits[pointer] = 1 << len(self._bits)
        self.facts.tracked |= bit
        return bit

    def is_positive(self, pointer: Value, facts: Facts | None = None) -> bool:
        return bool((facts or self.facts).positive & self._bits.get(pointer, 0))

    def positive_pointers(self) -> list[Value]:
        return [pointer for pointer, bit in self._bits.items() if self.facts.positive & bit]

    def check_limit(self) -> None:
        if len(self._bits) > self._limit and self.facts.tracked.bit_count() > self._limit:
            raise TooManyPointers

    def released_by(self, inst: Instruction, kind: Kind) -> list[Value] | None:
        return [] if self.session.is_harmless(inst) else self.provenance.released_by(inst, kind)

    def update(
        self,
        pointer: Value,
        new: Sequence | None,
        at: Instruction | Block,
        action: str,
        reason: Reason,
        edge: Edge | None = None,
    ) -> None:
        old = self.facts.sequences.get(pointer)
        if new:
            self.facts.sequences[pointer] = new
        elif old:
            del self.facts.sequences[pointer]
        if self.log:
            self._tell(pointer, state_of(old).value, at, action, reason(), edge)

    def lose(self, pointer: Value, at: Instruction | Block, why: Verdict) -> None:
        lost = self.facts.sequences[pointer]
        self.update(pointer, None, at, why.cause, lambda: why.reason, why.edge)
        if self.log:
            self.note_loss(pointer, lost, at, self.stamped(why))

    def stamped(self, why: Verdict) -> Verdict:
        """`why`, as shown by the step just taken."""
        return replace(why, step=len(self.session.trace) - 1)

    def _drain_pool(self, pop: Instruction) -> None:
        if self.session.is_harmless(pop):
            return
        reason = "Draining the pool may release any object, so no pair can span it."
        self.facts.positive = self.facts.tracked = 0
        for pointer in list(self.facts.sequences):
            self.lose(pointer, pop, Verdict("pool", reason, pop))

    def _enter(self, sources: list[Block]) -> None:
        self._touched = {}
        facts = self.facts = self.leaving[sources[0]].copy() if sources else Facts()
        losses: dict[Value, tuple[Sequence, Verdict]] = {}
        for source in sources[1:]:
            if facts.paths != TOO_MANY_PATHS:
                self._merge(sources[0], source, losses)
        if self.log:
            self._tell_of_entry(sources, losses)

    def _merge(
        self, first: Block, source: Block, losses: dict[Value, tuple[Sequence, Verdict]]
    ) -> None:
        facts, other = self.facts, self.leaving[source]
        facts.paths = min(facts.paths + other.paths, TOO_MANY_PATHS)
        facts.positive &= other.positive
        facts.tracked |= other.tracked
        overflowed = facts.paths == TOO_MANY_PATHS
        if overflowed:
            facts.positive = facts.tracked = 0
        merged = {}
        for pointer, either in (facts.sequences | other.sequences).items():
            mine, theirs = facts.sequences.get(pointer), other.sequences.get(pointer)
            if mine and theirs and not overflowed and (both := mine.joined(theirs, self.order)):
                merged[pointer] = both
            elif self.log:
                earlier, why = losses.get(pointer, (mine or either, None))
                why = why or self._why_not_merged(pointer, mine, theirs, source if mine else first)
                losses[pointer] = earlier._replace(calls=earlier.calls | either.calls), why
        facts.sequences = merged

    def _why_not_merged(
        self, pointer: Value, mine: Sequence | None, theirs: Sequence | None, source: Block
    ) -> Verdict:
        edge = self.edge_from(source)
        if self.facts.paths == TOO_MANY_PATHS:
            reason = f"With {edge_text(edge)} there are more paths than LLVM's 32 bits can count."
            return Verdict("path-overflow", reason, edge=edge)
        if not mine or not theirs:
            return self.missing_in(pointer, source)
        reason = (
            f"Paths that need {pointer.ref} at different places have joined once already, and "
            f"LLVM gives up where {edge_text(edge)} joins them again."
        )
        return Verdict("partial-merge", reason, edge=edge)

    def _tell_of_entry(
        self, sources: list[Block], losses: dict[Value, tuple[Sequence, Verdict]]
    ) -> None:
        block, paths = self.block, self.facts.paths
        names = ", ".join(dict.fromkeys(label(source) for source in sources))
        reason = f"{label(block)} takes its states from {names}."
        reason = reason if sources else f"The walk starts afresh at {label(block)}."
        self.session.trace.note(reason, block, "enter", **self._context(), paths=paths)
        if len(sources) < 2:
            return
        for pointer in {**self.facts.sequences, **losses}:
            met = [self.leaving[source].sequences.get(pointer) for source in sources]
            before = " + ".join(dict.fromkeys(state_of(sequence).value for sequence in met))
            if pointer in losses:
                lost, why = losses[pointer]
                self._tell(pointer, before, block, why.cause, why.reason, why.edge)
                self.note_loss(pointer, lost, block, self.stamped(why))
            elif any(sequence is not met[0] for sequence in met):
                reason = f"Paths join, and {pointer.ref} takes the state that is furthest along."
                if self.facts.sequences[pointer].partial:
                    reason += " The calls would move to different places, so the merge is partial."
                self._tell(pointer, before, block, "merge", reason, None)

    def _tell(
        self,
        pointer: Value,
        before: str,
        at: Instruction | Block,
        action: str,
        reason: str,
        edge: Edge | None,
    ) -> None:
        assert self.log
        self._touched[pointer] = None
        self.log.shown_at[pointer, at] = len(self.session.trace)
        facts = self._describe(pointer, self.facts)
        facts |= {"before": before, "after": facts.pop("state")}
        if edge:
            facts["edge"] = (edge[0].id, edge[1].id)
        self.session.trace.note(reason, at, action, **self._context(), **facts)

    def _context(self) -> dict[str, object]:
        assert self.log
        return {"phase": self.name, "round": self.log.round, "within": self.block.id}

    def _describe(self, pointer: Value, facts: Facts) -> dict[str, object]:
        sequence = facts.sequences.get(pointer)
        copies = sequence.calls.members if sequence and self.identity.rules == "classic" else {}
        return {
            "pointer": pointer.ref,
            "state": state_of(sequence).value,
            "known_safe": bool(sequence and sequence.known_safe),
            "known_positive": self.is_positive(pointer, facts),
            "imprecise": bool(sequence and sequence.imprecise),
            "partial": bool(sequence and sequence.partial),
            "hazard": bool(sequence and sequence.hazard),
            "copy_on_escape": bool(copies) and all(c.get_metadata(COPY_ON_ESCAPE) for c in copies),
            "paths": facts.paths,
        }

    def _take_snapshots(self, log: Log, arriving: Facts) -> None:
        pointers = {**arriving.sequences, **self._touched}
        for boundary, facts in zip(self.boundaries, (arriving, self.facts), strict=True):
            place = (log.round, self.name, self.block, boundary)
            log.snapshots += [Snapshot(*place, p, self._describe(p, facts)) for p in pointers]


# The walk from the exits up. A release starts a sequence, and a retain ends it.


_ENDINGS = {"ret": "returns", "unreachable": "ends in unreachable"}


class BottomUp(Walk):
    name = "bottom-up"
    order = BOTTOM_UP
    boundaries = ("end", "start")

    @cached_property
    def losses(self) -> dict[Value, dict[Block, dict[Value, Verdict]]]:
        """For each pointer and block, the instructions or the merge where a sequence ended."""
        return {}

    def note_loss(self, pointer: Value, lost: Sequence, at: Value, why: Verdict) -> None:
        self.losses.setdefault(pointer, {}).setdefault(self.block, {})[at] = why

    def edge_from(self, source: Block) -> Edge:
        return self.block, source

    def missing_in(self, pointer: Value, source: Block) -> Verdict:
        edge, last = self.edge_from(source), self.last_blocks[source].terminator
        lead = f"The path through {edge_text(edge)}"
        if last.successors:
            reason = (
                f"{lead} goes round a loop with no release of {pointer.ref}, and the walks never "
                f"follow a back edge such as {edge_text((last.block, last.successors[0]))}."
            )
            return Verdict("loop", reason, edge=edge)
        ending = _ENDINGS.get(last.opcode, "unwinds to the caller")
        reason = f"{lead} {ending} with no release of {pointer.ref} to pair with."
        return Verdict("unbalanced", reason, edge=edge)

    @cached_property
    def last_blocks(self) -> dict[Block, Block]:
        """For each block, one at which a path from it ends."""
        ends: dict[Block, Block] = {}
        for block in self.graph.upwards:
            below = self.graph.below[block]
            ends[block] = ends[below[0]] if below else block
        return ends

    def visit_block(self) -> None:
        for inst in reversed(self.block.instructions):
            if not isinstance(inst, Invoke):
                self.visit(inst)
                self.pass_definition(inst)
                self.check_limit()
        # Nothing can be put after an invoke in its own block, so it counts as part of this one.
        for predecessor in self.graph.above[self.block]:
            if isinstance(predecessor.last, Invoke):
                self.visit(predecessor.last)
                self.pass_definition(predecessor.last)

    @cached_property
    def retained(self) -> set[Value]:
        calls = self.session.function.calls()
        return {
            self.identity.subject(c) for c in calls if self.is_retain(self.identity.named_kind(c))
        }

    def pass_definition(self, pointer: Instruction) -> None:
        """LLVM carries such a sequence on to the entry, to no effect and at a quadratic cost."""
        if pointer in self.facts.sequences and pointer not in self.retained:
            reason = f"{pointer.ref} is defined here and never retained, so nothing can be paired."
            self.update(pointer, None, pointer, "definition", lambda: reason)

    def meet_release(self, release: Call, pointer: Value) -> None:
        self.saw_nesting |= state_of(self.facts.sequences.get(pointer)) is State.MOVABLE_RELEASE
        mark, is_safe = release.get_metadata(IMPRECISE), self.is_positive(pointer)
        self.facts.positive |= self.track(pointer)
        state, points = (State.MOVABLE_RELEASE, ()) if mark else (State.STOP, (release,))
        reason = f"An imprecise release of {pointer.ref} starts a sequence, and may move up."
        if not mark:
            reason = f"A precise release of {pointer.ref} starts a sequence, and must stay here."
        reason += " A reference that is held further down makes it known safe." if is_safe else ""
        new = Sequence(state, Calls((release,)), is_safe, mark, points)
        self.update(pointer, new, release, "release", lambda: reason)

    def meet_retain(self, retain: Call, pointer: Value, kind: Kind) -> None:
        self.facts.positive |= self.track(pointer)
        sequence = self.facts.sequences.get(pointer)
        if not sequence:
            reason = f"No release of {pointer.ref} is waiting for this retain."
            self.update(pointer, None, retain, "retain", lambda: reason)
            return
        if kind is Kind.RETAIN_RV:
            reason = f"This retain of {pointer.ref} must stay by its call, so it is never paired."
        else:
            is_needed = sequence.state is State.CAN_RELEASE
            is_needed |= sequence.state is State.USE and not sequence.imprecise
            self.matches[retain] = sequence if is_needed else sequence._replace(points=())
            reason = (
                f"This retain of {pointer.ref} ends the sequence, and is a candidate for a pair."
            )
        self.update(pointer, None, retain, "retain", lambda: reason)
        if self.log:
            self.note_loss(pointer, sequence, retain, self.stamped(nested(pointer, retain)))

    def advance(self, inst: Instruction, kind: Kind, subject: Value | None) -> None:
        sequences = [
            (pointer, sequence)
            for pointer, sequence in self.facts.sequences.items()
            if sequence.state is not State.CAN_RELEASE and pointer is not subject
        ]
        if not sequences:
            return
        released, used = self.released_by(inst, kind), self.provenance.used_by(inst, kind)
        for pointer, old in sequences:
            if old.state is State.USE:
                if self.provenance.among(pointer, released):
                    new = old._replace(state=State.CAN_RELEASE, releaser=inst)
                    self.update(
                        pointer, new, inst, "may-release", partial(may_release, pointer, new)
                    )
            elif self.provenance.among(pointer, used):
                new = self.pinned_below(inst, old) if old.state is State.MOVABLE_RELEASE else old
                new = new._replace(state=State.USE, user=inst)
                self.update(pointer, new, inst, "use", partial(_last_use, pointer, inst))
            elif old.state is State.MOVABLE_RELEASE and kind is Kind.RETAIN_RV:
                self.keep_handshake(inst, pointer, old)

    def keep_handshake(self, claim: Instruction, pointer: Value, old: Sequence) -> None:
        producer = strip_casts(claim.operands[0], self.session.module)
        if isinstance(producer, Call) and producer.opcode != "callbr":
            used = self.provenance.used_by(producer, Kind.CALL_OR_USER)
            if self.provenance.among(pointer, used):
                new = self.pinned_below(claim, old)._replace(state=State.STOP)
                reason = f"The release of {pointer.ref} must not part this claim from its call."
                self.update(pointer, new, claim, "stop", lambda: reason)

    def pinned_below(self, inst: Instruction, old: Sequence) -> Sequence:
        """`old`, with the release free to rise as far as just below `inst`."""
        point = self.block.first_insertion_point if isinstance(inst, Invoke) else inst.next
        hazard = old.hazard
        if point is None or attached_callee(inst):
            hazard = Verdict("hazard", f"nothing may be put just after {phrase(inst)}", inst)
        return old._replace(points=(point or self.block.terminator,), hazard=hazard)


def _last_use(pointer: Value, user: Instruction) -> str:
    return f"{opening(user)} is the last use of {pointer.ref}, which must be alive until here."


def may_release(pointer: Value, sequence: Sequence) -> str:
    assert sequence.releaser and sequence.user
    does = "may release"
    if isinstance(sequence.releaser, Call) and sequence.releaser.callee_name.endswith("arc.use"):
        does = "counts as releasing"
    user = phrase(sequence.user)
    if user == phrase(sequence.releaser):
        user = "a later" + user.removeprefix("the")
    return f"{opening(sequence.releaser)} {does} {pointer.ref} before {user} uses it."


def nested(pointer: Value, inner: Instruction) -> Verdict:
    reason = (
        f"Another retain of {pointer.ref} comes before the release. The walks follow one sequence "
        "for each pointer, so they cannot see an outer pair while the inner one is there."
    )
    return Verdict("nested", reason, inner)


# The walk from the entry down. A retain starts a sequence, and a release ends it.
#
# It runs second, and checks each edge against what the bottom-up walk found beyond it.


class TopDown(Walk):
    name = "top-down"
    order = TOP_DOWN
    boundaries = ("start", "end")

    def __init__(
        self, session: Session, graph: Graph, limit: int, log: Log | None, upward: BottomUp
    ) -> None:
        super().__init__(session, graph, limit, log)
        self.losses: dict[Call, Verdict] = {}  # the first, for each retain
        self._upward = upward
        self._release_points: dict[Instruction, dict[Value, None]] = {}
        for retain, sequence in upward.matches.items():
            for point in sequence.points:
                self._release_points.setdefault(point, {})[self.identity.subject(retain)] = None

    def note_loss(self, pointer: Value, lost: Sequence, at: Value, why: Verdict) -> None:
        for retain in lost.calls.members:
            self.losses.setdefault(retain, why)

    def edge_from(self, source: Block) -> Edge:
        return source, self.block

    def missing_in(self, pointer: Value, source: Block) -> Verdict:
        edge = self.edge_from(source)
        reason = f"The path through {edge_text(edge)} brings no open retain of {pointer.ref}."
        return Verdict("unbalanced", reason, edge=edge)

    def visit_block(self) -> None:
        if self.facts.sequences:
            self.check_entrances()
        for inst in self.block.instructions:
            for pointer in self._release_points.get(inst, ()):
                self.check_crossing(inst, pointer)
            self.visit(inst)
            self.check_limit()
        for pointer, sequence in list(self.facts.sequences.items()):
            self.check_exits(pointer, sequence)

    def meet_retain(self, retain: Call, pointer: Value, kind: Kind) -> None:
        old, is_safe = self.facts.sequences.get(pointer), self.is_positive(pointer)
        self.facts.positive |= self.track(pointer)
        if kind is Kind.RETAIN_RV:
            reason = f"This retain starts no sequence, but {pointer.ref} is now known to be alive."
            self.update(pointer, old, retain, "retain", lambda: reason)
            return
        reason = f"A retain of {pointer.ref} starts a sequence"
        reason += ", in place of the one that was open." if old else "."
        reason += " An earlier retain still holds, so it is known safe." if is_safe else ""
        new = Sequence(State.RETAIN, Calls((retain,)), is_safe)
        self.update(pointer, new, retain, "retain", lambda: reason)
        if old:
            self.saw_nesting |= old.state is State.RETAIN
            if self.log:
                self.note_loss(pointer, old, retain, self.stamped(nested(pointer, retain)))

    def meet_release(self, release: Call, pointer: Value) -> None:
        self.facts.positive &= ~self.track(pointer)
        reason = f"No retain of {pointer.ref} is waiting for this release."
        if sequence := self.facts.sequences.get(pointer):
            is_idle = sequence.state is State.CAN_RELEASE and release.get_metadata(IMPRECISE)
            self.matches[release] = sequence._replace(points=()) if is_idle else sequence
            reason = (
                f"This release of {pointer.ref} ends the sequence, and is a candidate for a pair."
            )
        self.update(pointer, None, release, "release", lambda: reason)

    def advance(self, inst: Instruction, kind: Kind, subject: Value | None) -> None:
        if not self.facts.sequences and not self.facts.positive:
            return
        # clang.arc.use counts as a release here, so that no retain sinks below it.
        is_barrier = kind is Kind.INTRINSIC_USER and not self.session.is_harmless(inst)
        released = None if is_barrier else self.released_by(inst, kind)
        was_positive = Facts(positive=self.facts.positive)
        self.forget_positive(released, subject)
        used = self.provenance.used_by(inst, kind)
        for pointer, old in list(self.facts.sequences.items()):
            if pointer is subject:
                continue
            if old.state is State.RETAIN and self.provenance.among(pointer, released):
                new = old._replace(state=State.CAN_RELEASE, points=(inst,), releaser=inst)
                if inst in self.session.stand_ins:
                    why = "nothing may be put between a call and the one attached to it"
                    new = new._replace(hazard=Verdict("hazard", why, inst))
                self.update(pointer, new, inst, "may-release", partial(_first_risk, pointer, inst))
            elif old.state is State.CAN_RELEASE and self.provenance.among(pointer, used):
                new = old._replace(state=State.USE, user=inst)
                self.update(pointer, new, inst, "use", partial(may_release, pointer, new))
            elif self.is_positive(pointer, was_positive) and not self.is_positive(pointer):
                self.update(pointer, old, inst, "may-release", partial(_in_doubt, pointer, inst))

    def forget_positive(self, released: list[Value] | None, subject: Value | None) -> None:
        if released is None:
            self.facts.positive &= self.track(subject) if subject else 0
        elif released:
            for pointer in self.positive_pointers():
                if pointer is not subject and self.provenance.among(pointer, released):
                    self.facts.positive &= ~self.track(pointer)

    def forbid_motion(self, pointer: Value, at: Instruction | Block, why: Verdict) -> None:
        old = self.facts.sequences[pointer]
        if not old.hazard:
            reason = f"A CFG hazard: the calls on {pointer.ref} cannot move, since {why.reason}."
            self.update(pointer, old._replace(hazard=why), at, "hazard", lambda: reason, why.edge)

    def check_entrances(self) -> None:
        walked = set(self.graph.above[self.block])
        for source in self.block.predecessors:
            if source not in walked:
                edge = (source, self.block)
                what = "closes a loop" if source in self.graph.reached else "is in unreachable code"
                why = Verdict("hazard", f"{edge_text(edge)} {what}", edge=edge)
                for pointer in list(self.facts.sequences):
                    self.forbid_motion(pointer, self.block, why)
                return

    def check_crossing(self, point: Instruction, pointer: Value) -> None:
        self.track(pointer)
        sequence = self.facts.sequences.get(pointer)
        if sequence and sequence.state is State.RETAIN:
            why = Verdict(
                "hazard", "the retain would sink past where its release can rise to", point
            )
            self.forbid_motion(pointer, point, why)

    def check_exits(self, pointer: Value, mine: Sequence) -> None:
        """Give up on a sequence that would be at different stages on different ways out."""
        exit_, agrees, differing = self.block.terminator, False, None
        for successor in exit_.successors:
            edge, theirs = (self.block, successor), self._upward.leaving[successor].sequences
            if pointer not in theirs:
                reason = f"Beyond {edge_text(edge)}, no release of {pointer.ref} is waiting."
                self.lose(pointer, exit_, Verdict("cfg-hazard", reason, edge=edge))
                return
            other = theirs[pointer]
            if mine.state is State.RETAIN or other.state is mine.state:
                agrees = True
            elif mine.known_safe or other.known_safe:
                why = f"the sequence is at another stage beyond {edge_text(edge)}"
                self.forbid_motion(pointer, exit_, Verdict("hazard", why, edge=edge))
            else:
                differing = differing or edge
                # A use above and a possible release below is the mark of a loop in between.
                if mine.state is State.USE and other.state is State.CAN_RELEASE:
                    agrees, differing = True, edge
        if agrees and differing and mine.releaser:
            reason = (
                f"A CFG hazard: after {phrase(mine.releaser)} may have released {pointer.ref}, the "
                f"two walks are at different stages on {edge_text(differing)}."
            )
            self.lose(pointer, exit_, Verdict("cfg-hazard", reason, edge=differing))


def _first_risk(pointer: Value, inst: Instruction) -> str:
    return f"{opening(inst)} may release {pointer.ref}, so the retain can sink no further."


def _in_doubt(pointer: Value, inst: Instruction) -> str:
    return f"{opening(inst)} may release {pointer.ref}, which is no longer known to be alive."
