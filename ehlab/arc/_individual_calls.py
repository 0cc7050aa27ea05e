"""The first stage of `objc-arc`: what can be done to each runtime call on its own.

That includes repairing the return-value handshake, in which a callee's `autoreleaseReturnValue`
and its caller's `retainAutoreleasedReturnValue` cancel at run time. Each half must stay next to
its return or its call, and becomes a plain autorelease or retain where it has not.

Mirrors `OptimizeIndividualCalls`, `OptimizeIndividualCallImpl`, `OptimizeRetainRVCall`,
`OptimizeAutoreleaseRVCall`, `OptimizeInlinedAutoreleaseRVCall` and `FindSingleUseIdentifiedObject`
in llvm/lib/Transforms/ObjCARC/ObjCARCOpts.cpp.
"""

from __future__ import annotations

from ehlab.arc import _bundled_calls, _dependency_analysis
from ehlab.arc._context import PassContext
from ehlab.arc.inst_kind import (
    ALWAYS_TAIL,
    AUTORELEASES,
    CLAIMS,
    FUSED,
    IDLE_ON_NULL,
    IMPRECISE,
    INTRINSICS,
    NEVER_THROWS,
    ORDINARY,
    WEAK,
    WEAK_COPIES,
    ARCInstKind,
)
from ehlab.ir import (
    Block,
    Call,
    Constant,
    GlobalVariable,
    Instruction,
    Invoke,
    Local,
    Phi,
    Value,
    poison,
)
from ehlab.ir.analysis.value_tracking import (
    equivalent_phis,
    has_opcode,
    is_noop,
    is_null,
    operation,
    strip_casts,
    uses_of,
)


def optimize_individual_calls(context: PassContext) -> set[ARCInstKind]:
    """Returns the kinds of the calls that it kept, by which LLVM picks the stages that follow."""
    peepholes = _Peepholes(context)
    for inst in context.instructions():
        if inst.opcode == "call" and _bundled_calls.attached_callee(inst):
            _bundled_calls.spell_out(context, inst, inst.next)
        peepholes.meet(inst)
    return peepholes.kept


