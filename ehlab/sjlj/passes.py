"""Lower invokes for setjmp/longjmp exception handling.

Afterwards no value is in a register on entry to a landing pad, and whenever something may throw,
either the function context is not registered or its call-site number selects the right pad.

Mirrors `SjLjEHPrepare::setupEntryBlockAndCallSites` in llvm/lib/CodeGen/SjLjEHPrepare.cpp, which
`opt` calls `sjlj-eh-prepare`. Policy `llvm` repeats it exactly; the others depart from it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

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
from ehlab.sjlj._callee_saved import skip_fp_saves
from ehlab.sjlj._frequencies import BlockFrequencies
from ehlab.sjlj._function_context import FunctionContext
from ehlab.sjlj._lean_context import (
    load_exception_at_uses,
    merge_identical_pads,
    store_call_site_changes,
)
from ehlab.sjlj._nounwind import NonThrowing, demote_invokes, find_non_throwing, internalize
from ehlab.sjlj._outlining import outline
from ehlab.sjlj._placement import Costs, LoopDepthCosts
from ehlab.sjlj._shrink_wrap import can_shrink_wrap, shrink_wrap
from ehlab.sjlj.dispatch import (
    calls_function_that_returns_twice,
    invokes_without_entry,
    landing_pads,
    returns_twice,
)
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
    selected = chosen_functions(module, functions, "sjlj-eh-prepare")
    invoking = [function for function in selected if function.contains("invoke")]
    known = known_not_to_throw(invoking, chosen)
    for ref in known.inline:
        internalize(module[ref], trace)
    lowering = Lowering(chosen, known.functions, trace)
    for function in invoking:
        lowering.lower(function)


def known_not_to_throw(callers: Sequence[Function], *policies: Policy) -> NonThrowing:
    """What a `Lowering` of these functions needs to know of their callees."""
    is_wanted = any("infer-nounwind" in policy.techniques for policy in policies)
    return find_non_throwing(callers) if is_wanted and callers else NonThrowing()


@dataclass(frozen=True)
class Lowering:
    """Both methods give the stack slots of the function, and of each part outlined from it."""

    policy: Policy
    non_throwing: frozenset[str]
    trace: Trace

    def lower(self, function: Function) -> dict[Function, list[Spill]]:
        require_unlowered(function)
        spills = self.spill(function)
        for part in spills:
            _add_context(part, self.policy, self.trace)
        return spills

    def spill(self, function: Function) -> dict[Function, list[Spill]]:
        """The first half of the lowering, which gives out the stack slots."""
        require_landing_pads(function)
        _drop_empty_invokes(function, self.trace)
        # After a longjmp, only its own context can take abandoned ones off the thread's list.
        techniques = self.policy.techniques
        if techniques and calls_function_that_returns_twice(function):
            techniques = ()
        if "infer-nounwind" in techniques:
            demote_invokes(function, self.non_throwing, self.trace)
        parts = [function]
        if "outline" in techniques and function.invokes():
            parts += outline(function, self.trace)
        return {part: self._spill(part) if part.invokes() else [] for part in parts}

    def _spill(self, part: Function) -> list[Spill]:
        return lower_across_unwind_edges(part, self.policy, _costs(part, self.policy), self.trace)


def _add_context(function: Function, policy: Policy, trace: Trace) -> None:
    if function.invokes():
        _complete_jump_table(function, policy, trace)
    if not function.invokes():
        return
    if policy.lean_context and not _is_reentered(function, trace):
        _add_lean_context(function, policy, trace)
        return
    context = FunctionContext(function, trace)
    for pad in landing_pads(function):
        context.substitute_lpad_values(pad)
    context.register()
    context.number_call_sites()
    context.unregister()


def _add_lean_context(function: Function, policy: Policy, trace: Trace) -> None:
    costs = _costs(function, policy)
    if "skip-fp-saves" in policy.techniques:
        skip_fp_saves(function, trace)
    context = FunctionContext(function, trace, "merge-stores" in policy.techniques)
    load_exception_at_uses(function, context, costs, trace)
    merge_identical_pads(function, trace)
    if "shrink-wrap" in policy.techniques and can_shrink_wrap(function):
        registered = shrink_wrap(function, context, trace)
        costs = BlockFrequencies(function)
    else:
        context.register()
        context.unregister()
        registered = [inst for block in function.blocks[1:] for inst in block.instructions]
        registered.append(function.entry.terminator)
    store_call_site_changes(function, context, registered, costs, trace)


def _costs(function: Function, policy: Policy) -> Costs:
    is_dynamic = "sink-spills" in policy.techniques
    return BlockFrequencies(function) if is_dynamic else LoopDepthCosts(function)


def _drop_empty_invokes(function: Function, trace: Trace) -> None:
    for invoke in function.invokes():
        if invoke.callee_name == "llvm.donothing":
            reason = "An invoke of llvm.donothing cannot throw, so it becomes a branch."
            with trace.step(reason, invoke, "drop-invoke"):
                remove_predecessor(invoke.unwind_dest, invoke.block, keep_phis=True)
                Builder.above(invoke).br(invoke.normal_dest)
                invoke.erase()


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
