"""A project: files, flags and settings. Everything else is a query on it."""

from __future__ import annotations

import contextlib
import glob
import os
import shlex
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import CancelledError, Executor
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from ehlab.inputs.arguments import listed, require_valid
from ehlab.inputs.discovery import Discovery, Input, PassedOver, Paths, discover
from ehlab.inputs.loading import Flags, split_flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Module
from ehlab.llvm.threads import in_parallel
from ehlab.project._answers import Answer, Answers
from ehlab.project._cache import USUAL_SIZE, Cache, usual_folder
from ehlab.project._fingerprint import Fingerprint, batches, fingerprints
from ehlab.project._functions import find_function
from ehlab.project._settings import NAME, Settings, find_settings, read_settings
from ehlab.project._unit import Build, Query, Unit
from ehlab.project._workers import Workers, open_workers
from ehlab.results import Result
from ehlab.results.triage import Triage
from ehlab.support.errors import Error, NotFound, require_count, unknown
from ehlab.support.files import PathLike, as_path, is_under
from ehlab.support.wording import counted, grouped_notes, unique_label

Value = TypeVar("Value")
Item = TypeVar("Item")
AnyResult = TypeVar("AnyResult", bound=Result)

Inputs: TypeAlias = "Paths | Project | Mapping[str, Paths | Project] | None"


