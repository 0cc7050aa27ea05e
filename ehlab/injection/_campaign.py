"""Throw at every point of every test, and keep one witness for each place to mend.

A trunk forks a faulted run at each of its points, so the test's start is run once for many. A point
where a fork is not safe is run from the start. So is each finding's witness, by the plan that its
`repeat` command uses, and a finding is an error only if it shows again.
"""

from __future__ import annotations

import os
import random
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

from ehlab.injection._baseline import PATIENCE, Baseline
from ehlab.injection._diagnosis import Diagnosis, Symptom
from ehlab.injection._faults import Fault
from ehlab.injection._forecast import forecast
from ehlab.injection._frames import Address, Symbolizer, is_toolchain_library
from ehlab.injection._guards import has_guards, unguarded_files
from ehlab.injection._journal import Journal
from ehlab.injection._program import Command, Program
from ehlab.injection._runs import NO_POINT, Log, Options, Outcome, Point, Role, Runner
from ehlab.injection._runtime import version
from ehlab.injection._seen import Sighting
from ehlab.injection._suites import tests_of
from ehlab.llvm.tools import LLVM_MAJOR
from ehlab.project import in_parallel, key_of
from ehlab.support.cores import cores
from ehlab.support.errors import NotApplicable
from ehlab.support.progress import progress_bar
from ehlab.support.ticking import ticking
from ehlab.support.wording import counted, enumerated, grouped_notes

Item = TypeVar("Item")
Value = TypeVar("Value")

_POINTS_BY_TRUNK = 200
_WITNESSES = 3  # to try for each finding, since threads may keep one from showing again


class _Run(NamedTuple):
    baseline: Baseline
    outcome: Outcome


@dataclass
class Tally:
    """What was run for one test."""

    test: str
    stacks: int = 0
    visits: int = 0
    runs: int = 0
    forked: int = 0
    missed: int = 0


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)
    modules: set[str] = field(default_factory=set)  # the program's own, and its libraries
    ran_plainly: set[Address] = field(default_factory=set)
    ran_faulted: set[Address] = field(default_factory=set)
    sightings: list[Sighting] = field(default_factory=list)
    is_sample: bool = False


