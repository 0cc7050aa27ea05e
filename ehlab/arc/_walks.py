"""The two dataflow walks that match retains with releases.

Each walk follows at most one sequence for each pointer, over the CFG without its back edges. The
bottom-up walk runs first: a release starts a sequence, and a retain ends it. In the top-down walk a
retain starts one and a release ends it, and each edge is checked against what the first walk found
beyond it. A sequence survives a join only if every path brings it.

Mirrors `ComputePostOrders`, `Visit`, `VisitBottomUp`, `VisitTopDown`, `VisitInstructionBottomUp`,
`VisitInstructionTopDown` and `CheckForCFGHazards` in llvm/lib/Transforms/ObjCARC/ObjCARCOpts.cpp,
with the transitions of `BottomUpPtrState` and `TopDownPtrState` in PtrState.cpp.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple

from ehlab.arc._bundled_calls import attached_callee
from ehlab.arc._context import PassContext, Verdict
from ehlab.arc._ptr_state import (
    BOTTOM_UP,
    TOO_MANY_PATHS,
    TOP_DOWN,
    BBState,
    Calls,
    PtrState,
    Sequence,
    seq_of,
)
from ehlab.arc.inst_kind import COPY_ON_ESCAPE, IMPRECISE, ARCInstKind
from ehlab.arc.wording import Edge, Wording, capitalized
from ehlab.ir import Block, Call, Function, Instruction, Invoke, Value
from ehlab.ir.analysis.orders import depth_first
from ehlab.ir.analysis.value_tracking import strip_casts
from ehlab.support.wording import enumerated

# Worded only where the steps are kept. In a template, {name} is the pointer, and {inst} opens a
# sentence with the instruction.
Reason = str | Callable[[], str]
_Losses = dict[Value, tuple[PtrState, Verdict]]  # the sequences that end at one join

_ENDINGS = {"ret": "returns", "unreachable": "ends in unreachable"}


class Graph:
    """The CFG without its back edges, so that its paths can be counted.

    `below` and `above` hold a block for each edge that is kept, in the order LLVM finds them.
    """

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


class TooManyPointers(Exception):
    """LLVM's limit is passed, and it pairs nothing in this function."""


class Snapshot(NamedTuple):
    """A pointer's state at the start or the end of a block."""

    round: int
    walk: str
    block: Block
    boundary: str
    facts: dict[str, Any]


@dataclass
class WalkLog:
    """Given to a pass that should explain its walks, and not only its edits."""

    keeps_steps: bool  # or only numbers them, and takes no snapshots
    round: int = 0
    snapshots: list[Snapshot] = field(default_factory=list)
    shown_at: dict[tuple[Value, Value], int] = field(default_factory=dict)  # (pointer, place): step


