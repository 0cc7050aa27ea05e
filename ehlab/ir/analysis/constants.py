"""Look inside constants, which the model keeps as text."""

from __future__ import annotations

import re
from typing import NamedTuple

from ehlab.ir._instruction import Instruction
from ehlab.ir._module import Module
from ehlab.ir._variable import GlobalVariable
from ehlab.ir.text.lexical import NAME, split_commas, type_end, unescape, value_end
from ehlab.ir.types import fields, is_pointer, sequence
from ehlab.ir.values import Constant, GlobalValue, Value
from ehlab.support.text import readable

_EXPRESSION = re.compile(r"([a-z]+)((?: [a-z]+)*)(?: inrange\([^)]*\))? \((.*)\)", re.S)
_GLOBAL_OR_STRING = re.compile(rf'(@{NAME})|"[^"]*"')
_ZEROS = ("0", "false", "null", "zeroinitializer")


class Operation(NamedTuple):
    """What an instruction and a constant expression have in common."""

    opcode: str
    flags: tuple[str, ...]
    element_type: str  # of a getelementptr
    operands: list[Value]


def operation(value: Value, module: Module) -> Operation | None:
    """The parts of an instruction or a constant expression; None for any other value."""
    if isinstance(value, Instruction):
        return Operation(value.opcode, value.flags, value.element_type, list(value.operands))
    found = _EXPRESSION.fullmatch(value.ref) if isinstance(value, Constant) else None
    if not found:
        return None
    items = split_commas(found[3])
    element_type = items.pop(0) if found[1] == "getelementptr" else ""
    typed = [item[: value_end(item, type_end(item, 0) + 1)] for item in items]  # less any `to T`
    return Operation(
        found[1], tuple(found[2].split()), element_type, [*map(module.constant, typed)]
    )


def is_zero(value: Value) -> bool:
    return isinstance(value, Constant) and value.ref in _ZEROS


def strip_casts(value: Value, module: Module) -> Value:
    """The pointer under any casts and getelementptrs that do not move it."""
    seen = set()  # unreachable code may refer to itself
    while value not in seen and is_pointer(value.type) and (parts := operation(value, module)):
        seen.add(value)
        stays = parts.opcode == "getelementptr" and all(map(is_zero, parts.operands[1:]))
        if not stays and parts.opcode not in ("bitcast", "addrspacecast"):
            break
        value = parts.operands[0]
    return value


def elements(constant: Value, module: Module) -> list[Value] | None:
    """The members of a constant struct, array or vector; None for any other value."""
    text = constant.ref
    if text.startswith(("[", "{", "<")):
        inside = text[2:-2] if text.startswith("<{") else text[1:-1]
        return [module.constant(item) for item in split_commas(inside)]
    if (data := string_bytes(constant)) is not None:
        return [Constant("i8", byte - 256 * (byte > 127)) for byte in data]
    if text not in ("zeroinitializer", "undef", "poison"):
        return None
    repeated = sequence(constant.type)
    types = [repeated[1]] * repeated[0] if repeated else fields(constant.type, module.types)
    if types is None:
        return None
    return [zero(type_) if text == "zeroinitializer" else Constant(type_, text) for type_ in types]


def zero(type_: str) -> Constant:
    if is_pointer(type_):
        return Constant(type_, "null")
    return Constant(type_, 0 if type_[1:].isdigit() else "zeroinitializer")


def string_bytes(constant: Value) -> bytes | None:
    """The bytes of a `c"..."` constant."""
    return unescape(constant.ref[2:-1]) if constant.ref.startswith('c"') else None


def globals_in(value: Value, module: Module) -> list[GlobalValue]:
    """The globals that a value is, or that a constant names at any depth."""
    if not isinstance(value, Constant):
        return [value] if isinstance(value, GlobalValue) else []
    refs = dict.fromkeys(filter(None, _GLOBAL_OR_STRING.findall(value.ref)))
    return [module._globals[ref] for ref in refs if ref in module._globals]


def initializer_of(holder: Value | None) -> Value | None:
    return holder.initializer if isinstance(holder, GlobalVariable) else None


def named_by(holder: Value | None) -> list[GlobalValue]:
    """The globals in a variable's initializer."""
    if isinstance(holder, GlobalVariable) and holder.initializer:
        return globals_in(holder.initializer, holder.module)
    return []


def string_in(holder: Value) -> str:
    """The text that a variable is initialized with; empty where it has none."""
    value = initializer_of(holder)
    return readable(((value and string_bytes(value)) or b"").rstrip(b"\0"))
