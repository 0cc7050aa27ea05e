"""Turn invokes of functions that cannot throw into calls, which need no context."""

from __future__ import annotations

from collections.abc import Container

from ehlab.ir import Function, Invoke, Module, change_to_call, erase_blocks, unreachable_blocks
from ehlab.ir.copying import hollowed
from ehlab.trace import Trace

_EXACT = ("external", "internal", "private")  # of any other, the linker may choose another copy


def non_throwing(module: Module) -> frozenset[str]:
    """The `@name` of each function that cannot throw, whatever the module is linked with."""
    from ehlab.unwinding.flow.nounwind import infer_nounwind

    exact = [function.name for function in module.functions if function.linkage in _EXACT]
    # The other bodies are not trusted, so there is no need to read them.
    found = infer_nounwind(hollowed(module, exact))
    return frozenset(function.ref for function in found.functions)


def demote_invokes(function: Function, callees: Container[str], trace: Trace) -> None:
    """Calls of `callees` become `nounwind` too, so that they need no call-site number."""
    invokes = len(function.invokes())
    for call in function.calls():
        is_invoke = call.opcode == "invoke"
        is_news = call.callee.ref in callees if call.may_unwind else is_invoke
        if not is_news or call.callee_name == "llvm.donothing":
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
