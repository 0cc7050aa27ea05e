"""All that decides what the compiler makes of a source file.

The preprocessor runs for every fingerprint. Only it knows which header a search finds today, what
`__has_include` and `#embed` see, and what `__DATE__` is. Its output loses comments and columns, so
each file that it entered is hashed too, as is each file that a flag names.
"""

from __future__ import annotations

import codecs
import hashlib
import os
import re
import time
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import is_rust
from ehlab.llvm.tools import require_tool, tool_version
from ehlab.project._cache import key_of

_ENTERED = re.compile(rb'\n# 1 "([^<].*)" 1')
_LINE_MARKER = re.compile(rb'(?m)^# \d+ "')
# The preprocessor does not show what a module holds.
_IMPORT = re.compile(rb"\n(?:#pragma clang module import |(?:export )?import[ <\"][^\n(=]*;)")
# Those of the driver's that change the code and not the preprocessor's output.
_VARIABLES = re.compile(r"CCC_|CLANG_|_?CL_?$|SDKROOT|.*_DEPLOYMENT_TARGET$|RUST")
_DEEPEST_RESPONSE_FILE = 8
_SETTLED_NANOSECONDS = 2_000_000_000  # the coarsest file times are those of FAT

_Stamp = tuple[int, ...]


class Fingerprint(NamedTuple):
    """`key` is empty where not all that the compiler reads can be known."""

    key: str
    expanded: str = ""  # a hash of the preprocessed text, or for Rust the IR itself
    stamps: tuple[_Stamp, ...] = ()  # they differ after any write, even one that is undone


def fingerprint(source: Input) -> Fingerprint:
    variables = {name: value for name, value in os.environ.items() if _VARIABLES.match(name)}
    settings = [source.path, source.flags, source.folder, source.notes, source.text, variables]
    if is_rust(source.path):  # which has no preprocessor to say what it reads
        module = source.load()
        return Fingerprint(key_of(settings, module.origin.sha256, str(module)), str(module))
    clang = require_tool("clang", f"{source.path}: reading source code")
    text = source.compile("preprocessed")
    expanded = hashlib.sha256(text).hexdigest()
    if _IMPORT.search(text) or not _LINE_MARKER.search(text):
        return Fingerprint("", expanded)
    entered = (os.fsdecode(codecs.escape_decode(name)[0]) for name in _ENTERED.findall(text))
    named = [*dict.fromkeys([*entered, *_files_in_flags(source.flags, source.folder or "")])]
    files = [os.path.join(source.folder or "", name) for name in named]
    files += [source.path] if source.text is None else []
    files += [clang, *map(str, sorted(Path(clang).resolve().parent.glob("*.cfg")))]
    stamps = tuple(map(_stamp, files))
    digests = list(map(_digest, files, stamps))
    return Fingerprint(key_of(settings, expanded, digests, tool_version(clang)), expanded, stamps)


def _files_in_flags(flags: Iterable[str], folder: str, depth: int = 0) -> Iterator[str]:
    """Profiles, plugins and lists, also those that a response file names."""
    for flag in flags:
        for name in dict.fromkeys([flag.removeprefix("@"), flag.rpartition("=")[2]]):
            path = os.path.join(folder, name)
            if flag.startswith("-fprofile") and os.path.isdir(path):
                yield os.path.join(name, "default.profdata")
            elif os.path.isfile(path):
                yield name
                if flag.startswith(("@", "--config")) and depth < _DEEPEST_RESPONSE_FILE:
                    words = os.fsdecode(Path(path).read_bytes()).replace('"', "").split()
                    yield from _files_in_flags(words, folder, depth + 1)
        if flag in ("-fprofile-use", "-fprofile-instr-use"):
            yield "default.profdata"


def _stamp(path: str) -> _Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):  # a file that was preprocessed elsewhere names its own headers
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _digest(path: str, stamp: _Stamp) -> str:
    """Most files share most headers. A recent one may be written again within one clock tick."""
    if not stamp:
        return ""
    is_settled = time.time_ns() - max(stamp[:2]) > _SETTLED_NANOSECONDS
    return _settled_digest(os.path.abspath(path), stamp) if is_settled else _read_digest(path)


@lru_cache(maxsize=1 << 16)
def _settled_digest(path: str, stamp: _Stamp) -> str:
    return _read_digest(path)


def _read_digest(path: str) -> str:
    try:
        if not os.path.isfile(path):  # a device may never end
            return ""
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""
