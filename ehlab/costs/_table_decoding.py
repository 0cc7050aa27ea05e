"""Decode the tables that map code to pads, from the bytes that LLVM emitted.

The LSDA is as `EHStreamer::emitExceptionTable` writes it, and the IP-to-state map as
`WinException::computeIP2StateTable` does, both in llvm/lib/CodeGen/AsmPrinter.
"""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from ehlab.costs._machine_functions import IP_TO_STATE, LSDA, MachineFunction, Table
from ehlab.costs._object_files import Cursor, ObjectFile, Place

_DW_EH_PE_OMIT, _DW_EH_PE_ULEB128 = 0xFF, 0x01
_IP_TO_STATE_ENTRY = 8


class CodeRange(NamedTuple):
    """An entry of either table. Offsets count from the start of the function.

    The entries of SjLj and of WebAssembly are found by number, and cover no range.
    """

    size: int  # of the entry itself
    start: int | None
    length: int | None
    pad: int | None = None
    action: int = 0
    selectors: tuple[int, ...] = ()  # of the chain of actions
    state: int | None = None


def code_ranges(image: ObjectFile, function: MachineFunction, model: str) -> list[CodeRange]:
    for table in function.tables:
        if table.name == LSDA:
            return _call_sites(image.at(table.place), model)
        if table.name == IP_TO_STATE:
            return _ip_to_state(image, function, table)
    return []


def _call_sites(cursor: Cursor, model: str) -> list[CodeRange]:
    if cursor.integer(1) != _DW_EH_PE_OMIT:  # @LPStart, in a function that is split in sections
        return []
    if cursor.integer(1) != _DW_EH_PE_OMIT:
        cursor.leb128()  # the distance to the type table
    offset = cursor.leb128 if cursor.integer(1) == _DW_EH_PE_ULEB128 else partial(cursor.integer, 4)
    actions = cursor.leb128() + cursor.position
    entries = []
    while cursor.position < actions:
        first = cursor.position
        start = length = pad = None
        if model in ("sjlj", "wasm"):
            cursor.leb128()  # its own index
        else:
            start, length, pad = offset(), offset(), offset()
        action = cursor.leb128()
        selectors = _chain(cursor.data, actions + action - 1) if action else ()
        size = cursor.position - first
        entries.append(CodeRange(size, start, length, pad or None, action, selectors))
    return entries


def _chain(data: bytes, record: int) -> tuple[int, ...]:
    cursor, selectors = Cursor(data, record), []
    while True:
        selectors.append(cursor.leb128(signed=True))
        link = cursor.position  # the next record's offset counts from here
        if not (offset := cursor.leb128(signed=True)):
            return tuple(selectors)
        cursor.position = link + offset


def _ip_to_state(image: ObjectFile, function: MachineFunction, table: Table) -> list[CodeRange]:
    starts, states = [], []
    section, first = table.place
    for offset in range(first, first + table.size, _IP_TO_STATE_ENTRY):
        if code := image.references.get(Place(section, offset)):
            starts.append(code.offset - function.place.offset)
            states.append(image.at(Place(section, offset + 4)).integer(4, signed=True))
    ends = [*starts[1:], function.size]
    return [
        CodeRange(_IP_TO_STATE_ENTRY, start, end - start, state=state)
        for start, end, state in zip(starts, ends, states, strict=False)
    ]
