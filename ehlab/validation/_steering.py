"""Change the inputs of a traced run, so that it goes another way or no longer goes wrong."""

from __future__ import annotations

import dataclasses
import operator
import random
from collections.abc import Container, Iterator

from ehlab.interpreter.addresses import OUTSIDE, PAGE, is_outside_object, object_number
from ehlab.interpreter.inputs import UNTYPED, Priors, Scenario, field_of
from ehlab.interpreter.loops import LONG_LOOP
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stops import TooLong
from ehlab.interpreter.symbolic import Condition, Operation, Term, bits_of
from ehlab.ir import Block, Call, Instruction
from ehlab.validation._domains import Domains
from ehlab.validation._solver import Goal, Model, Question, Solver, closing

MOST_FUEL = 36  # the most that the limits on a run are multiplied by

_MORE_FUEL = 6
_RECENT = 30  # conditions, among which the cause of a fault is sought
_SMALL_SIZE = 64  # bytes
_LONG_COUNTS = ((1 << 16, 1 << 18), (1 << 30, 0))  # turns, each with its run's extra steps


class Steering:
    def __init__(self, priors: Priors, chance: random.Random) -> None:
        self.solver = Solver(chance)
        self._priors = priors
        self._chance = chance
        self._lengthened: set[Instruction | None] = set()  # the tests of loops

    def flip(
        self,
        before: Machine,
        run: Machine,
        index: int,
        case: int | None,
        may_diverge: bool,
        is_quick: bool,
    ) -> Scenario | None:
        """A variant in which one condition comes out the other way, or a switch takes `case`.

        The old code should keep its promises, and must if the condition is one of the new code's.
        """
        condition, domains = run.conditions[index], Domains(run, self._priors)
        goal = Goal(condition.term, not condition.outcome)
        if condition.switched is not None and case is not None:
            goal = _goal(condition.switched, operator.eq, case)
        path, promises = run.conditions[:index], _kept_promises(before)
        if condition.is_promise:
            question = Question(goal, [*path, *promises])
        else:
            question = Question(goal, (), path) if may_diverge else Question(goal, path, promises)
        model = self.solver.solve(domains, question, is_quick)
        return _variant(run, domains, model, condition.time) if model else None

    def repair(self, run: Machine) -> Scenario | None:
        """A variant of a run that stopped short, which may get further."""
        domains = Domains(run, self._priors)
        for goal, index in self._remedies(run, domains):
            path = [
                each for each in run.conditions[:index] if not (each.is_promise and each.outcome)
            ]
            is_reset = goal.term.depth == 1 and index is None
            question = Question(goal, path) if is_reset else Question(goal, (), path)
            if model := self.solver.solve(domains, question, is_quick=is_reset):
                is_fault = index is None or run.conditions[index].is_promise
                self._learn_from_repair(domains, model, goal.term, is_fault)
                if index is None:
                    return _variant(run, domains, model, len(run.path) + 1)
                condition = run.conditions[index]
                return _variant(run, domains, model, condition.time, condition.inputs)
        fuel = run.inputs.scenario.fuel * _MORE_FUEL
        if fuel <= MOST_FUEL and _is_merely_long(run):
            return dataclasses.replace(run.inputs.replay(), fuel=fuel)
        return None

    def extremes(self, run: Machine, blocks: Container[Block]) -> Iterator[Scenario]:
        """Variants with each number that is tested in these blocks at or near a bound."""
        domains, base = Domains(run, self._priors), run.inputs.replay()
        tests = {c.at: c.term for c in run.conditions[::-1] if c.at and c.at.block in blocks}
        for term in tests.values():
            for bit in (b for b in list(bits_of(term.inputs))[-2:] if domains.draw(b).promise.bits):
                top = (1 << domains.width(bit)) - 1
                for value in dict.fromkeys(
                    [top, top >> 1, top - (top >> 1), *closing(domains, term, bit)]
                ):
                    yield dataclasses.replace(base, pinned={**base.pinned, domains.key(bit): value})

    def lengthen(self, run: Machine, may_call: bool) -> Iterator[Scenario]:
        """Long variants of each loop that counts up to an input; of one with calls if `may_call`.

        The first is made to end, and the second is longer than any run may be.
        """
        domains = Domains(run, self._priors)
        latest: dict[Instruction | None, Condition] = {}
        for index, each in enumerate(run.conditions):
            if each.is_promise or each.at in self._lengthened:
                continue
            last, latest[each.at] = latest.get(each.at), each
            if not last or not (may_call or _only_computes(run, last, each)):
                continue
            path = [other for other in run.conditions[:index] if other.at is not each.at]
            for bit in bits_of(each.term.inputs & last.term.inputs):
                self._lengthened.add(each.at)
                for count, steps in _LONG_COUNTS if not domains.is_pointer(bit) else ():
                    goal = _goal(domains.term(bit), operator.gt, count)
                    if model := self.solver.solve(domains, Question(goal, path), is_quick=True):
                        variant = _variant(run, domains, model, each.time)
                        yield dataclasses.replace(variant, extra_steps=steps)

    def learn(self, run: Machine, is_valid: bool) -> None:
        """Note which pointers the code tests for null, and which it treats as an array's ends."""
        domains, priors = Domains(run, self._priors), self._priors
        for inputs in dict.fromkeys(condition.term.inputs for condition in run.conditions):
            for low, high, apart in domains.array_ends(inputs):
                first, second = domains.draw(low), domains.draw(high)
                distance = second.value - first.value
                is_sound = is_valid and 0 < distance < PAGE // 16
                for draw, sign in ((first, -1), (second, 1)):
                    known = priors.siblings.setdefault(draw.reader, {})
                    if not known.setdefault(-apart * sign, 0) and is_sound:
                        known[-apart * sign] = distance * sign
        for term in (each.term for each in run.conditions if not each.is_promise):
            is_simple = term.depth == 1 and term.inputs.bit_count() == 1
            if is_simple and any(type(each) is int and each == 0 for each in term.operands):
                priors.nullable.add(domains.draw(term.inputs).reader)

    def _remedies(self, run: Machine, domains: Domains) -> Iterator[tuple[Goal, int | None]]:
        """What to bring about, likeliest first, each with the condition that it turns round."""
        conditions, stop = run.conditions, run.stop
        assert stop

        def flipped(index: int) -> tuple[Goal, int]:
            return Goal(conditions[index].term, not conditions[index].outcome), index

        recent = range(len(conditions))[-_RECENT:]
        broken = [i for i in recent if conditions[i].is_promise and conditions[i].outcome]
        last = [index for index in recent if not conditions[index].is_promise][-4:]
        is_huge = isinstance(stop.size, int)  # a branch, and no arithmetic, has made it so
        suspects = last[::-1] if is_huge else broken[-1:]
        blamed = [stop.size, stop.address, *(conditions[index].term for index in suspects)]
        for term in (each for each in blamed if isinstance(each, Term)):
            for bit, value in domains.simpler(term):
                yield _goal(domains.term(bit), operator.eq, value), None
        if broken and not isinstance(stop, TooLong):
            yield flipped(broken[-1])
        if isinstance(stop.size, Term):
            yield _goal(stop.size, operator.lt, min(stop.size.value, _SMALL_SIZE)), None
        else:
            yield from (
                flipped(self._chance.choice(turns[:3])) for turns in _running_loops(run)[:3]
            )
        if isinstance(stop.address, Term):
            values = (domains.draw(bit).value for bit in bits_of(stop.address.inputs))
            for address in (*filter(is_outside_object, values), domains.fresh):
                yield _goal(stop.address, operator.eq, address), None
        if not isinstance(stop, TooLong):
            yield from map(flipped, self._chance.sample(last, len(last)))

    def _learn_from_repair(
        self, domains: Domains, model: Model, goal: Term, is_fault: bool
    ) -> None:
        for bit, value in model.items():
            draw, holder = domains.draw(bit), field_of(domains.key(bit))[0]
            if draw.type == UNTYPED or value in OUTSIDE:
                self._priors.holds_pointer[draw.reader] = value in OUTSIDE
            if is_fault and draw.promise.bits and value < PAGE:
                self._priors.numbers[draw.reader] = value
            for other in bits_of(goal.inputs & ~sum(model)) if value in OUTSIDE else ():
                partner, is_sibling = domains.draw(other), field_of(domains.key(other))[0] == holder
                if partner.value // PAGE == value // PAGE and not is_sibling:
                    self._priors.partners[draw.reader] = (partner.reader, value - partner.value)


