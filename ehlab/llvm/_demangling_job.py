"""Demangle in the worker, since a demangler can overflow its stack on a strange name."""

from __future__ import annotations

import re
from collections.abc import Sequence

import pydemumble

# Of an Itanium symbol: a substitution that takes template arguments, a whole literal, another code
# with a digit or a capital in it, the length of a name, and any other character.
_TOKEN = re.compile(
    r"(S(?:[absiod]|[0-9A-Z]*_)I)|L[a-z]n?\d+E|[SAT][0-9A-Z]*_|[CD][0-5]|(\d+)|D[tTO]|.", re.S
)
_OPENERS = ("I", "N", "F", "X", "L", "J", "Z", "Dt", "DT", "DO")


def demangle(names: Sequence[str]) -> list[str]:
    return [
        _demangle(name) or _demangle(_with_nested_substitutions(name)) or name for name in names
    ]


def _with_nested_substitutions(name: str) -> str:
    """The same symbol, with `NSaIcEE` for each `SaIcE` that follows a conversion operator's `cv`.

    LLVM's demangler takes the template arguments of a substitution there for the operator's own,
    and then fails, as on `operator std::string`. In a nested name it reads them rightly.
    """
    pieces: list[str] = []
    closers: list[str] = []
    position, is_in_conversion = len("_Z"), False
    while token := _TOKEN.match(name, position):
        text = name[position : token.end() + int(token[2] or 0)]
        position += len(text)
        is_in_conversion |= pieces[-2:] == ["c", "v"]
        if token[1]:
            is_bare = is_in_conversion and pieces[-1] != "N"
            closers.append("EE" if is_bare else "E")
            text = "N" * is_bare + text
        elif text in _OPENERS:
            closers.append("E")
        elif text == "E" and closers:
            text = closers.pop()
        pieces.append(text)
    return name[: len("_Z")] + "".join(pieces)


def _demangle(name: str) -> str:
    try:
        return str(pydemumble.demangle(name))
    except UnicodeError:
        return ""
