"""The rows of a numbering's frames, with the words that describe each pad."""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.abi.display_names import call_label, callee_label, destructor_label, label, short_name
from ehlab.abi.type_names import catch_label, caught_by
from ehlab.ir import Block, Call, CatchSwitch, FuncletPad, Instruction, source_location
from ehlab.ir.analysis.constants import is_zero, strip_casts
from ehlab.wineh.func_info import State, pad_of

_MOST_CALLS = 3  # that the description of a cleanup names


@dataclass(frozen=True)
class StateRow:
    state: int
    to_state: int
    kind: str
    action: str
    pad: str
    line: int | None
    handler_parent: int | None


@dataclass(frozen=True)
class TryRow:
    try_low: int
    try_high: int
    catch_high: int
    handlers: str
    pad: str
    line: int | None


@dataclass(frozen=True)
class HandlerRow:
    try_index: int
    handler: str
    type: str
    adjectives: int | None
    catch_object: str
    pad: str
    line: int | None


@dataclass(frozen=True)
class CallRow:
    call: str
    state: int | None
    block: str
    funclet: str
    line: int | None
    callee: str
    opcode: str
    reason: str


@dataclass(frozen=True)
class BlockRow:
    block: str
    funclet: str
    state: int | None


@dataclass(frozen=True)
class RangeRow:
    funclet: str
    start: str
    state: int
    block: str
    line: int | None


@dataclass(frozen=True)
class ScopeRow:
    start: str
    end: str
    state: int
    kind: str
    filter: str
    pad: str
    line: int | None


def line_of(where: Block | Instruction | None) -> int | None:
    """The source line of an instruction, or the first that a block has."""
    for inst in where.instructions if isinstance(where, Block) else filter(None, [where]):
        if location := source_location(inst):
            return location.line
    return None


def place_label(where: Block | Instruction) -> str:
    if isinstance(where, Block):
        return label(where)
    return call_label(where) if isinstance(where, Call) else where.opcode


def action_label(entry: State, calls: list[Call]) -> str:
    """What unwinding from a state runs; `calls` are those of its funclet."""
    if isinstance(entry.pad, CatchSwitch):
        return handlers_label(entry.pad) if entry.kind == "try" else ""
    if entry.kind == "except":
        return f"__except ({filter_label(entry.pad) or 1})"
    if entry.kind == "catch":
        return f"catch (token {entry.pad.operands[0].ref})"
    names = [destructor_label(call) or callee_label(call) for call in calls]
    return ", ".join(names[:_MOST_CALLS] + (["…"] if len(names) > _MOST_CALLS else []))


def filter_label(pad: Instruction) -> str:
    """The filter function of an `__except`; empty where it takes everything."""
    module = pad.function.module
    if pad.opcode != "catchpad" or len(pad.operands) < 2 or is_zero(pad.operands[0]):
        return ""
    return short_name(module, strip_casts(pad.operands[0], module).name)


def catchpads(switch: CatchSwitch) -> list[FuncletPad]:
    return [pad for pad in map(pad_of, switch.handlers) if isinstance(pad, FuncletPad)]


def handlers_label(switch: CatchSwitch) -> str:
    return ", ".join(catch_label(*caught_by(pad)) for pad in catchpads(switch))


def handler_row(try_index: int, pad: FuncletPad) -> HandlerRow:
    caught, by_reference = caught_by(pad)
    flags = next((int(arg.ref) for arg in pad.args[1:2] if arg.ref.isdigit()), None)
    slots = (strip_casts(arg, pad.function.module) for arg in pad.args[2:3])
    slot = next((value.name for value in slots if isinstance(value, Instruction)), "")
    text = catch_label(caught, by_reference)
    return HandlerRow(try_index, text, caught or "", flags, slot, pad.block.name, line_of(pad))
