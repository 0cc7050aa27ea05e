"""Copy instructions and blocks, within a function or into another of the same module.

Mirrors `CloneBasicBlock` in llvm/lib/Transforms/Utils/CloneFunction.cpp, and `RemapInstruction`.
"""

from __future__ import annotations

from collections.abc import Iterable

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir.values import Local, Value, poison

ValueMap = dict[Local, Value]


def mapped(value: Value, mapping: ValueMap) -> Value:
    """The copy of `value`, or itself where it has none."""
    return mapping.get(value, value) if isinstance(value, Local) else value


def _copy_name(value: Local, suffix: str) -> str:
    return value.name + suffix if value.is_named else ""


def clone_instruction(
    inst: Instruction,
    block: Block,
    before: Instruction | None = None,
    mapping: ValueMap | None = None,
    suffix: str = "",
) -> Instruction:
    """A copy of `inst` in `block`, with its operands replaced as `mapping` says.

    It goes at the end or `before` an instruction, and its name gets a `suffix`.
    """
    operands = [mapped(value, mapping) for value in inst.operands] if mapping else inst.operands
    name = _copy_name(inst, suffix)
    parts = (inst.opcode, inst.type, operands, inst.syntax)
    return block.insert(*parts, before=before, name=name, metadata=inst.metadata)


def clone_blocks(
    blocks: Iterable[Block],
    into: Function,
    mapping: ValueMap,
    *,
    before: Block | None = None,
    suffix: str = "",
) -> list[Block]:
    """Copy `blocks` to the end or `before` another, and add each value to `mapping`.

    Names get a `suffix`. When `into` is another function, `mapping` must hold the arguments, and
    all else that the blocks use from outside. The phis of their successors are the caller's to
    repair.
    """
    originals = list(blocks)
    copies = [into.add_block(_copy_name(block, suffix), before) for block in originals]
    mapping.update(zip(originals, copies, strict=True))
    instructions = [inst for block in originals for inst in block.instructions]
    # An operand may be defined further down, so it is poison until that has been copied too.
    mapping.update((inst, poison(inst.type)) for inst in instructions)
    cloned = []
    for block, copy in zip(originals, copies, strict=True):
        for inst in block.instructions:
            cloned.append(clone_instruction(inst, copy, None, mapping, suffix))
            mapping[inst] = cloned[-1]
    for inst, clone in zip(instructions, cloned, strict=True):
        for slot, operand in enumerate(inst.operands):
            if clone.operands[slot] is not (wanted := mapped(operand, mapping)):
                clone.set_operand(slot, wanted)
        if inst.records:
            clone.set_records(record.mapped(mapping) for record in inst.records)
    return copies
