"""Lower invokes for setjmp/longjmp exception handling.

Afterwards no value is in a register on entry to a landing pad, and whenever something may throw,
either the function context is not registered or its call-site number selects the right pad.

Mirrors `SjLjEHPrepare::setupEntryBlockAndCallSites` in llvm/lib/CodeGen/SjLjEHPrepare.cpp, which
`opt` calls `sjlj-eh-prepare`. Policy `llvm` repeats it exactly; the others depart from it.
"""

from __future__ import annotations

from ehlab.abi.runtime import SJLJ_CONTEXT
from ehlab.inputs.arguments import Selection, chosen_functions
from ehlab.ir import (
    Block,
    Builder,
    Function,
    Module,
    erase_blocks,
    remove_predecessor,
    unreachable_blocks,
)
from ehlab.ir.utils.basic_blocks import PredecessorSplit
from ehlab.sjlj._function_context import FunctionContext
from ehlab.sjlj._lean_context import (
    load_exception_at_uses,
    merge_identical_pads,
    store_call_site_changes,
)
from ehlab.sjlj._placement import Costs, LoopDepthCosts
from ehlab.sjlj.dispatch import invokes_without_entry, landing_pads, returns_twice
from ehlab.sjlj.policies import Chooser, Policy, as_policy
from ehlab.sjlj.spilling import Spill, lower_across_unwind_edges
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
    costs = LoopDepthCosts(function)
    spills = spill(function, policy, costs, trace)
    if function.invokes():
        _complete_jump_table(function, policy, trace)
    if not function.invokes():
        return spills
    context = FunctionContext(function, trace)
    if policy.lean_context and not _is_reentered(function, trace):
        load_exception_at_uses(function, context, costs, trace)
        merge_identical_pads(function, trace)
        context.register()
        registered = [inst for block in function.blocks[1:] for inst in block.instructions]
        registered.append(function.entry.terminator)
        store_call_site_changes(function, context, registered, costs, trace)
    else:
        for pad in landing_pads(function):
            context.substitute_lpad_values(pad)
        context.register()
        context.number_call_sites()
    context.unregister()
    return spills


def spill(function: Function, policy: Policy, costs: Costs, trace: Trace) -> list[Spill]:
    """The part of the lowering that gives out stack slots."""
    require_landing_pads(function)
    for invoke in function.invokes():
        if invoke.callee_name == "llvm.donothing":
            reason = "An invoke of llvm.donothing cannot throw, so it becomes a branch."
            with trace.step(reason, invoke, "drop-invoke"):
                remove_predecessor(invoke.unwind_dest, invoke.block, keep_phis=True)
                Builder.above(invoke).br(invoke.normal_dest)
                invoke.erase()
    return lower_across_unwind_edges(function, policy, costs, trace) if function.invokes() else []


def _complete_jump_table(function: Function, policy: Policy, trace: Trace) -> None:
    """See that every invoke will have an entry. Policy `llvm` only says where one will not."""
    left_out = invokes_without_entry(function)
    if not left_out:
        return
    if policy.is_llvm:
        reason = (
            "Instruction selection does not meet this invoke before its landing pad, so it gets no "
            "entry in the dispatch block's jump table. In LLVM's own lowering, an exception at "
            "this call site or a later one then goes to the wrong pad."
        )
        trace.note(reason, left_out[0], "unsound")
        return
    if dead := unreachable_blocks(function):
        reason = "Unreachable blocks are deleted, since their invokes would shift the jump table."
        with trace.step(reason, dead[0], "jump-table"):
            erase_blocks(dead, keep_phis=True)
    late: dict[Block, list[Block]] = {}
    for invoke in invokes_without_entry(function):
        late.setdefault(invoke.unwind_dest, []).append(invoke.block)
    for pad, sources in late.items():
        reason = (
            f"An invoke comes after its landing pad {pad.ref} in a loop, so it would get no entry "
            "in the dispatch block's jump table. It gets a pad of its own."
        )
        with trace.step(reason, pad, "jump-table"):
            split = PredecessorSplit(pad)
            split.route([block for block in pad.predecessors if block not in sources], ".first")
            for source in sources:
                split.route([source], ".again")
            split.join()


def _is_reentered(function: Function, trace: Trace) -> bool:
    call = next(filter(returns_twice, function.instructions()), None)
    if call:
        reason = (
            "This call may return a second time, with any call-site number and any exception in "
            "the context. So the function reads and writes its context as LLVM does."
        )
        trace.note(reason, call, "context")
    return call is not None


def require_landing_pads(function: Function) -> None:
    if function.contains("catchswitch", "cleanuppad"):
        raise NotApplicable(
            f"{function.module.name}: {function.demangled} has funclets, and SjLj lowers only "
            "landing pads; compile it for a target such as armv7-apple-ios"
        )


def require_unlowered(function: Function) -> None:
    if function.mentions(SJLJ_CONTEXT):
        where = f"{function.module.name}: {function.demangled}"
        raise NotApplicable(f"{where} is lowered for SjLj already")
