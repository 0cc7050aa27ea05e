"""A function compiled to closures: one for each instruction, over a list of registers.

A value's register is its id. Constants take the registers after those.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from ehlab.interpreter._steps import Registers, Step, step_for
from ehlab.interpreter.sjlj import CallSiteTable, is_lowered
from ehlab.interpreter.stops import Datum, Thrown, Undefined, Unsupported
from ehlab.ir import Block, Constant, Function, Instruction, Local, Value, personality_of
from ehlab.ir.analysis.personalities import Personality

if TYPE_CHECKING:
    from ehlab.interpreter.machine import Machine
    from ehlab.interpreter.program import Program

Leave = Callable[[Registers, "Machine"], "Edge | None"]


@dataclass(eq=False, slots=True)
class Body:
    """A block. `instructions` has the instruction of each step, and then the terminator."""

    block: Block
    leave: Leave = field(init=False)
    steps: list[Step] = field(default_factory=list)
    instructions: list[Instruction] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Edge:
    """`moves` are the (phi, value) registers to copy on the way."""

    source: Block | None
    body: Body
    moves: list[tuple[int, int]]


class Code:
    def __init__(self, program: Program, function: Function) -> None:
        self.program = program
        self.function = function
        self.refusal: Unsupported | None = None
        self.size = sum(len(block.instructions) for block in function.blocks)
        self.registers: Registers = [0] * function._next_id
        self.undefined: list[tuple[int, str]] = []  # registers to fill with junk, and their types
        self.is_sjlj = is_lowered(function)
        self.is_nounwind = function.has_attribute("nounwind")
        self.personality = personality_of(function)
        self._constants: dict[Value, int] = {}
        self._bodies = {block: Body(block) for block in function.blocks}
        self._edges: dict[tuple[Block | None, Block], Edge] = {}
        self._incoming: dict[Block, list[tuple[int, dict[Block, int]]]] = {}
        self.entry = Edge(None, self._bodies[function.entry], [])
        for body in self._bodies.values():
            self._compile(body)
        if self.personality.is_seh or self.personality is Personality.CORECLR:
            self.refusal = Unsupported(f"uses {self.personality.value}, whose filters are not run")

    @cached_property
    def call_sites(self) -> CallSiteTable:
        return CallSiteTable(self.function)

    def register(self, value: Value) -> int:
        if isinstance(value, Local):
            return value.id
        if value not in self._constants:
            datum: Datum = self.program.constant(value)
            if isinstance(value, Constant) and value.is_undefined:
                self.undefined.append((len(self.registers), value.type))
            self._constants[value] = len(self.registers)
            self.registers.append(datum)
        return self._constants[value]

    def edge(self, source: Block, target: Block) -> Edge:
        if (source, target) not in self._edges:
            phis = self._phis(target)
            moves = [(phi, values[source]) for phi, values in phis if source in values]
            self._edges[source, target] = Edge(source, self._bodies[target], moves)
        return self._edges[source, target]

    def _phis(self, block: Block) -> list[tuple[int, dict[Block, int]]]:
        if block not in self._incoming:
            self._incoming[block] = [
                (phi.id, {source: self.register(value) for value, source in phi.incoming})
                for phi in block.phis
            ]
        return self._incoming[block]

    def _compile(self, body: Body) -> None:
        inst = body.block.instructions[0]
        try:
            self._phis(body.block)
            for inst in body.block.instructions[:-1]:
                if inst.opcode != "phi" and not inst.is_pad:
                    body.steps.append(step_for(self, inst))
                    body.instructions.append(inst)
                elif inst.is_pad:
                    for operand in inst.operands:
                        self.register(operand)
            inst = body.block.terminator
            body.leave = self._leave(inst)
        except Unsupported as refusal:
            refusal.at = inst
            self.refusal = self.refusal or refusal

    def _leave(self, inst: Instruction) -> Leave:
        edges = [self.edge(inst.block, target) for target in inst.successors]
        opcode, operands = inst.opcode, inst.operands
        if opcode == "invoke":
            return _after(step_for(self, inst), edges[0])
        if opcode == "br" and len(edges) == 1:
            return lambda _r, _m: edges[0]
        if opcode == "callbr":
            raise Unsupported("uses callbr")
        first = self.register(operands[0]) if operands else None
        if opcode == "ret":
            return _returning(first)
        if first is None or opcode == "catchswitch":
            return _unreachable
        if opcode == "br":
            yes, no = edges
            return lambda r, _m: yes if r[first] else no
        if opcode == "switch":
            cases = dict(zip(map(self.program.constant, operands[2::2]), edges[1:], strict=True))
            return lambda r, _m: cases.get(r[first], edges[0])
        if opcode == "indirectbr":
            labels = self.function._addressed.items()
            place, name = self.program.linker.place, self.function.ref
            found = {place((name, label, "label"), 0): block for label, block in labels}
            return lambda r, m: (
                self.edge(inst.block, found[r[first]]) if r[first] in found else _unreachable(r, m)
            )
        if opcode == "catchret":
            return _after(lambda r, m: m.unwinder.leave_handler(inst), edges[0])
        return _unwinding(inst, first)


def _after(step: Step, edge: Edge) -> Leave:
    def leave(r: Registers, machine: Machine) -> Edge:
        step(r, machine)
        return edge

    return leave


def _returning(register: int | None) -> Leave:
    def leave(r: Registers, machine: Machine) -> None:
        machine.frames[-1].result = None if register is None else r[register]

    return leave


def _unreachable(_registers: Registers, _machine: Machine) -> None:
    raise Undefined("reaches `unreachable`")


def _unwinding(inst: Instruction, register: int) -> Leave:
    """A resume or a cleanupret."""

    def leave(r: Registers, machine: Machine) -> None:
        machine.frames[-1].site = inst
        held = r[register]
        raise Thrown(machine.unwinder.find(held[0] if isinstance(held, tuple) else held))

    return leave
