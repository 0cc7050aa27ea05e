"""Find what a pass's options point at in the copy of the module that it edits."""

from __future__ import annotations

from ehlab._arguments import Selection, chosen_functions
from ehlab._errors import Error, NotApplicable
from ehlab.ir import Function, Local, Module

Place = Local | str  # a block or an instruction of the input, or its name

SJLJ_MARK = "@llvm.eh.sjlj.functioncontext"
_LOWERED = (SJLJ_MARK, "@llvm.x86.seh.ehregnode")


def locate(module: Module, place: Place, selection: Selection, what: str) -> Local:
    if isinstance(place, str):
        functions = chosen_functions(module, selection, what)
        if len(functions) != 1:
            raise Error(
                f"{module.name}: {what}: to find {place!r}, name its function in `functions`"
            )
        return functions[0].value(place)
    if not isinstance(place, Local):
        raise Error(f"{what} takes a block, an instruction or its name, not {place!r}")
    function = module.get(place.function.ref)
    found = function.by_id(place.id) if isinstance(function, Function) else None
    if found is None or str(found) != str(place):
        raise Error(f"{module.name}: {what}: {place!r} belongs to another module")
    return found


def require_count(value: object, what: str) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or value < 1:
        raise Error(f"{what} is a whole number from 1 up, not {value!r}")
    return value


def refusal(function: Function, reason: str) -> NotApplicable:
    return NotApplicable(f"{function.module.name}: in {function.demangled}: {reason}")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def is_lowered(function: Function) -> bool:
    """Whether its invokes carry numbers already, which copies of them would share or lack."""
    return any(function.mentions(name) for name in _LOWERED)
