"""All the ways of one type to one place, as the throws and the calls that they are made of.

The ways are too many to list, and their links are not. Any new way has a link that no old one had,
so the links are also what a baseline keeps.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise

from ehlab.flow._linking import Definition
from ehlab.flow._routes import Routes, Way, shortest
from ehlab.flow._solver import Place
from ehlab.flow._types import spelling
from ehlab.ir.analysis.orders import reach
from ehlab.results import Link

# With the function and the number of its site, which tell the calls on one line apart.
SitedLink = tuple[Link, Definition, int]


class Ways:
    """The user's sites that lie between a throw and `goal`, less those that are ruled out."""

    def __init__(self, routes: Routes, goal: Place, type_: str) -> None:
        self.throws = {way.sites[-1]: way for way in routes.ways(goal, type_) if way.sites}
        self._type, self._last = type_, routes.last_sites(goal, type_)
        self._callers: dict[Place, dict[Place, None]] = defaultdict(dict)
        for site in reach(self._last, lambda each: routes.stretches(each, type_)):
            for source, stretches in routes.stretches(site, type_).items():
                for between in stretches:
                    for caller, callee in pairwise((site, *between, source)):
                        self._callers[callee][caller] = None
        self._callees: dict[Place, list[Place]] = {each: [] for each in self._above(self.throws)}
        for callee in self._callees:
            for caller in self._callers[callee]:
                self._callees[caller].append(callee)

    def _above(self, sites: Iterable[Place]) -> list[Place]:
        return reach(sites, self._callers.__getitem__)

    def fork(self, throw: Place) -> tuple[Definition, list[Place]] | None:
        """The function with a throw, or else its only caller, if several lines call that.

        Calls further up are too far from the throw to be what should guard it.
        """
        sites = [throw]
        for _ in range(2):
            callers = list(dict.fromkeys(each for site in sites for each in self._callers[site]))
            if len({each.position for each in callers}) > 1:
                return sites[0].definition, callers
            sites = callers
        return None

    def links(self, lasts: Iterable[Place] | None = None) -> list[SitedLink]:
        """Of the ways that end with these sites; by default, of all."""
        starts = filter(self._callees.__contains__, self._last if lasts is None else lasts)
        sites = reach(starts, self._callees.__getitem__)
        return [link for site in sites for link in self._links_by_site[site]]

    @cached_property
    def _links_by_site(self) -> dict[Place, list[SitedLink]]:
        likely = {site for site, way in self.throws.items() if way.is_likely}
        leads_to_likely, thrown = set(self._above(likely)), spelling(self._type)
        found = {}
        for site, callees in self._callees.items():
            called: dict[Definition, bool] = defaultdict(bool)
            for callee in callees:
                called[callee.definition] |= callee in leads_to_likely
            found[site] = [
                link_at(site, thrown, each.name, False, is_likely)
                for each, is_likely in called.items()
            ]
            if way := self.throws.get(site):
                found[site].append(link_at(site, thrown, way.throw.thrown_by, True, site in likely))
        return found

    def through(self, is_wanted: Callable[[Place], bool]) -> Way | None:
        """A way that passes a wanted site, from the likeliest throw under it."""
        if not (site := next(filter(is_wanted, self._callees), None)):
            return None
        under = reach([site], self._callees.__getitem__)
        ways = (self.throws[each] for each in under if each in self.throws)
        way = min(ways, key=lambda each: each.likelihood)
        above = shortest(site, self._callers.__getitem__, self._last.__contains__)
        below = shortest(site, self._callees.__getitem__, lambda each: each is way.sites[-1])
        return way._replace(stops=(*above[:-1], *reversed(below)))


def link_at(site: Place, type_: str, source: str, is_throw: bool, is_likely: bool) -> SitedLink:
    link = Link(type_, *site.position, site.definition.name, source, is_throw, is_likely)
    return link, *site.call


def merged(links: Iterable[SitedLink]) -> tuple[Link, ...]:
    """The copies of an inline function, and the variants of a constructor, count once."""
    most: dict[Link, int] = defaultdict(int)
    for (link, _), count in Counter(each[:2] for each in dict.fromkeys(links)).items():
        most[link] = max(most[link], count)
    return tuple(link for link, count in most.items() for _ in range(count))
