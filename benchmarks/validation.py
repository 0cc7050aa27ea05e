"""Time `ehlab.validate` against an earlier commit's, on real libraries before and after `opt -O2`.

    python benchmarks/validation.py [--count 4] [--seed 0] [--commit d56afcb] [SOURCE.cpp ...]

Both check the same functions, each on one core. A search stops at its first difference, so a false
alarm makes a version look faster than it is.
"""

from __future__ import annotations

import argparse
import inspect
import io
import json
import os
import random
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
FRONT_END = "-std=c++17 -w -O2 -Xclang -disable-llvm-passes -S -emit-llvm".split()


def measure(stems: list[str], count: int, seed: str) -> dict[str, Any]:
    """With whichever ehlab is on the path: for each source, the seconds and what was found."""
    import pandas  # noqa: F401 (importing it is no part of the work)

    import ehlab

    alone: Any = {"jobs": 1} if "jobs" in inspect.signature(ehlab.validate).parameters else {}
    rows = {}
    for stem in stems:
        before, after = (ehlab.load(f"{stem}.{kind}.ll") for kind in ("raw", "O2"))
        shared = (f for f in after.functions if f.linkage != "internal" and before.get(f.ref))
        names = sorted(function.name for function in shared if function.contains("invoke"))
        names = random.Random(seed).sample(names, min(count, len(names)))
        start = time.process_time()
        result = ehlab.validate(before, after, functions=names, **alone)
        seconds = time.process_time() - start
        pads = result.pads.query("version == 'after'")["reached"]
        found = (len(names), len(result.counterexamples), int(pads.sum()), len(pads))
        rows[Path(stem).name] = (seconds, *found)
    return rows


def measure_in(tree: Path, stems: list[str], count: int, seed: str) -> dict[str, Any]:
    command = [sys.executable, __file__, "--child", f"--count={count}", f"--seed={seed}", *stems]
    environment = {**os.environ, "PYTHONPATH": str(tree)}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    return dict(json.loads(done.stdout))


def compiled(source: Path, folder: Path) -> str:
    folder.mkdir(parents=True, exist_ok=True)
    stem = folder / source.stem
    if not Path(f"{stem}.O2.ll").exists():
        subprocess.run(["clang++-22", *FRONT_END, source, "-o", f"{stem}.raw.ll"], check=True)
        subprocess.run(["opt-22", "-O2", "-S", f"{stem}.raw.ll", "-o", f"{stem}.O2.ll"], check=True)
    return str(stem)


def report(versions: dict[str, dict[str, Any]]) -> None:
    totals = []
    for title, rows in versions.items():
        rows["all"] = [sum(column) for column in zip(*rows.values(), strict=True)]
        for name, (seconds, functions, differing, reached, pads) in rows.items():
            found = f"{differing} of {functions} functions differ, {reached} of {pads} pads reached"
            print(f"{title:8} {name:16} {seconds / functions:5.2f} s a function, {found}")
        totals.append(rows["all"][0])
    print(f"{totals[0] / totals[1]:.1f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*")
    parser.add_argument("--count", type=int, default=4, help="functions of each source")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--commit", default="d56afcb", help="the peer")
    parser.add_argument("--keep", type=Path, help="keep the IR here, and use what is there")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        print(json.dumps(measure(args.sources, args.count, args.seed)))
        return
    sources = [*map(Path, args.sources)] or sorted(ROOT.glob("benchmarks/real-programs/*.cpp"))
    with TemporaryDirectory() as scratch:
        archive = subprocess.check_output(["git", "archive", args.commit, "ehlab"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tree:
            tree.extractall(scratch, filter="data")
        stems = [compiled(source, args.keep or Path(scratch)) for source in sources]
        trees = {args.commit: Path(scratch), "now": ROOT}
        report({k: measure_in(tree, stems, args.count, args.seed) for k, tree in trees.items()})


if __name__ == "__main__":
    main()
