"""The runtime of code that is lowered for setjmp and longjmp.

It keeps the list of function contexts, looks up the stored call-site number, fills in the
exception and the selector, and jumps to the dispatch block that LLVM's code generator makes. A
throw reaches it through the personality, so one from a library is handled like any other.
"""

from __future__ import annotations

from ehlab.abi.triple import Triple
from ehlab.interpreter.sjlj import CONTEXT, is_lowered, numbered_pads
from ehlab.ir import Builder, Function, LandingPad
from ehlab.ir.analysis.constants import elements
from ehlab.ir.analysis.personalities import personality_name
from ehlab.llvm.codegen import host_triple
from ehlab.llvm.harness import ESCAPE
from ehlab.native._jit._image import Image
from ehlab.native._jit._type_info import TypeInfo
from ehlab.support.errors import NotApplicable

_PASS_BY, _TERMINATE = -2, -3  # what a function's table answers in the place of a selector

_REGISTER = """\
  %top = load ptr, ptr @ehlab.sjlj.top
  store ptr %top, ptr %context
  store ptr %context, ptr @ehlab.sjlj.top
  ret void"""
_UNREGISTER = """\
  %previous = load ptr, ptr %context
  store ptr %previous, ptr @ehlab.sjlj.top
  ret void"""
_UNWIND = f"""\
  br label %next
next:
  %context = load ptr, ptr @ehlab.sjlj.top
  %is.last = icmp eq ptr %context, null
  br i1 %is.last, label %escape, label %look
look:
  %site.field = getelementptr {CONTEXT}, ptr %context, i32 0, i32 1
  %table.field = getelementptr {CONTEXT}, ptr %context, i32 0, i32 4
  %site = load i32, ptr %site.field
  %table = load ptr, ptr %table.field
  %selector = call i32 %table(i32 %site, ptr %exception)
  switch i32 %selector, label %jump [ i32 {_PASS_BY}, label %pass i32 {_TERMINATE}, label %stop ]
pass:
  call void @_Unwind_SjLj_Unregister(ptr %context)
  br label %next
jump:
  %exception.field = getelementptr {CONTEXT}, ptr %context, i32 0, i32 2, i32 0
  %selector.field = getelementptr {CONTEXT}, ptr %context, i32 0, i32 2, i32 1
  %buffer = getelementptr {CONTEXT}, ptr %context, i32 0, i32 5
  %low = ptrtoint ptr %exception to i32
  %index = sub i32 %site, 1
  store i32 %low, ptr %exception.field
  store i32 %selector, ptr %selector.field
  store i32 %index, ptr %site.field
  call void @llvm.eh.sjlj.longjmp(ptr %buffer)
  unreachable
escape:
  call void @ehlab.escaped(ptr %exception)
  unreachable
stop:
  call void @abort()
  unreachable"""
_PERSONALITY = """\
  %is.search = trunc i32 %actions to i1
  br i1 %is.search, label %found, label %unwind
found:
  ret i32 6 ; _URC_HANDLER_FOUND
unwind:
  call void @_Unwind_SjLj_Resume(ptr %exception)
  unreachable"""


def add_runtime(image: Image, types: TypeInfo) -> None:
    _check(image)
    image.library("void @llvm.eh.sjlj.longjmp(ptr)", ESCAPE, "void @abort()")
    image.variable("@ehlab.sjlj.top", "ptr null")
    image.define("void @_Unwind_SjLj_Register(ptr %context)", _REGISTER)
    image.define("void @_Unwind_SjLj_Unregister(ptr %context)", _UNREGISTER)
    unwind = image.define("void @_Unwind_SjLj_Resume(ptr %exception)", _UNWIND)
    header = "i32 @ehlab.sjlj.personality(i32 %version, i32 %actions, i64 %class, ptr %exception)"
    personality = image.define(header, _PERSONALITY)
    for function in filter(is_lowered, image.functions):
        table, old = _table(image, types, function), function.personality
        function.set_personality(personality)
        # Unoptimized, a pad keeps its copy of the register in which only tables pass an exception.
        function.set_attributes(a for a in function.signature.attributes if a != "optnone")
        for inst in list(function.instructions()):
            if inst.opcode == "store" and old:
                inst.replace_operand(old, personality)
            elif inst.opcode == "resume":
                builder = Builder.above(inst)
                builder.call(unwind, [builder.extractvalue(inst.operands[0], 0)])
                builder.unreachable()
                inst.erase()
        for call in function.calls():
            if call.callee_name == "llvm.eh.sjlj.lsda":
                call.replace_all_uses_with(table)
                call.erase()


def _check(image: Image) -> None:
    name = image.module.name
    if Triple.parse(host_triple()).arch != "x86_64":
        raise NotApplicable(f"{name}: SjLj code runs natively only on x86-64; see ehlab.validate")
    for function in image.functions:
        if function.invokes() and not is_lowered(function):
            raise NotApplicable(
                f"{name}: {function.demangled} has invokes and is not lowered for SjLj, as other "
                "functions are; the two schemes cannot pass an exception to each other"
            )
        if personality_name(function).startswith("__gnu"):
            raise NotApplicable(f"{name}: the system's libobjc does not unwind SjLj code")


def _table(image: Image, types: TypeInfo, function: Function) -> Function:
    """The exception table as code: from a call-site number and an exception, the selector."""
    pads = numbered_pads(function)
    labels = {pad: f"pad{index}" for index, pad in enumerate(dict.fromkeys(pads.values()))}
    cases = "".join(f" i32 {number}, label %{labels[pad]}" for number, pad in pads.items())
    lines = [
        f"  switch i32 %a0, label %unknown [ i32 -1, label %none{cases} ]",
        f"unknown:\n  ret i32 {_TERMINATE}\nnone:\n  ret i32 {_PASS_BY}",
    ]
    for pad, label in labels.items():
        lines += [f"{label}:", *_clauses(image, types, pad, label)]
    return image.helper("i32", ["i32", "ptr"], "\n".join(lines))


def _clauses(image: Image, types: TypeInfo, pad: LandingPad, label: str) -> list[str]:
    lines = []
    for index, (kind, clause) in enumerate(pad.clauses):
        here = f"{label}.{index}"
        if kind == "catch":
            lines += types.first_match([clause], "%a1", here)
            continue
        for position, allowed in enumerate(elements(clause, image.module) or ()):
            lines += [
                f"  %{here}.{position} = call i1 {types.matcher(allowed)}(ptr %a1)",
                f"  br i1 %{here}.{position}, label %{here}.allowed, label %{here}.{position}.no",
                f"{here}.{position}.no:",
            ]
        lines.append(f"  ret i32 -1\n{here}.allowed:")
    return [*lines, f"  ret i32 {0 if pad.is_cleanup else _PASS_BY}"]
