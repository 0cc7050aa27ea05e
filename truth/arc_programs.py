"""Random Objective-C programs that are right under ARC, and that a careless patch would break.

Their objects die early and in many ways: by an assignment, a pointer, a callback, a block, a message,
a pool, another object's death, or code in a second file that ehlab is not shown. Many functions have
none of that, so that there are safe edits to find.
"""

from __future__ import annotations

import random

SHARED = """id make(int) __attribute__((ns_returns_retained)); void look(id); void exit(int);
#define OUT __attribute__((noinline))
__attribute__((objc_root_class)) @interface Node { @public id item; __weak id peer; }
@property (nonatomic, strong) id next;
- (void)clear; - (void)show:(id)shown; - (void)run:(id)a times:(int)n;
@end
@interface Leaf : Node @end
extern id g0, g1; extern __weak id w0; extern Node *node; extern int turns;
extern void (*callback)(void), (^hook)(void);
void unseen(void); void unseen_look(id __unsafe_unretained); void unseen_each(void (^)(void));
"""
UNSEEN = """void unseen(void) { %s }
void unseen_look(id __unsafe_unretained o) { turns++; look(o); }
void unseen_each(void (^step)(void)) { step(); hook = step; }
"""
PRELUDE = """id g0, g1; __weak id w0; Node *node; int turns;
void (*callback)(void), (^hook)(void);
static id s0; static __weak id w1; static id __strong *alias; static int busy;
static OUT void peek(id __unsafe_unretained o) { turns++; if (o && ((int *)(__bridge void *)o)[32] <= 0) exit(9); }
static OUT void count(void) { turns++; }
static OUT void wipe(id __strong *slot) { *slot = 0; }
static OUT void each(void (^step)(void)) { step(); if (turns & 1) step(); }
static OUT void keep(void (^step)(void)) { hook = step; }
static OUT void fire(void) { if (hook && !busy++) { void (^held)(void) __attribute__((objc_precise_lifetime)) = hook; held(); } }
static OUT id lend(void) { return make(90); }
"""
DROPS = [
    "g0 = 0;", "g1 = make(70);", "s0 = 0;", "*alias = 0;", "wipe(&g0);", "wipe(&s0);",
    "node->item = 0;", "node.next = 0;", "w0 = g1;", "w1 = 0;", "node->peer = s0;",
]  # fmt: skip
INDIRECT = ["callback();", "fire();", "[node clear];", "unseen();", "make(80);"]
STRONG, WEAK = ["g0", "g1", "s0", "*alias", "node->item", "node.next"], ["w0", "w1", "node->peer"]
FUNCTIONS = 4


