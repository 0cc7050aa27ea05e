"""`ehlab.validate`: pair the functions of two modules, and give each a verdict."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ehlab.inputs.arguments import (
    Selection,
    accepts,
    chosen_functions,
    require_module,
    require_valid,
)
from ehlab.inputs.loading import parse
from ehlab.interpreter.stops import Unsupported
from ehlab.ir import Block, Function, LandingPad, Module
from ehlab.ir.analysis.constants import globals_in
from ehlab.llvm.reader import InvalidIR, normalize
from ehlab.passes import PassResult, run
from ehlab.support.errors import Error, NotApplicable
from ehlab.validation._audit import accounts
from ehlab.validation._labels import Labels
from ehlab.validation._results import (
    AGREES,
    DIFFERS,
    NOT_CHECKED,
    FunctionRow,
    PadRow,
    ReferenceRow,
    Validation,
)
from ehlab.validation._search import Search
from ehlab.validation._trials import Bench, Subject, Trial
from ehlab.validation._wording import stop_words
from ehlab.validation.counterexample import Counterexample, explain

_SEEDS_APART = 1 << 20
_BYSTANDERS_SHARE = 5  # a function that the pass left alone gets a fifth of the runs
_DISCARDABLE = ("internal", "private", "linkonce", "linkonce_odr", "available_externally")


def validate(
    before: Module | PassResult,
    after: Module | PassResult | Callable[..., Any] | None = None,
    *,
    functions: Selection = None,
    runs: int = 300,
    seed: int = 0,
) -> Validation:
    """Interpret both modules with their externals stubbed, make each call throw, and compare.

    `after` is a module, a pass's result, or a pass of your own. A result can also stand alone.
    Beyond one run for each call and type, a function gets up to `runs` to find more paths.
    """
    if isinstance(before, PassResult) and after is None:
        after, before = before.module, before.input
    before = require_module(before, "ehlab.validate")
    for name, value, least in (("runs", runs, 1), ("seed", seed, 0)):
        if not isinstance(value, int) or value < least:
            raise Error(
                f"ehlab.validate: {name} must be a whole number from {least}, not {value!r}"
            )
    require_valid(before)
    chosen, new = _chosen(before, functions), _transformed(before, after)
    if before.layout.is_big_endian or before.layout.pointer_size < 4:
        raise NotApplicable(f"{before.name}: big-endian and 16-bit targets cannot be validated")
    if new.layout.pointer_size != before.layout.pointer_size:
        raise NotApplicable(f"{before.name}: the two modules have pointers of different sizes")
    try:
        normalize(str(new), new.name)
    except InvalidIR as error:
        return _invalid(chosen, str(error).rpartition("\n")[0])
    if functions is None:  # what is left of a discarded function is checked in its callers
        chosen = [f for f in chosen if f.linkage not in _DISCARDABLE or new.get(f.ref)] or chosen
    return _Validator(before, new, runs, seed).run(chosen)


def _chosen(module: Module, selection: Selection) -> list[Function]:
    chosen = chosen_functions(module, selection, "ehlab.validate")
    if not chosen:
        raise NotApplicable(f"{module.name}: there is no function to validate")
    return chosen


def _transformed(before: Module, after: object) -> Module:
    if isinstance(after, Module | PassResult):
        return after if isinstance(after, Module) else after.module
    if not callable(after):
        raise Error(
            f"ehlab.validate compares with a module, a result or a pass, not {type(after).__name__}"
            "; see ehlab.load and ehlab.parse"
        )
    if accepts(after, 2) and not accepts(after, 1):
        return run(before, after, record=False).module
    if not accepts(after, 1):
        raise Error("ehlab.validate: a pass takes a module, or a module and a trace")
    copy = before.copy()
    made = after(copy)
    if isinstance(made, str):
        return parse(made, verify=False, name=before.name)
    return _transformed(before, made) if isinstance(made, Module | PassResult) else copy


def _invalid(chosen: list[Function], message: str) -> Validation:
    rows = [FunctionRow(f.name, NOT_CHECKED, "the new module is invalid", *[0] * 5) for f in chosen]
    found = Counterexample("", "invalid", f"LLVM rejects the new module: {message}")
    return Validation((found,), tuple(rows))


class _Validator:
    def __init__(self, before: Module, after: Module, runs: int, seed: int) -> None:
        self._bench = Bench(before, after)
        self._after = after
        self._is_changed = str(before) != str(after)
        self._runs, self._seed = runs, seed * _SEEDS_APART
        self._reached: set[Block] = set()
        self._counterexamples: list[Counterexample] = []
        self._references: list[ReferenceRow] = []

    def run(self, chosen: list[Function]) -> Validation:
        outcomes = {function: self._check(function) for function in chosen}
        rows, pads = [], []
        for function, (verdict, reason, search) in outcomes.items():
            if verdict is None:
                verdict, reason = self._by_its_callers(function, reason)
            own = self._pads(function)
            runs = (
                (search.runs, search.throws, search.runs - search.complete_runs)
                if search
                else (0,) * 3
            )
            reached = sum(pad.reached for pad in own)
            rows.append(FunctionRow(function.name, verdict, reason, *runs, len(own), reached))
            pads += own
        found, counts = tuple(self._counterexamples), tuple(self._references)
        return Validation(found, tuple(rows), tuple(pads), counts)

    def _check(self, function: Function) -> tuple[str | None, str, Search | None]:
        """The verdict is None for a function that can only be run by way of its callers."""
        twin = self._after.get(function.ref)
        if not isinstance(twin, Function) or twin.is_declaration:
            if function.linkage in _DISCARDABLE:
                return None, "it is gone from the new module", None
            message = f"{function.demangled} is no longer defined"
            self._counterexamples.append(Counterexample(function.name, "missing", message))
            return DIFFERS, message, None
        if _types(function) != _types(twin) or _is_specialized(function, twin):
            return None, "its interface has changed", None
        subject = Subject(self._bench, function, twin, self._seed)
        is_bystander = self._is_changed and str(function) == str(twin)
        search = Search(
            subject, -(-self._runs // _BYSTANDERS_SHARE) if is_bystander else self._runs
        )
        try:
            trial = search.find_difference()
        except Unsupported as refusal:
            inner = refusal.at.function if refusal.at else function
            who = "it" if inner.ref == function.ref else f"{inner.demangled}, which it calls,"
            return NOT_CHECKED, f"it cannot be run: {who} {refusal}", search
        finally:
            self._reached |= search.reached
        if trial:
            self._counterexamples.append(explain(subject, trial))
            return DIFFERS, self._counterexamples[-1].message, search
        if not search.first_complete:
            last = (
                stop_words(search.last_stop) if search.last_stop else "depends on undefined values"
            )
            return NOT_CHECKED, f"no run came to an end; in the last, the old code {last}", search
        if search.untried:
            reason = f"{search.untried} throws from its own calls were left untried; raise `runs`"
            return NOT_CHECKED, reason, search
        self._count_references(function, search.first_complete)
        return AGREES, _caveat(subject.unprepared_pad), search

    def _by_its_callers(self, function: Function, why: str) -> tuple[str, str]:
        if function.linkage in _DISCARDABLE and function.entry in self._reached:
            return AGREES, f"{why}, so it was run only by way of its callers"
        return NOT_CHECKED, why

    def _pads(self, function: Function) -> list[PadRow]:
        twin = self._after.get(function.ref)
        versions = {"before": function.blocks, "after": getattr(twin, "blocks", ())}
        return [
            PadRow(function.name, version, block.name, block in self._reached)
            for version, blocks in versions.items()
            for block in blocks
            if block.pad
        ]

    def _count_references(self, function: Function, trial: Trial) -> None:
        ours = accounts(trial.before)
        for version, found in (("before", ours), ("after", accounts(trial.after))):
            labels = Labels(trial.before) if found else None
            for address, account in list(found.items()):
                assert labels
                given = ours[address].given
                counts = (given, account.retains, account.releases, given + account.net)
                row = ReferenceRow(function.name, version, labels.pointer(address), *counts)
                self._references.append(row)


def _caveat(pad: LandingPad | None) -> str:
    if not pad:
        return ""
    return (
        f"{pad.block.ref} in {pad.function.demangled} does not test its selector, as LLVM requires,"
        " and now also runs for exceptions that it does not name; those runs were not compared"
    )


def _types(function: Function) -> tuple[str, str]:
    return function.return_type, function.signature.parameter_list


def _is_specialized(old: Function, new: Function) -> bool:
    """Whether a pass seems to have used its knowledge of all of a private function's callers."""
    if old.linkage not in ("internal", "private") or not old.users:
        return False
    pairs = zip(old.arguments, new.arguments, strict=True)
    is_narrowed = any(a.use_count and not b.use_count for a, b in pairs)
    ends = [block.terminator for block in new.blocks if block.terminator.opcode == "ret"]
    is_mute = any(end.operands and end.operands[0].ref in ("poison", "undef") for end in ends)
    has_new_attributes = any(
        word.startswith(("range(", "nonnull", "noalias")) and word not in a.attributes
        for a, b in zip(old.arguments, new.arguments, strict=True)
        for word in b.attributes
    )
    if not (is_narrowed or is_mute or has_new_attributes):
        return False
    module = old.module
    stored = (v.initializer for v in module.variables if old.ref in str(v) and v.initializer)
    is_stored = any(old in globals_in(value, module) for value in stored)
    return not is_stored and all(getattr(user, "callee", None) is old for user in old.users)
