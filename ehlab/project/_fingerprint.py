"""All that decides what the compiler makes of a source file.

The preprocessor runs for every fingerprint, since only it knows which header a search finds today,
and what `__has_include` sees. Each file that it reads is hashed, as is each file that a flag names.
"""

from __future__ import annotations

import contextlib
import datetime
import hashlib
import os
import platform
import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ehlab.inputs.discovery import Input
from ehlab.inputs.formats import is_binary
from ehlab.inputs.loading import is_rust
from ehlab.llvm.clang import files_read, files_read_by_each
from ehlab.llvm.tools import require_tool, tool_version
from ehlab.project._cache import key_of
from ehlab.support.errors import Error, Timeout

_MODULES = re.compile(r"-f(?!no-).*module")  # the preprocessor does not open what is imported
_CLOCK = re.compile(rb"__(?:DATE|TIME|TIMESTAMP)__")
# Inline assembly can read files, which the preprocessor does not list.
_ASSEMBLER_READS = re.compile(rb'\.(?i:incbin\b|include\s+\\?")')
# Those that change the code, and not only which headers are found.
_VARIABLES = re.compile(r"CCC_|CLANG_|_?CL_?$|SDKROOT|SOURCE_DATE|\w*_DEPLOYMENT_TARGET$|RUST")
_FILES_IN_A_BATCH = 12  # clang's list for a batch grows with the square of this
_DEEPEST_RESPONSE_FILE = 8
_SETTLED_NANOSECONDS = 2_000_000_000  # the coarsest file times are those of FAT

_Stamp = tuple[int, ...]


class Fingerprint(NamedTuple):
    """`key` is empty where not all that the compiler reads can be known."""

    key: str = ""
    stamps: str = ""  # they differ after any write, even one that is undone


class _Contents(NamedTuple):
    digest: str = ""  # empty where the file cannot be read, or has the assembler read others
    clock: tuple[bytes, ...] = ()  # the macros of the date and the time that it mentions


def fingerprint(source: Input) -> Fingerprint:
    if is_rust(source.path):  # which has no preprocessor to say what it reads
        module = source.load()
        return Fingerprint(key_of(_settings(source), module.origin.sha256, str(module)))
    try:
        read = files_read(source.path, source.flags, source.text, source.folder)
        return _of_files({source: read})[source]
    except Timeout:
        raise
    except Error:  # compiling it will say what is wrong
        return Fingerprint()


def batches(sources: Iterable[Input]) -> Iterator[list[Input]]:
    """The files of a build that can be preprocessed together."""
    alike: dict[object, list[Input]] = {}
    for each in sources:
        is_plain = each.folder and each.text is None and not (each.fault or each.module)
        if is_plain and not is_rust(each.path) and os.path.isfile(each.path):
            alike.setdefault((each.flags, each.folder, Path(each.path).suffix), []).append(each)
    for group in (group for group in alike.values() if group[1:]):
        yield from (
            group[n : n + _FILES_IN_A_BATCH] for n in range(0, len(group), _FILES_IN_A_BATCH)
        )


def fingerprints(batch: Sequence[Input]) -> dict[Input, Fingerprint]:
    """It is empty if any of them fails."""
    with contextlib.suppress(Error):
        read = files_read_by_each([e.path for e in batch], batch[0].flags, batch[0].folder or "")
        return _of_files({each: read[each.path] for each in batch if each.path in read})
    return {}


def _settings(source: Input) -> list[object]:
    variables = {name: os.environ[name] for name in os.environ if _VARIABLES.match(name)}
    return [source.path, source.flags, source.folder, source.notes, source.text, variables]


def _of_files(read_by: Mapping[Input, list[str]]) -> dict[Input, Fingerprint]:
    """The sources share their flags, and most of their headers."""
    if not (first := next(iter(read_by), None)):
        return {}
    clang, folder = require_tool("clang", first.path), first.folder or ""
    flags = list(_expanded(first.flags, folder))
    if any(map(_MODULES.match, flags)):
        return dict.fromkeys(read_by, Fingerprint())
    configurations = sorted(Path(clang).resolve().parent.glob("*.cfg"))
    named = [*_files_in(flags, folder), *map(str, configurations), clang]
    stamps = {file: _stamp(file) for file in set(named).union(*read_by.values())}
    contents = {file: _contents(file, stamp) for file, stamp in stamps.items()}
    machine = platform.node() if any(flag.endswith("=native") for flag in flags) else ""

    def of(source: Input, read: list[str]) -> Fingerprint:
        given = _scanned(os.fsencode(" ".join([*flags, source.text or ""])))
        clock = {*given.clock, *(macro for file in read for macro in contents[file].clock)}
        files = [*read, *named]
        digests = [given.digest, *(contents[file].digest for file in files)]
        if not all(digests) or clock - {b"__DATE__"}:
            return Fingerprint()
        date = str(datetime.date.today()) if clock else ""
        key = key_of(_settings(source), read, digests, date, machine, tool_version(clang))
        return Fingerprint(key, key_of([stamps[file] for file in files]))

    return {source: of(source, read) for source, read in read_by.items()}


def _expanded(flags: Iterable[str], folder: str, depth: int = 0) -> Iterator[str]:
    """With the words of each response file after its name."""
    last = ""
    for flag in flags:
        yield flag
        is_response = flag.startswith(("@", "--config=")) or last == "--config"
        path = os.path.join(folder, flag.removeprefix("@").removeprefix("--config="))
        if is_response and depth < _DEEPEST_RESPONSE_FILE and os.path.isfile(path):
            words = os.fsdecode(Path(path).read_bytes()).replace('"', "").split()
            yield from _expanded(words, folder, depth + 1)
        last = flag


def _files_in(flags: Iterable[str], folder: str) -> Iterator[str]:
    """Profiles, plugins, lists and response files."""
    for flag in flags:
        names = [flag.removeprefix("@"), flag.rpartition("=")[2]]
        if flag.startswith("-fprofile"):  # which may name only a folder, or nothing
            names.append(os.path.join(flag.partition("=")[2], "default.profdata"))
        yield from filter(os.path.isfile, (os.path.join(folder, name) for name in names))


def _stamp(path: str) -> _Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _contents(path: str, stamp: _Stamp) -> _Contents:
    """Most files share most headers. A recent one may be written again within one clock tick."""
    if not stamp:
        return _Contents()
    is_settled = time.time_ns() - max(stamp[:2]) > _SETTLED_NANOSECONDS
    return _settled_contents(path, stamp) if is_settled else _read(path)


@lru_cache(maxsize=1 << 16)
def _settled_contents(path: str, stamp: _Stamp) -> _Contents:
    return _read(path)


def _read(path: str) -> _Contents:
    if not os.path.isfile(path):  # a device may never end
        return _Contents()
    try:
        data = Path(path).read_bytes()
    except OSError:
        return _Contents()
    # A program, such as the compiler, has these words without using them.
    return _Contents(hashlib.sha256(data).hexdigest()) if is_binary(data) else _scanned(data)


def _scanned(data: bytes) -> _Contents:
    if _ASSEMBLER_READS.search(data):
        return _Contents()
    return _Contents(hashlib.sha256(data).hexdigest(), tuple(set(_CLOCK.findall(data))))
