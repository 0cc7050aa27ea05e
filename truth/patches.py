"""No patch that `arc.advise` offers by default makes a program crash or use a freed object.

Each is applied alone, and run with and without optimization. Without it ARC's lifetimes are exact,
so a patch that only removes a retain must leave the output as it is, too.
"""

from __future__ import annotations

import random
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from arc_programs import program
from tools import ROOT, run

import ehlab

FLAGS = "-w -fobjc-arc -fblocks -fobjc-runtime=gnustep-2.0 -fno-objc-arc-exceptions -fno-exceptions -O2".split()
LEVELS = ("-O2", "-O0")


def outcome(source: Path, level: str, objects: list[Path]) -> tuple[int, bytes]:
    binary = source.with_suffix(".elf")
    run("clang-22", *FLAGS, level, "-fuse-ld=lld", source, *objects, "-o", binary)
    done = subprocess.run([binary], capture_output=True, timeout=60)
    return done.returncode, done.stdout


def verdicts(source: Path, objects: list[Path], risky: bool = False) -> Iterator[tuple[str, str]]:
    """The kind of each patch, and what it breaks, if anything."""
    expected = {level: outcome(source, level, objects) for level in LEVELS}
    assert not any(status for status, _ in expected.values()), f"{source} fails with no patch"
    patched = source.with_stem(f"{source.stem}-patched")
    for edit in ehlab.arc.advise(source, FLAGS, risky=risky, progress=False).itertuples():
        subprocess.run(
            ["patch", "-s", "--fuzz=0", "-o", patched, source],
            input=edit.patch,
            text=True,
            check=True,
        )
        fault = ""
        for level in LEVELS:
            status, output = outcome(patched, level, objects)
            must_agree = level == "-O0" and edit.kind != "read-weak-once"
            if status or (must_agree and output != expected[level][1]):
                ending = f"exits with {status}" if status else "prints something else"
                fault = f"{source.name} {level}: after {edit.kind} on line {edit.line}, it {ending}"
        yield edit.kind, fault


def compiled(source: Path, folder: Path, *flags: str) -> Path:
    run("clang-22", "-w", *flags, "-c", source, "-o", code := folder / f"{source.stem}.o")
    return code


def write_program(folder: Path, seed: str) -> tuple[Path, Path]:
    """The source to advise on, and the object of the file that ehlab does not see."""
    stem = "random" + seed.replace("/", "-")
    source, unseen = folder / f"{stem}.m", folder / f"{stem}-unseen.m"
    for path, text in zip((source, unseen), program(random.Random(seed)), strict=True):
        path.write_text(text)
    return source, compiled(unseen, folder, *FLAGS)


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    runtime = compiled(ROOT / "truth/arc_runtime.c", folder)
    fixed = programs or sorted((ROOT / "tests/cases/patches").iterdir())
    builds = [(Path(shutil.copyfile(path, folder / path.name)), [runtime]) for path in fixed]
    for number in range(count):
        source, unseen = write_program(folder, f"{seed}/{number}")
        builds.append((source, [runtime, unseen]))
    found = [each for source, objects in builds for each in verdicts(source, objects)]
    broken = [fault for _, fault in found if fault]
    print(*broken, sep="\n")
    kinds = ", ".join(f"{n} {kind}" for kind, n in Counter(kind for kind, _ in found).most_common())
    figure = f"{len(broken)} of {len(found)} offered patches break their program ({kinds})"
    return not broken and bool(found or not count), figure
