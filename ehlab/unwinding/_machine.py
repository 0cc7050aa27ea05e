"""Follow the code that runs after a throw, knowing only what the exception itself decides.

This is conditional constant propagation from one pad. What is known is the selector, the flags
that guard conditional cleanups, and whatever is computed from those. A branch on anything else is
followed both ways. Unwind edges are not followed: a cleanup is taken not to throw.
"""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Self

from ehlab.ir import Block, Call, Instruction, Invoke, Phi, Value
from ehlab.ir.analysis.effects import is_access
from ehlab.ir.analysis.integer_folding import decide, evaluate, literal, signed
from ehlab.ir.syntax import BINARY
from ehlab.ir.types import integer_bits

# An unsigned number, a name for an opaque pointer, the fields of an aggregate, or None: unknown.
Known = int | str | tuple["Known", ...] | None
Memory = dict[Value, Known]
Stop = Callable[[Instruction], bool]

_LONGEST_TRAIL = 32  # blocks


class Region(NamedTuple):
    """The edges that can be taken from `start`, and the instruction at which each path ends."""

    start: Block
    edges: dict[Block, list[Block]]
    ends: dict[Block, Instruction]
    memory: dict[Block, Memory]  # at each end


class Machine:
    """Subclasses say what calls, pads and loads through opaque pointers give."""

    def __init__(self) -> None:
        self.values: dict[Value, Known] = {}
        self.sources: list[Block] = []
        self._memory: Memory = {}
        self._is_slot: dict[Value, bool] = {}

    def fork(self) -> Self:
        duplicate = copy.copy(self)
        duplicate.values = dict(self.values)
        return duplicate

    def run(self, start: Block, stop: Stop = lambda inst: False) -> Region:
        """Enter `start` from `sources`. A path ends at `stop`, or where it has no way on."""
        region = Region(start, {}, {}, {})
        sources: dict[Block, dict[Block, None]] = {start: dict.fromkeys(self.sources)}
        memories = {start: self._memory}
        computed: set[Value] = set()
        queue, queued = deque([start]), {start}
        while queue:
            block = queue.popleft()
            queued.remove(block)
            memory = dict(memories[block])
            stale = self._run_block(block, sources[block], memory, stop, region, computed)
            for target in region.edges[block]:
                merged = _merge([memories.get(target, memory), memory])
                if block not in sources.setdefault(target, {}) or merged != memories[target]:
                    sources[target][block], memories[target] = None, merged
                    stale.append(target)
            for again in stale:
                if again in memories and again not in queued:
                    queued.add(again)
                    queue.append(again)
        return region

    def trail(self, start: Instruction, memory: Memory) -> Iterator[Instruction]:
        """`start` and what follows it, for as long as every branch is decided."""
        memory, block = dict(memory), start.block
        came_from: list[Block] = []
        following = block.instructions[block.instructions.index(start) :]
        for _ in range(_LONGEST_TRAIL):
            for inst in following:
                yield inst
                if not isinstance(inst, Phi):
                    self.values[inst] = self._step(inst, memory)
                elif came_from:
                    self.values[inst] = self._phi(inst, came_from)
            end = block.terminator
            taken = end.successors if end.opcode == "catchret" else self._taken(end)
            if len(taken) != 1:
                return
            came_from, block, following = [block], taken[0], taken[0].instructions

    def leave_by(self, region: Region, ends: Iterable[Instruction]) -> None:
        """Go on unwinding from these ends of the last region."""
        self.sources = [end.block for end in ends]
        self._memory = _merge([region.memory[block] for block in self.sources])

    def known(self, value: Value) -> Known:
        return self.values[value] if value in self.values else self.first_value(value)

    def first_value(self, value: Value) -> Known:
        """Of a constant, or of what was computed before the machine started."""
        return literal(value)

    def first_contents(self, slot: Value) -> Known:
        return None

    def opaque_result(self, inst: Instruction) -> Known:
        return None

    def is_slot(self, pointer: Value) -> bool:
        """Whether only loads and stores in this function can touch what `pointer` points at."""
        if pointer not in self._is_slot:
            self._is_slot[pointer] = (
                isinstance(pointer, Instruction)
                and pointer.opcode == "alloca"
                and all(is_access(user, slot) for user, slot in pointer.uses)
            )
        return self._is_slot[pointer]

    def _run_block(
        self,
        block: Block,
        sources: Iterable[Block],
        memory: Memory,
        stop: Stop,
        region: Region,
        computed: set[Value],
    ) -> list[Block]:
        """Returns the blocks that use a value that has just become unknown."""
        stale: list[Block] = []
        for inst in block.instructions:
            if stopped := stop(inst):
                break
            value = self._phi(inst, sources) if isinstance(inst, Phi) else self._step(inst, memory)
            if inst in computed and value != self.values[inst]:
                if self.values[inst] is not None:
                    stale += [user.block for user in inst.users]
                value = None
            self.values[inst] = value
            computed.add(inst)
        region.edges[block] = [] if stopped else list(dict.fromkeys(self._taken(inst)))
        if not region.edges[block]:
            region.ends[block], region.memory[block] = inst, memory
        return stale

    def _phi(self, phi: Phi, sources: Iterable[Block]) -> Known:
        listed = phi.operands
        return _common([self.known(phi.value_from(b)) if b in listed else None for b in sources])

    def _step(self, inst: Instruction, memory: Memory) -> Known:
        if inst.opcode == "store" and self.is_slot(inst.operands[1]):
            memory[inst.operands[1]] = self.known(inst.operands[0])
            return None
        if inst.opcode == "load" and self.is_slot(slot := inst.operands[0]):
            return memory[slot] if slot in memory else self.first_contents(slot)
        if isinstance(inst, Call) or inst.is_pad or inst.opcode in ("load", "getelementptr"):
            return self.opaque_result(inst)
        if inst.type == "void":
            return None
        return _compute(inst, [self.known(operand) for operand in inst.operands])

    def _taken(self, branch: Instruction) -> list[Block]:
        targets = branch.successors
        if isinstance(branch, Invoke):
            return [branch.normal_dest]
        if branch.opcode not in ("br", "switch"):
            return targets if branch.opcode in ("indirectbr", "callbr") else []
        condition = self.known(branch.operands[0])
        if not isinstance(condition, int):
            return targets
        if branch.opcode == "br":
            return [targets[0] if condition else targets[1]]
        cases = zip(branch.operands[2::2], targets[1:], strict=True)
        return [next((block for case, block in cases if literal(case) == condition), targets[0])]


