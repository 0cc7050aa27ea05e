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


def output(ir: Path, runtime: Path, *flags: str) -> tuple[int, str]:
    code, binary = ir.with_suffix(".o"), ir.with_suffix(".elf")
    run(*LLC, *flags, "-filetype=obj", ir, "-o", code)
    run("clang++-22", TARGET, "-fuse-ld=lld", "-pie", "-rdynamic", code, runtime, "-o", binary)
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


def faults(source: Path, level: str, folder: Path, runtime: Path) -> list[str]:
    ir, staged = stage(source, level, folder)
    expected, wrong = output(ir, runtime), []
    assert expected[0] == 0, f"{source} fails under LLVM's own lowering: {expected[1][-200:]}"
    for policy in POLICIES:
        lowered = folder / f"{source.stem}.{policy}.ll"
        try:
            lowered.write_text(
                str(ehlab.run(ehlab.load(staged), "sjlj-eh-prepare", policy=policy).module)
            )
        except ehlab.Error as error:
            wrong.append(f"{source.name} {level}, {policy}: {error}"[:200])
            continue
        actual = output(lowered, runtime, "-start-after=sjlj-eh-prepare", "-verify-machineinstrs")
        if actual != expected:
            wrong.append(f"{source.name} {level}, {policy}: exit {actual[0]}, {actual[1][-60:]!r}")
    return wrong


def build_runtime(folder: Path) -> Path:
    flags = "-O2 -w -fno-exceptions -marm -fPIC -c".split()
    run("clang++-22", TARGET, *flags, ROOT / "truth/runtime.cpp", "-o", folder / "runtime.o")
    return folder / "runtime.o"


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    runtime = build_runtime(folder)
    builds = [
        (path, level)
        for path in programs or sorted((ROOT / "tests/cases").glob("arm-*.cpp"))
        for level in LEVELS[:3]
    ]
    for number in range(count):
        path = folder / f"random{number}.cpp"
        path.write_text(program(random.Random(f"{seed}/{number}")))
        builds.append((path, LEVELS[number % len(LEVELS)]))
    wrong = [fault for path, level in builds for fault in faults(path, level, folder, runtime)]
    print(*wrong, sep="\n")
    total = len(builds) * len(POLICIES)
    return not wrong, f"{total - len(wrong)} of {total} builds behave as LLVM's do"
