"""Describe what a call may reach, in terms that hold in every module of a program.

Clang gives the static class of a virtual call in `llvm.type.test`, and the source type of a
function pointer in a `kcfi` bundle, when it is asked to. Without them there are only the slot and
the IR's own types, which tell fewer functions apart.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TypeGuard

from ehlab.abi.library import messages_sent_by
from ehlab.abi.messages import message_of
from ehlab.abi.runtime import Role, role_of
from ehlab.flow.summary import OWN, Callee, Dispatch, Prototype
from ehlab.ir import Call, Function, GlobalValue, GlobalVariable, Instruction, Module, Value
from ehlab.ir.analysis.constants import is_zero, strip_casts
from ehlab.ir.analysis.effects import is_access
from ehlab.ir.analysis.offsets import decompose
from ehlab.ir.analysis.orders import reach
from ehlab.ir.analysis.value_tracking import choices
from ehlab.ir.text.lexical import unquote

ANY_SIGNATURE = "..."  # of a thunk that passes its arguments on

_TYPE_TESTS = ("llvm.type.test", "llvm.public.type.test")
_HARMLESS_INTRINSICS = ("llvm.seh.", "llvm.donothing", "llvm.experimental.deoptimize")
# They throw only if their last argument is set: for a cast of a reference, and a `copy` property.
_HARMLESS_WITH_ZERO = ("__RTDynamicCast", "objc_setProperty")
_CALLS_STD_FUNCTION = re.compile(r"_ZNKSt(?:3__\d)?8functionI.*EclE")


def describe(call: Call) -> list[Callee]:
    """The call reaches what any of these does."""
    module = call.function.module
    if call.is_inline_asm:
        return [Callee(Dispatch.OPAQUE, "inline assembly")] if may_unwind(call) else []
    if call.is_intrinsic:
        return _intrinsic(call) if call.may_unwind else []
    if _may_send_message(call) and (message := message_of(call)):
        return [Callee(Dispatch.MESSAGE, message.selector)] if call.may_unwind else []
    if call.callee_name in _HARMLESS_WITH_ZERO and any(map(is_zero, call.args[-1:])):
        return []
    if call.callee_name.startswith("objc_") and (sent := messages_sent_by(call.callee_name)):
        return [Callee(Dispatch.MESSAGE, selector) for selector in sent]
    if isinstance(call.callee, GlobalValue):
        return [_direct(call, call.callee)]
    if not call.may_unwind:
        return []
    sources = [value for value in sources_of(call.callee, module) if not is_zero(value)]
    callees = list(dict.fromkeys(each for value in sources for each in _through(value, call)))
    made_by = {each.opcode: each for each in sources if isinstance(each, Instruction)}
    if "inttoptr" in made_by and "load" in made_by:  # a member pointer's address, or else its slot
        member_type = _tested_type(made_by["load"].block.instructions, module)
        member = Callee(Dispatch.MEMBER, member_type, _signature_of(call))
        return [member] if member_type else [member, *callees]
    return callees


def may_unwind(call: Call) -> bool:
    """The assembly of a naked function can jump to any other, whatever its call says."""
    return call.may_unwind or (call.is_inline_asm and call.function.has_attribute("naked"))


def calls_std_function(symbol: str) -> bool:
    return bool(_CALLS_STD_FUNCTION.match(symbol))


def origins_of(values: Iterable[Value], module: Module) -> tuple[str, ...]:
    """As `Callee.origins` has them, for pointers to objects or to functions."""

    def bases(value: Value) -> list[Value]:
        base = decompose(value, module).base
        return [each for each in sources_of(base, module) if each is not value]

    origins = []
    for each in reach(values, bases):
        if bases(each) or is_zero(each):
            continue
        if _is_own(each, module):
            origins.append(OWN)
        elif isinstance(each, Call) and each.callee_name:
            origins.append(each.callee_name)
        else:
            return ()
    return tuple(dict.fromkeys(origins))


def _is_own(value: Value, module: Module) -> bool:
    if isinstance(value, Call):
        return role_of(value.callee_name) is Role.NEW
    if not isinstance(value, Instruction):
        return isinstance(value, GlobalValue)
    table = decompose(value.operands[0], module).base if value.opcode == "load" else None
    is_constant = isinstance(table, GlobalVariable) and table.is_constant
    return is_constant or value.opcode == "alloca"


def prototype_of(function: Function) -> Prototype:
    signature = function.signature
    if function.has_attribute("thunk") and signature.is_variadic:
        return Prototype(ANY_SIGNATURE)
    fixed = ",".join(parameter.type for parameter in signature.parameters)
    spelt = f"{signature.return_type}({fixed})"
    node = dict(signature.metadata).get("kcfi_type")
    if not node or _may_be_member(function):  # the hash of a member's type leaves out its class
        return Prototype(spelt)
    return Prototype(spelt, function.module.node_items(node)[0].removeprefix("i32 "))


def type_identifier(text: str, module: Module) -> str:
    """A class with no linkage is identified by a node, which means nothing in another module."""
    return unquote(text[1:]) if text.startswith('!"') else f"{text} in {module.name}"


def _is_slot(value: Value | None) -> TypeGuard[Instruction]:
    """Whether it is a local variable that only loads and stores can touch."""
    if not isinstance(value, Instruction) or value.opcode != "alloca":
        return False
    return all(is_access(user, n) or (_is_strong_store(user) and n == 0) for user, n in value.uses)


def _is_strong_store(inst: Instruction) -> bool:
    return isinstance(inst, Call) and inst.callee_name == "llvm.objc.storeStrong"


def sources_of(value: Value, module: Module) -> list[Value]:
    """What a value may be a copy of, by way of phis, selects and local variables."""
    copied: dict[Value, list[Value]] = {}

    def copies(each: Value) -> list[Value]:
        copied[each] = [strip_casts(other, module) for other in _copied_by(each)]
        return copied[each]

    return [each for each in reach([strip_casts(value, module)], copies) if not copied[each]]


def _copied_by(value: Value) -> list[Value]:
    slot = value.operands[0] if isinstance(value, Instruction) and value.opcode == "load" else None
    if _is_slot(slot):
        stored = [user.operands[0] for user in slot.users if user.opcode == "store"]
        return stored + [user.operands[1] for user in slot.users if _is_strong_store(user)]
    return choices(value)


def _may_send_message(call: Call) -> bool:
    return not call.callee_name or call.callee_name.lstrip("\1").startswith("objc_")


def _intrinsic(call: Call) -> list[Callee]:
    name = call.callee_name
    if name.startswith(_HARMLESS_INTRINSICS):
        return []
    if name in ("llvm.coro.resume", "llvm.coro.destroy"):
        return [Callee(Dispatch.COROUTINE)]
    if name.startswith("llvm.coro.await.suspend"):
        resumed = [Callee(Dispatch.COROUTINE)] if name.endswith("handle") else []
        return [Callee(Dispatch.DIRECT, call.args[2].name), *resumed]
    return [Callee(Dispatch.OPAQUE, name)]


def _direct(call: Call, callee: GlobalValue) -> Callee:
    arguments = call.args
    callbacks = tuple(each.name for each in arguments if isinstance(each, Function))
    has_result = any("sret(" in words for words in call.syntax.arg_attributes[:2])
    takes_text = "string" in callee.name or "regex" in callee.name
    has_literal = takes_text and any(map(_is_literal, arguments[1 + has_result :][:1]))
    found = Callee(Dispatch.DIRECT, callee.name, callbacks=callbacks, has_literal=has_literal)
    if calls_std_function(callee.name):
        return found._replace(origins=origins_of([arguments[has_result]], callee.module))
    return found


def _is_literal(value: Value) -> bool:
    return value.is_constant if isinstance(value, GlobalVariable) else value.ref == "0"


def _through(pointer: Value, call: Call) -> Iterator[Callee]:
    module, signature = call.function.module, _signature_of(call)
    if isinstance(pointer, GlobalValue):
        yield _direct(call, pointer)
        return
    source_type = next((value.ref for value in call.bundle("kcfi") or ()), "")
    slot = None if source_type else _vtable_slot(pointer, call)
    if slot is None:
        origins = origins_of([pointer], module)
        for provider in _providers(pointer, module):
            yield Callee(Dispatch.POINTER, source_type, signature, 0, provider, origins=origins)
        return
    vtable, offset = slot
    static_class = _tested_type(vtable.users, module)
    # Without a class, it may be a field of a structure that holds someone else's table.
    origins = origins_of([vtable.operands[0]], module) if static_class else ()
    for provider in _providers(vtable.operands[0], module):
        yield Callee(Dispatch.VIRTUAL, static_class, signature, offset, provider, origins=origins)


def _tested_type(candidates: Iterable[Instruction], module: Module) -> str:
    tests = (each for each in candidates if isinstance(each, Call))
    names = (test.args[1].ref for test in tests if test.callee_name in _TYPE_TESTS)
    return next((type_identifier(name, module) for name in names), "")


def _vtable_slot(pointer: Value, call: Call) -> tuple[Instruction, int] | None:
    """The load of the vtable and the offset in it, where `pointer` is read as a virtual's is."""
    if not isinstance(pointer, Instruction) or pointer.opcode != "load" or not call.args:
        return None
    address = decompose(pointer.operands[0], call.function.module)
    vtable = address.base
    if address.terms or not isinstance(vtable, Instruction) or vtable.opcode != "load":
        return None
    return None if _is_slot(vtable.operands[0]) else (vtable, address.constant)


