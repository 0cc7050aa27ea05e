"""Search upwards for the one instruction that a call depends on.

Mirrors `findSingleDependency` and `Depends` in llvm/lib/Transforms/ObjCARC/DependencyAnalysis.cpp.
Each `DependenceKind` is a function that makes a test: `needs_alive` is
`NeedsPositiveRetainCount`, `changes_count` is `CanChangeRetainCount`, and `bounds_pool` is
`AutoreleasePoolBoundary`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ehlab.arc._context import PassContext
from ehlab.arc.inst_kind import POOLS, ARCInstKind
from ehlab.ir import Block, Instruction, Value
from ehlab.ir.analysis.value_tracking import is_noop

Test = Callable[[Instruction], bool]


def find_single_dependency(start: Instruction, pointer: Value, matters: Test) -> Instruction | None:
    """The instruction that every path up from `start` meets first, and that always leads to it.

    It is one that `matters`, or else the definition of `pointer`. The search goes on past a
    second, as LLVM's does, since what it learns of provenance is kept through later edits.
    """
    found: set[Instruction] = set()
    crossed: dict[Block, None] = {}
    pending = [(start.block, start.prev)]
    while pending:
        block, inst = pending.pop()
        while inst and inst is not pointer and not matters(inst):
            inst = inst.prev
        if inst:
            found.add(inst)
            continue
        if not (predecessors := block.predecessors):
            return None
        for predecessor in predecessors:
            if predecessor not in crossed:
                crossed[predecessor] = None
                pending.append((predecessor, predecessor.last))
    ways_on = (s for block in crossed if block is not start.block for s in block.successors)
    always_leads = all(block in crossed or block is start.block for block in ways_on)
    return found.pop() if len(found) == 1 and always_leads else None


def above(inst: Instruction, stop: Value | None = None) -> Iterator[Instruction]:
    """The instructions above it in its block, the nearest first, and short of `stop`."""
    while inst.prev and inst.prev is not stop:
        yield (inst := inst.prev)


def code_above(inst: Instruction) -> Instruction | None:
    """The nearest instruction above, in the same block, for which code is emitted."""
    return next((each for each in above(inst) if not is_noop(each)), None)


def needs_alive(context: PassContext, pointer: Value) -> Test:
    def matters(inst: Instruction) -> bool:
        kind, provenance = context.identity.kind(inst), context.provenance
        if kind is ARCInstKind.NONE or kind in POOLS:
            return False
        return provenance.among(pointer, provenance.used_by(inst, kind))

    return matters


def changes_count(context: PassContext, pointer: Value) -> Test:
    def matters(inst: Instruction) -> bool:
        kind, provenance = context.identity.kind(inst), context.provenance
        if kind is ARCInstKind.POOL_PUSH or context.is_harmless(inst):
            return False
        return provenance.among(pointer, provenance.counted_by(inst, kind))

    return matters


def bounds_pool(context: PassContext) -> Test:
    return lambda inst: context.identity.named_kind(inst) in POOLS
