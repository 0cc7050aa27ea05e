"""What the bottom-up and the top-down walk share: merging at joins, and telling what they do."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple

from ehlab.arc._graph import Graph
from ehlab.arc._kinds import COPY_ON_ESCAPE, Kind
from ehlab.arc._session import Session, Verdict
from ehlab.arc._states import TOO_MANY_PATHS, Facts, Sequence, State, state_of
from ehlab.arc._wording import Edge, edge_text
from ehlab.ir import Block, Call, Instruction, Value
from ehlab.ir._analysis.naming import label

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
