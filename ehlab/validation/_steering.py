"""Change the inputs of a traced run, so that it goes another way or no longer goes wrong."""

from __future__ import annotations

import dataclasses
import operator
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ehlab.interpreter.addresses import OUTSIDE, PAGE, is_outside_object
from ehlab.interpreter.inputs import UNTYPED, Habits, Key, Scenario, field_of
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stops import Datum, TooLong
from ehlab.interpreter.symbolic import Condition, Term
from ehlab.interpreter.undefined import UndefinedUse
from ehlab.ir import Instruction
from ehlab.validation._solver import Assignment, Requirement, Solver, bits_of

PATIENCE = 36  # the most that the limits on a run are multiplied by

_MORE_PATIENCE = 6
_LONG_LOOP = 6  # turns, after which a loop is the likely cause of a run's going wrong
_RECENT = 30  # conditions, among which the cause of a fault is sought
_NEIGHBOURHOOD = 24  # bytes between two fields that may be the ends of one array
_SMALL_SIZES = (8, 1, 24, 32, 0)


class Steering:
    def __init__(self, habits: Habits, may_alias: bool, chance: random.Random) -> None:
        self._habits = habits
        self._may_alias = may_alias
        self._chance = chance

    def flip(
        self,
        run: Machine,
        index: int,
        case: int | None = None,
        also: Sequence[Condition] = (),
        may_diverge: bool = False,
    ) -> Scenario | None:
        """A variant in which one condition comes out the other way, or a switch takes `case`.

        The conditions before it, and those in `also`, come out as they did.
        """
        condition, solver = run.conditions[index], self._solver(run)
        goal = Requirement(condition.term, not condition.outcome)
        if condition.switched is not None and case is not None:
            goal = Requirement(_test(operator.eq, condition.switched, case), True)
        earlier = [*run.conditions[:index], *also]
        found = solver.solve(goal, earlier, self._stride(solver, goal.term), may_diverge)
        return self._scenario(run, solver, found, condition.time) if found else None

    def repair(self, run: Machine) -> Scenario | None:
        """A variant of a run that stopped short, which may get further."""
        solver = self._solver(run)
        for goal, index in self._remedies(run, solver):
            stride = self._stride(solver, goal.term)
            if found := solver.solve(goal, run.conditions[:index], stride, may_diverge=True):
                is_fault = index is None or run.conditions[index].is_promise
                self._learn_from_repair(solver, found, goal.term, is_fault)
                if index is None:
                    return self._scenario(run, solver, found, len(run.path) + 1)
                condition = run.conditions[index]
                return self._scenario(run, solver, found, condition.time, condition.inputs)
        patience = run.inputs.scenario.patience * _MORE_PATIENCE
        if patience <= PATIENCE and _is_merely_long(run):
            return dataclasses.replace(run.inputs.replay(), patience=patience)
        return None

    def learn(self, run: Machine, is_valid: bool) -> None:
        """Note which pointers the code tests for null, and which it treats as an array's ends."""
        solver, habits = self._solver(run), self._habits
        for mask in {condition.term.inputs for condition in run.conditions}:
            for (place, low), (next_place, high) in self._neighbours(solver, mask):
                first, second = solver.draw(low), solver.draw(high)
                distance = second.value - first.value
                is_sound = is_valid and 0 < distance < PAGE // 16
                for draw, sign in ((first, -1), (second, 1)):
                    known = habits.siblings.setdefault(draw.reader, {})
                    apart = (place - next_place) * sign
                    if not known.setdefault(apart, 0) and is_sound:
                        known[apart] = distance * sign
        for term, _, _, _, _, is_promise, _ in run.conditions:
            is_simple = term.depth == 1 and not is_promise and term.inputs.bit_count() == 1
            if is_simple and any(type(each) is int and each == 0 for each in term.operands):
                habits.nullable.add(solver.draw(term.inputs).reader)

    def _solver(self, run: Machine) -> Solver:
        return Solver(run.inputs, run.memory.word, self._may_alias, self._chance)

    def _scenario(
        self, run: Machine, solver: Solver, found: Assignment, time: int, inputs: int | None = None
    ) -> Scenario:
        """Throws that came after `time` are dropped, and so are all but the first `inputs`."""
        base = run.inputs.replay(inputs)
        pinned = {**base.pinned, **{solver.key(bit): value for bit, value in found.values.items()}}
        thrown = (event.key for event in run.outside.events if event.time < time)
        throws = {key: base.throws[key] for key in thrown if key in base.throws}
        return dataclasses.replace(base, pinned=pinned, throws=throws, objects=solver.objects)

    def _neighbours(
        self, solver: Solver, mask: int
    ) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
        """Pairs of pointers among some inputs that are nearby fields, each as (place, bit)."""
        if not 2 <= mask.bit_count() <= 4:
            return
        fields: dict[Key, list[tuple[int, int]]] = defaultdict(list)
        for bit in bits_of(mask):
            draw = solver.draw(bit)
            is_pointer = draw.type == "ptr" or draw.value in OUTSIDE
            if is_pointer and not draw.promise.is_never_null:
                holder, place = field_of(solver.key(bit))
                fields[holder].append((place, bit))
        for listed in fields.values():
            pairs = pairwise(sorted(listed))
            yield from (pair for pair in pairs if pair[1][0] - pair[0][0] <= _NEIGHBOURHOOD)

    def _stride(self, solver: Solver, term: Term) -> int:
        for (place, _), (next_place, bit) in self._neighbours(solver, term.inputs):
            known = self._habits.siblings.get(solver.draw(bit).reader, {})
            return known.get(place - next_place) or 8
        return 0

    def _remedies(self, run: Machine, solver: Solver) -> Iterator[tuple[Requirement, int | None]]:
        """What to bring about, likeliest first, each with the condition that it turns round."""
        conditions, stop = run.conditions, run.stop
        assert stop

        def flipped(index: int) -> tuple[Requirement, int]:
            return Requirement(conditions[index].term, not conditions[index].outcome), index

        recent = range(len(conditions))[-_RECENT:]
        broken = [i for i in recent if conditions[i].is_promise and conditions[i].outcome]
        exits = [flipped(self._chance.choice(turns[:3])) for turns in _running_loops(run)[:3]]
        if exits and self._chance.random() < 0.3:
            self._chance.shuffle(exits)
        if broken and not isinstance(stop, TooLong):
            yield flipped(broken[-1])
        if type(stop.size) is not Term:
            yield from exits
        if type(stop.size) is Term:
            for size in _SMALL_SIZES:
                if size < stop.size.value:
                    yield Requirement(_test(operator.eq, stop.size, size), True), None
        if isinstance(stop, UndefinedUse) and run.memory.last_out_of_bounds:
            result, base = run.memory.last_out_of_bounds
            if type(result) is Term:
                address = base if run.memory.region(base) else solver.fresh()
                yield Requirement(_test(operator.eq, result, address), True), None
        if type(stop.address) is Term:
            for address in self._valid_addresses(run, solver, stop.address):
                yield Requirement(_test(operator.eq, stop.address, address), True), None
        if not isinstance(stop, TooLong):
            last = [index for index in recent if not conditions[index].is_promise][-4:]
            yield from map(flipped, self._chance.sample(last, len(last)))

    def _valid_addresses(self, run: Machine, solver: Solver, address: Term) -> list[int]:
        values = (solver.draw(bit).value for bit in bits_of(address.inputs))
        bases = [value for value in values if is_outside_object(value)]
        region = run.memory.region(address.value)
        if region and region.is_bounded:
            return [region.base]
        return [base for base in bases if base != address.value] + [solver.fresh()]

    def _learn_from_repair(
        self, solver: Solver, found: Assignment, goal: Term, is_fault: bool
    ) -> None:
        for bit, value in found.values.items():
            draw = solver.draw(bit)
            if draw.type == UNTYPED or value in OUTSIDE:
                self._habits.holds_pointer[draw.reader] = value in OUTSIDE
            if is_fault and draw.promise.bits and value < PAGE:
                self._habits.numbers[draw.reader] = value
            for other in bits_of(goal.inputs & ~found.changed) if value in OUTSIDE else ():
                partner = solver.draw(other)
                is_sibling = field_of(solver.key(other))[0] == field_of(solver.key(bit))[0]
                if partner.value // PAGE == value // PAGE and not is_sibling:
                    self._habits.partners[draw.reader] = (partner.reader, value - partner.value)


