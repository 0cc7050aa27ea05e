"""Expand what a user names (files, folders, globs, compilation databases) into single inputs."""

from __future__ import annotations

import glob
import json
import os
import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ehlab.inputs import formats
from ehlab.inputs.arguments import listed
from ehlab.inputs.loading import Flags, from_bytes, is_source, split_flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.llvm.clang import LANGUAGES, Output, run_clang
from ehlab.support.errors import Error
from ehlab.support.files import PathLike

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
    text: str | None = None  # source that was pasted or edited, and stands for the file

    @staticmethod
    def of(module: Module) -> Input:
        """The source that a module was compiled from; else, or once edited, the module."""
        origin = module.origin
        if not origin.stage or module._is_edited:
            return Input(module.name, module=module)
        text = None if origin.on_disk else origin.source
        return Input(origin.name, origin.flags, origin.folder, text=text)

    @property
    def is_source(self) -> bool:
        """Whether it can be compiled again, at another stage or with other flags."""
        data = b"" if self.module else self.read()
        if not data or formats.is_bitcode(data):
            return False
        return is_source(self.path, formats.decode(data, self.path)[0], self.flags)

    def with_flags(self, *flags: str) -> Input:
        return replace(self, flags=(*self.flags, *flags))

    def compile(self, output: Output, clang: str | None = None) -> bytes:
        """What clang makes of the source, with its own flags."""
        return run_clang(
            self.path, self.flags, self.text, self.folder, output=output, clang=clang
        ).stdout

    def read(self) -> bytes:
        if self.fault:
            raise Error(self.fault)
        if self.text is not None:
            return self.text.encode(errors="surrogateescape")
        if self.module is None:
            return formats.read_file(os.path.join(self.folder or "", self.path), self.path)
        return self.module._as_written().encode()

    def load(self, verify: bool = True, stage: Stage = Stage.FINAL) -> Module:
        """Source is compiled up to `stage`. IR is loaded as it is, with no stage in its origin."""
        return from_bytes(
            self.read(),
            self.path,
            self.flags,
            verify,
            on_disk=self.text is None,
            folder=self.folder,
            stage=stage,
        )


def find_inputs(paths: Paths, flags: Flags = ()) -> list[Input]:
    """Each input once, in a fixed order. A missing file or a bad database fails when read."""
    words = split_flags(flags)
    found = []
    for given in listed(paths):
        if isinstance(given, Module):
            found.append(Input(given.name, module=given))
        elif isinstance(given, Input):
            found.append(given)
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
        text, _ = formats.decode(formats.read_file(path, path), path)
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
