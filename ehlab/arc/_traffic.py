"""The runtime calls that ARC costs a file: by call, by line and by function."""

from __future__ import annotations

import html
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, TypeVar

from ehlab.abi.display_names import symbol_labels
from ehlab.arc._build import Build, Subject, single_input
from ehlab.arc.ledger import CallRow, call_rows
from ehlab.inputs.loading import Flags
from ehlab.ir import Function
from ehlab.support.frames import frame
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd

Key = TypeVar("Key")


@dataclass
class LineRow:
    file: str | None
    line: int | None
    source: str | None
    calls: int
    loop_depth: int
    count: int | None
    costs: str


@dataclass(frozen=True)
class _FunctionRow:
    function: str
    name: str
    calls: int
    in_loops: int
    count: int | None


class Traffic:
    """What `ehlab.arc.traffic` returns. `note` says what was compiled, and by what."""

    def __init__(self, rows: list[CallRow], build: Build) -> None:
        self.note = build.note
        self._rows = sorted(rows, key=lambda r: (not r.ships, -(r.count or 0), -r.loop_depth))
        self._build, self._name = build, build.final.name
        self._source = build.final.origin.source.replace("\r\n", "\n").split("\n")
        self._main_file = build.main_file if build.final.origin.source else None
        for row in rows:
            row.source = self._text(row.file, row.line)

    @cached_property
    def calls(self) -> pd.DataFrame:
        """A row for each call: those that ship first, by profile count and then by loop depth."""
        return frame(self._rows, CallRow)

    @cached_property
    def lines(self) -> pd.DataFrame:
        """A row for each line of source that costs calls, in the same order."""
        return frame(self._lines, LineRow)

    @cached_property
    def functions(self) -> pd.DataFrame:
        """A row for each function that ships calls, in the same order."""
        rows = [
            _FunctionRow(
                function,
                own[0].name,
                sum(row.ships for row in own),
                sum(row.ships for row in own if row.loop_depth),
                _total_count(own),
            )
            for function, own in self._shipped_by(lambda row: row.function).items()
        ]
        return frame(rows, _FunctionRow)

    def of(self, function: Function | str) -> Traffic:
        """The part that is in one function, given itself or by any name that a module takes."""
        module = self._build.before or self._build.final
        if isinstance(function, str):
            function = (self._build.final if function in self._build.final else module)[function]
        part = Traffic([row for row in self._rows if row.function == function.name], self._build)
        part._name = symbol_labels([function])[function.name]
        return part

    def listing(self, context: int = 2) -> str:
        """The source near its calls, each line with the calls that it costs."""
        return "\n".join(
            f"{number or '':>5}  {text}" + (f"\n{'':>7}^ {costs}" if costs else "")
            for number, text, costs, _ in self._annotated(context)
        )

    def __repr__(self) -> str:
        return f"<Traffic of {self.summary}>"

    def _repr_html_(self) -> str:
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
        return f"<p>{lead}</p>{table}{''.join(rows)}</table>"

    @property
    def summary(self) -> str:
        """Such as "a.m: 11 runtime calls, 4 in loops"."""
        total = sum(row.ships for row in self._rows)
        in_loops = sum(row.ships for row in self._rows if row.loop_depth)
        return f"{self._name}: {counted(total, 'runtime call')}, {in_loops:,} in loops"

    def _shipped_by(self, key: Callable[[CallRow], Key]) -> dict[Key, list[CallRow]]:
        groups: dict[Key, list[CallRow]] = {}
        for row in self._rows:
            if row.ships:
                groups.setdefault(key(row), []).append(row)
        return groups

    @cached_property
    def _lines(self) -> list[LineRow]:
        return [
            LineRow(
                file,
                line,
                own[0].source,
                sum(row.ships for row in own),
                max(row.loop_depth for row in own),
                _total_count(own),
                _costs(own),
            )
            for (file, line), own in self._shipped_by(lambda row: (row.file, row.line)).items()
        ]

    def _text(self, file: str | None, line: int | None) -> str | None:
        is_main = file is not None and PureWindowsPath(file).name == self._main_file
        return self._source[line - 1] if is_main and line and line <= len(self._source) else None

    def _annotated(self, context: int) -> Iterator[tuple[int | None, str, str, int]]:
        """Each line's number, text, costs, and heat: 0 for none, and 1 more than its loop depth."""

        def described(row: LineRow) -> tuple[str, int]:
            notes = [f"in a loop of depth {row.loop_depth}"] if row.loop_depth else []
            notes += [] if row.count is None else [f"{counted(row.count, 'call')} in the profile"]
            return row.costs + "".join(f" ({note})" for note in notes), row.loop_depth + 1

        own = {row.line: row for row in self._lines if row.line and row.source is not None}
        near = {n for line in own for n in range(line - context, line + context + 1)}
        last = 0
        for number in sorted(n for n in near if 0 < n <= len(self._source)):
            if last and number > last + 1:
                yield None, "…", "", 0
            costs, heat = described(own[number]) if number in own else ("", 0)
            yield (last := number), self._source[number - 1], costs, heat
        for row in self._lines:
            if row.source is None:
                yield None, f"{row.file}:{row.line}" if row.line else "(no line)", *described(row)


def traffic(source: Subject, flags: Flags = ()) -> Traffic:
    """Every call of the ARC runtime in what clang makes of a file, and those that it removes.

    `source` is a source file with its `flags`, a file of IR, a module, or one of its functions.
    """
    build = Build(single_input(source, flags, "ehlab.arc.traffic"))
    whole = Traffic(call_rows(build), build)
    return whole.of(source) if isinstance(source, Function) else whole


def _total_count(rows: list[CallRow]) -> int | None:
    counts = [row.count for row in rows if row.count is not None]
    return sum(counts) if counts else None


def _costs(rows: list[CallRow]) -> str:
    """Such as "retain(view), release(view) 2 times"."""
    tally: Counter[str] = Counter()
    for row in rows:
        name = row.call.removeprefix("objc_")
        tally[f"{name}({row.variable})" if row.variable else name] += row.ships
    return ", ".join(
        text if times == 1 else f"{text} {times} times" for text, times in tally.items()
    )
