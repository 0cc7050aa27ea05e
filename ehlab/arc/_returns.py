"""Remove a retain and an autorelease that only pass a callee's result on to the caller.

Nothing between the call and the return may change the object's count or need it alive. Mirrors
`ObjCARCOpt::OptimizeReturns` in llvm/lib/Transforms/ObjCARC/ObjCARCOpts.cpp.
"""

from __future__ import annotations

from ehlab.arc._bundled_calls import detach
from ehlab.arc._context import PassContext
from ehlab.arc._dependency_analysis import Test, changes_count, find_single_dependency, needs_alive
from ehlab.arc.inst_kind import AUTORELEASES, RETAINS, ARCInstKind
from ehlab.ir import Call, Instruction, Value


def optimize_returns(context: PassContext) -> None:
    for block in context.function.blocks:
        exit_ = block.terminator
        if exit_.opcode == "ret" and exit_.operands and exit_.operands[0].type.startswith("ptr"):
            _shorten_return(context, exit_, context.identity.root(exit_.operands[0]))


def _shorten_return(context: PassContext, exit_: Instruction, result: Value) -> None:
    identity = context.identity
    if not isinstance(result, Call) or result.opcode != "call":
        return
    if identity.named_kind(result) is not ARCInstKind.CALL_OR_USER:
        return

    def nearest(start: Instruction, test: Test, kinds: frozenset[ARCInstKind]) -> Call | None:
        found = find_single_dependency(start, result, test)
        if isinstance(found, Call) and identity.named_kind(found) in kinds:
            return found if identity.subject(found) is result else None
        return None

    changes = changes_count(context, result)
    autorelease = nearest(exit_, needs_alive(context, result), AUTORELEASES)
    retain = autorelease and nearest(autorelease, changes, RETAINS)
    if not autorelease or not retain:
        return
    if find_single_dependency(retain, result, changes) is not result:
        return
    kinds = identity.named_kind(retain), identity.named_kind(autorelease)
    if kinds == (ARCInstKind.RETAIN_RV, ARCInstKind.AUTORELEASE_RV) and not is_tail_call(result):
        return  # the callee could not reach our caller's half of the handshake
    reason = (
        f"The result of {context.words.phrase(result)} is only passed on to the caller, so it "
        "needs neither this retain nor the autorelease after it."
    )
    with context.step("return-sequence", reason, retain):
        if retain in context.rv_calls:
            detach(context, retain)
        context.discard(retain)
        context.discard(autorelease)


def is_tail_call(call: Instruction) -> bool:
    return call.syntax.tail in ("tail", "musttail")
