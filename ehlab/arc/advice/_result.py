"""ARC's advice: a frame of edits that is also a `Result`. Importing this imports pandas."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from ehlab.arc import views
from ehlab.arc.advice._trials import AdviceRow
from ehlab.results import Finding, Result
from ehlab.results.triage import Triage
from ehlab.results.views import Overview
from ehlab.support.frames import frame

_RULES = {"safe": "arc-saving", "risky": "arc-risky-saving"}


class Advice(Result, pd.DataFrame):
    """What `arc.advise` gives: a frame that is also a result, with a note for each row."""

    _metadata = ["_rows", "_choices", "_notes_on_inputs", "failures", "notes", "rules", "triage"]  # noqa: RUF012

    def __init__(
        self,
        rows: Sequence[AdviceRow],
        risky: bool,
        rejected: bool,
        notes: Sequence[str],
        failures: Mapping[str, str],
    ) -> None:
        """`rows` are all that were considered, and those that save calls come as `offered`."""
        allowed = ("safe", "risky") if risky else ("safe",)
        own = [replace(row, offered=row.offered and row.safety in allowed) for row in rows]
        own.sort(key=lambda row: not row.offered)
        shown = frame((row for row in own if rejected or row.offered), AdviceRow)
        super().__init__(shown)  # type: ignore[call-arg]  # the stubs have only `__new__`
        self._rows, self._choices = own, (rows, risky, rejected, notes, failures)
        self._notes_on_inputs, self.failures = notes, failures
        self.rules = [_RULES[safety] for safety in allowed]
        held_back = views.held_back(self.considered)
        self.notes = [*notes, *filter(None, [views.held_back_note(held_back)])]
        self.attrs.update(notes=self.notes, failures=failures, risky=len(held_back))

    @property
    def considered(self) -> pd.DataFrame:
        """Every edit, offered or not, as `arc.advise` gives them with `rejected=True`."""
        return frame(self._rows, AdviceRow)

    def overview(self) -> Overview:
        return views.advice(self.considered)

    def sentences(self) -> list[str]:
        """Without the note on risky edits, which the overview has."""
        return list(self._notes_on_inputs)

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        return (
            Finding(
                _RULES[row.safety],
                " ".join(filter(None, (row.advice, row.effect, row.risk))),
                row.function,
                row.file,
                row.line,
                level="note",
                name=row.name,
            )
            for row in self._rows
            if row.offered
        )

    def __copy__(self) -> Advice:
        return _rebuilt(self._choices, self.triage)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (self._choices, self.triage)


def _rebuilt(choices: tuple[Any, ...], triage: Triage) -> Advice:
    advice = Advice(*choices)
    advice.triage = triage
    return advice
