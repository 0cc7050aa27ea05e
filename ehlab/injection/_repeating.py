"""Make one run of a campaign again, on the terminal or under gdb."""

from __future__ import annotations

import re
import shutil
from typing import Any

from ehlab.injection._baseline import PATIENCE, Baseline
from ehlab.injection._campaign import Report, Tally, fault_of, require_runnable
from ehlab.injection._diagnosis import Diagnosis
from ehlab.injection._frames import Symbolizer
from ehlab.injection._injection import Injection
from ehlab.injection._program import Program
from ehlab.injection._runs import NO_POINT, Point, Role, Runner, checked_options
from ehlab.injection._runtime import require_linux
from ehlab.inputs.loading import Flags
from ehlab.project import Inputs
from ehlab.support.errors import Error, NotFound
from ehlab.support.files import PathLike, scratch_folder


def repeat(
    point: str,
    program: Inputs = None,
    flags: Flags = (),
    *,
    args: Flags = (),
    stdin: PathLike | None = None,
    gdb: bool = False,
    at: Any = ("allocations", "throws"),
    timeout: float = 60,
    megabytes: int = 2048,
    isolate: bool = True,
    **options: Any,
) -> Injection:
    """Make the one run that `point` names, as in a finding's command, on the terminal.

    With `gdb`, it stops where the throw is injected, or for the point `plain` at each `throw`, and
    again where the harm shows. `program`, `args`, `stdin`, `at`, `timeout`, `megabytes` and
    `isolate` are those of `inject`.
    """
    require_linux("ehlab inject")
    chosen, limits = _parsed(point), checked_options(at, timeout, megabytes, isolate, stdin)
    debugger = _debugger(chosen) if gdb else []
    subject, symbols = Program(program, flags, args, is_for_injection=True, **options), Symbolizer()
    test, report = subject.command, Report()
    require_runnable(test)
    with scratch_folder() as scratch:
        runner = Runner(limits, scratch)
        baseline = Baseline(test, runner)
        if chosen != NO_POINT and chosen.stack not in baseline.visits:
            raise Error(
                f"this run does not pass the point {point}. A point holds only for the build and "
                f"the arguments that it was found with{baseline.last_words * bool(baseline.status)}"
            )
        role = Role.PLAIN if chosen == NO_POINT else Role.FAULTED
        plan = baseline.plan(role, [chosen], 0 if gdb else PATIENCE)
        log = runner.run_on_terminal(test, plan, debugger)
        outcome = next((each for each in log.outcomes() if each.point == chosen), None)
        if outcome and outcome.how != "confined":
            symbols.load(outcome.addresses())
            found = {each.key: each for each in Diagnosis(symbols).symptoms(outcome, baseline)}
            report.faults = [fault_of(s, test, subject, limits, symbols) for s in found.values()]
        else:
            report.failures[point] = f"the run did not get from the point {point} to its end"
    report.tallies.append(Tally(subject.label, runs=int(chosen != NO_POINT)))
    return subject.project.triaged(Injection(subject, report, symbols, None))


def _parsed(point: str) -> Point:
    if point == str(NO_POINT):
        return NO_POINT
    if found := re.fullmatch(r"([0-9a-f]{16}):([1-9]\d{0,8})", point):
        return Point(int(found[1], 16), int(found[2]))
    raise Error(f"{point!r} is not a point; copy the command that a finding gives")


def _debugger(point: Point) -> list[str]:
    if not (gdb := shutil.which("gdb")):
        raise NotFound("--gdb needs gdb, and there is none on PATH")
    return [gdb, "-q", *(["-ex", "catch throw"] if point == NO_POINT else []), "-ex", "run"]
