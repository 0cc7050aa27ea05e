"""Seeded random programs with cleanups, handlers, loops and calls, written with no compiler."""

import random
from dataclasses import dataclass, replace
from itertools import count

import ehlab
from ehlab.ir.utils.promotion import promote_slots

_PRELUDE = """\
declare i32 @probe(i32, i32)
declare void @note(i32, i32) nounwind
"""
_ITANIUM = """\
target triple = "x86_64-unknown-linux-gnu"
@_ZTI1A = external constant ptr
@_ZTI1B = external constant ptr
declare i32 @__gxx_personality_v0(...)
declare i32 @llvm.eh.typeid.for.p0(ptr)
declare ptr @__cxa_begin_catch(ptr) nounwind
declare void @__cxa_end_catch() nounwind
"""
_MSVC = """\
target triple = "x86_64-pc-windows-msvc"
@"??_R0?AUA@@@8" = external global ptr
@"??_R0?AUB@@@8" = external global ptr
declare i32 @__CxxFrameHandler3(...)
"""
_TYPES = {False: ["@_ZTI1A", "@_ZTI1B"], True: ['@"??_R0?AUA@@@8"', '@"??_R0?AUB@@@8"']}


@dataclass(frozen=True)
class _Scope:
    """Where a throw goes: to `pad`, whose code starts at `dispatch`."""

    pad: str = ""
    dispatch: str = "resume"
    clauses: tuple = ()
    cleanup: bool = False
    funclet: str = "none"
    loop_exit: str = ""


