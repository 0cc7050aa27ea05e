"""The function context: the record through which the unwinder finds a frame and re-enters it.

While it is registered, its call-site number says what an exception does in this frame: a positive
number selects a landing pad and its clauses, and -1 sends the exception on to the caller. The
personality leaves the exception pointer and the selector in it, and jumps to the dispatch block.

Mirrors `setupFunctionContext`, `substituteLPadValues`, `insertCallSiteStore` and the second half of
`setupEntryBlockAndCallSites` in llvm/lib/CodeGen/SjLjEHPrepare.cpp.
"""

from __future__ import annotations

from ehlab.abi.runtime import SJLJ_CONTEXT
from ehlab.abi.triple import Triple
from ehlab.ir import Block, Builder, Call, Constant, Function, Instruction, Invoke, Value, poison
from ehlab.ir.analysis.effects import way_out
from ehlab.ir.types import fields, integer_bits
from ehlab.support.errors import NotApplicable
from ehlab.trace import Trace

NO_ACTION = -1  # the call-site number under which an exception passes the frame by

_CALL_SITE, _DATA, _PERSONALITY, _LSDA, _JUMP_BUFFER = range(1, 6)  # after the link to the caller
_SAVED_FRAME, _SAVED_STACK = 0, 2  # the back end puts the dispatch block's address between them
_BUFFER = "[5 x ptr]"
_UNREGISTER = "_Unwind_SjLj_Unregister"
_ADDRESS_NAMES = ("exception_gep", "exn_selector_gep")
_VALUE_NAMES = ("exn_val", "exn_selector_val")


class FunctionContext:
    """With `merges_stores`, the back end may fill it in with `strd` and `stm`."""

    def __init__(self, function: Function, trace: Trace, merges_stores: bool = False) -> None:
        # The context's address escapes to the runtime, so even plain stores precede that call.
        self._is_volatile = not merges_stores
        self._function = function
        self._trace = trace
        self._word = "i64" if Triple.parse(function.module.triple).arch == "ve" else "i32"
        self._data = f"[4 x {self._word}]"
        self._type = f"{{ ptr, {self._word}, {self._data}, ptr, ptr, {_BUFFER} }}"
        reason = "The function context gets a stack slot. The unwinder finds this frame through it."
        with trace.step(reason, function.entry, "context"):
            builder = Builder.at_start(function.entry)
            builder.location = None
            self._address = builder.alloca(self._type, "fn_context")

    def data(self, builder: Builder) -> Value:
        """The address of the words in which the personality leaves the exception."""
        return self._field(builder, _DATA, "__data")

    def read(self, builder: Builder, data: Value, part: int, volatile: bool) -> Instruction:
        """Load part 0, the exception pointer, or part 1, the selector."""
        address = builder.gep(self._data, data, [0, part], _ADDRESS_NAMES[part])
        word = builder.load(self._word, address, _VALUE_NAMES[part], volatile=volatile)
        if part == 0:
            return builder.cast("inttoptr", word, "ptr")
        return word if self._word == "i32" else builder.cast("trunc", word, "i32")

    def substitute_lpad_values(self, block: Block) -> None:
        """Load the exception at the top of a pad, in the place of the `landingpad`'s value."""
        pad = block.pad
        assert pad
        reason = "The personality left the exception and the selector in the context."
        with self._trace.step(reason, pad, "read-exception"):
            builder = Builder.at_start(block)
            data = self.data(builder)
            parts = [self.read(builder, data, part, volatile=True) for part in (0, 1)]
            for user in pad.users:
                index = extracted_member(user)
                if index is not None and user.type == parts[index].type:
                    if builder.before is user:
                        builder.before = user.next
                    user.replace_all_uses_with(parts[index])
                    user.erase()
            if pad.use_count:
                pad.replace_all_uses_with(_pair(builder, pad, parts))

    def insert_call_site_store(self, before: Instruction, number: int) -> None:
        builder = Builder.above(before)
        field = self._field(builder, _CALL_SITE, "call_site")
        builder.store(Constant(self._word, number), field, volatile=True)

    def number_call_sites(self) -> None:
        """Number the invokes from 1, and store a number before all that may throw."""
        invokes = 0
        for block in self._function.blocks:
            for inst in filter(may_throw, block.instructions):
                if isinstance(inst, Invoke):
                    number = invokes = invokes + 1
                elif block is self._function.entry:
                    continue  # the context is not registered yet
                else:
                    number = NO_ACTION
                reason = call_site_reason(number, inst.unwind_dest)
                with self._trace.step(reason, inst, "call-site", number=number):
                    self.insert_call_site_store(inst, number)
                    if isinstance(inst, Invoke):
                        self.mark_invoke(inst, number)

    def mark_invoke(self, invoke: Instruction, number: int) -> None:
        """Tell the back end which row of the call-site table is this invoke's."""
        line = "void @llvm.eh.sjlj.callsite(i32 immarg) nounwind memory(none)"
        self._call(Builder.above(invoke), line, Constant("i32", number))

    def register(self) -> None:
        """Fill the context in at the end of the entry block, and link it into the thread's list."""
        end = self._function.entry.terminator
        self.describe_function(end)
        saved_stack = self.fill_jump_buffer(end)
        self.set_up_dispatch(end)
        self.link(
            end, "The context is registered, so from here on the unwinder examines this frame."
        )
        self.follow_stack_pointer(saved_stack)

    def unregister(self) -> None:
        for block in self._function.blocks:
            if block.terminator.opcode == "ret":
                self.unregister_at_return(block.terminator)

    def unregister_at_return(self, ret: Instruction) -> None:
        self.unlink(way_out(ret), "The function is about to return, so it unregisters its context.")

    def link(self, before: Instruction, reason: str) -> Call:
        with self._trace.step(reason, before, "register"):
            line = "void @_Unwind_SjLj_Register(ptr)"
            call = self._call(Builder.above(before), line, self._address)
            call.add_attribute("nounwind")
        return call

    def unlink(self, before: Instruction, reason: str) -> None:
        with self._trace.step(reason, before, "unregister"):
            self._call(Builder.above(before), f"void @{_UNREGISTER}(ptr)", self._address)

    def describe_function(self, before: Instruction) -> None:
        builder, personality = Builder.above(before), self._function.personality
        assert personality  # a function with a landing pad has one
        reason = "The context names the personality routine and the call-site table (LSDA)."
        with self._trace.step(reason, before, "context"):
            self._store(builder, personality, self._field(builder, _PERSONALITY, "pers_fn_gep"))
            line = "ptr @llvm.eh.sjlj.lsda() nounwind memory(none)"
            table = self._call(builder, line, name="lsda_addr")
            self._store(builder, table, self._field(builder, _LSDA, "lsda_gep"))

    def fill_jump_buffer(self, before: Instruction) -> Value:
        """Returns the address at which the stack pointer is kept."""
        builder = Builder.above(before)
        reason = "The jump buffer records the frame and stack pointers, for the jump back here."
        with self._trace.step(reason, before, "jump-buffer"):
            buffer = self._field(builder, _JUMP_BUFFER, "jbuf_gep")
            saved_frame = builder.gep(_BUFFER, buffer, [0, _SAVED_FRAME], "jbuf_fp_gep")
            line = f"{self._stack_intrinsic('frameaddress')}(i32 immarg) nounwind memory(none)"
            self._store(
                builder, self._call(builder, line, Constant("i32", 0), name="fp"), saved_frame
            )
            saved_stack = builder.gep(_BUFFER, buffer, [0, _SAVED_STACK], "jbuf_sp_gep")
            self._store(builder, self._stack_pointer(builder), saved_stack)
        return saved_stack

    def set_up_dispatch(self, before: Instruction) -> None:
        builder = Builder.above(before)
        reason = "The back end will make a dispatch block, and put its address in the jump buffer."
        with self._trace.step(reason, before, "jump-buffer"):
            self._call(builder, "void @llvm.eh.sjlj.setup.dispatch() nounwind")
            self._call(builder, f"void {SJLJ_CONTEXT}(ptr) nounwind", self._address)

    def follow_stack_pointer(self, saved_stack: Value | None = None) -> None:
        for block in self._function.blocks[1:]:
            for inst in filter(_moves_stack, block.instructions):
                reason = "The stack pointer moves here, so the jump buffer gets the new one."
                with self._trace.step(reason, inst, "jump-buffer"):
                    builder, indices = Builder.below(inst), [0, _JUMP_BUFFER, _SAVED_STACK]
                    field = saved_stack or builder.gep(self._type, self._address, indices)
                    builder.store(self._stack_pointer(builder), field, volatile=True)

    def _store(self, builder: Builder, value: Value, field: Value) -> None:
        builder.store(value, field, volatile=self._is_volatile)

    def _stack_pointer(self, builder: Builder) -> Call:
        return self._call(builder, f"{self._stack_intrinsic('stacksave')}() nounwind", name="sp")

    def _stack_intrinsic(self, name: str) -> str:
        return f"{self._address.type} @llvm.{name}.p{self._function.module.layout.stack_space}"

    def _field(self, builder: Builder, index: int, name: str) -> Instruction:
        return builder.gep(self._type, self._address, [0, index], name)

    def _call(self, builder: Builder, declaration: str, *args: Value, name: str = "") -> Call:
        return builder.call(self._function.module.declare(f"declare {declaration}"), args, name)


