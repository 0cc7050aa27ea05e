"""Labels for files, in plots and in reports."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable


def file_labels(paths: Iterable[str]) -> list[str]:
    """The shortest ending of each path that no other has. A file's own name is never cut."""
    listed = list(paths)
    parts = {path: re.split(r"(?<=[/\\])", path) for path in listed}
    labels: dict[str, str] = {}
    for length in range(1, max(map(len, parts.values()), default=0) + 1):
        endings = {path: "".join(pieces[-length:]) for path, pieces in parts.items()}
        counts = Counter(endings.values())
        for path, ending in endings.items():
            if counts[ending] == 1:
                labels.setdefault(path, ending)
    return [labels[path] for path in listed]
