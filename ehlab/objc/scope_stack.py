"""The EH scope stack, and the normal ways out of its scopes.

A cleanup is written once for all of them. A jump that crosses it stores its destination's number
and branches to that copy, which is written when the scope is popped, and ends by switching on the
number: to the destination, or on to the next cleanup that is in the way.

Mirrors `EHScopeStack`, `PopCleanupBlock` and `EmitBranchThroughCleanup` in
clang/lib/CodeGen/CGCleanup.cpp.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from ehlab.ir import NULL, Constant, Value
from ehlab.objc._writer import Label, Writer
from ehlab.support.wording import enumerated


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
    kind: str = "terminate scope"
    depth: int = 0
    outer_eh: Scope | None = None  # the next scope that an exception meets
    outer_normal: Cleanup | None = None  # the next cleanup that a jump meets
    clauses: tuple[Value, ...] = ()  # of a landing pad in this scope
    needs_cleanup: bool = False
    landing_pad: Label | None = None
    eh_entry: Label | None = None  # where an exception goes when it gets to this scope

    def state(self) -> ScopeState:
        pad = self.landing_pad.block.name if self.landing_pad else ""
        waiting = tuple(d.name for d in self.waiting) if isinstance(self, Cleanup) else ()
        return ScopeState(self.depth, self.kind, self.what, pad, waiting)


@dataclass(eq=False, kw_only=True)
class CatchScope(Scope):
    handlers: list[Handler]
    kind: str = "catch scope"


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

    def __post_init__(self) -> None:
        self.kind = "normal+EH cleanup" if self.on_exceptions else "normal cleanup"


class ScopeStack:
    """`eh` is the first scope that an exception meets, and `normal` the first that a jump does."""

    def __init__(self, writer: Writer) -> None:
        self.eh: Scope | None = None
        self.normal: Cleanup | None = None
        self._writer = writer
        self.scopes: list[Scope] = []
        self._numbers = count(1)

    def push(self, scope: Scope, reason: str) -> None:
        self.scopes.append(scope)
        scope.depth = self._writer.depth = len(self.scopes)
        scope.outer_eh, scope.outer_normal = self.eh, self.normal
        if isinstance(scope, Cleanup):
            self.normal = scope
        if not isinstance(scope, Cleanup) or scope.on_exceptions:
            self.eh = scope
            _gather_clauses(scope)
        self._writer.step("push", reason, scope=scope.state())

    def pop(self, outcome: str) -> None:
        scope = self.scopes.pop()
        self.eh, self.normal, self._writer.depth = (
            scope.outer_eh,
            scope.outer_normal,
            len(self.scopes),
        )
        self._writer.step("pop", f"Pop the {scope.kind} ({scope.what}). {outcome}")

    def destination(self, name: str, label: Label) -> Destination:
        return Destination(name, label, len(self.scopes), next(self._numbers))

    def rethrow_after_cleanup(self) -> Destination:
        """Into the cleanup on top, which rethrows and so needs no way on."""
        return Destination("exception", None, len(self.scopes) - 1, next(self._numbers))

    def jump(self, destination: Destination) -> None:
        writer, cleanup = self._writer, self._in_the_way(destination)
        if cleanup is None:
            assert destination.label
            writer.branch(destination.label)
            return
        entry = self._wait_at(cleanup, [destination])
        reason = (
            f"The {destination.name} must pass a cleanup ({cleanup.what}), so it stores "
            f"{destination.number} for its destination and branches there."
        )
        writer.step("jump", reason, scope=cleanup.state())
        self._store_destination(Constant("i32", destination.number))
        writer.branch(entry)

    def pop_normal_paths(self, cleanup: Cleanup) -> None:
        """Pop the cleanup on top, and write it for falling out of its scope and for the jumps."""
        writer = self._writer
        if cleanup.entry is None:
            if writer.is_reachable:
                self.pop("No jump leaves this scope, so its cleanup is written in line.")
                cleanup.emit()
            else:
                self.pop("No normal path gets to it.")
            return
        self.pop("Jumps leave this scope, so they share one block for its cleanup.")
        leaving = list(cleanup.waiting)
        after = writer.label("cleanup.cont")
        if writer.is_reachable:
            leaving.insert(0, Destination("end of the scope", after, len(self.scopes), 0))
            self._store_destination(Constant("i32", 0))
        writer.begin(cleanup.entry, f"the cleanup ({cleanup.what}), for {_named(leaving)}.")
        self._run_and_leave(cleanup, [d for d in leaving if d.label])
        writer.begin(after, "the code after the scope.")

    def _run_and_leave(self, cleanup: Cleanup, leaving: list[Destination]) -> None:
        writer = self._writer
        passing = [destination for destination in leaving if self._in_the_way(destination)]
        cases = [(d.number, d.label) for d in leaving if d.label and d not in passing]
        must_restore = bool(passing) and cleanup.has_statements
        number = None
        if len(cases) + bool(passing) > 1 or must_restore:
            number = writer.build.load("i32", self._slot(), "cleanup.dest")
        cleanup.emit()
        if not writer.is_reachable:
            return
        if passing and self.normal:
            default = self._wait_at(self.normal, passing)
            reason = f"Thread {_named(passing)} on to the next cleanup ({self.normal.what})."
            writer.step("jump", reason, scope=self.normal.state())
            if number and must_restore:
                self._store_destination(number)
        elif cases:
            default = cases.pop(0)[1]
        else:
            writer.build.unreachable()
            return
        if number and cases:
            writer.build.switch(number, default.block, [(n, label.block) for n, label in cases])
        else:
            writer.branch(default)

    def _in_the_way(self, destination: Destination) -> Cleanup | None:
        return self.normal if self.normal and self.normal.depth > destination.depth else None

    def _wait_at(self, cleanup: Cleanup, destinations: list[Destination]) -> Label:
        cleanup.waiting.update(dict.fromkeys(destinations))
        cleanup.entry = cleanup.entry or self._writer.label(f"cleanup.{cleanup.verb}")
        return cleanup.entry

    def _slot(self) -> Value:
        return self._writer.shared_slot("i32", "cleanup.dest.slot")

    def _store_destination(self, number: Value) -> None:
        self._writer.build.store(number, self._slot())


def _named(destinations: list[Destination]) -> str:
    return enumerated([f"the {destination.name}" for destination in destinations])


def _gather_clauses(scope: Scope) -> None:
    """A landing pad lists what every scope around it catches, as far as a catch-all."""
    outer = scope.outer_eh
    own = [handler.type_info for handler in scope.handlers] if isinstance(scope, CatchScope) else []
    inherited = outer.clauses if outer and NULL not in own else ()
    scope.clauses = tuple(dict.fromkeys([*own, *inherited]))
    has_cleanup = isinstance(scope, Cleanup) or bool(outer and outer.needs_cleanup)
    scope.needs_cleanup = has_cleanup and NULL not in scope.clauses
