"""The schemes of exception handling that LLVM tells apart by a function's personality.

Mirrors `EHPersonality` and `classifyEHPersonality` in llvm/lib/IR/EHPersonalities.cpp.
"""

from __future__ import annotations

from enum import Enum

from ehlab.ir._function import Function
from ehlab.ir.analysis.constants import strip_casts


class Personality(Enum):
    """The scheme of exception handling that a personality routine stands for."""

    NONE = "no personality"
    UNKNOWN = "an unknown personality"
    GNU_ADA = "GNU Ada"
    GNU_C = "GNU C"
    GNU_C_SJLJ = "GNU C with SjLj"
    GNU_CXX = "GNU C++"
    GNU_CXX_SJLJ = "GNU C++ with SjLj"
    GNU_OBJC = "Objective-C"
    MSVC_X86_SEH = "x86 SEH"
    MSVC_TABLE_SEH = "table-based SEH"
    MSVC_CXX = "MSVC C++"
    CORECLR = "CoreCLR"
    RUST = "Rust"
    WASM_CXX = "WebAssembly C++"
    XL_CXX = "XL C++"
    ZOS_CXX = "z/OS C++"

    @property
    def is_seh(self) -> bool:
        """Whether hardware faults unwind too, so that even a `nounwind` call may."""
        return self in (Personality.MSVC_X86_SEH, Personality.MSVC_TABLE_SEH)

    @property
    def has_funclets(self) -> bool:
        """Whether handlers become functions of their own."""
        return self.is_seh or self in (Personality.MSVC_CXX, Personality.CORECLR)

    @property
    def is_scoped(self) -> bool:
        """Whether it takes catchswitch, catchpad and cleanuppad, and not landingpad."""
        return self.has_funclets or self is Personality.WASM_CXX


_BY_NAME = {
    "__gnat_eh_personality": Personality.GNU_ADA,
    "__gcc_personality_v0": Personality.GNU_C,
    "__gcc_personality_seh0": Personality.GNU_C,
    "__gcc_personality_sj0": Personality.GNU_C_SJLJ,
    "__gxx_personality_v0": Personality.GNU_CXX,
    "__gxx_personality_seh0": Personality.GNU_CXX,
    "__gxx_personality_sj0": Personality.GNU_CXX_SJLJ,
    "__objc_personality_v0": Personality.GNU_OBJC,
    "_except_handler3": Personality.MSVC_X86_SEH,
    "_except_handler4": Personality.MSVC_X86_SEH,
    "__C_specific_handler": Personality.MSVC_TABLE_SEH,
    "__CxxFrameHandler3": Personality.MSVC_CXX,
    "ProcessCLRException": Personality.CORECLR,
    "__gxx_wasm_personality_v0": Personality.WASM_CXX,
    "__xlcxx_personality_v1": Personality.XL_CXX,
    "__zos_cxx_personality_v2": Personality.ZOS_CXX,
}


def personality_name(function: Function) -> str:
    """The name of the personality routine; empty where there is none."""
    routine = function.personality
    return strip_casts(routine, function.module).name if routine else ""


def personality_of(function: Function) -> Personality:
    """The scheme that the function's personality routine stands for."""
    name = personality_name(function)
    if function.module.triple.startswith("arm64ec"):
        name = name.removeprefix("#")
    if name.endswith("rust_eh_personality"):  # rustc mangles it
        return Personality.RUST
    return _BY_NAME.get(name, Personality.UNKNOWN) if name else Personality.NONE
