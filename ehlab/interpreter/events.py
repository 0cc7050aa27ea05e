"""What the world outside the module sees of a run, which is all that is compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

from ehlab.interpreter.frames import Link, stack_of
from ehlab.interpreter.memory import Region, Snapshot
from ehlab.interpreter.sites import Interface, Parameter
from ehlab.interpreter.state import State
from ehlab.interpreter.symbolic import Key
from ehlab.interpreter.values import Concrete
from ehlab.ir import Instruction

RETURNS, THROWS, INDIRECT = "<returns>", "<throws>", "<indirect>"
VOLATILE_LOAD, VOLATILE_STORE = "<volatile load>", "<volatile store>"
# What an event may do in place of throwing.
OTHER_EXITS = FAULT, LONGJMP, NO_MEMORY = "<hardware fault>", "<longjmp>", "<no memory>"


class Obligation(NamedTuple):
    """What shows in no value of a run, but a pass must keep, though it may move it."""

    kind: Literal["access", "fence", "call", "errno"]
    detail: str  # an ordering, or the name of a callee that may not return
    address: int = 0  # of an access to the caller's memory or to a global
    arguments: tuple[int, ...] = ()  # of a call


class Meaning(NamedTuple):
    """What functions have in common that LLVM may trade for one another, such as their output."""

    name: str
    values: tuple[Concrete, ...]


class Fill(NamedTuple):
    """Bytes that a stub is taken to write, which are the inputs `key`.

    The ranges count from `offset` bytes below an argument, or else from the start of `region`.
    """

    key: Key
    ranges: list[tuple[int, int]]
    argument: int | None
    offset: int = 0
    region: Region | None = None


@dataclass(eq=False)
class Event:
    """A call that leaves the module, a volatile access, or the end of the run.

    An allocation or a `free` of the heap is elidable: LLVM may drop it, so it has no position of
    its own among the events that are compared.
    """

    name: str
    args: Sequence[Concrete]
    types: Sequence[str]
    link: Link
    time: int  # how many edges the run had followed
    number: int  # among all events
    position: int  # how many observed events came before it
    key: Hashable  # the same in both versions
    is_elidable: bool = False
    is_barrier: bool = True  # it may never return, so later undefined behaviour cannot undo it
    sees_all: bool = False  # globals, the caller's objects, and all that has escaped
    meaning: Meaning | None = None  # compared in place of the name and the arguments
    parameters: Sequence[Parameter] = ()
    interface: Interface | None = None
    stack_volatiles: int = 0  # how many volatile accesses of allocas there have been
    obligations: Counter[Obligation] | None = None  # of the whole run, at its end
    may_throw: bool = False
    other_exits: tuple[str, ...] = ()  # those of OTHER_EXITS that are possible
    thrown: str | None = None
    exception: int = 0  # the address of the object that a stub threw
    result: Concrete | None = None
    snapshots: dict[Region, Snapshot] = field(default_factory=dict)
    pointees: dict[int, Region] = field(default_factory=dict)  # of the stack and heap, by page
    escaping: list[Region] = field(default_factory=list)  # those that later events can see too
    hidden: frozenset[int] = frozenset()  # the objects that `noalias` keeps from it
    fills: Sequence[Fill] = ()

    @cached_property
    def stack(self) -> tuple[Instruction, ...]:
        return stack_of(self.link)

    @property
    def identity(self) -> str:
        """Its name, or what the functions have in common that LLVM may trade for it."""
        return self.meaning.name if self.meaning else self.name

    @property
    def kind(self) -> Hashable:
        """What an elidable event's key has in common with those that it can be mistaken for."""
        return self.key[:-1] if isinstance(self.key, tuple) else self.key

    @property
    def is_end(self) -> bool:
        return self.name in (RETURNS, THROWS)


class Follower(Protocol):
    def meet(self, state: State, event: Event) -> Event | None:
        """Compare an event with the old code's, and give that; None once the runs have parted."""

    def address_of(self, region: Region) -> int | None:
        """Where the new code keeps an object of the old code."""
