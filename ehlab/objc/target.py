"""What the front end must know of a target: the sizes of C's types, and the bit-field rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Literal

from ehlab.support.errors import Error, NotApplicable

DEFAULT_TARGET = "arm64-apple-macosx"

_X86_SPACES = "p270:32:32-p271:32:32-p272:64:64"


@dataclass(frozen=True)
class Target:
    """Sizes and alignments are in bytes."""

    datalayout: str
    pointer: int
    triple: str = ""
    is_apple: bool = False
    wide_alignment: int = 8  # of `long long` and `double`
    long_double: tuple[str, int, int] = ("double", 8, 8)  # IR type, size, alignment
    has_int128: bool = False
    char_is_signed: bool = True  # and `wchar_t`
    objc_bool: str = "signed char"
    # "typed": a bit-field stays within a unit of its type, and a named one aligns the record.
    # "aapcs": unnamed ones align it too. "apcs": the type counts only where the width is zero.
    bit_fields: Literal["typed", "aapcs", "apcs"] = "typed"
    extends_arguments: bool = True  # a narrow integer is passed as `signext` or `zeroext`
    ivar_offset_type: str = "i32"
    attaches_arc_calls: bool = False  # the retain of a result rides on the call, as a bundle
    arc_marker: str = ""  # the instruction by which the runtime knows that a result is retained
    has_setjmp_runtime: bool = False


_ARM_MARKER = "mov\t{0}, {0}\t\t// marker for objc_retainAutoreleaseReturnValue"
_ARM64 = Target(
    f"e-m:o-{_X86_SPACES}-i64:64-i128:128-n32:64-S128-Fn32",
    pointer=8,
    has_int128=True,
    objc_bool="_Bool",
    attaches_arc_calls=True,
    arc_marker=_ARM_MARKER.format("fp"),
)
_X86_64 = Target(
    f"e-m:o-{_X86_SPACES}-i64:64-i128:128-f80:128-n8:16:32:64-S128",
    pointer=8,
    long_double=("x86_fp80", 16, 16),
    has_int128=True,
    ivar_offset_type="i64",
    attaches_arc_calls=True,
)
_APPLE = {
    "arm64e?|aarch64": _ARM64,
    "arm64_32": replace(
        _ARM64,
        datalayout=f"e-m:o-p:32:32-{_X86_SPACES}-i64:64-i128:128-n32:64-S128-Fn32",
        pointer=4,
        bit_fields="apcs",
    ),
    "x86_64h?": _X86_64,
    "i[3-6]86": Target(
        f"e-m:o-p:32:32-{_X86_SPACES}-i128:128-f64:32:64-f80:128-n8:16:32-S128",
        pointer=4,
        wide_alignment=4,
        long_double=("x86_fp80", 16, 16),
    ),
    "(arm|thumb)v(6|7|7s)": Target(
        "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32",
        pointer=4,
        wide_alignment=4,
        long_double=("double", 8, 4),
        bit_fields="apcs",
        arc_marker=_ARM_MARKER.format("r7"),
    ),
    "(arm|thumb)v7k": Target(
        "e-m:o-p:32:32-Fi8-i64:64-a:0:32-n32-S128",
        pointer=4,
        objc_bool="_Bool",
        bit_fields="apcs",
        arc_marker=_ARM_MARKER.format("r7"),
    ),
}
_LINUX = {
    "x86_64": replace(
        _X86_64, datalayout=_X86_64.datalayout.replace("m:o", "m:e"), attaches_arc_calls=False
    ),
    "aarch64|arm64": Target(
        f"e-m:e-{_X86_SPACES}-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
        pointer=8,
        long_double=("fp128", 16, 16),
        has_int128=True,
        char_is_signed=False,
        bit_fields="aapcs",
        extends_arguments=False,
    ),
    "i[3-6]86": Target(
        f"e-m:e-p:32:32-{_X86_SPACES}-i128:128-f64:32:64-f80:32-n8:16:32-S128",
        pointer=4,
        wide_alignment=4,
        long_double=("x86_fp80", 12, 4),
    ),
    "(arm|thumb)(v[67][al]?)?": Target(
        "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
        pointer=4,
        char_is_signed=False,
        bit_fields="aapcs",
    ),
}
_APPLE_SYSTEM = re.compile(r"apple-(darwin|macosx?|ios|tvos|watchos|xros|visionos)[\d.]*(-\w+)?")
_LINUX_SYSTEM = re.compile(r"(\w+-)?linux(-(gnu|musl)(eabi(hf)?)?)?")


def find_target(triple: str) -> Target:
    if not isinstance(triple, str):
        raise Error(f"target must be a triple such as {DEFAULT_TARGET!r}, not {triple!r}")
    architecture, _, system = triple.partition("-")
    apple = _APPLE_SYSTEM.fullmatch(system)
    family = _APPLE if apple else _LINUX if _LINUX_SYSTEM.fullmatch(system) else {}
    target = next((t for names, t in family.items() if re.fullmatch(names, architecture)), None)
    if target is None:
        raise NotApplicable(
            f"the Objective-C front end does not know the target {triple!r}; it knows Apple's "
            "systems on arm64, arm64_32, x86_64, i386, armv6, armv7, armv7s and armv7k, and Linux "
            "on x86_64, i686, aarch64 and armv7"
        )
    if not apple:
        if "-" not in system or system.startswith("linux-"):
            triple = f"{architecture}-unknown-{system}"  # LLVM reads a module's triple by position
        return replace(target, triple=triple, objc_bool="unsigned char")
    is_mac = apple[1].startswith(("darwin", "macos"))
    return replace(
        target,
        triple=triple,
        is_apple=True,
        objc_bool="_Bool" if target.pointer == 8 and not is_mac else target.objc_bool,
        has_setjmp_runtime=is_mac and architecture.endswith("86"),
    )
