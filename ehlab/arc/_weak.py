"""Weak references: loads whose value is known already, and variables that nothing reads."""

from __future__ import annotations

from ehlab.arc._session import Session
from ehlab.arc.inst_kind import WEAK_LOADS, WEAK_STORES, Kind
from ehlab.arc.wording import opening
from ehlab.ir import Call, Instruction
from ehlab.ir.analysis.basic_alias import AliasResult, MemoryLocation, alias

_LEAVE_WEAK_ALONE = (Kind.POOL_PUSH, Kind.NONE, Kind.INTRINSIC_USER, Kind.USER)
_WRITE_ONLY = WEAK_STORES | {Kind.DESTROY_WEAK}


def simplify_weak(session: Session) -> None:
    named_kind = session.identity.named_kind
    for inst in session.instructions():
        if isinstance(inst, Call) and named_kind(inst) in WEAK_LOADS:
            _simplify_load(session, inst)
    for inst in session.instructions():
        if named_kind(inst) is Kind.DESTROY_WEAK:
            variable = inst.operands[0]
            if isinstance(variable, Instruction) and variable.opcode == "alloca":
                _remove_if_unread(session, variable)
    session.identity.forget_roots()


def _simplify_load(session: Session, load: Call) -> None:
    retains = session.identity.named_kind(load) is Kind.LOAD_WEAK_RETAINED
    if not retains and not load.use_count:
        with session.step("unused-weak-load", "Nothing uses this load.", load):
            load.erase()
    elif earlier := _earlier_access(session, load):
        stores = session.identity.named_kind(earlier) in WEAK_STORES
        reason = f"{opening(earlier)} gave this value, and nothing since can have changed it."
        with session.step("known-weak-value", reason, load):
            if retains:
                callee = session.runtime("retain", load.callee)
                retain = session.call_above(load, callee, [earlier], "tail")
                session.inherit([retain], [load])
            session.bypass(load, earlier.operands[1] if stores else earlier)


def _earlier_access(session: Session, load: Call) -> Instruction | None:
    """A load or a store of the same variable, above in the same block, that still holds."""
    inst = load.prev
    while inst:
        kind = session.identity.kind(inst)
        if kind in WEAK_LOADS or kind in WEAK_STORES:
            found = alias(
                session.function, MemoryLocation(load.operands[0]), MemoryLocation(inst.operands[0])
            )
            if found is not AliasResult.NEVER:
                return inst if found is AliasResult.EXACTLY else None
        elif kind not in _LEAVE_WEAK_ALONE:
            return None
        inst = inst.prev
    return None


def _remove_if_unread(session: Session, variable: Instruction) -> None:
    users = dict.fromkeys(variable.users)
    if any(session.identity.named_kind(user) not in _WRITE_ONLY for user in users):
        return
    if any(slot for _, slot in variable.uses):  # its address is itself stored
        return
    with session.step("unread-weak", f"Nothing reads the weak variable {variable.ref}.", variable):
        for user in users:
            assert isinstance(user, Call)
            session.bypass(user, user.args[-1])
        variable.erase()
