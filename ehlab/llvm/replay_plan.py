"""What passes between `ehlab.replay` and the worker that executes machine code.

A run is given in terms of the System V calling convention for x86-64. The words of a call are
numbered: six general registers, eight SSE registers, then the stack. Those of a result are `rax`,
`rdx`, `xmm0` and `xmm1`.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

GENERAL_REGISTERS, SSE_REGISTERS, STACK_WORDS = 6, 8, 32
END_CATCH = "__cxa_end_catch"  # its stub calls the real one before it answers


class Place(NamedTuple):
    """An address that only the running program knows: an offset into some object."""

    kind: str  # "stack", "heap" or "global"
    name: str
    offset: int


class Word(NamedTuple):
    """`position` is that of the argument of which this is a part. None is any value."""

    number: int
    value: int | Place | None
    bits: int
    position: int = 0


class Call(NamedTuple):
    """One call out of the module: what to expect, and how to answer."""

    target: str | int  # a symbol, or the address of an indirect call
    arguments: list[Word]
    results: list[Word]
    writes: list[tuple[int, int, bytes]]  # the word that has the pointer, an offset, and the bytes
    throws: str  # the symbol of a type's information, or nothing
    exception: int  # the address of the object that is thrown
    is_allocation: bool  # an optimizer may drop these


class Script(NamedTuple):
    function: str
    arguments: list[Word]
    memory: list[tuple[int | Place, bytes]]
    calls: list[Call]
    pure_calls: list[Call]  # which may come at any time, or not at all
    ending: str  # "returns", "throws" or "halts"
    results: list[Word]
    thrown: str  # the symbol of the escaping type's information, where it is known
    final_memory: list[tuple[int, bytes]]


class Program(NamedTuple):
    """An object file, and what it needs from outside."""

    code: bytes
    stubs: list[str]
    library: list[str]  # the real functions of these names, where the process has them
    allocators: list[str]  # those of the stubs that answer even when no script expects them
    variables: list[str]
    types: list[str]  # symbols of type information, to be made if nothing defines them
    outside: range  # the addresses of the objects that the interpreter made up


class Departure(NamedTuple):
    """Where the machine code left its script. `call` is the index of the call that was due."""

    kind: Literal["call", "argument", "returns", "throws", "result", "memory", "crash", "hang"]
    call: int
    seen: str | int = ""  # a callee, a value, a type's symbol, a signal, or the bytes in hex
    place: int = 0  # an argument's position, or an address
