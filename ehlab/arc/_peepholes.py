"""The first stage of `objc-arc`: what can be done to each runtime call on its own."""

from __future__ import annotations

from ehlab.arc import _attached, _dependence, _handshakes
from ehlab.arc._session import Session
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
    Kind,
)
from ehlab.ir import Block, Call, Constant, GlobalVariable, Instruction, Local, Phi, Value, poison
from ehlab.ir.analysis.value_tracking import (
    is_null,
    is_zero_offset,
    operation,
    strip_casts,
    uses_of,
)


def simplify_calls(session: Session) -> set[Kind]:
    """Returns the kinds of the calls that it kept, by which LLVM picks the stages that follow."""
    peepholes = _Peepholes(session)
    for inst in session.instructions():
        if inst.opcode == "call" and _attached.attached_callee(inst):
            _attached.spell_out(session, inst, inst.next)
        peepholes.meet(inst)
    return peepholes.kept


class _Peepholes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.identity = session.identity
        self.kept: set[Kind] = set()
        self.waiting: Call | None = None  # an autoreleaseReturnValue whose claim may yet follow

    def meet(self, inst: Instruction) -> None:
        kind = self.identity.named_kind(inst)
        if kind in ORDINARY or not isinstance(inst, Call):
            is_opaque = isinstance(inst, Call) and not _is_known_intrinsic(inst)
            if is_opaque or inst.is_terminator:
                self.stop_waiting()
        elif self.waiting and self.answers(self.waiting, inst, kind):
            release, self.waiting = _handshakes.cancel(self.session, self.waiting, inst), None
            if release:
                self.simplify(release)
        else:
            self.stop_waiting()
            if kind is Kind.AUTORELEASE_RV:
                self.waiting = inst
            else:
                self.simplify(inst)

    def answers(self, autorelease: Call, claim: Call, kind: Kind) -> bool:
        return kind in CLAIMS and _handshakes.are_halves(self.session, autorelease, claim)

    def stop_waiting(self) -> None:
        if self.waiting:
            self.simplify(self.waiting)
        self.waiting = None

    def simplify(self, call: Call) -> None:
        session, kind = self.session, self.identity.named_kind(call)
        if call in session.stand_ins:
            self.kept.add(kind)
            return
        if self.remove_pointless(call, kind):
            return
        self.drop_handshake(call, kind)
        call = self.release_at_once(call)
        kind = self.identity.named_kind(call)
        self.mark(call, kind)
        if kind in IDLE_ON_NULL and is_null(self.identity.subject(call)):
            with session.step("null", "The argument is null, so the call does nothing.", call):
                session.discard(call)
            return
        self.kept.add(kind)
        if kind is Kind.AUTORELEASE or (kind is Kind.RELEASE and call.get_metadata(IMPRECISE)):
            self.skip_null_paths(call, kind)

    def remove_pointless(self, call: Call, kind: Kind) -> bool:
        session = self.session
        addresses = call.args[: 2 if kind in WEAK_COPIES else 1]
        if kind in IDLE_ON_NULL | FUSED and self.is_inert(call.operands[0]):
            reason = "The argument is null or an object that is never freed, so the call goes."
            with session.step("inert", reason, call):
                session.bypass(call)
        elif kind is Kind.NOOP_CAST:
            with session.step("no-op-cast", "This cast matters only to the front end.", call):
                session.discard(call)
        elif kind in WEAK and any(map(is_null, addresses)):
            reason = "The weak variable's address is null, so this is undefined behaviour."
            with session.step("null-weak", reason, call):
                session.builder(call).store(Constant("i1", 1), poison("ptr"))
                session.bypass(call, poison(call.type))
            self.identity.forget_roots()
        else:
            return False
        return True

    def is_inert(self, argument: Value) -> bool:
        module, root = self.session.module, self.identity.root(argument)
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

    def drop_handshake(self, call: Call, kind: Kind) -> None:
        session = self.session
        if kind is Kind.RETAIN_RV and not _handshakes.follows_its_call(session, call):
            reason = "No call's result comes just before, so this is a plain retain."
            with session.step("plain-retain", reason, call):
                session.retarget(call, "retain")
        elif kind is Kind.AUTORELEASE_RV and not _handshakes.is_handed_on(session, call):
            reason = "The object itself is not returned, so this is a plain autorelease."
            with session.step("plain-autorelease", reason, call):
                session.retarget(call, "autorelease")
                call.set_tail("")

    def release_at_once(self, call: Call) -> Call:
        session = self.session
        if self.identity.named_kind(call) not in AUTORELEASES or call.use_count:
            return call
        if not self.has_no_other_use(call.operands[0]):
            return call
        reason = "Nothing else uses the object, so it can be released now and not by the pool."
        with session.step("autorelease-to-release", reason, call):
            release = session.call_above(call, session.runtime("release", call.callee), call.args)
            release.set_metadata(IMPRECISE, session.empty_node)
            session.inherit([release], [call])
            session.discard(call)
        return release

    def has_no_other_use(self, value: Value) -> bool:
        """Whether a chain of sole uses leads to an object whose other users only repeat it."""
        module, seen = self.session.module, set()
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
            repeats = isinstance(value, Local) and (
                made.opcode == "bitcast" or is_zero_offset(made)
            )
            if not repeats and not self.identity.forwarded(value):
                return self.identity.has_own_provenance(value)
            value = made.operands[0]
        return False

    def mark(self, call: Call, kind: Kind) -> None:
        step, tail = self.session.step, call.syntax.tail
        if kind in ALWAYS_TAIL and tail not in ("tail", "notail"):
            with step("tail", "This call needs nothing on the stack, so it is marked tail.", call):
                call.set_tail("tail")
        if kind is Kind.AUTORELEASE and tail:
            with step("no-tail", "As a tail call, an autorelease could miss the pool.", call):
                call.set_tail("")
        if kind in NEVER_THROWS and "nounwind" not in call.syntax.attributes:
            with step("nounwind", "This call never throws, so it is marked nounwind.", call):
                call.add_attribute("nounwind")

    def skip_null_paths(self, first: Call, kind: Kind) -> None:
        """Move a call on a phi into the predecessors from which the pointer is not null."""
        session, pending = self.session, [first]
        while pending:
            call = pending.pop()
            phi = self.identity.subject(call)
            if not isinstance(phi, Phi):
                continue
            live = [(v, block) for v, block in phi.incoming if not is_null(self.identity.root(v))]
            if len(live) == len(phi.incoming) or any(len(b.successors) != 1 for _, b in live):
                continue
            if kind is Kind.RELEASE:
                barrier = _dependence.needs_alive(session, phi)
            else:
                barrier = _dependence.bounds_pool(session)
            if _dependence.sole_dependence(call, phi, barrier) is phi:
                reason = f"{phi.ref} is null on some paths, so the call moves up to the others."
                with session.step("push-into-predecessors", reason, call):
                    pending += [self.copy_into(call, value, block) for value, block in live]
                    session.discard(call)

    def copy_into(self, call: Call, argument: Value, block: Block) -> Call:
        """As in LLVM, the copy keeps the source location, and no other metadata."""
        builder = self.session.builder(block.terminator)
        builder.location = call.get_metadata("dbg")
        bundles = [bundle for bundle in call.bundles if bundle[0] != "funclet"]
        copy = builder.call(
            call.callee,
            [argument],
            call.name if call.is_named else "",
            bundles=[*bundles, *self.session.funclet_bundle(block)],
        )
        copy.set_syntax(call.syntax._replace(bundles=copy.syntax.bundles))
        self.session.inherit([copy], [call])
        return copy


def _is_known_intrinsic(call: Call) -> bool:
    """Hand-written IR has made-up ones, such as `llvm.objc.msgSend`."""
    name = call.callee_name
    return call.is_intrinsic and (name in INTRINSICS or not name.startswith("llvm.objc."))


def _is_immortal(value: Value) -> bool:
    return isinstance(value, GlobalVariable) and value.has_attribute("objc_arc_inert")