class Campaign:
    def __init__(self, program: Program, runner: Runner, symbols: Symbolizer) -> None:
        self._program, self._runner, self._symbols = program, runner, symbols
        self._options, self._diagnosis = runner.options, Diagnosis(symbols)
        self._report = Report(notes=list(program.notes))
        self._journal = Journal(None, "")
        self._made, self._counting = 0, threading.Lock()  # faulted runs

    def run(self, most_runs: int | None) -> Report:
        try:
            return self._run(most_runs)
        except KeyboardInterrupt as interrupt:
            said = f"Interrupted after {counted(self._made, 'faulted run')}, with no verdict."
            if self._made and self._program.project.cache_folder:
                said += " The same command goes on from there."
            interrupt.add_note(f"{said} A sample with --runs, or fewer tests, ends sooner.")
            raise

    def _run(self, most_runs: int | None) -> Report:
        tests = tests_of(self._program.command, self._runner)
        for test in tests:
            require_runnable(test)
        plainly = partial(Baseline, runner=self._runner)
        baselines = self._each(plainly, tests, "Running the tests", self._runner.has_sandbox)
        wanted = self._sampled([(b, point) for b in baselines for point in b.points()], most_runs)
        self._open_journal(baselines)
        forked, anew = self._throw(wanted)
        plain = [_Run(each, each.outcome) for each in baselines if each.outcome]
        explained = self._diagnose([*plain, *(r for r in (*forked, *anew) if r.outcome.was_thrown)])
        self._account(baselines, wanted, forked, anew, explained)
        self._journal.remove()
        return self._report

    def _each(
        self, job: Callable[[Item], Value], items: Iterable[Item], doing: str, together: bool
    ) -> list[Value]:
        project = self._program.project
        if together:
            return project.in_parallel(job, items, doing, "run")
        return in_parallel(job, items, doing, unit="run", jobs=1, progress=project.progress)

    def _sampled(self, wanted: list[Item], most: int | None) -> list[Item]:
        if most is None or len(wanted) <= most:
            return wanted
        self._report.is_sample = True
        self._report.notes.append(
            f"This is a sample: {most:,} of the {len(wanted):,} faulted runs were made."
        )
        chosen = random.Random(0).sample(range(len(wanted)), most)
        return [wanted[index] for index in sorted(chosen)]

    def _open_journal(self, baselines: Sequence[Baseline]) -> None:
        report, folder = self._report, self._program.project.cache_folder
        report.modules = {m for b in baselines for m in b.modules if not is_toolchain_library(m)}
        contents = sorted(map(self._program.identity, report.modules))
        tests = [(b.test.words[1:], b.test.folder, b.test.variables) for b in baselines]
        key = key_of(version(), contents, tests, vars(self._options), self._runner.input_digest)
        self._journal = Journal(folder and folder / "campaigns", key)

    # Running

    def _logged(
        self, name: str, baseline: Baseline, role: Role, points: Sequence[Point]
    ) -> list[_Run]:
        program, test = self._program, baseline.test

        def run() -> str:
            return program.portable(self._runner.run(test, baseline.plan(role, points))[0].text)

        log = Log(program.local(self._journal.once(name, run)))
        self._report.ran_faulted.update(log.ran())
        return [_Run(baseline, each) for each in log.outcomes()]

    def _throw(self, wanted: Sequence[tuple[Baseline, Point]]) -> tuple[list[_Run], list[_Run]]:
        """The runs that were forked, and those that were made from the start."""
        project, together = self._program.project, self._options.isolate
        points: dict[Baseline, list[Point]] = defaultdict(list)
        for baseline, point in wanted:
            points[baseline].append(point)
        trunks = [
            (baseline, Role.TRUNK, own[start : start + _POINTS_BY_TRUNK])
            for baseline, own in points.items()
            for start in range(0, len(own), _POINTS_BY_TRUNK)
        ]
        if project.progress:
            jobs = min(project.jobs or cores(), len(trunks)) if together else 1
            forecast(points, self._runner, jobs)
        bar = progress_bar("Throwing", total=len(wanted), unit="run", show=project.progress)

        def run(batch: tuple[Baseline, Role, list[Point]]) -> list[_Run]:
            baseline, role, own = batch
            name = key_of(baseline.test.name, baseline.test.words[1:], role, own)
            is_reused, runs = name in self._journal, self._logged(name, *batch)
            if role is Role.FAULTED:
                runs = [each for each in runs if each.outcome.point in own][:1]
            with self._counting:
                self._made += len(runs)
                if is_reused and not bar.disable:
                    bar.initial += len(runs)  # they say nothing of the rate
                bar.update(len(runs))
            return runs

        with ticking(bar):
            forked = [*chain.from_iterable(self._each(run, trunks, "", together))]
            reached = {(each.baseline, each.outcome.point) for each in forked}
            rest = [(b, Role.FAULTED, [point]) for b, point in wanted if (b, point) not in reached]
            return forked, [*chain.from_iterable(self._each(run, rest, "", together))]

    # Findings

    def _diagnose(self, runs: Sequence[_Run]) -> set[Baseline]:
        """Returns the tests whose plain run ends badly because of an exception."""
        runs = [run for run in runs if run.outcome.nanoseconds]  # the others have nothing to tell
        left: dict[Baseline, set[int]] = defaultdict(set)
        for baseline, outcome in runs:
            left[baseline].update(each.hash for each in outcome.left if outcome.fault)
        self._each(lambda b: b.load_releases(left[b]), left, "Tracing", self._runner.has_sandbox)
        self._symbols.load(address for run in runs for address in _addresses(*run))
        witnesses: dict[object, list[tuple[_Run, Symptom]]] = defaultdict(list)
        for run in runs:
            symptoms = self._diagnosis.symptoms(run.outcome, run.baseline)
            is_fatal = any(each.rule == "terminate" for each in symptoms)
            self._report.sightings += self._diagnosis.sightings(run.outcome, is_fatal)
            for key, symptom in {each.key: each for each in reversed(symptoms)}.items():
                witnesses[key].append((run, symptom))
        faults = self._each(self._confirmed, witnesses.values(), "Repeating", self._options.isolate)
        self._report.faults = sorted(filter(None, faults), key=lambda f: (f.file, f.line or 0))
        shown = (run for each in witnesses.values() for run, _ in each)
        return {run.baseline for run in shown if run.outcome.point == NO_POINT}

    def _confirmed(self, witnesses: list[tuple[_Run, Symptom]]) -> Fault | None:
        ranked = sorted(witnesses, key=lambda witness: _rank(witness[0].outcome))
        for run, symptom in (ranked * _WITNESSES)[:_WITNESSES]:
            if again := symptom if run.outcome.point == NO_POINT else self._again(run, symptom):
                return self._fault(run, again, witnesses)
        run, symptom = ranked[0]
        if run.outcome.how == "timeout":
            return None  # it was only slow
        fault = self._fault(run, symptom, witnesses)
        message = f"{fault.message} It does not show each time."
        return replace(fault, level="warning", message=message)

    def _again(self, run: _Run, symptom: Symptom) -> Symptom | None:
        baseline, outcome = run
        plan = baseline.plan(Role.FAULTED, [outcome.point], PATIENCE)
        for each in self._runner.run(baseline.test, plan)[0].outcomes():
            if each.point == outcome.point and each.was_thrown:
                symptoms = self._diagnosis.symptoms(each, baseline)
                return next((found for found in symptoms if found.key == symptom.key), None)
        return None

    def _fault(self, run: _Run, symptom: Symptom, witnesses: list[tuple[_Run, Symptom]]) -> Fault:
        links = dict.fromkeys(link for _, each in witnesses for link in each.links)
        fault = fault_of(symptom, run.baseline.test, self._program, self._options, self._symbols)
        return replace(fault, runs=len(witnesses), links=tuple(links))

    # What was and was not covered

    def _account(
        self,
        baselines: Sequence[Baseline],
        wanted: Sequence[tuple[Baseline, Point]],
        forked: Sequence[_Run],
        anew: Sequence[_Run],
        explained: set[Baseline],
    ) -> None:
        report, runner = self._report, self._runner
        made = [run for run in (*forked, *anew) if run.outcome.how != "confined"]
        counts = [Counter(each[0] for each in runs) for runs in (wanted, made, forked)]
        tried = {(run.baseline, run.outcome.point.stack) for run in made}
        untried = Counter(b for b, _ in {(b, point.stack) for b, point in wanted} - tried)
        notes: dict[str, list[str]] = {}
        for baseline in baselines:
            name = baseline.test.name or self._program.label
            asked, runs, forks = (each[baseline] for each in counts)
            stacks, visits = len(baseline.visits), sum(baseline.visits.values())
            report.tallies.append(Tally(name, stacks, visits, runs, forks, asked - runs))
            report.ran_plainly |= baseline.ran
            notes[name] = list(_notes_on(baseline, asked - runs, baseline in explained))
            if why := _failure_of(baseline, baseline in explained, runner.options):
                report.failures[name] = f"{name}: {why}"
            elif untried[baseline]:
                report.failures[name] = f"{name}: {_why_untried(untried[baseline], runner)}"
        for module in sorted(report.modules) if self._options.throws else ():
            for file, why in unguarded_files(module).items():
                cure = "Build it anew, with any `flags` in ehlab.toml, or give --at allocations"
                report.failures[file] = f"{file}: its throws were not forced. {cure}:\n{why}"
        ran = len(made) + len(baselines)
        report.notes += [f"ehlab ran the program {counted(ran, 'time')}.", *grouped_notes(notes)]
        report.notes += self._notes_on_campaign(made)
        if not any(baseline.has_points for baseline in baselines) and not report.failures:
            report.notes.append(
                "The run passed no `operator new` and no guard, so nothing was injected."
            )
            if not any(each.outcome and each.outcome.episodes for each in baselines):
                report.failures["points"] = "nothing was thrown, so nothing is known of its safety"

    def _notes_on_campaign(self, made: Sequence[_Run]) -> Iterable[str]:
        modules = self._report.modules
        if self._journal.reused:
            yield "It went on with a campaign that had been interrupted."
        if self._options.throws and not any(map(has_guards, modules)):
            how = "Give the program's source files, or build it with `ehlab launcher`"
            yield f"No `throw` was forced. {how}, which needs clang {LLVM_MAJOR}."
        if silent := sum(not run.outcome.was_thrown for run in made):
            yield f"In {counted(silent, 'run')}, the injected failure led to no exception."
        if ended := sum(run.outcome.how == "terminate" for run in made):
            yield f"In {counted(ended, 'run')}, the exception ended the program, hiding any leak."
        if escaped := sum(run.outcome.how == "escape" for run in made):
            yield (
                f"In {counted(escaped, 'run')}, the exception left `main`. "
                "ehlab caught it there, so that the cleanups ran."
            )
        if unplaced := {f.file for f in self._report.faults if f.line is None} & modules:
            names = enumerated(sorted(map(os.path.basename, unplaced)))
            yield f"Build {names} with -g for the files and lines of its findings."


