"""What is run: a command, the tests of a CTest folder, or source files that are built first."""

from __future__ import annotations

import hashlib
import json
import os
import shlex
import shutil
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ehlab.injection._binaries import Binary, binary, is_elf
from ehlab.injection._building import build
from ehlab.inputs.loading import SOURCE_SUFFIXES, Flags, split_flags
from ehlab.project import Inputs, Project, find_settings, read_settings
from ehlab.support.errors import Error
from ehlab.support.files import temporary_space

_BUILT_HERE = '"<built>"'


@dataclass(frozen=True)
class Command:
    """One test, or the whole program."""

    words: tuple[str, ...]
    folder: str
    name: str = ""
    variables: tuple[str, ...] = ()  # as NAME=VALUE
    is_meant_to_fail: bool = False

    @property
    def binary(self) -> Binary | None:
        return binary(os.path.join(self.folder, self.words[0]))

    def adding(self, *words: str, name: str = "") -> Command:
        return replace(self, words=(*self.words, *words), name=name or self.name)


class Program:
    """`project` has the workers and the cache, and the source files if there are any.

    A program that was built here lasts as long as this object.
    """

    def __init__(
        self, given: Inputs, flags: Flags, args: Flags, *, is_for_injection: bool, **options: Any
    ) -> None:
        self.notes: list[str] = []
        arguments = split_flags(args if isinstance(args, str) else _texts(args))
        words = command_in(given)
        self.project = Project([] if words else given, flags, **options)
        self.is_built_here = not words
        if words and (settings := find_settings()):  # an executable cannot be among its inputs
            self.project.triage = read_settings(settings).triage
        if words and self.project.flags:
            raise Error(f"{words[0]} is built already, so it takes no flags for a compiler")
        if not words:
            if not self.project.inputs:
                raise Error("give a program to run: an executable, or source files with a `main`")
            with temporary_space():
                self._folder = tempfile.TemporaryDirectory(prefix="ehlab-")
            words = (os.path.join(self._folder.name, "program"),)
            self.notes = build(self.project, Path(words[0]), is_for_injection=is_for_injection)
        self.command = Command((*words, *arguments), os.getcwd())
        self._inputs = _spelt_inputs(given, self.project)
        self.label = os.path.basename(self.project.files[0] if self.is_built_here else words[0])

    def identity(self, module: str) -> str:
        """Changes when the executable or library does."""
        if self.is_built_here and module == os.path.realpath(self.command.words[0]):
            return hashlib.sha256(Path(module).read_bytes()).hexdigest()
        status = os.stat(module) if os.path.exists(module) else None
        return f"{module} {status and (status.st_size, status.st_mtime_ns)}"

    def portable(self, log: str) -> str:
        """A log without the path of this build, which the next build will not have."""
        return log.replace(self._spelt_path, _BUILT_HERE) if self.is_built_here else log

    def local(self, log: str) -> str:
        return log.replace(_BUILT_HERE, self._spelt_path)

    @property
    def _spelt_path(self) -> str:
        return json.dumps(os.path.realpath(self.command.words[0]), ensure_ascii=False)

    def command_line(self, options: Iterable[str], test: Command) -> str:
        """The `ehlab inject` that runs `test`, for a shell."""
        words = ["ehlab", "inject", *options]
        if self.is_built_here:
            flags = [f"--flags={shlex.join(self.project.flags)}"] if self.project.flags else []
            words += [*flags, *self._inputs, *(["--", *test.words[1:]] if test.words[1:] else [])]
        else:
            words += ["--", *test.words]
        line = shlex.join(["env", *test.variables, *words] if test.variables else words)
        is_here = test.folder == self.command.folder
        return line if is_here else f"(cd {shlex.quote(test.folder)} && {line})"


def _texts(args: Iterable[Any]) -> list[str]:
    return [os.fspath(each) if isinstance(each, os.PathLike) else str(each) for each in args]


def command_in(given: Inputs) -> tuple[str, ...]:
    """Empty where it names source files."""
    one = given[0] if isinstance(given, list | tuple) and len(given) == 1 else given
    if not isinstance(one, str | os.PathLike):
        return ()
    path = os.fspath(one)
    if os.path.isfile(os.path.join(path, "CTestTestfile.cmake")):
        return (shutil.which("ctest") or "ctest", "--test-dir", os.path.abspath(path))
    if os.path.isfile(os.path.join(path, "CMakeCache.txt")):
        raise Error(
            f"{path}: this build has no tests for CTest, which needs enable_testing(). "
            "Name the executable of its tests instead"
        )
    if path.lower().endswith((*SOURCE_SUFFIXES, ".json", ".toml")) or os.path.isdir(path):
        return ()
    if os.path.isfile(path) and os.access(path, os.X_OK):
        return (os.path.abspath(path),)
    if is_elf(path):
        raise Error(f"{path}: it is not executable")
    if found := shutil.which(path):
        return (os.path.abspath(found),)
    if not os.path.exists(path) and "*" not in path:
        raise Error(f"{path}: there is no such program or file")
    return ()


def _spelt_inputs(given: Inputs, project: Project) -> list[str]:
    listed = given if isinstance(given, list | tuple) else [given]
    if all(isinstance(each, str | os.PathLike) for each in listed):
        return _texts(listed)
    return [] if project.settings.values else [each.path for each in project.inputs.values()]
