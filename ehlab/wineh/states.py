"""Prepare a copy of a function, number it, and say what was found in terms of the original."""

from __future__ import annotations

from ehlab.abi.display_names import call_label, callee_label, label
from ehlab.inputs.arguments import require_function, require_valid
from ehlab.ir import Block, Call, Function, Module
from ehlab.ir.analysis.funclets import colouring
from ehlab.trace import Trace
from ehlab.wineh._prepare import answer_queries, prepare_function
from ehlab.wineh.numbering import number, scheme_of
from ehlab.wineh.result import CallState, StateNumbering

# The steps of preparation that can change a number; the rest only tidy the code.
_TELLING = ("cut block", "drop unwind edge", "drop handler", "clone", "implausible")


def number_states(function: Function, *, record: bool = True) -> StateNumbering:
    """The Windows EH states of a function, as `llc` numbers them after `win-eh-prepare`.

    It takes the funclets of C++, SEH and CoreCLR, and leaves the function as it is. A module with
    no triple counts as x86-64. With `record=False`, the trace stays empty.
    """
    require_function(function, "number_states")
    scheme_of(function)
    require_valid(function.module)
    return number_in(function.module.copy(), function, Trace(record))


def number_in(scratch: Module, function: Function, trace: Trace) -> StateNumbering:
    """`scratch` is a copy of the function's module, which many functions may share."""
    prepared, preparation = scratch[function.ref], Trace(trace.recording)
    answer_queries(prepared)
    lineage = prepare_function(prepared, preparation)
    if trace.recording:
        _note_colours(function, trace)
        for step in preparation:
            if step.action in _TELLING and step.at is not None:
                trace.note(step.reason, function.by_id(lineage.source_id(step.at)), "prepare")
        _note_lost_pads(function, prepared, trace)
    result = StateNumbering(function, number(prepared, trace), lineage, trace)
    if trace.recording:
        _note_flow(result, trace)
        _note_calls(result.calls, trace)
    return result


def _note_colours(function: Function, trace: Trace) -> None:
    coloured: set[Block] = set()
    for block, colour in colouring(function):
        name = label(block)
        owner = f"the funclet {label(colour)}" if colour.pad else "the function's body"
        if block is not colour:
            reason = f"{name} {'also ' if block in coloured else ''}belongs to {owner}."
        elif block.pad:
            reason = f"{name} opens with a {block.pad.opcode}, so it has a colour of its own."
        else:
            reason = "The entry block opens the function's body."
        coloured.add(block)
        trace.note(reason, block, "colour", funclet=colour.name)


def _note_lost_pads(function: Function, prepared: Function, trace: Trace) -> None:
    for block in function.blocks:
        if block.pad and prepared.by_id(block.id) is None:
            reason = f"Nothing unwinds to {label(block)} now, so it goes and gets no state."
            trace.note(reason, block.pad, "remove pad")


def _note_flow(result: StateNumbering, trace: Trace) -> None:
    for block, state, source in result.numbered.flow:
        if source is None:
            why = "the state of its pad" if block.pad else "as the function starts"
        elif result.numbered.blocks[source] == state:
            why = f"which flows in from {label(source)}"
        else:
            end = source.terminator
            cause = callee_label(end) if isinstance(end, Call) else f"the {end.opcode}"
            why = f"after {cause} in {label(source)}"
        for own in result._own_blocks(block):
            reason = f"Under /EHa all of {label(own)} is in state {state}, {why}."
            trace.note(reason, own, "block", state=state)


def _note_calls(calls: list[CallState], trace: Trace) -> None:
    for entry in calls:
        if entry.state is not None:
            reason = f"State {entry.state}: {call_label(entry.call)} {entry.reason}."
            trace.note(reason, entry.call, "call", state=entry.state)
