"""Apply every patch that `ehlab.costs.advise` gives for a CMake library, and run its own tests.

Usage: python benchmarks/advice.py SOURCE_FOLDER LIBRARY [--cmake='ARGUMENTS'] [--tests='ARGUMENTS']

A copy is built for release as a shared library, with the compiler that CMake chooses. LIBRARY is
the name of that file, such as libyaml-cpp.so, and --cmake should leave nothing else to build. The
saving is in all the sections that the library loads, by llvm-readelf. With --tests, the patched
copy is built again with those arguments too, at -O0 to save time, and ctest runs its tests against
the optimized library.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import ehlab
from ehlab.support.cores import cores
from ehlab.support.text import readable, to_bytes

TARGET = 0.10  # of what exceptions add
_RELEASE = "-DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON"


def tool(*words: str | Path, stdin: bytes = b"") -> str:
    done = subprocess.run(words, input=stdin, capture_output=True, check=False)
    if done.returncode:
        sys.exit(readable(done.stdout[-3000:] + done.stderr[-3000:]))
    return readable(done.stdout)


def build(arguments: str, folder: str = "built") -> float:
    """Gives the seconds that it took."""
    tool("cmake", "-B", folder, "-G", "Ninja", *_RELEASE.split(), *shlex.split(arguments))
    start = time.perf_counter()
    tool("ninja", "-C", folder, f"-j{cores()}")
    return time.perf_counter() - start


def loaded_bytes(library: str) -> int:
    listed = tool("llvm-readelf-22", "-SW", next(Path("built").rglob(library)))
    rows = re.findall(r"\] \S+ +(\w+) +\w+ \w+ (\w+) \w\w +\w*A", listed)
    return sum(int(size, 16) for kind, size in rows if kind != "NOBITS")


def main(library: str, cmake: str, tests: str | None) -> int:
    seconds, before = build(cmake), loaded_bytes(library)
    start = time.perf_counter()
    found = ehlab.costs.measure("built/compile_commands.json", cache="cache")
    advice = ehlab.costs.advise(found)
    builds = (time.perf_counter() - start) / seconds
    for row in advice.to_dict("records"):
        print(f"{row['saved_bytes']:>7,}  {row['advice']}")
        tool("patch", "-p0", "-F0", "--binary", stdin=to_bytes(row["patch"]))
    build(cmake)
    saved, added = before - loaded_bytes(library), int(found.by("build")["added_bytes"].sum())
    print(
        f"{library}: predicted {sum(advice.attrs['saved_together'].values()):,} bytes, and saved "
        f"{saved:,} of {before:,}. That is {saved / added:.0%} of the {added:,} that exceptions "
        f"add (target {TARGET:.0%}). The advice took {builds:.1f} builds.",
        flush=True,
    )
    if tests is not None:
        build(f"{cmake} -DCMAKE_CXX_FLAGS_RELEASE=-O0 {tests}", "tested")
        os.environ["LD_LIBRARY_PATH"] = str(next(Path("built").rglob(library)).parent.resolve())
        said = tool("ctest", "--test-dir", "tested", "--no-tests=error", "--verbose")
        print(*re.findall(r"(?m)\[  PASSED  \].*|^.*tests passed.*", said), sep="\n")
    return int(saved < TARGET * added)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("source")
    parser.add_argument("library")
    parser.add_argument("--cmake", default="")
    parser.add_argument("--tests")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(given.source, Path(scratch, "source"), copy_function=shutil.copyfile)
        with contextlib.chdir(copy):
            sys.exit(main(given.library, given.cmake, given.tests))
