"""Floating-point numbers as bits, rounded as IEEE 754 requires in every format.

Up to `double` a number is a Python float. In a wider format it is a fraction, unless it is a zero,
an infinity or a NaN.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from ehlab.interpreter.stops import Unsupported

Number = Any  # a float, a Fraction or an int


class Format(NamedTuple):
    exponent_bits: int
    point: int  # how many bits follow the binary point
    is_explicit: bool = False  # the leading 1 is stored
    code: str = ""  # for `struct`

    @property
    def bias(self) -> int:
        return (1 << (self.exponent_bits - 1)) - 1

    @property
    def fraction_bits(self) -> int:
        return self.point + self.is_explicit

    @property
    def sign(self) -> int:
        return 1 << (self.exponent_bits + self.fraction_bits)

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction_bits) + (self.is_explicit << self.point)


_FORMATS = {
    "half": Format(5, 10, code="<e"),
    "bfloat": Format(8, 7),
    "float": Format(8, 23, code="<f"),
    "double": Format(11, 52, code="<d"),
    "x86_fp80": Format(15, 63, is_explicit=True),
    "fp128": Format(15, 112),
}


_CLASSES = "snan qnan ninf nnorm nsub nzero pzero psub pnorm pinf".split()


def format_of(type_: str) -> Format:
    if type_ not in _FORMATS:
        raise Unsupported(f"computes with the type {type_}")
    return _FORMATS[type_]


def decode(type_: str, bits: int) -> Number:
    form = format_of(type_)
    if form.code:
        return struct.unpack(form.code, bits.to_bytes(form.sign.bit_length() // 8, "little"))[0]
    sign, magnitude = -1 if bits & form.sign else 1, bits & (form.sign - 1)
    exponent, fraction = magnitude >> form.fraction_bits, magnitude & ((1 << form.point) - 1)
    if exponent == 2 * form.bias + 1:
        return math.nan if fraction else sign * math.inf
    if not exponent and not fraction:
        return sign * 0.0
    significand = fraction | (exponent > 0) << form.point
    return sign * significand * Fraction(2) ** (max(exponent, 1) - form.bias - form.point)


def encode(type_: str, number: Number) -> int:
    form = format_of(type_)
    if not isinstance(number, float):
        return _rounded(form, Fraction(number))
    if math.isnan(number):
        return form.infinity | 1 << (form.point - 1)
    sign = form.sign if math.copysign(1, number) < 0 else 0
    if math.isinf(number):
        return sign | form.infinity
    if not form.code:
        return sign | _rounded(form, Fraction(number))
    try:
        return int.from_bytes(struct.pack(form.code, number), "little")
    except OverflowError:
        return sign | form.infinity


def is_finite(number: Number) -> bool:
    return not isinstance(number, float) or math.isfinite(number)


def is_nan(number: Number) -> bool:
    return isinstance(number, float) and math.isnan(number)


def nearest_double(number: Number) -> float:
    return float(decode("double", encode("double", number)))


def exactly(operation: Callable[..., Number], *numbers: Number) -> Number:
    """The result before any rounding. Zeros and infinities take their signs as doubles would."""
    finite = all(map(is_finite, numbers))
    if finite and (result := operation(*map(Fraction, numbers))) and is_finite(result):
        return result
    signs = (math.copysign(1, 1 if x > 0 else -1) if x and is_finite(x) else x for x in numbers)
    result = operation(*map(float, signs))
    return result if not finite or not is_finite(result) or not result else 0.0


def parse(type_: str, text: str) -> int:
    """The bits of a constant as LLVM prints it."""
    if text.startswith("0xL"):  # the low half comes first
        return int(text[19:] + text[3:19], 16)
    if text.startswith(("0xK", "0xH", "0xR", "0xM")):
        return int(text[3:], 16)
    if text.startswith("0x"):
        bits = int(text, 16)
        return bits if type_ == "double" else _narrowed(type_, bits)
    return encode(type_, float(text))


def _narrowed(type_: str, bits: int) -> int:
    """LLVM prints a float as the double of the same value, or of the same payload."""
    form, double, number = format_of(type_), _FORMATS["double"], decode("double", bits)
    if not is_nan(number):
        return encode(type_, number)
    payload = bits % (1 << double.point) >> (double.point - form.point)
    return (form.sign if bits & double.sign else 0) | form.infinity | payload


def class_of(type_: str, bits: int) -> int:
    """The bit that stands for a number in `llvm.is.fpclass`."""
    form = format_of(type_)
    size = bits & (form.sign - 1)
    if size > form.infinity:
        return size >> (form.point - 1) & 1
    distance = (size > 0) + (size >> form.fraction_bits > 0) + (size == form.infinity)
    return 5 - distance if bits & form.sign else 6 + distance


def class_mask(names: str) -> int:
    """Those bits, for the words of a `nofpclass`."""
    words = names.split()
    return sum(1 << bit for bit, name in enumerate(_CLASSES) if {name, name[1:], "all"} & {*words})


def _rounded(form: Format, number: Fraction) -> int:
    """To the nearest value of the format, and to the even one in a tie."""
    if not number:
        return 0
    sign, size = form.sign if number < 0 else 0, abs(number)
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    if size < Fraction(2) ** exponent:
        exponent -= 1
    exponent = max(exponent, 1 - form.bias)
    significand = round(size / Fraction(2) ** (exponent - form.point))
    if significand >> (form.point + 1):
        significand, exponent = significand >> 1, exponent + 1
    if exponent > form.bias:
        return sign | form.infinity
    stored = exponent + form.bias if significand >> form.point else 0
    return sign | stored << form.fraction_bits | significand & ((1 << form.fraction_bits) - 1)