class _Peepholes:
    def __init__(self, context: PassContext) -> None:
        self.context = context
        self.identity = context.identity
        self.kept: set[ARCInstKind] = set()
        self.delayed: Call | None = None  # an autoreleaseReturnValue that a retainRV may yet cancel

    def meet(self, inst: Instruction) -> None:
        kind = self.identity.named_kind(inst)
        if kind in ORDINARY or not isinstance(inst, Call):
            is_opaque = isinstance(inst, Call) and not _is_known_intrinsic(inst)
            if is_opaque or inst.is_terminator:
                self.flush_delayed()
        elif self.delayed and kind in CLAIMS and _are_halves(self.context, self.delayed, inst):
            release, self.delayed = _cancel_handshake(self.context, self.delayed, inst), None
            if release:
                self.simplify(release)
        else:
            self.flush_delayed()
            if kind is ARCInstKind.AUTORELEASE_RV:
                self.delayed = inst
            else:
                self.simplify(inst)

    def flush_delayed(self) -> None:
        if self.delayed:
            self.simplify(self.delayed)
        self.delayed = None

    def simplify(self, call: Call) -> None:
        context, kind = self.context, self.identity.named_kind(call)
        if call in context.rv_calls:
            self.kept.add(kind)
            return
        if self.remove_pointless(call, kind):
            return
        self.drop_handshake(call, kind)
        call = self.release_at_once(call)
        kind = self.identity.named_kind(call)
        self.mark(call, kind)
        if kind in IDLE_ON_NULL and is_null(self.identity.subject(call)):
            with context.step("null", "The argument is null, so the call does nothing.", call):
                context.discard(call)
            return
        self.kept.add(kind)
        if kind is ARCInstKind.AUTORELEASE or (
            kind is ARCInstKind.RELEASE and call.get_metadata(IMPRECISE)
        ):
            self.skip_null_paths(call, kind)

    def remove_pointless(self, call: Call, kind: ARCInstKind) -> bool:
        context = self.context
        addresses = call.args[: 2 if kind in WEAK_COPIES else 1]
        if kind in IDLE_ON_NULL | FUSED and self.is_inert(call.operands[0]):
            reason = (
                "The argument is null or an object that is never freed, so the call is removed."
            )
            with context.step("inert", reason, call):
                context.bypass(call)
        elif kind is ARCInstKind.NOOP_CAST:
            with context.step("no-op-cast", "This cast matters only to the front end.", call):
                context.discard(call)
        elif kind in WEAK and any(map(is_null, addresses)):
            reason = "The weak variable's address is null, so this is undefined behaviour."
            with context.step("null-weak", reason, call):
                context.builder(call).store(Constant("i1", 1), poison("ptr"))
                context.bypass(call, poison(call.type))
            self.identity.forget_roots()
        else:
            return False
        return True

    def is_inert(self, argument: Value) -> bool:
        module, root = self.context.module, self.identity.root(argument)
        if not (isinstance(root, Phi) or is_null(root) or _is_immortal(root)):
            return False  # known at once, however long the chain of casts
        pending = [strip_casts(argument, module)]
        seen = set(pending)
        for value in pending:  # breadth first, since a real object is seldom far up a chain of phis
            if isinstance(value, Phi):
                inputs = dict.fromkeys(strip_casts(v, module) for v in value.incoming_values)
                pending += [v for v in inputs if v not in seen]
                seen.update(inputs)
            elif not is_null(value) and not _is_immortal(value):
                return False
        return True

    def drop_handshake(self, call: Call, kind: ARCInstKind) -> None:
        context = self.context
        if kind is ARCInstKind.RETAIN_RV and not _follows_its_call(context, call):
            reason = "The object is not from the call just above, so this becomes a plain retain."
            with context.step("plain-retain", reason, call):
                context.retarget(call, "retain")
        elif kind is ARCInstKind.AUTORELEASE_RV and not _is_handed_on(context, call):
            reason = (
                "The function does not return this object, so this becomes a plain autorelease."
            )
            with context.step("plain-autorelease", reason, call):
                context.retarget(call, "autorelease")
                call.set_tail("")

    def release_at_once(self, call: Call) -> Call:
        context = self.context
        if self.identity.named_kind(call) not in AUTORELEASES or call.use_count:
            return call
        if not self.has_no_other_use(call.operands[0]):
            return call
        reason = "Nothing else uses the object, so it can be released now and not by the pool."
        with context.step("autorelease-to-release", reason, call):
            release = context.stand_in(call, "release", call.args[0])
            release.set_metadata(IMPRECISE, context.empty_node)
            context.discard(call)
        return release

    def has_no_other_use(self, value: Value) -> bool:
        """Whether a chain of sole uses leads to an object whose other users only repeat it."""
        module, seen = self.context.module, set()
        while value not in seen:
            seen.add(value)
            made = operation(value, module)
            if isinstance(value, Constant) and not made.opcode:
                return False
            uses = uses_of(value, module)
            if len(uses) != 1:
                return self.identity.has_own_provenance(value) and all(
                    isinstance(user, Local)
                    and not user.use_count
                    and self.identity.root(user) is value
                    for user, _ in uses
                )
            repeats = isinstance(value, Instruction) and is_noop(value)
            if not repeats and not self.identity.forwarded(value):
                return self.identity.has_own_provenance(value)
            value = made.operands[0]
        return False

    def mark(self, call: Call, kind: ARCInstKind) -> None:
        step, tail = self.context.step, call.syntax.tail
        if kind in ALWAYS_TAIL and tail not in ("tail", "notail"):
            with step("tail", "This call needs nothing on the stack, so it is marked tail.", call):
                call.set_tail("tail")
        if kind is ARCInstKind.AUTORELEASE and tail:
            with step("no-tail", "As a tail call, an autorelease could miss the pool.", call):
                call.set_tail("")
        if kind in NEVER_THROWS and "nounwind" not in call.syntax.attributes:
            with step("nounwind", "This call never throws, so it is marked nounwind.", call):
                call.add_attribute("nounwind")

    def skip_null_paths(self, first: Call, kind: ARCInstKind) -> None:
        """Move a call on a phi into the predecessors from which the pointer is not null."""
        context, pending = self.context, [first]
        while pending:
            call = pending.pop()
            phi = self.identity.subject(call)
            if not isinstance(phi, Phi):
                continue
            live = [(v, block) for v, block in phi.incoming if not is_null(self.identity.root(v))]
            if len(live) == len(phi.incoming) or any(len(b.successors) != 1 for _, b in live):
                continue
            if kind is ARCInstKind.RELEASE:
                barrier = _dependency_analysis.needs_alive(context, phi)
            else:
                barrier = _dependency_analysis.bounds_pool(context)
            if _dependency_analysis.find_single_dependency(call, phi, barrier) is phi:
                name = context.words.pointer(phi)
                reason = f"{name} is null on some paths, so the call moves up into the others."
                with context.step("push-into-predecessors", reason, call):
                    pending += [self.copy_into(call, value, block) for value, block in live]
                    context.discard(call)

    def copy_into(self, call: Call, argument: Value, block: Block) -> Call:
        """As in LLVM, the copy keeps the source location, and no other metadata."""
        builder = self.context.builder(block.terminator, call.get_metadata("dbg"))
        others = (bundle for bundle in call.bundles if bundle[0] != "funclet")
        bundles = [*others, *self.context.funclet_bundle(block)]
        name = call.name if call.is_named else ""
        copy = builder.call(call.callee, [argument], name, bundles=bundles)
        copy.set_syntax(call.syntax._replace(bundles=copy.syntax.bundles))
        self.context.derive([copy], [call])
        return copy


