"""Lower invokes, landing pads and resumes to calls into Emscripten's runtime.

JavaScript catches the exception and sets a flag, so an invoke becomes a call and a branch on that
flag, and a pad is entered for every exception, whatever its clauses say.

The current form mirrors `runEHOnFunction` of WebAssemblyLowerEmscriptenEHSjLj
(llvm/lib/Target/WebAssembly/WebAssemblyLowerEmscriptenEHSjLj.cpp, `wasm-lower-em-ehsjlj`):
`wrapInvoke` is `wrap_invoke`, `getInvokeWrapper` is `_call_invoke_wrapper`, `getFindMatchingCatch`
is `find_matching_catch`, and `canThrow` is the opposite of `_why_cannot_throw`. The classic form is
that of Emscripten's asm.js compiler, which no current LLVM has.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Container

from ehlab.inputs.arguments import refusal
from ehlab.ir import (
    NULL,
    Builder,
    Call,
    Constant,
    Function,
    Instruction,
    Invoke,
    LandingPad,
    Module,
    Syntax,
    Value,
    change_to_call,
    poison,
    replace_instruction,
)
from ehlab.ir.analysis.constants import elements
from ehlab.ir.text.lexical import escape, quote, split_commas
from ehlab.ir.types import fields
from ehlab.trace import Trace

_JUMPS = ("setjmp", "longjmp", "_setjmp", "_longjmp", "emscripten_longjmp")
_WRAPPER_CONVENTION = "cc99"
_RESULT_ATTRIBUTE = re.compile(
    r'"|(?:zeroext|signext|noext|inreg|noalias|nonnull|noundef|align|deref\w+|range|nofpclass)\b'
)
_PAD_VALUE = ["ptr", "i32"]


class Form(ABC):
    """The calls that stand for each of the three constructs."""

    guard_reason: str
    match_reason: str
    resume_reason: str

    def __init__(self, module: Module) -> None:
        self.module = module

    @abstractmethod
    def wrap_invoke(self, invoke: Invoke) -> tuple[Instruction, Value]:
        """Make the call above `invoke`; give it, and whether it threw."""

    @abstractmethod
    def find_matching_catch(self, pad: LandingPad) -> Value:
        """The exception."""

    @abstractmethod
    def selector(self, at: Builder) -> Value:
        """The second half of what `find_matching_catch` found."""

    @abstractmethod
    def resume(self, at: Builder, value: Value) -> None: ...

    def call(self, at: Builder, declaration: str, args: list[Value], name: str = "") -> Call:
        return at.call(self.runtime(declaration), args, name)

    def runtime(self, declaration: str) -> Function:
        function = self.module.declare(f"declare {declaration}")
        signature = function.signature
        found = f"{signature.return_type} {function.ref}{signature.parameter_list}"
        if not declaration.startswith(found):
            raise refusal(function, f"the runtime has `{declaration}`, and the module `{found}`")
        return function


class CurrentForm(Form):
    guard_reason = (
        "A JavaScript wrapper makes the call and sets __THREW__ if it throws. The invoke becomes "
        "a call of that wrapper and a branch on __THREW__."
    )
    match_reason = "__cxa_find_matching_catch gives the exception, and getTempRet0 the selector."
    resume_reason = "__resumeException throws the exception again."

    def wrap_invoke(self, invoke: Invoke) -> tuple[Instruction, Value]:
        word = f"i{8 * self.module.layout.pointer_size}"
        flag = self.module.add_global(f"@__THREW__ = external thread_local global {word}")
        at = Builder.above(invoke)
        at.store(Constant(word, 0), flag)
        call = self._call_invoke_wrapper(at, invoke)
        threw = at.load(word, flag, "__THREW__.val")
        at.store(Constant(word, 0), flag)
        return call, at.icmp("eq", threw, 1, "cmp")

    def find_matching_catch(self, pad: LandingPad) -> Value:
        caught = [clause for kind, clause in pad.clauses if kind == "catch"]
        name = f"__cxa_find_matching_catch_{len(caught) + 2}"
        declaration = f"ptr @{name}({', '.join(['ptr'] * len(caught))}) {_imported(name)}"
        return self.call(Builder.above(pad), declaration, caught, "fmc")

    def selector(self, at: Builder) -> Value:
        return self.call(at, "i32 @getTempRet0() nounwind", [], "tempret0")

    def resume(self, at: Builder, value: Value) -> None:
        known = elements(value, self.module) if isinstance(value, Constant) else None
        exception = known[0] if known else at.extractvalue(value, 0, "low")
        self.call(at, "void @__resumeException(ptr) noreturn", [exception])

    def _call_invoke_wrapper(self, at: Builder, invoke: Invoke) -> Instruction:
        old = invoke.syntax
        listed = old.parameters[1:-1] or ", ".join(arg.type for arg in invoke.args)
        name = _wrapper_name(invoke.type, listed)
        parameters = f"(ptr, {listed})" if listed else "(ptr)"
        wrapper = self.runtime(f"{invoke.type} @{quote(name)}{parameters} {_imported(name)}")
        result = filter(_RESULT_ATTRIBUTE.match, old.flags)
        syntax = Syntax(
            flags=(_WRAPPER_CONVENTION, *result),
            parameters=parameters if old.parameters else "",
            arg_attributes=("", *old.arg_attributes),
            attributes=tuple(_shifted(a) for a in old.attributes if a != "noreturn"),
        )
        return at.emit("call", invoke.type, [invoke.callee, *invoke.args, wrapper], syntax)


class ClassicForm(Form):
    guard_reason = (
        "The call goes between emscripten_preinvoke and emscripten_postinvoke, and a branch on "
        "the latter's result goes to the pad if the call threw."
    )
    match_reason = "emscripten_landingpad gives the exception, and getHigh32 the selector."
    resume_reason = "emscripten_resume throws the exception again."

    def wrap_invoke(self, invoke: Invoke) -> tuple[Instruction, Value]:
        at = Builder.above(invoke)
        self.call(at, "void @emscripten_preinvoke()", [])
        # Control comes back here even from a callee that never returns.
        attributes = tuple(a for a in invoke.syntax.attributes if a != "noreturn")
        syntax = invoke.syntax._replace(attributes=attributes)
        call = at.emit("call", invoke.type, [*invoke.operands[:-3], invoke.callee], syntax)
        threw = self.call(at, "i32 @emscripten_postinvoke()", [], "threw")
        return call, at.cast("trunc", threw, "i1", "cmp")

    def find_matching_catch(self, pad: LandingPad) -> Value:
        args = [pad.function.personality or NULL]
        for kind, clause in pad.clauses:
            args += [clause] if kind == "catch" else elements(clause, self.module) or []
        args.append(Constant("i1", pad.is_cleanup))
        return self.call(Builder.above(pad), "ptr @emscripten_landingpad(...)", args, "low")

    def selector(self, at: Builder) -> Value:
        return self.call(at, "i32 @getHigh32()", [], "high")

    def resume(self, at: Builder, value: Value) -> None:
        halves: list[Value] = [at.extractvalue(value, 0, "low"), at.extractvalue(value, 1, "high")]
        self.call(at, "void @emscripten_resume(...)", halves)


FORMS: dict[str, type[Form]] = {"current": CurrentForm, "classic": ClassicForm}


def lower(function: Function, form: Form, allowed: Container[str] | None, trace: Trace) -> None:
    may_catch = allowed is None or function.name in allowed
    _require_lowerable(function, may_catch)
    for invoke in function.invokes():
        _lower_invoke(invoke, form, may_catch, trace)
    for inst in list(function.instructions()):
        if isinstance(inst, LandingPad):
            _lower_pad(inst, form, trace)
        elif inst.opcode == "resume":
            with trace.step(form.resume_reason, at=inst, action="lower resume"):
                form.resume(Builder.above(inst), inst.operands[0])
                Builder.above(inst).unreachable()
                inst.erase()
        elif isinstance(inst, Call) and inst.callee_name.startswith("llvm.eh.typeid.for"):
            reason = "There is no type table to number the types, so the runtime does."
            with trace.step(reason, at=inst, action="lower typeid"):
                call = form.call(Builder.above(inst), "i32 @llvm_eh_typeid_for(ptr)", inst.args)
                replace_instruction(inst, call)


def _lower_invoke(invoke: Invoke, form: Form, may_catch: bool, trace: Trace) -> None:
    callee = invoke.callee_name
    if why := _why_cannot_throw(invoke):
        reason = f"{why}, so the invoke becomes a plain call and a branch."
        with trace.step(reason, invoke, "plain call", callee=callee):
            change_to_call(invoke)
    elif not may_catch:
        reason = "This function is not allowed to catch, so a throw here skips the pad."
        with trace.step(reason, invoke, "drop handler", callee=callee):
            change_to_call(invoke)
    else:
        with trace.step(form.guard_reason, invoke, "guard call", callee=callee):
            call, threw = form.wrap_invoke(invoke)
            Builder.above(invoke).cond_br(threw, invoke.unwind_dest, invoke.normal_dest)
            replace_instruction(invoke, call)


def _why_cannot_throw(invoke: Invoke) -> str:
    """As in LLVM, `nounwind` counts on the callee's declaration and not on the invoke."""
    callee = invoke.callee
    if invoke.is_intrinsic:
        return "An intrinsic is taken not to throw"
    if invoke.is_inline_asm and not invoke.may_unwind:
        return "The assembly cannot unwind"
    if isinstance(callee, Function) and callee.has_attribute("nounwind"):
        return "The callee is nounwind"
    if isinstance(callee, Function) and callee.name in _JUMPS:
        return f"{callee.name} throws no exception"
    return ""


