"""Choose the scenarios for one function: every throw first, then the branches not yet taken.

Runs are traced, so each branch comes with the term that decided it. The search turns round first
those branches that stand between the runs so far and a pad that none has entered.
"""

from __future__ import annotations

import heapq
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count

from ehlab.interpreter.inputs import Inputs, Meddling, Scenario
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stops import Stop
from ehlab.interpreter.symbolic import Condition
from ehlab.ir import Block, Constant, Function, Instruction
from ehlab.ir.analysis.orders import reach
from ehlab.validation._pointer_arguments import PointerArguments
from ehlab.validation._steering import Steering
from ehlab.validation._throws import Novelty, Throws
from ehlab.validation._trials import Subject, Trial, has_ended

_SEEDS = 6  # fresh sets of inputs that every function gets
_MEDDLING = (Meddling.NONE, Meddling.MEMBERS, Meddling.ALL)  # of the seeds, in turn
_MOST_REPAIRS = 8  # in a row
_MOST_ATTEMPTS = 5  # at one way of one branch
_WITNESSES = 3
_SHORT_RUN = 500  # edges; a longer one is traced again only on the way to a pad
# Work is counted in edges followed. For each run of the budget, a search may do so much in all,
# and so much without finding a new edge of the function, while pads are missing and once none is.
_WORK_A_RUN, _IDLE_WORK_FOR_PADS, _IDLE_WORK = 2_000, 100, 20
_WORK_AN_EVENT, _WORK_A_CONDITION, _WORK_A_SOLUTION = 8, 3, 60
_ALLOWANCE_A_RUN = 5_000
_TRIES_TO_FINISH = 60  # whatever the budget, while no run has come to an end
_SHARE_OF_EXTRAS = 6  # of the budget, one part in so many may go to runs that lead to no pad

# How pressing it is to turn a condition round.
_TO_A_PAD, _NEAR_A_PAD, _OWN, _ON_THE_WAY, _EXTRA = range(5)


