"""What passes between `ehlab.native.run` and the JIT in the worker."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

# "call" is a stub's. The rest are the stand-in Objective-C runtime's; a "note" changes no count.
Role = Literal["call", "retain", "release", "note", "throw"]


class Hook(NamedTuple):
    """A function whose calls go to Python."""

    name: str
    label: str
    role: Role
    parameters: tuple[str, ...]
    result: str
    may_unwind: bool
    never_returns: bool


class Entry(NamedTuple):
    """The harness of one function, which takes its arguments and leaves its results in slots."""

    symbol: str
    parameters: tuple[str, ...]
    results: tuple[str, ...]
    is_struct: bool
    is_unsigned: bool


class Plan(NamedTuple):
    text: str
    needs_libobjc: bool
    hooks: list[Hook]
    calls: list[tuple[Entry, list[Any]]]
    returns: dict[str, list[float]]
    throws: dict[str | int, int]  # by a stub's name or a call's number: an index into `thrown`
    thrown: list[tuple[str, bool]]  # a type, and whether it is an Objective-C class
    timeout: float


class Event(NamedTuple):
    call: int | None
    function: str
    arguments: str
    result: str
    throws: str
    change: int  # to the count of the object in `arguments`


@dataclass
class Report:
    status: str = ""
    value: Any = None
    exception: str | None = None
    signal: str | None = None
    output: str = ""
    events: list[Event] = field(default_factory=list)
