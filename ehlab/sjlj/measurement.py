"""What each policy costs, in the IR and in armv7 machine code."""

from __future__ import annotations

import gc
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.abi.display_names import display_name
from ehlab.inputs.arguments import listed, require_valid
from ehlab.inputs.module_lists import Modules, labelled_modules, unique_label
from ehlab.ir import Function, Module, personality_of
from ehlab.sjlj._backend import Compiled, as_the_pass_sees, finish, finish_with_tables
from ehlab.sjlj._retargeting import obstacle
from ehlab.sjlj.passes import lower, require_landing_pads, require_unlowered
from ehlab.sjlj.policies import Chooser, Policy, as_policy
from ehlab.sjlj.spilling import Spill
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.frames import frame
from ehlab.trace import Trace

if TYPE_CHECKING:
    import pandas as pd

TABLES = "tables"
BUILT_IN = ("llvm", "precise", "selective")
Policies = str | Chooser | Policy | Iterable[str | Chooser | Policy]


@dataclass(frozen=True)
class Measurement:
    module: str
    function: str
    policy: str
    spilled: int
    reloads: int
    stores: int
    instructions: int
    stack_accesses: int
    code_bytes: int
    frame_bytes: int
    needless: int
    pad_phis: int
    regalloc_spills: int
    regalloc_reloads: int
    invokes: int
    name: str
    _spills: list[Spill]
    _staged: Function


def measure(
    modules: Modules, policies: Policies = BUILT_IN, *, verify: bool = False
) -> pd.DataFrame:
    """Compile for armv7-apple-ios: a row for each function with an invoke, and each policy.

    The policy "tables" is a baseline without SjLj. With `verify`, LLVM's machine verifier runs
    after each pass of the back end.
    """
    return frame(measurements(modules, policies, verify), Measurement)


def measurements(modules: Modules, policies: Policies, verify: bool = False) -> list[Measurement]:
    named = _by_name(policies)
    rows: list[Measurement] = []
    for label, module in labelled_modules(modules, "ehlab.sjlj.measure"):
        rows += _measure_module(module, label, named, verify)
    return rows


def _by_name(policies: Policies) -> dict[str, Policy | None]:
    named: dict[str, Policy | None] = {}
    for given in listed(policies):
        policy = None if given == TABLES else as_policy(given)
        named[unique_label(policy.name if policy else TABLES, named)] = policy
    if not named:
        raise Error("ehlab.sjlj.measure needs at least one policy")
    return named


def _measure_module(
    module: Module, label: str, policies: dict[str, Policy | None], verify: bool
) -> Iterator[Measurement]:
    wanted = _measurable(module)
    if not wanted:
        return
    staged = as_the_pass_sees(module)
    results = {name: _compile(staged, policy, verify) for name, policy in policies.items()}
    for function in wanted:
        for name, (spills, compiled) in results.items():
            slots = spills.get(function.ref, [])
            yield _row(label, staged[function.ref], name, slots, compiled[function.ref])


def _measurable(module: Module) -> list[Function]:
    require_valid(module)
    functions = [function for function in module.functions if function.contains("invoke")]
    for function in functions:
        require_landing_pads(function)
        require_unlowered(function)
        if (personality := personality_of(function)).is_scoped:
            where = f"{module.name}: {function.demangled}"
            raise NotApplicable(
                f"{where} has the personality of {personality.value}, unfit for iOS"
            )
    obstacles = {function: found for function in functions if (found := obstacle(function))}
    if obstacles:
        lines = "".join(f"\n  {display_name(f)} uses {found}" for f, found in obstacles.items())
        warnings.warn(f"{module.name}: left out, as armv7 cannot have them:{lines}", stacklevel=5)
    return [function for function in functions if function not in obstacles]


def _compile(
    staged: Module, policy: Policy | None, verify: bool
) -> tuple[dict[str, list[Spill]], dict[str, Compiled]]:
    if policy is None:
        return {}, finish_with_tables(staged, verify)
    lowered, trace = staged.copy(), Trace(recording=False)
    with _collector_paused():
        spills = {f.ref: lower(f, policy, trace) for f in lowered.functions if f.contains("invoke")}
        return spills, finish(lowered, verify)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A whole module's model is built and stays alive, so searching it for garbage finds none."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _row(
    module: str, function: Function, policy: str, slots: list[Spill], compiled: Compiled
) -> Measurement:
    pad_phis = sum(slot.kind == "pad phi" for slot in slots)
    return Measurement(
        module=module,
        function=function.name,
        policy=policy,
        spilled=len(slots) - pad_phis,
        reloads=sum(slot.reloads for slot in slots),
        stores=sum(slot.stores for slot in slots),
        instructions=compiled.code.instructions,
        stack_accesses=compiled.code.stack_accesses,
        code_bytes=compiled.code_bytes,
        frame_bytes=compiled.frame_bytes,
        needless=sum(not slot.needed for slot in slots),
        pad_phis=pad_phis,
        regalloc_spills=compiled.code.regalloc_spills,
        regalloc_reloads=compiled.code.regalloc_reloads,
        invokes=str(function).count(" unwind label "),
        name=display_name(function),
        _spills=slots,
        _staged=function,
    )
