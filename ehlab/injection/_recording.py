"""`ehlab.record`: the exceptions that a program throws by itself, and what they cost."""

from __future__ import annotations

import math
import os
import signal
import struct
import subprocess
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ehlab.flow.queries import flow_of
from ehlab.flow.result import ExceptionFlow
from ehlab.injection import _views
from ehlab.injection._faults import links_to
from ehlab.injection._frames import Frame, Symbolizer, innermost_own
from ehlab.injection._program import Program
from ehlab.injection._runs import Log
from ehlab.injection._runtime import built, preloading, require_linux
from ehlab.injection._seen import SeenFlow, Sighting
from ehlab.inputs.loading import Flags
from ehlab.project import Inputs
from ehlab.results import Finding, Result
from ehlab.results.views import Flame, Overview
from ehlab.support.errors import Error, NotApplicable, unknown
from ehlab.support.files import PathLike, scratch_folder, write_atomically
from ehlab.support.frames import frame
from ehlab.support.text import readable
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd

_SLOTS, _SLOT = 1 << 20, struct.Struct("=QQ")  # as in runtime/record.c
_TIMED_OUT, _NOT_STARTED, _SIGNALLED = 124, 127, 128  # the keeper's statuses
# These begin a catch of their own where nothing else would, and then end the program.
_RAISERS = ("__cxa_throw", "__cxa_rethrow", "_ZSt17rethrow_exception")
_KEPT_OUTPUT = 1 << 20


class Flight(NamedTuple):
    """All the throws from one call stack that went to one handler.

    Attributes:
        type: What was thrown.
        frames: The call stack.
        catcher: The frame that caught it.
        throws: How many there were.
        seconds: The time from the throws to the handler.
        is_fatal: Whether it ended the program.
    """

    type: str
    frames: Sequence[Frame]  # the outermost first, down to the function that throws
    catcher: int | None  # an index into `frames`
    throws: int
    seconds: float
    is_fatal: bool = False

    @property
    def site(self) -> Frame:
        """For a throw in the standard library, the program's own call."""
        return innermost_own(self.frames) or self.frames[-1]

    @property
    def left(self) -> Sequence[Frame]:
        return self.frames if self.catcher is None else self.frames[self.catcher + 1 :]


@dataclass(frozen=True)
class _SiteRow:
    type: str
    file: str
    line: int | None
    throws: int
    seconds: float
    frames: float
    function: str
    name: str
    catcher: str
    catch_file: str
    catch_line: int | None


def record(
    program: Inputs = None,
    flags: Flags = (),
    *,
    args: Flags = (),
    timeout: float | None = None,
    capture: bool = True,
    cache: PathLike | bool = True,
    jobs: int | None = None,
    progress: bool = True,
) -> Recording:
    """Run a program once, as it is, and count its exceptions, in all threads and children.

    `program`, `flags` and `args` are those of `inject`. The run has your files and network.
    Children that outlive the program are stopped.

    Args:
        timeout: Seconds after which to stop it.
        capture: With False it has the terminal, and Ctrl-C stops it and keeps what was recorded.
    """
    require_linux("ehlab.record")
    if timeout is not None and not (isinstance(timeout, int | float) and 0 < timeout < 1e9):
        raise Error(f"timeout must be a positive number of seconds, not {timeout!r}")
    place = {"cache": cache, "jobs": jobs, "progress": progress}
    subject = Program(program, flags, args, is_for_injection=False, **place)
    if own := subject.command.binary:
        own.require_dynamic()
        if own.hides_unwinder:
            raise NotApplicable(
                f"{own.path}: its C++ runtime is linked statically, so its throws cannot be seen. "
                "Link it without -static-libstdc++"
            )
    with scratch_folder() as scratch:
        run = _run(subject, scratch, timeout, capture)
        flights, is_full = _flights(scratch)
    return subject.project.triaged(Recording(subject, run, flights, is_full))


class _Run(NamedTuple):
    status: int
    seconds: float
    output: str
    was_interrupted: bool
    is_late: bool  # a program may exit with the keeper's status for that by itself


