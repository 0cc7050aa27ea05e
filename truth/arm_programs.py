"""Random programs that keep many values alive across throws, and print a hash of all that they did.

Each has three files, and some of its calls end in a `longjmp` over a frame with a context.
"""

from __future__ import annotations

import random

FUNCTIONS = 4
VALUES = ["a", "b", "c", "(int)q", "(int)d", "p->x", "p->y", "arr[1]"]
HANDLERS = ["B &x) { note(x.v);", "A &x) { c = x.v & 255;", "int x) { b = x & 255;", "...) {"]
HEADER = """#include <setjmp.h>
extern "C" int printf(const char *, ...) noexcept;
#define N __attribute__((noinline))
struct A { int v; }; struct B : A {}; struct P { int x, y; P *n; };
constexpr bool never = false;
extern unsigned h; extern int n, k1, k2, ty; extern volatile int zero; extern jmp_buf env;
void note(int) noexcept; bool asked() noexcept; void maybe(); int t(int); void u(int); double td(double);
void ptr(int *), check(), bail(), scrub() noexcept, decode(), foreign_decode(), (*volatile *pointers())();
struct D { int v; D(int x) : v(x) {} ~D() { note(v + 1000); } };
struct E { int v; E(int x) : v(t(x)) {} ~E() { try { t(v); } catch (...) { note(-v); } } };
struct V { virtual void run(); }; extern V *volatile object;
template <class T> T twice(T);
inline N int mixed(int x) { return x * 5 & 255; }
int f0(int, P *), f1(int, P *), f2(int, P *), f3(int, P *), load0(int), load1(int);
"""
# The other file has no definition of `twice`, so it links with the instance in this one.
PRELUDE = """unsigned h; int n, k1, k2, ty; volatile int zero; jmp_buf env;
N void note(int x) noexcept { h = h * 31 + x; }
N bool asked() noexcept { return ++h; }
N void maybe() {
  if (++n != k1 && n != k2) return;
  switch ((ty + (n == k2)) % 4) { case 0: throw A{n}; case 1: throw B{{n}}; case 2: throw n; default: throw 1.5; }
}
N int t(int x) { note(x); maybe(); return (x * 7 + n) & 1023; }
N void u(int x) { t(x); }
N double td(double x) { maybe(); note((int)x); return x / 2 + 1; }
N void ptr(int *p) { note(*p); *p = (*p + 1) & 255; maybe(); }
template <class T> N T add(T x, T y) { return x + y; }
template <class T> N T twice(T x) { return add(x, x) + 1; }
int instance(int x) { D d(x); return twice(x); }
N void check() { if (zero) throw 0; }
N void bail() { try { check(); } catch (int) {} try { check(); longjmp(env, 1); } catch (int) {} }
N void scrub() noexcept { volatile char pad[768]; for (int i = 0; i < 768; i += 4) *(volatile int *)(pad + i) = 0x55555555; }
"""
# `bail` leaves its context on the list. Under LLVM's lowering, each `load` drops it as it returns.
DECODE = """N void decode() { if (!setjmp(env)) bail(); }
void V::run() { if (n & 1) decode(); else foreign_decode(); }
V one, *volatile object = &one;
void (*volatile *pointers())() { static void (*volatile all[])() = {decode, foreign_decode}; return all; }
"""
FOREIGN = "N void foreign_decode() { if (!setjmp(env)) bail(); }\n"
JUMPS = ["decode();", "foreign_decode();", "object->run();", "pointers()[x & 1]();"]
LOADS = [
    "if (!zero) JUMP if (zero) try { check(); } catch (int) {}",
    "if (x & 1) try { check(); } catch (int) {} if (!zero) JUMP",
    "if (!zero) JUMP if (x & 2) try { check(); } catch (int) {}",
    "if (!zero) { D d(x); x = mixed(x); } if (!zero) JUMP if (zero) { D d(1); check(); }",
    "if (!zero) JUMP if (zero) { D d(x); throw t(x); }",
    "for (int i = 0; i <= (x & 1); i++) { if (zero) try { check(); } catch (int) {} if (!zero) JUMP }",
]
MAIN = """int main() {
  for (auto f : all) for (int a = 0; a < 4; a++) for (k1 = 0; k1 < 30; k1++) {
    h = 0;
    for (int j = 0; j < 4; j++) for (ty = 0; ty < 4; ty++) {
      k2 = j ? k1 + j : 0, n = 0;
      P x{a, 2, 0}, y{3, a, &x};
      x.n = &y;
      try { note(f(a, &x)); } catch (...) { note(-1); }
      note(x.y + y.y);
    }
    printf("%u\\n", h);
  }
}
"""


