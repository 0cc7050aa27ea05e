"""A project's settings, in the working directory or the nearest folder above it.

It is read when no inputs are named, or when it is the input. `inject` and `record` on an executable
read which findings it accepts. Paths are relative to the file, and arguments add to its settings.

Keys:
    inputs, flags, jobs, scheduler, cache: As the arguments of `Project`. Only `inputs` is needed.
    exclude: Files, folders and globs to leave out of the inputs.
    cache_megabytes: The size of the cache; 2,048 by default.
    baseline: A file of findings that are accepted.
    fail_on: The least level that gives exit status 1: `note`, `warning` (the default) or `error`.
    ignore: Tables, each headed `[[ignore]]`, that accept findings.
    ignore.rules, ignore.files, ignore.functions: A finding must fit all that are given. Files and
        functions may be globs.
    ignore.reason: Why they are accepted. It is needed.
    flow.checks: The rules that `ehlab flow` reports.
    flow.hide, flow.throws, flow.contracts, flow.system_headers, flow.library: Under `[flow]`, as
        the arguments of `exception_flow`.
    format: The version of this format, which is 1.
"""

from __future__ import annotations

import glob
import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ehlab.inputs import formats
from ehlab.inputs.arguments import listed
from ehlab.results.finding import LEVELS
from ehlab.results.rules import all_rules
from ehlab.results.triage import Ignore, Triage
from ehlab.support.errors import Error, unknown
from ehlab.support.stored import require_format

NAME = "ehlab.toml"
FORMAT = 1

_WORDS = "a string or a list of strings"
_LEVEL = '"note", "warning" or "error"'
_KINDS = {
    _LEVEL: lambda v: v in LEVELS,
    "a list of tables, each headed [[ignore]]": lambda v: (
        isinstance(v, list) and all(isinstance(x, dict) for x in v)
    ),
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
        "baseline": "a string",
        "fail_on": _LEVEL,
        "ignore": "a list of tables, each headed [[ignore]]",
    },
    "flow": {
        "checks": _WORDS,
        "hide": _WORDS,
        "throws": "a table",
        "contracts": "a table",
        "system_headers": "true or false",
        "library": "true or false",
    },
}
_KEYS_OF_AN_IGNORE = {"reason": "a string", "rules": _WORDS, "files": _WORDS, "functions": _WORDS}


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
        return [os.path.join(self.folder, os.path.expanduser(n)) for n in listed(self.get(key, []))]

    def patterns(self, globs: str | Iterable[str]) -> tuple[str, ...]:
        """For `fnmatch` on real paths."""
        here = glob.escape(os.path.realpath(self.folder))
        paths = (os.path.join(here, os.path.expanduser(each)) for each in listed(globs))
        return tuple(map(os.path.normpath, paths))

    @property
    def triage(self) -> Triage:
        ignores = tuple(
            Ignore(
                each["reason"],
                tuple(listed(each.get("rules", []))),
                self.patterns(each.get("files", [])),
                tuple(listed(each.get("functions", []))),
            )
            for each in self.get("ignore", [])
        )
        baseline = next((Path(path).absolute() for path in self.paths("baseline")), None)
        return Triage(ignores, baseline, self.get("fail_on", Triage.fail_on), Path(self.folder))


def find_settings() -> Path | None:
    """The nearest file, in the working directory or above it."""
    folders = (Path.cwd(), *Path.cwd().parents)
    return next((folder / NAME for folder in folders if (folder / NAME).is_file()), None)


def read_settings(path: Path) -> Settings:
    text = formats.read_text(path)
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise Error(f"{path}:{line[1] if line else 1}: it is not TOML: {error}") from None
    if isinstance(values.get("format"), int):
        require_format(values, FORMAT, path)
    tables = {name: "a table" for name in _KEYS if name}
    _check(values, _KEYS[""] | tables, text, path)
    for name in tables:
        _check(values.get(name, {}), _KEYS[name], text, path)
    for index, ignore in enumerate(values.get("ignore", [])):
        _check_ignore(ignore, index, text, path)
    if "inputs" not in values:
        raise Error(f'{path}: it needs inputs, such as inputs = ["build/compile_commands.json"]')
    folder = path.resolve().parent
    return Settings("" if folder == Path.cwd().resolve() else str(folder), values)


def _check_ignore(ignore: Mapping[str, Any], index: int, text: str, path: Path) -> None:
    headings = [found.start() for found in re.finditer(r"(?m)^[ \t]*\[\[ *ignore", text)]
    start = headings[index] if index < len(headings) else 0
    _check(ignore, _KEYS_OF_AN_IGNORE, text, path, start)
    where = f"{path}:{_line_of('ignore', text, start)}"
    if not ignore.get("reason", "").strip():
        raise Error(f'{where}: an [[ignore]] needs a reason, as in reason = "it is vendored"')
    if not any(ignore.get(key) for key in ("rules", "files", "functions")):
        raise Error(f"{where}: an [[ignore]] needs rules, files or functions")
    for rule in listed(ignore.get("rules", [])):
        if rule not in all_rules():
            raise unknown("rule", rule, all_rules(), where)


def _line_of(key: str, text: str, start: int) -> int:
    found = re.compile(rf"""(?m)^[ \t\["']*(?:\w+\.)?{re.escape(key)}\b""").search(text, start)
    return text.count("\n", 0, found.end() if found else start) + 1


def _check(
    values: Mapping[str, Any], kinds: Mapping[str, str], text: str, path: Path, start: int = 0
) -> None:
    for key, value in values.items():
        line = _line_of(key, text, start)
        if key not in kinds:
            raise unknown("setting", key, kinds, f"{path}:{line}")
        if not _KINDS[kinds[key]](value):
            raise Error(f"{path}:{line}: {key} must be {kinds[key]}, not {value!r}")
