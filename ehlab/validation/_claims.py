"""What the new code newly promises in attributes and metadata, where no run would test it.

Callers and later passes rely on such a promise. So it must follow from the new body, by the
reasoning of llvm/lib/Transforms/IPO/FunctionAttrs.cpp, or the function is only partly checked.
What a defined callee promises is taken on trust, since that callee has a verdict of its own.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from ehlab.abi.library import KNOWN_TO_LLVM
from ehlab.abi.runtime import role_of
from ehlab.interpreter.execution import is_computed
from ehlab.interpreter.orderings import orderings_of
from ehlab.interpreter.sites import only_reads
from ehlab.ir import Argument, Call, Function, Instruction, Local, Value, reverse_postorder
from ehlab.ir.analysis.alias_metadata import are_disjoint
from ehlab.ir.analysis.capture_tracking import CONFINED, READABLE, WRITABLE, captured, effect_of_use
from ehlab.ir.analysis.effects import is_lifetime_marker, memory_access
from ehlab.ir.analysis.orders import reach
from ehlab.ir.analysis.value_tracking import (
    base_of,
    choices,
    is_null,
    result_attribute,
    strip_casts,
)
from ehlab.ir.syntax import ACCESSES
from ehlab.ir.text.lexical import read_words
from ehlab.validation._call_graph import has_only_known_callers, is_recursive
from ehlab.validation._labels import quoted

_CLAIM = re.compile(
    r"(?:read(?:only|none)|writeonly|captures|returned|noalias|dereferenceable|writable|dead_on_"
    r"|willreturn|nofree|nosync|norecurse|nocallback|speculatable)"
)
# Those without which the code generator or a later pass may change what the code does.
_NEEDED = re.compile(
    r'returns_twice|uwtable|naked|strictfp|null_pointer_is_valid|"(?:target-|denormal-fp-math)'
)
_PROMISING_METADATA = ("invariant.", "dereferenceable")
_ALIAS_METADATA = ("tbaa", "noalias", "alias.scope")
_FORBIDDEN = {"readonly": {"write"}, "writeonly": {"read"}, "readnone": {"read", "write"}}
_THROUGH_A_COPY = {CONFINED: set(), READABLE: {"read"}, WRITABLE: {"read", "write"}}

# The instructions that speak against a claim. One that nothing could bear out has None among them.
_Objections = Iterable[Instruction | None]


def unproved_claims(before: Function, after: Function) -> Iterator[str]:
    """Each completes "it"."""
    old, new = before.signature, after.signature
    for word in _added(old.attributes, new.attributes):
        yield from _unproved(f"is now `{word}`", _against_function(after, word))
    for word in _added(old.keywords, new.keywords):
        yield from _unproved(f"now has a `{word}` result", _against_result(after, word))
    for was, now in zip(before.arguments, after.arguments, strict=True):
        is_defined = now.has_attribute("noundef") > was.has_attribute("noundef")
        for word in _added(was.attributes, now.attributes) + ["noundef"] * is_defined:
            yield from _unproved(f"now takes {now.ref} as `{word}`", _against_argument(now, word))
    yield from (f"no longer has `{word}`" for word in _lost(before, after))
    yield from _of_declarations(before, after)
    if are_in_step(before, after):  # else they may come from a callee
        yield from _of_instructions(
            [*zip(before.instructions(), after.instructions(), strict=True)]
        )


def are_in_step(before: Function, after: Function) -> bool:
    """Whether every instruction has kept its place."""
    return [i.opcode for i in before.instructions()] == [i.opcode for i in after.instructions()]


def _added(old: Iterable[str], new: Iterable[str]) -> list[str]:
    return sorted(filter(_CLAIM.match, {*new} - {*old}))


def _lost(old: Function, new: Function) -> list[str]:
    kept = {*new.signature.attributes}
    return [word for word in old.signature.attributes if _NEEDED.match(word) and word not in kept]


def _unproved(claim: str, objections: _Objections) -> Iterator[str]:
    for inst in objections:
        yield f"{claim}, {f'in spite of {quoted(inst)}' if inst else 'which nothing bears out'}"


def _against_function(function: Function, word: str) -> _Objections:
    calls = [call for call in function.calls() if not call.has_attribute(word)]
    foreign = [call for call in calls if not call.is_intrinsic]
    if word == "nofree":
        return (call for call in foreign if "write" in memory_access(call))
    if word == "nosync":
        return [*filter(_synchronizes, function.instructions()), *filter(memory_access, foreign)]
    if word == "willreturn":
        if only_reads(function) and function.has_attribute("mustprogress"):
            return ()
        return [*calls, *_back_edges(function), *[None] * is_recursive(function)]
    if word == "norecurse" and not is_recursive(function):
        callers = function.users if has_only_known_callers(function) else ()
        if callers and all(call.function.has_attribute(word) for call in callers):
            return ()
        return (call for call in foreign if not call.has_attribute("nocallback"))
    return [None]


def _synchronizes(inst: Instruction) -> bool:
    if "volatile" not in inst.flags and {"acquire", "release"}.isdisjoint(orderings_of(inst)):
        return False
    return inst.function.attribute("memory") != "memory(none)"  # else it is on its own alloca


def _back_edges(function: Function) -> list[Instruction]:
    order = {block: index for index, block in enumerate(reverse_postorder(function))}
    return [b.terminator for b in order if any(order[to] <= order[b] for to in b.successors)]


def _against_result(function: Function, word: str) -> _Objections:
    """A `noalias` result is null, or a new object that has gone nowhere else."""

    def sources(value: Value) -> Iterable[Value]:
        return choices(value) or filter(None, [base_of(value, function.module)])

    for value in reach((ret.operands[0] for ret in _returns(function)), sources):
        if word == "noalias" and isinstance(value, Call) and result_attribute(value, word):
            yield from _users(value, lambda user, slot: _exposure(user, slot) > CONFINED)
        elif not is_null(value) and not any(sources(value)):
            yield value if isinstance(value, Instruction) else None


def _against_argument(argument: Argument, word: str) -> _Objections:
    function = argument.function
    if word in _FORBIDDEN:
        return _users(argument, lambda user, slot: bool(_access(user, slot) & _FORBIDDEN[word]))
    if word.startswith("captures"):
        elsewhere, in_result = captured(word)

        def keeps_more(user: Instruction, slot: int) -> bool:
            return (
                in_result < WRITABLE if user.opcode == "ret" else _exposure(user, slot) > elsewhere
            )

        return _users(argument, keeps_more)
    if word == "returned":
        results = (
            (ret, strip_casts(ret.operands[0], function.module)) for ret in _returns(function)
        )
        return (ret for ret, value in results if value is not argument)
    if word == "noalias":  # runs with equal pointers test all but what callees do
        return (c for c in function.calls() if not c.is_intrinsic and memory_access(c, "other"))
    return [None]


def _returns(function: Function) -> list[Instruction]:
    return [block.terminator for block in function.blocks if block.terminator.opcode == "ret"]


def _users(pointer: Local, objects: Callable[[Instruction, int], bool]) -> Iterator[Instruction]:
    """Those that object, among the users of a pointer and of all that is derived from it."""
    derived = reach([pointer], lambda v: [u for u, slot in v.uses if effect_of_use(u, slot)[1]])
    return (user for value in derived for user, slot in value.uses if objects(user, slot))


def _exposure(user: Instruction, slot: int) -> int:
    """Loop passes compute distances between pointers, after the attributes were inferred."""
    if user.opcode == "ptrtoint":
        sums = reach([user], lambda v: [u for u in v.users if u.opcode in ("add", "freeze")])
        if all(u.opcode in ("add", "freeze", "sub", "icmp") for v in sums for u in v.users):
            return CONFINED
    return effect_of_use(user, slot)[0]


def may_write(user: Instruction, slot: int) -> bool:
    """Whether a use of a pointer may lead to a write through it."""
    return "write" in _access(user, slot)


def _access(user: Instruction, slot: int) -> set[str]:
    """Which of "read" and "write" a use may lead to."""
    later = _THROUGH_A_COPY[_exposure(user, slot)]
    if not isinstance(user, Call):
        now = {"load": {"read"}, "store": {"write"}}.get(user.opcode, {"read", "write"})
        return later | now if user.opcode in ACCESSES else later
    if slot >= len(user.args) or is_lifetime_marker(user):
        return later
    allowed = {"read"} if user.arg_attribute(slot, "byval") else set(memory_access(user, "argmem"))
    for word, verbs in _FORBIDDEN.items():
        allowed -= verbs if user.arg_attribute(slot, word) else set()
    return allowed | later & (later if "write" in memory_access(user) else memory_access(user))


def _is_unknown(callee: Function | None) -> bool:
    """LLVM knows more of the library's functions than a module says."""
    if callee is None:
        return True
    name, arity = callee.name, len(callee.signature.parameters)
    return not (role_of(name) or name in KNOWN_TO_LLVM or is_computed(name, arity))


