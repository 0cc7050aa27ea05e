"""What only the source says: where each `catch` is, what is `noexcept`, and what is cast.

Clang emits no handler for a `try` in which nothing can throw, and it marks a function `nounwind`
both when it is declared `noexcept` and when its body has no call that can throw.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ehlab.source.text import Position, SourceFile
from ehlab.support.cxx_lexer import closing_bracket
from ehlab.support.text import readable

_TRY = re.compile(rb"\btry\s*(?::[^{;]*)?\{")
_CATCH = re.compile(rb"\s*(@?catch)\s*\(([^{};]*)\)\s*\{")
# `(type)name`, `some_cast<type>(name)` or `MACRO(name)`, where `name` is not called
_CAST = re.compile(
    rb"(?:\)|_cast\s*<[^;{}]*?>\s*\(|\b[A-Z][A-Z_]+\s*\()\s*&?\s*(?:\w+::)*(\w+)\s*[,;)}]"
)
_CANNOT_THROW = re.compile(
    rb"no_?except(?!\s*\(\s*false)|no_?throw|\bthrow\s*\(\s*\)|=\s*default", re.I
)


class Span(NamedTuple):
    start: Position
    end: Position

    def holds(self, position: Position) -> bool:
        return self.start <= position <= self.end

    def may_hold(self, position: Position) -> bool:
        """Debug information for Windows has no columns."""
        is_on_its_lines = self.start.line <= position.line <= self.end.line
        return self.holds(position) if position.column else is_on_its_lines

    def holds_any(self, ordered: Sequence[Position]) -> bool:
        return bisect_left(ordered, self.start) < bisect_right(ordered, self.end)


class Catch(NamedTuple):
    keyword: str
    parameter: str  # as it is written: `const Base &error`
    span: Span


class Try(NamedTuple):
    body: Span
    catches: list[Catch]


def innermost_catch(ordered: Sequence[Catch], position: Position) -> Catch | None:
    after = bisect_right(ordered, position, key=lambda each: each.span.start)
    before = (ordered[index] for index in reversed(range(after)))
    return next((each for each in before if each.span.holds(position)), None)


class SourceText:
    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._tries = [self._try(found) for found in _TRY.finditer(file.code)]
        self.has_try = bool(self._tries)

    @cached_property
    def cast_names(self) -> set[str]:
        """The names that seem to be operands of casts. Opaque pointers leave no cast in the IR."""
        return set(map(readable, _CAST.findall(self._file.code)))

    def tries_between(self, first_line: int, last_line: int) -> list[Try]:
        """Outer statements come before those inside them."""
        start = bisect_right(self._tries, first_line - 1, key=lambda each: each.body.start.line)
        end = bisect_right(self._tries, last_line, key=lambda each: each.body.start.line)
        return self._tries[start:end]

    def catches_around(self, position: Position) -> list[Catch]:
        """Those that an exception from there meets, in the order in which it does."""
        around = (each for each in reversed(self._tries) if each.body.may_hold(position))
        return [catch for each in around for catch in each.catches]

    def allows_throwing(self, line: int) -> bool:
        """Whether a function that is defined on this line is written with no `noexcept`."""
        if not 0 < line <= self._file.line_count:
            return False
        code, start = self._file.code, self._file.offset(line)
        head = code[start : max(code.find(b"{", start), self._file.offset(line + 1))]
        return b"(" in head and not _CANNOT_THROW.search(head)

    def _try(self, found: re.Match[bytes]) -> Try:
        code = self._file.code
        end = closing_bracket(code, found.end() - 1)
        statement = Try(self._span(found.start(), end), [])
        while clause := _CATCH.match(code, end + 1):
            end = closing_bracket(code, clause.end() - 1)
            keyword, parameter = clause[1].decode(), " ".join(readable(clause[2]).split())
            statement.catches.append(Catch(keyword, parameter, self._span(clause.start(1), end)))
        return statement

    def _span(self, start: int, end: int) -> Span:
        return Span(self._file.position(start), self._file.position(end))
