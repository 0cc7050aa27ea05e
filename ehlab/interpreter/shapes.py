"""How values of each type are laid out: as nested tuples in registers, as scalars in memory."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count

from ehlab.interpreter.stops import Unsupported
from ehlab.interpreter.undefined import POISON, undef
from ehlab.interpreter.values import Datum
from ehlab.ir import Module
from ehlab.ir.types import FLOAT_BITS, fields, integer_bits, is_pointer, is_vector, sequence

_MOST_MEMBERS = 1 << 16


class Shapes:
    def __init__(self, module: Module) -> None:
        self.layout = module.layout
        self.word = self.layout.pointer_size
        self._named = module.types
        self._members: dict[str, list[str] | None] = {}
        self.bits = cache(self._bits)

    def _bits(self, type_: str) -> int:
        """Of a scalar, or of a whole vector."""
        if is_pointer(type_):
            return 8 * self.layout.size(type_)
        if is_vector(type_):
            return sum(map(self.bits, self.members(type_) or ()))
        if width := integer_bits(type_) or FLOAT_BITS.get(type_):
            return width
        raise Unsupported(f"uses the type {type_}")

    def members(self, type_: str) -> list[str] | None:
        """The type of each member of a struct, array or vector; None for any other type."""
        if type_ not in self._members:
            repeated = sequence(type_)
            if repeated and ("vscale" in type_ or repeated[0] > _MOST_MEMBERS):
                raise Unsupported(f"uses a value of type {type_}")
            listed = [repeated[1]] * repeated[0] if repeated else fields(type_, self._named)
            self._members[type_] = listed
        return self._members[type_]

    def build(self, type_: str, scalar: Callable[[str, int], Datum]) -> Datum:
        """A value whose scalars are `scalar(type, position)`."""
        if self.members(type_) is None:
            return scalar(type_, 0)
        positions = count()

        def part(inner: str) -> Datum:
            members = self.members(inner)
            return scalar(inner, next(positions)) if members is None else tuple(map(part, members))

        return part(type_)

    def filled(self, type_: str, byte: int) -> Datum:
        """A value that has `byte` in every byte."""
        if type_ in ("void", "token", "metadata", "label"):
            return 0
        return self.build(type_, lambda inner, _: repeat(byte, self.bits(inner)))

    def undefined(self, type_: str, is_poison: bool = False) -> Datum:
        if type_ in ("void", "token", "metadata", "label"):
            return 0
        return self.build(type_, lambda inner, _: POISON if is_poison else undef(self.bits(inner)))

    def scalars(self, type_: str, start: int = 0) -> Iterator[tuple[int, str]]:
        """The offset and type of each scalar, in order."""
        members = self.members(type_)
        if members is None:
            yield start, type_
            return
        if is_vector(type_) and self.bits(members[0]) % 8:
            raise Unsupported(f"keeps {type_} in memory")
        for index, member in enumerate(members):
            yield from self.scalars(member, start + self.layout.offset(type_, index))


def repeat(byte: int, bits: int) -> int:
    return int.from_bytes(bytes([byte]) * -(-bits // 8)) & ((1 << bits) - 1)
