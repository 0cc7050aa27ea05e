"""A source file as clang sees it: bytes, in lines and columns that count from 1."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from codecs import BOM_UTF8
from functools import cached_property, lru_cache
from typing import NamedTuple

from ehlab.inputs import formats
from ehlab.support.cxx_lexer import code_only, tokens
from ehlab.support.files import PathLike
from ehlab.support.text import readable, to_bytes, to_text

_LINE_END = re.compile(rb"\r\n?|\n")


class Position(NamedTuple):
    line: int = 0
    column: int = 0


class SourceFile:
    """`data` has every byte of the file, so offsets are clang's and a patch applies to it.

    Only a file in UTF-16, which clang cannot read, is held as the UTF-8 that ehlab compiles.
    """

    def __init__(self, data: bytes, path: str = "<source>") -> None:
        text, self.encoding = formats.decode(data, path)
        self.data = data if self.encoding == "utf-8" else to_bytes(text)
        self.path = path

    @classmethod
    def read(cls, path: PathLike) -> SourceFile:
        name = os.fspath(path)
        return cls(formats.read_file(name, name), name)

    @staticmethod
    @lru_cache(maxsize=4)  # each function of a module asks for the module's source
    def of_text(text: str) -> SourceFile:
        return SourceFile(to_bytes(text))

    @cached_property
    def code(self) -> bytes:
        """`data` with spaces for its comments and literals."""
        return code_only(self.data)

    @property
    def line_count(self) -> int:
        return len(self._line_starts)

    @property
    def newline(self) -> str:
        """What ends the first line, for text that is added to the file."""
        found = _LINE_END.search(self.data)
        return found[0].decode() if found else "\n"

    def line(self, number: int) -> str:
        """For display, without its ending. It is empty where the file has no such line."""
        return readable(self._text(self.offset(number), self.offset(number + 1)).rstrip("\r\n"))

    def code_line(self, number: int) -> str:
        """The line with spaces for its comments and literals."""
        return readable(self.code[self.offset(number) : self.offset(number + 1)])

    def offset(self, line: int, byte_column: int = 1) -> int:
        """Where that is in `data`. A line that the file lacks is at its nearer end."""
        if not 0 < line <= self.line_count:
            return len(self.data) if line > 0 else 0
        return self._line_starts[line - 1] + max(byte_column - 1, 0)

    def position(self, offset: int) -> Position:
        """Its column counts bytes."""
        line = bisect_right(self._line_starts, offset)
        return Position(line, offset - self._line_starts[line - 1] + 1)

    def character_column(self, line: int, byte_column: int) -> int:
        """The column in code points, as an editor counts. A byte that is not UTF-8 is one."""
        before = self._text(self.offset(line), self.offset(line, byte_column))
        return min(len(before), len(self.line(line))) + 1

    def token_end(self, line: int, byte_column: int) -> int:
        """The column in code points just past the token there, or past the line if it goes on."""
        start = self.offset(line, byte_column)
        token = next(tokens(self.data, start), None)
        length = len(token[0]) if token and token.start() == start else 1
        return self.character_column(line, max(byte_column, 1) + length)

    def _text(self, start: int, end: int) -> str:
        """clang counts a byte-order mark in the first line's columns, and editors do not."""
        part = self.data[start:end]
        return to_text(part if start else part.removeprefix(BOM_UTF8))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in _LINE_END.finditer(self.data))]
