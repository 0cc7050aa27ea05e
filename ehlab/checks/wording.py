"""How findings and steps speak of instructions, so that a sentence stays short."""

from __future__ import annotations

from ehlab.abi.display_names import callee_label, label
from ehlab.ir import NO_PAD, Block, Call, FuncletReturn, Instruction, Value


def named(value: Value) -> str:
    """`cleanuppad %p`, `invoke @drop`, `cleanupret from %p`, `none`."""
    if isinstance(value, Call):
        return f"{value.opcode} {callee(value)}"
    if isinstance(value, FuncletReturn):
        return f"{value.opcode} from {value.pad.ref}"
    if isinstance(value, Instruction):
        return f"{value.opcode} {value.ref}".strip()
    return value.ref


def placed(inst: Instruction) -> str:
    return f"`{named(inst)}` in {label(inst.block)}"


def callee(call: Call) -> str:
    """As the IR spells it, unless that is mangled."""
    readable = callee_label(call)
    return call.callee.ref if readable == call.callee_name else readable


def scope(pad: Value) -> str:
    return "the function's body" if pad is NO_PAD else named(pad)


def destination(block: Block | None) -> str:
    return label(block) if block else "the caller"
