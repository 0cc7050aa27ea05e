"""The verifier's search for where each funclet unwinds, and the rules that rest on the answer.

A funclet has one state in the tables, so one place to unwind to. Nothing in the IR states that
place: it follows from the edges that leave the pad, also from inside nested cleanups. LLVM searches
the nest again for each pad. Here each pad is searched once and hands its answer outwards, which
gives the same verdict in linear time.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from ehlab.checks._finding import Edge, Fault
from ehlab.checks._nesting import Nesting, cycles, is_nested_pad
from ehlab.checks._wording import destination, listed, named, placed
from ehlab.ir import CatchSwitch, FuncletPad, Instruction
from ehlab.ir._analysis.funclets import parent_pad
from ehlab.trace import Trace

_UNWINDERS = ("invoke", "cleanupret", "catchswitch")


@dataclass(slots=True)
class _Visit:
    """A pad whose users are being looked at; `pending` has the next one last."""

    pad: FuncletPad
    pending: list[Instruction]
    exits: list[Instruction] = field(default_factory=list)


class ExitSearch:
    """`exits` has, for each funclet pad that is ever left by unwinding, one edge that leaves it.

    The trace's actions are enter, skip, exit, conflict and resolve. Each step has the fact `pad`;
    a conflict also has `fault`, and a resolve has `exit`.
    """

    def __init__(self, nesting: Nesting, trace: Trace) -> None:
        self.exits: dict[Instruction, Instruction] = {}
        self.faults: list[Fault] = []
        self._trace = trace
        self._entered: set[Instruction] = set()
        for pad in [*nesting.outermost_first, *nesting.pads]:
            if isinstance(pad, FuncletPad) and pad not in self._entered:
                self._search(pad)

    def _search(self, outermost: FuncletPad) -> None:
        stack = [self._enter(outermost, "Look for the edges that leave `{}`.")]
        while stack:
            visit = stack[-1]
            if not visit.pending:
                self._resolve(stack.pop())
                continue
            user = visit.pending[-1]
            if _is_cleanup_in(user, visit.pad) and user not in self._entered:
                assert isinstance(user, FuncletPad)
                reason = "`{}` is nested here, and an edge out of it may leave both: go in."
                stack.append(self._enter(user, reason))
            else:
                self._consider(visit, visit.pending.pop())

    def _enter(self, pad: FuncletPad, reason: str) -> _Visit:
        self._entered.add(pad)
        self._trace.note(reason.format(named(pad)), pad, "enter", pad=pad)
        users = sorted(dict.fromkeys(pad.users), key=lambda user: user.id, reverse=True)
        return _Visit(pad, users)

    def _consider(self, visit: _Visit, user: Instruction) -> None:
        pad = visit.pad
        branch = self.exits.get(user) if _is_cleanup_in(user, pad) else user
        if branch is None:
            reason = f"Nothing unwinds out of `{named(user)}`, so it says nothing of {pad.ref}."
            self._trace.note(reason, user, "skip", pad=pad)
        elif why_not := _stays(branch, pad):
            self._trace.note(f"`{named(branch)}` {why_not}", branch, "skip", pad=pad)
        else:
            visit.exits.append(branch)
            self._compare(pad, visit.exits[0], branch)

    def _compare(self, pad: FuncletPad, first: Instruction, branch: Instruction) -> None:
        if branch.unwind_dest is first.unwind_dest:
            verdict = "the first edge to leave" if branch is first else "as before, which leaves"
            reason = f"`{named(branch)}` unwinds to {_target(branch)}, {verdict} {pad.ref}."
            self._trace.note(reason, branch, "exit", pad=pad)
            return
        message = (
            f"Two unwind edges out of `{named(pad)}` disagree: {_spelt(first, pad)}, but "
            f"{_spelt(branch, pad)}. A funclet can unwind to only one place."
        )
        self._conflict(pad, Fault("unwind-disagreement", message, *_culprits(branch, first, pad)))

    def _resolve(self, visit: _Visit) -> None:
        pad, switch = visit.pad, visit.pad.parent_pad
        if not visit.exits:
            reason = f"No edge leaves `{named(pad)}`, so there is nothing to disagree."
            self._trace.note(reason, pad, "resolve", pad=pad, exit=None)
            return
        first = self.exits[pad] = visit.exits[0]
        agreed = all(branch.unwind_dest is first.unwind_dest for branch in visit.exits)
        verb = "unwinds" if agreed else "is taken, by its first edge, to unwind"
        reason = f"`{named(pad)}` {verb} to {_target(first)}"
        if isinstance(switch, CatchSwitch):
            if any(branch.unwind_dest is switch.unwind_dest for branch in visit.exits):
                reason += ", as its catchswitch does" * (first.unwind_dest is switch.unwind_dest)
            else:
                message = (
                    f"`{named(pad)}` and its catchswitch disagree: {_spelt(first, pad)}, but "
                    f"{placed(switch)} unwinds to {_target(switch)}. An exception that leaves a "
                    "handler must go where one that no handler takes would go."
                )
                culprits = _culprits(first, switch, pad)
                self._conflict(pad, Fault("catch-disagreement", message, *culprits))
        self._trace.note(f"{reason}.", pad, "resolve", pad=pad, exit=first)

    def _conflict(self, pad: FuncletPad, fault: Fault) -> None:
        self.faults.append(fault)
        self._trace.note(fault.message, fault.instructions[0], "conflict", pad=pad, fault=fault)


def _is_cleanup_in(user: Instruction, pad: FuncletPad) -> bool:
    return user.opcode == "cleanuppad" and parent_pad(user) is pad


def _stays(user: Instruction, pad: FuncletPad) -> str | None:
    """Why this user of a pad is no edge out of it."""
    if user.opcode == "call":
        return "has no unwind edge; LLVM takes it on trust that it does not unwind elsewhere."
    if user.opcode not in _UNWINDERS:
        return "does not unwind."
    target = user.unwind_dest
    if target is None:
        ambiguous = "says `unwind to caller`, which on a catchswitch may also mean never."
        return ambiguous if user.opcode == "catchswitch" else None
    if target.pad is None:
        return f"unwinds to {target.ref}, which is no pad."
    if parent_pad(target.pad) is pad:
        return f"unwinds to {target.ref}, which is still within {pad.ref}."
    return None


def _target(branch: Instruction) -> str:
    return destination(branch.unwind_dest)


def _spelt(branch: Instruction, pad: FuncletPad) -> str:
    nested = "" if pad in branch.operands else " (in a nested cleanup)"
    return f"{placed(branch)}{nested} unwinds to {_target(branch)}"


def _edge(branch: Instruction) -> Edge:
    return branch.block, branch.unwind_dest


def _culprits(
    one: Instruction, other: Instruction, pad: FuncletPad
) -> tuple[list[Instruction], list[Edge]]:
    return [one, other, pad], [_edge(one), _edge(other)]


def check_cycles(nesting: Nesting, exits: dict[Instruction, Instruction]) -> Iterator[Fault]:
    """Pads that are their own ancestors, and siblings that unwind to each other."""
    parents: dict[Instruction, Instruction] = {}
    siblings: dict[Instruction, Instruction] = {}
    for pad in nesting.pads:
        if pad.opcode == "cleanuppad" and is_nested_pad(pad.parent_pad):
            parents[pad] = pad.parent_pad
        branch = exits.get(pad) if pad.opcode == "cleanuppad" else pad
        target = branch and branch.unwind_dest
        if target and target.pad and parent_pad(target.pad) is pad.parent_pad:
            siblings[pad] = target.pad
    for cycle in cycles(parents):
        # LLVM's search stops at a pad with an exit, so it comes full circle only past the others.
        if len({exits[pad] for pad in cycle if pad in exits}) <= 1:
            chain = listed([f"{pad.ref} is within {parents[pad].ref}" for pad in cycle])
            yield Fault("parent-cycle", f"A pad is nested in itself: {chain}.", cycle)
    for cycle in cycles(siblings):
        branches = [exits.get(pad, pad) for pad in cycle]
        chain = listed([f"{placed(branch)} unwinds to {_target(branch)}" for branch in branches])
        message = f"An exception would never get out of {listed([p.ref for p in cycle])}: {chain}."
        yield Fault("unwind-cycle", message, [*branches, *cycle], [_edge(b) for b in branches])
