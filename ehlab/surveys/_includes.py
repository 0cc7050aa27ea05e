"""Tell that a source file's headers are as they were, without preprocessing it again.

A header is unchanged while its size and its times are. A new header can take an old one's place in
the search, so the folders that are searched must also list the same names. Where any of this
differs, the file is preprocessed, and that decides.
"""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from ehlab.inputs.discovery import Input
from ehlab.surveys._store import key_of

_LINE_MARKER = re.compile(rb'\n# 1 "([^<].*)" 1')
_OWN = re.compile(rb'\n# 1 "([^<].*)" 1(?=\r?\n)')  # a header that is not the system's
_ASKS_FOR_A_FILE = re.compile(rb"#\s*embed|__has_(?:include|embed)")  # which leaves no line marker
_SEARCH_OPTION = re.compile(r"[-/]I|-(?:isystem|iquote|idirafter|F)")
_HIDES_A_FILE = re.compile(r"@|-P$|--config|--driver-mode|.*(?:pch|module|vfsoverlay|line-markers)")
_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "OBJC_INCLUDE_PATH", "SDKROOT")
_CLOCK_TICK = 50_000_000  # nanoseconds; a file's times are no finer than the kernel's tick


class Includes(NamedTuple):
    headers: list[str]
    state: str  # empty where it cannot be relied on


def includes_of(source: Input, preprocessed: bytes, identity: str, started: int) -> Includes:
    """`identity` stands for all else that decides the result. `started` is when clang was."""
    names = dict.fromkeys(map(os.fsdecode, _LINE_MARKER.findall(preprocessed)))
    headers = [os.path.join(source.folder or "", name) for name in names]
    try:
        is_settled = all(os.stat(each).st_ctime_ns < started - _CLOCK_TICK for each in headers)
        own = (
            os.path.join(source.folder or "", os.fsdecode(n)) for n in _OWN.findall(preprocessed)
        )
        texts = [source.read(), *(Path(header).read_bytes() for header in set(own))]
        is_settled &= not any(map(_ASKS_FOR_A_FILE.search, texts))
    except OSError:
        is_settled = False
    if not is_settled or any(map(_HIDES_A_FILE.match, source.flags)):
        return Includes([], "")
    return Includes(headers, state_of(source, headers, identity))


def state_of(source: Input, headers: list[str], identity: str) -> str:
    searched = [os.path.dirname(source.path)]
    for flag, following in zip(source.flags, (*source.flags[1:], ""), strict=False):
        if option := _SEARCH_OPTION.match(flag):
            searched.append(os.path.join(source.folder or "", flag[option.end() :] or following))
    folders = dict.fromkeys(map(os.path.dirname, headers))
    inner = (os.path.join(top, os.path.basename(each)) for top in searched for each in folders)
    listings = [_listing(folder) for folder in (*folders, *searched, *inner)]
    surroundings = [os.getcwd(), *map(os.environ.get, _VARIABLES)]
    return key_of(identity, surroundings, listings, [*map(_stamp, headers)])


def _listing(folder: str) -> list[str] | None:
    try:
        return sorted(os.listdir(folder or os.curdir))
    except OSError:
        return None


def _stamp(file: str) -> tuple[int, ...] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
