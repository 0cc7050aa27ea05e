"""Record the steps of one transformation, each with the facts that say which it belongs to."""

from __future__ import annotations

from contextlib import AbstractContextManager

from ehlab.ir import Function, Local, erase_blocks, unreachable_blocks
from ehlab.support.wording import counted
from ehlab.trace import Trace


class Recorder:
    def __init__(self, trace: Trace, **facts: object) -> None:
        self._trace = trace
        self._facts = facts

    def __call__(
        self, reason: str, at: Local | Function, action: str, **facts: object
    ) -> AbstractContextManager[None]:
        return self._trace.step(reason, at, action, **self._facts, **facts)

    def note(self, reason: str, at: Local | Function, action: str) -> None:
        self._trace.note(reason, at, action, **self._facts)


def remove_dead_blocks(function: Function, trace: Trace, *, keep_phis: bool = False) -> None:
    if dead := unreachable_blocks(function):
        reason = f"Remove {counted(len(dead), 'block')} that nothing reaches."
        with trace.step(reason, dead[0], "remove dead", blocks=len(dead)):
            erase_blocks(dead, keep_phis=keep_phis)
