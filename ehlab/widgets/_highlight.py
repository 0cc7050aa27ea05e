"""Syntax colours from Pygments, as rows of pieces whose first character is their class."""

from __future__ import annotations

import re
from functools import cache
from pathlib import PurePath

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, String, _TokenType, is_token_subtype

_LEXERS = {
    ".m": "objective-c",
    ".mm": "objective-c++",
    ".rs": "rust",
    ".swift": "swift",
}
_CLASSES = (
    (Keyword.Type, "t"),
    (Keyword, "k"),
    (Name.Variable.Global, "g"),
    (Name.Variable, "v"),
    (Name.Label, "l"),
    (Name.Function, "g"),
    (Comment, "c"),
    (String, "s"),
    (Number, "n"),
)
_PLAIN = " "
_DETAIL = "x"  # what the brief form leaves out: no study here depends on it
_STRING_OR_DETAIL = re.compile(
    r'"[^"]*"|(,? align \d+'
    r"| (?:noundef|nonnull|noalias|dso_local|(?:local_)?unnamed_addr|writable|dead_on_\w+)\b"
    r"| (?:dereferenceable\w*|captures|range)\([^()]*\)| initializes\(\(.*?\)\)"
    r"|, !(?:tbaa[.\w]*|noalias|alias\.scope|llvm\.loop|prof|range|noundef|nonnull|align"
    r"|clang\.arc\.no_objc_arc_exceptions) !\d+)"
)


def highlight_ir(text: str) -> list[list[str]]:
    rows: list[list[str]] = []
    for row in text.split("\n"):
        pieces, start = [], 0
        for found in _STRING_OR_DETAIL.finditer(row):
            if found[1]:
                pieces += [*_ir_pieces(row[start : found.start()]), _DETAIL + found[1]]
                start = found.end()
        rows.append([*pieces, *_ir_pieces(row[start:])])
    return rows


def _ir_pieces(text: str) -> list[str]:
    return _rows(_lexer("llvm"), text)[0] if text else []


def highlight_source(name: str, text: str) -> list[list[str]]:
    language = _LEXERS.get(PurePath(name).suffix.lower(), "cpp")
    return _rows(_lexer(language), text.replace("\r\n", "\n").expandtabs(4))


@cache
def _lexer(name: str) -> Lexer:
    return get_lexer_by_name(name)


@cache
def _class_of(token: _TokenType) -> str:
    return next((letter for parent, letter in _CLASSES if is_token_subtype(token, parent)), _PLAIN)


def _rows(lexer: Lexer, text: str) -> list[list[str]]:
    rows: list[list[str]] = [[]]
    # The lexers end a comment at a newline, so the text must have a last one.
    for _, token, value in lexer.get_tokens_unprocessed(text.removesuffix("\n") + "\n"):
        letter = _class_of(token)
        for position, piece in enumerate(value.split("\n")):
            if position:
                rows.append([])
            row = rows[-1]
            if row and letter == _PLAIN == row[-1][0]:
                row[-1] += piece
            elif piece:
                row.append(letter + piece)
    return rows[:-1]
