"""A finding: one thing that is wrong, or worth knowing, at one place."""

from __future__ import annotations

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ehlab.source.text import SourceFile
from ehlab.support.errors import Error
from ehlab.support.frames import frame
from ehlab.support.text import to_bytes

if TYPE_CHECKING:
    import pandas as pd

_POSITION = re.compile(r"(?:[^\s:]|:[\\/])*:\d+\b|\bline \d+|%\d+")  # edits elsewhere move these


class Stop(NamedTuple):
    """A place on the way to a finding."""

    file: str
    line: int | None
    sentence: str


@dataclass(frozen=True)
class Finding:
    """`level` is "error", "warning" or "note". Only a note is not a fault.

    `function` is a linkage name, and `name` the qualified name in the source. `column` counts
    bytes, as clang's messages do, and is 0 where it is not known.
    """

    rule: str
    message: str
    function: str = ""
    file: str = ""
    line: int | None = None
    source: str = ""  # the place by debug information, where `file` is IR
    instructions: tuple[str, ...] = ()  # those involved, the offender first
    level: str = "error"
    column: int = 0
    name: str = ""
    type: str = ""  # of the exception
    path: tuple[Stop, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        where = place(self.file, self.line)
        if self.line is None and self.function:
            where += f": in {self.function}"
        return f"{where}: {self.rule}: {self.message}"

    @property
    def diagnostic(self) -> str:
        """As a compiler would print it, for editors and CI to pick up."""
        return f"{place(self.file, self.line)}: {self.level}: {self.message} [{self.rule}]"


class Findings(list[Finding]):
    """A list that prints a finding to a line."""

    @property
    def frame(self) -> pd.DataFrame:
        first = ["rule", "level", "file", "line", "column", "function", "name", "message"]
        whole = frame(self, Finding)
        return whole[[*first, *whole.columns.drop(first)]]

    def __repr__(self) -> str:
        return "\n".join(map(str, self)) or "[]"


def place(file: str, line: int | None) -> str:
    return f"{file}:{line}" if line else file


def relative_name(file: str, root: Path) -> str:
    """With forward slashes; from `root` where the file is under it, and else absolute."""
    path = Path(os.path.abspath(file))
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def source_file(path: str) -> SourceFile | None:
    try:
        return SourceFile.read(path) if os.path.isfile(path) else None
    except Error:
        return None


def fingerprints(findings: Iterable[Finding], root: Path) -> Iterator[str]:
    """Each differs from all the others, and outlasts edits to other lines and a moved checkout."""
    seen: Counter[str] = Counter()
    read = cache(source_file)
    for each in findings:
        file = read(each.file)
        code = "".join(file.line(each.line).split()) if file and each.line else ""
        message = _POSITION.sub("", each.message)
        parts = (each.rule, relative_name(each.file, root), each.function, each.type, code, message)
        digest = hashlib.sha256(to_bytes("\0".join(parts))).hexdigest()[:32]
        seen[digest] += 1
        yield f"{digest}:{seen[digest]}"
