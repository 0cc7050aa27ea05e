"""Types are the strings that LLVM prints for them; these functions look inside."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from ehlab.ir.text.lexical import Malformed, split_commas

_SEQUENCE = re.compile(r"[\[<](vscale x )?(\d+) x (.*)[\]>]")
_INTEGER = re.compile(r"i(\d+)")
FLOAT_BITS = {
    "half": 16,
    "bfloat": 16,
    "float": 32,
    "double": 64,
    "x86_fp80": 80,
    "fp128": 128,
    "ppc_fp128": 128,
}


def is_pointer(type_: str) -> bool:
    return type_.startswith("ptr")


def is_vector(type_: str) -> bool:
    return type_.startswith("<") and not type_.startswith("<{")


def integer_bits(type_: str) -> int | None:
    """The width of an integer type; None for any other."""
    found = _INTEGER.fullmatch(type_)
    return int(found[1]) if found else None


def sequence(type_: str) -> tuple[int, str] | None:
    """The length and element type of an array or a vector; None for any other type."""
    found = _SEQUENCE.fullmatch(type_)
    return (int(found[2]), found[3]) if found else None


def with_element(shape: str, element: str) -> str:
    """`element`, as a vector of the same length where `shape` is a vector."""
    found = _SEQUENCE.fullmatch(shape) if is_vector(shape) else None
    return f"<{found[1] or ''}{found[2]} x {element}>" if found else element


def fields(type_: str, named: Mapping[str, str]) -> list[str] | None:
    """The field types of a struct, given the module's named types; None for any other type."""
    body = named.get(type_, type_)
    if body.startswith("{"):
        return split_commas(body[1:-1])
    return split_commas(body[2:-2]) if body.startswith("<{") else None


def member(type_: str, indices: Iterable[int], named: Mapping[str, str]) -> str:
    """The type that `extractvalue` with these indices gives."""
    for index in indices:
        if elements := sequence(type_):
            type_ = elements[1]
        elif (members := fields(type_, named)) and index < len(members):
            type_ = members[index]
        else:
            raise Malformed(f"{type_} has no member {index}")
    return type_
