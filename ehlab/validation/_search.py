"""Choose the scenarios for one function: every throw first, then the branches not yet taken.

The first exploration runs every callee that the module defines. If that leaves unwinding code
missing, a modular one starts afresh with those callees stubbed, which gives short runs in which
anything can happen. Last, the first goes on, with stubs only from just before a branch that is
wanted, which keeps the objects that real callees have built.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from ehlab.interpreter.inputs import Havoc, Scenario
from ehlab.interpreter.stops import Stop
from ehlab.ir import Instruction
from ehlab.ir.types import FLOAT_BITS
from ehlab.validation._coverage import Coverage
from ehlab.validation._frontier import Frontier, Urgency
from ehlab.validation._pointer_arguments import PointerArguments
from ehlab.validation._steering import Steering
from ehlab.validation._throws import Novelty, Throws
from ehlab.validation._trials import Subject, Trial, has_ended

_EXPLORATIONS = 3  # that share the budget, but a thorough one with no stubs gets all of it
_SEEDS = 6  # fresh sets of inputs that each exploration gets
_MOST_REPAIRS = 8  # in a row
_TRIES_TO_FINISH = 60  # runs, whatever the budget, while none has come to an end
_SHARE_OF_EXTRAS = 6  # of the budget, one part in so many may go to runs that lead to no pad
# Work is counted in edges followed, and all else by how many edges take as long.
_WORK_AN_EVENT, _WORK_A_CONDITION, _WORK_A_SOLUTION = 8, 3, 60
_RLIMIT_AN_EDGE = 12
# An exploration has stalled after so much work, for each run of the budget, with no new edge of the
# function. A thorough one waits longer while code is missing, and more for each missing pad.
_IDLE_WORK, _IDLE_WORK_WHILE_MISSING = 20, (130, 800)
_STALLS = 3  # times as much work in all
# The same, for throws from the function's own calls: if it is thorough, and if not.
_ALLOWANCE, _FIRST_ALLOWANCE = 5_000, 300


class _Differs(Exception):
    def __init__(self, trial: Trial) -> None:
        self.trial = trial


class Search:
    """`budget` bounds the runs beyond those in which one of the function's own calls throws."""

    def __init__(
        self,
        subject: Subject,
        budget: int,
        first_seed: int = 0,
        on_trial: Callable[[Trial], None] | None = None,
    ) -> None:
        self.subject, self.budget, self.first_seed = subject, budget, first_seed
        self.coverage = Coverage(subject)
        self.chance = random.Random(first_seed)
        self.steering = Steering(subject.priors, self.chance)
        self.runs = self.complete_runs = self.throwing_runs = self.untried = 0
        self.spent = 0  # of the budget
        self.cut_short: list[Stop] = []
        self.first_complete: Trial | None = None
        self.last_stop: Stop | None = None
        self.refusal: Stop | None = None
        self._on_trial = on_trial

    def find_difference(
        self, given: Sequence[Scenario] = (), may_stub: bool = True
    ) -> Trial | None:
        may_stub = may_stub and bool(self.subject.callees.stubbable())
        try:
            whole = _Exploration(self)
            # Only a run with no stubs can agree, and a local change is small enough to seek one.
            whole.explore(given, is_thorough=not may_stub or self.coverage.changes.is_local)
            if may_stub and (self.coverage.missing or whole.has_throws or not self.complete_runs):
                _Exploration(self, is_modular=True).explore()
                whole.loosen()
            self._vary_pointers()
            self._vary_floats()
            self._try_extremes()
            self._lengthen_loops()
        except _Differs as found:
            return found.trial
        return None

    def run(self, scenario: Scenario, is_traced: bool) -> Trial:
        trial = self.subject.run(scenario, is_traced)
        before = trial.before
        self.runs += 1
        self.complete_runs += trial.is_complete
        self.throwing_runs += any(event.thrown for event in before.outside.events)
        self.refusal = self.refusal or trial.refusal
        if trial.is_complete:
            self.first_complete = self.first_complete or trial
        elif before.stop:
            self.last_stop = before.stop
        if trial.limit:
            self.cut_short.append(trial.limit)
        self.coverage.note(trial, before)
        self.coverage.note(trial, trial.after)
        if self._on_trial:
            self._on_trial(trial)
        if trial.difference:
            raise _Differs(trial)
        if is_traced:
            self.steering.learn(before, trial.is_complete)
        return trial

    def _try_extremes(self) -> None:
        """A changed comparison may be wrong only at its bound, or at that of its type."""
        changes = self.coverage.changes
        blocks = changes.blocks if changes.is_local else set()
        for run in list(self.coverage.covering):
            if not blocks.isdisjoint(edge.target for edge in run.path):
                traced = self.subject.run(run.inputs.replay(), is_traced=True).after
                for scenario in self.steering.extremes(traced, blocks):
                    self._probe(scenario)
                blocks = blocks.difference(edge.target for edge in run.path)

    def _lengthen_loops(self) -> None:
        """Agreement on a few turns says little of many, so it is tested before it is given."""
        traced = [run for run in self.coverage.covering if run.inputs.trace]
        may_call = self.coverage.changes.is_of_arithmetic
        scenarios = (each for run in traced for each in self.steering.lengthen(run, may_call))
        while not self.cut_short and not self.coverage.missing and (each := next(scenarios, None)):
            self.run(each, is_traced=False)

    def _vary_pointers(self) -> None:
        """Try misaligned and aliased arguments, on every path if the new code promises more."""
        subject, may_alias = self.subject, not self.subject.pair.linker.counts_references
        arguments = PointerArguments(
            subject.before, subject.after, self.coverage.changes, may_alias
        )
        for scenarios in arguments.variants(self.coverage.covering):
            any(self._probe(scenario).is_complete for scenario in scenarios)

    def _vary_floats(self) -> None:
        """Let the new code use its new fast-math flags, unless they may be a callee's."""
        callees = (call.called_function for call in self.subject.before.calls())
        is_leaf = all(not callee or callee.is_declaration for callee in callees)
        if not is_leaf or not self.coverage.changes.new_float_flags:
            return
        for run in self.coverage.covering:
            base = replace(run.inputs.replay(), variant=1)
            zeros = {key: 0 for key, draw in run.inputs.draws.items() if draw.type in FLOAT_BITS}
            self._probe(base)
            self._probe(replace(base, pinned={**base.pinned, **zeros}))

    def _probe(self, scenario: Scenario) -> Trial:
        """A run that can show a difference, and counts for nothing else."""
        trial = self.subject.run(scenario)
        if trial.difference:
            raise _Differs(trial)
        return trial


