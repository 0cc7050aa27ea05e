"""The ways that branches have not gone, and the scenarios that may send them so.

A branch that tests the inputs is negated. One that tests none is made to, by havoc at the call
before it. Branches that stand between the runs so far and missing code come first.
"""

from __future__ import annotations

import heapq
import random
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import count
from typing import NamedTuple

from ehlab.interpreter.inputs import Scenario
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.symbolic import Condition
from ehlab.ir import Block, Call, Constant, Instruction
from ehlab.validation._coverage import Coverage
from ehlab.validation._loosening import loosened
from ehlab.validation._steering import Steering
from ehlab.validation._trials import Subject, Trial

_WITNESSES = 3  # the first run that passed a branch, and the latest that came to an end
_MOST_KINDS = 5
_MOST_VISITS = 2  # of a branch in one run, that count as witnesses


class Urgency(IntEnum):
    TO_WANTED = 0  # a branch of the function, to a new block that leads to wanted code
    NEAR_WANTED = 1  # the same to a known block, or a callee's branch that may make it throw
    OWN = 2  # any other branch of the function
    ON_THE_WAY = 3  # any condition from which wanted code can be reached
    EXTRA = 4


_ATTEMPTS = {Urgency.TO_WANTED: 5, Urgency.NEAR_WANTED: 5, Urgency.OWN: 2}  # and else one


class _Way(NamedTuple):
    """An outcome of a condition, while the function's own code is in `context`."""

    context: Block
    at: Instruction | None
    outcome: Hashable  # for a branch, its successor
    is_symbolic: bool = True


class _Witness(NamedTuple):
    trial: Trial
    run: Machine
    place: int  # among the run's conditions, or for a concrete branch in its path


@dataclass(eq=False)
class _Target:
    way: _Way
    is_promise: bool
    witnesses: list[_Witness]
    kinds: set[Hashable]  # of those witnesses; a run of a new kind earns new attempts
    attempts: int = 0
    ticket: int = 0  # of its place in the queue


