"""Set aside the findings that the user has accepted: in the source, the settings or a baseline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ehlab.results import baseline
from ehlab.results.finding import Finding, Findings, fits_name, source_file
from ehlab.results.rules import all_rules
from ehlab.results.suppressions import Suppression, offset_of, suppressions_in
from ehlab.support.errors import unknown
from ehlab.support.files import is_under


class Ignore(NamedTuple):
    """An `[[ignore]]` of `ehlab.toml`. A list that is empty fits everything."""

    reason: str
    rules: tuple[str, ...] = ()
    files: tuple[str, ...] = ()  # absolute globs, of files or of folders
    functions: tuple[str, ...] = ()  # globs of qualified names

    def covers(self, finding: Finding) -> bool:
        return (
            (not self.rules or finding.rule in self.rules)
            and (not self.files or is_under(finding.file, self.files))
            and (not self.functions or any(fits_name(finding.name, f) for f in self.functions))
        )


class Accepted(NamedTuple):
    finding: Finding
    by: str  # "comment", "settings" or "baseline"
    reason: str = ""


@dataclass
class Triaged:
    open: Findings = field(default_factory=Findings)
    accepted: list[Accepted] = field(default_factory=list)
    gone: list[baseline.Entry] = field(default_factory=list)  # those with no finding
    shrunk: list[baseline.Entry] = field(default_factory=list)  # their findings have lost links
    faulty_comments: dict[str, None] = field(default_factory=dict)  # a sentence on each


@dataclass(frozen=True)
class Triage:
    ignores: tuple[Ignore, ...] = ()
    baseline: Path | None = None
    fail_on: str = "warning"  # the least level that fails a command
    root: Path = Path()  # a baseline names files from here

    def sort(self, findings: Iterable[Finding]) -> Triaged:
        triaged, comments, rest = Triaged(), _Comments(), []
        for whole in findings:
            parts = [self._suppression(each, comments, triaged) for each in whole.parts]
            for finding in whole.parts if any(parts) and not all(parts) else [whole]:
                if accepted := self._suppression(finding, comments, triaged):
                    triaged.accepted.append(accepted)
                else:
                    rest.append(finding)
        if self.baseline:
            matches = baseline.matches(self.baseline, rest, self.root.absolute())
            triaged.accepted += (Accepted(rest[n], "baseline") for n in sorted(matches.known))
            rest, triaged.gone, triaged.shrunk = matches.new, matches.gone, matches.shrunk
        triaged.open += rest
        return triaged

    def _suppression(self, finding: Finding, comments: _Comments, to: Triaged) -> Accepted | None:
        for file, comment in comments.covering(finding):
            if fault := _fault(comment, finding.rule):
                sentence = f"{file}:{comment.line}: this comment has no effect: {fault}"
                to.faulty_comments[sentence] = None
            elif finding.rule in comment.rules:
                return Accepted(finding, "comment", comment.reason)
        reasons = (each.reason for each in self.ignores if each.covers(finding))
        return next((Accepted(finding, "settings", reason) for reason in reasons), None)


def _fault(comment: Suppression, rule: str) -> str:
    if not comment.rules:
        return f"it must name its rules, as in `ehlab: ignore[{rule}] the reason`."
    if rule in comment.rules:
        return "" if comment.reason else "it must give a reason after the brackets."
    misspelt = (name for name in comment.rules if name not in all_rules())
    return next((str(unknown("rule", name, all_rules())) for name in misspelt), "")


class _Comments:
    """Each file is read once."""

    def __init__(self) -> None:
        self._file = cache(source_file)
        self._listed = cache(lambda file: list(suppressions_in(file)))

    def covering(self, finding: Finding) -> Iterator[tuple[str, Suppression]]:
        """A finding in IR is also at the line of the source that its debug information names."""
        path, _, number = finding.source.rpartition(":")
        places = [(finding.file, finding.line, finding.column)]
        places += [(path, int(number), 0)] if number.isdecimal() else []
        for name, line, column in places:
            if line and (file := self._file(name)) and (listed := self._listed(file)):
                offset = offset_of(file, line, column)
                yield from ((name, each) for each in listed if offset in each.covered)
