"""Remove invokes that never unwind, with the pads that only they reach.

A call that takes an invoke's place is marked `nounwind`, or the call-site table would still need a
row for it. A function keeps its personality for as long as it has a pad or a `resume`.

The edits are those of `removeUnwindEdge` in llvm/lib/Transforms/Utils/Local.cpp, and of LLVM's
former PruneEH pass. LLVM infers `nounwind` in FunctionAttrs, which asks only whether a function
may throw at all. Here the facts come from exception flow, which follows types through handlers,
and follows virtual calls.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ehlab.abi.display_names import callee_label, short_name
from ehlab.ir import (
    Function,
    Invoke,
    Module,
    change_to_call,
    erase_blocks,
    unreachable_blocks,
)
from ehlab.trace import Trace
from ehlab.transforms._recorder import remove_dead_blocks
from ehlab.transforms._targets import is_lowered

_NEED_A_PERSONALITY = ("invoke", "landingpad", "resume", "catchswitch", "cleanuppad")


def prune(
    module: Module,
    chosen: Sequence[Function],
    nounwind: Iterable[Function],
    dead_invokes: Iterable[Invoke],
    trace: Trace,
) -> None:
    """The facts may cover other modules. Only declarations and the `chosen` functions change."""
    dead, editable = set(dead_invokes), {*chosen, *module.declarations}
    for function in nounwind:
        if function in editable and not function.has_attribute("nounwind"):
            reason = (
                f"No exception can leave {short_name(module, function.name)}, so it is nounwind."
            )
            with trace.step(reason, function, "mark nounwind", callee=function.name):
                function.add_attribute("nounwind")
    for function in chosen:
        invokes = function.invokes() if function.contains("invoke") else []
        if not (doomed := [invoke for invoke in invokes if invoke in dead]):
            continue
        if is_lowered(function):
            reason = "The invokes stay: exception handling is lowered already, and numbers them."
            trace.note(reason, function, "refuse")
            continue
        for invoke in doomed:
            reason = (
                f"Exception flow finds no exception that {callee_label(invoke)} can throw here, so "
                "the invoke becomes a call."
            )
            with trace.step(reason, invoke, "make call", callee=invoke.callee_name):
                if (call := change_to_call(invoke)).may_unwind:
                    call.add_attribute("nounwind")
        remove_dead_blocks(function, trace)
        if not function.contains(*_NEED_A_PERSONALITY):
            reason = "No pad is left, so the function needs no personality and no exception table."
            with trace.step(reason, function, "drop personality"):
                function.set_personality(None)


def remove_invokes(function: Function, invokes: Iterable[Invoke]) -> None:
    """The same edits for an experiment, with no claim that the invokes are dead."""
    for invoke in invokes:
        change_to_call(invoke)
    erase_blocks(unreachable_blocks(function))
    if not function.contains(*_NEED_A_PERSONALITY):
        function.set_personality(None)
