"""The state of each block under /EHa, where any instruction may fault.

States flow forwards from the entry. The `llvm.seh.*.begin` markers enter a state; the `end` markers
and the funclet returns leave one. Where two states meet, the lower wins. LLVM's quirks are kept:
most notably, a funclet return does not leave state 0.
"""

from __future__ import annotations

from ehlab.ir import Block, Function, Invoke
from ehlab.wineh._tables import NO_STATE, Tables

MARKERS = tuple(f"llvm.seh.{kind}.{end}" for kind in ("try", "scope") for end in ("begin", "end"))


def flow_states(
    fn: Function, tables: Tables, invokes: dict[Invoke, int]
) -> list[tuple[Block, int, Block | None]]:
    """Each assignment in order: the block, its state, and the block that this came from."""
    assignments: list[tuple[Block, int, Block | None]] = []
    states: dict[Block, int] = {}
    pending: list[tuple[Block, int, Block | None]] = [(fn.entry, NO_STATE, None)]
    while pending:
        block, state, source = pending.pop()
        if block in states and states[block] <= state:
            continue
        if block.pad:
            state, source = tables.state_at(block), None
        if states.get(block) != state:
            assignments.append((block, state, source))
        states[block] = state
        leaving = _state_on_leaving(block, state, tables, invokes)
        pending += [(successor, leaving, block) for successor in block.successors]
    return assignments


def _state_on_leaving(block: Block, state: int, tables: Tables, invokes: dict[Invoke, int]) -> int:
    end, pad, is_seh = block.terminator, block.pad, tables.scheme == "seh"
    if is_seh and pad and (pad.opcode, end.opcode) == ("catchpad", "catchret"):
        return state if pad.operands[0].name.startswith("__IsLocalUnwind") else tables.after(state)
    if end.opcode in ("catchret", "cleanupret"):
        return tables.after(state) if state > 0 else state
    if not isinstance(end, Invoke) or end.callee_name not in MARKERS:
        return state
    if is_seh and ".scope." in end.callee_name:
        return state
    if end.callee_name.endswith("begin"):
        return invokes[end]
    return tables.after(state if is_seh else invokes[end])