def _run(program: Program, scratch: Path, timeout: float | None, capture: bool) -> _Run:
    (scratch / "log").touch()
    with (scratch / "slots").open("wb") as slots:
        slots.truncate(_SLOTS * _SLOT.size)
    command = [
        str(built("keeper")),
        f"-m{'captured' if capture else 'terminal'}",
        f"-t{math.ceil(timeout or 0)}",
        f"-eLD_PRELOAD={preloading('record.so')}",
        f"-eEHLAB_RECORD={scratch}",
        f"-eASAN_OPTIONS=verify_asan_link_order=0:{os.environ.get('ASAN_OPTIONS', '')}",
        "--",
        *program.command.words,
    ]
    was_interrupted, start = False, time.perf_counter()
    with (scratch / "output").open("w+b") as output:
        stream = output if capture else None
        process = subprocess.Popen(command, stdout=stream, stderr=stream)
        try:
            process.wait()
        except KeyboardInterrupt:
            if capture:
                raise
            was_interrupted = True  # the program has had it too, and may want to clean up
            process.wait()
        finally:
            process.kill()
            process.wait()
        seconds = time.perf_counter() - start
        output.seek(max(os.fstat(output.fileno()).st_size - _KEPT_OUTPUT, 0))
        is_late = timeout is not None and seconds >= timeout
        return _Run(process.returncode, seconds, readable(output.read()), was_interrupted, is_late)


def _flights(scratch: Path) -> tuple[list[Flight], bool]:
    """They come with whether the slots ran out."""
    log, symbols = Log(os.fsdecode((scratch / "log").read_bytes())), Symbolizer()
    with (scratch / "slots").open("rb") as file:
        used = _SLOT.unpack(file.read(_SLOT.size))[0]
        slots = [(0, 0), *_SLOT.iter_unpack(file.read(used * _SLOT.size))]
    records = {each["slot"]: each for each in log.records("slot")}
    stacks = {slot: log.stack(each["stack"]) for slot, each in records.items()}
    symbols.load(address for stack in stacks.values() for address in stack)
    throws: dict[int, Flight] = {}
    for slot, each in records.items():
        frames = symbols.frames(stacks[slot])
        while frames[1:] and frames[-1].function.startswith(("__cxa_", "_Unwind_")):
            frames.pop()
        # The usual handler of `std::terminate` throws again, to print the type.
        if frames and not each["thrown"] and not any(f.is_terminating for f in frames):
            throws[slot] = Flight(symbols.type_name(each["type"]), frames, None, slots[slot][0], 0)
    found = []
    for slot, each in records.items():
        if throw := throws.get(each["thrown"]):
            handler, (count, nanoseconds) = symbols.frames(stacks[slot]), slots[slot]
            is_fatal = any(f.is_terminating or f.function.startswith(_RAISERS) for f in handler)
            if each["type"] == "terminate":
                if is_fatal:  # the runtime has caught a later exception, which is to blame
                    continue
                is_fatal = True
            throws[each["thrown"]] = throw._replace(throws=throw.throws - count)
            seconds = 0 if is_fatal else nanoseconds / 1e9
            catcher = _catcher(handler, throw.frames)
            found.append(Flight(throw.type, throw.frames, catcher, count, seconds, is_fatal))
    return [*found, *(each for each in throws.values() if each.throws > 0)], used >= _SLOTS


def _catcher(handler: Sequence[Frame], thrower: Sequence[Frame]) -> int | None:
    """The innermost frame of the handler's stack that the throw's has too."""
    shared = len(list(takewhile(bool, map(Frame.is_same_function, handler, thrower))))
    return shared - 1 if shared else None


