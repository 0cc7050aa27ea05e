"""Single runs, as plain data, for tools that build on `validate`: bisecting, reducing, replaying.

A value is its bits as an unsigned number, a tuple of values for a struct or a vector, None where it
is undefined, or a `Pointer` where its address would be another in machine code.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ehlab.abi.runtime import Role, role_of
from ehlab.interpreter.addresses import HEAP, OUTSIDE
from ehlab.interpreter.events import OTHER_EXITS, THROWS, Event
from ehlab.interpreter.execution import is_computed as is_computed
from ehlab.interpreter.inputs import Scenario
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.sites import Site
from ehlab.interpreter.symbolic import Key
from ehlab.interpreter.values import Datum
from ehlab.interpreter.words import Words, all_pieces
from ehlab.ir import Call, Function, Instruction, Module
from ehlab.validation._call_graph import defined, have_one_type
from ehlab.validation._search import Search
from ehlab.validation._trials import ModulePair, Subject, Trial, has_ended
from ehlab.validation._validate import SEEDS_APART, require_comparable
from ehlab.validation._wording import stop_words
from ehlab.validation.counterexample import Counterexample, explain

Value = Any


@dataclass(frozen=True)
class Pointer:
    """`name` is a global's, or tells an object from the run's others."""

    kind: Literal["stack", "heap", "global"]
    name: str
    offset: int


@dataclass(frozen=True)
class Prototype:
    """What a caller and its callee agree on. Each parameter is a type and its attributes."""

    keywords: tuple[str, ...]
    result: str
    parameters: tuple[tuple[str, tuple[str, ...]], ...]
    is_variadic: bool


@dataclass(frozen=True)
class RecordedCall:
    """An indirect call is named `<indirect>`, and has its target as its first argument.

    `throws` is the type that it was told to throw, and `exception` the address of that object.
    Each of `writes` is (the index of an argument, an offset from that pointer, the bytes).
    """

    name: str
    kind: Literal["stub", "allocation", "runtime", "volatile"]
    types: tuple[str, ...]
    arguments: tuple[Value, ...]
    result: Value = None
    throws: str | None = None
    exception: int = 0
    writes: tuple[tuple[int, int, bytes], ...] = ()
    prototype: Prototype | None = None  # None for a volatile access


@dataclass(frozen=True)
class Run:
    """`problem` says why the run did not end or cannot be replayed, and is otherwise empty.

    `memory` is what the made-up objects held at the start, and `final_memory` what the run wrote
    in them. `globals` is what it read of external variables. A pass may drop or move `pure_calls`.
    """

    function: str
    scenario: Scenario
    arguments: tuple[Value, ...]
    memory: Mapping[int, bytes]
    globals: Mapping[tuple[str, int], bytes]
    calls: list[RecordedCall]
    pure_calls: list[RecordedCall]
    ending: Literal["returns", "throws", "halts"]
    result: Value
    thrown: str | None
    final_memory: Mapping[int, bytes]
    blocks: frozenset[tuple[str, str]]  # each as (function, block)
    problem: str


def retry(
    counterexample: Counterexample,
    before: Module,
    after: Module,
    nothrow: Collection[str] = (),
    harness: Module | None = None,
) -> Counterexample | None:
    """Run only a known counterexample's scenario, on the same function of two other modules."""
    name, scenario = counterexample.function, counterexample.scenario
    own = defined(harness, name) if harness and not before.get(name) else None
    old, new = own or defined(before, name), own or defined(after, name)
    if not scenario or not old or not new or not have_one_type(old, new):
        return None
    require_comparable(before, after)
    subject = Subject(ModulePair(before, after, harness, nothrow), old, new)
    trial = subject.run(scenario)
    return explain(subject, trial) if trial.difference else None


def record(
    module: Module, function: Function | str, scenario: Scenario, nothrow: Collection[str] = ()
) -> Run:
    subject = _alone(module, function, nothrow)
    return _Recorder(subject.record(scenario), subject.before).run()


def recorded_runs(
    module: Module,
    function: Function | str,
    runs: int = 100,
    seed: int = 0,
    nothrow: Collection[str] = (),
) -> list[Run]:
    """The runs that `validate` would choose, of those that end and can be replayed."""
    subject = _alone(module, function, nothrow)
    scenarios: list[Scenario] = []

    def keep(trial: Trial) -> None:
        if trial.is_complete:
            scenarios.append(trial.before.inputs.replay())

    Search(subject, runs, seed * SEEDS_APART, on_trial=keep).find_difference(may_stub=False)
    recorded = (_Recorder(subject.record(each), subject.before).run() for each in scenarios)
    distinct = {
        repr(dataclasses.replace(r, scenario=Scenario(0), blocks=frozenset())): r for r in recorded
    }
    return [run for run in distinct.values() if not run.problem]


def _alone(module: Module, function: Function | str, nothrow: Collection[str]) -> Subject:
    require_comparable(module, module)
    own = module[function.ref if isinstance(function, Function) else function]
    return Subject(ModulePair(module, module, nothrow=nothrow), own, own)


