"""A basic block: a linked list of instructions, and a value whose uses are its incoming edges."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ehlab.ir import edits
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import CLASSES, Phi
from ehlab.ir.syntax import PADS, PLAIN, TERMINATORS, DebugRecord, Metadata, Syntax
from ehlab.ir.values import Local, Value
from ehlab.support.errors import Error

if TYPE_CHECKING:
    from ehlab.ir._function import Function


class Block(Local):
    """`prev` and `next` are its neighbours in the function's layout."""

    __slots__ = ("_dangling", "_listed", "_numbered", "first", "last", "next", "prev")
    prev: Block | None
    next: Block | None

    def __init__(self, function: Function, id_: int, ref: str) -> None:
        Local.__init__(self, function, id_, "label", ref)
        self.first: Instruction | None = None
        self.last: Instruction | None = None
        self._listed: tuple[Instruction, ...] | None = None
        self._numbered = False
        self._dangling: tuple[DebugRecord, ...] = ()  # left by an erased terminator

    def __str__(self) -> str:
        return "\n  ".join([f"{self.ref[1:]}:", *map(str, self.instructions)])

    def __repr__(self) -> str:
        return f"<Block {self.ref}: {len(self.instructions)} instructions>"

    @property
    def instructions(self) -> tuple[Instruction, ...]:
        """A snapshot, which is safe to iterate over while editing."""
        if self._listed is None:
            listed, inst = [], self.first
            while inst:
                listed.append(inst)
                inst = inst.next
            self._listed = tuple(listed)
        return self._listed

    @property
    def is_terminated(self) -> bool:
        """Whether its last instruction is a terminator."""
        return self.last is not None and self.last.opcode in TERMINATORS

    @property
    def terminator(self) -> Instruction:
        """Its last instruction. It is an error to ask a block that is not yet terminated."""
        if self.last is None or self.last.opcode not in TERMINATORS:
            raise Error(f"{self.function.ref}: block {self.ref} has no terminator")
        return self.last

    @property
    def successors(self) -> list[Block]:
        """A block for each outgoing edge."""
        return self.last.successors if self.last else []

    @property
    def predecessors(self) -> list[Block]:
        """A block for each incoming edge, in LLVM's order."""
        return [user.block for user, _ in reversed(self._uses) if user.opcode != "phi"]

    @property
    def phis(self) -> list[Phi]:
        """The phis that open it."""
        found, inst = [], self.first
        while isinstance(inst, Phi):
            found.append(inst)
            inst = inst.next
        return found

    @property
    def first_non_phi(self) -> Instruction | None:
        """Its first instruction that is not a phi; None where there is none yet."""
        inst = self.first
        while isinstance(inst, Phi):
            inst = inst.next
        return inst

    @property
    def pad(self) -> Instruction | None:
        """The landingpad, catchswitch, catchpad or cleanuppad that opens the block."""
        inst = self.first_non_phi
        return inst if inst and inst.opcode in PADS else None

    @property
    def first_insertion_point(self) -> Instruction | None:
        """The instruction after the phis and the pad; None in a catchswitch's block."""
        inst = self.first_non_phi
        return inst.next if inst and inst.opcode in PADS else inst

    @property
    def address_taken(self) -> bool:
        """Whether a `blockaddress` constant names it."""
        return self in self.function.addressed.values()

    def insert(
        self,
        opcode: str,
        type_: str,
        operands: Iterable[Value] = (),
        syntax: Syntax = PLAIN,
        *,
        before: Instruction | None = None,
        name: str = "",
        metadata: Metadata = (),
        ahead_of_records: bool = False,
    ) -> Instruction:
        """Make an instruction above `before`, or at the end, with any `metadata`.

        `Builder.emit` is the easier way, and has the same `opcode`, `type_`, `operands`, `syntax`
        and `name`. It goes below the debug records of `before` unless `ahead_of_records`.
        """
        ref = "" if type_ == "void" else self.function._free_ref(name)
        parts = (ref, opcode, type_, list(operands), syntax, metadata)
        return self._insert(*parts, before, ahead_of_records)

    def move_before(self, other: Block | None) -> None:
        """Put it before the block `other` in the layout; None moves it to the end."""
        if other is not self:
            self.function._unlink(self)
            self.function._link(self, other)
            self.function._record(edits.BlockMoved, self.id, other and other.id)

    def erase(self) -> None:
        """Remove an empty, unused block. `erase_blocks` removes any."""
        if self.first:
            raise Error(f"{self.function.ref}: cannot erase {self.ref}: it has instructions")
        self._require_unused()
        self.function._unlink(self)
        self.function._forget(self)

    def _insert(
        self,
        ref: str,
        opcode: str,
        type_: str,
        operands: list[Value],
        syntax: Syntax,
        metadata: Metadata,
        before: Instruction | None,
        ahead_of_records: bool,
    ) -> Instruction:
        function = self.function
        function._require_own(operands)
        if before and (before.block is not self or before.is_erased):
            raise Error(f"{function.ref}: `{before}` is not in block {self.ref}")
        kind = CLASSES.get(opcode, Instruction)
        inst = kind(function, function._new_id(), ref, opcode, type_, operands, syntax, metadata)
        function._claim(inst)
        self._link(inst, before, ahead_of_records)
        handles = tuple([v._handle() for v in operands]) if function.module.listener else ()
        what = (inst.id, ref, opcode, type_, handles, syntax, metadata)
        function._record(edits.Inserted, *what, self.id, before and before.id, ahead_of_records)
        return inst

    def _link(self, inst: Instruction, before: Instruction | None, ahead_of_records: bool) -> None:
        above = before.prev if before else self.last
        inst.block, inst.prev, inst.next = self, above, before
        if above:
            above.next = inst
        else:
            self.first = inst
        if before:
            before.prev = inst
        else:
            self.last = inst
        self._listed, self._numbered = None, False
        passed = before.records if before else self._dangling
        if passed and not ahead_of_records and inst.opcode != "phi" and inst.opcode not in PADS:
            inst._hold(passed + inst.records)
            if before:
                before.records = ()
            else:
                self._dangling = ()

    def _unlink(self, inst: Instruction, with_records: bool) -> None:
        if inst.prev:
            inst.prev.next = inst.next
        else:
            self.first = inst.next
        if inst.next:
            inst.next.prev = inst.prev
        else:
            self.last = inst.prev
        self._listed = None
        if inst.records and not with_records:
            if inst.next:
                inst.next._hold(inst.records + inst.next.records)
            else:
                self._dangling = inst.records + self._dangling
            inst.records = ()

    def _number_instructions(self) -> None:
        if not self._numbered:
            for position, inst in enumerate(self.instructions):
                inst._position = position
            self._numbered = True
