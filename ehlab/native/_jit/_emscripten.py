"""The runtime of both forms of Emscripten's lowering. Native try blocks stand for JavaScript's."""

from __future__ import annotations

import re

from ehlab.ir import Call, Function, Value
from ehlab.native._jit._image import Image
from ehlab.native._jit._type_info import TypeInfo

_MARKS = ("__invoke_", "__cxa_find_matching_catch", "emscripten_preinvoke", "emscripten_landingpad")
_OTHERS = frozenset(
    "getTempRet0 getHigh32 __resumeException emscripten_resume emscripten_postinvoke "
    "llvm_eh_typeid_for".split()
)
_SELECTOR = "  %selector = load i32, ptr @ehlab.em.selector\n  ret i32 %selector"
_RESUME = "  call i32 @_Unwind_RaiseException(ptr %exception)\n  call void @abort()\n  unreachable"
_POSTINVOKE = """\
  %threw = load i32, ptr @ehlab.em.threw
  store i32 0, ptr @ehlab.em.threw
  ret i32 %threw"""


def is_lowered(image: Image) -> bool:
    return any(isinstance(v, Function) and v.name.startswith(_MARKS) for v in image.reached)


def provides(name: str) -> bool:
    return name.startswith(_MARKS) or name in _OTHERS


def add_runtime(image: Image, types: TypeInfo) -> None:
    image.library("i32 @_Unwind_RaiseException(ptr)", "void @abort()")
    image.variable("@__THREW__", "i64 0")
    image.variable("@ehlab.em.threw", "i32 0")
    image.variable("@ehlab.em.selector", "i32 0")
    image.variable("@ehlab.em.exception", "ptr null")
    image.define("i32 @getTempRet0()", _SELECTOR)
    image.define("i32 @getHigh32()", _SELECTOR)
    image.define("void @__resumeException(ptr %exception)", _RESUME)
    image.define("void @emscripten_resume(ptr %exception)", _RESUME)
    image.define("void @emscripten_preinvoke()", "  ret void")
    image.define("i32 @emscripten_postinvoke()", _POSTINVOKE)
    for call in list(image.calls()):
        name = call.callee_name
        if name.startswith("__invoke_"):
            fixed = call.syntax.parameters.removeprefix("(ptr, ")
            _guard(image, call, fixed and f"({fixed}", "@__THREW__")
        elif isinstance(call.prev, Call) and call.prev.callee_name == "emscripten_preinvoke":
            if name != "emscripten_postinvoke" and not call.is_inline_asm:
                attributes = ("", *call.syntax.arg_attributes)
                call.splice_operands(0, 0, [call.callee])
                call.set_syntax(call.syntax._replace(arg_attributes=attributes))
                _guard(image, call, call.syntax.parameters, "@ehlab.em.threw")
        elif name.startswith("__cxa_find_matching_catch"):
            _match(image, types, call, call.args)
        elif name == "emscripten_landingpad":
            _match(image, types, call, call.args[1:-1])


def _guard(image: Image, call: Call, variadic: str, flag: str) -> None:
    """Call the first argument with the others, and set `flag` if it throws."""
    attributes = tuple(
        words if re.search("byval|zeroext|signext", words) or (i == 1 and "sret(" in words) else ""
        for i, words in enumerate(call.syntax.arg_attributes)
    )
    parameters = [f"{a.type} {words}" for a, words in zip(call.args, attributes, strict=True)]
    args = ", ".join(f"{parameter} %a{i}" for i, parameter in enumerate(parameters) if i)
    is_void = call.type == "void"
    body = f"""\
  {"" if is_void else "%result = "}invoke {call.type} {variadic} %a0({args})
      to label %done unwind label %pad
done:
  ret {"void" if is_void else f"{call.type} %result"}
pad:
  %caught = landingpad {{ ptr, i32 }} catch ptr null
  %exception = extractvalue {{ ptr, i32 }} %caught, 0
  store ptr %exception, ptr @ehlab.em.exception
  store i32 1, ptr {flag}
  ret {"void" if is_void else f"{call.type} zeroinitializer"}"""
    call.set_operand(-1, image.helper(call.type, parameters, body, catches=True))
    call.set_syntax(
        call.syntax._replace(parameters="", flags=(), attributes=(), arg_attributes=attributes)
    )


def _match(image: Image, types: TypeInfo, call: Call, clauses: list[Value]) -> None:
    lines = [*types.first_match(clauses, "%a0", "clause"), "  ret i32 0"]
    select = image.helper("i32", ["ptr"], "\n".join(lines))
    body = f"""\
  %exception = load ptr, ptr @ehlab.em.exception
  %selector = call i32 {select.ref}(ptr %exception)
  store i32 %selector, ptr @ehlab.em.selector
  ret ptr %exception"""
    call.splice_operands(0, len(call.operands), [image.helper("ptr", [], body)])
    call.set_syntax(call.syntax._replace(parameters="", arg_attributes=()))