def _of_declarations(before: Function, after: Function) -> Iterator[str]:
    for callee in dict.fromkeys(filter(None, (call.called_function for call in after.calls()))):
        first = before.module.get(callee.ref)
        if isinstance(first, Function) and first.is_declaration and _is_unknown(callee):
            for claim in sorted(_claims_of(callee) - _claims_of(first)):
                yield f"calls {callee.ref}, which is now declared with {claim}"
            yield from (f"calls {callee.ref}, now without `{w}`" for w in _lost(first, callee))


def _claims_of(value: Function | Call) -> set[str]:
    """Those of a declaration, or of a call and its callee, in words."""
    if isinstance(value, Call):
        own, parameters = value.flags + value.syntax.attributes, value.syntax.arg_attributes
        found = _claims_of(value.called_function) if value.called_function else set()
    else:
        own = value.signature.keywords + value.signature.attributes
        parameters = tuple(parameter.attributes for parameter in value.signature.parameters)
        found = {"`nofree`", "`nosync`"} if only_reads(value) else set()  # LLVM writes these down
    for number, text in enumerate(parameters, 1):
        found |= {f"`{word}` on argument {number}" for word in _added((), read_words(text)[0])}
    return found | {f"`{word}`" for word in _added((), own)}


def _of_instructions(pairs: list[tuple[Instruction, Instruction]]) -> Iterator[str]:
    for old, new in pairs:
        kinds = dict(new.metadata).keys() - dict(old.metadata).keys()
        claims = {f"`!{kind}`" for kind in kinds if kind.startswith(_PROMISING_METADATA)}
        if isinstance(old, Call) and isinstance(new, Call) and _is_unknown(new.called_function):
            of_callee = _claims_of(new.called_function) if new.called_function else set()
            claims |= _claims_of(new) - _claims_of(old) - of_callee
        if "unordered" in old.syntax.suffix and "atomic" not in new.flags:
            yield f"no longer makes {quoted(new)} atomic"
        yield from (f"now marks {quoted(new)} with {claim}" for claim in sorted(claims))
    by_tags = {
        tuple(inst.get_metadata(kind) for inst in pair for kind in _ALIAS_METADATA): pair
        for pair in pairs
    }
    for (old, new), (old_other, new_other) in product(by_tags.values(), repeat=2):
        if are_disjoint(new, new_other) and not are_disjoint(old, old_other):
            yield f"now has metadata that parts {quoted(new)} from {quoted(new_other)}"
