"""The frame of a result's findings. Importing this imports pandas."""

from __future__ import annotations

from collections.abc import Callable

import pandas as pd

from ehlab.results.finding import Findings
from ehlab.results.result import Rules


class FindingsFrame(pd.DataFrame):
    """A row for each finding. Call it for a list of `Finding`s, of the rules that you name."""

    _metadata = ["_select"]  # noqa: RUF012 (pandas defines it so)
    _select: Callable[[Rules], Findings]

    def __call__(self, checks: Rules = None) -> Findings:
        return self._select(checks)

    def __reduce__(self) -> tuple[object, ...]:
        return pd.DataFrame, (pd.DataFrame(self),)  # without the result that it came from


def findings_frame(select: Callable[[Rules], Findings]) -> FindingsFrame:
    found = FindingsFrame(select(None).frame)
    found._select = select
    return found
