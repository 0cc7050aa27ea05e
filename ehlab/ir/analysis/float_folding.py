"""Constants of the types `float` and `double`, and arithmetic on them."""

from __future__ import annotations

import math
import operator
import struct
from collections.abc import Callable

from ehlab.ir.values import Constant, Value

_TYPES = ("float", "double")
_LARGEST_FLOAT = 3.4028234663852886e38
ARITHMETIC: dict[str, Callable[..., float]] = {
    "fneg": operator.neg,
    "fadd": operator.add,
    "fsub": operator.sub,
    "fmul": operator.mul,
    "fdiv": operator.truediv,
}


def literal(value: Value) -> float | None:
    if not isinstance(value, Constant) or value.type not in _TYPES:
        return None
    if value.ref.startswith("0x"):
        return float(struct.unpack(">d", int(value.ref, 16).to_bytes(8))[0])
    return float(value.ref) if value.ref[-1].isdigit() else None


def constant(type_: str, number: float) -> Constant | None:
    """Rounded to the type, and spelt as LLVM prints it. None unless it is finite there."""
    if type_ not in _TYPES or not math.isfinite(number):
        return None
    if type_ == "float":
        if abs(number) > _LARGEST_FLOAT:
            return None
        (number,) = struct.unpack(">f", struct.pack(">f", number))
    is_short = float(f"{number:.5e}") == number
    exact = f"0x{int.from_bytes(struct.pack('>d', number)):X}"
    return Constant(type_, f"{number:e}" if is_short else exact)


def evaluate(opcode: str, operands: list[Value]) -> Constant | None:
    numbers = list(map(literal, operands))
    if None in numbers or (opcode == "fdiv" and numbers[1] == 0):
        return None
    return constant(operands[0].type, ARITHMETIC[opcode](*numbers))
