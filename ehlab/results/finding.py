"""A finding: one thing that is wrong, or worth knowing, at one place."""

from __future__ import annotations

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ehlab.ir.symbols import without_arguments
from ehlab.source.text import SourceFile
from ehlab.support.errors import Error
from ehlab.support.frames import FOR_VIEWS, frame
from ehlab.support.text import to_bytes
from ehlab.support.wording import enumerated

if TYPE_CHECKING:
    import pandas as pd

LEVELS = ("note", "warning", "error")

_NUMBERED = re.compile(r"(?<=\$_)\d+|(?<='lambda)\d+|(?<='unnamed)\d+|(?<=<lambda_)\d+|\.\d+$")
_UNSTABLE = re.compile(r"\ufeff|(?<=[%!#])\d+")  # a byte-order mark, and the numbers of IR


class Stop(NamedTuple):
    """A place on the way to a finding."""

    file: str
    line: int | None
    sentence: str


class Link(NamedTuple):
    """A throw or a call in your code by which an exception gets to a finding.

    Attributes:
        type: That of the exception.
        file: Where the throw or the call is, with `line`.
        name: The function that has it.
        source: What throws, or the function out of which the exception comes.
        is_throw: Whether the exception starts here, or in a library's function that is called here.
        is_likely: False if it takes a lack of memory, undefined code or something unlikely.
    """

    type: str
    file: str
    line: int | None
    name: str
    source: str
    is_throw: bool
    is_likely: bool


@dataclass(frozen=True)
class Finding:
    """One place that a rule reports.

    Attributes:
        rule: One of docs/reference/rules.md.
        level: "error", "warning" or "note". Only a note is not a fault.
        message: What is wrong, and why it matters.
        function: The linkage name.
        name: The qualified name in the source.
        file: Where it is, with `line`. Bitcode has no lines.
        column: It counts bytes, as clang's messages do, and is 0 where it is not known.
        source: The place by debug information, where `file` is IR.
        instructions: The text of those involved, the offender first.
        type: That of the exception. Where several get here it is the likeliest, and `types` has
            all.
        throws: Each throw that gets here, the likeliest first. For a lack of memory and for
            undefined code, only the nearest is listed. A callback of a library's user comes second.
        path: The way from the likeliest throw, or the steps of a run.
        seen: Whether a real run has shown it.
        links: Each throw and call on any way here, as a `Link`. For a lack of memory and for
            undefined code, it has only the calls in the function itself.
    """

    rule: str
    message: str
    function: str = ""
    file: str = ""
    line: int | None = None
    source: str = ""
    instructions: tuple[str, ...] = ()
    level: str = "error"
    column: int = 0
    name: str = ""
    type: str = ""
    path: tuple[Stop, ...] = field(default=(), repr=False)
    types: tuple[str, ...] = ()
    throws: tuple[Stop, ...] = field(default=(), repr=False)
    seen: bool = False
    links: tuple[Link, ...] = field(default=(), repr=False, compare=False, metadata=FOR_VIEWS)
    # Where it stands for several lines, one for each; accepting a line must not hide the others.
    parts: tuple[Finding, ...] = field(default=(), repr=False, compare=False, metadata=FOR_VIEWS)

    def __str__(self) -> str:
        where = place(self.file, self.line)
        if self.line is None and self.function:
            where += f": in {self.function}"
        return f"{where}: {self.rule}: {self.message}"

    @property
    def all_types(self) -> tuple[str, ...]:
        return self.types or ((self.type,) if self.type else ())

    @property
    def brief(self) -> str:
        """The message, with files named without their folders."""
        files = {self.file, *(stop.file for stop in (*self.throws, *self.path))}
        files.update(link.file for link in self.links)
        message = self.message
        for file in sorted(filter(None, files), key=len, reverse=True):
            message = message.replace(f"{file}:", f"{Path(file).name}:")
        return message

    @property
    def diagnostic(self) -> str:
        """As a compiler would print it, for editors and CI to pick up."""
        return f"{place(self.file, self.line)}: {self.level}: {self.message} [{self.rule}]"


class Findings(list[Finding]):
    """What `verify_eh` and `lint` give: a list that prints a finding to a line."""

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each finding, as in `Result.findings`."""
        first = ["rule", "level", "file", "line", "column", "function", "name", "message"]
        whole = frame(self, Finding)
        return whole[[*first, *whole.columns.drop(first)]]

    def __repr__(self) -> str:
        return "\n".join(map(str, self)) or "[]"


def place(file: str, line: int | None) -> str:
    return f"{file}:{line}" if line else file


def short_place(file: str, line: int | None) -> str:
    return place(os.path.basename(file), line)


def places(lines: Iterable[tuple[str, int | None]], most: int) -> str:
    """`a.cpp:3, 7 and b.cpp:2`."""
    ordered = sorted(set(lines), key=lambda each: (each[0], each[1] or 0))
    words = [
        str(line) if index and line and ordered[index - 1][0] == file else place(file, line)
        for index, (file, line) in enumerate(ordered)
    ]
    return enumerated(words, most)


def relative_name(file: str, root: Path) -> str:
    """With forward slashes; from `root` where the file is under it, and else absolute."""
    path = Path(os.path.abspath(file))
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def fits_name(name: str, pattern: str) -> bool:
    """The pattern is a function's qualified name, which may lack template arguments, or a glob."""
    names = (name, without_arguments(name))
    return any(each == pattern or fnmatchcase(each, pattern) for each in names)


def source_file(path: str) -> SourceFile | None:
    try:
        return SourceFile.read(path) if os.path.isfile(path) else None
    except Error:
        return None


class Identity(NamedTuple):
    """What stays the same of a finding when other lines are edited, or the checkout is moved."""

    rule: str
    file: str
    name: str
    code: str  # of its line, without comments, literals and spaces


def identities(findings: Iterable[Finding], root: Path) -> Iterator[Identity]:
    read = cache(source_file)
    for each in findings:
        name, code = stable_name(each.name or each.function), code_at(read(each.file), each.line)
        yield Identity(each.rule, relative_name(each.file, root), name, code)


def stable_name(name: str) -> str:
    """Without what tells a template's instances apart, or numbers a file's lambdas."""
    return without_arguments(_NUMBERED.sub("", name))


def code_at(file: SourceFile | None, line: int | None) -> str:
    return _UNSTABLE.sub("", "".join(file.code_line(line).split())) if file and line else ""


def fingerprints(findings: Sequence[Finding], root: Path) -> Iterator[str]:
    """One for each finding, and no two alike."""
    seen: Counter[str] = Counter()
    for each, identity in zip(findings, identities(findings, root), strict=True):
        digest = hashlib.sha256(to_bytes("\0".join((*identity, each.type)))).hexdigest()[:32]
        seen[digest] += 1
        yield f"{digest}:{seen[digest]}"
