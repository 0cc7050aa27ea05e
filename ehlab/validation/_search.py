"""Choose the scenarios for one function: every throw first, then the paths not yet taken."""

from __future__ import annotations

import dataclasses
import heapq
import random
from collections import Counter, deque
from collections.abc import Hashable, Iterator
from itertools import count

from ehlab.abi.type_names import ANY_OTHER
from ehlab.interpreter.inputs import Scenario
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stops import NullPointer, Stop, TooLong
from ehlab.interpreter.stubs import Event
from ehlab.ir import Block, Constant, Instruction, preorder
from ehlab.validation._steering import Witness, close_loop, repair, steer
from ehlab.validation._trials import Subject, Trial, types_named_by

# What is new about a throw, from the most to the least pressing.
_OWN_CALL, _INNER_CALL, _TYPE, _PATH = range(4)
_SEEDS = 6  # fresh sets of inputs that every function gets
_ATTEMPTS = 12  # at each branch that has not gone every way
_MOST_THROWS = 4
_FEW_TYPES = 4
_STEPS_A_CALL = 10
_STEPS_A_RUN = 1000  # longer runs use up more of the budget
_PATIENCE = 40
_TRIES_TO_FINISH = 60  # whatever the budget, while no run has come to an end


class Search:
    """`budget` bounds the runs beyond those in which one of the function's own calls throws."""

    def __init__(self, subject: Subject, budget: int) -> None:
        self.runs = self.complete_runs = self.throws = self.untried = 0
        self.reached: set[Block] = set()  # in either module, and in the callees too
        self.first_complete: Trial | None = None
        self.last_stop: Stop | None = None
        self._subject = subject
        self._budget = budget
        self._allowance = max(budget, 100) * _STEPS_A_RUN * 5
        self._chance = random.Random(subject.first_seed)
        self._seeds = count(subject.first_seed)
        self._order = count()
        self._queue: list[tuple[int, int, int, Scenario]] = []
        self._planned: set[Hashable] = set()
        self._taken: set[tuple[Block | None, Block]] = set()
        self._witnesses: dict[Block, list[Witness]] = {}
        self._own: deque[Block] = deque()  # branches that have not gone every way
        self._inner: deque[Block] = deque()  # and those of the callees
        self._goals = [block for block in preorder(subject.before) if _is_worth_reaching(block)]
        self._steps = 0
        self._cut_short: Scenario | None = None
        self._attempts: Counter[Block] = Counter()
        self._repairs: deque[Scenario] = deque(maxlen=8)
        self._closed: deque[Scenario] = deque()  # endless runs, changed so that they may end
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
        for turn in range(max(self._budget, _TRIES_TO_FINISH)):
            is_spent = turn >= self._budget or self._steps > self._budget * _STEPS_A_RUN
            if is_spent and (self.complete_runs or turn >= _TRIES_TO_FINISH):
                return
            if not self.complete_runs and self._cut_short and turn == _TRIES_TO_FINISH // 2:
                yield dataclasses.replace(self._cut_short, patience=_PATIENCE)  # a long loop?
            wants_seed = seeds < _SEEDS or not self.complete_runs
            throw, steered = self._next_throw, self._next_steered
            throws_first = turn % (4 if self._is_blocked() else 2) == 1
            for source in (throw, steered) if throws_first else (steered, throw):
                if scenario := None if wants_seed and turn % 3 == 0 else source():
                    break
            if not scenario and not wants_seed and seeds >= _SEEDS + self._budget // 20:
                return
            if not scenario:
                scenario, seeds = Scenario(next(self._seeds), meddling=seeds % 3 == 2), seeds + 1
            yield scenario
            yield from self._own_throws()

    def _own_throws(self) -> Iterator[Scenario]:
        """These have an allowance apart, which only a function of very many calls uses up."""
        steps = self._steps
        while self._queue and self._queue[0][0] == _OWN_CALL:
            scenario, start = heapq.heappop(self._queue)[-1], self._steps
            if self._allowance < 0:
                self.untried += 1
                continue
            yield scenario
            self._allowance -= self._steps - start
        self._steps = steps

    def _is_blocked(self) -> bool:
        while self._goals and self._goals[-1] in self.reached:
            self._goals.pop()
        return bool(self._goals)

    def _next_throw(self) -> Scenario | None:
        return heapq.heappop(self._queue)[-1] if self._queue else None

    def _next_steered(self) -> Scenario | None:
        """The callees' branches matter only while they may stand between a run and a block."""
        if self._closed:
            return self._closed.pop()
        if self._repairs and (
            not self._own or not self.complete_runs or self._chance.random() < 0.3
        ):
            return self._repairs.pop()
        is_blocked = self._is_blocked()
        groups = [self._own, self._inner] if is_blocked else [self._own]
        if self._chance.random() < 0.3:
            groups.reverse()
        most = _ATTEMPTS * (4 if is_blocked else 1)
        for branches in groups:
            while branches:
                block = branches.popleft()
                missed = {to for to in block.successors if (block, to) not in self._taken}
                if self._attempts[block] < most * len(missed):
                    self._attempts[block] += 1 if missed - self.reached else 4
                    branches.append(block)
                    witness = self._chance.choice(self._witnesses[block])
                    goal, cases = block.terminator, _cases(block.terminator, missed)
                    if scenario := steer(witness, goal, self._may_alias, self._chance, cases):
                        return scenario
        return None

    def _learn(self, trial: Trial) -> None:
        before = trial.before
        self.runs += 1
        self._steps += before.steps + _STEPS_A_CALL * len(before.outside.events)
        self.complete_runs += trial.is_complete
        self.throws += any(event.thrown for event in before.outside.events)
        if trial.is_complete:
            self.first_complete = self.first_complete or trial
        is_new = self._note_branches(before)
        for machine in (before, trial.after):
            self.reached.update(_compared_blocks(trial, machine))
        if before.stop and not trial.is_complete:
            self.last_stop = before.stop
            if isinstance(before.stop, TooLong):
                self._cut_short = self._cut_short or trial.scenario
            if is_new or not self.complete_runs:
                self._plan_repairs(before, before.stop)

    def _plan_repairs(self, machine: Machine, stop: Stop) -> None:
        witness = Witness(machine.inputs, len(machine.path))
        variants = [steer(witness, stop.at, self._may_alias, self._chance)]
        if isinstance(stop, NullPointer) and stop.at:
            variants.append(repair(witness, stop.at))
        elif closed := close_loop(machine, self._chance):
            self._closed.appendleft(closed)
        self._repairs += filter(None, variants)

    def _note_branches(self, machine: Machine) -> bool:
        times = {edge: time for time, edge in enumerate(machine.path, 1)}
        taken = {(edge.source, edge.body.block) for edge in times}
        is_new = not taken <= self._taken
        self._taken |= taken
        for edge, time in times.items() if is_new else ():
            block = edge.body.block
            if block.terminator.opcode in ("br", "switch") and len(block.terminator.operands) > 1:
                if block not in self._witnesses:  # the newest ground is tried first
                    is_own = block.function is self._subject.before
                    (self._own if is_own else self._inner).appendleft(block)
                witnesses = self._witnesses.setdefault(block, [])
                witnesses[1:] = [*witnesses[1:][-2:], Witness(machine.inputs, time)]
        return is_new

    def _plan_throws(self, trial: Trial) -> None:
        inputs, events = trial.before.inputs, trial.before.outside.events[: trial.compared]
        throws = {
            index: type_
            for index, type_ in trial.scenario.throws.items()
            if index < len(events) and events[index].may_throw
        }
        base = inputs.replay()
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
            for urgency, type_ in self._throws_at(event, twin, place, trial):
                scenario = dataclasses.replace(base, throws={**throws, index: type_})
                heapq.heappush(self._queue, (urgency, len(throws), next(self._order), scenario))

    def _throws_at(
        self, event: Event, twin: Event, place: Hashable, trial: Trial
    ) -> Iterator[tuple[int, str]]:
        """The types that are worth throwing here, each with how pressing it is.

        A throw in a run that never ends shows no result, so it is tried again in one that does.
        """
        stacks = (event.stack, twin.stack, trial.is_complete)
        if (stacks, place) in self._planned:
            return
        self._planned.add((stacks, place))
        sites = event.stack + twin.stack
        types = [t for site in sites for t in self._subject.bench.types_in(site.function)]
        types = [*dict.fromkeys(types), ANY_OTHER]
        if stacks in self._planned:
            if len(trial.scenario.throws) < _MOST_THROWS:
                yield _PATH, self._chance.choice(types)
            return
        self._planned.add(stacks)
        pads = [site.unwind_dest.pad for site in sites if site.unwind_dest]
        near = [ANY_OTHER, *(type_ for pad in pads for type_ in types_named_by(pad))]
        for type_ in types:
            own = (event.stack[0], twin.stack[0], type_, trial.is_complete)
            if len(types) > _FEW_TYPES and type_ not in near:
                yield _TYPE, type_
            else:
                yield _INNER_CALL if own in self._planned else _OWN_CALL, type_
                self._planned.add(own)


def _cases(branch: Instruction, targets: set[Block]) -> list[int]:
    pairs = zip(branch.operands[2::2], branch.operands[3::2], strict=False)
    return [v.integer or 0 for v, target in pairs if isinstance(v, Constant) and target in targets]


def _is_worth_reaching(block: Block) -> bool:
    return len(block.instructions) > 1 or block.terminator.opcode != "unreachable"


def _compared_blocks(trial: Trial, machine: Machine) -> list[Block]:
    """The blocks that a run entered before the last event that was compared."""
    path, events = machine.path, machine.outside.events[: trial.compared]
    if not trial.is_complete and not trial.difference:
        path = path[: events[-1].time] if events else []
    return [edge.body.block for edge in path]
