"""The kinds that ARC sorts instructions into, what each may do, and the calls that have them.

Mirrors `ARCInstKind` and `GetFunctionClass` in llvm/lib/Analysis/ObjCARCInstKind.cpp. Its
predicates are sets here: `IsForwarding` is FORWARDING, `IsNoopOnNull` is IDLE_ON_NULL,
`IsAlwaysTail` is ALWAYS_TAIL, `IsNoThrow` is NEVER_THROWS, `CanInterruptRV` is BREAKS_HANDSHAKE,
and `CanDecrementRefCount` holds for what is not in NEVER_RELEASES.
"""

from __future__ import annotations

from enum import Enum
from typing import Literal, get_args

from ehlab.ir import Call, Function

Rules = Literal["llvm", "classic"]
RULES = get_args(Rules)


class ARCInstKind(Enum):
    """The values are LLVM's names."""

    RETAIN = "Retain"
    RETAIN_RV = "RetainRV"
    UNSAFE_CLAIM_RV = "UnsafeClaimRV"
    RETAIN_BLOCK = "RetainBlock"
    RELEASE = "Release"
    AUTORELEASE = "Autorelease"
    AUTORELEASE_RV = "AutoreleaseRV"
    POOL_PUSH = "AutoreleasepoolPush"
    POOL_POP = "AutoreleasepoolPop"
    NOOP_CAST = "NoopCast"
    FUSED = "FusedRetainAutorelease"
    FUSED_RV = "FusedRetainAutoreleaseRV"
    LOAD_WEAK_RETAINED = "LoadWeakRetained"
    STORE_WEAK = "StoreWeak"
    INIT_WEAK = "InitWeak"
    LOAD_WEAK = "LoadWeak"
    MOVE_WEAK = "MoveWeak"
    COPY_WEAK = "CopyWeak"
    DESTROY_WEAK = "DestroyWeak"
    STORE_STRONG = "StoreStrong"
    INTRINSIC_USER = "IntrinsicUser"
    CALL_OR_USER = "CallOrUser"
    CALL = "Call"
    USER = "User"
    NONE = "None"


RETAINS = frozenset({ARCInstKind.RETAIN, ARCInstKind.RETAIN_RV})
ANY_RETAIN = RETAINS | {ARCInstKind.RETAIN_BLOCK}
CLAIMS = frozenset({ARCInstKind.RETAIN_RV, ARCInstKind.UNSAFE_CLAIM_RV})
AUTORELEASES = frozenset({ARCInstKind.AUTORELEASE, ARCInstKind.AUTORELEASE_RV})
FUSED = frozenset({ARCInstKind.FUSED, ARCInstKind.FUSED_RV})
POOLS = frozenset({ARCInstKind.POOL_PUSH, ARCInstKind.POOL_POP})
WEAK_LOADS = frozenset({ARCInstKind.LOAD_WEAK, ARCInstKind.LOAD_WEAK_RETAINED})
WEAK_STORES = frozenset({ARCInstKind.STORE_WEAK, ARCInstKind.INIT_WEAK})
WEAK_COPIES = frozenset({ARCInstKind.MOVE_WEAK, ARCInstKind.COPY_WEAK})
WEAK = WEAK_LOADS | WEAK_STORES | WEAK_COPIES | {ARCInstKind.DESTROY_WEAK}
ORDINARY = frozenset(
    {ARCInstKind.CALL_OR_USER, ARCInstKind.CALL, ARCInstKind.USER, ARCInstKind.NONE}
)

FORWARDING = RETAINS | CLAIMS | AUTORELEASES | {ARCInstKind.NOOP_CAST}
IDLE_ON_NULL = RETAINS | CLAIMS | AUTORELEASES | {ARCInstKind.RELEASE, ARCInstKind.RETAIN_BLOCK}
ALWAYS_TAIL = RETAINS | CLAIMS | {ARCInstKind.AUTORELEASE_RV}
NEVER_THROWS = RETAINS | CLAIMS | AUTORELEASES | POOLS | {ARCInstKind.RELEASE}
FILLS_POOL = AUTORELEASES | FUSED | {ARCInstKind.LOAD_WEAK}
BREAKS_HANDSHAKE = (
    AUTORELEASES | FUSED | {ARCInstKind.POOL_POP, ARCInstKind.CALL_OR_USER, ARCInstKind.CALL}
)
KEEPS_COUNTS = AUTORELEASES | {ARCInstKind.INTRINSIC_USER, ARCInstKind.USER, ARCInstKind.NONE}
NEVER_RELEASES = KEEPS_COUNTS | RETAINS | FUSED | {ARCInstKind.NOOP_CAST}

IMPRECISE = "clang.imprecise_release"
COPY_ON_ESCAPE = "clang.arc.copy_on_escape"
ATTACHED_CALL = "clang.arc.attachedcall"
INTRINSIC_PREFIX = "llvm.objc."
PLAIN_PREFIX = "objc_"
ANNOTATION_PREFIX = "llvm.arc.annotation."
KEEP_ALIVE = "llvm.objc.clang.arc.noop.use"
CLASSIC_HINT = (
    "This function calls the runtime by its plain names, such as objc_retain, which LLVM 22 "
    'treats as ordinary calls. Pass rules="classic" to have them recognised.'
)

