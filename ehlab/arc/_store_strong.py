"""Fuse an assignment to a strong variable into one call of `storeStrong`."""

from __future__ import annotations

from typing import NamedTuple

from ehlab.arc import _kinds
from ehlab.arc._clobbers import may_overwrite
from ehlab.arc._kinds import Kind
from ehlab.arc._pointers import strip_casts
from ehlab.arc._session import Session
from ehlab.ir import Call, Instruction


class Assignment(NamedTuple):
    """`old = load p; retain(new); store new, p; release(old)`, in one block."""

    load: Instruction
    retain: Call
    store: Instruction
    release: Call


def find_assignment(session: Session, release: Call) -> Assignment | None:
    load = session.identity.subject(release)
    if not isinstance(load, Instruction) or not _is_simple(load, "load"):
        return None
    store = _overwriting_store(session, load, release) if load.block is release.block else None
    if not store or not _is_unused_between(session, load, store, release):
        return None
    retain = _retain_for(session, store, release)
    return Assignment(load, retain, store, release) if retain else None


def fuse_assignment(session: Session, parts: Assignment) -> Call:
    load, retain, store, release = parts
    reason = "This load, retain, store and release are an assignment, which storeStrong does alone."
    with session.step("store-strong", reason, store):
        builder = session.builder(store)
        builder.location = store.get_metadata("dbg")
        fused = builder.call(
            session.runtime("storeStrong", release.callee),
            [load.operands[0], session.identity.subject(retain)],
            attributes=["nounwind"],
            bundles=session.funclet_bundle(store.block),
        )
        store.erase()
        release.erase()
        session.discard(retain)
        if not load.is_erased and not load.use_count:
            load.erase()
    return fused


def _is_simple(inst: Instruction, opcode: str) -> bool:
    return inst.opcode == opcode and "volatile" not in inst.flags and "atomic" not in inst.flags


def _overwriting_store(session: Session, load: Instruction, release: Call) -> Instruction | None:
    """The first thing that may write to the variable, if it is a plain store to just that."""
    inst = load.next
    while inst:
        is_part = inst is release or session.identity.named_kind(inst) in _kinds.RETAINS
        if not is_part and may_overwrite(inst, load):
            if not _is_simple(inst, "store"):
                return None
            read, written = (strip_casts(i.operands[-1], session.module) for i in (load, inst))
            return inst if read is written else None
        inst = inst.next
    return None


def _is_unused_between(
    session: Session, load: Instruction, store: Instruction, release: Call
) -> bool:
    """Whether the release can rise to the store. One that is above it can always sink."""
    between, inst = [], release.prev
    while inst and inst is not store and inst is not load:
        between.append(inst)
        inst = inst.prev
    provenance, named_kind = session.provenance, session.identity.named_kind
    return inst is not store or not any(
        provenance.among(load, provenance.used_by(i, named_kind(i))) for i in reversed(between)
    )


def _retain_for(session: Session, store: Instruction, release: Call) -> Call | None:
    """The nearest retain above, if it is of the stored object and can sink to the store."""
    identity, provenance = session.identity, session.provenance
    new, inst = identity.root(store.operands[0]), store.prev
    while inst and identity.named_kind(inst) is not Kind.RETAIN:
        released = provenance.released_by(inst, identity.kind(inst))
        if inst is not release and provenance.among(new, released):
            return None
        inst = inst.prev
    return inst if isinstance(inst, Call) and identity.subject(inst) is new else None
