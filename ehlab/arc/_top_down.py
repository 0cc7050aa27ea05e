"""The walk from the entry down. A retain starts a sequence, and a release ends it.

It runs second, and checks each edge against what the bottom-up walk found beyond it.
"""

from __future__ import annotations

from functools import partial

from ehlab.arc._bottom_up import BottomUp, may_release, nested
from ehlab.arc._graph import Graph
from ehlab.arc._kinds import IMPRECISE, Kind
from ehlab.arc._session import Session, Verdict
from ehlab.arc._states import TOP_DOWN, Calls, Facts, Sequence, State
from ehlab.arc._walk import Log, Walk
from ehlab.arc._wording import Edge, edge_text, opening, phrase
from ehlab.ir import Block, Call, Instruction, Value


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
        reason += " An earlier retain still holds, so it is known safe." * is_safe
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
