"""How many processes are worth running at once."""

from __future__ import annotations

import os

JOBS_VARIABLE = "EHLAB_JOBS"


def cores() -> int:
    """Those that this process may use. A worker is told of its share."""
    if (share := os.environ.get(JOBS_VARIABLE, "")).isdecimal() and int(share):
        return int(share)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
