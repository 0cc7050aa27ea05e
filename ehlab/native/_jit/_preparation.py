"""From a module and what the user asks of it, the IR and the plan that the worker runs."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from ehlab.abi.triple import Triple
from ehlab.interpreter.sjlj import is_lowered
from ehlab.interpreter.stops import Unsupported
from ehlab.ir import Constant, Function, Module, personality_of
from ehlab.ir.analysis.constants import elements, initializer_of, strip_casts
from ehlab.ir.analysis.personalities import personality_name
from ehlab.ir.types import fields
from ehlab.llvm.harness import ESCAPE, driver_lines, load_from_slot, store_in_slot
from ehlab.llvm.jit_plan import Entry, Hook
from ehlab.native._jit import _apple_objc, _emscripten, _ilp32, _sjlj
from ehlab.native._jit._image import Image
from ehlab.native._jit._stubs import Stubs, fits_slot
from ehlab.native._jit._type_info import TypeInfo
from ehlab.support.errors import NotApplicable
from ehlab.support.wording import enumerated

_LANDING_PAD_PERSONALITY = re.compile(r"__(?:gxx|gcc|objc)_personality_|__gxx_wasm_")
_TARGETS = ("x86", "aarch64", "arm", "wasm", "riscv")


class Preparation:
    """`stubbed` names functions to stub; `stubs_all` adds every other but the runtime's."""

    def __init__(
        self,
        module: Module,
        entries: Sequence[str],
        stubbed: Collection[str],
        stubs_all: bool,
        thrown: Sequence[str],
    ) -> None:
        module = module.copy()
        self._stubbed, self._stubs_all = stubbed, stubs_all
        self._constructors = _constructors(module)
        self._image = image = Image(module, [*(module[e] for e in entries), *self._constructors])
        self.objc = _objc_runtime(image)
        _check_runnable(image)
        try:
            stubs = self._rewrite(thrown)
        except Unsupported as refusal:
            raise NotApplicable(f"{module.name} cannot be run here: it {refusal}") from None
        self.hooks: list[Hook] = stubs.hooks
        self.thrown_objects = stubs.thrown_objects
        self.entries = {name: self._harness(module[name], i) for i, name in enumerate(entries)}
        self.text = image.text()

    def _rewrite(self, thrown: Sequence[str]) -> Stubs:
        image, types = self._image, TypeInfo(self._image)
        types.adapt()
        is_sjlj = any(map(is_lowered, image.functions))
        is_emscripten = _emscripten.is_lowered(image)
        if image.is_ilp32 or is_sjlj:
            _ilp32.widen_casts(image)
        if image.is_ilp32:
            _ilp32.ILP32Lowering(image).run()
            _ilp32.widen_thrown_pointers(image)
        stubs = Stubs(image, types, thrown, self.objc)
        if self.objc == "apple":
            _apple_objc.add_runtime(image, stubs)
        self._stub(stubs)
        if is_sjlj:
            _sjlj.add_runtime(image, types)
        if is_emscripten:
            _emscripten.add_runtime(image, types)
        if image.is_ilp32:
            _ilp32.fit_library_calls(image)
        for function in image.functions:
            _lower_typeid_for(function, types, is_emscripten and not function.invokes())
            if _LANDING_PAD_PERSONALITY.match(personality_name(function)):
                function.set_personality(image.personality())
        return stubs

    def _stub(self, stubs: Stubs) -> None:
        image = self._image
        if image.module.get("__dso_handle"):
            image.variable("@__dso_handle", "ptr null")
        external = [
            value
            for value in image.reached
            if isinstance(value, Function) and value.is_declaration and value.ref not in image.texts
            if "_personality_" not in value.name and not _emscripten.provides(value.name)
        ]
        named = [function for function in external if function.name in self._stubbed]
        others = [f for f in external if f not in named and not stubs.is_provided(f.name)]
        if self._stubs_all:
            stubs.give_storage()
        elif others and image.is_ilp32:  # the host's library would misread 32-bit objects
            raise missing_symbols(image.module.name, [function.demangled for function in others])
        stubs.replace([*named, *others] if self._stubs_all else named)

    def _harness(self, function: Function, number: int) -> Entry:
        image, returned = self._image, function.return_type
        parameters = function.signature.parameters
        members = fields(returned, image.module.types)
        results = [] if returned == "void" else members or [returned]
        if odd := [t for t in [*results, *(p.type for p in parameters)] if not fits_slot(t)]:
            where = f"{image.module.name}: {function.demangled}"
            raise NotApplicable(f"{where} takes or returns {odd[0]}, which Python cannot pass")
        image.library(ESCAPE)
        lines = ["  call void @ehlab.fill.globals()"] if image.is_ilp32 else []
        lines += [f"  call void {constructor.ref}()" for constructor in self._constructors]
        lines += [load_from_slot(f"%a{index}", p.type, index) for index, p in enumerate(parameters)]
        args = ", ".join(f"{p.type} {p.attributes} %a{index}" for index, p in enumerate(parameters))
        variadic = function.signature.parameter_list if function.signature.is_variadic else ""
        lines += driver_lines(f"{returned} {variadic} {function.ref}({args})", bool(results))
        for index, type_ in enumerate(results):
            if members:
                lines.append(f"  %result{index} = extractvalue {returned} %result, {index}")
            lines.append(store_in_slot(f"%result{index}" if members else "%result", type_, index))
        symbol = f"ehlab.entry.{number}"
        image.define(f"void @{symbol}(ptr %slots)", "\n".join([*lines, "  ret void"]), catches=True)
        is_unsigned = "zeroext" in function.signature.keywords
        types = tuple(parameter.type for parameter in parameters)
        return Entry(symbol, types, tuple(results), bool(members), is_unsigned)


