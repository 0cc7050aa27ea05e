"""Check one function, with a result that can be sent from a worker process."""

from __future__ import annotations

import dataclasses
import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain

from ehlab.interpreter.inputs import Scenario
from ehlab.interpreter.stops import Stop
from ehlab.ir import Block, Function, LandingPad, Module
from ehlab.ir.analysis.linkage import DISCARDABLE
from ehlab.support.wording import counted
from ehlab.validation._audit import accounts
from ehlab.validation._call_graph import (
    defined,
    has_only_known_callers,
    have_one_type,
    outermost_callers,
)
from ehlab.validation._inline_copies import reliance_on_copies
from ehlab.validation._interfaces import change_of_abi, is_specialized
from ehlab.validation._labels import Labels
from ehlab.validation._results import AGREES, DIFFERS, NOT_CHECKED, PARTLY_CHECKED, ReferenceRow
from ehlab.validation._search import Search
from ehlab.validation._trials import ModulePair, Subject, Trial
from ehlab.validation._wording import stop_words

_BYSTANDERS_SHARE = 5  # a function that the pass left alone gets a fifth of the runs
_OBJECTS_A_COLLECTION = 50_001

Place = tuple[int, str, int]  # a block: the number of its module, its function, and its position


@dataclass(frozen=True)
class Job:
    """All that decides the result for each function."""

    before: Module
    after: Module
    harness: Module | None = None
    nothrow: tuple[str, ...] = ()
    runs: int = 300
    first_seed: int = 0
    inputs: Mapping[str, Sequence[Scenario]] = field(default_factory=dict)  # by function


@dataclass
class Outcome:
    """`verdict` is None for a function that can only be run by way of its callers."""

    verdict: str | None
    reason: str = ""
    kind: str = ""  # of a difference that needs no run to show it
    scenario: Scenario | None = None  # of any other
    runs: tuple[int, int, int] = (0, 0, 0)  # all, the throwing, and the incomplete
    reached: list[Place] = field(default_factory=list)  # pads and entries
    covered: list[Place] = field(default_factory=list)  # by runs that came to an end
    stubbed: list[Place] = field(default_factory=list)  # the same, if stubs of definitions count
    uncovered: list[Place] = field(default_factory=list)  # although `agrees` needs them
    references: list[ReferenceRow] = field(default_factory=list)


