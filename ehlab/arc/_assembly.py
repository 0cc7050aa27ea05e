"""Find the calls of the ownership runtime in LLVM's commented assembly.

Assembly is the only record of what ships. The code generator merges and copies calls, contracts
them in some versions of LLVM and not in others, and on x86-64 keeps a much-used entry point in a
register, so that most of its calls never name it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from ehlab.arc.inst_kind import PLAIN_PREFIX, RUNTIME
from ehlab.llvm.assembly import Line, read_assembly

_SYMBOL = re.compile(r"(?<![\w.$])(?:__imp_)?_?(objc_\w+?|_Block_\w+|OUTLINED_\w+)(?:_x\d+)?\b")
_OTHER_ENTRIES = re.compile(r"objc_[gs]etProperty(?!Struct)\w*|_Block_(copy|release|object_\w+)")
_BLOCK_START = re.compile(r"[.$]?L?BB\d+_\d+|%bb\.\d+:")
_LOOP_DEPTH = re.compile(r"(?:This (?:Inner )?Loop Header:|in Loop: Header=\S+) Depth=(\d+)")
_LOCATION = re.compile(r"\.(?:loc \d+|cv_loc \d+ \d+) (\d+) (\d+)")
_CALL_SITE = re.compile(r"Call between \S+ and (\S+)\njumps to (\S+)")
_TAKES_ADDRESS = re.compile(r"mov|ld|adr|add|lea|la|auipc|push")
_BRANCH = re.compile(r"j|b(?!l|t|s|i|f)|bl[eost]\b|cbn?z|tbn?z")
_INDIRECT = re.compile(r"(?:call|jmp)[lq]?|bl?r")
_SWITCH = re.compile(r"jmp[lq]? \*[%.][^@]*|br x\d+")
_NEVER_FALLS_THROUGH = re.compile(r"jmp[lq]?|ret[lq]?|ud2|br?")
_WRITES_NOTHING = re.compile(r"cmp|test|push|st[rpu]|cb|tb|j")
_COPIED_PLACE = re.compile(r"%?\w+|-?\d*\(%[re][sb]p\)")  # a register, or a spill slot
_RESULT_REGISTERS = ("%rax", "%eax", "x0")


@dataclass(frozen=True, eq=False)
class MachineCall:
    symbol: str
    block: str  # the IR's name for it, where the comments give one
    location: tuple[int, int]  # line and column, in the innermost inlined function
    loop_depth: int


class _Instruction(NamedTuple):
    mnemonic: str
    operands: str
    place: MachineCall  # with the symbol that the operands name, if any


def is_counted(symbol: str) -> bool:
    """Whether calls of it are ARC's traffic: ownership of objects, blocks and properties."""
    is_arc = symbol.startswith(PLAIN_PREFIX) and symbol.removeprefix(PLAIN_PREFIX) in RUNTIME
    return is_arc or bool(_OTHER_ENTRIES.fullmatch(symbol))


def runtime_calls(assembly: str) -> dict[str, list[MachineCall]]:
    """By linkage name, less LLVM's `\\1`. An outlined call counts where it came from."""
    found = {name: _Body(lines).calls() for name, lines in read_assembly(assembly)}

    def expanded(call: MachineCall) -> list[MachineCall]:
        if is_counted(call.symbol):
            return [call]
        inner = (each for own in found.get(call.symbol, ()) for each in expanded(own))
        return [replace(call, symbol=each.symbol) for each in inner]

    return {
        name: [each for call in calls for each in expanded(call)]
        for name, calls in found.items()
        if not name.startswith("OUTLINED_")
    }


