"""`ehlab.sjlj.measure` against `llc-22 -O2`, both generating code for the same functions.

Usage: python benchmarks/measure.py LARGE.ll [RUNS]

`measure` reports only the functions that have an invoke. So both sides get a file in which every
other function is only declared. ehlab loads it, and uses all cores; llc uses one.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import ehlab

TARGET = 1.8


def extract(path: Path, smaller: Path) -> int:
    names = [function.name for function in ehlab.load(path) if function.contains("invoke")]
    chosen = [f"--func={name}" for name in names]
    subprocess.run(["llvm-extract-22", "-S", *chosen, path, "-o", smaller], check=True)
    return len(names)


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main(path: Path, runs: int) -> int:
    with TemporaryDirectory() as folder:
        file = Path(folder, "same-functions.ll")
        count = extract(path, file)

        def ours() -> None:
            assert len(ehlab.sjlj.measure(ehlab.load(file), "llvm")) == count

        def llc() -> None:
            subprocess.run(["llc-22", "-O2", file, "-o", os.devnull], check=True)

        # The two take turns, so that both meet the same noise. A first turn warms them.
        turns = [(timed(ours), timed(llc)) for _ in range(runs + 1)][1:]
    mine, theirs = (statistics.median(times) for times in zip(*turns, strict=True))
    print(f"{count} functions, {os.cpu_count()} cores: {mine:.2f} s against {theirs:.2f} s")
    print(f"load and sjlj.measure, one policy / llc -O2: {mine / theirs:.2f}x (target {TARGET}x)")
    return int(mine / theirs > TARGET)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 5))
