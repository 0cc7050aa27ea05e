"""`objc-arc-contract` on one function: the forms that the runtime and code generation prefer."""

from __future__ import annotations

import re

from ehlab.arc import _attached, _kinds
from ehlab.arc._dependence import sole_dependence
from ehlab.arc._handshakes import code_above
from ehlab.arc._kinds import ATTACHED_CALL, KEEP_ALIVE, Kind
from ehlab.arc._pointers import is_noop, is_null, twin_phis
from ehlab.arc._session import Session
from ehlab.arc._store_strong import find_assignment, fuse_assignment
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

_RETAIN_RV = "retainAutoreleasedReturnValue"
_MARKER_FLAG = "clang.arc.retainAutoreleasedReturnValueMarker"
_APPLE_ARM64 = re.compile(r"(?:arm64|aarch64)[^-]*-[^-]*-([a-z]+)(\d*)")
_FIRST_WITH_CLAIM = {
    "ios": 16,
    "tvos": 16,
    "watchos": 9,
    "bridgeos": 7,
    "macos": 13,
    "macosx": 13,
    "darwin": 21,
}


def has_claim(module: Module) -> bool:
    """Whether the target's runtime has `objc_claimAutoreleasedReturnValue`."""
    found = _APPLE_ARM64.match(module.triple)
    if not found or found[1] not in _FIRST_WITH_CLAIM:
        return False
    return int(found[2] or 0) >= _FIRST_WITH_CLAIM[found[1]]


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
        if kind in _kinds.AUTORELEASES:
            return not self.fuse_with_retain(call, kind)
        if kind is Kind.RETAIN and self.is_just_after_call(call):
            with session.step("claim", "This retains a call's result, so it can claim it.", call):
                session.retarget(call, _RETAIN_RV)
            kind = Kind.RETAIN_RV
        if kind in _kinds.CLAIMS:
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
        return kind in _kinds.RETAINS | _kinds.CLAIMS | _kinds.FUSED

    def is_just_after_call(self, retain: Call) -> bool:
        producer = self.identity.subject(retain)
        return isinstance(producer, Call) and code_above(retain) is producer

    def fuse_with_retain(self, autorelease: Call, kind: Kind) -> bool:
        identity, pointer = self.identity, self.identity.subject(autorelease)
        returns = kind is Kind.AUTORELEASE_RV
        barriers = _kinds.BREAKS_HANDSHAKE if returns else _kinds.POOLS

        def matters(inst: Instruction) -> bool:
            found = identity.named_kind(inst)
            return (
                identity.subject(inst) is pointer if found in _kinds.RETAINS else found in barriers
            )

        retain = sole_dependence(autorelease, pointer, matters)
        if not isinstance(retain, Call) or identity.named_kind(retain) is not Kind.RETAIN:
            return False
        with self.session.step("fuse", "One call can both retain and autorelease.", autorelease):
            self.session.retarget(retain, "retainAutorelease" + "ReturnValue" * returns)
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
        names += twin_phis(last) if isinstance(last, Phi) else []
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
        if self.claim and callee and callee.name == _kinds.intrinsic_name(_RETAIN_RV):
            with session.step("claim", "This runtime has a claim that needs no marker.", call):
                claim: list[Value] = [session.runtime("claimAutoreleasedReturnValue", callee)]
                call.set_bundles([(t, claim if t == ATTACHED_CALL else v) for t, v in call.bundles])
