"""Weak references: loads whose value is known already, and variables that nothing reads.

Any call may clear a weak variable, so a value is reused only within a block and across no call.
Mirrors `ObjCARCOpt::OptimizeWeakCalls` in llvm/lib/Transforms/ObjCARC/ObjCARCOpts.cpp.
"""

from __future__ import annotations

from ehlab.arc._context import PassContext
from ehlab.arc._dependency_analysis import above
from ehlab.arc.inst_kind import WEAK_LOADS, WEAK_STORES, ARCInstKind
from ehlab.ir import Call, Instruction
from ehlab.ir.analysis.basic_alias import AliasResult, MemoryLocation, alias
from ehlab.ir.analysis.value_tracking import has_opcode

_LEAVE_WEAK_ALONE = (
    ARCInstKind.POOL_PUSH,
    ARCInstKind.NONE,
    ARCInstKind.INTRINSIC_USER,
    ARCInstKind.USER,
)
_WRITE_ONLY = WEAK_STORES | {ARCInstKind.DESTROY_WEAK}


def optimize_weak_calls(context: PassContext) -> None:
    named_kind = context.identity.named_kind
    for inst in context.instructions():
        if isinstance(inst, Call) and named_kind(inst) in WEAK_LOADS:
            _simplify_load(context, inst)
    for inst in context.instructions():
        variable = inst.operands[0] if named_kind(inst) is ARCInstKind.DESTROY_WEAK else None
        if has_opcode(variable, "alloca"):
            _remove_if_unread(context, variable)
    context.identity.forget_roots()


def _simplify_load(context: PassContext, load: Call) -> None:
    retains = context.identity.named_kind(load) is ARCInstKind.LOAD_WEAK_RETAINED
    if not retains and not load.use_count:
        with context.step("unused-weak-load", "Nothing uses this load.", load):
            load.erase()
    elif earlier := _earlier_access(context, load):
        stores = context.identity.named_kind(earlier) in WEAK_STORES
        source = context.words.opening(earlier)
        reason = f"{source} gave this value, and nothing since can have changed it."
        with context.step("known-weak-value", reason, load):
            if retains:
                context.stand_in(load, "retain", earlier, "tail")
            context.bypass(load, earlier.operands[1] if stores else earlier)


def _earlier_access(context: PassContext, load: Call) -> Instruction | None:
    """A load or a store of the same variable, above in the same block, that still holds."""
    variable = MemoryLocation(load.operands[0])
    for inst in above(load):
        kind = context.identity.kind(inst)
        if kind in WEAK_LOADS or kind in WEAK_STORES:
            found = alias(context.function, variable, MemoryLocation(inst.operands[0]))
            if found is not AliasResult.NO_ALIAS:
                return inst if found is AliasResult.MUST_ALIAS else None
        elif kind not in _LEAVE_WEAK_ALONE:
            break
    return None


def _remove_if_unread(context: PassContext, variable: Instruction) -> None:
    users = dict.fromkeys(variable.users)
    if any(context.identity.named_kind(user) not in _WRITE_ONLY for user in users):
        return
    if any(slot for _, slot in variable.uses):  # its address is itself stored
        return
    name = context.words.place(variable)
    reason = f"Nothing reads the weak variable {name}, so it is removed with its calls."
    with context.step("unread-weak", reason, variable):
        for user in users:
            assert isinstance(user, Call)
            context.bypass(user, user.args[-1])
        variable.erase()
