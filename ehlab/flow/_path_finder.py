"""Choose, among the ways of exceptions to a function, those that a user asks about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.flow._faults import Fault
from ehlab.flow._linking import Definition
from ehlab.flow._links import Ways
from ehlab.flow._routes import Routes, Way
from ehlab.flow._solver import Kind, Place
from ehlab.flow._types import spelling
from ehlab.flow.paths import Path, Trail
from ehlab.ir import Function
from ehlab.results import Finding
from ehlab.results.finding import place as place_of
from ehlab.support.errors import NotFound
from ehlab.support.wording import enumerated

if TYPE_CHECKING:
    from ehlab.flow.result import ExceptionFlow

Subject = Function | Finding | str
Goal = tuple[Routes, Place, str]  # where a type gets to, and the routes by which it does


class PathFinder:
    def __init__(self, flow: ExceptionFlow) -> None:
        self._flow, self._lookup = flow, flow._lookup

    def ways(self, function: Function | str, type_: str | None, with_handlers: bool) -> list[Way]:
        """Those that a type can take in a function, the likeliest first."""
        goals = self._goals_in(function, type_, with_handlers)
        ways = (way for routes, at, each in goals for way in routes.ways(at, each))
        return sorted(ways, key=lambda way: (way.goal.kind is Kind.CAUGHT, way.rank))

    def _goals_in(
        self, function: Function | str, type_: str | None, with_handlers: bool
    ) -> list[Goal]:
        definitions, routes = self._lookup.find(function), self._flow._routes(self._flow._solution)
        ends = [(routes, each.way.goal, each.way.type) for each in self._ends(definitions)]
        goals = [*ends, *self._flow._goals(self._flow._refined, definitions, with_handlers)]
        goals = goals or self._flow._goals(self._flow._wary, definitions, with_handlers)
        if type_:
            wanted = self._type_among([spelling(each[2]) for each in goals], type_, definitions[0])
            goals = [each for each in goals if spelling(each[2]) == wanted]
        return list(dict.fromkeys(goals))

    def _ends(self, definitions: list[Definition]) -> list[Fault]:
        faults = (each for each in self._flow._faults.all if each.rule == "terminate")
        return [
            each for each in faults if each.definition in definitions or each.owner in definitions
        ]

    def _type_among(self, known: list[str], type_: str, definition: Definition) -> str:
        if (wanted := self._flow._program.types.resolve(type_)) in known:
            return wanted
        if fitting := [name for name in known if name.endswith(f"::{type_}")]:
            return fitting[0]
        others = f"; those that can are {enumerated(sorted(set(known)))}" if known else ""
        raise _never(type_, definition, others)

    def path(self, function: Subject, type_: str | None, through: str | None) -> Path:
        subject = self._finding_named(function) or function
        function = subject.function if isinstance(subject, Finding) else subject
        if through is not None:
            return self._way_through(function, type_, through)
        if isinstance(subject, Finding):
            return self._way_to(subject, type_)
        definitions = self._lookup.find(function)
        inlined = self._flow.inlined_into(function) if isinstance(function, Function) else []
        callees = [each for name in inlined for each in self._lookup.by_name[name]]
        for fault in [*self._ends(definitions), *self._ends(callees)]:
            if not type_ or spelling(fault.way.type) == self._flow._program.types.resolve(type_):
                return self._follow(fault.way, fault.reason)
        if not (ways := self.ways(function, type_, with_handlers=True)):
            raise _never("exception", definitions[0])
        return self._follow(ways[0], "")

    def _finding_named(self, name: Subject) -> Finding | None:
        """Where a name fits several functions, and only one of them has findings."""
        if not isinstance(name, str):
            return None
        try:
            self._lookup.find(name)
        except NotFound:
            parts = (part for each in self._flow._find(None) for part in (each, *each.parts))
            named = [each for each in parts if each.name == name and each.type]
            if len({each.function for each in named}) != 1:
                raise
            return named[0]
        return None

    def _way_to(self, finding: Finding, type_: str | None) -> Path:
        if not finding.type:
            raise NotFound(f"a {finding.rule} finding has no exception, and so no path")
        definitions = self._lookup.find(finding.function)
        faults = [
            each
            for each in [*self._flow._faults.all, *self._flow._faults.repeats]
            if each.rule == finding.rule
            and each.owner.name == finding.name
            and each.last.definition.file == finding.file
        ]
        faults.sort(key=lambda e: (e.definition not in definitions, e.line != finding.line))
        ends = [(each.way, each.reason if each.rule == "terminate" else "") for each in faults]
        if not ends:  # it is about what leaves the function
            ways = (
                self._flow._likeliest(*goal)
                for goal in self._flow._goals(self._flow._refined, definitions)
            )
            ends = [(way, "") for way in sorted(ways, key=lambda way: way.rank)]
        known = [spelling(way.type) for way, _ in ends]
        wanted = self._type_among(known, type_ or finding.type, definitions[0])
        return self._follow(*ends[known.index(wanted)])

    def _follow(self, way: Way, reason: str) -> Path:
        return Trail.of(way, reason).follow(self._flow._linked, self._flow._load)

    def _way_through(self, function: Function | str, type_: str | None, line: str) -> Path:
        def is_wanted(site: Place) -> bool:
            return f"/{place_of(*site.position)}".replace("\\", "/").endswith(ending)

        ending = "/" + str(line).replace("\\", "/")
        ends = self._ends(self._lookup.find(function))
        reasons = {(each.way.goal, each.way.type): each.reason for each in reversed(ends)}
        for routes, goal, thrown in self._goals_in(function, type_, with_handlers=True):
            if way := Ways(routes, goal, thrown).through(is_wanted):
                return self._follow(way, reasons.get((goal, thrown), ""))
        raise NotFound(f"no way of {type_ or 'an exception'} to that function passes {line}")


def _never(thrown: str, function: Definition, hint: str = "") -> NotFound:
    fates = f"leave {function.name}, end the program or be caught there"
    return NotFound(f"no {thrown} can {fates}{hint}")
