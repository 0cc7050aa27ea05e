"""What only the source can say: where each `catch` is, and whether a function is `noexcept`.

Clang emits no handler for a `try` in which nothing can throw, and it marks a function `nounwind`
both when it is declared `noexcept` and when its body has no call that can throw.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ehlab.flow.summary import Position

_COMMENT_OR_LITERAL = re.compile(
    r'//.*|/\*(?s:.*?)\*/|R"(\w*)\((?s:.*?)\)\1"|"(?:[^"\\\n]|\\.)*"|(?<!\w)\'(?:[^\'\\\n]|\\.)+\''
)
_TRY = re.compile(r"\btry\s*(?::[^{;]*)?\{")
_CATCH = re.compile(r"\s*(@?catch)\s*\(([^{};]*)\)\s*\{")
_BRACE = re.compile(r"[{}]")
_CANNOT_THROW = re.compile(
    r"no_?except(?!\s*\(\s*false)|no_?throw|\bthrow\s*\(\s*\)|=\s*default", re.I
)


class Span(NamedTuple):
    start: Position
    end: Position

    def holds(self, position: Position) -> bool:
        return self.start <= position <= self.end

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
    def __init__(self, text: str) -> None:
        self._text = _COMMENT_OR_LITERAL.sub(lambda found: re.sub(r".", " ", found[0]), text)
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._tries = [self._try(found) for found in _TRY.finditer(self._text)]
        self.has_try = bool(self._tries)

    def tries_between(self, first_line: int, last_line: int) -> list[Try]:
        """Outer statements come before those inside them."""
        start = bisect_right(self._tries, first_line - 1, key=lambda each: each.body.start.line)
        end = bisect_right(self._tries, last_line, key=lambda each: each.body.start.line)
        return self._tries[start:end]

    def allows_throwing(self, line: int) -> bool:
        """Whether a function that is defined on this line is written with no `noexcept`."""
        if not 0 < line <= len(self._line_starts):
            return False
        start = self._line_starts[line - 1]
        line_end = self._line_starts[line] if line < len(self._line_starts) else len(self._text)
        head = self._text[start : max(self._text.find("{", start), line_end)]
        return "(" in head and not _CANNOT_THROW.search(head)

    def _try(self, found: re.Match[str]) -> Try:
        end = self._closing_brace(found.end() - 1)
        statement = Try(Span(self._position(found.start()), self._position(end)), [])
        while clause := _CATCH.match(self._text, end + 1):
            end = self._closing_brace(clause.end() - 1)
            span = Span(self._position(clause.start(1)), self._position(end))
            statement.catches.append(Catch(clause[1], " ".join(clause[2].split()), span))
        return statement

    def _closing_brace(self, opening: int) -> int:
        depth = 0
        for brace in _BRACE.finditer(self._text, opening):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                return brace.start()
        return len(self._text)

    def _position(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset)
        return Position(line, offset - self._line_starts[line - 1] + 1)
