"""The results of a survey, read from its folder when they are asked for."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

import pandas as pd
import pyarrow as pa

from ehlab.inputs.discovery import Input
from ehlab.ir import Module
from ehlab.project import Project, Settings
from ehlab.results import Finding, Result
from ehlab.results.finding import LEVELS
from ehlab.results.rules import rules_in
from ehlab.results.views import Overview, Table
from ehlab.storage.tables import storable_text, write_csv, write_rows
from ehlab.studies import Study, Summaries, table
from ehlab.support.errors import Error, unknown
from ehlab.support.files import PathLike, as_path
from ehlab.support.frames import tuple_frame
from ehlab.support.wording import counted, grouped_notes
from ehlab.surveys._loading import Choose, load_again
from ehlab.surveys._store import LOADING, SUMMARY, Record, Remarks, Store, remarks_of

_TEXTS_OF_A_FINDING = ("rule", "message", "function", "file", "level", "name")


@dataclass(frozen=True)
class _Entry:
    """One input, and what became of it."""

    module: str
    path: str  # empty where it came from memory
    label: str  # in the project
    source: Input
    record: Record

    @property
    def flags(self) -> tuple[str, ...]:
        return self.source.flags if self.record.takes_flags else ()


class Survey(Mapping[str, pd.DataFrame], Result):
    """What `survey` gives: a frame for each study, as `survey["arc"]` or `survey.arc`.

    `manifest` has the versions and options. The rows of any frame with the columns `rule` and
    `message` are findings. In the frames below, `study` is `load` for a whole input.

    Frames:
        arc, arc_traffic, arc_advice: As `arc.explain`, `Traffic.calls` and `arc.advise`.
        check, sjlj, costs, pipeline: As `findings`, `sjlj.measure`, `costs.costs` and
            `Pipeline.steps`.
        inventory: Each function's `demangled` name and `personality`, and its numbers of `blocks`,
            `instructions`, `invokes`, `pads` and `arc_calls`.
        wineh: The numbers of `states`, `tries` and `calls`.
        landingpad: The numbers of `call_sites`, `actions` and `types`.
        crosscheck: What was `checked`, and the `verdict`.
        bisect: For each module with a guilty pass, `pass_name`, `ran_on`, `kind` and `message`.
    """

    __eq__, __hash__ = object.__eq__, object.__hash__  # a mapping's would compare frames, and fail

    def __init__(
        self,
        store: Store,
        manifest: dict[str, Any],
        records: Mapping[str, Record | None],
        project: Project,
        studies: Mapping[str, Study],
    ) -> None:
        self.folder = store.folder
        self.manifest = manifest
        self._store = store
        self._project = project
        self._own_studies = {name: study for name, study in studies.items() if name not in table()}
        self._joined: dict[str, Any] = {}
        self.rules = [rule for study in self.studies for rule in rules_in(study)]
        self.triage = project.triage
        unfinished = Record(errors=[(LOADING, "the survey stopped before this; run it again")])
        self._entries = {
            each["module"]: _Entry(
                each["module"], each["path"], *source, records.get(each["id"]) or unfinished
            )
            for each, source in zip(manifest.pop("inputs"), project.inputs.items(), strict=True)
        }
        self._errors = [(m, *each) for m, e in self._entries.items() for each in e.record.errors]

    @classmethod
    def open(cls, folder: PathLike) -> Survey:
        """The survey in a `folder`, finished or not."""
        store = Store(as_path(folder))
        manifest = store.read_manifest()
        records = {entry["id"]: store.read_record(entry["id"]) for entry in manifest["inputs"]}
        inputs = {entry["module"]: _input_of(entry) for entry in manifest["inputs"]}
        return cls(store, manifest, records, Project(inputs), {})

    @property
    def studies(self) -> list[str]:
        return list(self.manifest["options"]["studies"])

    @property
    def inputs(self) -> pd.DataFrame:
        """Each input's `path`, `sha256` and `flags`."""
        entries = self._entries.values()
        rows = ((e.module, storable_text(e.path), e.record.sha256, e.flags) for e in entries)
        return tuple_frame(rows, module="str", path="str", sha256="str", flags="tuple")

    @property
    def errors(self) -> pd.DataFrame:
        """The `error` of each input, or `study` of an input, that failed."""
        return tuple_frame(self._errors, module="str", study="str", error="str")

    @property
    def left_out(self) -> pd.DataFrame:
        """Each file that was passed over, and each function that a `study` cannot take."""
        files = self.manifest.get("passed_over", ())
        rows = [(path, "", LOADING, f"{why[0].upper()}{why[1:]}.") for path, why in files]
        if flags := self.ignored_flags:
            why = f"The flags {shlex.join(flags)} were ignored, since no input is a source file."
            rows.append(("", "", LOADING, why))
        for module, study, remarks in self._remarks:
            rows += [(module, name, study, why) for name, why in remarks.left_out]
        return tuple_frame(rows, module="str", function="str", study="str", reason="str")

    @property
    def notes(self) -> pd.DataFrame:  # type: ignore[override]
        """Each `note` of a `study`: what was assumed, a second run, or a flag that is missing."""
        rows = []
        for module, study, remarks in self._remarks:
            rows += [(module, LOADING, note) for note in remarks.of_loading]
            rows += [(module, study, note) for note in remarks.notes]
        return tuple_frame(dict.fromkeys(rows), module="str", study="str", note="str")

    @property
    def stages(self) -> pd.DataFrame:
        """The `stage` of the IR that each `study` had; empty for IR that was given."""
        known = ((m, s, r.stage) for m, s, r in self._remarks if r.stage is not None)
        return tuple_frame(known, module="str", study="str", stage="str")

    def joined(self, study: str) -> Any:
        """The result of a whole-program `study`, from the summaries of all the modules."""
        whole_program = self.study(study).whole_program
        if whole_program is None:
            raise Error(f"{study} is not a study of the whole program; use survey[{study!r}]")
        if study not in self._joined:
            parts = ((module, part) for module, part in self._results(study) if len(part))
            summaries = Summaries({module: part[SUMMARY][0].as_py() for module, part in parts})
            summaries.failures, summaries.load = self._failures(study, LOADING), self._load
            summaries.notes = self._sentences(study, LOADING)
            summaries.settings = Settings(values=self.manifest.get("settings", {}))
            self._joined[study] = whole_program.join(summaries)
        return self._joined[study]

    def load(self, module: str, study: str) -> Module:
        """A module as a `study` had it. It is an error if the input, or a header, has changed."""
        if module not in self._entries:
            raise unknown("module", module, self._entries, "this survey")
        return self._load(module, self.study(study).build_of)

    def _load(self, module: str, choose: Choose) -> Module:
        entry = self._entries[module]
        if not (entry.path or entry.source.module or entry.source.text):
            raise Error(f"{module} was surveyed from memory, so there is no file to read again")
        project = self._project.only([entry.label])
        return load_again(project, choose, entry.record, self.manifest.get("started_in"))

    @cached_property
    def failures(self) -> Mapping[str, str]:  # type: ignore[override]
        return self._failures(LOADING, *self.studies)

    @property
    def is_complete(self) -> bool:
        return not self.failures and not any(remarks.left_out for *_, remarks in self._remarks)

    def sentences(self) -> list[str]:
        return self._sentences(LOADING, *self.studies)

    def overview(self) -> Overview:
        counts = pd.DataFrame({"study": self.studies, "rows": [len(self[s]) for s in self]})
        return Overview(f"A survey of {counted(len(self._entries), 'input')}", [Table(counts)])

    def _find(self, rules: Sequence[str] | None) -> Iterator[Finding]:
        """Those of a joined result, and the rows of each frame that has `rule` and `message`."""
        for study in self.studies:
            if self.study(study).whole_program:
                if isinstance(joined := self.joined(study), Result):
                    named = rules and [rule for rule in rules if rule in joined.rules]
                    yield from joined.all_findings(named) if named != [] else ()
                continue
            rows = (row for part in self._parts(study) for row in _findings_in(part, study))
            yield from dict.fromkeys(rows)

    def _failures(self, *studies: str) -> dict[str, str]:
        return {module: error for module, study, error in self._errors if study in studies}

    def _sentences(self, *studies: str) -> list[str]:
        notes: dict[str, list[str]] = {}
        for module, study, note in self.notes.itertuples(index=False):
            notes.setdefault(module, []).extend([note] if study in studies else [])
        omissions = [
            f"{module}: {function or 'it'} was left out of {_of(study)}: {why}" if module else why
            for module, function, study, why in self.left_out.itertuples(index=False)
            if study in studies
        ]
        return [*omissions, *grouped_notes({m: dict.fromkeys(n) for m, n in notes.items()})]

    def __getitem__(self, study: str) -> pd.DataFrame:
        if (record := self.study(study)).whole_program:
            return record.frame(self.joined(study))
        # Converting is slow, so each run of modules whose columns have the same types is one table.
        runs = groupby(self._parts(study), lambda part: (part.schema, part.schema.pandas_metadata))
        parts: list[pd.DataFrame] = [pa.concat_tables(run).to_pandas() for _, run in runs]
        return pd.concat(parts, ignore_index=True)

    def __getattr__(self, study: str) -> pd.DataFrame:
        if "manifest" not in self.__dict__ or study not in self.studies:
            raise AttributeError(f"a Survey has no attribute or study {study!r}")
        return self[study]

    def __contains__(self, study: object) -> bool:
        return study in self.studies

    def get(self, study: str, default: Any = None) -> Any:
        return self[study] if study in self.studies else default

    def __iter__(self) -> Iterator[str]:
        return iter(self.studies)

    def __len__(self) -> int:
        return len(self.studies)

    def __repr__(self) -> str:
        counts = f"{len(self._entries)} inputs, {len(self._errors)} errors"
        return f"<Survey of {counts}; studies: {', '.join(self.studies)}>"

    @property
    def has_results(self) -> bool:
        return any(entry.record.results for entry in self._entries.values())

    @property
    def ignored_flags(self) -> list[str]:
        is_used = any(entry.record.takes_flags for entry in self._entries.values())
        return [] if is_used else list(self.manifest.get("flags", ()))

    def study(self, name: str) -> Study:
        """The record of the study `name`. A folder does not keep the code of your own."""
        if name not in self.studies:
            raise unknown("study", name, self.studies, "this survey")
        return self._own_studies.get(name) or table().get(name) or Study(name, pd.DataFrame)

    def _results(self, study: str) -> Iterator[tuple[str, pa.Table]]:
        for entry in self._entries.values():
            if study in entry.record.results:
                yield entry.module, self._store.read_result(entry.record.results[study])

    @cached_property
    def _remarks(self) -> list[tuple[str, str, Remarks]]:
        results = ((study, *result) for study in self.studies for result in self._results(study))
        return [(module, study, remarks_of(result)) for study, module, result in results]

    def _parts(self, study: str) -> Iterator[pa.Table]:
        """The rows of each module that has any; or else one table with none."""
        widest, any_rows = pa.table({"module": pa.array([], pa.string())}), False
        for module, result in self._results(study):
            part = result.add_column(0, "module", pa.repeat(module, len(result)))
            widest = max(widest, part, key=lambda each: len(each.columns))
            if len(part):
                any_rows = True
                yield part
        if not any_rows:
            yield widest

    def _rows(self, study: str) -> Iterator[Iterable[object]]:
        """The header, and then each row. One module is in memory at a time."""
        header = list(dict.fromkeys(c for part in self._parts(study) for c in part.column_names))
        yield header
        for part in self._parts(study):
            yield from (map(row.get, header) for row in part.to_pylist())

    def _export(self) -> None:
        for study in self.studies:
            if self.study(study).whole_program:
                write_csv(self._store.export(study), self[study])
            else:
                write_rows(self._store.export(study), self._rows(study))
        for name in ("errors", "left_out", "notes"):
            if name in self.manifest["exports"]:
                write_csv(self._store.export(name), getattr(self, name))


def _of(study: str) -> str:
    return "every study" if study == LOADING else f"the {study} study"


def _findings_in(part: pa.Table, study: str) -> Iterator[Finding]:
    """The rows may be the user's, and pandas makes floats of numbers where one is missing."""
    for row in part.to_pylist() if {"rule", "message"} <= set(part.column_names) else ():
        given: dict[str, Any] = {"rule": "", "message": "", "file": row["module"]}
        given |= {n: str(row[n]) for n in _TEXTS_OF_A_FINDING if row.get(n) is not None}
        given |= {n: int(row[n]) for n in ("line", "column") if isinstance(row.get(n), int | float)}
        if (finding := Finding(**given)).level not in LEVELS:
            raise unknown("level", finding.level, LEVELS, f"study {study}")
        yield finding


def _input_of(entry: Mapping[str, Any]) -> Input:
    path, notes = entry.get("given", entry["path"]), tuple(entry.get("notes", ()))
    return Input(path, tuple(entry["flags"]), entry["folder"], notes=notes)
