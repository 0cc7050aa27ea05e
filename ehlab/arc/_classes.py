"""The class of each instruction, and what each class may do."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.abi.source_names import SourceNames
from ehlab.arc._rc_identity import RCIdentity
from ehlab.arc.inst_kind import (
    ALWAYS_TAIL,
    FILLS_POOL,
    FORWARDING,
    FUSED,
    IDLE_ON_NULL,
    INTRINSICS,
    NEVER_RELEASES,
    NEVER_THROWS,
    POOLS,
    ARCInstKind,
    Rules,
)
from ehlab.inputs.arguments import require_function
from ehlab.ir import Function, Instruction, source_location
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

_MEANINGS = {
    ARCInstKind.RETAIN: "Adds a reference.",
    ARCInstKind.RETAIN_RV: "Takes a reference to the object that a call has just returned.",
    ARCInstKind.UNSAFE_CLAIM_RV: "Accepts a call's result, and keeps no reference to it.",
    ARCInstKind.RETAIN_BLOCK: "Copies a block off the stack, or retains one on the heap.",
    ARCInstKind.RELEASE: "Drops a reference, which may run any code.",
    ARCInstKind.AUTORELEASE: "Leaves a reference for the pool to drop.",
    ARCInstKind.AUTORELEASE_RV: "Offers a reference to the caller, or else to the pool.",
    ARCInstKind.POOL_PUSH: "Opens an autorelease pool.",
    ARCInstKind.POOL_POP: "Closes a pool, and drops every reference in it.",
    ARCInstKind.NOOP_CAST: "Changes only what the front end thinks of a pointer.",
    ARCInstKind.FUSED: "A retain and an autorelease in one call.",
    ARCInstKind.FUSED_RV: "A retain and an autoreleaseReturnValue in one call.",
    ARCInstKind.LOAD_WEAK_RETAINED: "Reads a weak variable, and retains what it finds.",
    ARCInstKind.STORE_WEAK: "Assigns to a weak variable.",
    ARCInstKind.INIT_WEAK: "Gives a new weak variable its first value.",
    ARCInstKind.LOAD_WEAK: "Reads a weak variable, and puts what it finds in the pool.",
    ARCInstKind.MOVE_WEAK: "Moves one weak variable into another.",
    ARCInstKind.COPY_WEAK: "Copies one weak variable into another.",
    ARCInstKind.DESTROY_WEAK: "Ends a weak variable's life.",
    ARCInstKind.STORE_STRONG: "Retains and stores a new value, and releases the old one.",
    ARCInstKind.INTRINSIC_USER: "Keeps its arguments alive up to here, and does nothing else.",
    ARCInstKind.CALL_OR_USER: "A call that is given something that may be an object.",
    ARCInstKind.CALL: "A call that is given no object.",
    ARCInstKind.USER: "Uses what may be an object, and releases nothing.",
    ARCInstKind.NONE: "Means nothing to ARC.",
}
_NEVER_USES = (ARCInstKind.CALL, ARCInstKind.NONE, *POOLS)
_CALLS = (ARCInstKind.CALL, ARCInstKind.CALL_OR_USER)


@dataclass(frozen=True)
class _InstructionRow:
    block: str
    instruction: str
    line: int | None
    kind: str
    classic: str | None
    pointer: str | None
    variable: str | None


@dataclass(frozen=True)
class _ClassRow:
    kind: str
    classic: str | None
    calls: str
    may_release: bool
    may_use: bool
    may_autorelease: bool
    returns_argument: bool
    idle_on_null: bool
    always_tail: bool
    never_tail: bool
    nounwind: bool
    meaning: str


def classes(function: Function, *, rules: Rules = "llvm") -> pd.DataFrame:
    """A row for each instruction. `rules` is as for `explain`.

    Columns:
        kind, classic: Its ARC class, as `CallOrUser` and as `IC_CallOrUser`.
        pointer, variable: What a runtime call acts on, in the IR and in the source.
    """
    identity = RCIdentity(require_function(function, "ehlab.arc.classes").module, rules)
    names = SourceNames(function)
    rows = (_classify(inst, identity, names) for inst in function.instructions())
    return frame(rows, _InstructionRow)


def class_table() -> pd.DataFrame:
    """A row for each ARC class.

    Columns:
        kind, classic, meaning: Its name today and in the past, and what it stands for.
        calls: The runtime calls that have it.
        may_release, may_use, may_autorelease: What such an instruction may do.
        returns_argument, idle_on_null, always_tail, never_tail, nounwind: What such a call does.
    """
    return frame(map(_describe, ARCInstKind), _ClassRow)


def _classic_name(kind: ARCInstKind) -> str | None:
    """The unsafe claim is younger than these names."""
    return None if kind is ARCInstKind.UNSAFE_CLAIM_RV else f"IC_{kind.value}"


def _classify(inst: Instruction, identity: RCIdentity, names: SourceNames) -> _InstructionRow:
    kind, location = identity.kind(inst), source_location(inst)
    has_subject = kind in IDLE_ON_NULL | FORWARDING | FUSED
    return _InstructionRow(
        inst.block.name,
        str(inst),
        location.line if location else None,
        kind.value,
        _classic_name(kind),
        identity.subject(inst).ref if has_subject else None,
        (has_subject and names.of(inst.operands[0])) or None,
    )


def _describe(kind: ARCInstKind) -> _ClassRow:
    return _ClassRow(
        kind=kind.value,
        classic=_classic_name(kind),
        calls=", ".join(name for name, its_kind in INTRINSICS.items() if its_kind is kind),
        may_release=kind not in NEVER_RELEASES and kind is not ARCInstKind.POOL_PUSH,
        may_use=kind not in _NEVER_USES,
        may_autorelease=kind in FILLS_POOL or kind in _CALLS,
        returns_argument=kind in FORWARDING | FUSED,
        idle_on_null=kind in IDLE_ON_NULL | FUSED,
        always_tail=kind in ALWAYS_TAIL,
        never_tail=kind is ARCInstKind.AUTORELEASE,
        nounwind=kind in NEVER_THROWS,
        meaning=_MEANINGS[kind],
    )
