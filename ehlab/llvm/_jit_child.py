"""The process in which a module's code runs, and the Python side of its stubs."""

from __future__ import annotations

import ctypes
import os
import pickle
import resource
import signal
import struct
import threading
from collections import Counter
from collections.abc import Callable
from itertools import count
from typing import Any, NoReturn

from ehlab.llvm.jit_plan import Entry, Event, Hook, Plan
from ehlab.support.text import readable

_STACK = 64 << 20
_MOST_MEMORY = 2 << 30
_MOST_OUTPUT = 16 << 20
_MOST_EVENTS = 100_000
_OBJECT_SIZE = 4096
_FLOATS = {"float": "<f", "double": "<d"}
_CXX, _OBJC = b"GNUCC++", b"GNUCOBJC"  # what an exception says of its language
_UNWIND_HEADER = 32
_M_ARENA_MAX = -8
_LARGEST_CACHED_CHUNK, _CACHED_CHUNKS = 1040, 16

Slots = Any  # a ctypes pointer to 64-bit words


class Child:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._libc = ctypes.CDLL(None)
        self._event_log = -1
        self._events = 0
        self._numbers = count(1)
        self._calls: Counter[str] = Counter()
        self._names: dict[int, str] = {0: "null"}
        self._classes: dict[int, int] = {}  # of the Objective-C objects that stubs have thrown
        words = ctypes.POINTER(ctypes.c_uint64)
        self.callbacks = {
            "ehlab.hook": ctypes.CFUNCTYPE(None, ctypes.c_int, words)(self._hook),
            "ehlab.escaped": ctypes.CFUNCTYPE(None, ctypes.c_void_p)(self._escaped),
        }

    def run(self, address: int, entry: Entry, args: list[Any], output: int, event_log: int) -> None:
        self._event_log = event_log
        for stream in (1, 2):
            os.dup2(output, stream)
        self._libc.setvbuf(ctypes.c_void_p.in_dll(self._libc, "stdout"), None, 2, 0)  # unbuffered
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        for kind, most in (
            (resource.RLIMIT_DATA, _MOST_MEMORY),
            (resource.RLIMIT_FSIZE, _MOST_OUTPUT),
        ):
            hard = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if hard < 0 else min(most, hard), hard))
        # A new thread's stack and heap are mapped beside the code, as 32-bit pointers need.
        self._libc.mallopt(_M_ARENA_MAX, 64)
        threading.stack_size(_STACK)
        thread = threading.Thread(target=self._call, args=(address, entry, args))
        thread.start()
        thread.join()

    def _call(self, address: int, entry: Entry, args: list[Any]) -> None:
        slots = (ctypes.c_uint64 * (len(args) + len(entry.results) + 1))()
        for index, (type_, arg) in enumerate(zip(entry.parameters, args, strict=True)):
            if type_ == "ptr":
                data = arg.encode() if isinstance(arg, str) else arg
                slots[index] = 0 if data is None else self._new(f"argument{index + 1}", data)
            else:
                slots[index] = _encode(type_, arg)
        function = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)
        self._drain_malloc_cache()
        function(slots)
        values = [
            self._name(slots[i]) if type_ == "ptr" else _decode(type_, slots[i], entry.is_unsigned)
            for i, type_ in enumerate(entry.results)
        ]
        self._finish("returned", tuple(values) if entry.is_struct else next(iter(values), None))

    def _drain_malloc_cache(self) -> None:
        """`malloc` keeps small chunks of the main heap that starting this thread has freed."""
        malloc = self._libc.malloc
        for size in range(16, _LARGEST_CACHED_CHUNK, 16):
            for _ in range(_CACHED_CHUNKS):
                malloc(size)

    def _finish(self, status: str, value: object = None, exception: str | None = None) -> NoReturn:
        self._libc.fflush(None)
        os.write(self._event_log, pickle.dumps((status, value, exception)))
        os._exit(0)

    def _pointer(self, name: str, *args: int) -> int:
        function: Callable[..., int] = self._libc[name]
        function.restype = ctypes.c_void_p  # type: ignore[attr-defined]
        return function(*map(ctypes.c_void_p, args)) or 0

    def _new(self, name: str, data: bytes = b"") -> int:
        address = self._pointer("calloc", 1, len(data) + _OBJECT_SIZE)
        ctypes.memmove(address, data, len(data))
        self._names[address] = name
        return address

    def _name(self, address: int) -> str:
        """Addresses differ from run to run, so pointers are numbered as they turn up."""
        if address not in self._names:
            self._names[address] = f"pointer{next(self._numbers)}"
        return self._names[address]

    def _show(self, type_: str, bits: int) -> str:
        if type_ == "ptr":
            return self._name(bits)
        return str(_decode(type_, bits, False)).lower() if _is_number(type_) else "…"

    def _hook(self, index: int, slots: Slots) -> None:
        hook = self._plan.hooks[index]
        arguments = ", ".join(self._show(t, slots[i + 2]) for i, t in enumerate(hook.parameters))
        slots[0] = slots[1] = 0
        number, result, thrown = None, "", ""
        if hook.role == "call":
            self._calls[hook.name] += 1
            number = self._calls.total()
            result, thrown = self._answer(hook, number, slots)
        elif hook.role == "throw":  # an object of unknown class is an `id`, the last type listed
            slots[0], slots[1] = slots[2], self._classes.get(slots[2], len(self._plan.thrown)) + 1
        change = 0 if arguments == "null" else {"retain": 1, "release": -1}.get(hook.role, 0)
        self._events += 1
        if self._events <= _MOST_EVENTS:
            event = Event(number, hook.label, arguments, result, thrown, change)
            os.write(self._event_log, pickle.dumps(event))
        if hook.never_returns and not thrown:
            self._finish("exited")

    def _answer(self, hook: Hook, number: int, slots: Slots) -> tuple[str, str]:
        plan = self._plan
        index = plan.throws.get(number, plan.throws.get(hook.name))
        if index is not None and hook.may_unwind:
            type_, is_object = plan.thrown[index]
            slots[0], slots[1] = self._new(f"exception{number}") if is_object else 0, index + 1
            self._classes[slots[0]] = index
            return "", type_
        values = plan.returns.get(hook.name)
        value = values[min(self._calls[hook.name], len(values)) - 1] if values else None
        if hook.result == "ptr":
            slots[0] = 0 if value == 0 else self._new(f"result{number}")
        elif _is_number(hook.result):
            slots[0] = _encode(hook.result, value or 0)
        return "" if hook.result == "void" else self._show(hook.result, slots[0]), ""

    def _escaped(self, exception: int) -> None:
        language = ctypes.string_at(exception, 8)[::-1]
        name = "a foreign exception"
        if language.startswith(_CXX):
            self._pointer("__cxa_begin_catch", exception)
            info = self._pointer("__cxa_current_exception_type")
            name = "_ZTI" + _text(_word(info + 8)).lstrip("*")
        elif language == _OBJC:
            thrown = _word(exception + _UNWIND_HEADER)
            name = f"{_text(self._pointer('class_getName', _word(thrown)))} *" if thrown else "id"
        self._finish("threw", exception=name)


def _word(address: int) -> int:
    return ctypes.c_uint64.from_address(address).value


def _text(address: int) -> str:
    return readable(ctypes.string_at(address))


def _is_number(type_: str) -> bool:
    return type_ in _FLOATS or (type_[0] == "i" and int(type_[1:]) <= 64)


def _encode(type_: str, value: Any) -> int:
    if type_ in _FLOATS:
        number = ctypes.c_float(value) if type_ == "float" else ctypes.c_double(value)
        return int.from_bytes(bytes(number), "little")
    return int(value) % (1 << int(type_[1:]))


def _decode(type_: str, bits: int, is_unsigned: bool) -> float:
    if type_ in _FLOATS:
        return float(struct.unpack_from(_FLOATS[type_], bits.to_bytes(8, "little"))[0])
    width = int(type_[1:])
    bits %= 1 << width
    if width == 1:
        return bool(bits)
    return bits if is_unsigned else bits - (bits >> (width - 1) << width)