# The runtime's entry points, without either prefix: kind, result, and number of pointers taken.
RUNTIME: dict[str, tuple[ARCInstKind, str, int]] = {
    "retain": (ARCInstKind.RETAIN, "ptr", 1),
    "retainAutoreleasedReturnValue": (ARCInstKind.RETAIN_RV, "ptr", 1),
    "claimAutoreleasedReturnValue": (ARCInstKind.CALL_OR_USER, "ptr", 1),
    "unsafeClaimAutoreleasedReturnValue": (ARCInstKind.UNSAFE_CLAIM_RV, "ptr", 1),
    "retainBlock": (ARCInstKind.RETAIN_BLOCK, "ptr", 1),
    "release": (ARCInstKind.RELEASE, "void", 1),
    "autorelease": (ARCInstKind.AUTORELEASE, "ptr", 1),
    "autoreleaseReturnValue": (ARCInstKind.AUTORELEASE_RV, "ptr", 1),
    "autoreleasePoolPush": (ARCInstKind.POOL_PUSH, "ptr", 0),
    "autoreleasePoolPop": (ARCInstKind.POOL_POP, "void", 1),
    "retainedObject": (ARCInstKind.NOOP_CAST, "ptr", 1),
    "unretainedObject": (ARCInstKind.NOOP_CAST, "ptr", 1),
    "unretainedPointer": (ARCInstKind.NOOP_CAST, "ptr", 1),
    "retainAutorelease": (ARCInstKind.FUSED, "ptr", 1),
    "retain_autorelease": (ARCInstKind.FUSED, "ptr", 1),
    "retainAutoreleaseReturnValue": (ARCInstKind.FUSED_RV, "ptr", 1),
    "loadWeakRetained": (ARCInstKind.LOAD_WEAK_RETAINED, "ptr", 1),
    "storeWeak": (ARCInstKind.STORE_WEAK, "ptr", 2),
    "initWeak": (ARCInstKind.INIT_WEAK, "ptr", 2),
    "loadWeak": (ARCInstKind.LOAD_WEAK, "ptr", 1),
    "moveWeak": (ARCInstKind.MOVE_WEAK, "void", 2),
    "copyWeak": (ARCInstKind.COPY_WEAK, "void", 2),
    "destroyWeak": (ARCInstKind.DESTROY_WEAK, "void", 1),
    "storeStrong": (ARCInstKind.STORE_STRONG, "void", 2),
}
ANNOTATIONS = ("topdown.bbstart", "topdown.bbend", "bottomup.bbstart", "bottomup.bbend")


def intrinsic_name(entry: str) -> str:
    return INTRINSIC_PREFIX + entry.replace("_", ".")


INTRINSICS: dict[str, ARCInstKind] = {
    **{intrinsic_name(entry): kind for entry, (kind, _, _) in RUNTIME.items()},
    "llvm.objc.clang.arc.use": ARCInstKind.INTRINSIC_USER,
    "llvm.objc.sync.enter": ARCInstKind.USER,
    "llvm.objc.sync.exit": ARCInstKind.USER,
    KEEP_ALIVE: ARCInstKind.NONE,
    **{f"llvm.objc.arc.annotation.{place}": ARCInstKind.NONE for place in ANNOTATIONS},
    **{ANNOTATION_PREFIX + place: ARCInstKind.NONE for place in ANNOTATIONS},
}


def callee_kind(callee: Function, rules: Rules) -> ARCInstKind:
    """The kind of a call to `callee`, as far as its name tells."""
    name = callee.name
    if name in INTRINSICS:
        return INTRINSICS[name]
    if rules == "classic" and name == "clang.arc.use":
        return ARCInstKind.INTRINSIC_USER
    if rules == "classic" and name.startswith(PLAIN_PREFIX):
        kind, result, count = RUNTIME.get(name.removeprefix(PLAIN_PREFIX), (None, "", 0))
        types = [parameter.type for parameter in callee.signature.parameters]
        if kind and types == ["ptr"] * count and callee.return_type == result:
            return kind
    return ARCInstKind.CALL_OR_USER


def runtime_entry(call: Call) -> str:
    """`retain` for either spelling of that entry point; empty for any other callee."""
    for prefix in (INTRINSIC_PREFIX, PLAIN_PREFIX):
        if call.callee_name.startswith(prefix):
            entry = call.callee_name.removeprefix(prefix).replace(".", "_")
            return entry if entry in RUNTIME else ""
    return ""


def count_calls(function: Function, rules: Rules = "classic") -> int:
    """How many ARC operations `rules` recognise in the function."""
    if not function.mentions("objc"):
        return 0
    return sum(_is_operation(call, rules) for call in function.calls())


def _is_operation(call: Call, rules: Rules) -> bool:
    callee = call.called_function if call.opcode == "call" else None
    if callee and callee_kind(callee, rules) not in ORDINARY:
        return True
    return call.bundle(ATTACHED_CALL) is not None


def classic_hint(function: Function, rules: Rules) -> str:
    """Advice for a function whose runtime calls only the classic rules would recognise."""
    is_missed = count_calls(function, rules) < count_calls(function, "classic")
    return CLASSIC_HINT if is_missed else ""
