"""ehlab's speed as ratios to a peer in the same run. Each time is the median of several.

Usage: python benchmarks/speed.py LARGE.ll [NAME...]
It needs opt-22, llc-22, psutil, and Linux with two cores.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

import llvmlite.binding as llvm
import psutil

import ehlab


def compare(title: str, ours: Callable[[], object], peer: Callable[[], object], runs: int) -> None:
    """The two take turns, so that both meet the same noise. A first turn warms them."""
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(runs + 1):
        for work, taken in zip((ours, peer), times, strict=True):
            start = time.perf_counter()
            work()
            taken.append(time.perf_counter() - start)
    mine, theirs = (statistics.median(taken[1:]) for taken in times)
    print(f"{title}: {mine / theirs:.2f}x ({mine:.3f} s against {theirs:.3f} s)")


def command(*words: object) -> Callable[[], object]:
    return lambda: subprocess.run(list(map(str, words)), check=True)


def model(path: Path) -> None:
    def walk() -> int:
        module = llvm.parse_assembly(path.read_text())
        blocks = (block for function in module.functions for block in function.blocks)
        return sum(1 for block in blocks for inst in block.instructions for _ in inst.operands)

    title = "load and model every function / llvmlite's parse and walk (target 1x)"
    compare(title, lambda: [function.blocks for function in ehlab.load(path)], walk, 5)


def one_function(path: Path) -> None:
    largest = max(ehlab.load(path), key=lambda function: len(function.blocks)).name
    opt = command("opt-22", "-S", "-passes=verify", path, "-o", os.devnull)
    title = "load and open the largest function / opt -S -passes=verify (target 2x)"
    compare(title, lambda: ehlab.load(path)[largest].blocks, opt, 9)


def measure(path: Path) -> None:
    llc = command("llc-22", "-O2", path, "-o", os.devnull)
    title = "load and sjlj.measure, one policy / llc -O2 (target 2.5x)"
    compare(title, lambda: ehlab.sjlj.measure([ehlab.load(path)], policies=["llvm"]), llc, 3)


def importing(_: Path) -> None:
    ours, pandas = (command(sys.executable, "-c", f"import {name}") for name in ("ehlab", "pandas"))
    compare("import ehlab / import pandas (target under 1x)", ours, pandas, 5)


def survey(_: Path) -> None:
    two = sorted(os.sched_getaffinity(0))[:2]
    slow, _memory = _survey(200, two[:1])
    fast, large = _survey(200, two)
    _time, small = _survey(20, two)
    print(f"survey of 200, two cores / one (target 1.7x): {slow / fast:.2f}x the speed", end=" ")
    print(f"({fast:.1f} s against {slow:.1f} s)")
    print(f"peak memory of all its processes, 200 modules / 20: {large / small:.2f}x", end=" ")
    print(f"({large >> 20} MiB against {small >> 20} MiB)")


def _survey(size: int, cores: list[int]) -> tuple[float, int]:
    """The whole `ehlab survey` command on samples, each made distinct: seconds and peak bytes."""
    names = ehlab.samples.names()
    with tempfile.TemporaryDirectory() as folder:
        for number, name in zip(range(size), cycle(names[:: len(names) // 20][:20])):
            text = ehlab.samples.path(name).read_text()
            Path(folder, f"{number}.ll").write_text(f"{text}; {number}\n")
        words = [sys.executable, "-m", "ehlab", "survey", folder, "-o", f"{folder}/results"]
        start, peak = time.perf_counter(), 0
        with psutil.Popen([*words, "--no-progress"], stdout=subprocess.DEVNULL) as process:
            process.cpu_affinity(cores)
            while process.poll() is None:
                peak = max(peak, _memory_under(process))
                time.sleep(0.2)
        return time.perf_counter() - start, peak


def _memory_under(process: psutil.Process) -> int:
    try:
        return sum(p.memory_info().rss for p in [process, *process.children(recursive=True)])
    except psutil.NoSuchProcess:
        return 0


if __name__ == "__main__":
    for benchmark in (model, one_function, measure, importing, survey):
        if benchmark.__name__ in sys.argv[2:] or not sys.argv[2:]:
            benchmark(Path(sys.argv[1]))
