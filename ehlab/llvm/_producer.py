"""Which release of LLVM made a file. LLVM's reader says so in only some of its messages."""

from __future__ import annotations

import re
import string

_IN_TEXT = re.compile(r"(?:clang|LLVM) version (\d{1,4}\b[.\d]*)")
_IN_BITCODE = re.compile(r"LLVM(\d{1,4}\b[.\d]*)")
_WRAPPER = b"\xde\xc0\x17\x0b"
# The magic number, and the start of an identification block whose records open with five bits.
_IDENTIFIED = b"BC\xc0\xde\x35\x14\0\0"
_CHAR6 = string.ascii_lowercase + string.ascii_uppercase + string.digits + "._"
_ABBREVIATION_BITS = 27  # the definition of "record 1 is an array of 6-bit characters"
_UNABBREVIATED = 3


def producer_version(content: str | bytes) -> str:
    """Such as "23.1.0"; empty where the file does not say."""
    if isinstance(content, str):
        found = _IN_TEXT.search(content)
    else:
        found = _IN_BITCODE.match(_identification(content))
    return found[1] if found else ""


def _identification(bitcode: bytes) -> str:
    start = int.from_bytes(bitcode[8:12], "little") if bitcode.startswith(_WRAPPER) else 0
    if not bitcode.startswith(_IDENTIFIED, start):
        return ""
    bits = _Bits(bitcode[start + 12 : start + 128])  # after the block's length
    bits.fixed(_ABBREVIATION_BITS)
    if bits.fixed(5) != _UNABBREVIATED:
        return "".join(_CHAR6[bits.fixed(6)] for _ in range(min(bits.variable(), 32)))
    bits.variable()  # the record's code; rustc's name has a character that six bits cannot hold
    return "".join(chr(bits.variable() % 128) for _ in range(min(bits.variable(), 32)))


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data, "little")

    def fixed(self, width: int) -> int:
        self._rest, value = divmod(self._rest, 1 << width)
        return value

    def variable(self) -> int:
        """Five bits at a time, each with a sixth that says whether more follow."""
        value, shift, more = 0, 0, 1
        while more:
            value |= self.fixed(5) << shift
            shift, more = shift + 5, self.fixed(1)
        return value
