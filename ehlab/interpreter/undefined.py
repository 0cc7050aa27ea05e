"""Undef and poison, as values that spread through arithmetic and fail where LangRef forbids them.

Undef is tracked bit by bit, since bit-fields and padding leave parts of a word unwritten. Bitwise
operations and shifts by a known amount are exact, and any other result is wholly undefined.
"""

from __future__ import annotations

from typing import NoReturn

from ehlab.interpreter.stops import Undefined
from ehlab.interpreter.symbolic import Bits, Opaque


class UndefinedUse(Undefined):
    """The outcome of a branch, an address or a divisor is undef or poison."""


class Undef(Opaque):
    """A number in which the bits of `unknown` are undefined. They are 0 in `bits`."""

    __slots__ = ("bits", "unknown")
    noun = "an undefined value"

    def __init__(self, bits: int, unknown: int) -> None:
        self.bits = bits
        self.unknown = unknown

    def __repr__(self) -> str:
        return "undef"

    def __bool__(self) -> NoReturn:
        raise UndefinedUse(f"depends on {self.noun}")

    def __index__(self) -> NoReturn:
        raise UndefinedUse(f"depends on {self.noun}")

    def __and__(self, other: Scalar) -> Scalar:
        if other is POISON:
            return other
        bits, unknown = split(other)
        possible = (self.bits | self.unknown) & (bits | unknown)
        return partly(self.bits & bits, (self.unknown | unknown) & possible)

    def __or__(self, other: Scalar) -> Scalar:
        if other is POISON:
            return other
        bits, unknown = split(other)
        return partly(self.bits | bits, (self.unknown | unknown) & ~(self.bits | bits))

    def __xor__(self, other: Scalar) -> Scalar:
        if other is POISON:
            return other
        bits, unknown = split(other)
        return partly(self.bits ^ bits, self.unknown | unknown)

    def __lshift__(self, other: Scalar) -> Scalar:
        if isinstance(other, Undef):
            return self._arithmetic(other)
        return partly(self.bits << int(other), self.unknown << int(other))

    def __rshift__(self, other: Scalar) -> Scalar:
        if isinstance(other, Undef):
            return self._arithmetic(other)
        return partly(self.bits >> int(other), self.unknown >> int(other))

    def _arithmetic(self, other: Scalar) -> Scalar:
        return other if other is POISON else Undef(0, -1)

    def _comparison(self, other: Scalar) -> Scalar:
        return other if other is POISON else Undef(0, 1)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _arithmetic
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __rlshift__ = __rrshift__ = _arithmetic
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _comparison  # type: ignore[assignment]
    __hash__ = object.__hash__


Scalar = Bits | Undef


class _Poison(Undef):
    __slots__ = ()
    noun = "poison"

    def __repr__(self) -> str:
        return "poison"

    def _arithmetic(self, other: Scalar) -> Scalar:
        return self

    __and__ = __rand__ = __or__ = __ror__ = __xor__ = __rxor__ = _arithmetic
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _arithmetic
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _arithmetic
    __lshift__ = __rlshift__ = __rshift__ = __rrshift__ = _arithmetic
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _arithmetic
    __hash__ = object.__hash__


POISON = _Poison(0, -1)


def undef(bits: int) -> Undef:
    return Undef(0, (1 << bits) - 1)


def partly(bits: int, unknown: int) -> Scalar:
    return Undef(bits & ~unknown, unknown) if unknown else bits


def split(scalar: Scalar) -> tuple[int, int]:
    """Its defined bits, and a mask of the others."""
    return (scalar.bits, scalar.unknown) if isinstance(scalar, Undef) else (int(scalar), 0)


def spread(operands: tuple[Scalar, ...], bits: int) -> Scalar:
    """The result of an operation of which some operand is undef or poison."""
    return POISON if any(operand is POISON for operand in operands) else undef(bits)