def missing_symbols(module: str, names: Sequence[str]) -> NotApplicable:
    return NotApplicable(
        f"{module}: nothing defines {enumerated(names)}; pass stub=True, "
        "or link=[a module that does]"
    )


def _lower_typeid_for(function: Function, types: TypeInfo, is_emscripten: bool) -> None:
    """Where ehlab's runtime computes the selector, `llvm.eh.typeid.for` must give its numbers."""
    if is_emscripten or is_lowered(function):
        for call in function.calls():
            if call.callee_name.startswith(("llvm.eh.typeid.for", "llvm_eh_typeid_for")):
                call.replace_all_uses_with(Constant("i32", types.number(call.args[0])))
                call.erase()


def _constructors(module: Module) -> list[Function]:
    table = initializer_of(module.get("llvm.global_ctors"))
    rows = [elements(row, module) or [] for row in (table and elements(table, module)) or ()]
    ordered = sorted(rows, key=lambda row: int(row[0].ref))
    return [f for row in ordered if isinstance(f := strip_casts(row[1], module), Function)]


def _objc_runtime(image: Image) -> str:
    names = [value.name for value in image.reached] + [*map(personality_name, image.functions)]

    def has(*prefixes: str) -> bool:
        return any(name.startswith(prefixes) for name in names)

    if not has("llvm.objc.", "objc_", "__objc_", "OBJC_", "__gnu_objc_"):
        return ""
    is_gnu = has("__gnu_objc_", "__objc_exec_class", "objc_msg_lookup")
    is_darwin = Triple.parse(image.module.triple).is_darwin
    is_apple = is_darwin or has("llvm.objc.", "__objc_personality_v0")
    return "apple" if is_apple and not is_gnu else "gnu"


def _check_runnable(image: Image) -> None:
    module = image.module
    if module.layout.is_big_endian or module.layout.pointer_size < 4:
        raise NotApplicable(
            f"{module.name}: code for {module.triple} cannot be run on this machine"
        )
    for function in image.functions:
        where = f"{module.name}: {function.demangled}"
        if personality_of(function).is_scoped and function.contains("catchswitch", "cleanuppad"):
            raise NotApplicable(
                f"{where} has funclets, which this machine's unwinder cannot run; "
                "ehlab.validate interprets those of C++"
            )
        for call in function.calls() if image.is_foreign else ():
            name = call.callee_name
            is_targeted = name.startswith(tuple(f"llvm.{target}." for target in _TARGETS))
            if is_targeted or name.startswith(("llvm.va_start", "_CxxThrowException")):
                raise NotApplicable(f"{where} calls {name}, which means nothing on this machine")
