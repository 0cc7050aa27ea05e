"""Remove what cannot run, as LLVM's removeUnreachableBlocks does before and after preparation.

This is where pads disappear, and so where the numbers change: a pad goes with the last invoke that
can unwind to it.
"""

from __future__ import annotations

from ehlab.ir import (
    Block,
    Builder,
    Call,
    CatchSwitch,
    Function,
    Instruction,
    Invoke,
    Value,
    change_to_unreachable,
    erase_blocks,
    personality_of,
    remove_predecessor,
)
from ehlab.ir._analysis.effects import is_trivially_dead
from ehlab.ir._analysis.naming import label
from ehlab.ir._rewriting.branches import can_fold, fold_terminator
from ehlab.ir._rewriting.demotion import derived_name
from ehlab.trace import Trace
from ehlab.wineh._lineage import Lineage
from ehlab.wineh._tables import is_asynchronous, pad_of


def prune(fn: Function, trace: Trace, lineage: Lineage) -> None:
    faults_unwind = personality_of(fn).is_seh or is_asynchronous(fn.module)
    alive, pending = {fn.entry}, [fn.entry]
    while pending:
        block = pending.pop()
        _cut_dead_end(block, trace)
        end = block.terminator
        if isinstance(end, Invoke):
            _cut_normal_edge(end, trace)
            if end.has_attribute("nounwind") and not faults_unwind:
                reason = "The callee is nounwind, so the invoke becomes a call."
                with trace.step(reason, end, "drop unwind edge"):
                    call = lineage.change_to_call(end)
                    if is_trivially_dead(call):
                        call.erase()
        elif isinstance(end, CatchSwitch):
            _drop_repeated_handlers(end, trace)
        fold(block, trace)
        for successor in block.successors:
            if successor not in alive:
                alive.add(successor)
                pending.append(successor)
    if dead := [block for block in fn.blocks if block not in alive]:
        others = f" or {len(dead) - 1} more blocks" * (len(dead) > 1)
        with trace.step(f"No path reaches {label(dead[0])}{others}.", dead[0], "remove blocks"):
            erase_blocks(dead)


def fold(block: Block, trace: Trace) -> None:
    if can_fold(block.terminator):
        with trace.step(
            "Not every edge of this branch is needed.", block.terminator, "fold branch"
        ):
            fold_terminator(block.terminator)


def _cut_dead_end(block: Block, trace: Trace) -> None:
    for inst in block.instructions:
        first: Instruction | None = inst
        if problem := _undefined_behaviour(inst):
            reason = f"{problem} is undefined, so nothing from here on runs."
        elif isinstance(inst, Call) and inst.opcode == "call" and _never_returns(inst):
            first, reason = inst.next, "This call does not return, so nothing after it runs."
        else:
            continue
        if first and first.opcode != "unreachable":
            with trace.step(reason, inst, "cut block"):
                change_to_unreachable(first)
        return


def _undefined_behaviour(inst: Instruction) -> str:
    if inst.opcode == "store" and "volatile" not in inst.flags:
        return "A store to no address" if _is_no_address(inst.operands[1], inst.function) else ""
    if not isinstance(inst, Call) or inst.opcode == "callbr":
        return ""
    if inst.callee_name == "llvm.assume" and inst.args[0].ref in ("false", "undef", "poison"):
        return "Assuming false"
    return "A call to no function" if _is_no_address(inst.callee, inst.function) else ""


def _is_no_address(pointer: Value, fn: Function) -> bool:
    if pointer.ref == "null":
        return pointer.type == "ptr" and not fn.has_attribute("null_pointer_is_valid")
    return pointer.ref in ("undef", "poison")


def _never_returns(call: Call) -> bool:
    if call.callee_name == "llvm.experimental.guard":
        return call.args[0].ref == "false"
    return call.has_attribute("noreturn") and call.syntax.tail != "musttail"


def _cut_normal_edge(invoke: Invoke, trace: Trace) -> None:
    normal = invoke.normal_dest
    if not invoke.has_attribute("noreturn") or normal.instructions[0].opcode == "unreachable":
        return
    with trace.step("This invoke does not return, so it can only unwind.", invoke, "cut block"):
        remove_predecessor(normal, invoke.block)
        dead_end = invoke.function.add_block(derived_name(normal, ".unreachable"), normal)
        Builder(dead_end).unreachable()
        invoke.set_normal_dest(dead_end)


def _drop_repeated_handlers(switch: CatchSwitch, trace: Trace) -> None:
    firsts: dict[tuple[Value, ...], Block] = {}
    for handler in switch.handlers:
        firsts.setdefault(tuple(pad_of(handler).operands), handler)
    if len(firsts) < len(switch.handlers):
        reason = "A handler that catches the same as an earlier one never runs."
        with trace.step(reason, switch, "drop handler"):
            end = len(switch.operands)
            switch.splice_operands(end - len(switch.handlers), end, firsts.values())
