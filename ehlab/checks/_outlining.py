"""Lint for code that was moved out of the function whose landing pads give it its meaning.

`DwarfEHPrepare` deletes a `resume` that no cleanup pad of its own function reaches, and each
function numbers the types of its own clauses, so a selector from another function is just a number.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.checks.finding import Fault
from ehlab.checks.wording import placed
from ehlab.ir import Function
from ehlab.ir.analysis.orders import preorder, reach, successors

_TYPE_ID = "llvm.eh.typeid.for"


def check_outlining(function: Function) -> Iterator[Fault]:
    if not function.contains("resume") and not function.mentions(_TYPE_ID):
        return
    live = preorder(function)
    outside = set(live) - set(reach([block for block in live if block.pad], successors))
    for block in live:
        if block in outside and block.terminator.opcode == "resume":
            message = (
                f"{placed(block.terminator)} is reached from no landing pad of this function, so "
                "optimizing code generation replaces it with `unreachable`. It must stay in the "
                "function that has the pad."
            )
            yield Fault("foreign-resume", message, [block.terminator])
    for call in function.calls():
        tests = [user for user in call.users if user.block in outside and user.opcode == "icmp"]
        if call.callee_name.startswith(_TYPE_ID) and tests:
            message = (
                f"{placed(call)} is compared with a selector that no landing pad of this function "
                "gave. Each function numbers its types by itself, so the wrong handler may run."
            )
            yield Fault("foreign-selector", message, [call, *tests])
