"""Bodies for external functions, which report each call to Python and do as it answers."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ehlab.abi.display_names import short_name
from ehlab.abi.type_names import OBJECT, without_pointer
from ehlab.interpreter.sites import Contract, Site
from ehlab.ir import Call, Function, GlobalValue
from ehlab.ir.analysis.constants import string_in
from ehlab.ir.types import integer_bits
from ehlab.llvm.harness import HOOK, load_from_slot, stub_lines
from ehlab.llvm.jit_plan import Hook, Role
from ehlab.native._jit._image import Image
from ehlab.native._jit._type_info import TypeInfo, is_in_library

# What the host's own libraries provide even where everything else is a stub.
_PROVIDED_BY_HOST = re.compile(
    r"llvm\.|__cxa_(?!atexit|find_)|_Unwind_|__g\w+_personality_|_ZSt9terminatev$|_Zn[wa][jm]$"
    r"|_Zd[la]Pv[jm]?$|(?:malloc|calloc|realloc|free|mem(?:cpy|move|set|cmp|chr)|bcmp|abort|exit"
    r"|str(?:len|n?cmp|n?cpy|chr)|s?n?printf|puts|putchar|sqrtf?|powf?|fmodf?)$"
)
_OF_LIBOBJC = re.compile(r"_*objc_|_*OBJC_|class_|sel_|object_|method_")
_FIND = """\
  %place = getelementptr ptr, ptr @ehlab.thrown, i64 %index
  %type = load ptr, ptr %place
"""
_THROW = """\
  %exception = call ptr @__cxa_allocate_exception(i64 256)
  call ptr @memset(ptr %exception, i32 0, i64 256)
  store ptr %object, ptr %exception
  call void @__cxa_throw(ptr %exception, ptr %type, ptr null)
  unreachable"""
_GNU_CLASS = """\
  %known = call ptr @objc_getClass(ptr %name)
  %is.new = icmp eq ptr %known, null
  br i1 %is.new, label %make, label %found
found:
  ret ptr %known