class Walk:
    """What the two walks share: merging at joins, and recording what they do."""

    name: ClassVar[str]
    order: ClassVar[tuple[Sequence, ...]]
    boundaries: ClassVar[tuple[str, str]]  # of a block, in the order met

    def __init__(self, context: PassContext, graph: Graph, limit: int, log: WalkLog | None) -> None:
        self.context = context
        self.identity = context.identity
        self.provenance = context.provenance
        self.words = context.words
        self.graph = graph
        self.log = log
        self.matches: dict[Call, PtrState] = {}  # by the call that ended the sequence
        self.leaving: dict[Block, BBState] = {}
        self.saw_nesting = False
        self.bb_state = BBState()
        self.block = context.function.entry
        self._limit = limit
        self._bits: dict[Value, int] = {}
        self._touched: dict[Value, None] = {}

    def run(self, blocks: Iterable[Block], sources: dict[Block, list[Block]]) -> None:
        self.context.phase = self.name
        for self.block in blocks:
            self._enter(sources[self.block])
            arriving = self.bb_state.copy() if self.log and self.log.keeps_steps else None
            self.visit_block()
            self.leaving[self.block] = self.bb_state
            if self.log and arriving:
                self._take_snapshots(self.log, arriving)

    def visit_block(self) -> None:
        raise NotImplementedError

    def edge_from(self, source: Block) -> Edge:
        """The edge between this block and one that the walk came from."""
        raise NotImplementedError

    def missing_in(self, pointer: Value, source: Block) -> Verdict:
        """The pointer is in a sequence on some paths, but not on the one through `source`."""
        raise NotImplementedError

    def note_loss(self, pointer: Value, lost: PtrState, at: Value, why: Verdict) -> None:
        """Remember why a sequence ended unmatched, for the explanations."""
        raise NotImplementedError

    def meet_retain(self, retain: Call, pointer: Value, kind: ARCInstKind) -> None:
        raise NotImplementedError

    def meet_release(self, release: Call, pointer: Value) -> None:
        raise NotImplementedError

    def advance(self, inst: Instruction, kind: ARCInstKind, subject: Value | None) -> None:
        """Apply what `inst` may do to every pointer but the one that it retains or releases."""
        raise NotImplementedError

    def visit(self, inst: Instruction) -> None:
        kind, subject = self.identity.kind(inst), None
        if kind is ARCInstKind.POOL_POP:
            self._drain_pool(inst)
        elif kind is not ARCInstKind.NONE and kind is not ARCInstKind.POOL_PUSH:
            if isinstance(inst, Call) and kind is ARCInstKind.RELEASE:
                self.meet_release(inst, subject := self.identity.subject(inst))
            elif isinstance(inst, Call) and self.is_retain(kind):
                self.meet_retain(inst, subject := self.identity.subject(inst), kind)
            self.advance(inst, kind, subject)

    def is_retain(self, kind: ARCInstKind) -> bool:
        is_block = kind is ARCInstKind.RETAIN_BLOCK and self.identity.rules == "classic"
        return is_block or kind is ARCInstKind.RETAIN or kind is ARCInstKind.RETAIN_RV

    def track(self, pointer: Value) -> int:
        if not (bit := self._bits.get(pointer)):
            bit = self._bits[pointer] = 1 << len(self._bits)
            self.words.variable(pointer)  # in a loop, the value that is named first is named best
        self.bb_state.tracked |= bit
        return bit

    def is_positive(self, pointer: Value, bb_state: BBState | None = None) -> bool:
        return bool((bb_state or self.bb_state).positive & self._bits.get(pointer, 0))

    def check_limit(self) -> None:
        if len(self._bits) > self._limit and self.bb_state.tracked.bit_count() > self._limit:
            raise TooManyPointers

    def released_by(self, inst: Instruction, kind: ARCInstKind) -> list[Value] | None:
        return [] if self.context.is_harmless(inst) else self.provenance.released_by(inst, kind)

    def update(
        self,
        pointer: Value,
        new: PtrState | None,
        at: Instruction | Block,
        action: str,
        reason: Reason,
        edge: Edge | None = None,
    ) -> None:
        old = self.bb_state.ptr_states.get(pointer)
        if new:
            self.bb_state.ptr_states[pointer] = new
        elif old:
            del self.bb_state.ptr_states[pointer]
        if self.log:
            self._tell(pointer, [old], at, action, reason, edge)

    def lose(self, pointer: Value, at: Instruction | Block, why: Verdict) -> None:
        lost = self.bb_state.ptr_states[pointer]
        self.update(pointer, None, at, why.cause, lambda: why.reason, why.edge)
        if self.log:
            self.note_loss(pointer, lost, at, self._stamped(why))

    def note_nested(self, pointer: Value, outer: PtrState | None, inner: Call) -> None:
        if outer and self.log:
            why = Verdict("nested", self.words.nested(pointer, inner), inner)
            self.note_loss(pointer, outer, inner, self._stamped(why))

    def _stamped(self, why: Verdict) -> Verdict:
        """`why`, as shown by the step just taken."""
        return replace(why, step=len(self.context.trace) - 1)

    def _drain_pool(self, pop: Instruction) -> None:
        if self.context.is_harmless(pop):
            return
        reason = "Draining the pool may release any object, so no pair can span it."
        self.bb_state.positive = self.bb_state.tracked = 0
        for pointer in list(self.bb_state.ptr_states):
            self.lose(pointer, pop, Verdict("pool", reason, pop))

    def _enter(self, sources: list[Block]) -> None:
        self._touched = {}
        bb_state = self.bb_state = self.leaving[sources[0]].copy() if sources else BBState()
        losses: _Losses = {}
        for source in sources[1:]:
            if bb_state.paths != TOO_MANY_PATHS:
                self._merge(sources[0], source, losses)
        if self.log:
            self._tell_of_entry(sources, losses)

    def _merge(self, first: Block, source: Block, losses: _Losses) -> None:
        bb_state, other = self.bb_state, self.leaving[source]
        bb_state.paths = min(bb_state.paths + other.paths, TOO_MANY_PATHS)
        bb_state.positive &= other.positive
        bb_state.tracked |= other.tracked
        overflowed = bb_state.paths == TOO_MANY_PATHS
        if overflowed:
            bb_state.positive = bb_state.tracked = 0
        merged = {}
        for pointer, either in (bb_state.ptr_states | other.ptr_states).items():
            mine, theirs = bb_state.ptr_states.get(pointer), other.ptr_states.get(pointer)
            if mine and theirs and not overflowed and (both := mine.merge(theirs, self.order)):
                merged[pointer] = both
            elif self.log:
                earlier, why = losses.get(pointer, (mine or either, None))
                why = why or self._why_not_merged(pointer, mine, theirs, source if mine else first)
                losses[pointer] = earlier._replace(calls=earlier.calls | either.calls), why
        bb_state.ptr_states = merged

    def _why_not_merged(
        self, pointer: Value, mine: PtrState | None, theirs: PtrState | None, source: Block
    ) -> Verdict:
        edge = self.edge_from(source)
        if self.bb_state.paths == TOO_MANY_PATHS:
            reason = (
                f"Beyond {self.words.edge(edge)}, the function has more paths than LLVM can count "
                "in 32 bits, so it pairs nothing across that point."
            )
            return Verdict("path-overflow", reason, edge=edge)
        if not mine or not theirs:
            return self.missing_in(pointer, source)
        reason = (
            f"Paths that need {self.words.pointer(pointer)} alive up to different places have "
            f"joined once already. LLVM gives up where {self.words.edge(edge)} joins them again."
        )
        return Verdict("partial-merge", reason, edge=edge)

    def _tell_of_entry(self, sources: list[Block], losses: _Losses) -> None:
        block, paths = self.block, self.bb_state.paths
        reason = self._entry_reason(sources) if self.log and self.log.keeps_steps else ""
        self.context.trace.note(reason, block, "enter", **self._position(), paths=paths)
        if len(sources) < 2:
            return
        arriving = [self.leaving[source].ptr_states for source in sources]
        for pointer in {**self.bb_state.ptr_states, **losses}:
            met = [states.get(pointer) for states in arriving]
            if pointer in losses:
                lost, why = losses[pointer]
                self._tell(pointer, met, block, why.cause, partial(str, why.reason), why.edge)
                self.note_loss(pointer, lost, block, self._stamped(why))
            elif any(state is not met[0] for state in met):
                reason = (
                    "Paths join, and {name} takes the state that is furthest along its sequence."
                )
                if self.bb_state.ptr_states[pointer].partial:
                    reason += " The calls would move to different places, so the merge is partial."
                self._tell(pointer, met, block, "merge", reason, None)

    def _entry_reason(self, sources: list[Block]) -> str:
        here = self.words.block(self.block)
        if not sources:
            return f"The {self.name} walk starts at {here}, with no pointer in a sequence."
        names = enumerated([self.words.block(source) for source in dict.fromkeys(sources)])
        return f"The {self.name} walk enters {here}, with the states that it had in {names}."

    def _tell(
        self,
        pointer: Value,
        before: list[PtrState | None],
        at: Instruction | Block,
        action: str,
        reason: Reason,
        edge: Edge | None,
    ) -> None:
        assert self.log
        self.log.shown_at[pointer, at] = len(self.context.trace)
        if not self.log.keeps_steps:
            self.context.trace.note("")
            return
        self._touched[pointer] = None
        facts = self._describe(pointer, self.bb_state)
        facts["before"] = " + ".join(dict.fromkeys(seq_of(state).value for state in before))
        facts["after"] = facts.pop("state")
        if edge:
            facts["edge"] = (edge[0].id, edge[1].id)
        inst = self.words.opening(at) if isinstance(at, Instruction) else ""
        name = self.words.pointer(pointer)
        text = reason.format(name=name, inst=inst) if isinstance(reason, str) else reason()
        self.context.trace.note(text, at, action, **self._position(), **facts)

    def _position(self) -> dict[str, object]:
        assert self.log
        return {"phase": self.name, "round": self.log.round, "within": self.block.id}

    def _describe(self, pointer: Value, bb_state: BBState) -> dict[str, object]:
        state = bb_state.ptr_states.get(pointer)
        copies = state.calls.members if state and self.identity.rules == "classic" else {}
        return {
            "pointer": pointer.ref,
            "variable": self.words.variable(pointer),
            "state": seq_of(state).value,
            "known_safe": bool(state and state.known_safe),
            "known_positive": self.is_positive(pointer, bb_state),
            "imprecise": bool(state and state.release_metadata),
            "partial": bool(state and state.partial),
            "hazard": bool(state and state.cfg_hazard),
            "copy_on_escape": bool(copies) and all(c.get_metadata(COPY_ON_ESCAPE) for c in copies),
            "paths": bb_state.paths,
        }

    def _take_snapshots(self, log: WalkLog, arriving: BBState) -> None:
        pointers = {**arriving.ptr_states, **self._touched}
        for boundary, bb_state in zip(self.boundaries, (arriving, self.bb_state), strict=True):
            place = (log.round, self.name, self.block, boundary)
            log.snapshots += [Snapshot(*place, self._describe(p, bb_state)) for p in pointers]


