"""Count what is in each function of LLVM's Arm code, from its assembly and its Mach-O object."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ehlab.llvm.assembly import DATA_SIZES, Line, read_assembly
from ehlab.llvm.objects import read_object

_REGISTER = re.compile(r"\b(?:r\d+|sp|lr|pc)\b")
_ACCESS = re.compile(r"v?(?:ld|st)")
_SAVES_ONE_REGISTER = re.compile(r"\[sp, #-4\]!|\[sp\], #4")
_WRITES_NOTHING = re.compile(r"v?st(?!rex)|cm[pn]|tst|teq|cbn?z|bx|v?push|v?pop|tb[bh]|pld")
_WRITES_TWO = re.compile(r"ldrd|ldrexd|[us]mull|[us]mlal|umaal|vmov")
_CALL = re.compile(r"blx?(?:eq|ne|hs|lo|mi|pl|hi|ls|ge|lt|gt|le)?")
_SCRATCH = ("r0", "r1", "r2", "r3", "r9", "r12", "lr")  # what a call may change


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
    return [_read(function.lines) for function in read_assembly(assembly)]


def _read(lines: list[Line]) -> MachineCode:
    first = next(number for number, line in enumerate(lines) if line.label)
    effects, comments, instructions, size = [], [], 0, 0
    for line in lines[first + 1 :]:
        label, word, operands, comment = line
        if label.startswith("Lfunc_end") or word == ".section":
            break
        comments.append(comment)
        if label.startswith("LBB"):
            effects.append(_BLOCK_START)
        elif word == ".p2align":
            size += -size % (1 << int(operands.partition(",")[0]))
        elif word in (".space", ".zero"):
            size += int(operands.partition(",")[0])
        elif not line.is_instruction:
            size += DATA_SIZES.get(word, 0)
        else:
            effects.append(_effect(word, operands))
            instructions, size = instructions + 1, size + 4
    return MachineCode(
        lines[first].label,
        any(line.operation == ".thumb_func" for line in lines[:first]),
        instructions,
        sum(_stack_accesses(effects)),
        sum("-byte Spill" in comment for comment in comments),
        sum("-byte Reload" in comment for comment in comments),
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
    return {symbol.name: parts[0].size for symbol, parts in read_object(image).functions()}