def _providers(value: Value, module: Module) -> list[str]:
    """The functions and variables from which a pointer comes, or through which it was read."""

    def read_through(each: Value) -> list[Value]:
        if not isinstance(each, Instruction) or each.opcode not in ("load", "inttoptr"):
            return []
        return sources_of(decompose(each.operands[0], module).base, module)

    own, names = sources_of(value, module), []
    for each in reach(own, read_through):
        if isinstance(each, Call):
            names.append(each.callee_name)
        elif isinstance(each, GlobalVariable) and each.is_declaration:
            names.append(each.name)
        elif isinstance(each, Instruction) and each.opcode == "alloca" and each not in own:
            names += [user.callee_name for user in each.users if isinstance(user, Call)]
    return list(dict.fromkeys(names)) or [""]


def _signature_of(call: Call) -> str:
    if call.function.has_attribute("thunk") and call.syntax.parameters:
        return ANY_SIGNATURE
    if fixed := call.syntax.parameters:
        return call.type + fixed.replace(", ...", "").replace("...", "").replace(", ", ",")
    return f"{call.type}({','.join(argument.type for argument in call.args)})"


def _may_be_member(function: Function) -> bool:
    return "::" in function.demangled if function.is_declaration else is_member(function)


def is_member(function: Function) -> bool:
    """In C, `this` is a name like any other."""
    return bool(re.search(r" %this[,)]", function.header)) and "::" in function.demangled
