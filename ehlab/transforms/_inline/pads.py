"""Join the exception handling of an inlined body to that of its call.

Whatever unwound out of the callee must now go to the invoke's pad, and whatever stood in no funclet
must now stand in the call's funclet. All unwind edges out of one funclet must still agree.

`HandleInlinedLandingPad`, `HandleInlinedEHPad`, `HandleCallsInBlockInlinedThroughInvoke` and
`LandingPadInliningInfo` are `InvokeInliningInfo`. `getUnwindDestToken` is `LocallyUnwindingPads`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ehlab.ir import (
    NO_PAD,
    Block,
    Builder,
    Call,
    CatchSwitch,
    FuncletPad,
    FuncletReturn,
    Instruction,
    Invoke,
    LandingPad,
    Phi,
    Value,
    change_to_invoke,
    change_to_unreachable,
    split_block,
)
from ehlab.ir.analysis.funclets import parent_pad
from ehlab.transforms._recorder import Recorder

# The verifier lets no other intrinsic be invoked.
_INVOKABLE = (
    "llvm.experimental.gc.statepoint",
    "llvm.experimental.patchpoint",
    "llvm.coro.resume",
    "llvm.coro.destroy",
    "llvm.coro.await.suspend",
    "llvm.wasm.throw",
    "llvm.wasm.rethrow",
)


class LocallyUnwindingPads:
    """The funclets that unwind to a pad of their own function.

    All edges out of a funclet must agree, so nothing in one of these may unwind anywhere else. A
    call there that throws has undefined behaviour already.
    """

    def __init__(self, blocks: Iterable[Block]) -> None:
        self._known: dict[Value, bool] = {}
        for block in blocks:
            if destination := block.terminator.unwind_dest:
                stays_in = parent_pad(destination.pad) if destination.pad else None
                pad = _unwinding_pad(block.terminator)
                while (
                    isinstance(pad, Instruction) and pad is not stays_in and pad not in self._known
                ):
                    self._known[pad] = True
                    pad = parent_pad(pad)

    def __contains__(self, pad: Value | None) -> bool:
        """A funclet that says nothing of its own is bound by its parent."""
        path = []
        while isinstance(pad, Instruction) and pad not in self._known:
            path.append(pad)
            self._known[pad] = False
            pad = parent_pad(pad)
        answer = pad is not None and self._known.get(pad, False)
        self._known.update(dict.fromkeys(path, answer))
        return answer


def _unwinding_pad(terminator: Instruction) -> Value | None:
    if isinstance(terminator, FuncletReturn):
        return terminator.pad
    return terminator.funclet if isinstance(terminator, Call) else terminator


class InvokeInliningInfo:
    """Sends the exceptions that leave `body` to the pad of `site`. New blocks join `body`."""

    def __init__(self, site: Invoke, body: list[Block], record: Recorder) -> None:
        self._site = site
        self._body = body
        self._record = record
        self._outer = site.unwind_dest
        self._values = {phi: phi.value_from(site.block) for phi in self._outer.phis}
        self._unwinding_locally = LocallyUnwindingPads(body)

    def run(self) -> None:
        resumes = [block.terminator for block in self._body if block.terminator.opcode == "resume"]
        outer_pad = self._outer.pad
        for block in list(self._body):
            if isinstance(block.pad, LandingPad) and isinstance(outer_pad, LandingPad):
                self._add_outer_clauses(block.pad, outer_pad)
            self._redirect(block.terminator)
            for inst in reversed(block.instructions):  # from the end, so nothing moves twice
                if isinstance(inst, Call) and inst.opcode == "call":
                    self._call_to_invoke(inst)
        if resumes and isinstance(outer_pad, LandingPad):
            self._forward_resumes(resumes, outer_pad)

    def _add_edge(self, source: Block) -> None:
        for phi, value in self._values.items():
            phi.add_incoming(value, source)

    def _add_outer_clauses(self, pad: LandingPad, outer: LandingPad) -> None:
        if not outer.operands and pad.is_cleanup:
            return
        reason = (
            "The unwinder finds only one landing pad for a call, so this inlined pad must also "
            "list the clauses of the invoke's pad."
        )
        with self._record(reason, pad, "add clauses"):
            pad.add_clauses(outer.operands)
            if outer.is_cleanup and not pad.is_cleanup:
                pad.set_cleanup(True)

    def _call_to_invoke(self, call: Call) -> None:
        can_be_invoked = not call.is_intrinsic or call.callee_name.startswith(_INVOKABLE)
        if not (call.may_unwind and can_be_invoked):
            return
        if call.funclet in self._unwinding_locally:
            reason = (
                "This stays a call: its funclet already unwinds to a pad inside the callee, and "
                "all unwind edges out of one funclet must agree."
            )
            self._record.note(reason, call, "keep call")
            return
        reason = "This call may throw, so it becomes an invoke that unwinds to the caller's pad."
        with self._record(reason, call, "make invoke"):
            invoke = change_to_invoke(call, self._outer)
            self._add_edge(invoke.block)
            self._body.append(invoke.normal_dest)

    def _redirect(self, inst: Instruction) -> None:
        if inst.opcode not in ("catchswitch", "cleanupret") or inst.unwind_dest:
            return
        assert isinstance(inst, CatchSwitch | FuncletReturn)
        if isinstance(inst, CatchSwitch) and inst.parent_pad in self._unwinding_locally:
            return
        reason = (
            f"This {inst.opcode} unwound out of the callee, so now it goes to the caller's pad."
        )
        with self._record(reason, inst, "redirect"):
            inst.set_unwind_dest(self._outer)
            self._add_edge(inst.block)

    def _forward_resumes(self, resumes: Sequence[Instruction], pad: LandingPad) -> None:
        reason = (
            "The inlined resumes must reach the caller's handler, but no branch may enter a "
            "landing pad. Split the pad below its landingpad, so that they can branch there."
        )
        with self._record(reason, pad, "split pad"):
            assert pad.next
            name = f"{self._outer.name}.body" if self._outer.is_named else "pad.body"
            inner = split_block(pad.next, name)
            exception = _rejoin(pad, inner) if pad.use_count else None
            joins = {phi: _rejoin(phi, inner) for phi in self._values}
        # Read again: in a loop, the site may pass on one of the values that were just replaced.
        values = {join: phi.value_from(self._site.block) for phi, join in joins.items()}
        for resume in resumes:
            reason = "The exception stays in this frame now, so branch into the caller's handler."
            with self._record(reason, resume, "forward resume"):
                for phi, value in values.items():
                    phi.add_incoming(value, resume.block)
                if exception:
                    exception.add_incoming(resume.operands[0], resume.block)
                Builder.above(resume).br(inner)
                resume.erase()


def _rejoin(value: Instruction, inner: Block) -> Phi:
    """A phi in `inner` that takes over the uses of a value of the pad's block."""
    phi = Builder(inner).phi(value.type, name=f"{value.name}.body" if value.is_named else "")
    value.replace_all_uses_with(phi)
    phi.add_incoming(value, value.block)
    return phi


