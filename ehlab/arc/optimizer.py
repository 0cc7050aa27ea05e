"""`objc-arc` on one function: its stages, in LLVM's order.

Mirrors `ObjCARCOpt::run` and `OptimizeSequences` in llvm/lib/Transforms/ObjCARC/ObjCARCOpts.cpp.
A stage runs only if the first one left a call of a kind that it works on.
"""

from __future__ import annotations

from dataclasses import replace

from ehlab.arc import _bundled_calls
from ehlab.arc._blame import Blame, standing_verdict
from ehlab.arc._code_placement import Pairing, perform_code_placement
from ehlab.arc._context import PassContext, Verdict
from ehlab.arc._individual_calls import optimize_individual_calls
from ehlab.arc._pools import optimize_autorelease_pools
from ehlab.arc._returns import optimize_returns
from ehlab.arc._walks import BottomUp, Graph, TooManyPointers, TopDown, WalkLog
from ehlab.arc._weak_calls import optimize_weak_calls
from ehlab.arc.inst_kind import ANY_RETAIN, AUTORELEASES, POOLS, WEAK, ARCInstKind

MAX_POINTER_STATES = 4095


def optimize_function(context: PassContext, limit: int, log: WalkLog | None = None) -> None:
    context.phase = "calls"
    _bundled_calls.spell_out_invokes(context)
    present = optimize_individual_calls(context)
    if present & WEAK:
        context.phase = "weak"
        optimize_weak_calls(context)
    if present & ANY_RETAIN and ARCInstKind.RELEASE in present:
        optimize_sequences(context, limit, log)
    elif log and (present or context.rv_calls):  # LLVM skips the walks, but they explain why
        optimize_sequences(context, limit, log, edit=False)
    if present & AUTORELEASES:
        context.phase = "returns"
        optimize_returns(context)
    if present & POOLS:
        context.phase = "pools"
        optimize_autorelease_pools(context)
    context.phase = "finish"
    _bundled_calls.fold_back(context)


def optimize_sequences(
    context: PassContext, limit: int, log: WalkLog | None, *, edit: bool = True
) -> None:
    """Walk both ways, pair, and remove or move each group.

    Another round follows while both walks saw nested pairs, and the last group was removed.
    """
    graph, again = Graph(context.function), True
    while again:
        if log:
            log.round += 1
        upward = BottomUp(context, graph, limit, log)
        try:
            upward.run(graph.upwards, graph.below)
            downward = TopDown(context, graph, limit, log, upward)
            downward.run(graph.downwards, graph.above)
        except TooManyPointers:
            _give_up(context, limit)
            return
        context.phase = "pairing"
        pairing = Pairing(upward, downward)
        groups, blame = pairing.groups(), Blame(context, pairing, log)
        if log:
            blame.explain_unmatched()
            for group in groups:
                if not edit or not group.changes:
                    blame.explain_kept(group)
        changing = [(group, blame.of_group(group)) for group in groups if edit and group.changes]
        has_removed = perform_code_placement(context, changing)
        again = has_removed and upward.saw_nesting and downward.saw_nesting
    if log and edit:
        _look_behind_removed_retains(context, limit)


def _look_behind_removed_retains(context: PassContext, limit: int) -> None:
    """A retain that the last round removed is a blocker only if another round would do more."""
    hidden = {
        retain: verdict
        for retain, verdict in context.verdicts.items()
        if verdict.cause == "nested" and verdict.blocker and verdict.blocker.is_erased
        if not retain.is_erased
    }
    if not hidden:
        return
    dry_run = context.dry_run()
    optimize_sequences(dry_run, limit, WalkLog(keeps_steps=False), edit=False)
    for retain, old in hidden.items():
        new = dry_run.verdicts[retain]
        if new.cause in ("skipped", "pointer-limit"):
            note = " The inner pair is removed in the last round, and LLVM does not look again."
            context.verdicts[retain] = replace(old, reason=old.reason + note)
        else:
            lead = "The inner retain has been removed, but this one still stays."
            context.keep([retain], replace(new, step=None), lead)


def _give_up(context: PassContext, limit: int) -> None:
    reason = f"The walk tracks more than {limit} pointers, so LLVM pairs nothing in this function."
    context.trace.note(reason, context.function, "pointer-limit", phase=context.phase)
    verdict = Verdict("pointer-limit", reason, step=len(context.trace) - 1)
    for call in context.function.calls():
        if context.identity.named_kind(call) in ANY_RETAIN:
            context.verdicts[call] = standing_verdict(context, call) or verdict
