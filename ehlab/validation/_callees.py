"""Choose the callees that a modular run stubs although the module defines them.

A stub leads to pads that the real body seldom would. But a difference may then mean only that the
pass has inlined the callee, or has relied on its body. So it stands only for a callee whose
definition is not exact, of which LLVM may assume nothing, and whose calls are as they were. Any
other is run from then on.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache

from ehlab.interpreter.events import Event
from ehlab.interpreter.inputs import Stubbing
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.sites import only_reads
from ehlab.ir import Function
from ehlab.ir.analysis.linkage import is_interposable, is_odr
from ehlab.ir.analysis.orders import reach
from ehlab.validation._call_graph import defined, have_one_type, is_recursive
from ehlab.validation._liveness import Throwing


class Callees:
    def __init__(self, before: Function, after: Function, throwing: Throwing) -> None:
        self._throwing = throwing
        self._old, self._new = before.module, after.module
        self._root = after
        self.opened: set[str] = set()  # that are no longer stubbed
        self._calls_in, self._may_throw = cache(_calls_in), cache(self._find_stubbable)

    def stubbable(self, start: int = 0) -> dict[str, Stubbing]:
        """Those that the new code still calls, itself or from a callee that has to run."""
        return {name: Stubbing(may_throw, start) for name, may_throw in self._may_throw().items()}

    def open(self, name: str) -> None:
        self.opened.add(name)
        self._may_throw.cache_clear()

    def _find_stubbable(self) -> dict[str, bool]:
        def running(function: Function) -> Iterator[Function]:
            for name, _ in self._calls_in(function):
                if not self._may_stub(name):
                    yield from filter(None, (defined(m, name) for m in (self._new, self._old)))

        callers = (f for f in reach([self._root], running) if f.module is self._new)
        called = (name for caller in callers for name, _ in self._calls_in(caller))
        bodies = (defined(self._old, name) for name in called if self._may_stub(name))
        return {body.name: self._throwing.can_throw(body) for body in bodies if body}

    def suspect(self, before: Machine, after: Machine, parting: int) -> str | None:
        """The last callee stubbed up to an event that the pass may have made use of.

        Without one, a difference is no fault of the stubbing.
        """
        events = [*after.outside.observed[parting:][:1], *before.outside.observed[: parting + 1]]
        stubbed = [event for event in events if event.name in before.inputs.scenario.stubbed]
        return next((event.name for event in reversed(stubbed) if not self._is_kept(event)), None)

    def _may_stub(self, name: str) -> bool:
        """A call that a pass may drop is no event, so its inlining would not show."""
        old, new = defined(self._old, name), self._new.get(name)
        if not old or not isinstance(new, Function) or name in self.opened:
            return False
        is_idle = only_reads(old) or only_reads(new)
        return not is_idle and have_one_type(old, new) and not is_interposable(old)

    def _is_kept(self, event: Event) -> bool:
        """Whether the callee is inexact and declared as before, and its callers call as before."""
        callee = defined(self._old, event.name)
        latest = self._new.get(event.name)
        if not callee or not isinstance(latest, Function) or not is_odr(callee):
            return False
        declared = {(f.signature.attributes, f.signature.parameters) for f in (callee, latest)}
        is_direct = getattr(event.stack[-1], "callee_name", "") == event.name
        if len(declared) > 1 or not is_direct or not (is_odr(latest) or latest.is_declaration):
            return False
        callers = [call.function.name for call in event.stack]
        if any(map(self._has_grown, callers)) and is_recursive(callee):
            return False  # inlining it leaves a call of it
        return all(map(self._has_same_calls, callers))

    def _has_grown(self, name: str) -> bool:
        versions = (defined(module, name) for module in (self._old, self._new))
        old, new = (sum(1 for _ in f.instructions()) if f else 0 for f in versions)
        return new > old

    def _has_same_calls(self, name: str) -> bool:
        """Counting one callee's calls is not enough, since inlining another may add some."""
        versions = [defined(module, name) for module in (self._old, self._new)]
        ours, theirs = (
            f and {way: n for way, n in self._calls_in(f).items() if defined(self._old, way[0])}
            for f in versions
        )
        return ours is not None and ours == theirs


def _calls_in(function: Function) -> Counter[tuple[str, str]]:
    return Counter((c.callee_name, c.opcode) for c in function.calls() if c.called_function)
