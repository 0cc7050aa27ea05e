"""The three ARC passes. Like `opt`, they leave `optnone` functions alone.

They mirror `ObjCARCOptPass`, `ObjCARCExpandPass` and `ObjCARCContractPass` in
llvm/lib/Transforms/ObjCARC, and `_uses_arc` mirrors `ModuleHasARC`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.arc._context import PassContext
from ehlab.arc._contract import ObjCARCContract, has_claim
from ehlab.arc._rc_identity import check_rules
from ehlab.arc.inst_kind import AUTORELEASES, FUSED, INTRINSIC_PREFIX, PLAIN_PREFIX, RETAINS, Rules
from ehlab.arc.optimizer import MAX_POINTER_STATES, optimize_function
from ehlab.inputs.arguments import Selection, chosen_functions
from ehlab.ir import Module
from ehlab.support.errors import Error, require_count
from ehlab.trace import Trace

_EXPANDED = RETAINS | AUTORELEASES | FUSED
# LLVM expands and contracts only in a module that declares one of these.
_SIGNS_OF_ARC = (
    "retain release autorelease retainAutoreleasedReturnValue retainBlock autoreleaseReturnValue "
    "autoreleasePoolPush loadWeakRetained loadWeak destroyWeak initWeak copyWeak retainedObject "
    "unretainedObject unretainedPointer clang.arc.noop.use clang.arc.use"
).split()


def optimize(
    module: Module,
    trace: Trace,
    *,
    functions: Selection = None,
    rules: Rules = "llvm",
    max_pointer_states: int = MAX_POINTER_STATES,
) -> None:
    """Remove and move ARC's retains, releases, autoreleases, weak accesses and pools.

    Like the other two, it skips `optnone` functions. `rules` and `max_pointer_states` are as for
    `arc.explain`.
    """
    require_count("max_pointer_states", max_pointer_states, 0)
    for context in _contexts(module, trace, functions, rules):
        optimize_function(context, max_pointer_states)


def expand(
    module: Module, trace: Trace, *, functions: Selection = None, rules: Rules = "llvm"
) -> None:
    """Use the argument of each retain and autorelease in place of its result.

    `rules` is as for `arc.explain`.
    """
    for context in _contexts(module, trace, functions, rules, needs_signs=True):
        context.phase = "expand"
        for call in context.function.calls():
            is_named_below = call.use_count or call.is_in_debug_record
            if is_named_below and context.identity.named_kind(call) in _EXPANDED:
                reason = "The call returns its argument, which other passes understand better."
                with context.step("use-argument", reason, call):
                    call.replace_all_uses_with(call.operands[0])


def contract(
    module: Module,
    trace: Trace,
    *,
    functions: Selection = None,
    rules: Rules = "llvm",
    claim: bool | None = None,
) -> None:
    """Fuse ARC's calls and add its markers, ready for code generation.

    `claim` says whether attached retains become `objc_claimAutoreleasedReturnValue`; by default
    they do on arm64 from macOS 13 and iOS 16, as in `opt`. `rules` is as for `arc.explain`.
    """
    if claim is not None and not isinstance(claim, bool):
        raise Error(f"claim must be True, False or None, not {claim!r}")
    for context in _contexts(module, trace, functions, rules, needs_signs=True):
        ObjCARCContract(context, has_claim(module) if claim is None else claim).run()


def _uses_arc(module: Module, rules: Rules) -> bool:
    prefixes = [INTRINSIC_PREFIX, *([PLAIN_PREFIX] if rules == "classic" else [])]
    return any(module.get(prefix + name) for prefix in prefixes for name in _SIGNS_OF_ARC)


def _contexts(
    module: Module, trace: Trace, functions: Selection, rules: Rules, needs_signs: bool = False
) -> Iterator[PassContext]:
    check_rules(rules)
    applies = not needs_signs or _uses_arc(module, rules)
    for function in chosen_functions(module, functions, "an ARC pass"):
        is_concerned = function.mentions("objc") or function.mentions("clang.arc.use")
        if applies and is_concerned and not function.has_attribute("optnone"):
            yield PassContext(function, trace, rules)
