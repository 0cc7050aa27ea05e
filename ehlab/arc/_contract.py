"""`objc-arc-contract` on one function: the forms that the runtime and code generation prefer."""

from __future__ import annotations

from typing import NamedTuple

from ehlab.abi.triple import Triple
from ehlab.arc import _attached
from ehlab.arc._dependence import sole_dependence
from ehlab.arc._handshakes import code_above
from ehlab.arc._session import Session
from ehlab.arc.inst_kind import (
    ATTACHED_CALL,
    AUTORELEASES,
    BREAKS_HANDSHAKE,
    CLAIMS,
    FUSED,
    KEEP_ALIVE,
    POOLS,
    RETAINS,
    Kind,
    intrinsic_name,
)
from ehlab.ir import (
    NULL,
    Call,
    Constant,
    Dominators,
    Function,
    Instruction,
    Local,
    Module,
    Phi,
    Value,
)
from ehlab.ir.analysis.mod_ref import may_overwrite
from ehlab.ir.analysis.value_tracking import equivalent_phis, is_noop, is_null, strip_casts

# Fuse an assignment to a strong variable into one call of `storeStrong`.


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
        is_part = inst is release or session.identity.named_kind(inst) in RETAINS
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


# `objc-arc-contract` on one function: the forms that the runtime and code generation prefer.


_RETAIN_RV = "retainAutoreleasedReturnValue"
_MARKER_FLAG = "clang.arc.retainAutoreleasedReturnValueMarker"
_FIRST_WITH_CLAIM = {
    "ios": 16,
    "tvos": 16,
    "watchos": 9,
    "bridgeos": 7,
    "macos": 13,
    "darwin": 21,
}


def has_claim(module: Module) -> bool:
    """Whether the target's runtime has `objc_claimAutoreleasedReturnValue`."""
    triple = Triple.parse(module.triple)
    if not triple.arch.startswith("aarch64") or triple.os not in _FIRST_WITH_CLAIM:
        return False
    return triple.os_version >= (_FIRST_WITH_CLAIM[triple.os],)


def _needs_its_frame(function: Function) -> bool:
    if function.signature.is_variadic or function.contains("alloca"):
        return True
    return any(call.has_attribute("returns_twice") for call in function.calls())


