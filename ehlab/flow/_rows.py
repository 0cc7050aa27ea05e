"""The rows of exception flow's frames."""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.flow._faults import Fault
from ehlab.flow._routes import Way
from ehlab.flow._types import spelling
from ehlab.flow.summary import Position


@dataclass(slots=True)
class EscapeRow:
    function: str
    type: str
    name: str
    file: str
    line: int | None
    thrown_by: str
    throw_file: str
    throw_line: int | None
    module: str
    _way: Way


@dataclass(slots=True)
class TerminateRow:
    function: str
    type: str
    name: str
    reason: str
    file: str
    line: int | None
    thrown_by: str
    throw_file: str
    throw_line: int | None
    module: str
    _column: int


def terminate_row(fault: Fault) -> TerminateRow:
    last, body = fault.last, fault.definition.body
    position = last.site.position if last.site else Position()
    return TerminateRow(
        body.name,
        spelling(fault.way.type),
        fault.owner.name,
        fault.reason,
        last.definition.file,
        fault.line,
        *fault.way.throw,
        fault.definition.module,
        position.column,
    )


@dataclass(slots=True)
class HandlerRow:
    function: str
    name: str
    handler: str
    types: tuple[str, ...]
    is_dead: bool
    file: str
    line: int | None
    module: str
    _column: int
    _is_reported: bool  # not if it is a library's, or is one copy of an inlined handler


@dataclass(slots=True)
class NoexceptRow:
    function: str
    name: str
    file: str
    line: int | None
    calls_indirectly: bool
    module: str


@dataclass(slots=True)
class UndefinedRow:
    name: str
    calls: int
    first_caller: str
    file: str
    line: int | None
