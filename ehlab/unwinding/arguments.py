"""The many ways in which a user may say which call, which type and which bases."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import PureWindowsPath
from typing import Any, SupportsIndex

from ehlab.abi.base_classes import thrown_by
from ehlab.abi.display_names import call_label, callee_label, destructor_label
from ehlab.abi.source_names import SourceNames
from ehlab.abi.triple import Triple
from ehlab.abi.type_names import canonical, symbol_type
from ehlab.ir import Block, Call, Function, GlobalValue, Instruction, Module, ir_line
from ehlab.ir.analysis.locations import inlining_chain
from ehlab.ir.analysis.value_tracking import has_opcode, underlying_object
from ehlab.ir.symbols import qualified_name, without_arguments
from ehlab.ir.syntax import ACCESSES, DIVISIONS
from ehlab.support.errors import Error, NotFound, unknown

Place = Instruction | Block | Function | str | int
Type = str | int | type | GlobalValue
Bases = Mapping[str, str | Iterable[str]] | Iterable[str] | str | None


_FAULTING = ACCESSES | DIVISIONS
_LINE = re.compile(r"(?:line |(?P<file>.*):)?(?P<line>\d+)")
_INTEGER = re.compile(r"\b(?:(?:(?:un)?signed|short|long|int|char)\b\s*){2,}(?<!\s)")
_PYTHON_TYPES: dict[type, str] = {int: "int", float: "float", bool: "bool", str: "const char *"}


def choose_places(
    function: Function, at: Any, may_throw: Callable[[Call], bool]
) -> list[Instruction]:
    """Where `at` fits several calls, those that cannot throw are left out, unless none can.

    Where it fits no call, it may name instructions that can fault.
    """
    if at is None:
        return [call for call in function.calls() if may_throw(call)]
    chosen: list[Instruction] = []
    for place in _each(at):
        calls = [] if (faults := _faults_at(function, place)) else _calls_at(function, place)
        real = [call for call in calls if not call.is_intrinsic]
        chosen += faults or [call for call in calls if may_throw(call)] or real or calls
    return list(dict.fromkeys(chosen))


def _faults_at(function: Function, place: object) -> list[Instruction]:
    """A line or a block stands for its accesses only on Windows, and only if it has no call."""
    if isinstance(place, Instruction):
        own = function.by_id(place.id) if place.function.ref == function.ref else None
        is_same = isinstance(own, Instruction) and own.opcode == place.opcode in _FAULTING
        return [own] if isinstance(own, Instruction) and is_same else []
    if not Triple.parse(function.module.triple).is_windows:
        return []
    text = place.ref if isinstance(place, Block) else str(place).strip()
    line = _LINE.fullmatch(text)
    code = list(function.instructions())
    if line:
        there = [i for i in code if int(line["line"]) in _lines_of(i, line["file"])]
    else:
        there = [i for i in code if text in (i.ref, i.name, i.block.ref, i.block.name, str(i))]
    if any(isinstance(inst, Call) and not inst.is_intrinsic for inst in there):
        return []
    faulting = [inst for inst in there if inst.opcode in _FAULTING]
    return [inst for inst in faulting if not _is_own_variable(inst)] or faulting[: len(there) == 1]


def _is_own_variable(inst: Instruction) -> bool:
    pointer = inst.operands[1 if inst.opcode == "store" else 0]
    return has_opcode(underlying_object(pointer, inst.function.module), "alloca")


def _each(value: Any) -> list[Any]:
    is_many = isinstance(value, Iterable) and not isinstance(value, str | bytes | Module | type)
    return list(value) if is_many else [value]


def _calls_at(function: Function, place: object) -> list[Call]:
    where = f"{function.module.name}: {function.demangled}"
    if isinstance(place, Instruction | Block):
        return _calls_in(function, place, where)
    if isinstance(place, Function):
        place = place.ref
    if isinstance(place, SupportsIndex) and not isinstance(place, bool):
        return _calls_on_line(function, operator.index(place), where)
    if not isinstance(place, str):
        raise Error(f"{where}: `at` is a call, a name or a line, not {type(place).__name__}")
    if calls := _calls_named(function, place.strip()):
        return calls
    if line := _LINE.fullmatch(place.strip()):
        return _calls_on_line(function, int(line["line"]), where, line["file"])
    labels = (call_label(call) for call in function.calls() if not call.is_intrinsic)
    raise unknown("call", place, labels, where)


def _calls_in(function: Function, place: Instruction | Block, where: str) -> list[Call]:
    """A place in a copy of the module, or in a pass's result, stands for its counterpart."""
    own = function.by_id(place.id) if place.function.ref == function.ref else None
    if own is None or type(own) is not type(place) or own.ref != place.ref:
        raise Error(f"{where}: `at` is not in this function, but in {place.function.demangled}")
    inside = own.instructions if isinstance(own, Block) else [own]
    if calls := [inst for inst in inside if isinstance(inst, Call)]:
        return calls
    what = f"{own.ref} has no" if isinstance(own, Block) else f"`{own}` is not a"
    raise Error(f"{where}: {what} call")


