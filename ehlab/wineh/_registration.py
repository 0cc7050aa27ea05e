"""The registration node of 32-bit x86, which has no tables of code ranges.

Each function with handlers links a node in its frame into the list at `fs:0`. The runtime reads
the state from the node, so the code must store it there before anything throws.
"""

from __future__ import annotations

import re

from ehlab.ir import (
    Builder,
    Call,
    Constant,
    Function,
    Instruction,
    Personality,
    Syntax,
    Value,
    personality_of,
    replace_instruction,
)
from ehlab.ir._analysis.constants import strip_casts
from ehlab.ir._rewriting.demotion import is_static_alloca
from ehlab.ir._text.lexical import NAME, quote
from ehlab.trace import Trace

_FS_ZERO = Constant("ptr addrspace(257)", "null")
_PURE = "nocallback nofree nosync nounwind willreturn"
_DECLARATIONS = {
    "stacksave": f"declare ptr @llvm.stacksave.p0() {_PURE}",
    "frameaddress": f"declare ptr @llvm.frameaddress.p0(i32 immarg) {_PURE} memory(none)",
    "lsda": "declare ptr @llvm.x86.seh.lsda(ptr) nounwind memory(none)",
    "ehregnode": "declare void @llvm.x86.seh.ehregnode(ptr) nounwind",
    "ehguard": "declare void @llvm.x86.seh.ehguard(ptr) nounwind",
}
_SAVED_STACK, _SCOPE_TABLE = 0, 3  # fields of the node
_NEXT, _HANDLER = 0, 1  # fields of its link


