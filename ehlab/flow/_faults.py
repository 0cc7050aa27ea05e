"""The places that no exception should get to, and the throws that do, the likeliest first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial
from itertools import islice, product
from typing import NamedTuple

from ehlab.abi import library
from ehlab.flow._conditions.calls import Effort
from ehlab.flow._conditions.prover import QUICK, THOROUGH, Prover
from ehlab.flow._linking import Definition
from ehlab.flow._links import SitedLink, Ways, link_at
from ehlab.flow._routes import Routes, Way, is_start, search, stays
from ehlab.flow._solver import FILTER, JOINABLE_THREAD, Kind, Place, Solution
from ehlab.flow._types import NO_EXCEPTION, spelling
from ehlab.flow.summary import UNKNOWN, USERS_CODE, Action
from ehlab.ir.symbols import qualified_name

PURE, THROUGH_C = "pure", "through-c"  # the reasons for which the program need not end

_OF_MEMORY = (library.OUT_OF_MEMORY, *library.TOO_LARGE)
# Of the work that errors get, so much more is for the lists of their other throws, and for notes.
_SHARE_OF_LISTS, _SHARE_OF_NOTES = 0.25, 0.4
_WAYS_TO_CALLBACK = 2000  # that are searched for one; each `<<` on a stream is a way too


class Fault(NamedTuple):
    """One way by which an exception gets where none should."""

    definition: Definition  # whose rule it breaks
    reason: str
    way: Way
    last: Place  # the last site in the user's code, or else in a library's
    c_function: str = ""

    @property
    def in_library(self) -> bool:
        """Whether none of the user's code is on the way."""
        return not self.way.sites

    @property
    def rule(self) -> str:
        return self.reason if self.reason in (PURE, THROUGH_C) else "terminate"

    @property
    def owner(self) -> Definition:
        """clang moves a parallel region into a function whose name starts with its parent's."""
        own = self.definition
        return own.unit.definitions.get(own.body.name.partition(".omp_")[0], own)

    @property
    def line(self) -> int | None:
        return (self.last.site and self.last.site.position.line) or self.definition.line


class _Goal(NamedTuple):
    place: Place
    reason: str = ""  # unless the pad that ends the program tells it
    c_function: str = ""


