"""Expand what a user names (files, folders, globs, compilation databases) into single inputs."""

from __future__ import annotations

import glob
import json
import os
import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ehlab import _formats
from ehlab._arguments import listed
from ehlab._errors import Error
from ehlab._files import PathLike
from ehlab._loading import Flags, from_bytes, split_flags
from ehlab.ir import Module
from ehlab.llvm._clang import LANGUAGES

Paths = PathLike | Module | Iterable[PathLike | Module]

_IR_SUFFIXES = (".ll", ".bc")
_LAUNCHERS = ("ccache", "sccache", "distcc", "icecc")
# Flags that would have clang write into the user's build tree, or stop at a warning.
_DROPPED = re.compile(r"-c|-o.+|-M.*|-Wp,-M.*|-+save-temps.*|-ftime-trace.*|-Werror.*|--")
_DROPPED_WITH_VALUE = ("-o", "-MF", "-MT", "-MQ", "-MJ", "--serialize-diagnostics")
_CROSS_COMPILER = re.compile(r"(\w+(?:-[\w.]+){1,3})-(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+)[-\d.]*")


@dataclass(frozen=True)
class Input:
    path: str
    flags: tuple[str, ...] = ()
    folder: str | None = None  # where clang runs
    module: Module | None = None  # where the user gave one, and `path` is only its name
    fault: str = ""  # why a database gave no inputs

    def read(self) -> bytes:
        if self.fault:
            raise Error(self.fault)
        if self.module is None:
            return _formats.read_file(self.path, self.path)
        return self.module._as_written().encode()

    def load(self, verify: bool = True) -> Module:
        data = self.read()
        return from_bytes(data, self.path, self.flags, verify, on_disk=True, folder=self.folder)


def find_inputs(paths: Paths, flags: Flags = ()) -> list[Input]:
    """Each input once, in a fixed order. A missing file or a bad database fails when read."""
    words = split_flags(flags)
    found = []
    for given in listed(paths):
        if isinstance(given, Module):
            found.append(Input(given.name, module=given))
        elif isinstance(given, str | os.PathLike):
            for file in _expand(os.fspath(given)):
                is_database = file.lower().endswith(".json")
                found += _database(file, words) if is_database else [Input(file, words)]
        else:
            raise Error(f"expected a file, a folder, a glob or a module, not {given!r}")
    return list(dict.fromkeys(found))


def _expand(name: str) -> Iterator[str]:
    if os.path.isdir(name):
        yield from _walk(name)
    elif os.path.exists(name) or not (matches := glob.glob(name, recursive=True)):
        yield name
    else:
        for match in sorted(matches):
            yield from _walk(match) if os.path.isdir(match) else [match]


def _walk(top: str) -> Iterator[str]:
    """IR, and source that has no IR of its name beside it. Hidden entries are passed over."""
    unlisted: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=unlisted.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        ir = {name for name in files if name.lower().endswith(_IR_SUFFIXES)}
        compiled = {stem for name in ir for stem in (name.partition(".")[0], Path(name).stem)}
        for name in sorted(files):
            is_source = Path(name).suffix.lower() in LANGUAGES and Path(name).stem not in compiled
            if (name in ir or is_source) and not name.startswith("."):
                yield os.path.join(folder, name)
    yield from (error.filename for error in unlisted)  # to fail when read, and so be reported


def _database(path: str, extra_flags: tuple[str, ...]) -> list[Input]:
    try:
        text, _ = _formats.decode(_formats.read_file(path, path), path)
        inputs = [_command(entry, path, extra_flags) for entry in json.loads(text)]
    except Error as error:
        return [Input(path, fault=str(error))]
    except json.JSONDecodeError as error:
        return [Input(path, fault=f"{path}:{error.lineno}: it is not JSON: {error.msg}")]
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        needs = "each entry needs `directory`, `file`, and `arguments` or `command`"
        return [Input(path, fault=f"{path}: it is not a compilation database: {needs}")]
    return [found for found in inputs if Path(found.path).suffix.lower() not in (".s", ".asm")]


def _command(entry: dict[str, str], database: str, extra_flags: tuple[str, ...]) -> Input:
    """The compiler that the entry names is never run: its flags go to our clang."""
    folder = os.path.abspath(os.path.join(os.path.dirname(database), entry["directory"]))
    file = os.path.normpath(os.path.join(folder, entry["file"]))
    words = iter(entry.get("arguments") or shlex.split(entry["command"]))
    compiler = next((Path(word).name for word in words if Path(word).name not in _LAUNCHERS), "")
    flags = [f"--target={cross[1]}"] if (cross := _CROSS_COMPILER.fullmatch(compiler)) else []
    for word in words:
        if word in _DROPPED_WITH_VALUE:
            next(words, None)
        elif not _DROPPED.fullmatch(word) and os.path.normpath(os.path.join(folder, word)) != file:
            flags.append(word)
    return Input(file, (*flags, *extra_flags), folder)
