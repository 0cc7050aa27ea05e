"""`x86-winehstate`: where 32-bit x86 code stores its state.

That target has no tables of code ranges. Each function with handlers links a registration node in
its frame into the list at `fs:0`, and the runtime reads the state from the node. So a call needs a
store unless the node is known to hold its state already. Nothing is known on entry to a pad or
after a catchret, because the runtime has changed the node. Cleanups get no stores.

Mirrors `WinEHStatePass` in llvm/lib/Target/X86/X86WinEHState.cpp:
`emitExceptionRegistrationRecord`, `linkExceptionRegistration`, `addStateStores`,
`isStateStoreNeeded`, `getPredState`, `getSuccState` and `rewriteSetJmpCall`.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable

from ehlab.abi.display_names import call_label, label
from ehlab.ir import (
    Block,
    Builder,
    Call,
    Constant,
    Function,
    Instruction,
    Invoke,
    Personality,
    Syntax,
    Value,
    personality_of,
    replace_instruction,
)
from ehlab.ir.analysis.constants import strip_casts
from ehlab.ir.analysis.effects import memory_access
from ehlab.ir.analysis.orders import reverse_postorder
from ehlab.ir.text.lexical import NAME, quote
from ehlab.ir.utils.demotion import is_static_alloca
from ehlab.trace import Trace
from ehlab.wineh.func_info import NO_STATE
from ehlab.wineh.numbering import Numbered, number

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

    def __init__(self, function: Function, trace: Trace) -> None:
        assert function.personality
        self.function, self.trace = function, trace
        self.personality = strip_casts(function.personality, function.module)
        self.is_cxx = personality_of(function) is Personality.MSVC_CXX
        self.has_cookie = self.personality.name == "_except_handler4"
        self.base_state = -2 if self.has_cookie else -1
        self._link_field, self._state_field = (1, 2) if self.is_cxx else (2, 4)
        builder = Builder(function.entry, function.entry.first)
        reason = "The frame gets a registration node, to hold the state."
        with trace.step(reason, function, "register"):
            self._allocate(builder)
        reason = f"The function starts in state {self.base_state}, which has no handler or cleanup."
        with trace.step(reason, self.node, "register", state=self.base_state):
            self.store_state(builder, self.base_state)
        self._link(builder)
        for block in function.blocks:
            if block.terminator.opcode == "ret":
                self._unlink(block.terminator)

    def store_state(self, builder: Builder, state: int) -> Instruction:
        return builder.store(Constant("i32", state), self._field(builder, self._state_field))

    def load_state(self, builder: Builder) -> Value:
        return builder.load("i32", self._field(builder, self._state_field))

    def mark_slots(self) -> None:
        reason = "Handlers find the frame through the node, so an intrinsic marks its slot."
        with self.trace.step(reason, self.node, "register"):
            for slot, marker in ((self.node, "ehregnode"), (self._guard, "ehguard")):
                if slot and slot.next:
                    self._call(Builder.above(slot.next), marker, slot)

    def follow_stack_pointer(self) -> None:
        for inst in list(self.function.instructions()):
            restores = isinstance(inst, Call) and inst.callee_name.startswith("llvm.stackrestore")
            if inst.next and (restores or (inst.opcode == "alloca" and not is_static_alloca(inst))):
                reason = "The stack pointer moves here, so the node saves it again for handlers."
                with self.trace.step(reason, inst, "save stack"):
                    self._save_stack(Builder.above(inst.next))

    def tell_setjmp(self, call: Call, state: Value) -> None:
        """Pass `_setjmp3` what `longjmp` needs to unwind this frame back to `state`."""
        builder, module = Builder.above(call), self.function.module
        unwinder = "__CxxLongjmpUnwind" if self.is_cxx else "_seh_longjmp_unwind"
        unwinder += "4" if self.has_cookie else ""
        more = [module.declare(f"declare x86_stdcallcc void @{unwinder}(ptr)"), state]
        if self.is_cxx:
            more.append(self._call(builder, "lsda", self.function))
        elif self.has_cookie:
            more.append(self._cookie())
        operands = [call.args[0], Constant("i32", len(more)), *more, *call.operands[2:]]
        attributes = call.syntax.arg_attributes + ("",) * len(more)
        syntax = call.syntax._replace(arg_attributes=attributes, parameters="(ptr, i32, ...)")
        replace_instruction(call, builder.emit(call.opcode, call.type, operands, syntax))

    def _allocate(self, builder: Builder) -> None:
        module = self.function.module
        link = self._link_type = module.add_type("%EHRegistrationNode", "{ ptr, ptr }")
        if self.is_cxx:
            name, body = "%CXXExceptionRegistration", f"{{ ptr, {link}, i32 }}"
        else:
            name, body = "%SEHExceptionRegistration", f"{{ ptr, ptr, {link}, i32, i32 }}"
        self.node = builder.alloca(module.add_type(name, body))
        self._guard = builder.alloca("i32") if self.has_cookie else None
        self._save_stack(builder)

    def _link(self, builder: Builder) -> None:
        if self.is_cxx:
            reason = "The handler is a thunk that passes this function's tables to the personality."
            with self.trace.step(reason, self.node, "register"):
                handler: Value = self._add_thunk()
        else:
            handler = self.personality
            with self.trace.step("The node points at the scope table.", self.node, "register"):
                self._store_scope_table(builder)
        reason = "The node becomes the head of the thread's list at fs:0."
        with self.trace.step(reason, self.node, "register"):
            if isinstance(handler, Function) and not handler.has_attribute("safeseh"):
                handler.add_attribute('"safeseh"')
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
        table = builder.cast("ptrtoint", self._call(builder, "lsda", self.function), "i32")
        if self._guard:  # _except_handler4 checks both the table and the frame against a cookie
            table = builder.binary("xor", table, builder.load("i32", self._cookie(), "cookie"))
        builder.store(table, self._field(builder, _SCOPE_TABLE))
        if self._guard:
            cookie = builder.load("i32", self._cookie())
            address = self._call(builder, "frameaddress", Constant("i32", 0))
            mixed = builder.binary("xor", builder.cast("ptrtoint", address, "i32"), cookie)
            builder.store(mixed, self._guard)

    def _add_thunk(self) -> Function:
        function, module = self.function, self.function.module
        name = "__ehhandler$" + function.name.removeprefix("\1") * function.is_named
        while module.get(name):
            name += ".1"
        thunk = module.declare(f"declare i32 @{quote(name)}(ptr, ptr, ptr, ptr)")
        comdat = re.search(rf" comdat(?:\((\${NAME})\))?", function.signature.clauses)
        clauses = f" comdat({comdat[1] or '$' + function.ref[1:]})" if comdat else ""
        thunk.set_signature(thunk.signature._replace(keywords=("internal",), clauses=clauses))
        builder = Builder(thunk.add_block("entry"))
        operands = [self._call(builder, "lsda", function), *thunk.arguments, self.personality]
        syntax = Syntax(tail="tail", arg_attributes=("inreg", "", "", "", ""))
        builder.ret(builder.emit("call", "i32", operands, syntax))
        return thunk

    def _save_stack(self, builder: Builder) -> None:
        builder.store(self._call(builder, "stacksave"), self._field(builder, _SAVED_STACK))

    def _field(self, builder: Builder, index: int) -> Instruction:
        return _member(builder, self.node.element_type, self.node, index)

    def _call(self, builder: Builder, intrinsic: str, *args: Value) -> Call:
        return builder.call(self.function.module.declare(_DECLARATIONS[intrinsic]), args)

    def _cookie(self) -> Value:
        return self.function.module.add_global("@__security_cookie = external global i32")


def _member(builder: Builder, type_: str, base: Value, index: int) -> Instruction:
    return builder.gep(type_, base, [0, index], flags=("inbounds", "nuw"))


_SCOPE_BEGIN, _SCOPE_END = "llvm.seh.scope.begin", "llvm.seh.scope.end"


def store_funclet_states(function: Function, trace: Trace) -> None:
    numbered = number(function, trace)
    registration = Registration(function, trace)
    registration.mark_slots()
    placement = _Placement(numbered, registration, trace)
    placement.read_calls()
    placement.inherit()
    placement.hoist()
    placement.store()
    placement.tell_setjmp_calls()
    registration.follow_stack_pointer()


class _Placement:
    """`first` is the state that a block needs first, and `last` the one that it leaves behind."""

    def __init__(self, numbered: Numbered, registration: Registration, trace: Trace) -> None:
        self.numbered, self.registration, self.trace = numbered, registration, trace
        self.order = reverse_postorder(numbered.function)
        self.needs = {block: self._calls_in(block) for block in self.order}
        self.first: dict[Block, int] = {}
        self.last: dict[Block, int] = {}
        self._unsettled: dict[Block, list[Block]] = {}

    def read_calls(self) -> None:
        for block in self.order:
            states = [state for _, state in self.needs[block]]
            if block.prev is None:
                states.insert(0, self.registration.base_state)
            if states:
                self.first[block], self.last[block] = states[0], states[-1]
                reason = f"{label(block)} starts in state {states[0]}"
                if len(set(states)) > 1:
                    reason += f" and ends in state {states[-1]}"
                self._note(block, "calls", f"{reason}, according to the calls in it.")

    def inherit(self) -> None:
        pending = deque(self.order)
        while pending:
            block = pending.popleft()
            if block in self.first or not self._has_settled_predecessors(block):
                continue
            if (state := self._on_entry(block)) is not None:
                self.first[block] = self.last[block] = state
                pending += block.successors
                reason = (
                    f"No store is needed in {label(block)}: it has no call that can throw, and "
                    f"every predecessor ends in state {state}."
                )
                self._note(block, "inherit", reason)

    def hoist(self) -> None:
        for block in self.order:
            successors = block.successors
            if block in self.last or block.terminator.opcode == "catchret":
                continue
            state = _common(None if s.pad else self.first.get(s) for s in successors)
            if state is not None:
                self.last[block] = state
                reason = (
                    f"Every successor of {label(block)} starts in state {state}, so one store at "
                    "the end of this block serves them all."
                )
                self._note(block, "hoist", reason)

    def store(self) -> None:
        for block in self.order:
            if self.numbered.is_in_cleanup(block):
                continue
            held = self._on_entry(block)
            for call, state in self.needs[block]:
                wants = f"{call_label(call)} needs state {state}"
                if state != held:
                    holds = "may hold any state" if held is None else f"holds state {held}"
                    self._store(call, state, f"{wants}, but the registration node {holds}.")
                elif not call.is_intrinsic:
                    reason = f"{wants}, which the node holds already, so no store is needed."
                    self.trace.note(reason, call, "skip", state=state)
                held = state
            if self.last.get(block, held) != held:
                reason = f"The blocks that follow expect state {self.last[block]}."
                self._store(block.terminator, self.last[block], reason)

    def tell_setjmp_calls(self) -> None:
        module = self.numbered.function.module
        for call in self.numbered.function.calls():
            is_setjmp = strip_casts(call.callee, module).ref == "@_setjmp3" and len(call.args) == 2
            if not is_setjmp or call.block not in self.needs:
                continue
            reason = "setjmp must save the state, for longjmp to unwind to."
            with self.trace.step(reason, call, "setjmp"):
                if self.numbered.is_in_cleanup(call.block):
                    state = self.registration.load_state(Builder.above(call))
                else:
                    state = Constant("i32", self._state_of(call))
                self.registration.tell_setjmp(call, state)

    def _calls_in(self, block: Block) -> list[tuple[Call, int]]:
        calls = (inst for inst in block.instructions if isinstance(inst, Call))
        return [(call, self._state_of(call)) for call in calls if self._needs_state(call)]

    def _needs_state(self, call: Call) -> bool:
        if call.callee_name in (_SCOPE_BEGIN, _SCOPE_END):
            return True
        if self.registration.is_cxx:
            return not call.has_attribute("nounwind")
        return bool(memory_access(call))  # under SEH, any access may fault

    def _state_of(self, call: Call) -> int:
        if isinstance(call, Invoke) and call.callee_name != _SCOPE_END:
            return self.numbered.invokes[call]
        block = call.normal_dest if isinstance(call, Invoke) else call.block
        state = self.numbered.base_state(block)
        return self.registration.base_state if state == NO_STATE else state

    def _has_settled_predecessors(self, block: Block) -> bool:
        """Each is looked at once, though a join is asked again as each of them settles."""
        if block not in self._unsettled:
            self._unsettled[block] = block.predecessors
        waiting = self._unsettled[block]
        while waiting and waiting[-1] in self.last:
            waiting.pop()
        return not waiting

    def _on_entry(self, block: Block) -> int | None:
        if block.prev is None:
            return self.registration.base_state
        if block.pad:
            return None
        sources = block.predecessors
        return _common(
            None if b.terminator.opcode == "catchret" else self.last.get(b) for b in sources
        )

    def _store(self, before: Instruction, state: int, reason: str) -> None:
        with self.trace.step(reason, before, "store", state=state):
            self.registration.store_state(Builder.above(before), state)

    def _note(self, block: Block, action: str, reason: str) -> None:
        self.trace.note(reason, block, action, first=self.first.get(block), last=self.last[block])


def _common(states: Iterable[int | None]) -> int | None:
    distinct = set(states)
    return distinct.pop() if len(distinct) == 1 else None


def states_held(prepared: Function) -> dict[Instruction, int | None]:
    """What the node holds at each instruction; None where that depends on the way there."""
    trace, lowered = Trace(), prepared.module.copy()[prepared.ref]
    store_funclet_states(lowered, trace)
    stored = {step.at: step.facts["state"] for step in trace if step.action == "store"}
    tables = number(prepared, Trace(recording=False)).tables
    leaving: dict[Block, set[int]] = {}
    held: dict[Instruction, int | None] = {}
    pending = deque([prepared.entry])
    while pending:
        block = pending.popleft()
        states = {s for source in block.predecessors for s in leaving.get(source, ())} or {NO_STATE}
        if block.pad:  # the runtime has unwound to the state outside the pad, or to the handler's
            states = {max(tables.after(tables.state_at(block)), tables.base_state(block))}
        for inst in block.instructions:
            if isinstance(state := stored.get(inst.id), int):
                states = {max(state, NO_STATE)}
            held[inst] = min(states) if len(states) == 1 else None
        if block.terminator.opcode == "catchret" and tables.scheme == "c++":
            states = {tables.after(tables.of_pad[block.terminator.operands[0]])}
        if not states <= leaving.setdefault(block, set()):
            leaving[block] |= states
            pending += block.successors
    return held
