"""Judge each proposed edit of one file, and compile it to count the calls that it saves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from ehlab import project as projects
from ehlab.abi.display_names import name_of
from ehlab.abi.source_names import SourceNames, is_block_helper
from ehlab.arc._assembly import MachineCall
from ehlab.arc._build import Build, builds, shipped_calls
from ehlab.arc._sites import Sites
from ehlab.arc.advice import _attributes, _ownership, _reads
from ehlab.arc.advice._borrowing import Proof
from ehlab.arc.advice._code import Code
from ehlab.arc.advice._proposal import Proposal
from ehlab.arc.advice._verdicts import Judge, Verdict, front_end_build
from ehlab.arc.stage import require_flags
from ehlab.inputs.discovery import Input
from ehlab.ir import Function, source_location
from ehlab.project import Query, Unit
from ehlab.source.ast import Node, TranslationUnit
from ehlab.source.patches import Patch
from ehlab.source.trials import Parallel, Trial, first_error, run_trial
from ehlab.support.errors import Crash, Error, NotApplicable
from ehlab.support.wording import counted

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
    safety: str
    reason: str
    calls_saved: int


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


class Tried(NamedTuple):
    """Its row is `offered` if it saves calls. The project has yet to be asked about `verdict`."""

    gain: Gain
    row: AdviceRow
    verdict: Verdict
    reads: frozenset[int] = frozenset()  # where the reads that it hoists are


def trials_query(in_parallel: Parallel) -> Query[list[Tried]]:
    def read_builds(source: Input) -> list[projects.Build]:
        return [projects.Build(), builds(source)[1], front_end_build(source)]

    return Query("arc advice", partial(_tried_in, in_parallel), read_builds, needs_source=True)


def _tried_in(in_parallel: Parallel, unit: Unit) -> list[Tried]:
    trials = _Trials(unit)
    return in_parallel(trials.row, trials.proposals())


class _Trials:
    def __init__(self, unit: Unit) -> None:
        if not unit.source:
            raise NotApplicable(f"{unit.label}: advice needs the source file, and this is IR")
        require_flags(unit.source)
        self._final = Build(unit).final
        self._functions = {f.name.removeprefix("\1"): f for f in self._final.functions}
        self._lines = {name: source_location(f) for name, f in self._functions.items()}
        self._unit, self._ast = unit, TranslationUnit(unit.source)
        self._judge = Judge(unit, self._ast)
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
        while not outcome.row.offered and (partner := proposal.partner):
            proposal = replace(
                proposal,
                advice=f"{proposal.advice} {partner.advice}",
                risk=f"{proposal.risk} {partner.risk}",
                edits=proposal.edits + partner.edits,
                declarations=proposal.declarations + partner.declarations,
                partner=partner.partner,
            )
            outcome = self._try(proposal, must_beat=self._try(partner).gain)
        return outcome if outcome.row.offered else alone

    def _try(self, proposal: Proposal, must_beat: Gain = (0, 0)) -> Tried:
        patch, fault = Patch.of({self._ast.file: proposal.edits}), ""
        verdict, after = Verdict(Proof(False, "")), self._before
        try:
            verdict = self._judge.verdict(proposal, patch)
            if verdict.in_project(self._judge.program)[0] == "withheld":
                fault = "It was not tried."
            else:
                after = self._compile(patch)
        except Error as error:
            if isinstance(error, Crash) or "could not compile" not in str(error):
                raise  # it says nothing of the edit, and must not be cached
            fault = f"It does not compile: {first_error(error)}."
        name = self._function_for(proposal, after)
        old, new = (_Cost.of(calls.get(name, ())) for calls in (self._before, after))
        totals = [
            _Cost.of(c for own in calls.values() for c in own) for calls in (self._before, after)
        ]
        gain = totals[0].gain(totals[1])
        is_offered = gain > max(must_beat, (0, 0)) and old.gain(new) > (0, 0)
        if is_offered:
            verdict = self._judge.confirmed(verdict, proposal, patch, self._final)
        function = self._functions.get(name)
        row = AdviceRow(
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
            safety="",
            reason="",
            calls_saved=gain[1],
        )
        return Tried(gain, row, verdict, proposal.hoist.reads if proposal.hoist else frozenset())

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
