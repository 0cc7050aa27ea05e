"""The results of a survey, read from its folder when they are asked for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ehlab._errors import unknown
from ehlab._files import PathLike, as_path
from ehlab._frames import frame
from ehlab._survey.store import Record, Store
from ehlab._survey.studies import LOADING
from ehlab._tables import storable_text, write_csv


@dataclass(frozen=True)
class _InputRow:
    module: str
    path: str
    sha256: str
    flags: tuple[str, ...]


@dataclass(frozen=True)
class _ErrorRow:
    module: str
    study: str
    error: str


class Survey(Mapping[str, pd.DataFrame]):
    """A frame for each study, as `survey["arc"]` or `survey.arc`, with `errors` and `inputs`."""

    __eq__, __hash__ = object.__eq__, object.__hash__  # a mapping's would compare frames, and fail

    def __init__(self, folder: PathLike) -> None:
        self.folder = as_path(folder)
        self._store = Store(self.folder)
        self.manifest = self._store.read_manifest()
        self._inputs: list[dict[str, Any]] = self.manifest.pop("inputs")
        unfinished = Record(errors=[(LOADING, "the survey stopped before this; run it again")])
        self._records = [self._store.read_record(i["id"]) or unfinished for i in self._inputs]

    @classmethod
    def open(cls, folder: PathLike) -> Survey:
        """The survey in a folder, finished or not."""
        return cls(folder)

    @property
    def studies(self) -> list[str]:
        return list(self.manifest["options"]["studies"])

    @property
    def inputs(self) -> pd.DataFrame:
        rows = (
            _InputRow(i["module"], storable_text(i["path"]), r.sha256, (*i["flags"],))
            for i, r in self._pairs()
        )
        return frame(rows, _InputRow)

    @property
    def errors(self) -> pd.DataFrame:
        rows = (_ErrorRow(i["module"], *error) for i, r in self._pairs() for error in r.errors)
        return frame(rows, _ErrorRow)

    def __getitem__(self, study: str) -> pd.DataFrame:
        if study not in self.studies:
            raise unknown("study", study, self.studies, "this survey")
        return pd.concat(self._parts(study), ignore_index=True)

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
        errors = sum(len(record.errors) for record in self._records)
        counts = f"{len(self._inputs)} inputs, {errors} errors"
        return f"<Survey of {counts}; studies: {', '.join(self.studies)}>"

    def _pairs(self) -> Iterator[tuple[dict[str, Any], Record]]:
        return zip(self._inputs, self._records, strict=True)

    def _parts(self, study: str) -> Iterator[pd.DataFrame]:
        """The rows of each module that has any; or else one frame with none."""
        widest, any_rows = frame([], _InputRow)[["module"]], False
        for entry, record in self._pairs():
            if study in record.results:
                part = self._store.read_result(record.results[study])
                part.insert(0, "module", entry["module"])
                widest = max(widest, part, key=lambda rows: len(rows.columns))
                if len(part):
                    any_rows = True
                    yield part
        if not any_rows:
            yield widest

    def _export(self) -> None:
        for study in self.studies:
            write_csv(self._store.export(study), self._parts(study))
        write_csv(self._store.export("errors"), [self.errors])
