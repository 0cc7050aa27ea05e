"""Decide which of the types that the solver has at a call can really be raised there.

Work is counted and not timed, so a program has the same answers on every machine. When it runs out,
the calls that are left keep all their types.
"""

from __future__ import annotations

import copy
from collections import defaultdict
from typing import TYPE_CHECKING, Any

from ehlab.abi import library
from ehlab.flow._conditions.calls import Effort
from ehlab.flow._conditions.proof import Sources
from ehlab.flow._conditions.replay import Replay
from ehlab.flow._conditions.setting import Setting
from ehlab.flow._conditions.state import Evidence
from ehlab.flow._linking import Definition
from ehlab.flow._solver import JOINABLE_THREAD, Place, Refuted, Solution

if TYPE_CHECKING:
    from ehlab.project import Answers

QUICK = Effort(12, 60, 400, 8_000, 15_000)
THOROUGH = Effort(300, 1_500, 4_000, 30_000, 100_000)
_MODERATE = Effort(40, 60, 1_000, 15_000, 100_000)  # for a function too large for THOROUGH

# Work is in instructions that are executed. So much is allowed, for one set of questions:
_LEAST_WORK = 150_000
_WORK_A_GOAL = 2_500
_BYTES_A_STEP = 150  # of compressed code; it keeps the work to a small part of compiling that
_MOST_GOALS = 200


class Prover:
    """Proofs are kept from run to run in the cache of `answers`."""

    def __init__(self, solution: Solution, answers: Answers[Any] | None = None) -> None:
        self._program, self._setting, self._answers = solution.program, Setting(solution), answers
        self._proofs: dict[tuple[Definition, Effort], Replay] = {}
        self._sources: dict[tuple[Definition, int, str], Sources] = {}
        self._examined: set[tuple[Definition, int, str, Effort]] = set()
        self._steps = self._allowed = 0

    @property
    def work(self) -> int:
        return self._steps + self._setting.code.work

    @property
    def has_work_left(self) -> bool:
        return self.work < self._allowed

    def allow(self, goals: int, share: float | None = None) -> None:
        """Allow work for new questions, in place of any that is left. Lesser ones get a `share`."""
        size = sum(len(unit.summary.code) for unit in self._program.units)
        usual = _LEAST_WORK + _WORK_A_GOAL * min(goals, _MOST_GOALS)
        self._allowed = self.work + int(share * usual if share else usual + size / _BYTES_A_STEP)

    @property
    def refuted(self) -> Refuted:
        found: dict[tuple[Definition, int], list[str]] = defaultdict(list)
        for (definition, number, type_), sources in self._sources.items():
            if not sources:
                found[definition, number].append(type_)
        return dict(found)

    def snapshot(self) -> Prover:
        """What is known now, to be read. Later questions do not change it."""
        other = copy.copy(self)
        other._sources, other._examined = dict(self._sources), set(self._examined)
        return other

    def sources(self, place: Place, type_: str) -> Sources | None:
        """None if the site has not been examined, and empty if it cannot raise the type."""
        return self._sources.get((*place.call, type_))

    def can_inline(self, place: Place, effort: Effort) -> bool:
        """Whether the function of a site is small enough for its callers to see into it."""
        return self._setting.code.weight(place.definition) <= effort.heaviest_thrower

    def has_tried_hard(self, place: Place, type_: str) -> bool:
        """Not where the thorough test could not see the condition of the throw."""
        key = (*place.call, type_)
        return (*key, THOROUGH) in self._examined and any(self._sources.get(key, {}).values())

    def may_abandon(self, place: Place) -> bool:
        """Whether a thread may be joinable when an exception from this site destroys it.

        If `join` throws, the thread has been joined already or is the calling one.
        """
        callee = place.site and place.site.callee
        name = place.definition.unit.describe(callee) if callee else ""
        is_join = "thread::" in name and library.is_kind("ends_thread", name)
        return not is_join and self.sources(place, JOINABLE_THREAD) != {}

    def examine(self, place: Place, type_: str, effort: Effort) -> bool:
        """Say whether that has changed what is known of the site."""
        assert place.instance and place.site
        definition, number = place.call
        key = (definition, number, type_)
        is_call = number >= 0 and place.instance.raised.get(place.site) is place
        is_done = any((*key, each) in self._examined for each in (effort, THOROUGH))
        if not is_call or is_done or self._sources.get(key) == {} or type_ == library.OUT_OF_MEMORY:
            return False
        self._examined.add((*key, effort))
        proof = self._proof(definition, effort)
        if effort is THOROUGH and not proof.exists and proof.steps:
            proof = self._proof(definition, _MODERATE)
        known = _claims(self._sources.get(key, {((definition, number),): Evidence.NONE}))
        if proof.exists:
            self._sources[key], work = proof.sources(number, type_)
            self._steps += work
        return key in self._sources and _claims(self._sources[key]) != known

    def _proof(self, definition: Definition, effort: Effort) -> Replay:
        if (definition, effort) not in self._proofs:
            proof = Replay(self._setting, definition, effort, self._answers)
            self._proofs[definition, effort] = proof
            self._steps += proof.steps
        return self._proofs[definition, effort]


def _claims(sources: Sources) -> set[tuple[object, bool]]:
    """All that decides which way is the first."""
    return {(chain, evidence is Evidence.EVIDENT) for chain, evidence in sources.items()}
