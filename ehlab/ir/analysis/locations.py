"""Where an instruction is in the source, according to debug information."""

from __future__ import annotations

from typing import NamedTuple

from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir.debug_info import DebugNode


class Location(NamedTuple):
    """A place in the source. It prints as `file:line`."""

    file: str
    directory: str
    line: int
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


def inlining_chain(inst: Instruction) -> list[Location]:
    """The instruction's own location, and then that of each call that it was inlined at."""
    return [_location(place, place.scope.file) for place in inst.debug_location.chain]


def source_location(where: Instruction | Function) -> Location | None:
    """The line of `where` in its function's own source; for inlined code, that of the call."""
    if isinstance(where, Function):
        place, file = where.subprogram, where.subprogram.file
    else:
        place = where.debug_location.outermost
        file = place.scope.file
    return _location(place, file) if place.line else None


def _location(place: DebugNode, file: DebugNode) -> Location:
    return Location(file.filename, file.directory, place.line, place.column)