class Project:
    """Your files, with how to compile them. Whatever takes files takes a project too.

    Each query reads the files as they are then, so a project may be kept while they are edited.
    `project["ns::parse"]` is a function from whichever file has it: as the optimizer leaves it, or
    as the front end wrote it if it was inlined away.

    Args:
        inputs: Files, folders, globs, modules or a `compile_commands.json`, as in
            docs/formats.md#inputs. The keys of a mapping name separate builds. Another project
            gives its files, and its options where these are left as they are.
        flags: For the compiler, after each file's own. In a database, a path in them is relative to
            the entry's folder.
        cache: A folder, True for the usual one, or False.
        jobs: How many files to work on at once; by default `EHLAB_JOBS`, or one for each core.
        executor: A `concurrent.futures` executor or a Dask client. ehlab's own workers need no
            `__main__` guard.
        scheduler: The address of a Dask scheduler, which needs the `dask` extra.
        progress: Show a bar after two seconds, in a notebook or on a terminal.
    """

    def __init__(
        self,
        inputs: Inputs = None,
        flags: Flags = (),
        *,
        cache: PathLike | bool = True,
        jobs: int | None = None,
        executor: Executor | None = None,
        scheduler: str | None = None,
        progress: bool = True,
    ) -> None:
        _check_options(jobs, executor, scheduler)
        words = split_flags(flags)
        base = inputs if isinstance(inputs, Project) else None
        self.settings: Settings = base.settings if base else _settings_of(inputs)
        self.triage: Triage = base.triage if base else self.settings.triage
        self.inputs: dict[str, Input] = {}  # by label; a database may build one file in two ways
        self.builds: dict[str, str] = {}  # the key of each label, where the inputs are a mapping
        self.passed_over: list[PassedOver] = []
        if isinstance(inputs, Project):
            self.inputs = {label: each.adding(words) for label, each in inputs.inputs.items()}
            self.builds, self.passed_over = inputs.builds, inputs.passed_over
        elif isinstance(inputs, Mapping):
            for key, given in inputs.items():
                self._add(Project(given, words), str(key))
        elif self.settings.values:
            self._add(_discover_in(self.settings, words))
        else:
            self._add(_discover(list(listed(inputs)), words))
        self.flags: tuple[str, ...] = (*(base.flags if base else ()), *words)
        self.jobs: int | None = jobs or (base.jobs if base else self.settings.get("jobs"))
        self.progress: bool = progress and (base is None or base.progress)
        if not (executor or scheduler):
            executor = base.executor if base else None
            scheduler = base.scheduler if base else self.settings.get("scheduler")
        self.executor: Executor | None = executor
        self.scheduler: str | None = scheduler
        self._is_local = executor is None and scheduler is None
        self._cache: Cache | None = (
            base._cache if base and cache is True else _cache_of(cache, self.settings)
        )

    def __repr__(self) -> str:
        flags = f" with {shlex.join(self.flags)}" if self.flags else ""
        return f"<Project of {counted(len(self.inputs), 'file')}{flags}>"

    @property
    def files(self) -> list[str]:
        """The label of each input: its path, with a number after it where that repeats."""
        return list(self.inputs)

    @property
    def cache_folder(self) -> Path | None:
        return self._cache.folder if self._cache else None

    @property
    def notes(self) -> list[str]:
        """A sentence for each file that could be taken for an input, and was not."""
        return grouped_notes({p: [f"It was left out, since {why}."] for p, why in self.passed_over})

    def __getitem__(self, name: str) -> Function:
        """A function by its name in the source, or its linkage name, from whichever file has it.

        It is as the optimizer leaves it; or if it is inlined away, as the front end wrote it.
        """
        return find_function(self, name)

    def module(
        self, file: PathLike | None = None, stage: Stage | str = Stage.FINAL, flags: Flags = ()
    ) -> Module:
        """The IR of a `file`, which may be the end of its path, with further flags.

        `stage` is "front end", "before objc-arc" or "final".
        """
        if stage not in list(Stage):
            raise unknown("stage", stage, Stage)
        module = self.unit(file).module(Build(Stage(stage), split_flags(flags)))
        require_valid(module)
        return module

    def object(self, file: PathLike | None = None, flags: Flags = ()) -> bytes:
        """The object file of a source `file`, as bytes."""
        return self.unit(file).compiled("object", split_flags(flags))

    def unit(self, file: PathLike | None = None) -> Unit:
        """One input as it is now, for queries in this process. With no `file`, the only one."""
        label = self._label(file)
        return Unit(label, self.inputs[label], self._cache)

    def of(self, inputs: Inputs) -> Project:
        """A project of other inputs, with this one's settings, cache and workers."""
        other, theirs = Project(self), Project(inputs, cache=False)
        other.inputs, other.builds = theirs.inputs, theirs.builds
        other.passed_over = theirs.passed_over
        return other

    def only_input(self) -> Input:
        """For what works on one file. It is an error if there are more."""
        return self.inputs[self._label(None)]

    def only(self, files: Iterable[str]) -> Project:
        """The same project, with just the inputs whose labels are in `files`."""
        other = Project(self)
        other.inputs, other.passed_over = {label: self.inputs[label] for label in files}, []
        return other

    def triaged(self, result: AnyResult) -> AnyResult:
        """Have a result set aside the findings that the project's settings accept."""
        result.triage = self.triage
        return result

    # The parallel map

    def map(self, query: Query[Value], doing: str = "") -> Answers[Value]:
        """Ask the query of every input. One that fails costs only its own answer."""
        is_here = self._is_local and (self.jobs == 1 or len(self.inputs) == 1)
        known = self._fingerprints(query) if self._cache and query.name else {}

        def ask(label: str, workers: Workers) -> Answer[Value] | Exception:
            try:
                with workers.turn:
                    unit = Unit(label, self.inputs[label], self._cache, known.get(label))
                    with contextlib.suppress(KeyError):
                        return Answer(label, unit.input, unit.recall(query), unit.key(query))
                with unit.holding():
                    value = query.compute(unit) if is_here else workers.compute(unit, query)
                    unit.keep(query, value)
                return Answer(label, unit.input, value, "" if unit.is_stale else unit.key(query))
            except CancelledError:
                raise
            except Exception as error:  # an executor may raise anything when its worker dies
                return error

        outcomes = self.each(ask, doing)
        errors = {label: each for label, each in outcomes.items() if isinstance(each, Exception)}
        return Answers((a for a in outcomes.values() if isinstance(a, Answer)), errors, self._cache)

    def each(self, job: Callable[[str, Workers], Value], doing: str = "") -> dict[str, Value]:
        """Do `job` in a thread for each input's label. It hands its queries to the workers."""
        largest_first = sorted(self.inputs, key=lambda label: -_size(self.inputs[label]))
        with open_workers(self.executor, self.scheduler, self.jobs, len(self.inputs)) as workers:
            values = in_parallel(
                lambda label: job(label, workers),
                largest_first,
                doing,
                jobs=workers.width,
                progress=self.progress,
                stopping=workers.stopping,
            )
        by_label = dict(zip(largest_first, values, strict=True))
        return {label: by_label[label] for label in self.inputs}

    def in_parallel(
        self,
        job: Callable[[Item], Value],
        items: Iterable[Item],
        doing: str = "",
        unit: str = "file",
    ) -> list[Value]:
        """For work on this machine that mostly waits for a compiler or a program."""
        jobs = self.jobs if self._is_local else None
        return in_parallel(job, items, doing, unit=unit, jobs=jobs, progress=self.progress)

    def _fingerprints(self, query: Query[Any]) -> dict[str, dict[tuple[str, ...], Fingerprint]]:
        """Those that can be made in batches, by label and by the flags of their build."""
        wanted = {
            each.with_flags(*build.flags): (label, build.flags)
            for label, each in self.inputs.items()
            if each.folder
            for build in query.builds(each)
        }
        known: dict[str, dict[tuple[str, ...], Fingerprint]] = {}
        for batch in self.in_parallel(fingerprints, batches(wanted), "Finding headers", "batch"):
            for source, found in batch.items():
                label, flags = wanted[source]
                known.setdefault(label, {})[flags] = found
        return known

    def _add(self, found: Discovery | Project, build: str = "") -> None:
        inputs = list(found.inputs.values()) if isinstance(found, Project) else found.inputs
        for each in inputs:
            name = (f"{build}: {each.path}" if inputs[1:] else build) if build else each.path
            label = unique_label(name, self.inputs)
            self.inputs[label], self.builds[label] = each, build
        self.passed_over += found.passed_over

    def _label(self, file: PathLike | None) -> str:
        if file is not None and os.fspath(file) in self.inputs:
            return os.fspath(file)
        fitting = self.files
        if file is not None:
            parts, real = as_path(file).parts, os.path.realpath(file)
            same = [n for n in fitting if os.path.realpath(self.inputs[n].path) == real]
            fitting = same[:1] or [n for n in fitting if Path(n).parts[-len(parts) :] == parts]
        if not fitting:
            raise unknown("file", os.fspath(file or ""), self.inputs, "this project")
        if fitting[1:]:
            wanted = "this takes one file" if file is None else f"{file} fits several files"
            raise NotFound(f"{wanted}; choose one of {len(fitting)}: {', '.join(fitting[:8])}")
        return fitting[0]


