"""Edits that save calls of the ARC runtime."""

from __future__ import annotations

from ehlab.arc.advice import summary
from ehlab.report.section import Part, Section, Shown
from ehlab.support.wording import counted
from ehlab.widgets.arc_advice import advice_html

OPTIONS = {"source_only": True}

_SHOWN_OPEN = 3  # edits of each file; the rest are folded


def section(shown: Shown) -> Section:
    tried = shown.frame
    offered, rejected = tried[tried["offered"]], tried[~tried["offered"]]
    parts = []
    for module, rows in offered.groupby("module", sort=False):
        label = shown.module_label(str(module))
        parts.append(Part(label, advice_html(rows[:_SHOWN_OPEN])))
        if len(rest := rows[_SHOWN_OPEN:]):
            caption = f"{counted(len(rest), 'more edit')} to {label}"
            parts.append(Part(caption, advice_html(rest), folded=True))
    if len(rejected):
        columns = ["module", "line", "advice", "effect"]
        parts.append(shown.table("Tried, and not offered", rejected[columns], folded=True))
    return Section(counted(len(offered), "edit"), parts, summary(tried))
