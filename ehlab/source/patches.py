"""Edits to source files, and unified diffs that `patch` applies to the files' very bytes."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ehlab.source.text import SourceFile
from ehlab.support.files import from_here
from ehlab.support.text import to_bytes, to_text

USUAL_CONTEXT = 3  # lines
_LINE = re.compile(r"[^\n]*\n|[^\n]+")  # `patch` splits at line feeds alone


class Edit(NamedTuple):
    """Put `text` in the place of the bytes from `start` up to `end`."""

    start: int
    end: int
    text: str


class EditedFile(NamedTuple):
    path: str
    old: bytes
    new: bytes


class Patch(NamedTuple):
    files: tuple[EditedFile, ...] = ()

    @staticmethod
    def of(edits: Mapping[SourceFile, Iterable[Edit]]) -> Patch:
        """Edits do not overlap. A line feed in their text becomes the file's own line ending."""
        files = (EditedFile(file.path, file.data, _edited(file, edits[file])) for file in edits)
        return Patch(tuple(sorted(files)))

    @property
    def diff(self) -> str:
        """Bytes that are not UTF-8 are kept, so write it with `to_bytes`."""
        return self.diff_with(USUAL_CONTEXT)

    def diff_with(self, context: int) -> str:
        """With so many unchanged lines around each hunk."""
        return "".join(line for file in self.files for line in _diff(file, context))


def _edited(file: SourceFile, edits: Iterable[Edit]) -> bytes:
    data = file.data
    for start, end, text in sorted(edits, key=lambda edit: edit[:2], reverse=True):
        data = data[:start] + to_bytes(re.sub(r"\r?\n", file.newline, text)) + data[end:]
    return data


def _diff(file: EditedFile, context: int) -> Iterator[str]:
    old, new = (_LINE.findall(to_text(data)) for data in (file.old, file.new))
    path = from_here(file.path)  # `patch` ignores an absolute name
    name = f"{path}\t" if " " in path else path
    for line in difflib.unified_diff(old, new, name, name, n=context):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
