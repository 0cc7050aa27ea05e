"""Look for miscompiles: bisect real source files and random programs, and confirm what is found.

Usage: python benchmarks/miscompiles.py [FILE...] [--flags=FLAGS] [--random N] [--seed S]
           [--levels 123] [--sample N] [--runs N] [--opt PROGRAM] [--llc PROGRAM]

This executes the programs' code.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import ehlab

FUNCTIONS = 4
PRELUDE = """
void check(); unsigned ask(unsigned); void note(unsigned) noexcept; void lend(unsigned *);
struct Error { unsigned code; };
struct Guard { unsigned v; ~Guard() { note(v); } };
struct Undo { unsigned &place, old; ~Undo() { place = old; } };
struct Block { unsigned v[6]; };
static unsigned counter;
"""


def random_program(chance: random.Random) -> str:
    """Stores, copies and loops among calls that throw, on memory that those calls cannot reach."""

    def place() -> str:
        index = chance.randrange(4)
        return chance.choice(
            ["a", "b", "counter", f"p[{index}]", f"p[{index}]", f"q->v[{index}]", f"t.v[{index}]"]
        )

    def value() -> str:
        one, two = place(), place()
        return chance.choice([one, "0", f"{one} + {two}", f"{one} * 3", f"ask({one})"])

    def block(depth: int, callees: int) -> str:
        count = chance.randint(2, 4 - bool(depth))
        return "{ " + " ".join(statement(depth, callees) for _ in range(count)) + " }"

    def statement(depth: int, callees: int) -> str:
        simple = [
            f"{place()} = {value()};",
            f"{place()} += {value()};",
            "check();",
            f"note({place()});",
            f"if ({place()} == 3) throw Error{{{place()}}};",
            chance.choice(["*q = t;", "t = *q;", "*q = Block{};", "lend(t.v);"]),
            f"delete new unsigned({place()});",
            f"a += f{chance.randrange(callees)}(b, a, p, q);" if callees else "check();",
        ]
        if depth == 2 or chance.random() < 0.6:
            return chance.choice(simple)
        inner, other, saved = block(depth + 1, callees), block(2, callees), place()
        return chance.choice(
            [
                f"if ({place()} & 1) {inner} else {other}",
                f"for (unsigned i = 0; i < (b & 3); i++) {{ p[i] += a; {inner} }}",
                f"for (unsigned i = 0; i < 4; i++) {{ {other} q->v[i] = p[i]; }}",
                f"try {inner} catch (Error &e) {{ a = e.code; {other} }}",
                f"try {inner} catch (...) {{ {other} {chance.choice(['throw;', ''])} }}",
                f"{{ Guard guard{{{place()}}}; {inner} }}",
                f"{{ Undo undo{{{saved}, {saved}}}; {inner} }}",
            ]
        )

    parameters = "unsigned a, unsigned b, unsigned *__restrict p, Block *__restrict q"
    return PRELUDE + "".join(
        f"unsigned f{n}({parameters}) {{\n  Block t{{{{a, b}}}};\n  {block(0, min(n, 2))}\n"
        "  return a + t.v[1] + counter;\n}\n"
        for n in range(FUNCTIONS)
    )


def sampled(path: Path, flags: str, count: int, chance: random.Random) -> list[str] | None:
    """Some of the functions that still have an invoke once they are optimized."""
    if not count:
        return None
    functions = ehlab.load(path, flags).functions
    names = [f.name for f in functions if f.invokes() and f.linkage != "internal"]
    return chance.sample(names, min(count, len(names)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    for name, default in (("flags", ""), ("levels", "123"), ("opt", None), ("llc", None)):
        parser.add_argument(f"--{name}", default=default)
    for name in ("random", "seed", "sample"):
        parser.add_argument(f"--{name}", type=int, default=0)
    parser.add_argument("--runs", type=int, default=30)
    given = parser.parse_args()
    verdicts: Counter[str] = Counter()
    with TemporaryDirectory() as scratch:
        made = [Path(scratch, f"random-{given.seed + n}.cpp") for n in range(given.random)]
        for number, path in enumerate(made, given.seed):
            path.write_text(random_program(random.Random(number)))
        for path in [*given.files, *made]:
            for level in given.levels:
                flags = f"{given.flags} -O{level}"
                chosen = sampled(path, flags, given.sample, random.Random(f"{given.seed}{level}"))
                if chosen == []:
                    continue
                options = {"opt": given.opt, "llc": given.llc, "level": int(level)}
                found = ehlab.bisect(
                    path, flags=flags, functions=chosen, runs=given.runs, **options
                )
                for prefix, result in (("IR", found.validation), ("machine code", found.replay)):
                    if result is not None:
                        verdicts.update(f"{prefix}: {v}" for v in result.functions["verdict"])
                if found.pass_name:
                    print(f"{path.name}: {found!r}", flush=True)
                    if found.counterexample and found.counterexample.scenario:
                        print(f"  {found.confirm()!r}", flush=True)
                print(f"After {path.name} at -O{level}: {dict(verdicts)}", flush=True)


if __name__ == "__main__":
    main()
