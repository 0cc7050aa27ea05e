"""Compare a file's IR before and after an edit, for what the edit was not meant to change.

A qualifier spreads through `typeof`, `decltype`, templates and captures. And LLVM removes the pair
round a single call, since it expects the callee to retain what it needs. So an owner that is there
in the source may be gone from the optimized code.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable

from ehlab.abi.source_names import SourceNames
from ehlab.arc._rc_identity import RCIdentity
from ehlab.arc.advice._effects import Body
from ehlab.arc.places import entry_of
from ehlab.ir import Call, Constant, Dominators, Function, GlobalValue, Instruction, Module, Value
from ehlab.ir.analysis.orders import reach


def side_effect(before: Iterable[Body], after: Iterable[Body], names: Collection[str]) -> str:
    """What else an edit of the variables with these names changes in the front end's IR."""
    old, new = list(before), list(after)
    if _callees(old) != _callees(new):
        return "The edit also changes a block's captures, or which functions are called."
    was, now = _owners(old), _owners(new)
    changed = [name for _, name, _ in (was - now) + (now - was)]
    if others := [name for name in changed if name not in names or changed.count(name) > 1]:
        return f"The edit also changes whether `{others[0]}` owns its object."
    for body in new:
        for slot, variable in body.frame.variables.items():
            if variable.name in names and body.frame.slot(slot) and not _is_initialized(body, slot):
                return f"`{variable.name}` would no longer start as nil."
    return ""


def _callees(bodies: list[Body]) -> set[tuple[str, str]]:
    calls = ((body.function, call) for body in bodies for call in body.function.calls())
    pairs = {(f.name, call.callee_name) for f, call in calls if not call.is_intrinsic}
    return pairs | {(body.function.name, "") for body in bodies}


def _owners(bodies: list[Body]) -> Counter[tuple[str, str, str]]:
    """The variables that are strong or weak."""
    return Counter(
        (body.function.name, variable.name, ownership)
        for body in bodies
        for slot, variable in body.frame.variables.items()
        if (ownership := body.frame.ownership(slot))
    )


def _is_initialized(body: Body, slot: Instruction) -> bool:
    dominators, writes = Dominators(body.function), body.frame.writes(slot)
    return all(
        any(dominators.is_available(write, read) for write, _ in writes)
        for read in body.frame.reads(slot)
    )


def lost_hold(before: Module, after: Module, line: int, parameters: Collection[str]) -> str:
    """A call whose argument the optimized code no longer keeps alive; else nothing.

    The function that starts on `line` now relies on its callers for its `parameters`.
    """
    was = {key: held for f in before.functions for key, held in _held_counts(f).items()}
    for function in after.functions:
        if not (parameters and function.subprogram.line == line):
            for key, held in _held_counts(function).items():
                if held < was.get(key, 0):
                    return _lost(key[1][0])
            continue
        names = SourceNames(function)
        others = {
            argument.index
            for argument in function.arguments
            if (own := [v.name for v in names.variables(argument) if not v.depth])
            if not set(own) & set(parameters)
        }
        for call in function.users:
            arguments = call.args if isinstance(call, Call) else []
            for index, value in enumerate(arguments):
                if value.type == "ptr" and index not in others and not _is_held(value, call):
                    return _lost(call.debug_location.line)
    return ""


def _lost(line: int) -> str:
    return f"The optimizer leaves nothing to keep the object alive during the call on line {line}."


def _held_counts(function: Function) -> Counter[tuple[str, tuple[int, ...], str]]:
    """For each call, by its place, how many of its arguments are held."""
    counts: Counter[tuple[str, tuple[int, ...], str]] = Counter()
    for call in function.calls():
        if not call.is_intrinsic and (lines := [each.line for each in call.debug_location.chain]):
            held = sum(_is_held(value, call) for value in call.args if value.type == "ptr")
            counts[function.name, tuple(lines), call.callee_name] += held
    return counts


def _is_held(value: Value, call: Instruction) -> bool:
    """Whether every way on from the call releases the object. A dead one could not be released."""
    identity = RCIdentity(call.function.module, "classic")
    root = identity.root(value)
    if isinstance(root, Constant | GlobalValue):
        return True
    calls = call.function.calls()
    releases = {c for c in calls if entry_of(c) == "release" and identity.subject(c) is root}

    def onward(inst: Instruction) -> list[Instruction]:
        if inst in releases or inst is root:
            return []
        ways = [block.instructions[0] for block in inst.successors if not block.pad]
        return [inst.next] if inst.next else ways

    if not releases:
        return False
    return all(inst in releases or onward(inst) for inst in reach([call], onward))
