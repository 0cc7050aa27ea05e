"""Run a real program, and check that exception flow predicted every exception that it threw.

Usage: python benchmarks/flow_runs.py [--flags 'FLAGS'] [--keep FOLDER] [--run 'ARGS']... FILES...

The files are built at -O0, and run under `ehlab.record`. A type counts as
predicted only where the flow names it: `unknown` predicts nothing. It exits 1 on any miss.
"""

from __future__ import annotations

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import ehlab
from ehlab.llvm.demangling import demangle

CLANG = "clang++-22"


class Seen(NamedTuple):
    """That a type left a function, or was caught in it. A constructor may have several names."""

    fate: str
    names: tuple[str, ...]
    type: str


def build(files: Sequence[str], flags: Sequence[str], folder: Path) -> Path:
    def compile_one(number: int, file: str) -> Path:
        output = folder / f"{number}-{Path(file).stem}.o"
        if not output.exists():
            command = [CLANG, *flags, "-O0", "-w", "-c", file, "-o", str(output)]
            subprocess.run(command, check=True)
        return output

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_one, range(len(files)), files))
    subprocess.run([CLANG, "-pthread", *objects, "-o", folder / "program"], check=True)
    return folder / "program"


def observe(program: Path, runs: Sequence[str]) -> tuple[int, set[Seen]]:
    """The number of exceptions, and what they did in the program's own functions."""
    listing = subprocess.check_output(["nm", "--defined-only", program], text=True)
    by_address = defaultdict(list)
    for address, _, name in map(str.split, listing.splitlines()):
        by_address[address].append(name)
    aliases = {name: tuple(names) for names in by_address.values() for name in names}
    flights = [flight for words in runs for flight in ehlab.record(program, args=words).flights]
    seen = {
        Seen("leaves" if index else "is caught in", aliases[frame.function], flight.type)
        for flight in flights
        if flight.catcher is not None and not flight.is_fatal
        for index, frame in enumerate(flight.frames[flight.catcher :])
        if frame.function in aliases
    }
    return sum(flight.throws for flight in flights), seen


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
