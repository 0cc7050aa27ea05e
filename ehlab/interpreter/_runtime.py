"""The external functions that are not stubs: language runtimes, allocation, and memory."""

from __future__ import annotations

import re
from functools import lru_cache

from ehlab.abi.base_classes import thrown_by
from ehlab.abi.runtime import Role, role_of, symbols
from ehlab.abi.type_names import ANY_OTHER, OBJECT
from ehlab.interpreter import _contexts, _coroutines, _libc, _varargs
from ehlab.interpreter._emscripten import Wrappers
from ehlab.interpreter._setjmp import SETTERS
from ehlab.interpreter.addresses import HEAP, OUTSIDE, PAGE
from ehlab.interpreter.events import NO_MEMORY, Event
from ehlab.interpreter.frames import Thrown
from ehlab.interpreter.machine import Builtin, Machine
from ehlab.interpreter.references import entry_point
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Halted, UnclaimedCatch, Undefined
from ehlab.interpreter.undefined import Scalar, undef
from ehlab.interpreter.values import Datum
from ehlab.ir import FuncletPad, Function, GlobalValue
from ehlab.ir.analysis.integer_folding import signed

REFUSED = frozenset("emscripten_longjmp swapcontext setcontext objc_exception_try_enter".split())
IDLE = re.compile(
    r"llvm\.(?:dbg\.|donothing|sideeffect|prefetch|invariant\.|var\.annotation|fake\.use|codeview"
    r"|pseudoprobe|experimental\.noalias|eh\.sjlj\.(?:callsite|functioncontext|setup\.dispatch)"
    r"|x86\.seh\.|wasm\.landingpad\.index)"
)
# A function that calls one of these needs a `Frame`.
FRAME_USERS = frozenset(
    "llvm.stacksave llvm.stackrestore llvm.localescape llvm.localaddress llvm.seh.try.begin "
    "llvm.seh.try.end llvm.seh.scope.begin llvm.seh.scope.end".split()
)
NEVER_THROWING = frozenset([*symbols(Role.ALLOCATE, Role.FREE), "llvm.donothing"])

_ARITY = {
    **dict.fromkeys(["__cxa_throw", "__cxa_atexit"], 3),
    **dict.fromkeys(["_CxxThrowException", "calloc", "realloc", "aligned_alloc", "strndup"], 2),
    **dict.fromkeys(
        "__cxa_rethrow __cxa_end_catch objc_exception_rethrow objc_end_catch getTempRet0 getHigh32 "
        "objc_autoreleasePoolPush emscripten_preinvoke emscripten_postinvoke "
        "__cxa_find_matching_catch_2".split(),
        0,
    ),
}
_LARGEST_THROWN = 256  # bytes of a Microsoft exception object that are kept


@lru_cache(maxsize=8192)
def builtin_for(name: str, arity: int) -> Builtin | None:
    """None for a stub, which is also what a runtime's name is with too few arguments."""
    if not name.startswith("llvm.") and arity < _ARITY.get(name, 1):
        return None
    if found := _BUILTINS.get(name) or _libc.library_function(name, arity):
        return found
    if counting := entry_point(name, arity):
        return lambda machine, _, args: counting(machine.references, args)
    if role_of(name) in (Role.NEW, Role.ALLOCATE):
        return lambda m, site, args: _allocate(m, site, name, args, m.operands[0])
    if role_of(name) is Role.FREE:
        return lambda machine, site, args: _free(machine, site, name, args)
    if name.startswith("__invoke_"):
        return lambda machine, site, _: machine.model(Wrappers).invoke(site)
    if name.startswith("__cxa_find_matching_catch"):
        return lambda machine, site, _: machine.model(Wrappers).match(site, slice(None))
    return None


def _note(machine: Machine, site: Site, name: str, args: list[int], sees: int = 0) -> Event:
    return machine.outside.note(name, args, site.types, args[:sees])


def _allocate(machine: Machine, site: Site, name: str, args: list[int], size: Scalar) -> int:
    event = machine.outside.note_elidable(name, args, site.types, int(size))
    if role_of(name) is not Role.NEW:
        machine.outside.throw_if_told(event, False, NO_MEMORY)
    else:
        machine.outside.throw_if_told(event, site.may_unwind)
    event.result = address = 0 if event.thrown else machine.memory.allocate(size).base
    return address


