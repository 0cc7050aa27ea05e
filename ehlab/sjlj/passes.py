"""Lower invokes for setjmp/longjmp exception handling.

Afterwards no value is in a register on entry to a landing pad, and whenever something may throw,
either the function context is not registered or its call-site number selects the right pad.

Mirrors `SjLjEHPrepare::setupEntryBlockAndCallSites` in llvm/lib/CodeGen/SjLjEHPrepare.cpp, which
`opt` calls `sjlj-eh-prepare`. Policy `llvm` repeats it exactly; the others depart from it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, NoReturn

from ehlab.abi.runtime import SJLJ_CONTEXT
from ehlab.inputs.arguments import Selection, chosen_functions
from ehlab.ir import (
    Block,
    Builder,
    Call,
    Function,
    Module,
    erase_blocks,
    remove_predecessor,
    unreachable_blocks,
)
from ehlab.ir.utils.basic_blocks import PredecessorSplit
from ehlab.sjlj._abandoned import abandoning_calls, find_abandoning, mend_list_after_setjmp
from ehlab.sjlj._callee_saved import skip_fp_saves
from ehlab.sjlj._frequencies import BlockFrequencies
from ehlab.sjlj._function_context import FunctionContext
from ehlab.sjlj._lean_context import (
    load_exception_at_uses,
    merge_identical_pads,
    store_call_site_changes,
)
from ehlab.sjlj._nounwind import call_local_copy, demote_invokes, find_non_throwing
from ehlab.sjlj._outlining import outline
from ehlab.sjlj._placement import Costs, loop_depth_costs
from ehlab.sjlj._shrink_wrap import shrink_wrap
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

_NO_ENTRY = (
    "Instruction selection does not meet this invoke before its landing pad, so it gets no entry "
    "in the dispatch block's jump table. In LLVM's own lowering, an exception at this call site or "
    "a later one then goes to the wrong pad."
)


def prepare(
    module: Module,
    trace: Trace,
    *,
    policy: str | Chooser | Policy = "llvm",
    functions: Selection = None,
    reproduce_faults: bool = True,
) -> None:
    """Lower invokes for SjLj exceptions; `policy` chooses the values that go to the stack.

    Without `reproduce_faults`, policy `llvm` mends a jump table that LLVM would get wrong, and a
    policy that gives wrong code is an error.
    """
    selected = chosen_functions(module, functions, "sjlj-eh-prepare")
    lower_all(selected, as_policy(policy), trace, reproduce_faults)


def lower_all(
    functions: Sequence[Function],
    policy: Policy,
    trace: Trace,
    reproduce_faults: bool,
    mends_every_setjmp: bool = False,
) -> None:
    """They are of one module. `mends_every_setjmp` is said of the whole program."""
    if not reproduce_faults:
        policy = policy.guarded(_refuse)
    invoking = [function for function in functions if function.contains("invoke")]
    known = study_callees(invoking, policy, mends_every_setjmp)
    copies = {ref: call_local_copy(invoking[0].module[ref], trace) for ref in known.inline}
    invoking += [copies[function.ref] for function in invoking if function.ref in copies]
    lowering = Lowering(policy, known.with_copies(copies), trace, reproduce_faults)
    for function in invoking:
        lowering.lower(function)
    for function in (*functions, *copies.values()) if policy.techniques else ():
        mend_list_after_setjmp(function, trace)


def _refuse(error: Exception) -> NoReturn:
    raise error


class Callees(NamedTuple):
    """By `@name`, what a `Lowering` needs to know of the functions that are called."""

    non_throwing: frozenset[str] = frozenset()  # once the `inline` ones have local copies
    inline: tuple[str, ...] = ()
    abandoning: frozenset[str] | None = None  # None where no call needs the context for `longjmp`

    def with_copies(self, copies: Mapping[str, Function]) -> Callees:
        def extended(refs: frozenset[str]) -> frozenset[str]:
            return refs | {copy.ref for ref, copy in copies.items() if ref in refs}

        abandoning = self.abandoning and extended(self.abandoning)
        return Callees(extended(self.non_throwing), (), abandoning)

    def abandoning_in(self, function: Function) -> list[Call]:
        return [] if self.abandoning is None else abandoning_calls(function, self.abandoning)


def study_callees(
    callers: Sequence[Function], policy: Policy, mends_every_setjmp: bool = False
) -> Callees:
    known, techniques = Callees(), policy.techniques
    if callers and "infer-nounwind" in techniques:
        known = Callees(*find_non_throwing(callers))
    if not techniques or (mends_every_setjmp and "trust-virtual-calls" in techniques):
        return known
    return known._replace(abandoning=find_abandoning(callers, known.inline))


@dataclass(frozen=True)
class Lowering:
    """Both methods give the stack slots of the function, and of each part outlined from it."""

    policy: Policy
    callees: Callees
    trace: Trace
    reproduce_faults: bool = True

    def lower(self, function: Function) -> dict[Function, list[Spill]]:
        require_unlowered(function)
        spills = self.spill(function)
        for part in spills:
            self._add_context(part)
        return spills

    def spill(self, function: Function) -> dict[Function, list[Spill]]:
        """The first half of the lowering, which gives out the stack slots."""
        require_landing_pads(function)
        _drop_empty_invokes(function, self.trace)
        techniques, callees = self.policy.techniques, self.callees
        if techniques and calls_function_that_returns_twice(function):
            techniques = ()
        if "infer-nounwind" in techniques:
            abandoning = callees.abandoning_in(function)
            demote_invokes(function, callees.non_throwing, abandoning, self.trace)
        parts = [function]
        if "outline" in techniques and function.invokes():
            parts += outline(function, callees.abandoning_in(function), self.trace)
        return {part: self._spill(part) if part.invokes() else [] for part in parts}

    def _spill(self, part: Function) -> list[Spill]:
        return lower_across_unwind_edges(part, self.policy, _costs(part, self.policy), self.trace)

    def _add_context(self, function: Function) -> None:
        policy, trace = self.policy, self.trace
        if function.invokes() and (left_out := invokes_without_entry(function)):
            if policy.is_llvm and self.reproduce_faults:
                trace.note(_NO_ENTRY, left_out[0], "unsound")
            else:
                _complete_jump_table(function, trace)
        if not function.invokes():
            return
        if policy.lean_context and not _is_reentered(function, trace):
            _add_lean_context(function, policy, self.callees, trace)
        else:
            _add_full_context(function, trace)


def _add_full_context(function: Function, trace: Trace) -> None:
    context = FunctionContext(function, trace)
    for pad in landing_pads(function):
        context.substitute_lpad_values(pad)
    context.register()
    context.number_call_sites()
    context.unregister()


def _add_lean_context(function: Function, policy: Policy, callees: Callees, trace: Trace) -> None:
    costs = _costs(function, policy)
    if "skip-fp-saves" in policy.techniques:
        skip_fp_saves(function, trace)
    context = FunctionContext(function, trace, "merge-stores" in policy.techniques)
    load_exception_at_uses(function, context, costs, trace)
    merge_identical_pads(function, trace)
    can_split_edges = not function.contains("indirectbr", "callbr")
    if "shrink-wrap" in policy.techniques and can_split_edges:
        registered = shrink_wrap(function, context, callees.abandoning_in(function), trace)
        costs = BlockFrequencies(function)
    else:
        context.register()
        context.unregister()
        registered = [inst for block in function.blocks[1:] for inst in block.instructions]
        registered.append(function.entry.terminator)
    store_call_site_changes(function, context, registered, costs, trace)


def _costs(function: Function, policy: Policy) -> Costs:
    is_dynamic = "sink-spills" in policy.techniques
    return BlockFrequencies(function) if is_dynamic else loop_depth_costs(function)


def _drop_empty_invokes(function: Function, trace: Trace) -> None:
    for invoke in function.invokes():
        if invoke.callee_name == "llvm.donothing":
            reason = "An invoke of llvm.donothing cannot throw, so it becomes a branch."
            with trace.step(reason, invoke, "drop-invoke"):
                remove_predecessor(invoke.unwind_dest, invoke.block, keep_phis=True)
                Builder.above(invoke).br(invoke.normal_dest)
                invoke.erase()


def jump_table_notes(module: Module, policy: str | Chooser | Policy, *, mended: bool) -> list[str]:
    """A sentence for each function that policy `llvm` gets wrong when it reproduces faults."""
    ending = (
        "ehlab departs from LLVM here, and writes a right table."
        if mended
        else "The fault is reproduced as you asked, so do not ship this code."
    )
    return [
        f"{module.name}: in {function.demangled}: LLVM's own SjLj lowering leaves an invoke out of "
        f"the jump table, which sends exceptions to the wrong handler. {ending}"
        for function in (module.functions if as_policy(policy).is_llvm else ())
        if function.contains("invoke") and invokes_without_entry(function)
    ]


def _complete_jump_table(function: Function, trace: Trace) -> None:
    """See that every invoke will have an entry."""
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
