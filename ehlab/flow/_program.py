"""Join summaries as a linker joins objects, and find what each call can reach.

A closed program is all the code that there is, apart from the libraries and from functions that it
declares and does not define. An open one is a part of some larger program, as a compiler pass must
assume: there an indirect call, a definition that the linker may replace and any declaration without
`nounwind` can throw anything.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple

from ehlab.abi import library
from ehlab.abi.library import Behaviour, Effect
from ehlab.abi.runtime import SYMBOLS, Role
from ehlab.flow._callees import ANY_SIGNATURE
from ehlab.flow._std_function import never_empty_call_operators, only_destroys_target
from ehlab.flow._types import Types
from ehlab.flow.summary import (
    UNKNOWN,
    Action,
    Body,
    Callee,
    Declaration,
    Dispatch,
    Linkage,
    Site,
    Summary,
)
from ehlab.ir.symbols import qualified_name

_ANYTHING = Behaviour((UNKNOWN,))
_KEEPS = Effect.STARTS_THREAD | Effect.CALLS_AT_EXIT | Effect.KEEPS_CALLBACKS


@dataclass(eq=False, slots=True)
class Unit:
    summary: Summary
    definitions: dict[str, Definition] = field(default_factory=dict)
    targets: dict[tuple[Callee, bool], Targets] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Definition:
    """Equal copies of an inline function are one definition, which belongs to the first unit."""

    body: Body
    unit: Unit


class External(NamedTuple):
    """Code that the program does not define."""

    name: str
    behaviour: Behaviour


@dataclass(eq=False, slots=True)
class Targets:
    """All that one kind of call can reach. Calls of the same kind share one."""

    definitions: dict[Definition, None] = field(default_factory=dict)
    externals: dict[External, None] = field(default_factory=dict)
    effects: Effect = Effect.NONE  # of all the externals
    is_indirect: bool = False

    def add(self, other: Targets) -> None:
        self.definitions |= other.definitions
        self.externals |= other.externals
        self.effects |= other.effects

    def has(self, effect: Effect) -> bool:
        return bool(self.effects & effect)


Symbol = tuple[Unit, str]  # a name, and the unit in which to look it up


class Program:
    def __init__(
        self,
        summaries: Iterable[Summary],
        *,
        is_closed: bool = True,
        trusts_odr: bool = True,
        throws: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.is_closed = is_closed
        self._trusts_odr = trusts_odr or is_closed
        self.units = [Unit(summary) for summary in summaries]
        self.types = Types([unit.summary for unit in self.units])
        self.definitions: list[Definition] = []
        self.used_declarations: set[str] = set()
        self._declared = throws or {}
        self._exported: dict[str, dict[Linkage, list[Definition]]] = {}
        self._shared: dict[tuple[object, bool], Targets] = {}
        self._variables = {name for unit in self.units for name in unit.summary.variables}
        for unit in self.units:
            self._link(unit)

    def _link(self, unit: Unit) -> None:
        for body in unit.summary.bodies:
            copies = (
                self._exported.get(body.name, {}).get(Linkage.ODR, ()) if self.is_closed else ()
            )
            definition = next((each for each in copies if each.body == body), None)
            if definition is None:
                definition = Definition(body, unit)
                self.definitions.append(definition)
                self._export(body.name, body.linkage, definition)
            unit.definitions[body.name] = definition
        for name, (target, linkage) in unit.summary.aliases.items():
            if target in unit.definitions:
                self._export(name, linkage, unit.definitions[target])

    def _export(self, name: str, linkage: Linkage, definition: Definition) -> None:
        if linkage is not Linkage.LOCAL:
            self._exported.setdefault(name, {}).setdefault(linkage, []).append(definition)

    def resolve(self, unit: Unit, name: str) -> list[Definition]:
        """The definitions among which the linker chooses, for a name as `unit` uses it."""
        target, linkage = unit.summary.aliases.get(name, (name, None))
        own = unit.definitions.get(target)
        if own and (linkage or own.body.linkage) in (Linkage.LOCAL, Linkage.STRONG):
            return [own]
        found = self._exported.get(name, {})
        if Linkage.STRONG in found:
            return found[Linkage.STRONG]
        if not self._trusts_odr or (Linkage.INTERPOSABLE in found and not self.is_closed):
            return []
        return [each for copies in found.values() for each in copies]

    def targets(self, unit: Unit, callee: Callee, is_nounwind: bool = False) -> Targets:
        if (found := unit.targets.get((callee, is_nounwind))) is None:
            found = unit.targets[callee, is_nounwind] = self._find(unit, callee, is_nounwind)
        return found

    def calls(self, definition: Definition) -> Iterator[tuple[Site, Targets]]:
        for site in definition.body.sites():
            if site.action is Action.CALL and site.callee:
                yield site, self.targets(definition.unit, site.callee, site.is_nounwind)

    def _find(self, unit: Unit, callee: Callee, is_nounwind: bool) -> Targets:
        if is_nounwind and not self.is_closed:
            return Targets()
        if callee.dispatch is Dispatch.DIRECT:
            return self._direct(unit, callee, is_nounwind)
        if callee.dispatch is Dispatch.OPAQUE or not self.is_closed:
            return _external(self.describe(unit, callee), _ANYTHING)
        provider = self._foreign_provider(unit, callee.provider)
        key = (callee._replace(provider=provider), False)
        if key not in self._shared:
            found = self._shared[key] = self._indirect(unit, callee)
            found.is_indirect = True
            if provider:
                found.add(self._undefined(f"{self.describe(unit, callee)} from {provider}"))
        return self._shared[key]

    def describe(self, unit: Unit, callee: Callee) -> str:
        declared = unit.summary.declarations.get(callee.name)
        match callee.dispatch:
            case Dispatch.DIRECT:
                found = unit.definitions.get(callee.name)
                named = found.body if found else declared
                return named.demangled if named else callee.name
            case Dispatch.VIRTUAL if declared and not callee.name.startswith("!"):
                return f"a virtual function of {declared.demangled}"
            case Dispatch.VIRTUAL:
                return "a virtual function"
            case Dispatch.POINTER:
                return "a function pointer"
            case Dispatch.MEMBER:
                return "a pointer to a member function"
            case Dispatch.MESSAGE:
                return f"the message {callee.name}"
            case Dispatch.COROUTINE:
                return "a coroutine"
        return callee.name

    # Direct calls

    def _direct(self, unit: Unit, callee: Callee, is_nounwind: bool = False) -> Targets:
        if definitions := self.resolve(unit, callee.name):
            if self.is_closed and library.is_trusted_over_body(definitions[0].body.demangled):
                return Targets()
            return Targets(dict.fromkeys(definitions))
        name = self.describe(unit, callee)
        declared = unit.summary.declarations.get(callee.name) or Declaration(name)
        if not self.is_closed:
            return Targets() if declared.is_nounwind else _external(name, _ANYTHING)
        behaviour = self._as_declared(callee.name, name) or library.behaviour_of(
            callee.name, name, unit.summary.is_rust
        )
        if behaviour is None:
            stores = (UNKNOWN,) if declared.gives_exception_ptr else ()
            behaviour = _ANYTHING._replace(stores=stores)
        if is_nounwind or declared.is_nounwind:
            kept = behaviour.effect & (_KEEPS | Effect.CAPTURES)
            return _external(name, Behaviour(effect=kept, stores=behaviour.stores))
        found = self._library_call(name, behaviour)
        if not behaviour.effect & _KEEPS:
            for callback in callee.callbacks:
                found.add(self._direct(unit, Callee(Dispatch.DIRECT, callback)))
        if behaviour.calls_pointer and not callee.callbacks:
            found.add(self._all_of(self._pointers.by_signature[behaviour.calls_pointer]))
        return found

    def _library_call(self, name: str, behaviour: Behaviour) -> Targets:
        if behaviour.effect & Effect.USES_STREAM and self.sets_stream_mask:
            throws = (*behaviour.throws, library.STREAM_FAILURE, *library.GROWTH_FAILURES)
            behaviour = Behaviour(throws, calls_named=library.STREAM_BUFFER_VIRTUALS)
        found = _external(name, behaviour)
        if behaviour.calls_named:
            found.add(self._named(behaviour.calls_named))
        if library.allocates(name, behaviour):
            found.add(self._named(library.OPERATOR_NEW))
        return found

    def _as_declared(self, symbol: str, demangled: str) -> Behaviour | None:
        for pattern, thrown in self._declared.items():
            names = (symbol, demangled, qualified_name(demangled), demangled.rpartition(" ")[2])
            if pattern in names or any(fnmatchcase(name, pattern) for name in names):
                self.used_declarations.add(pattern)
                return Behaviour(tuple(map(self.types.resolve, thrown)))
        return None

    def _undefined(self, description: str) -> Targets:
        return _external(description, self._as_declared("", description) or _ANYTHING)

    def _named(self, pattern: str) -> Targets:
        if (pattern, False) not in self._shared:
            fits = re.compile(pattern).search
            found = [each for each in self.definitions if fits(each.body.demangled)]
            self._shared[pattern, False] = Targets(dict.fromkeys(found))
        return self._shared[pattern, False]

    def rules_out(self, caller: Definition, callee: Callee) -> bool:
        """Whether a call in a library's code is known not to run, or not to throw."""
        if callee.dispatch is Dispatch.POINTER:
            return self.is_closed and only_destroys_target(caller.body.demangled)
        return "bad_function_call" in callee.name and caller.body.name in self._never_empty

    @cached_property
    def _never_empty(self) -> set[str]:
        summaries = [unit.summary for unit in self.units] if self.is_closed else []
        return never_empty_call_operators(summaries, "main" in self.entries.values())

    @cached_property
    def sets_stream_mask(self) -> bool:
        declared = (d.demangled for u in self.units for d in u.summary.declarations.values())
        defined = (each.body.demangled for each in self.definitions)
        return any(map(library.sets_stream_mask, (*declared, *defined)))

    # Indirect calls

    def _indirect(self, unit: Unit, callee: Callee) -> Targets:
        pointers, description = self._pointers, self.describe(unit, callee)
        guessed: list[Symbol] = []
        match callee.dispatch:
            case Dispatch.MESSAGE:
                return self._message(callee.name, description)
            case Dispatch.COROUTINE:
                resumable = [each for each in self.definitions if each.body.is_coroutine]
                return (
                    Targets(dict.fromkeys(resumable)) if resumable else self._undefined(description)
                )
            case Dispatch.VIRTUAL:
                return self._virtual(unit, callee, description)
            case Dispatch.MEMBER:
                virtuals = self._vtables.of_member_pointer(callee)
                symbols = [*pointers.untyped[callee.signature], *virtuals]
            case _ if callee.name:
                symbols = [*pointers.by_type[callee.name], *pointers.untyped[callee.signature]]
                guessed = pointers.never_called_as_typed[callee.signature]
            case _:
                symbols = pointers.by_signature[callee.signature]
        symbols = [*symbols, *pointers.by_signature[ANY_SIGNATURE]]
        found = self._all_of([*symbols, *guessed])
        if not symbols:
            found.add(self._undefined(description))
        return found

    def _virtual(self, unit: Unit, callee: Callee, description: str) -> Targets:
        vtables = self._vtables
        if callee.name:
            symbols = [
                *vtables.by_class[callee.name, callee.slot],
                *vtables.untyped[callee.slot, callee.signature],
            ]
        else:  # a table of function pointers in a structure is read in just the same way
            symbols = [
                *vtables.by_slot[callee.slot, callee.signature],
                *self._pointers.by_signature[callee.signature],
            ]
        found = self._all_of(symbols)
        declared = unit.summary.declarations.get(callee.name)
        if declared and (behaviour := library.behaviour_of_virtual(declared.demangled)):
            found.add(self._library_call(description, behaviour))
        elif not symbols or callee.name.replace("_ZTS", "_ZTV", 1) in self.missing_vtables:
            found.add(self._undefined(description))
        return found

    def _message(self, selector: str, description: str) -> Targets:
        sent = (selector, *library.MESSAGES_SENT_BY.get(selector, ()))
        methods = (each for one in sent for each in self._methods.get(one.replace(":", "_"), ()))
        found = Targets(dict.fromkeys(methods))
        behaviour = self._as_declared(selector, description) or library.behaviour_of_message(
            selector
        )
        if behaviour or not found.definitions:
            found.add(_external(description, behaviour or _ANYTHING))
        return found

    def _all_of(self, symbols: Iterable[Symbol]) -> Targets:
        found = Targets(is_indirect=True)
        for unit, name in symbols:
            found.add(self.targets(unit, Callee(Dispatch.DIRECT, name)))
        return found

    def _foreign_provider(self, unit: Unit, name: str) -> str:
        """The undefined code or variable, if any, that may have supplied what is called."""
        if not name or name in self._variables or self.resolve(unit, name):
            return ""
        demangled = self.describe(unit, Callee(Dispatch.DIRECT, name))
        is_library = demangled.startswith(("std::", "llvm.")) or library.behaviour_of(
            name, demangled, unit.summary.is_rust
        )
        return "" if is_library and name != "dlsym" else demangled

    @cached_property
    def missing_vtables(self) -> dict[str, str]:
        """The program's own classes whose vtables it uses and does not define, by symbol."""
        return {
            name: declared.demangled.removeprefix("vtable for ")
            for unit in self.units
            for name, declared in unit.summary.declarations.items()
            if name.startswith("_ZTV")
            and name not in self._variables
            and not declared.demangled.startswith(("vtable for std::", "vtable for __"))
        }

    @cached_property
    def _methods(self) -> dict[str, list[Definition]]:
        """By selector, with `_` for `:`, since GNU's symbols do not tell those two apart."""
        methods = defaultdict(list)
        for definition in self.definitions:
            if (name := definition.body.demangled).startswith(("-[", "+[")):
                methods[name[:-1].rpartition(" ")[2].replace(":", "_")].append(definition)
        return methods

    @cached_property
    def _pointers(self) -> _Pointers:
        return _Pointers(self)

    @cached_property
    def _vtables(self) -> _Vtables:
        return _Vtables(self.units)

    # Where the runtime calls the program

    @cached_property
    def entries(self) -> dict[Definition, str]:
        """The functions that no exception may leave, each with what makes it so."""
        found: dict[Definition, str] = {}
        for unit in self.units:
            for name in unit.summary.initializers:
                found |= dict.fromkeys(self.resolve(unit, name), "initializer")
        for definition in self.definitions:
            body, unit = definition.body, definition.unit
            if body.name in ("main", "wmain", "__main_argc_argv") and not unit.summary.is_rust:
                found[definition] = "main"
            elif library.is_thread_entry(body.demangled):
                found[definition] = "thread"
            for site, targets in self.calls(definition):
                if site.callee and targets.has(Effect.STARTS_THREAD | Effect.CALLS_AT_EXIT):
                    symbols = [(unit, name) for name in site.callee.callbacks]
                    is_thread = targets.has(Effect.STARTS_THREAD)
                    if is_thread and not symbols and not body.is_library:
                        symbols = self._pointers.by_signature["ptr(ptr)"]
                    started = self._all_of(symbols).definitions
                    found |= dict.fromkeys(started, "thread" if is_thread else "exit")
        return found