def _prototype(call: Instruction) -> Prototype | None:
    if not isinstance(call, Call):
        return None
    callee = call.callee if isinstance(call.callee, Function) else None
    return Prototype(
        (*call.flags, *(callee.signature.keywords if callee else ())),
        call.type,
        tuple((each.type, each.attributes) for each in Site(call).parameters(callee)),
        bool(call.syntax.parameters),
    )


class _Recorder:
    def __init__(self, machine: Machine, function: Function) -> None:
        self._machine, self._function = machine, function
        self._made_up = machine.inputs.memory

    def run(self) -> Run:
        machine, events = self._machine, self._machine.outside.events
        end = next((event for event in events if event.is_end), None)
        calls = [self._call(event) for event in events[: end.number if end else None]]
        pure = [
            RecordedCall(
                name,
                "stub",
                tuple(site.types),
                self._value(tuple(args)),
                self._value(result),
                prototype=_prototype(site.call),
            )
            for name, site, args, result in machine.outside.pure_calls
        ]
        written = [r for r in machine.memory.shared.values() if r.base in OUTSIDE]
        return Run(
            self._function.name,
            machine.inputs.replay(),
            tuple(machine.arguments_of(self._function)),
            {key[1] + at: data for key, at, data in self._inputs("object")},
            {(key[1], at): data for key, at, data in self._inputs("global") if not key[2]},
            calls,
            pure,
            "halts" if not end else "throws" if end.name == THROWS else "returns",
            self._value(end.args[0]) if end and end.args and not end.thrown else None,
            end.thrown if end else None,
            {r.base + at: data for r in written for at, data in self._bytes(r.words)},
            frozenset((edge.target.function.name, edge.target.name) for edge in machine.path),
            self._problem(end),
        )

    def _problem(self, end: Event | None) -> str:
        machine, events = self._machine, self._machine.outside.events
        if machine.stop and not has_ended(machine):
            return f"the code {stop_words(machine.stop)}"
        if end and end is not events[-1]:
            return "the run goes on to resume and destroy the coroutine that the function returns"
        if any(event.thrown in OTHER_EXITS for event in events):
            return "a stub faults, calls longjmp or runs out of memory"
        is_deep = any(f.region and self._made_up.get(f.key) for e in events for f in e.fills)
        is_deep |= machine.outside.has_modelled_nodes
        if is_deep or any(key[2] for key, _, _ in self._inputs("global")):
            return "a stub writes memory other than through one of its arguments"
        return ""

    def _inputs(self, kind: str) -> Iterator[tuple[Key, int, bytes]]:
        for key, words in self._made_up.items():
            if key[0] == kind:
                yield from ((key, at, data) for at, data in self._bytes(words))

    def _bytes(self, words: Words) -> Iterator[tuple[int, bytes]]:
        """Less what is undefined, and pointers that would be others in machine code."""
        for at, size, value in sorted(all_pieces(words), key=lambda piece: piece[0]):
            if isinstance(self._value(value) if size == self._machine.memory.word else value, int):
                yield at, int(value).to_bytes(size, "little")

    def _call(self, event: Event) -> RecordedCall:
        kind: Any = "stub" if event.parameters or event.interface else "runtime"
        if event.name.endswith("dup") and event.is_elidable:  # machine code calls the real one
            kind = "runtime"
        elif event.is_elidable or role_of(event.name) is Role.FREE:
            kind = "allocation"
        elif event.name.startswith("<volatile"):
            kind = "volatile"
        elif not is_computed(event.name, len(event.args)):
            kind = "stub"
        first = len(event.args) - len(event.parameters)
        writes = [
            (first + fill.argument, at - fill.offset, data)
            for fill in event.fills
            if fill.argument is not None
            for at, data in self._bytes(self._made_up.get(fill.key, {}))
        ]
        pairs = zip(event.args, event.types, strict=False)
        arguments = tuple(self._value(value, type_) for value, type_ in pairs)
        throws = event.thrown if event.exception else None
        result = self._value(event.result, "ptr" if kind != "stub" else "")
        return RecordedCall(
            event.name,
            kind,
            tuple(event.types),
            arguments,
            result,
            throws,
            event.exception,
            tuple(writes),
            _prototype(event.stack[-1]) if event.stack else None,
        )

    def _value(self, value: Datum | None, type_: str = "ptr") -> Value:
        if isinstance(value, tuple):
            return tuple(map(self._value, value))
        if not isinstance(value, int):
            return None
        machine = self._machine
        if type_ not in ("ptr", f"i{8 * machine.memory.word}"):
            return int(value)
        if found := machine.program.global_at(value):
            return Pointer("global", found.name, value - machine.program.address(found))
        region = machine.memory.region(value) if value >= HEAP.start else None
        if not region:
            return int(value)
        name = f"{region.owner.ref if region.owner else 'object'}@{region.base:x}"
        return Pointer("heap" if value in HEAP else "stack", name, value - region.base)