def _check_options(jobs: Any, executor: Any, scheduler: Any) -> None:
    if executor and scheduler:
        raise Error("give an executor or a scheduler, not both")
    if jobs is not None:
        require_count("jobs", jobs)
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise Error(f"executor must be a concurrent.futures executor, not {executor!r}")


def _settings_of(inputs: Inputs) -> Settings:
    if inputs is None:
        if (path := find_settings()) is None:
            raise NotFound(f"no inputs were given, and there is no {NAME} in {Path.cwd()} or above")
        return read_settings(path)
    named = inputs[0] if isinstance(inputs, list | tuple) and len(inputs) == 1 else inputs
    is_named = isinstance(named, str | os.PathLike) and os.fspath(named).endswith(".toml")
    return read_settings(as_path(named)) if is_named else Settings()


def _discover(given: list[Any], flags: tuple[str, ...]) -> Discovery:
    found = discover(given, flags)
    if given and not found.inputs:
        reasons = "".join(f"\n  {path}: {reason}" for path, reason in found.passed_over[:10])
        raise Error(f"there is no IR, bitcode or source in {', '.join(map(str, given))}{reasons}")
    return found


def _discover_in(settings: Settings, flags: tuple[str, ...]) -> Discovery:
    """Paths, and the paths in flags, are relative to the file wherever ehlab is run."""
    escaped = replace(settings, folder=glob.escape(settings.folder))
    pairs = zip(settings.paths("inputs"), escaped.paths("inputs"), strict=True)
    paths = [
        path if os.path.exists(path) or "*" not in path else pattern for path, pattern in pairs
    ]
    found = _discover(paths, (*split_flags(settings.get("flags", ())), *flags))
    excluded = settings.patterns(settings.get("exclude", []))
    inputs = [
        replace(each, folder=each.folder or settings.folder or None)
        for each in found.inputs
        if not is_under(each.path, excluded)
    ]
    if not inputs:
        raise Error(f"{os.path.join(settings.folder, NAME)}: no input is left to study")
    return Discovery(inputs, [e for e in found.passed_over if not is_under(e.path, excluded)])


def _cache_of(given: PathLike | bool, settings: Settings) -> Cache | None:
    if given is True and settings.get("cache", True) is not True:
        given = settings.get("cache") and settings.paths("cache")[0]
    if not given:
        return None
    megabytes = settings.get("cache_megabytes")
    folder = usual_folder() if given is True else as_path(given)
    return Cache(folder.absolute(), megabytes << 20 if megabytes else USUAL_SIZE)


def _size(source: Input) -> int:
    try:
        return os.path.getsize(source.path)
    except (OSError, ValueError):
        return 0
