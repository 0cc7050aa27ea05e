"""Check `ehlab.costs` against clang and LLVM on real code.

Usage: python benchmarks/costs.py CHECK INPUT... [--flags='FLAGS']

  speed         costs by function, as a ratio to `llc-22 -O2` on the same IR
  accuracy      each function's code bytes, against clang's own object file
  dead-invokes  what remove-dead-invokes saves in the linked inputs, beside LLVM's LTO

An INPUT is a source file, such as those in real-programs, or a compile_commands.json. It needs
clang and LLVM 22.
"""

from __future__ import annotations

import argparse
import os
import re
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import ehlab
from ehlab.inputs.discovery import Input, discover

_COFF_FUNCTION = re.compile(r"\(sec +(\d+)\)\(fl \w+\)\(ty +20\).* 0x([0-9a-f]{8}) (.*)")
_PART_OF_FUNCTION = re.compile(r"\?(?:dtor|catch)\$\d+@\?0\?(.*)@4HA|___ehhandler\$(.*)")
_VALIDATED = 8  # functions


def tool(*words: object, stdin: str = "") -> str:
    command = list(map(str, words))
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def speed(inputs: Sequence[Input], folder: Path) -> None:
    for source in inputs:
        path = folder / "module.ll"
        path.write_text(str(source.load()))
        ours = partial(ehlab.costs.costs, path, by="function", cache=False)
        peer = partial(tool, "llc-22", "-O2", path, "-o", os.devnull)
        turns = [(_seconds(ours), _seconds(peer)) for _ in range(4)][1:]  # the first warms them
        mine, theirs = (statistics.median(side) for side in zip(*turns, strict=True))
        times = f"{mine:.2f} s against {theirs:.2f} s"
        print(f"{Path(source.path).name}: {mine / theirs:.2f}x llc -O2 (target 3x; {times})")


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def accuracy(inputs: Sequence[Input], folder: Path) -> None:
    found = ehlab.costs.measure(inputs)
    rows, errors = found.by("function", linked=False), []
    for source in inputs:
        (folder / "own.o").write_bytes(source.compile("object"))
        sizes = _function_sizes(folder / "own.o")
        own = rows[(rows["module"] == source.path) & (rows["function"] != "(remainder)")]
        for name, size in zip(own["function"], own["code_bytes"], strict=True):
            errors.append(abs(size / (sizes.get(name) or sizes.get(f"_{name}") or -1) - 1))
    near, equal = (sum(error <= limit for error in errors) for limit in (0.05, 0))
    (whole,) = found.by("build").to_dict("records")
    print(
        f"{whole['module']} ({whole['model']}): exceptions add {whole['overhead']:.1%}, of which "
        f"{whole['remainder_bytes'] / whole['added_bytes']:.0%} is the remainder; of {len(errors)} "
        f"functions, {near} are within 5% of clang's and {equal} are equal"
    )


def _function_sizes(path: Path) -> Counter[str]:
    """By LLVM's tools. Where symbols have no size, it is the distance to the next."""
    sections = _sections(path)
    sizes: Counter[str] = Counter()
    symbols = tool("llvm-objdump-22", "-t", path)
    if "file format coff" in symbols:
        starts = [(int(s), int(at, 16), name) for s, at, name in _COFF_FUNCTION.findall(symbols)]
    elif "file format mach-o" in symbols:
        listed = re.findall(r"(?m)^(\w+) .* F __TEXT,__text (?:\.hidden )?(?!ltmp)(\S+)$", symbols)
        starts = [(1, int(at, 16), name) for at, name in listed]
    else:
        lines = map(str.split, tool("llvm-nm-22", "-S", "--defined-only", path).splitlines())
        return Counter({words[3]: int(words[1], 16) for words in lines if len(words) == 4})
    ends = [(number, size, "") for number, (_, size, _) in enumerate(sections, 1)]
    for (_, start, name), (_, end, _) in pairwise(sorted([*starts, *ends])):
        part = _PART_OF_FUNCTION.fullmatch(name)
        sizes[part[1] or part[2] if part else name] += end - start
    return sizes


def _sections(path: Path) -> list[tuple[str, int, bool]]:
    rows = re.findall(r"(?m)^ *\d+ (\S+) +(\w+) \w+ (.*)", tool("llvm-objdump-22", "-h", path))
    return [(name, int(size, 16), "TEXT" in kind) for name, size, kind in rows]


def dead_invokes(inputs: Sequence[Input], folder: Path) -> None:
    parts = [folder / f"{number}.ll" for number in range(len(inputs))]
    for source, path in zip(inputs, parts, strict=True):
        path.write_text(str(source.with_flags("-g0").load()))
    linked = tool("llvm-link-22", "-S", *parts)
    # Both builds lose what `main` cannot reach, so that only optimization tells them apart.
    internal = "internalize," if re.search(r"(?m)^define .*@main\(", linked) else ""
    for title, passes in (("no LTO", "globaldce"), ("LTO", "lto<O2>")):
        options = [f"-passes={internal}{passes}", "-internalize-public-api-list=main"]
        module = ehlab.parse(tool("opt-22", "-S", *options, stdin=linked))
        checked = ehlab.run(module, "remove-dead-invokes", trust_inline=True)
        assumed = ehlab.run(module, "remove-dead-invokes", trust_inline=True, whole_program=True)
        builds = {title: module, "  the pass": checked.module, "  whole_program": assumed.module}
        for row in ehlab.costs.costs(builds).to_dict("records"):
            total = row["code_bytes"] + row["table_bytes"]
            sizes = f"{row['invokes']:,} invokes, {row['added_bytes']:,} added bytes of {total:,}"
            print(f"{row['module']}: {sizes}")
        _validate(checked)


def _validate(result: ehlab.PassResult) -> None:
    """The smallest functions that lost an invoke."""
    steps = result.steps
    edited = set(steps[steps["action"] == "make call"]["function"])
    smallest = sorted(edited, key=lambda name: (len(result.input[name].blocks), name))[:_VALIDATED]
    if smallest:
        verdicts = ehlab.validate(result, functions=smallest, runs=10).functions["verdict"]
        print(f"  validate, of {len(edited)} functions: {verdicts.value_counts().to_dict()}")


def main() -> None:
    checks = {"speed": speed, "accuracy": accuracy, "dead-invokes": dead_invokes}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("inputs", nargs="+")
    parser.add_argument("--flags", default="")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        checks[arguments.check](discover(arguments.inputs, arguments.flags).inputs, Path(folder))


if __name__ == "__main__":
    main()
