"""Turn stack slots that are only loaded and stored into SSA values, as `mem2reg` does.

Mirrors `PromoteMemToReg` in llvm/lib/Transforms/Utils/PromoteMemoryToRegister.cpp.
"""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir.analysis.dominators import Dominators
from ehlab.ir.utils.ssa_updater import SSAUpdater
from ehlab.ir.values import Value, poison


def promote_slots(function: Function) -> None:
    """A load that no store reaches becomes poison."""
    dominators = Dominators(function)
    for slot in function.entry.instructions:
        if slot.opcode == "alloca" and _is_promotable(slot):
            _promote(slot, dominators)


def _is_promotable(slot: Instruction) -> bool:
    def is_plain_access(user: Instruction, index: int) -> bool:
        if user.flags or (user.opcode, index) not in (("load", 0), ("store", 1)):
            return False
        return (user if user.opcode == "load" else user.operands[0]).type == slot.element_type

    return not slot.operands and all(is_plain_access(*use) for use in slot.uses)


def _promote(slot: Instruction, dominators: Dominators) -> None:
    accesses = slot.users[::-1]
    stores = [access for access in accesses if access.opcode == "store"]
    loads = [access for access in accesses if access.opcode == "load"]
    if len(stores) == 1 and all(dominators.is_available(stores[0], load) for load in loads):
        values = dict.fromkeys(loads, stores[0].operands[0])  # with no walk over the blocks between
    else:
        values = _reaching_values(slot, accesses)
    for load in loads:
        load.replace_all_uses_with(_resolve(load, values))
    for inst in (*stores, *loads, slot):
        inst.erase()


def _reaching_values(slot: Instruction, accesses: list[Instruction]) -> dict[Instruction, Value]:
    by_block: dict[Block, list[Instruction]] = {}
    for access in accesses:
        by_block.setdefault(access.block, []).append(access)
    updater = SSAUpdater(slot.element_type, slot.name.removesuffix(".addr").removesuffix(".slot"))
    values: dict[Instruction, Value] = {}
    exposed = []
    for block, listed in by_block.items():
        block._number_instructions()
        stored = None
        for access in sorted(listed, key=lambda access: access._position):
            if access.opcode == "store":
                updater.define(block, stored := access.operands[0])
            elif stored:
                values[access] = stored
            else:
                exposed.append(access)
    return values | {load: updater.value_at_start(load.block) for load in exposed}


def _resolve(load: Instruction, values: dict[Instruction, Value]) -> Value:
    """What was stored may itself be a load of the slot."""
    path: dict[Instruction, None] = {}
    value: Value = load
    while isinstance(value, Instruction) and value in values:
        if value in path:  # a loop that only stores back what it loads
            return poison(load.type)
        path[value] = None
        value = values[value]
    values.update(dict.fromkeys(path, value))
    return value
