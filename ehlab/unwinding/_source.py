"""The line of a handler. Debug information gives its opening the line of some other brace."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from ehlab.ir import Call, Instruction, source_location
from ehlab.ir._locations import inlining_chain

_HANDLER = re.compile(r"(?:\bcatch|\b__except)\s*\(")
_FURTHEST = 4  # blocks to look through for a statement


def handler_line(start: Instruction) -> int | None:
    """That of the `catch` where the source is at hand, and else that of the first statement."""
    located = (inst for inst in _statements(start) if source_location(inst))
    location = source_location(next(located, start))
    if not location:
        return None
    own, text = source_location(start.function), _lines(start.function.module.origin.source)
    if own and own.file == location.file and len(inlining_chain(start)) <= 1:
        above = range(min(location.line, len(text)), own.line - 1, -1)
        return next((line for line in above if _HANDLER.search(text[line - 1])), location.line)
    return location.line


def _statements(start: Instruction) -> Iterator[Instruction]:
    block = start.block
    following = block.instructions[block.instructions.index(start) + 1 :]
    for _ in range(_FURTHEST):
        for inst in following:
            if inst.is_terminator or (isinstance(inst, Call) and not _is_bookkeeping(inst)):
                yield inst
        if not block.successors or block.successors[0].use_count > 1:
            return
        block = block.successors[0]
        following = block.instructions


def _is_bookkeeping(call: Call) -> bool:
    return call.is_intrinsic or call.callee_name.endswith("begin_catch")


@lru_cache(maxsize=1)
def _lines(source: str) -> list[str]:
    return source.split("\n")
