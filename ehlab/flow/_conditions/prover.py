"""Decide which of the types that the solver has at a call can really be raised there.

Work is counted and not timed, so a program has the same answers on every machine. When it runs out,
the calls that are left keep all their types.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial, reduce

from ehlab.abi import library
from ehlab.flow._conditions.calls import Effort
from ehlab.flow._conditions.execution import UNWINDS, Execution, OutOfWork
from ehlab.flow._conditions.loops import Variable
from ehlab.flow._conditions.setting import Setting
from ehlab.flow._conditions.smt import Smt, cone
from ehlab.flow._conditions.state import Raise, UserSite
from ehlab.flow._conditions.terms import Term
from ehlab.flow._linking import Definition
from ehlab.flow._solver import JOINABLE_THREAD, Place, Refuted, Solution
from ehlab.support.errors import Error

__all__ = ["QUICK", "THOROUGH", "Effort", "Prover"]

QUICK = Effort(12, 60, 400, 8_000, 15_000)
THOROUGH = Effort(300, 1_500, 4_000, 30_000, 100_000)

# Work is in instructions that are executed. So much is allowed, for one set of questions:
_LEAST_WORK = 150_000
_WORK_A_GOAL = 2_500
_BYTES_A_STEP = 150  # of compressed code; it keeps the work to a small part of compiling that
_MOST_GOALS = 200
_WORK_A_QUESTION = 100  # z3 takes as long to start as so many instructions do
_SOLVER_WORK_A_STEP = 12
_MOST_VARIABLES = 4  # of loops, whose invariants are tried for one question

Sources = dict[UserSite, bool]  # where it may come from, and whether it is evident there


class Prover:
    def __init__(self, solution: Solution) -> None:
        self._setting, self._smt = Setting(solution), Smt()
        self._proofs: dict[tuple[Definition, Effort], _Proof | None] = {}
        self._sources: dict[tuple[Definition, int, str], Sources] = {}
        self._examined: set[tuple[Definition, int, str, Effort]] = set()
        self._steps = self._allowed = 0

    @property
    def work(self) -> int:
        questions = self._smt.questions * _WORK_A_QUESTION + self._smt.work // _SOLVER_WORK_A_STEP
        return self._steps + self._setting.code.work + questions

    @property
    def has_work_left(self) -> bool:
        return self.work < self._allowed

    def allow(self, goals: int, share: float | None = None) -> None:
        """Allow work for new questions, in place of any that is left. Lesser ones get a `share`."""
        size = sum(len(unit.summary.code) for unit in self._setting.program.units)
        usual = _LEAST_WORK + _WORK_A_GOAL * min(goals, _MOST_GOALS)
        self._allowed = self.work + int(share * usual if share else usual + size / _BYTES_A_STEP)

    @property
    def refuted(self) -> Refuted:
        found: dict[tuple[Definition, int], list[str]] = defaultdict(list)
        for (definition, number, type_), sources in self._sources.items():
            if not sources:
                found[definition, number].append(type_)
        return dict(found)

    def sources(self, place: Place, type_: str) -> Sources | None:
        """None if the site has not been examined, and empty if it cannot raise the type."""
        assert place.instance and place.site
        return self._sources.get((place.instance.definition, place.site.number, type_))

    def can_inline(self, place: Place, effort: Effort) -> bool:
        """Whether the function of a site is small enough for its callers to see into it."""
        assert place.instance
        return self._setting.code.weight(place.instance.definition) <= effort.heaviest_thrower

    def has_tried_hard(self, place: Place, type_: str) -> bool:
        assert place.instance and place.site
        return (place.instance.definition, place.site.number, type_, THOROUGH) in self._examined

    def may_abandon(self, place: Place) -> bool:
        """Whether a thread may be joinable when an exception from this site destroys it.

        If `join` throws, the thread has been joined already or is the calling one.
        """
        assert place.instance and place.site
        program, callee = self._setting.program, place.site.callee
        name = program.describe(place.instance.definition.unit, callee) if callee else ""
        is_join = "thread::" in name and library.is_kind("ends_thread", name)
        return not is_join and self.sources(place, JOINABLE_THREAD) != {}

    def examine(self, place: Place, type_: str, effort: Effort) -> bool:
        """Say whether that has changed what is known of the site."""
        assert place.instance and place.site
        definition, number = place.instance.definition, place.site.number
        key = (definition, number, type_)
        is_call = number >= 0 and place.instance.raised.get(place.site) is place
        is_done = any((*key, each) in self._examined for each in (effort, THOROUGH))
        if not is_call or is_done or self._sources.get(key) == {} or type_ == library.OUT_OF_MEMORY:
            return False
        self._examined.add((*key, effort))
        if (definition, effort) not in self._proofs:
            self._proofs[definition, effort] = self._execute(definition, effort)
        known = self._sources.get(key, {(definition, number): False})
        if proof := self._proofs[definition, effort]:
            self._sources[key] = proof.sources((definition, number), type_)
        return self._sources.get(key, known) != known

    def _execute(self, definition: Definition, effort: Effort) -> _Proof | None:
        setting = self._setting
        if not (shape := setting.code.shape(definition)):
            return None
        raised, destroyers = setting.raised(definition), setting.program.threads.destroyers
        wanted = [
            call.block
            for call, number in shape.numbers.items()
            if call.callee_name in destroyers
            or set(raised.get(number, ())) - {library.OUT_OF_MEMORY}
        ]
        execution = Execution(setting, shape, effort)
        try:
            return _Proof(
                execution, execution.run(wanted), partial(self._smt.may_hold, effort.solver)
            )
        except (OutOfWork, RecursionError, Error):  # the last is for a type that has no size
            return None
        finally:
            self._steps += execution.work


class _Proof:
    """One execution of a function, of which questions can be asked."""

    def __init__(
        self, execution: Execution, raises: list[tuple[int, Raise]], solve: Callable[..., bool]
    ) -> None:
        self._terms, self._solve = execution.terms, solve
        self._variables = execution.loops.variables
        self._facts: dict[Term, Term] = {}  # the invariants of those, each if its loop is entered
        self._claims: set[Term] = set()  # those that have been tried
        self._raises: dict[int, list[Raise]] = defaultdict(list)
        for number, each in raises:
            self._raises[number].append(each)
        self._answers: dict[Term, bool] = {}

    def sources(self, site: UserSite, type_: str) -> Sources:
        if type_ == JOINABLE_THREAD:
            all_raises = [each for listed in self._raises.values() for each in listed]
            unwinds = self._any(self._raises[site[1]], UNWINDS)
            abandons = self._terms.and_(unwinds, self._any(all_raises, type_))
            return {site: False} if self._may_hold(abandons) else {}
        by_source: dict[UserSite, list[Raise]] = defaultdict(list)
        for each in self._raises[site[1]]:
            if type_ in each.types:
                by_source[each.source or site].append(each)
        return {
            source: self._may_hold(self._any((e for e in raises if e.is_evident), type_))
            for source, raises in by_source.items()
            if self._may_hold(self._any(raises, type_))
        }

    def _any(self, raises: Iterable[Raise], type_: str) -> Term:
        guards = (each.guard for each in raises if type_ in each.types)
        return reduce(self._terms.or_, guards, self._terms.false)

    def _may_hold(self, condition: Term) -> bool:
        if condition not in self._answers:
            holds = self._is_satisfiable(condition)
            varying = [self._variables[e] for e in cone([condition]) if e in self._variables]
            tried = varying[-_MOST_VARIABLES:] if holds else []
            if sum(self._prove_invariants(each, condition) for each in tried):
                holds = self._is_satisfiable(condition)
            self._answers[condition] = holds
        return self._answers[condition]

    def _is_satisfiable(self, *conditions: Term) -> bool:
        facts = [self._facts[each] for each in cone(conditions) if each in self._facts]
        facts += [self._facts[each] for each in cone(facts) if each in self._facts]
        is_constant = all(each.is_constant for each in conditions)
        return self._solve(*conditions, *([] if is_constant else facts))

    def _prove_invariants(self, variable: Variable, question: Term) -> int:
        """Add to the facts those that induction shows, and say how many they are."""
        terms, entered, count = self._terms, variable.entered, 0
        for first, now, then in variable.claims(terms, question):
            if now in self._claims:
                continue
            self._claims.add(now)
            if first is not terms.true and self._is_satisfiable(entered, terms.not_(first)):
                continue
            if not self._is_satisfiable(entered, now, variable.repeats, terms.not_(then)):
                known = self._facts.get(variable.value, terms.true)
                self._facts[variable.value] = terms.and_(known, terms.or_(terms.not_(entered), now))
                count += 1
        return count
