"""Demangle in the worker, since a demangler can overflow its stack on a strange name."""

from __future__ import annotations

from collections.abc import Sequence

import pydemumble


def demangle(names: Sequence[str]) -> list[str]:
    return [_demangle(name) or name for name in names]


def _demangle(name: str) -> str:
    try:
        return str(pydemumble.demangle(name))
    except UnicodeError:
        return ""
