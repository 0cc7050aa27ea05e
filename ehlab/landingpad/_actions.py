"""The type table, the filter lists and the action chains of one function, laid out as LLVM does.

A pad's clauses are registered last to first and each record points at the one registered before
it, so a chain is read in clause order, and pads whose clauses end alike share records.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from ehlab.ir import Block, Call, GlobalValue, LandingPad, Module, Value
from ehlab.ir._analysis.constants import elements, strip_casts

CLEANUP = 0

TypeInfo = GlobalValue | None  # None catches everything


@dataclass(frozen=True)
class Record:
    """`action` is its byte offset plus one, which is how call sites name it; `next` 0 ends it."""

    action: int
    selector: int  # a type's index, CLEANUP, or a filter's negative offset
    next: int


class ActionTable:
    """`blocks` come in the order of instruction selection, which numbers the types."""

    def __init__(self, module: Module, blocks: Iterable[Block]) -> None:
        self._module = module
        self.types: dict[TypeInfo, int] = {}
        self._filter_entries: list[int] = []  # lists of type indices, each ended by 0
        self._filter_starts: dict[tuple[int, ...], int] = {}
        self.filters: dict[int, tuple[int, ...]] = {}
        self.records: dict[int, Record] = {}
        self.size = 0
        registered = {}
        for block in blocks:
            for inst in block.instructions:
                if isinstance(inst, LandingPad):
                    registered[block] = self._register(inst)
                elif isinstance(inst, Call) and inst.callee_name.startswith("llvm.eh.typeid.for"):
                    self._type_index(inst.args[0])
        self.first_action = self._lay_out(registered)

    def chain(self, action: int) -> list[Record]:
        """The records that the personality reads, from `action` on."""
        found = []
        while action:
            found.append(self.records[action])
            action = found[-1].next
        return found

    def _register(self, pad: LandingPad) -> tuple[int, ...]:
        """A pad with no clauses needs no record: action 0 already means a cleanup."""
        ids = [CLEANUP] if pad.is_cleanup and pad.clauses else []
        for kind, clause in reversed(pad.clauses):
            ids.append(self._type_index(clause) if kind == "catch" else self._filter_id(clause))
        return tuple(ids)

    def _type_index(self, value: Value) -> int:
        symbol = strip_casts(value, self._module)
        key = symbol if isinstance(symbol, GlobalValue) else None
        return self.types.setdefault(key, len(self.types) + 1)

    def _filter_id(self, clause: Value) -> int:
        """A filter that is the tail of an earlier one points into it."""
        listed = None if clause.ref == "zeroinitializer" else elements(clause, self._module)
        allowed = tuple(map(self._type_index, listed or ()))  # LLVM reads all-null as empty
        if allowed not in self._filter_starts:
            for skipped in range(len(allowed) + 1):
                start = len(self._filter_entries) + skipped
                self._filter_starts.setdefault(allowed[skipped:], start)
            self._filter_entries += [*allowed, 0]
        return -1 - self._filter_starts[allowed]

    def _lay_out(self, registered: dict[Block, tuple[int, ...]]) -> dict[Block, int]:
        offsets = [0, *accumulate(map(_unsigned_size, self._filter_entries))]
        allowed_at = {start: allowed for allowed, start in self._filter_starts.items()}
        shared: dict[tuple[int, int], int] = {}
        first_action = dict.fromkeys(registered, 0)
        for block in sorted(registered, key=registered.__getitem__):
            for id_ in registered[block]:
                selector = id_ if id_ >= 0 else -1 - offsets[-1 - id_]
                if id_ < 0:
                    self.filters[selector] = allowed_at[-1 - id_]
                key = (selector, first_action[block])
                if key not in shared:
                    shared[key] = self._append(*key)
                first_action[block] = shared[key]
        return first_action

    def _append(self, selector: int, next_: int) -> int:
        action = self.size + 1
        self.records[action] = Record(action, selector, next_)
        link = action + _signed_size(selector)  # the link counts from its own position
        self.size += _signed_size(selector) + _signed_size(next_ - link if next_ else 0)
        return action


def _unsigned_size(number: int) -> int:
    """In bytes, as LEB128."""
    return max(1, -(-number.bit_length() // 7))


def _signed_size(number: int) -> int:
    return (~number if number < 0 else number).bit_length() // 7 + 1
