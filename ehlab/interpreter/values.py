"""What a register or a piece of memory holds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import overload

from ehlab.interpreter.symbolic import Bits, Term
from ehlab.interpreter.undefined import Scalar, Undef

Datum = Scalar | tuple["Datum", ...]  # a struct, an array or a vector is a tuple
Plain = int | Undef  # a scalar with no term
Concrete = Plain | tuple["Concrete", ...]
Formula = Callable[..., Datum]
ScalarFormula = Callable[..., Scalar]


@overload
def concrete(value: Bits) -> int: ...
@overload
def concrete(value: Scalar) -> Plain: ...
@overload
def concrete(value: Datum) -> Concrete: ...
def concrete(value: Datum) -> Concrete:
    """The same value with no terms in it."""
    if type(value) is Term:
        return value.value
    return tuple(map(concrete, value)) if isinstance(value, tuple) else value


@overload
def flatten(value: Concrete) -> Sequence[Plain]: ...
@overload
def flatten(value: Datum) -> Sequence[Scalar]: ...
def flatten(value: Datum) -> Sequence[Scalar]:
    if not isinstance(value, tuple):
        return [value]
    scalars: list[Scalar] = []
    for member in value:
        scalars += flatten(member) if isinstance(member, tuple) else (member,)
    return scalars
