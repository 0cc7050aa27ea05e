"""Exception flow beside clang-tidy's bugprone-exception-escape, and on ten times as much IR.

Usage: python benchmarks/exception_flow.py answers [SEED [COUNT]]
       python benchmarks/exception_flow.py scaling [LINES]
The first needs clang-22 and clang-tidy-22.
"""

from __future__ import annotations

import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path

import ehlab

TIDY = ("clang-tidy-22", "--quiet", "--checks=-*,bugprone-exception-escape")
CORES = len(os.sched_getaffinity(0))
_LINES_IN_A_FILE = 25_000
_ORDINARY_CODE = "  store i1 %fails, ptr %object\n" * 170  # so there is a pad in every 200 lines


def tidy(files: Sequence[str | Path], *arguments: str) -> str:
    """Each file in a process of its own and on all cores, as run-clang-tidy does it."""

    def one(file: str | Path) -> str:
        return subprocess.run([*TIDY, file, *arguments], capture_output=True, text=True).stdout

    with ThreadPoolExecutor(CORES) as pool:
        return "".join(pool.map(one, files))


def answers(seed: str = "1", count: str = "12") -> None:
    """On the random programs of truth/flow.py, whose right answers real runs confirm.

    clang-tidy names functions and not types, so that is all that is compared. It is told that no
    function should throw, so that it reports every one from which it sees an exception leave.
    """
    sys.path.insert(0, str(Path(__file__).parent.parent / "truth"))
    programs = import_module("flow")
    names = [f"f{number}" for number in range(programs.FUNCTIONS)]
    options = {"bugprone-exception-escape.FunctionsThatShouldNotThrow": ",".join(names)}
    config = f"--config={json.dumps({'CheckOptions': options})}"
    tally: Counter[str] = Counter()
    for number in range(int(count)):
        with tempfile.TemporaryDirectory() as folder:
            files, truth = programs.make(Path(folder), f"{seed}/{number}")
            flow = ehlab.exception_flow(files, "-std=c++17", cache=False, progress=False)
            warned = tidy(files, config, "--", "-std=c++17")
        true = {function for _, function, _ in truth}
        found = {
            "ehlab": {*flow.escapes["function"], *flow.terminates["function"]} & set(names),
            "clang-tidy": set(re.findall(r"warning: .* in function '(f\d+)'", warned)),
        }
        tally["true"] += len(true)
        for tool, functions in found.items():
            tally[f"{tool} finds"] += len(functions & true)
            tally[f"{tool} is wrong about"] += len(functions - true)
    print(f"{tally.pop('true')} of {int(count) * len(names)} functions can throw or terminate")
    for what, functions_counted in tally.items():
        print(what, functions_counted)


def _function(number: int, total: int) -> str:
    """It calls the next function, a distant one and a virtual one, and catches one of the types."""
    caught, thrown = f"@_ZTI2E{number % 8}", f"@_ZTI2E{(number + 3) % 8}"
    return f"""define void @f{number}(ptr %object, i1 %fails) personality ptr @__gxx_personality_v0 {{
entry:
{_ORDINARY_CODE}  invoke void @f{(number + 1) % total}(ptr %object, i1 %fails) to label %second unwind label %pad
second:
  invoke void @f{number * 7919 % total}(ptr %object, i1 %fails) to label %third unwind label %pad
third:
  %vtable = load ptr, ptr %object
  %method = load ptr, ptr %vtable
  call void %method(ptr %object, i1 %fails)
  br i1 %fails, label %throw, label %done
throw:
  call void @__cxa_throw(ptr %object, ptr {thrown}, ptr null)
  unreachable
pad:
  %pair = landingpad {{ ptr, i32 }} cleanup catch ptr {caught}
  %exception = extractvalue {{ ptr, i32 }} %pair, 0
  %selector = extractvalue {{ ptr, i32 }} %pair, 1
  call void @destroy(ptr %object)
  %id = call i32 @llvm.eh.typeid.for.p0(ptr {caught})
  %matches = icmp eq i32 %selector, %id
  br i1 %matches, label %catch, label %resume
catch:
  %caught = call ptr @__cxa_begin_catch(ptr %exception)
  call void @__cxa_end_catch()
  br label %done
resume:
  resume {{ ptr, i32 }} %pair
done:
  ret void
}}
@_ZTV{len(str(number)) + 1}C{number} = constant {{ [3 x ptr] }} {{ [3 x ptr] [ptr null, ptr null, ptr @f{number}] }}
"""  # noqa: E501


def write_program(folder: Path, lines: int) -> None:
    each = _function(0, 1).count("\n")
    total, in_file = lines // each, _LINES_IN_A_FILE // each
    for first in range(0, total, in_file):
        own = range(first, min(first + in_file, total))
        text = "".join(_function(number, total) for number in own)
        called = {int(number) for number in re.findall(r"@f(\d+)", text)} - set(own)
        text += "".join(f"declare void @f{number}(ptr, i1)\n" for number in sorted(called))
        text += "".join(f"@_ZTI2E{n} = external constant ptr\n" for n in range(8))
        text += (
            "declare i32 @__gxx_personality_v0(...)\ndeclare void @__cxa_throw(ptr, ptr, ptr)\n"
            "declare ptr @__cxa_begin_catch(ptr)\ndeclare void @__cxa_end_catch()\n"
            "declare void @destroy(ptr) nounwind\n"
        )
        (folder / f"part{first}.ll").write_text(text)


def cost_of(folder: str) -> None:
    """Run in a process of its own, which prints its CPU seconds and its growth in megabytes."""
    with ThreadPoolExecutor(1) as here:
        find = partial(ehlab.exception_flow, cache=False, executor=here, progress=False)
        assert find(ehlab.parse("declare void @f()")).escapes.empty  # this pays for the imports
        before, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
        flow = find(folder)
    assert len(flow.escapes) and len(flow.handlers) and flow.terminates.empty
    growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    print(time.process_time() - start, growth / 1024)


def scaling(lines: str = "1000000") -> None:
    """The summaries are made in the process that joins them, so that both are counted."""
    costs = []
    for size in (int(lines) // 10, int(lines)):
        with tempfile.TemporaryDirectory() as folder:
            write_program(Path(folder), size)
            output = subprocess.check_output([sys.executable, __file__, "cost_of", folder])
        costs.append([float(word) for word in output.split()])
        print(f"{size:>9,} lines: {costs[-1][0]:.1f} s, {costs[-1][1]:.0f} MB", flush=True)
    time_ratio, memory_ratio = (large / small for small, large in zip(*costs, strict=True))
    print(f"ten times the IR: {time_ratio:.1f}x the time, {memory_ratio:.1f}x the memory")


if __name__ == "__main__":
    commands: dict[str, Callable[..., None]] = {
        each.__name__: each for each in (answers, scaling, cost_of)
    }
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
