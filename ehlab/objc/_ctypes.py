"""C types as one target sees them, and the rule that places the members of a record."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ehlab.ir.datalayout import round_up
from ehlab.objc.target import Target
from ehlab.support.errors import Error
from ehlab.support.wording import counted

Kind = Literal["void", "integer", "float", "object", "pointer", "array", "function", "other"]


class Mistake(Error):
    """A cause with no place. Whoever knows the declaration or the statement adds that."""


@dataclass(frozen=True)
class CType:
    """`size` is None while the type is incomplete. `ir` is empty unless it is a scalar."""

    kind: Kind
    name: str  # with no qualifiers of its own; the class's name for an object
    size: int | None
    alignment: int = 1
    ir: str = ""
    signed: bool = False
    qualifiers: frozenset[str] = frozenset()

    @property
    def is_bool(self) -> bool:
        return self.ir == "i1"

    @property
    def is_arithmetic(self) -> bool:
        return self.kind in ("integer", "float")

    @property
    def bits(self) -> int:
        """Of an integer's value, which for `_Bool` is less than its storage."""
        return int(self.ir[1:])

    @property
    def memory(self) -> str:
        """The IR type of a variable."""
        return "i8" if self.is_bool else self.ir

    @property
    def spelling(self) -> str:
        return f"{self.name} *" if self.kind == "object" and self.name != "id" else self.name

    def complete_size(self) -> int:
        if self.size is not None:
            return self.size
        if self.name.startswith(("struct", "union")):
            raise Mistake(f"`{self.name}` has no known size; write it out: `{self.name} {{ ... }}`")
        raise Mistake(f"`{self.name}` has no size")


VOID = CType("void", "void", None)
BOOL = CType("integer", "_Bool", 1, 1, "i1")
INT = CType("integer", "int", 4, 4, "i32", signed=True)


def integer(name: str, size: int, signed: bool, target: Target) -> CType:
    alignment = target.wide_alignment if size == 8 else size
    return CType("integer", name, size, alignment, f"i{8 * size}", signed)


def pointer(kind: Kind, name: str, target: Target) -> CType:
    return CType(kind, name, target.pointer, target.pointer, "ptr" if kind != "other" else "")


class Record:
    """Places members one after another, as the Itanium ABI does. Positions are in bits."""

    def __init__(self, target: Target, is_union: bool = False) -> None:
        self._rule = target.bit_fields
        self._is_union = is_union
        self._end = 0
        self.alignment = 1

    @property
    def data_size(self) -> int:
        """The bytes up to the end of the last member."""
        return round_up(self._end, 8) // 8

    @property
    def size(self) -> int:
        return round_up(self.data_size, self.alignment)

    def start_subclass(self) -> None:
        """A subclass goes on in its superclass's tail padding, but never shares a byte with it."""
        self._end = 8 * self.data_size

    def place(self, type_: CType, width: int | None, is_named: bool) -> int:
        start = 0 if self._is_union else self._end
        if width is None:
            start, width = round_up(start, 8 * type_.alignment), 8 * type_.complete_size()
            alignment = type_.alignment
        else:
            _check_bit_field(type_, width, is_named)
            start, alignment = self._fit_bit_field(start, type_, width, is_named)
        self._end = max(self._end, start + width)
        self.alignment = max(self.alignment, alignment)
        return start

    def _fit_bit_field(self, start: int, type_: CType, width: int, named: bool) -> tuple[int, int]:
        """Where it starts, and the alignment that it asks of the record."""
        unit = type_.alignment
        if self._rule == "apcs":
            if width:
                return start, 1
            unit = max(unit, 4)
        if width == 0 or start % (8 * unit) + width > 8 * type_.complete_size():
            start = round_up(start, 8 * unit)
        return start, unit if named or self._rule != "typed" else 1


def _check_bit_field(type_: CType, width: int, is_named: bool) -> None:
    if type_.kind != "integer":
        raise Mistake(f"a bit-field needs an integer type, and `{type_.spelling}` is not one")
    if width < 0:
        raise Mistake("the width of a bit-field cannot be negative")
    if width > type_.bits:
        has = counted(type_.bits, "bit")
        raise Mistake(f"the bit-field is wider than its type: `{type_.name}` has {has}")
    if width == 0 and is_named:
        raise Mistake("a bit-field of width 0 cannot have a name")
