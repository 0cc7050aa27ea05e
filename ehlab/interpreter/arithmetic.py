"""Instructions that only compute, each as a function of its operands."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence

from ehlab.interpreter.floats import decode, encode
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.stops import Datum, Undefined, Unsupported
from ehlab.ir.analysis.integer_folding import evaluate, signed
from ehlab.ir.syntax import CASTS
from ehlab.ir.types import is_vector, sequence

Formula = Callable[..., Datum]

_RELATIONS: dict[str, Callable[[float, float], bool]] = {
    name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")
}


def _divide(left: float, right: float) -> float:
    return left / right if right else left * math.copysign(math.inf, right)


def _remainder(left: float, right: float) -> float:
    return math.fmod(left, right) if right and math.isfinite(left) else math.nan


_FLOATING: dict[str, Callable[[float, float], float]] = {
    "fadd": operator.add,
    "fsub": operator.sub,
    "fmul": operator.mul,
    "fdiv": _divide,
    "frem": _remainder,
}


def formula(
    shapes: Shapes, opcode: str, flags: Sequence[str], result: str, types: Sequence[str]
) -> Formula:
    """For an instruction or a constant expression whose operands have these `types`."""
    if opcode == "bitcast":
        return _reinterpret(shapes, types[0], result)
    if opcode == "freeze":
        return lambda value: value
    if opcode == "select" and not is_vector(types[0]):
        return lambda condition, yes, no: yes if condition else no
    if opcode in _VECTOR:
        return _VECTOR[opcode]
    return lanewise(lambda to, kinds: _scalar(shapes, opcode, flags, to, kinds), result, types)


def lanewise(
    make: Callable[[str, Sequence[str]], Formula], result: str, types: Sequence[str]
) -> Formula:
    """What `make` gives for scalars, applied to each lane where the result is a vector."""
    lanes = sequence(result) if is_vector(result) else None
    if not lanes:
        return make(result, types)
    one = make(lanes[1], [element_of(type_) for type_ in types])
    return lambda *args: tuple(
        map(one, *(arg if isinstance(arg, tuple) else [arg] * lanes[0] for arg in args))
    )


def element_of(type_: str) -> str:
    return (sequence(type_) or (0, type_))[1]


def _scalar(
    shapes: Shapes, opcode: str, flags: Sequence[str], result: str, types: Sequence[str]
) -> Formula:
    if opcode == "select":
        return lambda condition, yes, no: yes if condition else no
    source, bits = types[0], shapes.bits(types[0])
    if opcode == "icmp":
        return _integer_comparison(flags[-1], bits)
    if opcode == "fcmp":
        return _float_comparison(flags[-1], source)
    if opcode in CASTS:
        return _cast(opcode, source, bits, result, shapes.bits(result))
    if opcode == "fneg":
        return lambda value: value ^ 1 << (bits - 1)
    if compute := _FLOATING.get(opcode):
        return lambda a, b: encode(result, compute(decode(source, a), decode(source, b)))
    return integer_formula(opcode, bits)


def integer_formula(opcode: str, bits: int) -> Formula:
    mask = (1 << bits) - 1
    if opcode == "add":
        return lambda a, b: (a + b) & mask
    if opcode == "sub":
        return lambda a, b: (a - b) & mask
    if opcode in ("and", "or", "xor"):
        return {"and": operator.and_, "or": operator.or_, "xor": operator.xor}[opcode]
    if opcode in ("mul", "shl", "lshr", "ashr"):
        return lambda a, b: (evaluate(opcode, a, b, bits) or 0) & mask
    if opcode not in ("udiv", "sdiv", "urem", "srem"):
        raise Unsupported(f"uses the instruction {opcode}")

    def divide(left: int, right: int) -> int:
        quotient = evaluate(opcode, left, right, bits)
        if quotient is None:
            raise Undefined("overflows in a division" if right else "divides by zero")
        return quotient & mask

    return divide


def is_poison(opcode: str, flags: Sequence[str], bits: int, left: int, right: int) -> bool:
    """Whether an integer instruction breaks a promise that its flags make."""
    exact = evaluate(opcode, left, right, bits)
    if exact is None or ("nuw" in flags and not 0 <= exact < 1 << bits):
        return True
    if "nsw" in flags:
        other = right if opcode == "shl" else signed(right, bits)
        whole = evaluate(opcode, signed(left, bits), other, bits) or 0
        return whole != signed(whole % (1 << bits), bits)
    if "exact" in flags:
        divisor = 1 << right if "sh" in opcode else right
        return (signed(left, bits) if opcode == "sdiv" else left) % divisor != 0
    return "disjoint" in flags and bool(left & right)


def _integer_comparison(predicate: str, bits: int) -> Formula:
    relation = _RELATIONS[predicate[-2:]]
    if not predicate.startswith("s"):
        return relation
    sign = 1 << (bits - 1)
    return lambda a, b: relation(a ^ sign, b ^ sign)


def _float_comparison(predicate: str, type_: str) -> Formula:
    relation = _RELATIONS.get(predicate[1:], lambda _a, _b: predicate in ("ord", "true"))

    def compare(a: int, b: int) -> bool:
        left, right = decode(type_, a), decode(type_, b)
        if math.isnan(left) or math.isnan(right):
            return predicate.startswith("u") or predicate == "true"
        return relation(left, right)

    return compare


def _cast(opcode: str, source: str, source_bits: int, result: str, bits: int) -> Formula:
    mask = (1 << bits) - 1
    if opcode == "sext":
        return lambda value: signed(value, source_bits) & mask
    if opcode in ("fptrunc", "fpext"):
        return lambda value: encode(result, decode(source, value))
    if opcode == "uitofp":
        return lambda value: encode(result, float(value))
    if opcode == "sitofp":
        return lambda value: encode(result, float(signed(value, source_bits)))
    if opcode in ("fptoui", "fptosi"):
        return lambda value: int(x) & mask if math.isfinite(x := decode(source, value)) else 0
    return lambda value: value & mask


def _reinterpret(shapes: Shapes, source: str, result: str) -> Formula:
    narrow, wide = shapes.bits(element_of(source)), shapes.bits(element_of(result))

    def reinterpret(value: Datum) -> Datum:
        lanes = value if isinstance(value, tuple) else (value,)
        whole = sum(lane << (narrow * index) for index, lane in enumerate(lanes))
        return shapes.build(result, lambda _, index: whole >> (wide * index) & ((1 << wide) - 1))

    return reinterpret


def replaced(aggregate: Datum, indices: Sequence[int], value: Datum) -> Datum:
    """What `insertvalue` gives."""
    index = indices[0]
    inner = replaced(aggregate[index], indices[1:], value) if indices[1:] else value
    return (*aggregate[:index], inner, *aggregate[index + 1 :])


_VECTOR: dict[str, Formula] = {
    "extractelement": lambda lanes, index: lanes[index % len(lanes)],
    "insertelement": lambda lanes, value, index: replaced(lanes, [index % len(lanes)], value),
    "shufflevector": lambda a, b, mask: tuple((a + b)[index % (2 * len(a))] for index in mask),
}


def addressing(
    shapes: Shapes, element: str, indices: Sequence[tuple[str, int | None]]
) -> tuple[int, list[tuple[int, int, int]]]:
    """Of a getelementptr whose indices are (type, number if constant): the constant offset, and
    (position, stride, bits) for each other index."""
    offset, scaled = 0, []
    for position, (type_, number) in enumerate(indices):
        if is_vector(type_):
            raise Unsupported("computes a vector of addresses")
        if position and not sequence(element):
            offset += shapes.layout.offset(element, number or 0)
            element = (shapes.members(element) or [])[number or 0]
            continue
        element = element_of(element) if position else element
        if number is None:
            scaled.append((position, shapes.layout.size(element), shapes.bits(type_)))
        else:
            offset += number * shapes.layout.size(element)
    return offset, scaled
