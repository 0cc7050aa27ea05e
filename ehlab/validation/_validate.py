"""`ehlab.validate`: pair the functions of two modules, and give each a verdict."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ehlab.inputs.arguments import (
    Selection,
    accepts,
    chosen_functions,
    require_module,
    require_valid,
)
from ehlab.ir import Function, Module
from ehlab.ir.analysis.constants import named_by
from ehlab.ir.analysis.linkage import DISCARDABLE
from ehlab.ir.syntax import TERMINATORS
from ehlab.llvm.reader import InvalidIR, Unreadable, normalize
from ehlab.passes import PassResult, run
from ehlab.support.cores import cores
from ehlab.support.errors import Error, NotApplicable, require_count
from ehlab.support.progress import progress_bar
from ehlab.support.wording import enumerated
from ehlab.validation._call_graph import defined
from ehlab.validation._checking import Checker, Job, Outcome
from ehlab.validation._exports import changed_exports
from ehlab.validation._givens import drivers_in, external_names, given_scenarios
from ehlab.validation._results import (
    AGREES,
    DEAD,
    DIFFERS,
    MISSED,
    NOT_CHECKED,
    PARTLY_CHECKED,
    REACHED,
    FunctionRow,
    PadRow,
    Validation,
)
from ehlab.validation._trials import Subject
from ehlab.validation._workers import check_all
from ehlab.validation.counterexample import Counterexample, explain, shrink

SEEDS_APART = 1 << 20

_UNWOUND = "no complete run unwound through"
_STUBBED = "only runs that stubbed a defined callee passed"
_CHANGED = "no complete run passed, or threw from, the changed"


def validate(
    before: Module | PassResult,
    after: Module | PassResult | Callable[..., Any] | None = None,
    *,
    functions: Selection = None,
    runs: int = 300,
    seed: int = 0,
    inputs: Mapping[str, Iterable[Sequence[Any]]] | None = None,
    harness: Module | None = None,
    nothrow: Selection = (),
    jobs: int | None = None,
    progress: bool = True,
) -> Validation:
    """Interpret both modules with their externals stubbed, make each call throw, and compare.

    It is a test and not a proof, and it executes no machine code. docs/validation.md says what is
    compared.

    Args:
        before: The old module. A result of `ehlab.run` can stand alone, for both versions.
        after: A module, a result of `ehlab.run`, or a pass of your own as `ehlab.run` takes it.
        functions: The functions to check; all of them by default.
        runs: Every call in a function is made to throw once. This limits the further runs, which
            explore callees and other paths. A small change gets two thirds more, with stubs.
        seed: The same seed gives the same result, whatever `jobs` is.
        inputs: For a function's name, lists of arguments to start from.
        harness: A module that calls the functions, or defines their externals.
        nothrow: External functions that never throw, for a pass that knows the whole program.
        jobs: The most processes to use; one for each core by default.
        progress: Show a bar after two seconds.
    """
    if isinstance(before, PassResult) and after is None:
        after, before = before.module, before.input
    before = require_module(before, "ehlab.validate")
    jobs = cores() if jobs is None else jobs
    for name, value, least in (("runs", runs, 1), ("seed", seed, 0), ("jobs", jobs, 1)):
        require_count(f"ehlab.validate: {name}", value, least)
    require_valid(before)
    chosen = _chosen(before, functions)
    try:
        new = _transformed(before, after)
        message = _why_invalid(new)
    except Unreadable as error:  # its line is one of the pass's output, and of no file
        new, message = before, re.sub(r"^.*?:\d+:\d+: ", "", " at ".join(str(error).split("\n  ")))
    require_comparable(before, new)
    drivers, names = drivers_in(harness, before), external_names(before, nothrow)
    given = given_scenarios(before, inputs or {}, drivers, seed * SEEDS_APART)
    options = {"runs": runs, "seed": seed, "inputs": inputs, "harness": harness, "nothrow": names}
    transform = after if callable(after) else None
    context: dict[str, Any] = dict(before=before, after=new, transform=transform, options=options)  # noqa: C408
    if message:
        reason, counts = "the new module is invalid", [0] * 5
        rows = tuple(FunctionRow(f.name, NOT_CHECKED, reason, *counts) for f in chosen)
        found = Counterexample("", "invalid", f"LLVM rejects the new module: {message}")
        return Validation((found,), rows, **context)
    if functions is None:  # what is left of a discarded function is checked in its callers
        chosen = _remaining(chosen, new) or chosen
    checker = Checker(Job(before, new, harness, names, runs, seed * SEEDS_APART, given))
    refs = [function.ref for function in chosen + drivers]
    with progress_bar("Validating", total=len(refs), unit="function", show=progress) as bar:
        outcomes = check_all(checker, refs, jobs, bar.update)
    exports = list(changed_exports(checker.pair)) if functions is None else []
    return _Verdicts(checker, outcomes, exports).validation(context)


def require_comparable(before: Module, after: Module) -> None:
    if before.layout.is_big_endian or before.layout.pointer_size < 4:
        raise NotApplicable(f"{before.name}: big-endian and 16-bit targets cannot be validated")
    if after.layout.pointer_size != before.layout.pointer_size:
        raise NotApplicable(f"{before.name}: the two modules have pointers of different sizes")


def _chosen(module: Module, selection: Selection) -> list[Function]:
    chosen = chosen_functions(module, selection, "ehlab.validate")
    if not chosen:
        raise NotApplicable(f"{module.name}: there is no function to validate")
    return chosen


def _remaining(functions: list[Function], new: Module) -> list[Function]:
    """With those that are gone from a table which remains, as another has taken their place."""
    tables = (each for each in functions[0].module.variables if each.linkage != "appending")
    kept = (table for table in tables if getattr(new.get(table.ref), "initializer", None))
    listed = {named for table in kept for named in named_by(table) if not new.get(named.ref)}
    return [
        f for f in functions if f.linkage not in DISCARDABLE or defined(new, f.ref) or f in listed
    ]


def _transformed(before: Module, after: object) -> Module:
    if isinstance(after, Module | PassResult):
        return after if isinstance(after, Module) else after.module
    if not callable(after):
        raise Error(
            f"ehlab.validate compares with a module, a result or a pass, not {type(after).__name__}"
            "; see ehlab.load and ehlab.parse"
        )
    if accepts(after, 1):  # a second parameter that has a default is left to it
        return run(before, lambda module: after(module), record=False).module
    if not accepts(after, 2):
        raise Error("ehlab.validate: a pass takes a module, or a module and a trace")
    return run(before, after, record=False).module


def _why_invalid(module: Module) -> str:
    if module.origin.verified and not module.is_edited:
        return ""
    for block in (block for function in module.functions for block in function.blocks):
        if not block.last or block.last.opcode not in TERMINATORS:
            return f"{block.ref} in {block.function.demangled} has no terminator"
    try:
        normalize(str(module), module.name)
    except InvalidIR as error:
        return str(error).rpartition("\n")[0]
    return ""


class _Verdicts:
    """Puts the outcomes together: a function's pads may have been entered from its callers."""

    def __init__(
        self, checker: Checker, outcomes: dict[str, Outcome], exports: list[Counterexample]
    ) -> None:
        self._checker = checker
        self._outcomes = outcomes
        self._reached = {place for outcome in outcomes.values() for place in outcome.reached}
        self._covered = {place for outcome in outcomes.values() for place in outcome.covered}
        self._counterexamples = exports

    def validation(self, context: dict[str, Any]) -> Validation:
        rows, pads = [], []
        for ref, outcome in self._outcomes.items():
            function, counterpart = self._checker.versions(ref)
            own = self._pads(function, counterpart)
            verdict, reason = self._verdict(function, counterpart, outcome)
            counts = (sum(pad.status == status for pad in own) for status in (REACHED, DEAD))
            rows.append(
                FunctionRow(function.name, verdict, reason, *outcome.runs, len(own), *counts)
            )
            pads += own
        references = tuple(row for each in self._outcomes.values() for row in each.references)
        found = tuple(self._counterexamples)
        return Validation(found, tuple(rows), tuple(pads), references, **context)

    def _verdict(
        self, function: Function, counterpart: Function | None, outcome: Outcome
    ) -> tuple[str, str]:
        verdict, reason = outcome.verdict, outcome.reason
        if verdict == DIFFERS:
            found = self._counterexample(function, counterpart, outcome)
            if not found:
                return NOT_CHECKED, "a run differed, but not when it was repeated"
            self._counterexamples.append(found)
            return verdict, found.message
        was_called = self._checker.place(function.entry) in self._reached
        if verdict is None and not (was_called and function.linkage in DISCARDABLE):
            return NOT_CHECKED, reason
        if verdict is None:
            verdict, reason = AGREES, f"{reason}, so it was run only by way of its callers"
        if verdict != NOT_CHECKED and (gap := self._gap(function, counterpart, outcome)):
            return PARTLY_CHECKED, "; ".join(filter(None, [gap, reason]))
        return verdict, reason

    def _gap(self, function: Function, counterpart: Function | None, outcome: Outcome) -> str:
        """Names the blocks that no run has covered: unwinding code, and those of a local change."""
        checker, own, stubbed = self._checker, {*outcome.uncovered}, {*outcome.stubbed}
        gaps: dict[str, list[str]] = {_UNWOUND: [], _STUBBED: [], _CHANGED: []}
        for version, program, each in (
            ("old", checker.pair.before, function),
            ("new", checker.pair.after, counterpart),
        ):
            unwinding = set(checker.pair.throwing(program).unwinding_blocks(each) if each else ())
            missed = defaultdict(list)
            for block in each.blocks if each else ():
                place = checker.place(block)
                if place not in self._covered if block in unwinding else place in own:
                    kind = _UNWOUND if block in unwinding else _CHANGED
                    missed[_STUBBED if place in stubbed else kind].append(block.ref)
            for kind, refs in missed.items():
                gaps[kind].append(f"{enumerated(refs, 3)} in the {version} code")
        return "; ".join(f"{kind} {', or '.join(parts)}" for kind, parts in gaps.items() if parts)

    def _counterexample(
        self, function: Function, counterpart: Function | None, outcome: Outcome
    ) -> Counterexample | None:
        if not outcome.scenario or not counterpart:
            return Counterexample(function.name, outcome.kind, outcome.reason)
        subject = Subject(self._checker.pair, function, counterpart)
        trial = subject.run(outcome.scenario)
        return explain(subject, shrink(subject, trial)) if trial.difference else None

    def _pads(self, function: Function, counterpart: Function | None) -> list[PadRow]:
        pair, rows = self._checker.pair, []
        for version, program, own in (
            ("before", pair.before, function),
            ("after", pair.after, counterpart),
        ):
            for block in own.blocks if own else ():
                if not block.pad:
                    continue
                is_reached = self._checker.place(block) in self._reached
                reason = "" if is_reached else pair.throwing(program).why_dead(block)
                status = REACHED if is_reached else DEAD if reason else MISSED
                rows.append(PadRow(function.name, version, block.name, is_reached, status, reason))
        return rows
