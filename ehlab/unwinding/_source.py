"""Source lines of calls, cleanups and handlers, which inlining may have brought from afar."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from ehlab.ir import Call, Instruction, Module, source_location
from ehlab.ir.analysis.locations import inlining_chain
from ehlab.source.text import SourceFile

_HANDLER = re.compile(r"(?:\bcatch|\b__except)\s*\(")
_BOOKKEEPING = ("begin_catch", "get_exception_ptr")
_FURTHEST_HEAD = 12  # lines from a `catch` to its first statement


class Inlined(NamedTuple):
    """One inlined call: its node, its callee's name, and how many such calls it is inside."""

    site: str
    name: str
    depth: int


def inlined_frames(inst: Instruction) -> list[Inlined]:
    """The inlined calls that `inst` comes from, outermost first."""
    calls = enumerate(pairwise(reversed(inst.debug_location.chain)))
    return [Inlined(site.ref, inner.subprogram.name, depth) for depth, (site, inner) in calls]


def line_of(inst: Instruction, depth: int | None = None) -> int | None:
    """The innermost line in the function's own file, at most `depth` inlined calls deep."""
    chain = inlining_chain(inst)[::-1][: None if depth is None else depth + 1]
    lines = [location.line for location in chain if location.file == chain[0].file]
    return next(filter(None, reversed(lines)), None)


def handler_line(trail: Iterable[Instruction]) -> int | None:
    """That of the `catch` where the source is at hand, and else that of the first statement.

    `trail` opens with the pad or the call that takes the exception, which has the line of some
    brace before or after the handler.
    """
    start, *rest = trail
    module = start.function.module
    depth = len(inlined_frames(start))
    brace = line_of(start, depth)
    lines = (line_of(inst, depth) for inst in [start, *rest] if _is_statement(inst, brace))
    found = next(filter(None, lines), brace)
    own, file = source_location(start.function), SourceFile.of_text(module.origin.source)
    if found and own and module.source_filename.endswith(PurePath(own.file).name):
        above = range(found, max(found - _FURTHEST_HEAD, 0), -1)
        return next((line for line in above if _HANDLER.search(file.code_line(line))), found)
    return found


def is_written_by_value(module: Module, line: int | None, caught: str) -> bool:
    """Whether that line of the source has a `catch` of this type with no `&`."""
    code = SourceFile.of_text(module.origin.source).code_line(line or 0)
    name = re.escape(caught.partition("<")[0].rpartition("::")[2])
    return bool(re.search(rf"catch\s*\([^()&]*\b{name}\b[^()&]*\)", code))


def is_real_call(inst: Instruction) -> bool:
    is_bookkeeping = isinstance(inst, Call) and inst.callee_name.endswith(_BOOKKEEPING)
    return isinstance(inst, Call) and not inst.is_intrinsic and not is_bookkeeping


def _is_statement(inst: Instruction, brace: int | None) -> bool:
    is_plain = inst.opcode in ("store", "ret", "catchret")
    return is_real_call(inst) or (is_plain and line_of(inst) != brace)
