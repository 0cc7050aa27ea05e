"""How much `ehlab record` slows a program.

Usage: python benchmarks/record.py [TURNS]

The program fills and sorts containers, and is run with and without `ehlab.record` in turns. Both
CPU times include starting the process. It then throws in a loop, for the cost of one throw.
"""

from __future__ import annotations

import resource
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import ehlab

TARGET = 1.05
THROWS = 200_000
SOURCE = """
#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>
[[gnu::noinline]] int parse(int depth) {
  if (!depth) throw std::runtime_error("bad");
  return parse(depth - 1) + std::to_string(depth).size();
}
int main(int count, char **words) {
  for (int i = 0; count > 1 && i < std::stoi(words[1]); i++) try { parse(4); } catch (...) {}
  for (int round = 0; count == 1 && round < 40; round++) {
    std::map<std::string, std::vector<int>> table;
    for (int i = 0; i < 100000; i++)
      table["an entry for " + std::to_string(i % 5003)].push_back(-i);
    for (auto &entry : table) std::sort(entry.second.begin(), entry.second.end());
  }
}
"""


def cpu_seconds(run: Callable[[], object]) -> float:
    """Of the processes that it starts. Other work on the machine moves this less than wall time."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run()
    return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def turn(program: Path, *args: str) -> tuple[float, float]:
    plain = cpu_seconds(lambda: subprocess.run([program, *args], check=True))
    return plain, cpu_seconds(lambda: ehlab.record(program, args=args))


def main(turns: int) -> int:
    with TemporaryDirectory() as folder:
        program = Path(folder, "program")
        command = ["g++", "-O2", "-g", "-xc++", "-", "-o", str(program)]
        subprocess.run(command, input=SOURCE, text=True, check=True)
        quiet = [turn(program) for _ in range(turns + 1)][1:]
        loud = [turn(program, str(THROWS)) for _ in range(3)]
    ratio = statistics.median(recorded / plain for plain, recorded in quiet)
    print(f"throwing nothing for {min(quiet)[0]:.2f} s: {ratio:.3f}x (target {TARGET}x)")
    plain, recorded = (statistics.median(each) / THROWS * 1e6 for each in zip(*loud, strict=True))
    print(f"one throw through five frames: {recorded:.1f} µs against {plain:.1f} µs")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 15))
