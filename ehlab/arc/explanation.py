"""What became of each retain of a function, and why."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.abi.source_names import SourceNames
from ehlab.arc._bundled_calls import attached_callee
from ehlab.arc._context import Verdict
from ehlab.arc._rc_identity import RCIdentity
from ehlab.arc.inst_kind import ANY_RETAIN, CLASSIC_HINT, ARCInstKind, Rules, callee_kind
from ehlab.arc.optimizer import MAX_POINTER_STATES
from ehlab.arc.recording import Recording, record
from ehlab.arc.stage import Run
from ehlab.arc.wording import NESTED_CAUSE, Wording, edge_text
from ehlab.ir import Call, Function, Instruction
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

_SAY_WHAT_TAKES_IT = ("no-release", "return-value")
_OPTNONE = Verdict("optnone", "The function is marked optnone, so the optimizer leaves it alone.")


@dataclass(frozen=True)
class Explanation:
    retain: str
    block: str
    line: int | None
    pointer: str
    outcome: str
    cause: str
    reason: str
    blocker: str | None
    blocker_block: str | None
    blocker_line: int | None
    step: int | None
    id: int
    blocker_id: int | None
    variable: str | None
    obstacle: str | None
    stage: str


def explain(
    function: Function, *, rules: Rules = "llvm", max_pointer_states: int = MAX_POINTER_STATES
) -> pd.DataFrame:
    """A row for each retain: whether it is removed, moved or kept, why, and what is in the way.

    Args:
        rules: "llvm", or "classic" for those of docs/how-arc-works.md#classic-rules.
        max_pointer_states: Past this many pointers on a path, nothing is paired, as in LLVM.

    Columns:
        retain, id: The call, and its id for `function.by_id`.
        pointer, variable: The object, by its names in the IR and in the source.
        outcome: `removed`, `moved` or `kept`. A retain that is put back where it was is `kept`.
        cause: A word for the `reason`, from docs/how-arc-works.md#why-a-retain-stays-or-goes.
        blocker, blocker_block, blocker_line, blocker_id: The instruction or edge that keeps it. It
            is the first obstacle, and there may be more behind it.
        obstacle: The blocker in the source's words.
        stage: `before objc-arc` for the run that clang makes, `second run` if the IR has been
            through the optimizer, and `as given` if it shows no sign of that.
    """
    found = record(function, "ehlab.arc.explain", rules, max_pointer_states, keeps_steps=False)
    return frame(explanations(found), Explanation)


def explanations(found: Recording) -> list[Explanation]:
    explainer, by_any_name = _Explainer(found), RCIdentity(found.function.module, "classic")
    return [explainer.row(call) for call in found.function.calls() if _is_retain(call, by_any_name)]


def _is_retain(call: Call, identity: RCIdentity) -> bool:
    attached = attached_callee(call)
    if isinstance(attached, Function):
        return callee_kind(attached, identity.rules) is ARCInstKind.RETAIN_RV
    return identity.named_kind(call) in ANY_RETAIN


class _Explainer:
    def __init__(self, found: Recording) -> None:
        self.function = found.function
        self.context = context = found.context
        self.identity = RCIdentity(found.function.module, context.identity.rules)
        self.words = Wording(SourceNames(found.function))
        self.stage = Run.on(found.function.module).value
        self.survivors: dict[int, list[Call]] = {}  # by the input's retain that they stand for
        for call in context.function.calls():
            if _is_retain(call, context.identity):
                for id_ in context.originals(call):
                    self.survivors.setdefault(id_, []).append(call)
        in_order = sorted(context.verdicts.items(), key=lambda item: item[1].step or 0)
        self.last_verdicts = {id_: why for call, why in in_order for id_ in context.originals(call)}
        self.old_places = self.places(self.function)
        self.new_places = self.places(context.function)

    def places(self, function: Function) -> dict[int, int]:
        """For each instruction, the next one below that both versions have, ARC's calls aside."""
        places, anchor = {}, -1
        for inst in reversed(list(function.instructions())):
            is_in_both = self.function.by_id(inst.id) and self.context.function.by_id(inst.id)
            kind = self.identity.named_kind(inst)
            if is_in_both and kind not in ANY_RETAIN and kind is not ARCInstKind.RELEASE:
                anchor = inst.id
            places[inst.id] = anchor
        return places

    def row(self, retain: Call) -> Explanation:
        outcome, verdict = self.fate(retain)
        blocker = verdict.blocker and self.function.by_id(
            self.context.originals(verdict.blocker)[0]
        )
        assert blocker is None or isinstance(blocker, Instruction)
        edge = verdict.edge
        place = blocker or (edge[0].terminator if edge else None)
        pointer = retain if attached_callee(retain) else self.identity.subject(retain)
        obstacle = self.words.located(blocker) if blocker else None
        reason = verdict.reason
        if verdict.cause == "nested" and blocker:  # the walk met a copy that had been moved
            reason = f"{self.words.nested(pointer, blocker)}{reason.partition(NESTED_CAUSE)[2]}"
        if outcome != "removed" and verdict.cause not in _SAY_WHAT_TAKES_IT:
            reason = self.purpose(retain) + reason
        return Explanation(
            retain=str(retain),
            block=retain.block.name,
            line=self.words.line(retain),
            pointer=pointer.ref,
            outcome=outcome,
            cause=verdict.cause,
            reason=reason,
            blocker=edge_text(edge) if edge else str(blocker) if blocker else None,
            blocker_block=place.block.name if place else None,
            blocker_line=self.words.line(place) if place else None,
            step=None if verdict.step is None else verdict.step + 1,
            id=retain.id,
            blocker_id=blocker.id if blocker else None,
            variable=self.words.variable(pointer),
            obstacle=self.words.edge(edge) if edge else obstacle,
            stage=self.stage,
        )

    def purpose(self, retain: Call) -> str:
        """A sentence for a retain that is part of an assignment, whatever else keeps it."""
        place, pointer = retain.get_metadata("dbg"), self.identity.subject(retain)
        inst = retain.next
        while place and inst and inst.get_metadata("dbg") == place and not isinstance(inst, Call):
            if inst.opcode == "store" and self.identity.root(inst.operands[0]) is pointer:
                return f"This retain is for {self.words.phrase(inst)}, which keeps the object. "
            inst = inst.next
        return ""

    def fate(self, retain: Call) -> tuple[str, Verdict]:
        if self.function.has_attribute("optnone"):
            return "kept", _OPTNONE
        if not _is_retain(retain, self.identity):
            return "kept", Verdict("plain-call", CLASSIC_HINT)
        if not (survivors := self.survivors.get(retain.id)):
            return "removed", self.last_verdicts[retain.id]
        stays = [self.new_places[call.id] for call in survivors] == [self.old_places[retain.id]]
        verdict = self.context.verdicts.get(survivors[0]) or self.last_verdicts[retain.id]
        return "kept" if stays else "moved", verdict