make:
  %made = call ptr @objc_allocateClassPair(ptr null, ptr %name, i64 0)
  call i8 @class_addIvar(ptr %made, ptr %name, i64 8, i8 3, ptr %name) ; room for its class
  call void @objc_registerClassPair(ptr %made)
  ret ptr %made"""
_THROW_GNU = """\
  %class = call ptr @ehlab.class(ptr %type)
  %instance = call ptr @class_createInstance(ptr %class, i64 0)
  call void @objc_exception_throw(ptr %instance)
  unreachable"""


class Stubs:
    """`thrown` lists the types that stubs may be told to throw, each by its index."""

    def __init__(self, image: Image, types: TypeInfo, thrown: Sequence[str], objc: str) -> None:
        self.hooks: list[Hook] = []
        self._image = image
        self._is_gnu = objc == "gnu"
        self._made: dict[tuple[object, ...], Function] = {}
        image.library(HOOK, "ptr @__cxa_allocate_exception(i64)")
        image.library("void @__cxa_throw(ptr, ptr, ptr)", "ptr @memset(ptr, i32, i64)")
        if self._is_gnu:
            listed = [image.string("class", without_pointer(type_)) for type_ in thrown]
        else:
            listed = [types.named(type_, bool(objc)) for type_ in thrown]
        self.thrown_objects = [not value.name.startswith("_ZTI") and bool(objc) for value in listed]
        if objc == "apple":
            listed.append(types.named(OBJECT, is_objc=True))
        table = ", ".join(f"ptr {value.ref}" for value in listed)
        image.variable("@ehlab.thrown", f"[{len(listed)} x ptr] [{table}]")
        body = _FIND + (self._gnu_classes() + _THROW_GNU if self._is_gnu else _THROW)
        image.define("void @ehlab.throw(i64 %index, ptr %object)", body)

    def is_provided(self, name: str) -> bool:
        return bool(_PROVIDED_BY_HOST.match(name) or (self._is_gnu and _OF_LIBOBJC.match(name)))

    def replace(self, functions: list[Function]) -> None:
        """Each call gets a stub of its own shape, since some functions are called in many."""
        chosen = set(functions)
        for call in self._image.calls():
            skipped = int(call.callee_name.startswith("__invoke_"))
            callee = call.args[0] if skipped else call.callee
            if isinstance(callee, Function) and callee in chosen:
                call.set_operand(0 if skipped else -1, self._for_call(call, callee, skipped))
        for function in functions:
            types = [parameter.type for parameter in function.signature.parameters]
            body = self.body(function.name, "call", types, function.return_type)
            listed = ", ".join(f"{type_} %a{index}" for index, type_ in enumerate(types))
            self._image.define(f"{function.return_type} {function.ref}({listed})", body)

    def give_storage(self) -> None:
        for variable in self._image.variables:
            name = variable.name
            is_runtime = name.startswith("_ZTVN10__cxxabiv1") or name in ("stdout", "stderr")
            is_runtime |= is_in_library(name) or self.is_provided(name)
            if variable.is_declaration and not is_runtime and variable.ref not in self._image.texts:
                self._image.variable(variable.ref, "[4096 x i8] zeroinitializer")

    def body(
        self,
        name: str,
        role: Role,
        types: Sequence[str],
        result: str,
        contract: Contract | None = None,
    ) -> str:
        """Slot 0 comes back as the result, and slot 1 as the type to throw, from 1."""
        label = short_name(self._image.module, name)
        ends = (contract.may_unwind, contract.never_returns) if contract else (True, False)
        self.hooks.append(Hook(name, label, role, tuple(types), result, *ends))
        returned = contract.returned if contract else 0 if role != "call" and types else None
        stored = [(f"%a{i}", type_, i + 2) for i, type_ in enumerate(types) if fits_slot(type_)]
        lines = [
            *stub_lines(len(self.hooks) - 1, len(types) + 2, stored),
            load_from_slot("%thrown", "i64", 1),
            "  %throws = icmp ne i64 %thrown, 0\n  br i1 %throws, label %throw, label %return",
            "throw:\n  %index = sub i64 %thrown, 1",
            load_from_slot("%object", "ptr", 0),
            "  call void @ehlab.throw(i64 %index, ptr %object)\n  unreachable\nreturn:",
        ]
        if returned is not None and types[returned] == result:
            lines.append(f"  ret {result} %a{returned}")
        elif fits_slot(result):
            lines += [load_from_slot("%result", result, 0), f"  ret {result} %result"]
        else:
            lines.append("  ret void" if result == "void" else f"  ret {result} zeroinitializer")
        return "\n".join(lines)

    def _for_call(self, call: Call, callee: Function, skipped: int) -> Function:
        contract = Site(call, skipped).contract(callee)
        types = [parameter.type for parameter in contract.parameters]
        parameters = [
            f"ptr byval({p.copied_type})" if p.copied_type else p.type for p in contract.parameters
        ]
        key = (callee, call.type, contract.may_unwind, *parameters)
        if key not in self._made:
            body = self.body(callee.name, "call", types, call.type, contract)
            self._made[key] = self._image.helper(call.type, parameters, body)
        return self._made[key]

    def _gnu_classes(self) -> str:
        """Lines that make a root class of each one that a handler names and nothing defines."""
        image = self._image
        image.library(
            "ptr @objc_getClass(ptr)",
            "ptr @objc_allocateClassPair(ptr, ptr, i64)",
            "i8 @class_addIvar(ptr, ptr, i64, i8, ptr)",
            "void @objc_registerClassPair(ptr)",
            "ptr @class_createInstance(ptr, i64)",
            "void @objc_exception_throw(ptr)",
        )
        image.define("ptr @ehlab.class(ptr %name)", _GNU_CLASS)
        pads = (block.pad for function in image.functions for block in function.blocks)
        clauses = dict.fromkeys(clause for pad in pads if pad for clause in pad.operands)
        names = [c for c in clauses if isinstance(c, GlobalValue) and string_in(c).isidentifier()]
        return "".join(f"  call ptr @ehlab.class(ptr {name.ref})\n" for name in names)


def fits_slot(type_: str) -> bool:
    return type_ in ("ptr", "float", "double") or (integer_bits(type_) or 65) <= 64
