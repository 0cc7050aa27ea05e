"""Under each SjLj policy, real Arm machine code prints what it prints under LLVM's own lowering."""

from __future__ import annotations

import random
import re
import subprocess
from pathlib import Path

from arm_programs import program
from tools import ROOT, run

import ehlab

TARGET = "--target=armv7-linux-gnueabihf"
LLC = "llc-22 -O2 -exception-model=sjlj -target-abi=aapcs-linux -float-abi=hard -relocation-model=pic".split()
LEVELS = ["-O0 -marm", "-O2 -marm", "-O2 -mthumb", "-O0 -mthumb", "-Os -mthumb", "-O1 -marm"]
POLICIES = ["llvm", "precise", "selective", "lazy"]


def compiled(ir: Path, *flags: str) -> Path:
    run(*LLC, *flags, "-filetype=obj", ir, "-o", code := ir.with_suffix(".o"))
    return code


def output(objects: list[Path]) -> tuple[int, str]:
    binary = objects[0].with_suffix(".elf")
    run("clang++-22", TARGET, "-fuse-ld=lld", "-pie", "-rdynamic", *objects, "-o", binary)
    done = subprocess.run(
        ["qemu-arm", "-L", "/usr/arm-linux-gnueabihf", binary], capture_output=True, timeout=120
    )
    return done.returncode, done.stdout.decode(errors="replace")


def stage(source: Path, level: str, folder: Path) -> tuple[Path, Path]:
    """clang's IR, and the same as LLVM's SjLj pass would meet it."""
    ir, staged = folder / f"{source.stem}.ll", folder / f"{source.stem}.staged.ll"
    flags = (
        f"{TARGET} -std=c++17 -w -fwrapv -fsjlj-exceptions -fPIC {level} -S -emit-llvm -o -".split()
    )
    # Without "eabihf", a resume calls _Unwind_SjLj_Resume, as it does on iOS.
    ir.write_text(
        re.sub(r"(?m)^(target triple.*)gnueabihf", r"\1gnu", run("clang++-22", *flags, source))
    )
    mir = run(*LLC, "-stop-before=sjlj-eh-prepare", ir, "-o", "-")
    staged.write_text(re.sub(r"(?m)^  ", "", mir.partition("\n")[2].partition("\n...\n")[0]))
    return ir, staged


def lowered(staged: Path, policy: str) -> Path:
    ir = staged.with_suffix(f".{policy}.ll")
    ir.write_text(
        str(ehlab.run(ehlab.load(staged), "sjlj-eh-prepare", policy=policy, record=False).module)
    )
    return compiled(ir, "-start-after=sjlj-eh-prepare", "-verify-machineinstrs")


def faults(sources: list[Path], level: str, folder: Path, linked: list[Path]) -> list[str]:
    """`linked` are objects that no policy touches."""
    stages = [stage(source, level, folder) for source in sources]
    expected, wrong = output([*(compiled(ir) for ir, _ in stages), *linked]), []
    assert expected[0] == 0, f"{sources[0]} fails under LLVM's own lowering: {expected[1][-200:]}"
    for policy in POLICIES:
        build = f"{sources[0].name} {level}, {policy}"
        try:
            actual = output([*(lowered(staged, policy) for _, staged in stages), *linked])
        except (ehlab.Error, RuntimeError) as error:
            wrong.append(f"{build}: {str(error)[-300:]}")
            continue
        if actual != expected:
            wrong.append(f"{build}: exit {actual[0]}, {actual[1][-60:]!r}")
    return wrong


def build_runtime(folder: Path) -> Path:
    flags = "-O2 -w -fno-exceptions -marm -fPIC -c".split()
    run("clang++-22", TARGET, *flags, ROOT / "truth/runtime.cpp", "-o", folder / "runtime.o")
    return folder / "runtime.o"


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    runtime = build_runtime(folder)
    cases = ROOT / "tests/cases"
    fixed = [[path] for path in programs or sorted(cases.glob("arm-*.cpp"))]
    fixed += [] if programs else [sorted(cases.glob("sjlj-instance*.cpp"))]
    builds = [(sources, level, [runtime]) for sources in fixed for level in LEVELS[:3]]
    for number in range(count):
        paths = [folder / f"random{number}{part}.cpp" for part in ("", "-main", "-library")]
        for path, text in zip(paths, program(random.Random(f"{seed}/{number}")), strict=True):
            path.write_text(text)
        level = LEVELS[number % len(LEVELS)]
        builds.append((paths[:2], level, [compiled(stage(paths[2], level, folder)[0]), runtime]))
    wrong = [f for sources, level, linked in builds for f in faults(sources, level, folder, linked)]
    print(*wrong, sep="\n")
    total = len(builds) * len(POLICIES)
    return not wrong, f"{total - len(wrong)} of {total} builds behave as LLVM's do"
