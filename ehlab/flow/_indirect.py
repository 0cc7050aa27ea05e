"""Indexes of the functions that an indirect call can reach."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ehlab.abi.runtime import SYMBOLS, Role
from ehlab.flow._callees import ANY_SIGNATURE
from ehlab.flow._linking import Linked, Symbol, Unit
from ehlab.flow.summary import Callee, Dispatch


class Pointers:
    """The functions whose address is taken."""

    def __init__(self, linked: Linked) -> None:
        self.by_signature: dict[str, list[Symbol]] = defaultdict(list)
        self.never_called: list[Symbol] = []  # no call among the inputs has their type
        self._by_type: dict[str, list[Symbol]] = defaultdict(list)
        self._untyped: dict[str, list[Symbol]] = defaultdict(list)
        self._cast: dict[str, list[Symbol]] = defaultdict(list)
        self._castable: dict[str, list[Symbol]] = defaultdict(list)
        self._cast_in_source: list[tuple[str, Symbol]] = []  # with its parameters
        self._members: dict[str, list[Symbol]] = defaultdict(list)  # no plain pointer holds them
        calls = [s.callee for each in linked.definitions for s in each.body.sites() if s.callee]
        plain = [each for each in calls if each.dispatch is Dispatch.POINTER]
        called = {each.name for each in plain} | {each.signature for each in plain}
        of_members = {each.signature for each in calls if each.dispatch is Dispatch.MEMBER}
        for unit in linked.units:
            for name in unit.summary.address_taken:
                signature = unit.summary.prototypes[name].signature
                self.by_signature[signature].append((unit, name))
                # With no call through a member pointer to explain its address, it may be punned.
                bodies = linked.resolve(unit, name) if signature in of_members else ()
                if any(each.body.is_member for each in bodies):
                    self._members[signature].append((unit, name))
                else:
                    self._add((unit, name), called)

    def _add(self, symbol: Symbol, called: set[str]) -> None:
        unit, name = symbol
        signature, source_type = unit.summary.prototypes[name]
        (self._by_type[source_type] if source_type else self._untyped[signature]).append(symbol)
        if name in unit.definitions and unit.definitions[name].body.is_library:
            return
        is_called = (source_type or signature) in called
        if not is_called:
            self.never_called.append(symbol)
        if name in unit.summary.cast_functions:
            self._cast[signature].append(symbol)
            self._cast_in_source.append((_parameters(signature), symbol))
        elif "ptr" in signature:
            (self._castable if is_called else self._cast)[signature].append(symbol)

    def of_type(self, callee: Callee) -> list[Symbol]:
        """Those that a call through a pointer reaches with no cast."""
        if callee.dispatch is Dispatch.MEMBER:
            return [*self._members[callee.signature], *self._untyped[callee.signature]]
        if not callee.name:
            return self.by_signature[callee.signature]
        return [*self._by_type[callee.name], *self._untyped[callee.signature]]

    def through_casts(self, callee: Callee) -> tuple[list[Symbol], list[Symbol]]:
        """Those that are likely to be cast to the call's type, and those that only could be.

        A cast is likely where the source has one, or where nothing else explains why the address
        was taken, as in `(void (*)(void *))on_job`. A function that is cast may also ignore its
        last arguments.
        """
        signature = callee.signature
        given = _parameters(signature)
        shorter = [symbol for taken, symbol in self._cast_in_source if given.startswith(taken)]
        return self._cast[signature], [*self._castable[signature], *shorter]


def _parameters(signature: str) -> str:
    return signature.partition("(")[2].removesuffix(")")


class Vtables:
    """The functions in vtables, by what a virtual call may know of them."""

    def __init__(self, units: Iterable[Unit]) -> None:
        self.by_class: dict[tuple[str, int], list[Symbol]] = defaultdict(list)
        self.by_slot: dict[tuple[int, str], list[Symbol]] = defaultdict(list)
        self.untyped: dict[tuple[int, str], list[Symbol]] = defaultdict(list)
        self.members: dict[str, list[Symbol]] = defaultdict(list)
        self._untyped_members: dict[str, list[Symbol]] = defaultdict(list)
        for unit in units:
            for classes, slots in unit.summary.address_points:
                for offset, name in slots:
                    if SYMBOLS.get(name) is not Role.NEVER_CALLED:
                        self._add((unit, name), classes, offset)

    def of_member_pointer(self, callee: Callee) -> list[Symbol]:
        if not callee.name:
            return self.members[callee.signature]
        return [*self.by_class[callee.name, 0], *self._untyped_members[callee.signature]]

    def _add(self, symbol: Symbol, classes: Sequence[str], offset: int) -> None:
        unit, name = symbol
        signature = unit.summary.prototypes[name].signature
        self.members[signature].append(symbol)
        for fitting in (signature, ANY_SIGNATURE):
            self.by_slot[offset, fitting].append(symbol)
        for static_class in classes:
            self.by_class[static_class, offset].append(symbol)
        if not classes:
            self.untyped[offset, signature].append(symbol)
            self._untyped_members[signature].append(symbol)
