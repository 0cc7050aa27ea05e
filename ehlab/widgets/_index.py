"""The functions and the findings of a whole project, each with the input in which to open it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from ehlab.checks.queries import check
from ehlab.flow.queries import SUMMARY, Summarized, flow_of
from ehlab.flow.summary import Linkage, Summary
from ehlab.project import Answers
from ehlab.results import Finding
from ehlab.results.finding import LEVELS
from ehlab.widgets._opening import Opened


class Listed(NamedTuple):
    """A function as the front end wrote it, so it is here even if it is always inlined."""

    symbol: str
    demangled: str
    label: str  # of the input
    file: str  # of its source, which may be a header
    is_local: bool  # another input may then have its own of the same name
    line: int = 0


class Placed(NamedTuple):
    finding: Finding
    label: str  # of the input; empty where the finding is in no function
    tab: str  # which has its stepper


class Index:
    def __init__(self, opened: Opened) -> None:
        project = opened.project
        summaries = project.map(SUMMARY, "Listing functions")
        self.functions = summaries.joined("listed functions", lambda: _listed(summaries))
        checks = check(project)
        self.failures = {**summaries.failures, **checks.failures}
        labels = {each: label for label, file in checks.files.items() for each in file.findings}
        found = [Placed(each, labels[each], "Findings") for each in checks.list_findings()]
        self.accepted = len(checks.accepted)
        if summaries:
            flow = opened.answer(flow_of, project)
            found += self._placed(flow.list_findings())
            self.accepted += len(flow.accepted)
        self.findings = sorted(found, key=lambda each: -LEVELS.index(each.finding.level))

    def _placed(self, findings: list[Finding]) -> Iterator[Placed]:
        named: dict[str, list[Listed]] = defaultdict(list)
        for function in self.functions:
            named[function.symbol].append(function)
        for finding in findings:
            own = [each for each in named[finding.function] if each.file == finding.file]
            label = next((each.label for each in own or named[finding.function]), "")
            yield Placed(finding, label, "Flow")


def index_of(opened: Opened) -> Index:
    return opened.answer(Index, opened)


def ready_index(opened: Opened) -> Index | None:
    """None until a large project has been studied, so that it opens without that wait."""
    return index_of(opened) if opened.is_small or opened.has_answer(Index, opened) else None


def _listed(summaries: Answers[Summarized]) -> list[Listed]:
    """The user's own. Of a header's function, the copy in the first input that has one."""
    found: dict[tuple[str, str], Listed] = {}
    for answer in summaries:
        for body in Summary.from_bytes(answer.value.summary).bodies:
            if not body.is_library:
                file, is_local = body.file or answer.label, body.linkage is Linkage.LOCAL
                listed = Listed(body.name, body.demangled, answer.label, file, is_local, body.line)
                found.setdefault((body.name, file if is_local else ""), listed)
    sources = {PurePath(answer.label).name for answer in summaries}

    def order(each: Listed) -> tuple[bool, str, bool, int]:
        return PurePath(each.file).name not in sources, each.file, not each.line, each.line

    return sorted(found.values(), key=order)
