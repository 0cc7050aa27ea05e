"""`validate` catches a cleanup that was dropped from real code, and never calls that code right.

Each mutant loses one `operator delete` that only unwinding reaches, in optimized library code.
"""

from __future__ import annotations

import random
import time
from pathlib import Path

from quiet import PROGRAMS
from tools import is_built, run

import ehlab

CAUGHT = 0.80


def unwinding_deletes(function: ehlab.Function) -> list:
    normal, pending = set(), [function.blocks[0]]
    while pending:
        if (block := pending.pop()).name not in normal and block.pad is None:
            normal.add(block.name)
            pending += block.successors
    return [
        call
        for call in function.calls()
        if call.opcode == "call"
        and call.block.name not in normal
        and getattr(call.callee, "name", "").startswith(("_ZdlPv", "_ZdaPv"))
    ]


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    verdicts: list[str] = []
    start = time.perf_counter()
    for source in programs or PROGRAMS:
        path = folder / f"{source.stem}.ll"
        flags = "-std=c++17 -w -O2 -fno-discard-value-names -S -emit-llvm".split()
        if not is_built(path, source):
            run("clang++-22", *flags, source, "-o", path)
        before, chance = ehlab.load(path), random.Random(seed)
        names = [
            f.name
            for f in before.functions
            if f.invokes() and f.name != "main" and unwinding_deletes(f)
        ]
        for name in chance.sample(names, min(count, len(names))):
            after = before.copy()
            call = chance.choice(unwinding_deletes(after[name]))
            where = call.block.name
            call.erase()
            result = ehlab.validate(before, after, functions=[name], progress=False)
            verdicts.append(result.functions.verdict.iloc[0])
            if verdicts[-1] != "differs":
                print(f"{source.name}: {name[:70]}: the delete in %{where} is gone: {verdicts[-1]}")
    caught, passed = verdicts.count("differs"), verdicts.count("agrees")
    figure = (
        f"of {len(verdicts)} mutants, {caught} caught and {passed} called right, "
        f"{(time.perf_counter() - start) / len(verdicts):.1f} s each"
    )
    return not passed and caught >= CAUGHT * len(verdicts), figure
