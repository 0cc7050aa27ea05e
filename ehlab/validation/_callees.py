"""Choose the callees that a modular run stubs although the module defines them.

LLVM may inline a definition that is not exact, but may assume nothing else of it. So a right pass
gives the same calls of it whatever it does, and a stub leads to pads that its real body seldom
would. Which callees a pass has inlined shows when the two versions part at a call of one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache

from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stubs import Event
from ehlab.ir import Function, Module
from ehlab.ir.analysis.linkage import is_odr
from ehlab.ir.analysis.orders import reach
from ehlab.validation._liveness import Throwing


class Callees:
    def __init__(self, before: Function, after: Function, throwing: Throwing) -> None:
        self._throwing = throwing
        self._old, self._new = before.module, after.module
        self._root = after
        self.inlined: set[str] = set()
        self._calls_in = cache(_calls_in)

    def stubbable(self) -> dict[str, bool]:
        """Those that the new code still calls, with whether each can throw.

        The caller is the function itself, or a callee that has to run.
        """

        def running(function: Function) -> Iterator[Function]:
            for name, _ in self._calls_in(function):
                if not self._may_stub(name):
                    yield from filter(None, (_defined(m, name) for m in (self._new, self._old)))

        callers = (f for f in reach([self._root], running) if f.module is self._new)
        called = (name for caller in callers for name, _ in self._calls_in(caller))
        bodies = (_defined(self._old, name) for name in called if self._may_stub(name))
        return {body.name: self._throwing.can_throw(body) for body in bodies if body}

    def suspect(self, before: Machine, after: Machine, parting: int) -> str | None:
        """The last callee stubbed up to an event whose calls the pass has changed.

        Without one, a difference is no fault of the stubbing.
        """
        events = [*after.outside.observed[parting:][:1], *before.outside.observed[: parting + 1]]
        stubbed = (
            event for event in reversed(events) if event.name in before.inputs.scenario.stubbed
        )
        return next((event.name for event in stubbed if not self._is_kept(event)), None)

    def _may_stub(self, name: str) -> bool:
        """A call that writes no memory may be no event, so its inlining would not show."""
        function = _defined(self._old, name)
        if not function or function.attribute("memory"):
            return False
        return is_odr(function) and name not in self.inlined

    def _is_kept(self, event: Event) -> bool:
        """Whether the callee is declared as before, and its caller has the same calls of it."""
        versions = (module.get(event.name) for module in (self._old, self._new))
        signatures = (f.signature for f in versions if isinstance(f, Function))
        if len({(s.attributes, s.parameters) for s in signatures}) > 1:
            return False
        name = event.stack[-1].function.name
        old, new = _defined(self._old, name), _defined(self._new, name)
        if not old or not new:
            return False
        ours, theirs = self._calls_in(old), self._calls_in(new)
        ways = [(event.name, opcode) for opcode in ("call", "invoke")]
        return any(map(ours.get, ways)) and all(ours[way] == theirs[way] for way in ways)


def _defined(module: Module, name: str) -> Function | None:
    function = module.get(name)
    return function if isinstance(function, Function) and not function.is_declaration else None


def _calls_in(function: Function) -> Counter[tuple[str, str]]:
    return Counter((c.callee_name, c.opcode) for c in function.calls() if c.called_function)
