"""Comments in the source that accept a finding: `// ehlab: ignore[terminate] the reason`.

A comment covers the statement or declaration that starts on its line, with any body. Alone on a
line, it covers the next one. In IR it covers one line.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ehlab.source.text import SourceFile
from ehlab.support.cxx_lexer import comments, tokens
from ehlab.support.text import readable

_MARK = re.compile(rb"\behlab: *ignore\b(?: *\[(?P<rules>[^\]]*)\])?(?P<reason>.*)", re.S)
_IR_COMMENT = re.compile(rb'"[^"\r\n]*"|(;[^\r\n]*)')
_DIRECTIVE = re.compile(rb"#[ \t]*(\w*)(?:\\\r?\n|[^\r\n])*")
_NESTING = {b"(": 1, b"[": 1, b"{": 1, b")": -1, b"]": -1, b"}": -1}


class Suppression(NamedTuple):
    line: int  # of the comment
    rules: tuple[str, ...]
    reason: str
    covered: range  # offsets in the file


def suppressions_in(file: SourceFile) -> Iterator[Suppression]:
    if not _MARK.search(file.data):
        return
    is_ir = file.path.endswith(".ll")
    spans = (m.span(1) for m in _IR_COMMENT.finditer(file.data) if m[1]) if is_ir else None
    for start, end in spans or comments(file.data):
        if mark := _MARK.search(file.data[start:end].removesuffix(b"*/")):
            line = file.position(start)[0]
            rules = readable(mark["rules"] or b"").replace(",", " ").split()
            reason = " ".join(readable(mark["reason"]).split()).strip(":- ")
            covered = _instruction(file, start) if is_ir else _statement(file, line, end)
            yield Suppression(line, tuple(rules), reason, covered)


def offset_of(file: SourceFile, line: int, column: int) -> int:
    """With no column, the end of the line's code, so that a statement which only ends on that
    line does not cover what follows it."""
    if column:
        return file.offset(line, column)
    code = file.code[file.offset(line) : file.offset(line + 1)]
    return file.offset(line, len(code.rstrip()))


def _instruction(file: SourceFile, comment: int) -> range:
    line = file.position(comment)[0]
    line += not file.data[file.offset(line) : comment].strip()
    return range(file.offset(line), file.offset(line + 1))


def _statement(file: SourceFile, line: int, comment_end: int) -> range:
    if not file.code_line(line).strip("\ufeff \t\r\n"):
        following = next(tokens(file.data, comment_end), None)
        line = file.position(following.start())[0] if following else line
    start, line_end = file.offset(line), file.offset(line + 1)
    if directive := _DIRECTIVE.match(file.data, line_end - len(file.code[start:line_end].lstrip())):
        return range(start, directive.end())
    depth, end, is_finished = 0, line_end, False
    is_whole = not file.code[start:line_end].lstrip().startswith((b"}", b"else", b"catch"))
    for token in _first_arms(file, start):
        step = _NESTING.get(token[0], 0)
        goes_on = is_whole and token[0] in (b"else", b"catch")
        if token.start() >= line_end and ((is_finished and not goes_on) or depth + step < 0):
            break
        depth = max(depth + step, 0)  # the line may begin by closing a block, as `} catch` does
        end, is_finished = max(end, token.end()), depth == 0 and token[0] in (b";", b"}")
    return range(start, end)


def _first_arms(file: SourceFile, start: int) -> Iterator[re.Match[bytes]]:
    """The tokens, less directives and all but one arm of an `#if`, as each may open a brace."""
    is_skipping: list[bool] = []  # for each `#if` that is open
    resumes = 0
    for token in tokens(file.code, start):
        if token[0] == b"#" and token.start() >= resumes:
            directive = _DIRECTIVE.match(file.data, token.start())
            assert directive
            name, resumes = directive[1], directive.end()
            if name.startswith(b"if"):
                is_skipping.append(False)
            elif name.startswith(b"el") and is_skipping:
                is_skipping[-1] = True
            elif name == b"endif" and is_skipping:
                is_skipping.pop()
        elif token.start() >= resumes and not any(is_skipping):
            yield token