class Contraction:
    def __init__(self, session: Session, claim: bool) -> None:
        self.session = session
        self.identity = session.identity
        self.claim = claim
        self.strong_stores: list[Call] = []
        session.phase = "contract"
        _attached.spell_out_invokes(session)
        self.dominators = Dominators(session.function)
        # Asking the block would renumber it after every insertion.
        self.places = {inst: n for n, inst in enumerate(session.function.instructions())}

    def run(self) -> None:
        allows_tail_calls = not _needs_its_frame(self.session.function)
        for inst in self.session.instructions():
            if isinstance(inst, Call) and inst.opcode == "call":
                if _attached.attached_callee(inst):
                    _attached.spell_out(self.session, inst, inst.next)
                if inst not in self.session.stand_ins and self.rewrite(inst):
                    self.reuse_result(inst)
        if allows_tail_calls:
            self.mark_strong_stores()
        for call in self.session.stand_ins.values():
            self.finish_attached(call)
        _attached.fold_back(self.session)

    def rewrite(self, call: Call) -> bool:
        """Returns whether the call is still there, and gives back its argument."""
        session, kind = self.session, self.identity.named_kind(call)
        if kind in AUTORELEASES:
            return not self.fuse_with_retain(call, kind)
        if kind is Kind.RETAIN and self.is_just_after_call(call):
            with session.step("claim", "This retains a call's result, so it can claim it.", call):
                session.retarget(call, _RETAIN_RV)
            kind = Kind.RETAIN_RV
        if kind in CLAIMS:
            self.add_marker(call)
        elif kind is Kind.INIT_WEAK and is_null(call.operands[1]):
            with session.step(
                "null-weak", "A weak variable starts as null by a plain store.", call
            ):
                self.places[session.builder(call).store(NULL, call.operands[0])] = self.places[call]
                session.bypass(call, NULL)
        elif kind is Kind.RELEASE and (assignment := find_assignment(session, call)):
            self.strong_stores.append(fuse_assignment(session, assignment))
            self.places[self.strong_stores[-1]] = self.places[assignment.store]
        elif kind is Kind.INTRINSIC_USER or call.callee_name == KEEP_ALIVE:
            with session.step("drop-use", "This use only held the optimizer back.", call):
                call.erase()
        return kind in RETAINS | CLAIMS | FUSED

    def is_just_after_call(self, retain: Call) -> bool:
        producer = self.identity.subject(retain)
        return isinstance(producer, Call) and code_above(retain) is producer

    def fuse_with_retain(self, autorelease: Call, kind: Kind) -> bool:
        identity, pointer = self.identity, self.identity.subject(autorelease)
        returns = kind is Kind.AUTORELEASE_RV
        barriers = BREAKS_HANDSHAKE if returns else POOLS

        def matters(inst: Instruction) -> bool:
            found = identity.named_kind(inst)
            return identity.subject(inst) is pointer if found in RETAINS else found in barriers

        retain = sole_dependence(autorelease, pointer, matters)
        if not isinstance(retain, Call) or identity.named_kind(retain) is not Kind.RETAIN:
            return False
        with self.session.step("fuse", "One call can both retain and autorelease.", autorelease):
            self.session.retarget(retain, "retainAutorelease" + ("ReturnValue" if returns else ""))
            self.session.discard(autorelease)
        identity.forget_roots()
        return True

    def add_marker(self, claim: Call) -> None:
        marker = self.session.module.flag(_MARKER_FLAG)
        if not marker or not marker.startswith('!"'):
            return
        above = code_above(claim)
        if not above and len(predecessors := claim.block.predecessors) == 1:
            above = predecessors[0].terminator
        if above and self.identity.root(above) is self.identity.subject(claim):
            reason = "On this target, the callee looks for a marker instruction before the claim."
            with self.session.step("marker", reason, claim):
                assembly = Constant("ptr", f'asm sideeffect {marker[1:]}, ""')
                self.session.call_above(claim, assembly, [])

    def reuse_result(self, call: Call) -> None:
        """Undo `objc-arc-expand`: below the call, its result stands for its argument."""
        if not self.dominators.is_reachable(call.block):
            return
        names = [call.operands[0]]
        while isinstance(last := names[-1], Instruction) and is_noop(last):
            names.append(last.operands[0])
        names += equivalent_phis(last) if isinstance(last, Phi) else []
        uses = [
            (user, slot)
            for name in names
            if isinstance(name, Local) and name.type == call.type
            for user, slot in name.uses
            if self.dominates(call, user, slot)
        ]
        if uses:
            reason = f"The call returns {names[0].ref}, and using its result frees a register."
            with self.session.step("reuse-result", reason, call):
                for user, slot in uses:
                    user.set_operand(slot, call)
            if len(names) > 1 or self.identity.forwarded(call) is None:
                self.identity.forget_roots()

    def dominates(self, call: Call, user: Instruction, slot: int) -> bool:
        block = user.block_of(slot) if isinstance(user, Phi) else user.block
        if block is call.block:
            return isinstance(user, Phi) or self.places[call] < self.places.get(user, -1)
        return self.dominators.is_reachable(block) and self.dominators.dominates(call.block, block)

    def mark_strong_stores(self) -> None:
        for call in self.strong_stores:
            reason = "The function keeps nothing on its stack, so this can be a tail call."
            with self.session.step("tail", reason, call):
                call.set_tail("tail")

    def finish_attached(self, call: Call) -> None:
        session, callee = self.session, _attached.attached_callee(call)
        if call.opcode == "call" and call.syntax.tail != "notail":
            with session.step("no-tail", "The attached call has to run after this one.", call):
                call.set_tail("notail")
        if self.claim and callee and callee.name == intrinsic_name(_RETAIN_RV):
            with session.step("claim", "This runtime has a claim that needs no marker.", call):
                claim: list[Value] = [session.runtime("claimAutoreleasedReturnValue", callee)]
                call.set_bundles([(t, claim if t == ATTACHED_CALL else v) for t, v in call.bundles])
