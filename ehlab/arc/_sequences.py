"""The heart of `objc-arc`: walk both ways, pair, and then remove or move each group."""

from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import replace

from ehlab.arc._blame import Blame
from ehlab.arc._bottom_up import BottomUp
from ehlab.arc._graph import Graph
from ehlab.arc._handshakes import is_tail_call
from ehlab.arc._kinds import COPY_ON_ESCAPE, IMPRECISE, Kind
from ehlab.arc._pairing import REMOVALS, Group, Pairing, Ruling
from ehlab.arc._session import Session, Verdict
from ehlab.arc._top_down import TopDown
from ehlab.arc._walk import Log, TooManyPointers
from ehlab.ir import Call, Instruction


def pair_calls(session: Session, limit: int, log: Log | None, *, edit: bool = True) -> None:
    """Another round follows while both walks saw nested pairs, and the last group was removed."""
    graph, again = Graph(session.function), True
    while again:
        if log:
            log.round += 1
        upward = BottomUp(session, graph, limit, log)
        try:
            upward.run(graph.upwards, graph.below)
            downward = TopDown(session, graph, limit, log, upward)
            downward.run(graph.downwards, graph.above)
        except TooManyPointers:
            _give_up(session, limit)
            return
        session.phase = "pairing"
        again = _settle(session, Pairing(upward, downward), log, edit)
        again = again and upward.saw_nesting and downward.saw_nesting


def _give_up(session: Session, limit: int) -> None:
    reason = f"The walk tracks more than {limit} pointers, so LLVM pairs nothing in this function."
    session.trace.note(reason, session.function, "pointer-limit", phase=session.phase)
    verdict = Verdict("pointer-limit", reason, step=len(session.trace) - 1)
    for call in session.function.calls():
        if session.identity.named_kind(call) is Kind.RETAIN:
            session.rule_on(call, verdict)


def _settle(session: Session, pairing: Pairing, log: Log | None, edit: bool) -> bool:
    """Returns whether the last group that changed was removed outright."""
    groups, blame = pairing.groups(), Blame(session, pairing, log)
    changing = [g for g in groups if edit and (g.ruling in REMOVALS or g.ruling is Ruling.MOVABLE)]
    if log:
        blame.explain_unmatched()
        for group in groups:
            if not edit or (group.ruling not in REMOVALS and group.ruling is not Ruling.MOVABLE):
                blame.explain_kept(group)
    # One group's calls may be another's insertion points, so nothing is erased until the end.
    verdicts = [blame.of_group(group) for group in changing]
    for group, verdict in zip(changing, verdicts, strict=True):
        if group.ruling is Ruling.MOVABLE:
            reason = f"{verdict.reason} The pair is put as close round that as it can be."
            with _step(session, group, "move", reason):
                _insert_calls(session, group)
    for group, verdict in reversed(list(zip(changing, verdicts, strict=True))):
        moved = group.ruling is Ruling.MOVABLE
        reason = f"The new calls on {group.pointer.ref} replace these." if moved else verdict.reason
        verdict = verdict if moved else replace(verdict, step=len(session.trace))
        with _step(session, group, "replace" if moved else "remove", reason):
            for call in (*reversed(group.releases), *reversed(group.retains)):
                session.discard(call)
        for retain in group.retains:
            session.rule_on(retain, verdict)
    return bool(changing) and changing[-1].ruling in REMOVALS


def _step(session: Session, group: Group, action: str, reason: str) -> AbstractContextManager[None]:
    at = next(iter(group.retains))
    return session.trace.step(reason, at, action, phase=session.phase, pointer=group.pointer.ref)


def _insert_calls(session: Session, group: Group) -> None:
    model = next(iter(group.retains))

    def insert(entry: str, point: Instruction, tail: bool, mark: tuple[str, str | None]) -> Call:
        call = session.builder(point).call(
            session.runtime(entry, model.callee),
            [group.pointer],
            attributes=["nounwind"],
            bundles=session.funclet_bundle(point.block),
            tail="tail" * tail,
        )
        if mark[1]:
            call.set_metadata(*mark)
        return call

    is_block = session.identity.named_kind(model) is Kind.RETAIN_BLOCK
    entry = "retainBlock" if is_block else "retain"
    mark = (COPY_ON_ESCAPE, model.get_metadata(COPY_ON_ESCAPE) if is_block else None)
    session.inherit(
        [insert(entry, p, not is_block, mark) for p in group.retain_points], group.retains
    )
    nodes = {release.get_metadata(IMPRECISE) for release in group.releases}
    mark = (IMPRECISE, nodes.pop() if len(nodes) == 1 else None)
    tail = all(map(is_tail_call, group.releases))
    session.inherit(
        [insert("release", p, tail, mark) for p in group.release_points], group.releases
    )
