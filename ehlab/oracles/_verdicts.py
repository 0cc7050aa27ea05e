"""A verdict for each function: ehlab agrees with LLVM or differs, or they were not compared."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ehlab import passes
from ehlab.abi.display_names import with_names
from ehlab.inputs.arguments import chosen_functions, require_module, require_valid
from ehlab.inputs.loading import parse
from ehlab.ir import Function, Module
from ehlab.ir.copying import hollowed
from ehlab.llvm.reader import InvalidIR
from ehlab.oracles._comparing import first_difference
from ehlab.oracles._llvm_passes import ORACLES, ask, flag_for
from ehlab.support.errors import Error, unknown
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

AGREES, DIFFERS, NOT_CHECKED = "agrees", "differs", "not checked"
NOTHING_TO_CHECK = "nothing to check"
# Analyses, which are compared with the tables in llvmlite's assembly.
_TABLES = {
    "wineh-states": "ehlab.oracles._wineh_tables:compare",
    "exception-tables": "ehlab.oracles._exception_tables:compare",
}

_Verdicts = Mapping[str, tuple[str, str]]


@dataclass(frozen=True)
class _Row:
    function: str
    verdict: str
    reason: str


def crosscheck(
    module: Module | Function,
    name: str,
    functions: Iterable[str | Function] | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Compare ehlab with LLVM 22, in a row for each function.

    Args:
        module: A module or a function.
        name: A pass, "wineh-states" or "exception-tables".
            docs/conformance.md#checking-your-own-code says which LLVM is asked.
        options: The pass's.

    Columns:
        verdict: `agrees`, `differs`, `not checked`, or `nothing to check` with no such table.
        reason: The LLVM that was asked, the first difference, or what is missing.
    """
    if isinstance(module, Function):
        functions, module = [module], module.module
    require_module(module, "ehlab.crosscheck")
    if name not in (known := [*passes.PASSES, *_TABLES]):
        raise unknown("pass", name, known)
    names = [each.name for each in chosen_functions(module, functions, "ehlab.crosscheck")]
    if name not in _TABLES:
        passes.find(name).check_options(options)
    elif options:
        raise Error(f"ehlab.crosscheck takes no options for {name}")
    verdicts = {f: (NOTHING_TO_CHECK, why) for f in names if (why := _why_nothing(module[f], name))}
    wanted_names = [function for function in names if function not in verdicts]
    try:
        require_valid(module)
        verdicts |= _verdicts(module, name, wanted_names, options) if wanted_names else {}
    except Error as error:
        verdicts |= dict.fromkeys(wanted_names, (NOT_CHECKED, str(error)))
    return with_names(
        frame((_Row(function, *verdicts[function]) for function in names), _Row), module
    )


def _why_nothing(function: Function, name: str) -> str:
    if name == "exception-tables" and not function.contains("landingpad"):
        return "it has no landing pad, so it has no such table"
    if name == "wineh-states" and not function.contains("catchswitch", "cleanuppad"):
        return "it has no funclet, so it has no states"
    return ""


def _verdicts(module: Module, name: str, names: list[str], options: dict[str, Any]) -> _Verdicts:
    if name in _TABLES:
        compare: Callable[[Module, list[str]], _Verdicts] = pkgutil.resolve_name(_TABLES[name])
        return compare(module, names)
    if name not in ORACLES:
        raise Error(f"no pass of LLVM makes the same choices as {name}; use ehlab.validate")
    defaults = passes.find(name).options
    changed = {key: value for key, value in options.items() if value != defaults[key].default}
    flags = tuple(flag_for(option, value) for option, value in changed.items())
    # Both sides read the same text, since the order of uses can decide what a pass does.
    subject = parse(str(hollowed(module, names)), name=module.name)
    expected, oracle = ask(ORACLES[name], subject, flags)
    theirs = parse(expected, verify=False, name=module.name)
    output = passes.run(subject, name, record=False, **options).module
    try:
        ours = parse(str(output), name=module.name)
    except InvalidIR as error:
        return dict.fromkeys(names, (DIFFERS, f"ehlab's output is not valid: {error}"))
    verdicts = {}
    for function in names:
        difference = first_difference(ours[function], theirs[function])
        same = f"the same instructions as {oracle} gives"
        verdicts[function] = (DIFFERS, f"{difference} ({oracle})") if difference else (AGREES, same)
    return verdicts