def _allocate_zeros(machine: Machine, site: Site, args: list[int]) -> Datum:
    size = machine.operands[0] * machine.operands[1]
    address = _allocate(machine, site, "calloc", args, size)
    return address and _libc.fill(machine, address, 0, size)


def _reallocate(machine: Machine, site: Site, args: list[int]) -> int:
    old, size = machine.memory.region(int(args[0])), machine.operands[1]
    address = _allocate(machine, site, "realloc", args, size)
    if not address:
        return 0
    if old and old.size >= 0:
        room = old.base + old.size - args[0] if old.is_bounded else _LARGEST_THROWN
        machine.memory.copy(address, args[0], min(room, args[1]), site.call)
    _free(machine, site, "free", args[:1])
    return address


def _duplicate(machine: Machine, site: Site, args: list[int]) -> int:
    characters = [*_libc.string(machine, args[0], args[1] if args[1:] else None), 0]
    if address := _allocate(machine, site, site.name, args, len(characters)):
        _libc.write(machine, address, characters)
    return address


def _free(machine: Machine, site: Site, name: str, args: list[int]) -> None:
    memory, address = machine.memory, int(args[0])
    if not address:
        return
    region = memory.region(address)
    is_allocated = region and region.size >= 0 and (region.base == address or address in OUTSIDE)
    if not region or not is_allocated or not (address in HEAP or address in OUTSIDE):
        raise Undefined("frees memory that is not allocated").blaming(machine.operands[0])
    if address in HEAP:
        machine.outside.note_elidable(name, args, site.types, -1)
        memory.end_lifetime(address)
    else:
        machine.outside.note(name, args, site.types, is_barrier=False)
        memory.forget(region)
        region.is_freed = True


def _allocate_exception(machine: Machine, site: Site, args: list[int]) -> int:
    event = _note(machine, site, "__cxa_allocate_exception", args)
    event.result = address = machine.memory.allocate(args[0]).base
    return address


def _free_exception(machine: Machine, site: Site, args: list[int]) -> None:
    _note(machine, site, "__cxa_free_exception", args)
    if args[0] in HEAP:
        machine.memory.end_lifetime(args[0])


def _register_destructor(machine: Machine, site: Site, args: list[int]) -> Datum:
    """GlobalOpt drops the registration of a destructor that has turned out to do nothing."""
    linker, destructor = machine.program.linker, machine.program.global_at(args[0])
    if isinstance(destructor, Function) and not linker.original(destructor).is_declaration:
        latest = linker.modules[1].get(destructor.ref)
        first = (block.instructions[0].opcode for block in getattr(latest, "blocks", ()))
        if not latest or next(first, "") == "ret":
            return 0
    event = machine.outside.note("__cxa_atexit", args, site.types)
    return machine.draw(("result", event.position, event.name), site.call.type, site.call)


def _thrown_type(machine: Machine, address: int) -> str:
    described = machine.program.global_at(address)
    return (described and machine.program.home_of(described).types_of(described)[0]) or ANY_OTHER


def _throw(machine: Machine, site: Site, args: list[int]) -> None:
    exception = machine.create_exception(args[0], _thrown_type(machine, args[1]), args[2])
    machine.outside.note("__cxa_throw", args, site.types, args[:1], thrown=exception.type)
    machine.throw(exception)


def _throw_microsoft(machine: Machine, site: Site, args: list[int]) -> None:
    """The object is in the thrower's frame, which outlives the handler; here it is copied."""
    if not args[1]:
        _rethrow("_CxxThrowException")(machine, site, args)
    info, region = machine.program.global_at(args[1]), machine.memory.region(args[0])
    type_ = (thrown_by(info) if isinstance(info, GlobalValue) else None) or ANY_OTHER
    machine.outside.note("_CxxThrowException", args, site.types, args[:1], thrown=type_)
    size = min(max(region.base + region.size - args[0], 0), _LARGEST_THROWN) if region else 0
    address = machine.memory.allocate(_LARGEST_THROWN).base
    machine.memory.copy(address, args[0], size)
    machine.throw(machine.create_exception(address, type_))


def _throw_object(machine: Machine, site: Site, args: list[int]) -> None:
    """The class of an object that was not caught here is an input."""
    event = _note(machine, site, "objc_exception_throw", args)
    machine.references.used(args, site.call)
    exception = machine.exceptions.get(args[0])
    if exception is None:
        event.may_throw = True
        chosen = machine.inputs.scenario.throws.get(event.key, "")
        exception = machine.create_exception(args[0], chosen if chosen.endswith("*") else OBJECT)
    event.thrown = exception.type
    machine.throw(exception)


