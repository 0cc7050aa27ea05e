"""Find inputs that meet a goal and the path constraint, and change as little else as they can.

Most goals test one input against one value, so a few likely values are tried first. z3 gets the
rest, with each preference as an assumption, and the cheapest in each unsat core is given up.
"""

from __future__ import annotations

import operator
import random
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import z3

from ehlab.interpreter.symbolic import Condition, Term, bits_of
from ehlab.validation._bitvectors import WIDEST_SHIFT, Script
from ehlab.validation._domains import Domains

Model = dict[int, int]  # new values for some inputs, each by its bit

_MOST_VARIABLES, _MOST_CONDITIONS = 8, 32  # in one question to z3; the latest are kept
_MOST_GUESSES = 40  # that meet the goal
_RLIMIT = 60_000  # z3's own count of work, which unlike a timeout gives repeatable results
# What it costs to give up each preference, from the least.
_SAME_VALUE, _NARROWEST, _SAME_POINTER, _ALIGNED, _ORDERED, _WIDER, _DESIRED = range(7)


class Goal(NamedTuple):
    term: Term
    outcome: bool


class Question(NamedTuple):
    """The `required` conditions must come out as they did, and the `desired` should."""

    goal: Goal
    required: Sequence[Condition] = ()
    desired: Sequence[Condition] = ()


class Solver:
    def __init__(self, chance: random.Random) -> None:
        self.work = 0  # in the units of z3's `rlimit`
        self._chance = chance

    @cached_property
    def _context(self) -> z3.Context:
        """Its own, since z3's choice of a model depends on the questions before."""
        return z3.Context()

    def solve(self, domains: Domains, question: Question, is_quick: bool = False) -> Model | None:
        """If `is_quick`, z3 is not asked."""
        goal, tested = question.goal, question.goal.term.inputs
        inputs = list(bits_of(tested))[-_MOST_VARIABLES:]
        self._chance.shuffle(inputs)
        inputs.sort(key=domains.is_followed)
        required, desired = (_related(each, tested) for each in question[1:])
        guesses = (guess for guess in _guesses(domains, goal, inputs) if _meets(guess, [goal]))

        fallback = None
        for guess in islice(guesses, _MOST_GUESSES):
            if _meets(guess, required):
                is_odd = len(inputs) > 1 and not domains.is_preferred(*min(guess.items()), tested)
                if not is_odd and _meets(guess, desired):
                    return guess
                fallback = fallback or guess
        return (None if is_quick else self._ask(domains, question, inputs)) or fallback

    def _ask(self, domains: Domains, question: Question, inputs: list[int]) -> Model | None:
        goal, held = question.goal, [*question.required, *question.desired]
        free = sum(inputs)
        for each in reversed(held):
            wider = free | each.term.inputs
            if each.term.inputs & goal.term.inputs and wider.bit_count() <= _MOST_VARIABLES:
                free = wider
        script = Script({bit: domains.width(bit) for bit in bits_of(free)})
        hard = [script.holds(*goal)]
        if script.fixed & sum(inputs) == sum(inputs):
            return None
        required, desired = (
            list(dict.fromkeys(script.holds(*each) for each in _related(conditions, free)))
            for conditions in question[1:]
        )
        hard += required[-_MOST_CONDITIONS:]
        soft = [(_DESIRED, test) for test in desired[::-1][:_MOST_CONDITIONS]]
        for bit in script.names:
            old = domains.draw(bit).value
            spans = [(old, old)] if bit & script.fixed else domains.allowed(bit, free)
            hard.append(script.is_within(bit, spans))
        soft += _preferences(script, domains, inputs, goal.term.inputs)
        model = self._relax(script, hard, soft)
        for bit in list(model or ()):  # a core may have named more than had to change
            assert model
            rest = {other: value for other, value in model.items() if other != bit}
            model = rest if _meets(rest, [goal, *_related(held, free)]) else model
        return model

    def _relax(self, script: Script, hard: list[str], soft: list[tuple[int, str]]) -> Model | None:
        solver = z3.SimpleSolver(ctx=self._context)
        solver.set("rlimit", _RLIMIT, "ctrl_c", False)
        lines = [*script.lines, *(f"(assert {test})" for test in hard)]
        for index, (_, test) in enumerate(soft):
            lines += [f"(declare-const p{index} Bool)", f"(assert (=> p{index} {test}))"]
        solver.from_string("\n".join(lines))
        assumed = [z3.Bool(f"p{index}", self._context) for index in range(len(soft))]
        costs = {each.get_id(): cost for each, (cost, _) in zip(assumed, soft, strict=True)}
        while (answer := solver.check(*assumed)) == z3.unsat and (core := solver.unsat_core()):
            cheapest = min((each.get_id() for each in core), key=lambda id_: (costs[id_], id_))
            assumed = [each for each in assumed if each.get_id() != cheapest]
        self.work = solver.statistics().get_key_value("rlimit count")
        if answer != z3.sat:
            return None
        found = solver.model()
        values = {each.name(): found[each] for each in found.decls() if each.name()[0] == "x"}
        return {bit: values[name].as_long() for bit, name in script.names.items() if name in values}


