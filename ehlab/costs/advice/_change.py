"""A change that could be advised, with its row in the frame."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ehlab.costs._trials import Edited, Trials
from ehlab.inputs.discovery import Input
from ehlab.source.patches import USUAL_CONTEXT, Edit, Patch
from ehlab.source.text import SourceFile
from ehlab.source.trials import Trial
from ehlab.support.errors import Error
from ehlab.support.files import from_here

THROWS, NOEXCEPT, DESTRUCTOR = "throws", "noexcept", "destructor"
ALLOCATION, SCHEME = "allocation", "scheme"

Edits = dict[SourceFile, set[Edit]]


class Verdict(NamedTuple):
    safe: bool | None  # None where it depends on something that ehlab cannot see
    risk: str


@dataclass
class Row:
    change: str
    advice: str
    saved_bytes: int | None
    saved_fraction: float | None
    safe: bool | None
    risk: str
    function: str = ""
    file: str = ""
    line: int | None = None
    patch: str | None = ""  # so typed that the column may hold bytes that are not UTF-8
    flags: str = ""
    build: str = ""
    advised: bool = False


@dataclass(eq=False)
class Change:
    """`labels` are of the inputs whose size it can affect."""

    row: Row
    labels: list[str]
    trial: Edited
    edits: Edits = field(default_factory=dict)
    is_for_each_file: bool = False  # it is made only in the files that compile with it

    @staticmethod
    def of_edits(row: Row, labels: list[str], edits: Edits) -> Change:
        change = Change(row, labels, Trial(Patch.of(edits)), edits)
        change.write_patch(USUAL_CONTEXT)
        return change

    def write_patch(self, context: int) -> None:
        """One `patch` command must take it, so its paths are all absolute if any is."""
        files = Patch.of(self.edits).files
        if any(os.path.isabs(file.path) for file in files):
            files = tuple(file._replace(path=os.path.abspath(file.path)) for file in files)
        self.row.patch = Patch(files).diff_with(context)

    def distance_to(self, other: Change) -> int | None:
        """The fewest lines between their edits; None if they edit no file in common."""
        distances = (
            abs(file.position(mine.start).line - file.position(theirs.start).line)
            for file in self.edits.keys() & other.edits.keys()
            for mine in self.edits[file]
            for theirs in other.edits[file]
        )
        return min(distances, default=None)


def joined(parts: Iterable[Edits]) -> Edits:
    whole: Edits = {}
    for edits in parts:
        for file, own in edits.items():
            whole.setdefault(file, set()).update(own)
    return whole


class Sources:
    """The files that changes edit, each read once."""

    def __init__(self, inputs: Iterable[Input]) -> None:
        self._pasted = {
            os.path.realpath(each.path): each for each in inputs if each.text is not None
        }
        self._files: dict[str, SourceFile] = {}

    def of_project(self, trials: Trials) -> dict[str, SourceFile]:
        """All that the inputs read but for system headers, by real path."""
        read = [file for files in trials.includes.values() for file in files.values()]
        found = {}
        for path in sorted({f.path for f in read} - {f.path for f in read if f.is_system}):
            with suppress(Error):  # `#line` can name a file that is not there
                found[path] = self[path]
        return found

    def __getitem__(self, path: str) -> SourceFile:
        """By its real path. A patch names it from the working folder, where it is in that."""
        if path not in self._files:
            if pasted := self._pasted.get(path):
                self._files[path] = SourceFile(pasted.read(), pasted.path)
            else:
                self._files[path] = SourceFile.read(from_here(path))
        return self._files[path]
