"""Start one process under the runtime, and read what `runtime/run.c` reports of it."""

from __future__ import annotations

import hashlib
import itertools
import json
import math
import os
import shlex
import struct
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ehlab.injection._frames import Address
from ehlab.injection._program import Command
from ehlab.injection._runtime import built, preloading
from ehlab.inputs.formats import read_file
from ehlab.llvm.tools import Finished, run_tool
from ehlab.support.errors import Error, gist, unknown
from ehlab.support.files import PathLike, as_path

Stack = tuple[Address, ...]  # the innermost first

_OFFSET_BITS = 39
_LOG_DESCRIPTOR = 250  # above those that a program expects to be given
_GRACE = 5  # seconds for the runtime to report on a run whose time is up
_NO_SANDBOX = 125
_LONGEST_TIMEOUT, _MOST_MEGABYTES = 86400, 65536
# The runtime looks for leaks and takes the signals itself, and frees a block that it has refused.
_SANITIZER_OPTIONS = (
    "verify_asan_link_order=0:detect_leaks=0:detect_stack_use_after_return=0:symbolize=0:"
    "alloc_dealloc_mismatch=0:use_sigaltstack=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
    "handle_sigill=0:handle_abort=0:log_path=stderr"
)
# The rest of the system is read-only in the sandbox.
_SYSTEM_FOLDERS = (
    "bin boot dev etc lib lib32 lib64 libx32 lost+found proc sbin snap sys usr".split()
)


class Role(IntEnum):
    PLAIN = 1
    TRUNK = 2
    FAULTED = 3


class Kind(IntEnum):
    MEMORY = 0
    DESCRIPTOR = 1
    MAPPING = 2
    LOCK = 3


class Point(NamedTuple):
    """One visit to a call stack, which is known by its hash."""

    stack: int
    visit: int

    def __str__(self) -> str:
        return f"{self.stack:016x}:{self.visit}" if self.visit else "plain"


NO_POINT = Point(0, 0)


class Resource(NamedTuple):
    """Times count what the run has obtained, released and thrown."""

    kind: Kind
    size: int
    copies: int  # how many of its stack's are left
    hash: int
    stack: Stack
    time: int
    successor: int  # when its stack next obtained something; 0 if it never did
    episode: int  # from 1: the exception of the plain run that may have stranded it
    is_followed: bool  # whether the first exception after it was followed, if there was one


class Event(NamedTuple):
    what: str  # throw, search, pad, catch, free, close, unmap or unlock
    place: Address | None
    type: str
    stack: Stack
    origin: Stack


class Episode(NamedTuple):
    """An exception, up to the end of its last handler."""

    start: int
    end: int  # 0 if the run ended first
    staying: int  # how many of the outermost frames were not unwound; -1 if that is not known
    is_in_personality: bool
    is_uncaught: bool
    is_current: bool  # in the thread that ended the run
    events: Sequence[Event]


@dataclass(frozen=True)
class Outcome:
    """How one run ended. One that ended well and left nothing has only the first three fields."""

    point: Point
    how: str
    was_thrown: bool
    detail: int = 0  # the exit status or the signal
    nanoseconds: int = 0
    fault_time: int = 0
    guard: int = 0  # the id of the one that was forced
    fault: Stack = ()
    stack: Stack = ()
    block: Resource | None = None  # the one that was used or freed again
    freed: Stack = ()
    freed_time: int = 0
    left: Sequence[Resource] = ()
    episodes: Sequence[Episode] = ()

    @property
    def is_whole(self) -> bool:
        return self.how in ("exit", "escape")

    def addresses(self) -> Iterator[Address]:
        yield from (*self.fault, *self.stack, *self.freed)
        for resource in filter(None, (self.block, *self.left)):
            yield from resource.stack
        for event in (event for episode in self.episodes for event in episode.events):
            yield from (*event.stack, *event.origin, *filter(None, [event.place]))