def _test(relation: Datum, term: Term, number: int) -> Term:
    """A comparison that, unlike one that a run makes, is a term however deep."""
    value = relation(term.value, number)
    return Term(relation, (term, number), value, term.inputs, term.depth + 1, term.trace)


def _is_merely_long(run: Machine) -> bool:
    """Whether a run passed a limit for no reason that its inputs could change."""
    if not isinstance(run.stop, TooLong) or type(run.stop.size) is Term:
        return False
    return not _running_loops(run)


def _running_loops(run: Machine) -> list[list[int]]:
    """The conditions of each branch that keeps going one way, with the longest first."""
    turns: dict[Instruction | None, list[int]] = {}
    for index, condition in enumerate(run.conditions):
        if not condition.is_promise:
            same = turns.setdefault(condition.at, [])
            if same and run.conditions[same[-1]].outcome != condition.outcome:
                same.clear()
            same.append(index)
    running = [
        same
        for same in turns.values()
        if len(same) >= _LONG_LOOP
        and len(run.conditions) - same[-1] <= 2 * (same[-1] - same[-3])
        and not _is_guard(run.conditions[same[-1]])
    ]
    return sorted(running, key=len, reverse=True)


def _is_guard(condition: Condition) -> bool:
    """Whether the other way would only throw or abort."""
    at = condition.at
    if not at or at.opcode != "br":
        return False
    return at.successors[condition.outcome].terminator.opcode == "unreachable"
