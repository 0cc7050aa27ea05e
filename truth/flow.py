"""`exception_flow` names exactly what can escape from each function of a program in several files.

Every choice in these programs is a free `pick()`, so the exact answer follows from their structure.
Real runs confirm that answer before ehlab is asked.
"""

from __future__ import annotations

import random
from pathlib import Path

from tools import run

import ehlab

PRECISION = 0.97
FUNCTIONS, FILES = 24, 3
BASES = {
    "E0": [],
    "E1": ["E0"],
    "E2": ["E1", "E0"],
    "E3": [],
    "E4": ["E3", "E0"],
    "int": [],
    "std::out_of_range": ["std::logic_error", "std::exception"],
}
HANDLERS = ["E2", "E4", "E1", "E0", "E3", "int", "std::logic_error", "std::exception", "..."]
INDIRECT = {
    "run": "task()->run();",
    "stop": "task()->stop();",
    "job": "job()->run();",
    "callback": "callback()(0);",
    "action": "action()(0.5);",
}
HEADER = """#include <array>
#include <functional>
#include <stdexcept>
extern "C" bool pick() noexcept;
struct E0 {}; struct E1 : E0 {}; struct E2 : E1 {}; struct E3 {}; struct E4 : E3, E0 {};
struct Guard { Guard() noexcept; ~Guard(); };
struct Task { virtual void run() = 0; virtual void stop() = 0; };
struct Job { virtual void run() = 0; };
using Callback = void (*)(int);
Task *task() noexcept; Job *job() noexcept; Callback callback() noexcept;
std::function<void(double)> &action() noexcept;
"""
SUPPORT = """#include "program.h"
Guard::Guard() noexcept {} Guard::~Guard() {}
struct TaskA : Task { void run() override {%s} void stop() override {%s} } task_a;
struct TaskB : Task { void run() override {%s} void stop() override {%s} } task_b;
struct JobA : Job { void run() override {%s} } job_a;
struct JobB : Job { void run() override {%s} } job_b;
static void callback_a(int) {%s} static void callback_b(int) {%s}
std::function<void(double)> action_a = [](double) {%s}, action_b = [](double) {%s};
Task *task() noexcept { if (pick()) return &task_a; return &task_b; }
Job *job() noexcept { if (pick()) return &job_a; return &job_b; }
Callback callback() noexcept { return pick() ? callback_a : callback_b; }
std::function<void(double)> &action() noexcept { return pick() ? action_a : action_b; }
"""
SLOTS = ["run", "stop", "run", "stop", "job", "job", "callback", "callback", "action", "action"]
DRIVER = """#include "program.h"
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <set>
#include <string>
static int fuel, odds; static jmp_buf out;
bool pick() noexcept { return fuel-- > 0 && rand() %% 8 < odds; }
int main() {
  static void (*all[])() = {%s};
  static std::set<std::pair<int, std::string>> seen;
  std::set_terminate([] { longjmp(out, 1); });
  for (static int f = 0; f < sizeof all / sizeof *all; f++)
    for (static int turn; ++turn %% 3000;)
      if (fuel = 60, odds = 1 + turn %% 5, !setjmp(out))
        try { all[f](); } catch (...) { seen.emplace(f, abi::__cxa_current_exception_type()->name()); }
  for (auto &[f, name] : seen) printf("f%%d %%s\\n", f, abi::__cxa_demangle(name.c_str(), 0, 0, 0));
}
"""

Statement = (
    tuple  # ("throw", type), ("rethrow",), ("call", name), ("guard", body), ("try", body, handlers)
)


def block(chance: random.Random, depth: int, callees: list[str], handling: bool) -> list[Statement]:
    def statement() -> Statement:
        kind = chance.choices(
            ["throw", "call", "indirect", "rethrow", "guard", "try"],
            [2, 3 * bool(callees), 1, 3 * handling, depth > 0, 4 * (depth > 0)],
        )[0]
        if kind == "throw":
            return "throw", chance.choice(list(BASES))
        if kind in ("call", "indirect"):
            return "call", chance.choice(callees if kind == "call" else list(INDIRECT))
        if kind == "rethrow":
            return ("rethrow",)
        body = block(chance, depth - 1, callees, handling)
        if kind == "guard":
            return "guard", body
        names = [name for name in HANDLERS if chance.random() < 0.3] or ["E0"]
        return (
            "try",
            body,
            [(name, block(chance, 0, callees, True)[: chance.randint(0, 1)]) for name in names],
        )

    return [statement() for _ in range(chance.randint(1, 2))]


