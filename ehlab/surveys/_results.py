"""The results of a survey, read from its folder when they are asked for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd
import pyarrow as pa

from ehlab.storage.tables import storable_text, write_csv, write_rows
from ehlab.support.errors import unknown
from ehlab.support.files import PathLike, as_path
from ehlab.support.frames import frame
from ehlab.surveys._store import Record, Store
from ehlab.surveys.tasks import LOADING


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
        parts: list[pd.DataFrame] = [part.to_pandas() for part in self._parts(study)]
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
        errors = sum(len(record.errors) for record in self._records)
        counts = f"{len(self._inputs)} inputs, {errors} errors"
        return f"<Survey of {counts}; studies: {', '.join(self.studies)}>"

    def _pairs(self) -> Iterator[tuple[dict[str, Any], Record]]:
        return zip(self._inputs, self._records, strict=True)

    def _parts(self, study: str) -> Iterator[pa.Table]:
        """The rows of each module that has any; or else one table with none."""
        widest, any_rows = pa.table({"module": pa.array([], pa.string())}), False
        for entry, record in self._pairs():
            if study in record.results:
                part = self._store.read_result(record.results[study])
                part = part.add_column(0, "module", pa.repeat(entry["module"], len(part)))
                widest = max(widest, part, key=lambda table: len(table.columns))
                if len(part):
                    any_rows = True
                    yield part
        if not any_rows:
            yield widest

    def _rows(self, study: str) -> Iterator[Iterable[object]]:
        """The header, and then each row. One module is in memory at a time."""
        for number, part in enumerate(self._parts(study)):
            if number == 0:
                yield part.column_names
            yield from zip(*part.to_pydict().values(), strict=True)

    def _export(self) -> None:
        for study in self.studies:
            write_rows(self._store.export(study), self._rows(study))
        write_csv(self._store.export("errors"), self.errors)
