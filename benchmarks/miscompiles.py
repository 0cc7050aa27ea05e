"""Look for miscompiles: bisect source files and random programs, and group what is found.

Usage: python benchmarks/miscompiles.py FOLDER [FILE...] [--flags=FLAGS] [--sample N]
           [--random N] [--seed S] [--skip PASS]... [--runs N] [--jobs N] [--reduce SECONDS]

Each program is bisected through clang and `llc`. Once a pass is named, the program is bisected
again without it, so that one fault hides no other. FOLDER gets the random programs, and with
`--reduce` a small case for each group. Answers are cached, so a stopped hunt goes on where it was.

This executes the programs' code.
"""

from __future__ import annotations

import argparse
import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from random_programs import FUNCTIONS, random_program

import ehlab
from ehlab.inputs.discovery import Input
from ehlab.llvm.flags import optimization_flag
from ehlab.llvm.optimizer import DEFAULT_PASSES
from ehlab.project import Query, Unit, key_of
from ehlab.support.wording import counted
from ehlab.validation import Bisection

X86, AARCH64, ARM = "x86_64-linux-gnu", "aarch64-linux-gnu", "arm-linux-gnueabihf"
# A random program takes one of each. Repeats are weights.
TARGETS = [X86, X86, X86, AARCH64, AARCH64, AARCH64, ARM, f"{ARM} -mthumb"]
LEVELS = ["-O0", "-O1", "-O2", "-O2", "-O2", "-O3", "-O3", "-O3", "-Os", "-Oz"]
EXTRAS = ["", "", "-fno-omit-frame-pointer", "-fno-strict-aliasing", "-fno-inline"]
COROUTINE_SHARE = 0.2
UNOPTIMIZED_BACK_END_SHARE = 0.15  # `llc -O0` has selectors and a register allocator of its own
MOST_HITS = 4  # in one program; the fault of a required pass can show after each of many others


class Hit(NamedTuple):
    """Hits that agree in `group` are likely to be one fault."""

    group: str
    function: str
    skipped: tuple[str, ...]
    is_confirmed: bool
    message: str


# Built-in values, which the cache can hold: the verdicts by stage, and the fields of each `Hit`.
Outcome = tuple[Counter[tuple[str, str]], list[tuple[str, str, tuple[str, ...], bool, str]]]


@dataclass(frozen=True)
class Hunt:
    skip: tuple[str, ...]
    runs: int
    sample: int
    llc_levels: dict[str, int]  # of the random programs, by path

    def query(self) -> Query[Outcome]:
        name = key_of(Path(__file__).read_text(), self.skip, self.runs, self.sample)
        return Query(f"hunt {name}", self.check, tools=("clang", "llc"), needs_source=True)

    def bisect(self, source: Input, functions: list[str] | None, skip: Sequence[str]) -> Bisection:
        level = self.llc_levels.get(source.path, _llc_level(source.flags))
        is_unoptimized = optimization_flag(source.flags) == "-O0"  # `bisect` would take -O2
        return ehlab.bisect(
            source,
            "default<O0>" if is_unoptimized else DEFAULT_PASSES,
            functions=functions,
            skip=skip,
            llc="llc-22",
            level=level,
            runs=self.runs,
            jobs=1,
        )

    def check(self, unit: Unit) -> Outcome:
        functions, skip = self._functions(unit), self.skip
        hits: list[Hit] = []
        if functions == []:
            return Counter(), []
        while True:
            found = self.bisect(unit.input, functions, skip)
            if found.pass_name:
                hits.append(_hit(found, skip))
            if not (found.pass_name and found.number) or len(hits) == MOST_HITS:
                return _verdicts(found), [hit[:] for hit in hits]
            skip += (found.pass_name,)

    def _functions(self, unit: Unit) -> list[str] | None:
        """Of a file, some of those that still have an invoke once they are optimized."""
        if unit.input.path in self.llc_levels:
            return [f"f{number}" for number in range(FUNCTIONS)]
        if not self.sample:
            return None
        names = [f.name for f in unit.module().functions if f.invokes() and f.linkage != "internal"]
        return random.Random(unit.sha256).sample(names, min(self.sample, len(names)))


def _llc_level(flags: Sequence[str]) -> int:
    level = (optimization_flag(flags) or "")[2:]
    return int(level) if level.isdigit() else 2


