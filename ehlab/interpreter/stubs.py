"""The world outside the module: what it sees of a run, and how it answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ehlab.interpreter._intrinsics import base_name
from ehlab.interpreter.addresses import HEAP, OUTSIDE, PAGE, PAGE_BITS, STACK
from ehlab.interpreter.inputs import Key, Words
from ehlab.interpreter.memory import Region
from ehlab.interpreter.shapes import flatten
from ehlab.interpreter.sites import Contract, Site
from ehlab.interpreter.stops import Datum, Halted, InFlight, NullPointer, Thrown, TooLong, Undefined
from ehlab.ir import Function, GlobalVariable, Instruction
from ehlab.ir.types import is_pointer

if TYPE_CHECKING:
    from ehlab.interpreter.machine import Machine

RETURNS, THROWS, INDIRECT = "<returns>", "<throws>", "<indirect>"
_MARKER = "clang.arc.retainAutoreleasedReturnValueMarker"


class Shot(NamedTuple):
    """An object at one moment. `words` is None if it is dead."""

    region: Region
    words: Words | None
    source: Key | None


@dataclass(eq=False, slots=True)
class Event:
    """A call that leaves the module, or the end of the run.

    `local` holds the stack and heap objects that it can reach, by page, and `shared` the written
    globals and outside objects, by address.
    """

    name: str
    args: Sequence[Datum]
    types: Sequence[str]
    stack: tuple[Instruction, ...]
    time: int
    local: dict[int, Shot]
    shared: dict[int, Shot]
    may_throw: bool = False
    thrown: str | None = None
    result: Datum = None


class Outside:
    def __init__(self, machine: Machine) -> None:
        self.events: list[Event] = []
        self._machine = machine
        self._dead_on_return: list[int] = []
        self._dead_on_unwind: list[int] = []

    def begin(self, function: Function, args: Sequence[Datum]) -> None:
        for argument, value in zip(function.arguments, args, strict=True):
            region = self._machine.memory.region(value) if is_pointer(argument.type) else None
            if region:
                self._machine.references.obtained([value])
                region.is_private = argument.has_attribute("noalias")
                if argument.has_attribute("dead_on_return") or argument.has_attribute("inalloca"):
                    self._dead_on_return.append(value)
                if argument.has_attribute("dead_on_unwind") or argument.has_attribute("sret"):
                    self._dead_on_unwind.append(value)

    def returned(self, function: Function, result: Datum) -> None:
        if result is None:
            self._finish(RETURNS, [], [], self._dead_on_return)
        else:
            self._machine.references.used(flatten(result), None)
            self._finish(RETURNS, [result], [function.return_type], self._dead_on_return)

    def escaped(self, exception: InFlight) -> None:
        dead = self._dead_on_return + self._dead_on_unwind
        self._finish(THROWS, [exception.address], ["ptr"], dead).thrown = exception.type

    def note(
        self, name: str, args: Sequence[Datum], types: Sequence[str], sees: Iterable[Datum] = ()
    ) -> Event:
        """Record a call that can look at no memory but what the values in `sees` point at."""
        return self._record(name, args, types, list(sees), [])

    def throw_if_told(self, event: Event, may_throw: bool) -> None:
        inputs, index = self._machine.inputs, len(self.events) - 1
        event.may_throw = may_throw
        wanted = inputs.scenario.throws.get(index) if may_throw else None
        if type_ := inputs.decisions.setdefault(("throws", index, event.name), wanted):
            event.thrown = type_
            address = inputs.new_object(("exception", index))
            raise Thrown(self._machine.unwinder.create(address, type_))

    def call(self, site: Site, callee: Function, args: list[Datum]) -> Datum:
        declared = self._machine.program.linker.declaration(callee)
        return self._stub(site, base_name(callee.name), site.contract(declared), args, [])

    def call_unknown(self, site: Site, target: int, args: list[Datum]) -> Datum:
        """Inline assembly, or a pointer that came from outside."""
        call = site.call
        if call.is_inline_asm:
            marker = call.function.module.flag(_MARKER) or "!"
            if not args and call.callee.ref.endswith(f' {marker[1:]}, ""'):
                return None
            return self._stub(site, call.callee.ref, site.contract(None), args, [])
        if target < PAGE:
            raise NullPointer("calls through a null pointer")
        if target not in OUTSIDE and not self._machine.program.global_at(target):
            raise Undefined("calls through a pointer that is not a function's")
        return self._stub(site, INDIRECT, site.contract(None), args, [target])

    def _stub(
        self, site: Site, name: str, contract: Contract, args: list[Datum], target: list[int]
    ) -> Datum:
        machine, call = self._machine, site.call
        if contract.is_pure:
            placeless = tuple(0 if n in STACK else n for n in map(int, flatten(tuple(args))))
            return machine.draw(("value", name, placeless), call.type, call)
        shown, types = self._by_value(contract, args)
        event = self._record(
            name,
            [*target, *shown],
            ["ptr"] * len(target) + types,
            shown if contract.reads_arguments else [],
            [
                r
                for r in machine.memory.shared.values()
                if contract.reads_globals and not r.is_private
            ],
        )
        machine.references.called(flatten(tuple(shown)), call, contract.writes_globals)
        self._write(contract, args, event)
        self.throw_if_told(event, contract.may_unwind)
        if contract.never_returns:
            raise Halted("calls a function that does not return")
        if contract.returned is not None:
            return args[contract.returned]
        event.result = machine.draw(("result", len(self.events) - 1, name), call.type, call)
        machine.references.obtained(flatten(event.result or 0))
        return event.result

    def _by_value(self, contract: Contract, args: list[Datum]) -> tuple[list[Datum], list[str]]:
        """The arguments, with the contents in the place of each `byval` pointer."""
        machine, shapes = self._machine, self._machine.program.shapes
        shown, types = list(args), [parameter.type for parameter in contract.parameters]
        for index, parameter in enumerate(contract.parameters):
            if copied := parameter.copied_type:
                parts = [(at, shapes.layout.store_size(t), t) for at, t in shapes.scalars(copied)]
                loaded = [machine.memory.load(args[index] + at, n, None, t) for at, n, t in parts]
                shown[index] = tuple(loaded)
                types[index] = f"{{ {', '.join(type_ for _, _, type_ in parts)} }}"
        return shown, types

    def _finish(self, name: str, args: list[Datum], types: list[str], dead: list[int]) -> Event:
        for address in dead:
            self._machine.end_lifetime(address)
        return self._record(name, args, types, args, list(self._machine.memory.shared.values()))

    def _record(
        self,
        name: str,
        args: Sequence[Datum],
        types: Sequence[str],
        sees: Sequence[Datum],
        visible: list[Region],
    ) -> Event:
        machine = self._machine
        if len(self.events) >= machine.limits.events:
            raise TooLong("does not finish")
        shared = {region.base: _shoot(region) for region in visible if region.words}
        local: dict[int, Shot] = {}
        pending = flatten(tuple(sees))
        pending += [value for shot in shared.values() for value, _ in (shot.words or {}).values()]
        while pending:
            address = pending.pop()
            page = address >> PAGE_BITS
            if address >= HEAP.start and page not in local and page in machine.memory.pages:
                local[page] = _shoot(machine.memory.pages[page])
                pending += [value for value, _ in (local[page].words or {}).values()]
        for address in flatten(tuple(args)):  # to be told apart, if not to be looked into
            if address >= HEAP.start and (region := machine.memory.pages.get(address >> PAGE_BITS)):
                local.setdefault(address >> PAGE_BITS, Shot(region, {}, None))
        stack = tuple([frame.site for frame in machine.frames if frame.site])
        self.events.append(Event(name, args, types, stack, len(machine.path), local, shared))
        return self.events[-1]

    def _write(self, contract: Contract, args: list[Datum], event: Event) -> None:
        """Be a callee that fills in what it is given, and in a meddling run overwrites it."""
        machine, index = self._machine, len(self.events) - 1
        memory, meddles = machine.memory, machine.inputs.scenario.meddling
        seen: set[Region] = set()
        for position, (parameter, value) in enumerate(zip(contract.parameters, args, strict=True)):
            if not contract.writes_arguments or not parameter.is_writable:
                continue
            region = memory.region(value)
            if not region or region.is_constant:
                continue
            key = ("filled", index, position)
            if not region.is_shared and region.base >= HEAP.start:
                self._fill(region, key, seen)
            if (meddles and not region.owner and not region.is_copy) or (
                meddles and region.base in STACK and not machine.program.linker.counts_references
            ):
                _overwrite(region, key)
        if meddles and contract.writes_globals:
            memory.epoch = index + 1
            for region in memory.shared.values():
                if isinstance(region.owner, GlobalVariable) and not region.is_private:
                    _overwrite(region, ("global", region.base, memory.epoch))

    def _fill(self, root: Region, root_key: Key, seen: set[Region]) -> None:
        """Make inputs of the bits that `before` had not written, in all that `root` reaches.

        `after` may have older bits there, where it uses one slot for several of `before`'s.
        """
        machine, pending = self._machine, [(root, root_key)]
        while pending:
            region, key = pending.pop()
            if region in seen or region.size < 0:
                continue
            seen.add(region)
            kept = machine.inputs.decisions.setdefault(key, _shoot(region).words)
            if kept != region.words:
                masks = {
                    i: known & kept[i][1] for i, (_, known) in region.words.items() if i in kept
                }
                region.words = {i: (region.words[i][0] & m, m) for i, m in masks.items() if m}
                region.frozen = None
            region.source = key
            for index, (value, _) in sorted(region.words.items()):
                if value >= HEAP.start and (inner := machine.memory.pages.get(value >> PAGE_BITS)):
                    pending.append((inner, (*key, index)))


def _shoot(region: Region) -> Shot:
    if region.size < 0:
        return Shot(region, None, None)
    if region.frozen is None:
        region.frozen = region.words.copy()
    return Shot(region, region.frozen, region.source)


def _overwrite(region: Region, key: Key) -> None:
    region.words, region.frozen, region.source = {}, None, key
