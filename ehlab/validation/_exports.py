"""What a program relies on that no run shows: data, aliases, constructors and destructors."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ehlab.interpreter.pointers import alignment_of
from ehlab.interpreter.program import Program
from ehlab.interpreter.words import all_pieces, gaps, join, pieces_in
from ehlab.ir import Call, Function, GlobalValue, GlobalVariable, Module
from ehlab.ir.analysis.constants import named_by
from ehlab.ir.analysis.linkage import DISCARDABLE, LOCAL_LINKAGES
from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import NAME
from ehlab.validation._changes import is_merged
from ehlab.validation._interfaces import change_of_linkage
from ehlab.validation._trials import ModulePair, listed_functions
from ehlab.validation.counterexample import Counterexample

_MODULE_ASM = re.compile(r"^module asm .*", re.M)
_ENTRY = re.compile(rf"i32 (\d+), ptr (@(?:{NAME}))")


def changed_exports(pair: ModulePair) -> Iterator[Counterexample]:
    for constructor in pair.lost_constructors:
        message = f"the static constructor {constructor.demangled} no longer runs"
        yield Counterexample(constructor.name, "missing", message)
    before, after = pair.linker.modules
    kept = {destructor.ref for destructor in listed_functions(after, "llvm.global_dtors")}
    for destructor in listed_functions(before, "llvm.global_dtors"):
        if destructor.ref not in kept and destructor.entry.instructions[0].opcode != "ret":
            message = f"the static destructor {destructor.demangled} no longer runs"
            yield Counterexample(destructor.name, "missing", message)
    for array in ("llvm.global_ctors", "llvm.global_dtors"):
        yield from _changed_order(array, before, after)
    if _MODULE_ASM.findall(str(before)) != _MODULE_ASM.findall(str(after)):
        yield Counterexample("", "interface", "the module's own assembly has changed")
    for declaration in before.declarations:
        latest = after.get(declaration.ref)
        if not isinstance(latest, Function) or not latest.is_declaration:
            continue
        if change := change_of_linkage(declaration, latest):
            yield Counterexample(declaration.name, "interface", f"{declaration.demangled} {change}")
    hidden = (*LOCAL_LINKAGES, "appending")
    exported: list[GlobalValue] = [each for each in before.variables if each.linkage not in hidden]
    visible = set(reach(exported, named_by))
    for value in named_by(before.get("llvm.used")):
        if not after.get(value.ref):
            message = f"{value.ref} is gone, although llvm.used lists it"
            yield Counterexample(value.name, "missing", message)
    for old in before.variables:
        new = after.get(old.ref)
        if change := _change_of_storage(old, new):
            yield Counterexample(old.name, "interface", f"{old.demangled} {change}")
        if old not in visible or not isinstance(new, GlobalVariable):
            continue
        if old.kind == new.kind != "variable" and _is_retargeted(old, new):
            message = f"the {old.kind} {old.demangled} now stands for something else"
            yield Counterexample(old.name, "interface", message)
        elif old.kind == new.kind == "variable" and _starts_otherwise(pair, old, new):
            yield Counterexample(old.name, "memory", f"{old.demangled} has another initial value")


def _changed_order(array: str, before: Module, after: Module) -> Iterator[Counterexample]:
    """Among functions of one priority, they run in the order of the list."""
    old, new = _priorities(before, array), _priorities(after, array)
    for ref, expected in zip(new, [*(each for each in old if each in new), *new], strict=False):
        if ref not in old:
            change = "is new"
        elif old[ref] != new[ref]:
            change = "has another priority"
        elif ref != expected and new[expected] == new[ref]:
            change = "has another place"
        else:
            continue
        yield Counterexample(
            after[ref].name, "interface", f"{after[ref].demangled} {change} in {array}"
        )


def _priorities(module: Module, array: str) -> dict[str, str]:
    found = _ENTRY.findall(str(module.get(array) or ""))
    return {ref: priority for priority, ref in found if ref in module}


def _size(variable: GlobalVariable) -> int:
    return variable.module.layout.size(variable.value_type)


def _escapes(variable: GlobalVariable) -> bool:
    """Whether its own address goes where something may write through it."""
    return any(
        user.opcode == "ret"
        or (user.opcode, slot) == ("store", 0)
        or (isinstance(user, Call) and not user.is_intrinsic)
        for user, slot in variable.uses
    )


def _change_of_storage(old: GlobalVariable, new: object) -> str:
    is_exported = old.linkage not in (*DISCARDABLE, "appending") and not old.is_declaration
    if not isinstance(new, GlobalVariable):  # an alias may have become the function itself
        return "is no longer defined" if is_exported and new is None else ""
    if is_exported and new.is_declaration:
        return "is no longer defined"
    is_alike = old.is_declaration == new.is_declaration
    if change := is_alike and old.is_named and change_of_linkage(old, new):
        return change
    if new.is_constant and not old.is_constant and old.linkage not in LOCAL_LINKAGES:
        return "is now constant, although other modules may write it"
    if is_exported and alignment_of(new) < alignment_of(old):
        return "is less aligned than other modules take it to be"
    if is_exported and old.kind == new.kind == "variable" and _size(new) < _size(old):
        return "is smaller than other modules take it to be"
    if old.is_declaration and alignment_of(new) > alignment_of(old) > 0:
        return "is taken to be more aligned than the module that defines it has promised"
    if new.is_constant and not old.is_constant and _escapes(new):
        return "is now constant, although its address escapes"
    was, now = (any(w.startswith("thread_local") for w in v.keywords) for v in (old, new))
    if was != now and not new.is_constant and new.is_named:
        return f"is {'now' if now else 'no longer'} `thread_local`"
    return ""


def _is_retargeted(old: GlobalVariable, new: GlobalVariable) -> bool:
    """A pass may look through an alias, or merge its target with another and drop it."""
    was, now = ([each.ref for each in named_by(alias)] for alias in (old, new))
    targets = (new.module.get(ref) for ref in was)
    return was != now and all(each and getattr(each, "kind", "") != "alias" for each in targets)


def _starts_otherwise(pair: ModulePair, old: GlobalVariable, new: GlobalVariable) -> bool:
    if not old.initializer or not new.initializer:
        return False
    is_open = "undef" in old.initializer.ref or "poison" in old.initializer.ref
    if is_open or (old.initializer.ref == new.initializer.ref and old not in pair.constructed):
        return False
    versions = ((pair.before, old), (pair.after, new))
    places = {piece[:2] for home, each in versions for piece in all_pieces(home.initial(each))}
    for place in places:
        was, now = (_value(home, each, *place) for home, each in versions)
        if was == now:
            continue
        if not (isinstance(was, int) and isinstance(now, int) and is_merged(pair.before, was, now)):
            return True
    return False


def _value(program: Program, variable: GlobalVariable, offset: int, size: int) -> object:
    """A pointer to a constant stands for its contents, since passes merge constants."""
    pieces = pieces_in(program.initial(variable), offset, size)
    value = join(pieces + [(start, stop - start, 0) for start, stop in gaps(pieces, size)])
    if not isinstance(value, int):
        return None
    target = program.global_at(value)
    if (
        isinstance(target, GlobalVariable)
        and target.is_constant
        and target.linkage in LOCAL_LINKAGES
    ):
        start = program.home_of(target).address(target)
        return value - start, target.initializer and target.initializer.ref
    return value
