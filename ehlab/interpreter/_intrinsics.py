"""LLVM's intrinsics that only compute, and the functions of libm that LLVM trades for them."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, reduce

from ehlab.interpreter import _x86, floats
from ehlab.interpreter.arithmetic import (
    element_of,
    fast_math_check,
    formula,
    lanewise,
    lifted,
    select,
    with_fast_math,
)
from ehlab.interpreter.floats import Number, decode, encode
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.stops import Unsupported
from ehlab.interpreter.symbolic import violated
from ehlab.interpreter.undefined import POISON, Scalar, Undef
from ehlab.interpreter.values import Datum, Formula
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.types import FLOAT_BITS, fields, is_vector

_OVERLOAD = re.compile(r"(?:\.(?:(?:nx)?v\d+)?(?:[ip]\d+|b?f\d+|ppcf128))+$")
_CHECKED = re.compile(r"([su])(add|sub|mul)\.(with\.overflow|sat)")
_IDENTITIES = frozenset(
    "expect expect.with.probability threadlocal.address launder.invariant.group "
    "strip.invariant.group ptr.annotation annotation ssa.copy canonicalize "
    "arithmetic.fence".split()
)


@lru_cache(maxsize=8192)
def base_name(name: str) -> str:
    """`llvm.memcpy` for `llvm.memcpy.p0.p0.i64`; any other function's name as it is."""
    return _OVERLOAD.sub("", name) if name.startswith("llvm.") else name.removeprefix("\1")


def intrinsic(
    shapes: Shapes,
    name: str,
    result: str,
    types: Sequence[str],
    flags: Sequence[str] = (),
    variant: int = 0,
) -> Formula:
    short = base_name(name).removeprefix("llvm.")
    if short in _IDENTITIES:
        return lambda value, *_: value
    if short == "is.constant":  # it becomes true once a pass has folded the operand
        return lambda _: int(variant == 1)
    if short == "objectsize":
        return _object_size(shapes.bits(result), variant)
    if short.startswith("x86."):
        return _x86.intrinsic(shapes, short.removeprefix("x86."), result, types)
    if short.startswith("vector.reduce."):
        step, element = short.rpartition(".")[2], result
        if step in ("add", "mul", "and", "or", "xor", "fadd", "fmul"):
            combine = formula(shapes, step, flags, element, [element] * 2, variant)
        else:
            step = {"fmax": "maxnum", "fmin": "minnum"}.get(step, step.removeprefix("f"))
            combine = intrinsic(shapes, f"llvm.{step}", element, [element] * 2, flags, variant)
        return lambda *args: reduce(combine, (*args[:-1], *args[-1]))

    def scalar(to: str, kinds: Sequence[str]) -> Formula:
        is_floating = bool(kinds) and kinds[0] in FLOAT_BITS
        if is_floating:
            found = _floating(shapes, short, flags, to, kinds, variant)
        else:
            found = _integer(shapes, short, to, kinds) if kinds else None
        if not found:
            raise Unsupported(f"calls {name}")
        return found

    if types and is_vector(types[0]) and (parts := fields(result, {})):
        one = scalar(f"{{ {', '.join(map(element_of, parts))} }}", [*map(element_of, types)])
        return lambda *args: tuple(zip(*map(one, *args), strict=True))
    return lanewise(scalar, result, types)


def _object_size(bits: int, variant: int) -> Formula:
    """LLVM may or may not come to know the size."""
    return lambda _, least, *_rest: (variant if least else -1 - variant) % (1 << bits)


def _reverse(value: int, bits: int, unit: int) -> int:
    pieces = [value >> shift & ((1 << unit) - 1) for shift in range(0, bits, unit)]
    return reduce(lambda whole, piece: whole << unit | piece, pieces)


def _signed(value: Scalar, bits: int) -> Scalar:
    return (value ^ 1 << (bits - 1)) - (1 << (bits - 1))


# Each takes the width and then the operands; the result is cut to its own width. These use only
# operators, so that a term or an undefined bit passes through them.
_ALGEBRAIC: dict[str, Callable[..., Scalar]] = {
    "abs": lambda n, a, _: select(_signed(a, n) < 0, 0 - a, a),
    "smax": lambda n, a, b: select(_signed(a, n) > _signed(b, n), a, b),
    "smin": lambda n, a, b: select(_signed(a, n) < _signed(b, n), a, b),
    "umax": lambda _, a, b: select(a > b, a, b),
    "umin": lambda _, a, b: select(a < b, a, b),
    "scmp": lambda n, a, b: (_signed(a, n) > _signed(b, n)) - (_signed(a, n) < _signed(b, n)),
    "ucmp": lambda _, a, b: (a > b) - (a < b),
    "bswap": lambda n, a: _reverse(a, n, 8),
    "fshl": lambda n, a, b, shift: (a << n | b) << shift % n >> n,
    "fshr": lambda n, a, b, shift: (a << n | b) >> shift % n,
    "ptrmask": lambda _, a, b: a & b,
}
_COUNTING: dict[str, Callable[..., int]] = {
    "ctpop": lambda _, a: a.bit_count(),
    "ctlz": lambda n, a, _: n - a.bit_length(),
    "cttz": lambda n, a, _: (a & -a).bit_length() - 1 if a else n,
    "bitreverse": lambda n, a: _reverse(a, n, 1),
}


