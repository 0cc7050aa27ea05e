"""An instruction, and the primitives that edit one.

Every primitive keeps use lists right and reports itself to the trace. Nothing else may write to an
instruction, or replaying the trace would not give the same IR.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ehlab.ir import edits
from ehlab.ir.syntax import PADS, TERMINATORS, DebugRecord, Metadata, Syntax
from ehlab.ir.text.formatting import format_instruction
from ehlab.ir.values import Local, Value
from ehlab.support.errors import Error

if TYPE_CHECKING:
    from ehlab.ir._block import Block
    from ehlab.ir._function import Function
    from ehlab.ir.debug_info import DebugNode


class Instruction(Local):
    """`prev` and `next` are its neighbours in `block`; `records` are the debug records above it."""

    __slots__ = (
        "_operands",
        "_position",
        "block",
        "metadata",
        "next",
        "opcode",
        "prev",
        "records",
        "syntax",
    )
    block: Block
    prev: Instruction | None
    next: Instruction | None
    _position: int

    def __init__(
        self,
        function: Function,
        id_: int,
        ref: str,
        opcode: str,
        type_: str,
        operands: list[Value],
        syntax: Syntax,
        metadata: Metadata,
    ) -> None:
        # Local's fields are set here, since parsing makes instructions by the hundred thousand.
        self.function, self.id, self.type, self.ref = function, id_, type_, ref
        self._uses, self._described_by = {}, None
        self.opcode = opcode
        self.syntax = syntax
        self.metadata = metadata
        self.records: tuple[DebugRecord, ...] = ()
        self._operands = operands
        for slot, value in enumerate(operands):
            if isinstance(value, Local):
                value._uses[self, slot] = None

    def __str__(self) -> str:
        """The instruction on one line."""
        return re.sub(r"\n +", " ", format_instruction(self))

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def operands(self) -> Sequence[Value]:
        """Its operands, blocks among them. Change one with `set_operand`."""
        return self._operands

    @property
    def flags(self) -> tuple[str, ...]:
        """The words after its opcode, such as `volatile`, `nsw` or a predicate."""
        return self.syntax.flags

    @property
    def element_type(self) -> str:
        """What an alloca allocates, or a getelementptr steps over."""
        return self.syntax.element_type

    @property
    def indices(self) -> list[int]:
        """Of an extractvalue or insertvalue."""
        return [int(index) for index in re.findall(r", (\d+)", self.syntax.suffix)]

    @property
    def alignment(self) -> int | None:
        """Its `align`, in bytes; None where it has none."""
        found = re.search(r", align (\d+)", self.syntax.suffix)
        return int(found[1]) if found else None

    @property
    def is_terminator(self) -> bool:
        """Whether it is of a kind that ends a block."""
        return self.opcode in TERMINATORS

    @property
    def is_pad(self) -> bool:
        """Whether it is a landingpad, catchswitch, catchpad or cleanuppad."""
        return self.opcode in PADS

    @property
    def successors(self) -> list[Block]:
        """A block for each edge, in LLVM's order."""
        if self.opcode not in TERMINATORS:
            return []
        labels: list[Any] = [value for value in self._operands if value.type == "label"]
        return labels

    @property
    def unwind_dest(self) -> Block | None:
        """Of an invoke, catchswitch or cleanupret; None where it unwinds to the caller."""
        return None

    def get_metadata(self, kind: str) -> str | None:
        """The node of the attachment `kind`, such as `!12` for "dbg"; None if it has none."""
        return next((node for name, node in self.metadata if name == kind), None)

    @property
    def debug_location(self) -> DebugNode:
        """Its `!dbg` node, which is false where it has none."""
        return self.function.module.debug_node(self.get_metadata("dbg") or "")

    def comes_before(self, other: Instruction) -> bool:
        """Whether this is above `other`, which is in the same block."""
        self.block._number_instructions()
        return self._position < other._position

    def set_operand(self, slot: int, new: Value) -> None:
        """Make `new` the operand at `slot`, and update the use lists and the trace."""
        slot = range(len(self._operands))[slot]
        self.function._require_own([new])
        old = self._operands[slot]
        if isinstance(old, Local):
            del old._uses[self, slot]
        if isinstance(new, Local):
            new._uses[self, slot] = None
        self._operands[slot] = new
        self.function._record(edits.OperandSet, self.id, slot, new._handle())

    def replace_operand(self, old: Value, new: Value) -> None:
        """Replace each operand that is `old` by `new`."""
        for slot, operand in enumerate(self._operands):
            if operand is old:
                self.set_operand(slot, new)

    def splice_operands(self, start: int, stop: int, values: Iterable[Value] = ()) -> None:
        """Put `values` in the place of `operands[start:stop]`."""
        new = list(values)
        self.function._require_own(new)
        self._drop_uses(start)
        self._operands[start:stop] = new
        self._add_uses(start)
        handles = tuple(value._handle() for value in new)
        self.function._record(edits.OperandsSpliced, self.id, start, stop, handles)

    def set_syntax(self, syntax: Syntax) -> None:
        """Replace its `syntax`, which is what it says besides its operands."""
        self.syntax = syntax
        self.function._record(edits.SyntaxSet, self.id, syntax)

    def set_metadata(self, kind: str, node: str | None) -> None:
        """Attach `node` (`!7`, or a literal such as `!{}`) as this `kind`; None removes it."""
        attached = dict(self.metadata)
        if node is None:
            attached.pop(kind, None)
        else:
            attached[kind] = node
        self._set_all_metadata(tuple(attached.items()))

    def set_records(self, records: Iterable[DebugRecord]) -> None:
        """Replace the debug `records` above it."""
        self._hold(tuple(records))
        handles = tuple((r.pieces, tuple(v._handle() for v in r.values)) for r in self.records)
        self.function._record(edits.RecordsSet, self.id, handles)

    def move_to(
        self,
        block: Block,
        before: Instruction | None = None,
        *,
        ahead_of_records: bool = False,
        with_records: bool = False,
    ) -> None:
        """Move to the end of `block`, or above `before`.

        Its debug records stay unless `with_records`. `ahead_of_records` is as in `Block.insert`.
        """
        if before is self:
            return
        self.function._require_own([block])
        self.block._unlink(self, with_records)
        block._link(self, before, ahead_of_records)
        place = (block.id, before and before.id, ahead_of_records, with_records)
        self.function._record(edits.Moved, self.id, *place)

    def erase(self) -> None:
        """Remove the instruction, which nothing may use any more."""
        if self.is_erased:
            raise Error(f"{self.function.ref}: `{self}` is erased already")
        self._require_unused()
        self._drop_uses(0)
        self.block._unlink(self, with_records=False)
        self.function._forget(self)

    def _set_all_metadata(self, metadata: Metadata) -> None:
        self.metadata = metadata
        self.function._record(edits.MetadataSet, self.id, metadata)

    def _hold(self, records: tuple[DebugRecord, ...]) -> None:
        self.records = records
        for record in records:
            for value in record.values:
                if isinstance(value, Local):
                    value._described_by = value._described_by or {}
                    value._described_by[self] = None

    def _add_uses(self, start: int) -> None:
        operands = self._operands
        for slot in range(start, len(operands)):
            value = operands[slot]
            if isinstance(value, Local):
                value._uses[self, slot] = None

    def _drop_uses(self, start: int) -> None:
        operands = self._operands
        for slot in range(start, len(operands)):
            value = operands[slot]
            if isinstance(value, Local):
                del value._uses[self, slot]
