"""Run a survey: a few inputs at a time, each result on disk as soon as it is there."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from ehlab.inputs import formats
from ehlab.inputs.discovery import Input, Paths, find_inputs
from ehlab.inputs.loading import Flags, is_source
from ehlab.llvm.clang import LANGUAGES, preprocess, run_clang
from ehlab.llvm.tools import find_tool, require_tool, tool_version
from ehlab.llvm.worker import stop_workers_of
from ehlab.storage.tables import storable_text
from ehlab.storage.versions import versions
from ehlab.support.errors import Error, unknown
from ehlab.support.files import PathLike, as_path
from ehlab.surveys._executors import Place, cores, open_place
from ehlab.surveys._results import Survey
from ehlab.surveys._store import Record, Store, key_of
from ehlab.surveys.tasks import LOADING, STUDIES, Task, describe

_POLICIES = ("llvm", "precise", "selective", "tables")
_USUAL_STUDIES = [study for study in STUDIES if study != "crosscheck"]


def survey(
    paths: Paths,
    executor: Executor | None = None,
    *,
    studies: Iterable[str] | None = None,
    output: PathLike | None = None,
    flags: Flags = (),
    policies: Iterable[str] = ("llvm",),
    scheduler: str | None = None,
    jobs: int | None = None,
    progress: bool = True,
) -> Survey:
    """Run studies over files, folders, globs, modules or a compile_commands.json, on all cores.

    With `output`, results stay in that folder, and a second run does only what is missing. `flags`
    go to clang, `policies` to the SjLj study, and `scheduler` is the address of a Dask scheduler.
    """
    options = {
        "studies": _chosen("study", _USUAL_STUDIES if studies is None else studies, STUDIES),
        "policies": _chosen("policy", policies, _POLICIES),
    }
    inputs = find_inputs(paths, flags)
    if not inputs:
        raise Error(f"there is no IR, bitcode or source to survey in {paths}")
    folder = as_path(tempfile.mkdtemp(prefix="ehlab-") if output is None else output)
    run = _Run(Store(folder), options)
    try:
        with open_place(executor, scheduler, jobs, run.stopping) as place:
            run.perform(inputs, place, progress)
    except BaseException:
        if output is None:
            shutil.rmtree(folder)
        raise
    result = Survey(folder)
    if output is None:
        weakref.finalize(result._store, shutil.rmtree, folder, ignore_errors=True)
    else:
        result._export()
    return result


def _chosen(kind: str, wanted: Iterable[str], known: Iterable[str]) -> tuple[str, ...]:
    listed = wanted if isinstance(wanted, Iterable) else [wanted]
    words = listed.replace(",", " ").split() if isinstance(listed, str) else listed
    names = tuple(dict.fromkeys(map(str, words)))
    for name in names or [""]:
        if name not in known:
            raise unknown(kind, name, known)
    return names


class _Run:
    def __init__(self, store: Store, options: dict[str, tuple[str, ...]]) -> None:
        self.store = store
        self.options = options
        self.versions = versions()
        self.stopping = threading.Event()
        self._compiling = threading.Semaphore(cores())

    def perform(self, inputs: list[Input], place: Place, progress: bool) -> None:
        entries = self._entries(inputs)
        manifest = {
            "versions": self.versions | self._tools(inputs),
            "options": self.options,
            "inputs": entries,
        }
        self.store.begin(manifest, [*STUDIES, "errors"])
        pending = iter(list(zip(inputs, entries, strict=True)))
        with tqdm(total=len(inputs), unit="module", disable=not progress) as bar:

            def work() -> None:
                for source, entry in pending:
                    record = self._study(source, entry["module"], place)
                    if self.stopping.is_set():
                        return
                    self.store.write_record(entry["id"], record)
                    bar.update()

            self._in_threads(work, min(place.width, len(inputs)))

    def _tools(self, inputs: list[Input]) -> dict[str, str]:
        """The versions of the installed programs that the results may depend on."""
        needed = {
            "clang": any(Path(source.path).suffix.lower() in LANGUAGES for source in inputs),
            "opt": "crosscheck" in self.options["studies"],
        }
        found = {tool: find_tool(tool) for tool, is_needed in needed.items() if is_needed}
        return {tool: tool_version(program) for tool, program in found.items() if program}

    def _entries(self, inputs: list[Input]) -> list[dict[str, Any]]:
        seen: Counter[str] = Counter()
        entries = []
        for source in inputs:
            name = storable_text(source.path)
            seen[name] += 1  # a database may build one file in several ways
            name += f" ({seen[name]})" if seen[name] > 1 else ""
            path = os.path.abspath(source.path) if source.module is None else ""
            id_ = key_of(name, path, source.flags, source.folder, self.options)
            place = {"path": path, "flags": source.flags, "folder": source.folder}
            entries.append({"id": id_, "module": name, **place})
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

    def _study(self, source: Input, name: str, place: Place) -> Record:
        record = Record()
        try:
            data = source.read()
            record.sha256 = hashlib.sha256(data).hexdigest()
            identity, get_ir = self._identify(source, data, record.sha256)
            keys = {study: self._key(identity, study) for study in self.options["studies"]}
            record.results = {s: key for s, key in keys.items() if self.store.has_result(key)}
            if not (missing := tuple(study for study in keys if study not in record.results)):
                return record
            answer = place.perform(Task(name, get_ir(), missing, self.options["policies"]))
        except Exception as error:  # an executor may raise anything when its worker dies
            record.errors.append((LOADING, describe(error)))
            return record
        for study, parquet in answer.tables.items():
            self.store.write_result(keys[study], parquet)
            record.results[study] = keys[study]
        record.errors += answer.errors
        return record

    def _key(self, identity: str, study: str) -> str:
        policies = self.options["policies"] if study == "sjlj" else ()
        oracle = bool(find_tool("opt")) if study == "crosscheck" else None
        return key_of(
            identity, study, policies, oracle, self.versions["ehlab"], self.versions["llvm"]
        )

    def _identify(self, source: Input, data: bytes, sha256: str) -> tuple[str, Callable[[], bytes]]:
        """A hash of all that decides the input's IR, and a way to get that IR.

        Source is compiled here, where its headers are, and not on a worker.
        """
        if formats.is_bitcode(data):
            return sha256, lambda: data
        text, encoding = formats.decode(data, source.path)
        if not is_source(source.path, text, source.flags):
            return sha256, lambda: data
        command = (source.path, source.flags, None if encoding == "utf-8" else text, source.folder)

        def compile_source() -> bytes:
            with self._compiling:
                return run_clang(*command).stdout

        clang = tool_version(require_tool("clang", f"{source.path}: reading source code"))
        with self._compiling:
            expanded = hashlib.sha256(preprocess(*command)).hexdigest()
        return key_of(expanded, source.flags, clang), compile_source
