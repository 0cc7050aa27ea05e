"""ARC's explanations against its pass, and its rows and patches on a library of your choice.

Usage: python benchmarks/arc.py
       python benchmarks/arc.py 'CLANG FLAGS' FILE.m...
The second form needs clang and patch.
"""

from __future__ import annotations

import gc
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

import pandas as pd

import ehlab
from ehlab.arc._build import shipped_calls
from ehlab.inputs.discovery import Input

_DECLARATIONS = """
declare ptr @llvm.objc.retain(ptr)
declare void @llvm.objc.release(ptr)
declare void @look(ptr)
!0 = !{}
"""


def strong_locals(blocks: int, *, scoped: bool, exits: bool = False) -> str:
    """A local for every two blocks. It dies with them if `scoped`, and else at the end."""
    lines = ["define void @f(ptr %p, i1 %c) {", "br label %s0"]
    releases: list[str] = []
    for n in range(blocks // 2):
        release = f"call void @llvm.objc.release(ptr %v{n}), !clang.imprecise_release !0"
        lines += [f"s{n}:", *(releases if scoped else ())]
        releases = [release] if scoped else [release, *releases]
        lines += [f"%v{n} = load ptr, ptr %p", f"call ptr @llvm.objc.retain(ptr %v{n})"]
        lines += [f"br i1 %c, label %u{n}, label %s{n + 1}", f"u{n}:"]
        lines += [f"call void @look(ptr %v{n})", "unreachable" if exits else f"br label %s{n + 1}"]
    return "\n".join([*lines, f"s{blocks // 2}:", *releases, "ret void", "}", _DECLARATIONS])


def seconds(work: Callable[[], object]) -> float:
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def speed() -> None:
    shapes = {
        "scoped": partial(strong_locals, scoped=True),
        "all alive": partial(strong_locals, scoped=False),
        "all alive, with exits": partial(strong_locals, scoped=False, exits=True),
    }
    for name, shape in shapes.items():
        for blocks in (1001, 5001):
            module = ehlab.parse('target triple = "arm64-apple-macosx14"\n' + shape(blocks))
            optimize = seconds(partial(ehlab.run, module, "objc-arc", record=False))
            explain = seconds(partial(ehlab.arc.explain, module["f"]))
            print(
                f"{name:22} {blocks:,} blocks: pass {optimize:.2f} s, explain {explain:.2f} s, "
                f"{explain / optimize:.1f}x"
            )


def library(flags: list[str], files: list[str]) -> None:
    functions = [f for file in files for f in ehlab.arc.load(file, flags).functions]
    frames = {
        "explain": pd.concat(map(ehlab.arc.explain, functions)),
        "traffic": pd.concat(ehlab.arc.traffic(file, flags).calls for file in files),
    }
    for name, rows in frames.items():
        named = (rows["line"].notna() & rows["variable"].notna()).sum()
        print(f"{name}: {named} of {len(rows)} rows have a line and a source name")
    print(f"{frames['traffic']['ships'].sum()} calls ship")
    tried = ehlab.arc.advise(files, flags, risky=True).considered
    offered = tried[tried["offered"]]
    held = sum(holds(row, flags) for row in offered.to_dict("records"))
    print(f"{len(tried)} edits considered, {len(offered)} useful, {held} do as their rows say")
    print(tried[["safety", "offered", "kind"]].value_counts().sort_index().to_string())


def holds(row: dict[Hashable, object], flags: list[str]) -> bool:
    """Apply the patch with `patch`, and count again."""
    source = Path(str(row["file"]))
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, source.name)
        patch = str(row["patch"]).encode(errors="surrogateescape")
        subprocess.run(["patch", "-s", "--fuzz=0", "-o", copy, source], input=patch, check=True)
        shipped = shipped_calls(Input(str(copy), ("-iquote", str(source.parent), *flags)))
    depths = [call.loop_depth for call in shipped.get(str(row["function"]).lstrip("\1"), ())]
    return (len(depths), sum(map(bool, depths))) == (row["calls_after"], row["in_loops_after"])


if __name__ == "__main__":
    if sys.argv[1:]:
        library(shlex.split(sys.argv[1]), sys.argv[2:])
    else:
        speed()
