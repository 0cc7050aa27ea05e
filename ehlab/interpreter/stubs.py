"""The world outside the module: what it sees of a run, and how it answers.

A run of the old code records, at each event, what has changed in the memory that a callee could
see. A run of the new code records no memory: a `Follower` compares it with that record as it goes.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from ehlab.abi.library import KNOWN_TO_LLVM
from ehlab.abi.type_names import ANY_OTHER
from ehlab.interpreter import _containers
from ehlab.interpreter._intrinsics import base_name
from ehlab.interpreter._setjmp import Jumps
from ehlab.interpreter.addresses import HEAP, LOCAL, PAGE, PAGE_BITS, STACK
from ehlab.interpreter.events import (
    FAULT,
    INDIRECT,
    LONGJMP,
    NO_MEMORY,
    OTHER_EXITS,
    RETURNS,
    THROWS,
    VOLATILE_LOAD,
    VOLATILE_STORE,
    Event,
    Fill,
    Follower,
    Meaning,
    Obligation,
)
from ehlab.interpreter.frames import OUTERMOST, RETURNING, InFlight, Link, stack_of
from ehlab.interpreter.inputs import Havoc
from ehlab.interpreter.memory import Region, Snapshot, Source
from ehlab.interpreter.orderings import Epochs
from ehlab.interpreter.promises import Promises
from ehlab.interpreter.references import References
from ehlab.interpreter.sites import Contract, Interface, Site, argument_of, only_reads
from ehlab.interpreter.state import State
from ehlab.interpreter.stops import Halted, TooLong
from ehlab.interpreter.undefined import Scalar, Undef, undef
from ehlab.interpreter.values import Concrete, Datum, concrete, flatten
from ehlab.interpreter.words import all_pieces, gaps, pieces_in
from ehlab.ir import Function, GlobalVariable
from ehlab.ir.analysis.linkage import is_odr
from ehlab.ir.analysis.value_tracking import result_attribute

_MARKER = "clang.arc.retainAutoreleasedReturnValueMarker"


class Outside:
    def __init__(
        self,
        state: State,
        references: References,
        promises: Promises,
        jumps: Jumps,
        follower: Follower | None,
    ) -> None:
        self._references, self._promises, self._jumps = references, promises, jumps
        self.events: list[Event] = []
        self.observed: list[Event] = []  # those that are not elidable
        self.pure_calls: list[
            tuple[str, Site, Sequence[Concrete], Concrete]
        ] = []  # with their results
        self.frames: set[Region] = set()  # of coroutines; each version lays them out its own way
        self.has_modelled_nodes = False
        self.epochs = Epochs(state.memory.hidden)
        state.memory.observed = self.observed
        self._nodes = _containers.Nodes(state)
        self._state, self._memory, self._follower = state, state.memory, follower
        self._model: Event | None = None  # the old code's counterpart of the last event
        self._elidable: Counter[Hashable] = Counter()
        self._hidden = state.memory.hidden
        self._stack_volatiles = 0
        self._obligations: Counter[Obligation] = Counter()
        self._escaped: list[Region] = []  # and the objects that the arguments point at
        self._dead_on_return: list[int] = []
        self._dead_on_unwind: list[int] = []
        self._initialized: list[tuple[int, int]] = []  # addresses and sizes, by `initializes`

    def begin(self, function: Function, args: Sequence[Datum]) -> None:
        for argument, given in zip(function.arguments, args, strict=True):
            if argument.type != "ptr" or not (pointee := self._memory.pointee(given)):
                continue
            region, value = pointee[0], pointee[0].base + pointee[1]
            self._references.obtained([value])
            self._escaped.append(region)
            attributes = " ".join(argument.attributes)
            if "noalias" in attributes:
                self._hidden[region.base] = False
            if "dead_on_return" in attributes or "inalloca(" in attributes:
                self._dead_on_return.append(value)
            if "dead_on_unwind" in attributes or "sret(" in attributes:
                self._dead_on_unwind.append(value)
            ranges = re.findall(r"(\d+), (\d+)", argument_of(argument.attributes, "initializes"))
            self._initialized += [(value + int(low), int(high) - int(low)) for low, high in ranges]

    def returned(self, function: Function | None, result: Datum) -> None:
        self._state.link = RETURNING
        self._spoil_uninitialized()
        if not function or function.return_type == "void":
            self._finish(RETURNS, [], [], self._dead_on_return)
        else:
            self._references.used(flatten(concrete(result)), None)
            self._finish(RETURNS, [concrete(result)], [function.return_type], self._dead_on_return)

    def escaped(self, exception: InFlight, link: Link) -> None:
        self._state.link = link
        dead = self._dead_on_return + self._dead_on_unwind
        self._finish(THROWS, [exception.address], ["ptr"], dead, exception.type)

    def note(
        self,
        name: str,
        args: Sequence[Concrete],
        types: Sequence[str],
        sees: Iterable[Concrete] = (),
        **traits: Any,
    ) -> Event:
        """Record a call of the runtime, which looks only at what the values in `sees` point at."""
        return self._observe(self._event(name, args, types, **traits), list(sees), [])

    def note_elidable(
        self, name: str, args: Sequence[Concrete], types: Sequence[str], size: int
    ) -> Event:
        kind = (len(self.observed), size)
        self._elidable[kind] += 1
        event = self._event(name, args, types, is_elidable=True)
        event.key = (*kind, self._elidable[kind])
        return event

    def volatile(self, link: Link, pointer: Scalar, size: Scalar, *value: Datum) -> None:
        """LLVM may move a volatile access of an alloca to another slot, but must not drop it."""
        state, address, frame = self._state, int(pointer), link[3]
        if address in STACK:
            self._stack_volatiles += not (frame and frame.code.is_sjlj)
            return
        state.link = link
        args = [address, int(size), *flatten(concrete(value))]
        name = VOLATILE_STORE if value else VOLATILE_LOAD
        event = self.note(name, args, ["ptr", *["i64"] * (len(args) - 1)], is_barrier=False)
        if frame and frame.scopes:
            self.throw_if_told(event, False, FAULT)

    def atomic(self, pointer: Scalar, orderings: list[str]) -> None:
        """Only memory that another thread can see needs to be accessed atomically."""
        address = int(pointer)
        region = self._memory.region(address)
        linker = self._state.program.linker
        if (
            region
            and region.is_visible
            and (not region.is_private or linker.is_raced(region.owner))
        ):
            place = address if region.is_shared else 0
            self.epochs.advance(orderings)
            self._obligations.update(Obligation("access", each, place) for each in orderings)

    def fence(self, orderings: list[str]) -> None:
        """LLVM merges fences, so they are not counted."""
        self.epochs.advance(orderings)
        self._obligations |= Counter(Obligation("fence", each) for each in orderings)

    def set_errno(self) -> None:
        """A function that is `pure` in the source may be dropped, although it sets it."""
        if self._follower or not any(only_reads(i.function) for i in stack_of(self._state.link)):
            self._obligations[Obligation("errno", "")] = 1

    def throw_if_told(self, event: Event, may_throw: bool, *other_exits: str) -> None:
        state, inputs = self._state, self._state.inputs
        may_throw &= event.name not in state.program.linker.nothrow
        stubbing = inputs.scenario.stubbed.get(event.name)
        event.may_throw = may_throw and (not stubbing or stubbing.may_throw)
        event.other_exits = other_exits
        wanted = inputs.scenario.throws.get(event.key)
        if not wanted:
            return
        is_open = wanted in event.other_exits if wanted in OTHER_EXITS else event.may_throw
        if not inputs.decisions.setdefault(("throws", event.key, event.identity), is_open):
            return
        event.thrown = wanted
        if wanted == NO_MEMORY:
            return
        if wanted == LONGJMP:
            self._jumps.jump(self._jumps.newest_buffer(), 1)
        event.exception = inputs.new_object(("exception", event.key))
        exception = state.create_exception(
            event.exception, ANY_OTHER if wanted == FAULT else wanted
        )
        exception.is_fault = wanted == FAULT
        state.throw(exception)

    def call(
        self,
        site: Site,
        callee: Function,
        args: Sequence[Concrete],
        meaning: Meaning | None = None,
    ) -> Datum:
        contract = self._state.program.linker.contract(site, callee)
        name = base_name(callee.name)
        interface = None if site.skipped or name in KNOWN_TO_LLVM else site.interface(callee)
        if callee.name in self._state.inputs.scenario.stubbed and not is_odr(callee):
            interface = Interface(frozenset(), frozenset())  # a pass may infer it from the body
        is_linking = name in (_containers.INSERT, _containers.HOOK, *_containers.STEPS)
        if not is_linking or not self._nodes.is_modelled(nodes := flatten(tuple(args))):
            return self._stub(site, name, contract, args, [], interface, meaning)
        self.has_modelled_nodes = True
        if name in _containers.STEPS:
            return self._nodes.step(int(nodes[0]), _containers.STEPS[name])
        result = self._stub(site, name, contract, args, [], interface, meaning)
        if name == _containers.HOOK:
            self._nodes.hook(*map(int, nodes))
        else:
            self._nodes.insert(bool(nodes[0]), *map(int, nodes[1:]))
        return result

    def call_unknown(self, site: Site, target: int, args: Sequence[Concrete]) -> Datum:
        """Inline assembly, or a pointer that came from outside."""
        call = site.call
        if not call.is_inline_asm:
            is_own = not site.skipped and not call.is_intrinsic
            interface = site.interface(None) if is_own else None
            return self._stub(site, INDIRECT, site.contract(None), args, [target], interface)
        marker = call.function.module.flag(_MARKER) or "!"
        if not args and call.callee.ref.endswith(f' {marker[1:]}, ""'):
            return 0
        contract = site.contract(None)
        if "sideeffect" not in call.callee.ref and call.attribute("memory") == "memory(none)":
            contract = contract._replace(is_pure=True)
        return self._stub(site, call.callee.ref, contract, args, [], None)

    def _stub(
        self,
        site: Site,
        name: str,
        contract: Contract,
        args: Sequence[Concrete],
        target: list[int],
        interface: Interface | None,
        meaning: Meaning | None = None,
    ) -> Datum:
        state, call, link = self._state, site.call, self._state.link
        if contract.is_pure:
            scalars = flatten(tuple(args))
            placeless = tuple(
                int(n) if isinstance(n, int) and n not in LOCAL else 0 for n in scalars
            )
            result = state.draw(("value", name, placeless), call.type, call)
            callees = (inst.function for inst in stack_of(link)[1:])
            is_binding = self._follower or not any(map(_may_be_dropped, callees))
            if is_binding and interface and not contract.always_returns:
                self._obligations[Obligation("call", name, 0, placeless)] = 1
            self.pure_calls.append((name, site, args, concrete(result)))
            return result
        self._promises.check_stub(name, contract)
        shown, types = self._by_value(site, contract, args)
        event = self._event(name, [*target, *shown], ["ptr"] * len(target) + types)
        event.is_barrier = contract.may_unwind or not contract.always_returns
        event.sees_all, event.interface, event.meaning = contract.reads_globals, interface, meaning
        event.parameters = contract.parameters
        looked: list[Concrete] = []
        captured: list[Concrete] = []
        for each, value in zip(contract.parameters, shown, strict=False):
            if contract.reads_arguments and not each.result_type and not meaning:
                is_kept = each.is_captured and event.sees_all
                (captured if is_kept else looked).append(value)
        self._observe(event, looked, captured)
        self._references.called(flatten(tuple(shown)), call, contract.writes_globals)
        self._write(site, contract, args, event)
        frame = link[3]
        is_guarded = frame and (
            frame.scopes or (call.unwind_dest and frame.code.personality.is_seh)
        )
        may_jump = event.is_barrier and interface and self._jumps.newest_buffer() is not None
        exits = (name for name, is_open in ((FAULT, is_guarded), (LONGJMP, may_jump)) if is_open)
        self.throw_if_told(event, contract.may_unwind, *exits)
        halts = ("halts", event.key, event.identity)
        if state.inputs.decisions.setdefault(halts, contract.never_returns):
            raise Halted("calls a function that does not return")
        if contract.returned is not None:
            return state.operands[contract.returned]
        result = state.draw(("result", event.position, event.identity), call.type, call)
        event.result = concrete(result)
        self._references.obtained(flatten(event.result))
        if result_attribute(call, "noalias") and isinstance(event.result, int) and event.result:
            self._hidden[event.result - event.result % PAGE] = False
        return result

    def _by_value(
        self, site: Site, contract: Contract, args: Sequence[Concrete]
    ) -> tuple[list[Concrete], list[str]]:
        """The arguments, with the contents in the place of each `byval` pointer."""
        shown, types = list(args), list(site.types)
        for index, each in enumerate(contract.parameters):
            if each.copied_type:
                shapes = self._state.program.home_of(site.call.function).shapes
                parts = list(shapes.scalars(each.copied_type))
                shown[index] = tuple(
                    concrete(
                        self._memory.load(
                            flatten(args[index])[0] + at, shapes.layout.store_size(t), None, t
                        )
                    )
                    for at, t in parts
                )
                types[index] = f"{{ {', '.join(type_ for _, type_ in parts)} }}"
        return shown, types

    def _spoil_uninitialized(self) -> None:
        """What `initializes` lists becomes undef, unless it was written or a stub may have."""
        passed = (flatten(tuple(event.args)) for event in self.events if self._initialized)
        lent = [self._memory.pointee(each) for args in passed for each in args]
        for address, size in self._initialized:
            region, offset = self._memory.pointee(address) or (None, 0)
            is_kept = region and all(each[0] is not region for each in lent if each)
            if region and is_kept and all(each.key[0] == "object" for each in region.sources):
                for start, stop in gaps(pieces_in(region.words, offset, size), size):
                    self._memory.fill(address + start, undef(8), stop - start)

    def _finish(
        self,
        name: str,
        args: Sequence[Concrete],
        types: list[str],
        dead: list[int],
        thrown: str | None = None,
    ) -> None:
        for address in dead:
            self._memory.end_lifetime(address)
        self._hidden.clear()
        event = self._event(name, args, types, sees_all=True, thrown=thrown)
        event.obligations = self._obligations.copy()
        self._observe(event, [], [*args])
        self._state.link = OUTERMOST

    def _event(
        self, name: str, args: Sequence[Concrete], types: Sequence[str], **traits: Any
    ) -> Event:
        state, position = self._state, len(self.observed)
        if len(self.events) >= state.limits.events:
            raise TooLong("does not finish")
        when = (len(state.path), len(self.events), position, position)
        self.events.append(Event(name, args, types, state.link, *when, **traits))
        return self.events[-1]

    def _observe(self, event: Event, looked: list[Concrete], captured: list[Concrete]) -> Event:
        event.stack_volatiles = self._stack_volatiles
        if self._follower:
            self._model = self._follower.meet(self._state, event)
        else:
            self._take_snapshots(event, [*flatten(tuple(looked))], [*flatten(tuple(captured))])
        self.observed.append(event)
        if self._follower and len(self.events) >= self._state.limits.events:
            raise TooLong("does not finish")  # there is nothing more to compare it with
        return event

    def _take_snapshots(
        self, event: Event, looked: list[Concrete], captured: list[Concrete]
    ) -> None:
        """Record what the event can see. What it captures, every later event can see too."""
        memory, hidden = self._memory, self._hidden
        event.hidden = frozenset(hidden)
        pointers = list(captured)
        for changed in list(memory.dirty) if event.sees_all else ():
            if event.is_end or not (changed.is_private or changed.base in hidden):
                pointers += self._snapshot(event, changed, memory.dirty.pop(changed))
        for address in (*looked, *captured):
            region = memory.pages.get(address >> PAGE_BITS) if isinstance(address, int) else None
            if not region or not region.is_shared or not region.words or hidden.get(region.base):
                continue
            if not event.sees_all or region in memory.dirty:
                looked += self._snapshot(event, region, None)
        self._follow_pointers(event, pointers, is_captured=True)
        self._follow_pointers(event, looked, is_captured=False)
        for address in flatten(tuple(event.args)):  # to be told apart, if not to be looked into
            self._pointee(event, address)

    def _follow_pointers(self, event: Event, pending: list[Concrete], is_captured: bool) -> None:
        while pending:
            region = self._pointee(event, pending.pop())
            if not region or region.size < 0 or region in event.snapshots or region in self.frames:
                continue
            if region.is_visible and (event.sees_all or self._hidden.get(region.base)):
                continue
            pending += self._snapshot(event, region, None)
            if is_captured:
                region.is_visible = True
                event.escaping.append(region)
                self._escaped.append(region)

    def _pointee(self, event: Event, address: Concrete) -> Region | None:
        if not isinstance(address, int) or address < HEAP.start:
            return None
        if region := self._memory.pages.get(address >> PAGE_BITS):
            event.pointees[address >> PAGE_BITS], region.was_seen = region, True
            if self._memory.destroyer_of(region):
                self.frames.add(region)
        return region

    def _snapshot(self, event: Event, region: Region, changed: set[int] | None) -> list[Concrete]:
        """The result is the pointers that it may hold."""
        words, size = region.words.copy(), self._memory.word
        event.snapshots[region] = Snapshot(region, words, region.sources, region.initial, changed)
        indices = words if changed is None else changed
        return [concrete(v) for i in indices for _, length, v in words.get(i, ()) if length == size]

    def _write(
        self, site: Site, contract: Contract, args: Sequence[Concrete], event: Event
    ) -> None:
        """Be a callee that fills in what it is given, and under havoc overwrites it."""
        memory, model = self._memory, self._model
        event.fills = model.fills if model else self._plan_fills(site, contract, args, event)
        for fill in event.fills:
            anchor: Concrete | None
            if fill.region:
                follower = None if fill.region.is_shared else self._follower
                anchor = follower.address_of(fill.region) if follower else fill.region.base
            else:
                anchor = args[fill.argument or 0]
            region, offset = (anchor is not None and memory.pointee(anchor)) or (None, 0)
            if not region or region.is_constant or region.size < 0:
                continue
            origin = offset - fill.offset
            for start, stop in fill.ranges:
                start, stop = max(start + origin, 0), min(stop + origin, region.size)
                memory.make_input(region, Source(start, stop, fill.key, origin))
        if self._state.inputs.scenario.havoc is Havoc.ALL and contract.writes_globals:
            memory.epoch = event.position + 1
            for region in memory.shared.values():
                if isinstance(region.owner, GlobalVariable) and not region.is_private:
                    key = ("global", region.owner.name, memory.epoch)
                    memory.make_input(region, Source(0, region.size, key))

    def _plan_fills(
        self, site: Site, contract: Contract, args: Sequence[Concrete], event: Event
    ) -> list[Fill]:
        if not contract.writes_arguments or event.meaning:
            return []
        scenario = self._state.inputs.scenario
        is_singled_out = event.position in scenario.havoc_at
        havoc = Havoc.ALL if is_singled_out else scenario.havoc
        fills: list[Fill] = []
        given: dict[Region, tuple[int | None, int]] = {}
        for index, (each, address) in enumerate(zip(contract.parameters, args, strict=False)):
            region, offset = (each.is_writable and self._memory.pointee(address)) or (None, 0)
            if not region or region.is_constant or region.size < 0:
                continue
            key = ("filled", event.position, index)
            given.setdefault(region, (index, offset))
            if each.result_type:
                shapes = self._state.program.home_of(site.call.function).shapes
                fills.append(Fill(key, [(0, shapes.layout.size(each.result_type))], index))
            elif region in self.frames:
                ranges = _unwritten(region, offset, each.extent if offset else 0)
                fills.append(Fill(key, ranges, index))
            elif havoc and self._is_open_to_havoc(region):
                whole, member = Fill(key, [(0, region.size)], index, offset), [(0, each.extent)]
                fills.append(whole if havoc is Havoc.ALL else Fill(key, member, index))
        for number, region in enumerate(
            self._escaped if is_singled_out and not self._follower else ()
        ):
            is_kept = region in given or region in self.frames or region.base in self._hidden
            if contract.writes_globals and not is_kept and self._is_open_to_havoc(region):
                key = ("filled", event.position, -1 - number)
                fills.append(Fill(key, [(0, max(region.size, 0))], None, 0, region))
        blanks = []
        reached = [r for r, shot in event.snapshots.items() if shot.changed is None]
        for number, region in enumerate(reached if not self._follower else given):
            if not region.is_shared and (ranges := _unwritten(region, 0, region.size)):
                argument, offset = given.get(region, (None, 0))
                key = ("filled", event.position, len(args) + number)
                blanks.append(
                    Fill(key, ranges, argument, offset, region if argument is None else None)
                )
        return [fill for fill in blanks + fills if fill.ranges and fill.ranges[0][1]]

    def _is_open_to_havoc(self, region: Region) -> bool:
        """A stub that overwrote a strong reference on the stack would have to release it."""
        state = self._state
        if region.is_copy:
            return False
        if region.base in STACK:
            return not state.program.linker.counts_references
        return not region.owner


def _may_be_dropped(function: Function) -> bool:
    """With the calls in it. LLVM infers the first attribute from the second."""
    return function.has_attribute("willreturn") or function.has_attribute("mustprogress")


def _unwritten(region: Region, start: int, size: int) -> list[tuple[int, int]]:
    """The ranges, counted from `start`, that hold nothing defined."""
    covered = [
        (at - start, n, 0) for at, n, value in all_pieces(region.words) if not _is_blank(value)
    ]
    covered += [(source.start - start, source.stop - source.start, 0) for source in region.sources]
    inside = sorted(piece for piece in covered if piece[0] < size)
    return gaps(inside, size)


def _is_blank(value: Scalar) -> bool:
    return isinstance(value, Undef) and not value.bits and value.unknown & 0xFF == 0xFF
