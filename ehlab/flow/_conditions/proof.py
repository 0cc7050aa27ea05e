"""Execute one function, and answer questions about what its calls can raise."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce

from ehlab.abi import library
from ehlab.flow._conditions.calls import Effort
from ehlab.flow._conditions.execution import UNWINDS, Execution, OutOfWork
from ehlab.flow._conditions.loops import Variable
from ehlab.flow._conditions.setting import Setting
from ehlab.flow._conditions.smt import Smt, cone
from ehlab.flow._conditions.state import Chain, Evidence, Raise, UserSite
from ehlab.flow._conditions.terms import Term
from ehlab.flow._linking import Definition
from ehlab.flow._solver import JOINABLE_THREAD
from ehlab.flow.summary import UNKNOWN
from ehlab.support.errors import Error

# Work is in instructions that are executed.
_WORK_A_QUESTION = 100  # z3 takes as long to start as so many instructions do
_SOLVER_WORK_A_STEP = 12
_MOST_VARIABLES = 4  # of loops, whose invariants are tried for one question
_MOST_CHAINS = 8  # to one source, that are told apart; of more, none is ruled out alone

Sources = dict[Chain, Evidence]  # how it may come


def prove(setting: Setting, definition: Definition, effort: Effort) -> tuple[Proof | None, int]:
    """With the work that it took. There is none of a function that cannot be executed."""
    if not (shape := setting.shape(definition, definition.unit)):
        return None, 0
    raised, destroyers = setting.raised(definition), setting.thread_destroyers()
    wanted = [
        call.block
        for call, number in shape.numbers.items()
        if call.callee_name in destroyers or set(raised.get(number, ())) - {library.OUT_OF_MEMORY}
    ]
    execution = Execution(setting, shape, effort)
    try:
        return Proof(execution, execution.run(wanted), effort), execution.work
    except (OutOfWork, RecursionError, Error):  # the last is for a type that has no size
        return None, execution.work


class Proof:
    """An answer may build on the earlier questions to this proof, and on no others."""

    def __init__(
        self, execution: Execution, raises: list[tuple[int, Raise]], effort: Effort
    ) -> None:
        self._terms, self._effort, self._smt = execution.terms, effort, Smt()
        self._variables = execution.loops.variables
        self._facts: dict[Term, Term] = {}  # the invariants of those, each if its loop is entered
        self._claims: set[Term] = set()  # those that have been tried
        self._raises: dict[int, list[Raise]] = defaultdict(list)
        for number, each in raises:
            self._raises[number].append(each)
        self._answers: dict[Term, bool] = {}

    def sources(self, site: UserSite, type_: str) -> tuple[Sources, int]:
        """With the work that the answer took."""
        found = self._sources(site, type_)
        smt, self._smt = self._smt, Smt()  # a context of z3's is too large to keep for each proof
        return found, smt.questions * _WORK_A_QUESTION + smt.work // _SOLVER_WORK_A_STEP

    def _sources(self, site: UserSite, type_: str) -> Sources:
        if type_ == JOINABLE_THREAD:
            all_raises = [each for listed in self._raises.values() for each in listed]
            unwinds = self._any(self._raises[site[1]], UNWINDS)
            abandons = self._terms.and_(unwinds, self._any(all_raises, type_))
            return {(site,): Evidence.CONDITION} if self._may_hold(abandons) else {}
        by_source: dict[UserSite, list[Raise]] = defaultdict(list)
        for each in self._raises[site[1]]:
            if type_ in each.types:
                by_source[each.chain[-1] if each.chain else site].append(each)
        found: Sources = {}
        for raises in by_source.values():
            if self._may_hold(self._any(raises, type_)):
                evidence = self._evidence(raises, type_)
                found |= {chain or (site,): evidence for chain in self._chains(raises, type_)}
        return found

    def _evidence(self, raises: list[Raise], type_: str) -> Evidence:
        if self._may_hold(self._any((e for e in raises if e.evidence is Evidence.EVIDENT), type_)):
            return Evidence.EVIDENT
        return min(max(each.evidence for each in raises), Evidence.CONDITION)

    def _chains(self, raises: list[Raise], type_: str) -> list[Chain]:
        """Those that are not ruled out, of raises with one source of which some may happen."""
        chains = list(dict.fromkeys(each.chain for each in raises))
        if type_ == UNKNOWN or not 1 < len(chains) <= _MOST_CHAINS:
            return chains
        guards = {c: self._any((e for e in raises if e.chain == c), type_) for c in chains}
        return [chain for chain, guard in guards.items() if self._may_hold(guard)]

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
        return self._smt.may_hold(self._effort.solver, *conditions, *([] if is_constant else facts))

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
