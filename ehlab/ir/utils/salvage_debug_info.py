"""Keep debug records meaningful when the cast or the address that they describe is erased.

Mirrors `salvageDebugInfo` in llvm/lib/Transforms/Utils/Local.cpp.
"""

from __future__ import annotations

from ehlab.ir._instruction import Instruction
from ehlab.ir.analysis.offsets import constant_offset
from ehlab.ir.syntax import DebugRecord

_EXPRESSION = "!DIExpression("


def salvage(inst: Instruction) -> None:
    """Describe the same value in terms of the operand. Other records are left with poison."""
    holders = [holder for holder in inst._described_by or () if not holder.is_erased]
    offset = _offset_from_operand(inst) if holders else None
    if offset is None:
        return
    for holder in holders:
        holder.set_records([_rebased(record, inst, offset) for record in holder.records])


def _offset_from_operand(inst: Instruction) -> int | None:
    if inst.opcode == "getelementptr":
        return constant_offset(inst)
    return 0 if inst.opcode == "bitcast" and inst.type == inst.operands[0].type else None


def _rebased(record: DebugRecord, inst: Instruction, offset: int) -> DebugRecord:
    if not offset:
        return record.mapped({inst: inst.operands[0]})
    if record.values != (inst,) or "DIArgList" in record.pieces[0]:
        return record
    head, _, rest = record.pieces[1].partition(_EXPRESSION)
    old, _, tail = rest.partition(")")
    old, mark, fragment = old.partition("DW_OP_LLVM_fragment")
    shift = (
        f"DW_OP_plus_uconst, {offset}" if offset > 0 else f"DW_OP_constu, {-offset}, DW_OP_minus"
    )
    is_value = "dbg_value" in record.pieces[0] and "DW_OP_stack_value" not in old
    parts = (shift, old.rstrip(", "), "DW_OP_stack_value" if is_value else "", mark + fragment)
    text = f"{head}{_EXPRESSION}{', '.join(filter(None, parts))}){tail}"
    return DebugRecord((record.pieces[0], text), (inst.operands[0],))
