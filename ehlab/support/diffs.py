"""Unified diffs that `patch` applies to a file's very bytes."""

from __future__ import annotations

import difflib
import re


def unified_diff(path: str, old: bytes, new: bytes) -> str:
    """Bytes that are not UTF-8 are kept, so encode the result with "surrogateescape".

    `patch` splits lines at line feeds alone, and wants to be told of a missing last one.
    """
    before, after = (
        re.findall(r"[^\n]*\n|[^\n]+", text.decode(errors="surrogateescape")) for text in (old, new)
    )
    name = f"{path}\t" if " " in path else path
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
        for line in difflib.unified_diff(before, after, name, name)
    )
