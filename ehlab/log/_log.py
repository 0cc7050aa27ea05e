"""Gather results from many cells, with what is needed to repeat each."""

from __future__ import annotations

import hashlib
import inspect
import re
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import pandas as pd

from ehlab.ir import Function
from ehlab.log._options import options_text, restored
from ehlab.log._results import Input, files_of, inputs_in, tables_in
from ehlab.log._storage import NotALog, Stored, read_log, write_log
from ehlab.passes import PassResult
from ehlab.storage.locks import locked
from ehlab.storage.tables import storable, storable_text, write_csv
from ehlab.storage.versions import versions
from ehlab.support.errors import Error, unknown
from ehlab.support.files import PathLike, as_path, make_folder
from ehlab.support.wording import unique_label

P = ParamSpec("P")
R = TypeVar("R")

_ENTRIES = "entries"
_NOT_FOR_FILES = re.compile(r"[^-\w. ]")  # a table's name is that of its CSV file
_COLUMNS = "study pass input input_function sha256 flags options ehlab llvm llvmlite python time"
_LOCK = threading.RLock()  # one for all logs, so that a log can still be pickled


class Log:
    """An experiment log. `log.entries` has a row for each result, and `log[name]` their rows.

    `log.tables` lists the names. Threads may add to one log, and notebooks may share its file.
    """

    def __init__(self) -> None:
        types = {"entry": "int64"} | dict.fromkeys(_COLUMNS.split(), "str")
        self._parts = {_ENTRIES: [pd.DataFrame(columns=list(types)).astype(types)]}
        self._ids: list[str] = []  # which tell an entry from all others, whatever its number
        self._began = time.time()
        self._files: set[Path] = set()  # that it was read from or saved to

    @classmethod
    def open(cls, path: PathLike) -> Log:
        """Read what `save` wrote. More can be added to it."""
        log, stored = cls(), read_log(path)
        log._parts = {name: [frame] for name, frame in stored.tables.items()}
        log._ids = _ids_in(stored)
        log._files.add(Path(path).resolve())
        return log

    def __len__(self) -> int:
        return len(self._ids)

    def __repr__(self) -> str:
        return f"<Log: {len(self)} entries; tables: {', '.join(self.tables) or 'none'}>"

    def _repr_html_(self) -> str:
        return self.entries.to_html(index=False, max_rows=20)

    @property
    def entries(self) -> pd.DataFrame:
        """A row for each result, with what is needed to repeat it.

        Columns:
            entry, study, pass: Its number, the function that was called, and any pass that it ran.
            input, input_function: The modules, files of a project and functions that it was given.
            sha256, flags: The hash of each module's file, or of its changed text; clang's flags.
            options: The other arguments, as JSON. A function of your own has its source and a
                pickle.
            ehlab, llvm, llvmlite, python, time: Versions, and the time in UTC.
        """
        return self._table(_ENTRIES)

    @property
    def tables(self) -> list[str]:
        with _LOCK:
            return [name for name in self._parts if name != _ENTRIES]

    def __getitem__(self, table: str) -> pd.DataFrame:
        """The rows of every entry that gave this table, each followed by its entry's columns."""
        if table not in self.tables:
            raise unknown("table", table, self.tables, "the log")
        with _LOCK:
            return self._table(table).merge(self.entries, on="entry", suffixes=("", "_of_entry"))

    def options(self, entry: int) -> dict[str, Any]:
        """The options of an `entry`, with its policies and functions as objects again.

        That runs code from the log, so use it only on a log that you trust. A function from a
        module is imported as it is now, and one from a notebook needs the same version of Python.
        """
        texts = self.entries.set_index("entry")["options"]
        if entry not in texts.index:
            raise Error(f"the log has no entry {entry!r}; it has {len(self)}, numbered from 0")
        return restored(texts[entry])

    def record(self, study: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        """Call `study` with `args` and `kwargs`, log its result with those, and return it."""
        if not callable(study):
            raise Error("Log.record calls a function; to log a result that you have, use Log.add")
        result = study(*args, **kwargs)
        if isinstance(result, PassResult):
            return self.add(result)
        bound = inspect.signature(study).bind(*args, **kwargs)
        bound.apply_defaults()
        parameters = bound.signature.parameters.values()
        named = (each.name for each in parameters if each.kind is not each.VAR_KEYWORD)
        given = {key: bound.arguments[key] for key in named} | kwargs
        inputs = [subject for value in (*args, *kwargs.values()) for subject in inputs_in(value)]
        options = {key: value for key, value in given.items() if not inputs_in(value)}
        self._add(result, getattr(study, "__name__", "result"), inputs, options)
        return result

    def add(self, result: R, /, input: object = None, name: str = "", **options: object) -> R:
        """Log a `result` that you have, under `name` and with any `options`.

        It is a frame, a dict, a list, or an object that gives a table for each of its frames.
        `input` is the project, module or function that it came from, or a list of them.
        """
        inputs = inputs_in(input)
        if input is not None and not inputs:
            wanted = "a project, a module, a function or a list of them"
            raise Error(f"Log.add: the input is {wanted}, not {type(input).__name__}")
        if not isinstance(name, str):
            raise Error(f"Log.add: the name is text, not {name!r}")
        if isinstance(result, PassResult):
            given = {**result.options, **options}
            self._add(result, name or "run", inputs or [result.input], given, result.name)
        else:
            self._add(result, name or "result", inputs, options)
        return result

    def save(self, path: PathLike) -> None:
        """Write one Parquet file, and keep the entries that others have saved there meanwhile.

        Those join this log, ahead of its own unsaved entries, whose numbers then go up. A new log
        replaces a file that was saved before it was made, so a notebook can be run again.
        """
        file = as_path(path).resolve()
        is_ordinary = file.parent.is_dir() and (file.is_file() or not file.exists())
        with locked(file) if is_ordinary else nullcontext(), _LOCK:
            if file.is_file():
                self._merge(file)
            tables = {name: self._table(name) for name in self._parts}
            write_log(path, Stored(tables, self._ids, time.time()))
            self._files.add(file)

    def to_csv(self, path: PathLike, table: str | None = None) -> list[Path]:
        """Write a file for each table into the folder `path`, and return their paths.

        A path that ends in .csv gets `table`, or else the rows of all tables.
        """
        frames = {name: self[name] for name in ([table] if table else self.tables)}
        if as_path(path).suffix.lower() == ".csv":
            named = [
                frame.rename(columns={"table": "table_of_result"}).assign(table=name)
                for name, frame in frames.items()
            ]
            write_csv(path, pd.concat(named, ignore_index=True) if named else self.entries)
            return [Path(path)]
        folder = make_folder(path)
        files = {folder / f"{name}.csv": rows for name, rows in frames.items()}
        files[folder / f"{_ENTRIES}.csv"] = self.entries
        for file, rows in files.items():
            write_csv(file, rows)
        return list(files)

    def _table(self, name: str) -> pd.DataFrame:
        with _LOCK:
            filled = [part for part in self._parts[name] if len(part)] or self._parts[name]
            return storable(pd.concat(filled, ignore_index=True))

    def _merge(self, file: Path) -> None:
        try:
            stored = read_log(file)
        except NotALog:
            return
        if file not in self._files and stored.saved <= self._began:
            return  # a new log replaces an old one, as when a notebook is run again
        theirs = _ids_in(stored)
        if set(theirs) <= set(self._ids):
            return
        ids = list(dict.fromkeys([*theirs, *self._ids]))
        numbers = {id_: number for number, id_ in enumerate(ids)}
        renumbered = {old: numbers[id_] for old, id_ in enumerate(self._ids)}
        parts = {name: [frame] for name, frame in stored.tables.items()}
        for name in self._parts:
            rows = self._table(name)
            rows["entry"] = rows["entry"].map(renumbered).astype("int64")
            parts.setdefault(name, []).append(rows[rows["entry"] >= len(theirs)])
        self._parts, self._ids = parts, ids

    def _add(
        self,
        result: object,
        study: str,
        inputs: list[Input],
        options: Mapping[str, object],
        pass_name: str = "",
    ) -> None:
        found = tables_in(result, study + ("_" if study == _ENTRIES else ""))
        tables: dict[str, pd.DataFrame] = {}
        for key, frame in found.items():
            tables[unique_label(_NOT_FOR_FILES.sub("_", key), tables)] = storable(frame)
        owners = dict.fromkeys(e.module if isinstance(e, Function) else e for e in inputs)
        files = [file for owner in owners for file in files_of(owner)]
        entry = {
            "study": study,
            "pass": pass_name,
            "input": ", ".join(name for name, _, _ in files),
            "input_function": ", ".join(f.name for f in inputs if isinstance(f, Function)),
            "sha256": ", ".join(digest for _, digest, _ in files),
            "flags": ", ".join(flags for _, _, flags in files if flags),
            "options": options_text(options),
            **versions(),
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
        }
        texts = {column: storable_text(text) for column, text in entry.items()}
        tables[_ENTRIES] = pd.DataFrame([texts])
        with _LOCK:
            for key, frame in tables.items():
                rows = frame.rename(columns={"entry": "entry_of_result"})
                rows.insert(0, "entry", len(self))
                self._parts.setdefault(key, []).append(rows)
            self._ids.append(secrets.token_hex(8))


def _ids_in(stored: Stored) -> list[str]:
    """In a file without ids, an entry is known by all that it says, with its number and time."""
    entries = stored.tables[_ENTRIES].itertuples(index=False)
    digests = (hashlib.sha256(str([*map(str, row)]).encode()).hexdigest()[:16] for row in entries)
    return list(stored.ids or digests)