def text(body: list[Statement]) -> str:
    def one(kind: str, *rest) -> str:
        if kind == "throw":
            library = rest[0].startswith("std")
            return (
                "(void)std::array<int, 1>{}.at(pick());"
                if library
                else f"if (pick()) throw {rest[0]}();"
            )
        if kind == "call":
            return "if (pick()) " + INDIRECT.get(rest[0], f"{rest[0]}();")
        if kind == "rethrow":
            return "if (pick()) throw;"
        if kind == "guard":
            return f"{{ Guard guard; {text(rest[0])} }}"
        catches = (
            f" catch ({name}{' &' * (name != '...')}) {{ {text(code)} }}" for name, code in rest[1]
        )
        return f"try {{ {text(rest[0])} }}" + "".join(catches)

    return " ".join(one(*statement) for statement in body)


def thrown(body: list[Statement], escapes: dict[str, set[str]], caught: set[str]) -> set[str]:
    types: set[str] = set()
    for kind, *rest in body:
        if kind == "throw":
            types.add(rest[0])
        elif kind == "call":
            types |= escapes[rest[0]]
        elif kind == "rethrow":
            types |= caught
        else:
            loose = thrown(rest[0], escapes, caught)
            for name, code in rest[1] if kind == "try" else ():
                if taken := {t for t in loose if name in ("...", t, *BASES[t])}:
                    loose -= taken
                    types |= thrown(code, escapes, taken)
            types |= loose
    return types


def make(folder: Path, seed: str) -> tuple[list[Path], set[tuple[str, str, str]]]:
    """Write a program, and give its files and the true (fate, function, type) triples."""
    chance, names = random.Random(seed), [f"f{n}" for n in range(FUNCTIONS)]
    sealed = {name for name in names if chance.random() < 0.2}
    bodies = {
        name: block(chance, 2, names[max(0, n - 8) : n + (n % 6 == 5) * 3], False)
        for n, name in enumerate(names)
    }
    slots = [[("throw", chance.choice(list(BASES)))] * (chance.random() < 0.6) for _ in SLOTS]
    escapes = {name: set() for name in [*names, *INDIRECT]}
    for slot, body in zip(SLOTS, slots, strict=False):
        escapes[slot] |= thrown(body, escapes, set())
    for _ in range(FUNCTIONS * len(BASES)):
        escapes |= {
            name: thrown(bodies[name], escapes, set()) for name in names if name not in sealed
        }
    truth = {("escapes", name, t) for name in names for t in escapes[name]}
    truth |= {
        ("terminates", name, t) for name in sealed for t in thrown(bodies[name], escapes, set())
    }

    heads = {name: f'extern "C" void {name}(){" noexcept" * (name in sealed)}' for name in names}
    folder.mkdir(exist_ok=True)
    (folder / "program.h").write_text(HEADER + "".join(f"{head};\n" for head in heads.values()))
    sources = {"support.cpp": SUPPORT % tuple(map(text, slots))}
    for n in range(FILES):
        part = names[n * FUNCTIONS // FILES : (n + 1) * FUNCTIONS // FILES]
        sources[f"part{n}.cpp"] = '#include "program.h"\n' + "".join(
            f"{heads[f]} {{ {text(bodies[f])} }}\n" for f in part
        )
    for name, source in {**sources, "driver.cc": DRIVER % ", ".join(names)}.items():
        (folder / name).write_text(source)
    files = [folder / name for name in sources]
    run("clang++-22", "-std=c++17", "-w", *files, folder / "driver.cc", "-o", folder / "driver")
    seen = {("escapes", *line.split()) for line in run(folder / "driver").splitlines()}
    assert seen <= truth, f"the checker's own answer misses {seen - truth}"
    return files, truth


def score(folder: Path, programs: list[Path], seed: str, count: int) -> tuple[bool, str]:
    if not hasattr(ehlab, "exception_flow"):
        return False, "there is no ehlab.exception_flow"
    true = found = given = 0
    for number in range(count):
        files, truth = make(folder / f"program{number}", f"{seed}/{number}")
        answer = ehlab.exception_flow(files, flags=["-std=c++17", "-O2"])
        ours = {
            (fate, row.function, row.type)
            for fate in ("escapes", "terminates")
            for row in getattr(answer, fate).itertuples()
            if row.function[1:].isdigit() and (row.type in BASES or row.type == "unknown")
        }
        for label, rows in (("missed", truth - ours), ("false", ours - truth)):
            if rows:
                print(f"program{number}: {label}: {sorted(rows)[:6]}")
        true, found, given = true + len(truth), found + len(truth & ours), given + len(ours)
    precision = found / max(given, 1)
    return (
        found == true and precision >= PRECISION,
        f"{found} of {true} found, precision {precision:.3f}",
    )
