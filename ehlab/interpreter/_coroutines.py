"""C++ coroutines, before and after LLVM splits them.

A coroutine that is not yet split behaves as `CoroSplit` (llvm/lib/Transforms/Coroutines/
CoroSplit.cpp) will make it behave under the switched-resume lowering. Its frame has the two
function pointers and the promise, and its other variables stay where they are. As in
`markCoroutineAsDone`, an unwinding `llvm.coro.end` moves it to its final suspend point only if it
still has one; otherwise `destroy` goes on from the point at which it last suspended.
"""

from __future__ import annotations

from functools import partial

from ehlab.interpreter.addresses import PAGE_BITS
from ehlab.interpreter.frames import OUTERMOST, Coroutine, Frame, Link, Thrown, site_of
from ehlab.interpreter.machine import Builtin, Machine
from ehlab.interpreter.memory import Region
from ehlab.interpreter.sites import Parameter, Point, Site, parameter
from ehlab.interpreter.stops import Undefined
from ehlab.interpreter.undefined import Scalar
from ehlab.interpreter.values import Datum, flatten
from ehlab.ir import Call, Function, Instruction, preorder
from ehlab.ir.analysis.constants import strip_casts

OTHER_LOWERINGS = ("llvm.coro.id.retcon", "llvm.coro.id.async")
RESUMES, DESTROYS = "<resumes the coroutine>", "<destroys the coroutine>"

_RESUME, _DESTROY, _SUSPENDED = 0, 1, 0xFF  # what `llvm.coro.suspend` gives
_MOST_RESUMPTIONS = 4
_FRAME_ALIGNMENT = 16


class _Transfer(Site):
    """The call by which a suspend resumes another coroutine, whose handle it passes."""

    def __init__(self, suspend: Call) -> None:
        super().__init__(suspend)
        self.may_unwind, self.types = True, ["ptr"]

    def parameters(self, callee: Function | None) -> list[Parameter]:
        return [parameter("ptr", "")]


