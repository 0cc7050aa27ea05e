"""Where names, types, attributes and constants end in text that LLVM printed.

Each `*_end` function takes the position at which a construct starts and returns the position just
past it. None of them recurses, so nesting costs no stack.
"""

from __future__ import annotations

import re

from ehlab.support.errors import Error
from ehlab.support.text import readable

NAME = r'(?:[-\w$.]+|"[^"]*")'
SCALAR_TYPE = (
    r"(?:ptr(?: addrspace\([^)]*\))?|i\d+|void|label|token|metadata|half|bfloat|float|double"
    r"|fp128|x86_fp80|ppc_fp128|x86_amx)(?!\w)"
)
SIMPLE_TYPE = rf"(?:{SCALAR_TYPE}|%{NAME})"
SIMPLE_VALUE = (
    rf"(?:[%@]{NAME}|-?\d[\w.+-]*|(?:null|true|false|none|undef|poison|zeroinitializer)(?!\w))"
)

_SIMPLE_TYPE = re.compile(SIMPLE_TYPE)
_COMPOUND_TYPE = re.compile(r"(?:target)?(?=\()|(?=[\[{<])")
_WHOLE_VALUE = re.compile(
    rf'{SIMPLE_VALUE}|[c!]"[^"]*"|!\d+|asm[a-z ]* "[^"]*", "[^"]*"'
    rf"|(?:dso_local_equivalent|no_cfi) @{NAME}"
)
_BRACKETED_VALUE = re.compile(
    r"(?=[\[{<])|!\w*(?=[({])|blockaddress(?=\()|[a-z]+(?: [a-z]+)*(?: inrange\([^)]*\))? (?=\()"
)
_CONSTANT_EXPRESSION = re.compile(
    r"(?:getelementptr|trunc|ptrtoint|ptrtoaddr|inttoptr|bitcast|addrspacecast|extractelement"
    r"|insertelement|shufflevector|add|sub|mul|xor|splat|ptrauth|blockaddress)(?!\w)"
)
_ATTRIBUTE = re.compile(r'"[^"]*"(?:="[^"]*")?|(?:align|cc) \d+|#\d+|[a-z_][\w-]*(?:=\d+)?')
_BRACKET = re.compile(r'"[^"]*"|[\[\]{}<>()]')
_BRACKET_OR_COMMA = re.compile(r'"[^"]*"|[\[\]{}<>(),]')
_BARE_NAME = re.compile(r"[-a-zA-Z._][-a-zA-Z._0-9]*")  # LLVM reads a bare $, and prints it quoted
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|\\)")


class Malformed(Error):
    """The text is not what LLVM prints."""


def expected(what: str, text: str, position: int) -> Malformed:
    return Malformed(f"expected {what} at {text[position : position + 40]!r}")


def skip(literal: str, text: str, position: int) -> int:
    if not text.startswith(literal, position):
        raise expected(repr(literal), text, position)
    return position + len(literal)


def bracket_end(text: str, position: int) -> int:
    depth = 0
    for found in _BRACKET.finditer(text, position):
        if found[0] in "[{<(":
            depth += 1
        elif found[0] in "]}>)":
            depth -= 1
            if depth == 0:
                return found.end()
    raise expected("a closing bracket", text, position)


def starts_type(text: str, position: int) -> bool:
    return bool(_SIMPLE_TYPE.match(text, position) or _COMPOUND_TYPE.match(text, position))


def type_end(text: str, position: int) -> int:
    if simple := _SIMPLE_TYPE.match(text, position):
        return simple.end()
    if opening := _COMPOUND_TYPE.match(text, position):
        return bracket_end(text, opening.end())
    raise expected("a type", text, position)


def value_end(text: str, position: int) -> int:
    if whole := _WHOLE_VALUE.match(text, position):
        return whole.end()
    if opening := _BRACKETED_VALUE.match(text, position):
        return bracket_end(text, opening.end())
    raise expected("a value", text, position)


def attribute_end(text: str, position: int) -> int:
    """The end of an attribute or keyword; `position` itself where a type or a value starts."""
    found = _ATTRIBUTE.match(text, position)
    if (
        not found
        or starts_type(text, position)
        or _WHOLE_VALUE.match(text, position)
        or _CONSTANT_EXPRESSION.match(text, position)
    ):
        return position
    return bracket_end(text, found.end()) if text.startswith("(", found.end()) else found.end()


def read_words(text: str, position: int = 0) -> tuple[tuple[str, ...], int]:
    """The attributes and keywords that stand at `position`, and where the rest starts."""
    words = []
    while (end := attribute_end(text, position)) > position:
        words.append(text[position:end])
        position = end + text.startswith(" ", end)
    return tuple(words), position


def split_commas(text: str) -> list[str]:
    """The comma-separated items of `text`, leaving brackets and strings whole."""
    items, start, depth = [], 0, 0
    for found in _BRACKET_OR_COMMA.finditer(text):
        if found[0] in "[{<(":
            depth += 1
        elif found[0] in "]}>)":
            depth -= 1
        elif found[0] == "," and depth == 0:
            items.append(text[start : found.start()].strip())
            start = found.end()
    last = text[start:].strip()
    return [*items, last] if last else items


def unescape(text: str) -> bytes:
    """The bytes that the inside of an LLVM string literal stands for."""
    return _ESCAPE.sub(
        lambda escape: b"\\" if escape[1] == b"\\" else bytes.fromhex(escape[1].decode()),
        text.encode(),
    )


def escape(data: bytes) -> str:
    """`data` as the inside of an LLVM string literal."""
    return "".join(chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\{b:02X}" for b in data)


def unquote(spelling: str) -> str:
    """A printed name or string, without its sigil, as text."""
    if spelling.startswith('"'):
        return readable(unescape(spelling[1:-1]))
    return spelling


def quote(name: str) -> str:
    """`name` as it is spelt after `%` or `@`."""
    return name if _BARE_NAME.fullmatch(name) else f'"{escape(name.encode())}"'
