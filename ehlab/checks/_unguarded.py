"""Lint for an access to memory that a `__try` is meant to guard, and does not.

Without /EHa, LLVM's tables cover calls alone, and clang drops a `__try` that has none. Nearly every
`__try` has some access outside its tables, so only two kinds are reported: a `volatile` one, and
one in a `__try` that has no call, which can be there for nothing else.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from ehlab.abi.triple import Triple
from ehlab.checks.finding import Fault
from ehlab.checks.wording import placed
from ehlab.ir import (
    Call,
    Function,
    GlobalValue,
    Instruction,
    Location,
    personality_of,
    source_location,
)
from ehlab.ir.analysis.value_tracking import has_opcode, underlying_object
from ehlab.source.text import SourceFile
from ehlab.support.cxx_lexer import closing_bracket
from ehlab.trace import Trace
from ehlab.wineh.func_info import NO_STATE, is_asynchronous
from ehlab.wineh.states import number_in

_CODE_SLOT = "__exception_code"  # clang makes one for each `__except`, even one that it drops
_OUTLINED = ("?filt$", "?fin$", "__filt_", "__fin_")  # filters and `__finally` blocks
_TRY = re.compile(rb"\b__try\s*\{")
_EXCEPT = re.compile(rb"\}\s*__except\b")
_REMEDY = (
    "Without /EHa a `__try` guards only calls. Compile with `-fasync-exceptions`, or move the "
    "access into a function that is not inlined."
)


class _Span(NamedTuple):
    """From one line and column of the source to another."""

    start: tuple[int, int]
    end: tuple[int, int]

    def has(self, at: Location | None) -> bool:
        if at is None:
            return False
        if not at.column:  # CodeView has no columns
            return self.start[0] <= at.line <= max(self.end[0] - 1, self.start[0])
        return self.start <= (at.line, at.column) <= self.end


def check_unguarded(function: Function) -> Iterator[Fault]:
    module = function.module
    if is_asynchronous(module) or not Triple.parse(module.triple).is_windows:
        return
    if function.name.startswith(_OUTLINED):
        return
    bodies = _try_bodies(module.origin.source)
    if bodies and source_location(function):
        suspects = [access for body in bodies for access in _in_body(function, body)[:1]]
        claim = "is in a `__try`, but a fault there does not reach the `__except`"
    else:
        suspects = _by_the_ir(function)[:1]
        claim = "is guarded by no `__except`, though a `__try` here may be meant for it"
    for access in dict.fromkeys(suspects):
        yield Fault("seh-unguarded-access", f"{placed(access)} {claim}. {_REMEDY}", [access])


def _in_body(function: Function, body: _Span) -> list[Instruction]:
    own = source_location(function)
    if own is None or not function.module.name.endswith(PurePath(own.file).name):
        return []
    inside = [inst for inst in function.instructions() if body.has(source_location(inst))]
    has_call = any(isinstance(inst, Call) and not inst.is_intrinsic for inst in inside)
    accesses = [i for i in inside if _may_fault(i) and ("volatile" in i.flags or not has_call)]
    return _uncovered(function, accesses)


def _by_the_ir(function: Function) -> list[Instruction]:
    """With no source lines, the signs are an `__except` that is gone, or a call just below."""
    if not function.contains("catchpad"):
        slots = (inst.name for inst in function.entry.instructions if inst.opcode == "alloca")
        is_dropped = any(name.startswith(_CODE_SLOT) for name in slots)
        accesses = list(filter(_may_fault, function.instructions())) if is_dropped else []
        return sorted(accesses, key=lambda access: "volatile" not in access.flags)
    if not personality_of(function).is_seh:
        return []
    above_calls = (inst for invoke in function.invokes() for inst in invoke.block.instructions)
    return _uncovered(function, [i for i in above_calls if _may_fault(i) and "volatile" in i.flags])


def _uncovered(function: Function, accesses: list[Instruction]) -> list[Instruction]:
    if not accesses or not personality_of(function).is_seh:
        return accesses
    states = number_in(function.module.copy(), function, Trace(recording=False))
    if not states.numbered.tables.states:
        return accesses
    return [access for access in accesses if states.state_of(access) == NO_STATE]


def _may_fault(inst: Instruction) -> bool:
    if isinstance(inst, Call):
        is_copy = inst.callee_name.startswith(("llvm.memcpy", "llvm.memmove", "llvm.memset"))
        pointers = [arg for arg in inst.args if is_copy and arg.type == "ptr"]
    else:
        is_access = inst.opcode in ("load", "store", "atomicrmw", "cmpxchg")
        pointers = [inst.operands[1 if inst.opcode == "store" else 0]] if is_access else []
    targets = (underlying_object(pointer, inst.function.module) for pointer in pointers)
    return any(
        not has_opcode(each, "alloca") and not isinstance(each, GlobalValue) for each in targets
    )


@lru_cache(maxsize=1)
def _try_bodies(source: str) -> list[_Span]:
    """Each `__try` that has an `__except`, by its braces."""
    if "__try" not in source:
        return []
    file = SourceFile.of_text(source)
    bodies = (
        (t.start(), closing_bracket(file.code, t.end() - 1)) for t in _TRY.finditer(file.code)
    )
    return [
        _Span(file.position(start), file.position(end))
        for start, end in sorted(bodies, key=lambda body: body[1])
        if _EXCEPT.match(file.code, end)
    ]
