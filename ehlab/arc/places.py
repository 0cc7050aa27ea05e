"""Where a function keeps its objects, in the IR as clang's front end writes it.

There each variable still has its stack slot, and each retain and release that the language asks
for is still in its place. A slot is *confined* if only this function's own loads, stores and
runtime calls touch it, so that no reference, pointer or block can change it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from ehlab.abi.messages import ivar_of, message_of, method_name
from ehlab.arc._rc_identity import loaded_from
from ehlab.arc.inst_kind import runtime_entry
from ehlab.ir import Argument, Call, Constant, Function, GlobalValue, Instruction, Value
from ehlab.ir.analysis.effects import is_lifetime_marker
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.ir.analysis.offsets import decompose
from ehlab.ir.analysis.orders import reach
from ehlab.ir.analysis.value_tracking import cast_source, choices, follow, is_noop, operation
from ehlab.ir.debug_info import DebugNode, read_record

_WEAK_READS = ("loadWeak", "loadWeakRetained")
_WEAK_WRITES = ("storeWeak", "initWeak", "copyWeak", "moveWeak", "destroyWeak")
_BLOCK_TYPE = "<{ ptr, i32, i32, ptr, ptr"


class Place(NamedTuple):
    """Memory, by a name that means the same in every function and file.

    A "field" is an ivar at a constant offset. "memory" is whatever a pointer may point to. The
    kinds from "property" on are not memory, but say where else an object came from.
    """

    kind: Literal[
        "local", "capture", "global", "ivar", "field", "memory",
        "property", "contents", "parameter", "temporary", "nil",
    ]  # fmt: skip
    name: str = ""
    scope: str = ""  # the function of a local, the file of a static, or the class of an ivar


MEMORY = Place("memory")


class Access(NamedTuple):
    """`value` is what is written, where that is known."""

    address: Value
    is_write: bool
    is_weak: bool = False
    value: Value | None = None


def accesses(inst: Instruction) -> list[Access]:
    """What a load, a store or a runtime call does to a variable."""
    if inst.opcode == "load":
        return [Access(inst.operands[0], False)]
    if inst.opcode == "store":
        return [Access(inst.operands[1], True, value=inst.operands[0])]
    entry = entry_of(inst)
    if entry in ("copyWeak", "moveWeak"):
        target, source = inst.operands[:2]
        return [Access(target, True, True), Access(source, entry == "moveWeak", True)]
    if entry in _WEAK_READS or entry == "destroyWeak":
        return [Access(inst.operands[0], entry == "destroyWeak", True)]
    if entry in _WEAK_WRITES or entry == "storeStrong":
        return [Access(inst.operands[0], True, entry != "storeStrong", inst.operands[1])]
    return []


def entry_of(value: Value | None) -> str:
    """The entry point of the runtime that it calls, such as `retain`; else nothing."""
    return runtime_entry(value) if isinstance(value, Call) else ""


def bodies_of(call: Call) -> list[Function]:
    """The callee, or each method of the message's selector, where the module defines it."""
    if (callee := call.called_function) and not callee.is_declaration:
        return [callee]
    if not (sent := message_of(call)):
        return []
    functions = call.function.module.functions
    return [each for each in functions if method_name(each).endswith(f" {sent.selector}]")]


def is_block_literal(value: Value) -> bool:
    if not isinstance(value, Instruction) or value.opcode != "alloca":
        return False
    return value.element_type.startswith(_BLOCK_TYPE)


def following(inst: Instruction) -> list[Instruction]:
    """The instructions that can run next."""
    return [inst.next] if inst.next else [block.instructions[0] for block in inst.successors]


def between(start: Instruction, is_end: Callable[[Instruction], bool]) -> list[Instruction]:
    """All that can run after `start` and before an end."""
    found = reach(following(start), lambda inst: () if is_end(inst) else following(inst))
    return [inst for inst in found if not is_end(inst)]