@dataclass(eq=False)
class _Target:
    """A way that a condition has not gone, while the function's own code was in `context`."""

    key: Hashable
    context: Block
    at: Instruction | None
    successor: Block | None  # for a branch
    is_promise: bool
    witnesses: list[tuple[Trial, Machine, int]] = field(default_factory=list)
    attempts: int = 0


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
        given: Sequence[Scenario] = (),
        on_trial: Callable[[Trial], None] | None = None,
    ) -> None:
        self.runs = self.complete_runs = self.throwing_runs = self.untried = 0
        self.reached: set[Block] = set()  # in either module, and in the callees too
        self.covered: set[Block] = set()  # those of them that a run passed on its way to an end
        self.cut_short: list[Stop] = []
        self.first_complete: Trial | None = None
        self.last_stop: Stop | None = None
        self.refusal: Stop | None = None
        self._subject, self._bench = subject, subject.bench
        self._budget, self._first_seed, self._given = budget, first_seed, given
        self._on_trial = on_trial
        self._spent = self._work = self._work_at_progress = self._extras = self._seeds = 0
        self._allowance = max(budget, 100) * _ALLOWANCE_A_RUN
        self._chance = random.Random(first_seed)
        may_alias = not self._bench.linker.counts_references
        self._steering = Steering(subject.habits, may_alias, self._chance)
        self._throws = Throws(self._bench, self._chance)
        self._own = (subject.before, subject.after)
        self._edges: set[object] = set()  # that have been compared
        self._taken: set[tuple[Block | None, Block]] = set()
        self._targets: dict[Hashable, _Target] = {}
        self._met: set[Hashable] = set()  # the keys of the targets that have been compared
        self._met_anywhere: set[Hashable] = set()  # and the same, whatever the context
        self._queue: list[tuple[float, int, _Target]] = []
        self._order = count()
        self._stops: Counter[Instruction | None] = Counter()
        self._missing = self._unwinding_blocks()
        self._covering: list[Inputs] = []  # of the runs that covered more of the new code
        self._returning = cache(_blocks_that_may_return)
        self._leading: set[Block] | None = None

    def find_difference(self) -> Trial | None:
        try:
            for scenario in self._scenarios():
                self._explore(scenario)
                self._throw_at_own_calls()
            self._vary_pointers()
        except _Differs as found:
            return found.trial
        return None

    def _unwinding_blocks(self) -> set[Block]:
        programs = (self._bench.before, self._bench.after)
        pairs = zip(programs, self._own, strict=True)
        throwing = self._bench.throwing
        return {b for program, own in pairs for b in throwing(program).unwinding_blocks(own)}

    def _leads_to_a_pad(self, block: Block | None) -> bool:
        """Whether unwinding code that no run has covered can be reached from here."""
        if self._leading is None:
            self._leading = set(reach(self._missing, lambda each: each.predecessors))
        return block in self._leading

    # Choosing

    def _is_spent(self) -> bool:
        if not self.complete_runs:
            return self._spent >= _TRIES_TO_FINISH
        pads = sum(bool(block.pad) for block in self._missing - self.reached)
        idle = _IDLE_WORK_FOR_PADS * min(1 + pads / 6, 8) if pads else _IDLE_WORK
        scale = max(self._budget, _TRIES_TO_FINISH)
        is_stalled = self._work - self._work_at_progress > scale * idle
        most = min(4 * idle, _WORK_A_RUN)
        return self._spent >= self._budget or is_stalled or self._work > scale * most

    def _scenarios(self) -> Iterator[Scenario]:
        yield from self._given
        self._spent = self._work = self._work_at_progress = 0
        for turn in count():
            if self._is_spent():
                return
            wants_seed = self._seeds < _SEEDS or not self.complete_runs
            sources = [self._next_flip, self._next_throw]
            if turn % (4 if self._missing else 2) == 1:
                sources.reverse()
            if wants_seed and turn % 4 == 0:
                sources.clear()
            scenario = next(filter(None, (source() for source in sources)), None)
            spare_seeds = self._budget // (10 if self._missing else 50)
            if not scenario and not wants_seed and self._seeds >= _SEEDS + spare_seeds:
                return
            yield scenario or self._next_seed()

    def _next_seed(self) -> Scenario:
        number, self._seeds = self._seeds, self._seeds + 1
        meddling = _MEDDLING[number % len(_MEDDLING)]
        return Scenario(self._first_seed + number, meddling=meddling, is_plain=not number)

    def _may_spend_on_extra(self) -> bool:
        return self._extras < max(self._budget // _SHARE_OF_EXTRAS, min(self._budget, 20))

    def _next_throw(self) -> Scenario | None:
        novelty = self._throws.next_novelty
        if novelty is None or (novelty > Novelty.INNER_CALL and not self._may_spend_on_extra()):
            return None
        self._extras += novelty > Novelty.INNER_CALL
        return self._throws.pop()

    def _next_flip(self) -> Scenario | None:
        while self._queue and not self._is_spent():
            rank, _, target = heapq.heappop(self._queue)
            urgency = self._urgency(target)
            if urgency is None or (urgency == _EXTRA and not self._may_spend_on_extra()):
                continue
            if urgency + target.attempts > rank:  # other runs have got there first
                self._enqueue(target, urgency)
                continue
            scenario = self._attempt(target)
            if target.attempts < (_MOST_ATTEMPTS if urgency < _OWN else 1 + (urgency == _OWN)):
                self._enqueue(target, urgency)
            if scenario:
                self._extras += urgency == _EXTRA
                return scenario
        return None

    def _enqueue(self, target: _Target, urgency: int) -> None:
        heapq.heappush(self._queue, (urgency + target.attempts, -next(self._order), target))

    def _attempt(self, target: _Target) -> Scenario | None:
        trial, run, index = target.witnesses[-1 - target.attempts % len(target.witnesses)]
        may_diverge = target.attempts >= len(target.witnesses) and not target.is_promise
        target.attempts += 1
        self._work += _WORK_A_SOLUTION
        case = _case_for(target.at, target.successor, self._chance)
        # A promise of the new code is worth breaking only where the old code keeps all of its own.
        also = [each for each in trial.before.conditions if each.is_promise and target.is_promise]
        return self._steering.flip(run, index, case, also, may_diverge)

    def _urgency(self, target: _Target) -> int | None:
        """None for a target that is no longer worth a run."""
        context, successor, at = target.context, target.successor, target.at
        if target.key in self._met:
            return None
        if at is None or at.function in self._own:
            if not successor:
                return (
                    _ON_THE_WAY
                    if not target.is_promise and self._leads_to_a_pad(context)
                    else _EXTRA
                )
            if (at and at.block, successor) in self._taken:
                return None
            if not self._leads_to_a_pad(successor):
                return _OWN
            return _NEAR_A_PAD if successor in self.reached else _TO_A_PAD
        if not target.is_promise and self._leads_to_a_pad(context):
            blocked = [to for to in context.successors if to not in self.reached]
            if not any(map(self._leads_to_a_pad, blocked)):
                return _ON_THE_WAY
            program = self._bench.before.home_of(at.function)
            may_throw = successor in self._bench.throwing(program).blocks_that_may_throw(
                at.function
            )
            return _NEAR_A_PAD if may_throw or not all(to.pad for to in blocked) else _ON_THE_WAY
        return None if target.key[1:] in self._met_anywhere else _EXTRA  # type: ignore[index]

    # Running

    def _explore(self, scenario: Scenario) -> None:
        """Run a scenario, and then repairs of it until one comes to an end."""
        for _ in range(_MOST_REPAIRS):
            trial = self._run(scenario, is_traced=True)
            self._spent += 1
            if has_ended(trial.before) or trial.refusal or self._is_spent():
                return
            place = trial.before.stop.at if trial.before.stop else None
            self._stops[place] += 1
            if self._chance.random() * self._stops[place] > _MOST_REPAIRS:
                return  # repairs have seldom helped here
            self._work += _WORK_A_SOLUTION
            if scenario in self._given or not (repaired := self._steering.repair(trial.before)):
                return
            if repaired.patience > scenario.patience:  # the same run, with higher limits
                self.cut_short.pop()
            scenario = repaired

    def _throw_at_own_calls(self) -> None:
        """These have an allowance apart, which only a function of very many calls uses up."""
        while self._throws.next_novelty is Novelty.OWN_CALL:
            scenario, work, known = self._throws.pop(), self._work, len(self._taken)
            if self._allowance < 0:
                self.untried += 1
                continue
            trial = self._run(scenario, is_traced=False)
            self._allowance, self._work = self._allowance - (self._work - work), work
            self._work_at_progress = min(self._work_at_progress, work)
            is_new = len(self._taken) > known
            if not self._is_spent() and (not trial.is_complete or (is_new and self._forks(trial))):
                if trial.limit:  # it is made again
                    self.cut_short.pop()
                self._explore(trial.before.inputs.replay())

    def _vary_pointers(self) -> None:
        """Try misaligned and aliased arguments, on every path if the new code promises more."""
        arguments = PointerArguments(*self._own)
        for inputs in self._covering[: None if arguments.promises_more else 1]:
            for scenarios in arguments.variants(inputs):
                for trial in map(self._subject.run, scenarios):
                    if trial.difference:
                        raise _Differs(trial)
                    if trial.is_complete:
                        break

    def _forks(self, trial: Trial) -> bool:
        """Whether a run passed, after its last throw, a branch that has not gone every way."""
        is_short = len(trial.before.path) < _SHORT_RUN
        for run in (trial.before, trial.after):
            times = [
                event.time for event in run.outside.events if event.thrown and not event.is_end
            ]
            for edge in run.path[times[0] if times else 0 :]:
                block = edge.target
                is_own = block.function in self._own and block.terminator.opcode in ("br", "switch")
                if is_own and any(
                    (block, to) not in self._taken and (is_short or self._leads_to_a_pad(to))
                    for to in block.successors
                ):
                    return True
        return False

    def _run(self, scenario: Scenario, is_traced: bool) -> Trial:
        trial = self._subject.run(scenario, is_traced)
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
        for run in (before, trial.after):
            self._work += len(run.path) + _WORK_AN_EVENT * len(run.outside.events)
            self._work += _WORK_A_CONDITION * len(run.conditions)
            self._note_path(trial, run)
        if self._on_trial:
            self._on_trial(trial)
        if trial.difference:
            raise _Differs(trial)
        if is_traced:
            self._steering.learn(before, trial.is_complete)
            self._note_conditions(trial, before)
            self._note_conditions(trial, trial.after)
        self._throws.plan(trial)
        return trial

    def _note_path(self, trial: Trial, run: Machine) -> None:
        new = set(run.path[: trial.compared_time(run)]) - self._edges
        self._edges |= new
        for edge in new:
            is_wanted = not self._missing or self._leads_to_a_pad(edge.target)
            if edge.target.function in self._own and is_wanted:
                self._work_at_progress = self._work
        self._taken.update((edge.source, edge.target) for edge in new)
        self.reached.update(edge.target for edge in new)
        if not trial.is_complete:  # a leak shows only at the end
            return
        covered = {edge.target for edge in set(run.path)} - self.covered
        if run.stop:  # nor does it show once the program has been ended
            covered = {b for b in covered if b not in self._returning(b.function)}
        self.covered |= covered
        if any(block.function is self._subject.after for block in covered):
            self._covering.append(run.inputs)
        if not self._missing.isdisjoint(covered):
            self._missing, self._leading = self._missing - covered, None

    def _note_conditions(self, trial: Trial, run: Machine) -> None:
        path, compared, is_old = run.path, trial.compared_time(run), run is trial.before
        context, time = (self._own[not is_old]).entry, 0
        visits: dict[Hashable, int] = {}
        for index, condition in enumerate(run.conditions):
            for edge in path[time : condition.time]:
                if edge.target.function in self._own:
                    context = edge.target
            time = condition.time
            if condition.is_promise and (is_old or condition.outcome):
                continue
            taken, others = _ways(condition, path[time].target if time < len(path) else None)
            if time <= compared:
                self._met.add((context, condition.at, taken))
                self._met_anywhere.add((condition.at, taken))
            for way in others:
                key = (context, condition.at, way)
                visits[key] = visits.get(key, 0) + 1
                if key not in self._met and visits[key] <= 2:
                    self._witness(key, context, condition, way, (trial, run, index))

    def _witness(
        self,
        key: Hashable,
        context: Block,
        condition: Condition,
        way: Hashable,
        witness: tuple[Trial, Machine, int],
    ) -> None:
        if key in self._targets:
            target = self._targets[key]
            if witness[0].is_complete:
                target.witnesses[1:] = [*target.witnesses[1:][1 - _WITNESSES :], witness]
            return
        successor = way if isinstance(way, Block) else None
        target = _Target(key, context, condition.at, successor, condition.is_promise, [witness])
        self._targets[key] = target
        if (urgency := self._urgency(target)) is not None:
            self._enqueue(target, urgency)


def _blocks_that_may_return(function: Function) -> set[Block]:
    exits = (block for block in function.blocks if block.terminator.opcode in ("ret", "resume"))
    return set(reach(exits, lambda block: block.predecessors))


def _ways(condition: Condition, next_block: Block | None) -> tuple[Hashable, Sequence[Hashable]]:
    """The way that a condition went, and the others: blocks for a branch, and else outcomes."""
    at = condition.at
    if condition.is_promise:  # one instruction may make several, such as of overflow either way
        return None, [condition.term.operation]
    if at and at.opcode == "br":
        yes, no = at.successors
        return (yes, [no]) if condition.outcome else (no, [yes])
    if at and condition.switched is not None:
        return next_block, [to for to in dict.fromkeys(at.successors) if to is not next_block]
    return condition.outcome, [not condition.outcome]


def _case_for(at: Instruction | None, successor: Block | None, chance: random.Random) -> int | None:
    """A value for which a switch goes to `successor`."""
    if not at or at.opcode != "switch":
        return None
    mask = (1 << int(at.operands[0].type[1:])) - 1
    pairs = zip(at.operands[2::2], at.operands[3::2], strict=True)
    cases = {(v.integer or 0) & mask: to for v, to in pairs if isinstance(v, Constant)}
    if fitting := [value for value, to in cases.items() if to is successor]:
        return chance.choice(fitting)
    return next(value for value in count() if value not in cases)
