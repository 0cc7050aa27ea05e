"""Walk a solution backwards, to find the throws from which a type gets to a place.

The walk goes from one of the user's sites to the next, and passes none at which the conditions have
ruled the type out.
"""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ehlab.abi import library
from ehlab.abi.display_names import abbreviate, function_name
from ehlab.flow._conditions.prover import QUICK, Effort, Prover
from ehlab.flow._conditions.state import Evidence, UserSite
from ehlab.flow._linking import Definition
from ehlab.flow._program import Program
from ehlab.flow._solver import JOINABLE_THREAD, Kind, Place, Solution
from ehlab.flow.summary import UNKNOWN, Action, Dispatch, Site

_GUESSED = "nothing shows that this callback is reached, and its exception let through"
_RARE = "the library throws it only when the system or its own state fails"

Stretch = tuple[Place, ...]  # calls that a proof has seen through, from the last to the first
_DIRECT: Sequence[Stretch] = ((),)


class Frame(NamedTuple):
    """One stay of an exception in a function: from the site that raises it, to its fate there."""

    definition: Definition
    site: Site
    selector: str = ""  # the last clause that took it
    fate: Kind = Kind.CAUGHT  # or ESCAPES, TERMINATES or POINTERS


class Throw(NamedTuple):
    """What threw, and the innermost line of the user's that it did so under."""

    thrown_by: str
    file: str
    line: int | None


class Way(NamedTuple):
    """How one exception gets from `root` to `goal`."""

    type: str
    goal: Place
    root: Place
    sites: tuple[Place, ...]  # some of the user's that it passes, from the last to the first
    doubt: str = ""  # why it is unlikely
    is_evident: bool = False  # a null pointer, or no thread, can get to the call that throws for it
    is_tested: bool = False  # the conditions at its throw were tested thoroughly
    stops: tuple[Place, ...] = ()  # `sites`, with the calls between them that proofs saw through

    @staticmethod
    def nearest(goal: Place, type_: str) -> Way:
        root, user = goal.types[type_]
        return Way(type_, goal, root, (user,) if user else ())

    def places(self) -> list[Place]:
        """All that it passes, from the root on."""
        found = [self.goal]
        for stop in (*(self.stops or self.sites), self.root):
            found = search(found[0], self.type, lambda each: each is stop) + found[1:]  # noqa: B023
        return found

    def throw(self, program: Program) -> Throw:
        """What a library throws is put down to the function of it that the user's code calls."""
        root = self.root
        place = self.sites[-1] if self.sites else root
        if not place.instance or not place.site:
            return Throw(readable(root.name), "", None)
        definition, callee = place.instance.definition, place.site.callee
        if root is place:
            name = definition.body.demangled
        elif root.instance and (not callee or callee.dispatch is not Dispatch.DIRECT):
            name = root.instance.definition.body.demangled
        elif self.type == UNKNOWN or not callee or callee.dispatch is not Dispatch.DIRECT:
            name = root.name or definition.body.demangled
        else:
            name = program.describe(definition.unit, callee)
        return Throw(readable(name), definition.file, place.site.position.line or None)


class _Step(NamedTuple):
    """What comes before a place, as far back as the user's previous sites. Each has its doubt."""

    sites: dict[Place, str]
    roots: dict[Place, str]
    stretches: Mapping[Place, Sequence[Stretch]] = {}


