"""Whether LLVM agrees with every study that has an oracle, on the IR that the study shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.oracles import crosscheck
from ehlab.results.views import Overview, Table
from ehlab.studies._study import Study, Subject
from ehlab.studies._table import ORACLES, table
from ehlab.support.frames import tuple_frame
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd

_VERDICTS = ("differs", "not checked", "nothing to check", "agrees")


def _with_oracles() -> list[Study]:
    return [table()[name] for name in ORACLES]


def _verdicts(subject: Subject) -> pd.DataFrame:
    rows = []
    for study in _with_oracles():
        if (checked := subject.of(study)).functions:
            oracle = ORACLES[study.name]
            verdicts = crosscheck(checked.module, oracle, checked.functions)
            found = verdicts[["function", "verdict", "reason"]].to_numpy()
            rows += [(function, oracle, verdict, reason) for function, verdict, reason in found]
    return tuple_frame(rows, function="str", checked="str", verdict="str", reason="str")


def _overview(rows: pd.DataFrame) -> Overview:
    import pandas as pd

    counts = rows["verdict"].value_counts()
    totals = pd.crosstab(rows["checked"], rows["verdict"]).reset_index()
    worst_first = rows.sort_values("verdict", key=lambda v: v.map(_VERDICTS.index), kind="stable")
    sentences = {
        "differs": "LLVM 22 differs from ehlab in {}.",
        "agrees": "LLVM 22 agrees with ehlab in {}.",
        "not checked": "{} could not be made.",
    }
    differs = "differs" in counts
    return Overview(
        ", ".join(f"{v}: {counts[v]:,}" for v in reversed(_VERDICTS) if v in counts),
        [Table(totals), Table(worst_first, caption="Every verdict", folded=not differs)],
        " ".join(
            s.format(counted(counts[v], "comparison")) for v, s in sentences.items() if v in counts
        ),
        is_alarming=differs,
    )


STUDY = Study(
    name="crosscheck",
    title="Cross-check",
    summary="Whether LLVM 22 itself gets the result that ehlab shows, for each function.",
    frame=_verdicts,
    reads=_with_oracles,
    tools=("opt",),
    by_function=True,
    overview=_overview,
    version=1,
)
