"""Mark the findings of exception flow that a real run has shown."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ehlab.flow.result import ExceptionFlow
from ehlab.flow.summary import UNKNOWN
from ehlab.results import Finding, Result
from ehlab.results.views import Overview, Table
from ehlab.support.errors import Error
from ehlab.support.wording import counted


class Sighting(NamedTuple):
    """One exception of a run. Functions are given by their names, the innermost first."""

    type: str
    left: tuple[str, ...]  # where it ends the program, every function of its stack
    is_fatal: bool
    how: str  # a sentence


class SeenFlow(Result):
    """What `mark_seen` gives: a flow's findings, with `seen` set on those that a run has shown."""

    def __init__(self, flow: ExceptionFlow, sightings: Iterable[Sighting]) -> None:
        if not isinstance(flow, ExceptionFlow):
            raise Error("`mark_seen` takes what ehlab.exception_flow returns")
        self._flow, self._sightings = flow, list(dict.fromkeys(sightings))
        self.rules, self.triage = flow.rules, flow.triage
        self.notes, self.failures = flow.notes, flow.failures

    def __repr__(self) -> str:
        return f"<SeenFlow: {self.overview().headline}>"

    def overview(self) -> Overview:
        rows = self.findings.sort_values("seen", ascending=False, kind="stable")
        headline = f"{rows['seen'].sum():,} of {counted(len(rows), 'finding')} seen in a run"
        return Overview(headline, [Table(rows[["seen", "rule", "file", "line", "message"]])])

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        findings = self._flow.all_findings(rules)
        ends = {each.name for each in findings if each.rule == "terminate"}
        shown: dict[tuple[str, str], dict[str, str]] = {}
        for sighting in self._sightings:
            for name in sighting.left:
                is_end = sighting.is_fatal and name in ends
                rule = "terminate" if is_end else "escape"
                shown.setdefault((rule, name), {}).setdefault(sighting.type, sighting.how)
                if is_end:
                    break
        for each in findings:
            hows = shown.get((each.rule, each.name), {})
            types = hows if UNKNOWN in each.all_types else each.all_types
            how = next((hows[type_] for type_ in types if type_ in hows), "")
            yield replace(each, seen=True, message=f"{each.message} {how}") if how else each