def _follows_its_call(context: PassContext, retain: Call) -> bool:
    producer, above = context.identity.subject(retain), _dependency_analysis.code_above(retain)
    if isinstance(producer, Invoke):
        return above is None and producer.normal_dest is retain.block
    return isinstance(producer, Call) and above is producer


def _is_handed_on(context: PassContext, autorelease: Call) -> bool:
    """Whether a return or a claim might complete the handshake."""
    root = context.identity.subject(autorelease)
    if isinstance(root, Constant) and not operation(root, context.module).opcode:
        return True
    pending = [root, *(equivalent_phis(root) if isinstance(root, Phi) else ())]
    while pending:
        for user, _ in uses_of(pending.pop(), context.module):
            kind = context.identity.named_kind(user)
            if has_opcode(user, "ret") or kind is ARCInstKind.RETAIN_RV:
                return True
            if has_opcode(user, "bitcast"):
                pending.append(user)
    return False


def _are_halves(context: PassContext, autorelease: Call, claim: Call) -> bool:
    """Whether inlining has brought both halves of one handshake together."""
    given, taken = map(context.identity.subject, (autorelease, claim))
    same = given is taken or (isinstance(taken, Phi) and given in equivalent_phis(taken))
    return same and claim not in context.rv_calls


def _cancel_handshake(context: PassContext, autorelease: Call, claim: Call) -> Call | None:
    """Remove both halves. An unsafe claim leaves a release, which is returned."""
    keeps = context.identity.named_kind(claim) is ARCInstKind.RETAIN_RV
    reason = "Inlining put this call just after the callee's autoreleaseReturnValue, so "
    reason += "the two cancel." if keeps else "a plain release does the work of both."
    with context.step("inlined-handshake", reason, claim):
        autorelease.replace_all_uses_with(autorelease.operands[0])
        context.discard(autorelease)
        release = None if keeps else context.stand_in(claim, "release", claim.args[0], "tail")
        claim.replace_all_uses_with(claim.operands[0])
        context.discard(claim)
    return release


def _is_known_intrinsic(call: Call) -> bool:
    """Hand-written IR has made-up ones, such as `llvm.objc.msgSend`."""
    name = call.callee_name
    return call.is_intrinsic and (name in INTRINSICS or not name.startswith("llvm.objc."))


def _is_immortal(value: Value) -> bool:
    return isinstance(value, GlobalVariable) and value.has_attribute("objc_arc_inert")
