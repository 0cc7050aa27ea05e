"""Take the exception pointer and the selector from the context, and not from `landingpad`."""

from __future__ import annotations

from ehlab._errors import NotApplicable
from ehlab.ir import Block, Builder, Instruction, Value, poison
from ehlab.ir._types import fields, integer_bits
from ehlab.sjlj._context import Context
from ehlab.trace import Trace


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
