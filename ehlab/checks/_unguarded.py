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

from ehlab.abi.triple import Triple
from ehlab.checks.finding import Fault
from ehlab.checks.wording import placed
from ehlab.ir import Call, Function, GlobalValue, Instruction, personality_of, source_location
from ehlab.ir.analysis.value_tracking import has_opcode, underlying_object
from ehlab.trace import Trace
from ehlab.wineh.func_info import NO_STATE, is_asynchronous
from ehlab.wineh.states import number_in

_CODE_SLOT = "__exception_code"  # clang makes one for each `__except`, even one that it drops
_OUTLINED = ("?filt$", "?fin$", "__filt_", "__fin_")  # filters and `__finally` blocks
_TOKEN = re.compile(
    r"""//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(\b__try\s*\{|\{|\}\s*__except\b|\})"""
)
_REMEDY = (
    "Without /EHa a `__try` guards only calls. Compile with `-fasync-exceptions`, or move the "
    "access into a function that is not inlined."
)


def check_unguarded(function: Function) -> Iterator[Fault]:
    module = function.module
    if is_asynchronous(module) or not Triple.parse(module.triple).is_windows:
        return
    if function.name.startswith(_OUTLINED):
        return
    bodies = _try_bodies(module.origin.source)
    if bodies and source_location(function):
        suspects = [access for lines in bodies for access in _in_body(function, lines)[:1]]
        claim = "is in a `__try`, but a fault there does not reach the `__except`"
    else:
        suspects = _by_the_ir(function)[:1]
        claim = "is guarded by no `__except`, though a `__try` here may be meant for it"
    for access in dict.fromkeys(suspects):
        yield Fault("seh-unguarded-access", f"{placed(access)} {claim}. {_REMEDY}", [access])


def _in_body(function: Function, lines: range) -> list[Instruction]:
    own = source_location(function)
    if own is None or not function.module.name.endswith(PurePath(own.file).name):
        return []
    inside = [i for i in function.instructions() if (at := source_location(i)) and at.line in lines]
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
    if not states._numbered.tables.states:
        return accesses
    return [access for access in accesses if states.state_of(access) == NO_STATE]


def _may_fault(inst: Instruction) -> bool:
    if inst.opcode not in ("load", "store", "atomicrmw", "cmpxchg"):
        return False
    pointer = inst.operands[1 if inst.opcode == "store" else 0]
    target = underlying_object(pointer, inst.function.module)
    return not has_opcode(target, "alloca") and not isinstance(target, GlobalValue)


@lru_cache(maxsize=1)
def _try_bodies(source: str) -> list[range]:
    """The lines of each `__try` that has an `__except`, by its braces."""
    bodies: list[range] = []
    opened: list[int | None] = []  # for each open brace, its line if it is that of a `__try`
    line, position = 1, 0
    for token in _TOKEN.finditer(source if "__try" in source else ""):
        line, position = line + source.count("\n", position, token.start()), token.start()
        if token[1] and token[1].endswith("{"):
            opened.append(line if token[1].startswith("__try") else None)
        elif token[1] and opened and (first := opened.pop()) and token[1].endswith("__except"):
            bodies.append(range(first, line + 1))
    return bodies
