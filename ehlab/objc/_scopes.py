"""The scopes that an emitter keeps on its stack."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ehlab.ir import Value
from ehlab.objc._writer import Label


@dataclass(frozen=True, eq=False)
class Destination:
    """Where a `break`, a `continue` or a `return` goes: out of every scope above `depth`."""

    name: str
    label: Label | None  # None where the cleanup never comes back
    depth: int
    number: int  # what the cleanups on the way find in `cleanup.dest.slot`


class Handler(NamedTuple):
    caught: str  # as the source spells it
    type_info: Value  # null catches anything
    label: Label


class ScopeState(NamedTuple):
    """A scope as a step records it. `depth` is 1 at the bottom of the stack."""

    depth: int
    kind: str
    what: str
    landing_pad: str
    waiting: tuple[str, ...]


@dataclass(eq=False, kw_only=True)
class Scope:
    """As it is, it ends the program if anything throws inside it."""

    what: str
    depth: int = 0
    outer_eh: Scope | None = None  # the next scope that an exception meets
    outer_normal: Cleanup | None = None  # the next cleanup that a jump meets
    clauses: tuple[Value, ...] = ()  # of a landing pad in this scope
    needs_cleanup: bool = False
    landing_pad: Label | None = None
    eh_entry: Label | None = None  # where an exception goes when it gets to this scope

    @property
    def kind(self) -> str:
        return "terminate scope"

    def state(self) -> ScopeState:
        pad = self.landing_pad.block.name if self.landing_pad else ""
        waiting = tuple(d.name for d in self.waiting) if isinstance(self, Cleanup) else ()
        return ScopeState(self.depth, self.kind, self.what, pad, waiting)


@dataclass(eq=False, kw_only=True)
class CatchScope(Scope):
    handlers: list[Handler]

    @property
    def kind(self) -> str:
        return "catch scope"


@dataclass(eq=False, kw_only=True)
class Cleanup(Scope):
    """Code that runs on every normal way out of the scope, and with `on_exceptions` on the rest."""

    emit: Callable[[], object]
    on_exceptions: bool = True
    may_throw: bool = False
    has_statements: bool = False  # whose own jumps overwrite `cleanup.dest.slot`
    entry: Label | None = None  # of the one copy that all jumps share
    waiting: dict[Destination, None] = field(default_factory=dict)

    @property
    def verb(self) -> str:
        """For the names of its blocks."""
        return self.what.split()[0].removeprefix("@")

    @property
    def kind(self) -> str:
        return "normal+EH cleanup" if self.on_exceptions else "normal cleanup"
