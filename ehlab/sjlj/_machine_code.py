"""Count what is in each function of LLVM's Arm code, from its assembly and its Mach-O object."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

_FUNCTION = re.compile(
    r"@ -- Begin function .*\n(?:\t.*\n)*(\"(?:[^\"\\]|\\.)*\"|[^\s:]+):.*\n"
    r"((?:.*\n)*?)(?=Lfunc_end|\t\.section|\s*@ -- End function)"
)
_LINE = re.compile(r"^(?:\t([.\w]+)[ \t]*([^@\n]*)|(LBB))", re.M)
_DATA_BYTES = {".byte": 1, ".short": 2, ".long": 4, ".quad": 8}
_REGISTER = re.compile(r"\b(?:r\d+|sp|lr|pc)\b")
_ACCESS = re.compile(r"v?(?:ld|st)")
_SAVES_ONE_REGISTER = re.compile(r"\[sp, #-4\]!|\[sp\], #4")
_WRITES_NOTHING = re.compile(r"v?st(?!rex)|cm[pn]|tst|teq|cbn?z|bx|v?push|v?pop|tb[bh]|pld")
_WRITES_TWO = re.compile(r"ldrd|ldrexd|[us]mull|[us]mlal|umaal|vmov")
_CALL = re.compile(r"blx?(?:eq|ne|hs|lo|mi|pl|hi|ls|ge|lt|gt|le)?")
_SCRATCH = ("r0", "r1", "r2", "r3", "r9", "r12", "lr")  # what a call may change

_HEADER, _SEGMENT_HEADER, _SECTION, _SYMBOL = 28, 56, 68, 12  # sizes in bytes
_SEGMENT_COMMAND, _SYMBOL_TABLE_COMMAND = 1, 2
_KIND_MASK, _IN_SECTION = 0xEE, 0x0E


class MachineCode(NamedTuple):
    symbol: str
    is_thumb: bool
    instructions: int
    stack_accesses: int
    regalloc_spills: int
    regalloc_reloads: int
    arm_bytes: int  # meaningless for Thumb, whose instructions have two sizes


class _Effect(NamedTuple):
    base: str  # the register through which it loads or stores
    written: tuple[str, ...]
    source: str  # the register that it copies, or adds an offset to


_BLOCK_START = _Effect("", (), "")


def read_functions(assembly: str) -> list[MachineCode]:
    """One for each function, in order."""
    return [_read(found) for found in _FUNCTION.finditer(assembly)]


def _read(found: re.Match[str]) -> MachineCode:
    body = found[2]
    effects, instructions, size = [], 0, 0
    for word, operands, label in map(re.Match.groups, _LINE.finditer(body)):
        if label:
            effects.append(_BLOCK_START)
        elif word == ".p2align":
            size += -size % (1 << int(operands.partition(",")[0]))
        elif word in (".space", ".zero"):
            size += int(operands.partition(",")[0])
        elif word.startswith("."):
            size += _DATA_BYTES.get(word, 0)
        else:
            effects.append(_effect(word, operands))
            instructions, size = instructions + 1, size + 4
    return MachineCode(
        found[1].strip('"'),
        "\t.thumb_func" in found[0],
        instructions,
        sum(_stack_accesses(effects)),
        len(re.findall(r"-byte Spill", body)),
        len(re.findall(r"-byte Reload", body)),
        size,
    )


@lru_cache(maxsize=1 << 14)
def _effect(mnemonic: str, operands: str) -> _Effect:
    if _CALL.fullmatch(mnemonic):
        return _Effect("", _SCRATCH, "")
    registers = _REGISTER.findall(operands)
    base = ""
    if _ACCESS.match(mnemonic) and not _SAVES_ONE_REGISTER.search(operands):
        address = _REGISTER.search(operands, max(operands.find("["), 0))
        base = address[0] if address and ("[" in operands or "{" in operands) else ""
    if _WRITES_NOTHING.match(mnemonic) or not _REGISTER.match(operands):
        return _Effect(base, (), "")
    if mnemonic.startswith(("ldm", "vldm")):
        return _Effect(base, tuple(registers[1:]), "")
    if mnemonic.startswith(("add", "sub", "mov", "orr", "bfc", "bic")):
        updates = mnemonic.startswith(("add", "sub", "bfc")) and len(registers) == 1
        return _Effect("", (registers[0],), registers[0] if updates else "".join(registers[1:2]))
    return _Effect(base, tuple(registers[: 2 if _WRITES_TWO.match(mnemonic) else 1]), "")


def _stack_accesses(effects: list[_Effect]) -> Iterator[bool]:
    """An address in the frame is followed from register to register, within a block."""
    always = _frame_registers(effects)
    in_frame = set(always)
    for effect in effects:
        yield effect.base in in_frame
        if effect is _BLOCK_START:
            in_frame = set(always)
        elif effect.source in in_frame:
            in_frame.update(effect.written)
        else:
            in_frame.difference_update(r for r in effect.written if r not in always)


def _frame_registers(effects: list[_Effect]) -> set[str]:
    """Those that never point anywhere else: the stack, frame and base pointers."""
    writes = {(r, effect.source) for effect in set(effects) for r in effect.written if r != "sp"}
    found = {"sp", *(register for register, _ in writes)} - {"pc", *_SCRATCH}
    while lost := found & {register for register, source in writes if source not in found}:
        found -= lost
    return found


def symbol_sizes(image: bytes) -> dict[str, int]:
    """The distance from each defined symbol to the next, or to the end of its section.

    llvmlite cannot list the symbols of an object.
    """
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
