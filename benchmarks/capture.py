"""The time of `load(before="objc-arc")` on ever larger files, beside that of clang alone.

Usage: python benchmarks/capture.py [METHODS...]
"""

from __future__ import annotations

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import ehlab

FLAGS = "--target=arm64-apple-macosx14 -fobjc-arc -O2 -gline-tables-only -w"


def source(methods: int) -> str:
    """One class, whose methods share an ivar, a selector and a static function."""
    bodies = "".join(
        f"- (id)m{i}:(id)a {{ id b = _x; [self see:b times:scaled({i})]; look(a); return b; }}\n"
        for i in range(methods)
    )
    return (
        "void look(id); static int scaled(int x) { return 3 * x + 1; }\n"
        "@interface A { id _x; } - (void)see:(id)a times:(int)n; @end\n"
        f"@implementation A\n{bodies}@end\n"
    )


def seconds(path: Path, before: str | None) -> float:
    start = time.perf_counter()
    ehlab.load(path, FLAGS, before=before)
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "methods.m")
        path.write_text(source(1))
        seconds(path, "objc-arc")  # starts the worker
        for methods in map(int, sys.argv[1:] or (100, 400, 1600)):
            path.write_text(source(methods))
            plain, captured = seconds(path, None), seconds(path, "objc-arc")
            each = f"{1000 * captured / methods:.0f} ms a method"
            print(
                f"{methods} methods: {captured:.1f} s, {each}, {captured / plain:.1f}x plain load"
            )


if __name__ == "__main__":
    main()
