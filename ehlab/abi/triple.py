"""A target triple, and what follows from it for exceptions.

Mirrors `Triple` in llvm/lib/TargetParser/Triple.cpp, and the `ExceptionHandling` that each back
end's `MCAsmInfo` chooses. Parts are recognized by their words and not by their position, as
`Triple::normalize` does, so `x86_64-w64-mingw32` and `x86_64-pc-windows-gnu` are alike.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache


class ExceptionHandling(Enum):
    """How the back end lowers exceptions when no flag says otherwise."""

    NONE = "none"
    DWARF_CFI = "dwarf"
    SJLJ = "sjlj"
    ARM_EHABI = "arm"
    WIN_EH = "wineh"
    AIX = "aix"


_ARCHITECTURES = {
    "x86": r"i[3-9]86",
    "x86_64": r"x86_64h?|amd64",
    "aarch64_32": r"(?:arm64|aarch64)_32",
    "aarch64": r"arm64\w*|aarch64\w*",
    "arm": r"(?:arm|thumb|xscale)[\w.]*",
}
_DARWIN = ("darwin", "macos", "ios", "tvos", "watchos", "xros", "bridgeos", "driverkit")
_SYSTEM = re.compile(
    rf"(macosx|visionos|{'|'.join(_DARWIN)}|windows|win32|mingw|cygwin|msys|uefi|linux"
    r"|(?:net|free|open)bsd|fuchsia|emscripten|wasi|aix|zos|solaris|haiku)[a-z]*([\d.]*)\w*"
)
_SYNONYMS = {"macosx": "macos", "visionos": "xros"}
# Each of these is Windows, with an environment that the triple does not spell.
_WINDOWS = {
    "windows": "msvc",
    "win32": "msvc",
    "mingw": "gnu",
    "cygwin": "cygnus",
    "msys": "cygnus",
}
_ENVIRONMENT = re.compile(
    r"(?:gnu|musl|eabi|android|ohos|msvc|itanium|cygnus|coreclr|sim|macabi).*"
)
_OBJECT_FORMATS = ("elf", "macho", "coff", "xcoff", "goff", "wasm")


@dataclass(frozen=True)
class Triple:
    """Made by `Triple.parse`. A part that the text does not name is empty."""

    text: str
    arch_name: str  # as written: "thumbv7s"
    arch: str  # its family: "x86", "x86_64", "arm", "aarch64", "aarch64_32", "wasm32", ...
    os: str
    os_version: tuple[int, ...]
    environment: str
    object_format: str

    @staticmethod
    @cache
    def parse(text: str) -> Triple:
        arch_name, *parts = text.split("-")
        families = (f for f, names in _ARCHITECTURES.items() if re.fullmatch(names, arch_name))
        arch = next(families, "" if arch_name == "unknown" else arch_name)
        system = next(filter(None, map(_SYSTEM.fullmatch, parts)), None)
        os = _SYNONYMS.get(system[1], system[1]) if system else ""
        version = tuple(map(int, re.findall(r"\d+", system[2]))) if system else ()
        environment = next(filter(_ENVIRONMENT.fullmatch, parts), "")
        object_format = next((part for part in parts if part in _OBJECT_FORMATS), "")
        if os in _WINDOWS:
            if not environment and object_format in ("", "coff"):
                environment = _WINDOWS[os]
            os, version = "windows", ()
        object_format = object_format or _default_object_format(arch, os)
        return Triple(text, arch_name, arch, os, version, environment, object_format)

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        """Whether it names a processor at all."""
        return bool(self.arch)

    @property
    def is_darwin(self) -> bool:
        return self.os in _DARWIN

    @property
    def is_windows(self) -> bool:
        """Whether objects are COFF with Windows' tables. That takes in MinGW, Cygwin and UEFI."""
        return self.os in ("windows", "uefi") and self.object_format == "coff"

    @property
    def is_msvc(self) -> bool:
        """Whether the C++ runtime is Microsoft's."""
        return self.is_windows and self.environment == "msvc"

    @property
    def is_x86_32(self) -> bool:
        return self.arch == "x86"

    @property
    def is_wasm(self) -> bool:
        return self.arch.startswith("wasm")

    @property
    def is_64_bit(self) -> bool:
        return "64" in self.arch and not self.arch.endswith("_32")

    @property
    def is_ehabi_compatible(self) -> bool:
        """Whether a C++ cleanup ends in `__cxa_end_cleanup`, and not in `_Unwind_Resume`."""
        is_eabi = bool(re.search("eabi|android|ohos", self.environment))
        return is_eabi and self.exception_handling is ExceptionHandling.ARM_EHABI

    @property
    def is_sjlj(self) -> bool:
        return self.exception_handling is ExceptionHandling.SJLJ

    @property
    def has_funclet_tables(self) -> bool:
        """Whether LLVM emits the tables that funclet personalities read."""
        return self.exception_handling is ExceptionHandling.WIN_EH

    @property
    def exception_handling(self) -> ExceptionHandling:
        if self.is_wasm or self.arch == "ve" or (self.is_x86_32 and self.os == "uefi"):
            return ExceptionHandling.NONE
        if self.is_windows:
            is_dwarf = self.is_x86_32 and self.environment in ("gnu", "cygnus", "itanium")
            return ExceptionHandling.DWARF_CFI if is_dwarf else ExceptionHandling.WIN_EH
        if self.arch == "arm" and self.is_darwin and not self.arch_name.endswith("v7k"):
            return ExceptionHandling.SJLJ
        if self.arch == "arm" and self.object_format == "elf" and self.os != "netbsd":
            return ExceptionHandling.ARM_EHABI
        return ExceptionHandling.AIX if self.os == "aix" else ExceptionHandling.DWARF_CFI


def _default_object_format(arch: str, os: str) -> str:
    if arch.startswith("wasm"):
        return "wasm"
    if os in _DARWIN:
        return "macho"
    return {"windows": "coff", "uefi": "coff", "aix": "xcoff", "zos": "goff"}.get(os, "elf")
