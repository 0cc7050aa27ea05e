"""Instructions that only compute, each as a function of its operands.

Integer instructions are Python expressions, which the translator writes in place where they can
neither fail nor give poison. Where LangRef allows several results, `variant` 0 gives the usual one
and 1 and 2 give others, so that runs can show what depends on the choice.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import cast, overload

from ehlab.interpreter import floats
from ehlab.interpreter.floats import Number, decode, encode
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.stops import Undefined, Unsupported
from ehlab.interpreter.symbolic import Operation, applied, violated
from ehlab.interpreter.undefined import POISON, Scalar, Undef, UndefinedUse, spread
from ehlab.interpreter.values import Datum, Formula, ScalarFormula, concrete, flatten
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.syntax import DIVISIONS, SHIFTS
from ehlab.ir.types import FLOAT_BITS, is_vector, sequence

VARIANTS = range(3)
INEXACT = frozenset({"fast", "reassoc", "contract", "arcp", "afn"})

_OPERATORS = {"add": "+", "sub": "-", "mul": "*", "and": "&", "or": "|", "xor": "^"}
_RELATIONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_RESIZING = ("trunc", "zext", "ptrtoint", "ptrtoaddr", "inttoptr", "addrspacecast")


def formula(
    shapes: Shapes,
    opcode: str,
    flags: Sequence[str],
    result: str,
    types: Sequence[str],
    variant: int = 0,
) -> Formula:
    """For an instruction or a constant expression whose operands have these `types`."""
    if opcode == "bitcast":
        return _reinterpret(shapes, types[0], result)
    if opcode == "select" and not is_vector(types[0]) and not flags:
        return select
    if opcode in _VECTOR:
        return _VECTOR[opcode]

    def scalar(to: str, kinds: Sequence[str]) -> Formula:
        if opcode == "select":
            check = fast_math_check(flags, to)
            return lambda *args: check(select(*args))
        if to in FLOAT_BITS or kinds[0] in FLOAT_BITS:
            return _floating(shapes, opcode, flags, to, kinds, variant)
        return integer_formula(opcode, shapes.bits(kinds[0]), tuple(flags), shapes.bits(to))

    return lanewise(scalar, result, types)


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


def lifted(compute: Operation, bits: int) -> ScalarFormula:
    """A function of plain numbers, made to take terms, undef and poison too."""

    def apply(*operands: Scalar) -> Scalar:
        defined = [operand for operand in operands if not isinstance(operand, Undef)]
        return (
            applied(compute, *defined) if len(defined) == len(operands) else spread(operands, bits)
        )

    return apply


@overload
def select(condition: Scalar, yes: Scalar, no: Scalar) -> Scalar: ...
@overload
def select(condition: Scalar, yes: Datum, no: Datum) -> Datum: ...
def select(condition: Scalar, yes: Datum, no: Datum) -> Datum:
    if isinstance(condition, Undef):
        return _like(yes, condition)
    return yes if condition else no


def _like(shape: Datum, condition: Undef) -> Datum:
    if isinstance(shape, tuple):
        return tuple(_like(member, condition) for member in shape)
    return condition if condition is POISON else Undef(0, -1)


def as_signed(operand: str, bits: int) -> str:
    sign = 1 << (bits - 1)
    return f"(({operand} ^ {sign}) - {sign})"


def integer_expression(
    opcode: str, bits: int, flags: Sequence[str], result_bits: int, a: str, b: str = ""
) -> str:
    """The result for the operands `a` and `b`, where no promise is broken."""
    mask, sign = (1 << result_bits) - 1, 1 << (bits - 1)
    signed_a, signed_b = as_signed(a, bits), as_signed(b, bits)
    if opcode == "icmp":
        relation = _RELATIONS[flags[-1][-2:]]
        is_signed = flags[-1][0] == "s"
        return f"({a} ^ {sign}) {relation} ({b} ^ {sign})" if is_signed else f"{a} {relation} {b}"
    if opcode in ("and", "or", "xor"):
        return f"{a} {_OPERATORS[opcode]} {b}"
    if opcode in _OPERATORS:
        return f"({a} {_OPERATORS[opcode]} {b}) & {mask}"
    if opcode in _RESIZING:
        return a if result_bits >= bits else f"{a} & {mask}"
    # Python's division rounds down, and LLVM's toward zero.
    is_short = f"(({signed_a} % {signed_b} != 0) & (({a} ^ {b}) >= {sign}))"
    expressions = {
        "sext": f"{signed_a} & {mask}",
        "shl": f"({a} << {b}) & {mask}",
        "lshr": f"{a} >> {b}",
        "ashr": f"({signed_a} >> {b}) & {mask}",
        "udiv": f"{a} // {b}",
        "urem": f"{a} % {b}",
        "sdiv": f"({signed_a} // {signed_b} + {0 if 'exact' in flags else is_short}) & {mask}",
        "srem": f"({signed_a} % {signed_b} - {signed_b} * {is_short}) & {mask}",
    }
    if opcode not in expressions:
        raise Unsupported(f"uses the instruction {opcode}")
    return expressions[opcode]


def poison_conditions(opcode: str, bits: int, flags: Sequence[str], result_bits: int) -> list[str]:
    """Expressions in `a` and `b`, any one of which makes the result poison."""
    signed_a, signed_b = as_signed("a", bits), as_signed("b", bits)
    unsigned_result = {"shl": "a << b", "trunc": "a"}.get(opcode)
    signed_result = {"shl": f"{signed_a} << b", "trunc": signed_a}.get(opcode)
    if symbol := _OPERATORS.get(opcode):
        unsigned_result, signed_result = f"a {symbol} b", f"{signed_a} {symbol} {signed_b}"
    found = [f"b >= {bits}"] if opcode in SHIFTS else []
    if "nuw" in flags:
        found.append("a < b" if opcode == "sub" else f"{unsigned_result} >= {1 << result_bits}")
    if "nsw" in flags:
        limit = 1 << (result_bits - 1)
        found += [f"{signed_result} >= {limit}", f"{signed_result} < {-limit}"]
    if "exact" in flags:
        remainders = {"udiv": "a % b", "sdiv": f"{signed_a} % {signed_b}"}
        found.append(f"{remainders.get(opcode, 'a % (1 << b)')} != 0")
    if "disjoint" in flags:
        found.append("a & b != 0")
    if "nneg" in flags:
        found.append(f"a >= {1 << (bits - 1)}")
    if "samesign" in flags:
        found.append(f"a ^ b >= {1 << (bits - 1)}")
    return found


@cache
def integer_formula(
    opcode: str, bits: int, flags: tuple[str, ...] = (), result_bits: int = 0
) -> ScalarFormula:
    result_bits = result_bits or bits
    value = integer_expression(opcode, bits, flags, result_bits, "a", "b")
    tests = poison_conditions(opcode, bits, flags, result_bits)
    names = {"violated": violated, "POISON": POISON}
    plain = cast(ScalarFormula, eval(f"lambda a, b=0: {value}"))
    if not tests and opcode not in DIVISIONS:
        return plain
    quick, checked = (
        cast(ScalarFormula, eval(f"lambda a, b: POISON if {' or '.join(each)} else {value}", names))
        for each in (tests or ["0"], [f"violated({test})" for test in tests] or ["0"])
    )
    least, minus_one = 1 << (bits - 1), (1 << bits) - 1

    def compute(a: Scalar, b: Scalar = 0) -> Scalar:
        if type(a) is type(b) is int:
            return quick(a, b)
        try:
            return checked(a, b)
        except UndefinedUse:  # bits that are undefined stay so, and the others keep their values
            return spread((a, b), result_bits) if isinstance(b, Undef) else plain(a, b)

    def divide(a: Scalar, b: Scalar) -> Scalar:
        if violated(b == 0):
            raise Undefined("divides by zero")
        if opcode[0] == "s" and concrete(b) == minus_one and violated(a == least):
            raise Undefined("overflows in a division")
        return compute(a, b)

    return divide if opcode in DIVISIONS else compute


def _divide(left: Number, right: Number) -> Number:
    if right:
        return left / right
    is_zero = not left or floats.is_nan(left)
    return math.nan if is_zero else math.copysign(math.inf, right) * (1 if left > 0 else -1)


def _remainder(left: Number, right: Number) -> Number:
    if not right or floats.is_nan(right) or not floats.is_finite(left):
        return math.nan
    if isinstance(left, float):
        return math.fmod(left, right)
    return left - right * math.trunc(left / right)


_FLOATING: dict[str, Callable[..., Number]] = {
    "fadd": operator.add,
    "fsub": operator.sub,
    "fmul": operator.mul,
    "fdiv": _divide,
}


def in_format(type_: str, operation: Callable[..., Number]) -> Operation:
    """One correctly rounded operation. A double holds enough bits to round any narrower result."""
    if floats.format_of(type_).code:
        return lambda *bits: encode(type_, operation(*[decode(type_, each) for each in bits]))
    return lambda *bits: encode(
        type_, floats.exactly(operation, *[decode(type_, each) for each in bits])
    )


def _remainder_in(type_: str) -> Operation:
    compute, form = in_format(type_, _remainder), floats.format_of(type_)

    def remainder(left: int, right: int) -> int:
        is_whole = left & ~form.sign < form.infinity == right & ~form.sign
        return left if is_whole else compute(left, right)

    return remainder


def _floating(
    shapes: Shapes,
    opcode: str,
    flags: Sequence[str],
    result: str,
    types: Sequence[str],
    variant: int,
) -> ScalarFormula:
    source, bits = types[0], shapes.bits(result)
    if opcode in ("fptoui", "fptosi"):
        return _to_integer(source, bits, opcode == "fptosi")
    if opcode == "fcmp":
        compute = _float_comparison(flags[-1], source)
    elif opcode == "fneg":
        compute = lambda value: value ^ 1 << (bits - 1)  # noqa: E731
    elif opcode == "frem":
        compute = _remainder_in(result)
    elif opcode in _FLOATING:
        compute = in_format(result, _FLOATING[opcode])
    else:
        compute = _conversion(opcode, source, shapes.bits(source), result)
    apply = with_fast_math(compute, flags, result, types, variant)
    if "nneg" not in flags:
        return apply
    sign = 1 << (shapes.bits(source) - 1)
    return lambda n: POISON if not isinstance(n, Undef) and violated(n >= sign) else apply(n)


def fast_math_check(flags: Sequence[str], type_: str) -> ScalarFormula:
    """Makes poison of a NaN or an infinity that the flags rule out."""
    names = {"nnan": "nan", "ninf": "inf", "fast": "nan inf"}
    classes = floats.class_mask(" ".join(names[flag] for flag in flags if flag in names))
    if not classes or type_ not in FLOAT_BITS:
        return lambda value: value
    return lambda value: POISON if is_in_classes(type_, value, classes) else value


def is_in_classes(type_: str, value: Scalar, classes: int) -> bool:
    """Whether a number breaks a promise not to be in any of the classes of `llvm.is.fpclass`."""
    if isinstance(value, Undef):
        return False
    return violated(applied(lambda bits: classes >> floats.class_of(type_, bits) & 1, value))


def with_fast_math(
    compute: Operation, flags: Sequence[str], result: str, types: Sequence[str], variant: int
) -> ScalarFormula:
    """Add what fast-math flags promise and allow, and the freedom to choose a NaN."""
    if variant and result in FLOAT_BITS:
        compute = _varied(compute, flags, result, variant)
    apply = lifted(compute, FLOAT_BITS.get(result, 1))
    if {"fast", "nnan", "ninf"}.isdisjoint(flags):
        return apply
    of_result, *of_operands = (fast_math_check(flags, type_) for type_ in (result, *types))
    return lambda *operands: of_result(apply(*map(operator.call, of_operands, operands)))


def _varied(compute: Operation, flags: Sequence[str], type_: str, variant: int) -> Operation:
    form = floats.format_of(type_)
    error = 0 if INEXACT.isdisjoint(flags) else (1 << form.point // 2) * (-1) ** variant
    ignores_sign = "nsz" in flags or "fast" in flags

    def vary(*operands: int) -> int:
        bits: int = compute(*operands)
        size = bits & (form.sign - 1)
        if size > form.infinity:
            return bits ^ (form.sign if variant == 1 else 1)
        if not size and ignores_sign and variant == 1:
            return bits ^ form.sign
        return bits + (error if size + error > 0 else -error) if size < form.infinity else bits

    return vary


def _float_comparison(predicate: str, type_: str) -> Operation:
    is_ordering = predicate[1:] in _RELATIONS
    relation = getattr(operator, predicate[1:]) if is_ordering else None

    def compare(a: int, b: int) -> bool:
        left, right = decode(type_, a), decode(type_, b)
        if floats.is_nan(left) or floats.is_nan(right):
            return predicate.startswith("u") or predicate == "true"
        return bool(relation(left, right)) if relation else predicate in ("ord", "true")

    return compare


def _conversion(opcode: str, source: str, source_bits: int, result: str) -> Operation:
    if opcode == "uitofp":
        return lambda value: encode(result, int(value))
    if opcode == "sitofp":
        return lambda value: encode(result, signed(int(value), source_bits))
    return lambda value: encode(result, decode(source, value))


def _to_integer(source: str, bits: int, is_signed: bool) -> ScalarFormula:
    fitting = range(-(1 << (bits - 1)), 1 << (bits - 1)) if is_signed else range(1 << bits)

    def overflows(value: int) -> bool:
        number = decode(source, value)
        return not floats.is_finite(number) or int(number) not in fitting

    def truncated(value: int) -> int:
        return 0 if overflows(value) else int(decode(source, value)) % (1 << bits)

    def convert(value: Scalar) -> Scalar:
        if isinstance(value, Undef):
            return spread((value,), bits)
        return POISON if violated(applied(overflows, value)) else applied(truncated, value)

    return convert


def _reinterpret(shapes: Shapes, source: str, result: str) -> Formula:
    narrow, wide = shapes.bits(element_of(source)), shapes.bits(element_of(result))

    def reinterpret(value: Datum) -> Datum:
        lanes = flatten(value)

        def lane(_: str, index: int) -> Scalar:
            start = wide * index
            bits: Scalar = 0
            for position in range(start // narrow, -(-(start + wide) // narrow)):
                shift = position * narrow - start
                bits |= lanes[position] << shift if shift >= 0 else lanes[position] >> -shift
            return bits & ((1 << wide) - 1)

        return shapes.build(result, lane)

    return reinterpret


def replaced(aggregate: Datum, indices: Sequence[int], value: Datum) -> Datum:
    """What `insertvalue` gives."""
    assert isinstance(aggregate, tuple)
    index = indices[0]
    inner = replaced(aggregate[index], indices[1:], value) if indices[1:] else value
    return (*aggregate[:index], inner, *aggregate[index + 1 :])


def _lane(lanes: tuple[Datum, ...], index: Scalar) -> Datum:
    return POISON if isinstance(index, Undef) or int(index) >= len(lanes) else lanes[index]


def _with_lane(lanes: tuple[Datum, ...], value: Datum, index: Scalar) -> Datum:
    if isinstance(index, Undef) or int(index) >= len(lanes):
        return (POISON,) * len(lanes)
    return replaced(lanes, [int(index)], value)


_VECTOR: dict[str, Formula] = {
    "extractelement": _lane,
    "insertelement": _with_lane,
    "shufflevector": lambda a, b, mask: tuple(_lane(a + b, index) for index in mask),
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