class Routes:
    def __init__(self, solution: Solution, prover: Prover) -> None:
        self._solution, self._prover = solution, prover
        self._steps: dict[tuple[Place, str], _Step] = {}

    def settled(self) -> Routes:
        """The routes as they are now, which later tests of conditions do not change."""
        other = copy.copy(self)
        other._prover = self._prover.snapshot()
        return other

    def settle(self, goal: Place, type_: str, effort: Effort, wants: Callable[[Way], bool]) -> None:
        """Test the conditions on one way after another, until one stands or none is left."""
        prover = self._prover
        while prover.has_work_left:
            way = next(
                (each for each in self.ways(goal, type_) if each.sites and wants(each)), None
            )
            # Undefined code is called from everywhere, so it is followed no further than one call.
            sites = () if way is None else way.sites[: 1 if type_ == UNKNOWN else None]
            questions = []
            for site in reversed(sites):
                questions.append((site, type_))
                if effort is not QUICK and not prover.can_inline(site, effort):
                    break
            if goal.name == JOINABLE_THREAD and sites:
                questions.insert(0, (sites[0], JOINABLE_THREAD))
            if not any(prover.examine(*question, effort) for question in questions):
                return

    def sweep(self, goals: Iterable[tuple[Place, str]]) -> None:
        """Test the conditions on all the ways to some goals quickly, the nearest first."""
        pending = deque((e, type_) for goal, type_ in goals for e in self.last_sites(goal, type_))
        seen = set(pending)
        while pending and self._prover.has_work_left:
            place, type_ = pending.popleft()
            self._prover.examine(place, type_, QUICK)
            earlier = self._before(place, type_)[0].sites
            new = [(site, type_) for site in earlier if (site, type_) not in seen]
            seen.update(new)
            pending += new

    def way_for_each_site(
        self, goal: Place, type_: str, wants: Callable[[Place], bool]
    ) -> Iterator[Way]:
        """Of several calls that lead to one throw, `ways` has only the first."""
        for site, doubt in self.last_sites(goal, type_).items():
            if wants(site):
                yield from islice(self._ways_through({site: doubt}, goal, type_), 1)

    def ways(self, goal: Place, type_: str) -> Iterator[Way]:
        """One for each throw and each of the user's calls under which a library throws.

        Those with no doubt come first, and the shortest first among them.
        """
        for root, doubt in self._step(goal, type_).roots.items():
            yield Way(type_, goal, root, (), doubt)
        yield from self._ways_through(self.last_sites(goal, type_), goal, type_)

    def _ways_through(self, last_sites: dict[Place, str], goal: Place, type_: str) -> Iterator[Way]:
        queues = deque[Way](), deque[Way]()
        for site, doubt in last_sites.items():
            queues[bool(doubt)].append(Way(type_, goal, site, (site,), doubt, stops=(site,)))
        seen = set()
        while any(queues):
            way = (queues[0] or queues[1]).popleft()
            if way.root in seen:
                continue
            seen.add(way.root)
            step, evident = self._before(way.root, type_)
            if step.roots:
                root, doubt = min(step.roots.items(), key=lambda each: bool(each[1]))
                is_evident = way.is_evident or way.root in evident
                is_tested = self._prover.has_tried_hard(way.root, type_)
                doubt = way.doubt or doubt
                yield Way(type_, goal, root, way.sites, doubt, is_evident, is_tested, way.stops)
            for site, doubt in step.sites.items():
                if site not in seen:
                    stops = (*way.stops, *min(step.stretches.get(site, _DIRECT), key=len), site)
                    sites, doubt = (*way.sites, site), way.doubt or doubt
                    further = Way(type_, goal, site, sites, doubt, site in evident, stops=stops)
                    queues[bool(doubt)].append(further)

    def last_sites(self, goal: Place, type_: str) -> dict[Place, str]:
        sites = self._step(goal, type_).sites
        if goal.name != JOINABLE_THREAD:
            return sites
        return {site: doubt for site, doubt in sites.items() if self._prover.may_abandon(site)}

    def may_raise(self, place: Place, type_: str) -> bool:
        return self._prover.sources(place, type_) != {}

    def stretches(self, place: Place, type_: str) -> Mapping[Place, Sequence[Stretch]]:
        """The sites that come before one, each with what can lie between the two."""
        step = self._before(place, type_)[0]
        return step.stretches or dict.fromkeys(step.sites, _DIRECT)

    def _before(self, place: Place, type_: str) -> tuple[_Step, list[Place]]:
        """With the sites at which the throw is evident."""
        sources = self._prover.sources(place, type_)
        if sources is None or self._solution.program.is_wary:
            return self._step(place, type_), []
        stretches: dict[Place, list[Stretch]] = {}
        evident = []
        for chain, evidence in sources.items():
            inlined = (each for site in chain[1:-1] for each in self._raising(site, type_))
            between = tuple(filter(_is_users_start, inlined))
            if all(self.may_raise(each, type_) for each in between):
                for each in self._raising(chain[-1], type_):
                    stretches.setdefault(each, []).append(between)
                    evident += [each] * (evidence is Evidence.EVIDENT)
        if place in stretches:
            return self._step(place, type_), evident
        return _Step(dict.fromkeys(stretches, ""), {}, stretches), evident

    def _raising(self, site: UserSite, type_: str) -> list[Place]:
        definition, number = site
        return [
            place
            for instance in self._solution.instances[definition].values()
            for each, place in instance.raised.items()
            if each.number == number and type_ in place.types
        ]

    def _step(self, start: Place, type_: str) -> _Step:
        if (found := self._steps.get((start, type_))) is not None:
            return found
        found = self._steps[start, type_] = _Step({}, {})
        queues, seen = (deque([(start, "")]), deque[tuple[Place, str]]()), set()
        while any(queues):
            place, doubt = (queues[0] or queues[1]).popleft()
            if place in seen:
                continue
            seen.add(place)
            doubt = doubt or _doubt_about(place)
            if type_ in place.seeds:
                found.roots[place] = doubt
            for source in place.sources_of(type_):
                if not _is_users_start(source):
                    queues[bool(doubt)].append((source, doubt))
                elif found.sites.get(source, True):
                    found.sites[source] = doubt
        return found


