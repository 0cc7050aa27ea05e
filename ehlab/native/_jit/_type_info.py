"""Type information in the form that the host's C++ runtime matches exceptions by.

Apple's Objective-C classes get it too, since their exceptions run as C++ ones here.
"""

from __future__ import annotations

from functools import cached_property

from ehlab.abi.base_classes import LIBRARY, declared_bases, direct_bases
from ehlab.abi.type_names import OBJECT, canonical, pointer_to, symbol_type, without_pointer
from ehlab.ir import GlobalValue, GlobalVariable, Value
from ehlab.ir.analysis.constants import elements, globals_in
from ehlab.native._jit._image import Image

_ABI = "@_ZTVN10__cxxabiv1"
_BUILT_IN = {
    "bool": "b",
    "char": "c",
    "short": "s",
    "int": "i",
    "unsigned int": "j",
    "long": "l",
    "unsigned long": "m",
    "long long": "x",
    "float": "f",
    "double": "d",
    "const char *": "PKc",
}


def is_in_library(name: str) -> bool:
    """Whether the C++ runtime has this type information, as for `int` or `std::exception`."""
    mangled = name.removeprefix("_ZTI").lstrip("PK")
    is_standard = mangled.startswith(("St", "NSt", "D")) or len(mangled) == 1
    return name.startswith("_ZTI") and is_standard


class TypeInfo:
    def __init__(self, image: Image) -> None:
        self._image = image
        self._module = image.module
        self._made: dict[str, GlobalValue] = {}
        self._ids: dict[Value, int] = {}

    def adapt(self) -> None:
        for variable in self._module.variables:
            if variable.name.startswith("OBJC_EHTYPE_"):
                self._made[symbol_type(variable)] = variable
        for name, described in list(self._made.items()):
            self._describe(described.ref, name, is_objc=True)
        for variable in self._module.variables:
            if not variable.name.startswith("_ZTI") or variable.kind != "variable":
                continue
            if variable.is_declaration and not is_in_library(variable.name):
                self._emit(variable.ref, variable.name.removeprefix("_ZTI"), None)
            elif not variable.is_declaration and self._image.is_foreign:
                self._lay_out(variable)

    def named(self, name: str, is_objc: bool) -> GlobalValue:
        """The type that a user asks a stub to throw. One that the IR lacks is a new class."""
        name = canonical(name)
        if name in self._known:
            return self._known[name]
        if name in _BUILT_IN or (name in LIBRARY and name.count("::") == 1):
            short = name.removeprefix("std::")
            symbol = f"@_ZTI{_BUILT_IN.get(name) or f'St{len(short)}{short}'}"
            return self._module.add_global(f"{symbol} = external constant ptr")
        if is_objc and name != OBJECT:
            name = pointer_to(without_pointer(name))
        if name not in self._made:
            self._describe(f"@ehlab.type.{len(self._made)}", name, is_objc)
        return self._made[name]

    def number(self, clause: Value) -> int:
        """What stands for `llvm.eh.typeid.for` where our own runtime gives the selector."""
        return self._ids.setdefault(clause, len(self._ids) + 1)

    def first_match(self, clauses: list[Value], exception: str, label: str) -> list[str]:
        """Lines that return the number of the first clause that takes the exception, if any."""
        lines = []
        for index, clause in enumerate(clauses):
            here = f"{label}.{index}"
            lines += [
                f"  %{here} = call i1 {self.matcher(clause)}(ptr {exception})",
                f"  br i1 %{here}, label %{here}.yes, label %{here}.no",
                f"{here}.yes:\n  ret i32 {self.number(clause)}\n{here}.no:",
            ]
        return lines

    def matcher(self, clause: Value) -> str:
        """A function that asks the C++ runtime, which also finds the base class in the object."""
        self._image.library("i32 @_Unwind_RaiseException(ptr)", "i32 @llvm.eh.typeid.for.p0(ptr)")
        body = f"""\
  invoke i32 @_Unwind_RaiseException(ptr %a0) to label %lost unwind label %pad
lost:
  ret i1 false
pad:
  %caught = landingpad {{ ptr, i32 }} catch ptr {clause.ref} catch ptr null
  %selector = extractvalue {{ ptr, i32 }} %caught, 1
  %wanted = call i32 @llvm.eh.typeid.for.p0(ptr {clause.ref})
  %matches = icmp eq i32 %selector, %wanted
  ret i1 %matches"""
        return self._image.helper("i1", ["ptr"], body, catches=True).ref

    @cached_property
    def _known(self) -> dict[str, GlobalValue]:
        return {symbol_type(v): v for v in self._module.variables if v.name.startswith("_ZTI")}

    @cached_property
    def _bases(self) -> dict[str, list[str]]:
        listed = dict(declared_bases(self._module.origin.source))
        listed |= LIBRARY | dict(direct_bases(self._module))
        return {name: [base.name for base in bases] for name, bases in listed.items()}

    def _describe(self, ref: str, name: str, is_objc: bool) -> None:
        self._made[name] = self._module.add_global(f"{ref} = external global i8")
        bare, base = "objc_object" if name == OBJECT else without_pointer(name), None
        parents = [*self._bases.get(bare, ()), *([OBJECT] if is_objc else [])]
        if parents and name != OBJECT:
            base = self.named(parents[0], is_objc)
        self._emit(ref, f"{'P' if is_objc else ''}{len(bare.encode())}{bare}", base)

    def _emit(self, ref: str, mangled: str, base: GlobalValue | None) -> None:
        name = self._image.string("name", mangled)
        kind = f"{_ABI}20__si_class_type_infoE" if base else f"{_ABI}17__class_type_infoE"
        self._module.add_global(f"{kind} = external global ptr")
        self._store(ref, [_table(kind), f"ptr {name.ref}", *([f"ptr {base.ref}"] if base else [])])

    def _lay_out(self, variable: GlobalVariable) -> None:
        """Without the flag that Apple puts in the name's address, and with 64-bit offsets."""
        assert variable.initializer
        fields = []
        for index, field in enumerate(elements(variable.initializer, self._module) or ()):
            named = globals_in(field, self._module)
            if named:
                fields.append(f"ptr {named[0].ref}" if index else _table(named[0].ref))
            else:
                fields.append(f"{'i64' if index > 3 else field.type} {field.ref}")
        self._store(variable.ref, fields)

    def _store(self, ref: str, fields: list[str]) -> None:
        types = ", ".join(field.partition(" ")[0] for field in fields)
        self._image.variable(ref, f"{{ {types} }} {{ {', '.join(fields)} }}")


def _table(kind: str) -> str:
    return f"ptr getelementptr (i8, ptr {kind}, i64 16)"
