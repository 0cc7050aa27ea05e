"""Views as text for a terminal, with no character that it would obey."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ehlab.results.labels import Labels
from ehlab.results.views import Bars, Overview, Part, Patches, Sentence, Table, Tree
from ehlab.support.text import readable
from ehlab.support.wording import counted, printable

_LONGEST_CELL = 72


def overview_text(overview: Overview, rows: int | None = 20) -> str:
    opening = Sentence(overview.takeaway or overview.headline)
    return parts_text([opening, *overview.parts], rows)


def parts_text(parts: Iterable[Part], rows: int | None = 20) -> str:
    """At most `rows` rows of each. Folded parts and steppers are left out."""
    lines: list[str] = []
    for part in parts:
        if own := [] if part.folded else list(_lines(part, rows)):
            lines += ["", f"{part.caption}:", *own] if part.caption else own
    return printable(readable("\n".join(lines).lstrip("\n")))


def _lines(part: Part, rows: int | None) -> Iterator[str]:
    import pandas as pd

    match part:
        case Sentence(text) if text:
            yield text
        case Table() if len(part.frame):
            yield from _table(part, rows)
        case Bars(title, unit, counts):
            frame = counts.to_frame(unit) if isinstance(counts, pd.Series) else counts
            frame = frame.sort_values(list(frame.columns), ascending=False, kind="stable")
            yield from _lines(Table(frame.assign(**{title: frame.index})), rows)
        case Tree(_, branches):
            yield from (f"{sum(b.sizes):>9,}  {b.label} {b.code}".rstrip() for b in branches[:rows])
        case Patches(patches):
            for patch in patches[:rows]:
                yield from filter(None, (f"{patch.place}: {patch.advice}", patch.risk, patch.diff))


def _table(table: Table, rows: int | None) -> Iterator[str]:
    """Numbers are aligned to the right, and text to the left."""
    frame, shown = table.frame, table.frame.iloc[:rows]
    kinds = {str(name): dtype.kind for name, dtype in frame.dtypes.items()}
    columns = []
    for name, cells in Labels(frame.get("module", ())).cells(shown).items():
        is_count = kinds[name] in "iu" and name != "line"
        is_list = any(isinstance(value, tuple) for value in shown.get(name, ()))
        clipped = str if is_list else _clipped  # each item of a list is a part of the answer
        texts = [f"{int(t):,}" if t and is_count else clipped(t) for t, _ in cells]
        width = min(max(map(len, [name, *texts])), _LONGEST_CELL)
        align = str.rjust if kinds[name] in "iuf" else str.ljust
        columns.append([align(text, width) for text in [name, *texts]])
    yield from ("  ".join(row).rstrip() for row in zip(*columns, strict=True))
    if len(rest := frame.iloc[len(shown) :, 0]):
        total = f", with {counted(rest.sum(), table.unit)}" if table.unit else ""
        yield f"and {counted(len(rest), 'more row')}{total}"


def _clipped(text: str) -> str:
    """The end of a path or a name says the most."""
    return text if len(text) <= _LONGEST_CELL else f"{text[:24]}…{text[25 - _LONGEST_CELL :]}"
