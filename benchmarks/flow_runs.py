"""Run a real program, and check that exception flow predicted every exception that it threw.

Usage: python benchmarks/flow_runs.py [--flags 'FLAGS'] [--keep FOLDER] [--run 'ARGS']... FILES...

The files are built at -O0 with flow_recorder.cpp, for Linux and libstdc++. A type counts as
predicted only where the flow names it: `unknown` predicts nothing. It exits 1 on any miss.
"""

from __future__ import annotations

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import ehlab
from ehlab.abi.type_names import canonical
from ehlab.llvm.demangling import demangle

CLANG = "clang++-22"
RECORDER = Path(__file__).with_name("flow_recorder.cpp")


class Seen(NamedTuple):
    """That a type left a function, or was caught in it. A constructor may have several names."""

    fate: str
    names: tuple[str, ...]
    type: str


def build(files: Sequence[str], flags: Sequence[str], folder: Path) -> Path:
    def compile_one(number: int, file: str | Path, own_flags: Sequence[str]) -> Path:
        output = folder / f"{number}-{Path(file).stem}.o"
        if not output.exists():
            command = [CLANG, *own_flags, "-O0", "-w", "-c", file, "-o", output]
            subprocess.run(command, check=True)
        return output

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_one, range(len(files)), files, [flags] * len(files)))
    objects.append(compile_one(len(files), RECORDER, []))
    subprocess.run([CLANG, "-no-pie", "-pthread", *objects, "-o", folder / "program"], check=True)
    return folder / "program"


def observe(program: Path, runs: Sequence[str]) -> tuple[int, set[Seen]]:
    """The number of exceptions, and what they did in the program's own functions."""
    log = program.with_name("exceptions.log")
    log.write_text("")
    for arguments in runs:
        command = [str(program), *shlex.split(arguments)]
        subprocess.run(command, env=os.environ | {"FLOW_LOG": str(log)}, capture_output=True)
    listing = subprocess.check_output(["nm", "-S", "--defined-only", program], text=True)
    names, ends = defaultdict(list), {}
    for fields in map(str.split, listing.splitlines()):
        if len(fields) == 4 and fields[2] in "tTwW":
            names[int(fields[0], 16)].append(fields[3])
            ends[int(fields[0], 16)] = int(fields[0], 16) + int(fields[1], 16)
    starts = sorted(names)
    lines = log.read_text().splitlines()
    seen = set()
    for mangled, *addresses in map(str.split, set(lines)):
        thrown = canonical(demangle([f"_ZTI{mangled.lstrip('*')}"])[0])
        for index, address in enumerate(int(each, 16) - 1 for each in addresses):
            start = starts[bisect_right(starts, address) - 1]
            if start <= address < ends[start] and not names[start][0].startswith("_Unwind_"):
                seen.add(Seen("leaves" if index else "is caught in", tuple(names[start]), thrown))
    return len(lines), seen


def missed(flow: ehlab.ExceptionFlow, seen: set[Seen]) -> list[Seen]:
    predicted = {("leaves", row.function, row.type) for row in flow.escapes.itertuples()}
    for function, types in zip(flow.handlers["function"], flow.handlers["types"], strict=True):
        predicted |= {("is caught in", function, thrown) for thrown in types}
    return sorted(
        each for each in seen if not any((each.fate, n, each.type) in predicted for n in each.names)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--flags", default="", type=shlex.split)
    parser.add_argument("--run", action="append", help="the arguments of one run")
    parser.add_argument("--keep", type=Path, help="build here, and reuse the objects that are here")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        count, seen = observe(build(args.files, args.flags, folder), args.run or [""])
    flow = ehlab.exception_flow(args.files, args.flags, system_headers=True)
    misses = missed(flow, seen)
    for fate, names, thrown in misses:
        print(f"not predicted: {thrown} {fate} {demangle(names[:1])[0]}")
    types = len({each.type for each in seen})
    print(f"{count} exceptions of {types} types; {len(seen)} distinct facts, {len(misses)} missed")
    return 1 if misses or not seen else 0


if __name__ == "__main__":
    sys.exit(main())
