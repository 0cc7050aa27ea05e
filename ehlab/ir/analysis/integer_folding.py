"""Integer arithmetic as LLVM defines it, and the bounds that are known of a value.

Numbers here are unsigned, and below 2**bits.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable

from ehlab.ir._instruction import Instruction
from ehlab.ir.analysis.value_tracking import result_attribute
from ehlab.ir.syntax import SHIFTS
from ehlab.ir.types import integer_bits
from ehlab.ir.values import Constant, Value

Span = tuple[int, int]  # the least and the greatest value

_WRAPPING: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
_ORDERS: dict[str, Callable[[int, int], bool]] = {
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
}


def signed(number: int, bits: int) -> int:
    return number - (1 << bits) if number >> (bits - 1) else number


def literal(value: Value) -> int | None:
    """The number that an integer constant spells; None for any other value."""
    number = value.integer if isinstance(value, Constant) else None
    return None if number is None else number % (1 << (integer_bits(value.type) or 0))


def constant(type_: str, number: int) -> Constant:
    bits = integer_bits(type_) or 0
    return Constant(type_, signed(number % (1 << bits), bits))


def evaluate(opcode: str, left: int, right: int, bits: int) -> int | None:
    """The result before it is cut to `bits`; None where it is poison."""
    if opcode in _WRAPPING:
        return _WRAPPING[opcode](left, right)
    if opcode in SHIFTS:
        if right >= bits:
            return None
        left = signed(left, bits) if opcode == "ashr" else left
        return left << right if opcode == "shl" else left >> right
    if opcode[0] == "s":
        left, right = signed(left, bits), signed(right, bits)
    if right == 0 or (right == -1 and left == -(1 << (bits - 1))):
        return None
    quotient = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
    return quotient if opcode.endswith("div") else left - quotient * right


def decide(predicate: str, left: list[Span], right: int, bits: int) -> bool | None:
    """The outcome of an icmp, if it is the same for every left operand in the spans."""
    outcomes: set[bool | None] = set()
    for low, high in _within_one_sign(left, bits):
        if predicate in ("eq", "ne"):
            equal = False if not low <= right <= high else True if low == high else None
            outcomes.add(None if equal is None else equal == (predicate == "eq"))
        else:
            numbers = [signed(n, bits) if predicate[0] == "s" else n for n in (low, high, right)]
            outcomes.update(_ORDERS[predicate[1:]](end, numbers[2]) for end in numbers[:2])
    return outcomes.pop() if len(outcomes) == 1 else None


def satisfying(predicate: str, right: int, bits: int) -> list[Span]:
    """The left operands for which an icmp is true."""
    pieces = _within_one_sign([(0, right - 1), (right, right), (right + 1, (1 << bits) - 1)], bits)
    return [piece for piece in pieces if decide(predicate, [piece], right, bits)]


def _within_one_sign(spans: list[Span], bits: int) -> list[Span]:
    half = 1 << (bits - 1)
    pieces = [p for lo, hi in spans for p in ((lo, min(hi, half - 1)), (max(lo, half), hi))]
    return [(low, high) for low, high in pieces if low <= high]


def bounds(value: Value) -> list[Span]:
    """Spans that hold every number that the integer `value` can be."""
    bits = integer_bits(value.type) or 0
    top = (1 << bits) - 1
    if (number := literal(value)) is not None:
        return [(number, number)]
    if declared := _declared_range(value):
        ends = zip(declared[::2], declared[1::2], strict=True)
        spans = [(low & top, (stop - 1) & top) for low, stop in ends]
        return [s for lo, hi in spans for s in ([(lo, hi)] if lo <= hi else [(0, hi), (lo, top)])]
    if not isinstance(value, Instruction) or not value.operands:
        return [(0, top)]
    narrow = integer_bits(value.operands[0].type) or 0
    if value.opcode == "zext":
        return [(0, (1 << narrow) - 1)]
    if value.opcode == "sext":
        half = 1 << (narrow - 1)
        return [(0, half - 1), (top - half + 1, top)]
    if right := literal(value.operands[-1]):
        if value.opcode in ("and", "urem"):
            return [(0, right - (value.opcode == "urem"))]
        if value.opcode in ("lshr", "udiv"):
            return [(0, evaluate(value.opcode, top, right, bits) or 0)]
        if value.opcode == "or":
            return [(right, top)]
    return [(0, top)]


def _declared_range(value: Value) -> list[int]:
    if isinstance(value, Instruction) and (node := value.get_metadata("range")):
        text: str | None = value.function.module.node(node) or node
    else:
        text = result_attribute(value, "range")
    return [int(number) for number in re.findall(r" (-?\d+)[,)}]", text or "")]