class BottomUp(Walk):
    """From the exits up."""

    name = "bottom-up"
    order = BOTTOM_UP
    boundaries = ("end", "start")

    def __init__(self, context: PassContext, graph: Graph, limit: int, log: WalkLog | None) -> None:
        super().__init__(context, graph, limit, log)
        # For each pointer and block, the instructions or the merge where a sequence ended.
        self.losses: dict[Value, dict[Block, dict[Value, Verdict]]] = {}
        calls = context.function.calls()
        retains = (call for call in calls if self.is_retain(self.identity.named_kind(call)))
        context.retained.update(map(self.identity.subject, retains))

    def note_loss(self, pointer: Value, lost: PtrState, at: Value, why: Verdict) -> None:
        self.losses.setdefault(pointer, {}).setdefault(self.block, {})[at] = why

    def edge_from(self, source: Block) -> Edge:
        return self.block, source

    def missing_in(self, pointer: Value, source: Block) -> Verdict:
        edge, last = self.edge_from(source), self.last_blocks[source].terminator
        lead, name = f"The path through {self.words.edge(edge)}", self.words.pointer(pointer)
        if last.successors:
            reason = (
                f"{lead} goes round a loop with no release of {name}. The optimizer never follows "
                f"a loop's back edge, here {self.words.edge((last.block, last.successors[0]))}, so "
                "it cannot pair the retain with a release after the loop."
            )
            return Verdict("loop", reason, edge=edge)
        ending = _ENDINGS.get(last.opcode, "unwinds to the caller")
        reason = f"{lead} {ending} with no release of {name} to pair with."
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

    def pass_definition(self, pointer: Instruction) -> None:
        """LLVM carries such a sequence on to the entry, to no effect and at a quadratic cost."""
        if pointer in self.bb_state.ptr_states and pointer not in self.context.retained:
            reason = "{name} is defined here and never retained, so nothing can be paired."
            self.update(pointer, None, pointer, "definition", reason)

    def meet_release(self, release: Call, pointer: Value) -> None:
        old = self.bb_state.ptr_states.get(pointer)
        self.saw_nesting |= seq_of(old) is Sequence.MOVABLE_RELEASE
        mark, is_safe = release.get_metadata(IMPRECISE), self.is_positive(pointer)
        self.bb_state.positive |= self.track(pointer)
        seq, points = (Sequence.MOVABLE_RELEASE, ()) if mark else (Sequence.STOP, (release,))
        if mark:
            reason = "An imprecise release of {name} starts a sequence, and may move up."
        else:
            reason = "A precise release of {name} starts a sequence, and must stay here."
        if is_safe:
            reason += " Another reference is held further down, so the sequence is known safe."
        new = PtrState(seq, Calls((release,)), is_safe, mark, points)
        self.update(pointer, new, release, "release", reason)

    def meet_retain(self, retain: Call, pointer: Value, kind: ARCInstKind) -> None:
        self.bb_state.positive |= self.track(pointer)
        if not (state := self.bb_state.ptr_states.get(pointer)):
            reason = "No sequence of {name} is open here, so this retain matches no release."
        elif kind is ARCInstKind.RETAIN_RV:
            reason = "This retain of {name} must stay just after its call, so it is never paired."
        else:
            is_needed = state.seq is Sequence.CAN_RELEASE
            is_needed |= state.seq is Sequence.USE and not state.release_metadata
            self.matches[retain] = state if is_needed else state._replace(insert_pts=())
            reason = "This retain of {name} ends the sequence, and is a candidate for a pair."
        self.update(pointer, None, retain, "retain", reason)
        self.note_nested(pointer, state, retain)

    def advance(self, inst: Instruction, kind: ARCInstKind, subject: Value | None) -> None:
        open_states = [
            (pointer, state)
            for pointer, state in self.bb_state.ptr_states.items()
            if state.seq is not Sequence.CAN_RELEASE and pointer is not subject
        ]
        if not open_states:
            return
        released, used = self.released_by(inst, kind), self.provenance.used_by(inst, kind)
        for pointer, old in open_states:
            if old.seq is Sequence.USE:
                if self.provenance.among(pointer, released):
                    new = old._replace(seq=Sequence.CAN_RELEASE, releaser=inst)
                    need = partial(may_release, self.words, pointer, new)
                    self.update(pointer, new, inst, "may-release", need)
            elif self.provenance.among(pointer, used):
                new = self.pinned_below(inst, old) if old.seq is Sequence.MOVABLE_RELEASE else old
                reason = "{inst} is the last use of {name}, which must be alive until here."
                self.update(pointer, new._replace(seq=Sequence.USE, user=inst), inst, "use", reason)
            elif old.seq is Sequence.MOVABLE_RELEASE and kind is ARCInstKind.RETAIN_RV:
                self.keep_handshake(inst, pointer, old)

    def keep_handshake(self, claim: Instruction, pointer: Value, old: PtrState) -> None:
        producer = strip_casts(claim.operands[0], self.context.module)
        if isinstance(producer, Call) and producer.opcode != "callbr":
            used = self.provenance.used_by(producer, ARCInstKind.CALL_OR_USER)
            if self.provenance.among(pointer, used):
                new = self.pinned_below(claim, old)._replace(seq=Sequence.STOP)
                reason = "The release of {name} must not come between this retain and its call."
                self.update(pointer, new, claim, "stop", reason)

    def pinned_below(self, inst: Instruction, old: PtrState) -> PtrState:
        """`old`, with the release free to rise as far as just below `inst`."""
        point = self.block.first_insertion_point if isinstance(inst, Invoke) else inst.next
        hazard = old.cfg_hazard
        if point is None or attached_callee(inst):
            why = f"nothing may be put just after {self.words.phrase(inst)}"
            hazard = Verdict("hazard", why, inst)
        return old._replace(insert_pts=(point or self.block.terminator,), cfg_hazard=hazard)


