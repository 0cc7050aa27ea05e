"""Turn invokes of functions that cannot throw into calls, which need no context.

LLVM's optimizer has done this already for most functions, but not for inline ones: the linker may
choose another file's copy, which was optimized less and may throw. Giving such a function internal
linkage makes this file's copy the one that runs. That is safe where its address is not taken.

It is not enough that no exception leaves the callee. The unwinder's search passes through cleanups
and unmatched catches before any of them runs, and terminates the program if it finds no handler.
So a callee counts only if no search can leave it, as with `IncludePhaseOneUnwind` in LLVM.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ehlab.ir import (
    NULL,
    Block,
    Function,
    Invoke,
    LandingPad,
    Module,
    Value,
    change_to_call,
    erase_blocks,
    unreachable_blocks,
)
from ehlab.ir.analysis.linkage import is_interposable
from ehlab.ir.analysis.orders import reach
from ehlab.ir.copying import hollowed
from ehlab.ir.text.lexical import NAME
from ehlab.ir.values import LINKAGES
from ehlab.trace import Trace

_EXACT = ("external", "internal", "private")
_MENTION = re.compile(rf"(@{NAME})(\(?)")
COMDAT = re.compile(rf" comdat(?:\((\${NAME})\))?")
_OF_LINKAGE = LINKAGES | {"hidden", "protected", "dso_local", "dso_preemptable"}


class NonThrowing(NamedTuple):
    """By `@name`. The `functions` cannot throw, once the `inline` ones have internal linkage."""

    functions: frozenset[str] = frozenset()
    inline: tuple[str, ...] = ()


def find_non_throwing(callers: Sequence[Function]) -> NonThrowing:
    """Among the functions that these invoke, whatever their module is linked with."""
    from ehlab.flow.nounwind import infer_nounwind

    module = callers[0].module
    inline = _internalizable(module)
    exact = {f for f in module.functions if f.linkage in _EXACT and not is_interposable(f)}
    trusted = exact | inline

    @cache
    def callees(function: Function) -> list[Function] | None:
        """Those that an exception could come from; None where one plainly can escape."""
        calls = [call for call in function.calls() if call.may_unwind]
        if not trusted.issuperset(_searched_through(function)):
            return None
        return [c.callee for c in calls if isinstance(c.callee, Function) and c.callee in trusted]

    def with_callees(functions: Iterable[Function]) -> list[Function]:
        reached = reach(functions, lambda function: callees(function) or ())
        return [function for function in reached if callees(function) is not None]

    invokes = (invoke for function in callers for invoke in function.invokes())
    invoked = [f for invoke in invokes if (f := invoke.called_function) and f in trusted]
    candidates = {function.name for function in with_callees(invoked)}
    if not candidates:
        return NonThrowing()
    # The inference reads every body that it is given, so it gets those of the candidates alone.
    scratch = hollowed(module, candidates)
    for function in scratch.functions:
        _set_linkage(function, "internal" if function.name in candidates else "weak")
    inferred = {f.ref for f in infer_nounwind(scratch).functions if f.name in candidates}
    sources = {ref: {callee.ref for callee in _searched_through(module[ref])} for ref in inferred}
    while passed := {ref for ref in inferred if not sources[ref] <= inferred}:
        inferred -= passed
    needed = with_callees(
        f for f in invoked if f.ref in inferred and not f.has_attribute("nounwind")
    )
    return NonThrowing(
        frozenset(function.ref for function in needed if function.ref in inferred),
        tuple(function.ref for function in needed if function in inline),
    )


def internalize(function: Function, trace: Trace) -> None:
    reason = (
        f"That a callee cannot throw follows from this copy of {function.ref}. It gets internal "
        "linkage, so that the linker cannot choose another file's copy."
    )
    with trace.step(reason, function, "infer-nounwind"):
        _set_linkage(function, "internal")


def _searched_through(function: Function) -> list[Value]:
    """The callees from which a search for a handler could go on to this function's caller."""
    calls = (call for call in function.calls() if call.may_unwind)
    return [call.callee for call in calls if not _stops_search(call.unwind_dest)]


def _stops_search(block: Block | None) -> bool:
    """Whether it is a landing pad with a catch-all or an empty filter."""
    pad = block.pad if block else None
    clauses = pad.operands if isinstance(pad, LandingPad) else ()
    return any(clause is NULL or clause.type.startswith("[0 x") for clause in clauses)


def _internalizable(module: Module) -> set[Function]:
    addressed = {ref for ref, is_called in _MENTION.findall(str(module)) if not is_called}
    inline = (f for f in module.functions if f.linkage == "linkonce_odr")
    return {f for f in inline if f.ref not in addressed and "dllexport" not in f.signature.keywords}


def _set_linkage(function: Function, linkage: str) -> None:
    signature = function.signature
    keywords = (linkage, *(word for word in signature.keywords if word not in _OF_LINKAGE))
    function.set_signature(
        signature._replace(keywords=keywords, clauses=COMDAT.sub("", signature.clauses))
    )


def demote_invokes(function: Function, callees: Container[str], trace: Trace) -> None:
    """Calls of `callees` become `nounwind` too, so that they need no call-site number."""
    invokes = len(function.invokes())
    for call in function.calls():
        is_invoke = call.opcode == "invoke"
        is_news = call.callee.ref in callees if call.may_unwind else is_invoke
        if not is_news:
            continue
        effect = (
            "this invoke becomes a call" if is_invoke else "this call needs no call-site number"
        )
        with trace.step(f"{call.callee.ref} cannot throw, so {effect}.", call, "infer-nounwind"):
            call.add_attribute("nounwind")
            if isinstance(call, Invoke):
                name, plain = call.name, change_to_call(call)
                if plain.ref and not plain.is_named:
                    plain.rename(name)  # so that a spill of it can be found in the original
    if len(function.invokes()) < invokes and (dead := unreachable_blocks(function)):
        reason = "No invoke leads to these landing pads any more, so they are deleted."
        with trace.step(reason, dead[0], "infer-nounwind"):
            erase_blocks(dead, keep_phis=True)
