"""The state of one run, and the instructions that need nothing of a runtime."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, NoReturn, Protocol

from ehlab.interpreter.arithmetic import addressing, element_of
from ehlab.interpreter.code import Code, Edge
from ehlab.interpreter.frames import OUTERMOST, Frame, InFlight, Link, Thrown, site_of
from ehlab.interpreter.inputs import Inputs
from ehlab.interpreter.loops import RunawayLoops
from ehlab.interpreter.memory import Memory, Watcher
from ehlab.interpreter.program import Program
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.stops import OutOfSteps, TooLong, Undefined
from ehlab.interpreter.symbolic import Key, Term, applied
from ehlab.interpreter.undefined import Scalar, Undef
from ehlab.interpreter.values import Datum, Formula, Plain, ScalarFormula, concrete, flatten
from ehlab.ir import Call, Function, Instruction, Local
from ehlab.ir.analysis.integer_folding import signed


class Limits(NamedTuple):
    steps: int  # edges followed
    events: int
    depth: int


@dataclass(frozen=True)
class Mode:
    """How a run treats what the IR leaves open. Old code is held to more than new code is."""

    checks_attributes: bool = False  # what calls and functions promise
    is_strict: bool = False  # and the rules of aliasing and alignment
    reads_junk: bool = False  # an unwritten byte reads as some number, and not as undef
    variant: int = 0  # which choice it makes where LangRef allows several
    enters_from: int | None = None  # the first pad that runs although no clause of it matches


class Functions(Protocol):
    """What to call. Each entry takes the machine, a link and the arguments."""

    def __getitem__(self, address: int, /) -> Formula: ...

    def body(self, function: Function) -> Formula:
        """With no check of its promises, and even if the run stubs it."""


class State:
    def __init__(
        self,
        program: Program,
        inputs: Inputs,
        limits: Limits,
        mode: Mode,
        functions: Functions,
        is_leading: bool,
    ) -> None:
        self.program = program
        self.inputs, self.first_input = inputs, len(inputs.draws)  # earlier runs made the others
        self.limits = limits
        self.mode = mode
        self.functions = functions
        self.is_leading = is_leading
        self.variant, self.most_steps, self.deepest = mode.variant, limits.steps, limits.depth
        self.path: list[Edge] = []
        self.follow = self.path.append
        loops = RunawayLoops(inputs.scenario.fuel) if is_leading else None
        self.conditions = inputs.trace.begin(self.path, loops) if inputs.trace else []
        self.bulk_steps = 0  # what library functions would have taken as loops
        self.link: Link = OUTERMOST  # of the external call that is under way
        self.operands: Sequence[Scalar] = ()  # and its arguments, with their terms
        self.frames: list[Frame] = []
        self.contexts: list[tuple[int, Frame]] = []  # SjLj's list of function contexts
        self.exceptions: dict[int, InFlight] = {}  # by the address of the object
        self.memory = Memory(program, inputs, self.path, mode.variant, mode.reads_junk)
        self.load, self.store = self.memory.load, self.memory.store

    @property
    def steps(self) -> int:
        return len(self.path) + self.bulk_steps

    @property
    def call(self) -> Call:
        """The external call that is under way."""
        return site_of(self.link).call

    def arguments_of(self, function: Function) -> list[Datum]:
        return [self.draw(("argument", a.index), a.type, a) for a in function.arguments]

    def draw(self, key: Key, type_: str, by: Local | None) -> Datum:
        if type_ in ("void", "token"):
            return 0
        return self.shapes_of(by).build(
            type_, lambda inner, part: self.inputs.draw((*key, part, inner), inner, (by, part))
        )

    def watch(self, watcher: Watcher) -> None:
        """Show every access to `watcher`, until `unwatch`."""
        self.memory.watchers.append(watcher)
        self.load, self.store = self.memory.load_checked, self.memory.store_checked

    def unwatch(self) -> None:
        self.memory.watchers.pop()
        if not self.memory.watchers:
            self.load, self.store = self.memory.load, self.memory.store

    # Calls

    def enter(self, code: Code, link: Link, extra: tuple[Datum, ...]) -> Frame:
        self.frames.append(Frame(code, link[2] + 1, extra_arguments=(link, extra)))
        return self.frames[-1]

    def give_up(self, depth: int) -> NoReturn:
        if depth > self.deepest:
            raise TooLong("nests calls too deeply")
        raise OutOfSteps("does not finish")

    def call_back(self, target: Scalar, args: Sequence[Datum]) -> Datum | None:
        """Run a destructor, a filter or a helper for the runtime, if a module defines it."""
        callee, link = self.program.global_at(int(target)), self.link
        if not isinstance(callee, Function) or callee.is_declaration:
            return None
        padding = [0] * (len(callee.arguments) - len(args))
        try:
            return self.functions.body(callee)(self, link, *args, *padding)
        finally:
            self.link = link

    def create_exception(self, address: int, type_: str, destructor: int = 0) -> InFlight:
        self.exceptions[address] = InFlight(address, type_, destructor)
        return self.exceptions[address]

    def exception_at(self, address: Datum | None) -> InFlight:
        if not isinstance(address, int) or address not in self.exceptions:
            raise Undefined("hands the unwinder a value that is not an exception")
        return self.exceptions[address]

    def throw(self, exception: InFlight) -> NoReturn:
        """From the external call that is under way."""
        exception.is_searched = False
        raise Thrown(exception, self.link)

    def copy_argument(self, pointer: Scalar, size: int, argument: Local) -> int:
        copy = self.memory.alloca(size, argument)
        self.memory.copy(copy, pointer, size, argument)
        return copy

    # Instructions

    def take(self, edge: Edge) -> int:
        self.follow(edge)
        return edge.entry

    def switch(self, value: Scalar, cases: dict[int, Edge], default: Edge | None) -> int:
        number = int(value)
        if type(value) is Term:
            is_case = number in cases
            test = value == number if is_case else applied(cases.__contains__, value)
            if type(test) is Term:
                value.trace.note(test, switched=value)
        if not (edge := cases.get(number, default)):
            raise Undefined("jumps to a block that its `indirectbr` does not list")
        return self.take(edge)

    def freeze(self, value: Datum, type_: str) -> Datum:
        scalars, shapes = flatten(value), self.program.shapes
        if not any(isinstance(scalar, Undef) for scalar in scalars):
            return value
        return shapes.build(type_, lambda t, i: self.memory.freeze(scalars[i], shapes.bits(t)))

    def unwritten(self, slot: Instruction, has_ended: bool) -> Datum:
        """What a load gives of an alloca that was made a variable, and holds nothing."""
        shapes = self.shapes_of(slot)
        blanks = flatten(shapes.undefined(slot.element_type, is_poison=has_ended))
        return shapes.build(slot.element_type, lambda _, i: self.memory.unwritten(slot, blanks[i]))

    def write_ended(self, slot: Instruction) -> NoReturn:
        raise Undefined(f"writes {slot.ref} after its lifetime")

    def load_pointer(self, address: Scalar) -> Plain:
        """For the runtime, which needs a plain number."""
        by = self.link[0].instruction if self.link[0] else None
        return concrete(self.load(address, self.memory.word, by, "ptr"))

    def load_members(self, address: Scalar, load: Instruction) -> Datum:
        shapes = self.shapes_of(load)
        offsets = [offset for offset, _ in shapes.scalars(load.type)]

        def member(type_: str, position: int) -> Scalar:
            size, bits = shapes.layout.store_size(type_), shapes.bits(type_)
            value = self.load(address + offsets[position], size, load, type_)
            return value & ((1 << bits) - 1) if bits % 8 else value

        return shapes.build(load.type, member)

    def store_members(self, address: Scalar, value: Datum, store: Instruction) -> None:
        shapes = self.shapes_of(store)
        parts = shapes.scalars(store.operands[0].type)
        for (offset, type_), scalar in zip(parts, flatten(value), strict=True):
            self.store(address + offset, shapes.layout.store_size(type_), scalar, store)

    def modify(
        self, inst: Instruction, update: ScalarFormula, address: Scalar, *others: Scalar
    ) -> Datum:
        """An `atomicrmw` or a `cmpxchg`."""
        type_ = inst.operands[1].type
        size = self.program.shapes.layout.store_size(type_)
        old = self.load(address, size, inst, type_)
        self.store(address, size, update(old, *others), inst)
        return (old, old == others[0]) if inst.opcode == "cmpxchg" else old

    def addresses(self, inst: Instruction, *operands: Datum) -> Datum:
        """A `getelementptr` on vectors."""
        shapes, types = self.shapes_of(inst), [element_of(v.type) for v in inst.operands[1:]]

        def lane(_: str, position: int) -> Datum:
            base, *indices = (flatten(v)[position * isinstance(v, tuple)] for v in operands)
            if undefined := [index for index in indices if isinstance(index, Undef)]:
                return undefined[0]
            known = [
                (t, signed(int(i), shapes.bits(t))) for t, i in zip(types, indices, strict=True)
            ]
            offset = addressing(shapes, inst.element_type, known)[0]
            return (base + offset) & ((1 << 8 * shapes.word) - 1)

        return shapes.build(inst.type, lane)

    def shapes_of(self, value: Local | None) -> Shapes:
        """A type's name means what the value's own module says."""
        return self.program.home_of(value.function).shapes if value else self.program.shapes
