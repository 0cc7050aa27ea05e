"""Find `throw Type(arguments);` in a file's text, and where a declaration can be added to it.

Nothing is preprocessed here. Statements in macro definitions, or with a directive inside, are not
found, and clang says later which of the others are what they seem.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ehlab.source.patches import Edit
from ehlab.source.text import SourceFile
from ehlab.support.cxx_lexer import closing_bracket

_DIRECTIVE = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*#[ \t]*(\w*)")
_REST_OF_DIRECTIVE = re.compile(rb"(?:\\[ \t]*\r?\n|[^\r\n])*")
_THROW = re.compile(rb"(?<![\w$])throw\b(?!\s*[;()])")
_CONSTRUCTION = re.compile(rb"throw\s*((?:::\s*)?\w[\w\s:<>,*&]*?)\s*([({])")
_END = re.compile(rb"\s*;")
_BEFORE_STATEMENT = re.compile(rb"(?:[;{})]|\]\]|\b(?:else|do)|[;{}][^;{}?]*:)\Z")
_LOOK_BACK = 400  # bytes, for the `?` that would make a colon no label's
_IS_CXX = re.compile(rb"__cplusplus(?!\s*[<>=])")
_NOT_SPACE = re.compile(rb"\S")
_BRACE = re.compile(rb"[{}]")
_BYTE_ORDER_MARK = re.compile(rb"\A\xef\xbb\xbf")
_BLANKS = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))

Conditions = tuple[int, ...]  # the offsets of the `#if`, `#elif` and `#else` that hold at a place


class Statement(NamedTuple):
    """Offsets: of `throw`, of the type's end, and of the brackets of the arguments."""

    start: int
    type_end: int
    opening: int
    closing: int


class _Directive(NamedTuple):
    start: int
    end: int
    name: bytes
    conditions: Conditions  # of the text after it


class ThrowText:
    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self._directives = list(self._read_directives())
        code = bytearray(_BYTE_ORDER_MARK.sub(b"   ", file.code))
        for start, end, _, _ in self._directives:
            code[start:end] = code[start:end].translate(_BLANKS)
        self._code = bytes(code)
        self.statements = list(self._read_statements())

    @property
    def in_macros(self) -> int:
        """How many throws the file's macros have."""
        code = self.file.code
        return sum(len(_THROW.findall(code, start, end)) for start, end, _, _ in self._directives)

    def _read_directives(self) -> Iterator[_Directive]:
        end, conditions = 0, list[int]()
        for found in _DIRECTIVE.finditer(self.file.code):
            if found.start() < end:  # a continued line that begins with `#`
                continue
            rest = _REST_OF_DIRECTIVE.match(self.file.data, found.start())
            end = rest.end() if rest else found.end()
            if found[1].startswith((b"el", b"endif")):
                del conditions[-1:]
            if found[1].startswith((b"if", b"el")):
                conditions.append(found.start())
            yield _Directive(found.start(), end, found[1], tuple(conditions))

    def _directives_before(self, offset: int) -> int:
        return bisect_right(self._directives, offset, key=lambda directive: directive.start)

    def _conditions_at(self, offset: int) -> Conditions:
        count = self._directives_before(offset)
        return self._directives[count - 1].conditions if count else ()

    def _read_statements(self) -> Iterator[Statement]:
        code = self._code
        for keyword in _THROW.finditer(code):
            start = keyword.start()
            before = code[max(start - _LOOK_BACK, 0) : start].rstrip()
            if (found := _CONSTRUCTION.match(code, start)) and _BEFORE_STATEMENT.search(before):
                closing = closing_bracket(code, found.start(2))
                end = _END.match(code, closing + 1)
                if end and self._directives_before(start) == self._directives_before(end.end()):
                    yield Statement(start, found.end(1), found.start(2), closing)

    def declaring(self, text: str, users: Sequence[Statement]) -> Edit | None:
        """Put one line at file scope, where all the `users` see it, and move no other line.

        It goes under as many of their conditions as it can, since one may be `__cplusplus`; and
        there before the first code, since a macro in that may open a namespace.
        """
        shared = min((self._conditions_at(each.start) for each in users), key=len)
        while any(self._conditions_at(each.start)[: len(shared)] != shared for each in users):
            shared = shared[:-1]
        first, places = min(each.start for each in users), []
        starts = [0, *(each.end for each in self._directives)]
        ends = [*(each.start for each in self._directives), len(self._code)]
        for start, end in zip(starts, ends, strict=True):  # each stretch between two directives
            conditions = self._conditions_at(start - 1)
            is_seen = start <= first and conditions == shared[: len(conditions)]
            if is_seen and self._is_at_file_scope(start) and (edit := self._put(text, start, end)):
                has_code = bool(self._code[start:end].strip())
                places.append((-len(conditions), not has_code, start if has_code else -start, edit))
        if not places:
            return None
        depth, *_, edit = min(places)
        outside = {at for each in users for at in self._conditions_at(each.start)[-depth:]}
        data = self.file.data
        is_seen_by_c = any(_IS_CXX.search(data, d.start, d.end) for d in self._at(outside))
        return None if is_seen_by_c else edit

    def _put(self, text: str, start: int, end: int) -> Edit | None:
        """On the last blank line before the first code of a stretch, or else ahead of that code."""
        code = _NOT_SPACE.search(self._code, start, end)
        first, last = (self.file.position(at).line for at in (start, code.start() if code else end))
        for line in reversed(range(first + 1, last)):
            at = self.file.offset(line)
            is_in_comment = self.file.data.rfind(b"/*", 0, at) > self.file.data.rfind(b"*/", 0, at)
            is_continued = self.file.line(line - 1).rstrip().endswith("\\")
            if not (self.file.line(line).strip() or is_in_comment or is_continued):
                return Edit(at, at, text)
        return code and Edit(code.start(), code.start(), f"{text} ")

    def _at(self, offsets: Container[int]) -> list[_Directive]:
        return [directive for directive in self._directives if directive.start in offsets]

    def has_conditions(self, users: Sequence[Statement]) -> bool:
        """Whether any is under an `#if` other than the include guard."""
        return any(self._conditions_at(each.start) != self._guard for each in users)

    @cached_property
    def _guard(self) -> Conditions:
        """The condition of an `#ifndef` that holds all the code, if there is one."""
        if not self._directives or self._directives[-1].name != b"endif":
            return ()
        last = self._directives[-1]
        guard = self._conditions_at(last.start - 1)
        opening = self._at(guard)
        if len(opening) != 1 or opening[0].name != b"ifndef":
            return ()
        return () if (self._code[: guard[0]] + self._code[last.start :]).strip() else guard

    def _is_at_file_scope(self, offset: int) -> bool:
        """Outside all braces, and between two declarations."""
        before = self._code[:offset]
        depth = sum(1 if brace[0] == b"{" else -1 for brace in _BRACE.finditer(before))
        return not depth and before.rstrip()[-1:] in (b"", b";", b"}")

    def appending(self, text: str) -> Edit:
        """Put lines after all the code: inside the include guard, if there is one."""
        data = self.file.data
        if self._guard:
            return Edit(self._directives[-1].start, self._directives[-1].start, f"{text}\n")
        return Edit(len(data), len(data), ("\n" if data.endswith(b"\n") else "\n\n") + text)
