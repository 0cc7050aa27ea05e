"""In the worker: load an object file, and hold each run of its code to a script.

Every external function is a few bytes that put a number in `r10` and jump to one stub, which hands
all argument registers and the top of the stack to Python. Exceptions are libstdc++'s own, and go
through the system's unwinder and the tables that the code generator wrote.
"""

from __future__ import annotations

import ctypes
import mmap
import os
import pickle
import signal
import struct
import threading
from typing import Any, NoReturn

import llvmlite.binding as llvm

from ehlab.llvm._jit_job import load_libraries, wait_for
from ehlab.llvm.replay_plan import (
    END_CATCH,
    GENERAL_REGISTERS,
    SSE_REGISTERS,
    STACK_WORDS,
    Call,
    Departure,
    Place,
    Program,
    Script,
    Word,
)
from ehlab.support.errors import NotApplicable
from ehlab.support.text import readable

_TYPES = ["i64"] * GENERAL_REGISTERS + ["double"] * SSE_REGISTERS + ["i64"] * STACK_WORDS
_RESULT_TYPES = ["i64", "i64", "double", "double"]
_RESULT = f"{{ {', '.join(_RESULT_TYPES)} }}"
_THUNK_SIZE, _VARIABLE_SIZE, _STACK_SIZE, _PAGE = 32, 1 << 14, 16 << 20, mmap.PAGESIZE
_LARGEST_ALLOCATION = 1 << 28
_MAP_NORESERVE, _MAP_FIXED_NOREPLACE = 0x4000, 0x100000
_UNWIND_HEADER = 32  # it ends where the thrown object begins
_SECONDS = 5
_EVERYTHING = mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC

Words = Any  # a ctypes pointer to 64-bit words


def _harness() -> str:
    def each(template: str, types: list[str], separator: str = "\n") -> str:
        return separator.join(template.format(i=i, t=t, j=i + 1) for i, t in enumerate(types))

    at = "  %at{i} = getelementptr i64, ptr %words, i32 {i}"
    return f"""
declare ptr @ehlab.answer(i64, ptr)
declare void @ehlab.escaped(ptr)
declare i32 @_Unwind_RaiseException(ptr)
declare i32 @__gxx_personality_v0(...)
declare void @abort()

define {_RESULT} @ehlab.stub(ptr nest %callee, {each("{t} %a{i}", _TYPES, ", ")}) uwtable {{
  %words = alloca [{len(_TYPES)} x i64]
{each(at, _TYPES)}
{each("  store {t} %a{i}, ptr %at{i}", _TYPES)}
  %number = ptrtoint ptr %callee to i64
  %exception = call ptr @ehlab.answer(i64 %number, ptr %words)
  %returns = icmp eq ptr %exception, null
  br i1 %returns, label %return, label %throw
throw:
  call i32 @_Unwind_RaiseException(ptr %exception)
  call void @abort()
  unreachable
return:
  %result = load {_RESULT}, ptr %words
  ret {_RESULT} %result
}}

define void @ehlab.enter(ptr %function, ptr %words) uwtable personality ptr @__gxx_personality_v0 {{
{each(at, _TYPES)}
{each("  %a{i} = load {t}, ptr %at{i}", _TYPES)}
  %result = invoke {_RESULT} %function({each("{t} %a{i}", _TYPES, ", ")})
      to label %done unwind label %pad
done:
  store {_RESULT} %result, ptr %words
  ret void
pad:
  %caught = landingpad {{ ptr, i32 }} catch ptr null
  %exception = extractvalue {{ ptr, i32 }} %caught, 0
  call void @ehlab.escaped(ptr %exception)
  unreachable
}}
"""


def run(program: Program, scripts: list[Script]) -> list[Departure | None]:
    """For each script, where the code departed from it; None if it did not."""
    load_libraries()
    process = _Process(program)
    return [process.play(script) for script in scripts]


def _library(name: str, *arguments: int) -> int:
    function = ctypes.CDLL(None)[name]
    function.restype = ctypes.c_void_p
    return function(*map(ctypes.c_void_p, arguments)) or 0


def _address_in_process(symbol: str) -> int:
    try:
        return ctypes.addressof(ctypes.c_char.in_dll(ctypes.CDLL(None), symbol))
    except ValueError:
        return 0


def _map(size: int, at: int = 0) -> int:
    flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_NORESERVE
    flags |= _MAP_FIXED_NOREPLACE if at else 0
    address = _library("mmap", at, size, _EVERYTHING, flags, -1, 0)
    if address == ctypes.c_void_p(-1).value or (at and address != at):
        raise NotApplicable("this system does not give the executable memory that a replay needs")
    return address


