"""The modules that a measurement is asked for, each under a label of its own."""

from __future__ import annotations

import os
from collections.abc import Container, Iterable, Iterator, Mapping

from ehlab.inputs.arguments import listed, require_module
from ehlab.inputs.discovery import find_inputs
from ehlab.ir import Module
from ehlab.support.files import PathLike

Modules = Module | PathLike | Iterable[Module | PathLike] | Mapping[str, Module | PathLike]


def labelled_modules(given: Modules, caller: str) -> Iterator[tuple[str, Module]]:
    """Files are loaded one at a time. The keys of a mapping replace the modules' names."""
    pairs = given.items() if isinstance(given, Mapping) else ((None, m) for m in listed(given))
    taken: set[str] = set()
    for key, item in pairs:
        for module in _modules_of(item, caller):
            label = unique_label(module.name if key is None else str(key), taken)
            taken.add(label)
            yield label, module


def unique_label(name: str, taken: Container[str]) -> str:
    label, copies = name, 1
    while label in taken:
        copies += 1
        label = f"{name} ({copies})"
    return label


def _modules_of(item: object, caller: str) -> Iterable[Module]:
    if isinstance(item, str | os.PathLike):
        return (found.load() for found in find_inputs(item))
    return [require_module(item, caller)]
