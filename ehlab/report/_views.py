"""Find the section module of a study."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ehlab.studies import table


def section_module(study: str) -> ModuleType | None:
    name = f"ehlab.report.sections.{study.replace('-', '_')}"
    return import_module(name) if study in table() and find_spec(name) else None
