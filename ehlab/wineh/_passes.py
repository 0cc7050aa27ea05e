"""The two passes, as `ehlab.run` calls them."""

from __future__ import annotations

from ehlab._arguments import Selection, chosen_functions
from ehlab._errors import Error, NotApplicable, unknown
from ehlab.ir import Function, Module, personality_of
from ehlab.trace import Trace
from ehlab.wineh._analysis import SCHEMES, is_x86
from ehlab.wineh._landing_pads import store_landing_pad_states
from ehlab.wineh._prepare import DEMOTIONS, prepare_function
from ehlab.wineh._stores import store_funclet_states

_STORE_SCHEMES = ("funclets", "landing-pads")


def prepare(
    module: Module,
    trace: Trace,
    *,
    functions: Selection = None,
    demote: str = "all",
    clean_up: bool = True,
) -> None:
    """Clone the blocks that funclets share, demote the phis of pads, and remove what cannot run.

    `demote` is "all", "catchswitch" or "none". `clean_up=False` stops after demotion.
    """
    if demote not in DEMOTIONS:
        raise unknown("demotion", demote, DEMOTIONS, "win-eh-prepare")
    if not isinstance(clean_up, bool):
        raise Error(f"win-eh-prepare: clean_up is True or False, not {clean_up!r}")
    for fn in chosen_functions(module, functions, "win-eh-prepare"):
        if personality_of(fn).is_scoped:
            prepare_function(fn, trace, demote, clean_up)


def store_states(
    module: Module, trace: Trace, *, functions: Selection = None, scheme: str = "funclets"
) -> None:
    """Give 32-bit x86 functions a registration node, and store the state in it before calls.

    With `scheme="landing-pads"`, SEH functions that have landing pads are lowered as in 2015.
    """
    if scheme not in _STORE_SCHEMES:
        raise unknown("scheme", scheme, _STORE_SCHEMES, "x86-winehstate")
    for fn in filter(_needs_node, chosen_functions(module, functions, "x86-winehstate")):
        _require_lowerable(fn, scheme)
        if fn.contains("landingpad"):
            store_landing_pad_states(fn, trace)
        else:
            store_funclet_states(fn, trace)


def _needs_node(fn: Function) -> bool:
    is_emitted = fn.linkage != "available_externally"
    has_states = is_emitted and personality_of(fn).has_funclets
    return has_states and fn.contains("catchswitch", "cleanuppad", "landingpad")


def _require_lowerable(fn: Function, scheme: str) -> None:
    module, where = fn.module, f"{fn.module.name}: {fn.demangled}"
    if module.triple and not is_x86(module):
        raise NotApplicable(f"{where}: only 32-bit x86 stores its states, and not {module.triple}")
    if SCHEMES[personality_of(fn)] == "coreclr":
        raise NotApplicable(f"{where}: CoreCLR has no registration node")
    if fn.mentions("@llvm.x86.seh.ehregnode") or fn.mentions("@llvm.x86.seh.lsda"):
        raise NotApplicable(f"{where} has a registration node already")
    if scheme == "funclets" and fn.contains("landingpad"):
        hint = '; for the scheme of 2015, give scheme="landing-pads"' * personality_of(fn).is_seh
        raise NotApplicable(f"{where} has landing pads, where LLVM 22 needs funclets{hint}")
