"""Values cross between native code and Python in an array of 64-bit slots."""

from __future__ import annotations

from ehlab.ir._types import integer_bits


def fits(type_: str) -> bool:
    return type_ in ("ptr", "float", "double") or (integer_bits(type_) or 65) <= 64


def put(value: str, type_: str, index: int) -> str:
    """The line that stores a value in `%slots`. Python knows how much of a slot is meant."""
    place = f"%slot.{index}.{value.removeprefix('%')}"
    return f"  {place} = getelementptr i64, ptr %slots, i32 {index}\n  store {type_} {value}, ptr {place}"


def take(name: str, type_: str, index: int) -> str:
    place = f"{name}.slot"
    return f"  {place} = getelementptr i64, ptr %slots, i32 {index}\n  {name} = load {type_}, ptr {place}"
