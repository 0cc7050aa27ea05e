"""Where x86 code stores its state: the dataflow of LLVM's x86-winehstate.

A call needs a store unless the node is known to hold its state already. Nothing is known on entry
to a pad or after a catchret, because the runtime has been at the node. Cleanups get no stores.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from ehlab.ir import Block, Builder, Call, Constant, Function, Instruction, Invoke
from ehlab.ir._analysis.constants import strip_casts
from ehlab.ir._analysis.effects import memory_access
from ehlab.ir._analysis.naming import call_label, label
from ehlab.ir._analysis.orders import reverse_postorder
from ehlab.trace import Trace
from ehlab.wineh._analysis import Numbered, number
from ehlab.wineh._registration import Registration
from ehlab.wineh._tables import NO_STATE

_SCOPE_BEGIN, _SCOPE_END = "llvm.seh.scope.begin", "llvm.seh.scope.end"


def store_funclet_states(fn: Function, trace: Trace) -> None:
    numbered = number(fn, trace)
    registration = Registration(fn, trace)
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
                span = f"state {states[0]}" + f" and ends in {states[-1]}" * (len(set(states)) > 1)
                self._note(block, "calls", f"{label(block)} first needs {span}.")

    def inherit(self) -> None:
        pending = deque(self.order)
        while pending:
            block = pending.popleft()
            if block in self.first or not self._has_settled_predecessors(block):
                continue
            if (state := self._on_entry(block)) is not None:
                self.first[block] = self.last[block] = state
                pending += block.successors
                reason = f"{label(block)} needs no state, and all ways in leave {state}."
                self._note(block, "inherit", reason)

    def hoist(self) -> None:
        for block in self.order:
            successors = block.successors
            if block in self.last or block.terminator.opcode == "catchret":
                continue
            state = _common(None if s.pad else self.first.get(s) for s in successors)
            if state is not None:
                self.last[block] = state
                reason = f"All that follows {label(block)} needs state {state}: it will store it."
                self._note(block, "hoist", reason)

    def store(self) -> None:
        for block in self.order:
            if self.numbered.is_in_cleanup(block):
                continue
            held = self._on_entry(block)
            for call, state in self.needs[block]:
                wants = f"{call_label(call)} needs state {state}"
                if state != held:
                    holds = "may hold anything" if held is None else f"holds {held}"
                    self._store(call, state, f"{wants}, and the node {holds}.")
                elif not call.is_intrinsic:
                    self.trace.note(f"{wants}, which the node holds.", call, "skip", state=state)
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
            with self.trace.step(
                "setjmp must save the state, for longjmp to unwind to.", call, "setjmp"
            ):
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
        state = self.numbered.base_state(
            call.normal_dest if isinstance(call, Invoke) else call.block
        )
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
