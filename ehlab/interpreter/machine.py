"""One run of one function, and the operations that translated code calls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import TracebackType
from typing import NamedTuple, NoReturn

from ehlab.interpreter._code import Code, Edge
from ehlab.interpreter._coroutines import Coroutines
from ehlab.interpreter._emscripten import Wrappers
from ehlab.interpreter._intrinsics import base_name
from ehlab.interpreter._libc import KNOWN_TO_LLVM, library_function
from ehlab.interpreter._runtime import NEVER_THROWING, Builtin, builtin_for
from ehlab.interpreter._seh import StructuredExceptions
from ehlab.interpreter._setjmp import Jumps
from ehlab.interpreter._translation import LINES
from ehlab.interpreter._unwinder import Unwinder
from ehlab.interpreter._varargs import VariableArguments
from ehlab.interpreter.addresses import PAGE, is_outside_object
from ehlab.interpreter.arithmetic import Formula, addressing, element_of
from ehlab.interpreter.frames import OUTERMOST, Frame, Link
from ehlab.interpreter.inputs import Inputs, Key
from ehlab.interpreter.memory import Memory, Watcher
from ehlab.interpreter.pointers import PointerRules
from ehlab.interpreter.program import Program
from ehlab.interpreter.promises import Promises, checking
from ehlab.interpreter.references import References
from ehlab.interpreter.shapes import Shapes, flatten
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, OutOfSteps, Stop, Thrown, TooLong, Undefined
from ehlab.interpreter.stubs import Follower, Outside
from ehlab.interpreter.symbolic import Condition, Term, applied, concrete
from ehlab.interpreter.undefined import Undef
from ehlab.ir import Call, Function, Instruction, Local
from ehlab.ir.analysis.integer_folding import signed

Entry = Callable[..., Datum]  # takes the machine, a link and the arguments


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


class _Entries(dict[int, Entry]):
    """What to call for the function at each address. A function is translated at its first call."""

    def __init__(self, program: Program, checks_attributes: bool) -> None:
        self._program = program
        self._checks_attributes = checks_attributes

    def __missing__(self, address: int) -> Entry:
        function = self._program.global_at(address)
        assert isinstance(function, Function)
        if function.is_declaration:
            entry = _external(function)
        else:
            entry = self._program.home_of(function).code(function).run
            if self._program.linker.is_replaceable(function):
                entry = _replaceable(entry, _external(function))
        self[address] = checking(entry, function) if self._checks_attributes else entry
        return self[address]


def _external(function: Function) -> Entry:
    name = base_name(function.name)

    def call(machine: Machine, link: Link, *args: Datum) -> Datum:
        builtin = builtin_for(name, len(args))
        return machine.call_builtin(builtin or stub, link, args)

    def stub(machine: Machine, site: Datum, args: list[Datum]) -> Datum:
        return machine.outside.call(site, function, args)

    return call


def _replaceable(body: Entry, stub: Entry) -> Entry:
    """A weak function's own body runs only when it is the function under test."""
    return lambda machine, link, *args: (stub if link[0] else body)(machine, link, *args)