def fault_of(
    symptom: Symptom, test: Command, program: Program, options: Options, symbols: Symbolizer
) -> Fault:
    """With the command that repeats its run."""
    usual, words = Options(), [f"--repeat={symptom.throw.outcome.point}"]
    words += ["--no-isolate"] * (not options.isolate)
    for name in ("timeout", "megabytes", "stdin"):
        if getattr(options, name) != getattr(usual, name):
            words.append(f"--{name}={getattr(options, name)}")
    return replace(symptom.fault(symbols), test=test.name, repeat=program.command_line(words, test))


def require_runnable(test: Command) -> None:
    if own := test.binary:
        own.require_dynamic()
        if own.sanitizer not in ("", "AddressSanitizer"):
            raise NotApplicable(
                f"{own.path}: it was built with {own.sanitizer}, whose heap ehlab cannot watch. "
                "Give a build with AddressSanitizer or with none, or give the source files"
            )


def _rank(witness: Outcome) -> tuple[bool, bool, int]:
    """The best witness throws by itself. The next is an allocation, which can always fail."""
    return bool(witness.fault), bool(witness.guard), len(witness.fault)


def _addresses(baseline: Baseline, outcome: Outcome) -> Iterable[Address]:
    yield from outcome.addresses()
    for resource in outcome.left if outcome.fault else ():
        yield from (address for stack in baseline.releases(resource.hash) for address in stack)


