"""The views of an injection and of a recording."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from typing import TYPE_CHECKING

from ehlab.injection._coverage import DEAD, INJECTION, NEVER, TESTS
from ehlab.injection._faults import Fault
from ehlab.injection._frames import shortened
from ehlab.results.finding import place, source_file
from ehlab.results.views import (
    Flame,
    Listing,
    MarkedLine,
    Overview,
    Part,
    Sentence,
    Share,
    StepperRequest,
    Steppers,
    Table,
)
from ehlab.source.debug_files import SHOWN_SUFFIXES
from ehlab.support.errors import Error
from ehlab.support.wording import counted, enumerated, plural

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.injection._injection import Injection
    from ehlab.injection._recording import Flight, Recording

_COLOURS = {TESTS: "#009e73", INJECTION: "#0072b2", NEVER: "#d55e00", DEAD: "#999999"}
_MOST_LISTINGS = 12
_CONTEXT = 1  # lines on each side of one that has a pad or a handler


def of_injection(found: Injection, faults: Sequence[Fault]) -> Overview:
    import pandas as pd

    places = [place(os.path.basename(fault.file), fault.line) for fault in faults]
    if faults:
        names = enumerated(list(dict.fromkeys(shortened(fault.name) for fault in faults)), 3)
        takeaway = f"An exception does harm in {names}."
    elif found.is_complete:
        takeaway = "No exception that was thrown on the paths of these tests did any harm."
    else:
        takeaway = "No harm was found, but some of the work could not be done."
    cells = (
        (f.rule, at, f.message.replace("`", ""), f.test, f.repeat)
        for f, at in zip(faults, places, strict=True)
    )
    rows = pd.DataFrame(cells, columns=["rule", "at", "message", "test", "command"])
    requests = [
        StepperRequest("", "", {"found": fault}, f"{at}: {fault.rule} in {shortened(fault.name)}")
        for fault, at in zip(faults, places, strict=True)
    ]
    commands = rows[["at", "command"]]
    parts: list[Part] = [
        Table(rows.drop(columns="command"), caption="Places to mend"),
        Steppers("fault", requests, caption="Follow"),
        Table(commands, caption="To repeat each run; add --gdb to debug it", folded=True),
        *_coverage(found),
        Table(found.tests, caption="What was run", folded=True),
    ]
    explanation = "Each run throws at one allocation or forced guard, and goes on to its end."
    return Overview(found.headline, parts, takeaway, bool(faults), explanation)


def _coverage(found: Injection) -> Iterator[Part]:
    try:
        rows = found.coverage
    except Error as error:
        yield Sentence(f"There is no coverage: {error}", "problem")
        return
    if len(rows):
        yield Sentence(coverage_sentence(rows), caption="Throwing paths")
    missed = (rows["state"] == NEVER).groupby(rows["file"]).sum().sort_values(ascending=False)
    for file in missed.index[:_MOST_LISTINGS]:
        yield from _listing(file, rows[rows["file"] == file], folded=len(missed) > 1)
    if len(missed) > _MOST_LISTINGS:
        yield Sentence(f"`coverage` has {counted(len(missed) - _MOST_LISTINGS, 'more file')}.")


def coverage_sentence(rows: pd.DataFrame) -> str:
    counts = rows["state"].value_counts()
    parts = [f"{counts[state]:,} {state}" for state in _COLOURS if state in counts]
    kinds = [counted(int((rows["kind"] == kind).sum()), kind) for kind in ("pad", "handler")]
    return f"Of {enumerated(kinds)}: {enumerated(parts) or 'there is nothing to cover'}."


def coverage_lines(rows: pd.DataFrame) -> Iterator[str]:
    """What never ran: a sum for each file, the worst first, and under it one for each function."""
    missed = rows[rows["state"] == NEVER].fillna({"line": 0})
    for file, own in sorted(missed.groupby("file"), key=lambda each: -len(each[1])):
        total = (rows["file"] == file).sum()
        yield f"{file}: note: {len(own):,} of its {total:,} pads and handlers never ran."
        for name, inner in own.groupby("name", sort=False):
            parts = []
            for kind, same in inner.groupby("kind"):
                lines = [str(line) for line in same["line"].unique() if line]
                at = f" at {plural('line', len(lines))} {enumerated(lines)}" if lines else ""
                parts.append(counted(len(same), str(kind)) + at)
            start = place(str(file), inner["line"].iloc[0])
            yield f"  {start}: `{shortened(str(name))}`: {'; '.join(parts)}"


def _listing(path: str, rows: pd.DataFrame, folded: bool) -> Iterator[Listing]:
    marks: dict[int, list[tuple[str, Share]]] = defaultdict(list)
    for line, kind, state in rows[["line", "kind", "state"]].dropna().to_numpy():
        marks[line].append((kind, Share(state, _COLOURS[state])))
    is_source = os.path.splitext(path)[1].lower() in SHOWN_SUFFIXES
    if marks and is_source and (file := source_file(path)):
        near = {line + step for line in marks for step in range(-_CONTEXT, _CONTEXT + 1)}
        shown = sorted(line for line in near if 0 < line <= file.line_count)
        lines = [MarkedLine(line, file.line(line), marks.get(line, ())) for line in shown]
        never = int((rows["state"] == NEVER).sum())
        caption = f"{os.path.basename(path)}: {never:,} of {len(rows):,} never run"
        yield Listing(lines, caption=caption, folded=folded)


def of_recording(seen: Recording) -> Overview:
    sites = seen.sites
    if not len(sites):
        return Overview(seen.headline, [], "The program threw nothing in this run.")
    total, name = sites["seconds"].sum(), sites["name"].iloc[0]
    takeaway = (
        f"Unwinding took {total * 1e3:,.2f} ms of the {seen.seconds * 1e3:,.0f} ms that it ran, "
        f"most of all from `{shortened(name)}`."
    )
    rows = sites.assign(
        at=[*map(place, sites["file"].map(os.path.basename), sites["line"].fillna(0))],
        microseconds=(sites["seconds"] * 1e6).round().astype("int64"),
        frames=sites["frames"].round(1),
        thrown_in=sites["name"].map(shortened),
        catcher=sites["catcher"].map(shortened).replace("", "nothing"),
    )[["throws", "microseconds", "frames", "type", "at", "thrown_in", "catcher"]]
    parts = [Table(rows, "throw"), seen.flame("seconds" if total else "throws")]
    explanation = "The time is from each throw to its handler, with the cleanups between."
    return Overview(seen.headline, parts, takeaway, bool(seen.list_findings()), explanation)


def flame(flights: Iterable[Flight], by: str) -> Flame:
    stacks: dict[tuple[str, ...], float] = defaultdict(float)
    for each in flights:
        frames = list(dropwhile(lambda frame: frame.is_toolchain, each.frames)) or each.frames
        names = (*(shortened(frame.name) for frame in frames), f"throw {each.type}")
        stacks[names] += each.throws if by == "throws" else each.seconds * 1e6
    return Flame("Where exceptions come from", "throws" if by == "throws" else "µs", dict(stacks))
