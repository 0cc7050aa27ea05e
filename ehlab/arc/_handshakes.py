"""The return-value handshake: `autoreleaseReturnValue` in a callee, and a claim in its caller."""

from __future__ import annotations

from ehlab.arc import _dependence
from ehlab.arc._attached import detach
from ehlab.arc._session import Session
from ehlab.arc.inst_kind import AUTORELEASES, RETAINS, Kind
from ehlab.arc.wording import phrase
from ehlab.ir import Call, Constant, Instruction, Invoke, Phi, Value
from ehlab.ir.analysis.value_tracking import (
    equivalent_phis,
    has_opcode,
    is_noop,
    operation,
    uses_of,
)


def code_above(inst: Instruction) -> Instruction | None:
    """The nearest instruction above, in the same block, for which code is emitted."""
    above = inst.prev
    while above and is_noop(above):
        above = above.prev
    return above


def follows_its_call(session: Session, retain: Call) -> bool:
    producer, above = session.identity.subject(retain), code_above(retain)
    if isinstance(producer, Invoke):
        return above is None and producer.normal_dest is retain.block
    return isinstance(producer, Call) and above is producer


def is_handed_on(session: Session, autorelease: Call) -> bool:
    """Whether a return or a claim might complete the handshake."""
    root = session.identity.subject(autorelease)
    if isinstance(root, Constant) and not operation(root, session.module).opcode:
        return True
    pending = [root, *(equivalent_phis(root) if isinstance(root, Phi) else ())]
    while pending:
        for user, _ in uses_of(pending.pop(), session.module):
            if has_opcode(user, "ret") or session.identity.named_kind(user) is Kind.RETAIN_RV:
                return True
            if has_opcode(user, "bitcast"):
                pending.append(user)
    return False


def are_halves(session: Session, autorelease: Call, claim: Call) -> bool:
    """Whether inlining has brought both halves of one handshake together."""
    given, taken = map(session.identity.subject, (autorelease, claim))
    same = given is taken or (isinstance(taken, Phi) and given in equivalent_phis(taken))
    return same and claim not in session.stand_ins


def cancel(session: Session, autorelease: Call, claim: Call) -> Call | None:
    """Remove both halves. An unsafe claim leaves a release, which is returned."""
    keeps = session.identity.named_kind(claim) is Kind.RETAIN_RV
    reason = "Inlining put this claim after the autorelease that it answers, so "
    reason += "both go." if keeps else "a plain release does the work of both."
    release = None
    with session.step("inlined-handshake", reason, claim):
        autorelease.replace_all_uses_with(autorelease.operands[0])
        session.discard(autorelease)
        if not keeps:
            callee = session.runtime("release", claim.callee)
            release = session.call_above(claim, callee, claim.args, "tail")
            session.inherit([release], [claim])
        claim.replace_all_uses_with(claim.operands[0])
        session.discard(claim)
    return release


def shorten_returns(session: Session) -> None:
    """Remove a retain and an autorelease that only pass a callee's result on to the caller."""
    for block in session.function.blocks:
        exit_ = block.terminator
        if exit_.opcode == "ret" and exit_.operands and exit_.operands[0].type.startswith("ptr"):
            _shorten_return(session, exit_, session.identity.root(exit_.operands[0]))


def _shorten_return(session: Session, exit_: Instruction, result: Value) -> None:
    identity = session.identity
    if not isinstance(result, Call) or result.opcode != "call":
        return
    if identity.named_kind(result) is not Kind.CALL_OR_USER:
        return

    def nearest(start: Instruction, test: _dependence.Test, kinds: frozenset[Kind]) -> Call | None:
        found = _dependence.sole_dependence(start, result, test)
        if isinstance(found, Call) and identity.named_kind(found) in kinds:
            return found if identity.subject(found) is result else None
        return None

    changes_count = _dependence.changes_count(session, result)
    autorelease = nearest(exit_, _dependence.needs_alive(session, result), AUTORELEASES)
    retain = autorelease and nearest(autorelease, changes_count, RETAINS)
    if not autorelease or not retain:
        return
    if _dependence.sole_dependence(retain, result, changes_count) is not result:
        return
    kinds = identity.named_kind(retain), identity.named_kind(autorelease)
    if kinds == (Kind.RETAIN_RV, Kind.AUTORELEASE_RV) and not is_tail_call(result):
        return  # the callee could not reach our caller's half of the handshake
    reason = (
        f"The result of {phrase(result)} is only passed on, so it needs no retain and autorelease."
    )
    with session.step("return-sequence", reason, retain):
        if retain in session.stand_ins:
            detach(session, retain)
        session.discard(retain)
        session.discard(autorelease)


def is_tail_call(call: Instruction) -> bool:
    return call.syntax.tail in ("tail", "musttail")
