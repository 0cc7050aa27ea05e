"""Calls that carry their retain in a `clang.arc.attachedcall` bundle.

While a pass runs, a stand-in call spells the attached one out, so that no other rule needs to know
of the bundle.
"""

from __future__ import annotations

from ehlab.arc._session import Session
from ehlab.arc.inst_kind import ATTACHED_CALL, KEEP_ALIVE
from ehlab.arc.wording import opening
from ehlab.ir import Call, Instruction, Value, split_edge


def attached_callee(inst: Instruction) -> Value | None:
    if isinstance(inst, Call) and inst.syntax.bundles and inst.type != "void":
        return next(iter(inst.bundle(ATTACHED_CALL) or ()), None)
    return None


def spell_out_invokes(session: Session) -> None:
    for invoke in session.function.invokes():
        if attached_callee(invoke):
            block = invoke.normal_dest
            if len(block.predecessors) > 1:
                reason = "The attached call belongs to this edge alone, so the edge gets a block."
                names = [b.name if b.is_named else "" for b in (invoke.block, block)]
                with session.step("split-edge", reason, invoke):
                    block = split_edge(invoke.block, block, f"{'.'.join(names)}_crit_edge")
            spell_out(session, invoke, block.first_insertion_point)


def spell_out(session: Session, call: Instruction, before: Instruction | None) -> Call:
    callee = attached_callee(call)
    assert isinstance(call, Call) and callee and before
    reason = f"{opening(call)} has a runtime call attached, which is written out for now."
    with session.step("spell-out", reason, call):
        stand_in = session.builder(before).call(callee, [call])
    session.stand_ins[stand_in] = call
    session.inherit([stand_in], [call])
    return stand_in


def detach(session: Session, stand_in: Instruction) -> None:
    """Make the stand-in an ordinary call, and drop the bundle that it stood for."""
    call = session.stand_ins.pop(stand_in)
    keepers = [u for u in call.users if isinstance(u, Call) and u.callee_name == KEEP_ALIVE]
    if keepers:
        keepers[0].erase()
    call.set_bundles([bundle for bundle in call.bundles if bundle[0] != ATTACHED_CALL])


def fold_back(session: Session) -> None:
    for stand_in in session.stand_ins:
        assert isinstance(stand_in, Call)
        with session.step("fold-back", "The bundle still holds this call, so it goes.", stand_in):
            session.discard(stand_in)
