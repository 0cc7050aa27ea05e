"""Who calls a function, as far as its own module shows."""

from __future__ import annotations

from ehlab.ir import Function, Module
from ehlab.ir.analysis.constants import named_by
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.ir.analysis.orders import reach


def defined(module: Module, name: str) -> Function | None:
    function = module.get(name)
    return function if isinstance(function, Function) and not function.is_declaration else None


def have_one_type(one: Function, other: Function) -> bool:
    return len({(f.return_type, f.signature.parameter_list) for f in (one, other)}) == 1


def callees_of(caller: Function) -> list[Function]:
    return [call.callee for call in caller.calls() if isinstance(call.callee, Function)]


def is_recursive(function: Function) -> bool:
    return function in reach(callees_of(function), callees_of)


def has_only_known_callers(function: Function) -> bool:
    """Whether it is private and is called, and its address goes nowhere else."""
    users = function.users if function.linkage in LOCAL_LINKAGES else []
    if not users or any(getattr(user, "callee", None) is not function for user in users):
        return False
    holders = (each for each in function.module.variables if function.ref in str(each))
    return not any(function in named_by(each) for each in holders)


def outermost_callers(function: Function) -> list[Function]:
    """The only ways in which other modules can reach a function whose callers are all known."""

    def callers(callee: Function) -> list[Function]:
        return [user.function for user in callee.users] if has_only_known_callers(callee) else []

    return [each for each in reach([function], callers) if not has_only_known_callers(each)]
