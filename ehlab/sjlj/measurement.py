"""What each policy costs, in the IR and in armv7 machine code.

A large module is divided into shares of its functions, which bounds memory and keeps the cores
busy. Each share is staged, lowered and compiled in worker processes. A policy of the user's own
runs in the caller's thread.
"""

from __future__ import annotations

import gc
import math
import warnings
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from ehlab.abi.display_names import name_of, symbol_labels
from ehlab.ir import Function, Module, Origin, personality_of
from ehlab.llvm.worker import call
from ehlab.project import Inputs, Project, in_parallel
from ehlab.sjlj._backend import Compiled, as_the_pass_sees, finish, finish_with_tables, is_divisible
from ehlab.sjlj._retargeting import obstacle
from ehlab.sjlj.passes import (
    Callees,
    Lowering,
    require_landing_pads,
    require_unlowered,
    study_callees,
)
from ehlab.sjlj.policies import Policies, Policy, UnsoundPolicy, by_name
from ehlab.sjlj.spilling import BACKEND, Spill
from ehlab.support.cores import cores
from ehlab.support.errors import NotApplicable, describe
from ehlab.support.frames import FOR_VIEWS, frame
from ehlab.support.progress import progress_bar
from ehlab.trace import Trace

if TYPE_CHECKING:
    import pandas as pd

BUILT_IN = ("llvm", "precise", "selective")
_SMALLEST_SHARE = 1500  # lines of IR; less is not worth another process
_LARGEST_SHARE = 25_000  # LLVM's memory and ours grow with it
_OF_MACHINE_CODE = ("instructions", "stack_accesses", "regalloc_spills", "regalloc_reloads")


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
    label: str
    spills: list[Spill] = field(metadata=FOR_VIEWS)
    staged: Function = field(metadata=FOR_VIEWS)  # as the back end's SjLj pass meets it


class Measured(NamedTuple):
    rows: list[Measurement]
    left_out: list[dict[str, str]]  # each with `module`, `function`, `name` and `reason`


_Outcome = tuple[Measurement, Exception | None]


class _Lowered(NamedTuple):
    parts: list[str]  # the `@name` of the function, and of those that were outlined from it
    spills: list[Spill]
    fault: Exception | None = None  # the first of a policy of the user's


