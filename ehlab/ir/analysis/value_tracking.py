"""Where a pointer comes from, and who uses it. Nothing here knows about ARC.

Mirrors `getUnderlyingObject` in llvm/lib/Analysis/ValueTracking.cpp, and
`Value::stripPointerCasts`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TypeGuard

from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, Phi
from ehlab.ir._module import Module
from ehlab.ir._variable import GlobalVariable
from ehlab.ir.analysis import constants
from ehlab.ir.analysis.constants import Operation, is_zero
from ehlab.ir.analysis.linkage import is_interposable
from ehlab.ir.types import is_pointer
from ehlab.ir.values import Argument, Constant, Local, Value, find_attribute

LOOKUP_DEPTH = 10  # how many offsets and casts LLVM looks through
_NO_OPERATION = Operation("", (), "", [])
_POINTER_CASTS = ("bitcast", "addrspacecast")
_LAUNDERING = ("llvm.launder.invariant.group", "llvm.strip.invariant.group")
_RETAGGING = (*_LAUNDERING, "llvm.ptrmask", "llvm.threadlocal.address", "llvm.aarch64.irg")


def operation(value: Value, module: Module) -> Operation:
    """An instruction or a constant expression, seen alike. Any other value has no opcode."""
    return constants.operation(value, module) or _NO_OPERATION


def has_opcode(value: Value | None, *opcodes: str) -> TypeGuard[Instruction]:
    return isinstance(value, Instruction) and value.opcode in opcodes


def is_null(value: Value) -> bool:
    """Null, or undefined and so as good as null."""
    return value.ref in ("null", "undef", "poison")


def is_zero_offset(made: Operation) -> bool:
    return made.opcode == "getelementptr" and all(map(is_zero, made.operands[1:]))


def is_noop(inst: Instruction) -> bool:
    """A cast or an offset of zero, for which no code is emitted."""
    return inst.opcode == "bitcast" or is_zero_offset(operation(inst, inst.function.module))


def returned_argument(call: Call) -> Value | None:
    for slot, text in enumerate(call.syntax.arg_attributes):
        if "returned" in text.split():
            return call.operands[slot]
    declared = call.callee.signature.parameters if isinstance(call.callee, Function) else ()
    for slot, parameter in enumerate(declared):
        if "returned" in parameter.attributes.split() and call.called_function:
            return call.operands[slot]
    return None


def retags(call: Call) -> bool:
    """An intrinsic that gives its pointer back in another guise."""
    return call.is_intrinsic and call.callee_name.startswith(_RETAGGING)


def result_attribute(value: Value, name: str) -> str | None:
    """An attribute of an argument, or of a call's result."""
    if isinstance(value, Argument):
        return find_attribute(value.attributes, name)
    if isinstance(value, Call):
        callee = value.called_function
        return find_attribute(value.flags + (callee.signature.keywords if callee else ()), name)
    return None


def follow(value: Value, source_of: Callable[[Value], Value | None]) -> Value:
    """The end of a chain. Unreachable code may close it into a ring."""
    seen = {value}
    while (source := source_of(value)) is not None:
        value = source
        if value in seen:
            break
        seen.add(value)
    return value


def cast_source(value: Value, module: Module) -> Value | None:
    """The pointer that `value` merely repeats."""
    if not is_pointer(value.type):
        return None
    if isinstance(value, Call):
        return returned_argument(value)
    made = operation(value, module)
    repeats = made.opcode in _POINTER_CASTS or is_zero_offset(made)
    return made.operands[0] if repeats and is_pointer(made.operands[0].type) else None


def strip_casts(value: Value, module: Module) -> Value:
    return follow(value, lambda link: cast_source(link, module))


def address_source(value: Value, module: Module) -> Value | None:
    """`cast_source`, and also past what changes only how optimizers may treat the pointer."""
    if isinstance(value, Phi) and len(value.operands) == 2:
        return value.operands[0]
    if isinstance(value, Call) and value.callee_name.startswith(_LAUNDERING):
        return value.args[0]
    return cast_source(value, module)


def base_of(value: Value, module: Module) -> Value | None:
    """The pointer that `value` is derived from, at any offset."""
    if isinstance(value, Call):
        return value.args[0] if retags(value) else returned_argument(value)
    if isinstance(value, Phi):
        return value.operands[0] if len(value.operands) == 2 else None
    if isinstance(value, GlobalVariable):
        return value.initializer if value.kind == "alias" and not is_interposable(value) else None
    made = operation(value, module)
    derives = made.opcode == "getelementptr" or made.opcode in _POINTER_CASTS
    return made.operands[0] if derives and is_pointer(made.operands[0].type) else None


def underlying_object(value: Value, module: Module) -> Value:
    """The object that a pointer points into, past casts and offsets."""
    for _ in range(LOOKUP_DEPTH):
        base = base_of(value, module)
        if base is None:
            break
        value = base
    return value


def equivalent_phis(phi: Phi) -> list[Phi]:
    """The other phis of its block that always have the same value."""
    module = phi.function.module

    def inputs(of: Phi) -> dict[Value, Value]:
        return {block: strip_casts(value, module) for value, block in of.incoming}

    wanted = inputs(phi)
    return [other for other in phi.block.phis if other is not phi and inputs(other) == wanted]


def uses_of(value: Value, module: Module) -> list[tuple[Value, int]]:
    """Each (user, operand slot). A global's users include constants and variables, anywhere."""
    if isinstance(value, Local):
        return list(value.uses)
    inside = re.compile(re.escape(value.ref) + r"(?![-\w$.])")
    found: dict[tuple[Value, int], None] = {}
    for user, slot, operand in _operands_mentioning(value.ref, module):
        if operand is value:
            found[user, slot] = None
        elif isinstance(operand, Constant) and inside.search(operand.ref):
            found[operand, 0] = None
    return list(found)


def _operands_mentioning(text: str, module: Module) -> Iterator[tuple[Value, int, Value]]:
    for variable in module.variables:
        if text in str(variable) and variable.initializer:
            yield variable, 0, variable.initializer
    for function in module.functions:
        for inst in function.instructions() if function.mentions(text) else ():
            for slot, operand in enumerate(inst.operands):
                yield inst, slot, operand


def choices(value: Value) -> list[Value]:
    """The values among which a phi or a select chooses; none for any other."""
    if isinstance(value, Phi):
        return value.incoming_values
    return list(value.operands[1:]) if has_opcode(value, "select") else []
