"""Every format that ehlab stores carries a version."""

from __future__ import annotations

from collections.abc import Mapping

from ehlab.support.errors import Error


def require_format(stored: Mapping[str, object], newest: int, name: object) -> None:
    found = stored.get("format")
    if not isinstance(found, int) or found < 1:
        raise Error(f"{name}: it has no format version, so ehlab did not write it")
    if found > newest:
        known = f"this ehlab reads formats up to {newest}"
        raise Error(f"{name}: it has format {found}, and {known}; upgrade ehlab")
