"""The tokens of C, C++ and Objective-C, found in a file's bytes so that offsets are clang's.

Nothing is preprocessed: a directive is tokens like any other, and both arms of an `#if` are read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

_SPLICE = rb"\\[ \t]*+(?:\r\n?|\n)"  # a backslash that joins two lines
_SPLICES = rb"(?:%s)*+" % _SPLICE
_LETTER = rb"[\w$\x80-\xff]"
_WORD_START = rb"(?<![\w$])"
_PREFIX = rb"(?:u8|[uUL])"
_LINE_COMMENT = rb"/%s/(?:[^\\\r\n]++|%s|\\)*+" % (_SPLICES, _SPLICE)
_BLOCK_COMMENT = rb"/%s\*.*?(?:\*%s/|\Z)" % (_SPLICES, _SPLICES)
_RAW_STRING = rb'%s%s?R"(?P<delimiter>[^\s()\\]{0,16})\(.*?\)(?P=delimiter)"' % (
    _WORD_START,
    _PREFIX,
)
_QUOTED = b"|".join(
    rb"%s(?:[^%s\\\r\n]++|%s|\\%s.)*+%s" % (quote, quote, _SPLICE, _SPLICES, quote)
    for quote in (b'"', b"'")
)
_NUMBER = rb"\.?\d(?:[eEpP][-+]|'?\w|\.)*+"  # it takes the apostrophes of 1'000'000
_PUNCTUATOR = rb"\.\.\.|->\*?|<=>|::|\.\*|##|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%^&|<>=!])=?|\S"

_TOKEN = re.compile(
    rb"(?P<skipped>%s|%s|%s)|%s|%s?(?:%s)|%s|%s(?:%s%s)*+|%s"
    % (
        *(_LINE_COMMENT, _BLOCK_COMMENT, _SPLICE),
        *(_RAW_STRING, _PREFIX, _QUOTED, _NUMBER),
        *(_LETTER, _SPLICES, _LETTER, _PUNCTUATOR),
    ),
    re.S,
)
# The lookahead passes over most bytes at once, which halves the time for a file.
_NOT_CODE = re.compile(
    rb"""(?=[/"'\\\dRuUL])(?:%s|%s|%s|%s|%s|(?P<number>%s%s))"""
    % (_LINE_COMMENT, _BLOCK_COMMENT, _SPLICE, _RAW_STRING, _QUOTED, _WORD_START, _NUMBER),
    re.S,
)
_BLANKS = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))
_BRACKETS = {pair[0]: re.compile(b"[%s]" % re.escape(pair)) for pair in (b"()", b"[]", b"{}")}


def tokens(data: bytes, start: int = 0) -> Iterator[re.Match[bytes]]:
    """From `start`, which is not inside a comment or a literal. Comments are left out."""
    return (token for token in _TOKEN.finditer(data, start) if not token["skipped"])


def comments(data: bytes) -> Iterator[tuple[int, int]]:
    """The start and the end of each."""
    return (found.span() for found in _NOT_CODE.finditer(data) if found[0].startswith(b"/"))


def code_only(data: bytes) -> bytes:
    """The same bytes with spaces for comments and literals, so that a pattern finds only code."""
    return _NOT_CODE.sub(lambda found: found["number"] or found[0].translate(_BLANKS), data)


def closing_bracket(code: bytes, opening: int) -> int:
    """The offset of the partner of the bracket at `opening`, or else the length of `code`."""
    depth, kind = 0, code[opening]
    for bracket in _BRACKETS[kind].finditer(code, opening):
        depth += 1 if bracket[0][0] == kind else -1
        if depth == 0:
            return bracket.start()
    return len(code)
