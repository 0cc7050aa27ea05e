"""Link objects with the SjLj runtime, and run the program under qemu while counting."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from ehlab.llvm.emulation import build, link, require_qemu
from ehlab.llvm.objects import read_object
from ehlab.llvm.tools import Finished, major_version, run_tool
from ehlab.support.errors import Error

TARGET = "--target=armv7-linux-gnueabihf"
_HERE = Path(__file__).parent
_WRAPPED = ("_Unwind_RaiseException", "_Unwind_Resume_or_Rethrow")


class Profile(NamedTuple):
    """By symbol. Both are empty where qemu ended without reporting."""

    instructions: Counter[str]
    entries: Counter[str]


class Toolchain:
    """Keeps its files in `folder`. Making one checks that all the tools are there and work."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._qemu = require_qemu("arm", ". ehlab.sjlj.measure gives static counts without it")
        self._runtime, self._counter = folder / "runtime.o", folder / "counter.so"
        flags = [TARGET, "-marm", "-O2", "-funwind-tables", "-fno-pic", "-c"]
        build("arm", "the SjLj runtime", folder, *flags, _HERE / "runtime.c", "-o", self._runtime)
        # qemu 9 stopped loading plugins of the first version, though these calls did not change.
        is_recent = major_version(self._qemu) >= 9
        flags = ["-O2", "-shared", "-fPIC", f"-DPLUGIN_VERSION={2 if is_recent else 1}"]
        files = (_HERE / "counter.c", "-o", self._counter)
        build("arm", "the instruction counter", folder, *flags, *files)

    def link(self, objects: Sequence[bytes], *, sjlj: bool) -> Path:
        """Statically, so that no count includes a dynamic linker's work."""
        runtime = [str(self._runtime), *(f"-Wl,--wrap={name}" for name in _WRAPPED)] if sjlj else []
        return link("arm", Path(mkdtemp(dir=self._folder)), objects, "-static", *runtime)

    def run(
        self, program: Path, args: Sequence[str], stdin: bytes, timeout: float | None, doing: str
    ) -> tuple[Finished, Profile]:
        counts = program.with_name("counts")
        counter, out = (str(path).replace(",", ",,") for path in (self._counter, counts))
        options = ["-plugin", f"{counter},out={out}", "-0", "program"]
        command = [self._qemu, *options, str(program), *args]
        done = run_tool(command, stdin, doing=doing, timeout=timeout)
        if done.status > 0 and not counts.exists():
            raise Error(f"{self._qemu} could not count instructions: {done.stderr.strip()[:400]}")
        return done, _profile(counts.read_text() if counts.exists() else "", program.read_bytes())


def _profile(counts: str, image: bytes) -> Profile:
    names = _functions(image)
    starts, profile = sorted(names), Profile(Counter(), Counter())
    for line in counts.splitlines():
        address, size, runs = map(int, line.split())
        start = starts[bisect_right(starts, address) - 1]
        profile.instructions[names[start]] += size * runs
        profile.entries[names[start]] += runs if address == start else 0
    return profile


def _functions(image: bytes) -> dict[int, str]:
    """The name at each function's address; of aliases, the shortest."""
    program, symbols = read_object(image), [(0, False, 0, "")]
    for (name, *_), ((place, size), *_) in program.functions():
        address = program.sections[place.section].address + place.offset
        # An empty function shares its address with the next.
        symbols.append((address, not size, len(name), name))
    return {at: name for at, _, _, name in sorted(symbols, reverse=True)}