def _throw_wasm(machine: Machine, site: Site, args: list[int]) -> None:
    """The builtin throws a bare pointer, which only `catch (...)` takes."""
    exception = machine.exceptions.get(args[1]) or machine.create_exception(args[1], ANY_OTHER)
    machine.outside.note("llvm.wasm.throw", args, site.types, args[1:], thrown=exception.type)
    machine.throw(exception)


def _rethrow(name: str) -> Builtin:
    def rethrow(machine: Machine, site: Site, args: list[int]) -> None:
        event = _note(machine, site, name, args)
        if not machine.unwinder.caught:  # the handler is the caller's
            machine.outside.throw_if_told(event, True)
            raise Halted("rethrows with no exception caught")
        exception = machine.unwinder.caught[-1]
        exception.is_rethrown, event.thrown = True, exception.type
        machine.throw(exception)

    return rethrow


def _resume(machine: Machine, _: Site, args: list[int]) -> None:
    raise Thrown(machine.exception_at(args[0]), machine.link)


def _caught_object(machine: Machine, site: Site, args: list[int]) -> Datum:
    exception = machine.exceptions.get(args[0])
    if exception and exception.type.endswith("*") and site.name.startswith("__cxa"):
        return machine.load_pointer(exception.address)
    return args[0]


def _begin_catch(machine: Machine, site: Site, args: list[int]) -> Datum:
    unwinder = machine.unwinder
    if int(args[0]) in OUTSIDE and args[0] not in machine.exceptions:  # the caller passed it in
        machine.create_exception(args[0], ANY_OTHER)
    exception = machine.exception_at(args[0])
    if exception.is_passing:  # with no handler further up, the pad would never have been entered
        raise UnclaimedCatch("catches an exception for which its landing pad has no clause")
    _note(machine, site, site.name, args)
    exception.handlers += 1
    exception.is_rethrown = False
    unwinder.caught.append(exception)
    return _caught_object(machine, site, args)


def _end_catch(name: str) -> Builtin:
    def end_catch(machine: Machine, site: Site, args: list[int]) -> None:
        event = _note(machine, site, name, args)
        if machine.unwinder.caught:
            exception = machine.unwinder.caught.pop()
            exception.handlers -= 1
            if not exception.handlers and not exception.is_rethrown:
                machine.call_back(exception.destructor, [exception.address])
        machine.outside.throw_if_told(event, site.may_unwind)  # as the exception's destructor may

    return end_catch


def _synchronize(name: str) -> Builtin:
    def synchronize(machine: Machine, site: Site, args: list[int]) -> int:
        machine.references.used(args, site.call)
        machine.outside.throw_if_told(_note(machine, site, name, args), site.may_unwind)
        return 0

    return synchronize


def _type_id(machine: Machine, site: Site, _: list[int]) -> int:
    """Emscripten's runtime has one table of types for the whole program."""
    call, unwinder = site.call, machine.unwinder
    name = unwinder.types_of(call.args[0], call)[0]
    return unwinder.type_id(call.function if call.is_intrinsic else None, name)


def _wasm_selector(machine: Machine, site: Site, args: list[int]) -> int:
    pad, unwinder = site.call.args[0], machine.unwinder
    assert isinstance(pad, FuncletPad)
    types = [name for clause in pad.args for name in unwinder.types_of(clause, pad)]
    return unwinder.first_match(pad.function, types, machine.exception_at(args[0]))


def _wasm_rethrow(machine: Machine, site: Site, _: list[int]) -> None:
    pad = site.funclet
    address = machine.frames[-1].registers[pad.id] if isinstance(pad, FuncletPad) else None
    raise Thrown(machine.exception_at(address), machine.link)


def _copy(machine: Machine, site: Site, args: list[int]) -> None:
    target, source, size, is_volatile = args
    if is_volatile:
        link = machine.link
        machine.outside.volatile(link, source, size)
        machine.outside.volatile(link, target, size, undef(8 * min(size, PAGE)))
    if site.name != "llvm.memmove" and size and 0 < abs(int(target) - int(source)) < size:
        raise Undefined("copies between ranges that overlap").blaming(size=machine.operands[2])
    _libc.copy(machine, *machine.operands[:3])


def _fill(machine: Machine, _: Site, args: list[int]) -> None:
    if args[3]:
        machine.outside.volatile(machine.link, args[0], args[2], undef(8 * min(args[2], PAGE)))
    _libc.fill(machine, *machine.operands[:3])


