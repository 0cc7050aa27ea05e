"""`exception_flow` drops no throw that a real run makes, however tangled the way to it.

Each function is `noexcept`, and has a guard, a use that the guard seems to make safe, and random
statements around them: aliases, escaped addresses, loops, handlers and calls of undefined code. Real
runs decide which can end the program. All of those must be reported.
"""

from __future__ import annotations

import random
from pathlib import Path

from tools import run

import ehlab

FUNCTIONS = 40
FLAGS = ["-std=c++17", "-w"]
HEADER = """#include <cstring>
#include <memory>
#include <optional>
#include <string>
#include <vector>
struct Bad {};
struct Cell { int n; bool full; int get() const { if (!full) throw Bad(); return n; } };
using Ints = std::vector<int>;
extern Cell *kept; extern int *kept_int;
void use(long) noexcept; void keep(Cell *) noexcept; void poke() noexcept; void fail(int);
inline void empty(Cell &c) { c.full = false; }
inline void below(int i, int n) { if (i < 0 || i >= n) throw Bad(); }
inline Cell *either(int n, Cell *x, Cell *y) { return n > 0 ? x : y; }
inline void empty_then_fail(Cell &c, int n) { struct Undo { Cell &c; bool armed; ~Undo() { if (armed) c.full = false; } } undo{c, true}; fail(n); undo.armed = false; }
inline void empty_at_depth(Cell &c, int n) { if (n > 0) empty_at_depth(c, n - 1); else if (n == 0) c.full = false; }
"""
PARAMETERS = "int a, int b, Cell &p, Cell &q, Ints &v, Ints &w, int &k"
SETUP = "Cell x{a, a > 0}, y{b, b > 0}, *r = &y, *s = &x, *all[3] = {&y, &y, &y}; int i = a, j = b; std::string t(a & 3, 'x');"
GUARDS = [
    ("x.full", "use(x.get());"),
    ("p.full", "use(p.get());"),
    ("r->full", "use(r->get());"),
    ("i >= 0 && i < 3", "below(i, 3);"),
    ("k >= 0 && k < 3", "below(k, 3);"),
    ("size_t(i) < v.size()", "use(v.at(i));"),
    ("size_t(j) <= t.size()", "use(t.substr(j).size());"),
]
STATEMENTS = """use(i); | poke(); | keep(&x); | keep(s); | kept = r; | kept_int = &i; | q.full = false; | y.full = false;
| r = &x; | s = &y; | r = either(b, &x, &y); | std::swap(r, s); | empty(*r); | empty(*all[b & 1]); | all[a & 1] = &x;
| x = y; | y = x; | std::memcpy(r, &q, sizeof q); | std::memset(s, 0, sizeof(int)); | ((char *)r)[4 * (b & 1)] = 0;
| j++; | i += j & 1; | std::swap(i, j); | q.n = 7; | k = j; | w.clear(); | if (!w.empty()) w.pop_back(); | w.push_back(1);
| t += 'y'; | if (!t.empty()) t.pop_back(); | { std::string u = std::move(t); } | { std::string u = t; u.clear(); }
| [&] { r->full = b > 1; }(); | [=]() mutable { x.full = false; }(); | empty_at_depth(*r, b);
| try { empty_then_fail(*r, b); } catch (...) {} | try { fail(a); } catch (...) { r = &x; }
| { auto held = std::make_unique<Cell *>(s); r = *held; } | r = (Cell *)((long)s + 0 * b);"""
NESTS = [
    "{}",
    "{}",
    "if (b > 1) {{ {} }}",
    "for (int turn = 0; turn < b; turn++) {{ {} }}",
    "for (int turn = 0; turn < 3; turn++) {{ if (turn == a) break; {} }}",
    "switch (b) {{ case 0: break; case 2: {{ {} }} default: use(0); }}",
]
DRIVER = """#include "program.h"
#include <csetjmp>
#include <cstdio>
%s
Cell *kept; int *kept_int;
void use(long) noexcept {} void keep(Cell *c) noexcept { kept = c; } void fail(int n) { if (n > 1) throw 1; }
void poke() noexcept { if (kept) kept->full = false; if (kept_int) *kept_int = 9; }
static jmp_buf out; static int f, a, b, same;
int main() {
  static void (*all[])(%s) = {%s};
  std::set_terminate([] { longjmp(out, 1); });
  for (f = 0; f < sizeof all / sizeof *all; f++)
    for (a = -1; a < 4; a++) for (b = -1; b < 4; b++) for (same = 0; same < 2; same++) {
      Cell p{a, true}, q{b, false}; Ints v(2), w(2); int k = a;
      kept = same ? &p : nullptr, kept_int = nullptr;
      if (setjmp(out)) printf("g%%d\\n", f); else all[f](a, b, p, same ? p : q, v, same ? v : w, same ? p.n : k);
    }
}
"""


def body(chance: random.Random) -> str:
    statements = [each.strip() for each in STATEMENTS.split("|")]

    def some(most: int) -> str:
        groups = (chance.choices(statements, k=2) for _ in range(chance.randint(1, most)))
        return " ".join(chance.choice(NESTS).format(" ".join(group)) for group in groups)

    test, use = chance.choice(GUARDS)
    guarded = chance.choice(
        [f"{some(4)} {use}", f"for (int n = 0; n < 2; n++) {{ {use} {some(3)} }}"]
    )
    return f"{SETUP} {some(3)} if ({test}) {{ {guarded} }}"


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    true = found = safe = quiet = 0
    for number in range(count):
        chance = random.Random(f"{seed}/{number}")
        bodies = {f"g{n}": body(chance) for n in range(FUNCTIONS)}
        heads = {name: f'extern "C" void {name}({PARAMETERS}) noexcept' for name in bodies}
        here = folder / f"tangles{number}"
        here.mkdir(exist_ok=True)
        (here / "program.h").write_text(HEADER)
        source, driver = here / "tangles.cpp", here / "driver.cc"
        defined = "".join(f"{heads[g]} {{ {bodies[g]} }}\n" for g in bodies)
        source.write_text(f'#include "program.h"\n{defined}')
        driver.write_text(
            DRIVER % (";\n".join(heads.values()) + ";", PARAMETERS, ", ".join(bodies))
        )
        run("clang++-22", *FLAGS, source, driver, "-o", here / "driver")
        ending = set(run(here / "driver").split())
        flow = ehlab.exception_flow(source, flags=FLAGS, hide=["bad_alloc", "length_error"])
        given = set(flow.terminates.query("type != 'unknown'").function)
        for name in sorted(ending - given):
            print(f"tangles{number}: missed: {name}: {bodies[name]}")
        true, found = true + len(ending), found + len(ending & given)
        safe, quiet = safe + len(bodies) - len(ending), quiet + len(set(bodies) - ending - given)
    figure = f"{found} of {true} true ones found; quiet on {quiet} of {safe} that no run ends"
    return found == true, figure
