"""Expand what a user names (files, folders, globs, compilation databases) into single inputs."""

from __future__ import annotations

import glob
import hashlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ehlab.inputs import containers, formats
from ehlab.inputs.arguments import listed
from ehlab.inputs.compilation_database import read_database
from ehlab.inputs.loading import SOURCE_SUFFIXES, Flags, from_bytes, is_rust, source_in, split_flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.llvm.clang import Output, run_clang
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.files import PathLike
from ehlab.support.text import to_bytes

_IR_SUFFIXES = (".ll", ".bc")
_CRATE_ROOTS = ("lib.rs", "main.rs")


@dataclass(frozen=True)
class Input:
    """One file, with what is needed to make a module of it at any stage."""

    path: str
    flags: tuple[str, ...] = ()
    folder: str | None = None  # of its entry in a compilation database
    module: Module | None = None  # where the user gave one, and `path` is only its name
    fault: str = ""  # why a database gave no inputs
    text: str | None = None  # source that was pasted or edited, and stands for the file
    notes: tuple[str, ...] = ()  # what was dropped from its command, or assumed
    # Of its entry in a database: the build's compiler if that is not clang, and the object file.
    compiler: str = field(default="", compare=False)
    output: str = field(default="", compare=False)

    @staticmethod
    def of(module: Module) -> Input:
        """The source that a module was compiled from; else, or once edited, the module."""
        origin = module.origin
        if not origin.stage or module.is_edited:
            return Input(module.name, module=module)
        text = None if origin.on_disk and _digest(origin.name) == origin.sha256 else origin.source
        return Input(origin.name, origin.flags, origin.folder, text=text, notes=origin.notes)

    @property
    def is_source(self) -> bool:
        """Whether it can be compiled again, at another stage or with other flags."""
        return self.module is None and source_in(self.read(), self.path, self.flags) is not None

    def with_flags(self, *flags: str) -> Input:
        """With more of clang's flags. Rust is left as it is, but for `-g`, which rustc has too."""
        if is_rust(self.path):
            flags = ("-Cdebuginfo=2",) if "-g" in flags and "-g" not in self.flags else ()
        return replace(self, flags=(*self.flags, *flags))

    def adding(self, flags: tuple[str, ...]) -> Input:
        """With the user's flags. A module that was compiled to the end gives way to its source."""
        if not flags:
            return self
        is_final = self.module is not None and self.module.origin.stage == Stage.FINAL
        found = Input.of(self.module) if self.module and is_final else self
        return replace(found, flags=(*found.flags, *flags))

    def compile(self, output: Output, clang: str | None = None) -> bytes:
        """What clang makes of the source, with its own flags."""
        if is_rust(self.path):
            raise NotApplicable(f"{self.path}: this needs a language that clang compiles")
        done = run_clang(self.path, self.flags, self.text, self.folder, output=output, clang=clang)
        return done.stdout

    def read(self) -> bytes:
        if self.fault:
            raise Error(self.fault)
        if self.text is not None:
            return to_bytes(self.text)
        if self.module is None:
            return containers.read_input(self.path)
        return self.module.as_written().encode()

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
            notes=self.module.origin.notes if self.module else self.notes,
        )


Paths = PathLike | Module | Input | Iterable[PathLike | Module | Input]


class PassedOver(NamedTuple):
    """A file that could be taken for an input and is not one. `reason` is a clause."""

    path: str
    reason: str


class Discovery(NamedTuple):
    inputs: list[Input]
    passed_over: list[PassedOver]


def discover(paths: Paths, flags: Flags = ()) -> Discovery:
    """Each input once, in a fixed order. A missing file or a bad database fails when read."""
    inputs: dict[Input, Input] = {}
    passed_over: list[PassedOver] = []
    repeated: list[PassedOver] = []
    for found in _candidates(paths, split_flags(flags)):
        if isinstance(found, PassedOver):
            passed_over.append(found)
        elif (first := inputs.setdefault(_identity(found), found)).path != found.path:
            repeated.append(PassedOver(found.path, f"it is the same file as {first.path}"))
    taken = {os.path.realpath(found.path) for found in inputs.values()}
    left = [each for each in passed_over if os.path.realpath(each.path) not in taken]
    return Discovery(list(inputs.values()), list(dict.fromkeys(left + repeated)))


def _identity(found: Input) -> Input:
    is_a_file = found.module is None and found.text is None and "\0" not in found.path
    return replace(found, path=os.path.realpath(found.path), notes=()) if is_a_file else found


def _digest(path: str) -> str:
    try:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()
    except OSError:
        return ""


