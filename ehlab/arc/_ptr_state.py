"""What a walk knows at one point: each pointer's progress from a retain to a release, or back.

States are immutable, so blocks share them, and only pointers that are in a sequence take any room.
Mirrors `Sequence`, `PtrState`, `RRInfo` and `MergeSeqs` in llvm/lib/Transforms/ObjCARC/PtrState.h
and PtrState.cpp, and `BBState` in ObjCARCOpts.cpp.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from ehlab.arc._context import Verdict
from ehlab.ir import Call, Instruction, Value
from ehlab.ir.analysis.orders import reach

TOO_MANY_PATHS = 2**32 - 1


class Sequence(Enum):
    NONE = "S_None"
    RETAIN = "S_Retain"
    CAN_RELEASE = "S_CanRelease"
    USE = "S_Use"
    STOP = "S_Stop"
    MOVABLE_RELEASE = "S_MovableRelease"


# The states that each walk passes through. Where two meet, the later one holds.
TOP_DOWN = (Sequence.RETAIN, Sequence.CAN_RELEASE, Sequence.USE)
BOTTOM_UP = (Sequence.MOVABLE_RELEASE, Sequence.STOP, Sequence.USE, Sequence.CAN_RELEASE)


@dataclass(eq=False)
class Calls:
    """A set that is joined in constant time, and listed only when asked."""

    parts: tuple[Call | Calls, ...]

    def __or__(self, other: Calls) -> Calls:
        return self if self is other else Calls((self, other))

    @cached_property
    def members(self) -> dict[Call, None]:
        found = reach(self.parts, lambda part: part.parts if isinstance(part, Calls) else ())
        return {part: None for part in found if isinstance(part, Call)}


class PtrState(NamedTuple):
    """One pointer in a sequence. The fields from `calls` to `cfg_hazard` are LLVM's `RRInfo`."""

    seq: Sequence
    calls: Calls  # the retains above, or the releases below, that started it
    known_safe: bool  # another reference keeps the object alive throughout
    release_metadata: str | None = None  # `clang.imprecise_release`, where all its releases have it
    insert_pts: tuple[Instruction, ...] = ()  # `ReverseInsertPts`: the calls could move above these
    cfg_hazard: Verdict | None = None  # `CFGHazardAfflicted`, with the reason
    partial: bool = False  # paths with different insertion points have joined
    releaser: Instruction | None = None  # what took it to S_CanRelease, for the explanations
    user: Instruction | None = None  # and what took it to S_Use

    def merge(self, other: PtrState, order: tuple[Sequence, ...]) -> PtrState | None:
        """None where a partial merge would be merged again, which could mix up conditions."""
        if self.partial or other.partial:
            return None
        if self is other:
            return self
        ahead = max(self, other, key=lambda state: order.index(state.seq))
        is_same_metadata = self.release_metadata == other.release_metadata
        return ahead._replace(
            calls=self.calls | other.calls,
            known_safe=self.known_safe and other.known_safe,
            release_metadata=self.release_metadata if is_same_metadata else None,
            insert_pts=tuple(dict.fromkeys(self.insert_pts + other.insert_pts)),
            partial=self.insert_pts != other.insert_pts,
            cfg_hazard=self.cfg_hazard or other.cfg_hazard,
        )


@dataclass
class BBState:
    """One walk's half of a block's state. `positive` and `tracked` have a bit for each pointer."""

    ptr_states: dict[Value, PtrState] = field(default_factory=dict)
    positive: int = 0  # `KnownPositiveRefCount`
    tracked: int = 0  # ever met, which is what LLVM's limit counts
    paths: int = 1

    def copy(self) -> BBState:
        return BBState(dict(self.ptr_states), self.positive, self.tracked, self.paths)


def seq_of(state: PtrState | None) -> Sequence:
    return state.seq if state else Sequence.NONE
