"""Split LLVM's commented assembly into functions, and each line into its fields.

The comments at each function's start and end give its name and the target's comment marker.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ehlab.ir.text.lexical import NAME

_STRING = r'"(?:[^"\\]|\\.)*"'
SYMBOL = rf"{_STRING}|[\w.$?@]+"
DATA_SIZES = {
    ".byte": 1,
    **dict.fromkeys([".short", ".hword", ".half", ".2byte"], 2),
    **dict.fromkeys([".long", ".word", ".4byte"], 4),
    **dict.fromkeys([".quad", ".xword", ".dword", ".8byte"], 8),
}

_FUNCTION = re.compile(r"(\S+) -- Begin function ([^\r\n]*)\r?\n(.*?)-- End function", re.S)
_BLOCK = re.compile(rf"(?:^|\s)(%{NAME})$")
_DIFFERENCE = re.compile(r"([\w.$]+)-([\w.$]+)")
_LEB128_SIZE = 4  # padded, so that the layout does not depend on the values


class Line(NamedTuple):
    label: str
    operation: str  # a mnemonic, or a directive with its dot
    operands: str
    comment: str

    @property
    def is_instruction(self) -> bool:
        return self.operation[:1] not in ("", ".") and not self.operands.startswith("=")

    @property
    def block(self) -> str:
        """The `%name` of the IR's block, if that opens here and the comment gives it."""
        found = not self.operation and _BLOCK.search(self.comment)
        return found[1] if found else ""


class AssemblyFunction(NamedTuple):
    """`name` is the IR's, less LLVM's `\\1`. `lines` take in the tables that follow its code."""

    name: str
    lines: list[Line]

    @property
    def ref(self) -> str:
        """Its `@name`, which tells apart functions that have only a number."""
        return next((line.comment for line in self.lines if line.comment.startswith("@")), "")


def read_assembly(text: str) -> list[AssemblyFunction]:
    return [
        AssemblyFunction(name, [_line(line, marker) for line in body.split("\n")[:-1]])
        for marker, name, body in _FUNCTION.findall(text)
    ]


@lru_cache(maxsize=1 << 14)  # most lines repeat
def _line(text: str, marker: str) -> Line:
    found = _line_pattern(marker).match(text.rstrip())
    assert found
    label, operation, operands, comment = found.groups("")
    return Line(label.strip('"'), operation, operands, comment)


@cache
def _line_pattern(marker: str) -> re.Pattern[str]:
    word = rf'(?!{re.escape(marker)})(?:[^\s"]++|{_STRING}|")++'
    operands = rf"{word}(?:\s++{word})*+"
    return re.compile(rf"\s*+(?:((?>{SYMBOL})):)?\s*+({word})?\s*+({operands})?\s*+\S*+\s*+(.*)")


def assemble_data(lines: Sequence[Line]) -> tuple[bytes, list[str]]:
    """The little-endian bytes of a table, without alignment, and the expressions that it holds.

    An expression whose value only the assembler knows, such as an address in the code, becomes its
    index in that list. 0 stands for itself.
    """
    labels, data, open_fields = {}, bytearray(), []
    for label, operation, operands, _ in lines:
        labels[label] = len(data)
        if operation in (".ascii", ".asciz"):
            data += codecs.decode(operands[1:-1], "unicode_escape").encode("latin-1")
            data += bytes(operation == ".asciz")
        elif operation in (".uleb128", *DATA_SIZES):
            open_fields.append((len(data), operation, operands))
            data += bytes(DATA_SIZES.get(operation, _LEB128_SIZE))
    expressions = {"0": 0}
    for at, operation, operands in open_fields:
        ends = _DIFFERENCE.fullmatch(operands)
        if operands.removeprefix("-").isdigit():
            value = int(operands)
        elif ends and ends[1] in labels and ends[2] in labels:
            value = labels[ends[1]] - labels[ends[2]]
        else:
            value = expressions.setdefault(operands, len(expressions))
        if size := DATA_SIZES.get(operation):
            data[at : at + size] = (value % 256**size).to_bytes(size, "little")
        else:
            for n in range(_LEB128_SIZE):
                data[at + n] = value >> 7 * n & 0x7F | (n < _LEB128_SIZE - 1) << 7
    return bytes(data), list(expressions)