class Log:
    """One JSON object to a line. A process that was killed may leave the last one cut."""

    def __init__(self, text: str) -> None:
        self.text, self._lines = text, text.split("\n")[:-1]

    def records(self, key: str) -> Iterator[dict[str, Any]]:
        opening = f'{{"{key}":'
        return (json.loads(line) for line in self._lines if line.startswith(opening))

    @cached_property
    def modules(self) -> dict[int, str]:
        return {each["module"]: each["path"] for each in self.records("module")}

    def address(self, place: int) -> Address:
        return Address(self.modules.get(place >> _OFFSET_BITS, ""), place % (1 << _OFFSET_BITS))

    def stack(self, places: Iterable[int]) -> Stack:
        return tuple(map(self.address, places))

    def ran(self) -> set[Address]:
        """Landing pads, and the returns from `__cxa_begin_catch`."""
        return {self.address(each["ran"]) for each in self.records("ran")}

    def outcomes(self) -> list[Outcome]:
        runs = self.records("run")
        return [Outcome(Point(*each.pop("run")), **self._fields(each)) for each in runs]

    def _fields(self, given: dict[str, Any]) -> dict[str, Any]:
        """The runtime's keys are the names of our fields."""
        return {key: self._field(key, value) for key, value in given.items()}

    def _field(self, key: str, value: Any) -> Any:
        match key:
            case "stack" | "fault" | "freed" | "origin":
                return self.stack(value)
            case "place":
                return self.address(value) if value else None
            case "kind":
                return Kind(value)
            case "block":
                return Resource(**self._fields(value))
            case "left" | "episodes" | "events":
                record = {"left": Resource, "episodes": Episode, "events": Event}[key]
                return [record(**self._fields(each)) for each in value]
        return value


@dataclass(frozen=True)
class Plan:
    role: Role
    seconds: float  # for each run; 0 is no limit
    points: Sequence[Point] = ()
    expected: Mapping[int, int] = field(default_factory=dict)  # what the plain run leaves, by stack


@dataclass(frozen=True)
class Options:
    allocations: bool = True
    throws: bool = True
    timeout: float = 60
    megabytes: int = 2048
    isolate: bool = True
    stdin: str = ""  # the path of a file or a pipe


def checked_options(
    at: Any, timeout: Any, megabytes: Any, isolate: bool, stdin: PathLike | None
) -> Options:
    places = at.replace(",", " ").split() if isinstance(at, str) else list(at or ())
    for name in places or [""]:
        if name not in ("allocations", "throws"):
            raise unknown("kind of point", name, ("allocations", "throws"))
    if not isinstance(timeout, int | float) or not 0 < timeout <= _LONGEST_TIMEOUT:
        raise Error(
            f"timeout must be seconds, above 0 and up to {_LONGEST_TIMEOUT}, not {timeout!r}"
        )
    if not isinstance(megabytes, int) or not 0 < megabytes <= _MOST_MEGABYTES:
        raise Error(
            f"megabytes must be a whole number from 1 to {_MOST_MEGABYTES}, not {megabytes!r}"
        )
    kinds, path = ("allocations" in places, "throws" in places), stdin and str(as_path(stdin))
    return Options(*kinds, timeout, megabytes, bool(isolate), path or "")


