"""What a program relies on that no run shows: data, aliases, and how symbols are linked."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ehlab.interpreter.pointers import alignment_of
from ehlab.interpreter.program import Program
from ehlab.interpreter.undefined import Scalar
from ehlab.interpreter.words import Words, all_pieces, gaps, join, pieces_in
from ehlab.ir import Call, Function, GlobalValue, GlobalVariable
from ehlab.ir.analysis.constants import named_by
from ehlab.ir.analysis.linkage import DISCARDABLE, LOCAL_LINKAGES
from ehlab.ir.analysis.orders import reach
from ehlab.validation._changes import is_merged
from ehlab.validation._claims import may_write
from ehlab.validation._constructors import changed_constructors
from ehlab.validation._interfaces import change_of_linkage
from ehlab.validation._trials import ModulePair
from ehlab.validation.counterexample import Counterexample

_MODULE_ASM = re.compile(r"^module asm .*", re.M)
_UNDEFINED = re.compile(r"\b(?:undef|poison)\b(?=[ ,\]>]|$)")


def changed_exports(pair: ModulePair) -> Iterator[Counterexample]:
    yield from changed_constructors(pair)
    before, after = pair.linker.modules
    if _MODULE_ASM.findall(str(before)) != _MODULE_ASM.findall(str(after)):
        yield Counterexample("", "interface", "the module's own assembly has changed")
    for declaration in before.declarations:
        latest = after.get(declaration.ref)
        if not isinstance(latest, Function) or not latest.is_declaration:
            continue
        if change := change_of_linkage(declaration, latest):
            yield Counterexample(declaration.name, "interface", f"{declaration.demangled} {change}")
    roots: list[GlobalValue] = [v for v in before.variables if v.linkage not in LOCAL_LINKAGES]
    visible = set(reach(roots, named_by))
    for value in named_by(before.get("llvm.used")):
        if not after.get(value.ref):
            message = f"{value.ref} is gone, although llvm.used lists it"
            yield Counterexample(value.name, "missing", message)
    for old in before.variables:
        new = after.get(old.ref)
        if change := _change_of_storage(old, new):
            yield Counterexample(old.name, "interface", f"{old.demangled} {change}")
        if old not in visible or old.linkage == "appending" or not isinstance(new, GlobalVariable):
            continue
        if old.kind == new.kind != "variable" and _is_retargeted(pair, old, new):
            message = f"the {old.kind} {old.demangled} now stands for something else"
            yield Counterexample(old.name, "interface", message)
        elif old.kind == new.kind == "variable" and _starts_otherwise(pair, old, new):
            yield Counterexample(old.name, "memory", f"{old.demangled} has another initial value")


def _size(variable: GlobalVariable) -> int:
    return variable.module.layout.size(variable.value_type)


def _is_const_in_the_source(variable: GlobalVariable) -> bool:
    """clang marks the end of a `const` object's constructor so."""
    calls = (user for user in variable.users if isinstance(user, Call))
    return any(call.callee_name.startswith("llvm.invariant.start") for call in calls)


def _change_of_storage(old: GlobalVariable, new: object) -> str:
    is_exported = old.linkage not in (*DISCARDABLE, "appending") and not old.is_declaration
    if not isinstance(new, GlobalVariable):  # an alias may have become the function itself
        return "is no longer defined" if is_exported and new is None else ""
    if is_exported and new.is_declaration:
        return "is no longer defined"
    is_alike = old.is_declaration == new.is_declaration
    if change := is_alike and old.is_named and change_of_linkage(old, new):
        return change
    if new.is_constant and not old.is_constant and not _is_const_in_the_source(old):
        if old.linkage not in LOCAL_LINKAGES:
            return "is now constant, although other modules may write it"
        escaping = (use for use in new.uses if use[0].opcode in ("ret", "store", "call", "invoke"))
        if any(user.opcode == "ret" or may_write(user, slot) for user, slot in escaping):
            return "is now constant, although its address escapes"
    if is_exported and alignment_of(new) < alignment_of(old):
        return "is less aligned than other modules take it to be"
    if is_exported and old.kind == new.kind == "variable" and _size(new) < _size(old):
        return "is smaller than other modules take it to be"
    if old.is_declaration and alignment_of(new) > alignment_of(old) > 0:
        return "is taken to be more aligned than the module that defines it has promised"
    was, now = (any(w.startswith("thread_local") for w in v.keywords) for v in (old, new))
    if was != now and not new.is_constant and new.is_named:
        return f"is {'now' if now else 'no longer'} `thread_local`"
    return ""


def _is_retargeted(pair: ModulePair, old: GlobalVariable, new: GlobalVariable) -> bool:
    assert old.initializer and new.initializer
    return _differ(pair, pair.before.number(old.initializer), pair.after.number(new.initializer))


def _starts_otherwise(pair: ModulePair, old: GlobalVariable, new: GlobalVariable) -> bool:
    if not old.initializer or not new.initializer:
        return False
    if old.initializer.ref == new.initializer.ref and old not in pair.constructed:
        return False
    ours, theirs = pair.before.initial(old), pair.after.initial(new)
    stated = [ours] if _UNDEFINED.search(old.initializer.ref) else [ours, theirs]  # zeros are gaps
    places = {piece[:2] for words in stated for piece in all_pieces(words)}
    return any(_differ(pair, _value(ours, *place), _value(theirs, *place)) for place in places)


def _value(words: Words, offset: int, size: int) -> Scalar:
    pieces = pieces_in(words, offset, size)
    return join(pieces + [(start, stop - start, 0) for start, stop in gaps(pieces, size)])


def _differ(pair: ModulePair, was: Scalar, now: Scalar) -> bool:
    if not isinstance(was, int) or not isinstance(now, int):
        return isinstance(was, int)
    is_same = _meaning(pair.before, was) == _meaning(pair.after, now)
    return not is_same and not is_merged(pair.before, was, now, is_in_table=True)


def _meaning(program: Program, value: int) -> object:
    """A pointer to a private constant stands for its contents, since passes merge constants."""
    target = program.global_at(value)
    if not isinstance(target, GlobalVariable) or not target.is_constant:
        return value
    if target.linkage not in LOCAL_LINKAGES:
        return value
    start = program.home_of(target).address(target)
    return value - start, target.initializer and target.initializer.ref
