"""Calls that carry their retain in a `clang.arc.attachedcall` bundle.

While a pass runs, each attached call is also written out as a call of its own (an RV call), so that
no other rule needs to know of the bundle. Mirrors `BundledRetainClaimRVs` in
llvm/lib/Transforms/ObjCARC/ObjCARC.cpp.
"""

from __future__ import annotations

from ehlab.arc._context import PassContext
from ehlab.arc.inst_kind import ATTACHED_CALL, KEEP_ALIVE
from ehlab.ir import Call, Instruction, Value, split_edge


def attached_callee(inst: Instruction) -> Value | None:
    if isinstance(inst, Call) and inst.syntax.bundles and inst.type != "void":
        return next(iter(inst.bundle(ATTACHED_CALL) or ()), None)
    return None


def spell_out_invokes(context: PassContext) -> None:
    for invoke in context.function.invokes():
        if attached_callee(invoke):
            block = invoke.normal_dest
            if len(block.predecessors) > 1:
                reason = "The attached call must run on this edge alone, so the edge is split."
                names = [b.name if b.is_named else "" for b in (invoke.block, block)]
                with context.step("split-edge", reason, invoke):
                    block = split_edge(invoke.block, block, f"{'.'.join(names)}_crit_edge")
            spell_out(context, invoke, block.first_insertion_point)


def spell_out(context: PassContext, call: Instruction, before: Instruction | None) -> None:
    callee = attached_callee(call)
    assert isinstance(call, Call) and callee and before
    reason = (
        f"{context.words.opening(call)} has a runtime call attached in a bundle. The pass writes "
        "that call out while it works."
    )
    with context.step("spell-out", reason, call):
        rv_call = context.builder(before).call(callee, [call])
    context.rv_calls[rv_call] = call
    context.derive([rv_call], [call])


def detach(context: PassContext, rv_call: Call) -> None:
    """Make the RV call an ordinary call, and drop the bundle that it was written out from."""
    call = context.rv_calls.pop(rv_call)
    keepers = [u for u in call.users if isinstance(u, Call) and u.callee_name == KEEP_ALIVE]
    if keepers:
        keepers[0].erase()
    call.set_bundles([bundle for bundle in call.bundles if bundle[0] != ATTACHED_CALL])


def fold_back(context: PassContext) -> None:
    for rv_call in context.rv_calls:
        reason = "The bundle still holds this call, so the written-out copy is removed."
        with context.step("fold-back", reason, rv_call):
            context.discard(rv_call)