class _Body:
    def __init__(self, lines: list[Line]) -> None:
        self.code: list[_Instruction] = []
        self.labels: dict[str, int] = {}
        self._comments = "\n".join(line.comment for line in lines)
        self._known: dict[tuple[int, str], str] = {}
        place = MachineCall("", "", (0, 0), 0)
        for line in lines:
            if _BLOCK_START.match(line.label or line.comment):
                place = replace(place, block="", loop_depth=0)
            if line.label:
                self.labels[line.label] = len(self.code)
            code = f"{line.operation} {line.operands}".removeprefix("rex64 ")
            if line.is_instruction:
                mnemonic, *operands = code.split(None, 1) or [line.operation]
                named = _SYMBOL.search(code)
                here = replace(place, symbol=named[1]) if named else place
                self.code.append(_Instruction(mnemonic, "".join(operands), here))
            elif location := _LOCATION.match(code):
                place = replace(place, location=(int(location[1]), int(location[2])))
            elif block := line.block:
                place = replace(place, block=block[1:])
            if depth := _LOOP_DEPTH.search(line.comment):
                place = replace(place, loop_depth=int(depth[1]))

    def calls(self) -> list[MachineCall]:
        is_held = any(
            is_counted(inst.place.symbol) and _TAKES_ADDRESS.match(inst.mnemonic)
            for inst in self.code
        )
        jumps = self._jumps() if is_held else {}
        calls = []
        for index, (mnemonic, operands, place) in enumerate(self.code):
            if is_held and not place.symbol and _INDIRECT.fullmatch(mnemonic):
                if _COPIED_PLACE.fullmatch(target := operands.removeprefix("*")):
                    calls.append(replace(place, symbol=self._held_in(target, index, jumps)))
            elif not _TAKES_ADDRESS.match(mnemonic):
                calls.append(place)
        return [c for c in calls if is_counted(c.symbol) or c.symbol.startswith("OUTLINED_")]

    def _jumps(self) -> dict[int, list[int]]:
        """For an instruction, those that reach it other than by falling through."""
        jumps: dict[int, list[int]] = {}
        switches = []
        for index, (mnemonic, operands, _) in enumerate(self.code):
            target = operands.rpartition(" ")[2]
            if _BRANCH.match(mnemonic) and target in self.labels:
                jumps.setdefault(self.labels[target], []).append(index)
            elif _SWITCH.fullmatch(f"{mnemonic} {operands}"):
                switches.append(index)
        for end, pad in _CALL_SITE.findall(self._comments):
            if end in self.labels and pad in self.labels:
                jumps.setdefault(self.labels[pad], []).append(self.labels[end] - 1)
        for index in self.labels.values():
            if index and _NEVER_FALLS_THROUGH.fullmatch(self.code[index - 1].mnemonic):
                jumps.setdefault(index, switches)  # nothing names it but a jump table
        return jumps

    def _held_in(self, place: str, before: int, jumps: dict[int, list[int]]) -> str:
        """The symbol in a register or a spill slot, from one definition that reaches it."""
        pending = [(above, place) for above in self._predecessors(before, jumps)]
        seen, symbol = set(), None
        while pending and symbol is None:
            index, place = state = pending.pop()
            if state in seen:
                continue
            seen.add(state)
            source = _source_of(place, self.code[index])
            if state in self._known:
                symbol = self._known[state]
            elif _COPIED_PLACE.fullmatch(source):
                pending += [(above, source) for above in self._predecessors(index, jumps)]
            elif not self.code[index].mnemonic.startswith("pop"):  # a tail call is no switch
                symbol = self.code[index].place.symbol if source else ""
        self._known.update(dict.fromkeys(seen, symbol or ""))
        return symbol or ""

    def _predecessors(self, index: int, jumps: dict[int, list[int]]) -> list[int]:
        """Jumps come last, to be tried first: the code above may be a call that never returns."""
        falls = index and not _NEVER_FALLS_THROUGH.fullmatch(self.code[index - 1].mnemonic)
        return [*([index - 1] if falls else []), *jumps.get(index, ())]


def _source_of(place: str, inst: _Instruction) -> str:
    """Where the value in `place` was before `inst`; empty if `inst` computes it."""
    if inst.mnemonic.startswith("call") or inst.mnemonic in ("bl", "blr"):
        return "" if place in _RESULT_REGISTERS else place
    if "%" in inst.operands:  # AT&T's order
        source, _, target = inst.operands.rpartition(", ")
    else:
        target, _, source = inst.operands.partition(", ")
    if target != place or _WRITES_NOTHING.match(inst.mnemonic):
        return place
    return source if inst.mnemonic.startswith(("mov", "ldr")) else ""
