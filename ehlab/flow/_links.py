"""All the ways of one type to one place, as the throws and the calls that they are made of.

The ways are too many to list, and their links are not. Any new way has a link that no old one had,
so the links are also what a baseline keeps.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise

from ehlab.flow._linking import Definition
from ehlab.flow._program import Program
from ehlab.flow._routes import Routes, Way, readable
from ehlab.flow._solver import Place
from ehlab.flow._types import spelling
from ehlab.ir.analysis.orders import reach
from ehlab.results import Link

Edges = Mapping[Place, Iterable[Place]]
# With the function and the number of its site, which tell the calls on one line apart.
SitedLink = tuple[Link, Definition, int]


class Ways:
    """The user's sites that lie between a throw and `goal`, less those that are ruled out."""

    def __init__(self, routes: Routes, goal: Place, type_: str) -> None:
        self._throws = {way.sites[-1]: way for way in routes.ways(goal, type_) if way.sites}
        self._type, self._last = type_, routes.last_sites(goal, type_)
        self._callers: dict[Place, dict[Place, None]] = defaultdict(dict)
        for site in reach(self._last, lambda each: routes.stretches(each, type_)):
            for source, stretches in routes.stretches(site, type_).items():
                for between in stretches:
                    for caller, callee in pairwise((site, *between, source)):
                        self._callers[callee][caller] = None
        self._callees: dict[Place, list[Place]] = {each: [] for each in self._above(self._throws)}
        for callee in self._callees:
            for caller in self._callers[callee]:
                self._callees[caller].append(callee)

    @property
    def throws(self) -> Iterable[Way]:
        """One way from each."""
        return self._throws.values()

    def _above(self, sites: Iterable[Place]) -> list[Place]:
        return reach(sites, self._callers.__getitem__)

    def fork(self, throw: Place) -> tuple[Definition, list[Place]] | None:
        """The function with a throw, or else its only caller, if several lines call that.

        Calls further up are too far from the throw to be what should guard it.
        """
        sites = [throw]
        for _ in range(2):
            callers = list(dict.fromkeys(each for site in sites for each in self._callers[site]))
            if len(set(map(position_of, callers))) > 1:
                return definition_of(sites[0]), callers
            sites = callers
        return None

    def links(
        self, program: Program, is_likely: Callable[[Way], bool]
    ) -> Callable[[Iterable[Place]], list[SitedLink]]:
        """What gives the links of the ways that end with some sites."""
        likely = {site for site, way in self._throws.items() if is_likely(way)}
        leads_to_likely, thrown = set(self._above(likely)), spelling(self._type)
        own: dict[Place, list[SitedLink]] = {}
        for site, callees in self._callees.items():
            names: dict[Definition, bool] = defaultdict(bool)
            for callee in callees:
                names[definition_of(callee)] |= callee in leads_to_likely
            own[site] = [
                link_at(site, thrown, readable(callee.body.demangled), False, is_so)
                for callee, is_so in names.items()
            ]
            if way := self._throws.get(site):
                thrower = way.throw(program).thrown_by
                own[site].append(link_at(site, thrown, thrower, True, site in likely))

        def under(sites: Iterable[Place]) -> list[SitedLink]:
            starts = (each for each in sites if each in own)
            return [link for site in reach(starts, self._callees.__getitem__) for link in own[site]]

        return under

    def through(self, is_wanted: Callable[[Place], bool], rank: Callable[[Way], int]) -> Way | None:
        """A way that passes a wanted site, from the throw under it that ranks first."""
        if not (site := next(filter(is_wanted, self._callees), None)):
            return None
        under = reach([site], self._callees.__getitem__)
        way = min((self._throws[each] for each in under if each in self._throws), key=rank)
        above = _shortest(site, self._callers, self._last.__contains__)
        below = _shortest(site, self._callees, lambda each: each is way.sites[-1])
        return way._replace(stops=(*above[:0:-1], *below))


def _shortest(start: Place, edges: Edges, is_end: Callable[[Place], bool]) -> Sequence[Place]:
    pending, seen = deque([[start]]), {start}
    while not is_end((path := pending.popleft())[-1]):
        pending += ([*path, each] for each in edges[path[-1]] if each not in seen)
        seen.update(edges[path[-1]])
    return path


def definition_of(site: Place) -> Definition:
    assert site.instance
    return site.instance.definition


def position_of(site: Place) -> tuple[str, int | None]:
    assert site.site
    return definition_of(site).file, site.site.position.line or None


def link_at(site: Place, type_: str, source: str, is_throw: bool, is_likely: bool) -> SitedLink:
    assert site.site
    definition = definition_of(site)
    name = readable(definition.body.demangled)
    link = Link(type_, *position_of(site), name, source, is_throw, is_likely)
    return link, definition, site.site.number


def merged(links: Iterable[SitedLink]) -> tuple[Link, ...]:
    """The copies of an inline function, and the variants of a constructor, count once."""
    most: dict[Link, int] = defaultdict(int)
    for (link, _), count in Counter(each[:2] for each in dict.fromkeys(links)).items():
        most[link] = max(most[link], count)
    return tuple(link for link, count in most.items() for _ in range(count))
