"""Keep contexts that a `longjmp` abandons from staying on the thread's list.

`longjmp` skips the frames beneath `setjmp` and leaves their contexts registered. Nothing takes
those off the list until an outer function unregisters its own, which sets the head of the list to
what it was before. LLVM's lowering does that at every return of a function with an invoke, so
programs rely on it. A lowering that registers on fewer paths makes up for it in two ways:

- Each `setjmp` that it compiles mends the list as it returns.
- A `setjmp` may also be in a file that something else compiled. So the context stays registered
  round each *abandoning* call: one that is not shown to reach no `setjmp`.

The second way is dropped only by the technique `trust-virtual-calls`, and only in a program that
is at hand whole, where `mends_every_setjmp` shows the first way to be enough.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable

from ehlab.abi.library import behaviour_of
from ehlab.abi.runtime import Role, role_of
from ehlab.ir import Builder, Call, Function, Invoke, Module, Value, split_edge
from ehlab.ir.analysis import is_interposable, memory_access, underlying_object
from ehlab.ir.analysis.linkage import is_odr
from ehlab.ir.analysis.orders import reach
from ehlab.sjlj._frequencies import returning_blocks
from ehlab.sjlj.dispatch import returns_twice
from ehlab.trace import Trace

# The table of the libraries follows exceptions, so it leaves out the program's code that these run:
# its own `operator new` and `delete`, `dealloc` methods, parallel regions and signal handlers.
_RUNS_PROGRAMS_CODE = re.compile(r"_Z[nd][wal]|_*(?:objc|Block|kmpc)_|(?:raise|\w*kill)$")
_BRINGS_IN_CODE_OR_JUMPS = re.compile(r"dlm?open|(?:get|set|swap)context")
# libstdc++'s <iostream> has the `.globl`.
_ASSEMBLY = re.compile(r' asm (?:\w+ )*"(?!"|\.globl \w+")')


def mends_every_setjmp(program: Iterable[Module]) -> bool:
    """`program` is all that is linked with the C and C++ libraries, and all gets one policy."""
    return not any(
        _ASSEMBLY.search(str(module)) or any(map(_may_jump_unmended, module.declarations))
        for module in program
    )


def _may_jump_unmended(function: Function) -> bool:
    if function.has_attribute("returns_twice"):
        return not _is_setjmp(function.name)
    return bool(_BRINGS_IN_CODE_OR_JUMPS.fullmatch(function.name))


def _is_setjmp(name: str) -> bool:
    return role_of(name.removeprefix("\1_")) is Role.SETJMP


def mend_list_after_setjmp(function: Function, trace: Trace) -> None:
    """The runtime cannot be asked for the head of the list, but registering a link records it."""
    module = function.module
    for call in function.calls() if function.mentions("setjmp") else ():
        if not _is_setjmp(call.callee_name):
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


def find_abandoning(callers: Iterable[Function], copied: Container[str]) -> frozenset[str]:
    """By `@name`, the functions that `callers` reach and that may return with abandoned contexts.

    The `copied` ones will have local copies.
    """
    passing: dict[Function, list[Function]] = {}  # the callers to which each passes it on
    sources = []

    def visit(function: Function) -> list[Function]:
        if function.is_declaration or is_interposable(function):
            if not _is_harmless_library_function(function):
                sources.append(function)
            return []
        # The linker may choose another copy of an inline function, which has lost its invokes.
        has_context = function.contains("invoke") and (
            function.ref in copied or not is_odr(function)
        )
        callees = []
        for call in _returning_calls(function):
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
    return frozenset(function.ref for function in found)


def abandoning_calls(function: Function, abandoning: Container[str]) -> list[Call]:
    """Those of its calls and invokes after which LLVM's lowering would mend the list."""
    return [
        call
        for call in filter(_is_within_context, _returning_calls(function))
        if not isinstance(callee := _callee(call), Function) or callee.ref in abandoning
    ]


def _returning_calls(function: Function) -> list[Call]:
    """The calls that could change the list, and after which the function may return."""
    returning = returning_blocks(function)
    return [
        call
        for call in function.calls()
        if call.block in returning
        if returns_twice(call) or _may_write_the_list(call)
    ]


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


def _is_harmless_library_function(function: Function) -> bool:
    """Whether it is known to run none of the program's code."""
    if not function.is_declaration or _RUNS_PROGRAMS_CODE.match(function.name):
        return False
    known = behaviour_of(function.name, function.demangled)
    return known is not None and not known.calls and not known.calls_pointer
