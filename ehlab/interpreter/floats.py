"""Floating-point numbers as bits. Those wider than a double are computed as doubles."""

from __future__ import annotations

import math
import struct

from ehlab.interpreter.stops import Unsupported

_FORMATS = {"half": ("<e", 2), "float": ("<f", 4), "double": ("<d", 8)}
_WIDE = {"x86_fp80": (64, True), "fp128": (112, False)}  # fraction bits; is the leading 1 stored?
_BIAS, _SPECIAL = 16383, 0x7FFF


def decode(type_: str, bits: int) -> float:
    if type_ in _FORMATS:
        form, size = _FORMATS[type_]
        return float(struct.unpack(form, bits.to_bytes(size, "little"))[0])
    width, is_explicit = _wide(type_)
    point = width - is_explicit
    exponent, fraction = bits >> width & _SPECIAL, bits & ((1 << point) - 1)
    if exponent == _SPECIAL and fraction:
        return math.nan
    if exponent - _BIAS > 1022:
        size_ = math.inf
    else:
        size_ = math.ldexp(1 + fraction / (1 << point), exponent - _BIAS)
    return -size_ if bits >> (width + 15) else size_


def encode(type_: str, number: float) -> int:
    if math.isnan(number):
        number = math.nan  # LLVM promises neither the sign nor the payload
    if type_ in _FORMATS:
        form = _FORMATS[type_][0]
        try:
            return int.from_bytes(struct.pack(form, number), "little")
        except OverflowError:
            return int.from_bytes(struct.pack(form, math.copysign(math.inf, number)), "little")
    width, is_explicit = _wide(type_)
    point = width - is_explicit
    sign = int(math.copysign(1, number) < 0) << (width + 15)
    if not number:
        return sign
    if math.isfinite(number):
        mantissa, exponent = math.frexp(abs(number))
        exponent, fraction = exponent - 1 + _BIAS, int(math.ldexp(mantissa, point + 1))
    else:
        exponent, fraction = _SPECIAL, (2 + math.isnan(number)) << (point - 1)
    return sign | exponent << width | fraction & ((1 << width) - 1)


def parse(type_: str, text: str) -> int:
    """The bits of a constant as LLVM prints it."""
    if text.startswith("0xL"):  # the low half comes first
        return int(text[19:] + text[3:19], 16)
    if text.startswith(("0xK", "0xH", "0xR", "0xM")):
        return int(text[3:], 16)
    if text.startswith("0x"):
        bits = int(text, 16)
        return bits if type_ == "double" else encode(type_, decode("double", bits))
    return encode(type_, float(text))


def _wide(type_: str) -> tuple[int, bool]:
    if type_ not in _WIDE:
        raise Unsupported(f"computes with the type {type_}")
    return _WIDE[type_]