def _candidates(paths: Paths, flags: tuple[str, ...]) -> Iterator[Input | PassedOver]:
    for given in listed(paths):
        if isinstance(given, Module):
            yield Input(given.name, module=given).adding(flags)
        elif isinstance(given, Input):
            yield given.adding(flags)
        elif isinstance(given, str | os.PathLike):
            for match in _matches(os.fspath(given)):
                expand = _in_folder if os.path.isdir(match) else _in_file
                yield from expand(match, flags)
        else:
            hint = "; use its .module" if hasattr(given, "module") else ""
            kind = type(given).__name__
            raise Error(f"expected a file, a folder, a glob or a module, not {kind}{hint}")


def _matches(name: str) -> list[str]:
    return [name] if os.path.exists(name) else sorted(glob.glob(name, recursive=True)) or [name]


def _in_file(path: str, flags: tuple[str, ...]) -> Iterator[Input | PassedOver]:
    if path.lower().endswith(".json"):
        for entry in read_database(path):
            if entry.skipped:
                yield PassedOver(entry.file, entry.skipped)
            else:
                words = (*entry.flags, *flags)
                found = Input(entry.file, words, entry.folder, fault=entry.fault, notes=entry.notes)
                yield replace(found, compiler=entry.compiler, output=entry.output)
    elif path.lower().endswith(containers.SUFFIXES):
        members = list(_in_container(path))
        # A file that was asked for by name fails when read, and says why.
        yield from members if any(isinstance(each, Input) for each in members) else [Input(path)]
    else:
        yield Input(path, flags)


def _in_container(path: str) -> Iterator[Input | PassedOver]:
    try:
        data = formats.read_file(path, path)
        files = containers.members(data, path) if formats.is_archive(data) else {path: data}
    except Error as error:
        yield Input(path, fault=str(error))
        return
    for name, content in files.items():
        has_bitcode = containers.may_hold_bitcode(content)
        yield Input(name) if has_bitcode else PassedOver(name, "it has no bitcode")


def _in_folder(top: str, flags: tuple[str, ...]) -> Iterator[Input | PassedOver]:
    """IR, source, and whatever has bitcode in it."""
    unlisted: list[OSError] = []
    crates: list[str] = []
    entered: dict[str, str] = {}
    for folder, folders, files in os.walk(top, onerror=unlisted.append, followlinks=True):
        if (first := entered.setdefault(os.path.realpath(folder), folder)) != folder:
            yield PassedOver(folder, f"it is the same folder as {first}")
            folders.clear()
            continue
        for name in sorted(folders):
            if name.startswith(".") and name not in (".git", ".hg", ".svn"):
                yield PassedOver(os.path.join(folder, name), "it is hidden")
        # Links come last, so that a folder goes by its own name.
        folders[:] = sorted(
            (name for name in folders if not name.startswith(".")),
            key=lambda name: (os.path.islink(os.path.join(folder, name)), name),
        )
        crates += [os.path.join(folder, "")] if set(_CRATE_ROOTS) & set(files) else []
        is_in_crate = os.path.join(folder, "").startswith(tuple(crates))
        superseded = dict(_superseded(folder, files))
        for name in sorted(files):
            path, suffix = os.path.join(folder, name), Path(name).suffix.lower()
            if suffix not in (*_IR_SUFFIXES, *SOURCE_SUFFIXES, *containers.SUFFIXES):
                continue
            if name.startswith("."):
                yield PassedOver(path, "it is hidden")
            elif suffix in containers.SUFFIXES:
                yield from _in_container(path)
            elif name in superseded:
                yield PassedOver(path, superseded[name])
            elif is_rust(name) and is_in_crate and name not in _CRATE_ROOTS:
                yield PassedOver(path, "it is a module of a crate, which is read from its root")
            else:
                yield Input(path, flags)
    yield from (Input(error.filename) for error in unlisted)  # each fails when it is read


def _superseded(folder: str, files: list[str]) -> Iterator[tuple[str, str]]:
    """The older of a source file and IR of the same name, with why. The source wins a tie."""
    sources = {
        Path(name).stem: name for name in files if Path(name).suffix.lower() in SOURCE_SUFFIXES
    }
    for ir in files:
        if ir.lower().endswith(_IR_SUFFIXES) and (source := sources.get(Path(ir).stem)):
            if _modified(folder, ir) > _modified(folder, source):
                yield source, f"its IR, {ir}, is beside it and is newer"
            else:
                yield ir, f"its source, {source}, is beside it and is newer"


def _modified(folder: str, name: str) -> int:
    try:
        return os.stat(os.path.join(folder, name)).st_mtime_ns
    except OSError:
        return 0
