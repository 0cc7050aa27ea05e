"""What every answer has, beside its own frames."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar

from ehlab.results.finding import Finding, Findings
from ehlab.results.rules import rules_named
from ehlab.results.sarif import sarif_text
from ehlab.support.files import PathLike, write_atomically
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.results._frame import FindingsFrame
    from ehlab.results.views import Overview

Rules = str | Iterable[str] | None


@dataclass(frozen=True)
class _ErrorRow:
    module: str
    error: str


class Result:
    """An answer, with its findings, what it assumed, and what it could not cover."""

    rules: ClassVar[Collection[str]] = ()  # those that its findings can have
    notes: Sequence[str]  # sentences: what was assumed or left out
    failures: Mapping[str, str] = MappingProxyType({})  # why each input is not covered

    @property
    def findings(self) -> FindingsFrame:
        """A row for each finding. `findings(checks)` lists those of some rules as objects."""
        from ehlab.results._frame import findings_frame

        return findings_frame(self.list_findings)

    @property
    def errors(self) -> pd.DataFrame:
        """A row for each input that this does not cover, with the reason."""
        return frame((_ErrorRow(*each) for each in self.failures.items()), _ErrorRow)

    @property
    def is_complete(self) -> bool:
        """Whether it did all the work that was asked for. If not, no findings is no verdict."""
        return not self.failures

    def sentences(self) -> list[str]:
        """The notes, as a terminal or a page lists them."""
        return list(self.notes)

    def list_findings(self, checks: Rules = None) -> Findings:
        """The findings of these rules; by default, of the usual ones."""
        rules = None if checks is None else rules_named(checks)
        return Findings(each for each in self._find(rules) if rules is None or each.rule in rules)

    def to_sarif(self, path: PathLike, checks: Rules = None) -> None:
        """Write the findings as SARIF 2.1.0, which code hosts and editors show by the source."""
        text = sarif_text(self.list_findings(checks), self.failures.values(), self.sentences())
        write_atomically(path, text)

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
        self.failures = {k: why for each in results for k, why in each.failures.items()} | {
            **failures
        }
        self.notes = [*notes, *(note for each in results for note in each.sentences())]

    @property
    def is_complete(self) -> bool:
        return not self.failures and all(result.is_complete for result in self.results)

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        return (finding for result in self.results for finding in result._find(rules))