def _variant(
    run: Machine, domains: Domains, model: Model, time: int, inputs: int | None = None
) -> Scenario:
    """Throws that came after `time` are dropped, and so are all but the first `inputs`."""
    base = run.inputs.replay(inputs)
    pinned = {**base.pinned, **{domains.key(bit): value for bit, value in model.items()}}
    thrown = (event.key for event in run.outside.events if event.time < time)
    throws = {key: base.throws[key] for key in thrown if key in base.throws}
    objects = max(base.objects, object_number(domains.fresh))
    return dataclasses.replace(base, pinned=pinned, throws=throws, objects=objects)


def _kept_promises(run: Machine) -> list[Condition]:
    return [each for each in run.conditions if each.is_promise and not each.outcome]


def _goal(term: Term, relation: Operation, number: int) -> Goal:
    """A comparison that, unlike one that a run makes, is a term however deep."""
    value = relation(term.value, number)
    return Goal(
        Term(relation, (term, number), value, term.inputs, term.depth + 1, term.trace), True
    )


def _only_computes(run: Machine, first: Condition, second: Condition) -> bool:
    """Whether a turn of a loop lies between two tests, and makes no call and reads no input."""
    blocks = {edge.target for edge in run.path[first.time : second.time]}
    calls = (inst for block in blocks for inst in block.instructions if isinstance(inst, Call))
    is_quiet = all(call.is_intrinsic and ".objc." not in call.callee_name for call in calls)
    return bool(blocks) and is_quiet and first.inputs == second.inputs


def _is_merely_long(run: Machine) -> bool:
    """Whether a run passed a limit for no reason that its inputs could change."""
    if not isinstance(run.stop, TooLong) or type(run.stop.size) is Term:
        return False
    return not _running_loops(run)


def _running_loops(run: Machine) -> list[list[int]]:
    """The conditions of each branch that keeps going one way, with the longest first."""
    tests = [(index, each) for index, each in enumerate(run.conditions) if not each.is_promise]
    turns: dict[Instruction | None, list[int]] = {}
    for number, (_, condition) in enumerate(tests):
        same = turns.setdefault(condition.at, [])
        if same and tests[same[-1]][1].outcome != condition.outcome:
            same.clear()
        same.append(number)
    running = [
        [tests[number][0] for number in same]
        for same in turns.values()
        if len(same) >= LONG_LOOP
        and len(tests) - same[-1] <= 2 * (same[-1] - same[-3])
        and not _is_guard(tests[same[-1]][1])
    ]
    return sorted(running, key=lambda same: (same[-1] == tests[-1][0], len(same)), reverse=True)


def _is_guard(condition: Condition) -> bool:
    """Whether the other way would only throw or abort."""
    at = condition.at
    if not at or at.opcode != "br":
        return False
    return at.successors[condition.outcome].terminator.opcode == "unreachable"