class _Writer:
    def __init__(self, chance, index, funclets):
        self.chance, self.index, self.funclets = chance, index, funclets
        self.lines, self.numbers, self.slots = [], count(), ["%x0", "%x1", "%x2"]

    def name(self, stem):
        return f"{stem}{next(self.numbers)}"

    def emit(self, *lines):
        self.lines += lines

    def value(self, text):
        name = self.name("%v")
        self.emit(f"{name} = {text}")
        return name

    def read(self):
        return self.value(f"load i32, ptr {self.chance.choice(self.slots[:3])}")

    def write(self, value):
        self.emit(f"store i32 {value}, ptr {self.chance.choice(self.slots[:3])}")

    def bundle(self, scope):
        return "" if scope.funclet == "none" else f' [ "funclet"(token {scope.funclet}) ]'

    def note(self, scope):
        self.emit(
            f"call void @note(i32 {next(self.numbers)}, i32 {self.read()}){self.bundle(scope)}"
        )

    def call(self, scope):
        text = f"i32 @probe(i32 {next(self.numbers)}, i32 {self.read()})"
        if self.index and self.chance.random() < 0.4:
            text = (
                f"i32 @f{self.chance.randrange(self.index)}(i32 {self.read()}, i32 {self.read()})"
            )
        if not scope.pad:
            return self.write(self.value(f"call {text}{self.bundle(scope)}"))
        on = self.name("on")
        result = self.value(
            f"invoke {text}{self.bundle(scope)} to label %{on} unwind label %{scope.pad}"
        )
        self.emit(f"{on}:")
        return self.write(result)

    def body(self, scope, depth):
        for _ in range(self.chance.randint(1, 2)):
            forms = [self.guard, self.attempt, self.branch, self.switch, self.loop, self.loop]
            if depth and self.chance.random() < 0.8:
                self.chance.choice(forms)(scope, depth - 1)
            else:
                self.chance.choice([self.call, self.call, self.note])(scope)

    def choice(self):
        """Half of the conditions depend on an argument alone, and so are invariant."""
        source = self.chance.choice(["%a", "%b", None, None]) or self.read()
        return self.value(f"and i32 {source}, 3")

    def branch(self, scope, depth):
        then, join = self.name("then"), self.name("join")
        other = scope.loop_exit if scope.loop_exit and self.chance.random() < 0.3 else join
        test = self.value(f"icmp ugt i32 {self.choice()}, 1")
        self.emit(f"br i1 {test}, label %{then}, label %{other}", f"{then}:")
        self.body(scope, depth)
        self.emit(f"br label %{join}", f"{join}:")

    def switch(self, scope, depth):
        case, join = self.name("case"), self.name("join")
        cases = f"i32 0, label %{join} i32 1, label %{case} i32 2, label %{case}"
        self.emit(f"switch i32 {self.choice()}, label %{join} [{cases}]", f"{case}:")
        self.body(scope, depth)
        self.emit(f"br label %{join}", f"{join}:")

    def loop(self, scope, depth):
        head, done, counter = self.name("head"), self.name("done"), self.name("%i")
        self.slots.append(counter)
        self.emit(f"store i32 0, ptr {counter}", f"br label %{head}", f"{head}:")
        self.body(replace(scope, loop_exit=done), depth)
        turn = self.value(f"add i32 {self.value(f'load i32, ptr {counter}')}, 1")
        again = self.value(f"icmp ult i32 {turn}, 2")
        self.emit(f"store i32 {turn}, ptr {counter}")
        self.emit(f"br i1 {again}, label %{head}, label %{done}", f"{done}:")

    def protected(self, scope, depth, clauses, cleanup):
        """Write a body under a new pad, and open the pad's code. Gives the block to go on in."""
        pad, dispatch, join = self.name("pad"), self.name("dispatch"), self.name("join")
        inner = _Scope(
            pad, dispatch, (*clauses, *scope.clauses), cleanup or scope.cleanup, scope.funclet
        )
        self.call(inner)
        self.body(inner, depth)
        self.emit(f"br label %{join}", f"{pad}:")
        if not self.funclets:
            words = ["cleanup"] * inner.cleanup + [f"catch ptr {type_}" for type_ in inner.clauses]
            caught = self.value(f"landingpad {{ ptr, i32 }} {' '.join(words)}")
            self.emit(
                f"store {{ ptr, i32 }} {caught}, ptr %exn", f"br label %{dispatch}", f"{dispatch}:"
            )
        return join

    def unwind(self, scope):
        return f"unwind label %{scope.pad}" if scope.pad else "unwind to caller"

    def guard(self, scope, depth):
        join = self.protected(scope, depth, (), cleanup=True)
        if self.funclets:
            token = self.value(f"cleanuppad within {scope.funclet} []")
            self.note(_Scope(funclet=token))
            self.emit(f"cleanupret from {token} {self.unwind(scope)}", f"{join}:")
        else:
            self.note(scope)
            self.emit(f"br label %{scope.dispatch}", f"{join}:")

    def attempt(self, scope, depth):
        type_, handler = self.chance.choice([*_TYPES[self.funclets], "null"]), self.name("catch")
        join = self.protected(scope, depth, [type_], cleanup=False)
        if self.funclets:
            switch = self.value(
                f"catchswitch within {scope.funclet} [label %{handler}] {self.unwind(scope)}"
            )
            self.emit(f"{handler}:")
            token = self.value(f"catchpad within {switch} [ptr {type_}, i32 0, ptr null]")
            self.body(replace(scope, funclet=token, loop_exit=""), depth)
            self.emit(f"catchret from {token} to label %{join}", f"{join}:")
            return
        caught, test = self.value("load { ptr, i32 }, ptr %exn"), "true"
        if type_ != "null":
            selector = self.value(f"extractvalue {{ ptr, i32 }} {caught}, 1")
            wanted = self.value(f"call i32 @llvm.eh.typeid.for.p0(ptr {type_})")
            test = self.value(f"icmp eq i32 {selector}, {wanted}")
        self.emit(f"br i1 {test}, label %{handler}, label %{scope.dispatch}", f"{handler}:")
        exception = self.value(f"extractvalue {{ ptr, i32 }} {caught}, 0")
        self.emit(f"call ptr @__cxa_begin_catch(ptr {exception})", "call void @__cxa_end_catch()")
        self.body(scope, depth)
        self.emit(f"br label %{join}", f"{join}:")

    def function(self, depth):
        self.body(_Scope(), depth)
        self.emit(f"ret i32 {self.value(f'add i32 {self.read()}, {self.read()}')}")
        if not self.funclets:
            self.emit(
                "resume:", "%thrown = load { ptr, i32 }, ptr %exn", "resume { ptr, i32 } %thrown"
            )
        entry = [f"{slot} = alloca i32" for slot in self.slots] + ["%exn = alloca { ptr, i32 }"]
        entry += ["store i32 %a, ptr %x0", "store i32 %b, ptr %x1", "store i32 7, ptr %x2"]
        personality = "__CxxFrameHandler3" if self.funclets else "__gxx_personality_v0"
        head = f"define i32 @f{self.index}(i32 %a, i32 %b) personality ptr @{personality} {{"
        return "\n".join([head, *entry, *self.lines, "}"])


def random_module(seed, funclets=False, functions=3, depth=3):
    """Functions f0, f1, ... call earlier ones. Most are in SSA form, and the rest keep allocas."""
    chance = random.Random(seed)
    bodies = [_Writer(chance, index, funclets).function(depth) for index in range(functions)]
    module = ehlab.parse("\n".join([_MSVC if funclets else _ITANIUM, _PRELUDE, *bodies]))
    for function in module.functions:
        if chance.random() < 0.85:
            promote_slots(function)
    return ehlab.parse(str(module), name=f"random-{seed}")