def program(chance: random.Random) -> tuple[str, str]:
    """The file to advise on, and the one that is only linked with it."""
    names = (f"v{number}" for number in range(10_000))

    def body(held: list[str], weak: list[str], callees: int, depth: int = 2) -> str:
        """How much of it can drop an object is chosen once, so that some bodies are quiet."""
        danger = chance.choice([0, 0, 0.15, 0.4])
        use = chance.choice([["peek"], ["look"], ["peek", "look", "unseen_look"]])
        return block(held, weak, callees, depth, danger, use)

    def block(
        held: list[str], weak: list[str], callees: int, depth: int, danger: float, use: list[str]
    ) -> str:
        held, weak, lines = [*held], [*weak], []

        def inner() -> str:
            return block(held, weak, callees, depth - 1, danger, use)

        def value() -> str:
            fresh = [f"make({chance.randrange(10, 60)})", "lend()"]
            return chance.choice(chance.choice([held or fresh, held or STRONG, STRONG, fresh]))

        for _ in range(chance.randint(2, 4)):
            name, kind = next(names), chance.randrange(14 if depth else 8)
            read = f"{chance.choice(use)}({chance.choice(weak)});"
            if chance.random() < danger:
                own = [f"{each} = 0;" for each in held if each.startswith("v")]
                lines.append(chance.choice(chance.choice([DROPS, INDIRECT, own or DROPS])))
            if kind < 3:
                lines.append(f"id {name} = {value()}; count();")
                held.append(name)
            elif kind == 3:
                lines.append(f"__weak id {name} = {chance.choice(held or STRONG)};")
                weak += [name] * 3
            elif kind == 4 and callees:
                pointer = chance.choice(["0, 0", "&w0, 2", "&w1, 1"])
                lines.append(f"f{chance.randrange(callees)}({value()}, {value()}, {pointer});")
            elif kind == 5 and danger:
                lines.append(f"[node show:{value()}];")
            elif kind < 8:
                lines.append(f"{read} {read}" if "*w" not in read else "count();")
            elif kind < 11:
                read = chance.choice([read, f"{chance.choice(use)}(*w);"])
                turn = chance.choice([read, f"{read} {inner()}", f"if (turns & 1) {read}"])
                lines.append(chance.choice([
                    f"for (int i = 0; i < n; i++) {{ {turn} }}",
                    f"for (int {name} = n; {name} > 0; --{name})\n  {{ count(); {turn} }}",
                    f"int {name} = n; while ({name}--) {{ {turn} }}",
                    f"for (int i = 0; i < 2 && n; i++) for (int j = 0; j < n; j++) {{ {turn} }}",
                ]))  # fmt: skip
            elif kind == 11:
                lines.append(chance.choice(["@autoreleasepool ", "if (turns & 2) "]) + inner())
            else:
                captured = [each for each in weak if each.startswith("v")] or weak
                code = body([], captured, 0, 0) + f" look({chance.choice(held or ['0'])});"
                runner = chance.choice(["each", "each", "keep", "unseen_each"])
                lines.append(f"__block int {name} = 0; {runner}(^{{ {name}++; {code} }});")
        lines += [f"{chance.choice(use)}({each});" for each in held if chance.random() < 0.7]
        return "{\n" + "\n".join(lines) + "\n}"

    def drop() -> str:
        return chance.choice(DROPS)

    functions = "".join(
        f"{chance.choice(['static ', 'static ', ''])}{chance.choice(['OUT ', 'OUT ', ''])}"
        f"void f{number}(id a, id b, __weak id *w, int n) {body(['a', 'b'], WEAK, number)}\n"
        for number in range(FUNCTIONS)
    )
    classes = f"""@implementation Node
- (void)clear {{ {chance.choice(["item = 0;", drop()])} }}
- (void)dying {{ {chance.choice(["", "", "g0 = 0;", "s0 = 0;"])} }}
- (void)show:(id)shown {{ {chance.choice(["count();", drop()])} peek(shown); }}
- (void)run:(id)a times:(int)n {{ __weak id *w = &peer; {body(["a"], ["peer", "w0"], FUNCTIONS)} }}
@end
@implementation Leaf
- (void)clear {{ {drop()} }}
@end
static void step(void) {{ {drop()} }}
"""
    calls = []
    for number in range(FUNCTIONS):
        arguments = chance.choice([STRONG, ["make(5)", "own"], ["make(5)", "own", "copy"]])
        for pointer in ("0, 0", "&w0, 2"):
            a, b = chance.choices(arguments, k=2)
            calls.append(f"f{number}({a}, {b}, {pointer});")
    calls += [f"[node run:{chance.choice(STRONG)} times:{n}];" for n in (0, 2)]
    main = f"""static OUT void start(int round) {{
  g0 = make(1); g1 = make(2); s0 = make(3); node->item = make(4); node.next = make(6);
  w0 = round ? g0 : g1; w1 = s0; node->peer = node->item; alias = round ? &g0 : &g1;
  callback = step; hook = ^{{ {drop()} }}; busy = 0;
}}
int main(void) {{
  for (int round = 0; round < 2; round++) {{
    node = make(100 + round);
"""
    for call in calls:
        held = "id own = make(7); " * ("own" in call) + "id copy = g0; " * ("copy" in call)
        main += f"    @autoreleasepool {{ start(round); {held}{call} }}\n"
    unseen = chance.choice(
        ["g0 = 0;", "g1 = 0; g0 = 0;", "w0 = g1;", "[node clear];", "callback();"]
    )
    return SHARED + PRELUDE + functions + classes + main + "  }\n}\n", SHARED + UNSEEN % unseen