class Checker:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.pair = ModulePair(job.before, job.after, job.harness, job.nothrow)
        self._modules = [job.before, job.after, job.harness]
        self._positions = cache(lambda function: {b: i for i, b in enumerate(function.blocks)})

    def versions(self, ref: str) -> tuple[Function, Function | None]:
        """A function of the harness is its own new version."""
        job = self.job
        if function := defined(job.before, ref):
            return function, defined(job.after, ref)
        assert job.harness
        return job.harness[ref], job.harness[ref]

    def place(self, block: Block) -> Place:
        function = block.function
        return self._modules.index(function.module), function.ref, self._positions(function)[block]

    def check(self, ref: str) -> Outcome:
        """A pass may rely on the arguments that a private function's callers give it."""
        outcome, (function, _) = self._check_alone(ref), self.versions(ref)
        if not outcome.scenario or not function.arguments or not has_only_known_callers(function):
            return outcome
        if any(self._check_alone(f.ref).verdict == DIFFERS for f in outermost_callers(function)):
            return outcome
        reason = (
            "it differs on its own, but in no run of its callers; it is private, so a pass may "
            "rely on the arguments that they give it"
        )
        return dataclasses.replace(outcome, verdict=NOT_CHECKED, reason=reason, scenario=None)

    def _check_alone(self, ref: str) -> Outcome:
        function, counterpart = self.versions(ref)
        if not counterpart:
            if function.linkage in DISCARDABLE:
                return Outcome(None, "it is gone from the new module")
            return Outcome(DIFFERS, f"{function.demangled} is no longer defined", "missing")
        if not have_one_type(function, counterpart) or is_specialized(function, counterpart):
            return Outcome(None, "its interface has changed")
        if change := change_of_abi(function, counterpart):
            return Outcome(DIFFERS, f"{function.demangled} {change}", "interface")
        job, subject = self.job, Subject(self.pair, function, counterpart)
        budget = -(-job.runs // _BYSTANDERS_SHARE) if self._is_bystander(subject) else job.runs
        search = Search(subject, budget, job.first_seed)
        with _rare_collections():
            outcome = _judge(subject, search, search.find_difference(job.inputs.get(ref, ())))
        outcome.runs = (search.runs, search.throwing_runs, search.runs - search.complete_runs)
        landmarks = (b for b in search.coverage.reached if b.pad or b is b.function.entry)
        outcome.reached = sorted(map(self.place, landmarks))
        coverage = search.coverage
        outcome.covered = sorted(map(self.place, coverage.covered))
        outcome.stubbed = sorted(map(self.place, coverage.needed - coverage.missing))
        outcome.uncovered = sorted(map(self.place, coverage.needed - coverage.covered))
        return outcome

    def _is_bystander(self, subject: Subject) -> bool:
        is_same = subject.before is not subject.after and str(subject.before) == str(subject.after)
        return is_same and self._is_changed

    @cached_property
    def _is_changed(self) -> bool:
        return str(self.job.before) != str(self.job.after)


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Runs make millions of small objects, and the usual rate of collection is a fifth slower."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_COLLECTION, *thresholds[1:])
    try:
        yield
    finally:
        if thresholds[0] != _OBJECTS_A_COLLECTION:  # else another thread has the user's own
            gc.set_threshold(*thresholds)


def _judge(subject: Subject, search: Search, difference: Trial | None) -> Outcome:
    if difference:
        return Outcome(DIFFERS, scenario=difference.before.inputs.replay())
    refusal = search.refusal and _refusal_words(subject.before, search.refusal)
    if not search.first_complete:
        last = stop_words(search.last_stop) if search.last_stop else "depends on undefined values"
        never = f"no run came to an end; in the last, the old code {last}"
        never = f"it {subject.doubt}" if subject.doubt else never
        return Outcome(NOT_CHECKED, f"it cannot be run: {refusal}" if refusal else never)
    if search.untried:
        reason = f"{search.untried} throws from its own calls were left untried; raise `runs`"
        return Outcome(NOT_CHECKED, reason)
    references = _count_references(subject.before, search.first_complete)
    if refusal:
        reason = f"some paths cannot be run: {refusal}"
        return Outcome(PARTLY_CHECKED, reason, references=references)
    if search.cut_short:
        count, first = counted(len(search.cut_short), "run"), stop_words(search.cut_short[0])
        reason = f"a limit cut {count} short; in the first, the code {first}"
        return Outcome(PARTLY_CHECKED, reason, references=references)
    changes = search.coverage.changes
    doubts = chain(changes.doubts(), reliance_on_copies(subject, changes.blocks))
    if doubt := next(doubts, subject.doubt):
        return Outcome(PARTLY_CHECKED, f"it {doubt}", references=references)
    return Outcome(AGREES, _caveat(subject.unprepared_pad), references=references)


def _refusal_words(function: Function, refusal: Stop) -> str:
    inner = refusal.at.function if refusal.at else function
    return (
        f"{'it' if inner.ref == function.ref else f'{inner.demangled}, which it calls,'} {refusal}"
    )


def _count_references(function: Function, trial: Trial) -> list[ReferenceRow]:
    rows, ours = [], accounts(trial.before)
    for version, found in (("before", ours), ("after", accounts(trial.after))):
        for address, account in list(found.items()):
            given, name = ours[address].given, Labels(trial.before).pointer(address)
            counts = (given, account.retains, account.releases, given + account.net)
            rows.append(ReferenceRow(function.name, version, name, *counts))
    return rows


def _caveat(pad: LandingPad | None) -> str:
    if not pad:
        return ""
    return (
        f"{pad.block.ref} in {pad.function.demangled} does not test its selector, as LLVM requires,"
        " and now also runs for exceptions that it does not name; those runs were not compared"
    )
