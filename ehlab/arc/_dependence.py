"""Search upwards for the one instruction that a call depends on."""

from __future__ import annotations

from collections.abc import Callable

from ehlab.arc._session import Session
from ehlab.arc.inst_kind import POOLS, Kind
from ehlab.ir import Block, Instruction, Value

Test = Callable[[Instruction], bool]


def sole_dependence(start: Instruction, pointer: Value, matters: Test) -> Instruction | None:
    """The instruction that every path up from `start` meets first, and that always leads to it.

    It is one that `matters`, or else the definition of `pointer`.
    """
    found: Instruction | None = None
    crossed: dict[Block, None] = {}
    pending = [(start.block, start.prev)]
    while pending:
        block, inst = pending.pop()
        while inst and inst is not pointer and not matters(inst):
            inst = inst.prev
        if inst:
            if found and found is not inst:
                return None
            found = inst
            continue
        if not (predecessors := block.predecessors):
            return None
        for predecessor in predecessors:
            if predecessor not in crossed:
                crossed[predecessor] = None
                pending.append((predecessor, predecessor.last))
    ways_on = (s for block in crossed if block is not start.block for s in block.successors)
    return found if all(block in crossed or block is start.block for block in ways_on) else None


def needs_alive(session: Session, pointer: Value) -> Test:
    def matters(inst: Instruction) -> bool:
        kind, provenance = session.identity.kind(inst), session.provenance
        if kind is Kind.NONE or kind in POOLS:
            return False
        return provenance.among(pointer, provenance.used_by(inst, kind))

    return matters


def changes_count(session: Session, pointer: Value) -> Test:
    def matters(inst: Instruction) -> bool:
        kind, provenance = session.identity.kind(inst), session.provenance
        if kind is Kind.POOL_PUSH or session.is_harmless(inst):
            return False
        return provenance.among(pointer, provenance.counted_by(inst, kind))

    return matters


def bounds_pool(session: Session) -> Test:
    return lambda inst: session.identity.named_kind(inst) in POOLS
