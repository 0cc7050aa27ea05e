"""Move the rarely run part of a function that holds all its invokes into a function of its own.

The rest then has no context, no dispatch block and no registers to save for one. A part is a block,
its head, with everything that can follow it, so control never comes back: the function calls the
part, and returns what that returns. Blocks that other paths share with the part are duplicated.

Each copied value keeps its name, so that a spill in a part can be found in the original function.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import reduce
from typing import cast

from ehlab.ir import (
    Block,
    Builder,
    Call,
    Dominators,
    Function,
    Instruction,
    Local,
    Phi,
    Value,
    change_to_unreachable,
    clone_blocks,
    clone_instruction,
    erase_blocks,
    poison,
    split_block,
    unreachable_blocks,
)
from ehlab.ir.analysis.liveness import home_block, use_block
from ehlab.ir.analysis.orders import reach, successors
from ehlab.ir.text.lexical import quote
from ehlab.ir.utils.demotion import is_static_alloca
from ehlab.sjlj._frequencies import BlockFrequencies, returning_blocks
from ehlab.sjlj._nounwind import COMDAT, declare_beside
from ehlab.sjlj.spilling import drop_lifetime_markers
from ehlab.trace import Trace

_LIKELIEST = 0.01  # of calls. A part costs a call more, and only a rare one is estimated well.
_MOST_DUPLICATED = 80  # instructions
_MOST_INPUTS = 8
_TIED_TO_FRAME = re.compile(
    r"llvm\.(?:va_start|\w*address\b|sponentry|local|stack|eh\.(?!typeid)|experimental\.deopt|coro)"
)
# Those that say how to generate code. Any other may describe how the function itself is entered.
_INHERITED = re.compile(
    r"nounwind|optsize|minsize|optnone|uwtable|ssp|strictfp|null_pointer|noimplicitfloat|noredzone"
    r'|"(?:target-|tune-cpu|frame-pointer|use-soft-float|no-|denormal|stack-pro|probe-stack'
    r"|sign-return|branch-)"
)
_SPECIAL_ENTRIES = ("interrupt", "cmse_nonsecure_entry")


def outline(function: Function, abandoning: Iterable[Call], trace: Trace) -> list[Function]:
    """The new functions; none where outlining would not pay, or is not possible.

    The `abandoning` calls need a context, so none may stay behind.
    """
    parts = {head: reach([head], successors) for head in _heads(function)}
    if not parts or not _is_movable(function):
        return []
    kept = set(reach([function.entry], lambda block: () if block in parts else block.successors))
    gone = {block for blocks in parts.values() for block in blocks} - (kept - set(parts))
    if any(call.block not in gone for call in abandoning):
        return []
    duplicated = sum(map(_size, parts.values())) - _size(list(gone))
    inputs = [_inputs(blocks) for blocks in parts.values()]
    local = {value for values in inputs for value in values if _can_move(value, kept, set(parts))}
    passed = [[value for value in values if value not in local] for values in inputs]
    if duplicated > _MOST_DUPLICATED or not all(map(_can_pass, passed)):
        return []
    if any(head in block.successors for head, blocks in parts.items() for block in blocks):
        return []  # the part would start again in a loop
    reason = (
        "Every invoke lies on a path that is rarely taken. Each such path moves to a function of "
        "its own, so that this function needs no context."
    )
    with trace.step(reason, next(iter(parts)), "outline"):
        for value in (value for values in passed for value in values if is_static_alloca(value)):
            drop_lifetime_markers(value)
        passed = [[v for v in _inputs(blocks) if v not in local] for blocks in parts.values()]
        starts = [split_block(head.first_insertion_point or head.terminator) for head in parts]
        outlined = [
            _copy(start, head.name, arguments, [v for v in values if v in local])
            for start, head, arguments, values in zip(starts, parts, passed, inputs, strict=True)
        ]
        for head, callee, arguments in zip(parts, outlined, passed, strict=True):
            _call_part(head, callee, arguments)
        erase_blocks(unreachable_blocks(function), keep_phis=True)
        for slot in function.entry.instructions:
            if slot in local:
                slot.erase()
        _allow_tail_calls(function, outlined)
    return outlined


def _heads(function: Function) -> list[Block]:
    """The paths that never return, if they hold all invokes; else one block above them all."""
    invoking, returning = [i.block for i in function.invokes()], returning_blocks(function)
    if returning.isdisjoint(invoking):
        leading = reach(invoking, lambda b: (p for p in b.predecessors if p not in returning))
        return [block for block in leading if not returning.isdisjoint(block.predecessors)]
    head = reduce(Dominators(function).common, invoking)
    return [head] if BlockFrequencies(function).runs.get(head, 1) <= _LIKELIEST else []


def _is_movable(function: Function) -> bool:
    """Debug locations name their function, so a function that has them stays whole."""
    return not (
        function.linkage == "available_externally"
        or "dbg" in dict(function.signature.metadata)
        or any(argument.has_attribute("swifterror") for argument in function.arguments)
        or any(map(function.has_attribute, _SPECIAL_ENTRIES))
        or any(block.address_taken for block in function.blocks)
        or any(map(_is_tied_to_frame, function.instructions()))
    )


def _is_tied_to_frame(inst: Instruction) -> bool:
    if isinstance(inst, Call):
        return inst.syntax.tail == "musttail" or bool(_TIED_TO_FRAME.match(inst.callee_name))
    return inst.opcode == "alloca" and (bool(inst.flags) or not is_static_alloca(inst))


def _size(blocks: list[Block]) -> int:
    return sum(len(block.instructions) for block in blocks)


def _inputs(blocks: list[Block]) -> list[Local]:
    """The values that a part uses and does not define. The phis of its head stay outside."""
    inside, outer_phis = set(blocks), blocks[0].phis
    used = (
        value
        for block in blocks
        for inst in block.instructions
        if inst not in outer_phis
        for slot, value in enumerate(inst.operands)
        if isinstance(value, Local) and not isinstance(value, Block)
        if use_block(inst, slot) in inside
    )
    return [v for v in dict.fromkeys(used) if v in outer_phis or home_block(v) not in inside]


def _can_move(value: Local, kept: set[Block], heads: set[Block]) -> bool:
    """Whether it is a variable that only the parts use."""
    places = (use_block(*use) for use in value.uses)
    return is_static_alloca(value) and all(b in heads or b not in kept for b in places)


def _can_pass(values: list[Local]) -> bool:
    return len(values) <= _MOST_INPUTS and all(value.type != "token" for value in values)


def _copy(start: Block, name: str, passed: list[Local], slots: list[Local]) -> Function:
    part = _declare(start.function, passed)
    entry = part.add_block("outlined")
    mapping: dict[Local, Value] = dict(zip(passed, part.arguments, strict=True))
    for slot in slots:
        assert isinstance(slot, Instruction)
        mapping[slot] = clone_instruction(slot, entry)
    _clone_into(part, reach([start], successors), mapping)
    for original, copy in mapping.items():
        wanted = name if original is start else original.name
        if isinstance(copy, Local) and copy.ref and copy.ref != f"%{quote(wanted)}":
            copy.rename(wanted)
    Builder(entry).br(part.blocks[1])
    return part


def _clone_into(part: Function, blocks: list[Block], mapping: dict[Local, Value]) -> None:
    """A phi's entries for blocks outside the part are left out of its copy."""
    inside, outside = set(blocks), part.add_block()
    foreign = [
        (phi, value, source)
        for block in blocks
        for phi in block.phis
        for value, source in phi.incoming
        if source not in inside
    ]
    stand_ins: dict[Local, Value] = {source: outside for _, _, source in foreign}
    stand_ins |= {v: poison(v.type) for _, v, _ in foreign if isinstance(v, Local)}
    known = stand_ins | mapping
    clone_blocks(blocks, part, known, before=outside)
    for phi, _, _ in foreign:
        cast(Phi, known[phi]).remove_incoming(outside)
    outside.erase()
    mapping.update((original, copy) for original, copy in known.items() if copy is not outside)


def _declare(function: Function, passed: list[Local]) -> Function:
    own = function.signature
    part = declare_beside(function, "sjlj", f"({', '.join(value.type for value in passed)})")
    comdat = COMDAT.search(own.clauses)
    part.set_signature(
        part.signature._replace(
            keywords=("internal",),
            clauses=f" comdat({comdat[1] or f'${function.ref[1:]}'})" if comdat else "",
            personality=own.personality,
        )
    )
    part.set_attributes(["noinline", *filter(_INHERITED.match, own.attributes)])
    return part


def _call_part(head: Block, part: Function, arguments: list[Local]) -> None:
    end = change_to_unreachable(head.terminator)
    builder = Builder.above(end)
    result = builder.call(part, arguments)
    if part.contains("ret"):
        builder.ret(None if result.type == "void" else result)
        end.erase()


def _allow_tail_calls(function: Function, parts: list[Function]) -> None:
    """A tail call may not reach into the caller's frame."""
    in_frame = any(map(is_static_alloca, function.entry.instructions))
    if not in_frame and not any(a.has_attribute("byval") for a in function.arguments):
        for call in function.calls():
            if call.callee in parts:
                call.set_tail("tail")
