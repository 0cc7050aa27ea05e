"""The two passes, as `ehlab.run` calls them."""

from __future__ import annotations

from ehlab.inputs.arguments import Selection, chosen_functions
from ehlab.ir import Function, Module, personality_of
from ehlab.support.errors import Error, NotApplicable, unknown
from ehlab.trace import Trace
from ehlab.wineh._prepare import DEMOTIONS, prepare_function
from ehlab.wineh._seh_2015 import store_landing_pad_states
from ehlab.wineh._x86_state import store_funclet_states
from ehlab.wineh.numbering import SCHEMES, is_x86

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

    Args:
        demote: "all", "catchswitch" or "none", as with LLVM's `-demote-catchswitch-only` and
            `-disable-demotion`.
        clean_up: False stops after demotion, as `-disable-cleanups` does.
    """
    if demote not in DEMOTIONS:
        raise unknown("demotion", demote, DEMOTIONS, "win-eh-prepare")
    if not isinstance(clean_up, bool):
        raise Error(f"win-eh-prepare: clean_up is True or False, not {clean_up!r}")
    for function in chosen_functions(module, functions, "win-eh-prepare"):
        if personality_of(function).is_scoped:
            prepare_function(function, trace, demote, clean_up)


def store_states(
    module: Module, trace: Trace, *, functions: Selection = None, scheme: str = "funclets"
) -> None:
    """Give 32-bit x86 functions a registration node, and store the state in it before calls.

    It expects `win-eh-prepare` to have run. With `scheme="landing-pads"`, SEH functions that have
    landing pads are lowered as in 2015: see docs/how-lowering-works.md#windows-states.
    """
    if scheme not in _STORE_SCHEMES:
        raise unknown("scheme", scheme, _STORE_SCHEMES, "x86-winehstate")
    for function in filter(_needs_node, chosen_functions(module, functions, "x86-winehstate")):
        _require_lowerable(function, scheme)
        if function.contains("landingpad"):
            store_landing_pad_states(function, trace)
        else:
            store_funclet_states(function, trace)


def _needs_node(function: Function) -> bool:
    is_emitted = function.linkage != "available_externally"
    has_states = is_emitted and personality_of(function).has_funclets
    return has_states and function.contains("catchswitch", "cleanuppad", "landingpad")


def _require_lowerable(function: Function, scheme: str) -> None:
    module, where = function.module, f"{function.module.name}: {function.demangled}"
    if module.triple and not is_x86(module):
        raise NotApplicable(f"{where}: only 32-bit x86 stores its states, and not {module.triple}")
    if SCHEMES[personality_of(function)] == "coreclr":
        raise NotApplicable(f"{where}: CoreCLR has no registration node")
    if function.mentions("@llvm.x86.seh.ehregnode") or function.mentions("@llvm.x86.seh.lsda"):
        raise NotApplicable(f"{where} has a registration node already")
    if scheme == "funclets" and function.contains("landingpad"):
        is_seh = personality_of(function).is_seh
        hint = '; for the scheme of 2015, give scheme="landing-pads"' if is_seh else ""
        raise NotApplicable(f"{where} has landing pads, where LLVM 22 needs funclets{hint}")