def _fill_with_pattern(machine: Machine, site: Site, args: list[int]) -> None:
    size = machine.program.shapes.layout.size(site.types[1])
    _libc.fill(machine, args[0], 0, size * machine.operands[2])
    for index in range(args[2]):
        machine.store(args[0] + size * index, size, args[1])


def _load_relative(machine: Machine, site: Site, args: list[int]) -> int:
    """A table of 32-bit distances, which LLVM makes of a table of pointers."""
    distance = signed(int(machine.load(args[0] + args[1], 4, site.call)), 32)
    return int(args[0] + distance)


def _set_jump(machine: Machine, site: Site, args: list[int]) -> None:
    machine.outside.note(site.name, args[:1], ["ptr"])
    machine.jumps.set(site, args[0])


def _long_jump(machine: Machine, site: Site, args: list[int]) -> None:
    machine.outside.note(site.name, args, site.types, sees_all=True)
    machine.jumps.jump(args[0], args[1] if args[1:] else 1)


def _trap(machine: Machine, site: Site, _: list[int]) -> None:
    machine.outside.note(site.name, [], [])
    raise Halted("traps")


_BUILTINS: dict[str, Builtin] = {
    **_coroutines.BUILTINS,
    **dict.fromkeys(
        ["llvm.seh.try.begin", "llvm.seh.scope.begin"],
        lambda m, site, _: m.seh.begin_scope(site.call),
    ),
    **dict.fromkeys(
        ["llvm.seh.try.end", "llvm.seh.scope.end"], lambda m, site, _: m.seh.end_scope(site.call)
    ),
    "llvm.localescape": lambda m, _, args: m.frames[-1].escaped.extend(args),
    "llvm.localaddress": lambda m, *_: m.seh.frame_pointer(m.frames[-1]),
    "llvm.localrecover": lambda m, _, args: m.seh.recover(args[1], args[2]),
    "llvm.eh.recoverfp": lambda _m, _site, args: args[1],
    "llvm.eh.exceptioncode": lambda m, site, args: m.load(m.seh.record(args[0]), 4, site.call),
    # An x86 filter asks for its caller's, and any other use only needs some address.
    "llvm.frameaddress": lambda m, _, args: (args[0] == 1 and m.seh.filtered_frame) or 8,
    **dict.fromkeys(SETTERS, _set_jump),
    **dict.fromkeys(symbols(Role.LONGJMP), _long_jump),
    **_varargs.BUILTINS,
    "aligned_alloc": lambda m, site, args: _allocate(m, site, site.name, args, m.operands[1]),
    "calloc": _allocate_zeros,
    "realloc": _reallocate,
    **dict.fromkeys(["strdup", "strndup"], _duplicate),
    "__cxa_atexit": _register_destructor,
    "__cxa_allocate_exception": _allocate_exception,
    "__cxa_free_exception": _free_exception,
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
    "llvm.wasm.throw": _throw_wasm,
    "llvm.wasm.rethrow": _wasm_rethrow,
    "_Unwind_SjLj_Register": _contexts.register,
    "_Unwind_SjLj_Unregister": _contexts.unregister,
    **dict.fromkeys(["llvm.eh.sjlj.lsda", "llvm.returnaddress", "llvm.sponentry"], lambda *_: 8),
    "llvm.stacksave": lambda m, *_: _contexts.STACK_MARK + len(m.frames[-1].dynamic_slots),
    "llvm.stackrestore": lambda m, _, args: _contexts.restore_stack(m, int(args[0])),
    "emscripten_preinvoke": lambda m, *_: m.model(Wrappers).preinvoke(),
    "emscripten_postinvoke": lambda m, *_: m.model(Wrappers).postinvoke(),
    "emscripten_landingpad": lambda m, site, _: m.model(Wrappers).match(site, slice(1, -1)),
    **dict.fromkeys(["getTempRet0", "getHigh32"], lambda m, *_: m.model(Wrappers).selector),
    **dict.fromkeys(["__resumeException", "emscripten_resume"], _resume),
    **dict.fromkeys(["llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove"], _copy),
    **dict.fromkeys(["llvm.memset", "llvm.memset.inline"], _fill),
    "llvm.experimental.memset.pattern": _fill_with_pattern,
    "llvm.load.relative": _load_relative,
    **dict.fromkeys(["llvm.trap", "llvm.debugtrap", "llvm.ubsantrap"], _trap),
}
