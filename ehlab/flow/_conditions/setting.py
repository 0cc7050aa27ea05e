"""What all the executions in one program share: its code, and what the solver found of it.

An execution must learn of the program only through the facts here, since `replay.py` takes it to be
the same wherever the facts that it read are.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar, cast

from ehlab.abi import library
from ehlab.abi.runtime import Role, role_of
from ehlab.flow._conditions.code import Code, Shape
from ehlab.flow._conditions.digests import Digests
from ehlab.flow._conditions.models import Model, model_of
from ehlab.flow._linking import Definition, Symbol, Unit
from ehlab.flow._program import Targets
from ehlab.flow._solver import Place, Solution
from ehlab.flow.summary import Action, Callee, Dispatch, Linkage
from ehlab.ir.analysis.orders import reach

TypesByCall = dict[int, frozenset[str]]


class Treatment(NamedTuple):
    """How a call of one function can be executed. With none of these, it may do anything."""

    allocates: bool
    model: Model | None
    is_thread_destructor: bool
    may_destroy_thread: bool
    body: Definition | None


Finder = TypeVar("Finder", bound=Callable[..., object])
Fact = tuple[Any, ...]  # the name of one of `FACTS`, and its arguments

FACTS: dict[str, Callable[..., object]] = {}


def _fact(find: Finder) -> Finder:
    """It is found once, and noted each time that it is read."""

    @wraps(find)
    def read(setting: Setting, *arguments: object) -> object:
        fact = (find.__name__, *arguments)
        if fact not in setting.known:
            setting.known[fact] = find(setting, *arguments)
        found = setting.read[fact] = setting.known[fact]
        return found

    FACTS[find.__name__] = read
    return cast(Finder, read)


class Setting:
    def __init__(self, solution: Solution) -> None:
        self._solution, self._program = solution, solution.program
        self._digests = Digests()
        self.code = Code(solution.program.linked)
        self.known: dict[Fact, Any] = {}
        self.read: dict[Fact, Any] = {}  # in order, since it was last replaced

    def shape(self, definition: Definition, near: Unit) -> Shape | None:
        self.code_of(definition, near)
        return self.code.shape(definition, near)

    @_fact
    def code_of(self, definition: Definition, near: Unit) -> tuple[Unit, str]:
        """Where it is read from, and a digest of all that an execution takes from there."""
        unit, function = self.code.locate(definition, near)
        return unit, self._digests.of(function, definition, unit) if function else ""

    @_fact
    def weight(self, definition: Definition) -> int:
        return self.code.weight(definition)

    @_fact
    def is_main(self, definition: Definition) -> bool:
        return definition in self._program.linked.mains

    @_fact
    def is_defined(self, unit: Unit, name: str) -> bool:
        return bool(self._program.linked.resolve(unit, name))

    @_fact
    def demangled(self, unit: Unit, name: str) -> str:
        return unit.demangled(name)

    @_fact
    def thread_destroyers(self) -> set[str]:
        return self._program.threads.destroyers

    @_fact
    def raised(self, definition: Definition) -> TypesByCall:
        found: TypesByCall = {}
        for number, place in self._solution.raised_in(definition):
            found[number] = found.get(number, frozenset()).union(place.types)
        return found

    @_fact
    def leaving(self, definition: Definition) -> TypesByCall:
        """Those of the types that each call raises which can go on to the caller."""
        found: TypesByCall = {}
        escapes = self._solution.instances[definition][None].escapes
        for type_ in escapes.types:

            def above(place: Place, type_: str = type_) -> list[Place]:
                is_call = place.site and place.site.action in (Action.CALL, Action.END_CATCH)
                return [] if is_call else place.sources_of(type_)

            for place in reach([escapes], above):
                if place.site and (place.seeds or not above(place)):
                    number = place.site.number
                    found[number] = found.get(number, frozenset()) | {type_}
        return found

    @_fact
    def thrown_by(self, unit: Unit, name: str) -> frozenset[str]:
        return self._thrown_by((unit, name))

    @_fact
    def callee(self, unit: Unit, called: str) -> Treatment:
        program, symbol = self._program, (unit, called)
        name, role = unit.demangled(called), role_of(called)
        model = model_of(name)
        return Treatment(
            role is Role.EXCEPTION_MEMORY or (role is Role.NEW and not program.hooks_allocation),
            model if model and self._fits(model, symbol) else None,
            "~thread" in name and library.is_kind("destroys_thread", name),
            called in program.threads.destroyers,
            self._body(symbol),
        )

    def _targets(self, symbol: Symbol) -> Targets:
        return self._program.targets(symbol[0], Callee(Dispatch.DIRECT, symbol[1]))

    def _thrown_by(self, symbol: Symbol) -> frozenset[str]:
        return frozenset(self._solution.types_from(self._targets(symbol)))

    def _fits(self, model: Model, symbol: Symbol) -> bool:
        """No model allows for a call of the user's code, and a string's layout is Linux's."""
        program, copies = self._program, self._program.linked.resolve(*symbol)
        if model.abi and "linux" not in symbol[0].summary.triple:
            return False
        if model.facts.get("uses_file") and self._may_hook_files:
            return False
        if model.facts.get("is_stream"):
            is_plain = all(unit.summary.is_before_inlining for unit in program.units)
            is_quiet = not (program.is_library or program.overrides_streams)
            return is_plain and is_quiet and not program.hooks_allocation
        if copies and (model.facts.get("prefers_body") or not copies[0].body.is_library):
            return False
        return not (program.hooks_allocation and library.OUT_OF_MEMORY in self._thrown_by(symbol))

    @cached_property
    def _may_hook_files(self) -> bool:
        hooks = ("fopencookie", "funopen", "register_printf")
        program = self._program
        return program.is_library or any(n.startswith(hooks) for n in program.linked.undefined)

    def _body(self, symbol: Symbol) -> Definition | None:
        copies = self._program.linked.resolve(*symbol)
        are_alike = len(copies) == 1 or all(each.body.linkage is Linkage.ODR for each in copies)
        if not copies or not are_alike or self._targets(symbol).externals:
            return None
        own = symbol[0].definitions.get(symbol[1])
        found = own if own and own in copies else copies[0]
        is_stream = found.body.is_library and library.is_kind("of_stream", found.body.demangled)
        return None if is_stream or found in self._solution.context_sensitive else found
