"""Source lines of calls, cleanups and handlers, which inlining may have brought from afar."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ehlab.abi.type_names import canonical
from ehlab.ir import Call, Instruction, Module
from ehlab.ir.analysis.locations import inlining_chain
from ehlab.ir.debug_info import ABSENT, DebugNode
from ehlab.source.debug_files import text_of
from ehlab.source.statements import SourceText
from ehlab.source.text import Position, SourceFile

_HANDLER = re.compile(r"(?:\bcatch|\b__except)\s*\(")
_VARIABLE = re.compile(r"(?<=[\s*&>])\w+$")
_BOOKKEEPING = ("begin_catch", "get_exception_ptr")
_FURTHEST_HEAD = 12  # lines from a `catch` to its first statement
_READ: WeakKeyDictionary[DebugNode, SourceText] = WeakKeyDictionary()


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


class Handler(NamedTuple):
    line: int | None
    is_by_value: bool = False  # known only where the source is at hand


def written_handler(
    trail: Sequence[Instruction], thrower: Instruction, caught: str | None
) -> Handler:
    """The `catch` of a type, or of all, where the source is at hand; else its first statement.

    `trail` opens with the pad or the call that takes the exception. The optimizer merges the code
    of handlers, so that is trusted only where no `catch` around `thrower` names the type.
    """
    start, module = trail[0], thrower.function.module
    depth = len(inlined_frames(start))
    file = _place(start, depth).scope.file or start.function.subprogram.file
    places = [place for place in thrower.debug_location.chain if place.scope.file is file]
    source = _statements(module, file) if places else None
    around = [
        c for p in places if source for c in source.catches_around(Position(p.line, p.column))
    ]
    brace = line_of(start, depth)
    statements = [inst for inst in trail if _is_statement(inst, brace)]
    reached = [Position(p.line, p.column) for p in (_place(inst, depth) for inst in statements)]
    held = Counter(each for position in reached for each in around if each.span.may_hold(position))
    named = (each for each in around if _names(each.parameter, caught))
    found = next(named, None) or max(held, key=held.__getitem__, default=None)
    if found is None:
        return Handler(handler_line(trail))
    return Handler(found.span.start.line, "&" not in found.parameter and bool(caught))


def handler_line(trail: Sequence[Instruction]) -> int | None:
    """That of the first statement, or of an `__except` just above it."""
    start = trail[0]
    depth = len(inlined_frames(start))
    brace = line_of(start, depth)
    lines = (line_of(inst, depth) for inst in trail if _is_statement(inst, brace))
    if not (found := next(filter(None, lines), brace)):
        return None
    file = SourceFile.of_text(text_of(start.function.module, start.function.subprogram.file))
    above = range(found, max(found - _FURTHEST_HEAD, 0), -1)
    return next((line for line in above if _HANDLER.search(file.code_line(line))), found)


def _place(inst: Instruction, depth: int) -> DebugNode:
    return (inst.debug_location.chain[::-1][: depth + 1] or [ABSENT])[-1]


def _statements(module: Module, file: DebugNode) -> SourceText:
    if file not in _READ:
        _READ[file] = SourceText(SourceFile.of_text(text_of(module, file)))
    return _READ[file]


def _names(parameter: str, caught: str | None) -> bool:
    """`const Err &e` names `ns::Err`."""
    if caught is None or parameter == "...":
        return caught is None and parameter == "..."
    spellings = (canonical(each) for each in (parameter, _VARIABLE.sub("", parameter)))
    return any(caught == each or caught.endswith(f"::{each}") for each in spellings)


def is_real_call(inst: Instruction) -> bool:
    is_bookkeeping = isinstance(inst, Call) and inst.callee_name.endswith(_BOOKKEEPING)
    return isinstance(inst, Call) and not inst.is_intrinsic and not is_bookkeeping


def _is_statement(inst: Instruction, brace: int | None) -> bool:
    is_plain = inst.opcode in ("store", "ret", "catchret")
    return is_real_call(inst) or (is_plain and line_of(inst) != brace)
