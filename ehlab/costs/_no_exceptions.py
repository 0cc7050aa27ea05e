"""Measure `-fno-exceptions` by compiling with it.

The plain build does not predict it. The library's headers take other paths, and the inliner sees
cheaper callees, so the code can even grow.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.costs._measurement import MeasuredFile
from ehlab.costs._trials import Trials, builds_of
from ehlab.project import Project
from ehlab.source.trials import Trial, with_sources
from ehlab.support.errors import NotApplicable
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

NO_EXCEPTIONS = Trial(added=("-fno-exceptions",))


@dataclass
class _Row:
    module: str
    bytes: int | None
    bytes_without: int | None
    saved_bytes: int | None
    error: str
    compiled_by: str
    build: str


def without_exceptions(measured: Project, files: Sequence[MeasuredFile]) -> pd.DataFrame:
    project = with_sources(measured)
    rows, notes = [], []
    for build, own in builds_of(project, files).items():
        trials = Trials(project, own)
        if not trials.includes:
            continue
        for label, after in trials.run([(NO_EXCEPTIONS, trials.includes)])[0].items():
            before = trials.before[label]
            row = _Row(label, None, None, None, "", trials.compiler(label), build)
            if isinstance(after, str) or isinstance(before, str):
                row.bytes, row.error = None if isinstance(before, str) else before.size, str(after)
            else:
                row.bytes, row.bytes_without = before.size, after.size
                row.saved_bytes = before.size - after.size
            rows.append(row)
        notes += trials.notes
    if not rows:
        raise NotApplicable("-fno-exceptions can be measured only on source that clang compiles")
    rows.sort(key=lambda row: (row.saved_bytes is None, -(row.saved_bytes or 0)))
    found = frame(rows, _Row)
    found.attrs["notes"] = notes
    return found
