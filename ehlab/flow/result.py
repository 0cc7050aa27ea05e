"""The answers of exception flow, as frames and as queries."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Protocol, TypeVar

from ehlab.flow import _routes as routes
from ehlab.flow import views
from ehlab.flow._graph import sites_by_call
from ehlab.flow._program import Definition, Program
from ehlab.flow._routes import file_of, readable
from ehlab.flow._rows import (
    EscapeRow,
    HandlerRow,
    NoexceptRow,
    TerminateRow,
    ThrowRow,
    UndefinedRow,
)
from ehlab.flow._solver import Place, Solution
from ehlab.flow._types import spelling
from ehlab.flow.findings import USUAL_CHECKS, findings_of
from ehlab.flow.paths import Load, Path, Step, follow, loaded_call
from ehlab.flow.summarizing import summarize
from ehlab.flow.summary import UNKNOWN, Action, Body, Position, Site, Summary
from ehlab.ir import Call, Function, Module
from ehlab.ir.symbols import Symbols
from ehlab.results import Finding, Result
from ehlab.results.result import Rules
from ehlab.results.rules import rules_in, rules_named
from ehlab.results.views import Overview
from ehlab.support.errors import Error, NotFound, unknown
from ehlab.support.frames import frame
from ehlab.support.wording import counted, enumerated, unique_label

if TYPE_CHECKING:
    import pandas as pd

_STANDARD_HEADER = re.compile(r"^$|/c\+\+/|/lib/clang/|^/rustc/|/Microsoft Visual Studio/")
_HIDDEN_TOGETHER = {"std::bad_alloc": "std::bad_array_new_length"}


@dataclass(frozen=True)
class Options:
    hide: Sequence[str] = ()
    throws: Mapping[str, Sequence[str]] = field(default_factory=dict)
    system_headers: bool = False
    checks: Sequence[str] = USUAL_CHECKS


Value = TypeVar("Value")


def _compute(name: object, compute: Callable[[], Value]) -> Value:
    return compute()


class Remember(Protocol):
    """Caches what is computed from all the summaries, under a name."""

    def __call__(self, name: object, compute: Callable[[], Value], /) -> Value: ...


class ExceptionFlow(Result):
    """Where the exceptions of a program can go. `ehlab.exception_flow` makes one.

    The program is solved when an answer is first needed that `remember` does not have.
    """

    rules = rules_in("flow")

    def __init__(
        self,
        summaries: Sequence[Summary],
        options: Options | None = None,
        load: Load | None = None,
        *,
        failures: Mapping[str, str] | None = None,
        notes: Sequence[str] = (),
        remember: Remember = _compute,
    ) -> None:
        self._summaries = summaries
        self._options = options or Options()
        self._load = load and cache(load)
        self.failures = failures or {}
        self._last_asked: tuple[Function | None, dict[Call, list[Site]]] = None, {}
        self._notes_of_loading = notes
        self._remember = remember

    @classmethod
    def of_modules(cls, modules: Sequence[Module], options: Options | None = None) -> ExceptionFlow:
        """For modules as they are, in this process. `ehlab.exception_flow` compiles and caches."""
        by_label: dict[str, Module] = {}
        for module in modules:
            by_label[unique_label(module.name, by_label)] = module
        summaries = [summarize(module)._replace(name=label) for label, module in by_label.items()]
        return cls(summaries, options, by_label.__getitem__)

    @cached_property
    def with_system_headers(self) -> ExceptionFlow:
        """The same answers, with the functions of system headers too."""
        other = ExceptionFlow(
            self._summaries,
            replace(self._options, system_headers=True),
            self._load,
            failures=self.failures,
            notes=self._notes_of_loading,
        )
        other._solution = self._solution
        return other

    def __repr__(self) -> str:
        throwing = len({(row.function, row.module) for row in self._escape_rows})
        dead = sum(row.is_dead for row in self._handler_rows)
        parts = [
            f"{counted(throwing, 'function')} can throw",
            f"{counted(len(self._terminate_rows), 'way')} to terminate",
            counted(dead, "dead handler"),
            *([f"{counted(len(self.failures), 'input')} failed"] if self.failures else []),
        ]
        return f"<ExceptionFlow of {counted(len(self._summaries), 'module')}: {', '.join(parts)}>"

    def overview(self) -> Overview:
        return views.overview(self)

    # Frames

    @property
    def escapes(self) -> pd.DataFrame:
        """A row for each type that can leave each function, with the nearest throw of it."""
        return frame(self._escape_rows, EscapeRow)

    @property
    def terminates(self) -> pd.DataFrame:
        """A row for each function and type with which the program can end."""
        return frame(self._terminate_rows, TerminateRow)

    @property
    def handlers(self) -> pd.DataFrame:
        """A row for each `catch`, with the types that can reach it."""
        return frame(self._handler_rows, HandlerRow)

    @property
    def could_be_noexcept(self) -> pd.DataFrame:
        """The C++ functions that cannot throw and are not marked so."""
        return frame(self._noexcept_rows, NoexceptRow)

    @property
    def undefined(self) -> pd.DataFrame:
        """The code that is called and is neither defined nor known, and so throws `unknown`."""
        return frame(self._undefined_rows, UndefinedRow)

    @cached_property
    def notes(self) -> Sequence[str]:  # type: ignore[override]
        """What these answers assume or leave out, for this program in particular."""
        return [*self._notes_of_loading, *self.assumptions]

    @cached_property
    def assumptions(self) -> list[str]:
        """Those of the notes that are about the whole program, and not about one input."""
        return self._remember(["notes", asdict(self._options)], lambda: list(self._own_notes()))

    # Queries

    def path(self, function: Function | str, type: str | None = None) -> pd.DataFrame:
        """The way of a `type` from its throw until it ends the program in `function`, leaves it
        or is caught in it, with the cleanups that run in each frame."""
        return frame(self.way(function, type).steps, Step)

    def throws(self, function: Function | str, type: str | None = None) -> pd.DataFrame:
        """Every throw from which an exception can get to `function`'s exit or end the program."""
        found: dict[tuple[str, routes.Throw], None] = {}
        for place, thrown, _ in self._goals(function, type, with_handlers=False):
            for origin in routes.origins(place[-1], thrown):
                found[spelling(thrown), routes.throw_of(origin, thrown, self._program)] = None
        rows = sorted(
            found, key=lambda each: (each[0], each[1].file, each[1].line or 0, each[1][0])
        )
        return frame((ThrowRow(thrown, *throw) for thrown, throw in rows), ThrowRow)

    def cannot_throw(self, function: Function | str) -> bool:
        """Whether no exception can leave it, hidden types included."""
        return all(map(self._cannot_throw, self._definitions(function)))

    def types_thrown_by(self, call: Call) -> list[str]:
        """What a call can throw. It may be in a module of this program at any stage."""
        program, function = self._program, call.function
        if function.is_edited or function is not self._last_asked[0]:
            self._last_asked = function, sites_by_call(function)
        sites = self._last_asked[1].get(call, [])
        thrown: list[str] = []
        units = [each.unit for each in self._own_definitions(call.function)] or program.units[:1]
        for site in sites:
            if site.action is Action.CALL and site.callee:
                for unit in units:
                    targets = program.targets(unit, site.callee, site.is_nounwind)
                    thrown += self._solution.types_from(targets)
            elif site.action is Action.THROW:
                thrown.append(site.type)
            elif site.action in (Action.RETHROW, Action.RESUME):
                thrown.append(UNKNOWN)
        return [*dict.fromkeys(spelling(each) for each in thrown if each not in self._hidden)]

    def callers(self, function: Function | str) -> list[Call]:
        """The calls that can reach a function, each in its module as exception flow read it."""
        solution, load = self._solution, self._loader()
        calls = (
            loaded_call(caller, site, load)
            for definition in self._definitions(function)
            for targets in solution.reached_by.get(definition, ())
            for caller, site in solution.callers[targets]
        )
        return list(dict.fromkeys(filter(None, calls)))

    def bases(self, type: str) -> list[str]:
        """The other classes as which a type can be caught, from all the modules."""
        return self._program.types.bases_of(self._program.types.resolve(type))

    def with_cleanups(self, checks: Rules = None) -> list[Finding]:
        """The findings, with the cleanups in their paths. The files on those are compiled again."""
        return findings_of(self, self._checks(checks), self._loader())

    def _find(self, rules: Sequence[str] | None) -> list[Finding]:
        checks = self._checks(rules)
        name = ["findings", checks, asdict(self._options)]
        return self._remember(name, lambda: findings_of(self, checks, None))

    def _checks(self, given: Rules) -> list[str]:
        return rules_named(self._options.checks if given is None else given, "flow")

    # The solution

    @cached_property
    def _solution(self) -> Solution:
        return Solution(Program(self._summaries, throws=self._options.throws))

    @property
    def _program(self) -> Program:
        return self._solution.program

    @cached_property
    def _hidden(self) -> set[str]:
        hidden = {self._program.types.resolve(name) for name in self._options.hide}
        return hidden | {_HIDDEN_TOGETHER[name] for name in hidden if name in _HIDDEN_TOGETHER}

    @cached_property
    def _shown(self) -> list[Definition]:
        """Another library in a system header has rows, as the user's code has, but no findings."""
        definitions = self._program.definitions
        if self._options.system_headers:
            return definitions
        return [each for each in definitions if not _is_standard_library(each.body)]

    def _is_reported(self, body: Body) -> bool:
        return self._options.system_headers or not body.is_library

    def _shown_types(self, place: Place) -> list[str]:
        return sorted(each for each in place.types if spelling(each) not in self._hidden)

    def _cannot_throw(self, definition: Definition) -> bool:
        instances = self._solution.instances[definition].values()
        depends_on_caller = definition in self._solution.context_sensitive
        return not depends_on_caller and not any(each.escapes.types for each in instances)

    @cached_property
    def _escape_rows(self) -> list[EscapeRow]:
        rows: dict[tuple[str, str, str], EscapeRow] = {}
        program = self._program
        for definition in self._shown:
            body, file, module = definition.body, file_of(definition), definition.unit.summary.name
            for instance in self._solution.instances[definition].values():
                place = instance.escapes
                name = readable(body.demangled) if place.types else ""
                for thrown in self._shown_types(place):
                    throw = routes.throw_of(place.types[thrown], thrown, program)
                    where = (name, file, body.line or None, *throw, module)
                    row = EscapeRow(body.name, spelling(thrown), *where, place, thrown)
                    rows.setdefault((body.name, row.type, file), row)
        return list(rows.values())

    @cached_property
    def _terminations(self) -> list[routes.Termination]:
        found = routes.terminations(self._solution)
        return [each for each in found if spelling(each.type) not in self._hidden]

    @cached_property
    def _terminate_rows(self) -> list[TerminateRow]:
        rows: dict[tuple[str, str, str], TerminateRow] = {}
        for each in self._terminations:
            if each.in_library and not self._options.system_headers:
                continue
            last, body = each.tail[0], each.definition.body
            file = file_of(last.instance.definition if last.instance else each.definition)
            position = last.site.position if last.site else Position()
            row = TerminateRow(
                body.name,
                spelling(each.type),
                readable(body.demangled),
                each.reason,
                file,
                position.line or body.line or None,
                *routes.throw_of(last.types[each.type], each.type, self._program),
                each.definition.unit.summary.name,
                each,
                position.column,
            )
            rows.setdefault((body.name, row.type, file), row)
        return sorted(rows.values(), key=lambda row: (row.file, row.line or 0, row.type))

    @cached_property
    def _handler_rows(self) -> list[HandlerRow]:
        rows = []
        shown = set(self._shown)
        for definition in self._program.definitions:
            body, file, module = definition.body, file_of(definition), definition.unit.summary.name
            listed = sorted(enumerate(body.handlers), key=lambda each: each[1].position)
            for index, (label, (line, column), is_inlined) in listed:
                if definition in shown or label == "catch_unwind":
                    place = self._solution.caught.get((definition, index)) or Place()
                    types = tuple(dict.fromkeys(map(spelling, self._shown_types(place))))
                    name, is_dead = readable(body.demangled), not place.types
                    is_reported = self._is_reported(body) and not is_inlined
                    where = (file, line or body.line or None, module, column, is_reported)
                    rows.append(HandlerRow(body.name, name, label, types, is_dead, *where))
        return rows

    @cached_property
    def _noexcept_rows(self) -> list[NoexceptRow]:
        """`noexcept` is written once for all copies and all instances of a template."""
        solution = self._solution
        alike: dict[object, list[Definition]] = defaultdict(list)
        for each in self._shown:
            if each.body.lacks_noexcept and self._is_reported(each.body):
                name = each.body.demangled.partition("<")[0].rpartition(" ")[2]
                is_template = "<" in each.body.demangled.partition("(")[0] and each.body.line
                key = (each.body.line, name) if is_template else each.body.name
                alike[file_of(each), key].append(each)
        indirect = solution.with_callers(each for each in solution.callers if each.is_indirect)
        rows = {
            (each.body.name, file_of(each)): NoexceptRow(
                each.body.name,
                readable(each.body.demangled),
                file_of(each),
                each.body.line or None,
                each in indirect,
                each.unit.summary.name,
            )
            for group in alike.values()
            if all(map(self._cannot_throw, group))
            for each in group
        }
        return list(rows.values())

    @cached_property
    def _undefined_rows(self) -> list[UndefinedRow]:
        rows: dict[str, UndefinedRow] = {}
        for targets, callers in self._solution.callers.items():
            for name, behaviour in targets.externals:
                if UNKNOWN in behaviour.throws:
                    caller, site = callers[0]
                    first = (readable(caller.body.demangled), file_of(caller))
                    row = UndefinedRow(name, 0, *first, site.position.line or None)
                    rows.setdefault(name, row).calls += len(callers)
        return sorted(rows.values(), key=lambda row: (-row.calls, row.name))

    def _own_notes(self) -> Iterator[str]:
        program, solution = self._program, self._solution
        if len(triples := {each.triple for each in self._summaries}) > 1:
            yield f"The inputs are for {len(triples)} targets, yet are taken as one program."
        if names := [readable(row.name) for row in self._undefined_rows]:
            yield (
                f"Undefined code may throw anything: {enumerated(names, 4)}. Add the files that "
                "define it, or declare what it throws."
            )
        if classes := list(program.missing_vtables.values()):
            yield (
                f"No input defines the vtable of {enumerated(classes, 4)}, so a virtual call "
                "through a base class is not followed into them."
            )
        has_indirect = any(targets.is_indirect for targets in solution.callers)
        if has_indirect and "main" not in program.entries.values():
            yield (
                "No input defines main. Virtual calls and function pointers are taken to reach "
                "only these inputs, so what a library's users throw from callbacks is left out."
            )
        inside = sum(each.in_library for each in self._terminations)
        if inside and not self._options.system_headers:
            ways = counted(inside, "way")
            yield f"Left out: {ways} to terminate with only system headers' code on the path."
        if unused := [
            name for name in self._options.throws if name not in program.used_declarations
        ]:
            yield f"No undefined function fits {enumerated(unused)}, whose types were declared."
        if self._options.hide:
            yield f"Hidden: {enumerated(sorted(self._hidden))}."
        if solution.shares_instances:
            yield "So many handlers call code that rethrows that some of them are not told apart."

    # Finding what the user names

    def _loader(self) -> Load:
        if self._load is None:
            raise Error("this flow cannot load its modules; get one from ehlab.exception_flow")
        return self._load

    @cached_property
    def _by_name(self) -> dict[str, list[Definition]]:
        found: dict[str, list[Definition]] = defaultdict(list)
        for definition in self._program.definitions:
            found[definition.body.name].append(definition)
        for unit in self._program.units:
            for alias, (target, _) in unit.summary.aliases.items():
                found[alias] += [unit.definitions[target]] if target in unit.definitions else []
        return {name: definitions for name, definitions in found.items() if definitions}

    def _own_definitions(self, function: Function) -> list[Definition]:
        """Static functions of several modules may have one name."""
        named = self._by_name.get(function.name, [])
        return [each for each in named if each.unit.summary.name == function.module.name] or named

    def _definitions(self, function: Function | str) -> list[Definition]:
        if isinstance(function, Function):
            if found := self._own_definitions(function):
                return found
            raise NotFound(f"no input of this flow defines {function.demangled}")
        if not isinstance(function, str):
            raise Error(f"a function is given by its name, not by {function!r}")
        if function in self._by_name:
            return self._by_name[function]
        spelt = {each.body.name: each.body.demangled for each in self._program.definitions}
        labels = {name: readable(demangled) for name, demangled in spelt.items()}
        symbols = Symbols(lambda names: [spelt.get(name, name) for name in names])
        fitting = symbols.find(function, list(spelt))
        fitting = fitting or [name for name, label in labels.items() if label == function]
        users = [name for name in fitting if not self._by_name[name][0].body.is_library] or fitting
        if len({spelt[name] for name in users}) > 1:
            listed = "".join(f"\n  {name}  ({spelt[name]})" for name in users[:10])
            raise NotFound(f"{function!r} fits {len(users)} functions:{listed}")
        if not users:
            raise unknown("function", function, labels.values(), "this flow")
        return [each for name in users for each in self._by_name[name]]

    def _goals(
        self, function: Function | str, type_: str | None, with_handlers: bool = True
    ) -> list[tuple[list[Place], str, str]]:
        """The end of each way that a type can take in a function, and why it terminates, if so."""
        definitions, solution = self._definitions(function), self._solution
        goals = [
            (t.tail, t.type, t.reason) for t in self._terminations if t.definition in definitions
        ]
        places = [each.escapes for one in definitions for each in solution.instances[one].values()]
        if with_handlers:
            places += [place for (one, _), place in solution.caught.items() if one in definitions]
        goals += [([place], thrown, "") for place in places for thrown in self._shown_types(place)]
        if type_ is None:
            return goals
        wanted = self._program.types.resolve(type_)
        known = [spelling(thrown) for _, thrown, _ in goals]
        fitting = [n for n in known if n == wanted] or [
            n for n in known if n.endswith(f"::{type_}")
        ]
        if not fitting:
            name = readable(definitions[0].body.demangled)
            others = f"; those that can are {enumerated(sorted(set(known)))}" if known else ""
            raise NotFound(
                f"no {type_} can leave {name}, end the program or be caught there{others}"
            )
        return [goal for goal in goals if spelling(goal[1]) == fitting[0]]

    def way(self, function: Function | str, type_: str | None) -> Path:
        """The steps of `path`, as objects."""
        goals = self._goals(function, type_)
        if not goals:
            name = readable(self._definitions(function)[0].body.demangled)
            raise NotFound(f"no exception can leave {name}, end the program or be caught there")
        return self._follow(*goals[0], self._loader())

    def _follow(self, tail: list[Place], type_: str, reason: str, load: Load | None) -> Path:
        return follow(routes.route(tail, type_), type_, reason, self._program, load)


def _is_standard_library(body: Body) -> bool:
    return body.is_library and bool(_STANDARD_HEADER.search(body.file))
