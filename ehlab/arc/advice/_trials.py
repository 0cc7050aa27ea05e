"""Compile each proposed edit, and offer those that save calls or take them out of a loop."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ehlab.abi.display_names import symbol_labels
from ehlab.abi.source_names import SourceNames, is_block_helper
from ehlab.arc._assembly import MachineCall
from ehlab.arc._build import Subject, shipped_calls, single_input
from ehlab.arc._sites import Sites
from ehlab.arc.advice import _attributes, _ownership, _reads
from ehlab.arc.advice._ast import Node, TranslationUnit
from ehlab.arc.advice._code import Code
from ehlab.arc.advice._proposal import Edit, Proposal
from ehlab.arc.stage import require_flags, with_variables
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags
from ehlab.ir import Function, source_location
from ehlab.support.cores import cores
from ehlab.support.diffs import unified_diff
from ehlab.support.errors import Error, NotApplicable, Timeout
from ehlab.support.files import scratch_folder
from ehlab.support.frames import frame
from ehlab.support.progress import progress_bar
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd

Shipped = dict[str, list[MachineCall]]

_MOST_COMPILERS = 4  # at once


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

    def gain(self, after: _Cost) -> tuple[int, int]:
        """Above (0, 0) where calls leave a loop, or else go with none entering one."""
        return self.depths - after.depths, self.calls - after.calls


def advise(source: Subject, flags: Flags = (), *, rejected: bool = False) -> pd.DataFrame:
    """Edits to an Objective-C file that save ARC's runtime calls, each with a patch and its risk.

    Each patch was applied to a copy and compiled with `flags`, and the calls were counted in the
    assembly. The file itself is never changed. With `rejected`, the edits that were tried and did
    not help have rows too.
    """
    rows = _advice_rows(single_input(source, flags, "ehlab.arc.advise"))
    return frame([row for row in rows if rejected or row.offered], AdviceRow)


def summary(tried: pd.DataFrame) -> str:
    """A sentence on a frame that has the rejected edits too."""
    if tried.empty:
        return "ehlab knows of no edit to try here."
    offered = int(tried["offered"].sum())
    return (
        f"Of {counted(len(tried), 'edit')} compiled on a copy, {offered:,} saved calls or took "
        "them out of a loop. Each was tried alone, and each gives up some safety."
    )


def _advice_rows(source: Input) -> list[AdviceRow]:
    """A row for each edit that was tried, the most helpful first."""
    if not source.is_source:
        raise NotApplicable(f"{source.path}: advice needs the source file, and this is IR")
    require_flags(source)
    with scratch_folder() as scratch:
        trials = _Trials(source, scratch)
        proposals = trials.proposals()
        with ThreadPoolExecutor(min(cores(), _MOST_COMPILERS)) as pool:
            tried = pool.map(trials.row, proposals)
            ranked = list(progress_bar("Trying edits", tried, total=len(proposals), unit="edit"))
    ranked.sort(key=lambda pair: (not pair[1].offered, -pair[0][0], -pair[0][1], pair[1].line))
    return [row for _, row in ranked]


class _Trials:
    def __init__(self, source: Input, scratch: Path) -> None:
        self._source, self._scratch = source, scratch
        module = with_variables(source).load()  # first, so that clang's errors name the real file
        self._functions = {f.name.removeprefix("\1"): f for f in module.functions}
        self._lines = {name: source_location(f) for name, f in self._functions.items()}
        self._labels = symbol_labels(module.functions)
        self._text = source.read()
        self._compiled: dict[bytes, Shipped] = {}
        self._before = self._compile(self._text)
        self._unit = TranslationUnit(self._copy(self._text))

    def proposals(self) -> list[Proposal]:
        code = Code(self._unit)
        concerned = (f for f in self._functions.values() if f.mentions("objc"))
        retained = {variable for function in concerned for variable in _retained(function)}

        def is_retained(variable: Node) -> bool:
            return (variable.name, self._unit.line(variable.place or 0)) in retained

        return [
            *(each for function in code.functions for each in _reads.reads_once(code, function)),
            *(each for function in code.functions for each in _reads.direct_ivars(code, function)),
            *_ownership.unretained_variables(code, is_retained),
            *_ownership.unretained_weak_variables(code),
            *_attributes.imprecise_lifetimes(code),
            *_attributes.noescape_blocks(code),
        ]

    def row(self, proposal: Proposal) -> tuple[tuple[int, int], AdviceRow]:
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

    def _try(
        self, proposal: Proposal, must_beat: tuple[int, int] = (0, 0)
    ) -> tuple[tuple[int, int], AdviceRow]:
        patched, fault = _edited(self._text, proposal.edits), ""
        try:
            after = self._compile(patched)
        except Timeout:
            raise
        except Error as error:
            found = re.search(r"error: (.*)", str(error))
            after, fault = self._before, f"It does not compile: {found[1] if found else error}."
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
            line=self._unit.line(proposal.place),
            variable=proposal.variable,
            advice=proposal.advice,
            risk=proposal.risk,
            patch=unified_diff(self._source.path, self._text, patched),
            calls_before=old.calls,
            calls_after=new.calls,
            in_loops_before=old.in_loops,
            in_loops_after=new.in_loops,
            effect=fault or _effect(name, old, new, *totals, is_offered=is_offered),
            name=self._labels[function.name] if function else name,
            file=self._source.path,
            kind=proposal.kind,
            offered=is_offered,
        )

    def _compile(self, text: bytes) -> Shipped:
        if text not in self._compiled:
            self._compiled[text] = shipped_calls(self._copy(text))
        return self._compiled[text]

    def _copy(self, text: bytes) -> Input:
        """A file of the same name, which finds the headers that are beside the original."""
        original = Path(self._source.path).absolute()
        file = Path(tempfile.mkdtemp(dir=self._scratch), original.name)
        file.write_bytes(text)
        flags = ("-iquote", str(original.parent), *self._source.flags)
        return Input(str(file), flags, self._source.folder)

    def _function_for(self, proposal: Proposal, after: Shipped) -> str:
        """The edited function if it gains. It may not, when it is inlined or is the callee."""
        owner, lines = proposal.function, range(0)
        if owner and owner.start is not None and (body := owner.child("CompoundStmt")):
            lines = range(self._unit.line(owner.start), self._unit.line(body.start or 0) + 1)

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


def _edited(text: bytes, edits: Iterable[Edit]) -> bytes:
    for start, end, new in sorted(edits, key=lambda edit: edit[:2], reverse=True):
        text = text[:start] + new.encode(errors="surrogateescape") + text[end:]
    return text
