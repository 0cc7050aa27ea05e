"""LLVM 22's rules for landing pads and funclets, with every finding collected."""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.checks._agreement import ExitSearch, check_cycles
from ehlab.checks._edges import check_edges
from ehlab.checks._finding import Fault, Findings, functions_of, in_layout_order
from ehlab.checks._intrinsics import check_intrinsics
from ehlab.checks._nesting import Nesting
from ehlab.checks._pads import check_pads
from ehlab.checks._wording import named, placed
from ehlab.ir import Dominators, Function, Invoke, Module
from ehlab.ir._syntax import PADS
from ehlab.trace import Trace

_OPCODES = ("invoke", "resume", "catchret", "cleanupret", *sorted(PADS))
_SIGNS = ("@llvm.localescape", "@llvm.localrecover", "@llvm.eh.exception", '"funclet"')


def verify_eh(module: Module | Function) -> Findings:
    """Every broken rule of exception handling, in a module or in one function; empty when valid.

    An invalid module loads with `ehlab.load(path, verify=False)`.
    """
    return Findings(
        fault.finding(function)
        for function in functions_of(module, "ehlab.verify_eh")
        for fault in find_faults(function, Trace(recording=False))
    )


def find_faults(function: Function, trace: Trace) -> list[Fault]:
    """`trace` gets the steps of the search for each funclet's unwind destination."""
    if function.is_declaration:
        if " personality " in function._header and function.signature.personality:
            message = f"{function.ref} is only declared, so it cannot have a personality."
            return [Fault("declared-personality", message, [])]
        return []
    if not _may_have_faults(function):
        return []
    nesting = Nesting(function)
    search = ExitSearch(nesting, trace)
    faults = [
        *check_pads(function),
        *check_edges(function, nesting),
        *search.faults,
        *check_cycles(nesting, search.exits),
        *check_intrinsics(function),
    ]
    return in_layout_order([*faults, *_check_dominance(function, faults)], function)


def _may_have_faults(function: Function) -> bool:
    """Decided from the text, so that most functions are never parsed."""
    return function.contains(*_OPCODES) or any(map(function.mentions, _SIGNS))


def _check_dominance(function: Function, known: list[Fault]) -> Iterator[Fault]:
    """Pads and invokes only: these are the definitions that an unwind edge can get round."""
    dominators = Dominators(function)
    reported = {(fault.instructions[0], other) for fault in known for other in fault.instructions}
    for inst in function.instructions():
        is_invoke = isinstance(inst, Invoke) and inst.normal_dest is not inst.unwind_dest
        if not is_invoke and not inst.is_pad:
            continue
        for user, slot in inst.uses:
            if (user, inst) not in reported and not dominators.dominates_use(inst, user, slot):
                missed = "without its having returned" if is_invoke else "without passing it"
                message = (
                    f"{placed(user)} uses {inst.ref}, the value of `{named(inst)}`, but can be "
                    f"reached {missed}."
                )
                yield Fault("dominance", message, [user, inst])
