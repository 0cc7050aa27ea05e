"""Lint for a local variable that changes between `setjmp` and `longjmp`, and is read afterwards.

The CFG has no edge from a `longjmp` back to its `setjmp`. So the optimizer may keep the variable in
a register, or drop a store that only the jump could carry to a load, unless it is `volatile`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ehlab.abi.display_names import callee_label
from ehlab.abi.library import NEVER_JUMPS
from ehlab.abi.source_names import SourceNames
from ehlab.checks.finding import Fault
from ehlab.ir import Block, Call, Function, Instruction, Value
from ehlab.ir.analysis.effects import is_access
from ehlab.ir.analysis.integer_folding import decide, literal
from ehlab.ir.analysis.orders import reach
from ehlab.ir.analysis.value_tracking import has_opcode


def check_setjmp(function: Function) -> Iterator[Fault]:
    if not function.mentions("setjmp"):
        return
    slots = [inst for inst in function.entry.instructions if _is_promotable(inst)]
    reported: set[Instruction] = set()
    for setjmp in filter(_is_setjmp, function.calls()):
        returns = _Returns(setjmp)
        for slot in slots:
            if slot not in reported and (lost := returns.lost_store(slot)):
                reported.add(slot)
                name = SourceNames(function).at(slot) or slot.ref
                message = (
                    f"`{name}` is changed after `{callee_label(setjmp)}` returns for the first "
                    "time, and is read after it returns again, so the optimizer may lose the "
                    "change. Declare it `volatile`."
                )
                yield Fault("setjmp-lost-store", message, [*lost, setjmp])


class _Returns:
    """The code that follows each of the two returns of one `setjmp`."""

    def __init__(self, setjmp: Call) -> None:
        self._setjmp = setjmp
        self._first = set(self._after(setjmp, result=0))
        self._again = set(self._after(setjmp, result=1))

    def lost_store(self, slot: Instruction) -> tuple[Instruction, Instruction] | None:
        """A store that a jump may follow, and a load that would need its value."""
        stores = [user for user in slot.users if user.opcode == "store"]
        stores = [store for store in stores if store.operands[0] is not self._setjmp]
        stale = self._after(self._setjmp, 1, lambda inst: _is_access(inst, "store", slot))
        load = next((inst for inst in stale if _is_access(inst, "load", slot)), None)
        if load is None:
            return None
        after = self._first | self._again
        lost = (store for store in reversed(stores) if store in after and self._jumps(store))
        return next(((store, load) for store in lost), None)

    def _jumps(self, store: Instruction) -> bool:
        """Code that runs after both returns is seldom meant to jump, unless it is a retry."""
        calls = [i for i in self._after(store, 0) if isinstance(i, Call) and i is not self._setjmp]
        calls = [call for call in calls if not NEVER_JUMPS.fullmatch(call.callee_name)]
        if any(call.has_attribute("noreturn") for call in calls):
            return True
        may_jump = (call for call in calls if not call.is_intrinsic)
        return any(call not in self._again or self._is_counter(store) for call in may_jump)

    def _is_counter(self, store: Instruction) -> bool:
        """Whether it adds to the variable after a jump too, and is tested before any call."""
        value = store.operands[0]
        is_tested = has_opcode(value, "add") and any(user.opcode == "icmp" for user in value.users)
        return is_tested and store in self._again

    def _after(
        self, start: Instruction, result: int, stop: Callable[[Instruction], bool] = lambda _: False
    ) -> list[Instruction]:
        def onward(inst: Instruction) -> list[Instruction]:
            if inst is not start and (inst is self._setjmp or stop(inst)):
                return []
            if inst.next:
                return [inst.next]
            return [block.instructions[0] for block in _taken(inst, self._setjmp, result)]

        return reach([start], onward)


def _taken(branch: Instruction, setjmp: Call, result: int) -> list[Block]:
    """Where the branch may go when `setjmp` has given 0, or for 1, anything else."""
    targets = branch.successors
    test = branch.operands[0] if branch.opcode in ("br", "switch") else None
    if branch.opcode == "switch" and _is_result(test, setjmp):
        cases = dict(zip(map(literal, branch.operands[2::2]), targets[1:], strict=True))
        others = [targets[0], *(block for case, block in cases.items() if case)]
        return others if result else [cases.get(0, targets[0])]
    holds = None if branch.opcode != "br" or test is None else _is_nonzero(test, setjmp, result)
    return targets if holds is None else [targets[0 if holds else 1]]


def _is_nonzero(value: Value, setjmp: Call, result: int) -> bool | None:
    """Through tests against zero, negations, widenings and `__builtin_expect`."""
    if _is_result(value, setjmp):
        return bool(result)
    if not isinstance(value, Instruction) or not value.operands:
        return None
    first, last = value.operands[0], value.operands[-1]
    is_hint = isinstance(value, Call) and value.callee_name.startswith("llvm.expect")
    if is_hint or value.opcode in ("zext", "sext"):
        return _is_nonzero(first, setjmp, result)
    is_equality = value.opcode == "icmp" and value.flags[-1] in ("eq", "ne")
    if value.opcode == "xor" and last.ref == "true":
        is_negated = True
    elif is_equality and 0 in (literal(first), literal(last)):
        is_negated, first = value.flags[-1] == "eq", last if literal(first) == 0 else first
    elif value.opcode == "icmp" and _is_result(first, setjmp) and not result:
        return decide(value.flags[-1], [(0, 0)], literal(last) or 0, 32) if literal(last) else None
    else:
        return None
    known = _is_nonzero(first, setjmp, result)
    return None if known is None else known != is_negated


def _is_result(value: Value | None, setjmp: Call) -> bool:
    if has_opcode(value, "load"):
        return any(_is_access(user, "store", value.operands[0]) for user in setjmp.users)
    return value is setjmp


def _is_setjmp(call: Call) -> bool:
    returns_twice = call.has_attribute("returns_twice") or call.is_intrinsic
    return returns_twice and "setjmp" in call.callee_name


def _is_access(inst: Instruction, opcode: str, slot: Value) -> bool:
    return inst.opcode == opcode and inst.operands[-1] is slot


def _is_promotable(slot: Instruction) -> bool:
    return slot.opcode == "alloca" and all(
        is_access(user, index) and "volatile" not in user.flags for user, index in slot.uses
    )
