"""What became of each retain of a function, and why."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.arc._attached import attached_callee
from ehlab.arc._rc_identity import Identity
from ehlab.arc._session import Verdict
from ehlab.arc.inst_kind import ANY_RETAIN, CLASSIC_HINT, Kind, Rules, callee_kind
from ehlab.arc.optimizer import MAX_POINTER_STATES
from ehlab.arc.study import Study, study
from ehlab.arc.wording import edge_text
from ehlab.ir import Call, Function, Instruction, source_location
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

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


def explain(
    function: Function, *, rules: Rules = "llvm", max_pointer_states: int = MAX_POINTER_STATES
) -> pd.DataFrame:
    """A row for each retain: whether it is removed, moved or kept, why, and what is in the way."""
    found = study(function, "ehlab.arc.explain", rules, max_pointer_states)
    return frame(explanations(found), Explanation)


def explanations(found: Study) -> list[Explanation]:
    return _Explainer(found).rows()


def _is_retain(call: Call, identity: Identity) -> bool:
    attached = attached_callee(call)
    if isinstance(attached, Function):
        return callee_kind(attached, identity.rules) is Kind.RETAIN_RV
    return identity.named_kind(call) in ANY_RETAIN


def _line(inst: Instruction | None) -> int | None:
    location = source_location(inst) if inst else None
    return location.line if location else None


class _Explainer:
    def __init__(self, found: Study) -> None:
        self.function = found.function
        self.session = session = found.session
        self.identity = Identity(found.function.module, session.identity.rules)
        self.heirs: dict[int, list[Call]] = {}  # the retains that are left, by those of the input
        for call in session.function.calls():
            if _is_retain(call, session.identity):
                for id_ in session.ancestors(call):
                    self.heirs.setdefault(id_, []).append(call)
        self.last_words = {
            id_: verdict
            for call, verdict in sorted(
                session.verdicts.items(), key=lambda item: item[1].step or 0
            )
            for id_ in session.ancestors(call)
        }
        self.old_places = self.places(self.function)
        self.new_places = self.places(session.function)

    def rows(self) -> list[Explanation]:
        by_any_name = Identity(self.function.module, "classic")
        return [self.row(call) for call in self.function.calls() if _is_retain(call, by_any_name)]

    def places(self, function: Function) -> dict[int, int]:
        """For each instruction, the next one below that both versions have, ARC's calls aside."""
        places, anchor = {}, -1
        for inst in reversed(list(function.instructions())):
            is_in_both = self.function.by_id(inst.id) and self.session.function.by_id(inst.id)
            kind = self.identity.named_kind(inst)
            if is_in_both and kind not in ANY_RETAIN and kind is not Kind.RELEASE:
                anchor = inst.id
            places[inst.id] = anchor
        return places

    def row(self, retain: Call) -> Explanation:
        outcome, verdict = self.fate(retain)
        blocker = verdict.blocker and self.function.by_id(
            self.session.ancestors(verdict.blocker)[0]
        )
        assert blocker is None or isinstance(blocker, Instruction)
        edge = verdict.edge
        place = blocker or (edge[0].terminator if edge else None)
        pointer = retain if attached_callee(retain) else self.identity.subject(retain)
        return Explanation(
            retain=str(retain),
            block=retain.block.name,
            line=_line(retain),
            pointer=pointer.ref,
            outcome=outcome,
            cause=verdict.cause,
            reason=verdict.reason,
            blocker=edge_text(edge) if edge else str(blocker) if blocker else None,
            blocker_block=place.block.name if place else None,
            blocker_line=_line(place),
            step=None if verdict.step is None else verdict.step + 1,
            id=retain.id,
            blocker_id=blocker.id if blocker else None,
        )

    def fate(self, retain: Call) -> tuple[str, Verdict]:
        if self.function.has_attribute("optnone"):
            return "kept", _OPTNONE
        if not _is_retain(retain, self.identity):
            return "kept", Verdict("plain-call", CLASSIC_HINT)
        if not (heirs := self.heirs.get(retain.id)):
            return "removed", self.last_words[retain.id]
        stays = [self.new_places[heir.id] for heir in heirs] == [self.old_places[retain.id]]
        verdict = self.session.verdicts.get(heirs[0]) or self.last_words[retain.id]
        return "kept" if stays else "moved", verdict