class Machine:
    """After `run`, `outside.events` are what it did, and `stop` is why it did not end."""

    def __init__(
        self,
        program: Program,
        inputs: Inputs,
        limits: Limits,
        mode: Mode,
        follower: Follower | None = None,
    ) -> None:
        self.program = program
        self.inputs = inputs
        self.limits = limits
        self.mode = mode
        self.variant, self.most_steps, self.deepest = mode.variant, limits.steps, limits.depth
        is_checked = mode.checks_attributes
        self.functions = program.entries.setdefault(is_checked, _Entries(program, is_checked))
        self.stop: Stop | None = None
        self.stopped_in: list[Instruction] = []  # where each active function was, outermost first
        self.path: list[Edge] = []
        self.follow = self.path.append
        self.conditions: list[Condition] = inputs.trace.begin(self.path) if inputs.trace else []
        self.bulk_steps = 0  # what library functions would have taken as loops
        self.link: Link = OUTERMOST  # of the external call that is under way
        self.operands: Sequence[Datum] = ()  # and its arguments, with their terms
        self.frames: list[Frame] = []
        self.contexts: list[tuple[int, Frame]] = []  # SjLj's list of function contexts
        self.memory: Memory = Memory(program, inputs, self.path, mode.variant, mode.reads_junk)
        self.load: Callable[..., Datum] = self.memory.load
        self.store: Callable[..., None] = self.memory.store
        self.outside = Outside(self, follower)
        self.unwinder = Unwinder(self)
        self.references = References(self)
        self.promises = Promises(self)
        self.jumps: Jumps = Jumps(self)

    @cached_property
    def coroutines(self) -> Coroutines:
        return Coroutines(self)

    @cached_property
    def seh(self) -> StructuredExceptions:
        return StructuredExceptions(self)

    @cached_property
    def varargs(self) -> VariableArguments:
        return VariableArguments(self)

    @cached_property
    def wrappers(self) -> Wrappers:
        return Wrappers(self)

    @property
    def steps(self) -> int:
        return len(self.path) + self.bulk_steps

    def run(self, function: Function) -> None:
        try:
            args = self.arguments_of(function)
            self.outside.begin(function, args)
            if self.inputs.scenario.checks_pointers:
                self.watch(PointerRules(self.memory, function, args))
            address = self.program.home_of(function).address(function)
            try:
                result = self.functions[address](self, OUTERMOST, *args)
            except Thrown as thrown:
                self.outside.escaped(thrown.exception, self.unwinder.unwind_to(0, thrown))
            else:
                self.outside.returned(function, result)
                if self.program.linker.coroutine_ends:
                    self.coroutines.drive(function)
        except Stop as stop:
            self.stopped_in = _instructions_in(stop.__traceback__)
            stop.at = stop.at or next(reversed(self.stopped_in), None)
            self.stop, stop.__context__ = stop.with_traceback(None), None
        except RecursionError:
            self.stop = TooLong("nests calls too deeply")

    def arguments_of(self, function: Function) -> list[Datum]:
        return [self.draw(("argument", a.index), a.type, a) for a in function.arguments]

    def draw(self, key: Key, type_: str, by: Local | None) -> Datum:
        if type_ in ("void", "token"):
            return None
        return self._shapes_of(by).build(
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

    def call_builtin(self, builtin: Builtin, link: Link, args: Sequence[Datum]) -> Datum:
        self.link, self.operands = link, args
        result = builtin(self, link[0], [*map(concrete, args)] if self.inputs.trace else [*args])
        return 0 if result is None else result

    def call_pointer(self, pointer: Datum, link: Link, *args: Datum) -> Datum:
        """Call whatever is at an address, or inline assembly."""
        site, target = link[0], int(pointer)
        callee = self.program.global_at(target)
        if self.program.linker.coroutine_ends and self.coroutines.resumes_at(target):
            return self.coroutines.call(target, link, int(args[0]))
        if isinstance(callee, Function):
            if not callee.is_declaration and not _fits(site.call, callee, len(args), site.skipped):
                raise Undefined(f"calls {callee.ref} as a function of another type")
            return self.functions[target](self, link, *args)
        if not (site.call.is_inline_asm or callee or is_outside_object(target)):
            kind = "a null pointer" if target < PAGE else "a pointer that is not a function's"
            raise Undefined(f"calls through {kind}").blaming(pointer)
        return self.call_builtin(
            lambda machine, _, plain: machine.outside.call_unknown(site, target, plain), link, args
        )

    def call_back(self, target: Datum, args: Sequence[Datum]) -> Datum:
        """Run a destructor, a filter or a helper for the runtime, if a module defines it."""
        callee, link = self.program.global_at(int(target)), self.link
        if not isinstance(callee, Function) or callee.is_declaration:
            return None
        padding = [0] * (len(callee.arguments) - len(args))
        try:
            return self.program.home_of(callee).code(callee).run(self, link, *args, *padding)
        finally:
            self.link = link

    def throw(self, exception: Datum) -> NoReturn:
        """From the external call that is under way."""
        exception.is_searched = False
        raise Thrown(exception, self.link)

    def copy_argument(self, pointer: Datum, size: int, argument: Local) -> int:
        copy = self.memory.alloca(size, argument)
        self.memory.copy(copy, pointer, size, argument)
        return copy

    # Instructions

    def take(self, edge: Edge) -> int:
        self.follow(edge)
        return edge.entry

    def switch(self, value: Datum, cases: dict[int, Edge], default: Edge | None) -> int:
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
        shapes = self._shapes_of(slot)
        blanks = flatten(shapes.undefined(slot.element_type, is_poison=has_ended))
        return shapes.build(slot.element_type, lambda _, i: self.memory.unwritten(slot, blanks[i]))

    def write_ended(self, slot: Instruction) -> NoReturn:
        raise Undefined(f"writes {slot.ref} after its lifetime")

    def load_pointer(self, address: Datum) -> Datum:
        """For the runtime, which needs a plain number."""
        site = self.link[0]
        return concrete(self.load(address, self.memory.word, site and site.instruction, "ptr"))

    def load_members(self, address: Datum, load: Instruction) -> Datum:
        shapes = self._shapes_of(load)
        offsets = [offset for offset, _ in shapes.scalars(load.type)]

        def member(type_: str, position: int) -> Datum:
            size, bits = shapes.layout.store_size(type_), shapes.bits(type_)
            value = self.load(address + offsets[position], size, load, type_)
            return value & ((1 << bits) - 1) if bits % 8 else value

        return shapes.build(load.type, member)

    def store_members(self, address: Datum, value: Datum, store: Instruction) -> None:
        shapes = self._shapes_of(store)
        parts = shapes.scalars(store.operands[0].type)
        for (offset, type_), scalar in zip(parts, flatten(value), strict=True):
            self.store(address + offset, shapes.layout.store_size(type_), scalar, store)

    def modify(self, inst: Instruction, update: Formula, address: Datum, *others: Datum) -> Datum:
        """An `atomicrmw` or a `cmpxchg`."""
        type_ = inst.operands[1].type
        size = self.program.shapes.layout.store_size(type_)
        old = self.load(address, size, inst, type_)
        self.store(address, size, update(old, *others), inst)
        return (old, old == others[0]) if inst.opcode == "cmpxchg" else old

    def addresses(self, inst: Instruction, *operands: Datum) -> Datum:
        """A `getelementptr` on vectors."""
        shapes, types = self._shapes_of(inst), [element_of(v.type) for v in inst.operands[1:]]

        def lane(_: str, position: int) -> Datum:
            base, *indices = (v[position] if isinstance(v, tuple) else v for v in operands)
            if undefined := [index for index in indices if isinstance(index, Undef)]:
                return undefined[0]
            known = [
                (t, signed(int(i), shapes.bits(t))) for t, i in zip(types, indices, strict=True)
            ]
            offset = addressing(shapes, inst.element_type, known)[0]
            return (base + offset) & ((1 << 8 * shapes.word) - 1)

        return shapes.build(inst.type, lane)

    def _shapes_of(self, value: Local | None) -> Shapes:
        """A type's name means what the value's own module says."""
        return self.program.home_of(value.function).shapes if value else self.program.shapes


def is_computed(name: str, arity: int) -> bool:
    """Whether the interpreter has its own model of an external function, and no stub."""
    return name.startswith("llvm.") or builtin_for(base_name(name), arity) is not None


def can_throw(program: Program, call: Call, callee: Function) -> bool:
    """Whether a call of an external function ever throws in a run."""
    name = base_name(callee.name)
    if name in NEVER_THROWING or (
        library_function(name, len(call.args)) and name not in KNOWN_TO_LLVM
    ):
        return False
    return program.linker.contract(Site(call), callee).may_unwind


def _instructions_in(traceback: TracebackType | None) -> list[Instruction]:
    found: dict[object, Instruction] = {}
    while traceback:
        lines = traceback.tb_frame.f_globals.get(LINES)
        if lines and (inst := lines[traceback.tb_lineno]):
            found[traceback.tb_frame] = inst
        traceback = traceback.tb_next
    return list(found.values())


def _fits(call: Call, function: Function, count: int, skipped: int) -> bool:
    """Whether a call through a pointer agrees with its target on what is a struct or is void."""
    if count < len(function.arguments):
        return False
    wanted = [function.return_type, *(argument.type for argument in function.arguments)]
    given = [call.type, *(arg.type for arg in call.args[skipped:])]
    pairs = zip(wanted, given, strict=False)
    return all(a == b or b == "void" or {a[0], b[0]} <= {"i", "p"} for a, b in pairs)