def _related(conditions: Sequence[Condition], inputs: int) -> list[Goal]:
    return [Goal(each.term, each.outcome) for each in conditions if each.term.inputs & inputs]


def _preferences(
    script: Script, domains: Domains, inputs: list[int], tested: int
) -> Iterator[tuple[int, str]]:
    free = sum(script.names)
    for bit in dict.fromkeys([*inputs, *script.names]):
        old = domains.draw(bit).value
        same = (old, old)
        yield (
            _SAME_POINTER if domains.is_followed(bit) else _SAME_VALUE,
            script.is_within(bit, [same]),
        )
        for cost, spans in zip((_NARROWEST, _WIDER), domains.preferred(bit, free), strict=True):
            top = (1 << domains.width(bit)) - 1
            yield (
                cost,
                script.is_within(bit, [same, *((low, min(high, top)) for low, high in spans)]),
            )
        if domains.is_pointer(bit) and not old % domains.word:
            yield _ALIGNED, script.is_aligned(bit, domains.word)
    for first, second, _ in domains.array_ends(tested):
        yield _ORDERED, f"(bvule {script.names[first]} {script.names[second]})"


def closing(domains: Domains, term: Term, bit: int) -> list[int]:
    """The values of an input that would close the gap between a term's operands, or nearly."""
    values = [int(operand) for operand in term.operands]
    gap = values[1] - values[0] if len(values) == 2 else 0
    old, mask = domains.draw(bit).value, (1 << domains.width(bit)) - 1
    steps = (0,) if domains.is_pointer(bit) else (0, 1, -1)
    return [old + sign * gap + step & mask for sign in (1, -1) for step in steps]


def _guesses(domains: Domains, goal: Goal, inputs: list[int]) -> Iterator[Model]:
    for bit in inputs:
        old, allowed = domains.draw(bit).value, domains.allowed(bit, goal.term.inputs)
        values = [*domains.likely(bit, goal.term), *closing(domains, goal.term, bit)]
        for value in dict.fromkeys(values):
            if value != old and any(low <= value <= high for low, high in allowed):
                yield {bit: value}


def _meets(model: Model, goals: Sequence[Goal]) -> bool:
    changed, known = sum(model), dict[Term, int]()

    def value(term: Term | int) -> int:
        if not isinstance(term, Term):
            return term
        if not term.inputs & changed:
            return term.value
        if term.operation is None:
            return model[term.inputs]
        if term not in known:
            operands = [value(operand) for operand in term.operands]
            is_shift = term.operation is operator.lshift and isinstance(term.operands[1], Term)
            if is_shift and operands[1] > WIDEST_SHIFT:
                raise OverflowError
            known[term] = term.operation(*operands)
        return known[term]

    try:
        return all(bool(value(term)) == outcome for term, outcome in goals)
    except (ArithmeticError, ValueError):
        return False