def _integer(shapes: Shapes, short: str, result: str, types: Sequence[str]) -> Formula | None:
    if checked := _CHECKED.fullmatch(short):
        return _checked(checked[1] == "s", checked[2], checked[3] == "sat", shapes.bits(types[0]))
    if short not in _ALGEBRAIC and short not in _COUNTING:
        return None
    bits, mask = shapes.bits(types[0]), (1 << shapes.bits(result)) - 1

    def algebraic(*args: Scalar) -> Scalar:
        return _ALGEBRAIC[short](bits, *args) & mask

    counting = lifted(lambda *args: _COUNTING[short](bits, *args), bits)
    compute = algebraic if short in _ALGEBRAIC else counting
    if short not in ("abs", "ctlz", "cttz"):
        return compute
    excluded = 1 << (bits - 1) if short == "abs" else 0

    def promised(value: Scalar, is_poison: int) -> Scalar:
        is_broken = is_poison and not isinstance(value, Undef) and violated(value == excluded)
        return POISON if is_broken else compute(value, is_poison)

    return promised


def _checked(is_signed: bool, opcode: str, saturates: bool, bits: int) -> Formula:
    mask, operation = (1 << bits) - 1, getattr(operator, opcode)
    low, high = (-(1 << (bits - 1)), mask >> 1) if is_signed else (0, mask)

    def apply(left: Scalar, right: Scalar) -> Datum:
        if is_signed:
            left, right = _signed(left, bits), _signed(right, bits)
        exact: Scalar = operation(left, right)
        if saturates:
            return select(exact < low, low, select(exact > high, high, exact)) & mask
        return exact & mask, (exact < low) | (exact > high)

    return apply


def _whole(rounding: Callable[[Number], int]) -> Callable[[Number], Number]:
    def apply(number: Number) -> Number:
        if not number or not floats.is_finite(number):
            return number
        return rounding(number) or (0.0 if number > 0 else -0.0)

    return apply


def _half_away(number: Number) -> int:
    return math.floor(abs(Fraction(number)) + Fraction(1, 2)) * (1 if number > 0 else -1)


def _square_root(number: Number) -> Number:
    if number < 0:
        return math.nan
    if isinstance(number, float):
        return math.sqrt(number)
    scale = 1 << 128  # more than any format's precision; the last bit stands for the remainder
    square = number.numerator * number.denominator * scale * scale
    root = math.isqrt(square)
    return Fraction(2 * root + (root * root != square), 2 * scale * number.denominator)


def _extreme(choose: Callable[..., Number], takes_nan: bool) -> Callable[..., Number]:
    def apply(a: Number, b: Number) -> Number:
        if floats.is_nan(a) or floats.is_nan(b):
            return a if floats.is_nan(a) == takes_nan else b
        return choose(a, b) if a or b else choose(a, b, key=lambda x: math.copysign(1, x))

    return apply


def _scaled(number: Number, exponent: int) -> Number:
    is_special = not number or not floats.is_finite(number)
    limit = 1 << 16  # past every format's range
    return number if is_special else Fraction(number) * Fraction(2) ** _clamp(exponent, limit)


def _clamp(number: int, limit: int) -> int:
    return max(-limit, min(number, limit))


def _fused(a: Number, b: Number, c: Number) -> Number:
    return floats.exactly(lambda x, y, z: x * y + z, a, b, c)


