"""The static constructors and destructors that no longer run, or run at another time."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ehlab.ir import Function, Module
from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import NAME
from ehlab.validation._trials import ModulePair, listed_functions
from ehlab.validation.counterexample import Counterexample

_CONSTRUCTORS, _DESTRUCTORS = "llvm.global_ctors", "llvm.global_dtors"
_ENTRY = re.compile(rf"i32 (\d+), ptr (@(?:{NAME}))")


def changed_constructors(pair: ModulePair) -> Iterator[Counterexample]:
    before, after = pair.linker.modules
    for constructor in pair.lost_constructors:
        message = f"the static constructor {constructor.demangled} no longer runs"
        yield Counterexample(constructor.name, "missing", message)
    kept = {destructor.ref for destructor in listed_functions(after, _DESTRUCTORS)}
    gone = [each for each in listed_functions(before, _DESTRUCTORS) if each.ref not in kept]
    registrars = set()  # `lower-global-dtors` makes constructors that register the destructors
    for constructor in listed_functions(after, _CONSTRUCTORS):
        named = {each.ref for each in reach([constructor], _named_in)} if gone else set()
        if not before.get(constructor.ref) and any(each.ref in named for each in gone):
            registrars.add(constructor.ref)
            gone = [each for each in gone if each.ref not in named]
    for destructor in gone:
        if destructor.entry.instructions[0].opcode != "ret":
            message = f"the static destructor {destructor.demangled} no longer runs"
            yield Counterexample(destructor.name, "missing", message)
    for array in (_CONSTRUCTORS, _DESTRUCTORS):
        new = [entry for entry in _entries(after, array) if entry[1] not in registrars]
        for ref, change in _changes_of_order(_entries(before, array), new):
            message = f"{after[ref].demangled} {change} in {array}"
            yield Counterexample(after[ref].name, "interface", message)


def _named_in(function: Function) -> list[Function]:
    return [v for inst in function.instructions() for v in inst.operands if isinstance(v, Function)]


def _entries(module: Module, array: str) -> list[tuple[str, str]]:
    """Each priority, with its function."""
    return [entry for entry in _ENTRY.findall(str(module.get(array) or "")) if entry[1] in module]


def _changes_of_order(
    old: list[tuple[str, str]], new: list[tuple[str, str]]
) -> Iterator[tuple[str, str]]:
    """Among functions of one priority, they run in the order of the list."""
    added, removed = Counter(new) - Counter(old), {ref for _, ref in Counter(old) - Counter(new)}
    for _, ref in added:
        yield ref, "has another priority" if ref in removed else "has a new entry"
    for priority in dict(new) if not added else ():
        remaining = (ref for each, ref in old if each == priority)
        order = (ref for each, ref in new if each == priority)
        if moved := next((ref for ref in order if ref not in remaining), None):
            yield moved, "has another place"
