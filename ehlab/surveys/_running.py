"""Run a survey: a few inputs at a time, each result on disk as soon as it is there."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import shutil
import tempfile
import threading
import weakref
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags
from ehlab.llvm.clang import LANGUAGES
from ehlab.llvm.tools import find_tool, tool_version
from ehlab.project import Inputs, Project, Unit, Workers, key_of
from ehlab.storage.tables import storable_text
from ehlab.storage.versions import versions
from ehlab.studies import table
from ehlab.support.errors import Error, describe
from ehlab.support.files import PathLike, as_path, temporary_space
from ehlab.surveys._loading import stored_fingerprint
from ehlab.surveys._plan import Options, Plan, Studies
from ehlab.surveys._results import Survey
from ehlab.surveys._store import FORMAT, LOADING, Record, Store


def survey(
    paths: Inputs = None,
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
    cache: PathLike | bool = True,
) -> Survey:
    """Run studies over the inputs in `paths`, on all cores, and give a frame for each.

    Source is compiled to each study's own stage, and IR is studied as it is.

    Args:
        studies: Names, `Study` records, or functions from a module to a frame, a dict or a list of
            rows. `ehlab studies` lists the names, and the usual ones.
        output: A folder to keep the results in. A second run does only what is missing or failed.
        policies: For the study `sjlj`.
        options: For other studies, as `{"study": {"option": value}}`. `costs` has `by`,
            `arc_advice` has `risky`, and `pipeline` and `bisect` have `passes`.
    """
    plan = Plan(studies, policies, options)
    place: dict[str, Any] = {"executor": executor, "scheduler": scheduler, "jobs": jobs}
    project = Project(paths, flags, cache=cache, progress=progress, **place)
    if not project.inputs:
        raise Error("there is no IR, bitcode or source to survey")
    with temporary_space():
        folder = as_path(tempfile.mkdtemp(prefix="ehlab-") if output is None else output)
    try:
        run = _Run(Store(folder, is_temporary=output is None), plan, project)
        result = run.perform()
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
    def __init__(self, store: Store, plan: Plan, project: Project) -> None:
        self.store = store
        self.plan = plan
        self.project = project
        self._queries = {name: plan.query(name) for name in plan.studies}
        self._entries = {label: self._entry(label, each) for label, each in project.inputs.items()}
        self._records: dict[str, Record] = {}
        self._keeping = threading.Lock()
        self._has_begun = False
        self._manifest: dict[str, Any] = {
            "format": FORMAT,
            "versions": versions() | self._tools(),
            "options": plan.described(),
            "flags": project.flags,
            "settings": {"flow": project.settings.get("flow", {})},
            "started_in": os.getcwd(),
            "passed_over": [[*map(storable_text, each)] for each in project.passed_over],
            "exports": [*plan.studies, "errors", "left_out", "notes"],
            "inputs": list(self._entries.values()),
        }

    def perform(self) -> Survey:
        """The result is this run's own, whatever other runs do in the same folder."""
        self.store.prepare(self._manifest)
        if not self.store.has_survey:
            self._begin()
        self.project.each(self._study, "survey")
        as_stored = json.loads(json.dumps(self._manifest))
        return Survey(self.store, as_stored, self._records, self.project, self.plan.studies)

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
        tools = [tool for study in self.plan.studies.values() for tool in study.requires.tools]
        if any(Path(s.path).suffix.lower() in LANGUAGES for s in self.project.inputs.values()):
            tools.insert(0, "clang")
        return {tool: tool_version(program) for tool in tools if (program := find_tool(tool))}

    def _entry(self, label: str, source: Input) -> dict[str, Any]:
        is_file = source.module is None and source.text is None
        place = {
            "path": os.path.abspath(source.path) if is_file else "",
            "given": source.path,
            "flags": source.flags,
            "folder": source.folder,
            "notes": source.notes,
        }
        name = storable_text(label)
        return {"id": key_of(name, place, self.plan.described()), "module": name} | place

    def _study(self, label: str, workers: Workers) -> None:
        record, keys, results = Record(), dict[str, str](), dict[str, bytes]()
        try:
            with workers.turn:
                unit = self.project.unit(label)
                record.takes_flags = unit.source is not None and unit.input.module is None
                record.sha256 = unit.sha256
                record.fingerprint = stored_fingerprint(unit)
                found = {study: unit.content_key(query) for study, query in self._queries.items()}
            record.results = {s: key for s, key in found.items() if self.store.has_result(key)}
            missing = [study for study in found if study not in record.results]
            self._answer(unit, missing, workers, results, record)
            keys = {} if unit.is_stale else found
        except Exception as error:  # an executor may raise anything when its worker dies
            record.errors.append((LOADING, describe(error)))
        if workers.stopping.is_set():
            return
        for study, parquet in results.items():
            record.results[study] = keys.get(study) or hashlib.sha256(parquet).hexdigest()[:32]
            self.store.write_result(record.results[study], parquet)
        self._keep(self._entries[label]["id"], record)

    def _answer(
        self,
        unit: Unit,
        studies: list[str],
        workers: Workers,
        results: dict[str, bytes],
        record: Record,
    ) -> None:
        """Two users may give one name to their studies, so only ours are in the shared cache."""
        shared = {study: self._queries[study] for study in studies if study in table()}
        for study, query in shared.items():
            with contextlib.suppress(KeyError):
                results[study] = unit.recall(query)
        # A worker elsewhere may lack the source, and can still do the studies that need only IR.
        may_lack_source = unit.source is not None and not workers.is_local
        groups: dict[bool, list[str]] = {}
        for study in (study for study in studies if study not in results):
            is_apart = may_lack_source and self.plan.studies[study].requires.needs_source
            groups.setdefault(is_apart, []).append(study)
        if not groups:
            return
        with unit.holding():
            for group in groups.values():
                studied = workers.compute(unit, self.plan.together(group))
                results |= studied.results
                record.errors += studied.errors
                for study in shared.keys() & studied.results:
                    unit.keep(shared[study], results[study])