def may_throw(inst: Instruction) -> bool:
    if isinstance(inst, Call) and inst.opcode == "call":
        return not inst.has_attribute("nounwind") and inst.callee_name != _UNREGISTER
    return inst.opcode in ("invoke", "resume")


def call_site_reason(number: int, pad: Block | None) -> str:
    if pad:
        return f"The context gets call-site number {number}, which selects landing pad {pad.ref}."
    return "The context gets call-site number -1, so an exception here goes on to the caller."


def _moves_stack(inst: Instruction) -> bool:
    if isinstance(inst, Call):
        return inst.callee_name.startswith("llvm.stackrestore")
    return inst.opcode == "alloca"


def extracted_member(inst: Instruction) -> int | None:
    """0 where `inst` takes the first member of a pair, 1 for the second, and else None."""
    is_part = inst.opcode == "extractvalue" and inst.indices in ([0], [1])
    return inst.indices[0] if is_part else None


def _pair(builder: Builder, like: Instruction, parts: list[Instruction]) -> Value:
    """The value of a landing pad of the type of `like`."""
    function = like.function
    members = fields(like.type, function.module.types) or []
    if len(members) < 2 or not all(m == "ptr" or integer_bits(m) for m in members[:2]):
        raise NotApplicable(
            f"{function.module.name}: in {function.name}: SjLj hands a landing pad a pointer and "
            f"a selector, which cannot make {like.ref}, of type {like.type}"
        )
    pair: Value = poison(like.type)
    for index, part in enumerate(parts):
        pair = builder.insertvalue(pair, _convert(builder, part, members[index]), index, "lpad.val")
    return pair


def _convert(builder: Builder, value: Instruction, type_: str) -> Value:
    if value.type == type_:
        return value
    if "ptr" in (value.type, type_):
        return builder.cast("inttoptr" if type_ == "ptr" else "ptrtoint", value, type_)
    return builder.cast("sext" if (integer_bits(type_) or 0) > 32 else "trunc", value, type_)