class Recording(Result):
    """What `record` saw. An exception that ended the program is a finding.

    If a signal ended it for another reason, that is in `failures`, and the result is not complete.

    Attributes:
        status: The program's exit status, as a shell gives it.
        seconds: How long it ran.
        output: The last megabyte that it wrote.
        flights: The whole call stacks, as `Flight`s.
    """

    rules = ()  # one run cannot show that a finding of the baseline has gone

    def __init__(self, program: Program, run: _Run, flights: list[Flight], is_full: bool) -> None:
        self._program = program
        self.flights: Sequence[Flight] = flights
        self.status, self.seconds, self.output, self.was_interrupted, is_late = run
        self.notes = [*program.notes, "ehlab ran the program once."]
        if run.status == _TIMED_OUT and is_late:
            self.notes.append("It was stopped at its time limit.")
        elif (number := run.status - _SIGNALLED) in signal.valid_signals():
            ended = f"was ended by signal {number} ({signal.strsignal(number)})"
            is_explained = number == signal.SIGABRT and any(each.is_fatal for each in flights)
            if is_explained or run.was_interrupted:
                self.notes.append(f"It {ended}.")
            else:
                why = f"{program.label} {ended}, and no exception is known to be the cause"
                self.failures = {program.label: why}
        elif run.status:
            self.notes.append(f"It exited with status {run.status}.")
        if run.status == _NOT_STARTED and not flights:
            self.failures = {program.label: f"{program.label} did not start. {run.output}".strip()}
        if is_full:
            self.failures = {program.label: f"only the first {_SLOTS:,} call stacks were recorded"}

    def __repr__(self) -> str:
        return f"<Recording of {self._program.label}: {self.headline}>"

    @property
    def headline(self) -> str:
        throws = counted(sum(flight.throws for flight in self.flights), "throw")
        return f"{throws} from {counted(len(self.sites), 'site')}"

    @property
    def sites(self) -> pd.DataFrame:
        """A row for each `type` and line that throws, the slowest first.

        A throw in the standard library counts at your call, and a rethrow is a site of its own.

        Columns:
            throws: How many times.
            seconds: From the throws to their handlers, with the cleanups between. Making the
                exception's object is not counted.
            frames: The mean number of functions that a throw leaves, with those that were inlined.
            catcher, catch_file, catch_line: The function that catches the most, and its call.
        """
        return self._grouped(by_catcher=False)

    @property
    def catches(self) -> pd.DataFrame:
        """As `sites`, with a row for each place that catches."""
        return self._grouped(by_catcher=True)

    def flame(self, by: str = "seconds") -> Flame:
        """The call stacks of the throws, weighed `by` "seconds" or "throws"."""
        if by not in ("seconds", "throws"):
            raise unknown("weight", by, ("seconds", "throws"))
        return _views.flame(self.flights, by)

    def to_folded(self, path: PathLike, by: str = "seconds") -> None:
        """Write `flame`, weighed `by` µs or throws, as folded stacks for other flame graphs."""
        stacks = self.flame(by).stacks.items()
        lines = (f"{';'.join(stack)} {math.ceil(weight)}\n" for stack, weight in stacks)
        write_atomically(path, "".join(lines))

    def mark_seen(self, flow: ExceptionFlow | None = None) -> SeenFlow:
        """The findings of `flow`, by default that of the sources, with those seen marked."""
        if flow is None and not self._program.is_built_here:
            raise Error("give `mark_seen` the exception flow of the program's sources")
        sightings = (
            Sighting(
                each.type,
                tuple(f.name for f in reversed(each.frames if each.is_fatal else each.left)),
                each.is_fatal,
                "A recorded run showed this.",
            )
            for each in self.flights
            if each.is_fatal or each.catcher is not None
        )
        return SeenFlow(flow_of(self._program.project) if flow is None else flow, sightings)

    def overview(self) -> Overview:
        return _views.of_recording(self)

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        return (_finding(each) for each in self.flights if each.is_fatal)

    def _grouped(self, by_catcher: bool) -> pd.DataFrame:
        groups: dict[object, list[Flight]] = defaultdict(list)
        for each in self.flights:
            site = (each.type, each.site.file, each.site.line or each.site.address)
            groups[site, by_catcher and _catching(each)].append(each)
        rows = sorted(map(_site_row, groups.values()), key=lambda row: (-row.seconds, -row.throws))
        return frame(rows, _SiteRow)


def _finding(fatal: Flight) -> Finding:
    above = fatal.frames if fatal.catcher is None else fatal.frames[: fatal.catcher + 1]
    at = innermost_own(above) or fatal.site
    message = f"`{fatal.type}` from {fatal.site.where} ends the program."
    links = tuple(dict.fromkeys(links_to(at, fatal.frames, fatal.type)))
    where = (at.function, at.file, at.line)
    return Finding(
        "terminate", message, *where, name=at.name, type=fatal.type, seen=True, links=links
    )


def _catching(flight: Flight) -> tuple[str, str, int | None]:
    """The function that catches, and its call in the `try`."""
    if flight.catcher is None or flight.is_fatal:
        return "", "", None
    at = flight.frames[flight.catcher]
    return at.name, at.file, at.line


def _site_row(flights: list[Flight]) -> _SiteRow:
    catchers: Counter[tuple[str, str, int | None]] = Counter()
    for each in flights:
        catchers[_catching(each)] += each.throws
    site, throws = flights[0].site, catchers.total()
    seconds = sum(each.seconds for each in flights)
    frames = sum(len(each.left) * each.throws for each in flights) / max(throws, 1)
    figures = (throws, seconds, frames, site.function, site.name)
    return _SiteRow(flights[0].type, site.file, site.line, *figures, *catchers.most_common()[0][0])
