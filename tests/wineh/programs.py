"""Seeded random funclet IR, with the shapes that clang never gives and preparation must handle."""

import random
from typing import NamedTuple

import ehlab
from ehlab.ir.utils.promotion import promote_slots

TARGETS = {
    "cxx-win64": ("x86_64-pc-windows-msvc", "__CxxFrameHandler3"),
    "cxx-win32": ("i686-pc-windows-msvc", "__CxxFrameHandler3"),
    "cxx-arm64": ("aarch64-pc-windows-msvc", "__CxxFrameHandler3"),
    "seh-win64": ("x86_64-pc-windows-msvc", "__C_specific_handler"),
    "seh-arm64": ("aarch64-pc-windows-msvc", "__C_specific_handler"),
    "seh3-win32": ("i686-pc-windows-msvc", "_except_handler3"),
    "seh4-win32": ("i686-pc-windows-msvc", "_except_handler4"),
    "clr-win64": ("x86_64-pc-windows-coreclr", "ProcessCLRException"),
}
DECLARATIONS = """
@type0 = global i32 0
@type1 = global i32 0
declare i32 @filter()
declare i32 @quiet(i32) nounwind
declare i32 @pure(i32) nounwind willreturn memory(none)
declare i32 @fatal(i32) noreturn
declare void @llvm.seh.scope.begin()
declare void @llvm.seh.scope.end()
declare void @llvm.seh.try.begin()
declare void @llvm.seh.try.end()
"""
EHA = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"eh-asynch", i32 1}\n'
CALLEES = 12


class Scope(NamedTuple):
    pad: str = "none"
    unwind: str = ""
    in_cleanup: bool = False


