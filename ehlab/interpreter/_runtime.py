"""The external functions that are not stubs: language runtimes, allocation, and memory."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from ehlab.abi.base_classes import thrown_by
from ehlab.abi.runtime import Role, symbols
from ehlab.abi.type_names import ANY_OTHER, OBJECT
from ehlab.interpreter import sjlj
from ehlab.interpreter.addresses import HEAP, OUTSIDE, STACK
from ehlab.interpreter.memory import Region
from ehlab.interpreter.references import entry_point
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, Halted, Thrown, TooLong, UnclaimedCatch, Undefined
from ehlab.interpreter.stubs import Event
from ehlab.ir import FuncletPad, GlobalValue, Instruction

if TYPE_CHECKING:
    from ehlab.interpreter.machine import Machine

Builtin = Callable[["Machine", Site, list[Datum]], Datum]

REFUSED = frozenset(
    "setjmp _setjmp sigsetjmp __sigsetjmp longjmp _longjmp siglongjmp __longjmp_chk "
    "emscripten_longjmp swapcontext setcontext objc_exception_try_enter".split()
)
_NEW = re.compile(
    r"_Zn[wa][jmy](?:$|St11align|RKSt9nothrow)|\?\?(?:2|_U)@YAPE?AX(?:I|_K)@Z|malloc$"
)
_DELETE = re.compile(r"_Zd[la]Pv(?!S_)|\?\?(?:3|_V)@YAXPE?AX(?:I|_K)?@Z|free$")
_IDLE = re.compile(
    r"llvm\.(?:dbg\.|donothing|sideeffect|prefetch|invariant\.|var\.annotation|fake\.use|codeview"
    r"|pseudoprobe|experimental\.noalias|eh\.sjlj\.(?:callsite|functioncontext|setup\.dispatch))"
)
_ARITY = {
    **dict.fromkeys("__cxa_throw memcpy memmove memset memcmp bcmp".split(), 3),
    "_CxxThrowException": 2,
    **dict.fromkeys(
        "__cxa_rethrow __cxa_end_catch objc_exception_rethrow objc_end_catch getTempRet0 getHigh32 "
        "objc_autoreleasePoolPush emscripten_preinvoke emscripten_postinvoke "
        "__cxa_find_matching_catch_2".split(),
        0,
    ),
}
_LONGEST_STRING = 4096


@lru_cache(maxsize=4096)
def builtin_for(name: str, arity: int) -> Builtin | None:
    """None for a stub, which is also what a runtime's name is with too few arguments."""
    if not name.startswith("llvm.") and arity < _ARITY.get(name, 1):
        return None
    if found := _BUILTINS.get(name) or entry_point(name, arity):
        return found
    if _IDLE.match(name):
        return lambda *_: 0
    if _NEW.match(name):
        return lambda machine, site, args: _allocate(machine, site, name, args)
    if _DELETE.match(name):
        return lambda machine, site, args: _free(machine, site, name, args)
    if name.startswith("__invoke_"):
        return lambda machine, site, args: machine.wrappers.invoke(site, args)
    if name.startswith("__cxa_find_matching_catch"):
        return lambda machine, site, _: machine.wrappers.match(site, slice(None))
    return None


def _note(machine: Machine, site: Site, name: str, args: list[Datum], sees: int = 0) -> Event:
    types = [arg.type for arg in site.call.args[site.skipped :]]
    return machine.outside.note(name, args, types, args[:sees])


def _new_region(machine: Machine, size: int) -> int:
    address = machine.inputs.allocation(("allocation", len(machine.outside.events) - 1), size)
    return machine.memory.add(Region(address, size)).base


def _allocate(machine: Machine, site: Site, name: str, args: list[Datum]) -> int:
    event = _note(machine, site, name, args)
    machine.outside.throw_if_told(event, site.may_unwind and name.startswith(("_Zn", "??")))
    event.result = _new_region(machine, args[0])
    return int(event.result)


def _free(machine: Machine, site: Site, name: str, args: list[Datum]) -> None:
    address = args[0]
    region = machine.memory.region(address)
    if address in STACK or (region and region.size < 0):
        raise Undefined("frees memory that is not allocated")
    _note(machine, site, name, args)
    if address in HEAP:
        machine.end_lifetime(address)
    elif region and address in OUTSIDE:  # it stays readable, since made-up pointers may overlap
        region.words, region.frozen = {}, None


def _thrown_type(machine: Machine, address: int) -> str:
    described = machine.program.global_at(address)
    return (described and machine.program.types_of(described)[0]) or ANY_OTHER


