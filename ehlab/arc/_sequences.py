"""The heart of `objc-arc`: walk both ways, pair, and then remove or move each group."""

from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import replace

from ehlab.arc._blame import Blame, standing_verdict
from ehlab.arc._handshakes import is_tail_call
from ehlab.arc._pairing import REMOVALS, Group, Pairing, Ruling
from ehlab.arc._session import Session, Verdict
from ehlab.arc._walks import BottomUp, Graph, Log, TooManyPointers, TopDown
from ehlab.arc.inst_kind import ANY_RETAIN, COPY_ON_ESCAPE, IMPRECISE, Kind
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
    if log and edit:
        _look_behind_removed_retains(session, limit)


def _look_behind_removed_retains(session: Session, limit: int) -> None:
    """A retain that the last round removed is a blocker only if another round would do more."""
    hidden = {
        retain: verdict
        for retain, verdict in session.verdicts.items()
        if verdict.cause == "nested" and verdict.blocker and verdict.blocker.is_erased
        if not retain.is_erased
    }
    if not hidden:
        return
    rehearsal = session.rehearsal()
    pair_calls(rehearsal, limit, Log(), edit=False)
    for retain, old in hidden.items():
        new = rehearsal.verdicts[retain]
        if new.cause in ("skipped", "pointer-limit"):
            note = " The inner pair goes in the last round, and LLVM does not look again."
            session.verdicts[retain] = replace(old, reason=old.reason + note)
        else:
            session.verdicts[retain] = replace(new, step=len(session.trace))
            facts = {"phase": session.phase, "pointer": session.identity.subject(retain).ref}
            reason = f"The inner retain is no longer there, and still this one stays. {new.reason}"
            session.trace.note(reason, retain, "keep", **facts)


def _give_up(session: Session, limit: int) -> None:
    reason = f"The walk tracks more than {limit} pointers, so LLVM pairs nothing in this function."
    session.trace.note(reason, session.function, "pointer-limit", phase=session.phase)
    verdict = Verdict("pointer-limit", reason, step=len(session.trace) - 1)
    for call in session.function.calls():
        if session.identity.named_kind(call) in ANY_RETAIN:
            session.verdicts[call] = standing_verdict(session, call) or verdict


def _settle(session: Session, pairing: Pairing, log: Log | None, edit: bool) -> bool:
    """Returns whether the last group that changed was removed outright."""
    groups, blame = pairing.groups(), Blame(session, pairing, log)
    if log:
        blame.explain_unmatched()
        for group in groups:
            if not edit or not group.changes:
                blame.explain_kept(group)
    changing = [(group, blame.of_group(group)) for group in groups if edit and group.changes]
    moving = [(group, verdict) for group, verdict in changing if group.ruling is Ruling.MOVABLE]
    for group in _move(session, moving):
        with _step(
            session, group, "replace", f"The new calls on {group.pointer.ref} replace these."
        ):
            _discard(session, group)
    for group, verdict in changing:
        if group.ruling in REMOVALS:
            shown = replace(verdict, step=len(session.trace))
            session.verdicts.update(dict.fromkeys(group.retains, shown))
            with _step(session, group, "remove", verdict.reason):
                _discard(session, group)
    return bool(changing) and changing[-1][0].ruling in REMOVALS


def _move(session: Session, groups: list[tuple[Group, Verdict]]) -> list[Group]:
    """Returns the groups whose old calls are left, because a later group is put next to them."""
    last_needed = {
        value: group
        for group, _ in groups
        for point in (*group.retain_points, *group.release_points)
        for value in (point, session.identity.root(point))
    }
    unfinished = []
    for group, verdict in groups:
        reason = f"{verdict.reason} The pair moves as close to that as it can."
        with _step(session, group, "move", reason):
            session.verdicts.update(dict.fromkeys(_insert_calls(session, group), verdict))
            values = (group.pointer, *group.retains, *group.releases)
            if all(last_needed.get(value, group) is group for value in values):
                _discard(session, group)
            else:
                unfinished.append(group)
    return unfinished


def _discard(session: Session, group: Group) -> None:
    for call in (*group.releases, *group.retains):
        session.discard(call)


def _step(session: Session, group: Group, action: str, reason: str) -> AbstractContextManager[None]:
    return session.step(action, reason, next(iter(group.retains)), pointer=group.pointer.ref)


def _insert_calls(session: Session, group: Group) -> list[Call]:
    """Returns the new retains."""
    model = next(iter(group.retains))

    def insert(entry: str, point: Instruction, tail: bool, mark: tuple[str, str | None]) -> Call:
        call = session.builder(point).call(
            session.runtime(entry, model.callee),
            [group.pointer],
            attributes=["nounwind"],
            bundles=session.funclet_bundle(point.block),
            tail="tail" if tail else "",
        )
        if mark[1]:
            call.set_metadata(*mark)
        return call

    is_block = session.identity.named_kind(model) is Kind.RETAIN_BLOCK
    entry = "retainBlock" if is_block else "retain"
    mark = (COPY_ON_ESCAPE, model.get_metadata(COPY_ON_ESCAPE) if is_block else None)
    retains = [insert(entry, point, not is_block, mark) for point in group.retain_points]
    nodes = {release.get_metadata(IMPRECISE) for release in group.releases}
    mark = (IMPRECISE, nodes.pop() if len(nodes) == 1 else None)
    tail = all(map(is_tail_call, group.releases))
    releases = [insert("release", point, tail, mark) for point in group.release_points]
    session.inherit(retains, group.retains)
    session.inherit(releases, group.releases)
    return retains
