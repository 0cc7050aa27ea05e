"""A program prints the same after every patch that `costs.advise` gives, and is smaller.

Each program has random throw statements. Their operands have side effects, alias each other, and
choose among overloaded constructors that print what they were given.
"""

from __future__ import annotations

import contextlib
import json
import random
import re
import subprocess
from pathlib import Path

from tools import run

import ehlab
from ehlab.support.text import to_bytes

BUILDS = [("g++", "c++11"), ("clang++-22", "c++20"), ("g++", "c++17"), ("clang++-22", "c++14")]
_KINDS, _COPIES = 36, 4  # of statement, and of each kind, so that a helper pays

PRELUDE = r"""
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string>

enum Code { BAD = 3 };
struct Mark { int line; };
struct Loud { ~Loud() { std::puts("~Loud"); } int n() const { return 8; } };
struct Error {
  std::string said;
  static std::string of(int n) { return "int " + std::to_string(n); }
  explicit Error(const std::string &s) : said("string " + s) {}
  explicit Error(std::string &&s) : said("moved " + s) { s = "taken"; }
  Error(int n, const std::string &s) : said(of(n) + s) {}
  Error(const std::string &s, long n) : said(s + of(int(n))) {}
  Error(int &n, int m) : said("lvalue " + of(n++) + of(m)) {}
  Error(const int &n, int m) : said("const " + of(n) + of(m)) {}
  Error(const Mark &at, std::string s, int e = errno) : said(of(at.line) + s + of(e)) {}
  Error(Mark at, int n, int line = __builtin_LINE()) : said(of(at.line) + of(n) + of(line)) {}
};
struct State {
  static const int limit = 9;
  int bits : 5;
  int count;
  char buffer[4];
  std::string name;
  Mark at;
  int next() { buffer[0]++; name += "+"; at.line++; bits = bits + 1; errno = ++count; return count; }
  Mark mark() { return Mark{next()}; }
  const char *text() { next(); return buffer; }
  std::string string() { next(); return name; }
};
const char *const MESSAGE = "constant";
#define QUOTED(x) #x
"""
OPERANDS = {
    "N": "1|BAD|n|fixed|alias|s.count|s.bits|State::limit|s.next()|s.count++|n + 1|__LINE__|errno|Loud().n()",
    "C": '"text"|MESSAGE|pointer|s.buffer|s.text()|__func__|QUOTED(a + b)|s.name.c_str()',
    "S": "s.name|local|s.string()|std::move(local)|std::to_string(s.count)|std::string(MESSAGE)",
    "M": "s.at|s.mark()|Mark{s.count}",
    "T": "<C>|<C>|<S>|<C> + <S>|<S> + <C> + '!'|<S> + <S>",
}
ARGUMENTS = ["<T>", "<N>, <T>", "<T>, <N>", "<N>, <N>", "<M>, <T>", "<M>, <N>"]
PLACES = ["@;", "if (n >= 0) @; else return;", "[&] { @; }();", "try { @; } catch (int) {}"]


def _expanded(text: str, chance: random.Random) -> str:
    return re.sub(
        r"<([A-Z])>", lambda m: _expanded(chance.choice(OPERANDS[m[1]].split("|")), chance), text
    )


def program(chance: random.Random) -> str:
    kinds = [_expanded(chance.choice(ARGUMENTS), chance) for _ in range(_KINDS)]
    # Binding a reference to a bit-field, or to a constant with no definition, is an error.
    kinds = [each for each in kinds if not re.match(r"(s\.bits|State::limit), ", each)]
    cases = [
        f"  case {n}: {chance.choice(PLACES).replace('@', f'throw Error({each})')} break;\n"
        for n, each in enumerate(kinds * _COPIES)
    ]
    return f"""{PRELUDE}
__attribute__((noinline)) void fail(int n, State &s, const int &alias, std::string &local) {{
  const int fixed = n;
  const char *const pointer = s.buffer;
  switch (n) {{
{"".join(cases)}  }}
}}
int main() {{
  for (int n = 0; n < {len(cases)}; n++) {{
    State s = {{1, 2, "abc", "name", {{7}}}};
    std::string local = "local";
    errno = 0;
    try {{ fail(n, s, s.count, local); }} catch (const Error &e) {{ std::puts(e.said.c_str()); }}
    std::printf("%d %d %s %s\\n", __LINE__, s.count, s.name.c_str(), local.c_str());
  }}
}}
"""


def _build_and_run(command: list[str]) -> tuple[int, str]:
    run(*command, "-o", "program")
    return int(run("size", "program").split()[6]), run("./program")


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    differing = smaller = moved = statements = 0
    for number in range(count):
        compiler, standard = BUILDS[number % len(BUILDS)]
        command = [compiler, f"-std={standard}", "-O1", "-w", "a.cpp"]
        (own := folder / f"costs{number}").mkdir(exist_ok=True)
        with contextlib.chdir(own):
            Path("a.cpp").write_text(text := program(random.Random(f"{seed} {number}")))
            entry = {"directory": str(own), "file": "a.cpp", "arguments": [*command, "-c"]}
            Path("compile_commands.json").write_text(json.dumps([entry]))
            size, printed = _build_and_run(command)
            for patch in ehlab.costs.advise("compile_commands.json", cache=False, limit=0).patch:
                subprocess.run(["patch", "-sp0", "-F0"], input=to_bytes(patch), check=True)
            new_size, new_printed = _build_and_run(command)
            statements += text.count("throw Error")
            moved += Path("a.cpp").read_text().count("::ehlab_cold::")
        smaller += new_size < size
        if new_printed != printed:
            differing += 1
            print(f"program {number} prints something else once it is patched; see --keep")
    figure = (
        f"costs: {moved} of {statements} throw statements were moved; of {count} programs, "
        f"{differing} changed their output, and {smaller} became smaller"
    )
    return not differing and smaller == count, figure