def program(chance: random.Random) -> tuple[str, str, str]:
    """Two files for a policy to lower, and one that stands for a library, which LLVM lowers."""

    def value() -> str:
        return chance.choice(VALUES)

    def expression() -> str:
        return chance.choice(
            [value(), f"({value()} + {value()})", f"({value()} * 3 ^ 41)", f"t({value()})"]
        )

    def block(depth: int, exits: list[str], callees: int) -> str:
        return (
            "{ "
            + " ".join(statement(depth, exits, callees) for _ in range(chance.randint(1, 3)))
            + " }"
        )

    def statement(depth: int, exits: list[str], callees: int) -> str:
        def inner(*more: str) -> str:
            return block(depth - 1, [*exits, *more], callees)

        e = expression()
        kind = chance.randrange(-2, 19 if depth else 9)
        if kind == -2:
            return f"c = load{chance.randrange(2)}({e}) & 255; scrub();"
        if kind == -1:
            return f"b = {chance.choice(['twice', 'mixed'])}({e}) & 255;"
        if kind < 9:
            return [
                f"{chance.choice('abc')} = {e} & 1023;",
                f"{chance.choice('abc')} = {e} & 511;",
                f"u({e});",
                chance.choice(
                    [
                        f"d = td(d) + ({e} & 7);",
                        f"q = q * 5 + {e};",
                        "p = p->n;",
                        f"p->y = {e} & 255;",
                        "ptr(&p->y);",
                        "ptr(arr + 1);",
                        f"arr[a & 3] = {e} & 255;",
                    ]
                ),
                f"note({value()});",
                f"if (({e} & 7) == 1) {chance.choice(exits)}",
                f"a = f{chance.randrange(callees)}(b, p) & 1023;"
                if callees and chance.random() < 0.4
                else "b = t(c);",
                "c = t(a); c += t(b);",
                f"if (asked() && never) u({value()});",  # an invoke that only the back end deletes
            ][kind]
        if kind < 11:
            return f"if ({e} & 1) {inner()} else {inner()}"
        if kind == 11:
            return f"for (int i = 0; i < 2 + (p->x & 1); i++) {{ a += i; {inner('break;', 'continue;')} }}"
        if kind < 14:
            return f"{{ {chance.choice('DE')} g({value()}); {inner()} }}"
        if kind == 14:
            size = chance.choice(["(a & 3) + 1", "9"])
            return f"{{ int v[{size}]; v[0] = b & 255; D g(1); ptr(v); {inner()} note(v[0]); }}"
        if kind == 15:
            return f"switch ({e} & 3) {{ case 0: {inner()} case 1: {inner()} break; default: {inner()} }}"
        handlers = [head for head in HANDLERS if chance.random() < 0.5] or ["A &x) {"]
        return f"try {inner()}" + "".join(
            f" catch ({head} {inner('throw;')} }}" for head in handlers
        )

    exits = ["return a + b;", "throw A{c};", "throw a;"]
    functions = [
        f"N int f{n}(int a, P *p) {{\n"
        "  int b = a + 1, c = p->x, arr[4] = {1, 2, 3, 4}; unsigned long long q = a; double d = a;\n"
        f"  try {{ {block(3, exits, n)} {block(3, exits, n)} }} catch (A &) {{ note(a + b + c); }}\n"
        "  note((int)q + (int)d + p->y + arr[1]);\n  return a + b + c;\n}\n"
        for n in range(FUNCTIONS)
    ]
    for n in range(2):
        steps = chance.choice(LOADS).replace("JUMP", chance.choice(JUMPS))
        functions.append(f"N int load{n}(int x) {{ {steps} return x; }}\n")
    files = [HEADER + PRELUDE, HEADER]
    for definition in (*functions, DECODE):
        files[chance.randrange(2)] += definition
    table = f"int (*all[])(int, P *) = {{{', '.join(f'f{n}' for n in range(FUNCTIONS))}}};\n"
    return files[0], files[1] + table + MAIN, HEADER + FOREIGN