def _throw(machine: Machine, site: Site, args: list[Datum]) -> None:
    exception = machine.unwinder.create(args[0], _thrown_type(machine, args[1]), args[2])
    _note(machine, site, "__cxa_throw", args, 1).thrown = exception.type
    raise Thrown(exception)


def _throw_microsoft(machine: Machine, site: Site, args: list[Datum]) -> None:
    """The object is in the thrower's frame, which outlives the handler; here it is copied."""
    if not args[1]:
        _rethrow("_CxxThrowException")(machine, site, args)
    event = _note(machine, site, "_CxxThrowException", args, 1)
    info, region = machine.program.global_at(args[1]), machine.memory.region(args[0])
    event.thrown = (thrown_by(info) if isinstance(info, GlobalValue) else None) or ANY_OTHER
    size = min(max(region.base + region.size - args[0], 0), 256) if region else 0
    address = _new_region(machine, 256)
    machine.memory.copy(address, args[0], size)
    raise Thrown(machine.unwinder.create(address, event.thrown))


def _throw_object(machine: Machine, site: Site, args: list[Datum]) -> None:
    """The class of an object that was not caught here is an input."""
    event, unwinder = _note(machine, site, "objc_exception_throw", args), machine.unwinder
    machine.references.used(args, site.call)
    exception = unwinder.known.get(args[0])
    if exception is None:
        event.may_throw = True
        chosen = machine.inputs.scenario.throws.get(len(machine.outside.events) - 1, "")
        exception = unwinder.create(args[0], chosen if chosen.endswith("*") else OBJECT)
    event.thrown = exception.type
    raise Thrown(exception)


def _rethrow(name: str) -> Builtin:
    def rethrow(machine: Machine, site: Site, args: list[Datum]) -> None:
        event = _note(machine, site, name, args)
        if not machine.unwinder.caught:  # the handler is the caller's
            machine.outside.throw_if_told(event, True)
            raise Halted("rethrows with no exception caught")
        exception = machine.unwinder.caught[-1]
        exception.is_rethrown, event.thrown = True, exception.type
        raise Thrown(exception)

    return rethrow


def _resume(machine: Machine, _: Site, args: list[Datum]) -> None:
    raise Thrown(machine.unwinder.find(args[0]))


def _caught_object(machine: Machine, site: Site, args: list[Datum]) -> int:
    exception = machine.unwinder.known.get(args[0])
    if exception and exception.type.endswith("*") and site.name.startswith("__cxa"):
        return machine.memory.load(exception.address, machine.memory.word, site.call, "ptr")
    return int(args[0])


def _begin_catch(machine: Machine, site: Site, args: list[Datum]) -> int:
    unwinder = machine.unwinder
    if args[0] in OUTSIDE and args[0] not in unwinder.known:  # the caller passed it in
        unwinder.create(args[0], ANY_OTHER)
    exception = unwinder.find(args[0])
    if exception.is_passing:  # with no handler further up, the pad would never have been entered
        raise UnclaimedCatch("catches an exception for which its landing pad has no clause")
    _note(machine, site, site.name, args)
    exception.handlers += 1
    exception.is_rethrown = False
    unwinder.caught.append(exception)
    return _caught_object(machine, site, args)


def _end_catch(name: str) -> Builtin:
    def end_catch(machine: Machine, site: Site, args: list[Datum]) -> None:
        event = _note(machine, site, name, args)
        if machine.unwinder.caught:
            exception = machine.unwinder.caught.pop()
            exception.handlers -= 1
            if not exception.handlers and not exception.is_rethrown:
                machine.call_back(exception.destructor, [exception.address])
        machine.outside.throw_if_told(event, site.may_unwind)  # as the exception's destructor may

    return end_catch


def _synchronize(name: str) -> Builtin:
    def synchronize(machine: Machine, site: Site, args: list[Datum]) -> int:
        machine.references.used(args, site.call)
        machine.outside.throw_if_told(_note(machine, site, name, args), site.may_unwind)
        return 0

    return synchronize


def _type_id(machine: Machine, site: Site, _: list[Datum]) -> int:
    return machine.program.linker.type_id(machine.program.types_of(site.call.args[0])[0])


def _wasm_selector(machine: Machine, site: Site, args: list[Datum]) -> int:
    pad = site.call.args[0]
    assert isinstance(pad, FuncletPad)
    types = [name for clause in pad.args for name in machine.program.types_of(clause)]
    return machine.unwinder.first_match(types, machine.unwinder.find(args[0]))


def _wasm_rethrow(machine: Machine, site: Site, _: list[Datum]) -> None:
    pad = site.funclet
    _resume(
        machine, site, [machine.frames[-1].registers[pad.id] if isinstance(pad, FuncletPad) else 0]
    )


