"""Keep contexts that a `longjmp` abandons from staying on the thread's list.

`longjmp` skips the frames beneath `setjmp` and leaves their contexts registered. Nothing takes
those off the list until an outer function unregisters its own, which sets the head of the list to
what it was before. LLVM's lowering does that at every return of a function with an invoke, so
programs rely on it. A lowering that registers on fewer paths makes up for it in two ways:

- Each `setjmp` that it compiles mends the list as it returns.
- A `setjmp` may also be in a file that something else compiled. So the context stays registered
  round each *abandoning* call: one that is not shown to reach no `setjmp`.

Registering round every virtual call would cost up to two fifths of what `lazy` saves, so its
technique `trust-virtual-calls` leaves those to the first way alone.
"""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import NamedTuple

from ehlab.abi.library import behaviour_of
from ehlab.abi.runtime import Role, role_of
from ehlab.ir import Builder, Call, Function, Instruction, Invoke, Phi, Value, split_edge
from ehlab.ir.analysis import is_interposable, memory_access, underlying_object
from ehlab.ir.analysis.orders import reach
from ehlab.sjlj._frequencies import returning_blocks
from ehlab.sjlj.dispatch import returns_twice
from ehlab.trace import Trace

_MAY_BE_REPLACED = ("linkonce_odr", "weak_odr", "available_externally")


class Abandoning(NamedTuple):
    """The functions that may return with abandoned contexts on the list, by `@name`."""

    functions: frozenset[str] = frozenset()
    trusts_virtual_calls: bool = False

    def calls_in(self, function: Function) -> list[Call]:
        """Those of its calls and invokes after which LLVM's lowering would mend the list."""
        return [
            call
            for call in _returning_calls(function, self.trusts_virtual_calls)
            if _is_within_context(call)
            if not isinstance(callee := _callee(call), Function) or callee.ref in self.functions
        ]


def mend_list_after_setjmp(function: Function, trace: Trace) -> None:
    """The runtime cannot be asked for the head of the list, but registering a link records it."""
    module = function.module
    for call in function.calls() if function.mentions("setjmp") else ():
        if role_of(call.callee_name.removeprefix("\1_")) is not Role.SETJMP:
            continue
        reason = (
            "A longjmp to here leaves the contexts of the frames that it skips on the thread's "
            "list. The head of the list is noted before this call, and restored after it."
        )
        with trace.step(reason, call, "setjmp"):
            register, unregister = (
                module.declare(f"declare void @_Unwind_SjLj_{name}(ptr)")
                for name in ("Register", "Unregister")
            )
            bookmark = Builder.at_start(function.entry).alloca("ptr", "list_head")
            if isinstance(call, Invoke):
                after = Builder.at_start(split_edge(call.block, call.normal_dest))
            else:
                after = Builder.below(call)
            before = Builder.above(call)
            for builder, callee in (before, register), (before, unregister), (after, unregister):
                builder.call(callee, [bookmark]).add_attribute("nounwind")


def find_abandoning(
    callers: Iterable[Function], copied: Container[str], trusts_virtual_calls: bool
) -> Abandoning:
    """Among the functions that `callers` can reach. The `copied` ones will have local copies."""
    passing: dict[Function, list[Function]] = {}  # the callers to which each passes it on
    sources = []

    def visit(function: Function) -> list[Function]:
        if function.is_declaration or is_interposable(function):
            if not _is_harmless_library_function(function, trusts_virtual_calls):
                sources.append(function)
            return []
        # The linker may choose another copy of an inline function, which has lost its invokes.
        is_exact = function.linkage not in _MAY_BE_REPLACED or function.ref in copied
        has_context = is_exact and function.contains("invoke")
        callees = []
        for call in _returning_calls(function, trusts_virtual_calls):
            callee = _callee(call)
            is_passed_on = not (has_context and _is_within_context(call))
            if isinstance(callee, Function):
                callees.append(callee)
                passing.setdefault(callee, []).extend([function] * is_passed_on)
            if returns_twice(call) or (is_passed_on and not isinstance(callee, Function)):
                sources.append(function)
        return callees

    reach(callers, visit)
    found = reach(sources, lambda function: passing.get(function, ()))
    return Abandoning(frozenset(function.ref for function in found), trusts_virtual_calls)


def _returning_calls(function: Function, trusts_virtual_calls: bool) -> list[Call]:
    """The calls that could change the list, and after which the function may return."""
    returning = returning_blocks(function)
    return [
        call
        for call in function.calls()
        if call.block in returning
        if returns_twice(call) or _may_write_the_list(call)
        if not (trusts_virtual_calls and _is_virtual(call))
    ]


def _is_virtual(call: Call) -> bool:
    """Whether the callee is read from a table whose address clang tags as a vtable's."""
    module, callee = call.function.module, call.callee
    if not isinstance(callee, Instruction) or callee.opcode != "load":
        return False
    tables = reach([underlying_object(callee.operands[0], module)], _phi_inputs)
    tags = [
        t.get_metadata("tbaa") if isinstance(t, Instruction) else None
        for t in tables
        if not _phi_inputs(t)
    ]
    return all(
        tag and "vtable pointer" in (module.node(module.node_items(tag)[0]) or "") for tag in tags
    )


def _phi_inputs(value: Value) -> list[Value]:
    return value.incoming_values if isinstance(value, Phi) else []


def _may_write_the_list(call: Call) -> bool:
    if call.is_inline_asm or (call.is_intrinsic and not call.callee_name.startswith("llvm.objc.")):
        return False
    return any("write" in memory_access(call, kind) for kind in ("other", "inaccessiblemem"))


def _callee(call: Call) -> Value:
    return underlying_object(call.callee, call.function.module)


def _is_within_context(call: Call) -> bool:
    """LLVM registers at the end of the entry block, and unregisters before a `musttail` call."""
    if call.syntax.tail == "musttail":
        return False
    return isinstance(call, Invoke) or call.block is not call.function.entry


def _is_harmless_library_function(function: Function, trusts_virtual_calls: bool) -> bool:
    """Whether it is known to run none of the program's code, or only its virtual functions."""
    if not function.is_declaration:
        return False
    if known := behaviour_of(function.name, function.demangled):
        is_by_pointer = known.calls_pointer or "once" in known.calls
        return not is_by_pointer and (trusts_virtual_calls or not known.calls)
    # The table leaves out what the headers declare not to throw.
    is_standard = function.has_attribute("nounwind") and function.demangled.startswith("std::")
    return role_of(function.name) is Role.FREE or (is_standard and trusts_virtual_calls)
