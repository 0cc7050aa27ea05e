"""Lint for an object that owns a block, which owns the object in its turn.

A block retains what it captures, and under ARC that includes the object of a `__block` variable.
The cycle is reported only where the file shows that the object keeps the block, or a setter is
given it, and where nothing in the file is seen to break the cycle again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ehlab.abi.messages import message_of, method_name
from ehlab.abi.source_names import SourceNames
from ehlab.arc.places import (
    Frame,
    accesses,
    between,
    bodies_of,
    entry_of,
    is_block_literal,
    ivar_place,
)
from ehlab.checks.finding import Fault
from ehlab.ir import NULL, Call, Function, Instruction, Module, Value
from ehlab.ir.analysis.offsets import decompose
from ehlab.ir.analysis.value_tracking import has_opcode

_RULE = "arc-block-cycle"
_SETTER = re.compile(r"set([A-Z_]\w*):")
_SHARED_VARIABLE = "%struct.__block_byref_"
# A descriptor's name lists the offsets of the captures: `s` strong, `b` a block, `r` `__block`.
_OWNING_CAPTURE = re.compile(r"(\d+)[sbr](?!w)")
_CAPTURES = re.compile(r"__block_descriptor_\d+_\w*?\d+_(\w*?)_e\d")
_DESTRUCTOR = re.compile(r" (?:dealloc|\.cxx_destruct)\]")
_RESULT = -1  # stands among the indices of arguments


class _Keeping(NamedTuple):
    """An object keeps a block in one of its ivars or properties."""

    owner: Value
    block: Value
    field: str
    at: Instruction


def check_arc_cycles(function: Function) -> Iterator[Fault]:
    if not function.mentions("_NSConcreteStackBlock"):
        return
    frame, names = Frame(function), SourceNames(function)
    blocks = [inst for inst in function.instructions() if is_block_literal(inst)]
    keepings = list(_keepings(frame))
    for block in blocks:
        captured = list(_owned_captures(frame, block))
        yield from islice(_cycles(frame, names, block, captured, keepings), 1)


def _cycles(
    frame: Frame, names: SourceNames, block: Value, captured: list[Value], keepings: list[_Keeping]
) -> Iterator[Fault]:
    shared = [value for value in captured if _is_shared_variable(value)]
    for variable in shared:
        for store, value in _assignments(frame, variable):
            if block in frame.origins(value) and not _is_cleared(frame, variable, store):
                name = _shared_name(variable)
                yield _fault(f"`{name}` owns the block, which owns `{name}`", name, store)
    for kept in (each for each in keepings if block in frame.origins(each.block)):
        if _is_reset(frame.module, kept.field):
            continue
        owners = _identities(frame, kept.owner)
        for value in captured:
            if value in shared:
                given = [(s, v) for s, v in _assignments(frame, value) if v is not NULL]
                is_same = value in owners or any(owners & _identities(frame, v) for _, v in given)
                is_cycle = is_same and not _is_cleared(frame, value, kept.at)
            else:
                is_cycle = len(owners) == 1 and owners == _identities(frame, value)
            if is_cycle:
                name = _shared_name(value) if value in shared else names.of(value) or "an object"
                cycle = (
                    f"`{name}` owns the block through `{kept.field}`, and the block owns `{name}`"
                )
                yield _fault(cycle, name, kept.at)


def _fault(cycle: str, name: str, at: Instruction) -> Fault:
    message = (
        f"{cycle}, so neither is ever freed. Capture a `__weak` copy of `{name}`, or break the "
        "cycle when the block has run."
    )
    return Fault(_RULE, message, [at])


def _owned_captures(frame: Frame, block: Value) -> Iterator[Value]:
    fields = _fields(frame, block)
    descriptor = next((v for v in fields.values() if "__block_descriptor" in v.name), None)
    listed = _CAPTURES.match(descriptor.name) if descriptor else None
    for offset in _OWNING_CAPTURE.findall(listed[1]) if listed else ():
        if value := fields.get(int(offset)):
            yield frame.plain(value)


def _fields(frame: Frame, block: Value) -> dict[int, Value]:
    stores = (inst for inst in frame.function.instructions() if inst.opcode == "store")
    addressed = ((decompose(store.operands[1], frame.module), store) for store in stores)
    return {a.constant: frame.plain(s.operands[0]) for a, s in addressed if a.base is block}


def _is_shared_variable(value: Value) -> bool:
    return isinstance(value, Instruction) and value.element_type.startswith(_SHARED_VARIABLE)


def _shared_name(variable: Value) -> str:
    assert isinstance(variable, Instruction)
    return re.sub(r"\.\d+$", "", variable.element_type.removeprefix(_SHARED_VARIABLE))


def _box_of(frame: Frame, address: Value) -> Value:
    """A `__block` variable is reached through a forwarding pointer in its box."""
    base = frame.base(address)
    return frame.base(base.operands[0]) if has_opcode(base, "load") else base


def _assignments(frame: Frame, variable: Value) -> list[tuple[Instruction, Value]]:
    """With its initialization, which is the last field of the box."""
    assert isinstance(variable, Instruction)
    layout = frame.module.layout
    last = layout.store_size(variable.element_type) - layout.pointer_size
    return [
        (inst, frame.plain(access.value))
        for inst in frame.function.instructions()
        for access in accesses(inst)
        if access.value and not access.is_weak and _box_of(frame, access.address) is variable
        if decompose(access.address, frame.module).constant == last
        if _is_strong(frame, variable)
    ]


def _is_strong(frame: Frame, variable: Value) -> bool:
    """Only then does the box have a helper that releases its object."""
    helpers = (v for v in _fields(frame, variable).values() if isinstance(v, Function))
    return any(f.mentions("objc.release") or f.mentions("objc.storeStrong") for f in helpers)


def _identities(frame: Frame, value: Value) -> set[Value]:
    """What the object may be. A `__block` variable stands for whatever it holds."""
    found: set[Value] = set()
    for origin in frame.origins(value):
        box = _box_of(frame, origin.operands[0]) if has_opcode(origin, "load") else None
        if isinstance(origin, Call) and (sent := message_of(origin)) and sent.receiver is None:
            found.update(frame.function.arguments[:1])  # `self = [super init]`
        elif origin is not NULL:
            found.add(box if box and _is_shared_variable(box) else origin)
    return found


def _is_cleared(frame: Frame, variable: Value, since: Instruction) -> bool:
    """Whether the function sets the `__block` variable to nil later, or one of its blocks does."""
    later = set(between(since, lambda inst: inst is variable))
    for store, value in _assignments(frame, variable):
        is_end_of_scope = frame.base(accesses(store)[0].address) is variable  # not forwarded
        if store in later and frame.origins(value) == [NULL] and not is_end_of_scope:
            return True
    for literal in filter(is_block_literal, frame.function.instructions()):
        fields = _fields(frame, literal)
        offsets = [offset for offset, value in fields.items() if value is variable]
        for body in (v for v in fields.values() if isinstance(v, Function) and offsets):
            inner = Frame(body)
            for access in (a for inst in body.instructions() for a in accesses(inst)):
                is_nil = access.value and inner.origins(access.value) == [NULL]
                box = _box_of(inner, access.address) if is_nil else None
                if not has_opcode(box, "load"):
                    continue
                if decompose(box.operands[0], body.module).constant in offsets:
                    return True
    return False


def _keepings(frame: Frame, callers: tuple[Function, ...] = ()) -> Iterator[_Keeping]:
    for inst in frame.function.instructions():
        for access in accesses(inst):
            stored = frame.origins(access.value, _is_copy) if access.value else []
            if not access.value or access.is_weak or not any(map(_is_copy, stored)):
                continue
            if name := _field_at(frame, access.address):
                yield _Keeping(frame.base(access.address), access.value, name, inst)
        if isinstance(inst, Call) and not inst.is_intrinsic:
            yield from _kept_by_call(frame, inst, callers)


def _is_copy(value: Value) -> bool:
    return entry_of(value) == "retainBlock"


def _kept_by_call(frame: Frame, call: Call, callers: tuple[Function, ...]) -> Iterator[_Keeping]:
    if call.callee_name.startswith("objc_setProperty"):
        is_general = call.callee_name == "objc_setProperty"  # the others take the value first
        offset, block = call.args[2:4] if is_general else call.args[:1:-1]
        place = ivar_place(offset)
        name = (place and place.name) or SourceNames(frame.function).ivar_at(call.args[0], offset)
        yield _Keeping(call.args[0], block, name, call)
        return
    origins = (origin for value in call.args for origin in frame.origins(value))
    if not any(is_block_literal(each) or each in frame.function.arguments[1:] for each in origins):
        return
    sent, bodies = message_of(call), bodies_of(call)
    if not bodies and sent and sent.receiver and (setter := _SETTER.fullmatch(sent.selector)):
        yield _Keeping(sent.receiver, call.args[-1], setter[1][0].lower() + setter[1][1:], call)
    for body in (each for each in bodies if each not in callers and len(callers) < 3):
        inner = Frame(body)
        for kept in _keepings(inner, (*callers, frame.function)):
            for owner in _roles(inner, kept.owner):
                for passed in _roles(inner, kept.block):
                    if passed != _RESULT and max(owner, passed) < len(call.args):
                        holder = call if owner == _RESULT else call.args[owner]
                        yield _Keeping(holder, call.args[passed], kept.field, call)


def _roles(frame: Frame, value: Value) -> Iterator[int]:
    """Which of the function's arguments the object may be, and whether it is the result."""
    own = _identities(frame, value)
    yield from (argument.index for argument in frame.function.arguments if argument in own)
    returns = (b.terminator for b in frame.function.blocks if b.terminator.opcode == "ret")
    if any(own & _identities(frame, result) for ret in returns for result in ret.operands):
        yield _RESULT


def _is_reset(module: Module, field: str) -> bool:
    """Whether the file sets that ivar or property to nil, other than as its object dies."""
    living = (f for f in module.functions if not _DESTRUCTOR.search(method_name(f)))
    cleared = (name for f in living if f.mentions(" null") for name in _cleared_fields(f))
    return any(name.lstrip("_").lower() == field.lstrip("_").lower() for name in cleared)


def _cleared_fields(function: Function) -> Iterator[str]:
    frame = Frame(function)
    for inst in function.instructions():
        for access in accesses(inst):
            if access.value and frame.origins(access.value) == [NULL]:
                yield _field_at(frame, access.address)
        sent = message_of(inst) if isinstance(inst, Call) else None
        setter = _SETTER.fullmatch(sent.selector) if sent else None
        if setter and isinstance(inst, Call) and frame.origins(inst.args[-1]) == [NULL]:
            yield setter[1]


def _field_at(frame: Frame, address: Value) -> str:
    """The name of the ivar there, if it is one."""
    place = frame.place(address)
    if place.kind == "field":
        return SourceNames(frame.function).at(address).rpartition(">")[2]
    return place.name if place.kind == "ivar" else ""
