"""`ehlab.inject`, and its answer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ehlab.flow.queries import flow_of
from ehlab.flow.result import ExceptionFlow
from ehlab.injection import _views
from ehlab.injection._campaign import Campaign, Report, Tally
from ehlab.injection._coverage import Coverage, Covered, lcov
from ehlab.injection._faults import Fault, Step
from ehlab.injection._frames import Symbolizer
from ehlab.injection._program import Program
from ehlab.injection._runs import Runner, checked_options
from ehlab.injection._runtime import require_linux
from ehlab.injection._seen import SeenFlow
from ehlab.inputs.loading import Flags
from ehlab.project import Inputs, Project
from ehlab.results import Finding, Result
from ehlab.results.rules import rules_in
from ehlab.results.views import Overview
from ehlab.support.errors import Error, NotFound, require_count
from ehlab.support.files import PathLike, scratch_folder, write_atomically
from ehlab.support.frames import frame
from ehlab.support.text import to_bytes
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd


def inject(
    program: Inputs = None,
    flags: Flags = (),
    *,
    args: Flags = (),
    stdin: PathLike | None = None,
    at: str | Iterable[str] = ("allocations", "throws"),
    sources: Inputs = None,
    timeout: float = 60,
    megabytes: int = 2048,
    runs: int | None = None,
    isolate: bool = True,
    cache: PathLike | bool = True,
    jobs: int | None = None,
    progress: bool = True,
) -> Injection:
    """Run a program many times, with one more exception in each run, and find what that breaks.

    docs/how-it-works.md#injection says where it throws.

    Args:
        program: An executable, a CTest build folder, or source files with a `main`.
        flags: For building source files, with their libraries.
        args: For the program.
        stdin: A file that every run gets as its standard input, which is otherwise empty.
        at: Whether to make "allocations" fail, to force "throws", or both.
        sources: Those of an executable, for `mark_seen` and for telling which pads are dead.
        timeout: Seconds for a test with nothing injected. A faulted run gets ten times what that
            took, and at least two seconds.
        megabytes: The most heap, and the most mapped memory, that a run may have.
        runs: Make only a seeded sample of the faulted runs. A note then says so.
        isolate: With False, the runs may change files and reach the network.
    """
    require_linux("ehlab.inject")
    options = checked_options(at, timeout, megabytes, isolate, stdin)
    if runs is not None:
        require_count("runs", runs)
    place: dict[str, Any] = {"cache": cache, "jobs": jobs, "progress": progress}
    subject, symbols = Program(program, flags, args, is_for_injection=True, **place), Symbolizer()
    project = subject.project if subject.is_built_here else None
    project = project if sources is None else Project(sources, **place)
    with scratch_folder() as scratch:
        report = Campaign(subject, Runner(options, scratch), symbols).run(runs)
    return subject.project.triaged(Injection(subject, report, symbols, project))


class Injection(Result):
    """What `inject` found. `faults` has a `Fault` for each finding."""

    rules = (*rules_in("inject"), "terminate")
    is_from_runs = True

    def __init__(
        self, program: Program, report: Report, symbols: Symbolizer, sources: Project | None
    ) -> None:
        self._program, self._report = program, report
        self._symbols, self._sources = symbols, sources
        self._identities = {module: program.identity(module) for module in report.modules}
        self.faults: Sequence[Fault] = report.faults
        self.notes, self.failures = report.notes, report.failures
        if report.is_sample:  # it cannot show that a finding of the baseline has gone
            self.rules = ()

    def __repr__(self) -> str:
        return f"<Injection into {self._program.label}: {self.headline}>"

    @property
    def headline(self) -> str:
        runs = counted(sum(tally.runs for tally in self._report.tallies), "faulted run")
        runs = f"a sample of {runs}" if self._report.is_sample else runs
        return f"{counted(len(self.list_findings()), 'place')} to mend, from {runs}"

    @property
    def tests(self) -> pd.DataFrame:
        """A row for each `test`.

        Columns:
            stacks, visits: Its call stacks that can throw, and how often it got to them.
            runs, forked, missed: Its faulted runs, and how many were forked or never threw.
        """
        return frame(self._report.tallies, Tally)

    @property
    def coverage(self) -> pd.DataFrame:
        """A row for each pad and handler, in the program and its own shared libraries.

        Columns:
            kind, column: `pad` or `handler`, and where on its line. A pad stands at the first call
                that unwinds to it.
            state: `run by the tests`, `run by injection`, `never run`, or `dead` where exception
                flow of the sources shows that it cannot run.
        """
        return frame(self._covered, Covered)

    def fault(self, which: int | str = 0) -> Fault:
        """By its row in `findings`, or by the name of its function."""
        listed = self._listed_faults()
        if isinstance(which, int) and -len(listed) <= which < len(listed):
            return listed[which]
        if named := [each for each in self.faults if which in (each.name, each.function)]:
            return named[0]
        raise NotFound(f"there is no finding {which!r}; this has {counted(len(listed), 'finding')}")

    def steps(self, which: int | str = 0) -> pd.DataFrame:
        """One finding's run, with each `Step`'s `action` and `sentence`.

        `which` is its row in `findings`, or the name of its function.
        """
        import pandas as pd

        return pd.DataFrame(self.fault(which).steps, columns=list(Step._fields))

    def to_lcov(self, path: PathLike) -> None:
        """Write `coverage` for LCOV, as branches under the test names `tests` and `injection`."""
        write_atomically(path, to_bytes(lcov(self._covered)))

    def mark_seen(self, flow: ExceptionFlow | None = None) -> SeenFlow:
        """The findings of `flow`, by default that of the sources, with those that a run showed."""
        if not (flow := flow or self._flow):
            raise Error("give `mark_seen` the exception flow of the program's sources")
        return SeenFlow(flow, self._report.sightings)

    def overview(self) -> Overview:
        return _views.of_injection(self, self._listed_faults())

    def _listed_faults(self) -> list[Fault]:
        shown = {each.path for each in self.list_findings()}  # a baseline may reword the rest
        return [each for each in self.faults if each.finding.path in shown]

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        return (fault.finding for fault in self.faults)

    @cached_property
    def _flow(self) -> ExceptionFlow | None:
        return flow_of(self._sources) if self._sources else None

    @cached_property
    def _covered(self) -> list[Covered]:
        report = self._report
        for module, identity in self._identities.items():
            if self._program.identity(module) != identity:
                raise Error(f"{module} has changed since it was run; run ehlab.inject again")
        coverage = Coverage(self._symbols, report.ran_plainly, report.ran_faulted)
        return coverage.rows(report.modules, self._flow)
