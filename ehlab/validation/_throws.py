"""Choose which calls of a run to make throw next, and with which types."""

from __future__ import annotations

import dataclasses
import heapq
import random
from collections import Counter
from collections.abc import Hashable, Iterator
from enum import IntEnum
from itertools import count
from typing import NamedTuple

from ehlab.abi.type_names import ANY_OTHER
from ehlab.interpreter.events import Event
from ehlab.interpreter.inputs import Scenario
from ehlab.ir import Instruction
from ehlab.validation._coverage import Coverage
from ehlab.validation._trials import ModulePair, Trial, types_named_by

_MOST_THROWS = 4
_MOST_VISITS = 3  # of one call in one run
_MOST_REPEATS = 4  # paths on which one of the function's own calls throws ahead of other work


class Novelty(IntEnum):
    """What is new about a throw, from the most pressing to the least."""

    OWN_CALL = 0  # a call in either version of the function itself
    USEFUL_PATH = 1  # a known call, on another path, whose pad leads to wanted code
    INNER_CALL = 2
    TYPE = 3
    PATH = 4


class _Planned(NamedTuple):
    novelty: Novelty
    earlier_throws: int
    order: int
    base: Scenario
    throws: dict[Hashable, str]
    calls: list[Instruction]  # the function's own, in each version


class Throws:
    """A queue of scenarios, each of which adds one throw to a run that has been made."""

    def __init__(self, pair: ModulePair, coverage: Coverage, chance: random.Random) -> None:
        self._coverage = coverage
        self._pair = pair
        self._chance = chance
        self._queue: list[_Planned] = []
        self._order = count()
        self._planned: set[Hashable] = set()
        self._repeats: Counter[Hashable] = Counter()

    @property
    def next_novelty(self) -> Novelty | None:
        return self._queue[0][0] if self._queue else None

    def pop(self) -> Scenario:
        planned = heapq.heappop(self._queue)
        return dataclasses.replace(planned.base, throws=planned.throws)

    def keep_useful(self) -> None:
        """Drop the throws from calls that have thrown, unless their pads are still missing."""
        unwound, missing = self._coverage.unwound, self._coverage.missing
        self._queue = sorted(
            each
            for each in self._queue
            if any(call not in unwound or call.unwind_dest in missing for call in each.calls)
        )

    def plan(self, trial: Trial) -> None:
        before, told, base = trial.before, trial.scenario.throws, None
        counterparts = {event.key: event for event in trial.after.outside.events}
        events = [event for event in before.outside.events if event.position < trial.compared]
        if not trial.is_complete:  # an allocation that is too large can still throw
            events += [e for e in before.outside.events[len(events) :][:1] if e.is_elidable]
        thrown = [event for event in events if event.thrown and event.key in told]
        throws = {event.key: told[event.key] for event in thrown}
        first = thrown[-1].number + 1 if thrown else 0
        visits: Counter[Hashable] = Counter()
        last = {event.stack: event for event in events[first:]}
        route, time = set(), 0
        for event in events[first:]:
            if not (event.may_throw or event.other_exits) or event.key not in counterparts:
                continue
            route.update(before.path[time : event.time])
            time = event.time
            visits[event.stack] += 1
            place = (len(route), visits[event.stack], len(throws), trial.scenario.havoc)
            if visits[event.stack] <= _MOST_VISITS:
                found = self._throws_at(event, counterparts[event.key], place, trial)
            else:
                found = self._late_throws(event) if last[event.stack] is event else iter(())
            for novelty, type_ in found:
                base = base or before.inputs.replay()
                more = {**throws, event.key: type_}
                calls = [each.stack[0] for each in (event, counterparts[event.key])]
                planned = _Planned(novelty, len(throws), next(self._order), base, more, calls)
                heapq.heappush(self._queue, planned)

    def _late_throws(self, event: Event) -> Iterator[tuple[Novelty, str]]:
        """An invoke in a loop throws once in a late turn, since its pad may be wrong only then."""
        call = event.stack[-1]
        if (
            len(event.stack) == 1
            and call.unwind_dest
            and event.may_throw
            and call not in self._planned
        ):
            self._planned.add(call)
            yield Novelty.OWN_CALL, ANY_OTHER

    def _throws_at(
        self, event: Event, counterpart: Event, place: Hashable, trial: Trial
    ) -> Iterator[tuple[Novelty, str]]:
        """The types that are worth throwing here."""
        stacks = (event.stack, counterpart.stack)
        if (stacks, place) in self._planned:
            return
        self._planned.add((stacks, place))
        sites = event.stack + counterpart.stack
        named = (type_ for site in sites for type_ in self._pair.types_in(site.function))
        types = [*dict.fromkeys(named), ANY_OTHER] if event.may_throw else []
        types += event.other_exits
        if stacks in self._planned:
            if len(trial.scenario.throws) < _MOST_THROWS:
                pads = (stack[0].unwind_dest for stack in stacks)
                self._repeats[stacks[0][0]] += 1
                is_useful = any(map(self._coverage.leads_to_wanted, pads))
                is_useful &= self._repeats[stacks[0][0]] <= _MOST_REPEATS
                yield Novelty.USEFUL_PATH if is_useful else Novelty.PATH, self._chance.choice(types)
            return
        self._planned.add(stacks)
        around = [site.unwind_dest.pad for site in sites if site.unwind_dest]
        near = [ANY_OTHER, *event.other_exits, *(t for pad in around for t in types_named_by(pad))]
        for type_ in types:
            own = (event.stack[0], counterpart.stack[0], type_)
            if type_ in near and own not in self._planned:
                self._planned.add(own)
                yield Novelty.OWN_CALL, type_
            else:
                yield Novelty.INNER_CALL if type_ in near else Novelty.TYPE, type_