class Registration:
    """Making one puts the node in the function, linked on entry and unlinked at each return."""

    def __init__(self, fn: Function, trace: Trace) -> None:
        assert fn.personality
        self.fn, self.trace = fn, trace
        self.personality = strip_casts(fn.personality, fn.module)
        self.is_cxx = personality_of(fn) is Personality.MSVC_CXX
        self.has_cookie = self.personality.name == "_except_handler4"
        self.base_state = -2 if self.has_cookie else -1
        self._link_field, self._state_field = (1, 2) if self.is_cxx else (2, 4)
        builder = Builder(fn.entry, fn.entry.first)
        with trace.step("The frame gets a registration node, to hold the state.", fn, "register"):
            self._allocate(builder)
        reason = f"The function starts in state {self.base_state}, where nothing is to be run."
        with trace.step(reason, self.node, "register", state=self.base_state):
            self.store_state(builder, self.base_state)
        self._link(builder)
        for block in fn.blocks:
            if block.terminator.opcode == "ret":
                self._unlink(block.terminator)

    def store_state(self, builder: Builder, state: int) -> Instruction:
        return builder.store(Constant("i32", state), self._field(builder, self._state_field))

    def load_state(self, builder: Builder) -> Value:
        return builder.load("i32", self._field(builder, self._state_field))

    def mark_slots(self) -> None:
        reason = "A marker tells the code generator which slot handlers find the frame by."
        with self.trace.step(reason, self.node, "register"):
            for slot, marker in ((self.node, "ehregnode"), (self._guard, "ehguard")):
                if slot and slot.next:
                    self._call(Builder.above(slot.next), marker, slot)

    def follow_stack_pointer(self) -> None:
        for inst in list(self.fn.instructions()):
            restores = isinstance(inst, Call) and inst.callee_name.startswith("llvm.stackrestore")
            if inst.next and (restores or (inst.opcode == "alloca" and not is_static_alloca(inst))):
                reason = "The stack pointer moves here, so the node saves it again for handlers."
                with self.trace.step(reason, inst, "save stack"):
                    self._save_stack(Builder.above(inst.next))

    def tell_setjmp(self, call: Call, state: Value) -> None:
        """Pass `_setjmp3` what `longjmp` needs to unwind this frame back to `state`."""
        builder, module = Builder.above(call), self.fn.module
        unwinder = "__CxxLongjmpUnwind" if self.is_cxx else "_seh_longjmp_unwind"
        unwinder += "4" * self.has_cookie
        more = [module.declare(f"declare x86_stdcallcc void @{unwinder}(ptr)"), state]
        if self.is_cxx or self.has_cookie:
            more.append(self._call(builder, "lsda", self.fn) if self.is_cxx else self._cookie())
        operands = [call.args[0], Constant("i32", len(more)), *more, *call.operands[2:]]
        attributes = call.syntax.arg_attributes + ("",) * len(more)
        syntax = call.syntax._replace(arg_attributes=attributes, parameters="(ptr, i32, ...)")
        replace_instruction(call, builder.emit(call.opcode, call.type, operands, syntax))

    def _allocate(self, builder: Builder) -> None:
        module = self.fn.module
        link = self._link_type = module.add_type("%EHRegistrationNode", "{ ptr, ptr }")
        if self.is_cxx:
            type_ = module.add_type("%CXXExceptionRegistration", f"{{ ptr, {link}, i32 }}")
        else:
            type_ = module.add_type(
                "%SEHExceptionRegistration", f"{{ ptr, ptr, {link}, i32, i32 }}"
            )
        self.node = builder.alloca(type_)
        self._guard = builder.alloca("i32") if self.has_cookie else None
        self._save_stack(builder)

    def _link(self, builder: Builder) -> None:
        if self.is_cxx:
            reason = "A thunk will hand this function's tables to the personality, in EAX."
            with self.trace.step(reason, self.node, "register"):
                handler: Value = self._add_thunk()
        else:
            handler = self.personality
            with self.trace.step("The node points at the scope table.", self.node, "register"):
                self._store_scope_table(builder)
        reason = "The node becomes the head of the thread's list at fs:0."
        with self.trace.step(reason, self.node, "register"):
            if isinstance(handler, Function) and not handler.has_attribute("safeseh"):
                handler.set_attributes([*handler.signature.attributes, '"safeseh"'])
            link = self._field(builder, self._link_field)
            builder.store(handler, _member(builder, self._link_type, link, _HANDLER))
            head = builder.load("ptr", _FS_ZERO)
            builder.store(head, _member(builder, self._link_type, link, _NEXT))
            builder.store(link, _FS_ZERO)

    def _unlink(self, ret: Instruction) -> None:
        last = ret.prev.prev if ret.prev and ret.prev.opcode == "bitcast" else ret.prev
        builder = Builder.above(last if last and last.syntax.tail == "musttail" else ret)
        with self.trace.step("The node leaves the list before the return.", ret, "unregister"):
            link = self._field(builder, self._link_field)
            head = builder.load("ptr", _member(builder, self._link_type, link, _NEXT))
            builder.store(head, _FS_ZERO)

    def _store_scope_table(self, builder: Builder) -> None:
        table = builder.cast("ptrtoint", self._call(builder, "lsda", self.fn), "i32")
        if self._guard:  # _except_handler4 checks both the table and the frame against a cookie
            table = builder.binary("xor", table, builder.load("i32", self._cookie(), "cookie"))
        builder.store(table, self._field(builder, _SCOPE_TABLE))
        if self._guard:
            cookie = builder.load("i32", self._cookie())
            address = self._call(builder, "frameaddress", Constant("i32", 0))
            mixed = builder.binary("xor", builder.cast("ptrtoint", address, "i32"), cookie)
            builder.store(mixed, self._guard)

    def _add_thunk(self) -> Function:
        fn, module = self.fn, self.fn.module
        name = "__ehhandler$" + fn.name.removeprefix("\1") * fn.is_named
        while module.get(name):
            name += ".1"
        thunk = module.declare(f"declare i32 @{quote(name)}(ptr, ptr, ptr, ptr)")
        comdat = re.search(rf" comdat(?:\((\${NAME})\))?", fn.signature.clauses)
        clauses = f" comdat({comdat[1] or '$' + fn.ref[1:]})" if comdat else ""
        thunk.set_signature(thunk.signature._replace(keywords=("internal",), clauses=clauses))
        builder = Builder(thunk.add_block("entry"))
        operands = [self._call(builder, "lsda", fn), *thunk.arguments, self.personality]
        syntax = Syntax(tail="tail", arg_attributes=("inreg", "", "", "", ""))
        builder.ret(builder.emit("call", "i32", operands, syntax))
        return thunk

    def _save_stack(self, builder: Builder) -> None:
        builder.store(self._call(builder, "stacksave"), self._field(builder, _SAVED_STACK))

    def _field(self, builder: Builder, index: int) -> Instruction:
        return _member(builder, self.node.element_type, self.node, index)

    def _call(self, builder: Builder, intrinsic: str, *args: Value) -> Call:
        return builder.call(self.fn.module.declare(_DECLARATIONS[intrinsic]), args)

    def _cookie(self) -> Value:
        return self.fn.module.add_global("@__security_cookie = external global i32")


def _member(builder: Builder, type_: str, base: Value, index: int) -> Instruction:
    return builder.gep(type_, base, [0, index], flags=("inbounds", "nuw"))