def _lines_of(inst: Instruction, file: str | None) -> list[int]:
    """Its own line and those that it is inlined at, in a file whose path ends so, or in any."""
    return [at.line for at in inlining_chain(inst) if _is_named(at.file, file)]


def _is_named(path: str, file: str | None) -> bool:
    """Either may be the longer, since debug information has a path as the compiler was given it."""
    parts = (PureWindowsPath(each).parts[::-1] for each in (path, file or ""))
    return all(a == b or ".." in (a, b) for a, b in zip(*parts, strict=False))


def _calls_on_line(
    function: Function, line: int, where: str, file: str | None = None
) -> list[Call]:
    """A line of the source; with no debug information, a line of the IR."""
    calls = function.calls()
    kind = "source" if any(map(inlining_chain, calls)) else "IR"
    chains = {call: _lines_of(call, file) for call in calls}
    if kind == "IR" and _is_named(function.module.name, file):
        chains = {call: list(filter(None, [ir_line(call)])) for call in calls}
    if file and kind == "source" and not any(chains.values()):
        raise NotFound(f"{where}: none of its calls is in {file}")
    outermost = [call for call in calls if chains[call][-1:] == [line]]
    if found := outermost or [call for call in calls if line in chains[call]]:
        return found
    lines = sorted({chain[-1] for c, chain in chains.items() if chain and not c.is_intrinsic} - {0})
    nearest = sorted(sorted(lines, key=lambda other: abs(other - line))[:5])
    hint = f"the nearest are on {', '.join(map(str, nearest))}" if lines else "compile with -g"
    raise NotFound(f"{where}: no call is on {kind} line {line}; {hint}")


def _calls_named(function: Function, text: str) -> list[Call]:
    """The calls that fit, in the most exact way in which any does."""
    squeezed, bare = text.replace(" ", ""), text.removesuffix("()")
    if not squeezed:
        return []
    tests: list[Callable[[Call], bool]] = [
        lambda call: call_label(call).replace(" ", "") == squeezed or str(call) == text,
        lambda call: bare in (call.callee.ref, call.callee_name, callee_label(call)),
        lambda call: text in (call.ref, call.block.ref),
        lambda call: bare in (destructor_label(call), _full_name(call), _demangled(call)),
        lambda call: _full_name(call).endswith(f"::{bare}"),
        lambda call: f"::{without_arguments(_full_name(call))}".endswith(f"::{bare}"),
        lambda call: (
            call_label(call).replace(" ", "").startswith(re.sub(r"\)$", ",", squeezed))
            and "(" in squeezed
        ),
        lambda call: not text.isdecimal() and f"%{text}" in (call.ref, call.block.ref),
        lambda call: not _LINE.fullmatch(text) and " " in text and text in str(call),
    ]
    calls = function.calls()
    found = next(filter(None, ([call for call in calls if fits(call)] for fits in tests)), [])
    return found or SourceNames(function).calls_named(text)


def _demangled(call: Call) -> str:
    return call.function.module.demangle(call.callee_name)


def _full_name(call: Call) -> str:
    return qualified_name(_demangled(call))


def choose_types(module: Module, given: Any) -> list[str | int] | None:
    return None if given is None else [_type(module, each) for each in _each(given)] or None


def _type(module: Module, given: object) -> str | int:
    if given is ...:
        return "..."
    if isinstance(given, type) and given in _PYTHON_TYPES:
        return _PYTHON_TYPES[given]
    if isinstance(given, SupportsIndex) and not isinstance(given, bool | type):
        return operator.index(given)
    if isinstance(given, str):
        is_symbol = given.startswith(("@", "_ZT", "_TI", "??_R0", ".?", "OBJC_EHTYPE"))
        if not is_symbol:
            return _INTEGER.sub(_usual_integer, given)
        given = module.get(given) or module.demangle(given.lstrip("@").strip('"'))
    if isinstance(given, GlobalValue):
        return thrown_by(given) or symbol_type(given)
    if isinstance(given, str):
        return canonical(given)
    raise Error(f'{module.name}: `type` is a name such as "Derived", not {given!r}')


def _usual_integer(spelt: re.Match[str]) -> str:
    """`unsigned long` for `long unsigned int`, as type information has it."""
    words = spelt[0].split()
    size = [word for word in words if word in ("char", "short", "long")] or ["int"]
    signs = ("unsigned", "signed") if "char" in words else ("unsigned",)
    return " ".join([word for word in words if word in signs] + size)


def choose_bases(module: Module, given: Any, types: list[str | int] | None) -> dict[str, list[str]]:
    """A name or a list gives the bases of the thrown type; a mapping gives those of any class."""
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        if not types:
            raise Error('with no `type`, `bases` is a mapping, such as {"Derived": "Base"}')
        given = dict.fromkeys(types, _each(given))
    return {
        str(_type(module, name)): [_base(module, base) for base in _each(bases or ())]
        for name, bases in given.items()
    }


def _base(module: Module, given: object) -> str:
    if not isinstance(given, str | GlobalValue):
        raise Error(f'{module.name}: `bases` has names such as "Base", not {given!r}')
    return str(_type(module, given))