def measure(
    modules: Inputs = None,
    policies: Policies = BUILT_IN,
    *,
    verify: bool = False,
    jobs: int | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Compile for armv7 iOS at `-O2`: a row for each function with an invoke, and each policy.

    Nothing is executed, and no tool is needed. IR for another target is retargeted with its types
    unchanged. A function that needs another processor, or that a policy would get wrong, is named
    in a warning and listed in `attrs["left_out"]`.

    Args:
        modules: The inputs.
        policies: Names, functions or `Policy` objects. "tables" is a baseline without SjLj.
        verify: Run LLVM's machine verifier after each pass, and raise `Crash` at a complaint.
        jobs: The cores for a large module. A policy of your own uses one.

    Columns:
        policy, invokes: The policy, and the invokes in the IR that the pass sees.
        spilled, needless: Values that the policy gives a slot, and those that no pad needs.
        pad_phis: Slots for the phis of pads.
        reloads, stores: IR loads and stores of both kinds of slot.
        regalloc_spills, regalloc_reloads: Machine instructions that the register allocator adds.
        stack_accesses: Machine loads and stores that address the frame, less `push` and `pop`.
        instructions, code_bytes: With literal pools, jump tables and parts that `lazy` outlines,
            but not its copies of inline callees.
        frame_bytes: With the saved registers, and without dynamic allocas.
    """
    rows, left_out = measurements(Project(modules, jobs=jobs, **options), policies, verify)
    if left_out:
        lines = "".join("\n  {module}: {name}: {reason}".format_map(entry) for entry in left_out)
        warnings.warn(f"ehlab.sjlj.measure left these functions out:{lines}", stacklevel=2)
    table = frame(rows, Measurement)
    table.attrs["left_out"] = left_out
    return table


def measurements(
    project: Project, policies: Policies, verify: bool = False, *, keep_going: bool = False
) -> Measured:
    """A policy that would give a function wrong code loses that row. With `keep_going`, so does
    one that fails on it."""
    named, found = by_name(policies, "ehlab.sjlj.measure"), Measured([], [])
    for label in progress_bar("Measuring", project.files, unit="module", show=project.progress):
        module = project.module(label)
        wanted = []
        for function in (f for f in module.functions if f.contains("invoke", "landingpad")):
            if reason := reason_to_leave_out(function):
                found.left_out.append(_omission(label, function, reason))
            else:
                wanted.append(function)
        for row, fault in _measure_functions(wanted, label, named, verify, project.jobs):
            if fault is None:
                found.rows.append(row)
            elif keep_going or isinstance(fault, UnsoundPolicy):
                cause = describe(fault).rpartition(f"in {row.function}: ")[2]
                reason = f"It has no row for policy {row.policy}: {cause}."
                found.left_out.append(_omission(label, row.staged, reason))
            else:
                raise fault
    return found


def _omission(label: str, function: Function, reason: str) -> dict[str, str]:
    return {"module": label, "function": function.name, "name": name_of(function), "reason": reason}


def reason_to_leave_out(function: Function) -> str:
    """A sentence, or nothing. Where the whole module is unfit, it raises `NotApplicable`."""
    if not function.contains("invoke"):
        return "It has a landing pad but no invoke, so there is nothing to lower."
    require_landing_pads(function)
    require_unlowered(function)
    if (personality := personality_of(function)).is_scoped:
        where = f"{function.module.name}: {function.demangled}"
        raise NotApplicable(f"{where} has the personality of {personality.value}, unfit for iOS")
    found = obstacle(function)
    meaning = " (long double)" if found.endswith(("fp80", "fp128")) else ""
    return f"It uses {found}{meaning}, which armv7 does not have." if found else ""


def _measure_functions(
    functions: list[Function],
    label: str,
    policies: dict[str, Policy | None],
    verify: bool,
    jobs: int | None,
) -> list[_Outcome]:
    if not functions:
        return []
    module, chosen = functions[0].module, [policy for policy in policies.values() if policy]
    is_built_in = all(isinstance(policy.choose, str) for policy in chosen)
    workers = (jobs or cores()) if is_built_in else 1
    shares = _shares(functions, workers) if is_divisible(module) else [functions]
    callees = {name: study_callees(functions, p) for name, p in policies.items() if p}
    labels = symbol_labels(functions)

    def measure_share(share: list[Function]) -> list[_Outcome]:
        refs, outcomes = [function.ref for function in share], []
        staged = as_the_pass_sees(module, set(refs))
        for name, policy in policies.items():
            lowered, code = _compile(staged, refs, policy, callees.get(name, Callees()), verify)
            for function in share:
                parts, slots, fault = lowered[function.ref]
                row = Measurement(
                    module=label,
                    function=function.name,
                    policy=name,
                    **_counts(slots, [code[part] for part in parts]),
                    invokes=str(staged[function.ref]).count(" unwind label "),
                    name=name_of(function),
                    label=labels[function.name],
                    spills=slots,
                    staged=staged[function.ref],
                )
                outcomes.append((row, fault))
        return outcomes

    places = {function.name: place for place, function in enumerate(functions)}
    measured = chain.from_iterable(in_parallel(measure_share, shares, jobs=workers))
    return sorted(measured, key=lambda outcome: places[outcome[0].function])


def _shares(functions: list[Function], workers: int) -> list[list[Function]]:
    """Of about the same size: each function, from the largest down, joins the smallest share."""
    sizes = {function: str(function).count("\n") for function in functions}
    total = sum(sizes.values())
    rounds = math.ceil(total / (workers * _LARGEST_SHARE))
    count = max(1, min(rounds * workers, len(functions), total // _SMALLEST_SHARE))
    shares: list[list[Function]] = [[] for _ in range(count)]
    totals = [0] * count
    for function in sorted(functions, key=sizes.__getitem__, reverse=True):
        smallest = totals.index(min(totals))
        shares[smallest].append(function)
        totals[smallest] += sizes[function]
    return shares if count > 1 else [functions]


def _compile(
    staged: Module, refs: list[str], policy: Policy | None, callees: Callees, verify: bool
) -> tuple[dict[str, _Lowered], dict[str, Compiled]]:
    if policy is None:
        return {ref: _Lowered([ref], []) for ref in refs}, finish_with_tables(staged, verify)
    text = str(staged)
    arguments = (text, staged.name, refs, policy, callees)
    if isinstance(policy.choose, str) and text.count("\n") > _SMALLEST_SHARE:
        doing = f"{staged.name}: lowering for SjLj"
        text, lowered = call(f"{__name__}:_lower_in_worker", *arguments, doing=doing).value
    else:
        text, lowered = _lower(staged.copy(), refs, policy, callees, is_guarded=not verify)
    return lowered, finish(text, staged, verify)


def _lower_in_worker(
    text: str, name: str, refs: list[str], policy: Policy, callees: Callees
) -> tuple[str, dict[str, _Lowered]]:
    gc.disable()  # this process ends with the job
    return _lower(Module(text, Origin(name)), refs, policy, callees)


def _lower(
    module: Module, refs: list[str], policy: Policy, callees: Callees, is_guarded: bool = False
) -> tuple[str, dict[str, _Lowered]]:
    """Unguarded, wrong code is left for the machine verifier. Without that, LLVM may abort."""
    lowered = {}
    for ref in refs:
        faults: list[Exception] = []
        own = policy.guarded(faults.append) if is_guarded else policy
        parts = Lowering(own, callees, Trace(recording=False)).lower(module[ref])
        spills = [replace(slot, stage=BACKEND) for slots in parts.values() for slot in slots]
        lowered[ref] = _Lowered([part.ref for part in parts], spills, *faults[:1])
    return str(module), lowered


def _counts(slots: list[Spill], parts: list[Compiled]) -> dict[str, int]:
    pad_phis = sum(slot.kind == "pad phi" for slot in slots)
    return {
        **{name: sum(getattr(part.code, name) for part in parts) for name in _OF_MACHINE_CODE},
        "spilled": len(slots) - pad_phis,
        "needless": sum(not slot.needed for slot in slots),
        "pad_phis": pad_phis,
        "reloads": sum(slot.reloads for slot in slots),
        "stores": sum(slot.stores for slot in slots),
        "code_bytes": sum(part.code_bytes for part in parts),
        "frame_bytes": parts[0].frame_bytes + max((p.frame_bytes for p in parts[1:]), default=0),
    }
