"""In the worker: load machine code, and hold each run of it to a script.

One function may be called with many prototypes, as `printf` is. So each target of a call is made
a jump to the stub for its next call. Exceptions are libstdc++'s own, and go through the system's
unwinder and the tables that the code generator wrote.
"""

from __future__ import annotations

import mmap
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ehlab.abi.runtime import Role, role_of
from ehlab.llvm._guest import Died, Guest
from ehlab.llvm._loading import Code, in_jit, in_qemu
from ehlab.llvm.emulation import Emulator
from ehlab.llvm.replay_plan import END_CATCH, Call, Departure, Place, Program, Script, Word
from ehlab.support.errors import NotApplicable


class _Processor(NamedTuple):
    jump: bytes  # to the address that follows, with no argument's register changed
    unwind_header: int  # its size; it ends where the thrown object begins


_PROCESSORS = {
    "x86_64": _Processor(bytes.fromhex("ff2500000000"), 32),  # jmp [rip]
    "aarch64": _Processor(bytes.fromhex("50000058 00021fd6"), 32),  # ldr x16, .+8; br x16
    "arm": _Processor(bytes.fromhex("04f01fe5"), 88),  # ldr pc, [pc, #-4]
}
_PAGE = mmap.PAGESIZE
_LARGEST_ALLOCATION = 1 << 28
_MAP_NORESERVE, _MAP_FIXED_NOREPLACE = 0x4000, 0x100000
_SECONDS = 5
_PROT_NONE = 0
_EVERYTHING = mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC


def provided(emulator: Emulator | None, symbols: list[str]) -> list[str]:
    """Those that the target's libraries define."""
    with in_qemu(emulator) if emulator else in_jit() as code:
        return list(filter(code.guest.library, symbols))


def run(program: Program, scripts: list[Script]) -> list[Departure | None]:
    """For each script, where the code departed from it; None if it did not."""
    emulator = program.emulator
    with in_qemu(emulator, *program.code) if emulator else in_jit(objects=program.code) as code:
        process = _Process(program, code)
        return [process.play(script) for script in scripts]


class _Process:
    """The loaded program. Each script is played in a fork of it."""

    def __init__(self, program: Program, code: Code) -> None:
        self.program, self._code = program, code
        self.processor = _PROCESSORS[program.arch]
        guest, outside = code.guest, program.outside
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_NORESERVE | _MAP_FIXED_NOREPLACE
        mapped = guest.call("mmap", outside.start, len(outside), _EVERYTHING, flags, -1, 0)
        # Symbols are looked up now, since the guest waits for each of its forks.
        self._addresses = {name: code.address(name) for name in program.exported}
        # The first stub of each target; one that no script calls has only its own symbol.
        named = {stub.target: stub for stub in program.stubs[::-1] if self.address(stub.target)}
        symbols = [self.address(target) for target in named if isinstance(target, str)]
        pages = {address - address % _PAGE for address in symbols}
        refusals = [guest.call("mprotect", page, _PAGE, _EVERYTHING) & 1 for page in pages]
        if mapped != outside.start or any(refusals):
            raise NotApplicable(
                "this system does not give the executable memory that a replay needs"
            )
        for target, stub in named.items():
            if isinstance(target, str) and stub.symbol != target:
                self.point(guest, target, self.address(stub.symbol))
        for target in program.library:
            self.point(guest, target, guest.library(target))

    def address(self, symbol: str | int) -> int:
        """0 for a symbol that is local to the object file."""
        return symbol if isinstance(symbol, int) else self._addresses.get(symbol, 0)

    def point(self, guest: Guest, target: str | int, to: int) -> None:
        if address := self.address(target):
            guest.write(address, self.processor.jump + to.to_bytes(guest.word, "little"))

    def play(self, script: Script) -> Departure | None:
        with self._code.guest.fork(_SECONDS) as guest:
            player = _Player(self, guest, script)
            try:
                player.play()
            except _Finished as finished:
                return finished.departure
            except Died as died:
                if died.is_late:
                    return Departure("hang", player.due)
                if script.ending != "halts" or player.due < len(script.calls):  # else a trap
                    return Departure("crash", player.due, died.signal or "an exit")
        return None


class _Finished(Exception):
    def __init__(self, departure: Departure | None) -> None:
        self.departure = departure


