"""Check what users pass to a study, so that a mistake gets a message and not a stack trace."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from typing import Any

from ehlab.ir import Function, Module
from ehlab.llvm.reader import normalize
from ehlab.support.errors import Error, NotApplicable

Selection = Function | str | Iterable[Function | str] | None


def listed(given: Any) -> Iterable[Any]:
    """The items of a collection, or else `given` alone."""
    is_several = isinstance(given, Iterable) and not isinstance(given, Module | str | bytes)
    return given if is_several else [given]


def require_module(value: object, caller: str) -> Module:
    if isinstance(value, Module):
        return value
    hint = "use its .module" if hasattr(value, "module") else "see ehlab.load"
    raise Error(f"{caller} takes a module, not {type(value).__name__}; {hint}")


def require_function(value: object, caller: str) -> Function:
    """A function that has a body."""
    if not isinstance(value, Function):
        raise Error(f'{caller} takes a function, such as module["f"], not {type(value).__name__}')
    if value.is_declaration:
        raise NotApplicable(f"{value.module.name}: {value.demangled} is only declared here")
    return value


def require_valid(module: Module) -> None:
    """Refuse a module that was loaded with `verify=False` and is indeed invalid."""
    if not module.origin.verified:
        normalize(module.as_written(), module.name)


def chosen_functions(module: Module, selection: Selection, caller: str) -> list[Function]:
    """The functions that an option names; all that have a body for None."""
    if selection is None:
        return module.functions
    is_several = isinstance(selection, Iterable) and not isinstance(selection, str)
    items: Any = selection if is_several else [selection]
    found = (module[item.ref if isinstance(item, Function) else item] for item in items)
    return list(dict.fromkeys(require_function(function, caller) for function in found))


def accepts(function: Callable[..., object], count: int) -> bool:
    """Whether a user's function can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # some built-in functions do not say
        pass
    return True


def refusal(function: Function, reason: str) -> NotApplicable:
    return NotApplicable(f"{function.module.name}: in {function.demangled}: {reason}")
