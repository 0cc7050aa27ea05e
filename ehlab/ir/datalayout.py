"""Sizes, alignments and offsets of types, in bytes, under a module's data layout string."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from ehlab.ir import types
from ehlab.support.errors import Error

# What LLVM assumes where the string is silent: (ABI, preferred) alignment in bits.
_DEFAULTS = "i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64"
_ENTRY = re.compile(r"([ifvap])(\d*)((?::\d+)+)")


class _Shape(NamedTuple):
    bits: int  # of the value itself, without padding after it
    abi: int
    preferred: int
    offsets: tuple[int, ...] = ()


def round_up(number: int, multiple: int) -> int:
    return -(-number // multiple) * multiple


class DataLayout:
    def __init__(self, text: str, named_types: Mapping[str, str]) -> None:
        self.text = text
        self.is_big_endian = "E" in text.split("-")
        self.stack_space = int("".join(re.findall(r"\bA(\d+)", text)[-1:]) or 0)
        self._named = named_types
        self._entries: dict[tuple[str, int], list[int]] = {}
        self._shapes: dict[str, _Shape] = {}
        for part in f"{_DEFAULTS}-p:64:64-{text}".split("-"):
            if entry := _ENTRY.fullmatch(part):
                numbers = [int(number) for number in entry[3][1:].split(":")]
                self._entries[entry[1], int(entry[2] or 0)] = numbers

    @property
    def pointer_size(self) -> int:
        return self.size("ptr")

    def size(self, type_: str) -> int:
        """The distance between two in an array. A scalable vector counts at its least."""
        return round_up(self.store_size(type_), self.alignment(type_))

    def store_size(self, type_: str) -> int:
        """The bytes that a store writes."""
        return -(-self._shape(type_).bits // 8)

    def alignment(self, type_: str) -> int:
        return self._shape(type_).abi

    def preferred_alignment(self, type_: str) -> int:
        return self._shape(type_).preferred

    def offset(self, type_: str, index: int) -> int:
        """Of a struct's field or an array's element."""
        if elements := types.sequence(type_):
            return index * self.size(elements[1])
        return self._shape(type_).offsets[index]

    def _shape(self, type_: str) -> _Shape:
        pending = [type_]  # members first, without recursion
        while type_ not in self._shapes:
            current = pending[-1]
            elements = types.sequence(current)
            members = [elements[1]] if elements else types.fields(current, self._named)
            if missing := [member for member in members or () if member not in self._shapes]:
                pending += missing
            else:
                self._shapes[pending.pop()] = self._measure(current, elements, members)
        return self._shapes[type_]

    def _measure(
        self, type_: str, elements: tuple[int, str] | None, members: list[str] | None
    ) -> _Shape:
        if elements:
            count, element = elements[0], self._shapes[elements[1]]
            if types.is_vector(type_):
                return self._scalar("v", count * element.bits)
            return _Shape(8 * count * self.size(elements[1]), element.abi, element.preferred)
        if members is not None:
            return self._struct(members, packed=self._named.get(type_, type_).startswith("<"))
        if types.is_pointer(type_):
            space = int("".join(filter(str.isdigit, type_)) or 0)
            bits, *alignments = self._entries.get(("p", space), self._entries["p", 0])
            return _Shape(bits, alignments[0] // 8, alignments[:2][-1] // 8)
        if width := types.integer_bits(type_):
            return self._scalar("i", width)
        if type_ in types.FLOAT_BITS:
            return self._scalar("f", types.FLOAT_BITS[type_])
        raise Error(f"type {type_} has no size")

    def _scalar(self, letter: str, bits: int) -> _Shape:
        listed = bits
        if letter == "i":  # an odd width takes after the next that is listed, or the widest
            widths = sorted(width for kind, width in self._entries if kind == "i")
            listed = next((width for width in widths if width >= bits), widths[-1])
        natural = 8 << (max(-(-bits // 8), 1) - 1).bit_length()
        alignments = self._entries.get((letter, listed), [natural])
        return _Shape(bits, alignments[0] // 8, alignments[-1] // 8)

    def _struct(self, members: list[str], packed: bool) -> _Shape:
        offsets, end, widest = [], 0, 1
        for member in members:
            alignment = 1 if packed else self.alignment(member)
            offsets.append(round_up(end, alignment))
            end, widest = offsets[-1] + self.size(member), max(widest, alignment)
        aggregate = self._entries["a", 0]
        abi = 1 if packed else max(widest, aggregate[0] // 8)
        preferred = max(widest, aggregate[-1] // 8)
        return _Shape(8 * round_up(end, widest), abi, preferred, tuple(offsets))
