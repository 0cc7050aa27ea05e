"""LLVM's intrinsics that only compute."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from functools import reduce

from ehlab.interpreter.arithmetic import Formula, element_of, integer_formula, lanewise
from ehlab.interpreter.floats import decode, encode
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.stops import Unsupported
from ehlab.ir.analysis.integer_folding import evaluate, signed

_OVERLOAD = re.compile(r"(?:\.(?:(?:nx)?v\d+)?(?:[ip]\d+|b?f\d+|ppcf128))+$")
_CHECKED = re.compile(r"([su])(add|sub|mul)\.(with\.overflow|sat)")
_IDENTITIES = frozenset(
    "expect expect.with.probability threadlocal.address launder.invariant.group "
    "strip.invariant.group ptr.annotation annotation ssa.copy canonicalize "
    "arithmetic.fence".split()
)


def _reverse(value: int, bits: int, unit: int) -> int:
    pieces = [value >> shift & ((1 << unit) - 1) for shift in range(0, bits, unit)]
    return reduce(lambda whole, piece: whole << unit | piece, pieces)


# Each takes the width and then the operands; the result is cut to its own width.
_INTEGER: dict[str, Callable[..., int]] = {
    "abs": lambda n, a, _: abs(signed(a, n)),
    "smax": lambda n, a, b: max(signed(a, n), signed(b, n)),
    "smin": lambda n, a, b: min(signed(a, n), signed(b, n)),
    "umax": lambda _, a, b: max(a, b),
    "umin": lambda _, a, b: min(a, b),
    "scmp": lambda n, a, b: (signed(a, n) > signed(b, n)) - (signed(a, n) < signed(b, n)),
    "ucmp": lambda _, a, b: (a > b) - (a < b),
    "ctpop": lambda _, a: a.bit_count(),
    "ctlz": lambda n, a, _: n - a.bit_length(),
    "cttz": lambda n, a, _: (a & -a).bit_length() - 1 if a else n,
    "bswap": lambda n, a: _reverse(a, n, 8),
    "bitreverse": lambda n, a: _reverse(a, n, 1),
    "fshl": lambda n, a, b, shift: (a << n | b) << shift % n >> n,
    "fshr": lambda n, a, b, shift: (a << n | b) >> shift % n,
    "ptrmask": lambda _, a, b: a & b,
    "fabs": lambda n, a: a & ((1 << (n - 1)) - 1),
    "copysign": lambda n, a, b: a & ((1 << (n - 1)) - 1) | b & 1 << (n - 1),
    "is.constant": lambda *_: 0,
    "objectsize": lambda _, _pointer, least, *_rest: 0 if least else -1,
}


def _whole(rounding: Callable[[float], int]) -> Callable[[float], float]:
    return lambda x: math.copysign(rounding(x), x) if math.isfinite(x) else x


_FLOATING: dict[str, Callable[..., float]] = {
    **{
        name: getattr(math, name) for name in "sqrt sin cos tan exp exp2 log log2 log10 pow".split()
    },
    **dict.fromkeys(["rint", "nearbyint", "roundeven"], _whole(round)),
    **dict.fromkeys(["fma", "fmuladd"], lambda a, b, c: a * b + c),
    "floor": _whole(math.floor),
    "ceil": _whole(math.ceil),
    "trunc": _whole(math.trunc),
    "round": _whole(lambda x: math.floor(abs(x) + 0.5)),
    "minnum": lambda a, b: b if math.isnan(a) else min(a, b),
    "maxnum": lambda a, b: b if math.isnan(a) else max(a, b),
    "minimum": lambda a, b: b if math.isnan(b) else min(a, b),
    "maximum": lambda a, b: b if math.isnan(b) else max(a, b),
}


def base_name(name: str) -> str:
    """`llvm.memcpy` for `llvm.memcpy.p0.p0.i64`; any other function's name as it is."""
    return _OVERLOAD.sub("", name) if name.startswith("llvm.") else name.removeprefix("\1")


def intrinsic(shapes: Shapes, name: str, result: str, types: Sequence[str]) -> Formula:
    short = base_name(name).removeprefix("llvm.")
    if short in _IDENTITIES:
        return lambda value, *_: value
    if short.startswith("vector.reduce.") and len(types) == 1:
        step, element = short.rpartition(".")[2], element_of(types[0])
        if step in ("add", "mul", "and", "or", "xor"):
            combine = integer_formula(step, shapes.bits(element))
        else:
            combine = _scalar(shapes, name, step, element, [element])
        return lambda lanes: reduce(combine, lanes)
    return lanewise(lambda to, kinds: _scalar(shapes, name, short, to, kinds), result, types)


def _scalar(shapes: Shapes, name: str, short: str, result: str, types: Sequence[str]) -> Formula:
    if compute := _INTEGER.get(short):
        bits, mask = shapes.bits(types[0]), (1 << shapes.bits(result)) - 1
        return lambda *args: compute(bits, *args) & mask
    if short in _FLOATING:
        return _floating(_FLOATING[short], result)
    if short == "is.fpclass":
        return lambda value, classes: classes >> _class_of(decode(types[0], value)) & 1
    if (checked := _CHECKED.fullmatch(short)) and not types[0].startswith("<"):
        return _checked(checked[1] == "s", checked[2], checked[3] == "sat", shapes.bits(types[0]))
    raise Unsupported(f"calls {name}")


def _floating(compute: Callable[..., float], type_: str) -> Formula:
    def apply(*args: int) -> int:
        try:
            return encode(type_, compute(*(decode(type_, arg) for arg in args)))
        except ValueError:
            return encode(type_, math.nan)
        except OverflowError:
            return encode(type_, math.inf)

    return apply


def _class_of(number: float) -> int:
    """The bit that stands for it in `llvm.is.fpclass`. A subnormal counts as normal."""
    if math.isnan(number):
        return 1
    distance = 0 if not number else 3 if math.isinf(number) else 2
    return 5 - distance if math.copysign(1, number) < 0 else 6 + distance


def _checked(is_signed: bool, opcode: str, saturates: bool, bits: int) -> Formula:
    mask = (1 << bits) - 1
    low, high = (-(1 << (bits - 1)), mask >> 1) if is_signed else (0, mask)

    def apply(left: int, right: int) -> int | tuple[int, bool]:
        if is_signed:
            left, right = signed(left, bits), signed(right, bits)
        exact = evaluate(opcode, left, right, bits) or 0
        if saturates:
            return min(max(exact, low), high) & mask
        return exact & mask, not low <= exact <= high

    return apply
