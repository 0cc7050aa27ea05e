"""One run of one function: its frames, and the record that it leaves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ehlab.interpreter import sjlj
from ehlab.interpreter._code import Code, Edge
from ehlab.interpreter._emscripten import Wrappers
from ehlab.interpreter._intrinsics import base_name
from ehlab.interpreter._runtime import Builtin, builtin_for
from ehlab.interpreter._unwinder import Unwinder
from ehlab.interpreter.inputs import Inputs, Key
from ehlab.interpreter.memory import Memory
from ehlab.interpreter.program import Program
from ehlab.interpreter.references import References
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, Stop, Thrown, TooLong, Undefined, Unsupported
from ehlab.interpreter.stubs import Outside
from ehlab.ir import Call, Function, Instruction, Local
from ehlab.ir.values import find_attribute


class Limits(NamedTuple):
    steps: int
    events: int
    depth: int


@dataclass(eq=False, slots=True)
class Frame:
    code: Code
    registers: list[Datum]
    site: Instruction | None = None  # the call, resume or cleanupret that it was last at
    result: Datum = None
    slots: list[int] = field(default_factory=list)
    dynamic_slots: list[int] = field(default_factory=list)
    funclets: list[Instruction] = field(default_factory=list)


class Machine:
    """After `run`, `outside.events` are what it did, and `stop` is why it did not end."""

    def __init__(
        self,
        program: Program,
        inputs: Inputs,
        limits: Limits,
        catches: Callable[[str | None, str], bool],
        is_twin: bool = False,
    ) -> None:
        self.program = program
        self.inputs = inputs
        self.limits = limits
        self.is_twin = is_twin
        self.steps = 0
        self.stop: Stop | None = None
        self.path: list[Edge] = []
        self.frames: list[Frame] = []
        self.contexts: list[tuple[int, Frame]] = []  # SjLj's list of function contexts
        self.memory = Memory(program, inputs, self.path, is_twin)
        self.outside = Outside(self)
        self.unwinder = Unwinder(self, catches)
        self.references = References(self)
        self.wrappers: Wrappers = Wrappers(self)

    def run(self, function: Function) -> None:
        try:
            args = [self.draw(("argument", a.index), a.type, a) for a in function.arguments]
            self.outside.begin(function, args)
            try:
                result = self.enter(function, args)
            except Thrown as thrown:
                self.outside.escaped(thrown.exception)
            else:
                self.outside.returned(function, result)
        except Stop as stop:
            self.stop = stop.with_traceback(None)
        except RecursionError:
            self.stop = TooLong("nests calls too deeply")

    def draw(self, key: Key, type_: str, by: Local | None) -> Datum:
        if type_ in ("void", "token"):
            return None
        time = len(self.path)
        return self.program.shapes.build(
            type_,
            lambda inner, position: self.inputs.draw((*key, position, inner), inner, by, time),
        )

    def call_at(self, site: Site, builtin: Builtin | None, target: int, args: list[Datum]) -> Datum:
        frame = self.frames[-1]
        frame.site = site.call
        if frame.funclets:
            self.unwinder.check_bundle(site, frame)
        try:
            result = builtin(self, site, args) if builtin else self.call(site, target, args)
        except Thrown as thrown:
            frame.site = site.call
            if not site.may_unwind:
                raise Undefined("unwinds out of a call that is marked nounwind") from None
            if not self.wrappers.is_guarding(frame):
                raise
            return self.wrappers.swallow(site, thrown.exception)
        if site.attached and (attached := builtin_for(site.attached, 1)):
            attached(self, site, [result or 0])
        return 0 if result is None else result

    def call(self, site: Site, target: int, args: list[Datum]) -> Datum:
        """Call whatever is at an address."""
        callee = self.program.global_at(target)
        if not isinstance(callee, Function):
            return self.outside.call_unknown(site, target, args)
        if not callee.is_declaration:
            return self.enter(callee, args)
        if builtin := builtin_for(base_name(callee.name), len(args)):
            return builtin(self, site, args)
        return self.outside.call(site, callee, args)

    def call_back(self, target: int, args: list[Datum]) -> None:
        """Run a destructor or a helper for the runtime, if the module defines it."""
        callee = self.program.global_at(target)
        if isinstance(callee, Function) and not callee.is_declaration:
            self.enter(callee, args)

    def enter(self, function: Function, args: Sequence[Datum]) -> Datum:
        code = self.program.code(function)
        if code.refusal:
            raise code.refusal
        if len(self.frames) >= self.limits.depth:
            raise TooLong("nests calls too deeply")
        frame = Frame(code, code.registers.copy())
        self._bind(frame, args)
        self.frames.append(frame)
        try:
            self._follow(frame)
        except Thrown:
            if code.is_nounwind:
                raise Undefined(f"unwinds out of {function.ref}, which is nounwind") from None
            self._pop(frame)
            raise
        if code.is_sjlj:
            sjlj.check_return(self, frame)
        self._pop(frame)
        return frame.result

    def follow_edge(self, edge: Edge, registers: list[Datum]) -> None:
        self.path.append(edge)
        values = [registers[source] for _, source in edge.moves]
        for (phi, _), value in zip(edge.moves, values, strict=True):
            registers[phi] = value

    def end_lifetime(self, address: int) -> None:
        region = self.memory.region(address)
        if region and region.size >= 0:
            region.size, region.words, region.frozen = -1, {}, None
            region.died = len(self.outside.events)

    def _bind(self, frame: Frame, args: Sequence[Datum]) -> None:
        function, shapes, registers = frame.code.function, self.program.shapes, frame.registers
        caller = self.frames[-1].site if self.frames else None
        if len(args) < len(function.arguments) or _misfits(caller, function):
            raise Undefined(f"calls {function.ref} as a function of another type")
        registers[: len(function.arguments)] = args[: len(function.arguments)]
        for register, type_ in frame.code.undefined:
            registers[register] = shapes.filled(type_, self.memory.junk)
        for index, parameter in enumerate(function.signature.parameters):
            if "byval(" in parameter.attributes:
                argument = function.arguments[index]
                size = shapes.layout.size(
                    (find_attribute(argument.attributes, "byval") or "")[6:-1]
                )
                registers[index] = self.memory.push(size, argument).base
                frame.slots.append(registers[index])
                self.memory.copy(registers[index], args[index], size)

    def _pop(self, frame: Frame) -> None:
        self.unwinder.leave_funclets(frame, None)
        for address in frame.slots + frame.dynamic_slots:
            self.end_lifetime(address)
        self.frames.pop()

    def _follow(self, frame: Frame) -> None:
        r, path, limit = frame.registers, self.path, self.limits.steps
        edge: Edge | None = frame.code.entry
        while edge:
            if edge.moves:
                self.follow_edge(edge, r)
            else:
                path.append(edge)
            body, step = edge.body, None
            self.steps += len(body.steps) + 1
            if self.steps > limit:
                raise TooLong("does not finish")
            try:
                for step in body.steps:
                    step(r, self)
                step = None
                edge = body.leave(r, self)
            except Thrown as thrown:
                edge = self.unwinder.land(frame, thrown.exception)
                if edge is None:
                    raise
            except Stop as stop:
                if not stop.at and not isinstance(stop, Unsupported):
                    stop.at = body.instructions[body.steps.index(step)] if step else body.block.last
                raise


def _misfits(caller: Instruction | None, function: Function) -> bool:
    """Whether a call through a pointer disagrees with its target on what is a struct or is void."""
    if not isinstance(caller, Call) or caller.called_function:
        return False
    wanted = [function.return_type, *(argument.type for argument in function.arguments)]
    given = [caller.type, *(arg.type for arg in caller.args)]
    pairs = zip(wanted, given, strict=False)
    return any(a != b and b != "void" and not {a[0], b[0]} <= {"i", "p"} for a, b in pairs)
