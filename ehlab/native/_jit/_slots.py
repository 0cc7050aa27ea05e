"""Values cross between native code and Python in an array of 64-bit slots."""

from __future__ import annotations

from ehlab.ir.types import integer_bits


def fits(type_: str) -> bool:
    return type_ in ("ptr", "float", "double") or (integer_bits(type_) or 65) <= 64


def put(value: str, type_: str, index: int) -> str:
    """The lines that store a value in `%slots`. Python knows how much of a slot is meant."""
    return f"{_address(value, index)}\n  store {type_} {value}, ptr {value}.slot"


def take(name: str, type_: str, index: int) -> str:
    return f"{_address(name, index)}\n  {name} = load {type_}, ptr {name}.slot"


def _address(name: str, index: int) -> str:
    return f"  {name}.slot = getelementptr i64, ptr %slots, i32 {index}"
