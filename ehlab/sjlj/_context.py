"""The function context: the record through which the unwinder finds a frame and re-enters it."""

from __future__ import annotations

from typing import NamedTuple

from ehlab.abi.triple import Triple
from ehlab.ir import Builder, Call, Constant, Function, Instruction, Value
from ehlab.trace import Trace

_CALL_SITE, _DATA, _PERSONALITY, _LSDA, _JUMP_BUFFER = range(1, 6)  # after the link to the caller
_SAVED_FRAME, _SAVED_STACK = 0, 2  # the back end puts the dispatch block's address between them
_BUFFER = "[5 x ptr]"


class _Field(NamedTuple):
    address: str
    name: str


_PARTS = (_Field("exception_gep", "exn_val"), _Field("exn_selector_gep", "exn_selector_val"))


class Context:
    def __init__(self, function: Function, trace: Trace) -> None:
        self._function = function
        self._trace = trace
        self._word = "i64" if Triple.parse(function.module.triple).arch == "ve" else "i32"
        self._data = f"[4 x {self._word}]"
        self._type = f"{{ ptr, {self._word}, {self._data}, ptr, ptr, {_BUFFER} }}"
        reason = "The function context gets a place in the frame."
        with trace.step(reason, function.entry, "context"):
            builder = Builder.at_start(function.entry)
            builder.location = None
            self._address = builder.alloca(self._type, "fn_context")

    def data(self, builder: Builder) -> Value:
        """The address of the words in which the personality leaves the exception."""
        return self._field(builder, _DATA, "__data")

    def read(self, builder: Builder, data: Value, part: int, volatile: bool) -> Instruction:
        """Load part 0, the exception pointer, or part 1, the selector."""
        address = builder.gep(self._data, data, [0, part], _PARTS[part].address)
        word = builder.load(self._word, address, _PARTS[part].name, volatile=volatile)
        if part == 0:
            return builder.cast("inttoptr", word, "ptr")
        return word if self._word == "i32" else builder.cast("trunc", word, "i32")

    def store_call_site(self, before: Instruction, number: int) -> None:
        builder = Builder.above(before)
        field = self._field(builder, _CALL_SITE, "call_site")
        builder.store(Constant(self._word, number), field, volatile=True)

    def mark_invoke(self, invoke: Instruction, number: int) -> None:
        """Tell the back end which row of the call-site table is this invoke's."""
        line = "void @llvm.eh.sjlj.callsite(i32 immarg) nounwind memory(none)"
        self._call(Builder.above(invoke), line, Constant("i32", number))

    def register(self) -> None:
        """Fill the context in at the end of the entry block, and link it into the thread's list."""
        end = self._function.entry.terminator
        builder = Builder.above(end)
        reason = "The context names the personality routine and the call-site table (LSDA)."
        with self._trace.step(reason, end, "context"):
            self._describe_function(builder)
        reason = "The jump buffer keeps the frame and stack pointers, and where to dispatch."
        with self._trace.step(reason, end, "jump-buffer"):
            saved_stack = self._fill_jump_buffer(builder)
        reason = "Once the context is registered, an exception stops at this frame."
        with self._trace.step(reason, end, "register"):
            line = "void @_Unwind_SjLj_Register(ptr)"
            self._call(builder, line, self._address).add_attribute("nounwind")
        for block in self._function.blocks[1:]:
            for inst in filter(_moves_stack, block.instructions):
                reason = "The stack pointer moves here, so the jump buffer gets the new one."
                with self._trace.step(reason, inst, "jump-buffer"):
                    self._save_stack(Builder.below(inst), saved_stack)

    def unregister(self) -> None:
        for block in self._function.blocks:
            if block.terminator.opcode == "ret":
                leaving = _way_out(block.terminator)
                reason = "The frame is about to go, so its context leaves the list."
                with self._trace.step(reason, leaving, "unregister"):
                    line = "void @_Unwind_SjLj_Unregister(ptr)"
                    self._call(Builder.above(leaving), line, self._address)

    def _describe_function(self, builder: Builder) -> None:
        personality = self._function.personality
        assert personality  # a function with a landing pad has one
        field = self._field(builder, _PERSONALITY, "pers_fn_gep")
        builder.store(personality, field, volatile=True)
        line = "ptr @llvm.eh.sjlj.lsda() nounwind memory(none)"
        table = self._call(builder, line, name="lsda_addr")
        builder.store(table, self._field(builder, _LSDA, "lsda_gep"), volatile=True)

    def _fill_jump_buffer(self, builder: Builder) -> Value:
        buffer = self._field(builder, _JUMP_BUFFER, "jbuf_gep")
        saved_frame = builder.gep(_BUFFER, buffer, [0, _SAVED_FRAME], "jbuf_fp_gep")
        line = f"{self._stack_intrinsic('frameaddress')}(i32 immarg) nounwind memory(none)"
        frame = self._call(builder, line, Constant("i32", 0), name="fp")
        builder.store(frame, saved_frame, volatile=True)
        saved_stack = builder.gep(_BUFFER, buffer, [0, _SAVED_STACK], "jbuf_sp_gep")
        self._save_stack(builder, saved_stack)
        self._call(builder, "void @llvm.eh.sjlj.setup.dispatch() nounwind")
        self._call(builder, "void @llvm.eh.sjlj.functioncontext(ptr) nounwind", self._address)
        return saved_stack

    def _save_stack(self, builder: Builder, address: Value) -> None:
        stack = self._call(builder, f"{self._stack_intrinsic('stacksave')}() nounwind", name="sp")
        builder.store(stack, address, volatile=True)

    def _stack_intrinsic(self, name: str) -> str:
        return f"{self._address.type} @llvm.{name}.p{self._function.module.layout.stack_space}"

    def _field(self, builder: Builder, index: int, name: str) -> Instruction:
        return builder.gep(self._type, self._address, [0, index], name)

    def _call(self, builder: Builder, declaration: str, *args: Value, name: str = "") -> Call:
        return builder.call(self._function.module.declare(f"declare {declaration}"), args, name)


def _moves_stack(inst: Instruction) -> bool:
    if isinstance(inst, Call):
        return inst.callee_name.startswith("llvm.stackrestore")
    return inst.opcode == "alloca"


def _way_out(ret: Instruction) -> Instruction:
    """The return, or a call that LLVM allows nothing but a cast to part from it."""
    call = ret.prev.prev if ret.prev and ret.prev.opcode == "bitcast" else ret.prev
    if not isinstance(call, Call):
        return ret
    deoptimizes = call.callee_name.startswith("llvm.experimental.deoptimize")
    return call if deoptimizes or call.syntax.tail == "musttail" else ret
