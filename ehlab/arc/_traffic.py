"""The runtime calls that ARC costs a project: by call, by line and by function."""

from __future__ import annotations

import html
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, Any

from ehlab.abi.display_names import symbol_labels
from ehlab.arc import views
from ehlab.arc._build import Build, Covered, Subject, ask, builds, project_of
from ehlab.arc.ledger import CallRow, call_rows
from ehlab.inputs.loading import Flags
from ehlab.ir import Function
from ehlab.ir.symbols import Symbols
from ehlab.llvm.demangling import demangle
from ehlab.project import Query, Unit
from ehlab.results import Finding, Result
from ehlab.results.views import Overview, Sentence
from ehlab.source.text import SourceFile
from ehlab.support.errors import NotFound, unknown
from ehlab.support.frames import frame
from ehlab.support.wording import counted, enumerated, grouped_notes

if TYPE_CHECKING:
    import pandas as pd

_FAULTS = ("arc-out-of-pool", "arc-block-cycle", "arc-leak-on-throw")


@dataclass(frozen=True)
class _Total:
    """The calls that ship in one line or in one function, at the place of the first."""

    function: str
    name: str
    file: str | None
    line: int | None
    source: str | None
    calls: int
    in_loops: int
    loop_depth: int
    count: int | None
    costs: str


@dataclass(frozen=True)
class FileTraffic:
    rows: list[CallRow]  # those that ship first, by profile count and then by loop depth
    note: str
    notes: tuple[str, ...]  # from loading it
    source: str
    names: dict[str, str]  # of every function, by its linkage name
    findings: list[Finding]