def _doubt_about(place: Place) -> str:
    if place.kind is Kind.GUESSED:
        return _GUESSED
    name = place.name if place.kind is Kind.EXTERNAL else ""
    if place.kind is Kind.ESCAPES and place.instance and place.instance.definition.body.is_library:
        name = place.instance.definition.body.demangled
    name = name.replace("a virtual function of ", "") + "::()" * is_description(name)
    return _RARE if "std::" in name and library.is_kind("rarely_fails", name) else ""


def is_start(place: Place) -> bool:
    return place.site is not None and (place.site.action is not Action.RESUME or bool(place.seeds))


def _is_users_start(place: Place) -> bool:
    is_wrapper = place.instance and place.instance.definition.body.name.startswith("_GLOBAL__")
    return is_start(place) and place.is_users_site and not is_wrapper


def search(goal: Place, type_: str, is_wanted: Callable[[Place], bool]) -> list[Place]:
    """The shortest way from a wanted place to `goal`; `goal` alone if there is none."""
    after: dict[Place, Place | None] = {goal: None}
    pending = deque([goal])
    while pending:
        place: Place | None = pending.popleft()
        assert place
        if is_wanted(place):
            way = []
            while place:
                way.append(place)
                place = after[place]
            return way
        for source in place.sources_of(type_):
            if source not in after:
                after[source] = place
                pending.append(source)
    return [goal]


def frames(way: list[Place]) -> list[Frame]:
    found: list[Frame] = []
    for place in way:
        if place.kind is Kind.RAISED and place.instance and place.site:
            if place.site.action is not Action.RESUME or not found:
                found.append(Frame(place.instance.definition, place.site))
        elif found and place.kind is Kind.ENTERED:
            found[-1] = found[-1]._replace(selector=place.name)
        elif found and place.kind in (Kind.ESCAPES, Kind.TERMINATES, Kind.POINTERS):
            found[-1] = found[-1]._replace(fate=place.kind)
    return found


@lru_cache(maxsize=1 << 14)
def readable(demangled: str) -> str:
    """A function's `name`; a description such as "a function pointer" stays as it is."""
    return demangled if is_description(demangled) else function_name(demangled)


def shortened(name: str) -> str:
    return abbreviate(name) if "<" in name and not is_description(name) else name


def is_description(name: str) -> bool:
    return name.startswith(("a ", "an ", "the ", "inline assembly"))