class Frontier:
    def __init__(
        self, subject: Subject, coverage: Coverage, steering: Steering, chance: random.Random
    ) -> None:
        self.progress = 0  # how many edges of the function have been found that were of use
        self.may_stub = False
        self._callees = subject.callees
        self._pair, self._own = subject.pair, (subject.before, subject.after)
        self._coverage, self._steering, self._chance = coverage, steering, chance
        self._taken: set[tuple[Block | None, Block]] = set()  # of the function's own edges
        self._entered: set[Block] = set()
        self._targets: dict[_Way, _Target] = {}
        self._met: set[_Way] = set()
        self._met_anywhere: set[Hashable] = set()  # the same, whatever the context
        self._queue: list[tuple[int, int, _Target]] = []
        self._order = count()

    def note(self, trial: Trial, run: Machine) -> None:
        coverage, path = self._coverage, run.path[: trial.compared_time(run)]
        own = [(time, e) for time, e in enumerate(path) if e.target.function in self._own]
        for _, edge in own:
            if (edge.source, edge.target) not in self._taken:
                self._taken.add((edge.source, edge.target))
                self._entered.add(edge.target)
                self.progress += not coverage.missing or coverage.leads_to_wanted(edge.target)
        self._note_conditions(trial, run)
        symbolic = {condition.at for condition in run.conditions}
        for block, time in {edge.source: time for time, edge in own}.items():
            end = block.terminator if block else None
            if block and end and end.opcode in ("br", "switch", "invoke") and end not in symbolic:
                for successor in end.successors:
                    if (block, successor) not in self._taken:
                        self._witness(
                            _Way(block, end, successor, False), _Witness(trial, run, time)
                        )

    @property
    def next_urgency(self) -> Urgency | None:
        while self._queue:
            rank, ticket, target = self._queue[0]
            urgency = self._urgency(target) if ticket == target.ticket else None
            if urgency is not None and urgency + target.attempts <= rank:
                return urgency
            heapq.heappop(self._queue)
            if urgency is not None:  # other runs have made it less pressing
                self._enqueue(target)
        return None

    def drop(self) -> None:
        heapq.heappop(self._queue)

    def attempt(self) -> Scenario | None:
        """For the target whose urgency `next_urgency` has just given."""
        target = heapq.heappop(self._queue)[2]
        trial, run, place = target.witnesses[-1 - target.attempts % len(target.witnesses)]
        urgency = self._urgency(target) or Urgency.TO_WANTED
        is_repeated = target.attempts >= len(target.witnesses)
        target.attempts += 1
        self._enqueue(target)
        if not target.way.is_symbolic:
            is_unknown = not run.inputs.trace and not is_repeated and not self.may_stub
            return run.inputs.replay() if is_unknown else self._loosened(run, place)
        case = _case_for(target.way, self._chance)
        may_diverge = is_repeated and not target.is_promise
        is_quick = is_repeated or (urgency > Urgency.OWN and not target.is_promise)
        flipped = self._steering.flip(trial.before, run, place, case, may_diverge, is_quick)
        if flipped or urgency > Urgency.TO_WANTED or not self.may_stub:
            return flipped
        return self._loosened(run, run.conditions[place].time)

    def start_stubbing(self) -> None:
        """Every target gets its attempts again."""
        self.may_stub, self._queue = True, []
        for target in self._targets.values():
            target.attempts = 0
            self._enqueue(target)

    def _loosened(self, run: Machine, time: int) -> Scenario | None:
        return loosened(run, time, self._callees.stubbable() if self.may_stub else {})

    def _enqueue(self, target: _Target) -> None:
        urgency = self._urgency(target)
        if urgency is not None and target.attempts < _ATTEMPTS.get(urgency, 1):
            target.ticket = -next(self._order)
            heapq.heappush(self._queue, (urgency + target.attempts, target.ticket, target))

    def _urgency(self, target: _Target) -> Urgency | None:
        """None for a target that is no longer worth a run."""
        (context, at, outcome, is_symbolic), leads = target.way, self._coverage.leads_to_wanted
        if target.way in self._met:
            return None
        is_on_the_way = not target.is_promise and leads(context)
        if at is None or at.function in self._own:
            if not isinstance(outcome, Block):
                return Urgency.ON_THE_WAY if is_on_the_way else Urgency.EXTRA
            is_tested = not is_symbolic and _Way(context, at, outcome) in self._targets
            if (context, outcome) in self._taken or is_tested:
                return None
            if not leads(outcome):
                return (
                    Urgency.OWN
                    if is_symbolic or not (outcome in self._entered or outcome.pad)
                    else None
                )
            if outcome.pad and (outcome in self._entered or not self._is_opaque(at)):
                return None
            is_near = outcome in self._entered or not is_symbolic
            return Urgency.NEAR_WANTED if is_near else Urgency.TO_WANTED
        if not is_on_the_way:
            return None if (at, outcome) in self._met_anywhere else Urgency.EXTRA
        blocked = [to for to in context.successors if to not in self._entered]
        if not any(map(leads, blocked)):
            return Urgency.ON_THE_WAY
        throwing = self._pair.throwing(self._pair.before.home_of(at.function))
        may_throw = outcome in throwing.blocks_that_may_throw(at.function)
        is_near = may_throw or not all(to.pad for to in blocked)
        return Urgency.NEAR_WANTED if is_near else Urgency.ON_THE_WAY

    def _is_opaque(self, invoke: Instruction | None) -> bool:
        """Whether loosening can make a call throw: its target is unknown, or can be stubbed."""
        assert isinstance(invoke, Call)
        is_stubbable = self.may_stub and invoke.callee_name in self._callees.stubbable()
        return is_stubbable or not invoke.called_function

    def _note_conditions(self, trial: Trial, run: Machine) -> None:
        path, compared, is_old = run.path, trial.compared_time(run), run is trial.before
        context, time = self._own[not is_old].entry, 0
        visits: Counter[_Way] = Counter()
        for index, condition in enumerate(run.conditions):
            for edge in path[time : condition.time]:
                if edge.target.function in self._own:
                    context = edge.target
            time, at = condition.time, condition.at
            if condition.is_promise and (is_old or condition.outcome):
                continue
            if at and at.function in self._own:
                context = at.block
            taken, others = _outcomes(condition, path[time].target if time < len(path) else None)
            if time <= compared:
                self._met.add(_Way(context, at, taken))
                self._met_anywhere.add((at, taken))
            for way in (_Way(context, at, other) for other in others):
                visits[way] += 1
                if way not in self._met and visits[way] <= _MOST_VISITS:
                    self._witness(way, _Witness(trial, run, index), condition.is_promise)

    def _witness(self, way: _Way, witness: _Witness, is_promise: bool = False) -> None:
        if target := self._targets.get(way):
            is_novel = _looseness(witness) not in target.kinds
            if witness.trial.is_complete or is_novel:
                target.witnesses[1:] = [*target.witnesses[1:][2 - _WITNESSES :], witness]
            if is_novel and len(target.kinds) < _MOST_KINDS:
                target.kinds.add(_looseness(witness))
                target.attempts = 0
                self._enqueue(target)
            return
        self._targets[way] = _Target(way, is_promise, [witness], {_looseness(witness)})
        self._enqueue(self._targets[way])


def _looseness(witness: _Witness) -> Hashable:
    scenario = witness.trial.scenario
    return bool(scenario.stubbed), bool(scenario.havoc), bool(scenario.havoc_at)


def _outcomes(condition: Condition, entered: Block | None) -> tuple[Hashable, Sequence[Hashable]]:
    """How a condition came out, and how else it could: for a branch, as successors."""
    at = condition.at
    if condition.is_promise:  # one instruction may make several, such as of overflow either way
        return None, [condition.term.operation]
    if at and at.opcode == "br":
        yes, no = at.successors
        return (yes, [no]) if condition.outcome else (no, [yes])
    if at and condition.switched is not None:
        return entered, [to for to in dict.fromkeys(at.successors) if to is not entered]
    return condition.outcome, [not condition.outcome]


def _case_for(way: _Way, chance: random.Random) -> int | None:
    """A value for which a switch goes that way."""
    if not way.at or way.at.opcode != "switch":
        return None
    operands = way.at.operands
    mask = (1 << int(operands[0].type[1:])) - 1
    pairs = zip(operands[2::2], operands[3::2], strict=True)
    cases = {(v.integer or 0) & mask: to for v, to in pairs if isinstance(v, Constant)}
    if fitting := [value for value, to in cases.items() if to is way.outcome]:
        return chance.choice(fitting)
    return next(value for value in count() if value not in cases)
