"""Lint for an object that only an autorelease pool owns, and that is used after the pool drains.

An out-parameter such as `NSError **` is `__autoreleasing`: what is stored in it belongs to the
innermost pool. If that pool is the function's own, the caller gets a pointer to a freed object.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.abi.source_names import SourceNames
from ehlab.arc.places import Frame, accesses, between, bodies_of, entry_of
from ehlab.checks.finding import Fault
from ehlab.ir import Argument, Call, Function, Instruction, Value
from ehlab.ir.analysis.orders import reach
from ehlab.ir.analysis.value_tracking import has_opcode
from ehlab.source.text import SourceFile

_RULE = "arc-out-of-pool"
_AUTORELEASES = ("autorelease", "retainAutorelease")


def check_arc_pools(function: Function) -> Iterator[Fault]:
    if not function.mentions("autoreleasePoolPop"):
        return
    frame, reported = Frame(function), set()
    for push in (call for call in function.calls() if entry_of(call) == "autoreleasePoolPush"):
        for fault in _Pool(frame, push).faults():
            if fault.instructions[0] not in reported:  # pools may nest
                reported.add(fault.instructions[0])
                yield fault


class _Pool:
    def __init__(self, frame: Frame, push: Call) -> None:
        self._frame = frame
        self._pops = [
            call
            for call in frame.function.calls()
            if entry_of(call) == "autoreleasePoolPop" and push in frame.origins(call.args[0])
        ]
        self._inside = between(push, lambda inst: inst in self._pops)
        self._after = [inst for pop in self._pops for inst in between(pop, lambda i: i is push)]

    def faults(self) -> Iterator[Fault]:
        frame, names, seen = self._frame, SourceNames(self._frame.function), set()
        for inst in self._inside:
            for pointer in _filled_by(frame, inst):
                holder = _holder(frame, pointer)
                if holder and holder not in seen and (reader := self._reader(holder)):
                    seen.add(holder)
                    name = names.at(pointer) or "the out-parameter"
                    yield Fault(_RULE, _message(f"`{name}` is filled", reader), [inst, *self._pops])
        for inst in self._inside if not seen else ():
            if entry_of(inst) == "autorelease" and (user := self._late_user(inst)):
                reader = f"line {line}" if (line := names.line(user)) else "the code"
                name = names.of(inst) or inst.operands[0].ref
                message = _message(f"`{name}` is autoreleased", reader)
                yield Fault(_RULE, message, [inst, user, *self._pops])

    def _reader(self, holder: Value) -> str:
        """Who reads it after the pool. Code that fills it again there has seen the trap."""
        frame = self._frame
        own = [
            (inst, access)
            for inst in self._after
            for access in accesses(inst)
            if _holder(frame, access.address) is holder
        ]
        refills = (p for inst in self._after for p in _filled_by(frame, inst, is_direct=True))
        if any(_holder(frame, pointer) is holder for pointer in refills):
            return ""
        if isinstance(holder, Argument):
            return "the caller" if any(inst.opcode == "ret" for inst in self._after) else ""
        reads = (inst for inst, access in own if not access.is_write)
        used = (inst for inst in reads if any(user.opcode != "icmp" for user in inst.users))
        is_read = next(used, None) and not own[0][1].is_write
        return "the code after it" if is_read else ""

    def _late_user(self, autorelease: Instruction) -> Instruction | None:
        """Once a callee is inlined, the out-parameter is gone and the object itself is used."""
        frame = self._frame
        made = frame.plain(autorelease.operands[0])
        if not isinstance(made, Call) or entry_of(made) or made not in self._inside:
            return None
        start: Instruction = made
        copies = reach([start], lambda v: (u for u in v.users if v in frame.alternatives(u)))
        users = [user for copy in (*copies, autorelease) for user in copy.users]
        if any(entry_of(user) == "retain" and user in self._inside for user in users):
            return None
        late = (user for user in users if isinstance(user, Call) and user in self._after)
        return next(late, None)


def _message(deed: str, reader: str) -> str:
    return (
        f"{deed} inside an `@autoreleasepool`, which frees the object as it drains, "
        f"and {reader} then uses it. Keep the object in a strong variable that is declared before "
        "the pool, and assign it after the pool."
    )


def _holder(frame: Frame, pointer: Value) -> Value | None:
    """The parameter or the local variable that the pointer stands for."""
    origins = frame.origins(pointer)
    found = [each for each in origins if isinstance(each, Argument) or has_opcode(each, "alloca")]
    return found[0] if len(found) == 1 else None


def _filled_by(
    frame: Frame, inst: Instruction, *, is_direct: bool = False, callers: tuple[Function, ...] = ()
) -> Iterator[Value]:
    """The pointers through which it stores an object that the current pool owns.

    With `is_direct`, only a store counts, and of any object.
    """
    if inst.opcode == "store":
        value = frame.plain(inst.operands[0])
        is_result = any(isinstance(each, Call) for each in frame.origins(value))
        if entry_of(value) in _AUTORELEASES and (is_direct or is_result):
            yield inst.operands[1]
    elif isinstance(inst, Call) and not inst.is_intrinsic and not is_direct:
        for index, pointer in enumerate(inst.args):
            holder = _holder(frame, pointer) if pointer.type == "ptr" else None
            if holder and _may_fill(frame, inst, index, holder, callers):
                yield pointer


def _may_fill(
    frame: Frame, call: Call, index: int, holder: Value, callers: tuple[Function, ...]
) -> bool:
    """By the callee's body where this file has one, and else by Cocoa's convention for errors."""
    if not isinstance(holder, Argument) and holder not in frame.variables:
        return False  # clang's own temporary, which it copies to a strong variable at once
    bodies = [f for f in bodies_of(call) if f not in callers and index < len(f.arguments)]
    for body in bodies:
        inner, chain = Frame(body), (*callers, frame.function)
        filled = (p for i in body.instructions() for p in _filled_by(inner, i, callers=chain))
        if any(_holder(inner, pointer) is body.arguments[index] for pointer in filled):
            return True
    return not bodies_of(call) and _is_error_pointer(frame, holder)


def _is_error_pointer(frame: Frame, holder: Value) -> bool:
    """Debug types have no ownership qualifiers, so those are read from the declaration's line."""
    names = SourceNames(frame.function)
    if isinstance(holder, Argument):
        slots = (s for s in frame.variables if frame.slot(s))
        own = [s for s in slots if any(value is holder for _, value in frame.writes(s))]
        variables = [frame.variables[s] for s in own] or names.variables(holder)
        types = [(each.type.plain.base_type, each.line) for each in variables]
    else:
        types = [(v.type, v.line) for slot, v in frame.variables.items() if slot is holder]
    source = SourceFile.of_text(frame.module.origin.source)
    for type_, line in types:
        text = source.code_line(line or 0)
        if type_.plain.base_type.plain.name == "NSError" and "__strong" not in text:
            return isinstance(holder, Argument) or "__autoreleasing" in text
    return False
