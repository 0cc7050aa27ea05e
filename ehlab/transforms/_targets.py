"""Find what a pass's options point at in the copy of the module that it edits."""

from __future__ import annotations

from ehlab.abi.runtime import SJLJ_CONTEXT, X86_REGISTRATION_NODE
from ehlab.inputs.arguments import Selection, chosen_functions
from ehlab.ir import Function, Local, Module
from ehlab.support.errors import Error

Place = Local | str  # a block or an instruction of the input, or its name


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


def is_lowered(function: Function) -> bool:
    """Whether its invokes carry numbers already, which copies of them would share or lack."""
    return any(function.mentions(name) for name in (SJLJ_CONTEXT, X86_REGISTRATION_NODE))
