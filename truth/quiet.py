"""`validate` accepts what `opt -O2` does to real libraries, and reaches their live landing pads."""

from __future__ import annotations

import random
import time
from pathlib import Path

from tools import ROOT, is_built, run

import ehlab

CHECKED, REACHED = 0.95, 0.90
PROGRAMS = sorted(ROOT.glob("benchmarks/real-programs/*.cpp"))


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    verdicts: list[str] = []
    statuses: list[str] = []
    seconds = 0.0
    for source in programs or PROGRAMS:
        raw, optimized = (folder / f"{source.stem}.{kind}.ll" for kind in ("raw", "O2"))
        flags = "-std=c++17 -w -O2 -Xclang -disable-llvm-passes -S -emit-llvm".split()
        if not is_built(optimized, source):
            run("clang++-22", *flags, source, "-o", raw)
            run("opt-22", "-O2", "-S", raw, "-o", optimized)
        before, after = ehlab.load(raw), ehlab.load(optimized)
        private = {
            line.split("@")[1].split("(")[0].strip('"')
            for line in optimized.read_text().splitlines()
            if line.startswith("define internal")
        }
        known = {function.name for function in before.functions} - private
        names = sorted(f.name for f in after.functions if f.name in known and f.invokes())
        names = random.Random(seed).sample(names, min(count, len(names)))
        start = time.perf_counter()
        result = ehlab.validate(before, after, functions=names)
        seconds += time.perf_counter() - start
        for row in result.functions.itertuples():
            if row.verdict in ("differs", "not checked"):
                print(f"{source.name}: {row.function[:70]}: {row.verdict}: {str(row.reason)[:160]}")
        verdicts += list(result.functions.verdict)
        pads = result.pads[(result.pads.version == "after") & result.pads.function.isin(names)]
        statuses += list(pads.status)
    alarms, checked = verdicts.count("differs"), 1 - verdicts.count("not checked") / len(verdicts)
    share, dead = (statuses.count(status) / len(statuses) for status in ("reached", "dead"))
    figure = (
        f"{alarms} false alarms in {len(verdicts)} functions, {checked:.0%} checked, "
        f"{share:.0%} of {len(statuses)} pads reached, {share + dead:.0%} reached or shown dead, "
        f"{seconds / len(verdicts):.1f} s a function"
    )
    return alarms == 0 and checked >= CHECKED and share + dead >= REACHED, figure
