"""Compile a file with the GCC that is installed, for a build that uses GCC.

A compilation database may be anyone's. So the program is looked for on PATH by its name alone, it
runs in a scratch folder, and it gets only flags that are known to load and run nothing. GCC has no
overlay, so the file and the headers that are not the system's are copied into that folder.
"""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ehlab.llvm.tools import Finished, run_tool
from ehlab.support.errors import Error
from ehlab.support.files import scratch_folder

_GCC = re.compile(r"(?:[\w.]+-)*g(?:cc|\+\+)(?:-[\d.]+)?(?:-posix|-win32)?")
_WITH_PATH = re.compile(r"(-I|-i(?:quote|system|dirafter|nclude|macros)|--sysroot=?)(.*)", re.S)
_WITH_WORD = ("-D", "-U", "-x", "--param")
_COPIED = ("-I", "-iquote", "-include", "-imacros")
_HARMLESS = re.compile(
    r"-[DU].+|-(?:std|-param)=[\w+=-]+|-O\w*|-pthread|-pedantic|-ansi|-nostdinc(?:\+\+)?|-x[\w+-]+"
    r"|-(?:[mW]|f(?!plugin|module|dump|opt-info|profile|lto|compare|diagn))[\w+-]+(?:=[\w.+,-]+)?"
)
_PREREQUISITE = re.compile(r"(?:\\[ #]|\S)+")


class Compiled(NamedTuple):
    object: bytes
    warnings: int


def find_gcc(name: str) -> str | None:
    """The program on PATH, where `name` is that of a GCC."""
    return shutil.which(name) if _GCC.fullmatch(name) else None


@cache
def gcc_version(gcc: str) -> str:
    return os.fsdecode(run_tool([gcc, "--version"], doing=gcc).stdout).partition("\n")[0]


def own_files(gcc: str, path: str, flags: Sequence[str], folder: str) -> list[str]:
    """The source file, and the headers that it includes but for the system's."""
    with scratch_folder() as scratch:
        words = [*_arguments(flags, folder), "-MM", "-MT", "_", os.path.abspath(path)]
        rule = os.fsdecode(_run(gcc, words, path, scratch).stdout)
    names = _PREREQUISITE.findall(re.sub(r"\\\r?\n", " ", rule))[1:]
    return [re.sub(r"\\([ #])", r"\1", name).replace("$$", "$") for name in names]


def run_gcc(
    gcc: str, path: str, flags: Sequence[str], folder: str, files: Mapping[str, bytes]
) -> Compiled:
    """`files` has what is to be read for each name that `own_files` gave."""
    with scratch_folder() as scratch:
        root = str(scratch / "root")
        for name, data in files.items():
            copy = Path(_below(root, name))
            if not Path(os.path.normpath(copy)).is_relative_to(root):
                raise Error(f"{path}: it includes {name}, which is above the root folder")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
        words = [*_arguments(flags, folder, root), f"-ffile-prefix-map={root}=", "-c"]
        done = _run(gcc, [*words, _below(root, os.path.abspath(path)), "-o", "a.o"], path, scratch)
        return Compiled((scratch / "a.o").read_bytes(), done.stderr.count(" [-W"))


def _run(gcc: str, words: list[str], path: str, scratch: Path) -> Finished:
    name = os.path.basename(gcc)
    done = run_tool([gcc, *words], doing=f"{path}: {name}", folder=str(scratch))
    if done.status:
        said = done.stderr.replace(str(scratch / "root"), "")
        raise done._replace(stderr=said).refusal(path, name)
    return done


def _below(root: str, path: str) -> str:
    return root + os.path.splitdrive(path)[1] if root else path


def _arguments(flags: Sequence[str], folder: str, root: str = "") -> Iterator[str]:
    """From the flags as they are for clang. Paths into the project lead below `root`."""
    words = iter(flag for flag in flags if flag != "-Xclang")
    for word in words:
        if found := _WITH_PATH.fullmatch(word):
            option, given = found[1].rstrip("="), found[2] or next(words, "")
            path = os.path.realpath(os.path.join(folder, given))
            if option in ("-include", "-imacros") and not os.path.exists(path):
                yield from (option, given)  # it is looked for along the path
                continue
            is_copied = root and option in _COPIED and os.path.exists(_below(root, path))
            yield from (option, _below(root, path) if is_copied else path)
        elif word in _WITH_WORD:
            joined = word + "=" * word.startswith("--") + next(words, "")
            yield from filter(_HARMLESS.fullmatch, [joined])
        elif word == "-mllvm":
            next(words, "")
        elif _HARMLESS.fullmatch(word):
            yield word
