"""Seeded random functions, over the probes that runtime/driver.c defines."""

import itertools
import random
from dataclasses import dataclass, replace

from ehlab import objc

RESULTS = ["void", "int", "id"]  # by the seed, as the driver expects
COMPOUNDS = ["try"] * 6 + ["loop", "loop", "loop", "lock", "lock", "if", "if", "pool", "{"]
CAUGHT = ["Base *", "Derived *", "Other *", "Base *", "id", "..."]


@dataclass(frozen=True)
class Context:
    depth: int = 0
    numbers: tuple = ("n",)
    objects: tuple = ("lock",)
    in_loop: bool = False
    in_catch: bool = False


def random_function(seed):
    return _Writer(seed).function()


class _Writer:
    def __init__(self, seed):
        self.seed, self.rng, self.sites = seed, random.Random(seed), itertools.count(1)
        self.returns = RESULTS[seed % 3]

    def function(self):
        body = [*self.block(Context(), least=2, may_jump=False), self.return_(Context())]
        return objc.Function(f"f{self.seed}", body, {"lock": "id", "n": "int"}, self.returns)

    def call(self, name, *args, **options):
        return objc.Call(name, next(self.sites), *args, **options)

    def object(self, context):
        if self.rng.random() < 0.5:
            return self.call("make", returns="id")
        return self.rng.choice([*context.objects * 3, "nil"])

    def number(self, context):
        variable = self.rng.choice(context.numbers)
        tested = self.call("test", returns="int")
        added = objc.Binary(variable, self.rng.choice("+-*^"), self.rng.randint(1, 9))
        return self.rng.choice([variable, added, self.rng.randint(0, 99), tested])

    def condition(self, context):
        compared = objc.Binary(self.rng.choice(context.numbers), self.rng.choice(["<", "!="]), 1)
        return self.rng.choice([self.call("test")] * 3 + [compared, self.object(context)])

    def return_(self, context):
        value = {"int": self.number, "id": self.object}.get(self.returns)
        return objc.Return(value and value(context))

    def jump(self, context):
        # A new object, since libobjc does not survive a thrown nil.
        jumps = [self.return_(context), objc.Throw(self.call("make", returns="id"))]
        jumps += [objc.Break(), objc.Continue()] * 2 * context.in_loop
        return self.rng.choice(jumps + [objc.Throw()] * 2 * context.in_catch)

    def block(self, context, least=0, may_jump=True):
        statements = []
        for _ in range(self.rng.randint(least, 3)):
            choice, name = self.rng.random(), f"v{next(self.sites)}"
            if choice < 0.15:
                type_ = self.rng.choice(["__strong id", "id", "__unsafe_unretained id"])
                statements.append(objc.Local(name, type_, self.object(context)))
                context = replace(context, objects=(*context.objects, name))
            elif choice < 0.2:
                statements.append(objc.Local(name, "int", self.number(context)))
                context = replace(context, numbers=(*context.numbers, name))
            if self.rng.random() < (0.8, 0.55, 0.35, 0.2, 0)[context.depth]:
                statements.append(self.compound(replace(context, depth=context.depth + 1)))
            else:
                statements.append(self.simple(context))
        if may_jump and self.rng.random() < 0.2:
            statements += [self.jump(context), *[self.call("step")] * self.rng.randint(0, 1)]
        return statements

    def simple(self, context):
        variables = [name for name in context.numbers if not name.startswith("i")]
        return self.rng.choice(
            [
                self.call("step"),
                self.call("make", returns="id"),
                self.call("use", self.object(context)),
                self.call("use", self.rng.choice(context.objects)),
                self.call("note", self.number(context), nothrow=True),
                objc.Assign(self.rng.choice(variables), self.number(context)),
                objc.Assign(self.rng.choice(context.objects), self.object(context)),
                objc.If(self.call("test"), self.jump(context)),
            ]
        )

    def compound(self, context):
        match self.rng.choice(COMPOUNDS):
            case "try":
                return self.try_(context)
            case "loop":
                return self.loop(replace(context, in_loop=True))
            case "lock":
                return objc.Synchronized(self.object(context), self.block(context, 1))
            case "if":
                otherwise = self.block(context) or None
                return objc.If(self.condition(context), self.block(context, 1), otherwise)
            case "pool":
                return objc.AutoreleasePool(self.block(context, 1))
        return objc.Scope(self.block(context, 1))

    def loop(self, context):
        counter, test = f"i{next(self.sites)}", self.call("test")
        match self.rng.randrange(4):
            case 0:
                return objc.While(test, self.block(context, 1))
            case 1:
                return objc.DoWhile(self.block(context, 1), test)
            case 2:
                leave = objc.If(objc.Binary(test, "==", 0), objc.Break())
                return objc.While(1, [leave, *self.block(context, 1)])
        inside = replace(context, numbers=(*context.numbers, counter))
        return objc.For(counter, 2, self.block(inside, 1))

    def try_(self, context):
        catches = [self.catch(context) for _ in range(self.rng.choice([0, 0, 1, 1, 2, 3]))]
        if catches and catches[0].type == "id":  # clang 22 crashes on more, for the GNU runtime
            del catches[1:]
        has_finally = not catches or self.rng.random() < 0.4
        finally_ = self.block(context) if has_finally else None
        return objc.Try(self.block(context, 1), catches, finally_)

    def catch(self, context):
        type_, name = self.rng.choice(CAUGHT), f"e{next(self.sites)}"
        inside = replace(context, in_catch=True, depth=min(context.depth + 1, 4))
        if type_ == "..." or self.rng.random() < 0.2:
            return objc.Catch(type_, [self.call("step"), *self.block(inside)])
        return objc.Catch(type_, [self.call("use", name), *self.block(inside)], name)
