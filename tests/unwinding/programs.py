"""Seeded programs for driver.c, in C++, SEH and Objective-C.

Each probe and note is a function of its own, so that the optimizer merges none of their calls.
"""

import random

_COMMON = """\
#ifdef __cplusplus
extern "C" {
#define NOTHROW noexcept
#else
#define NOTHROW
#endif
void log_event(char, int, int) NOTHROW, hit(int, void *), terminated(void);
void raise_type(int), run_guarded(int, int);
int opaque(int) NOTHROW;
extern const int types, functions;
#ifdef __cplusplus
}
#endif
#define APART __attribute__((noinline, disable_tail_calls))
#define INLINE static inline __attribute__((always_inline))
#define CAUGHT log_event('C', __LINE__, 0)
#define PROBE(n) APART void probe##n(void) { hit(n, __builtin_return_address(0)); }
#define NOTE(n) APART void note##n(void) NOTHROW { log_event('N', n, 0); }
"""


class Program:
    """`thrown` names what `raise_type` throws, as `on_throw` takes it."""

    def __init__(self, seed, functions=3, depth=3):
        self.chance = random.Random(seed)
        self.declarations = []
        self.count = 0
        self.functions = [f"f{n}" for n in range(functions)]
        bodies = [f"APART void {name}(int flag) {self.block(depth)}" for name in self.functions]
        calls = " ".join(f"if (function == {n}) f{n}(flag);" for n in range(functions))
        self.text = "\n".join(
            [
                _COMMON + self.prelude,
                f"const int types = {len(self.thrown)}, functions = {functions};",
                *self.declarations,
                *bodies,
                "void run_guarded(int function, int flag) {",
                self.guard.replace("CALL", calls),
                "}\n",
            ]
        )

    def declare(self, template):
        self.count += 1
        self.declarations.append(template.replace("#", str(self.count)))
        return self.count

    def probe(self):
        return f"probe{self.declare('PROBE(#)')}()"

    def block(self, depth, first="", last=""):
        count = self.chance.randint(1, 2) if depth > 0 else 0
        inner = [self.statement(depth - 1) for _ in range(count)]
        return "\n".join([f"{{ {first}", f"{self.probe()};", *inner, last, "}"])

    def some(self, choices):
        return [c for c in choices if self.chance.random() < 0.35] or [self.chance.choice(choices)]


class Cxx(Program):
    suffix = ".cpp"
    thrown = (
        *("int", "Base", "Derived", "Other", "Hidden", "Twice", "Shared"),
        *("Derived *", "const Derived *", "const char *"),
    )
    prelude = """\
struct Base { int v; };
struct Derived : Base {};
struct Other { int v; Other() {} Other(const Other &) noexcept { opaque(0); } };
class Hidden : Base {};
struct Second : Base {};
struct Twice : Derived, Second {};
struct Left : virtual Base {};
struct Right : virtual Base {};
struct Shared : Left, Right {};
namespace std { void (*set_terminate(void (*)()) noexcept)(); }
void raise_type(int type) {
  static Derived object;
  switch (type) {
  case 0: throw 1;
  case 1: throw Base();
  case 2: throw Derived();
  case 3: throw Other();
  case 4: throw Hidden();
  case 5: throw Twice();
  case 6: throw Shared();
  case 7: throw &object;
  case 8: throw (const Derived *)&object;
  default: throw "text";
  }
}
"""
    guard = """
#ifndef _WIN32
std::set_terminate(terminated);
#endif
try { CALL } catch (...) { log_event('L', 0, 0); }"""
    handlers = ("int", "Derived &", "Base &", "Other", "Base *", "const char *", "...")
    forms = "guard guard try try try try if array temporary helper noexcept throw".split()

    def guard_type(self):
        return f"Guard{self.declare('NOTE(#) struct Guard# { ~Guard#() { note#(); } };')}"

    def statement(self, depth):
        form = self.chance.choice(self.forms)
        if form in ("guard", "array"):
            return self.block(depth, f"{self.guard_type()} object{'[2]' * (form == 'array')};")
        if form == "if":
            return f"if (flag) {self.block(depth)} else {self.block(depth - 1)}"
        if form == "temporary":
            return f"flag && ({self.guard_type()}(), {self.probe()}, true), {self.probe()};"
        if form in ("helper", "noexcept"):
            body = self.block(depth, f"{self.guard_type()} object;")
            number = self.declare(
                f"INLINE void helper#(int flag) {'noexcept' * (form != 'helper')} {body}"
            )
            return f"helper{number}(flag);"
        if form == "throw":
            return "if (flag) { log_event('R', __LINE__, 2); throw Derived(); }"
        if form == "bomb":
            number = self.declare(
                f"struct Bomb# {{ ~Bomb#() noexcept(false) {{ {self.probe()}; }} }};"
            )
            return self.block(depth, f"Bomb{number} object;")
        handlers = [self.handler(caught, depth - 1) for caught in self.some(self.handlers)]
        return "\n".join([f"try {self.block(depth)}", *handlers])

    def handler(self, caught, depth):
        rethrows = caught == "int" and self.chance.random() < 0.5
        last = "log_event('R', __LINE__, 0); throw;" * rethrows
        return f"catch ({caught}) {self.block(depth, 'CAUGHT;', last)}"


