"""ehlab's speed as ratios to a peer in the same run. Each time is the median of several.

Usage: python benchmarks/speed.py LARGE.ll [NAME...]
It needs opt-22, psutil, and Linux with two cores.
"""

from __future__ import annotations

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from typing import TypeVar

import llvmlite.binding as llvm
import psutil

import ehlab

T = TypeVar("T")

_SURVEY = """
import sys, time
from ehlab import parse, survey
parse("")  # warms this process's own worker; the survey's workers start within the call
start = time.perf_counter()
survey(sys.argv[1], output=sys.argv[1] + "/results", progress=False)
print(time.perf_counter() - start)
"""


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

    title = "load and model every function / llvmlite's parse and walk (target 0.5x)"
    compare(title, lambda: [function.blocks for function in ehlab.load(path)], walk, 5)


def one_function(path: Path) -> None:
    largest = max(ehlab.load(path), key=lambda function: len(function.blocks)).name
    opt = command("opt-22", "-S", "-passes=verify", path, "-o", os.devnull)
    title = "load and open the largest function / opt -S -passes=verify (target 1.3x)"
    compare(title, lambda: ehlab.load(path)[largest].blocks, opt, 9)


def importing(_: Path) -> None:
    ours, pandas = (command(sys.executable, "-c", f"import {name}") for name in ("ehlab", "pandas"))
    compare("import ehlab / import pandas (target under 1x)", ours, pandas, 5)


def survey(_: Path) -> None:
    two = sorted(os.sched_getaffinity(0))[:2]
    turns = [[_survey(200, cores, _seconds) for cores in (two[:1], two)] for _ in range(3)]
    for index, span in enumerate(["the call", "the whole process"]):
        slow, fast = (statistics.median(turn[side][index] for turn in turns) for side in (0, 1))
        title = f"survey of 200, two cores / one, {span} (target 1.7x the speed)"
        print(f"{title}: {slow / fast:.2f}x ({fast:.1f} s against {slow:.1f} s)")
    # Watching memory takes a share of one core, so it has runs of its own.
    large, small = (_survey(size, two, _peak_memory) for size in (200, 20))
    title = "peak memory of all its processes, 200 modules / 20"
    print(f"{title}: {large / small:.2f}x ({large >> 20} MiB against {small >> 20} MiB)")


def _survey(size: int, cores: list[int], watch: Callable[[psutil.Popen], T]) -> T:
    """Watch a new process run the usual studies on samples, each made distinct."""
    names = ehlab.samples.names()
    with tempfile.TemporaryDirectory() as folder:
        for number, name in zip(range(size), cycle(names[:: len(names) // 20][:20])):
            text = ehlab.samples.path(name).read_text()
            Path(folder, f"{number}.ll").write_text(f"{text}; {number}\n")
        words = [sys.executable, "-c", _SURVEY, folder]
        with psutil.Popen(words, stdout=subprocess.PIPE) as process:
            process.cpu_affinity(cores)
            return watch(process)


def _seconds(process: psutil.Popen) -> tuple[float, float]:
    start = time.perf_counter()
    return float(process.communicate()[0]), time.perf_counter() - start


def _peak_memory(process: psutil.Popen) -> int:
    peak = 0
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.2)
    return peak


if __name__ == "__main__":
    for benchmark in (model, one_function, importing, survey):
        if benchmark.__name__ in sys.argv[2:] or not sys.argv[2:]:
            benchmark(Path(sys.argv[1]))
