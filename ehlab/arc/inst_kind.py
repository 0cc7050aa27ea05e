"""The kinds that ARC sorts instructions into, what each may do, and the calls that have them."""

from __future__ import annotations

from enum import Enum
from typing import Literal

from ehlab.ir import Call, Function

Rules = Literal["llvm", "classic"]
RULES = ("llvm", "classic")


class Kind(Enum):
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


RETAINS = frozenset({Kind.RETAIN, Kind.RETAIN_RV})
ANY_RETAIN = RETAINS | {Kind.RETAIN_BLOCK}
CLAIMS = frozenset({Kind.RETAIN_RV, Kind.UNSAFE_CLAIM_RV})
AUTORELEASES = frozenset({Kind.AUTORELEASE, Kind.AUTORELEASE_RV})
FUSED = frozenset({Kind.FUSED, Kind.FUSED_RV})
POOLS = frozenset({Kind.POOL_PUSH, Kind.POOL_POP})
WEAK_LOADS = frozenset({Kind.LOAD_WEAK, Kind.LOAD_WEAK_RETAINED})
WEAK_STORES = frozenset({Kind.STORE_WEAK, Kind.INIT_WEAK})
WEAK_COPIES = frozenset({Kind.MOVE_WEAK, Kind.COPY_WEAK})
WEAK = WEAK_LOADS | WEAK_STORES | WEAK_COPIES | {Kind.DESTROY_WEAK}
ORDINARY = frozenset({Kind.CALL_OR_USER, Kind.CALL, Kind.USER, Kind.NONE})

FORWARDING = RETAINS | CLAIMS | AUTORELEASES | {Kind.NOOP_CAST}
IDLE_ON_NULL = RETAINS | CLAIMS | AUTORELEASES | {Kind.RELEASE, Kind.RETAIN_BLOCK}
ALWAYS_TAIL = RETAINS | CLAIMS | {Kind.AUTORELEASE_RV}
NEVER_THROWS = RETAINS | CLAIMS | AUTORELEASES | POOLS | {Kind.RELEASE}
FILLS_POOL = AUTORELEASES | FUSED | {Kind.LOAD_WEAK}
BREAKS_HANDSHAKE = AUTORELEASES | FUSED | {Kind.POOL_POP, Kind.CALL_OR_USER, Kind.CALL}
KEEPS_COUNTS = AUTORELEASES | {Kind.INTRINSIC_USER, Kind.USER, Kind.NONE}
NEVER_RELEASES = KEEPS_COUNTS | RETAINS | FUSED | {Kind.NOOP_CAST}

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
RUNTIME: dict[str, tuple[Kind, str, int]] = {
    "retain": (Kind.RETAIN, "ptr", 1),
    "retainAutoreleasedReturnValue": (Kind.RETAIN_RV, "ptr", 1),
    "claimAutoreleasedReturnValue": (Kind.CALL_OR_USER, "ptr", 1),
    "unsafeClaimAutoreleasedReturnValue": (Kind.UNSAFE_CLAIM_RV, "ptr", 1),
    "retainBlock": (Kind.RETAIN_BLOCK, "ptr", 1),
    "release": (Kind.RELEASE, "void", 1),
    "autorelease": (Kind.AUTORELEASE, "ptr", 1),
    "autoreleaseReturnValue": (Kind.AUTORELEASE_RV, "ptr", 1),
    "autoreleasePoolPush": (Kind.POOL_PUSH, "ptr", 0),
    "autoreleasePoolPop": (Kind.POOL_POP, "void", 1),
    "retainedObject": (Kind.NOOP_CAST, "ptr", 1),
    "unretainedObject": (Kind.NOOP_CAST, "ptr", 1),
    "unretainedPointer": (Kind.NOOP_CAST, "ptr", 1),
    "retainAutorelease": (Kind.FUSED, "ptr", 1),
    "retain_autorelease": (Kind.FUSED, "ptr", 1),
    "retainAutoreleaseReturnValue": (Kind.FUSED_RV, "ptr", 1),
    "loadWeakRetained": (Kind.LOAD_WEAK_RETAINED, "ptr", 1),
    "storeWeak": (Kind.STORE_WEAK, "ptr", 2),
    "initWeak": (Kind.INIT_WEAK, "ptr", 2),
    "loadWeak": (Kind.LOAD_WEAK, "ptr", 1),
    "moveWeak": (Kind.MOVE_WEAK, "void", 2),
    "copyWeak": (Kind.COPY_WEAK, "void", 2),
    "destroyWeak": (Kind.DESTROY_WEAK, "void", 1),
    "storeStrong": (Kind.STORE_STRONG, "void", 2),
}
ANNOTATIONS = ("topdown.bbstart", "topdown.bbend", "bottomup.bbstart", "bottomup.bbend")


def intrinsic_name(entry: str) -> str:
    return INTRINSIC_PREFIX + entry.replace("_", ".")


INTRINSICS: dict[str, Kind] = {
    **{intrinsic_name(entry): kind for entry, (kind, _, _) in RUNTIME.items()},
    "llvm.objc.clang.arc.use": Kind.INTRINSIC_USER,
    "llvm.objc.sync.enter": Kind.USER,
    "llvm.objc.sync.exit": Kind.USER,
    KEEP_ALIVE: Kind.NONE,
    **{f"llvm.objc.arc.annotation.{place}": Kind.NONE for place in ANNOTATIONS},
    **{ANNOTATION_PREFIX + place: Kind.NONE for place in ANNOTATIONS},
}


def callee_kind(callee: Function, rules: Rules) -> Kind:
    """The kind of a call to `callee`, as far as its name tells."""
    name = callee.name
    if name in INTRINSICS:
        return INTRINSICS[name]
    if rules == "classic" and name == "clang.arc.use":
        return Kind.INTRINSIC_USER
    if rules == "classic" and name.startswith(PLAIN_PREFIX):
        kind, result, count = RUNTIME.get(name.removeprefix(PLAIN_PREFIX), (None, "", 0))
        types = [parameter.type for parameter in callee.signature.parameters]
        if kind and types == ["ptr"] * count and callee.return_type == result:
            return kind
    return Kind.CALL_OR_USER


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
    return CLASSIC_HINT * (count_calls(function, rules) < count_calls(function, "classic"))
