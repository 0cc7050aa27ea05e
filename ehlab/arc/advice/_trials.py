"""Compile each proposed edit, and offer those that save calls or take them out of a loop."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ehlab import project as projects
from ehlab.abi.display_names import name_of
from ehlab.abi.source_names import SourceNames, is_block_helper
from ehlab.arc._assembly import MachineCall
from ehlab.arc._build import Build, Subject, ask, builds, project_of, shipped_calls
from ehlab.arc._sites import Sites
from ehlab.arc.advice import _attributes, _ownership, _reads
from ehlab.arc.advice._code import Code
from ehlab.arc.advice._proposal import Proposal
from ehlab.arc.stage import require_flags
from ehlab.inputs.loading import Flags
from ehlab.ir import Function, source_location
from ehlab.project import Query, Unit
from ehlab.source.ast import Node, TranslationUnit
from ehlab.source.patches import Patch
from ehlab.source.trials import Parallel, Trial, first_error, run_trial, trials_at_once
from ehlab.support.errors import Crash, Error, NotApplicable
from ehlab.support.frames import frame
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd

Gain = tuple[int, int]
Shipped = dict[str, list[MachineCall]]


@dataclass(frozen=True)
class AdviceRow:
    function: str
    line: int
    variable: str
    advice: str
    risk: str
    patch: str | None  # so typed that the column may hold a file's bytes that are not UTF-8
    calls_before: int
    calls_after: int
    in_loops_before: int
    in_loops_after: int
    effect: str
    name: str
    file: str
    kind: str
    offered: bool


class _Cost(NamedTuple):
    calls: int
    in_loops: int
    depths: int  # the sum of the calls' loop depths

    @staticmethod
    def of(calls: Iterable[MachineCall]) -> _Cost:
        depths = [call.loop_depth for call in calls]
        return _Cost(len(depths), sum(map(bool, depths)), sum(depths))

    def gain(self, after: _Cost) -> Gain:
        """Above (0, 0) where calls leave a loop, or else go with none entering one."""
        return self.depths - after.depths, self.calls - after.calls


Tried = tuple[Gain, AdviceRow]


def advise(
    source: Subject = None, flags: Flags = (), *, rejected: bool = False, **options: Any
) -> pd.DataFrame:
    """Edits to Objective-C files that save ARC's runtime calls, each with a patch and its risk.

    Each patch was applied to a copy and compiled with `flags`, and the calls were counted in the
    assembly. No file is changed. With `rejected`, the edits that were tried and did not help have
    rows too. `attrs` has the `notes`, and the `failures` of the files that it does not cover.
    """
    project = project_of(source, flags, **options)
    tried_in = partial(_tried_in, trials_at_once(project))
    query = Query(
        "arc advice", tried_in, lambda s: [projects.Build(), builds(s)[1]], needs_source=True
    )
    covered = ask(project, query, "Trying edits")
    ranked = [
        pair for own in covered.values.values() for pair in own if rejected or pair[1].offered
    ]
    ranked.sort(key=lambda pair: (not pair[1].offered, -pair[0][0], -pair[0][1], pair[1].line))
    advice = frame((row for _, row in ranked), AdviceRow)
    advice.attrs.update(notes=covered.notes, failures=covered.failures)
    return advice


def summary(tried: pd.DataFrame) -> str:
    """A sentence on a frame that has the rejected edits too."""
    if tried.empty:
        return "ehlab knows of no edit to try here."
    offered = int(tried["offered"].sum())
    return (
        f"Of {counted(len(tried), 'edit')} compiled on a copy, {offered:,} saved calls or took "
        "them out of a loop. Each was tried alone, and each gives up some safety."
    )


def _tried_in(in_parallel: Parallel, unit: Unit) -> list[Tried]:
    trials = _Trials(unit)
    return in_parallel(trials.row, trials.proposals())


class _Trials:
    def __init__(self, unit: Unit) -> None:
        if not unit.source:
            raise NotApplicable(f"{unit.label}: advice needs the source file, and this is IR")
        require_flags(unit.source)
        module = Build(unit).final
        self._functions = {f.name.removeprefix("\1"): f for f in module.functions}
        self._lines = {name: source_location(f) for name, f in self._functions.items()}
        self._unit, self._ast = unit, TranslationUnit(unit.source)
        self._compiled: dict[Patch, Shipped] = {}
        self._before = self._compile(Patch())

    def proposals(self) -> list[Proposal]:
        code = Code(self._ast)
        concerned = (f for f in self._functions.values() if f.mentions("objc"))
        retained = {variable for function in concerned for variable in _retained(function)}

        def is_retained(variable: Node) -> bool:
            return (variable.name, self._ast.line(variable.place or 0)) in retained

        return [
            *(each for function in code.functions for each in _reads.reads_once(code, function)),
            *(each for function in code.functions for each in _reads.direct_ivars(code, function)),
            *_ownership.unretained_variables(code, is_retained),
            *_ownership.unretained_weak_variables(code),
            *_attributes.imprecise_lifetimes(code),
            *_attributes.noescape_blocks(code),
        ]

    def row(self, proposal: Proposal) -> Tried:
        """With its gain. Where a variable's owner would retain in its stead, both are changed."""
        alone = outcome = self._try(proposal)
        while not outcome[1].offered and (partner := proposal.partner):
            proposal = replace(
                proposal,
                advice=f"{proposal.advice} {partner.advice}",
                risk=f"{proposal.risk} {partner.risk}",
                edits=proposal.edits + partner.edits,
                partner=partner.partner,
            )
            outcome = self._try(proposal, must_beat=self._try(partner)[0])
        return outcome if outcome[1].offered else alone

    def _try(self, proposal: Proposal, must_beat: Gain = (0, 0)) -> Tried:
        patch, fault = Patch.of({self._ast.file: proposal.edits}), ""
        try:
            after = self._compile(patch)
        except Error as error:
            if isinstance(error, Crash) or "could not compile" not in str(error):
                raise  # it says nothing of the edit, and must not be cached
            after, fault = self._before, f"It does not compile: {first_error(error)}."
        name = self._function_for(proposal, after)
        old, new = (_Cost.of(calls.get(name, ())) for calls in (self._before, after))
        totals = [
            _Cost.of(c for own in calls.values() for c in own) for calls in (self._before, after)
        ]
        gain = totals[0].gain(totals[1])
        is_offered = gain > max(must_beat, (0, 0)) and old.gain(new) > (0, 0)
        function = self._functions.get(name)
        return gain, AdviceRow(
            function=function.name if function else name,
            line=self._ast.line(proposal.place),
            variable=proposal.variable,
            advice=proposal.advice,
            risk=proposal.risk,
            patch=patch.diff,
            calls_before=old.calls,
            calls_after=new.calls,
            in_loops_before=old.in_loops,
            in_loops_after=new.in_loops,
            effect=fault or _effect(name, old, new, *totals, is_offered=is_offered),
            name=name_of(function) if function else name,
            file=self._ast.file.path,
            kind=proposal.kind,
            offered=is_offered,
        )

    def _compile(self, patch: Patch) -> Shipped:
        if patch not in self._compiled:
            self._compiled[patch] = run_trial(self._unit, Trial(patch), shipped_calls)
        return self._compiled[patch]

    def _function_for(self, proposal: Proposal, after: Shipped) -> str:
        """The edited function if it gains. It may not, when it is inlined or is the callee."""
        owner, lines = proposal.function, range(0)
        if owner and owner.start is not None and (body := owner.child("CompoundStmt")):
            lines = range(self._ast.line(owner.start), self._ast.line(body.start or 0) + 1)

        def merit(name: str) -> tuple[object, ...]:
            gain = _Cost.of(self._before[name]).gain(_Cost.of(after.get(name, ())))
            place = self._lines.get(name)
            is_edited = place is not None and place.line in lines
            return gain > (0, 0), not is_block_helper(name), is_edited, gain

        best = max(self._before, key=merit, default="")
        return best if best and (merit(best)[0] or merit(best)[2]) else ""


def _retained(function: Function) -> set[tuple[str, int | None]]:
    """The name and line of each variable whose object some runtime call acts on."""
    sites, names = Sites(function), SourceNames(function)
    objects = filter(None, map(sites.object_of, sites.all))
    return {(holder.name, holder.line) for value in objects for holder in names.variables(value)}


def _effect(
    name: str, old: _Cost, new: _Cost, file_old: _Cost, file_new: _Cost, *, is_offered: bool
) -> str:
    whole = f"The file goes from {counted(file_old.calls, 'runtime call')} to {file_new.calls:,}."
    if not is_offered:
        return f"It saves no calls of its own, and takes none out of a loop. {whole}"
    if is_block_helper(name):
        return f"The block's helpers no longer ship, which saves code but no time. {whole}"
    own = f"The function goes from {counted(old.calls, 'runtime call')} to {new.calls:,}"
    if old.in_loops != new.in_loops:
        own += f", and from {old.in_loops:,} in loops to {new.in_loops:,}"
    elif new.depths < old.depths:
        own += ", and calls leave an inner loop"
    is_alone = file_old.calls - file_new.calls == old.calls - new.calls
    return f"{own}." if is_alone else f"{own}. {whole}"
