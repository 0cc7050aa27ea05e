"""Turn invokes of functions that cannot throw into calls, which need no context.

LLVM's optimizer has done this already for most functions, but not for inline ones: the linker may
choose another file's copy, which was optimized less and may throw. So this file calls a copy of its
own, with internal linkage. The original stays, since another file may have none to link with.

It is not enough that no exception leaves the callee. The unwinder's search passes through cleanups
and unmatched catches before any of them runs, and terminates the program if it finds no handler.
So a callee counts only if no search can leave it, as with `IncludePhaseOneUnwind` in LLVM.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Container, Iterable, Sequence
from functools import cache
from itertools import count

from ehlab.ir import (
    NULL,
    Block,
    Call,
    Function,
    Invoke,
    LandingPad,
    Local,
    Value,
    change_to_call,
    clone_blocks,
    erase_blocks,
    unreachable_blocks,
)
from ehlab.ir.analysis.linkage import is_interposable, is_odr
from ehlab.ir.analysis.orders import normal_successors, reach
from ehlab.ir.copying import hollowed
from ehlab.ir.text.lexical import NAME, quote
from ehlab.ir.values import LINKAGES
from ehlab.trace import Trace

_OF_DEBUG_INFORMATION = ("dbg", "DIAssignID", "llvm.loop", "heapallocsite")
COMDAT = re.compile(rf" comdat(?:\((\${NAME})\))?")
_OF_LINKAGE = LINKAGES | {"hidden", "protected", "dso_local", "dso_preemptable", "dllexport"}


def find_non_throwing(callers: Sequence[Function]) -> tuple[frozenset[str], tuple[str, ...]]:
    """By `@name`, the functions that these invoke and that cannot throw, and the inline ones.

    Once those have local copies, that holds whatever the module is linked with.
    """
    from ehlab.flow.nounwind import infer_nounwind

    module = callers[0].module
    inline = set(filter(_can_copy, module.functions))
    trusted = inline | {f for f in module.functions if not is_odr(f) and not is_interposable(f)}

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
        return frozenset(), ()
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
    return (
        frozenset(function.ref for function in needed if function.ref in inferred),
        tuple(function.ref for function in needed if function in inline),
    )


def call_local_copy(function: Function, trace: Trace) -> Function:
    """Give the function a copy with internal linkage, to which all direct calls then go."""
    reason = (
        f"That a callee cannot throw follows from this file's {function.ref}, but the linker may "
        "choose another file's. So the calls go to a copy with internal linkage."
    )
    with trace.step(reason, function, "infer-nounwind"):
        own = function.signature
        copy = declare_beside(function, "local", own.parameter_list)
        copy.set_signature(own._replace(metadata=()))
        _set_linkage(copy, "internal")
        mapping: dict[Local, Value] = dict(zip(function.arguments, copy.arguments, strict=True))
        clone_blocks(function.blocks, copy, mapping)
        for inst in copy.instructions():  # debug information can describe one function only
            if inst.records:
                inst.set_records(())
            for kind, _ in inst.metadata:
                if kind in _OF_DEBUG_INFORMATION:
                    inst.set_metadata(kind, None)
        for user, slot in function.uses:
            if isinstance(user, Call) and slot == len(user.operands) - 1:
                user.set_operand(slot, copy)
    return copy


def declare_beside(function: Function, suffix: str, parameter_list: str) -> Function:
    """A new function, `NAME.suffix.1` or the next that is free, with the same type of result."""
    names = (f"@{quote(f'{function.name}.{suffix}.{number}')}" for number in count(1))
    ref = next(name for name in names if function.module.get(name) is None)
    return function.module.declare(f"declare {function.return_type} {ref}{parameter_list}")


def _searched_through(function: Function) -> list[Value]:
    """The callees from which a search for a handler could go on to this function's caller."""
    calls = (call for call in function.calls() if call.may_unwind)
    return [call.callee for call in calls if not _stops_search(call.unwind_dest)]


def _stops_search(block: Block | None) -> bool:
    """Whether it is a landing pad with a catch-all or an empty filter."""
    pad = block.pad if block else None
    clauses = pad.operands if isinstance(pad, LandingPad) else ()
    return any(clause is NULL or clause.type.startswith("[0 x") for clause in clauses)


def _can_copy(function: Function) -> bool:
    """Inline assembly may define a symbol, and a block's address belongs to the original."""
    is_unique = function.mentions(" asm ") or function.mentions("blockaddress(")
    return function.linkage == "linkonce_odr" and not is_unique


def _set_linkage(function: Function, linkage: str) -> None:
    signature = function.signature
    keywords = (linkage, *(word for word in signature.keywords if word not in _OF_LINKAGE))
    function.set_signature(
        signature._replace(keywords=keywords, clauses=COMDAT.sub("", signature.clauses))
    )


def demote_invokes(
    function: Function, callees: Container[str], abandoning: Collection[Call], trace: Trace
) -> None:
    """Calls of `callees` become `nounwind` too, so that they need no call-site number.

    The `abandoning` calls need a context, so a function that has any keeps an invoke.
    """
    invokes = len(function.invokes())
    news = [
        call
        for call in function.calls()
        if (call.callee.ref in callees if call.may_unwind else isinstance(call, Invoke))
        if not (isinstance(call, Invoke) and call in abandoning)
    ]
    if abandoning:
        normal = reach([function.entry], normal_successors)
        ends = [block.terminator for block in normal if isinstance(block.terminator, Invoke)]
        if ends and set(news).issuperset(ends):
            news = [call for call in news if call is not ends[-1]]
    for call in news:
        is_invoke = isinstance(call, Invoke)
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