def _hit(found: Bisection, skipped: tuple[str, ...]) -> Hit:
    example = found.counterexample
    assert example
    traits = [str(found.pass_name), example.kind]
    if found.replay is not None:
        traits += [found.after.triple.partition("-")[0], found.command]
    if not example.throws:
        traits.append("no stub throws")
    confirmation = found.confirm() if example.scenario else None
    message = confirmation.message if confirmation else example.message
    return Hit(", ".join(traits), example.function, skipped, bool(confirmation), message)


def _verdicts(found: Bisection) -> Counter[tuple[str, str]]:
    return Counter(
        (stage, verdict)
        for stage, result in (("IR", found.validation), ("machine code", found.replay))
        if result is not None
        for verdict in result.functions["verdict"]
    )


def _random_input(seed: int, folder: Path) -> tuple[Input, int]:
    """A program with its flags, and the level for `llc`."""
    chance, path = random.Random(f"flags {seed}"), folder / f"random-{seed}.cpp"
    target, level, extra = map(chance.choice, (TARGETS, LEVELS, EXTRAS))
    flags = f"-std=c++20 -w --target={target} {level} {extra}".split()
    program = random_program(seed, has_coroutines=chance.random() < COROUTINE_SHARE)
    path.write_text(f"// clang: {' '.join(flags)}\n{program}")
    is_unoptimized = chance.random() < UNOPTIMIZED_BACK_END_SHARE
    return Input(str(path), tuple(flags)), 0 if is_unoptimized else _llc_level(flags)


def _reduce(hunt: Hunt, source: Input, hit: Hit, folder: Path, seconds: float) -> str:
    try:
        found = hunt.bisect(source, [hit.function] if hit.function else None, hit.skipped)
        case = ehlab.reduce(found, seconds=seconds)
        case.save(folder)
        return f"{folder}: {case!r}\n  {case.confirm()!r}"
    except ehlab.Error as error:
        return str(error)


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--flags", default="", help="for the files")
    parser.add_argument("--sample", type=int, default=0, help="functions of each file")
    parser.add_argument("--random", type=int, default=0, help="programs")
    parser.add_argument("--seed", type=int, default=0, help="of the first program")
    parser.add_argument("--skip", action="append", default=[], help="a known culprit")
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--reduce", type=float, metavar="SECONDS")
    given = parser.parse_intermixed_args(arguments)
    if not given.files and given.random < 1:
        parser.error("name some files, or ask for --random programs")
    given.folder.mkdir(parents=True, exist_ok=True)
    seeds = range(given.seed, given.seed + given.random)
    made = dict(_random_input(seed, given.folder) for seed in seeds)
    files = ehlab.Project(given.files, given.flags).inputs.values() if given.files else ()
    levels = {source.path: level for source, level in made.items()}
    hunt = Hunt(tuple(given.skip), given.runs, given.sample, levels)
    answers = ehlab.Project([*files, *made], jobs=given.jobs).map(hunt.query(), "Hunting")

    verdicts: Counter[tuple[str, str]] = Counter()
    groups: dict[str, list[tuple[Input, Hit]]] = defaultdict(list)
    for answer in answers:
        verdicts += answer.value[0]
        for hit in map(Hit._make, answer.value[1]):
            groups[hit.group].append((answer.input, hit))
    print(f"Programs checked: {len(answers)}. Not checked: {len(answers.failures)}.")
    for (stage, verdict), count in sorted(verdicts.items()):
        print(f"  {stage}, {verdict}: {count}")
    for label, message in answers.failures.items():
        print(message if label in message else f"{label}: {message}")
    for group, members in sorted(groups.items()):
        members.sort(key=lambda member: (not member[1].is_confirmed, len(member[0].read())))
        source, hit = members[0]
        confirmed = sum(each.is_confirmed for _, each in members)
        print(f"\n{group}: {counted(len(members), 'hit')}, {confirmed} confirmed")
        print(f"  in {' '.join(Path(each.path).name for each, _ in members)}\n  {hit.message}")
        if given.reduce is not None:
            case = given.folder / re.sub(r"\W+", "-", group)
            print(f"  {_reduce(hunt, source, hit, case, given.reduce)}", flush=True)
    return 2 if answers.failures else int(bool(groups))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ehlab.Error as error:
        print(error, file=sys.stderr)
        sys.exit(2)
