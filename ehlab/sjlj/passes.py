"""Lower invokes for setjmp/longjmp exception handling, as LLVM's `sjlj-eh-prepare` does."""

from __future__ import annotations

from ehlab.inputs.arguments import Selection, chosen_functions
from ehlab.ir import Builder, Function, Module, remove_predecessor
from ehlab.sjlj._call_sites import store_changes, store_every_number
from ehlab.sjlj._context import Context
from ehlab.sjlj._exceptions import read_in_pad, read_where_used
from ehlab.sjlj._liveness import pads_of
from ehlab.sjlj._pad_merging import merge_twin_pads
from ehlab.sjlj._policies import Chooser, Policy, as_policy
from ehlab.sjlj._reloading import Costs
from ehlab.sjlj.spilling import Spill, lower_values
from ehlab.support.errors import NotApplicable
from ehlab.trace import Trace


def prepare(
    module: Module,
    trace: Trace,
    *,
    policy: str | Chooser | Policy = "llvm",
    functions: Selection = None,
) -> None:
    """Lower invokes for SjLj exceptions; `policy` chooses the values that go to the stack."""
    chosen = as_policy(policy)
    for function in chosen_functions(module, functions, "sjlj-eh-prepare"):
        if function.contains("invoke"):
            lower(function, chosen, trace)


def lower(function: Function, policy: Policy, trace: Trace) -> list[Spill]:
    require_unlowered(function)
    costs = Costs(function)
    spills = spill(function, policy, costs, trace)
    if not function.invokes():
        return spills
    context = Context(function, trace)
    if policy.lean_context:
        read_where_used(function, context, costs, trace)
        merge_twin_pads(function, trace)
        context.register()
        store_changes(function, context, costs, trace)
    else:
        for pad in pads_of(function):
            read_in_pad(pad, context, trace)
        context.register()
        store_every_number(function, context, trace)
    context.unregister()
    return spills


def spill(function: Function, policy: Policy, costs: Costs, trace: Trace) -> list[Spill]:
    """The part of the lowering that gives out stack slots."""
    require_landing_pads(function)
    for invoke in function.invokes():
        if invoke.callee_name == "llvm.donothing":
            with trace.step("An invoke of llvm.donothing is only a branch.", invoke, "drop-invoke"):
                remove_predecessor(invoke.unwind_dest, invoke.block, keep_phis=True)
                Builder.above(invoke).br(invoke.normal_dest)
                invoke.erase()
    return lower_values(function, policy, costs, trace) if function.invokes() else []


def require_landing_pads(function: Function) -> None:
    if function.contains("catchswitch", "cleanuppad"):
        raise NotApplicable(
            f"{function.module.name}: {function.demangled} has funclets, and SjLj lowers only "
            "landing pads; compile it for a target such as armv7-apple-ios"
        )


def require_unlowered(function: Function) -> None:
    if function.mentions("@llvm.eh.sjlj.functioncontext"):
        where = f"{function.module.name}: {function.demangled}"
        raise NotApplicable(f"{where} is lowered for SjLj already")