def _lower_pad(pad: LandingPad, form: Form, trace: Trace) -> None:
    filters = sum(kind == "filter" for kind, _ in pad.clauses)
    reason = form.match_reason + (" Its filter is not enforced." if filters else "")
    with trace.step(reason, pad, "lower pad", catches=len(pad.clauses) - filters, filters=filters):
        exception = form.find_matching_catch(pad)
        if _holds_exception(pad.type, form.module):
            at = Builder.above(pad)
            half = at.insertvalue(poison(pad.type), exception, 0, "pair0")
            pad.replace_all_uses_with(at.insertvalue(half, form.selector(at), 1, "pair1"))
        pad.erase()


def _require_lowerable(function: Function, may_catch: bool) -> None:
    if not all(isinstance(invoke.unwind_dest.pad, LandingPad) for invoke in function.invokes()):
        raise refusal(function, "Emscripten's runtime knows landing pads, and this has funclets")
    for inst in function.instructions():
        if why := _obstacle(inst, may_catch):
            raise refusal(function, f"cannot lower `{inst}`: {why}")


def _obstacle(inst: Instruction, may_catch: bool) -> str:
    if isinstance(inst, Invoke):
        return _wrapper_obstacle(inst) if may_catch and not _why_cannot_throw(inst) else ""
    if isinstance(inst, LandingPad) and any(c.type.startswith("ptr ") for c in inst.operands):
        return "the runtime takes type information only in address space 0"
    if inst.opcode == "resume" or (isinstance(inst, LandingPad) and inst.use_count):
        type_ = inst.type if isinstance(inst, LandingPad) else inst.operands[0].type
        if not _holds_exception(type_, inst.function.module):
            return f"the runtime gives an exception as {{ ptr, i32 }}, and this takes {type_}"
    return ""


def _wrapper_obstacle(invoke: Invoke) -> str:
    if invoke.is_inline_asm:
        return "JavaScript must make the call, and assembly has no address"
    if invoke.callee.type != "ptr":
        return "a wrapper takes its callee only in address space 0"
    if len(invoke.args) > 1 and "sret(" in invoke.syntax.arg_attributes[1]:
        return "a wrapper would move the sret argument to third place, where it cannot stand"
    if invoke.bundle("preallocated"):
        return "a wrapper cannot pass on preallocated arguments"
    return ""


def _holds_exception(type_: str, module: Module) -> bool:
    return (fields(type_, module.types) or [])[:2] == _PAD_VALUE


def _wrapper_name(result: str, parameters: str) -> str:
    parts = "_".join([result, *split_commas(parameters)])
    return f"__invoke_{parts.replace(' ', '').replace(',', '.')}"


def _imported(name: str) -> str:
    return f'"wasm-import-module"="env" "wasm-import-name"="{escape(name.encode())}"'


def _shifted(attribute: str) -> str:
    """`allocsize` counts arguments, and the callee is now the first."""
    if not attribute.startswith("allocsize("):
        return attribute
    return re.sub(r"\d+", lambda index: str(int(index[0]) + 1), attribute)
