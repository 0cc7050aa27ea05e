"""`objc-arc-contract` on one function: the forms that the runtime and code generation prefer.

It runs last, since the fused calls and reused results that it makes hide what `objc-arc` looks for.
Mirrors `ObjCARCContract` in llvm/lib/Transforms/ObjCARC/ObjCARCContract.cpp: `rewrite` is
`tryToPeepholeInstruction`, `fuse_with_retain` is `contractAutorelease`, and `fuse_assignment` is
`tryToContractReleaseIntoStoreStrong`.
"""

from __future__ import annotations

from ehlab.abi.triple import Triple
from ehlab.arc import _bundled_calls
from ehlab.arc._context import PassContext
from ehlab.arc._dependency_analysis import above, code_above, find_single_dependency
from ehlab.arc.inst_kind import (
    ATTACHED_CALL,
    AUTORELEASES,
    BREAKS_HANDSHAKE,
    CLAIMS,
    FUSED,
    KEEP_ALIVE,
    POOLS,
    RETAINS,
    ARCInstKind,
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


class ObjCARCContract:
    def __init__(self, context: PassContext, claim: bool) -> None:
        self.context = context
        self.identity = context.identity
        self.claim = claim
        self.strong_stores: list[Call] = []
        context.phase = "contract"
        _bundled_calls.spell_out_invokes(context)
        self.dominators = Dominators(context.function)
        # Asking the block would renumber it after every insertion.
        self.places = {inst: n for n, inst in enumerate(context.function.instructions())}

    def run(self) -> None:
        allows_tail_calls = not _needs_its_frame(self.context.function)
        for inst in self.context.instructions():
            if isinstance(inst, Call) and inst.opcode == "call":
                if _bundled_calls.attached_callee(inst):
                    _bundled_calls.spell_out(self.context, inst, inst.next)
                if inst not in self.context.rv_calls and self.rewrite(inst):
                    self.reuse_result(inst)
        if allows_tail_calls:
            self.mark_strong_stores()
        for call in self.context.rv_calls.values():
            self.finish_attached(call)
        _bundled_calls.fold_back(self.context)

    def rewrite(self, call: Call) -> bool:
        """Returns whether the call is still there, and gives back its argument."""
        context, kind = self.context, self.identity.named_kind(call)
        if kind in AUTORELEASES:
            return not self.fuse_with_retain(call, kind)
        if kind is ARCInstKind.RETAIN and self.is_just_after_call(call):
            reason = "This retains the result of the call just above, so it can use the handshake."
            with context.step("claim", reason, call):
                context.retarget(call, _RETAIN_RV)
            kind = ARCInstKind.RETAIN_RV
        if kind in CLAIMS:
            self.add_marker(call)
        elif kind is ARCInstKind.INIT_WEAK and is_null(call.operands[1]):
            reason = "A plain store can initialize a weak variable to null."
            with context.step("null-weak", reason, call):
                self.places[context.builder(call).store(NULL, call.operands[0])] = self.places[call]
                context.bypass(call, NULL)
        elif kind is ARCInstKind.RELEASE:
            self.fuse_assignment(call)
        elif kind is ARCInstKind.INTRINSIC_USER or call.callee_name == KEEP_ALIVE:
            reason = "This marker only kept the object alive for the optimizer, so it is removed."
            with context.step("drop-use", reason, call):
                call.erase()
        return kind in RETAINS | CLAIMS | FUSED

    def is_just_after_call(self, retain: Call) -> bool:
        producer = self.identity.subject(retain)
        return isinstance(producer, Call) and code_above(retain) is producer

    def fuse_with_retain(self, autorelease: Call, kind: ARCInstKind) -> bool:
        identity, pointer = self.identity, self.identity.subject(autorelease)
        returns = kind is ARCInstKind.AUTORELEASE_RV
        barriers = BREAKS_HANDSHAKE if returns else POOLS

        def matters(inst: Instruction) -> bool:
            found = identity.named_kind(inst)
            return identity.subject(inst) is pointer if found in RETAINS else found in barriers

        retain = find_single_dependency(autorelease, pointer, matters)
        if not isinstance(retain, Call) or identity.named_kind(retain) is not ARCInstKind.RETAIN:
            return False
        with self.context.step("fuse", "One call can both retain and autorelease.", autorelease):
            self.context.retarget(retain, "retainAutorelease" + ("ReturnValue" if returns else ""))
            self.context.discard(autorelease)
        identity.forget_roots()
        return True

    def fuse_assignment(self, release: Call) -> None:
        """For `old = load p; retain(new); store new, p; release(old)`, in one block."""
        context, load = self.context, self.identity.subject(release)
        if not isinstance(load, Instruction) or not _is_simple(load, "load"):
            return
        store = _overwriting_store(context, load, release) if load.block is release.block else None
        if not store or not _is_unused_between(context, load, store, release):
            return
        if not (retain := _retain_for(context, store, release)):
            return
        reason = (
            "This load, retain, store and release are an assignment, which storeStrong does alone."
        )
        with context.step("store-strong", reason, store):
            fused = context.builder(store, store.get_metadata("dbg")).call(
                context.runtime("storeStrong", release.callee),
                [load.operands[0], self.identity.subject(retain)],
                attributes=["nounwind"],
                bundles=context.funclet_bundle(store.block),
            )
            store.erase()
            release.erase()
            context.discard(retain)
            if not load.is_erased and not load.use_count:
                load.erase()
        self.strong_stores.append(fused)
        self.places[fused] = self.places[store]

    def add_marker(self, claim: Call) -> None:
        marker = self.context.module.flag(_MARKER_FLAG)
        if not marker or not marker.startswith('!"'):
            return
        producer = code_above(claim)
        if not producer and len(predecessors := claim.block.predecessors) == 1:
            producer = predecessors[0].terminator
        if producer and self.identity.root(producer) is self.identity.subject(claim):
            reason = "On this target, the callee looks for a marker instruction before the claim."
            with self.context.step("marker", reason, claim):
                assembly = Constant("ptr", f'asm sideeffect {marker[1:]}, ""')
                self.context.call_above(claim, assembly, [])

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
            name = self.context.words.pointer(names[0])
            reason = f"The call returns {name}, and using its result frees a register."
            with self.context.step("reuse-result", reason, call):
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
            with self.context.step("tail", reason, call):
                call.set_tail("tail")

    def finish_attached(self, call: Call) -> None:
        context, callee = self.context, _bundled_calls.attached_callee(call)
        if call.opcode == "call" and call.syntax.tail != "notail":
            with context.step("no-tail", "The attached call has to run after this one.", call):
                call.set_tail("notail")
        if self.claim and callee and callee.name == intrinsic_name(_RETAIN_RV):
            with context.step("claim", "This runtime has a claim that needs no marker.", call):
                claim: list[Value] = [context.runtime("claimAutoreleasedReturnValue", callee)]
                call.set_bundles([(t, claim if t == ATTACHED_CALL else v) for t, v in call.bundles])


def _is_simple(inst: Instruction, opcode: str) -> bool:
    return inst.opcode == opcode and "volatile" not in inst.flags and "atomic" not in inst.flags


def _overwriting_store(
    context: PassContext, load: Instruction, release: Call
) -> Instruction | None:
    """The first thing that may write to the variable, if it is a plain store to just that."""
    inst = load.next
    while inst:
        is_part = inst is release or context.identity.named_kind(inst) in RETAINS
        if not is_part and may_overwrite(inst, load):
            if not _is_simple(inst, "store"):
                return None
            read, written = (strip_casts(i.operands[-1], context.module) for i in (load, inst))
            return inst if read is written else None
        inst = inst.next
    return None


def _is_unused_between(
    context: PassContext, load: Instruction, store: Instruction, release: Call
) -> bool:
    """Whether the release can rise to the store. One that is above it can always sink."""
    between, inst = [], release.prev
    while inst and inst is not store and inst is not load:
        between.append(inst)
        inst = inst.prev
    provenance, named_kind = context.provenance, context.identity.named_kind
    return inst is not store or not any(
        provenance.among(load, provenance.used_by(i, named_kind(i))) for i in reversed(between)
    )


def _retain_for(context: PassContext, store: Instruction, release: Call) -> Call | None:
    """The nearest retain above, if it is of the stored object and can sink to the store."""
    identity, provenance = context.identity, context.provenance
    new = identity.root(store.operands[0])
    for inst in above(store):
        if isinstance(inst, Call) and identity.named_kind(inst) is ARCInstKind.RETAIN:
            return inst if identity.subject(inst) is new else None
        released = provenance.released_by(inst, identity.kind(inst))
        if inst is not release and provenance.among(new, released):
            break
    return None