def _start_lifetime(machine: Machine, site: Site, args: list[Datum]) -> None:
    region = machine.memory.region(args[-1])
    if region and isinstance(region.owner, Instruction):
        machine.end_lifetime(region.base)
        machine.memory.revive(region)


def _copy(machine: Machine, _: Site, args: list[Datum]) -> int:
    machine.steps += args[2] // 8
    machine.memory.copy(*args[:3])
    return int(args[0])


def _fill(machine: Machine, _: Site, args: list[Datum]) -> int:
    machine.steps += args[2] // 8
    machine.memory.fill(args[0], args[1] & 0xFF, args[2])
    return int(args[0])


def _length(machine: Machine, site: Site, args: list[Datum]) -> int:
    for length in range(_LONGEST_STRING):
        if not machine.memory.load(args[0] + length, 1, site.call):
            return length
    raise TooLong("measures a very long string")


def _compare(machine: Machine, site: Site, args: list[Datum]) -> int:
    for offset in range(args[2]):
        machine.steps += 1
        left, right = (machine.memory.load(address + offset, 1) for address in args[:2])
        if left != right:
            return 1 if left > right else (1 << machine.program.shapes.bits(site.call.type)) - 1
    return 0


def _assume(_machine: Machine, _site: Site, args: list[Datum]) -> None:
    if not args[0]:
        raise Undefined("assumes what is false")


def _trap(machine: Machine, site: Site, _: list[Datum]) -> None:
    machine.outside.note(site.name, [], [])
    raise Halted("traps")


_BUILTINS: dict[str, Builtin] = {
    "__cxa_allocate_exception": lambda m, site, args: _allocate(m, site, site.name, args),
    "__cxa_free_exception": lambda m, site, args: _free(m, site, site.name, args),
    "__cxa_throw": _throw,
    "_CxxThrowException": _throw_microsoft,
    "objc_exception_throw": _throw_object,
    "__cxa_get_exception_ptr": _caught_object,
    **{name: _rethrow(name) for name in symbols(Role.RETHROW)},
    **{name: _end_catch(name) for name in symbols(Role.END_CATCH)},
    **dict.fromkeys(["__cxa_begin_catch", "objc_begin_catch"], _begin_catch),
    **dict.fromkeys(
        ["_Unwind_Resume", "_Unwind_SjLj_Resume", "_Unwind_Resume_or_Rethrow"], _resume
    ),
    **dict.fromkeys(["objc_sync_enter", "llvm.objc.sync.enter"], _synchronize("objc_sync_enter")),
    **dict.fromkeys(["objc_sync_exit", "llvm.objc.sync.exit"], _synchronize("objc_sync_exit")),
    **dict.fromkeys(["llvm.eh.typeid.for", "llvm_eh_typeid_for"], _type_id),
    "llvm.wasm.get.exception": lambda _m, _site, args: args[0],
    "llvm.wasm.get.ehselector": _wasm_selector,
    "llvm.wasm.rethrow": _wasm_rethrow,
    "_Unwind_SjLj_Register": sjlj.register,
    "_Unwind_SjLj_Unregister": sjlj.unregister,
    **dict.fromkeys(["llvm.eh.sjlj.lsda", "llvm.frameaddress", "llvm.returnaddress"], lambda *_: 8),
    "llvm.stacksave": lambda m, *_: sjlj.STACK_MARK + len(m.frames[-1].dynamic_slots),
    "llvm.stackrestore": lambda m, _, args: sjlj.restore_stack(m, args[0]),
    "emscripten_preinvoke": lambda m, *_: m.wrappers.preinvoke(),
    "emscripten_postinvoke": lambda m, *_: m.wrappers.postinvoke(),
    "emscripten_landingpad": lambda m, site, _: m.wrappers.match(site, slice(1, -1)),
    **dict.fromkeys(["getTempRet0", "getHigh32"], lambda m, *_: m.wrappers.selector),
    **dict.fromkeys(["__resumeException", "emscripten_resume"], _resume),
    "llvm.lifetime.start": _start_lifetime,
    "llvm.lifetime.end": lambda m, _, args: m.end_lifetime(args[-1]),
    **dict.fromkeys(
        ["llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove", "memcpy", "memmove"], _copy
    ),
    **dict.fromkeys(["llvm.memset", "llvm.memset.inline", "memset"], _fill),
    **dict.fromkeys(["memcmp", "bcmp"], _compare),
    "strlen": _length,
    "llvm.assume": _assume,
    **dict.fromkeys(["llvm.trap", "llvm.debugtrap", "llvm.ubsantrap"], _trap),
}