# The result of each is fixed by IEEE 754.
_EXACT: dict[str, Callable[..., Number]] = {
    **dict.fromkeys(["rint", "nearbyint", "roundeven", "lrint", "llrint"], _whole(round)),
    **dict.fromkeys(["round", "lround", "llround"], _whole(_half_away)),
    **dict.fromkeys(["minnum", "minimumnum", "fmin"], _extreme(min, takes_nan=False)),
    **dict.fromkeys(["maxnum", "maximumnum", "fmax"], _extreme(max, takes_nan=False)),
    **dict.fromkeys(["ldexp", "scalbn"], _scaled),
    "minimum": _extreme(min, takes_nan=True),
    "maximum": _extreme(max, takes_nan=True),
    "floor": _whole(math.floor),
    "ceil": _whole(math.ceil),
    "trunc": _whole(math.trunc),
    "sqrt": _square_root,
    "fma": _fused,
}
# These are computed as doubles, and libraries differ in their last digits.
_APPROXIMATE: dict[str, Callable[..., float]] = {
    **{
        name: getattr(math, name)
        for name in "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 "
        "expm1 log log2 log10 log1p pow cbrt erf hypot remainder".split()
    },
    "powi": math.pow,
    "tgamma": math.gamma,
    "fdim": lambda x, y: max(x - y, 0.0),
    "logb": lambda x: float(math.frexp(x)[1] - 1) if x and math.isfinite(x) else math.log(abs(x)),
    "exp10": lambda x: math.pow(10, x),
}
# Where the result is infinite, and Python raises the same error as for a NaN.
_POLES = {
    **dict.fromkeys(["log", "log2", "log10", "logb", "tgamma", "pow", "powi"], (0,)),
    "log1p": (-1,),
    "atanh": (-1, 1),
}
LIBM = frozenset({*_EXACT, *_APPROXIMATE, "fabs", "copysign", "fmod"})


def _infinity(short: str, argument: float, other: float = 0) -> float:
    if short.startswith("log"):
        return -math.inf
    is_odd = other % 2 == 1 if short.startswith("pow") else short in ("sinh", "atanh")
    return math.copysign(math.inf, argument) if is_odd else math.inf


def _floating(
    shapes: Shapes,
    short: str,
    flags: Sequence[str],
    result: str,
    types: Sequence[str],
    variant: int,
) -> Formula | None:
    source = types[0]
    sign, check = floats.format_of(source).sign, fast_math_check(flags, source)

    def numbers(args: Sequence[int]) -> list[Number]:
        pairs = zip(types, args, strict=True)
        return [decode(t, a) if t in FLOAT_BITS else signed(a, shapes.bits(t)) for t, a in pairs]

    def exact(*args: int) -> int:
        number = _EXACT["fma" if short == "fmuladd" else short](*numbers(args))
        if result in FLOAT_BITS:
            return encode(result, number)
        return int(number) % (1 << shapes.bits(result)) if floats.is_finite(number) else 0

    def approximate(*args: int) -> int:
        doubles = [floats.nearest_double(number) for number in numbers(args)]
        try:
            return encode(result, _APPROXIMATE[short](*doubles))
        except (ValueError, OverflowError) as error:
            is_infinite = isinstance(error, OverflowError) or doubles[0] in _POLES.get(short, ())
            return encode(result, _infinity(short, *doubles) if is_infinite else math.nan)

    if short == "fabs":
        return lambda value: check(value) & (sign - 1)
    if short == "copysign":
        return lambda value, other: check(value) & (sign - 1) | check(other) & sign
    if short == "fmod":
        return formula(shapes, "frem", flags, result, types, variant)
    if short == "is.fpclass":
        return lifted(lambda value, classes: classes >> floats.class_of(source, value) & 1, 1)
    if short in ("fptosi.sat", "fptoui.sat"):
        return _saturating(source, shapes.bits(result), short == "fptosi.sat")
    if short == "frexp":
        return _fraction_and_exponent(source, shapes.bits((fields(result, {}) or [])[1]))
    if short == "fmuladd" and not variant:  # the back end may fuse it or not
        multiply, add = (formula(shapes, op, flags, result, types[:2]) for op in ("fmul", "fadd"))
        return lambda a, b, c: add(multiply(a, b), c)
    if short in _EXACT or short == "fmuladd":
        loose = ["nsz"] if short in ("minnum", "maxnum", "fmin", "fmax") else []
        return with_fast_math(exact, [*flags, *loose], result, types, variant)
    if short in _APPROXIMATE:
        return with_fast_math(approximate, [*flags, "afn"], result, types, variant)
    return None


def _saturating(source: str, bits: int, is_signed: bool) -> Formula:
    low, high = (-(1 << (bits - 1)), (1 << (bits - 1)) - 1) if is_signed else (0, (1 << bits) - 1)

    def convert(value: int) -> int:
        number = decode(source, value)
        return 0 if floats.is_nan(number) else int(max(low, min(number, high))) % (1 << bits)

    return lifted(convert, bits)


def _fraction_and_exponent(type_: str, bits: int) -> Formula:
    def exponent(value: int) -> int:
        number = decode(type_, value)
        if not number or not floats.is_finite(number):
            return 0
        ratio = Fraction(number)  # its denominator is a power of two
        return ratio.numerator.bit_length() - ratio.denominator.bit_length() + 1

    fraction = lifted(lambda v: encode(type_, _scaled(decode(type_, v), -exponent(v))), bits)
    power = lifted(lambda value: exponent(value) % (1 << bits), bits)
    return lambda value: (fraction(value), power(value))
