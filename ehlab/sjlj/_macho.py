"""The sizes of the functions in a 32-bit Mach-O object, which llvmlite cannot list."""

from __future__ import annotations

import struct
from itertools import pairwise

_HEADER, _SEGMENT_HEADER, _SECTION, _SYMBOL = 28, 56, 68, 12  # sizes in bytes
_SEGMENT_COMMAND, _SYMBOL_TABLE_COMMAND = 1, 2
_KIND_MASK, _IN_SECTION = 0xEE, 0x0E


def symbol_sizes(image: bytes) -> dict[str, int]:
    """The distance from each defined symbol to the next, or to the end of its section."""
    ends: list[int] = []
    symbols: list[tuple[int, int, str]] = []
    offset = _HEADER
    for _ in range(struct.unpack_from("<I", image, 16)[0]):
        command, size = struct.unpack_from("<II", image, offset)
        if command == _SEGMENT_COMMAND:
            sections = range(offset + _SEGMENT_HEADER, offset + size, _SECTION)
            ends += [sum(struct.unpack_from("<II", image, start + 32)) for start in sections]
        elif command == _SYMBOL_TABLE_COMMAND:
            symbols = _symbols(image, *struct.unpack_from("<III", image, offset + 8))
        offset += size
    limits = {(section, address) for section, address, _ in symbols} | {*enumerate(ends, 1)}
    sizes = {here: after[1] - here[1] for here, after in pairwise(sorted(limits))}
    return {name: sizes.get((section, address), 0) for section, address, name in symbols}


def _symbols(image: bytes, table: int, count: int, strings: int) -> list[tuple[int, int, str]]:
    entries = struct.iter_unpack("<IBBHI", image[table : table + count * _SYMBOL])
    found = []
    for name, kind, section, _, address in entries:
        if kind & _KIND_MASK == _IN_SECTION:
            spelling = image[strings + name : image.index(0, strings + name)]
            found.append((section, address, spelling.decode(errors="replace")))
    return found