def nest_in_funclet(
    body: Sequence[Block], pad: Value, unwinds_locally: bool, record: Recorder
) -> None:
    """`unwinds_locally` says that the call had no unwind edge though its funclet has one."""
    for inst in [inst for block in body for inst in block.instructions]:
        if isinstance(inst, Call) and inst.funclet is None and _needs_bundle(inst):
            reason = "This call is now inside a funclet, so it needs a bundle that names it."
            with record(reason, inst, "add bundle"):
                inst.set_bundles([*inst.bundles, ("funclet", [pad])])
        elif isinstance(inst, CatchSwitch | FuncletPad) and inst.parent_pad is NO_PAD:
            reason = "This pad had no parent, and is now nested in the inlined call's funclet."
            with record(reason, inst, "nest pad"):
                inst.set_parent_pad(pad)
        elif inst.opcode == "cleanupret" and unwinds_locally and not inst.unwind_dest:
            reason = (
                "The inlined call could not unwind out of its funclet, so this cleanupret can "
                "never run and becomes unreachable."
            )
            with record(reason, inst, "drop exit"):
                change_to_unreachable(inst)


def _needs_bundle(call: Call) -> bool:
    becomes_call = call.callee_name.startswith("llvm.objc.")
    return call.opcode != "callbr" and (becomes_call or call.may_unwind or not call.is_intrinsic)
