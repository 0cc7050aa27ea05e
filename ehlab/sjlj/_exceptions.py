"""Take the exception pointer and the selector from the context, and not from `landingpad`.

LLVM loads both in every pad. But the context keeps them until the frame's next pad is entered, and
once values are spilled none is live into a pad. So any value that is only the latest exception,
handed along by phis, can instead be loaded where it is used.
"""

from __future__ import annotations

from functools import partial

from ehlab.ir import Block, Builder, Function, Instruction, Phi, Value, poison
from ehlab.ir.analysis.liveness import use_block
from ehlab.ir.analysis.orders import reach
from ehlab.ir.types import fields, integer_bits
from ehlab.ir.utils.basic_blocks import discard
from ehlab.sjlj._context import Context
from ehlab.sjlj._liveness import pads_of
from ehlab.sjlj._reloading import Costs, Use, first_needs, serve, step_past_invokes
from ehlab.support.errors import NotApplicable
from ehlab.trace import Trace

_PAIR = "{ ptr, i32 }"
_PARTS = ("ptr", "i32")


def read_in_pad(block: Block, context: Context, trace: Trace) -> None:
    pad = block.pad
    assert pad
    reason = "The personality left the exception and the selector in the context."
    with trace.step(reason, pad, "read-exception"):
        builder = Builder.at_start(block)
        data = context.data(builder)
        parts = [context.read(builder, data, part, volatile=True) for part in (0, 1)]
        for user in pad.users:
            index = _extracted(user)
            if index is not None and user.type == parts[index].type:
                if builder.before is user:
                    builder.before = user.next
                user.replace_all_uses_with(parts[index])
                user.erase()
        if pad.use_count:
            pad.replace_all_uses_with(_pair(builder, pad, parts))


def read_where_used(function: Function, context: Context, costs: Costs, trace: Trace) -> None:
    pads = [block.pad for block in pads_of(function) if block.pad]
    for pad in pads:
        if pad.type != _PAIR:
            read_in_pad(pad.block, context, trace)
    carriers = _carriers([pad for pad in pads if pad.type == _PAIR])
    uses: dict[str, list[Use]] = {type_: [] for type_ in (*_PARTS, _PAIR)}
    for value in carriers:
        uses[value.type] += [use for use in value.uses if use[0] not in carriers]
    if first := next((listed[0][0] for listed in uses.values() if listed), None):
        reason = "The latest exception stays in the context, so it is loaded where it is used."
        with trace.step(reason, first, "read-exception"):
            _load_for(uses, context, costs)
    for value in carriers:
        if not value.is_pad:
            reason = f"{value.ref} only handed the exception along, which the context now does."
            with trace.step(reason, value, "read-exception"):
                discard(value)


def _carriers(pads: list[Instruction]) -> dict[Instruction, None]:
    """The pads, and the phis and members of pairs that can hold nothing but their values."""

    def onward(value: Instruction) -> list[Instruction]:
        return [u for u in value.users if isinstance(u, Phi) or _extracted(u) is not None]

    carriers = dict.fromkeys(reach(pads, onward))
    mixed: list[Instruction] = [
        phi
        for phi in carriers
        if isinstance(phi, Phi) and not all(value in carriers for value in phi.incoming_values)
    ]
    for value in reach(mixed, onward):
        del carriers[value]
    return carriers


def _load_for(uses: dict[str, list[Use]], context: Context, costs: Costs) -> None:
    step_past_invokes(use for listed in uses.values() for use in listed)
    pairs: dict[Block, Value] = {}
    for block, first in first_needs(uses[_PAIR]).items():
        pairs[block] = poison(_PAIR)
        for index, type_ in enumerate(_PARTS):
            member = Builder.above(first).insertvalue(
                pairs[block], poison(type_), index, "lpad.val"
            )
            pairs[block] = member
            uses[type_].append((member, 1))
    for user, slot in uses[_PAIR]:
        user.set_operand(slot, pairs[use_block(user, slot)])
    for part, type_ in enumerate(_PARTS):
        serve(uses[type_], {}, partial(_read, context, part), costs, "exn")


def _read(context: Context, part: int, builder: Builder) -> Instruction:
    return context.read(builder, context.data(builder), part, volatile=False)


def _extracted(inst: Instruction) -> int | None:
    """0 where `inst` takes the first member of a pair, 1 for the second, and else None."""
    is_part = inst.opcode == "extractvalue" and inst.indices in ([0], [1])
    return inst.indices[0] if is_part else None


def _pair(builder: Builder, like: Instruction, parts: list[Instruction]) -> Value:
    """The value of a landing pad of the type of `like`."""
    function = like.function
    members = fields(like.type, function.module.types) or []
    if len(members) < 2 or not all(m == "ptr" or integer_bits(m) for m in members[:2]):
        raise NotApplicable(
            f"{function.module.name}: in {function.name}: SjLj hands a landing pad a pointer and "
            f"a selector, which cannot make {like.ref}, of type {like.type}"
        )
    pair: Value = poison(like.type)
    for index, part in enumerate(parts):
        pair = builder.insertvalue(pair, _convert(builder, part, members[index]), index, "lpad.val")
    return pair


def _convert(builder: Builder, value: Instruction, type_: str) -> Value:
    if value.type == type_:
        return value
    if "ptr" in (value.type, type_):
        return builder.cast("inttoptr" if type_ == "ptr" else "ptrtoint", value, type_)
    return builder.cast("sext" if (integer_bits(type_) or 0) > 32 else "trunc", value, type_)
