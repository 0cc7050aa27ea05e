"""A survey's folder. Every file is replaced in one step, so a kill leaves none half written.

survey.json         the format, the versions, the options and the inputs of the latest run
records/ID.json     for one input of that run: its hashes, its errors, and the key of each result
results/KEY.parquet one study of one module; the key is a hash of content, options and versions
STUDY.csv           all modules together, for people; ehlab does not read these

Format 2 added the remarks in a result's metadata, the last two fields of a record, and all of the
manifest but its versions, options and inputs. Format 1 reads as though they were empty.
"""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from ehlab.storage.locks import locked
from ehlab.storage.tables import storable
from ehlab.support.errors import Error
from ehlab.support.files import PathLike, make_folder, temporary_space, write_atomically
from ehlab.support.stored import require_format

FORMAT = 2
LOADING = "load"  # in place of a study's name, where the input could not be read
OTHER_TABLES = ("errors", "left_out", "notes", "inputs")  # beside those of the studies
SUMMARY = "summary"  # the one column of a whole-program study's result
_REMARKS = b"ehlab.remarks"
_EXPORTS_OF_FORMAT_1 = "inventory check arc wineh sjlj landingpad crosscheck errors".split()


@dataclass
class Record:
    sha256: str = ""
    results: dict[str, str] = field(default_factory=dict)  # the key, by study
    errors: list[tuple[str, str]] = field(default_factory=list)  # (study, message)
    fingerprint: str = ""  # a hash of all that decides the IR: for source, its headers too
    takes_flags: bool = True  # false for IR, which is not compiled


@dataclass(frozen=True)
class Remarks:
    """What a study said beside its rows."""

    stage: str | None = None
    of_loading: list[str] = field(default_factory=list)  # notes that are the same for every study
    notes: list[str] = field(default_factory=list)
    left_out: list[tuple[str, str]] = field(default_factory=list)  # (function, reason)


def pack(rows: pd.DataFrame | bytes, remarks: Remarks) -> bytes:
    """One study of one module, as Parquet."""
    if isinstance(rows, bytes):
        table = pa.table({SUMMARY: [rows]})
    else:
        plain = storable(rows.rename(columns={"module": "module_of_result"}))
        table = pa.Table.from_pandas(plain, preserve_index=False, nthreads=1)
    metadata = {**(table.schema.metadata or {}), _REMARKS: json.dumps(asdict(remarks))}
    sink = pa.BufferOutputStream()
    pq.write_table(table.replace_schema_metadata(metadata), sink)
    return bytes(sink.getvalue())


def remarks_of(result: pa.Table) -> Remarks:
    return Remarks(**json.loads((result.schema.metadata or {}).get(_REMARKS, "{}")))


@lru_cache(maxsize=16)
def _parse(parquet: bytes) -> pa.Table:
    """Most studies find nothing in most modules, and those results are all the same bytes."""
    return pq.ParquetFile(pa.BufferReader(parquet)).read(use_threads=False)


def _write_temporary(path: PathLike, content: bytes) -> None:
    """Nothing resumes from a temporary folder, so its files need not wait for the disk."""
    with temporary_space():
        Path(path).write_bytes(content)


class Store:
    def __init__(self, folder: Path, is_temporary: bool = False) -> None:
        self.folder = folder
        self._write = _write_temporary if is_temporary else write_atomically
        self._manifest = folder / "survey.json"

    @property
    def has_survey(self) -> bool:
        return self._manifest.exists()

    def prepare(self, manifest: dict[str, Any]) -> None:
        """Refuse a folder where the run would replace what is not ours."""
        self._old_exports(manifest)
        for name in ("records", "results"):
            make_folder(self.folder / name)

    @contextmanager
    def publishing(self, manifest: dict[str, Any]) -> Iterator[None]:
        """Make this run the folder's latest. No other run writes its CSV files meanwhile."""
        with locked(self._manifest):
            for name in self._old_exports(manifest):
                self.export(name).unlink(missing_ok=True)
            write_atomically(self._manifest, json.dumps(manifest, indent=1))
            yield

    def _old_exports(self, manifest: dict[str, Any]) -> list[str]:
        """The CSV files of the last run. A newer format, or anyone else's file, must stay."""
        present = [path.stem for path in self.folder.glob("*.csv")]
        listed = []
        if self.has_survey:
            listed = self.read_manifest().get("exports", _EXPORTS_OF_FORMAT_1)
        for name in list(manifest["exports"]):
            if name in present and name not in listed and self.export(name).exists():
                if name in ("left_out", "notes"):  # format 1 left these names to the user
                    warnings.warn(
                        f"{self.export(name)} is yours, so it is left as it is.", stacklevel=2
                    )
                    manifest["exports"].remove(name)
                    continue
                raise Error(f"{self.export(name)}: a survey would replace it; use another folder")
        return [name for name in present if name in listed]

    def read_manifest(self) -> dict[str, Any]:
        try:
            manifest = dict(json.loads(self._manifest.read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            cause = getattr(error, "strerror", error)
            raise Error(f"{self._manifest}: cannot read it as a survey: {cause}") from None
        require_format(manifest, FORMAT, self._manifest)
        if missing := {"versions", "options", "inputs"} - manifest.keys():
            raise Error(f"{self._manifest}: cannot read it as a survey: it has no {min(missing)}")
        return manifest

    def export(self, name: str) -> Path:
        return self.folder / f"{name}.csv"

    def write_record(self, id_: str, record: Record) -> None:
        self._write(self.folder / "records" / f"{id_}.json", json.dumps(asdict(record)).encode())

    def read_record(self, id_: str) -> Record | None:
        try:
            stored = json.loads((self.folder / "records" / f"{id_}.json").read_bytes())
            return Record(**{f.name: stored[f.name] for f in fields(Record) if f.name in stored})
        except (OSError, ValueError, TypeError):
            return None

    def has_result(self, key: str) -> bool:
        try:
            self.read_result(key)
        except Error:
            return False
        return True

    def write_result(self, key: str, parquet: bytes) -> None:
        self._write(self._result(key), parquet)

    def read_result(self, key: str) -> pa.Table:
        try:
            return _parse(self._result(key).read_bytes())
        except (OSError, ValueError) as error:
            raise Error(f"{self._result(key)}: {error}; run the survey again to mend it") from None

    def _result(self, key: str) -> Path:
        return self.folder / "results" / f"{key}.parquet"