class Faults:
    def __init__(self, solution: Solution, prover: Prover, is_shown: Callable[[str], bool]) -> None:
        self._solution, self._program = solution, solution.program
        self._prover, self._is_shown = prover, is_shown
        self._routes = self._settled = Routes(solution, prover)
        self.is_cut_short = False  # whether the work ran out while an error was still untested
        self.ways = cache(lambda goal, type_: Ways(self._settled, goal, type_))

    @cached_property
    def all(self) -> list[Fault]:
        """Of a type that only a lack of memory or undefined code throws, there is the nearest."""
        goals = self._typed_goals
        self.is_cut_short = not self.examine([(goal.place, type_) for goal, type_ in goals])
        # The findings are the same whether or not the tests for other answers have been made.
        self._settled = self._routes.settled()
        found = (fault for goal, type_ in goals for fault in self._faults(goal, type_))
        return sorted(found, key=lambda fault: fault.way.rank)

    @cached_property
    def repeats(self) -> list[Fault]:
        """Those at further calls that lead to a throw which `all` has already."""
        listed = {(each.way.goal, each.way.type, each.last) for each in self.all}

        def is_new(goal: _Goal, type_: str, site: Place) -> bool:
            return (goal.place, type_, site) not in listed

        return [
            self._fault(goal, way)
            for goal, type_ in self._typed_goals
            if self.is_specific(type_)
            for way in self._settled.way_for_each_site(
                goal.place, type_, partial(is_new, goal, type_)
            )
        ]

    def links(self, faults: Iterable[Fault]) -> Iterator[SitedLink]:
        """Of all the ways that end at the sites of these faults.

        Nearly any call can run out of memory or get to undefined code, so those ways have only
        their last links: all that are in the fault's function.
        """
        lasts: dict[tuple[Place, str], list[Place]] = defaultdict(list)
        for fault in faults:
            lasts[fault.way.goal, fault.way.type] += fault.way.sites[:1]
        for (goal, type_), sites in lasts.items():
            if self.is_specific(type_):
                yield from self.ways(goal, type_).links(sites)
                continue
            functions = {site.definition for site in sites}
            for site in self._settled.last_sites(goal, type_):
                if site.definition in functions and self._settled.may_raise(site, type_):
                    yield link_at(site, spelling(type_), "", False, False)

    @cached_property
    def _typed_goals(self) -> list[tuple[_Goal, str]]:
        return [(goal, type_) for goal in self._goals() for type_ in self._types_at(goal)]

    def examine(self, goals: list[tuple[Place, str]], are_faults: bool = True) -> bool:
        """Test conditions, first those that decide an error. Say whether all of those were.

        Faults are few and get work for each. Other goals are as many as the functions, and do not.
        """
        routes, prover = self._routes, self._prover
        known = [(place, type_) for place, type_ in goals if self.is_specific(type_)]
        count = len(known) if are_faults else 0
        prover.allow(count)
        for effort, goal in product((QUICK, THOROUGH), known):
            routes.settle(*goal, effort, lambda way: way.is_likely)
        is_complete = prover.has_work_left
        prover.allow(count, _SHARE_OF_LISTS)
        for goal in known if are_faults else ():
            self._examine_forks(*goal)
        routes.sweep(known)
        notes = [(place, t) for place, t in goals if t == UNKNOWN or place.name == JOINABLE_THREAD]
        prover.allow(count, _SHARE_OF_NOTES)
        for effort, goal in product((QUICK, THOROUGH), [*known, *notes]):
            routes.settle(*goal, effort, partial(_is_worth, effort))
        return is_complete

    def _examine_forks(self, goal: Place, type_: str) -> None:
        """A finding names the calls of a throwing helper, so those are tested before others."""
        if not self._prover.has_work_left:
            return
        ways = Ways(self._routes, goal, type_)
        forks = (ways.fork(site) for site, way in ways.throws.items() if way.is_likely)
        for call in (call for _, calls in filter(None, forks) for call in calls):
            if self._prover.has_work_left:
                self._prover.examine(call, type_, QUICK)

    def is_specific(self, type_: str) -> bool:
        """Whether it says more than that memory ran out, or that undefined code was called."""
        return type_ in self._thrown_by_user or type_ not in (UNKNOWN, *_OF_MEMORY)

    @cached_property
    def _thrown_by_user(self) -> set[str]:
        bodies = (each.body for each in self._program.definitions if not each.body.is_library)
        thrown = {s.type for body in bodies for s in body.sites() if s.action is Action.THROW}
        return thrown.intersection(library.TOO_LARGE)

    def _types_at(self, goal: _Goal) -> list[str]:
        types = list(filter(self._is_shown, goal.place.types))
        if goal.reason in (PURE, THROUGH_C):
            types = list(filter(self.is_specific, types))
        ends_quietly = goal.reason in ("thread", "main", THROUGH_C)
        return [each for each in types if each != library.CANCELLATION or not ends_quietly]

    def _goals(self) -> Iterator[_Goal]:
        solution = self._solution
        yield from (_Goal(place, place.name) for place in solution.endings)
        pure = (each for each in self._program.definitions if each.body.is_pure)
        sealed = [
            *((each, reason, "") for each, reason in self._program.entries.items()),
            *((each, PURE, "") for each in pure),
            *((each, THROUGH_C, name) for each, name in self._called_by_c().items()),
        ]
        for definition, reason, c_function in sealed:
            yield from (_Goal(place, reason, c_function) for place in solution.exits([definition]))

    def _called_by_c(self) -> dict[Definition, str]:
        """C that was built with `-fexceptions` is taken to be written for them."""
        solution, found = self._solution, dict[Definition, str]()
        for targets, callers in solution.callers.items():
            found = targets.through_c | found if targets.through_c else found
            in_c = [c for c, _ in callers if c.unit.summary.is_c and c.body.is_nounwind]
            called = [
                each
                for each in (targets.definitions if in_c else ())
                if not each.unit.summary.is_c and each not in targets.guessed
            ]
            throws = not all(map(solution.cannot_throw, called))
            # With only C above it, nothing catches the exception, and that is the finding.
            if throws and (self._program.is_library or self._is_under_cxx(in_c)):
                found = dict.fromkeys(called, in_c[0].body.demangled) | found
        return found

    def _is_under_cxx(self, functions: list[Definition]) -> bool:
        return not all(each.unit.summary.is_c for each in self._solution.with_callers(functions))

    def _faults(self, goal: _Goal, type_: str) -> list[Fault]:
        """Each function has one, though several lead to the same throw, as initializers may."""
        routes, is_specific = self._settled, self.is_specific(type_)
        own = (way for way in routes.ways(goal.place, type_) if way.sites)
        ways = list(islice(own, None if is_specific else 1))
        blamed = {way.sites[0].definition for way in ways}
        if type_ == UNKNOWN and self._program.is_library and ways and not ways[0].is_from_callback:
            further = islice(own, _WAYS_TO_CALLBACK)
            called = (e for e in further if e.is_from_callback and e.sites[0].definition in blamed)
            if callback := next(called, None):  # it says more than a stream of the user's does
                ways = [*(way for way in ways if way.root.name != USERS_CODE), callback]
        # A way through none of the user's code counts only if there is no other.
        ways = ways or list(islice(routes.ways(goal.place, type_), 1))
        others = routes.way_for_each_site(goal.place, type_, lambda e: e.definition not in blamed)
        for way in others if is_specific else ():
            blamed.add(way.sites[0].definition)
            ways.append(way)
        return [self._fault(goal, way) for way in ways]

    def _fault(self, goal: _Goal, way: Way) -> Fault:
        own = goal.place.definition
        last = way.sites[0] if way.sites else search(goal.place, way.type, is_start)[0]
        reason = goal.reason or _reason(goal.place, last, way.type)
        is_entry = goal.place.kind is Kind.ESCAPES and way.sites
        way = way._replace(doubt=way.doubt or self._doubt(way, reason, own))
        return Fault(last.definition if is_entry else own, reason, way, last, goal.c_function)

    def _doubt(self, way: Way, reason: str, definition: Definition) -> str:
        is_cancelled = way.type == library.CANCELLATION
        callers = self._solution.with_callers([definition]) if is_cancelled else ()
        if is_cancelled and "thread" not in map(self._program.entries.get, callers):
            return "it is not known to run on any thread but the main one"
        site = way.sites[0].site if way.sites and reason == JOINABLE_THREAD else None
        if site and not self._program.threads.is_running_at(definition, site):
            return "the function does not start the thread and leave it running before the call"
        return way.doubt_about_throw()


def _is_worth(effort: Effort, way: Way) -> bool:
    """More inlining may show which callback is called. It shows little of undefined code."""
    return effort is QUICK or way.type != UNKNOWN or way.root.name == USERS_CODE


def _reason(goal: Place, start: Place, type_: str) -> str:
    definition, body = goal.definition, goal.definition.body
    last = next(reversed(stays(search(goal, type_, lambda place: place is start))), None)
    if type_ == NO_EXCEPTION:
        return "rethrow"
    if last and last.site.in_cleanup:
        return "cleanup"
    if definition.unit.summary.is_rust:
        return "nounwind"
    if last and last.selector == FILTER:
        return "exception specification"
    uses_openmp = any(each.name.startswith("__kmpc_") for each in definition.direct_callees())
    if ".omp_" in body.name or (uses_openmp and not body.is_nounwind):
        return "OpenMP"
    if not body.is_nounwind:
        return "inlined noexcept"
    return "destructor" if "::~" in qualified_name(body.demangled) else "noexcept"
