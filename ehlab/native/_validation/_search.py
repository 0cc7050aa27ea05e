"""Choose the scenarios for one function: every throw first, then the paths not yet taken."""

from __future__ import annotations

import dataclasses
import heapq
import random
from collections import Counter, deque
from collections.abc import Hashable, Iterator
from itertools import count

from ehlab.ir import Block, Instruction
from ehlab.ir._type_names import ANY_OTHER
from ehlab.native._interpreter._inputs import Scenario
from ehlab.native._interpreter._machine import Machine
from ehlab.native._interpreter._stops import Stop
from ehlab.native._interpreter._stubs import Event
from ehlab.native._validation._steering import Witness, steer
from ehlab.native._validation._trials import Subject, Trial, types_named_by

# What is new about a throw, from the most to the least pressing.
_OWN_CALL, _INNER_CALL, _TYPE, _PATH = range(4)
_SEEDS = 6  # fresh sets of inputs that every function gets
_ATTEMPTS = 12  # at each branch that has not gone every way
_MOST_THROWS = 4
_FEW_TYPES = 4


class Search:
    """`budget` bounds the runs beyond those in which one of the function's own calls throws."""

    def __init__(self, subject: Subject, budget: int) -> None:
        self.runs = self.complete_runs = self.throws = 0
        self.reached: set[Block] = set()  # in either module, and in the callees too
        self.first_complete: Trial | None = None
        self.last_stop: Stop | None = None
        self._subject = subject
        self._budget = budget
        self._chance = random.Random(subject.first_seed)
        self._seeds = count(subject.first_seed)
        self._order = count()
        self._queue: list[tuple[int, int, int, Scenario]] = []
        self._planned: set[Hashable] = set()
        self._taken: set[tuple[Block | None, Block]] = set()
        self._witnesses: dict[Block, list[Witness]] = {}
        self._branches: deque[Block] = deque()
        self._attempts: Counter[Block] = Counter()
        self._repairs: deque[tuple[Witness, Instruction | None]] = deque(maxlen=8)
        self._may_alias = not subject.bench.before.linker.counts_references

    def find_difference(self) -> Trial | None:
        for scenario in self._scenarios():
            trial = self._subject.run(scenario)
            self._learn(trial)
            if trial.difference:
                return trial
            self._plan_throws(trial)
        return None

    def _scenarios(self) -> Iterator[Scenario]:
        seeds = 0
        for turn in range(self._budget):
            wants_seed = seeds < _SEEDS or not self.complete_runs
            throw, steered = self._next_throw, self._next_steered
            for source in (throw, steered) if turn % 2 else (steered, throw):
                if scenario := None if wants_seed and turn % 3 == 0 else source():
                    break
            if not scenario and not wants_seed and seeds >= _SEEDS + self._budget // 20:
                return
            if not scenario:
                scenario, seeds = Scenario(next(self._seeds), meddling=seeds % 3 == 2), seeds + 1
            yield scenario
            while self._queue and self._queue[0][0] == _OWN_CALL:
                yield heapq.heappop(self._queue)[-1]

    def _next_throw(self) -> Scenario | None:
        return heapq.heappop(self._queue)[-1] if self._queue else None

    def _next_steered(self) -> Scenario | None:
        if self._repairs and (not self._branches or self._chance.random() < 0.4):
            return steer(*self._repairs.pop(), self._may_alias, self._chance)
        while self._branches:
            block = self._branches.popleft()
            missed = [target for target in block.successors if (block, target) not in self._taken]
            if missed and self._attempts[block] < _ATTEMPTS * len(missed):
                self._attempts[block] += 1
                self._branches.append(block)
                witness = self._chance.choice(self._witnesses[block])
                if scenario := steer(witness, block.last, self._may_alias, self._chance):
                    return scenario
        return None

    def _learn(self, trial: Trial) -> None:
        before = trial.before
        self.runs += 1
        self.complete_runs += trial.is_complete
        self.throws += any(event.thrown for event in before.outside.events)
        if trial.is_complete:
            self.first_complete = self.first_complete or trial
        is_new = self._note_branches(before)
        for machine in (before, trial.after):
            self.reached.update(_compared_blocks(trial, machine))
        if before.stop and not trial.is_complete:
            self.last_stop = before.stop
            if is_new or not self.complete_runs:
                witness = Witness(before.inputs, len(before.path))
                self._repairs += [(witness, before.stop.at)] * 2

    def _note_branches(self, machine: Machine) -> bool:
        known, times = len(self._taken), {}
        for time, edge in enumerate(machine.path, 1):
            self._taken.add((edge.source, edge.body.block))
            times[edge.body.block] = time
        is_new = len(self._taken) > known
        for block, time in times.items():
            is_branch = block.terminator.opcode in ("br", "switch") and len(block.successors) > 1
            if is_branch and block.function is self._subject.before:
                if block not in self._witnesses:
                    self._branches.append(block)
                witnesses = self._witnesses.setdefault(block, [])
                if is_new or not witnesses:
                    witnesses[2:] = [*witnesses[2:][-1:], Witness(machine.inputs, time)]
        return is_new

    def _plan_throws(self, trial: Trial) -> None:
        inputs, events = trial.before.inputs, trial.before.outside.events[: trial.compared]
        throws = {
            index: type_
            for index, type_ in trial.scenario.throws.items()
            if index < len(events) and events[index].may_throw
        }
        pinned = {key: draw.value for key, draw in inputs.draws.items()}
        base = dataclasses.replace(trial.scenario, pinned=pinned, objects=inputs.objects)
        first = max(throws, default=-1) + 1
        visits: Counter[Hashable] = Counter()
        path, route, seen, time = trial.before.path, 0, set(), 0
        for index, (event, twin) in enumerate(
            zip(events, trial.after.outside.events, strict=False)
        ):
            for edge in path[time : event.time]:
                if edge not in seen:
                    seen.add(edge)
                    route = route * 31 + edge.body.block.id & 0xFFFF_FFFF_FFFF
            time = event.time
            visits[event.stack] += 1
            if index < first or not event.may_throw or visits[event.stack] > 3:
                continue
            place = (route, visits[event.stack], base.meddling)
            for urgency, type_ in self._throws_at(event, twin, place, len(throws)):
                scenario = dataclasses.replace(base, throws={**throws, index: type_})
                heapq.heappush(self._queue, (urgency, len(throws), next(self._order), scenario))

    def _throws_at(
        self, event: Event, twin: Event, place: Hashable, earlier: int
    ) -> Iterator[tuple[int, str]]:
        """The types that are worth throwing here, each with how pressing it is."""
        stacks = (event.stack, twin.stack)
        if (stacks, place) in self._planned:
            return
        self._planned.add((stacks, place))
        sites = event.stack + twin.stack
        types = [t for site in sites for t in self._subject.bench.types_in(site.function)]
        types = [*dict.fromkeys(types), ANY_OTHER]
        if stacks in self._planned:
            if earlier < _MOST_THROWS:
                yield _PATH, self._chance.choice(types)
            return
        self._planned.add(stacks)
        pads = [site.unwind_dest.pad for site in sites if site.unwind_dest]
        near = [ANY_OTHER, *(type_ for pad in pads for type_ in types_named_by(pad))]
        for type_ in types:
            own = (event.stack[0], twin.stack[0], type_)
            if len(types) > _FEW_TYPES and type_ not in near:
                yield _TYPE, type_
            else:
                yield _INNER_CALL if own in self._planned else _OWN_CALL, type_
                self._planned.add(own)


def _compared_blocks(trial: Trial, machine: Machine) -> list[Block]:
    """The blocks that a run entered before the last event that was compared."""
    path, events = machine.path, machine.outside.events[: trial.compared]
    if not trial.is_complete and not trial.difference:
        path = path[: events[-1].time] if events else []
    return [edge.body.block for edge in path]
