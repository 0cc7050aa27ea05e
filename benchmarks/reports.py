"""The time of a report and the memory of a survey, as ratios to another checkout of ehlab.

Usage: python benchmarks/reports.py CHECKOUT [report] [memory]
"""

from __future__ import annotations

import contextlib
import os
import re
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

import ehlab

LINES = 500_000
_HERE = Path(__file__).resolve().parents[1]
_DEFINITION = re.compile(r"^define .*?@[\w.]+(?=\()(?s:.*?)\n}\n", re.M)
_DEBUG_OR_COMDAT = re.compile(
    r",? !dbg !\d+|^ +#dbg_.*\n| comdat(?:\(.*?\))?(?= align| pers| {)", re.M
)


class Cost(NamedTuple):
    seconds: float
    all_bytes: int  # the peak resident size of all its processes together
    largest_bytes: int  # of any one of them


def cost(checkout: Path, arguments: list[str], folder: str, watch_memory: bool) -> Cost:
    command = [sys.executable, "-m", "ehlab", *arguments]
    start, together, largest = time.perf_counter(), 0, 0
    with psutil.Popen(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(checkout)}) as main:
        while watch_memory and main.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                sizes = [each.memory_info().rss for each in (main, *main.children(recursive=True))]
                together, largest = max(together, sum(sizes)), max(largest, *sizes)
            time.sleep(0.2)
    if main.returncode:
        sys.exit(f"ehlab {' '.join(arguments)} failed in {checkout}")
    return Cost(time.perf_counter() - start, together, largest)


def large_module(lines: int) -> str:
    """A sample of optimized C++, with its functions copied under new names."""
    text = _DEBUG_OR_COMDAT.sub("", ehlab.samples.path("json-parser.linux").read_text())
    functions = "".join(_DEFINITION.findall(text))
    copies = (
        re.sub(r"(?m)^(define .*?@[\w.]+)\(", rf"\1.{number}(", functions)
        for number in range(lines // functions.count("\n"))
    )
    return text + "".join(copies)


def report(other: Path, folder: str) -> None:
    theirs, ours = (cost(each, ["report"], folder, False).seconds for each in (other, _HERE))
    print(f"report on the samples: {ours / theirs:.2f}x ({ours:.1f} s against {theirs:.1f} s)")


def memory(other: Path, folder: str) -> None:
    Path(folder, "large.ll").write_text(large_module(LINES))
    theirs, ours = (
        cost(each, ["survey", "large.ll", "--no-progress", "-o", output], folder, True)
        for each, output in [(other, "theirs"), (_HERE, "ours")]
    )
    print(f"survey of {LINES:,} lines: {ours.seconds:.0f} s against {theirs.seconds:.0f} s")
    for title, new, old in zip(("all processes", "the largest"), ours[1:], theirs[1:], strict=True):
        print(f"  peak memory, {title}: {new / old:.2f}x ({new >> 20} MiB against {old >> 20} MiB)")


if __name__ == "__main__":
    for benchmark in (report, memory):
        if benchmark.__name__ in sys.argv[2:] or not sys.argv[2:]:
            with tempfile.TemporaryDirectory() as scratch:
                benchmark(Path(sys.argv[1]).resolve(), scratch)
