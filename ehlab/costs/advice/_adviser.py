"""Find the changes that would save bytes, and measure each by making it and compiling again.

A change is advised only if it keeps what the program does, the linked program is smaller with it
alone, and it also helps beside the others that are advised. Only the files that a change can affect
are compiled again, and changes that are not safe are compiled only on request.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ehlab.abi.triple import Triple
from ehlab.costs._costs import Costs, measured
from ehlab.costs._measurement import MeasuredFile
from ehlab.costs._trials import Outcome, Trials, builds_of, failure_of
from ehlab.costs.advice._change import ALLOCATION, SCHEME, Change, Row, Sources, joined
from ehlab.costs.advice._flags import flag_changes, has_invokes, is_of_rust, panic_abort
from ehlab.costs.advice._functions import FunctionChanges
from ehlab.costs.advice._throws import ColdThrows
from ehlab.inputs.loading import Flags
from ehlab.project import Inputs, Project
from ehlab.source.patches import USUAL_CONTEXT, Patch
from ehlab.source.trials import Trial, with_sources
from ehlab.support.errors import NotApplicable, require_count
from ehlab.support.frames import frame
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    import pandas as pd

_NOISE = 16  # bytes; the alignment of one function can take that much back


def advise(
    inputs: Inputs | Costs = None,
    flags: Flags = (),
    *,
    risky: bool = False,
    limit: int = 6,
    **options: Any,
) -> pd.DataFrame:
    """Changes that keep what the program does and make it smaller, ranked by the bytes they save.

    Each is made on a copy and compiled. By default a change is listed only if it is safe, saves
    more than 16 bytes by itself, and also helps beside the others. Those patches apply in any
    order. In `attrs`, `saved_together` is what they save at once in each build, `risky` counts the
    others, and `notes` say what was left out. docs/how-it-works.md#advice-on-costs says what is
    safe.

    Args:
        risky: Also list those that need a promise, change behaviour or save nothing.
        limit: How many destructors are tried, how many callees that cannot throw, and how many
            other callees, the costliest first.

    Columns:
        change, advice, build: `throws`, `noexcept`, `destructor`, `allocation` or `scheme`; what to
            do; and in which build.
        saved_bytes, saved_fraction: With this change alone; missing if it does not compile.
        safe, risk: True, False, or missing where ehlab cannot see; and why.
        advised: Whether the default lists it.
        patch, flags: A patch for `patch -p0` in the working folder, or flags to add. For files
            outside that folder, it is for `patch -p1 -d /`. IR gets no patches.
    """
    require_count("ehlab.costs.advise: limit", limit, 0)
    found = measured(inputs, flags, **options)
    if not found.has_causes:
        raise NotApplicable("advice needs source or IR, since each change is compiled again")
    project = with_sources(Project(found.project, **options))
    rows, notes, saved = [], [*found.notes], {}
    for build, files in builds_of(project, found._units).items():
        adviser = _Adviser(project, files, found.is_complete)
        for row in adviser.rows(limit, risky):
            row.build = build
            rows.append(row)
        notes += adviser.notes
        saved[build] = adviser.saved_together
    rows.sort(key=lambda row: (not row.advised, row.saved_bytes is None, -(row.saved_bytes or 0)))
    withheld = [] if risky else [row for row in rows if not row.advised]
    advice = frame([row for row in rows if risky or row.advised], Row)
    notes += [_withheld_note(withheld)] if withheld else []
    advice.attrs.update(notes=notes, risky=len(withheld), saved_together=saved)
    return advice


def _withheld_note(rows: Sequence[Row]) -> str:
    of_flags = [row for row in rows if row.change in (ALLOCATION, SCHEME)]
    edits = Counter(row.change for row in rows if row not in of_flags)
    kinds = [counted(number, f"`{change}` edit") for change, number in edits.items()]
    kinds += dict.fromkeys(f"`{row.flags}`" if row.flags else "dropping a flag" for row in of_flags)
    return (
        f"With risky=True or --risky there {'is' if len(rows) == 1 else 'are'} "
        f"{counted(len(rows), 'more change')}, not shown both to be safe and to save bytes: "
        f"{enumerated(kinds)}."
    )


class _Adviser:
    """For the files of one build."""

    def __init__(self, project: Project, files: list[MeasuredFile], is_whole: bool) -> None:
        self.notes: list[str] = []
        self.saved_together = 0
        self._project, self._files, self._is_whole = project, files, is_whole
        self._trials = Trials(project, files)

    def rows(self, limit: int, risky: bool) -> list[Row]:
        changes = self._changes(limit)
        self._measure([each for each in changes if risky or (each.row.safe and each.edits)])
        worthy = [
            c for c in changes if c.row.safe and c.edits and (c.row.saved_bytes or 0) > _NOISE
        ]
        advised = self._together(sorted(worthy, key=lambda c: -(c.row.saved_bytes or 0)))
        for change in advised:
            # Each applies whichever others came before it, so its context stops short of them.
            gaps = (change.distance_to(other) for other in advised if other is not change)
            context = min([USUAL_CONTEXT, *(max(gap - 2, 0) for gap in gaps if gap is not None)])
            change.write_patch(context)
            change.row.advised = True
        self.notes += self._trials.notes
        return [change.row for change in changes]

    def _changes(self, limit: int) -> list[Change]:
        rust = [file for file in self._files if is_of_rust(file)]
        files = [file for file in self._files if not is_of_rust(file)]
        changes = list(panic_abort(rust))
        if not any(map(has_invokes, files)):
            return changes
        has_source = all(file.source.is_source for file in files)
        sources = Sources(file.source for file in files) if has_source else None
        if sources:
            throws = ColdThrows(self._trials, sources, Triple.parse(files[0].cost.triple))
            changes += filter(None, [throws.change()])
            self.notes += throws.notes
        else:
            self.notes.append(
                "Not every input is source that clang compiles, so there are no patches. Calls can "
                "only be changed in the optimized IR, which is an estimate."
            )
        own = self._project.only(file.label for file in files)
        functions = FunctionChanges(own, files, self._trials, sources, self._is_whole)
        changes += [*functions.changes(limit), *flag_changes(files, has_source)]
        self.notes += functions.notes
        return changes

    def _measure(self, changes: Sequence[Change]) -> None:
        changes = [change for change in changes if change.labels]
        outcomes = self._trials.run([(change.trial, change.labels) for change in changes])
        for change, outcome in zip(changes, outcomes, strict=True):
            row, compiled = change.row, {k: v for k, v in outcome.items() if not isinstance(v, str)}
            if change.is_for_each_file and compiled:
                names = enumerated(list(compiled), 3)
                row.risk += f" It compiles for {len(compiled):,} of {len(outcome):,}: {names}."
            elif failure := failure_of(outcome):
                row.risk, row.safe = f"It was not measured: {failure}", row.safe and None
                continue
            row.saved_bytes = self._saved({**compiled})
            row.saved_fraction = row.saved_bytes / self._trials.linked_bytes()

    def _saved(self, outcome: Outcome) -> int:
        return self._trials.linked_bytes() - self._trials.linked_bytes(outcome)

    def _together(self, ranked: list[Change]) -> list[Change]:
        """Those that help side by side. One build shows that, unless some get in each other's way.

        It has every file that sees an edit, since one that calls nothing may declare it again.
        """
        apart: list[Change] = []
        for change in ranked:
            if any(change.distance_to(other) == 0 for other in apart):
                change.row.risk += " It edits a line that a better change edits too."
            else:
                apart.append(change)
        saved, failure = self._trial_of(apart)
        if not failure and saved >= sum(change.row.saved_bytes or 0 for change in apart[:1]):
            self.saved_together = saved
            return apart
        kept: list[Change] = []
        for change in apart:
            saved, failure = self._trial_of([*kept, change])
            if failure:
                change.row.safe, change.row.risk = None, f"A file does not take it: {failure}"
            elif saved <= self.saved_together + _NOISE:
                change.row.risk += " Beside the better changes, it saves nothing."
            else:
                kept.append(change)
                self.saved_together = saved
        return kept

    def _trial_of(self, changes: Sequence[Change]) -> tuple[int, str]:
        if not (edits := joined(change.edits for change in changes)):
            return 0, ""
        readers = self._trials.readers([file.path for file in edits])
        (outcome,) = self._trials.run([(Trial(Patch.of(edits)), readers)])
        return self._saved(outcome), failure_of(outcome)
