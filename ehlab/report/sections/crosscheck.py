"""Whether LLVM agrees, with the differences first."""

from __future__ import annotations

import pandas as pd

from ehlab.report.section import Section, Shown
from ehlab.support.wording import counted

_VERDICTS = ("differs", "not checked", "nothing to check", "agrees")


def section(shown: Shown) -> Section:
    frame = shown.frame
    counts = frame["verdict"].value_counts()
    totals = pd.crosstab(frame["checked"], frame["verdict"]).reset_index()
    worst_first = frame.sort_values("verdict", key=lambda v: v.map(_VERDICTS.index), kind="stable")
    differs = "differs" in counts
    return Section(
        ", ".join(f"{v}: {counts[v]:,}" for v in reversed(_VERDICTS) if v in counts),
        [shown.table("", totals), shown.table("Every verdict", worst_first, folded=not differs)],
        takeaway=_takeaway(counts),
        is_alarming=differs,
    )


def _takeaway(counts: pd.Series[int]) -> str:
    differing, unchecked, _, agreeing = (int(counts.get(verdict, 0)) for verdict in _VERDICTS)
    sentences = []
    if differing:
        sentences.append(f"LLVM 22 differs from ehlab in {counted(differing, 'comparison')}.")
    if agreeing:
        sentences.append(f"LLVM 22 agrees with ehlab in {counted(agreeing, 'comparison')}.")
    if unchecked:
        sentences.append(f"{counted(unchecked, 'comparison')} could not be made.")
    return " ".join(sentences)
