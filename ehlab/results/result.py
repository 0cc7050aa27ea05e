"""What every answer has, beside its own frames."""

from __future__ import annotations

import copy
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Self

from ehlab.results import baseline
from ehlab.results.finding import Finding, Findings
from ehlab.results.rules import rules_named
from ehlab.results.sarif import sarif_text
from ehlab.results.triage import Triage
from ehlab.support.files import PathLike, as_path, write_atomically
from ehlab.support.frames import tuple_frame

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.results._frame import FindingsFrame
    from ehlab.results.views import Overview

Rules = str | Iterable[str] | None


class Result:
    """What every answer has, beside its own frames.

    Attributes:
        notes: Sentences on what was assumed or left out.
        failures: Why each input that it does not cover failed.
    """

    rules: Collection[str] = ()  # those that its findings can have
    is_from_runs = False  # whether it finds them by executing the program
    triage = Triage()  # what the user has accepted, beside what comments in the source do
    notes: Sequence[str]
    failures: Mapping[str, str] = MappingProxyType({})

    @property
    def findings(self) -> FindingsFrame:
        """A row for each finding. `findings(checks)` lists those of some rules as objects.

        Columns:
            rule, level, message, column, source, instructions: As in `Finding`.
            type, types, throws, path, seen: Likewise.
        """
        from ehlab.results._frame import findings_frame

        return findings_frame(self.list_findings)

    @property
    def accepted(self) -> pd.DataFrame:
        """The findings that a comment, the settings or a baseline sets aside.

        It has the columns of `findings`, and what accepted each in `by` and `reason`.
        """
        accepted = self.triage.sort(self.all_findings()).accepted
        rows = Findings(each.finding for each in accepted).frame
        return rows.assign(by=[a.by for a in accepted], reason=[a.reason for a in accepted])

    @property
    def errors(self) -> pd.DataFrame:
        """A row for each input that this does not cover, with its `error`."""
        return tuple_frame(self.failures.items(), module="str", error="str")

    @property
    def is_complete(self) -> bool:
        """Whether it did all the work that was asked for. If not, no findings is no verdict."""
        return not self.failures

    def sentences(self) -> list[str]:
        """The notes, as a terminal or a page lists them."""
        return list(self.notes)

    def list_findings(self, checks: Rules = None) -> Findings:
        """The findings of these rules; by default, of the usual ones."""
        return self.triage.sort(self.all_findings(checks)).open

    def all_findings(self, checks: Rules = None) -> list[Finding]:
        """With those that the user has accepted."""
        rules = None if checks is None else rules_named(checks)
        return [each for each in self._find(rules) if rules is None or each.rule in rules]

    def checked_rules(self, checks: Rules = None) -> Collection[str]:
        """Those of which it has every finding."""
        if not self.is_complete:
            return ()
        return self.rules if checks is None else rules_named(checks)

    def has_checked(self, entry: baseline.Entry, checks: Rules = None) -> bool:
        """Whether it would have found the entry's finding, were that still there."""
        return entry.seen == self.is_from_runs and entry.identity.rule in self.checked_rules(checks)

    def write_baseline(self, path: PathLike, checks: Rules = None) -> None:
        """Accept the findings that are there now. What other commands put in the file stays."""
        findings = replace(self.triage, baseline=None).sort(self.all_findings(checks)).open
        is_checked = partial(self.has_checked, checks=checks)
        baseline.write(as_path(path), findings, is_checked, self.triage.root.absolute())

    def since(self, baseline: PathLike | None) -> Self:
        """The same result, with only the findings that the file `baseline` does not have."""
        other = copy.copy(self)
        other.triage = replace(self.triage, baseline=as_path(baseline) if baseline else None)
        return other

    def to_sarif(self, path: PathLike, checks: Rules = None) -> None:
        """Write the findings as SARIF 2.1.0, which code hosts and editors show by the source."""
        triaged = self.triage.sort(self.all_findings(checks))
        # GitHub makes an alert even of a suppressed result, so those that are no faults stay out.
        accepted = [each.finding for each in triaged.accepted if each.by == "baseline"]
        known = accepted if self.triage.baseline else None
        errors, notes = self.failures.values(), self.sentences()
        write_atomically(path, sarif_text(triaged.open, known, errors, notes, self.is_complete))

    def overview(self) -> Overview:
        """Its views, which the notebook, the workbench, the report and the terminal render."""
        raise NotImplementedError

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        """It may give those of other rules too."""
        return ()

    def _repr_html_(self) -> str:
        from ehlab.results.html import overview_html

        return overview_html(self.overview(), [*self.failures.values(), *self.sentences()])


class Combined(Result):
    """The results of several inputs that were each studied alone, and why the others were not."""

    def __init__(
        self, results: Sequence[Result], failures: Mapping[str, str], notes: Sequence[str] = ()
    ) -> None:
        self.results = results
        of_results = (failure for each in results for failure in each.failures.items())
        self.failures = dict([*of_results, *failures.items()])
        self.notes = [*notes, *(note for each in results for note in each.sentences())]

    @property
    def is_complete(self) -> bool:
        return not self.failures and all(result.is_complete for result in self.results)

    def has_checked(self, entry: baseline.Entry, checks: Rules = None) -> bool:
        return self.is_complete and any(each.has_checked(entry, checks) for each in self.results)

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        return (finding for result in self.results for finding in result._find(rules))
