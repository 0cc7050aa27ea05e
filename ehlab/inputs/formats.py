"""Tell what a file holds from its bytes, and refuse early what LLVM would misread."""

from __future__ import annotations

import os
import re
from itertools import accumulate
from typing import BinaryIO

import webencodings

from ehlab.support.errors import Error
from ehlab.support.files import PathLike

LARGEST_FILE = 512 << 20
DEEPEST_NESTING = 1_000

_BITCODE = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")  # plain, and in Apple's wrapper
THIN_ARCHIVE = b"!<thin>\n"  # which has only the paths of its members
_ARCHIVES = (b"!<arch>\n", THIN_ARCHIVE)
_OBJECT = re.compile(
    rb"\x7fELF|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe|\0asm|MZ.\0|\x64[\x86\xaa].\0|\x4c\x01.\0",
    re.S,
)
_COMPRESSED = re.compile(rb"\x1f\x8b|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd|PK\x03\x04")
# What people have at hand that looks like IR, by a line that only it has.
_LOOKALIKES = {
    r"^(?:[;#] )?\*\*\* IR (?:Dump|Deleted) ": (
        "this is a dump of the IR at several passes. Open it with ehlab.pipeline"
    ),
    r"^--- \|$|^body: +\||^# Machine code for function": (
        "this is machine IR (MIR), from inside the code generator. ehlab reads the LLVM IR before "
        "that, which `clang -S -emit-llvm` makes"
    ),
    r"^[^\"\n;]*@(?:[\w~]+(?:::|<|\[abi:)|operator\W|\w+ (?:for|name for) "
    r"|\w+\([^%\n]*\)(?: const)?\(|\(anonymous)": (
        "the names in this IR have been demangled, and LLVM cannot read them so. In Compiler "
        'Explorer, turn off "Demangle identifiers" under Output, and copy it again'
    ),
    r"^\s+\.(?:text|globl|cfi_startproc|section|p2align)\b|^\s+(?:push|mov|retq|stp)\w*\s": (
        "this is assembly. ehlab reads LLVM IR, which `clang -S -emit-llvm` makes"
    ),
}
_OPENS_LIKE_IR = re.compile(
    r"\s*(?:;|(?:target (?:triple|datalayout)|source_filename|[@%$!]\S+) ?=|de(?:fine|clare) .*@)"
)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_BRACKETS = bytes.maketrans(b"[{<]}>", b"((()))")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{<()>}]"))
_TOKEN = re.compile(r'"[^"]*"|;.*|([\[{<(])|([)>}\]])')


def read_file(path: PathLike, name: str) -> bytes:
    try:
        with open(path, "rb") as file:
            _check_size(os.fstat(file.fileno()).st_size, name)
            return read_stream(file, name)
    except (OSError, ValueError) as error:
        raise Error(f"{name}: cannot read it: {getattr(error, 'strerror', error)}") from None


def read_text(path: PathLike) -> str:
    name = os.fspath(path)
    return decode(read_file(name, name), name)[0]


def read_stream(file: BinaryIO, name: str) -> bytes:
    """In pieces, since a pipe does not say how much will come."""
    data = bytearray()
    while piece := file.read(1 << 24):
        data += piece
        _check_size(len(data), name)
    return bytes(data)


def _check_size(size: int, name: str) -> None:
    if size > LARGEST_FILE:
        raise Error(f"{name}: it is larger than the limit of {LARGEST_FILE >> 20} MiB")


def is_bitcode(data: bytes) -> bool:
    return data.startswith(_BITCODE)


def is_archive(data: bytes) -> bool:
    return data.startswith(_ARCHIVES)


def is_binary(data: bytes) -> bool:
    """Whether it is bitcode, or something that may have bitcode in it."""
    return is_bitcode(data) or is_archive(data) or bool(_OBJECT.match(data))


def mistaken_for_ir(text: str, name: str) -> Error | None:
    """An error that says what the text is, where LLVM cannot read it and it is something else."""
    for pattern, cause in _LOOKALIKES.items():
        if found := re.search(pattern, text, re.M):
            return Error(f"{name}:{_line_at(text, found.end())}: {cause}")
    return None


def opens_like_ir(text: str) -> bool:
    return bool(_OPENS_LIKE_IR.match(text))


def decode(data: bytes, name: str) -> tuple[str, str]:
    """The text, by its byte-order mark or else as UTF-8 with other bytes kept, and its encoding."""
    if _COMPRESSED.match(data):
        raise Error(f"{name}: this file is compressed. Unpack it first")
    if is_binary(data):
        raise Error(f"{name}: this file is an object file, an archive or bitcode, and not text")
    try:
        text, encoding = webencodings.decode(data, "utf-8", errors="surrogateescape")
    except UnicodeDecodeError as error:
        raise Error(f"{name}: it is not whole {error.encoding} text: {error.reason}") from None
    return text, encoding.name


def checked_ir(text: str, name: str) -> str:
    """`text` as LLVM can take it, with each byte that was not UTF-8 spelt as an escape."""
    if (position := text.find("\0")) >= 0:
        hint = "; is it UTF-16 with no byte-order mark?" if text.count("\0", 0, 64) > 8 else ""
        cause = f"a NUL byte, at which LLVM would stop reading{hint}"
        raise Error(f"{name}:{_line_at(text, position)}: {cause}")
    if not text.isascii():
        text = _STRAY_BYTE.sub(lambda stray: f"\\{ord(stray[0]) - 0xDC00:02X}", text)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    _check_nesting(text, name)
    return text


def _check_nesting(text: str, name: str) -> None:
    """LLVM's reader recurses on brackets. A quick estimate spares most files the exact count."""
    try:
        brackets = text.encode().translate(_BRACKETS, _NOT_BRACKETS).replace(b"()", b"")
    except UnicodeEncodeError as error:
        raise Error(f"{name}:{_line_at(text, error.start)}: half of a surrogate pair") from None
    depths = accumulate(1 if bracket == ord("(") else -1 for bracket in brackets)
    if all(depth < DEEPEST_NESTING for depth in depths):
        return
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        if depth > DEEPEST_NESTING:
            cause = f"brackets nest deeper than the limit of {DEEPEST_NESTING:,}"
            raise Error(f"{name}:{_line_at(text, token.start())}: {cause}")


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
