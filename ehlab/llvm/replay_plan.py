"""What passes between `ehlab.replay` and the worker that executes machine code.

Arguments lie one after another in the slots of a stub or a driver, and a result at their start.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from ehlab.llvm.emulation import Emulator

END_CATCH = "__cxa_end_catch"  # its stub calls the real one before it answers


class Place(NamedTuple):
    """An address that only the running program knows: an offset into some object."""

    kind: str  # "stack", "heap" or "global"
    name: str
    offset: int


class Word(NamedTuple):
    """`position` is that of the argument of which this is a part. None is any value."""

    offset: int  # in the slots, in bytes
    value: int | Place | None
    bits: int
    position: int = 0


class Call(NamedTuple):
    """One call out of the module: what to expect, and how to answer."""

    target: str | int  # a symbol, or the address of an indirect call
    stub: int  # an index into `Program.stubs`
    arguments: list[Word]
    results: list[Word]
    writes: list[tuple[int, int, bytes]]  # where the slots have a pointer, an offset, and the bytes
    throws: str  # the symbol of a type's information, or nothing
    exception: int  # the address of the object that is thrown
    is_allocation: bool  # an optimizer may drop these


class Script(NamedTuple):
    function: str
    driver: str
    size: int  # of the driver's slots, in bytes
    arguments: list[Word]
    memory: list[tuple[int | Place, bytes]]
    calls: list[Call]
    pure_calls: list[Call]  # which may come at any time, or not at all
    ending: str  # "returns", "throws" or "halts"
    results: list[Word]
    thrown: str  # the symbol of the escaping type's information, where it is known
    final_memory: list[tuple[int, bytes]]
    guard_page: int = 0  # the address of a page that is made inaccessible


class Stub(NamedTuple):
    """A function that takes the calls of `target` that have one prototype."""

    symbol: str
    target: str | int


class Program(NamedTuple):
    """The code under test, and its harness."""

    arch: str
    emulator: Emulator | None  # None where the code is this machine's
    code: list[bytes]  # object files, or for an emulator one shared library
    exported: frozenset[str]
    stubs: list[Stub]
    library: list[str]  # the targets that are the real function, but when a script's call is due
    allocators: list[str]  # those that answer even when no script expects them
    outside: range  # the addresses of the objects that the interpreter made up


class Departure(NamedTuple):
    """Where the machine code left its script. `call` is the index of the call that was due."""

    kind: Literal["call", "argument", "returns", "throws", "result", "memory", "crash", "hang"]
    call: int
    seen: str | int = ""  # a callee, a value, a type's symbol, a signal, or the bytes in hex
    place: int = 0  # an argument's position, or an address
