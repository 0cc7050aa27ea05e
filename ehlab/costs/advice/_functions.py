"""Edits to one function's declarations: `noexcept` on a callee, and `noinline` on a destructor.

Attribution chooses what to try: callees by the bytes that their invokes need, and inlined
destructors by the bytes of their copies.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ehlab.abi.triple import Triple
from ehlab.costs._exception_code import Purpose, Site
from ehlab.costs._measurement import MeasuredFile, linked_functions
from ehlab.costs._names import Names
from ehlab.costs._trials import Trials
from ehlab.costs.advice._change import DESTRUCTOR, NOEXCEPT, Change, Edits, Row, Sources, Verdict
from ehlab.costs.advice._declarations import Declaration, declarations, noexcept_edit, noinline_edit
from ehlab.costs.advice._safety import Safety, promise_of
from ehlab.ir.symbols import qualified_name
from ehlab.project import Project, Query, Unit, key_of
from ehlab.source.text import SourceFile
from ehlab.support.errors import NotApplicable

_NOT_THE_USERS = re.compile(r"std::|__|operator new|llvm\.|\((?!anonymous)|_CxxThrow|[-+]\[|objc_")
_TRIES_FOR_EACH_CHANGE = 3  # many candidates turn out to be declared in a system header
_LONGEST_NAME = 72  # characters; past it the parameters go, and the line tells overloads apart
_OUT_OF_LINE = Verdict(True, "It behaves as before, and each destruction costs a call.")
_DECLARES_MEMBERS = Verdict(
    None, "Its class gains declared members, so it may stop being an aggregate for its users."
)
_ESTIMATED = "Only IR was edited, so there is no patch."


class _Candidate(NamedTuple):
    change: str
    name: str  # a function of the source, which stands for all its instances
    symbols: list[str]


class FunctionChanges:
    """For the files of one build. Without `sources`, calls are changed in the IR."""

    def __init__(
        self,
        project: Project,
        files: Sequence[MeasuredFile],
        trials: Trials,
        sources: Sources | None,
        is_whole: bool,
    ) -> None:
        self.notes: list[str] = []
        self._files, self._trials, self._sources = files, trials, sources
        self._symbols = sorted({symbol for file in files for symbol in file.cost.symbols})
        self._names = Names(self._symbols)
        self._safety = Safety(project, self._symbols, is_whole)

    def changes(self, limit: int) -> list[Change]:
        """The best `limit` destructors, callees that cannot throw, and other callees."""
        candidates = self._candidates() if limit else []
        groups = defaultdict(list)
        for each in candidates:
            groups[each.change, bool(self._verdict(each).safe)].append(each)
        return [change for group in groups.values() for change in self._first(group, limit)]

    def _first(self, candidates: list[_Candidate], limit: int) -> Iterator[Change]:
        made = 0
        for candidate in candidates[: limit * _TRIES_FOR_EACH_CHANGE]:
            try:
                yield self._change(candidate)
            except NotApplicable as why:
                self.notes.append(f"{candidate.name} was not tried, since {why}.")
                continue
            if (made := made + 1) == limit:
                break

    def _candidates(self) -> list[_Candidate]:
        estimates: Counter[tuple[str, str]] = Counter()
        for _, cost in linked_functions(self._files):
            for cause, kind, size in (*cost.by_site, *cost.by_cleanup):
                if isinstance(cause, Site) and cause.returns:
                    estimates[NOEXCEPT, cause.callee] += size
                elif isinstance(cause, Purpose) and cause.is_inlined and kind == "cleanup":
                    estimates[DESTRUCTOR, cause.cleanup] += size
        merged: Counter[tuple[str, str]] = Counter()
        for (change, symbol), size in estimates.items():
            name = self._source_name(symbol)
            can_change = self._sources and "::~" in name if change == DESTRUCTOR else True
            if can_change and not _NOT_THE_USERS.match(name):
                merged[change, name] += size
        symbols = defaultdict(list)
        for symbol in self._symbols:
            symbols[self._source_name(symbol)].append(symbol)
        return [
            _Candidate(change, name, symbols[name])
            for (change, name), size in merged.most_common()
            if size > 0 and symbols[name]
        ]

    def _source_name(self, symbol: str) -> str:
        """One name for a template's instances or a constructor's variants; overloads differ."""
        return self._names.template(symbol) or self._names.without_prefix(symbol)

    def _verdict(self, candidate: _Candidate) -> Verdict:
        is_noexcept = candidate.change == NOEXCEPT
        return self._safety.of_noexcept(candidate.symbols) if is_noexcept else _OUT_OF_LINE

    def _change(self, candidate: _Candidate) -> Change:
        symbols = set(candidate.symbols)
        files = [file for file in self._files if not symbols.isdisjoint(file.cost.symbols)]
        labels = [file.label for file in files]
        name = candidate.name
        if len(name) > _LONGEST_NAME:
            name = self._names.short(candidate.symbols[0])
        if candidate.change == NOEXCEPT:
            advice = f"Mark {name} noexcept."
        else:
            advice = f"Move {name} out of line, or mark it noinline."
        row = Row(candidate.change, advice, None, None, *self._verdict(candidate))
        row.function = candidate.symbols[0]
        if not (sources := self._sources):
            row.risk = f"{row.risk} {_ESTIMATED}"
            return Change(row, labels, frozenset(symbols))
        declared = [(each, sources[each.file]) for each in self._declared(candidate, files)]
        noinline = partial(noinline_edit, is_msvc=Triple.parse(files[0].cost.triple).is_msvc)
        make_edit = noexcept_edit if candidate.change == NOEXCEPT else noinline
        edits: Edits = {}
        for declaration, file in declared:
            if edit := make_edit(declaration, file):
                edits.setdefault(file, set()).add(edit)
        if not edits:
            raise NotApplicable("its declaration was not found")
        if candidate.change == DESTRUCTOR:
            if any(declaration.node.get("isImplicit") for declaration, _ in declared):
                row.safe, row.risk = _DECLARES_MEMBERS
        elif row.safe and (promise := self._promise(candidate, declared, sources, labels[0])):
            row.safe, row.risk = None, promise
        shown = min(
            edits, key=lambda file: (not Path(file.path).suffix.startswith(".h"), file.path)
        )
        row.file, row.line = shown.path, shown.position(min(edits[shown]).start).line
        return Change.of_edits(row, labels, edits)

    def _promise(
        self,
        candidate: _Candidate,
        declared: list[tuple[Declaration, SourceFile]],
        sources: Sources,
        label: str,
    ) -> str:
        """What `noexcept` would say, beyond what the inputs show."""
        if "<…>" in candidate.name:
            return "It is a template, and an instance that no input has might throw."
        if declared[0][0].node["kind"] in ("CXXMethodDecl", "CXXConversionDecl"):
            members = self._declarations(candidate, self._trials.unit(label), through_class=True)
            if not members or any(each.may_be_virtual for each in members):
                return "It may be virtual, and then every override would have to be noexcept too."
        return promise_of(declared, sources.of_project(self._trials).values())

    def _declared(self, candidate: _Candidate, files: list[MeasuredFile]) -> list[Declaration]:
        """A file that has the definition is read first, and then any that sees none of those."""
        found: list[Declaration] = []
        symbols = set(candidate.symbols)
        for file in sorted(files, key=lambda f: symbols.isdisjoint(f.cost.functions)):
            read = self._trials.includes[file.label]
            if any(each.file in read for each in found):
                continue
            for each in self._declarations(candidate, self._trials.unit(file.label)):
                if not each.file:
                    raise NotApplicable("a macro declares it")
                if each.file not in read or read[each.file].is_system:
                    raise NotApplicable("a system header declares it")
                found.append(each)
        return found

    def _declarations(
        self, candidate: _Candidate, unit: Unit, through_class: bool = False
    ) -> list[Declaration]:
        wanted = set(map(self._names.full, candidate.symbols))
        hint = _ast_hint(candidate, through_class)

        def is_wanted(symbol: str) -> bool:
            return bool(symbol) and self._names.full(symbol.removeprefix("\1")) in wanted

        name, source = key_of("declarations", hint, sorted(wanted)), unit.source or unit.input
        return unit.answer(Query(name, lambda _: declarations(source, hint, is_wanted)))


def _ast_hint(candidate: _Candidate, through_class: bool) -> str:
    """clang's filter finds implicit members and template instances only through their class."""
    name = qualified_name(candidate.name) if "<…>" not in candidate.name else candidate.name
    scopes, operator, rest = re.sub(r"\[abi:\w+\]", "", name).partition("operator")
    *outer, last = scopes.split("::")
    through_class |= candidate.change == DESTRUCTOR
    if outer and (through_class or "<…>" in scopes.rpartition("::")[0]):
        template = next((scope for scope in outer if "<…>" in scope), outer[-1])
        return template.replace("<…>", "")
    is_conversion = rest.startswith(" ")
    own = f"{last}{operator}{'' if is_conversion else rest}".replace("<…>", "")
    return f"::{own}" if outer else own