class Coroutines:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._word = machine.memory.word
        self._by_handle: dict[int, Coroutine] = {}
        self._entering: tuple[Coroutine, int] | None = None
        self._noop = 0

    def enter(self, frame: Frame, args: tuple[Datum, ...]) -> tuple[dict[int, Datum], int]:
        """The registers of an activation, and where it starts."""
        if not self._entering:
            frame.coroutine = Coroutine(frame.code, dict(enumerate(args)))
            return frame.coroutine.registers, 0
        (coroutine, action), self._entering = self._entering, None
        assert coroutine.suspended_at
        frame.coroutine, frame.is_ramp = coroutine, False
        frame.registers[coroutine.suspended_at.id] = action
        return coroutine.registers, frame.code.reentries[coroutine.suspended_at]

    def _resume(self, action: int, link: Link, handle: Scalar) -> Datum:
        """The `resume` or `destroy` function of a coroutine that is not split."""
        if int(handle) == self._noop:
            return 0
        coroutine = self._by_handle.get(int(handle))
        if not coroutine or not coroutine.suspended_at:
            raise Undefined("resumes what is not a suspended coroutine")
        self._entering = (coroutine, action)
        unused = [0] * len(coroutine.code.function.arguments)
        return self._machine.functions.body(coroutine.code.function)(self._machine, link, *unused)

    def act(self, handle: int, action: int, link: Link) -> None:
        """Resume or destroy any coroutine, through its frame."""
        machine = self._machine
        machine.link = link
        target = int(machine.load_pointer(handle + action * self._word))
        callee = machine.program.global_at(target)
        if target in machine.resumers:
            machine.resumers[target](link, handle)
        elif isinstance(callee, Function) and not callee.is_declaration:
            machine.call_back(target, [handle])
        elif link[0] and target:
            machine.outside.call_unknown(site_of(link), target, [handle])
        else:
            raise Undefined("resumes a coroutine that is done")

    def drive(self, ramp: Function) -> None:
        """Be the caller of a coroutine under test: resume it a few times, and destroy it."""
        machine = self._machine
        own = (region for region in machine.memory.heap if self._ramp_of(region) == ramp.name)
        frame = next(own, None)
        is_handed_out = bool(frame and frame.was_seen)
        if not machine.inputs.decisions.setdefault(("drives",), is_handed_out) or not frame:
            return
        for turn in range(_MOST_RESUMPTIONS):
            is_done = frame.size < 0 or not machine.load_pointer(frame.base)
            if is_done or not machine.draw(("resumes", turn), "i1", None):
                break
            self._act_from_outside(RESUMES, frame.base, _RESUME)
        if frame.size >= 0:
            self._act_from_outside(DESTROYS, frame.base, _DESTROY)

    def size(self, frame: Frame) -> int:
        promise = _promise_of(frame.code.function)
        if not promise:
            return 2 * self._word + 1
        size = self._machine.shapes_of(promise).layout.size(promise.element_type)
        return self.promise_offset(promise.alignment or 1) + size + 1

    def promise_offset(self, alignment: int) -> int:
        return -(-2 * self._word // alignment) * alignment

    def begin(self, frame: Frame, handle: int) -> None:
        coroutine, function = frame.coroutine, frame.code.function
        assert coroutine
        coroutine.handle, self._by_handle[handle] = handle, coroutine
        self._write_functions(handle, function.name)
        if promise := _promise_of(function):
            coroutine.registers[promise.id] = handle + self.promise_offset(promise.alignment or 1)

    def noop(self) -> int:
        if not self._noop:
            self._noop = self._machine.memory.push(2 * self._word, None)
            self._write_functions(self._noop, "__NoopCoro")
        return self._noop

    def save(self, coroutine: Coroutine, suspend: Call) -> None:
        coroutine.suspended_at = suspend
        if _is_final(suspend):
            self._machine.store(coroutine.handle, self._word, 0)

    def end_unwinding(self, coroutine: Coroutine) -> None:
        blocks = preorder(coroutine.code.function)
        final = (inst for block in blocks for inst in block.instructions if _is_final(inst))
        coroutine.suspended_at = next(final, coroutine.suspended_at)
        region = self._machine.memory.pages.get(coroutine.handle >> PAGE_BITS)
        if region and region.size >= 0:
            self._machine.store(coroutine.handle, self._word, 0)

    def _write_functions(self, handle: int, name: str) -> None:
        for action, suffix in ((_RESUME, "resume"), (_DESTROY, "destroy")):
            address = self._machine.program.linker.place_code(f"{name}.{suffix}")
            self._machine.resumers[address] = partial(self._resume, action)
            self._machine.store(handle + action * self._word, self._word, address)

    def _ramp_of(self, region: Region) -> str | None:
        destroy = self._machine.memory.destroyer_of(region)
        return self._machine.program.linker.coroutine_ends[destroy] if destroy else None

    def _act_from_outside(self, name: str, handle: int, action: int) -> None:
        machine = self._machine
        machine.link = OUTERMOST
        machine.outside.note(name, [], [])
        try:
            self.act(handle, action, OUTERMOST)
        except Thrown as thrown:
            machine.outside.escaped(thrown.exception, machine.unwinder.unwind_to(0, thrown))
        else:
            machine.outside.returned(None, 0)


def _is_final(inst: Instruction) -> bool:
    is_suspend = isinstance(inst, Call) and inst.callee_name == "llvm.coro.suspend"
    return is_suspend and inst.operands[1].ref == "true"


def _promise_of(function: Function) -> Instruction | None:
    operands = (call.args[1] for call in function.calls() if call.callee_name == "llvm.coro.id")
    promise = next((strip_casts(operand, function.module) for operand in operands), None)
    return promise if isinstance(promise, Instruction) and promise.opcode == "alloca" else None


def _unsplit(machine: Machine) -> Coroutine | None:
    """The coroutine that is making this call, unless it is split already."""
    frame = machine.link[3]
    return frame.coroutine if frame else None


def _begin(machine: Machine, _: Site, args: list[int]) -> Datum:
    if _unsplit(machine):
        machine.model(Coroutines).begin(machine.frames[-1], args[1])
    return args[1]


def _save(machine: Machine, site: Site, _: list[int]) -> None:
    coroutine = _unsplit(machine)
    for suspend in site.call.users:
        if coroutine and isinstance(suspend, Call):
            machine.model(Coroutines).save(coroutine, suspend)


def _suspend(machine: Machine, site: Site, _: list[int]) -> None:
    frame, link = machine.frames[-1], machine.link
    assert frame.coroutine
    if site.call.args[0].ref == "none":
        machine.model(Coroutines).save(frame.coroutine, site.call)
    frame.registers[site.call.id] = _SUSPENDED
    handle, frame.next_coroutine = frame.next_coroutine, None
    if handle is not None:  # a tail call, which no pad of this coroutine covers
        machine.model(Coroutines).act(handle, _RESUME, (_Transfer(site.call), *link[1:]))


def _await_suspend(machine: Machine, site: Site, args: list[int]) -> Datum | None:
    frame = machine.frames[-1]
    result = machine.call_back(args[2], args[:2])
    if site.name.endswith("handle"):
        frame.next_coroutine = int(flatten(result or 0)[0])
    return result


def _end(machine: Machine, site: Site, args: list[int]) -> bool:
    coroutine, link = _unsplit(machine), machine.link
    frame = link[3]
    if not coroutine or not frame:
        return False
    if args[1]:
        machine.model(Coroutines).end_unwinding(coroutine)
        if site.funclet and not frame.is_ramp and frame.exception:
            raise Thrown(frame.exception, (Point(site.call), *link[1:]))
    return not frame.is_ramp


def _promise(machine: Machine, _: Site, args: list[int]) -> Datum:
    pointer, alignment, is_from_promise = args
    offset = machine.model(Coroutines).promise_offset(alignment)
    return machine.memory.inbounds(pointer, -offset if is_from_promise else offset)


def _handle(machine: Machine, _site: Site, _args: list[int]) -> int:
    coroutine = _unsplit(machine)
    return coroutine.handle if coroutine else 0


BUILTINS: dict[str, Builtin] = {
    "llvm.coro.id": lambda *_: 0,
    "llvm.coro.alloc": lambda *_: 1,
    "llvm.coro.align": lambda *_: _FRAME_ALIGNMENT,
    "llvm.coro.size": lambda m, *_: m.model(Coroutines).size(m.frames[-1]),
    "llvm.coro.begin": _begin,
    "llvm.coro.frame": _handle,
    "llvm.coro.free": lambda _m, _site, args: args[1],
    "llvm.coro.save": _save,
    "llvm.coro.suspend": _suspend,
    "llvm.coro.end": _end,
    "llvm.coro.is_in_ramp": lambda m, *_: not m.link[3] or m.link[3].is_ramp,
    "llvm.coro.promise": _promise,
    "llvm.coro.noop": lambda m, *_: m.model(Coroutines).noop(),
    "llvm.coro.done": lambda m, _, args: m.load_pointer(args[0]) == 0,
    "llvm.coro.resume": lambda m, _, args: m.model(Coroutines).act(args[0], _RESUME, m.link),
    "llvm.coro.destroy": lambda m, _, args: m.model(Coroutines).act(args[0], _DESTROY, m.link),
    "llvm.coro.subfn.addr": lambda m, _, args: m.load_pointer(args[0] + args[1] * m.memory.word),
    **{f"llvm.coro.await.suspend.{kind}": _await_suspend for kind in ("void", "bool", "handle")},
}
