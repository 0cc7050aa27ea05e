"""The answers of exception flow, as frames and as queries."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from ehlab.abi import library
from ehlab.flow import views
from ehlab.flow._conditions.prover import Prover
from ehlab.flow._faults import Fault, Faults
from ehlab.flow._graph import sites_by_call
from ehlab.flow._linking import Definition, Linked
from ehlab.flow._links import Ways, merged
from ehlab.flow._lookup import Lookup
from ehlab.flow._path_finder import Goal, PathFinder, Subject
from ehlab.flow._program import Program
from ehlab.flow._routes import Routes, Way
from ehlab.flow._rows import (
    EscapeRow,
    HandlerRow,
    NoexceptRow,
    TerminateRow,
    UndefinedRow,
    terminate_row,
)
from ehlab.flow._solver import Place, Solution
from ehlab.flow._types import spelling
from ehlab.flow._wording import readable
from ehlab.flow.api import ApiChanges, Contracts, Escape, PublicFunction
from ehlab.flow.findings import USUAL_CHECKS, Trails, findings_of, with_cleanups
from ehlab.flow.paths import Load, Path, Step, loaded_call
from ehlab.flow.summary import UNKNOWN, USERS_CODE, Action, Body, Site, Summary
from ehlab.ir import Call, Function
from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import quote
from ehlab.results import Finding, Link, Result
from ehlab.results.result import Rules
from ehlab.results.rules import rules_in, rules_named
from ehlab.results.views import Overview
from ehlab.support.errors import Error
from ehlab.support.frames import frame, tuple_frame
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.project import Answers

_STANDARD_HEADER = re.compile(r"^$|/c\+\+/|/lib/clang/|^/rustc/|/Microsoft Visual Studio/")
_HIDDEN_TOGETHER = {"std::bad_alloc": "std::bad_array_new_length"}


@dataclass(frozen=True)
class Options:
    hide: Sequence[str] = ()
    throws: Mapping[str, Sequence[str]] = field(default_factory=dict)
    system_headers: bool = False
    checks: Sequence[str] = USUAL_CHECKS
    library: bool | None = None  # by default, whether no input defines `main`
    contracts: Contracts = field(default_factory=dict)


Value = TypeVar("Value")


class ExceptionFlow(Result):
    """What `exception_flow` found. The program is solved when an answer is first needed.

    A `type` is spelt as in the source. It is `unknown` for what undefined code throws, `panic` in
    Rust, `__cxxabiv1::__forced_unwind` for a cancelled thread, and `id` for an Objective-C object
    whose class is not evident.
    """

    rules = rules_in("flow")

    def __init__(
        self,
        stored: Mapping[str, bytes],
        options: Options,
        load: Load,
        *,
        failures: Mapping[str, str] | None = None,
        notes: Sequence[str] = (),
        answers: Answers[Any] | None = None,
    ) -> None:
        self._stored, self._options, self._load = stored, options, cache(load)
        self.failures = failures or {}
        self._last_asked: tuple[Function | None, dict[Call, list[Site]]] = None, {}
        self._notes_of_loading = notes
        self._answers = answers
        self._routes = cache(lambda solution: Routes(solution, self._prover))

    @cached_property
    def with_system_headers(self) -> ExceptionFlow:
        """The same answers, with the functions of system headers too."""
        other = ExceptionFlow(
            self._stored,
            replace(self._options, system_headers=True),
            self._load,
            failures=self.failures,
            notes=self._notes_of_loading,
        )
        other.triage, other._linked, other._solution = self.triage, self._linked, self._solution
        other._prover, other._faults = self._prover, self._faults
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
        return f"<ExceptionFlow of {counted(len(self._stored), 'module')}: {', '.join(parts)}>"

    def overview(self) -> Overview:
        return views.overview(self)

    # Frames

    @property
    def escapes(self) -> pd.DataFrame:
        """A row for each `type` that can leave each function.

        Columns:
            thrown_by, throw_file, throw_line: The nearest throw. What a library throws is put down
                to your line that calls it.
        """
        return frame(self._escape_rows, EscapeRow)

    @property
    def terminates(self) -> pd.DataFrame:
        """A row for each function and `type` with which the program can end, at the call.

        Columns:
            reason: `noexcept`, `destructor`, `inlined noexcept`, `cleanup` (a second exception
                during unwinding), `exception specification`, `nounwind` (Rust's `extern "C"`),
                `main`, `thread`, `initializer`, `exit` (an `atexit` function), `OpenMP`,
                `joinable thread` (unwinding destroys one), `caught cancellation`, or `rethrow`
                (with no handler active).
            thrown_by, throw_file, throw_line: The likeliest throw.
        """
        return frame(self._terminate_rows, TerminateRow)

    @property
    def handlers(self) -> pd.DataFrame:
        """A row for each `handler`, with the `types` that can reach it and whether it `is_dead`."""
        return frame(self._handler_rows, HandlerRow)

    @property
    def could_be_noexcept(self) -> pd.DataFrame:
        """The C++ functions that cannot throw and are not marked so.

        A template is listed only if all its instances qualify. `calls_indirectly` is true where
        that rests on knowing every overrider and callback.
        """
        return frame(self._noexcept_rows, NoexceptRow)

    @property
    def undefined(self) -> pd.DataFrame:
        """Each callee that throws `unknown`, with its number of `calls` and its `first_caller`."""
        return frame(self._undefined_rows, UndefinedRow)

    @property
    def is_library(self) -> bool:
        """Whether the inputs are taken as a library, whose users' code may throw anything."""
        return self._program.is_library

    @property
    def entry_points(self) -> pd.DataFrame:
        """The functions that other code can call by name, and whether each `has_c_linkage`."""
        rows = []
        for each in self._linked.public:
            is_c = library.has_c_linkage(each.body.name, each.body.demangled)
            rows.append((each.body.name, each.name, each.file, each.line, is_c, each.module))
        function = {"function": "str", "name": "str", "file": "str", "line": "int | None"}
        return tuple_frame(rows, **function, has_c_linkage="bool", module="str")

    @property
    def api(self) -> pd.DataFrame:
        """A row for each public function, with its `signature` and the `types` that can leave it.

        `other_types` take a lack of memory, undefined code or something unlikely. A function is
        public if other code can link with it, so private members count too.
        """
        return frame(self._api, PublicFunction)

    @cached_property
    def notes(self) -> Sequence[str]:  # type: ignore[override]
        """What these answers assume or leave out, for this program in particular."""
        return [*self._notes_of_loading, *self.assumptions]

    @cached_property
    def assumptions(self) -> list[str]:
        """Those of the notes that are about the whole program, and not about one input."""
        return self._remember(["notes", bool(self.failures)], lambda: list(self._own_notes()))

    # Queries

    def path(
        self, function: Subject, type: str | None = None, *, through: str | None = None
    ) -> pd.DataFrame:
        """The way of a `type` until it ends the program in `function`, leaves it or is caught.

        `function` may be a `Finding`, or the name that one shows, for the way to that finding. It
        is the likeliest of what may be many. `through` asks for one that passes the throw or the
        call at a line, as in "parser.cpp:375". The files on the path are compiled again for it.

        Columns:
            frame: The function's place on the path, from the throw.
            action, what: `throw`, `call`, `cleanup`, `catch`, `rethrow`, `store`, `leave` or
                `terminate`, and the type, callee, destructor or handler.
            variable: What a cleanup destroys.
            in_library, note: Whether the frame is a library's, and any doubt about the step.
        """
        return frame(self.way(function, type, through).steps, Step)

    def way(self, function: Subject, type_: str | None, through: str | None = None) -> Path:
        """The steps of `path`, as objects."""
        return PathFinder(self).path(function, type_, through)

    def throws(self, function: Function | str, type: str | None = None) -> pd.DataFrame:
        """Each throw of `type` that can leave or end `function`, and who it is `thrown_by`.

        The likeliest comes first.
        """
        ways = PathFinder(self).ways(function, type, with_handlers=False)
        found = dict.fromkeys((spelling(way.type), *way.throw) for way in ways)
        return tuple_frame(found, type="str", thrown_by="str", file="str", line="int | None")

    def cannot_throw(self, function: Function | str) -> bool:
        """Whether no exception can leave it, hidden types and a cancelled thread included."""
        return all(map(self._cannot_throw, self._lookup.find(function)))

    def is_nounwind(self, function: Function | str) -> bool:
        """Whether it cannot throw whatever it is linked with, if inline functions' copies agree."""
        wanted = {(each.module, each.body.name) for each in self._lookup.find(function)}
        units = {unit.summary.name: unit for unit in self._open.program.units}
        copies = [self._open.program.linked.resolve(units[unit], name) for unit, name in wanted]
        return all(each and all(map(self._open.cannot_throw, each)) for each in copies)

    def inlined_into(self, function: Function) -> list[str]:
        """The symbols of the functions that it calls in the source, and no longer in this IR."""

        def vanished(caller: Definition) -> list[Definition]:
            names = (each.name for each in caller.direct_callees())
            gone = (name for name in names if not function.mentions(f"@{quote(name)}("))
            return [each for name in gone for each in self._linked.resolve(caller.unit, name)]

        return [each.body.name for each in reach(self._lookup.find(function), vanished)][1:]

    def types_thrown_by(self, call: Call) -> list[str]:
        """What a `call` can throw. It may be in a module of this program at any stage."""
        program, function = self._program, call.function
        if function.is_edited or function is not self._last_asked[0]:
            self._last_asked = function, sites_by_call(function)
        sites = self._last_asked[1].get(call, [])
        thrown: list[str] = []
        units = [each.unit for each in self._lookup.of_function(call.function)] or program.units[:1]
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
        solution = self._solution
        calls = (
            loaded_call(caller, site, self._load)
            for definition in self._lookup.find(function)
            for targets in solution.reached_by.get(definition, ())
            for caller, site in solution.callers[targets]
        )
        return list(dict.fromkeys(filter(None, calls)))

    def compare(self, earlier: ExceptionFlow) -> ApiChanges:
        """What has begun or ceased to leave the public functions since the flow `earlier`.

        A function whose parameters changed is compared with its old self.
        """
        if not isinstance(earlier, ExceptionFlow):
            raise Error("compare takes what ehlab.exception_flow gives for the earlier version")
        failures = {f"{name} (earlier)": why for name, why in earlier.failures.items()}
        changes = ApiChanges(earlier._api, self._api, {**failures, **self.failures}, self.notes)
        changes.triage = self.triage
        return changes

    def bases(self, type: str) -> list[str]:
        """The other classes as which a `type` can be caught, from all the modules."""
        return self._program.types.bases_of(self._program.types.resolve(type))

    def with_cleanups(self, checks: Rules = None) -> list[Finding]:
        """The findings, with the cleanups in their paths. The files on those are compiled again."""
        chosen = self._checks(checks)

        def compute() -> list[Finding]:
            findings, trails = self._found(chosen)
            return [with_cleanups(each, trails, self._linked, self._load) for each in findings]

        return self._remember(["cleanups", chosen], compute)

    def checked_rules(self, checks: Rules = None) -> Collection[str]:
        return super().checked_rules(self._checks(checks))

    def _find(self, rules: Sequence[str] | None) -> list[Finding]:
        return self._found(self._checks(rules))[0]

    def _found(self, checks: list[str]) -> tuple[list[Finding], Trails]:
        return self._remember(["findings", checks], lambda: findings_of(self, checks))

    def _checks(self, given: Rules) -> list[str]:
        return rules_named(self._options.checks if given is None else given, "flow")

    def _remember(self, name: list[object], compute: Callable[[], Value]) -> Value:
        name = [*name, asdict(self._options)]
        return self._answers.joined(name, compute) if self._answers else compute()

    # The solution

    @cached_property
    def _linked(self) -> Linked:
        """The summaries are parsed on first use, since cached findings need none of them."""
        # A survey's summary may have been made of an equal file with another name.
        stored = self._stored.items()
        return Linked(Summary.from_bytes(data)._replace(name=name) for name, data in stored)

    @cached_property
    def _solution(self) -> Solution:
        options = self._options
        return Solution(Program(self._linked, throws=options.throws, is_library=options.library))

    @cached_property
    def _wary(self) -> Solution:
        """Nothing is said not to throw unless this agrees."""
        return Solution(self._program.wary())

    @cached_property
    def _open(self) -> Solution:
        summaries = (unit.summary for unit in self._linked.units)
        return Solution(Program(Linked(summaries, is_closed=False)))

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self._solution, self._answers)

    @cached_property
    def _faults(self) -> Faults:
        return Faults(self._solution, self._prover, self._is_shown)

    @cached_property
    def _refined(self) -> Solution:
        """Without what the conditions rule out. They are tested for the findings first."""
        solution, faults = self._solution, self._faults
        _ = faults.all
        faults.examine([goal[1:] for goal in self._goals(solution, self._shown)], are_faults=False)
        refuted = self._prover.refuted
        return Solution(solution.program, refuted) if refuted else solution

    @property
    def _program(self) -> Program:
        return self._solution.program

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self._program)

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

    def _is_shown(self, type_: str) -> bool:
        return spelling(type_) not in self._hidden

    def _shown_types(self, place: Place) -> list[str]:
        return sorted(filter(self._is_shown, place.types))

    def _cannot_throw(self, definition: Definition) -> bool:
        return self._solution.cannot_throw(definition) and self._wary.cannot_throw(definition)

    @cached_property
    def _escape_rows(self) -> list[EscapeRow]:
        rows: dict[tuple[str, str, str], EscapeRow] = {}
        for _, place, type_ in self._goals(self._refined, self._shown):
            each, way = place.definition, Way.nearest(place, type_)
            where = (each.name, each.file, each.line, *way.throw, each.module)
            row = EscapeRow(each.body.name, spelling(type_), *where, way)
            rows.setdefault((row.function, row.type, row.file), row)
        return list(rows.values())

    @cached_property
    def _api(self) -> list[PublicFunction]:
        return self._remember(["api"], self._public_functions)

    def _public_functions(self) -> list[PublicFunction]:
        """The variants of a constructor are one, as are the copies of an inline function."""
        alike: dict[str, list[Definition]] = defaultdict(list)
        for each in self._linked.public:
            alike[each.body.demangled].append(each)
        found = []
        for definitions in alike.values():
            ways = (self._likeliest(*goal) for goal in self._goals(self._refined, definitions))
            escapes: dict[str, Escape] = {}
            for way in sorted(ways, key=lambda way: way.rank):
                name = spelling(way.type)
                bases = tuple(map(spelling, self._program.types.bases_of(way.type)))
                escapes.setdefault(name, Escape(name, bases, way.is_likely, way.throw))
            found.append(PublicFunction.of(definitions[0], list(escapes.values())))
        return sorted(found, key=lambda each: (each.file, each.line or 0, each.signature))

    def _likeliest(self, routes: Routes, goal: Place, type_: str) -> Way:
        ways = [Way.nearest(goal, type_)]
        for way in routes.ways(goal, type_) if self._faults.is_specific(type_) else ():
            if way.is_likely:
                return way
            ways.append(way)
        return min(ways[1:] or ways, key=lambda way: way.rank)

    @cached_property
    def _reported_faults(self) -> list[Fault]:
        return [e for e in self._faults.all if self._options.system_headers or not e.in_library]

    @cached_property
    def _terminations(self) -> list[Fault]:
        return [each for each in self._reported_faults if each.rule == "terminate"]

    @cached_property
    def _terminate_rows(self) -> list[TerminateRow]:
        rows: dict[tuple[str, str, str], TerminateRow] = {}
        for row in map(terminate_row, self._terminations):
            rows.setdefault((row.function, row.type, row.file), row)
        return sorted(rows.values(), key=lambda row: (row.file, row.line or 0, row.type))

    @cached_property
    def _handler_rows(self) -> list[HandlerRow]:
        rows = []
        shown = set(self._shown)
        for definition in self._program.definitions:
            body = definition.body
            listed = sorted(enumerate(body.handlers), key=lambda each: each[1].position)
            for index, (label, (line, column), is_inlined) in listed:
                if definition in shown or label == "catch_unwind":
                    place = self._solution.caught.get((definition, index)) or Place()
                    types = tuple(dict.fromkeys(map(spelling, self._shown_types(place))))
                    is_dead = not place.types and not self._is_entered_at_worst(definition, index)
                    is_reported = self._is_reported(body) and not is_inlined
                    what = (body.name, definition.name, label, types, is_dead)
                    where = (definition.file, line or definition.line, definition.module, column)
                    rows.append(HandlerRow(*what, *where, is_reported))
        return rows

    def _is_entered_at_worst(self, definition: Definition, handler: int) -> bool:
        return bool(self._wary.caught.get((definition, handler), Place()).types)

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
                alike[each.file, key].append(each)
        indirect = solution.with_callers(each for each in solution.callers if each.is_indirect)
        rows = {
            (each.body.name, each.file): NoexceptRow(
                each.body.name, each.name, each.file, each.line, each in indirect, each.module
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
                if UNKNOWN in behaviour.throws and name != USERS_CODE:
                    caller, site = callers[0]
                    row = UndefinedRow(
                        name, 0, caller.name, caller.file, site.position.line or None
                    )
                    rows.setdefault(name, row).calls += len(callers)
        return sorted(rows.values(), key=lambda row: (-row.calls, row.name))

    def _own_notes(self) -> Iterator[str]:
        program, solution = self._program, self._solution
        if len(triples := {unit.summary.triple for unit in program.units}) > 1:
            yield f"The inputs are for {len(triples)} targets, yet are taken as one program."
        if names := [readable(row.name) for row in self._undefined_rows]:
            cure = "Add the files that define it, or declare what it throws."
            if self.failures:
                cure = "The inputs that could not be read may define it, so mend those first."
            yield f"Undefined code may throw anything: {enumerated(names, 4)}. {cure}"
        if classes := list(program.missing_vtables.values()):
            yield (
                f"No input defines the vtable of {enumerated(classes, 4)}, so a virtual call "
                "through a base class is not followed into them."
            )
        if program.is_library and any(e.name == USERS_CODE for e in solution.externals):
            yield (
                "The inputs are taken as a library, whose users may throw anything from the "
                "overriders, callbacks and streams that they give it."
            )
        inside = len({(e.definition, e.way.type) for e in self._faults.all if e.in_library})
        if self._faults.is_cut_short:
            yield "The program is so large that the conditions on some throws were not tested."
        if inside and not self._options.system_headers:
            yield (
                f"Left out: {counted(inside, 'way')} to terminate with only system headers' code "
                "on the path. --system-headers shows those."
            )
        used = program.used_declarations
        if unused := [name for name in self._options.throws if name not in used]:
            yield f"No undefined function fits {enumerated(unused)}, whose types were declared."
        if self._options.hide:
            yield f"Hidden: {enumerated(sorted(self._hidden))}."
        if solution.shares_instances:
            yield "So many handlers call code that rethrows that some of them are not told apart."

    def _links_out_of(self, function: str, types: Collection[str]) -> tuple[Link, ...]:
        """Of the ways by which these types leave a function, given by its linkage name."""
        return merged(
            link
            for routes, goal, type_ in self._goals(self._refined, self._lookup.by_name[function])
            if spelling(type_) in types and self._faults.is_specific(type_)
            for link in Ways(routes, goal, type_).links()
        )

    def _goals(
        self, solution: Solution, definitions: list[Definition], with_handlers: bool = False
    ) -> list[Goal]:
        routes, places = self._routes(solution), solution.exits(definitions)
        if with_handlers:
            places += [place for (one, _), place in solution.caught.items() if one in definitions]
        return [(routes, place, each) for place in places for each in self._shown_types(place)]


def _is_standard_library(body: Body) -> bool:
    return body.is_library and bool(_STANDARD_HEADER.search(body.file))
