"""The walk from the exits up. A release starts a sequence, and a retain ends it."""

from __future__ import annotations

from functools import cached_property, partial

from ehlab.arc._attached import attached_callee
from ehlab.arc._kinds import IMPRECISE, Kind
from ehlab.arc._pointers import strip_casts
from ehlab.arc._session import Verdict
from ehlab.arc._states import BOTTOM_UP, Calls, Sequence, State, state_of
from ehlab.arc._walk import Walk
from ehlab.arc._wording import Edge, edge_text, opening, phrase
from ehlab.ir import Block, Call, Instruction, Invoke, Value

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
        reason += " A reference that is held further down makes it known safe." * is_safe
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
