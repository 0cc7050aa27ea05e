"""Join summaries as a linker joins objects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ehlab.flow._types import Types
from ehlab.flow._wording import readable
from ehlab.flow.summary import Action, Body, Callee, Declaration, Dispatch, Linkage, Summary

_MAINS = ("main", "wmain", "WinMain", "wWinMain", "__main_argc_argv")
_DESCRIPTIONS = {
    Dispatch.VIRTUAL: "a virtual function",
    Dispatch.POINTER: "a function pointer",
    Dispatch.MEMBER: "a pointer to a member function",
    Dispatch.MESSAGE: "the message {}",
    Dispatch.COROUTINE: "a coroutine",
    Dispatch.OPAQUE: "{}",
}


@dataclass(eq=False, repr=False, slots=True)
class Unit:
    summary: Summary
    definitions: dict[str, Definition] = field(default_factory=dict)

    def demangled(self, name: str) -> str:
        found = self.definitions.get(self.summary.aliases.get(name, (name,))[0])
        named = found.body if found else self.summary.declarations.get(name)
        return named.demangled if named else name

    def describe(self, callee: Callee) -> str:
        if callee.dispatch is Dispatch.DIRECT:
            return self.demangled(callee.name)
        declared = self.summary.declarations.get(callee.name)
        if callee.dispatch is Dispatch.VIRTUAL and declared and not callee.name.startswith("!"):
            return f"a virtual function of {declared.demangled}"
        return _DESCRIPTIONS[callee.dispatch].format(callee.name)


@dataclass(eq=False, repr=False, slots=True)
class Definition:
    """Equal copies of an inline function are one definition, which belongs to the first unit."""

    body: Body
    unit: Unit

    @property
    def name(self) -> str:
        return readable(self.body.demangled)

    @property
    def module(self) -> str:
        return self.unit.summary.name

    @property
    def file(self) -> str:
        return self.body.file or self.module

    @property
    def line(self) -> int | None:
        return self.body.line or None

    def direct_callees(self) -> Iterator[Callee]:
        callees = (site.callee for site in self.body.sites() if site.action is Action.CALL)
        return (each for each in callees if each and each.dispatch is Dispatch.DIRECT)


Symbol = tuple[Unit, str]  # a name, and the unit in which to look it up


class Linked:
    """Unless it `is_closed`, the linker may still replace a weak definition or an inline one."""

    def __init__(
        self, summaries: Iterable[Summary], *, is_closed: bool = True, trusts_odr: bool = True
    ) -> None:
        self.is_closed = is_closed
        self._trusts_odr = trusts_odr or is_closed
        self.units = [Unit(summary) for summary in summaries]
        self.types = Types([unit.summary for unit in self.units])
        self.definitions: list[Definition] = []
        self.variables = {name for unit in self.units for name in unit.summary.variables}
        self._exported: dict[str, dict[Linkage, list[Definition]]] = {}
        for unit in self.units:
            self._link(unit)

    def _link(self, unit: Unit) -> None:
        for body in unit.summary.bodies:
            copies = self._exported.get(body.name, {}) if self.is_closed else {}
            definition = next((e for e in copies.get(Linkage.ODR, ()) if e.body == body), None)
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

    @cached_property
    def undefined(self) -> dict[str, Declaration]:
        """The functions and variables that the inputs use and do not define."""
        return {
            name: declared
            for unit in self.units
            for name, declared in unit.summary.declarations.items()
            if name not in self.variables and name not in self._exported
        }

    @cached_property
    def mains(self) -> list[Definition]:
        """rustc writes a `main` of its own, which hands the program's to the runtime."""
        found = []
        for each in (each for each in self.definitions if each.body.name in _MAINS):
            passed = [name for callee in each.direct_callees() for name in callee.callbacks]
            if each.unit.summary.is_rust and passed:
                found += self.resolve(each.unit, passed[0])
            else:
                found.append(each)
        return found

    @cached_property
    def public(self) -> list[Definition]:
        """Those of the user's that code outside the inputs can call by name."""
        named = [
            each
            for each in self.definitions
            if each.body.linkage is not Linkage.LOCAL
            and not each.body.is_library
            and each.body.name not in _MAINS
        ]
        exported = [each for each in named if each.body.visibility == "dllexport"]
        # A static library may hide all its symbols, and its users still link with them.
        return exported or [each for each in named if each.body.visibility != "hidden"] or named
