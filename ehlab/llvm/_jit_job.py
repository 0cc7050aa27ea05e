"""In the worker: compile a module once, make each call in a fork of it, and answer its stubs."""

from __future__ import annotations

import ctypes
import struct
import tempfile
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any

import llvmlite.binding as llvm

from ehlab.llvm._guest import Died, Guest
from ehlab.llvm._loading import in_jit, load_libraries
from ehlab.llvm.jit_plan import Entry, Event, Hook, Plan, Report
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.text import readable

_LIBOBJC = "libobjc.so.4"
_MOST_MEMORY = 2 << 30
_MOST_EVENTS = 100_000
_OBJECT_SIZE = 4096
_FLOATS = {"float": "<f", "double": "<d"}
_CXX, _OBJC = b"GNUCC++", b"GNUCOBJC"  # what an exception says of its language
_UNWIND_HEADER = 32


def link(texts: Sequence[str]) -> str:
    first, *others = map(llvm.parse_assembly, texts)
    for other in others:
        other.triple, other.data_layout = first.triple, first.data_layout
        try:
            first.link_in(other)
        except RuntimeError as error:
            raise Error(f"the modules cannot be linked: {error}") from None
    return str(first)


def run(plan: Plan) -> tuple[list[str], list[Report]]:
    """The symbols that nothing defines; or, if there are none, a report for each call."""
    load_libraries(*([_LIBOBJC] if plan.needs_libobjc else []))
    try:
        module = llvm.parse_assembly(plan.text)
        module.verify()
    except RuntimeError as error:
        raise NotApplicable(f"the module does not fit this machine: {str(error)[:600]}") from None
    if missing := _undefined(module):
        return missing, []
    reports = []
    with (
        tempfile.TemporaryFile(buffering=0) as output,
        in_jit(module, output=output.fileno(), memory=_MOST_MEMORY) as code,
    ):
        for entry, args in plan.calls:
            with code.guest.fork(plan.timeout) as guest:
                reports.append(_Caller(plan, guest).call(code.address(entry.symbol), entry, args))
            output.seek(0)
            reports[-1].output = readable(output.read())
            output.truncate(output.seek(0))
    return [], reports


def _undefined(module: Any) -> list[str]:
    process = ctypes.CDLL(None)
    values = [*module.functions, *module.global_variables]
    names = [value.name.removeprefix("\1") for value in values if value.is_declaration]
    ours = ("llvm.", "ehlab.hook", "ehlab.escaped")
    process.dlsym.restype = ctypes.c_void_p
    return [n for n in names if not n.startswith(ours) and not process.dlsym(None, n.encode())]


class _NeverReturns(Exception):
    """The code has called a stub that must not return."""


class _Caller:
    """One call of a function."""

    def __init__(self, plan: Plan, guest: Guest) -> None:
        self._plan, self._guest = plan, guest
        self._report = Report()
        self._numbers = count(1)
        self._calls: Counter[str] = Counter()
        self._names: dict[int, str] = {0: "null"}
        self._classes: dict[int, int] = {}  # of the Objective-C objects that stubs have thrown

    def call(self, driver: int, entry: Entry, args: list[Any]) -> Report:
        report = self._report
        try:
            try:
                self._enter(driver, entry, args)
            except _NeverReturns:
                report.status = "exited"
            self._guest.call("fflush", 0)
        except Died as died:
            report.signal = None if died.is_late else died.signal
            report.status = "timed out" if died.is_late else "crashed" if died.signal else "exited"
            report.value = died.status if report.status == "exited" else None
        return report

    def _enter(self, driver: int, entry: Entry, args: list[Any]) -> None:
        slots = self._guest.call("calloc", len(args) + len(entry.results) + 1, 8)
        words = []
        for index, (type_, arg) in enumerate(zip(entry.parameters, args, strict=True)):
            if type_ == "ptr":
                data = arg.encode() if isinstance(arg, str) else arg
                words.append(0 if data is None else self._new(f"argument{index + 1}", data))
            else:
                words.append(_encode(type_, arg))
        self._guest.write(slots, _packed(words))
        if exception := self._guest.enter(driver, slots, self._hook):
            self._report.status, self._report.exception = "threw", self._type_of(exception)
            return
        results = _words(self._guest.read(slots, 8 * len(entry.results)))
        values = [
            self._name(bits) if type_ == "ptr" else _decode(type_, bits, entry.is_unsigned)
            for type_, bits in zip(entry.results, results, strict=True)
        ]
        self._report.status = "returned"
        self._report.value = tuple(values) if entry.is_struct else next(iter(values), None)

    def _new(self, name: str, data: bytes = b"") -> int:
        address = self._guest.call("calloc", 1, len(data) + _OBJECT_SIZE)
        self._guest.write(address, data)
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

    def _hook(self, index: int, data: bytearray) -> int:
        """These stubs throw by themselves, in the module's own scheme, as their slots say."""
        hook = self._plan.hooks[index]
        given = _words(data[16:])
        arguments = ", ".join(map(self._show, hook.parameters, given))
        slots, number, result, thrown = [0, 0], None, "", ""
        if hook.role == "call":
            self._calls[hook.name] += 1
            number = self._calls.total()
            result, thrown = self._answer(hook, number, slots)
        elif hook.role == "throw":  # an object of unknown class is an `id`, the last type listed
            slots = [given[0], self._classes.get(given[0], len(self._plan.thrown)) + 1]
        change = 0 if arguments == "null" else {"retain": 1, "release": -1}.get(hook.role, 0)
        if len(self._report.events) < _MOST_EVENTS:
            self._report.events.append(Event(number, hook.label, arguments, result, thrown, change))
        if hook.never_returns and not thrown:
            raise _NeverReturns
        data[:16] = _packed(slots)
        return 0

    def _answer(self, hook: Hook, number: int, slots: list[int]) -> tuple[str, str]:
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

    def _type_of(self, exception: int) -> str:
        guest = self._guest
        language = guest.read(exception, 8)[::-1]
        if language.startswith(_CXX):
            return guest.type_of(exception)
        if language != _OBJC:
            return "a foreign exception"
        if not (thrown := guest.pointer_at(exception + _UNWIND_HEADER)):
            return "id"
        return f"{guest.text_at(guest.call('class_getName', guest.pointer_at(thrown)))} *"


def _words(data: bytes | bytearray) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // 8}Q", data)


def _packed(words: list[int]) -> bytes:
    return struct.pack(f"<{len(words)}Q", *words)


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
