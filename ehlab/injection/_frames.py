"""From return addresses to functions and lines, and whose code each is."""

from __future__ import annotations

import os
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ehlab.abi.display_names import abbreviate
from ehlab.abi.type_names import canonical
from ehlab.injection._binaries import Symbol, binary
from ehlab.ir.symbols import function_name
from ehlab.llvm.demangling import demangle
from ehlab.llvm.tools import find_tool, run_tool
from ehlab.results.finding import place
from ehlab.support.errors import NotFound
from ehlab.support.text import readable

_TOOLCHAIN_LIBRARY = re.compile(
    r"(?:lib(?:c|m|dl|rt|pthread|stdc\+\+|c\+\+|c\+\+abi|gcc_s|unwind|gomp|omp|asan)|libclang_rt[-.\w]*|ld-linux[-\w]*)\.so"
)
_TOOLCHAIN_HEADER = re.compile(r"/include/(?:[^/]+/)?c\+\+/|/lib/(?:clang|gcc)/|/libstdc\+\+-v3/")
_TOOLCHAIN_SYMBOL = re.compile(
    r"_ZZ?N?[KVRO]*(?:S[tabsiod]|9__gnu_cxx|10__cxxabiv1)|_Z[nd][wal]|_ZL\d+operator_new_"
    r"|_start$|__(?:clang_call|cxa|gxx|libc)_|_Unwind_"
    r"|_ZZ?N\d+__(?:asan|sanitizer)|_ZL\d+asan_|_+(?:asan|interceptor)_"
)
_FRAMEWORK_SYMBOL = re.compile(r"_ZZ?N[KVRO]*(?:7testing|5Catch|7doctest)")
_TERMINATING = re.compile(
    r"_ZSt9terminatev|_ZN10__cxxabiv111__terminate|__\w+_call_terminate|__gxx_personality"
)
_POSITION = re.compile(r"(.*?):(\d+|\?)(?::(\d+))?(?: \(discriminator \d+\))?")


class Address(NamedTuple):
    """A return address, as an offset in a file."""

    module: str
    offset: int

    @property
    def caller(self) -> Symbol | None:
        module = binary(self.module)
        return module.function_at(self.offset - 1) if module else None


class Frame(NamedTuple):
    """A function at a call. Code that was inlined gives several for one address."""

    function: str  # the linkage name
    name: str
    file: str  # the executable or library, where it has no debug information
    line: int | None
    column: int
    address: Address
    is_inlined_caller: bool = False

    @property
    def where(self) -> str:
        file = os.path.basename(self.file)
        return place(file, self.line) if self.line else f"{file}+{self.address.offset:#x}"

    @property
    def is_toolchain(self) -> bool:
        """Whether it is of the C or C++ library, or of the compiler's runtime."""
        is_by_name = is_toolchain(self.function, self.address.module)
        return is_by_name or bool(_TOOLCHAIN_HEADER.search(self.file))

    @property
    def is_framework(self) -> bool:
        return is_framework(self.function)

    @property
    def is_terminating(self) -> bool:
        """Whether it is of `std::terminate`, or of the unwinder's way there."""
        return bool(_TERMINATING.match(self.function))

    def is_same_call(self, other: Frame) -> bool:
        if self.is_inlined_caller and other.is_inlined_caller:
            return self[:5] == other[:5]
        return self.address == other.address and self.function == other.function

    def is_same_function(self, other: Frame) -> bool:
        return (self.function, self.address.module) == (other.function, other.address.module)


def is_toolchain(symbol: str, module: str) -> bool:
    return bool(_TOOLCHAIN_SYMBOL.match(symbol) or is_toolchain_library(module))


def is_toolchain_library(module: str) -> bool:
    return bool(_TOOLCHAIN_LIBRARY.match(os.path.basename(module)))


def is_framework(symbol: str) -> bool:
    """Whether it is a function of GoogleTest, Catch2 or doctest."""
    return bool(_FRAMEWORK_SYMBOL.match(symbol))


def binutil(name: str, llvm_name: str) -> str:
    """LLVM's program, or else that of GNU binutils, which comes with any compiler."""
    if found := find_tool(llvm_name) or shutil.which(name):
        return found
    raise NotFound(f"this needs {llvm_name} or {name}; install llvm or binutils")


class Symbolizer:
    """Starting the tool is what costs, so `load` takes many addresses at once."""

    def __init__(self) -> None:
        self._frames: dict[Address, list[Frame]] = {}
        self._types: dict[str, str] = {}

    def load(self, addresses: Iterable[Address]) -> None:
        wanted: dict[str, list[Address]] = defaultdict(list)
        for address in sorted(set(addresses) - self._frames.keys()):
            wanted[address.module].append(address)
        found = [frame for group in wanted.values() for frame in _looked_up(group)]
        symbols = list({frame.function for frame in found})
        names = dict(zip(symbols, demangle(symbols) if symbols else (), strict=True))
        for frame in found:
            name = function_name(names[frame.function]) or f"the code at {frame.address.offset:#x}"
            self._frames.setdefault(frame.address, []).append(frame._replace(name=name))

    def frames(self, stack: Sequence[Address]) -> list[Frame]:
        """The outermost first, so that two stacks can be compared by index."""
        if not all(address in self._frames for address in stack):
            self.load(stack)
        return [frame for address in stack for frame in self._frames[address]][::-1]

    def type_name(self, mangled: str) -> str:
        """As exception flow spells it."""
        if mangled and mangled not in self._types:
            self._types[mangled] = canonical(demangle([f"_ZTI{mangled}"])[0])
        return self._types.get(mangled, "a foreign exception")


def shortened(name: str) -> str:
    """A frame's name, for a sentence. Without parameters, `operator()` would lose its own."""
    return abbreviate(f"{name}()") if "::" in name else name


def innermost_own(frames: Sequence[Frame]) -> Frame | None:
    return next((frame for frame in reversed(frames) if not frame.is_toolchain), None)


def _looked_up(addresses: list[Address]) -> Iterator[Frame]:
    module = addresses[0].module
    said = ""
    if os.path.isfile(module):
        tool = binutil("addr2line", "llvm-symbolizer")
        options = ["--no-demangle", "--no-debuginfod"] if "symbolizer" in tool else []
        calls = "".join(f"{address.offset - 1:#x}\n" for address in addresses)
        command = [tool, *options, "-a", "-f", "-i", "-e", module]
        said = readable(run_tool(command, calls.encode(), doing=f"{module}: {tool}").stdout)
    own = None if is_toolchain_library(module) else binary(module)
    intercepted = own.names if own and own.sanitizer else ()
    answers = re.split(r"(?m)^0x[0-9a-f]+\n", said)[1:]
    for address, answer in zip(addresses, answers or ["??\n??:0"] * len(addresses), strict=True):
        lines = answer.strip().splitlines()
        for depth, (function, position) in enumerate(zip(lines[::2], lines[1::2], strict=True)):
            parts = _POSITION.fullmatch(position)
            file, line, column = parts.groups("0") if parts else ("??", "0", "0")
            number = int(line) if line.isdigit() else 0
            file = os.path.normpath(file) if number or os.path.isabs(file) else module
            function = "" if function == "??" else function.partition(".")[0]  # as of f.cold
            if f"__interceptor_{function}" in intercepted:  # the sanitizer's, by another name
                function = f"__interceptor_{function}"
            yield Frame(function, "", file, number or None, int(column), address, depth > 0)
