"""Where a value is in the IR file that the user wrote, which LLVM's print of it does not say."""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir.text._instruction_parser import OPCODES
from ehlab.ir.text.lexical import NAME, unquote
from ehlab.ir.values import Local

_DEFINITION = re.compile(rf'^[ \t]*define\b(?:[^@";]|"[^"]*"|;.*)*+@({NAME})', re.M)
_INSTRUCTION = re.compile(
    rf"^[ \t]*(?:{NAME}:[ \t]*)?(?:%({NAME})\s*=\s*)?(?:(?:must|no)?tail\s+)?([a-z_]+)(?![-\w$.:])"
    r"(?!.*@llvm\.dbg\.)",  # those calls are read as debug records
    re.M,
)


class _Written(NamedTuple):
    line: int
    name: str
    opcode: str


def ir_line(where: Local | Function) -> int | None:
    """The IR's line of `where`, or else of its function; None if it was not loaded as text."""
    function = where if isinstance(where, Function) else where.function
    first, written = _written(function.module.origin.ir, function.name)
    inst = where.first if isinstance(where, Block) else where
    if not isinstance(inst, Instruction):
        return first
    if not function.is_edited:
        start, end = function.entry.first, function.blocks[-1].last
        if start and end and len(written) == end.id - start.id + 1:  # ids follow the text
            return written[inst.id - start.id].line
    wanted = (inst.name, inst.opcode) if inst.is_named else None
    return next((line for line, *what in written if tuple(what) == wanted), first)


@lru_cache(maxsize=2)
def _index(text: str) -> tuple[dict[str, tuple[int, int]], list[int]]:
    """The span of each definition, and where each line ends."""
    found = list(_DEFINITION.finditer(text))
    ends = [*(definition.start() for definition in found[1:]), len(text)]
    spans = {unquote(d[1]): (d.start(), end) for d, end in zip(found, ends, strict=False)}
    return spans, [newline.start() for newline in re.finditer("\n", text)]


@lru_cache(maxsize=2)
def _written(text: str, function: str) -> tuple[int | None, list[_Written]]:
    spans, newlines = _index(text)
    if function not in spans:
        return None, []
    start, end = spans[function]
    return bisect_left(newlines, start) + 1, [
        _Written(bisect_left(newlines, found.start()) + 1, unquote(found[1] or ""), found[2])
        for found in _INSTRUCTION.finditer(text, start, end)
        if found[2] in OPCODES
    ]
