"""Where the records of two runs part."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from ehlab.interpreter.addresses import HEAP, PAGE_BITS, STACK
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.memory import Region
from ehlab.interpreter.shapes import flatten
from ehlab.interpreter.stubs import Event, Shot


class Mismatch(NamedTuple):
    """After one of kind "event", the two runs have nothing more in common."""

    kind: Literal["event", "value", "memory"]
    event: int
    place: Hashable = None  # the same whichever run `before` is compared with
    region: Region | None = None
    offset: int = 0
    values: tuple[int | None, int | None] = (None, None)


def mismatches(before: Machine, after: Machine) -> Iterator[Mismatch]:
    """Where `before` stopped short of an end, `after` is free to do anything."""
    return _Comparison(before).run(before.outside.events, after.outside.events)


class _Comparison:
    """Stack objects are matched by their roles, since a pass may rename, add and merge slots."""

    def __init__(self, before: Machine) -> None:
        self._made_up = before.inputs.memory
        self._word = before.memory.word
        self._slot_of: dict[Region, int] = {}
        self._tenant: dict[int, Region] = {}
        self._pending: list[tuple[Shot, Shot]] = []
        self._seen: set[Region] = set()

    def run(self, ours: list[Event], theirs: list[Event]) -> Iterator[Mismatch]:
        for index, (one, other) in enumerate(zip(ours, theirs, strict=False)):
            mine, yours = flatten(tuple(one.args)), flatten(tuple(other.args))
            if (one.name, one.thrown, len(mine)) != (other.name, other.thrown, len(yours)):
                yield Mismatch("event", index)
                return
            self._seen.clear()
            for position, pair in enumerate(zip(mine, yours, strict=True)):
                if not self._same(index, one, other, *pair):
                    yield Mismatch("value", index, (index, position), values=pair)
            yield from self._memory(index, one, other)
        if len(theirs) < len(ours):
            yield Mismatch("event", len(theirs))

    def _same(self, index: int, one: Event, other: Event, mine: int, yours: int) -> bool:
        ours, theirs = _pointee(one, mine), _pointee(other, yours)
        if not ours or not theirs:
            return mine == yours or bool(ours and ours.words is None and mine in STACK)
        if mine in HEAP or yours in HEAP:
            if mine != yours:
                return False
        elif ours.words is None:
            return True
        elif (
            theirs.words is None
            or mine - ours.region.base != yours - theirs.region.base
            or not self._pair(index, ours.region, theirs.region)
        ):
            return False
        if ours.region not in self._seen:
            self._seen.add(ours.region)
            self._pending.append((ours, theirs))
        return True

    def _pair(self, index: int, ours: Region, theirs: Region) -> bool:
        if ours.is_copy:
            return True
        if ours in self._slot_of:
            return self._slot_of[ours] == theirs.base
        tenant = self._tenant.get(theirs.base)
        if tenant and (tenant.died is None or tenant.died > index):
            return False
        self._slot_of[ours], self._tenant[theirs.base] = theirs.base, ours
        return True

    def _memory(self, index: int, one: Event, other: Event) -> Iterator[Mismatch]:
        for base, shot in (other.shared | one.shared).items():
            untouched = shot._replace(words={})
            self._pending.append(
                (one.shared.get(base, untouched), other.shared.get(base, untouched))
            )
        while self._pending:
            ours, theirs = self._pending.pop()
            mine, yours = ours.words or {}, theirs.words or {}
            # What `before` left unwritten in an object of its own may hold anything.
            for word in mine | yours if ours.region.is_shared else mine:
                pair = mine.get(word), yours.get(word)
                if pair[0] == pair[1] and pair[0] and pair[0][0] < HEAP.start:
                    continue
                wanted = pair[0][1] if pair[0] else 0
                wanted |= pair[1][1] if pair[1] and ours.region.is_shared else 0
                a, b = self._bits(ours, word, wanted), self._bits(theirs, word, wanted)
                if a is None or b is None or not self._same(index, one, other, a, b):
                    place = (index, ours.region.base, word)
                    yield Mismatch("memory", index, place, ours.region, word * self._word, (a, b))

    def _bits(self, shot: Shot, word: int, wanted: int) -> int | None:
        """None where some of the bits were neither written nor ever given a value."""
        value, known = (shot.words or {}).get(word, (0, 0))
        if shot.source:
            below, below_known = self._made_up.get(shot.source, {}).get(word, (0, 0))
        elif shot.region.initial is not None:
            below, below_known = shot.region.initial.get(word, (0, 0))[0], wanted
        else:
            below = below_known = 0
        return None if wanted & ~(known | below_known) else (value | below & ~known) & wanted


def _pointee(event: Event, address: int) -> Shot | None:
    shot = event.local.get(address >> PAGE_BITS)
    return shot if shot and address - shot.region.base <= shot.region.capacity else None
