"""Random C++ programs in which an optimizer is tempted to move work across a call that throws.

The memory is mostly such as no call can reach: `restrict` parameters, locals and a static. What a
pass then moves past a call shows only when that call throws.

Usage: python benchmarks/random_programs.py SEED
"""

from __future__ import annotations

import random
import sys
from collections.abc import Callable

FUNCTIONS = 4  # in each program, named f0 to f3

_PRELUDE = """\
void check(); unsigned ask(unsigned); void note(unsigned) noexcept; void lend(unsigned *);
double weigh(double); void mark(double) noexcept;
using U = unsigned; using Wide = unsigned long long;
void spill(U, U, U, U, U, U, U, U, U, U);
struct Error { U code; };
struct Fatal : Error {};
struct Guard { U v; ~Guard() { note(v); } };
struct Gauge { double v; ~Gauge() { mark(v); } };
struct Undo { U &place, old; ~Undo() { place = old; } };
struct Block { U v[6]; unsigned char c[8]; };
struct Owned { U v[2]; Owned(U n) : v{n, n} {} Owned(const Owned &); ~Owned() { note(v[1]); } };
Block fetch(); void send(Block);
static U counter;
"""
_PARAMETERS = "U a, U b, U *__restrict p, Block *__restrict q"
_LOCALS = "Block t{{a, b}}; U c = a + 1, d = b * 5, e = a ^ b; Wide w = b; double x = a;"
_RESULT = "a + c + d + e + U(w >> 7) + t.v[1] + counter"
_TASK = """\
#include <coroutine>
struct Task {{
  struct promise_type {{
    using Handle = std::coroutine_handle<promise_type>;
    U value = 0;
    Task get_return_object() {{ return {{Handle::from_promise(*this)}}; }}
    std::suspend_{start} initial_suspend() {{ {before_start} return {{}}; }}
    std::suspend_always final_suspend() noexcept {{ return {{}}; }}
    std::suspend_always yield_value(U n) {{ value = n; return {{}}; }}
    void return_value(U n) {{ value = n; }}
    void unhandled_exception() {{ {unhandled} }}
  }};
  std::coroutine_handle<promise_type> handle;
}};
struct Owner {{ Task task; ~Owner() {{ task.handle.destroy(); }} }};
struct Wait {{
  U n;
  bool await_ready() {{ return n & 1; }}
  bool await_suspend(std::coroutine_handle<>) {{ return ask(n) & 1; }}
  U await_resume() {{ check(); return n; }}
}};
"""
_DEEPEST = 2
_SIMPLE_SHARE = 0.6
_THROWING_START_SHARE = 0.1  # small, since the fault of `coro-split` there cannot be skipped


def random_program(seed: int, has_coroutines: bool = False) -> str:
    """With coroutines, each function runs one of its own to the end, or drops it on the way."""
    chance = random.Random(seed)
    if not has_coroutines:
        return _PRELUDE + _helpers(chance) + "".join(_plain(chance, n) for n in range(FUNCTIONS))
    start = chance.choice(["always", "always", "never"])
    # A coroutine that rethrows before it first suspends has no owner yet.
    unhandled = chance.choice(["note(9);", "throw;" if start == "always" else ""])
    before_start = "check();" if chance.random() < _THROWING_START_SHARE else ""
    task = _TASK.format(start=start, before_start=before_start, unhandled=unhandled)
    drivers = "".join(_driver(chance, n) for n in range(FUNCTIONS))
    return _PRELUDE + task + _helpers(chance) + drivers


def _helpers(chance: random.Random) -> str:
    """Static functions, for the passes that infer attributes or change prototypes."""

    def head() -> str:
        return chance.choice(["static", "[[gnu::noinline]] static"])

    def among_checks(*statements: str) -> str:
        mixed = list(statements)
        mixed.insert(chance.randint(0, len(mixed)), "check();")
        return " ".join(mixed)

    return (
        f"{head()} void fill(U *{chance.choice(['', '__restrict'])} to, U n) "
        f"{{ {among_checks('to[0] = n;', 'to[1] = 7;')} }}\n"
        f"{head()} Block make(U n) {{ Block r{{}}; {among_checks('r.v[0] = n;', 'r.v[1] = 7;')} "
        "return r; }\n"
        f"{head()} U sum(const U *from) {{ U n = 0; "
        f"{among_checks('n += from[0];', 'n += from[1];')} return n; }}\n"
        f"{head()} void use(Owned o) {{ {among_checks('o.v[1] = 3;', 'o.v[1] += o.v[0];')} }}\n"
    )


def _plain(chance: random.Random, number: int) -> str:
    body = _Body(chance, callees=min(number, 2)).block(0)
    return (
        f"U f{number}({_PARAMETERS}) {{\n  {_LOCALS}\n  {body}\n  mark(x); return {_RESULT};\n}}\n"
    )


def _driver(chance: random.Random, number: int) -> str:
    body = _Body(chance, is_coroutine=True)
    first, second = body.block(1), body.block(1)
    turns = chance.randint(1, 4)
    loop = (
        f"for (U i = 0; i < {turns} && !handle.done(); i++) "
        f"{{ handle.resume(); {chance.choice(['', 'check();', 'note(handle.promise().value);'])} }}"
    )
    return (
        f"static Task co{number}({_PARAMETERS.replace('__restrict ', '')}) {{\n  {_LOCALS}\n"
        f"  {chance.choice(['', 'Guard outer{b};'])} {first} co_yield a; {second}\n"
        f"  co_return {_RESULT};\n}}\n"
        f"U f{number}({_PARAMETERS}) {{\n"
        f"  Owner owner{{co{number}(a, b, p, q)}}; auto handle = owner.task.handle;\n"
        f"  {chance.choice([loop, f'try {{ {loop} }} catch (...) {{ note(8); }}'])}\n"
        "  return handle.promise().value;\n}\n"
    )


