"""What `validate` found."""

from __future__ import annotations

import html
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ehlab.abi.display_names import with_names
from ehlab.ir import Function, Module, source_location
from ehlab.ir.symbols import function_name
from ehlab.results import Finding, Result
from ehlab.results.views import Overview, Sentence, Table
from ehlab.support.frames import frame
from ehlab.support.wording import counted
from ehlab.validation.counterexample import Counterexample

if TYPE_CHECKING:
    import pandas as pd


AGREES, DIFFERS = "agrees", "differs"
PARTLY_CHECKED, NOT_CHECKED = "partly checked", "not checked"
REACHED, DEAD, MISSED = "reached", "dead", "missed"
_MOST_LISTED = 5


@dataclass(frozen=True)
class FunctionRow:
    function: str
    verdict: str
    reason: str
    runs: int
    throwing_runs: int
    incomplete_runs: int
    pads: int
    pads_reached: int
    pads_dead: int = 0


@dataclass(frozen=True)
class PadRow:
    function: str
    version: str
    pad: str
    reached: bool
    status: str
    reason: str


@dataclass(frozen=True)
class ReferenceRow:
    function: str
    version: str
    object: str
    given: int
    retains: int
    releases: int
    balance: int


@dataclass(frozen=True, repr=False, eq=False)
class Validation(Result):
    """What `ehlab.validate` found. Its truth value is `ok`.

    Attributes:
        counterexamples: One for each function that differs.
        before: The old module.
        after: The new module.
        transform: The function that made `after`, if one was given.
        options: The other arguments that would repeat the validation.
    """

    counterexamples: tuple[Counterexample, ...]
    _functions: tuple[FunctionRow, ...]
    _pads: tuple[PadRow, ...] = ()
    _references: tuple[ReferenceRow, ...] = ()
    before: Module | None = field(default=None, kw_only=True)
    after: Module | None = field(default=None, kw_only=True)
    transform: Callable[..., Any] | None = field(default=None, kw_only=True)
    options: Mapping[str, Any] = field(default_factory=dict, kw_only=True)

    @property
    def ok(self) -> bool:
        """No function differed, all unwinding code was run or is dead, and no run was cut short."""
        verdicts = {row.verdict for row in self._functions}
        return verdicts == {AGREES} and not self.counterexamples

    @property
    def is_complete(self) -> bool:
        return all(row.verdict in (AGREES, DIFFERS) for row in self._functions)

    @cached_property
    def notes(self) -> Sequence[str]:  # type: ignore[override]
        """Why each function that does not differ has its verdict, where there is more to say."""
        rows = (row for row in self._functions if row.reason and row.verdict != DIFFERS)
        return [f"{row.verdict}: {row.function}: {row.reason}" for row in rows]

    def overview(self) -> Overview:
        return overview_of(self._summary(), self.counterexamples, self.functions)

    def _find(self, rules: Sequence[str] | None) -> Iterator[Finding]:
        return (miscompile(each, self.before) for each in self.counterexamples)

    @property
    def counterexample(self) -> Counterexample | None:
        """The shortest one. It is None where a function is merely not checked."""
        return min(self.counterexamples, key=lambda c: (len(c.throws), c.parting), default=None)

    @property
    def functions(self) -> pd.DataFrame:
        """A row for each function.

        Columns:
            verdict: `differs` if there is a counterexample. `agrees` if no run differed or was cut
                short, and all code that only unwinding reaches is dead or lay on a complete run
                that stubbed no defined callee. A small change must have run too. It is
                `not checked` if no run came to an end, and otherwise `partly checked`.
            reason: What is missing for `agrees`, or what differs.
            runs, throwing_runs, incomplete_runs: How many were made, threw, and were cut short.
            pads, pads_reached, pads_dead: How many there are, were entered, and cannot be.
        """
        return with_names(frame(self._functions, FunctionRow), self.before or Module())

    @property
    def pads(self) -> pd.DataFrame:
        """A row for each pad. The search of a function stops at its first difference.

        Columns:
            version, pad: `before` or `after`, and the pad's block.
            reached: Whether a run entered it.
            status, reason: `reached`, `dead` or `missed`, and why. A pad is `dead` only where the
                IR shows that no call or branch can lead to it.
        """
        return with_names(frame(self._pads, PadRow), self.before or Module())

    @property
    def references(self) -> pd.DataFrame:
        """ARC's counts for each object, in the first run of each function that came to an end.

        Columns:
            version, object: `before` or `after`, and the object as messages name it.
            given: The references that it came with.
            retains, releases, balance: What was added, what was released or autoreleased, and what
                is left.
        """
        return with_names(frame(self._references, ReferenceRow), self.before or Module())

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        lines = [f"differs: {each}" for each in self.counterexamples]
        lines += [
            f"{verdict}: {row.function}: {row.reason}"
            for verdict in (NOT_CHECKED, PARTLY_CHECKED)
            for row in self._functions
            if row.verdict == verdict
        ]
        lines += [
            f"note: {row.function}: {row.reason}"
            for row in self._functions
            if row.verdict == AGREES and row.reason
        ]
        return listing(self._summary(), lines)

    def _summary(self) -> str:
        verdicts = Counter(row.verdict for row in self._functions)
        words = {
            AGREES: "agree",
            DIFFERS: "differ",
            PARTLY_CHECKED: PARTLY_CHECKED,
            NOT_CHECKED: NOT_CHECKED,
        }
        counts = ", ".join(
            f"{verdicts[v]} {v if verdicts[v] == 1 else words[v]}" for v in words if verdicts[v]
        )
        runs = sum(row.runs for row in self._functions)
        head = "ok" if self.ok else "not ok" if self.counterexamples else "inconclusive"
        return f"{head}: of the functions, {counts}; {counted(runs, 'run')}{self._reach()}"

    def _reach(self) -> str:
        if not self._pads:
            return ""
        statuses = Counter(row.status for row in self._pads)
        rest = ", ".join(f"{statuses[s]} {s}" for s in (DEAD, MISSED) if statuses[s])
        share = f"; {statuses[REACHED]} of the {len(self._pads)} pads of both versions reached"
        return f"{share} ({rest})" if rest else share


def overview_of(summary: str, found: Sequence[Counterexample], functions: pd.DataFrame) -> Overview:
    parts = [Sentence(str(each), "problem") for each in found[:_MOST_LISTED]]
    table = Table(functions.drop(columns="reason"))
    return Overview(summary, [*parts, table], is_alarming=bool(found))


def listing(summary: str, lines: list[str]) -> str:
    """The first few lines on single functions, under a summary."""
    if lines[_MOST_LISTED:]:
        lines[_MOST_LISTED:] = [f"and {len(lines) - _MOST_LISTED} more; see .functions"]
    return "\n  ".join([summary, *lines])


def with_details(result: object, title: str, details: str) -> str:
    """As HTML, with a long text folded under the result's own words."""
    shown = f'<pre style="white-space: pre-wrap">{html.escape(repr(result))}</pre>'
    folded = f"<details><summary>{title}</summary><pre>{html.escape(details)}</pre></details>"
    return shown + folded if details else shown


def miscompile(example: Counterexample, before: Module | None, cause: str = "") -> Finding:
    """At the function's own line, where the module has debug information."""
    function = before.get(example.function) if before else None
    if not isinstance(function, Function):
        return Finding("miscompile", f"{cause}{example}", file=before.name if before else "")
    place = source_location(function)
    file, line = (place.file, place.line) if place else (function.module.name, None)
    name = function_name(function.demangled)
    return Finding("miscompile", f"{cause}{example}", function.name, file, line, name=name)
