"""Answer from an earlier run's proof, where the program is the same in all that it read.

A record has each fact that an execution read, and the questions that were then asked of it. It
holds if those facts are the same today. A record is charged the work that it first took, so the
prover asks the same questions and gets the same answers, whatever is in the cache.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ehlab.flow._conditions.calls import Effort
from ehlab.flow._conditions.models import Model
from ehlab.flow._conditions.proof import Proof, Sources, prove
from ehlab.flow._conditions.setting import FACTS, Fact, Setting
from ehlab.flow._conditions.state import Evidence
from ehlab.flow._linking import Definition, Unit

if TYPE_CHECKING:
    from ehlab.project import Answers


class _Asked(NamedTuple):
    number: int
    type: str
    sources: tuple[tuple[tuple[tuple[object, int], ...], Evidence], ...]
    work: int


class _Record(NamedTuple):
    """Units and definitions are in it by name."""

    facts: tuple[tuple[Fact, object], ...]
    steps: int
    exists: bool
    asked: list[_Asked]


class Replay:
    """A proof that is made only when its record does not hold, or lacks the next question."""

    def __init__(
        self, setting: Setting, definition: Definition, effort: Effort, answers: Answers[Any] | None
    ) -> None:
        self._setting, self._definition, self._effort = setting, definition, effort
        self._answers = answers
        self._named: dict[object, Any] = {}
        self._count = 0  # of the questions so far
        self._key = ["proof", self._name((definition, definition.unit)), effort]
        record = answers and answers.recall(self._key)
        self._record: _Record = record if record and self._holds(record) else self._make()
        self.steps, self.exists = self._record.steps, self._record.exists
        if not self.exists and self._record is not record:
            self._keep()

    def sources(self, number: int, type_: str) -> tuple[Sources, int]:
        """With the work that the answer takes."""
        asked = self._record.asked
        if [each[:2] for each in asked[self._count :][:1]] != [(number, type_)]:
            del asked[self._count :]
            found, work = self._proof.sources((self._definition, number), type_)
            asked.append(_Asked(number, type_, self._name(tuple(found.items())), work))
            self._keep()
        _, _, named, work = asked[self._count]
        self._count += 1
        return {
            tuple((self._named[name], at) for name, at in chain): evidence
            for chain, evidence in named
        }, work

    @cached_property
    def _proof(self) -> Proof:
        """As it was after the questions so far."""
        proof, _ = prove(self._setting, self._definition, self._effort)
        assert proof
        for number, type_, _, _ in self._record.asked:
            proof.sources((self._definition, number), type_)
        return proof

    def _holds(self, record: _Record) -> bool:
        """Some facts are settled by their first reading. Up to the first that differs, these are
        the ones that a new execution reads, in the same order."""
        return all(
            self._name(FACTS[fact](self._setting, *(self._named.get(e, e) for e in given))) == found
            for (fact, *given), found in record.facts
        )

    def _make(self) -> _Record:
        setting = self._setting
        read = setting.read = {}
        proof, steps = prove(setting, self._definition, self._effort)
        setting.read = {}
        if proof:
            self._proof = proof
        return _Record(self._name(tuple(read.items())), steps, proof is not None, [])

    def _keep(self) -> None:
        if self._answers:
            self._answers.keep(self._key, self._record)

    def _name(self, value: Any) -> Any:
        """As plain data, which is equal in two runs only if an execution cannot tell them apart."""
        name: object
        match value:
            case Definition():
                name = value.unit.summary.name, value.body.name
            case Unit():
                name = (value.summary.name,)
            case Model():
                return value.name, value.abi, value.element
            case tuple():
                return tuple(map(self._name, value))
            case _:
                return value
        self._named[name] = value
        return name
