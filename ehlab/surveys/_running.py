"""Run a survey: a few inputs at a time, each result on disk as soon as it is there."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
import threading
import weakref
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from ehlab.inputs.discovery import Discovery, Input, Paths, discover
from ehlab.inputs.loading import Flags, split_flags
from ehlab.llvm.clang import LANGUAGES
from ehlab.llvm.tools import find_tool, tool_version
from ehlab.llvm.worker import stop_workers_of
from ehlab.storage.tables import storable_text
from ehlab.storage.versions import versions
from ehlab.support.cores import cores
from ehlab.support.errors import Error
from ehlab.support.files import PathLike, as_path, temporary_space
from ehlab.support.progress import progress_bar
from ehlab.support.ticking import ticking
from ehlab.surveys._plan import Options, Plan, Studies
from ehlab.surveys._results import Survey
from ehlab.surveys._sources import Reading
from ehlab.surveys._store import FORMAT, Record, Store, key_of
from ehlab.surveys._tasks import Task
from ehlab.surveys.errors import LOADING, describe
from ehlab.surveys.executors import Place, open_place


def survey(
    paths: Paths,
    executor: Executor | None = None,
    *,
    studies: Studies | None = None,
    output: PathLike | None = None,
    flags: Flags = (),
    policies: Any = ("llvm",),
    scheduler: str | None = None,
    jobs: int | None = None,
    progress: bool = True,
    options: Options | None = None,
) -> Survey:
    """Run studies over files, folders, globs, modules or a compile_commands.json, on all cores.

    A study is a name, an `ehlab.studies.Study`, or a function from a module to a frame. With
    `output`, results stay in that folder, and a second run does only what is missing. `flags` go to
    clang, `policies` to the SjLj study, and `options` to the studies that they name. `scheduler` is
    the address of a Dask scheduler.
    """
    plan = Plan(studies, policies, options)
    words = split_flags(flags)
    found = discover(paths, words)
    if not found.inputs:
        reasons = "".join(f"\n  {path}: {reason}" for path, reason in found.passed_over[:10])
        raise Error(f"there is no IR, bitcode or source to survey in {paths}{reasons}")
    with temporary_space():
        folder = as_path(tempfile.mkdtemp(prefix="ehlab-") if output is None else output)
    try:
        run = _Run(Store(folder, is_temporary=output is None), plan, found, words)
        with open_place(executor, scheduler, jobs, run.stopping) as place:
            result = run.perform(place, progress)
    except BaseException:
        if output is None:
            shutil.rmtree(folder)
        raise
    if output is None:
        weakref.finalize(run.store, shutil.rmtree, folder, ignore_errors=True)
    else:
        run.publish(result)
    return result


class _Run:
    def __init__(self, store: Store, plan: Plan, found: Discovery, flags: tuple[str, ...]) -> None:
        self.store = store
        self.plan = plan
        self.inputs = found.inputs
        self.stopping = threading.Event()
        self._pickled_plan = plan.pickled
        self._compiling = threading.Semaphore(cores())
        self._versions = versions() | self._tools()
        self._entries = self._describe_inputs()
        self._records: dict[str, Record] = {}
        self._keeping = threading.Lock()
        self._has_begun = False
        self._manifest: dict[str, Any] = {
            "versions": self._versions,
            "options": plan.described(),
            "flags": flags,
            "started_in": os.getcwd(),
            "passed_over": [[*map(storable_text, each)] for each in found.passed_over],
            "exports": [*plan.studies, "errors", "left_out", "notes"],
            "inputs": self._entries,
        }

    def perform(self, place: Place, progress: bool) -> Survey:
        """The result is this run's own, whatever other runs do in the same folder."""
        self.store.prepare(self._manifest)
        if not self.store.has_survey:
            self._begin()
        pending = iter(list(zip(self.inputs, self._entries, strict=True)))
        bar = progress_bar("survey", total=len(self.inputs), unit="module", show=progress)

        def work() -> None:
            for source, entry in pending:
                record = self._study(source, entry, place)
                if self.stopping.is_set():
                    return
                self._keep(entry["id"], record)
                bar.update()

        with ticking(bar):
            self._in_threads(work, min(place.width, len(self.inputs)))
        manifest = {"format": FORMAT, **self._manifest}
        return Survey._of_run(self.store, manifest, self._records, self.inputs, self.plan.studies)

    def publish(self, result: Survey) -> None:
        if self._has_begun:
            with self.store.publishing(self._manifest):
                result._export()

    def _keep(self, id_: str, record: Record) -> None:
        """A run replaces an earlier survey only once it has a result, so a typo costs nothing."""
        with self._keeping:
            self._records[id_] = record
            if self._has_begun:
                self.store.write_record(id_, record)
            elif record.results:
                self._begin()

    def _begin(self) -> None:
        with self.store.publishing(self._manifest):
            self._has_begun = True
            for id_, record in self._records.items():
                self.store.write_record(id_, record)

    def _tools(self) -> dict[str, str]:
        """The versions of the installed programs that the results may depend on."""
        tools = [tool for study in self.plan.studies.values() for tool in study.tools]
        if any(Path(source.path).suffix.lower() in LANGUAGES for source in self.inputs):
            tools.insert(0, "clang")
        return {tool: tool_version(program) for tool in tools if (program := find_tool(tool))}

    def _describe_inputs(self) -> list[dict[str, Any]]:
        seen: Counter[str] = Counter()
        entries = []
        for source in self.inputs:
            name = storable_text(source.path)
            seen[name] += 1  # a database may build one file in several ways
            name += f" ({seen[name]})" if seen[name] > 1 else ""
            is_file = source.module is None and source.text is None
            place = {
                "path": os.path.abspath(source.path) if is_file else "",
                "given": source.path,
                "flags": source.flags,
                "folder": source.folder,
                "notes": source.notes,
            }
            entries.append(
                {"id": key_of(name, place, self.plan.described()), "module": name} | place
            )
        return entries

    def _in_threads(self, work: Callable[[], None], count: int) -> None:
        threads: list[int] = []
        pool = ThreadPoolExecutor(count, initializer=lambda: threads.append(threading.get_ident()))
        futures = [pool.submit(work) for _ in range(count)]
        try:
            for future in wait(futures, return_when="FIRST_EXCEPTION").done:
                future.result()
        finally:
            self.stopping.set()
            stop_workers_of(threads)
            while wait(futures, timeout=0.1).not_done:
                stop_workers_of(threads)
            pool.shutdown()

    def _study(self, source: Input, entry: dict[str, Any], place: Place) -> Record:
        record, name = Record(), entry["module"]
        results: dict[str, bytes] = {}
        try:
            reading = Reading(source)
            record.takes_flags = reading.source is not None and source.module is None
            record.sha256 = reading.sha256
            with self._compiling:
                record.fingerprint = reading.fingerprint(self.store.read_record(entry["id"]))
            record.headers, record.headers_state = reading.includes
            keys = {study: self._key(record.fingerprint, study) for study in self.plan.studies}
            record.results = {s: key for s, key in keys.items() if self.store.has_result(key)}
            missing = [study for study in keys if study not in record.results]
            for task in self._tasks(name, reading, missing, place):
                answer = (place.perform_here if task.source else place.perform)(task)
                results |= answer.results
                record.errors += answer.errors
        except Exception as error:  # an executor may raise anything when its worker dies
            record.errors.append((LOADING, describe(error)))
        for study, parquet in results.items():
            record.results[study] = keys[study] or hashlib.sha256(parquet).hexdigest()[:32]
            self.store.write_result(record.results[study], parquet)
        return record

    def _tasks(self, name: str, reading: Reading, missing: list[str], place: Place) -> list[Task]:
        """On other workers than ours, the studies that need the source's files make a second."""
        studies = [self.plan.studies[study] for study in missing]
        with self._compiling:
            contents = reading.contents(studies)
        groups: dict[Input | None, list[str]] = {}
        for study in studies:
            is_local = study.needs_source or place.perform is place.perform_here
            groups.setdefault(reading.source if is_local else None, []).append(study.name)
        here = self._manifest["started_in"]
        needed = {key: self._versions[key] for key in ("ehlab", "llvm")}
        return [
            Task(
                name,
                tuple(names),
                self._pickled_plan,
                contents,
                needed,
                source,
                here if source else None,
            )
            for source, names in groups.items()
        ]

    def _key(self, fingerprint: str, study: str) -> str:
        """Empty where the result cannot be reused."""
        if (identity := self.plan.identity(study)) is None:
            return ""
        programs = ("ehlab", "llvm", *self.plan.studies[study].tools)
        return key_of(fingerprint, identity, [*map(self._versions.get, programs)])
