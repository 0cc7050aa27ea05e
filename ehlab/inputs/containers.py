"""The bitcode inside archives, object files, and bitcode files that hold several modules."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterator

import arpy

from ehlab.inputs import formats
from ehlab.llvm.worker import call
from ehlab.support.errors import Error, NotFound, unknown

SUFFIXES = (".o", ".obj", ".a", ".lib", ".rlib")
HOW_TO_KEEP_BITCODE = (
    "build it with -flto, -ffat-lto-objects or -fembed-bitcode, or Rust with -Cembed-bitcode=yes"
)

_MEMBER = re.compile(r"(.+?\.(?:a|lib|rlib))\((.+)\)", re.S)
_SECTIONS = (".llvm.lto", ".llvmbc", "__bitcode")  # fat LTO; embedded; embedded in Mach-O
UNIVERSAL = b"\xca\xfe\xba\xbe"
_PATH_TABLE = re.compile(rb"// {46}(\d+) *`\n")
_MAGIC = b"BC\xc0\xde"
_MODULE_BLOCK, _IDENTIFICATION_BLOCK, _STRING_TABLE_BLOCK = 8, 13, 23
_TOP_LEVEL = (_MODULE_BLOCK, _IDENTIFICATION_BLOCK, _STRING_TABLE_BLOCK, 25, 26)  # symbol tables


def read_input(path: str) -> bytes:
    """A file's bytes. As to a linker, `lib.a(x.o)` is a member of an archive."""
    member = _MEMBER.fullmatch(path)
    if os.path.exists(path) or not member or not os.path.isfile(member[1]):
        return formats.read_file(path, path)
    found = members(formats.read_file(member[1], member[1]), member[1])
    if path not in found:
        raise unknown("member", member[2], (n[len(member[1]) + 1 : -1] for n in found), member[1])
    return found[path]


def members(data: bytes, name: str) -> dict[str, bytes]:
    """The files in an archive, as `lib.a(x.o)`. A name that repeats gets a number: `x.o#2`."""
    found: dict[str, bytes] = {}
    read = _thin_members if data.startswith(formats.THIN_ARCHIVE) else _members
    for own, content in read(data, name):
        label, copies = own, 1
        while f"{name}({label})" in found:
            copies += 1
            label = f"{own}#{copies}"
        if not own.endswith((".rmeta", ".rmeta-link")) and not own.startswith("__.SYMDEF"):
            found[f"{name}({label})"] = content
    return found


def _members(data: bytes, name: str) -> Iterator[tuple[str, bytes]]:
    try:
        for member in arpy.Archive(fileobj=io.BytesIO(data)):
            yield os.fsdecode(member.header.name).rstrip("\0"), member.read()
    except (arpy.ArchiveFormatError, arpy.ArchiveAccessError, ValueError) as error:
        raise Error(f"{name}: the archive is truncated or damaged: {error}") from None


def _thin_members(data: bytes, name: str) -> Iterator[tuple[str, bytes]]:
    """A thin archive has only a table of paths, from its own folder. arpy stops at the first."""
    table = _PATH_TABLE.search(data)
    listed = data[table.end() : table.end() + int(table[1])] if table else b""
    for own in map(os.fsdecode, listed.split(b"/\n")[:-1]):
        yield own, formats.read_file(os.path.join(os.path.dirname(name), own), f"{name}({own})")


def may_hold_bitcode(data: bytes) -> bool:
    """A quick look, which needs no reader for the object's format."""
    may_embed = data.startswith(UNIVERSAL) or any(name.encode() in data for name in _SECTIONS)
    return formats.is_bitcode(data) or (may_embed and _MAGIC in data)


def modules_in(data: bytes, name: str) -> tuple[list[bytes], tuple[str, ...]]:
    """Each module as a bitcode file of its own, and notes on what was left out or put together."""
    if data.startswith(UNIVERSAL):
        start, size = (int.from_bytes(data[n : n + 4], "big") for n in (16, 20))
        modules, notes = modules_in(data[start : start + size], name) if start else ([data], ())
        return modules, ("The file is universal, and only its first architecture was read.", *notes)
    if not formats.is_archive(data):
        modules = _split(data if formats.is_bitcode(data) else _embedded(data, name))
        note = f"The file has {len(modules)} modules, which were linked into one."
        return modules, (note,) if modules[1:] else ()
    files = members(data, name)
    plain = [member for member, content in files.items() if not may_hold_bitcode(content)]
    if len(plain) == len(files):
        raise NotFound(f"{name}: this file is an archive with no bitcode; {HOW_TO_KEEP_BITCODE}")
    kept = [member for member in files if member not in plain]
    said = [f"The archive's {len(kept)} members were linked into one module."] if kept[1:] else []
    said += [f"{member} was left out, since it has no bitcode." for member in plain]
    return [module for m in kept for module in modules_in(files[m], m)[0]], tuple(said)


def _embedded(data: bytes, name: str) -> bytes:
    if may_hold_bitcode(data):
        job, doing = "ehlab.llvm._llvm_job:sections", f"{name}: LLVM's object reader"
        found: list[tuple[str, bool, bytes]] = call(job, data, _SECTIONS, doing=doing).value
        sections = {section: contents for section, _, contents in found}
        for section in _SECTIONS:
            if formats.is_bitcode(sections.get(section, b"")):
                return sections[section]
    if data.startswith(b"\0asm") and (start := data.find(_MAGIC, data.find(b".llvmbc"))) > 0:
        # LLVM's reader gives no contents for a custom section of WebAssembly.
        return _MAGIC + b"".join(block for _, block in _top_level_blocks(data[start:]))
    if b".gnu.lto_" in data:
        raise NotFound(f"{name}: this object is for GCC's own LTO, which is not LLVM's bitcode")
    cause = "this file is an object file or a program with no bitcode"
    raise NotFound(f"{name}: {cause}; {HOW_TO_KEEP_BITCODE}")


def _split(bitcode: bytes) -> list[bytes]:
    """Thin LTO writes two modules where it splits a unit, and a linker puts files end to end."""
    modules: list[bytes] = []
    waiting: list[bytes] = []  # for the string table that they share
    identification = b""
    for kind, block in _top_level_blocks(bitcode):
        if kind == _IDENTIFICATION_BLOCK:
            identification = block
        elif kind == _MODULE_BLOCK:
            waiting.append(_MAGIC + identification + block)
        elif kind == _STRING_TABLE_BLOCK:
            modules += [module + block for module in waiting]
            waiting.clear()
    modules += waiting
    return modules if modules[1:] else [_without_padding(bitcode)]


def _without_padding(bitcode: bytes) -> bytes:
    """A section may end in a byte that is no part of the last block."""
    return bitcode[: len(bitcode) - len(bitcode) % 4] if bitcode.endswith(b"\0") else bitcode


def _top_level_blocks(bitcode: bytes) -> Iterator[tuple[int, bytes]]:
    """A block opens with a word that has its kind, and a word that has its length in words."""
    position = bitcode.find(_MAGIC)
    while 0 <= position < len(bitcode):
        header = int.from_bytes(bitcode[position : position + 4], "little")
        if bitcode.startswith(_MAGIC, position):
            position += 4
        elif header & 3 == 1 and header >> 2 & 0x7F in _TOP_LEVEL:
            end = position + 8 + 4 * int.from_bytes(bitcode[position + 4 : position + 8], "little")
            yield header >> 2 & 0x7F, bitcode[position:end]
            position = end
        else:
            position = bitcode.find(_MAGIC, position)