class Writer:
    def __init__(self, seed, scheme, wild, eha):
        self.random = random.Random(seed)
        self.scheme, self.wild, self.eha = scheme, wild, eha
        self.blocks = [["entry:", "%x0 = alloca i32", "%x1 = alloca i32"]]
        self.count = 0

    def name(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def emit(self, *lines):
        self.blocks[-1] += lines

    def open(self, label):
        self.blocks.append([f"{label}:"])

    def chance(self, probability):
        return self.random.random() < probability

    def read(self):
        value = self.name("%v")
        self.emit(f"{value} = load i32, ptr %x{self.random.randrange(2)}")
        return value

    def write(self, value):
        self.emit(f"store i32 {value}, ptr %x{self.random.randrange(2)}")

    def call(self, scope, text):
        lacks_bundle = scope.pad == "none" or (self.wild and not scope.unwind and self.chance(0.1))
        text += "" if lacks_bundle else f' [ "funclet"(token {scope.pad}) ]'
        if not scope.unwind:
            self.emit(text.replace("CALL", "call"))
            return
        after = self.name("next")
        self.emit(
            f"{text.replace('CALL', 'invoke')} to label %{after} unwind label %{scope.unwind}"
        )
        self.open(after)

    def work(self, scope, callee=None):
        odd = self.random.choice(["quiet", "quiet", "pure", "fatal"])
        callee = callee or (odd if self.chance(0.2) else f"work{self.random.randrange(CALLEES)}")
        result = self.name("%r")
        self.call(scope, f"{result} = CALL i32 @{callee}(i32 {self.read()})")
        self.write(result)

    def body(self, scope, depth):
        for _ in range(self.random.randint(1, 2)):
            forms = [self.branch, self.loop]
            if not scope.in_cleanup or self.scheme == "clr":
                forms += [self.attempt, self.attempt, self.guard]
            if depth > 0 and self.chance(0.75):
                self.random.choice(forms)(scope, depth - 1)
            elif self.chance(0.2):
                self.write(self.random.randrange(3))
            else:
                self.work(scope)

    def test(self, if_true, if_false):
        flag = self.name("%c")
        self.emit(f"{flag} = icmp eq i32 {self.read()}, {self.random.randrange(3)}")
        self.emit(f"br i1 {flag}, label %{if_true}, label %{if_false}")

    def branch(self, scope, depth):
        then, join = self.name("then"), self.name("join")
        if self.wild and self.chance(0.5):
            self.test(self.random.choice(["shared", "shared", "exit"]), join)
        else:
            self.test(then, join)
            self.open(then)
            self.body(scope, depth)
            self.emit(f"br label %{join}")
        self.open(join)

    def loop(self, scope, depth):
        head, done = self.name("loop"), self.name("done")
        self.emit(f"br label %{head}")
        self.open(head)
        self.body(scope, depth)
        self.test(head, done)
        self.open(done)

    def protected(self, scope, pad, after, depth):
        inner = scope._replace(unwind=pad)
        marker = "try" if self.scheme == "seh" else "scope"
        if self.eha:
            self.call(inner, f"CALL void @llvm.seh.{marker}.begin()")
        self.work(inner, "quiet" if self.chance(0.15) else "work0")
        self.body(inner, depth)
        if self.eha:
            self.call(inner, f"CALL void @llvm.seh.{marker}.end()")
        self.emit(f"br label %{after}")
        self.open(pad)
        return f"unwind label %{scope.unwind}" if scope.unwind else "unwind to caller"

    def attempt(self, scope, depth):
        dispatch, after = self.name("dispatch"), self.name("after")
        unwind = self.protected(scope, dispatch, after, depth)
        count = 1 if self.scheme == "seh" else self.random.randint(1, 3)
        handlers = [self.name("catch") for _ in range(count)]
        listed = ", ".join(f"label %{handler}" for handler in handlers)
        self.emit(f"%{dispatch}.t = catchswitch within {scope.pad} [{listed}] {unwind}")
        for handler in handlers:
            self.open(handler)
            self.emit(f"%{handler}.t = catchpad within %{dispatch}.t [{self.caught()}]")
            if self.scheme != "seh":
                self.body(scope._replace(pad=f"%{handler}.t"), depth)
            self.emit(f"catchret from %{handler}.t to label %{after}")
        self.open(after)

    def caught(self):
        kinds = {
            "cxx": [f"ptr {t}, i32 0, ptr null" for t in ("@type0", "@type1", "null")],
            "seh": ["ptr @filter", "ptr null"],
            "clr": ["i32 1", "i32 2", "i32 3"],
        }
        return self.random.choice(kinds[self.scheme])

    def guard(self, scope, depth):
        cleanup, after = self.name("cleanup"), self.name("after")
        unwind = self.protected(scope, cleanup, after, depth)
        fault = "i32 undef" if self.scheme == "clr" and self.chance(0.5) else ""
        self.emit(f"%{cleanup}.t = cleanuppad within {scope.pad} [{fault}]")
        self.body(Scope(f"%{cleanup}.t", scope.unwind, True), depth)
        leave = f"cleanupret from %{cleanup}.t {unwind}"
        if self.chance(0.3):
            ways = self.name("way"), self.name("way")
            self.test(*ways)
            self.blocks += [[f"{way}:", leave] for way in ways]
        else:
            self.emit("unreachable" if self.chance(0.15) else leave)
        self.open(after)

    def function(self, name, personality):
        self.emit("store i32 %a, ptr %x0", "store i32 %b, ptr %x1")
        self.random.choice([self.attempt, self.guard])(Scope(), 3)
        self.emit("br label %shared")
        self.open("shared")
        self.emit(f"%sum = add i32 {self.read()}, %b", "store volatile i32 %sum, ptr @type0")
        self.write("%sum")
        self.test("shared", "tail")
        self.open("tail")
        self.body(Scope(), 1)
        self.emit("br label %exit")
        self.open("exit")
        self.emit(f"ret i32 {self.read()}")
        rest = self.blocks[1:]
        if self.wild:
            self.random.shuffle(rest)
        lines = [line for block in [self.blocks[0], *rest] for line in block]
        head = f"define i32 @{name}(i32 %a, i32 %b) personality ptr @{personality} {{"
        return "\n".join([head, *lines, "}"])


def random_module(seed, target, count=4, wild=True, eha=False):
    """With `wild`, funclets jump into shared code, bundles go missing and blocks are shuffled."""
    triple, personality = TARGETS[target]
    parts = [f'target triple = "{triple}"', f"declare i32 @{personality}(...)", DECLARATIONS]
    parts += [f"declare i32 @work{n}(i32)" for n in range(CALLEES)]
    for index in range(count):
        writer = Writer(f"{seed}/{target}/{index}", target[:3], wild, eha)
        parts.append(writer.function(f"f{index}", personality))
    module = ehlab.parse("\n".join([*parts, EHA * eha]))
    for function in module.functions:
        promote_slots(function)
    return ehlab.parse(str(module), name=f"{target}-{seed}")