class _Body:
    def __init__(self, chance: random.Random, callees: int = 0, is_coroutine: bool = False) -> None:
        self._chance, self._pick = chance, chance.choice
        self._callees, self._is_coroutine = callees, is_coroutine

    def block(self, depth: int, in_handler: bool = False) -> str:
        count = self._chance.randint(2, 3 if depth else 4)
        return "{ " + " ".join(self._statement(depth, in_handler) for _ in range(count)) + " }"

    def _place(self) -> str:
        i = self._chance.randrange(4)
        return self._pick([*"abcde", "counter", f"p[{i}]", f"p[{i}]", f"q->v[{i}]", f"t.v[{i}]"])

    def _value(self) -> str:
        one, two = self._place(), self._place()
        return self._pick([one, "0", f"{one} + {two}", f"{one} * 3", f"ask({one})"])

    def _statement(self, depth: int, in_handler: bool) -> str:
        if depth < _DEEPEST and self._chance.random() > _SIMPLE_SHARE:
            return self._compound(depth, in_handler)
        kinds: list[Callable[[], str]] = [self._scalar, self._scalar, self._call, self._aggregate]
        kinds += [self._neighbours, lambda: "check();"]
        if self._is_coroutine and not in_handler:  # C++ allows no suspension in a handler
            kinds += [self._suspension] * 2
        return self._pick(kinds)()

    def _scalar(self) -> str:
        place, value = self._place, self._value
        leave = "co_return" if self._is_coroutine else "return"
        return self._pick(
            [
                f"{place()} = {value()};",
                f"{place()} += {value()};",
                f"note({place()});",
                f"w = w * 9 + ({value()});",
                f"x += {place()};",
                f"if ({place()} == 3) throw {self._pick(['Error', 'Fatal'])}{{{place()}}};",
                f"if ({place()} == 2) {leave} {place()};",
            ]
        )

    def _call(self) -> str:
        place, pointer = self._place, self._pick(["p", "q->v", "t.v"])
        calls = [
            f"delete new U({place()});",
            f"spill({', '.join(place() for _ in range(10))});",
            "x = weigh(x);",
            f"fill({pointer}, {place()});",
            f"{place()} = sum({pointer});",
            f"use({place()});",
            f"{{ alignas(64) U wide[2] = {{{place()}}}; lend(wide); c = wide[0]; }}",
        ]
        if not self._is_coroutine:
            calls.append("{ U sized[(b & 3) + 1]; sized[0] = a; lend(sized); }")
        if self._callees:
            calls.append(f"a += f{self._chance.randrange(self._callees)}(b, a, p, q);")
        return self._pick(calls)

    def _aggregate(self) -> str:
        block = self._pick(["*q", "t"])
        return self._pick(
            [
                self._pick(["*q = t;", "t = *q;"]),
                f"{block} = Block{{}};",
                f"{block} = {self._pick(['fetch()', 'make(a)'])};",
                f"send({block});",
                "lend(t.v);",
                f"{{ Block r = {block}; check(); r.v[1] = a; {self._pick(['*q', 't'])} = r; }}",
            ]
        )

    def _neighbours(self) -> str:
        """Accesses that could be joined into one, with a call among them."""
        place, count = self._place(), self._pick([2, 4])
        form = self._pick(
            [
                f"q->c[@] = {place} >> 8 * @;",
                "q->c[@] = @;",
                "e |= U(q->c[@]) << 8 * @;",
                "p[@] = 0;",
                "p[@] = q->v[@];",
                "q->v[@] += p[@];",
            ]
        )
        parts = [form.replace("@", str(index)) for index in range(count)]
        parts.insert(self._chance.randint(1, count - 1), "check();")
        return " ".join(parts)

    def _suspension(self) -> str:
        place = self._place
        return self._pick(
            [
                f"co_yield {place()};",
                f"{place()} = co_await Wait{{{place()}}};",
                f"note((Guard{{{place()}}}, co_await Wait{{{place()}}}));",
            ]
        )

    def _compound(self, depth: int, in_handler: bool) -> str:
        place, saved = self._place, self._place()
        inner, other = self.block(depth + 1, in_handler), self.block(_DEEPEST, in_handler)
        handler = self.block(_DEEPEST, in_handler=True)
        jump = self._pick(["break;", "continue;", ""])
        return self._pick(
            [
                f"if ({place()} & 1) {inner} else {other}",
                f"switch ({place()} & 3) {{ default: case 0: {inner} break; case 1: {other} }}",
                f"for (U i = 0, n = b & 3; i < n; i++) {{ p[i] += a; {inner} }}",
                f"for (U i = 0; i < 4; i++) {{ {other} q->v[i] = p[i]; }}",
                f"for (U i = a & 3; i; i--) try {inner} catch (Error &) {{ c += i; {jump} }}",
                f"try {inner} catch (Error &error) {{ a = error.code; {handler} }}",
                f"try {inner} catch (Fatal &) {{ d++; }} catch (Error) {handler}",
                f"try {inner} catch (...) {{ {handler} {self._pick(['throw;', ''])} }}",
                f"{{ Guard guard{{{place()}}}; {inner} guard.v += {place()}; {other} }}",
                f"{{ Gauge gauge{{x}}; {inner} }}",
                f"{{ Undo undo{{{saved}, {saved}}}; {inner} }}",
            ]
        )


if __name__ == "__main__":
    print(random_program(int(sys.argv[1])))
