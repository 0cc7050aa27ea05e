"""Which of a function's values hold an exception that is in flight.

A web is a set of pads together with the values that derive from them: the exception pointer, the
selector, the tests of the selector, and the stack slots in which clang keeps them. Two exceptions
that are in flight at once, as when an inlined destructor has a `try` of its own, are in different
webs. A value is impure if something other than a pad's result may also flow into it, and then
nothing is concluded from it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ehlab.abi.runtime import Role, symbols
from ehlab.flow.summary import NO_WEB
from ehlab.ir import Block, Call, Constant, Instruction, Phi, Value
from ehlab.ir.analysis.effects import is_lifetime_marker
from ehlab.ir.analysis.liveness import use_block
from ehlab.ir.analysis.orders import reach

_COPIES = ("phi", "select", "extractvalue", "insertvalue", "bitcast", "freeze")
_ACCESSORS = ("llvm.wasm.get.exception", "llvm.wasm.get.ehselector", "objc_begin_catch")
_CONSUMERS = (
    *symbols(Role.BEGIN_CATCH, Role.RESUME, Role.TERMINATE, Role.UNEXPECTED, Role.RAISE),
    "objc_exception_throw",
    "objc_exception_rethrow",
)


class _Slot(NamedTuple):
    """A local variable that only these instructions touch. rustc's has two fields."""

    variable: Instruction
    loads: list[Instruction]
    stores: list[Instruction]


class Webs:
    def __init__(self, pads: Iterable[Instruction]) -> None:
        self._slot = cache(_slot_of)
        self._derived: dict[Instruction, list[Instruction]] = {}
        self._web: dict[Value, int] = {}
        self._live: dict[Block, dict[int, None]] = {}
        self._reads: dict[Instruction, set[int]] = {}
        starts = [pad for pad in pads if pad.opcode != "catchswitch"]
        members = reach(starts, self._derive)
        self._number(members)
        self._impure = set(reach(filter(self._is_mixed, members), self._derived.__getitem__))
        for member in members:
            self._mark_live(member)

    def of(self, value: Value | None) -> int:
        return NO_WEB if value is None or value in self._impure else self._web.get(value, NO_WEB)

    def live_in(self, block: Block) -> tuple[int, ...]:
        return tuple(self._live.get(block, ()))

    def is_live_after(self, inst: Instruction, web: int) -> bool:
        following = inst.next
        while following:
            if web in self._reads.get(following, ()):
                return True
            following = following.next
        end = inst.block.terminator
        return any(web in self._live.get(block, ()) for block in end.successors)

    def _derive(self, value: Instruction) -> list[Instruction]:
        derived = self._derived[value] = []
        if own := self._slot(value):
            derived += own.loads
            return derived
        for user, index in value.uses:
            if _computes_from(user, value, index):
                derived.append(user)
            elif slot := self._stored_in(user, index):
                derived.append(slot.variable)
        return derived

    def _stored_in(self, user: Instruction, index: int) -> _Slot | None:
        if user.opcode != "store" or index != 0:
            return None
        target = user.operands[1]
        if isinstance(target, Instruction) and target.opcode == "getelementptr":
            target = target.operands[0]
        return self._slot(target)

    def _number(self, members: list[Instruction]) -> None:
        neighbours = {member: list(derived) for member, derived in self._derived.items()}
        for member, derived in self._derived.items():
            for other in derived:
                neighbours[other].append(member)
        count = 0
        for member in members:
            if member not in self._web:
                self._web |= dict.fromkeys(reach([member], neighbours.__getitem__), count)
                count += 1

    def _is_mixed(self, member: Instruction) -> bool:
        if slot := self._slot(member):
            inputs = [store.operands[0] for store in slot.stores]
        elif isinstance(member, Phi):
            inputs = member.incoming_values
        elif member.opcode in _COPIES:
            inputs = list(member.operands[1:] if member.opcode == "select" else member.operands)
        else:
            return False
        return any(value not in self._web and not _is_nothing(value) for value in inputs)

    def _mark_live(self, member: Instruction) -> None:
        web = self._web[member]
        if slot := self._slot(member):
            homes, stores, reads = {s.block for s in slot.stores}, set(slot.stores), slot.loads
            needed = [load.block for load in reads if not _comes_after(load, stores)]
        else:
            homes = {member.block}
            uses = list(self._uses(member))
            reads = [user.block.terminator if isinstance(user, Phi) else user for user, _ in uses]
            reads += [block.terminator for user, block in uses if isinstance(user, Phi)]
            needed = [block for _, block in uses if block not in homes]
        for read in reads:
            self._reads.setdefault(read, set()).add(web)

        def above(block: Block) -> list[Block]:
            return [each for each in block.predecessors if each not in homes]

        for block in reach(needed, above):
            self._live.setdefault(block, {})[web] = None

    def _uses(self, member: Instruction) -> Iterator[tuple[Instruction, Block]]:
        """Those that pass the exception on or decide its way, with the block that needs it."""
        derived = set(self._derived[member])
        for user, slot in member.uses:
            is_kept = self._stored_in(user, slot) is not None
            is_taken = isinstance(user, Call) and user.callee_name in _CONSUMERS
            if member.type == "token" and isinstance(user, Call):  # most calls only name a funclet
                is_taken = user.callee_name == "llvm.wasm.rethrow"
            is_branch = user.opcode in ("resume", "cleanupret", "br")
            if user in derived or is_kept or is_taken or is_branch:
                yield user, use_block(user, slot)


def _computes_from(user: Instruction, value: Instruction, slot: int) -> bool:
    if isinstance(user, Call):
        return user.callee_name in _ACCESSORS and slot == 0
    if user.opcode == "icmp":
        return value.type == "i32"
    return user.opcode in _COPIES and (user.opcode, slot) != ("select", 0)


def _is_nothing(value: Value) -> bool:
    return isinstance(value, Constant) and (value.is_undefined or value.ref == "null")


def _slot_of(value: Value) -> _Slot | None:
    if not isinstance(value, Instruction) or value.opcode != "alloca":
        return None
    slot = _Slot(value, [], [])
    fields = [user for user in value.users if user.opcode == "getelementptr"]
    for user, index in (use for address in (value, *fields) for use in address.uses):
        if user.opcode == "load":
            slot.loads.append(user)
        elif user.opcode == "store" and index == 1:
            slot.stores.append(user)
        elif user.opcode == "getelementptr" and user.operands[0] is value:
            continue
        elif not is_lifetime_marker(user):
            return None
    return slot


def _comes_after(load: Instruction, stores: set[Instruction]) -> bool:
    above = load.prev
    while above and above not in stores:
        above = above.prev
    return above is not None
