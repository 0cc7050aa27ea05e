"""State numbers for CoreCLR: one for each funclet.

A state has two parents. Its handler parent is the funclet that it is written in. Its try parent,
`to_state`, is the funclet that the runtime considers next: the following catch of the same try, or
else wherever the pad unwinds.
"""

from __future__ import annotations

from ehlab.ir import NO_PAD, Block, CatchSwitch, Function, Instruction
from ehlab.ir._analysis.naming import label
from ehlab.trace import Trace
from ehlab.wineh._tables import NO_STATE, State, Tables, leaves_to, pad_of, parent_of


def number_funclets(fn: Function, trace: Trace) -> Tables:
    tables = Tables("coreclr")
    pads = (block.pad for block in fn.blocks)
    pending = [(pad, NO_STATE) for pad in pads if pad and parent_of(pad) is NO_PAD]
    while pending:
        pad, enclosing = pending.pop()
        funclets = list(map(pad_of, pad.handlers)) if isinstance(pad, CatchSwitch) else [pad]
        following = NO_STATE
        for funclet in reversed(funclets):
            following = _add(tables, funclet, following, enclosing, trace)
            pending += [(user, following) for user in funclet.users if user.is_pad]
        tables.of_pad[pad] = following
    for entry in reversed(tables.states):  # a cleanup may learn where it goes from one inside it
        if entry.to_state == NO_STATE:
            _find_try_parent(tables, entry, trace)
    return tables


def _add(tables: Tables, pad: Instruction, following: int, enclosing: int, trace: Trace) -> int:
    has_arguments = len(pad.operands) > 1
    kind = "catch" if pad.opcode == "catchpad" else "fault" if has_arguments else "finally"
    why = f"the {kind} handler {label(pad.block)}"
    if enclosing != NO_STATE:
        why += f", inside that of state {enclosing}"
    if following != NO_STATE:
        why += f"; if it declines, state {following} is tried"
    state = tables.of_pad[pad] = tables.add_state(pad, kind, following, trace, why)
    tables.states[state].handler_parent = enclosing
    return state


def _find_try_parent(tables: Tables, entry: State, trace: Trace) -> None:
    pad = entry.pad
    if dest := leaves_to(pad) if entry.kind == "catch" else _exit_of_cleanup(tables, pad):
        entry.to_state = tables.state_at(dest)
        reason = (
            f"{label(pad.block)} unwinds to {label(dest)}, so state {entry.to_state} comes next."
        )
        facts = {"state": entry.state, "to_state": entry.to_state, "kind": entry.kind}
        trace.note(reason, pad, "try parent", **facts)


def _exit_of_cleanup(tables: Tables, cleanup: Instruction) -> Block | None:
    """Without a cleanupret, any unwind edge that leaves the cleanup shows where it goes."""
    for user in cleanup.users:
        dest = user.unwind_dest
        if user.opcode == "cleanupret":
            return dest
        if user.opcode == "cleanuppad":
            after = tables.after(tables.of_pad[user])
            dest = tables.states[after].pad.block if after != NO_STATE else None
        if dest and parent_of(pad_of(dest)) is not cleanup:
            return dest
    return None
