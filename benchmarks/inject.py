"""`ehlab.inject` against rerunning a test program once for each allocation, under AddressSanitizer.

Usage: python benchmarks/inject.py FOLDER [--flags 'FLAGS'] [--sample N] FILES...

g++ builds the files twice in FOLDER: as they are for ehlab, and with inject_countdown.cpp for the
peer, which has nothing of ehlab's in it. Each of ehlab's findings is then repeated by the peer. The
peer fails every allocation in turn, or a seeded sample from which its time is scaled, and each
fault that it sees must be at one of ehlab's findings. With `--sample 0` it only repeats findings.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import ehlab
from ehlab.injection import Fault
from ehlab.project import in_parallel

TARGET = 5
MOST_TRIED = 40  # allocations, to repeat one finding
HANG_SECONDS = 6  # as long as ehlab gives a short test to confirm a hang
COUNTDOWN = Path(__file__).with_name("inject_countdown.cpp")
SANITIZER = {
    "ASAN_OPTIONS": "symbolize=0:handle_abort=1:malloc_context_size=60",
    "LSAN_OPTIONS": "use_stacks=0:use_registers=0",
}
Line = tuple[str, int]


class Report(NamedTuple):
    """One thing that the sanitizer saw. A leak has the lines of its allocation."""

    rule: str
    addresses: tuple[int, ...]


def build(files: Sequence[str], flags: Sequence[str], program: Path, *extra: str) -> Path:
    def compile_one(file: str) -> str:
        output = f"{program}-{Path(file).stem}.o"
        if not os.path.exists(output):
            subprocess.run(
                ["g++", "-g", "-w", *flags, *extra, "-c", file, "-o", output], check=True
            )
        return output

    objects = in_parallel(compile_one, files)
    subprocess.run(["g++", *objects, *flags, *extra, "-o", program], check=True)
    return program


class Peer:
    def __init__(self, program: Path) -> None:
        self.program = program
        self._lines: dict[int, Line] = {}

    def _run(self, args: Sequence[str], **variables: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            try:
                done = subprocess.run(
                    [self.program, *args],
                    env=os.environ | SANITIZER | variables,
                    cwd=folder,
                    capture_output=True,
                    timeout=HANG_SECONDS,
                )
            except subprocess.TimeoutExpired:
                return "hang"
        return done.stderr.decode(errors="replace")

    def allocations(self, args: Sequence[str] = ()) -> list[tuple[int, ...]]:
        path = self.program.with_suffix(".stacks")
        self._run(args, STACKS=str(path))
        with path.open() as lines:
            return [tuple(int(word, 16) - 1 for word in line.split()) for line in lines]

    def failing(self, nth: int, args: Sequence[str] = (), **variables: str) -> list[Report]:
        said = self._run(args, FAIL_AT=str(nth), **variables)
        if "LeakSanitizer" in said:
            parts = [("leak", part) for part in said.split("\n\n") if "Direct leak" in part]
        else:
            signs = ("terminate", "use-after-free", "double-free", "AddressSanitizer", "hang")
            parts = [(sign.replace(signs[3], "crash"), said) for sign in signs if sign in said][:1]
        stack = re.compile(r"#\d+ 0x(\w+)")
        return [
            Report(rule, tuple(int(a, 16) for a in stack.findall(part))) for rule, part in parts
        ]

    def lines(self, addresses: Iterable[int]) -> set[Line]:
        listed = list(addresses)
        if new := list(set(listed) - self._lines.keys()):
            command = ["addr2line", "-e", str(self.program)]
            said = subprocess.check_output(command, input="\n".join(map(hex, new)), text=True)
            for address, answer in zip(new, said.splitlines(), strict=True):
                file, _, line = answer.partition(" (")[0].rpartition(":")
                self._lines[address] = (os.path.normpath(file), int(line) if line.isdigit() else 0)
        return {self._lines[address] for address in listed}

    def shows(self, report: Report, fault: Fault) -> bool:
        if (report.rule == "leak") != (fault.rule == "leak"):
            return False
        if "terminate" in (report.rule, fault.rule):
            return report.rule == fault.rule
        telling = (fault, fault.steps[0] if fault.rule == "leak" else fault.steps[-1])
        return any((each.file, each.line) in self.lines(report.addresses) for each in telling)

    def repeats(self, fault: Fault) -> bool:
        """Fail allocations whose stacks pass the lines that the finding's exception does."""
        words = shlex.split(fault.repeat)
        args = words[words.index("--") + 2 :]
        stacks = self.allocations(args)
        self.lines(address for stack in set(stacks) for address in stack)
        passed = [
            (s.file, s.line) for s in fault.steps if s.action in ("throw", "leave", "cleanup")
        ]
        wanted = {*passed, (fault.file, fault.line)}
        scores = {stack: len(wanted & self.lines(stack)) for stack in set(stacks)}
        visits: Counter[tuple[int, ...]] = Counter()
        ranked = []
        for nth, stack in enumerate(stacks):
            visits[stack] += 1
            ranked.append((-scores[stack], visits[stack], nth))
        tried = [nth for *_, nth in sorted(ranked)[:MOST_TRIED]]
        # The slow unwinder also gets through libraries that have no frame pointers.
        options = f"{SANITIZER['ASAN_OPTIONS']}:fast_unwind_on_malloc=0"
        reports = (each for nth in tried for each in self.failing(nth, args, ASAN_OPTIONS=options))
        return any(self.shows(each, fault) for each in reports)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--flags", default="", type=shlex.split)
    parser.add_argument("--sample", type=int)
    args = parser.parse_args()
    (folder := args.folder.resolve()).mkdir(exist_ok=True)
    program = build(args.files, args.flags, folder / "plain")
    options = ("-fsanitize=address", "-no-pie", "-Wl,--wrap=main")
    peer = Peer(build([*args.files, str(COUNTDOWN)], args.flags, folder / "peer", *options))

    start = time.perf_counter()
    found = ehlab.inject(program, at="allocations")
    ours = time.perf_counter() - start
    print(
        f"ehlab: {found.headline}, in {ours:.1f} s;", found.tests.sum(numeric_only=True).to_dict()
    )
    holds = found.is_complete
    if args.sample != 0:
        count = len(peer.allocations())
        chosen = random.Random(0).sample(range(count), min(args.sample or count, count))
        start = time.perf_counter()
        reports = {each for listed in in_parallel(peer.failing, chosen) for each in listed}
        theirs = (time.perf_counter() - start) * count / len(chosen)
        print(f"peer: {len(chosen):,} of {count:,} allocations failed; {theirs:.0f} s for all")
        print(f"ehlab is {theirs / ours:.1f} times as fast (target {TARGET})")
        peer.lines(address for each in reports for address in each.addresses)
        unknown = [r for r in reports if not any(peer.shows(r, fault) for fault in found.faults)]
        print(f"{len(unknown)} of the peer's {len(reports)} distinct reports are at no finding")
        for rule, addresses in unknown[:20]:
            print(" ", rule, [f"{Path(f).name}:{n}" for a in addresses for f, n in peer.lines([a])])
        holds &= theirs / ours >= TARGET and not unknown
    for fault in found.faults:
        holds &= (is_repeated := peer.repeats(fault))
        print("repeated:" if is_repeated else "NOT repeated:", fault.finding.diagnostic)
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
