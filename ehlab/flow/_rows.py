"""The rows of exception flow's frames."""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.flow._routes import Termination
from ehlab.flow._solver import Place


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
    _place: Place
    _type: str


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
    _termination: Termination
    _column: int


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


@dataclass(slots=True)
class ThrowRow:
    type: str
    thrown_by: str
    file: str
    line: int | None