class CxxWithThrowingDestructors(Cxx):
    forms = (*Cxx.forms, "bomb")


class Seh(Program):
    suffix = ".c"
    thrown = (0xE0000001, 0xE0000002, 0xE0000003)
    prelude = """\
void RaiseException(unsigned, unsigned, unsigned, void *);
void raise_type(int type) { RaiseException(0xE0000001 + type, 0, 0, 0); }
APART static int classify(unsigned code) { return code == 0xE0000003 ? -1 : code & 1; }
#define FILTER(answer) (log_event('F', __LINE__, 0), answer)
"""
    guard = "__try { CALL } __except (1) { log_event('L', 0, 0); }"
    finally_depth = 0
    filters = (
        "1",
        "FILTER(_exception_code() == 0xE0000002)",
        "FILTER(_exception_code() > 0xE0000001 ? 1 : 0)",
        "FILTER(classify(_exception_code()))",
        "FILTER(opaque(_exception_code() & 1))",
    )

    def statement(self, depth):
        # Wine 8 runs a __finally twice when an __except inside its __try handles the exception.
        if self.finally_depth or self.chance.random() < 0.3:
            self.finally_depth += 1
            body = self.block(depth)
            self.finally_depth -= 1
            return f"__try {body} __finally {{ note{self.declare('NOTE(#)')}(); }}"
        handler = self.block(depth - 1, "CAUGHT;")
        return f"__try {self.block(depth)}\n__except ({self.chance.choice(self.filters)}) {handler}"


class ObjectiveC(Program):
    suffix = ".m"
    thrown = ("Base", "Derived", "Other", "Root")
    prelude = """\
id class_createInstance(Class, unsigned long);
Class objc_getClass(const char *);
__attribute__((objc_root_class)) @interface Root { Class isa; } @end
@interface Base : Root @end
@interface Derived : Base @end
@interface Other : Root @end
@implementation Root @end
@implementation Base @end
@implementation Derived @end
@implementation Other @end
static id make(const char *name) { return class_createInstance(objc_getClass(name), 0); }
static id lock;
void raise_type(int type) { @throw make((char *[]){"Base", "Derived", "Other", "Root"}[type]); }
"""
    guard = "lock = make(\"Root\"); @try { CALL } @catch (id e) { log_event('L', 0, 0); }"

    def statement(self, depth):
        form = self.chance.choice(["catch", "catch", "finally", "both", "synchronized"])
        if form == "synchronized":
            return f"@synchronized (lock) {self.block(depth)}"
        caught = self.some(["Derived *", "Base *", "Other *", "..."]) if form != "finally" else []
        parts = [f"@try {self.block(depth)}"]
        parts += [f"@catch ({each}) {self.block(depth - 1, 'CAUGHT;')}" for each in caught]
        if form != "catch":
            parts.append(f"@finally {{ note{self.declare('NOTE(#)')}(); }}")
        return "\n".join(parts)