def _write(address: int, data: bytes) -> None:
    ctypes.memmove(address, data, len(data))


class _Process:
    """The loaded program. Each script is played in a fork of it."""

    def __init__(self, program: Program) -> None:
        missing = [name for name in program.library if not _address_in_process(name)]
        self.program = program = program._replace(stubs=[*program.stubs, *missing])
        self.symbols: dict[str, int] = {}
        self._player: _Player | None = None
        _map(len(program.outside), program.outside.start)
        thunks = _map(_THUNK_SIZE * len(program.stubs) + _PAGE)
        self.symbols |= {name: thunks + _THUNK_SIZE * i for i, name in enumerate(program.stubs)}
        self.symbols |= {name: _map(_VARIABLE_SIZE) for name in program.variables}
        self.symbols |= {name: _address_in_process(name) or _class(name) for name in program.types}
        words = ctypes.POINTER(ctypes.c_uint64)
        self._callbacks = {
            "ehlab.answer": ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_uint64, words)(self._answer),
            "ehlab.escaped": ctypes.CFUNCTYPE(None, ctypes.c_void_p)(self._escaped),
        }
        for name, callback in self._callbacks.items():
            llvm.add_symbol(name, ctypes.cast(callback, ctypes.c_void_p).value)
        for name, address in self.symbols.items():
            llvm.add_symbol(name, address)
        machine = llvm.Target.from_default_triple().create_target_machine(opt=0)
        self.engine = llvm.create_mcjit_compiler(llvm.parse_assembly(_harness()), machine)
        self.engine.add_object_file(llvm.ObjectFileRef.from_data(program.code))
        self.engine.finalize_object()
        for number, name in enumerate(program.stubs):
            self.write_thunk(self.symbols[name], number)

    def address(self, symbol: str) -> int:
        """0 for a symbol that is local to the object file."""
        return self.symbols.get(symbol) or int(self.engine.get_global_value_address(symbol))

    def write_thunk(self, address: int, number: int) -> None:
        """`mov r10d, number`, `mov r11, stub`, `jmp r11`."""
        stub = self.engine.get_function_address("ehlab.stub")
        _write(
            address,
            struct.pack("<2sI2sQ3s", b"\x41\xba", number, b"\x49\xbb", stub, b"\x41\xff\xe3"),
        )

    def play(self, script: Script) -> Departure | None:
        with mmap.mmap(-1, _PAGE) as shared:
            child = os.fork()
            if not child:
                try:
                    self._player = _Player(self, script, shared)
                    threading.stack_size(_STACK_SIZE)
                    thread = threading.Thread(target=self._player.play)
                    thread.start()
                    thread.join()
                finally:
                    os._exit(1)
            status, is_late = wait_for(child, _SECONDS)
            due = int.from_bytes(shared[:8], "little")
            if status == 0 and shared[8]:
                departure: Departure | None = pickle.loads(shared[8:])
                return departure
        if script.ending == "halts" and due == len(script.calls) and not is_late:
            return None  # a trap
        if is_late:
            return Departure("hang", due)
        return Departure("crash", due, signal.Signals(-status).name if status < 0 else "an exit")

    def _answer(self, number: int, words: Words) -> int:
        assert self._player
        stubs = self.program.stubs
        return self._player.answer(stubs[number] if number < len(stubs) else number, words)

    def _escaped(self, exception: int) -> None:
        assert self._player
        self._player.escaped(exception)


def _class(symbol: str) -> int:
    """Type information for a class with no bases."""
    table = _address_in_process("_ZTVN10__cxxabiv117__class_type_infoE") + 16
    name = symbol.removeprefix("_ZTI").encode()
    address = _library("calloc", 1, 17 + len(name))
    _write(address, struct.pack("<QQ", table, address + 16) + name)
    return address