def may_release(words: Wording, pointer: Value, state: PtrState) -> str:
    """The reason for a pair that is needed."""
    assert state.releaser and state.user
    does = "may release"
    if isinstance(state.releaser, Call) and state.releaser.callee_name.endswith("arc.use"):
        does = "counts as releasing"
    releaser, user = words.phrase(state.releaser), words.phrase(state.user)
    if user == releaser and words.line(state.releaser) != words.line(state.user):
        releaser, user = words.located(state.releaser), words.located(state.user)
    elif user == releaser:
        user = "a later" + user.removeprefix("the")
    return f"{capitalized(releaser)} {does} {words.pointer(pointer)} before {user} uses it."


class TopDown(Walk):
    """From the entry down."""

    name = "top-down"
    order = TOP_DOWN
    boundaries = ("start", "end")

    def __init__(
        self, context: PassContext, graph: Graph, limit: int, log: WalkLog | None, upward: BottomUp
    ) -> None:
        super().__init__(context, graph, limit, log)
        self.losses: dict[Call, Verdict] = {}  # the first, for each retain
        self._upward = upward
        self._release_points: dict[Instruction, dict[Value, None]] = {}
        for retain, state in upward.matches.items():
            for point in state.insert_pts:
                self._release_points.setdefault(point, {})[self.identity.subject(retain)] = None

    def note_loss(self, pointer: Value, lost: PtrState, at: Value, why: Verdict) -> None:
        for retain in lost.calls.members:
            self.losses.setdefault(retain, why)

    def edge_from(self, source: Block) -> Edge:
        return source, self.block

    def missing_in(self, pointer: Value, source: Block) -> Verdict:
        edge = self.edge_from(source)
        reason = (
            f"The path through {self.words.edge(edge)} reaches the release with no retain of "
            f"{self.words.pointer(pointer)} to pair it with."
        )
        return Verdict("unbalanced", reason, edge=edge)

    def visit_block(self) -> None:
        if self.bb_state.ptr_states:
            self.check_entrances()
        for inst in self.block.instructions:
            for pointer in self._release_points.get(inst, ()):
                self.check_crossing(inst, pointer)
            self.visit(inst)
            self.check_limit()
        for pointer, state in list(self.bb_state.ptr_states.items()):
            self.check_for_cfg_hazards(pointer, state)

    def meet_retain(self, retain: Call, pointer: Value, kind: ARCInstKind) -> None:
        old, is_safe = self.bb_state.ptr_states.get(pointer), self.is_positive(pointer)
        self.bb_state.positive |= self.track(pointer)
        if kind is ARCInstKind.RETAIN_RV:
            reason = "This retain starts no state, but {name} is now known to be alive."
            self.update(pointer, old, retain, "retain", reason)
            return
        reason = "A retain of {name} starts a sequence"
        reason += ", in place of the one that was open." if old else "."
        reason += " An earlier retain still holds, so it is known safe." if is_safe else ""
        new = PtrState(Sequence.RETAIN, Calls((retain,)), is_safe)
        self.update(pointer, new, retain, "retain", reason)
        self.saw_nesting |= seq_of(old) is Sequence.RETAIN
        self.note_nested(pointer, old, retain)

    def meet_release(self, release: Call, pointer: Value) -> None:
        self.bb_state.positive &= ~self.track(pointer)
        reason = "No sequence of {name} is open here, so this release matches no retain."
        if state := self.bb_state.ptr_states.get(pointer):
            is_idle = state.seq is Sequence.CAN_RELEASE and release.get_metadata(IMPRECISE)
            self.matches[release] = state._replace(insert_pts=()) if is_idle else state
            reason = "This release of {name} ends the sequence, and is a candidate for a pair."
        self.update(pointer, None, release, "release", reason)

    def advance(self, inst: Instruction, kind: ARCInstKind, subject: Value | None) -> None:
        if not self.bb_state.ptr_states and not self.bb_state.positive:
            return
        # clang.arc.use counts as a release here, so that no retain sinks below it.
        is_barrier = kind is ARCInstKind.INTRINSIC_USER and not self.context.is_harmless(inst)
        released = None if is_barrier else self.released_by(inst, kind)
        was_positive = BBState(positive=self.bb_state.positive)
        self.forget_positive(released, subject)
        used = self.provenance.used_by(inst, kind)
        for pointer, old in list(self.bb_state.ptr_states.items()):
            if pointer is subject:
                continue
            if old.seq is Sequence.RETAIN and self.provenance.among(pointer, released):
                new = old._replace(seq=Sequence.CAN_RELEASE, insert_pts=(inst,), releaser=inst)
                if inst in self.context.rv_calls:
                    why = "nothing may be put between a call and the one attached to it"
                    new = new._replace(cfg_hazard=Verdict("hazard", why, inst))
                reason = "{inst} may release {name}, so the retain cannot move below it."
                self.update(pointer, new, inst, "may-release", reason)
            elif old.seq is Sequence.CAN_RELEASE and self.provenance.among(pointer, used):
                new = old._replace(seq=Sequence.USE, user=inst)
                need = partial(may_release, self.words, pointer, new)
                self.update(pointer, new, inst, "use", need)
            elif self.is_positive(pointer, was_positive) and not self.is_positive(pointer):
                reason = "{inst} may release {name}, which is no longer known to be alive."
                self.update(pointer, old, inst, "may-release", reason)

    def forget_positive(self, released: list[Value] | None, subject: Value | None) -> None:
        if released is None:
            self.bb_state.positive &= self.track(subject) if subject else 0
        elif released:
            for pointer, bit in self._bits.items():
                is_at_risk = self.bb_state.positive & bit and pointer is not subject
                if is_at_risk and self.provenance.among(pointer, released):
                    self.bb_state.positive &= ~self.track(pointer)

    def forbid_motion(self, pointer: Value, at: Instruction | Block, why: Verdict) -> None:
        old = self.bb_state.ptr_states[pointer]
        if not old.cfg_hazard:
            name, new = self.words.pointer(pointer), old._replace(cfg_hazard=why)
            reason = f"The calls on {name} cannot move, since {why.reason}. This is a CFG hazard."
            self.update(pointer, new, at, "hazard", lambda: reason, why.edge)

    def check_entrances(self) -> None:
        walked = set(self.graph.above[self.block])
        for source in self.block.predecessors:
            if source not in walked:
                edge = (source, self.block)
                what = "closes a loop" if source in self.graph.reached else "is in unreachable code"
                why = Verdict("hazard", f"{self.words.edge(edge)} {what}", edge=edge)
                for pointer in list(self.bb_state.ptr_states):
                    self.forbid_motion(pointer, self.block, why)
                return

    def check_crossing(self, point: Instruction, pointer: Value) -> None:
        self.track(pointer)
        state = self.bb_state.ptr_states.get(pointer)
        if state and state.seq is Sequence.RETAIN:
            why = Verdict("hazard", "the retain would end up below its release", point)
            self.forbid_motion(pointer, point, why)

    def check_for_cfg_hazards(self, pointer: Value, mine: PtrState) -> None:
        """Give up on a sequence that would be in different states on different ways out."""
        exit_, agrees, differing, words = self.block.terminator, False, None, self.words
        for successor in exit_.successors:
            edge, theirs = (self.block, successor), self._upward.leaving[successor].ptr_states
            if pointer not in theirs:
                reason = (
                    f"After {words.edge(edge)}, the optimizer finds no release of "
                    f"{words.pointer(pointer)} to pair with."
                )
                self.lose(pointer, exit_, Verdict("cfg-hazard", reason, edge=edge))
                return
            other = theirs[pointer]
            if mine.seq is Sequence.RETAIN or other.seq is mine.seq:
                agrees = True
            elif mine.known_safe or other.known_safe:
                if not self.bb_state.ptr_states[pointer].cfg_hazard:
                    why = f"the object is at risk on one side of {words.edge(edge)} only"
                    self.forbid_motion(pointer, exit_, Verdict("hazard", why, edge=edge))
            else:
                differing = differing or edge
                # A use above and a possible release below is the mark of a loop in between.
                if mine.seq is Sequence.USE and other.seq is Sequence.CAN_RELEASE:
                    agrees, differing = True, edge
        if agrees and differing and mine.releaser:
            reason = (
                f"{words.opening(mine.releaser)} may release {words.pointer(pointer)}, and what "
                f"still needs it depends on whether {words.edge(differing)} is taken. LLVM calls "
                "this a CFG hazard, and leaves the pair as it is."
            )
            self.lose(pointer, exit_, Verdict("cfg-hazard", reason, edge=differing))
