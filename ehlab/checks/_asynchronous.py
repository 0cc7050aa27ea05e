"""Lint for /EHa: a state that outlasts its scope, and scope markers that do not pair.

Under /EHa a block's state flows in from the blocks before it, and clang marks where a C++ `try`
begins but not where it ends. Inside a scope, though, every call that may throw is an invoke. So a
plain call in a state of a scope shows that the state has leaked.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.checks.finding import Fault
from ehlab.checks.wording import placed
from ehlab.ir import Function, Invoke, Personality, personality_of
from ehlab.trace import Trace
from ehlab.wineh.func_info import NO_STATE, State, is_asynchronous
from ehlab.wineh.states import number_in


def check_markers(function: Function) -> Iterator[Fault]:
    """Under SEH, LLVM passes over a `scope.begin`, so the `try.end` leaves a state too many."""
    if not is_asynchronous(function.module) or not personality_of(function).is_seh:
        return
    begins = {
        i.unwind_dest: i for i in function.invokes() if i.callee_name == "llvm.seh.scope.begin"
    }
    tries = {i.unwind_dest for i in function.invokes() if i.callee_name == "llvm.seh.try.begin"}
    for end in function.invokes():
        begin = begins.get(end.unwind_dest)
        if end.callee_name == "llvm.seh.try.end" and begin and end.unwind_dest not in tries:
            message = (
                f"{placed(begin)} is closed by {placed(end)}. LLVM counts the `seh.try.end` and "
                "not the `seh.scope.begin`, so its numbering leaves a state that it never entered, "
                "and out of range it crashes. Move the code that needs the cleanup, such as a "
                "`delete`, into a function of its own."
            )
            yield Fault("eha-marker-mismatch", message, [begin, end])


def check_leaks(function: Function) -> Iterator[Fault]:
    kind = personality_of(function)
    if not is_asynchronous(function.module) or not (kind.is_seh or kind is Personality.MSVC_CXX):
        return
    numbering = number_in(function.module.copy(), function, Trace(recording=False))
    tables = numbering.numbered.tables
    scopes = _innermost_scopes(tables.states)
    for entry in numbering.calls:
        call, state = entry.call, entry.state
        if isinstance(call, Invoke) or not call.may_unwind or state is None or not entry.funclet:
            continue
        if entry.funclet.pad and entry.funclet.pad.opcode == "cleanuppad":
            continue  # no exception leaves a cleanup by the tables
        scope = scopes.get(state)
        if scope and scope is not scopes.get(tables.base_state(entry.funclet)):
            is_try = scope.kind in ("try", "except")
            place = "try" if is_try else "scope"
            effect = "be offered to that try's handlers" if is_try else "run that cleanup again"
            message = (
                f"{placed(call)} is outside the {place} of {scope.pad.block.ref}, but under /EHa "
                f"its state {state} leaks from there, since no path marks the {place}'s end. An "
                f"exception from the call would {effect}."
            )
            yield Fault("eha-state-leak", message, [call, numbering.original(scope.pad)])


def _innermost_scopes(states: list[State]) -> dict[int, State | None]:
    """For each state, the first on its way out that has something to run."""
    scopes: dict[int, State | None] = {NO_STATE: None}
    for entry in states:  # a state is numbered after the one that it unwinds to
        scopes[entry.state] = scopes.get(entry.to_state) if entry.kind == "catch" else entry
    return scopes
