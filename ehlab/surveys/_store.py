"""A survey's folder. Every file is replaced in one step, so a kill leaves none half written.

survey.json         the format, the versions, the options and the inputs of the latest run
records/ID.json     for one input of that run: its hash, its errors, and the key of each result
results/KEY.parquet one study of one module; the key is a hash of content, options and versions
STUDY.csv           all modules together, for people; ehlab does not read these
"""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ehlab.storage.versions import require_format
from ehlab.support.errors import Error
from ehlab.support.files import make_folder, write_atomically

FORMAT = 1


@dataclass
class Record:
    sha256: str = ""
    results: dict[str, str] = field(default_factory=dict)  # the key, by study
    errors: list[tuple[str, str]] = field(default_factory=list)  # (study, message)


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


@lru_cache(maxsize=16)
def _parse(parquet: bytes) -> pa.Table:
    """Most studies find nothing in most modules, and those results are all the same bytes."""
    return pq.ParquetFile(pa.BufferReader(parquet)).read(use_threads=False)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._manifest = folder / "survey.json"

    def begin(self, manifest: dict[str, Any], exports: list[str]) -> None:
        if self._manifest.exists():
            self.read_manifest()  # a newer format, or another program's file, must stay as it is
        elif taken := [name for name in exports if self.export(name).exists()]:
            raise Error(
                f"{self.export(taken[0])}: a survey would replace it; choose another folder"
            )
        for name in ("records", "results"):
            make_folder(self.folder / name)
        write_atomically(self._manifest, json.dumps({"format": FORMAT, **manifest}, indent=1))

    def read_manifest(self) -> dict[str, Any]:
        try:
            manifest = dict(json.loads(self._manifest.read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            cause = getattr(error, "strerror", error)
            raise Error(f"{self._manifest}: cannot read it as a survey: {cause}") from None
        require_format(manifest, FORMAT, self._manifest)
        return manifest

    def export(self, name: str) -> Path:
        return self.folder / f"{name}.csv"

    def write_record(self, id_: str, record: Record) -> None:
        write_atomically(self.folder / "records" / f"{id_}.json", json.dumps(asdict(record)))

    def read_record(self, id_: str) -> Record | None:
        try:
            return Record(**json.loads((self.folder / "records" / f"{id_}.json").read_bytes()))
        except (OSError, ValueError):
            return None

    def has_result(self, key: str) -> bool:
        try:
            self.read_result(key)
        except Error:
            return False
        return True

    def write_result(self, key: str, parquet: bytes) -> None:
        write_atomically(self._result(key), parquet)

    def read_result(self, key: str) -> pa.Table:
        try:
            return _parse(self._result(key).read_bytes())
        except (OSError, ValueError) as error:
            raise Error(f"{self._result(key)}: {error}; run the survey again to mend it") from None

    def _result(self, key: str) -> Path:
        return self.folder / "results" / f"{key}.parquet"
