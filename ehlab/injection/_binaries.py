"""What an executable or a shared library says about itself, with no debug information."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from ehlab.llvm.lsda import Lsda
from ehlab.llvm.objects import DAMAGE, read_object
from ehlab.llvm.unwind_tables import frames
from ehlab.support.errors import Error, NotApplicable

_NEW = re.compile(r"_Zn[wa]m|_ZL\d+operator_new_")
_SANITIZERS = {"__asan_init": "Address", "__tsan_init": "Thread", "__msan_init": "Memory"}
# By a symbol that a program of each defines or imports.
_FRAMEWORKS = {
    "GoogleTest": ("_ZN7testing8internal23MakeAndRegisterTestInfo", "_ZN7testing8UnitTest3RunEv"),
    "Catch2": ("_ZN5Catch7AutoRegC",),
    "doctest": ("_ZN7doctest6detail7regTest",),
}


class Symbol(NamedTuple):
    start: int
    end: int
    name: str


class Binary:
    def __init__(self, path: str) -> None:
        self.path = path
        self.image = read_object(Path(path).read_bytes(), path)

    @cached_property
    def functions(self) -> list[Symbol]:
        """Those that it defines, by address."""
        starts = ((self.image.address_of(s.place), s) for s in self.image.symbols if s.is_function)
        return sorted({Symbol(start, start + (s.size or 0), s.name) for start, s in starts})

    @cached_property
    def names(self) -> frozenset[str]:
        """Of all that it defines or imports."""
        names = [*self.image.imports, *(symbol.name for symbol in self.image.symbols)]
        return frozenset(name.partition("@")[0] for name in names)

    def function_at(self, address: int) -> Symbol | None:
        index = bisect_right(self.functions, address, key=lambda symbol: symbol.start)
        found = self.functions[index - 1] if index else None
        return found if found and address < found.end else None

    def section(self, name: str) -> bytes:
        """Empty where there is no such section."""
        return next((each.data for each in self.image.sections.values() if each.name == name), b"")

    def call_sites(self) -> Iterator[tuple[int, int, int]]:
        """The start and end of each range of code that has a pad, and the pad."""
        image = self.image
        for frame in frames(image) if self.section(".gcc_except_table") else ():
            function = image.address_of(frame.code)
            if place := frame.handler_data:
                for site in Lsda(image.at(place), "table").call_sites:
                    if site.pad and site.start is not None and site.length:
                        start = function + site.start
                        yield start, start + site.length, function + site.pad

    @cached_property
    def operators_new(self) -> list[Symbol]:
        """Its own: of a static C++ library, or the program's replacements."""
        return [symbol for symbol in self.functions if _NEW.match(symbol.name)]

    @cached_property
    def hides_unwinder(self) -> bool:
        """Whether it has its own copy of the C++ runtime, whose calls no library can see."""
        return any(symbol.name == "__gxx_personality_v0" for symbol in self.functions)

    @cached_property
    def sanitizer(self) -> str:
        """The one that it was built with, among those that have a heap of their own."""
        return next((f"{kind}Sanitizer" for s, kind in _SANITIZERS.items() if s in self.names), "")

    @cached_property
    def framework(self) -> str:
        """The one that its tests are written for, if it is one that we know."""
        marks = _FRAMEWORKS.items()
        return next((k for k, starts in marks if any(n.startswith(starts) for n in self.names)), "")

    def require_dynamic(self) -> None:
        if not self.section(".interp"):
            raise NotApplicable(
                f"{self.path}: it is a library or is linked statically, so nothing can be "
                "preloaded into it. Give a program that was linked without -static"
            )


def is_elf(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            return file.read(4) == b"\x7fELF"
    except OSError:
        return False


def binary(path: str) -> Binary | None:
    """None for a script, and for a file that is gone or has no table of sections to read."""
    if not os.path.isfile(path) or not is_elf(path):
        return None
    status = os.stat(path)
    return _binary(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _binary(path: str, *version: int) -> Binary | None:
    try:
        return Binary(path)
    except (Error, *DAMAGE):
        return None
