"""The verifier's rules on intrinsics that take part in exception handling."""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.checks._finding import Fault
from ehlab.checks._wording import named, placed
from ehlab.ir import (
    NULL,
    Call,
    Constant,
    FuncletPad,
    Function,
    Instruction,
    Invoke,
    Value,
    funclet_colours,
    personality_of,
)
from ehlab.ir._analysis.constants import strip_casts

_OBJC_RUNTIME = frozenset(
    f"llvm.objc.{name}"
    for name in (
        "autorelease autoreleasePoolPop autoreleasePoolPush autoreleaseReturnValue copyWeak "
        "destroyWeak initWeak loadWeak loadWeakRetained moveWeak release retain "
        "retain.autorelease retainAutorelease retainAutoreleaseReturnValue "
        "retainAutoreleasedReturnValue retainBlock retainedObject storeStrong storeWeak "
        "sync.enter sync.exit unretainedObject unretainedPointer "
        "unsafeClaimAutoreleasedReturnValue"
    ).split()
)
_MAY_BE_INVOKED = tuple(
    f"llvm.{family}."
    for family in (
        "donothing seh.try seh.scope coro.resume coro.destroy coro.await.suspend "
        "experimental.patchpoint experimental.gc.statepoint wasm.throw wasm.rethrow"
    ).split()
)


def becomes_call(call: Call) -> bool:
    """Whether this intrinsic is lowered to a call, which then needs to know its funclet."""
    return call.callee_name in _OBJC_RUNTIME


def check_intrinsics(function: Function) -> Iterator[Fault]:
    calls = [call for call in function.calls() if call.is_intrinsic]
    for call in calls:
        name = f"{call.callee_name}."
        if isinstance(call, Invoke) and not name.startswith(_MAY_BE_INVOKED):
            message = f"{placed(call)} is not allowed: this intrinsic can only be called."
            yield Fault("invoked-intrinsic", message, [call])
        if name.startswith(("llvm.eh.exceptioncode.", "llvm.eh.exceptionpointer.")):
            yield from _reads_exception(call)
        elif name == "llvm.localrecover." and len(call.args) == 3:
            yield from _recovers(call)
    yield from _escapes([call for call in calls if call.callee_name == "llvm.localescape"])
    yield from _lowered_calls(function, [call for call in calls if becomes_call(call)])


def _reads_exception(call: Call) -> Iterator[Fault]:
    for pad in call.args[:1]:
        if not isinstance(pad, FuncletPad) or pad.opcode != "catchpad":
            message = f"{placed(call)} is given `{named(pad)}`, but only a catchpad holds one."
            yield Fault("exception-intrinsic", message, [call, pad])


def _lowered_calls(function: Function, calls: list[Call]) -> Iterator[Fault]:
    bare = [call for call in calls if call.bundle("funclet") is None]
    colours = funclet_colours(function) if bare and personality_of(function).is_scoped else {}
    for call in bare:
        pads = [c.pad for c in colours.get(call.block, ()) if isinstance(c.pad, FuncletPad)]
        if pads:
            message = (
                f"{placed(call)} runs in `{named(pads[0])}` and becomes a real call, so it needs "
                f'the bundle `[ "funclet"(token {pads[0].ref}) ]`.'
            )
            yield Fault("funclet-bundle", message, [call, pads[0]])


def _escapes(calls: list[Call]) -> Iterator[Fault]:
    """Filters and `__finally` blocks reach their function's variables through these."""
    for call in calls:
        module = call.function.module
        if call.block is not call.function.entry:
            yield Fault("frame-escape", f"{placed(call)} must be in the entry block.", [call])
        elif call is not calls[0]:
            message = f"{placed(call)} is the second, and a function may have only one."
            yield Fault("frame-escape", message, [call, calls[0]])
        for arg in call.args:
            if arg is not NULL and not _is_static_slot(strip_casts(arg, module)):
                message = f"{placed(call)} is given {arg.ref}, which is not a static alloca."
                yield Fault("frame-escape", message, [call, arg])


def _is_static_slot(value: Value) -> bool:
    return (
        isinstance(value, Instruction)
        and value.opcode == "alloca"
        and value.block is value.function.entry
        and "inalloca" not in value.flags
        and all(isinstance(count, Constant) for count in value.operands)
    )


def _recovers(call: Call) -> Iterator[Fault]:
    owner, index = strip_casts(call.args[0], call.function.module), call.args[2]
    if not isinstance(owner, Function) or owner.is_declaration:
        message = f"{placed(call)} names {owner.ref}, which is not a function of this module."
        yield Fault("frame-escape", message, [call])
    elif isinstance(index, Constant) and index.integer is not None:
        calls = [inst for inst in owner.entry.instructions if isinstance(inst, Call)]
        escaped = sum(len(c.args) for c in calls if c.callee_name == "llvm.localescape")
        if not 0 <= index.integer < escaped:
            message = f"{placed(call)} asks for slot {index.ref}; {owner.ref} escapes {escaped}."
            yield Fault("frame-escape", message, [call])
