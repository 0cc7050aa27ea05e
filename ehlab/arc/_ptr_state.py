"""What a walk knows at one point: each pointer's progress through retain, release and use.

Sequences are immutable, so blocks share them, and only pointers that are in one take any room.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from ehlab.arc._session import Verdict
from ehlab.ir import Call, Instruction, Value

TOO_MANY_PATHS = 2**32 - 1


class State(Enum):
    NONE = "S_None"
    RETAIN = "S_Retain"
    CAN_RELEASE = "S_CanRelease"
    USE = "S_Use"
    STOP = "S_Stop"
    MOVABLE_RELEASE = "S_MovableRelease"


# The states that each walk passes through. Where two meet, the later one holds.
TOP_DOWN = (State.RETAIN, State.CAN_RELEASE, State.USE)
BOTTOM_UP = (State.MOVABLE_RELEASE, State.STOP, State.USE, State.CAN_RELEASE)


@dataclass(eq=False)
class Calls:
    """A set that is joined in constant time, and listed only when asked."""

    parts: tuple[Call | Calls, ...]

    def __or__(self, other: Calls) -> Calls:
        return self if self is other else Calls((self, other))

    @cached_property
    def members(self) -> dict[Call, None]:
        found: dict[Call, None] = {}
        pending, seen = [*self.parts[::-1]], set()
        while pending:
            part = pending.pop()
            if isinstance(part, Call):
                found[part] = None
            elif part not in seen:
                seen.add(part)
                pending += part.parts[::-1]
        return found


class Sequence(NamedTuple):
    state: State
    calls: Calls  # the retains above, or the releases below, that started it
    known_safe: bool  # another reference keeps the object alive throughout
    imprecise: str | None = None  # the metadata that all its releases carry
    points: tuple[Instruction, ...] = ()  # the calls could move to just above these
    partial: bool = False  # paths with different points have joined
    hazard: Verdict | None = None  # why the calls must not move
    releaser: Instruction | None = None
    user: Instruction | None = None

    def joined(self, other: Sequence, order: tuple[State, ...]) -> Sequence | None:
        """None where a partial merge would be merged again, which could mix up conditions."""
        if self.partial or other.partial:
            return None
        if self is other:
            return self
        ahead = max(self, other, key=lambda sequence: order.index(sequence.state))
        return ahead._replace(
            calls=self.calls | other.calls,
            known_safe=self.known_safe and other.known_safe,
            imprecise=self.imprecise if self.imprecise == other.imprecise else None,
            points=tuple(dict.fromkeys(self.points + other.points)),
            partial=self.points != other.points,
            hazard=self.hazard or other.hazard,
        )


@dataclass
class Facts:
    """`positive` and `tracked` are sets of pointers, a bit for each."""

    sequences: dict[Value, Sequence] = field(default_factory=dict)
    positive: int = 0  # known to have a reference count above zero
    tracked: int = 0  # ever met, which is what LLVM's limit counts
    paths: int = 1

    def copy(self) -> Facts:
        return Facts(dict(self.sequences), self.positive, self.tracked, self.paths)


def state_of(sequence: Sequence | None) -> State:
    return sequence.state if sequence else State.NONE
