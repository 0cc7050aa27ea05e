"""Remove autorelease pools that nothing is put into.

Mirrors `ObjCARCOpt::OptimizeAutoreleasePools` and `MayAutorelease` in
llvm/lib/Transforms/ObjCARC/ObjCARCOpts.cpp.
"""

from __future__ import annotations

from ehlab.arc._context import PassContext
from ehlab.arc.inst_kind import FILLS_POOL, ARCInstKind
from ehlab.ir import Call, Function, Instruction, poison
from ehlab.ir.analysis.effects import memory_access
from ehlab.ir.analysis.linkage import is_interposable, is_odr
from ehlab.ir.analysis.value_tracking import strip_casts

_DEEPEST_CALLEE = 5  # as far as LLVM reads


def optimize_autorelease_pools(context: PassContext) -> None:
    """As in LLVM, a pool must open and close in one block."""
    known: dict[tuple[Function, int], bool] = {}
    for block in context.function.blocks:
        pools: dict[Instruction, bool] = {}  # the open ones, and whether each is still empty
        for inst in block.instructions:
            kind = context.identity.named_kind(inst)
            if kind is ARCInstKind.POOL_PUSH:
                pools[inst] = True
            elif pools and kind is ARCInstKind.POOL_POP:
                push, is_empty = pools.popitem()
                if is_empty and strip_casts(inst.operands[0], context.module) is push:
                    with context.step("empty-pool", "Nothing is autoreleased in this pool.", push):
                        push.replace_all_uses_with(poison(push.type))
                        inst.erase()
                        push.erase()
            elif pools and _may_autorelease(context, inst, 0, known):
                pools[next(reversed(pools))] = False


def _may_autorelease(
    context: PassContext, inst: Instruction, depth: int, known: dict[tuple[Function, int], bool]
) -> bool:
    kind = context.identity.named_kind(inst)
    if kind is not ARCInstKind.CALL_OR_USER or not isinstance(inst, Call):
        return kind in FILLS_POOL
    if "write" not in memory_access(inst):
        return False
    callee = inst.called_function
    if depth > _DEEPEST_CALLEE or not callee or not _is_final(callee):
        return True
    if (callee, depth) not in known:
        body = callee.instructions()
        known[callee, depth] = any(_may_autorelease(context, i, depth + 1, known) for i in body)
    return known[callee, depth]


def _is_final(function: Function) -> bool:
    """Whether the body that we see is the one that will run."""
    if function.is_declaration or is_odr(function):
        return False
    return not is_interposable(function) and not function.has_attribute("nobuiltin")
