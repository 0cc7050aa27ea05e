"""Several tables in one Parquet file.

Each row belongs to the table that its `table` column names, and fills only the columns called
`TABLE/COLUMN`. The file's metadata has the format version and each column's pandas type. It
may also have an id for each entry and the time of saving, which merging needs and reading does not.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ehlab.support.errors import Error
from ehlab.support.files import PathLike, as_path, replacing
from ehlab.support.stored import require_format

FORMAT = 1
_KEY = b"ehlab.log"


class Stored(NamedTuple):
    tables: Mapping[str, pd.DataFrame]
    ids: Sequence[str] = ()  # of the entries
    saved: float = 0  # seconds since 1970


class NotALog(Error):
    """The file is missing, or ehlab did not write it."""


def write_log(path: PathLike, log: Stored) -> None:
    tables = log.tables
    parts = [
        pa.Table.from_pandas(frame.add_prefix(f"{name}/"), preserve_index=False).add_column(
            0, "table", pa.array([name] * len(frame), pa.string())
        )
        for name, frame in tables.items()
    ]
    types = {name: frame.dtypes.map(str).to_dict() for name, frame in tables.items()}
    header = json.dumps({"format": FORMAT, "tables": types, "ids": log.ids, "saved": log.saved})
    whole = pa.concat_tables(parts, promote_options="default")
    with replacing(path) as file:
        pq.write_table(whole.replace_schema_metadata({_KEY: header}), file)


def read_log(path: PathLike) -> Stored:
    try:
        with as_path(path).open("rb") as file:
            whole = pq.ParquetFile(file).read()
    except (OSError, pa.ArrowException) as error:
        cause = getattr(error, "strerror", None) or error
        raise NotALog(f"{path}: cannot read it as an experiment log: {cause}") from None
    header = json.loads((whole.schema.metadata or {}).get(_KEY, "{}"))
    if not header:
        raise NotALog(f"{path}: it has no format version, so ehlab did not write it")
    require_format(header, FORMAT, path)
    tables = {}
    for name, types in header["tables"].items():
        rows = whole.filter(pc.field("table") == name).select([f"{name}/{c}" for c in types])
        frame = rows.rename_columns(list(types)).to_pandas(integer_object_nulls=True)
        tables[name] = frame.astype(types)
    return Stored(tables, header.get("ids", ()), header.get("saved", 0))
