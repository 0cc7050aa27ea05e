"""Decode a function's exception table (the LSDA) from its bytes.

`EHStreamer::emitExceptionTable` writes it, in llvm/lib/CodeGen/AsmPrinter. A function that is split
in parts has a header and call sites for each, and then one table of actions and types.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ehlab.llvm.objects import Cursor

DW_EH_PE_OMIT = 0xFF
_SMALLEST_ENTRY = 4  # in bytes; what is shorter only aligns the next part's header


class CodeRange(NamedTuple):
    """An entry of the call-site table, or of Windows' IP-to-state map.

    The entries of SjLj and of WebAssembly are found by number, and cover no range.
    """

    size: int  # of the entry itself
    start: int | None
    length: int | None
    pad: int | None = None
    action: int = 0
    selectors: tuple[int, ...] = ()  # of the chain of actions
    state: int | None = None


class Action(NamedTuple):
    """`action` is its offset plus one, which is how call sites name it. `next` is 0 at the end."""

    action: int
    selector: int
    next: int


class Lsda:
    """The header at `cursor`. `next_header` is where that of a later part begins, if there is one.

    `start` counts from the part. `pad` does too, unless the header names another base (LPStart).
    """

    def __init__(self, cursor: Cursor, model: str, next_header: int | None = None) -> None:
        self._cursor = cursor
        if (encoding := cursor.integer(1)) != DW_EH_PE_OMIT:
            cursor.encoded(encoding)
        self._type_encoding = cursor.integer(1)
        has_types = self._type_encoding != DW_EH_PE_OMIT
        self._end_of_types = cursor.leb128() + cursor.position if has_types else 0
        encoding = cursor.integer(1)
        self._first_action = self._end_of_actions = cursor.leb128() + cursor.position
        end = self._first_action if next_header is None else next_header - _SMALLEST_ENTRY + 1
        if max(end, self._end_of_types) > len(cursor.data):
            raise EOFError("an exception table goes past the end of its section")
        self.actions: dict[int, Action] = {}
        self.call_sites: list[CodeRange] = []
        while (first := cursor.position) < end:
            start = length = pad = None
            if model in ("sjlj", "wasm"):
                cursor.leb128()  # its own index
            else:
                start, length, pad = (cursor.encoded(encoding) for _ in range(3))
            action, size = cursor.leb128(), cursor.position - first
            selectors = tuple(self.chain(action))
            self.call_sites.append(CodeRange(size, start, length, pad or None, action, selectors))
            cursor.position = first + size

    @property
    def end(self) -> int:
        """Where it ends in its section. After the types come the lists that filters name."""
        cursor, lowest = self._cursor, min((a.selector for a in self.actions.values()), default=0)
        if lowest >= 0:
            return max(self._end_of_actions, self._end_of_types)
        cursor.position = self._end_of_types - lowest - 1
        while cursor.leb128():
            pass
        return cursor.position

    def types(self) -> list[int]:
        """The word for each type, from selector 1 on. It is 0 for `catch (...)`."""
        cursor, size = self._cursor, self._cursor.size_of(self._type_encoding)
        found = []
        for position in range(self._end_of_types - size, self._end_of_actions - 1, -size):
            cursor.position = position
            found.append(cursor.integer(size))
        return found

    def chain(self, action: int) -> Iterator[int]:
        """Its selectors. Each record on the way is added to `actions`."""
        cursor, seen = self._cursor, set()
        while action and action not in seen:  # only a damaged table has a cycle
            seen.add(action)
            cursor.position = self._first_action + action - 1
            selector = cursor.leb128(signed=True)
            link = cursor.position - self._first_action + 1  # the next record counts from here
            distance = cursor.leb128(signed=True)
            record = self.actions[action] = Action(action, selector, distance and link + distance)
            self._end_of_actions = max(self._end_of_actions, cursor.position)
            action = record.next
            yield selector