class Frame:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.module = function.module

    def plain(self, value: Value) -> Value:
        """Past casts alone. `strip_casts` would also pass a retain."""

        def source_of(link: Value) -> Value | None:
            return None if isinstance(link, Call) else cast_source(link, self.module)

        return follow(value, source_of)

    def slot(self, address: Value) -> Instruction | None:
        """The confined slot that is at this address."""
        base = self.plain(address)
        return base if isinstance(base, Instruction) and base in self._confined else None

    def loaded_slot(self, value: Value) -> Instruction | None:
        address = loaded_from(self.plain(value))
        return self.slot(address) if address else None

    def released_slot(self, inst: Instruction) -> Instruction | None:
        """The confined slot whose object this releases."""
        return self.loaded_slot(inst.operands[0]) if entry_of(inst) == "release" else None

    def writes(self, slot: Instruction) -> list[tuple[Instruction, Value | None]]:
        return [(inst, access.value) for inst, access in self._confined[slot] if access.is_write]

    def reads(self, slot: Instruction) -> list[Instruction]:
        """Those that use the variable, and do not merely release its object."""
        reads = (inst for inst, access in self._confined[slot] if not access.is_write)
        return [inst for inst in reads if inst not in self._released]

    def ownership(self, slot: Instruction) -> Literal["strong", "weak", ""]:
        """As the code shows it: `self` and the variable of a `for … in` own nothing."""
        own = [(inst, access) for inst, access in self._accesses_of(slot) if access]
        if any(access.is_weak for _, access in own):
            return "weak"
        is_strong = any(i in self._released or entry_of(i) == "storeStrong" for i, _ in own)
        return "strong" if is_strong else ""

    @cached_property
    def variables(self) -> dict[Instruction, DebugNode]:
        """The variable in each stack slot that debug information describes."""
        records = (r for inst in self.function.instructions() for r in inst.records)
        return {
            slot: read.variable
            for record in records
            if (read := read_record(record, self.module)) and read.kind == "declare"
            if isinstance(slot := record.values[0], Instruction) and not read.expression
        }

    def alternatives(self, value: Value) -> list[Value]:
        """What it may be, past casts, phis and selects."""
        found = reach([self.plain(value)], lambda each: map(self.plain, choices(each)))
        return [each for each in found if not choices(each)]

    def origins(self, value: Value, stop: Callable[[Value], bool] = lambda _: False) -> list[Value]:
        """Where the object may have come from, also past retains and confined variables."""

        def sources(each: Value) -> list[Value]:
            if stop(each):
                return []
            entry = entry_of(each)
            if isinstance(each, Call) and entry.startswith(("retain", "autorelease", "unsafeC")):
                return [self.plain(argument) for argument in each.args[:1]]
            if slot := self.loaded_slot(each):
                return [self.plain(stored) for _, stored in self.writes(slot) if stored]
            return [self.plain(choice) for choice in choices(each)]

        return [each for each in reach([self.plain(value)], sources) if not sources(each)]

    def place(self, address: Value) -> Place:
        if slot := self.slot(address):
            name = self.variables[slot].name if slot in self.variables else ""
            return Place("local", name, f"{self.function.name} {slot.ref}")
        parts = decompose(address, self.module)
        if ivar := next(filter(None, map(ivar_place, parts.terms)), None):
            return ivar
        if isinstance(parts.base, GlobalValue):
            return global_place(parts.base)
        if isinstance(parts.base, Argument) and self._is_block and not parts.base.index:
            return Place("capture", scope=f"{self.function.name} {parts.constant}")
        step = operation(address, self.module)
        if step.opcode == "bitcast":  # as clang 14 writes it
            step = operation(step.operands[0], self.module)
        if (step.opcode, step.element_type) == ("getelementptr", "i8") and not parts.terms:
            return Place("field", scope=str(parts.constant))
        return MEMORY

    def base(self, address: Value) -> Value:
        """The pointer to the object or the array that the address is in."""
        return decompose(address, self.module).base

    @cached_property
    def _is_block(self) -> bool:
        return self.function.linkage == "internal" and "_block_invoke" in self.function.name

    @cached_property
    def _released(self) -> set[Value]:
        releases = (call for call in self.function.calls() if entry_of(call) == "release")
        return {self.plain(call.args[0]) for call in releases}

    @cached_property
    def _confined(self) -> dict[Instruction, list[tuple[Instruction, Access]]]:
        slots = (inst for inst in self.function.instructions() if inst.opcode == "alloca")
        found = {slot: list(self._accesses_of(slot)) for slot in slots}
        return {
            slot: [(inst, access) for inst, access in uses if access]
            for slot, uses in found.items()
            if all(access for _, access in uses)
        }

    def _accesses_of(self, slot: Instruction) -> Iterator[tuple[Instruction, Access | None]]:
        """None for a use that lets its address out."""
        for alias in reach([slot], lambda each: filter(is_noop, each.users)):
            for user, index in alias.uses:
                if is_noop(user) or is_lifetime_marker(user):
                    continue
                own = [access for access in accesses(user) if access.address is alias]
                is_stored = any(access.value is alias for access in accesses(user))
                is_plain = own and not is_stored and "volatile" not in user.flags
                yield user, own[min(index, len(own) - 1)] if is_plain else None


def global_place(value: GlobalValue) -> Place:
    is_static = getattr(value, "linkage", "") in LOCAL_LINKAGES
    return Place("global", value.name, value.module.name if is_static else "")


def ivar_place(offset: Value) -> Place | None:
    """The ivar whose offset this is, through the loads and extensions that fetch it."""

    def source_of(link: Value) -> Value | None:
        if isinstance(link, Instruction) and link.opcode in ("load", "sext", "zext"):
            return link.operands[0]
        return None

    if isinstance(offset, Constant) and offset.integer is not None:
        return Place("field", scope=str(offset.integer))
    found = ivar_of(follow(offset, source_of))
    return Place("ivar", found[1], found[0]) if found else None
