"""Which functions cannot throw and which invokes never unwind, for passes that rely on it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ehlab.flow._graph import numbered_calls
from ehlab.flow._linking import Linked
from ehlab.flow._program import Program
from ehlab.flow._solver import Solution
from ehlab.flow.summarizing import summarize
from ehlab.ir import Function, Invoke, Module
from ehlab.wineh.func_info import is_asynchronous


class Nounwind(NamedTuple):
    """It describes the modules as they were when it was made. Both lists are in their order."""

    functions: list[Function]  # definitions and declarations that may be marked `nounwind`
    dead_invokes: list[Invoke]  # those that never take their unwind edge


def infer_nounwind(
    modules: Module | Iterable[Module], *, trust_inline: bool = False, whole_program: bool = False
) -> Nounwind:
    """The functions that cannot throw, those that are marked so included, and the dead invokes.

    By default this holds whatever the modules are linked with: an indirect call, a definition that
    the linker may replace, and a declaration that is neither `nounwind` nor defined in one of the
    modules can throw anything. So can an inline function, since the linker may choose a copy that
    was optimized less; with `trust_inline`, all its copies are taken to agree. With
    `whole_program`, it assumes all that `ehlab.exception_flow` does of a program with a `main`.
    """
    listed = [modules] if isinstance(modules, Module) else list(modules)
    program = Linked(map(summarize, listed), is_closed=whole_program, trusts_odr=trust_inline)
    solution = Solution(Program(program, is_library=False, is_wary=True))
    found = Nounwind([], [])
    for module, unit in zip(listed, program.units, strict=True):
        for function in [*module.functions, *module.declarations]:
            chosen = program.resolve(unit, function.name)
            is_known = bool(chosen) and not is_asynchronous(module)
            is_inferred = is_known and all(map(solution.cannot_throw, chosen))
            if is_inferred or function.has_attribute("nounwind"):
                found.functions.append(function)
        for function in module.functions:
            raised = solution.raised_in(unit.definitions[function.name])
            live = {number for number, place in raised if place.types}
            calls = enumerate(numbered_calls(function)) if function.contains("invoke") else ()
            dead = (call for number, call in calls if number not in live)
            found.dead_invokes.extend(call for call in dead if isinstance(call, Invoke))
    return found