class _Exploration:
    """The runs that descend from fresh inputs of one kind: with every callee, or with stubs."""

    def __init__(self, search: Search, is_modular: bool = False) -> None:
        self._search, self._coverage, self._is_modular = search, search.coverage, is_modular
        self._frontier = Frontier(search.subject, search.coverage, search.steering, search.chance)
        self._frontier.may_stub = is_modular
        self._throws = Throws(search.subject.pair, search.coverage, search.chance)
        self._stops: Counter[Instruction | None] = Counter()
        self._is_thorough = True  # else it soon leaves what is missing to the next exploration
        self._work = self._work_at_progress = self._allowance = self._extras = self._seeds = 0
        self._budget = 0  # the search's count of runs at which this one ends

    @property
    def has_throws(self) -> bool:
        return self._throws.next_novelty is Novelty.OWN_CALL

    def explore(self, given: Sequence[Scenario] = (), is_thorough: bool = True) -> None:
        search, self._is_thorough = self._search, is_thorough
        is_alone = is_thorough and not self._frontier.may_stub
        self._budget = search.spent + -(-search.budget // (1 if is_alone else _EXPLORATIONS))
        self._allowance = max(search.budget, 100) * (
            _ALLOWANCE if is_thorough else _FIRST_ALLOWANCE
        )
        for scenario in given:
            self._run(scenario, is_traced=True)
            self._throw_at_own_calls()
        self._throw_at_own_calls()
        self._work = self._work_at_progress = 0
        for scenario in self._scenarios():
            self._repair(self._spend(scenario))
            self._throw_at_own_calls()

    def loosen(self) -> None:
        """Go on from the runs so far, with stubs from just before each branch that is wanted."""
        self._throws.keep_useful()
        if self.has_throws or self._coverage.is_worth_more:
            self._frontier.start_stubbing()
            self.explore()

    def _is_spent(self) -> bool:
        search, scale = self._search, max(self._search.budget, _TRIES_TO_FINISH)
        if not search.complete_runs and self._is_thorough:
            return search.spent >= _TRIES_TO_FINISH
        if self._frontier.may_stub and self._seeds and not self._coverage.missing:
            return True
        idle = _IDLE_WORK
        if self._is_thorough and (wanted := self._coverage.wanted):
            least, most = _IDLE_WORK_WHILE_MISSING
            pads = sum(bool(block.pad) for block in wanted - self._coverage.reached)
            idle = min(least + least * pads // 6, most)
        is_stalled = self._work - self._work_at_progress > scale * idle
        return search.spent >= self._budget or is_stalled or self._work > scale * idle * _STALLS

    def _scenarios(self) -> Iterator[Scenario]:
        for turn in count():
            if self._is_spent():
                return
            is_missing = bool(self._coverage.missing)
            wants_seed = self._seeds < _SEEDS or not self._search.complete_runs
            sources = [self._next_flip, self._next_throw]
            if turn % (4 if is_missing else 2) == 1:
                sources.reverse()
            if wants_seed and turn % 4 == 0:
                sources.clear()
            scenario = next(filter(None, (source() for source in sources)), None)
            spare_seeds = self._search.budget // (20 if is_missing and self._is_thorough else 50)
            if not scenario and not wants_seed and self._seeds >= _SEEDS + spare_seeds:
                return
            yield scenario or self._next_seed()

    def _next_seed(self) -> Scenario:
        number, self._seeds = self._seeds, self._seeds + 1
        search = self._search
        return Scenario(
            search.first_seed + number,
            havoc=Havoc((number + self._is_modular) % len(Havoc)),
            is_plain=not number,
            stubbed=search.subject.callees.stubbable() if self._is_modular else {},
        )

    def _may_spend(self, is_extra: bool) -> bool:
        budget = self._search.budget
        most = max(budget // _SHARE_OF_EXTRAS, min(budget, 20))
        return not is_extra or (self._extras < most and not self._frontier.may_stub)

    def _next_throw(self) -> Scenario | None:
        novelty = self._throws.next_novelty
        if not novelty or not self._may_spend(novelty > Novelty.INNER_CALL):
            return None
        self._extras += novelty > Novelty.INNER_CALL
        return self._throws.pop()

    def _next_flip(self) -> Scenario | None:
        while (urgency := self._frontier.next_urgency) is not None and not self._is_spent():
            if not self._may_spend(urgency is Urgency.EXTRA):
                self._frontier.drop()
            elif scenario := self._solving(self._frontier.attempt):
                self._extras += urgency is Urgency.EXTRA
                return scenario
        return None

    def _solving(self, solve: Callable[[], Scenario | None]) -> Scenario | None:
        solver = self._search.steering.solver
        spent, scenario = solver.work, solve()
        self._work += _WORK_A_SOLUTION + (solver.work - spent) // _RLIMIT_AN_EDGE
        return scenario

    def _spend(self, scenario: Scenario) -> Trial:
        self._search.spent += 1
        return self._run(scenario, is_traced=True)

    def _repair(self, trial: Trial) -> None:
        """Run variants of a run that stopped short, until one comes to an end."""
        search = self._search
        for _ in range(_MOST_REPAIRS):
            before, stop = trial.before, trial.before.stop
            if not stop or has_ended(before) or trial.refusal:
                return
            self._stops[stop.at] += 1
            is_futile = search.chance.random() * self._stops[stop.at] > _MOST_REPAIRS
            if is_futile or (self._is_spent() and search.complete_runs):
                return
            repaired: Scenario | None
            if not before.inputs.trace:
                repaired, is_same = before.inputs.replay(), True
            elif repaired := self._solving(partial(search.steering.repair, before)):
                is_same = repaired.fuel > trial.scenario.fuel
            else:
                return
            if is_same and trial.limit:
                search.cut_short.remove(trial.limit)
            trial = self._spend(repaired)

    def _throw_at_own_calls(self) -> None:
        """These have an allowance apart, which only a function of very many calls uses up."""
        while self.has_throws:
            if self._allowance < 0 and not self._is_thorough:
                return
            scenario, work = self._throws.pop(), self._work
            if self._allowance < 0:
                self._search.untried += 1
                continue
            trial = self._run(scenario, is_traced=bool(scenario.havoc or scenario.havoc_at))
            self._allowance, self._work = self._allowance - (self._work - work), work
            self._work_at_progress = min(self._work_at_progress, work)
            self._repair(trial)

    def _run(self, scenario: Scenario, is_traced: bool) -> Trial:
        trial, progress = self._search.run(scenario, is_traced), self._frontier.progress
        for run in (trial.before, trial.after):
            self._work += len(run.path) + _WORK_AN_EVENT * len(run.outside.events)
            self._work += _WORK_A_CONDITION * len(run.conditions)
            self._frontier.note(trial, run)
        if self._frontier.progress > progress:
            self._work_at_progress = self._work
        self._throws.plan(trial)
        return trial
