"""The time and memory of each pass and analysis on a function ten times as large.

Usage: python benchmarks/scaling.py [NAME...]
"""

from __future__ import annotations

import gc
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

from shapes import calls_to_inline, funclets, landing_pads, retains

import ehlab
from ehlab import ir

SMALL, LARGE, TARGET = 100, 1000, 13

Work = Callable[[ir.Module], object]


def on_function(analysis: Callable[[ir.Function], object]) -> Work:
    return lambda module: analysis(module["f"])


def run(name: str, module: ir.Module, **options: str) -> object:
    return ehlab.run(module, name, record=True, **options)


WORK: dict[str, tuple[Callable[[int], str], Work]] = {
    "model": (landing_pads, lambda module: module.copy()["f"].blocks),
    "dominators": (landing_pads, on_function(ir.Dominators)),
    "loops": (landing_pads, on_function(ir.Loops)),
    "liveness": (landing_pads, on_function(ir.Liveness)),
    "arc.dataflow": (retains, on_function(lambda f: ehlab.arc.dataflow(f).steps)),
    "arc.explain": (retains, on_function(lambda f: ehlab.arc.explain(f))),
    "wineh.number_states": (funclets, on_function(lambda f: ehlab.wineh.number_states(f))),
    "verify_eh": (funclets, ehlab.verify_eh),
    "lint": (funclets, ehlab.lint),
    "on_throw": (funclets, on_function(ehlab.on_throw)),
    "sjlj.spills": (landing_pads, on_function(lambda f: ehlab.sjlj.spills(f, "precise"))),
    "landingpad.tables": (landing_pads, on_function(lambda f: ehlab.landingpad.tables(f))),
    **{n: (retains, partial(run, n)) for n in ("objc-arc", "objc-arc-expand", "objc-arc-contract")},
    **{n: (funclets, partial(run, n)) for n in ("win-eh-prepare", "x86-winehstate")},
    **{
        f"sjlj-eh-prepare<{policy}>": (landing_pads, partial(run, "sjlj-eh-prepare", policy=policy))
        for policy in ("llvm", "precise", "selective")
    },
    "inline": (calls_to_inline, partial(run, "inline")),
    **{
        name: (landing_pads, partial(run, name))
        for name in ("split-landing-pads", "unswitch", "lower-emscripten-eh")
    },
}


def cost(text: str, work: Work, repeats: int) -> tuple[float, int]:
    """The least CPU time of some runs, and the peak memory of one more."""
    module = ehlab.parse(text)
    assert module["f"].blocks
    times = []
    for _ in range(repeats):
        gc.collect()
        start = time.process_time()
        work(module)
        times.append(time.process_time() - start)
    gc.collect()
    tracemalloc.start()
    work(module)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def main(names: list[str]) -> None:
    print(f"{LARGE} scopes against {SMALL}; the target is {TARGET}x")
    for name in names or WORK:
        shape, work = WORK[name]
        small, large = cost(shape(SMALL), work, 5), cost(shape(LARGE), work, 3)
        ratios = large[0] / small[0], large[1] / small[1]
        mark = "  over" if max(ratios) > TARGET else ""
        print(
            f"{name:28} time {ratios[0]:5.1f}x ({large[0]:.2f} s)  memory {ratios[1]:5.1f}x{mark}"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