def _common(values: list[Known]) -> Known:
    return values[0] if values and all(value == values[0] for value in values) else None


def _merge(memories: list[Memory]) -> Memory:
    slots = dict.fromkeys(slot for memory in memories for slot in memory)
    return {slot: _common([memory.get(slot) for memory in memories]) for slot in slots}


def _compute(inst: Instruction, operands: list[Known]) -> Known:
    opcode, first = inst.opcode, operands[0] if operands else None
    if opcode == "select":
        return _common(operands[1:]) if first is None else operands[1 if first else 2]
    if opcode == "extractvalue":
        is_field = inst.indices in ([0], [1])
        return first[inst.indices[0]] if is_field and isinstance(first, tuple) else None
    if opcode == "insertvalue" and inst.indices in ([0], [1]):
        pair: list[Known] = list(first) if isinstance(first, tuple) else [None, None]
        pair[inst.indices[0]] = operands[1]
        return tuple(pair)
    if opcode in ("freeze", "bitcast", "addrspacecast"):
        return first if opcode == "freeze" or isinstance(first, str) else None
    bits = integer_bits(inst.type)
    number = _arithmetic(inst, operands) if bits and operands else None
    return None if number is None or not bits else number % (1 << bits)


def _arithmetic(inst: Instruction, operands: list[Known]) -> int | None:
    bits, left, right = integer_bits(inst.operands[0].type), operands[0], operands[-1]
    if not bits:
        return None
    if inst.opcode in ("and", "or"):  # one operand may be enough
        absorbing = 0 if inst.opcode == "and" else (1 << bits) - 1
        if absorbing in operands:
            return absorbing
    if not isinstance(left, int) or not isinstance(right, int):
        return None
    if inst.opcode in ("zext", "trunc", "sext"):
        return signed(left, bits) if inst.opcode == "sext" else left
    if inst.opcode == "icmp":
        return int(bool(decide(inst.flags[-1], [(left, left)], right, bits)))
    return evaluate(inst.opcode, left, right, bits) if inst.opcode in BINARY else None