class _Pointers:
    """The functions whose address is taken."""

    def __init__(self, program: Program) -> None:
        self.by_signature: dict[str, list[Symbol]] = defaultdict(list)
        self.by_type: dict[str, list[Symbol]] = defaultdict(list)
        self.untyped: dict[str, list[Symbol]] = defaultdict(list)
        # No call has their type. They may be called through a cast, such as of `T *` to `void *`.
        self.never_called_as_typed: dict[str, list[Symbol]] = defaultdict(list)
        sites = (site for each in program.definitions for site in each.body.sites())
        callees = {site.callee for site in sites if site.callee}
        called = {each.name for each in callees if each.dispatch is Dispatch.POINTER}
        for unit in program.units:
            for name in unit.summary.address_taken:
                signature, source_type = unit.summary.prototypes[name]
                self.by_signature[signature].append((unit, name))
                if not source_type:
                    self.untyped[signature].append((unit, name))
                elif source_type in called:
                    self.by_type[source_type].append((unit, name))
                elif "ptr" in signature and not _is_librarys(unit, name):
                    self.never_called_as_typed[signature].append((unit, name))


class _Vtables:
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


def _is_librarys(unit: Unit, name: str) -> bool:
    return name in unit.definitions and unit.definitions[name].body.is_library


def _external(name: str, behaviour: Behaviour) -> Targets:
    is_silent = behaviour == library.NOTHING
    return Targets(
        externals={} if is_silent else {External(name, behaviour): None}, effects=behaviour.effect
    )
