"""Changes that are right only if the linker chooses this module's copy of an inline function.

An optimized copy may have lost a throw that another file's copy still has, as when an allocation
was elided. No run can show that, so such a change leaves its function partly checked.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ehlab.abi.display_names import callee_label
from ehlab.ir import Block, Function
from ehlab.ir.analysis.linkage import is_odr
from ehlab.ir.analysis.orders import normal_successors, reach
from ehlab.validation._call_graph import callees_of, defined
from ehlab.validation._liveness import Throwing
from ehlab.validation._trials import Subject

_BUT = "although the linker may choose a copy of an inline function that throws"


def reliance_on_copies(subject: Subject, changed: set[Block]) -> Iterator[str]:
    """Each completes "it"."""
    pair, before, after = subject.pair, subject.before, subject.after
    if not (inexact := _inexact_callees(subject)):
        return
    is_newly_nounwind = after.has_attribute("nounwind") and not before.has_attribute("nounwind")
    if is_newly_nounwind and after.ref in inexact:
        yield f"is now `nounwind`, {_BUT}"
    marked = _nounwind_calls(after) - _nounwind_calls(before)
    for program, function in ((pair.before, before), (pair.after, after)):
        trusting, wary = pair.throwing(program), Throwing(program, inexact)
        live, normal = trusting.live_blocks(function), {*reach([function.entry], normal_successors)}
        for call in function.calls():
            if call.block not in live or trusting.may_throw(call) or not wary.may_throw(call):
                continue
            name = callee_label(call)
            if pad := call.unwind_dest:
                unwinding = {*reach([pad], lambda block: block.successors)} - normal
                if not changed.isdisjoint({call.block, *unwinding}):
                    yield f"changes code that unwinds from `{name}`, which no run did, {_BUT}"
            elif is_newly_nounwind or call.callee.ref in marked:
                yield f"now takes `{name}` not to throw, {_BUT}"


def _inexact_callees(subject: Subject) -> set[str]:
    """The inline functions that may be optimized, among the new code and all that it calls."""

    def is_inexact(new: Function) -> bool:
        old = defined(subject.before.module, new.ref)
        if not old or not is_odr(old):
            return False
        is_settled = old.has_attribute("nounwind") or old.has_attribute("optnone")
        return not is_settled and (is_odr(new) or new.is_declaration)

    return {each.ref for each in reach([subject.after], callees_of) if is_inexact(each)}


def _nounwind_calls(function: Function) -> Counter[str]:
    return Counter(call.callee.ref for call in function.calls() if not call.may_unwind)
