"""Read `ehlab.toml`."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ehlab.inputs import formats
from ehlab.support.errors import Error, unknown

NAME = "ehlab.toml"
FORMAT = 1

_WORDS = "a string or a list of strings"
_KINDS = {
    _WORDS: lambda v: all(isinstance(x, str) for x in (v if isinstance(v, list) else [v])),
    "a string": lambda v: isinstance(v, str),
    "true or false": lambda v: isinstance(v, bool),
    "a positive whole number": lambda v: type(v) is int and v > 0,
    "a folder, true or false": lambda v: isinstance(v, str | bool),
    "a table": lambda v: isinstance(v, dict),
}
# What each key must be, by its table.
_KEYS = {
    "": {
        "format": "a positive whole number",
        "inputs": _WORDS,
        "exclude": _WORDS,
        "flags": _WORDS,
        "jobs": "a positive whole number",
        "scheduler": "a string",
        "cache": "a folder, true or false",
        "cache_megabytes": "a positive whole number",
    },
    "flow": {
        "checks": _WORDS,
        "hide": _WORDS,
        "throws": "a table",
        "system_headers": "true or false",
    },
}


@dataclass(frozen=True)
class Settings:
    """Those of a project with no file are empty."""

    folder: str = ""  # of the file; empty where it is the working directory
    values: Mapping[str, Any] = field(default_factory=dict)

    def get(self, key: str, default: Any = None) -> Any:
        """The value of `jobs`, or of `flow.hide`."""
        table, _, name = key.rpartition(".")
        return (self.values.get(table, {}) if table else self.values).get(name, default)

    def paths(self, key: str) -> list[str]:
        """They are relative to the file."""
        given = self.get(key, [])
        names = [given] if isinstance(given, str) else given
        return [os.path.join(self.folder, os.path.expanduser(name)) for name in names]


def find_settings() -> Path | None:
    """The nearest file, in the working directory or above it."""
    folders = (Path.cwd(), *Path.cwd().parents)
    return next((folder / NAME for folder in folders if (folder / NAME).is_file()), None)


def read_settings(path: Path) -> Settings:
    text = formats.decode(formats.read_file(path, str(path)), str(path))[0]
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise Error(f"{path}:{line[1] if line else 1}: it is not TOML: {error}") from None
    if isinstance(found := values.get("format"), int) and found > FORMAT:
        raise Error(f"{path}: it has format {found}, and this ehlab reads {FORMAT}; upgrade ehlab")
    tables = {name: "a table" for name in _KEYS if name}
    _check(values, _KEYS[""] | tables, text, path)
    for name in tables:
        _check(values.get(name, {}), _KEYS[name], text, path)
    if "inputs" not in values:
        raise Error(f'{path}: it needs inputs, such as inputs = ["build/compile_commands.json"]')
    folder = path.resolve().parent
    return Settings("" if folder == Path.cwd().resolve() else str(folder), values)


def _check(values: Mapping[str, Any], kinds: Mapping[str, str], text: str, path: Path) -> None:
    for key, value in values.items():
        found = re.search(rf"""(?m)^[ \t\["']*(?:\w+\.)?{re.escape(key)}\b""", text)
        line = text.count("\n", 0, found.end()) + 1 if found else 1
        if key not in kinds:
            raise unknown("setting", key, kinds, f"{path}:{line}")
        if not _KINDS[kinds[key]](value):
            raise Error(f"{path}:{line}: {key} must be {kinds[key]}, not {value!r}")