def _notes_on(baseline: Baseline, missed: int, is_explained: bool) -> Iterable[str]:
    outcome = baseline.outcome
    if baseline.forks:
        yield "It forks, and nothing is thrown in its children."
    if outcome and is_explained and not outcome.is_whole:
        yield "Its own exception keeps it from finishing, so what comes after is not covered."
    if missed:
        yield "Some visits were not made again, since its runs differ."
    if baseline.test.binary and baseline.test.binary.hides_unwinder:
        yield "Its C++ runtime is linked statically, so cleanups and its own throws are not seen."


def _failure_of(baseline: Baseline, is_explained: bool, options: Options) -> str:
    outcome = baseline.outcome
    if not outcome and not baseline.modules:
        return f"no C++ program started; the exit status was {baseline.status}{baseline.last_words}"
    if not outcome:
        return f"it ended with no report, and the status {baseline.status}{baseline.last_words}"
    if outcome.how == "exit" and outcome.detail and not baseline.test.is_meant_to_fail:
        said = f"{outcome.detail}{baseline.last_words}"
        return f"with nothing injected it fails, so it may stop short; its status is {said}"
    if baseline.forks and not (baseline.test.binary and baseline.test.binary.framework):
        return "what it does in a forked child is not covered"  # a framework's is a death test
    if outcome.is_whole or is_explained:
        return ""
    why = {
        "timeout": f"runs for more than {options.timeout:g} seconds; raise `timeout`",
        "memory": f"takes more than {options.megabytes:,} MB; raise `megabytes`",
        "terminate": "calls `std::terminate`",
        "signal": f"dies of signal {outcome.detail}",
    }.get(outcome.how, f"ends in a fault: {outcome.how.replace('-', ' ')}")
    return f"with nothing injected, it {why}{baseline.last_words}"


def _why_untried(count: int, runner: Runner) -> str:
    opening = f"nothing was thrown at {counted(count, 'call stack')}"
    if not runner.why_no_sandbox:
        return f"{opening}, which later runs did not reach again"
    return (
        f"{opening}. A run that writes files or starts processes needs a sandbox, and ehlab "
        f"{runner.why_no_sandbox}. Allow user namespaces, or pass `isolate=False` (--no-isolate) "
        "to let such runs change your files"
    )
