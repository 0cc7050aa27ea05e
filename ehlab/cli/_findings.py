"""What all commands with findings share: their options, their listing and their exit status."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from ehlab.cli._shared import Command, finish, say
from ehlab.support.errors import Error
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    from ehlab.results import Finding, Result
    from ehlab.results.result import Rules
    from ehlab.results.triage import Triaged

_FILE = click.Path(dir_okay=False, path_type=Path)
_OPTIONS = (
    click.option("--sarif", type=_FILE, help="Also write the findings as SARIF."),
    click.option("--baseline", type=_FILE, help="Report only the findings that this lacks."),
    click.option("--no-baseline", is_flag=True, help="Do not use the one in ehlab.toml."),
    click.option("--write-baseline", type=_FILE, help="Accept all the findings, in this file."),
    click.option(
        "--fail-on",
        type=click.Choice(["note", "warning", "error"]),
        help="The least level that gives exit status 1. By default, warning.",
    ),
)
_ACCEPTED_BY = {
    "comment": "by comments",
    "settings": "by ehlab.toml",
    "baseline": "by the baseline",
}


def _diagnostic(finding: Finding) -> None:
    say(finding.diagnostic)


@dataclass(frozen=True)
class Reporter:
    """What the user asked to have done with a command's findings."""

    sarif: Path | None
    baseline: Path | None
    no_baseline: bool
    write_baseline: Path | None
    fail_on: str | None

    def check_files(self) -> None:
        """Before the work, which may be long."""
        from ehlab.results import baseline

        if self.baseline and self.no_baseline:
            raise click.UsageError("give either --baseline or --no-baseline")
        self._spare(self.baseline, self.write_baseline)
        if self.baseline and not self.write_baseline:
            baseline.read(self.baseline)

    def _spare(self, *baselines: Path | None) -> None:
        if self.sarif and self.sarif.resolve() in (each.resolve() for each in baselines if each):
            raise Error(f"{self.sarif}: the SARIF would replace the baseline")

    def finish(
        self,
        result: Result,
        checks: Rules = None,
        *,
        show: Callable[[Finding], None] = _diagnostic,
        findings: Iterable[Finding] | None = None,
        arrange: Callable[[Iterable[Finding]], Iterable[Finding]] = list,
    ) -> NoReturn:
        """List the findings that are not accepted, and exit. `findings` replace the result's."""
        from ehlab.results.finding import LEVELS

        self._spare(result.triage.baseline)
        if self.write_baseline:
            result.write_baseline(self.write_baseline, checks)
        usual = None if self.no_baseline else result.triage.baseline
        result = result.since(self.write_baseline or self.baseline or usual)
        triaged = result.triage.sort(result.all_findings(checks) if findings is None else findings)
        if self.sarif:
            result.to_sarif(self.sarif, checks)
        for finding in arrange(triaged.open):
            show(finding)
        failing = LEVELS[LEVELS.index(self.fail_on or result.triage.fail_on) :]
        notes = [*_remarks(triaged, result, checks)]
        finish(result, notes=notes, has_faults=any(f.level in failing for f in triaged.open))


def _remarks(triaged: Triaged, result: Result, checks: Rules) -> Iterator[str]:
    yield from triaged.faulty_comments
    if counts := Counter(each.by for each in triaged.accepted):
        parts = [f"{counted(n, 'finding')} {_ACCEPTED_BY[by]}" for by, n in counts.items()]
        yield f"Accepted, and not shown: {enumerated(parts)}."
    for entries, lack in ((triaged.gone, "lacks"), (triaged.shrunk, "has fewer ways to")):
        if checked := [each.identity for each in entries if result.has_checked(each, checks)]:
            named = [f"{rule} in {name} ({file})" for rule, file, name, _ in checked]
            yield (
                f"This run {lack} {counted(len(checked), 'finding')} of the baseline: "
                f"{enumerated(list(dict.fromkeys(named)))}. "
                "Write it again, so that what is mended cannot come back."
            )


def with_findings(command: Command) -> Command:
    """The command gets `reporter`, and ends with its `finish`."""

    @functools.wraps(command)
    def run(**given: Any) -> None:
        reporter = Reporter(*(given.pop(each.name) for each in fields(Reporter)))
        reporter.check_files()
        command(reporter=reporter, **given)

    for option in reversed(_OPTIONS):
        run = option(run)
    return run
