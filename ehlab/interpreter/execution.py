"""Run one function: choose what each call enters, and note how the run ends."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from types import TracebackType

from ehlab.abi.library import KNOWN_TO_LLVM
from ehlab.interpreter._coroutines import Coroutines
from ehlab.interpreter._intrinsics import base_name
from ehlab.interpreter._libc import library_function
from ehlab.interpreter._runtime import NEVER_THROWING, builtin_for
from ehlab.interpreter._translation import LINES, translate
from ehlab.interpreter.events import Follower
from ehlab.interpreter.frames import OUTERMOST, Link, Thrown
from ehlab.interpreter.inputs import Inputs, Stubbing
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.pointers import PointerRules
from ehlab.interpreter.program import Program
from ehlab.interpreter.promises import checking
from ehlab.interpreter.sites import Site
from ehlab.interpreter.state import Limits, Mode
from ehlab.interpreter.stops import Stop, TooLong
from ehlab.interpreter.values import Datum, Formula
from ehlab.ir import Call, Function, Instruction


def execute(
    program: Program,
    function: Function | None,
    inputs: Inputs,
    limits: Limits,
    mode: Mode,
    follower: Follower | None = None,
) -> Machine:
    """With no function, the result is a machine that has not started."""
    is_checked = mode.checks_attributes
    entries = program.entries.setdefault(is_checked, _Entries(program, is_checked))
    assert isinstance(entries, _Entries)
    functions = _Stubbing(entries, inputs.scenario.stubbed) if inputs.scenario.stubbed else entries
    machine = Machine(program, inputs, limits, mode, functions, follower)
    try:
        if function:
            _run(machine, function, entries[program.home_of(function).address(function)])
    except Stop as stop:
        machine.stopped_in = _instructions_in(stop.__traceback__)
        stop.at = stop.at or next(reversed(machine.stopped_in), None)
        machine.stop, stop.__context__ = stop.with_traceback(None), None
    except RecursionError:
        machine.stop = TooLong("nests calls too deeply")
    return machine


def _run(machine: Machine, function: Function, entry: Formula) -> None:
    args = machine.arguments_of(function)
    machine.outside.begin(function, args)
    if machine.inputs.scenario.checks_pointers:
        machine.watch(PointerRules(machine.memory, function, args, machine.is_leading))
        machine.watch(machine.outside.epochs)
    try:
        result = entry(machine, OUTERMOST, *args)
    except Thrown as thrown:
        machine.outside.escaped(thrown.exception, machine.unwinder.unwind_to(0, thrown))
    else:
        machine.outside.returned(function, result)
        if machine.program.linker.coroutine_ends:
            machine.model(Coroutines).drive(function)


class _Entries(dict[int, Formula]):
    """By address. A function is translated at its first call."""

    def __init__(self, program: Program, checks_attributes: bool) -> None:
        self.program = program
        self.stub = cache(lambda function: self._checked(_external(function), function))
        self._checks_attributes = checks_attributes

    def body(self, function: Function) -> Formula:
        home = self.program.home_of(function)
        code = home.code(function)
        code.run = code.run or translate(home, code)
        return code.run

    def __missing__(self, address: int) -> Formula:
        function = self.program.global_at(address)
        assert isinstance(function, Function)
        entry = _external(function) if function.is_declaration else self.body(function)
        if not function.is_declaration and self.program.linker.is_replaceable(function):
            entry = _replaceable(entry, _external(function))
        self[address] = self._checked(entry, function)
        return self[address]

    def _checked(self, entry: Formula, function: Function) -> Formula:
        return checking(entry, function) if self._checks_attributes else entry


class _Stubbing(dict[int, Formula]):
    """The same, in a run that stubs some functions although they are defined."""

    def __init__(self, entries: _Entries, stubbed: Mapping[str, Stubbing]) -> None:
        self._entries, self._stubbed = entries, stubbed

    def body(self, function: Function) -> Formula:
        return self._entries.body(function)

    def __missing__(self, address: int) -> Formula:
        entries = self._entries
        function = entries.program.global_at(address)
        assert function
        if not (stubbing := self._stubbed.get(function.name)):
            self[address] = entries[address]
            return self[address]

        def call(machine: Machine, link: Link, *args: Datum) -> Datum:
            is_early = len(machine.outside.observed) < stubbing.start
            return (entries[address] if is_early else entries.stub(function))(machine, link, *args)

        self[address] = call
        return call


def _external(function: Function) -> Formula:
    name = base_name(function.name)

    def call(machine: Machine, link: Link, *args: Datum) -> Datum:
        return machine.call_builtin(builtin_for(name, len(args)) or stub, link, args)

    def stub(machine: Machine, site: Site, args: list[int]) -> Datum | None:
        return machine.outside.call(site, function, args)

    return call


def _replaceable(body: Formula, stub: Formula) -> Formula:
    """A weak function's own body runs only when it is the function under test."""
    return lambda machine, link, *args: (stub if link[0] else body)(machine, link, *args)


def is_computed(name: str, arity: int) -> bool:
    """Whether the interpreter has its own model of an external function, and no stub."""
    return name.startswith("llvm.") or builtin_for(base_name(name), arity) is not None


def external_can_throw(program: Program, call: Call, callee: Function) -> bool:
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
