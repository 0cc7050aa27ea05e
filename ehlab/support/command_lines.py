"""Split a command line into words, by the quoting rules of the platform that wrote it."""

from __future__ import annotations

import os
import shlex

import mslex


def split_command(line: str, windows: bool = os.name == "nt") -> list[str]:
    """Raises `ValueError` for a quotation that is never closed."""
    if windows:
        return mslex.split(line, like_cmd=False, ucrt=True)
    return shlex.split(line)
