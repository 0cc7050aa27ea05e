"""Check what users pass to a study, so that a mistake gets a message and not a stack trace."""

from __future__ import annotations

from ehlab._errors import Error, NotApplicable
from ehlab.ir import Function, Module
from ehlab.llvm._reader import normalize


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
        text = module.origin.ir if not module._is_edited else ""
        normalize(text or str(module), module.name)