class Traffic(Result):
    """What `ehlab.arc.traffic` returns. `note` says what was compiled, and by what."""

    rules = _FAULTS

    def __init__(self, covered: Covered[FileTraffic], title: str = "") -> None:
        self._files, notes, self.failures = covered
        self.note = " ".join(dict.fromkeys(file.note for file in self._files.values()))
        self.notes = [*notes, *grouped_notes({n: file.notes for n, file in self._files.items()})]
        first, *others = self._files
        self._title = title or (counted(len(self._files), "file") if others else first)

    @property
    def files(self) -> list[str]:
        """The inputs that it covers, as the column `module` has them."""
        return list(self._files)

    @cached_property
    def calls(self) -> pd.DataFrame:
        """A row for each call: those that ship first, by profile count and then by loop depth.

        Columns:
            source, variable: Its line's text, and what it acts on. Inlined code has its call's
                line.
            call, kind: The runtime's symbol, and its family.
            ships: How many times it is in the assembly.
            fate: `ships`, `removed by objc-arc`, `merged or removed later`, `fused`,
                `merged by the code generator`, or `inlined` where the whole function is gone.
            loop_depth: In the machine code.
            count: How often it ran, where the IR has a profile.
        """
        return self._frame(lambda file: file.rows, CallRow)

    @cached_property
    def lines(self) -> pd.DataFrame:
        """Each line's `source`, number of `calls`, `loop_depth`, `count`, and `costs` in words."""
        columns = ["file", "line", "source", "calls", "loop_depth", "count", "costs", "module"]
        return self._frame(_lines, _Total)[columns]

    @cached_property
    def functions(self) -> pd.DataFrame:
        """Each function's number of `calls`, how many are `in_loops`, and their `count`."""
        rows = self._frame(lambda file: _totals(file, attrgetter("function")), _Total)
        return rows[["function", "name", "calls", "in_loops", "count", "module"]]

    def of_file(self, label: str) -> Traffic:
        """The part that is in the input `label`."""
        if label not in self._files:
            raise unknown("file", label, self._files, self._title)
        return self._part({label: self._files[label]})

    def of(self, function: Function | str) -> Traffic:
        """The part that is in one function, given itself or by any name that a module takes."""
        names = {symbol: name for f in self._files.values() for symbol, name in f.names.items()}
        symbol = function.name if isinstance(function, Function) else self._symbol(function, names)
        own = {
            label: replace(
                file,
                rows=[row for row in file.rows if row.function == symbol],
                findings=[each for each in file.findings if each.function == symbol],
            )
            for label, file in self._files.items()
            if symbol in file.names or symbol not in names
        }
        return self._part(own, names.get(symbol, symbol))

    def listing(self, context: int = 2) -> str:
        """Each line of source with the calls that it costs, and `context` lines round it."""
        return "\n".join(
            f"{number or '':>5}  {text}" + (f"\n{'':>7}^ {costs}" if costs else "")
            for number, text, costs, _ in self._annotated(context)
        )

    def text(self, *, with_source: bool = True, with_reasons: bool = False) -> str:
        """For a terminal: each file's totals, `with_source` and `with_reasons` if asked."""
        lines = []
        for label, file in self._files.items():
            own = self.of_file(label)
            lines.append(f"{own.summary}. {own.note}")
            if with_source and any(row.ships for row in file.rows):
                lines.append(f"{own.listing()}\n")
            for row in file.rows if with_reasons else ():
                place = f"{row.file}:{row.line}" if row.line else row.name
                lines.append(f"{place}: {row.call} ({row.fate}): {row.reason}")
        return "\n".join(lines)

    @property
    def summary(self) -> str:
        """Such as "a.m: 11 runtime calls, 4 in loops"."""
        rows = [row for file in self._files.values() for row in file.rows]
        total, in_loops = sum(r.ships for r in rows), sum(r.ships for r in rows if r.loop_depth)
        text = f"{self._title}: {counted(total, 'runtime call')}, {in_loops:,} in loops"
        failed = counted(len(self.failures), "more file")
        return f"{text}; {failed} failed" if self.failures else text

    def overview(self) -> Overview:
        overview, faults = views.calls(self.calls), self.list_findings()
        parts = [*(Sentence(each.diagnostic, "warning") for each in faults), *overview.parts]
        return replace(overview, parts=parts, is_alarming=bool(faults), explanation=self.note)

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        return dict.fromkeys(each for file in self._files.values() for each in file.findings)

    def _part(self, files: dict[str, FileTraffic], title: str = "") -> Traffic:
        part = Traffic(Covered(files, [], {}), title)
        part.triage = self.triage
        return part

    def __repr__(self) -> str:
        return f"<Traffic of {self.summary}>"

    def _repr_html_(self) -> str:
        if self.files[1:] or self.failures:
            return super()._repr_html_()
        cell = '<td style="text-align:left;padding:0 .6em;{}">{}</td>'
        rows = [
            f'<tr style="background:rgba(230,120,0,{min(heat, 3) * 0.13:.2f})">'
            + cell.format("opacity:.6", number or "")
            + cell.format("white-space:pre-wrap;font-family:monospace", html.escape(text))
            + cell.format("", html.escape(costs))
            + "</tr>"
            for number, text, costs, heat in self._annotated(context=2)
        ]
        lead = html.escape(f"{self.summary}. {self.note}")
        table = '<table style="border-collapse:collapse;font-size:12px">'
        faults = "".join(f"<p>{html.escape(f.diagnostic)}</p>" for f in self.list_findings())
        return f"<p>{lead}</p>{faults}{table}{''.join(rows)}</table>"

    def _frame(self, rows_of: Callable[[FileTraffic], list[Any]], row_type: type) -> pd.DataFrame:
        pairs = [(label, row) for label, file in self._files.items() for row in rows_of(file)]
        if self.files[1:]:
            pairs.sort(key=lambda pair: _rank(pair[1]))
        rows = frame((row for _, row in pairs), row_type)
        return rows.assign(module=[label for label, _ in pairs]).astype({"module": "str"})

    def _symbol(self, wanted: str, names: dict[str, str]) -> str:
        exact = wanted.removeprefix("@")
        found = [exact] if exact in names else Symbols(demangle).find(wanted, list(names))
        if not found:
            raise unknown("function", wanted, [*names.values(), *names], self._title)
        if found[1:]:
            raise NotFound(f"{self._title}: {wanted!r} fits {enumerated(found)}")
        return found[0]

    def _annotated(self, context: int) -> Iterator[tuple[int | None, str, str, int]]:
        for label, file in self._files.items():
            if self.files[1:] and any(row.ships for row in file.rows):
                yield None, f"{label}:", "", 0
            yield from _annotated(file, context)


