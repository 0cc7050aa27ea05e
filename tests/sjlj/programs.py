"""Random functions with tangled loops, phis in pads, and exceptions that outlive other pads."""

import random

import ehlab
from ehlab.ir.utils.promotion import promote_slots

HEAD = """
target triple = "{triple}"
@_ZTI4Base = external constant ptr
declare i32 @probe(i32, i32)
declare void @note(i32, i32) nounwind
declare ptr @__cxa_begin_catch(ptr) nounwind
declare void @__cxa_end_catch() nounwind
declare i32 @llvm.eh.typeid.for.p0(ptr) nounwind
declare i32 @__gxx_personality_v0(...)
"""
PAIR = "{ ptr, i32 }"
BODIES, HANDLERS, PADS = 7, 4, 4
KINDS = (("x", "i32"), ("p", "ptr"))


class Writer:
    """Writes with variables in memory, which are then promoted to SSA form."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines = []
        self.count = 0

    def fresh(self):
        self.count += 1
        return self.count

    def value(self, text):
        self.lines.append(f"%t{self.fresh()} = {text}")
        return f"%t{self.count}"

    def get(self, kind="x"):
        type_ = "i32" if kind == "x" else "ptr"
        return self.value(f"load {type_}, ptr %{kind}{self.random.randrange(3)}")

    def put(self, value, kind="x"):
        type_ = "i32" if kind == "x" else "ptr"
        self.lines.append(f"store {type_} {value}, ptr %{kind}{self.random.randrange(3)}")

    def statement(self, pads):
        form = self.random.randrange(9)
        if form == 0:
            self.put(self.value(f"add i32 {self.get()}, {self.get()}"))
        elif form == 1:
            self.lines.append(f"call void @note(i32 {self.fresh()}, i32 {self.get()})")
        elif form == 2:
            base = self.random.choice([self.get("p"), "%middle"])
            there = self.value(f"getelementptr i8, ptr {base}, i32 8")
            self.put(self.value(f"getelementptr i8, ptr {there}, i32 -8"), "p")
        elif form == 3:
            index = self.value(f"and i32 {self.get()}, 3")
            self.put(self.value(f"getelementptr i32, ptr %cells, i32 {index}"), "p")
        elif form == 4:
            self.lines.append(f"store i32 {self.get()}, ptr {self.get('p')}")
            self.put(self.value(f"load i32, ptr {self.get('p')}"))
        elif form == 5:
            self.put(self.value(f"call i32 @probe(i32 {self.fresh()}, i32 {self.get()})"))
        else:
            self.invoke(pads)

    def invoke(self, pads):
        call, after = f"@probe(i32 {self.fresh()}, i32 {self.get()})", f"c{self.fresh()}"
        pad = self.random.choice(pads)
        result = self.value(f"invoke i32 {call} to label %{after} unwind label %{pad}")
        self.lines.append(f"{after}:")
        self.put(result)

    def leave(self, targets, way_out):
        """Any block may come next, for as long as the fuel lasts."""
        fuel = self.value(f"sub i32 {self.value('load i32, ptr %fuel')}, 1")
        more, onward = self.value(f"icmp sgt i32 {fuel}, 0"), f"c{self.fresh()}"
        self.lines += [f"store i32 {fuel}, ptr %fuel"]
        self.lines += [f"br i1 {more}, label %{onward}, label %{way_out}", f"{onward}:"]
        first, second, third = self.random.choices(targets, k=3)
        key = self.value(f"and i32 {self.get()}, 3")
        cases = f"i32 1, label %{second} i32 2, label %{third}"
        self.lines.append(f"switch i32 {key}, label %{first} [{cases}]")

    def block(self, name, pads, targets, way_out):
        self.lines.append(f"{name}:")
        for _ in range(self.random.randrange(4)):
            self.statement(pads)
        self.leave(targets, way_out)

    def pad(self, name, bodies, handlers):
        self.lines.append(f"{name}:")
        catches = self.random.random() < 0.5
        pair = self.value(f"landingpad {PAIR} cleanup" + " catch ptr @_ZTI4Base" * catches)
        if catches:
            wanted = self.value("call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI4Base)")
            fits = self.value(
                f"icmp eq i32 {self.value(f'extractvalue {PAIR} {pair}, 1')}, {wanted}"
            )
            self.lines += [f"br i1 {fits}, label %{name}.yes, label %{name}.no", f"{name}.yes:"]
            exception = self.value(f"extractvalue {PAIR} {pair}, 0")
            self.value(f"call ptr @__cxa_begin_catch(ptr {exception})")
            self.lines.append("call void @__cxa_end_catch()")
            self.leave(handlers if name == "inner" else bodies, "done")
            self.lines.append(f"{name}.no:")
        self.lines += [f"store {PAIR} {pair}, ptr %thrown"]
        self.lines += [f"br label %{self.random.choice(handlers)}"]

    def function(self, name):
        bodies = [f"b{n}" for n in range(BODIES)]
        handlers = [f"h{n}" for n in range(HANDLERS)]
        pads = [f"pad{n}" for n in range(PADS)]
        self.lines = [f"%{kind}{n} = alloca {type_}" for kind, type_ in KINDS for n in range(3)]
        self.lines += [
            "%fuel = alloca i32",
            f"%thrown = alloca {PAIR}",
            "%cells = alloca [4 x i32]",
        ]
        self.lines += ["store [4 x i32] zeroinitializer, ptr %cells", "store i32 12, ptr %fuel"]
        self.lines.append("%middle = getelementptr i32, ptr %cells, i32 2")
        for n, start in enumerate(["%a", "%b", "7"]):
            self.lines += [f"store i32 {start}, ptr %x{n}", f"store ptr %middle, ptr %p{n}"]
        self.invoke(pads)
        self.lines.append("br label %b0")
        for index, body in enumerate(bodies):
            self.block(body, pads, [*bodies, *bodies[index + 1 : index + 2] * 4], "done")
        for handler in handlers:
            self.block(handler, ["inner"], [*handlers, "rethrow"], "rethrow")
        for pad in pads:
            self.pad(pad, bodies, handlers[:1])
        self.pad("inner", bodies, ["rethrow"])
        self.lines += ["rethrow:", f"%last = load {PAIR}, ptr %thrown", f"resume {PAIR} %last"]
        self.lines += ["done:", "%result = load i32, ptr %x0", "ret i32 %result"]
        header = f"define i32 @{name}(i32 %a, i32 %b) personality ptr @__gxx_personality_v0"
        return "\n".join([f"{header} {{", *self.lines, "}\n"])


def random_module(seed, functions=1, triple="armv7-apple-ios"):
    writer = Writer(seed)
    text = "".join(writer.function(f"f{n}") for n in range(functions))
    module = ehlab.parse(HEAD.format(triple=triple) + text)
    for function in module.functions:
        ehlab.ir.erase_blocks(ehlab.ir.unreachable_blocks(function))
        promote_slots(function)
    return ehlab.parse(str(module), name=f"random-{seed}")