class _Player:
    """One run. `due` is the index of the call that the code should make next."""

    def __init__(self, process: _Process, guest: Guest, script: Script) -> None:
        self.due = 0
        self._process, self._program = process, process.program
        self._guest, self._script = guest, script
        self._bases: dict[tuple[str, str], int] = {}  # of the objects that have shown their address
        self._blocks: dict[int, int] = {}  # the size of each allocation, by its address
        self._pointed: dict[str | int, int] = {}  # the stub to which each target jumps

    def play(self) -> None:
        script, guest, process = self._script, self._guest, self._process
        for place, data in script.memory:
            if address := self._resolve(place):
                guest.write(address, data)
        if script.guard_page:
            guest.call("mprotect", script.guard_page, _PAGE, _PROT_NONE)
        self._prepare(script.pure_calls)
        self._prepare(c for c in script.calls[::-1] if isinstance(c.target, int))
        self._prepare_next()
        slots, given = guest.call("calloc", 1, script.size), bytearray(script.size)
        self._fill(given, script.arguments)
        guest.write(slots, bytes(given))
        driver, function = process.address(script.driver), process.address(script.function)
        if exception := guest.enter(driver, slots, self._answer, function):
            thrown = guest.type_of(exception)
            self._expect_ending("throws", thrown)
            if script.thrown not in ("", thrown):
                raise _Finished(Departure("throws", self.due, thrown))
        else:
            self._expect_ending("returns", "")
            data = guest.read(slots, script.size)
            if wrong := self._mismatch(data, script.results):
                raise _Finished(Departure("result", self.due, _bits(data, wrong), wrong.position))
        for address, data in script.final_memory:
            if (seen := guest.read(address, len(data))) != data:
                raise _Finished(Departure("memory", self.due, seen[:64].hex(), address))

    def _prepare(self, calls: Iterable[Call]) -> None:
        for call in calls:
            if self._pointed.get(call.target) != call.stub:
                self._pointed[call.target] = call.stub
                stub = self._process.address(self._program.stubs[call.stub].symbol)
                self._process.point(self._guest, call.target, stub)

    def _prepare_next(self) -> None:
        index = self._past_allocations(None)
        self._prepare(self._script.calls[index : index + 1])

    def _answer(self, number: int, slots: bytearray) -> int:
        """Leave the result in `slots`, or return the exception to raise."""
        target, calls, data = self._program.stubs[number].target, self._script.calls, bytes(slots)
        for pure in self._script.pure_calls:
            if pure.target == target and not self._mismatch(data, pure.arguments):
                return self._act(pure, slots, data)
        if isinstance(target, str) and role_of(target) is Role.FREE:
            self._free(self._pointer(data, 0))
        index = self._past_allocations(target)
        if index == len(calls) or calls[index].target != target:
            if target not in self._program.allocators:
                raise _Finished(Departure("call", index, target))
            self._fill(slots, [Word(0, self._allocate(data), 8 * self._guest.word)])
            return 0
        call = calls[index]
        if not call.is_allocation and (wrong := self._mismatch(data, call.arguments)):
            raise _Finished(Departure("argument", index, _bits(data, wrong), wrong.position))
        self.due = index + 1
        if self._script.ending == "halts" and self.due == len(calls):
            raise _Finished(None)
        if isinstance(target, str) and target in self._program.library:
            self._pointed.pop(target, None)
            self._process.point(self._guest, target, self._guest.library(target))
        self._prepare_next()
        return self._act(call, slots, data)

    def _past_allocations(self, target: str | int | None) -> int:
        """The index of the next call that is not an allocation which the code may have dropped."""
        calls, index = self._script.calls, self.due
        while index < len(calls) and calls[index].is_allocation and calls[index].target != target:
            index += 1
        return index

    def _act(self, call: Call, slots: bytearray, data: bytes) -> int:
        if call.target == END_CATCH:
            self._guest.call(END_CATCH)
        for at, offset, written in call.writes:
            self._guest.write(self._pointer(data, at) + offset, written)
        if call.throws:
            return self._exception(call)
        for word in call.results:
            if isinstance(word.value, Place) and word.value.kind == "heap":
                self._bases.setdefault(word.value[:2], self._allocate(data))
        self._fill(slots, call.results)
        return 0

    def _exception(self, call: Call) -> int:
        """The object is where the interpreter had it. A second reference keeps it from `free`."""
        guest = self._guest
        thrown = call.exception or guest.call("__cxa_allocate_exception", 256)
        info = self._process.address(call.throws) or guest.library(call.throws)
        header = guest.call("__cxa_init_primary_exception", thrown, info, 0)
        guest.write(header, (2).to_bytes(4, "little"))
        return thrown - self._process.processor.unwind_header

    def _allocate(self, data: bytes) -> int:
        """Each block has pages of its own, and one to spare."""
        size = (self._pointer(data, 0) // _PAGE + 2) * _PAGE
        address = self._guest.call("memalign", _PAGE, size) if size < _LARGEST_ALLOCATION else 0
        if address:
            self._blocks[address] = size
            self._guest.call("memset", address, 0, size)
        return address

    def _free(self, address: int) -> None:
        """A block is made inaccessible, so that a use after `free` is not left to chance."""
        if size := self._blocks.pop(address, 0):
            self._guest.call("mprotect", address, size, _PROT_NONE)

    def _pointer(self, data: bytes, at: int) -> int:
        return int.from_bytes(data[at : at + self._guest.word], "little")

    def _fill(self, slots: bytearray, words: list[Word]) -> None:
        for word in words:
            value = self._resolve(word.value or 0) % (1 << word.bits)
            size = -(-word.bits // 8)
            slots[word.offset : word.offset + size] = value.to_bytes(size, "little")

    def _resolve(self, value: int | Place) -> int:
        """0 for an object whose address is not known."""
        if not isinstance(value, Place):
            return value
        is_global = value.kind == "global"
        base = self._process.address(value.name) if is_global else self._bases.get(value[:2], 0)
        return base and base + value.offset

    def _mismatch(self, data: bytes, expected: list[Word]) -> Word | None:
        return next((word for word in expected if not self._matches(_bits(data, word), word)), None)

    def _matches(self, bits: int, word: Word) -> bool:
        """An object's address is learnt when it is first seen, and must stay the same after."""
        value = word.value
        if not isinstance(value, Place):
            return value is None or bits == value % (1 << word.bits)
        if known := self._resolve(value):
            return bits == known % (1 << word.bits)
        if word.bits < 8 * self._guest.word:
            return True
        if value.kind != "global":
            self._bases[value[:2]] = bits - value.offset
        return bits >= _PAGE and bits not in self._program.outside

    def _expect_ending(self, ending: Literal["returns", "throws"], seen: str) -> None:
        self.due = self._past_allocations(None)
        if self.due < len(self._script.calls) or self._script.ending != ending:
            raise _Finished(Departure(ending, self.due, seen))


def _bits(data: bytes, word: Word) -> int:
    return (int.from_bytes(data, "little") >> 8 * word.offset) % (1 << word.bits)