def traffic(source: Subject = None, flags: Flags = (), **options: Any) -> Traffic:
    """Every call of the ARC runtime in what clang makes of some files, and those that it removes.

    `source` is the inputs, or a function. Message sends are not counted. The count is read from
    your clang's own assembly; for IR, ehlab runs `objc-arc` if need be, and then LLVM's code
    generator. The findings are those of lint's rules on ARC.
    """
    project = project_of(source, flags, **options)
    whole = project.triaged(Traffic(ask(project, _TRAFFIC, "Counting calls")))
    return whole.of(source) if isinstance(source, Function) else whole


def _file_traffic(unit: Unit) -> FileTraffic:
    from ehlab.checks.queries import findings_in  # whose ARC rules use this package

    build = Build(unit)
    source, main_file = build.final.origin.source, build.main_file
    rows, text = sorted(call_rows(build), key=_rank), SourceFile.of_text(source)
    for row in rows if source else ():
        is_main = row.file is not None and PureWindowsPath(row.file).name == main_file
        if is_main and row.line and row.line <= text.line_count:
            row.source = text.line(row.line)
    functions = [f for module in (build.before, build.final) if module for f in module.functions]
    names = symbol_labels({f.name: f for f in functions}.values())
    found = findings_in(unit, build.final if unit.source else unit.module())
    faults = [each for each in found if each.rule in _FAULTS]
    return FileTraffic(rows, build.note, build.final.origin.notes, source, names, faults)


_TRAFFIC = Query("arc traffic", _file_traffic, builds, needs_source=True)


def _rank(row: CallRow | _Total) -> tuple[bool, int, int]:
    is_gone = isinstance(row, CallRow) and not row.ships
    return is_gone, -(row.count or 0), -row.loop_depth


def _lines(file: FileTraffic) -> list[_Total]:
    return _totals(file, attrgetter("file", "line"))


def _totals(file: FileTraffic, key: Callable[[CallRow], Hashable]) -> list[_Total]:
    groups: dict[Hashable, list[CallRow]] = {}
    for row in file.rows:
        if row.ships:
            groups.setdefault(key(row), []).append(row)
    return list(map(_total, groups.values()))


def _total(rows: list[CallRow]) -> _Total:
    first, counts = rows[0], [row.count for row in rows if row.count is not None]
    return _Total(
        function=first.function,
        name=first.name,
        file=first.file,
        line=first.line,
        source=first.source,
        calls=sum(row.ships for row in rows),
        in_loops=sum(row.ships for row in rows if row.loop_depth),
        loop_depth=max(row.loop_depth for row in rows),
        count=sum(counts) if counts else None,
        costs=_costs(rows),
    )


def _annotated(file: FileTraffic, context: int) -> Iterator[tuple[int | None, str, str, int]]:
    """Each line's number, text, costs, and heat: 0 for none, and 1 more than its loop depth."""

    def described(row: _Total) -> tuple[str, int]:
        notes = [f"in a loop of depth {row.loop_depth}"] if row.loop_depth else []
        notes += [] if row.count is None else [f"{counted(row.count, 'call')} in the profile"]
        return row.costs + "".join(f" ({note})" for note in notes), row.loop_depth + 1

    lines, text = _lines(file), SourceFile.of_text(file.source)
    own = {row.line: row for row in lines if row.line and row.source is not None}
    near = {n for line in own for n in range(line - context, line + context + 1)}
    last = 0
    for number in sorted(n for n in near if 0 < n <= text.line_count):
        if last and number > last + 1:
            yield None, "…", "", 0
        costs, heat = described(own[number]) if number in own else ("", 0)
        yield (last := number), text.line(number), costs, heat
    for row in lines:
        if row.source is None:
            yield None, f"{row.file}:{row.line}" if row.line else "(no line)", *described(row)


def _costs(rows: list[CallRow]) -> str:
    """Such as "retain(view), release(view) 2 times"."""
    tally: Counter[str] = Counter()
    for row in rows:
        name = row.call.removeprefix("objc_")
        tally[f"{name}({row.variable})" if row.variable else name] += row.ships
    return ", ".join(text if n == 1 else f"{text} {n} times" for text, n in tally.items())
