"""Walk a solution backwards, to find the throws from which a type gets to a place.

The walk goes from one of the user's sites to the next, and passes none at which the conditions have
ruled the type out.
"""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import partial
from itertools import islice
from operator import is_
from typing import NamedTuple

from ehlab.abi import library
from ehlab.abi.type_names import PANIC
from ehlab.flow._callees import calls_std_function
from ehlab.flow._conditions.calls import Effort
from ehlab.flow._conditions.prover import QUICK, Prover
from ehlab.flow._conditions.state import Evidence, UserSite
from ehlab.flow._solver import JOINABLE_THREAD, Kind, Place, Solution
from ehlab.flow._wording import Throw, is_description, readable
from ehlab.flow.summary import UNKNOWN, USERS_CODE, Action, Dispatch, Site
from ehlab.ir.analysis.orders import reach

_GUESSED = "nothing shows that this callback is reached, and its exception let through"
_RARE = "the library throws it only when the system or its own state fails"

Stretch = tuple[Place, ...]  # calls that a proof has seen through, from the last to the first
_DIRECT: Sequence[Stretch] = ((),)


class Stay(NamedTuple):
    """An exception's stay in a function: from the site that raises it, to its fate there."""

    module: str
    function: str
    site: Site
    selector: str = ""  # the last clause that took it
    fate: Kind = Kind.CAUGHT  # or ESCAPES, TERMINATES or POINTERS


class Likelihood(IntEnum):
    KNOWN = 0  # the code throws this type, and nothing rules it out
    UNLIKELY = 1
    MEMORY = 2
    UNDEFINED = 3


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
            found = search(found[0], self.type, partial(is_, stop)) + found[1:]
        return found

    @property
    def throw(self) -> Throw:
        """What a library throws is put down to the function of it that the user's code calls."""
        root = self.root
        place = self.sites[-1] if self.sites else root
        if not place.site:
            return Throw(readable(root.name), "", None)
        callee = place.site.callee
        direct = callee.name if callee and callee.dispatch is Dispatch.DIRECT else ""
        if root is place or (root.instance and not direct):
            name = root.definition.body.demangled
        elif self.type == UNKNOWN or not direct:
            name = root.name or place.definition.body.demangled
        else:
            name = place.definition.unit.demangled(direct)
        return Throw(readable(name), *place.position)

    @property
    def rank(self) -> tuple[int, ...]:
        """A way that has withstood the thorough test is likelier than one that has not had it."""
        return self.likelihood, not self.is_tested, len(self.sites)

    @property
    def is_from_callback(self) -> bool:
        """Whether a library's user throws from a callback or an overrider, and not in a stream."""
        site = self.sites[-1].site if self.sites and self.root.name == USERS_CODE else None
        if not site or not site.callee:
            return False
        return site.callee.dispatch is not Dispatch.DIRECT or calls_std_function(site.callee.name)

    @property
    def is_likely(self) -> bool:
        return self.likelihood is Likelihood.KNOWN

    @property
    def likelihood(self) -> Likelihood:
        if self.type == UNKNOWN:
            return Likelihood.UNDEFINED
        is_too_large = self.type in library.TOO_LARGE and not self.root.is_users_site
        if self.type == library.OUT_OF_MEMORY or is_too_large:
            return Likelihood.MEMORY
        return Likelihood.UNLIKELY if self.doubt or self.doubt_about_throw() else Likelihood.KNOWN

    def doubt_about_throw(self) -> str:
        """For what a library throws only if its caller is unusually wrong, or may throw at all."""
        if self.root.is_users_site:
            return ""
        site = self.sites[-1].site if self.sites else None
        if self.type == "std::regex_error" and site and site.callee and site.callee.has_literal:
            return "the pattern is a literal, so any run that gets there would show it"
        if self.root.kind is not Kind.EXTERNAL:
            return ""
        if self.type == "std::logic_error" and not self.is_evident:
            return "it is for a string that is made from a null pointer, and none is in sight"
        if not self.is_evident and library.is_kind("ends_thread", self.root.name):
            return "it takes a thread that joins itself" if self.type == "std::system_error" else ""
        if self.type == PANIC and not library.is_sure_to_panic(self.root.name):
            return "any function of Rust's library is taken to be able to panic"
        return ""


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
            wanted = (way.sites for way in self.ways(goal, type_) if way.sites and wants(way))
            # Undefined code is called from everywhere, so it is followed no further than one call.
            sites = next(wanted, ())[: 1 if type_ == UNKNOWN else None]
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
        raised = self._solution.raised_in(definition)
        return [place for each, place in raised if each == number and type_ in place.types]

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
    if place.kind is Kind.ESCAPES and place.definition.body.is_library:
        name = place.definition.body.demangled
    name = name.replace("a virtual function of ", "") + "::()" * is_description(name)
    return _RARE if "std::" in name and library.is_kind("rarely_fails", name) else ""


def is_start(place: Place) -> bool:
    return place.site is not None and (place.site.action is not Action.RESUME or bool(place.seeds))


def _is_users_start(place: Place) -> bool:
    is_users = is_start(place) and place.is_users_site
    return is_users and not place.definition.body.name.startswith("_GLOBAL__")  # only a wrapper


def shortest(
    start: Place, edges: Callable[[Place], Iterable[Place]], is_end: Callable[[Place], bool]
) -> list[Place]:
    """From the nearest end back to `start`; `start` alone if there is none."""
    came_from: dict[Place, list[Place]] = {start: []}
    queue = [start]
    for place in queue:
        if is_end(place):
            return reach([place], came_from.__getitem__)
        for each in edges(place):
            if each not in came_from:
                came_from[each] = [place]
                queue.append(each)
    return [start]


def search(goal: Place, type_: str, is_wanted: Callable[[Place], bool]) -> list[Place]:
    """The shortest way of a type from a wanted place to `goal`."""
    return shortest(goal, lambda place: place.sources_of(type_), is_wanted)


def stays(way: list[Place]) -> list[Stay]:
    found: list[Stay] = []
    for place in way:
        if place.site and (place.site.action is not Action.RESUME or not found):
            found.append(Stay(place.definition.module, place.definition.body.name, place.site))
        elif found and place.kind is Kind.ENTERED:
            found[-1] = found[-1]._replace(selector=place.name)
        elif found and place.kind in (Kind.ESCAPES, Kind.TERMINATES, Kind.POINTERS):
            found[-1] = found[-1]._replace(fate=place.kind)
    return found