class _Player:
    """One run. `shared` keeps the index of the call that is due, which a crash does not lose."""

    def __init__(self, process: _Process, script: Script, shared: mmap.mmap) -> None:
        self._process = process
        self._script = script
        self._shared = shared
        self._due = 0
        self._bases: dict[tuple[str, str], int] = {}  # of the objects that have shown their address

    def play(self) -> None:
        script, process = self._script, self._process
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)
        for place, data in script.memory:
            if address := self._resolve(place):
                _write(address, data)
        for call in script.calls:
            if isinstance(call.target, int):
                process.write_thunk(call.target, call.target)
        words = (ctypes.c_uint64 * len(_TYPES))()
        self._fill(words, script.arguments)
        enter = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)
        address = process.engine.get_function_address("ehlab.enter")
        enter(address)(process.address(script.function), words)
        self._expect_ending("returns", "")
        if wrong := self._mismatch(words, script.results):
            self._finish(Departure("result", self._due, _bits(words, wrong), wrong.position))
        self._check_memory()

    def escaped(self, exception: int) -> None:
        _library("__cxa_begin_catch", exception)
        info = _library("__cxa_current_exception_type")
        name = ctypes.c_char_p.from_address(info + 8).value if info else None
        thrown = f"_ZTI{readable(name).lstrip('*')}" if name else ""
        self._expect_ending("throws", thrown)
        if self._script.thrown not in ("", thrown):
            self._finish(Departure("throws", self._due, thrown))
        self._check_memory()

    def answer(self, target: str | int, words: Words) -> int:
        """Leave the result in `words`, or return the exception to raise."""
        calls = self._script.calls
        for pure in self._script.pure_calls:
            if pure.target == target and not self._mismatch(words, pure.arguments):
                return self._act(pure, words)
        index = self._past_allocations(target)
        if index == len(calls) or calls[index].target != target:
            if target not in self._process.program.allocators:
                self._finish(Departure("call", index, target))
            words[0] = _allocate(words)
            return 0
        if not calls[index].is_allocation and (
            wrong := self._mismatch(words, calls[index].arguments)
        ):
            self._finish(Departure("argument", index, _bits(words, wrong), wrong.position))
        self._due = index + 1
        self._shared[:8] = self._due.to_bytes(8, "little")
        if self._script.ending == "halts" and self._due == len(calls):
            self._finish(None)
        return self._act(calls[index], words)

    def _past_allocations(self, target: str | int | None) -> int:
        """The index of the next call that is not an allocation which the code may have dropped."""
        calls, index = self._script.calls, self._due
        while index < len(calls) and calls[index].is_allocation and calls[index].target != target:
            index += 1
        return index

    def _act(self, call: Call, words: Words) -> int:
        if call.target == END_CATCH:
            _library(END_CATCH)
        for number, offset, data in call.writes:
            _write(words[number] + offset, data)
        if call.throws:
            return self._exception(call)
        for word in call.results:
            if isinstance(word.value, Place) and word.value.kind == "heap":
                self._bases.setdefault(word.value[:2], _allocate(words))
        self._fill(words, call.results)
        return 0

    def _exception(self, call: Call) -> int:
        """The object is where the interpreter had it. A second reference keeps it from `free`."""
        thrown = call.exception or _library("__cxa_allocate_exception", 256)
        info = self._process.address(call.throws)
        header = _library("__cxa_init_primary_exception", thrown, info, 0)
        ctypes.c_int.from_address(header).value = 2
        return thrown - _UNWIND_HEADER

    def _fill(self, words: Words, values: list[Word]) -> None:
        for word in values:
            words[word.number] = self._resolve(word.value or 0)

    def _resolve(self, value: int | Place) -> int:
        """0 for an object whose address is not known."""
        if not isinstance(value, Place):
            return value
        is_global = value.kind == "global"
        base = self._process.address(value.name) if is_global else self._bases.get(value[:2], 0)
        return base and base + value.offset

    def _mismatch(self, words: Words, expected: list[Word]) -> Word | None:
        return next(
            (word for word in expected if not self._matches(_bits(words, word), word)), None
        )

    def _matches(self, bits: int, word: Word) -> bool:
        """An object's address is learnt when it is first seen, and must stay the same after."""
        value = word.value
        if not isinstance(value, Place):
            return value is None or bits == value % (1 << word.bits)
        if known := self._resolve(value):
            return bits == known % (1 << word.bits)
        if value.kind != "global" and word.bits == 64:
            self._bases[value[:2]] = bits - value.offset
        return word.bits < 64 or (bits >= _PAGE and bits not in self._process.program.outside)

    def _expect_ending(self, ending: Any, seen: str) -> None:
        self._due = self._past_allocations(None)
        if self._due < len(self._script.calls) or self._script.ending != ending:
            self._finish(Departure(ending, self._due, seen))

    def _check_memory(self) -> NoReturn:
        for address, data in self._script.final_memory:
            if (seen := ctypes.string_at(address, len(data))) != data:
                self._finish(Departure("memory", self._due, seen[:64].hex(), address))
        self._finish(None)

    def _finish(self, departure: Departure | None) -> NoReturn:
        data = pickle.dumps(departure)
        self._shared[8 : 8 + len(data)] = data
        os._exit(0)


def _bits(words: Words, word: Word) -> int:
    return int(words[word.number]) % (1 << word.bits)


def _allocate(words: Words) -> int:
    """Nothing is ever freed, so that a use after `free` is not left to chance."""
    size = words[0]
    return _library("calloc", 1, size + _PAGE) if size < _LARGEST_ALLOCATION else 0
