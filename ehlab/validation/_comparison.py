"""Where a run of the new code parts from the record of the old."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any, Literal, NamedTuple

from ehlab.interpreter.addresses import FUNCTIONS, GLOBALS, HEAP, PAGE_BITS
from ehlab.interpreter.events import Event, Obligation
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.memory import Region, Snapshot
from ehlab.interpreter.state import State
from ehlab.interpreter.undefined import POISON, Undef, split
from ehlab.interpreter.values import Plain, concrete, flatten
from ehlab.interpreter.words import all_pieces, indices_of
from ehlab.ir import GlobalVariable
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.validation._changes import is_merged

_DEEPEST = 2  # pointers that are followed from one constant to another

Kind = Literal["event", "value", "memory", "interface", "volatile", "freed", "shrunk", "obligation"]


class Mismatch(NamedTuple):
    """After one of kind "event", the two runs have nothing more in common."""

    kind: Kind
    event: int  # its position among the observed events
    place: Hashable = None  # the same whichever run the old code's is compared with
    region: Region | None = None
    offset: int = 0
    values: tuple[Plain | None, Plain | None] = (None, None)
    unmet: Obligation | None = None
    change: str = ""  # of an interface


class Comparison:
    """Follows one run, and compares each event with `before`'s as it happens.

    Objects on the stack and the heap are matched by their roles, since a pass may rename, add,
    merge and move them. What `before` leaves undefined may be anything.
    """

    def __init__(self, before: Machine) -> None:
        self.mismatches: list[Mismatch] = []
        self._before = before
        self._script = before.outside.observed
        self._has_parted = False
        self._pointees: dict[int, Region] = {}
        self._latest: dict[int, Snapshot] = {}  # by the old address
        self._address_of: dict[Region, int] = {}
        self._tenant: dict[int, Region] = {}  # by the new address
        self._guests: dict[Region, list[Region]] = {}  # the escaped objects within a new one
        self._pending: list[tuple[Snapshot, int, set[int] | None]] = []
        self._queued: set[Region] = set()

    def address_of(self, region: Region) -> int | None:
        return self._address_of.get(region)

    def meet(self, machine: State, event: Event) -> Event | None:
        if self._has_parted or event.position >= len(self._script):
            return None
        self._after, self._event = machine, self._script[event.position]
        ours = self._event
        self._pointees.update(ours.pointees)
        self._queued.clear()
        if not self._same_call(ours, event):
            self._has_parted = True
            self.mismatches.append(Mismatch("event", ours.position))
            return None
        self._compare_promises(ours, event)
        if ours.snapshots or machine.memory.dirty:
            self._queue_changes(ours)
        while self._pending:
            self._compare_memory(*self._pending.pop())
        for region in ours.escaping:
            self._share(region)
        if ours.is_end:
            self._compare_lifetimes()
        return ours

    def finish(self, machine: Machine) -> list[Mismatch]:
        count = len(machine.outside.observed)
        if not self._has_parted and count < len(self._script):
            self.mismatches.append(Mismatch("event", count))
        return self.mismatches

    def _note(self, kind: Kind, place: Hashable, **more: Any) -> None:
        position = self._event.position
        self.mismatches.append(Mismatch(kind, position, (position, place), **more))

    def _same_call(self, ours: Event, theirs: Event) -> bool:
        if ours.identity != theirs.identity or theirs.thrown not in (None, ours.thrown):
            return False
        mine, yours = (
            event.meaning.values if event.meaning else event.args for event in (ours, theirs)
        )
        if len(flatten(tuple(mine))) != len(flatten(tuple(yours))):
            return False
        first = len(mine) - len(ours.parameters)  # an indirect call has its target first
        for index, (one, other) in enumerate(zip(mine, yours, strict=False)):
            parameter = (
                ours.parameters[index - first] if index >= first and not ours.meaning else None
            )
            if parameter and parameter.result_type:  # MemCpyOpt may pass the final place instead
                continue
            is_lent = bool(parameter and not parameter.is_captured and not parameter.is_writable)
            is_number = bool(parameter and parameter.type[0] == "i")
            for pair in zip(flatten(one), flatten(other), strict=False):
                is_equal = is_number and _same_bits(*pair)
                if not is_equal and not self._same(*pair, is_lent):
                    self._note("value", index, values=pair)
        return True

    def _compare_promises(self, ours: Event, theirs: Event) -> None:
        if ours.stack_volatiles > theirs.stack_volatiles:
            self._note("volatile", "volatile")
        if ours.obligations and theirs.obligations is not None:
            for unmet in ours.obligations - theirs.obligations:
                self._note("obligation", unmet, unmet=unmet)
        if ours.interface and theirs.interface and ours.interface != theirs.interface:
            lost = sorted(ours.interface.provides - theirs.interface.provides)
            assumed = sorted(theirs.interface.assumes - ours.interface.assumes)
            if lost or assumed:
                change = f"is made without {lost[0]}" if lost else f"now assumes that {assumed[0]}"
                self._note("interface", "interface", change=change)

    def _same(self, mine: Plain, yours: Plain | None, is_lent: bool = False) -> bool:
        """A pointer that `is_lent` is only read through, so any copy of its object will do."""
        if not isinstance(mine, int) or not isinstance(yours, int):
            return _same_bits(mine, POISON if yours is None else yours)
        ours = self._pointees.get(mine >> PAGE_BITS) if mine >= HEAP.start else None
        if not ours or mine - ours.base > ours.capacity:
            is_global = FUNCTIONS.start <= mine < GLOBALS.stop
            return self._same_global(mine, yours) if is_global else mine == yours
        if not self._is_alive(ours):
            return True
        theirs, base = self._after.memory.region(yours), yours - (mine - ours.base)
        if not theirs or theirs.size < 0:
            return False
        if ours in self._before.outside.frames:
            return yours >= HEAP.start or theirs.is_constant  # as `noop_coroutine`'s becomes
        fits = theirs.base <= base and base + ours.capacity <= theirs.base + theirs.capacity
        if not (is_lent or (yours >= HEAP.start and (fits or base == theirs.base))):
            return False
        if not is_lent and not self._pair(ours, base):
            return False
        if not is_lent and not fits:
            self._note("shrunk", "shrunk", region=ours, values=(ours.capacity, theirs.capacity))
        snapshot = self._event.snapshots.get(ours)
        if snapshot and snapshot.changed is None and ours not in self._queued:
            self._queued.add(ours)
            self._pending.append((snapshot, base, None))
        return True

    def _is_alive(self, region: Region) -> bool:
        return region.died is None or region.died > self._event.position

    def _pair(self, ours: Region, base: int) -> bool:
        if ours.is_copy:
            return True
        if ours in self._address_of:
            return self._address_of[ours] == base
        tenant = self._tenant.get(base)
        if tenant and self._is_alive(tenant):
            return False
        self._address_of[ours], self._tenant[base] = base, ours
        return True

    def _share(self, ours: Region) -> None:
        base = self._address_of.get(ours)
        if theirs := base and self._after.memory.region(base):
            theirs.is_visible = True
            self._guests.setdefault(theirs, []).append(ours)

    def _same_global(self, mine: int, yours: int, depth: int = _DEEPEST) -> bool:
        """Constants are the same if their contents are, and neither's address is significant."""
        before, after = self._before.program, self._after.program
        ends = before.linker.coroutine_ends
        if mine in FUNCTIONS:  # an elided frame is destroyed by another function
            is_same = mine == yours or (mine in ends and ends[mine] == ends.get(yours))
            return is_same or is_merged(before, mine, yours, is_in_table=depth < _DEEPEST)
        ours, theirs = before.global_at(mine), after.global_at(yours)
        if not _is_known_constant(ours) or not _is_known_constant(theirs):
            return mine == yours
        assert isinstance(ours, GlobalVariable) and isinstance(theirs, GlobalVariable)
        old_home, new_home = before.home_of(ours), after.home_of(theirs)
        if mine != yours:
            is_in_place = mine - old_home.address(ours) == yours - new_home.address(theirs)
            versions = (ours, theirs, before.module.get(theirs.ref))  # merging drops `unnamed_addr`
            if not is_in_place or not any(map(_is_mergeable, versions)):
                return False
        if ours.initializer is theirs.initializer or (not depth and mine == yours):
            return True
        old, new = (
            sorted(all_pieces(h.initial(v))) for h, v in ((old_home, ours), (new_home, theirs))
        )
        return len(old) == len(new) and all(
            a[:2] == b[:2]
            and (a[2] == b[2] or (depth > 0 and self._same_global(int(a[2]), int(b[2]), depth - 1)))
            for a, b in zip(old, new, strict=True)
        )

    def _queue_changes(self, event: Event) -> None:
        """Whatever either version has written since it was last compared."""
        changes: dict[int, set[int] | None] = {}
        for region, snapshot in event.snapshots.items():
            self._latest[region.base] = snapshot
            if region.is_shared or (snapshot.changed is not None and region in self._address_of):
                changes[region.base] = snapshot.changed
        dirty = self._after.memory.dirty
        for theirs in list(dirty) if event.sees_all else ():
            for base, words in self._changed_by_after(theirs, event):
                if (known := changes.get(base, ())) is not None:
                    changes[base] = words.union(known)
        for base, changed in changes.items():
            snapshot = self._latest[base]
            self._pending.append((snapshot, self._address_of.get(snapshot.region, base), changed))

    def _changed_by_after(self, theirs: Region, event: Event) -> Iterable[tuple[int, set[int]]]:
        """The old address of each object that a new one stands for, and its words that changed."""
        dirty = self._after.memory.dirty
        if theirs.is_shared:
            if event.is_end or not (theirs.is_private or theirs.base in event.hidden):
                blank = Snapshot(theirs, {}, theirs.sources[-1:], theirs.initial)
                self._latest.setdefault(theirs.base, blank)
                yield theirs.base, dirty.pop(theirs)
            return
        guests = [ours for ours in self._guests.get(theirs, ()) if self._is_alive(ours)]
        if any(ours.base in event.hidden for ours in guests):
            return
        words = dirty.pop(theirs)
        for ours in guests:
            shift = theirs.base - self._address_of[ours]
            moved = {
                i for word in words for i in indices_of(8 * word + shift, 8 * word + shift + 8)
            }
            yield ours.base, moved

    def _compare_memory(self, ours: Snapshot, base: int, changed: set[int] | None) -> None:
        memory, is_shared = self._after.memory, ours.region.is_shared
        theirs = memory.region(base)
        if not theirs or (theirs.size < 0 and base not in HEAP):
            return
        shift = base - theirs.base
        if changed is None:
            changed = {*ours.words, *(theirs.words if is_shared else ())}
        for index in sorted(changed):
            pieces = ours.words.get(index, ())
            for at, size, value in pieces:
                yours = memory.peek(theirs, 8 * index + at + shift, size)
                self._compare_bytes(ours, 8 * index + at, concrete(value), yours)
            # What `before` left unwritten in an object of its own may hold anything.
            for at, size, value in theirs.words.get(index, ()) if is_shared else ():
                if not any(piece[:2] == (at, size) for piece in pieces):
                    mine = self._before.memory.peek(ours, 8 * index + at, size)
                    self._compare_bytes(ours, 8 * index + at, mine, concrete(value))

    def _compare_bytes(
        self, ours: Snapshot, offset: int, mine: Plain | None, yours: Plain | None
    ) -> None:
        if mine is None or not self._same(mine, yours):
            place = (ours.region.base in HEAP or ours.region.base, offset >> 3)
            self._note("memory", place, region=ours.region, offset=offset, values=(mine, yours))

    def _compare_lifetimes(self) -> None:
        for ours, base in self._address_of.items():
            theirs = self._after.memory.region(base)
            if ours.base in HEAP and self._is_alive(ours) and theirs and theirs.size < 0:
                self._note("freed", ours.base, region=ours)


def _same_bits(mine: Plain, yours: Plain) -> bool:
    """Whether `yours` refines `mine`."""
    if not isinstance(mine, Undef) and not isinstance(yours, Undef):
        return bool(mine == yours)
    (bits, unknown), (new_bits, new_unknown) = split(mine), split(yours)
    if (
        new_unknown < 0 and unknown & 0xFF == 0xFF and not bits
    ):  # LLVM itself lets poison stand in for undef
        return True
    return not (new_unknown | bits ^ new_bits) & ~unknown


def _is_known_constant(value: object) -> bool:
    return isinstance(value, GlobalVariable) and value.is_constant and not value.is_declaration


def _is_mergeable(constant: object) -> bool:
    if not isinstance(constant, GlobalVariable):
        return False
    is_local = constant.linkage in LOCAL_LINKAGES and "local_unnamed_addr" in constant.keywords
    return is_local or "unnamed_addr" in constant.keywords