class Runner:
    """Runs that may change files get a sandbox. Where there is none, they are stopped instead."""

    def __init__(self, options: Options, scratch: Path) -> None:
        data = read_file(options.stdin, options.stdin) if options.stdin else b""
        self.options = options if data else replace(options, stdin="")
        self._scratch = scratch
        self._numbers = itertools.count()
        self._keeper = str(built("keeper"))
        # A copy, which every run can read from its start, and which none can spoil for the user.
        self._input = scratch / "stdin"
        self._input.write_bytes(data)
        self.input_digest = hashlib.sha256(data).hexdigest()
        self.why_no_sandbox = self._probe() if options.isolate else ""
        self.has_sandbox = options.isolate and not self.why_no_sandbox

    def run(self, test: Command, plan: Plan) -> tuple[Log, Finished]:
        """Only the plain run's `stderr` is kept."""
        if plan.role is not Role.PLAIN and self.why_no_sandbox and not test.binary:
            return Log(""), Finished(_NO_SANDBOX, b"", "")  # a script runs before the runtime does
        forks = len(plan.points) if plan.role is Role.TRUNK else 0
        seconds = (plan.seconds + _GRACE) * (forks + 1) + self.options.timeout
        variables, log = self._prepared(test, plan, debugged=False)
        mode = "errors" if plan.role is Role.PLAIN else "quiet"
        done = self._keep(test, ["-m", mode, *_logging(log), *_each("-e", variables)], seconds)
        return _taken(log), done

    def run_on_terminal(self, test: Command, plan: Plan, debugger: Sequence[str] = ()) -> Log:
        """`debugger` is the start of a command of gdb's."""
        variables, log = self._prepared(test, plan, debugged=bool(debugger))
        words = [*self._start(test, has_input=not debugger), "-m", "terminal", *_logging(log)]
        if debugger:  # which must not get the runtime itself
            options = _each("-iex", (f"set environment {each}" for each in variables))
            if self.options.stdin:
                given = f"{shlex.join(test.words[1:])} < {shlex.quote(str(self._input))}"
                options += ["-ex", f"set args {given}"]
            words += ["--", debugger[0], *options, *debugger[1:], "--args"]
        else:
            words += [*_each("-e", variables), "--"]
        subprocess.run([*words, *test.words], check=False)
        return _taken(log)

    def output_of(self, command: Command) -> Finished:
        """Of a run without the runtime, as for a list of tests."""
        return self._keep(command, ["-m", "captured"], self.options.timeout)

    def _prepared(self, test: Command, plan: Plan, debugged: bool) -> tuple[list[str], Path]:
        """Write the plan, and give the runtime's variables and the log's path."""
        options, own = self.options, test.binary
        lacks_sandbox = plan.role is Role.FAULTED and bool(self.why_no_sandbox) and not debugged
        words = [plan.role, _LOG_DESCRIPTOR, options.megabytes << 20, math.ceil(plan.seconds * 1e3)]
        words += [options.allocations, options.throws, plan.role is Role.TRUNK or lacks_sandbox]
        words += [debugged, bool(own and own.hides_unwinder), bool(own and own.framework)]
        new = own.operators_new if own else []
        tables: list[list[tuple[int, int]]] = [
            sorted(plan.points),
            sorted(plan.expected.items()),
            [each[:2] for each in new if "nothrow" not in each.name],
            [each[:2] for each in new if "nothrow" in each.name],
        ]
        for table in tables:
            words += [len(table), *itertools.chain.from_iterable(table)]
        path = self._scratch / f"{next(self._numbers)}.plan"
        path.write_bytes(struct.pack(f"={len(words)}Q", *words))
        library = "inject-sanitized.so" if own and own.sanitizer else "inject.so"
        variables = [
            f"LD_PRELOAD={preloading(library)}",
            f"EHLAB_PLAN={path}",
            f"ASAN_OPTIONS={os.environ.get('ASAN_OPTIONS', '')}:{_SANITIZER_OPTIONS}",
        ]
        return variables, path.with_suffix(".log")

    def _start(self, test: Command, has_input: bool = True) -> list[str]:
        words = [self._keeper, *_each("-e", test.variables)]
        words += ["-s", str(self._input)] if self.options.stdin and has_input else []
        return [*words, "-i", *_each("-w", self._writable(test))] if self.has_sandbox else words

    def _keep(self, test: Command, words: list[str], seconds: float) -> Finished:
        command = [*self._start(test), "-t", str(math.ceil(seconds)), *words, "--"]
        limit = seconds + 2 * _GRACE
        doing = test.name or test.words[0]
        done = run_tool([*command, *test.words], doing=doing, folder=test.folder, timeout=limit)
        if done.stderr.startswith("cannot run "):
            raise Error(gist(done.stderr))
        return done

    def _writable(self, test: Command) -> list[str]:
        """A user who is not root can change only what is just under an overlay, or is their own."""
        inner = ("/var/tmp", str(self._scratch.parent), os.path.expanduser("~"), test.folder)
        folders = {os.path.realpath(each) for each in inner if os.path.isdir(each)} - {"/"}
        covered = filter(self._is_on_top, folders) if os.geteuid() == 0 else ()
        return sorted({*self._top_folders, *folders.difference(covered)})

    def _is_on_top(self, folder: str) -> bool:
        top = os.path.join("/", Path(folder).parts[1])
        return top in self._top_folders and os.stat(top).st_dev == os.stat(folder).st_dev

    @cached_property
    def _top_folders(self) -> list[str]:
        """Those with another file system mounted inside are left read-only, or it would vanish."""
        table = Path("/proc/self/mountinfo").read_bytes()
        mounts = [line.split()[4] for line in table.splitlines()]
        holding = {os.fsdecode(path.split(b"/")[1]) for path in mounts if path.count(b"/") > 1}
        with os.scandir("/") as entries:
            folders = [each for each in entries if each.is_dir(follow_symlinks=False)]
        left_out = {*_SYSTEM_FOLDERS, *holding}
        return [each.path for each in folders if each.name not in left_out]

    def _probe(self) -> str:
        """Why there is no sandbox, if one cannot be made with a folder that can be written."""
        marker = self._scratch / "probe"
        test = Command(("/bin/sh", "-c", ': >"$0"', str(marker)), str(self._scratch))
        self.has_sandbox = True
        done = self.output_of(test)
        if done.status == _NO_SANDBOX:
            return gist(done.stderr)
        return "cannot mount an overlay" if done.status or marker.exists() else ""


def _each(option: str, values: Iterable[str]) -> list[str]:
    return [word for value in values for word in (option, value)]


def _logging(log: Path) -> list[str]:
    return ["-l", str(log), "-d", str(_LOG_DESCRIPTOR)]


def _taken(path: Path) -> Log:
    text = os.fsdecode(path.read_bytes()) if path.exists() else ""
    for each in (path, path.with_suffix(".plan")):
        each.unlink(missing_ok=True)
    return Log(text)
