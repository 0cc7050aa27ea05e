"""The first tab: what matters in the whole project, each row one click from its stepper."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ehlab import studies
from ehlab.arc import traffic
from ehlab.arc.stage import is_objective_c
from ehlab.results.finding import LEVELS, short_place
from ehlab.results.views import Sentence
from ehlab.support.frames import records
from ehlab.support.wording import counted, enumerated
from ehlab.widgets._costs import advice_button
from ehlab.widgets._index import Index, index_of
from ehlab.widgets._links import Link, Links
from ehlab.widgets._opening import Destination
from ehlab.widgets.tabs import OVERVIEW, Selection, Tab
from ehlab.widgets.tabs.arc import offer_advice
from ehlab.widgets.tabs.costs import costs_of
from ehlab.widgets.views import Group, Later, Views, computed

_FINDINGS_IN_SIGHT = 6
_LINES_IN_SIGHT = 6
_MOST_ROWS = 200


class _Section(NamedTuple):
    label: str
    views: Callable[[Selection], Views]
    is_known: bool


def _views(selection: Selection) -> Views:
    opened = selection.program.opened
    sections = [_Section("Look for findings", _findings, opened.has_answer(Index, opened))]
    if _has_objective_c(selection):
        is_known = opened.has_answer(traffic, opened.project)
        sections.append(_Section("Find the retains that survive", _retains, is_known))
    is_known = opened.has_answer(costs_of, opened.project)
    sections.append(_Section("Measure what exceptions cost", _costs, is_known))
    return _in_turn(selection, sections)


def _in_turn(selection: Selection, sections: list[_Section], is_due: bool = False) -> Views:
    """For a large project, the browser asks for each section once the last is on show."""
    for number, section in enumerate(sections):
        is_first = is_due and not number
        if not (is_first or section.is_known or selection.program.opened.is_small):
            rest = partial(_in_turn, selection, sections[number:], is_due=True)
            yield Later(section.label, rest, starts=True)
            return
        yield Group(computed(partial(section.views, selection)))


def _has_objective_c(selection: Selection) -> bool:
    inputs = selection.program.project.inputs.values()
    declared = selection.program.module.declarations
    return any("objc" in each.name for each in declared) or any(map(is_objective_c, inputs))


def _findings(selection: Selection) -> Views:
    opened = selection.program.opened
    index = index_of(opened)
    levels = Counter(each.finding.level for each in index.findings)
    counts = [counted(levels[level], level) for level in reversed(LEVELS) if levels[level]]
    files = counted(len(opened.project.files) - len(index.failures), "file")
    accepted = f"; {index.accepted:,} more accepted" if index.accepted else ""
    yield Sentence(f"{enumerated(counts) or 'No findings'} in {files}{accepted}", "heading")
    links = (
        Link(
            finding.level,
            short_place(finding.file, finding.line),
            finding.brief,
            Destination(finding.function, label, tab, finding) if label else None,
            tone=finding.level,
        )
        for finding, label, tab in index.findings[:_MOST_ROWS]
    )
    yield Links(links, selection.go, _FINDINGS_IN_SIGHT, total=len(index.findings))


def _costs(selection: Selection) -> Views:
    opened = selection.program.opened
    costs = opened.answer(costs_of, opened.project)
    rows = costs.by("invoke")
    own = {each.symbol for each in index_of(opened).functions}
    rows = rows[rows["function"].isin(own) & (rows["added_bytes"] > 0)]
    if rows.empty:
        return
    added = counted(int(costs.by("build")["added_bytes"].sum()), "byte")
    yield Sentence(f"The costliest lines, of {added} that exceptions add with clang", "heading")
    # IR with no debug information has no lines, and then each call is a row.
    places = [rows["file"], rows["line"].fillna(-rows.index.to_series() - 1)]
    lines = rows.assign(total=rows.groupby(places)["added_bytes"].transform("sum"))
    lines = lines.groupby(places).head(1).sort_values("total", ascending=False, kind="stable")
    links = (
        Link(
            f"{row['total']:,} B",
            short_place(row["file"], row["line"]),
            f"`{row['source']}`" if row["source"] else f"`{row['callee']}` in `{row['label']}`",
            Destination(row["function"], row["module"], "Costs", row["block"]),
        )
        for row in records(lines.head(_MOST_ROWS))
    )
    yield Links(links, selection.go, _LINES_IN_SIGHT, total=len(lines))
    yield advice_button(costs)


def _retains(selection: Selection) -> Views:
    opened = selection.program.opened
    calls = opened.answer(traffic, opened.project).calls
    retains = calls[(calls["ships"] > 0) & calls["call"].str.contains("retain", case=False)]
    retains = retains.sort_values("loop_depth", ascending=False, kind="stable")
    in_loops = f"{(retains['loop_depth'] > 0).sum():,} of them in loops"
    yield Sentence(f"Retains that survive: {len(retains):,}, {in_loops}", "heading")
    before_arc = selection.program.for_study("arc")
    yield from (Sentence(note, "warning") for note in studies.table()["arc"].notes(before_arc))
    links = (
        Link(
            "in a loop" if row["loop_depth"] else "",
            short_place(row["file"] or row["module"], row["line"]),
            row["reason"],
            Destination(row["function"], row["module"], "ARC", row["line"]),
        )
        for row in records(retains.head(_MOST_ROWS))
    )
    yield Links(links, selection.go, _LINES_IN_SIGHT, total=len(retains))
    if selection.program.is_source:
        yield from offer_advice(selection, opened.project.files)


def _applies(selection: Selection) -> bool:
    return not selection.program.objection or len(selection.program.project.files) > 1


TABS = [Tab(OVERVIEW, _views, -1, applies=_applies, needs_valid_ir=False, states_its_stage=True)]
