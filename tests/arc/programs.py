"""Seeded random IR that reaches every rule of the ARC passes. It is valid, and means nothing."""

import random

PRELUDE = """
@G = global ptr null
@H = internal global ptr null
@K = constant ptr @H
@pair = global { ptr, ptr } zeroinitializer
@alias = alias ptr, ptr @G
@small = global i32 0
@class = global ptr null, section "__DATA,__objc_classrefs"
@inert = global i64 0 "objc_arc_inert"
declare void @tick()
declare void @look(ptr)
declare void @look2(ptr, ptr)
declare void @peek(ptr) memory(read)
declare void @poke(ptr) memory(argmem: readwrite)
declare void @borrow(ptr captures(none))
declare void @glance(ptr) memory(read) nounwind willreturn
declare void @consult(ptr readonly captures(address, read_provenance))
declare noalias ptr @_Znwm(i64)
declare void @llvm.objc.madeUp()
declare void @hidden() memory(inaccessiblemem: readwrite)
declare ptr @make()
declare ptr @derive(ptr)
declare ptr @pure(ptr) memory(read) nounwind willreturn
declare ptr @same(ptr returned)
declare noalias ptr @fresh()
declare dereferenceable(64) ptr @large()
declare i32 @__gxx_personality_v0(...)
declare i32 @__CxxFrameHandler3(...)
define void @quiet() { store ptr null, ptr @G
  ret void }
define linkonce_odr void @replaceable() { ret void }
define void @outer() { call void @quiet()
  ret void }
define void @fills(ptr %p) { %r = call ptr @llvm.objc.autorelease(ptr %p)
  call void @look(ptr %r)
  ret void }
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)
declare ptr @llvm.objc.unsafeClaimAutoreleasedReturnValue(ptr)
declare void @llvm.objc.clang.arc.use(...)
declare void @llvm.objc.clang.arc.noop.use(...)
!0 = !{}
!1 = !{!"root"}
!2 = !{!"char", !1, i64 0}
!3 = !{!"pointer", !2, i64 0}
!4 = !{!"int", !2, i64 0}
!5 = !{!"struct", !3, i64 0, !3, i64 8}
!6 = !{!3, !3, i64 0}
!7 = !{!4, !4, i64 0}
!8 = !{!5, !3, i64 0}
!9 = !{!5, !3, i64 8}
!10 = !{!2, !2, i64 0}
!11 = distinct !{!11}
!12 = distinct !{!12, !11}
!13 = !{!12}
"""
MARKER = """
!llvm.module.flags = !{!20}
!20 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\\09fp, fp"}
"""
TRIPLES = ["arm64-apple-macosx14.0.0", "arm64-apple-ios15.0.0", "x86_64-apple-macosx14.0.0"]
IMPRECISE = ", !clang.imprecise_release !0"
TAGS = [""] * 4 + [f", !tbaa !{n}" for n in range(6, 11)] + [", !noalias !13", ", !alias.scope !13"]
CLAIMS = ["retainAutoreleasedReturnValue"] * 3 + ["unsafeClaimAutoreleasedReturnValue"]
# In a funclet, LLVM replaces these by calls with no bundle, and then rejects its own output.
LOSE_BUNDLES = ("handshake", "autorelease", "weak", "probe")
THEMES = {
    "pairs": "pair pair pair retain release call call use branch loop invoke leave claim derive",
    "tangles": "pair pair retain release call call use tangle branch",
    "provenance": "pair pair call use derive derive derive store branch loop",
    "calls": "autorelease claim handshake odd pair release branch branch derive leave call invoke",
    "weak": "weak weak weak weak derive use call release store",
    "pools": "pool pool call autorelease pair weak odd use",
    "assignments": "assign assign store derive call use claim branch retain",
    "aliases": "probe probe probe place place branch loop",
    "one object": "pair pair pair pair call call call use branch branch loop invoke leave",
    "one object, astray": "pair pair retain release call call use branch loop tangle diamonds",
}


class Writer:
    """One function. `objects` are the pointers that dominate the current point."""

    def __init__(self, chance, themes):
        self.chance = chance
        self.statements = statements = " ".join(map(THEMES.get, themes)).split()
        self.is_narrow = themes[0].startswith("one object")
        self.held = []  # by the pairs that are open
        self.lines = []
        self.count = 0
        self.block = "entry"
        self.objects = ["%x", "%y"]
        self.slots = ["%p", "%q", "@G"]
        # LLVM's verifier crashes on a runtime call in an unreachable block beside funclets.
        self.has_funclets = chance.random() < 0.25 and "tangle" not in statements
        self.funclet = ""
        self.pick = chance.choice

    def name(self, stem="v"):
        self.count += 1
        return f"{stem}{self.count}"

    def emit(self, text):
        self.lines.append(f"  {text}")

    def value(self, text):
        name = f"%{self.name()}"
        self.emit(f"{name} = {text}")
        return name

    def label(self, name):
        self.lines.append(f"{name}:")
        self.block = name

    def bundles(self, *others):
        listed = [*others, *[f'"funclet"(token {self.funclet})'] * bool(self.funclet)]
        return f" [ {', '.join(listed)} ]" if listed else ""

    def direct(self, type_, callee, *args, metadata="", bundle=()):
        tail = self.pick(["", "", "", "tail ", "tail ", "notail "])
        listed = ", ".join(f"ptr {arg}" for arg in args)
        text = f"{tail}call {type_} @{callee}({listed}){self.bundles(*bundle)}{metadata}"
        return self.emit(text) if type_ == "void" else self.value(text)

    def runtime(self, entry, *args):
        return self.direct("ptr", f"llvm.objc.{entry}", *args)

    def object(self):
        if self.is_narrow:
            return self.pick(["%x"] * 6 + ["%y"])
        if self.chance.random() < 0.06:
            return self.pick(["null", "undef", "@inert", "@H", *self.slots])
        return self.pick(self.objects[-3:] if self.chance.random() < 0.6 else self.objects)

    def slot(self):
        return self.pick(self.slots[-3:] if self.chance.random() < 0.6 else self.slots)

    def condition(self):
        return self.pick(["%c", "%d"])

    def some(self, depth, most=3):
        for _ in range(self.chance.randint(0, most)):
            statement = self.pick(self.statements)
            nests = statement in ("pair", "branch", "loop", "invoke", "pool", "tangle", "assign")
            if self.funclet and statement in LOSE_BUNDLES:
                continue
            if not nests:
                getattr(self, statement)()
            elif depth:
                getattr(self, statement)(depth - 1)

    def scoped(self, depth):
        """Statements whose values go out of scope, but for one that a phi may take."""
        objects, slots = list(self.objects), list(self.slots)
        self.some(depth)
        last = self.pick([self.object(), self.object(), "null"]), self.slot()
        self.objects, self.slots = objects, slots
        return *last, self.block

    def retain(self, subject=None):
        self.objects.append(self.runtime("retain", subject or self.object()))
        return self.objects[-1]

    def release(self, subject=None):
        metadata = IMPRECISE * (self.chance.random() < 0.75)
        self.direct("void", "llvm.objc.release", subject or self.object(), metadata=metadata)

    def pair(self, depth):
        subject = self.object()
        result = self.retain(subject)
        self.held.append(subject)
        self.some(depth, 4)
        self.held.pop()
        self.release(self.pick([subject, result]))

    def release_held(self):
        for subject in reversed(self.held):
            self.release(subject)

    def call(self):
        if self.chance.random() < 0.4:
            self.direct(
                "void",
                self.pick(
                    ["tick"] * 4 + ["hidden", "quiet", "outer", "replaceable", "llvm.objc.madeUp"]
                ),
            )
        elif self.chance.random() < 0.15:
            self.direct("void", "look2", self.object(), self.slot())
        else:
            callee = self.pick(["look", "look", "look", "peek", "poke", "borrow", "fills"])
            self.direct("void", callee, self.pick([self.object()] * 4 + [self.slot()]))

    def use(self):
        a, b, bundles = self.object(), self.object(), self.bundles()
        forms = [
            f"load i8, ptr {a}",
            f"load volatile i8, ptr {a}",
            f"icmp eq ptr {a}, {b}",
            f"icmp eq ptr {a}, null",
            f"ptrtoint ptr {a} to i64",
            f"call i32 @llvm.objc.sync.enter(ptr {a}){bundles}",
            f"call void (...) @llvm.objc.clang.arc.use(ptr {a}){bundles}",
            f"call void @llvm.memcpy.p0.p0.i64(ptr {a}, ptr {b}, i64 8, i1 false){bundles}",
            f"store i8 0, ptr {a}",
        ]
        text = self.pick(forms)
        (self.emit if text.startswith(("store", "call void")) else self.value)(text)

    def derive(self):
        a, b, slot, bundles = self.object(), self.object(), self.slot(), self.bundles()
        made = [
            f"load ptr, ptr {slot}",
            f"load ptr, ptr {self.pick([a, '@K', '@class'])}",
            f"bitcast ptr {a} to ptr",
            f"getelementptr i8, ptr {a}, i64 {self.pick([0, 0, 8])}",
            f"select i1 {self.condition()}, ptr {a}, ptr {b}",
            f"call ptr @{self.pick(['make', 'fresh', 'large'])}(){bundles}",
            f"call ptr @{self.pick(['derive', 'pure', 'same'])}(ptr {a}){bundles}",
            "inttoptr i64 %n to ptr",
        ]
        places = [
            f"getelementptr inbounds ptr, ptr {slot}, i64 {self.pick([0, 1, 1, -1, '%n'])}",
            f"getelementptr i8, ptr {slot}, i64 {self.pick([4, 8, '%n'])}",
            f"getelementptr {{ ptr, ptr }}, ptr {slot}, i64 {self.pick([0, '%n'])}, i32 1",
            f"select i1 {self.condition()}, ptr {slot}, ptr {self.slot()}",
            f"bitcast ptr {slot} to ptr",
            f"getelementptr i8, ptr {self.pick(['@pair', '@small', a])}, i64 0",
        ]
        if self.chance.random() < 0.65:
            self.objects.append(self.value(self.pick(made)))
        else:
            self.slots.append(self.value(self.pick(places)))

    def store(self):
        slot = self.slot()
        forms = [f"store ptr {self.object()}, ptr {slot}{self.pick(TAGS)}"] * 5 + [
            f"store i32 0, ptr {slot}{self.pick(TAGS)}",
            f"store ptr {slot}, ptr @G",
            f"store atomic ptr null, ptr {slot} release, align 8",
            "fence acquire",
        ]
        self.emit(self.pick(forms))

    def assign(self, depth):
        slot, new, saved = self.slot(), self.object(), {}
        steps = {
            "retain": lambda: self.retain(new),
            "load": lambda: self.value(f"load ptr, ptr {slot}{self.pick(TAGS)}"),
            "store": lambda: self.emit(f"store ptr {saved.get('retain', new)}, ptr {slot}"),
            "release": lambda: self.release(saved["load"]),
        }
        orders = [
            "retain load store release",
            "load retain store release",
            "retain load release store",
        ]
        for step in self.pick(orders).split():
            saved[step] = steps[step]()
            self.objects += [saved[step]] * (step == "load")
            if self.chance.random() < 0.4:
                self.some(min(depth, self.pick([0, 0, 1])), 2)

    def probe(self):
        """Calls that combine only if alias analysis sees past one instruction in between."""
        slot, other, bundles = self.slot(), self.slot(), self.bundles()
        if self.chance.random() < 0.3:
            self.runtime("storeWeak", self.pick([slot, self.slot()]), "%x")
            self.runtime("loadWeakRetained", other)
            self.runtime("loadWeakRetained", slot)
            return
        old = self.value(f"load ptr, ptr {slot}{self.pick(TAGS)}")
        order = self.pick(["", "acquire"])
        callee = self.pick(["look", "peek", "poke", "borrow", "glance", "consult"])
        forms = [f"store {self.pick(['ptr null', 'i32 0', 'i8 0'])}, ptr {other}"] * 8 + [
            f"{self.pick(['', 'tail '])}call void @{callee}(ptr {other}){bundles}",
            f"call void @{callee}(ptr {other}, i32 0){bundles}",
            f"call void @{self.pick(['tick', 'hidden'])}(){bundles}",
            f"call void @llvm.memset.p0.i64(ptr {other}, i8 0, i64 8, i1 false){bundles}",
            f"call void @llvm.memcpy.p0.p0.i64(ptr {other}, ptr {slot}, i64 8, i1 false){bundles}",
            f"%{self.name()} = atomicrmw add ptr {other}, i64 1 {order or 'monotonic'}",
            f"%{self.name()} = load atomic i8, ptr {other} {order or 'unordered'}, align 1",
            f"%{self.name()} = call ptr @_Znwm(i64 8){bundles}",
        ]
        between = self.pick(forms)
        self.emit(between + self.pick(TAGS) * between.startswith("store"))
        self.runtime("retain", "%x")
        self.emit(f"store ptr %x, ptr {slot}")
        self.release(old)

    def place(self):
        index = self.value(f"{self.pick(['add', 'shl', 'mul nsw', 'sub'])} i64 %n, 1")
        slot, bundles, field = self.slot(), self.bundles(), self.pick("01")
        forms = [
            f"getelementptr inbounds ptr, ptr {slot}, i64 {self.pick([1, 2, -1, '%n', index])}",
            f"getelementptr i8, ptr {slot}, i64 {self.pick([0, 4, 8, 16, '%n'])}",
            f"getelementptr {{ ptr, ptr }}, ptr {slot}, i64 {self.pick([0, '%n'])}, i32 {field}",
            f"select i1 {self.condition()}, ptr {slot}, ptr {self.slot()}",
            f"load ptr, ptr {slot}",
            f"call ptr @{self.pick(['make', 'fresh', 'large'])}(){bundles}",
        ]
        self.slots.append(self.value(self.pick(forms[:3] + forms)))
        if self.chance.random() < 0.15:
            inner = "getelementptr (i8, ptr @pair, i64 8)"
            self.slots.append(self.pick(["@pair", "@small", "@K", "@alias", inner]))

    def diamonds(self):
        """Enough of them that two or three rows pass the limit on paths."""
        for _ in range(self.pick([0, 0, 0, 15, 16, 31])):
            end = self.name("join")
            self.emit(f"br i1 %c, label %{end}, label %{end}")
            self.label(end)
        self.emit(f"br label %{(end := self.name('join'))}")
        self.label(end)

    def autorelease(self):
        result = self.runtime(self.pick(["autorelease", "autoreleaseReturnValue"]), self.object())
        self.objects += [result] * self.pick([0, 1])

    def attached(self):
        return f'"clang.arc.attachedcall"(ptr @llvm.objc.{self.pick(CLAIMS)})'

    def claim(self):
        callee = self.pick([["make"], ["derive", self.object()]])
        if self.chance.random() < 0.4:
            result = self.direct("ptr", *callee, bundle=[self.attached()])
            if self.chance.random() < 0.5:
                self.emit(f"call void (...) @llvm.objc.clang.arc.noop.use(ptr {result})")
            self.objects.append(result)
        else:
            self.take(self.direct("ptr", *callee))

    def take(self, result):
        if self.chance.random() < 0.2:
            self.pick([self.call, self.use])()
        if self.chance.random() < 0.2:
            result = self.value(f"bitcast ptr {result} to ptr")
        self.objects.append(self.runtime(self.pick([*CLAIMS, "retain"]), result))

    def handshake(self):
        subject = self.object()
        self.take(self.pick([subject, self.runtime("autoreleaseReturnValue", subject)]))

    def odd(self):
        entries = "retainBlock retainedObject unretainedPointer retainAutorelease"
        entry = self.pick([*entries.split(), "retainAutoreleaseReturnValue"])
        self.objects.append(self.runtime(entry, self.object()))
        if self.chance.random() < 0.2:
            self.direct("void", "llvm.objc.storeStrong", self.slot(), self.object())

    def weak(self):
        slot = "null" if self.chance.random() < 0.02 else self.slot()
        entry = self.pick(
            "load load loadRetained loadRetained store init destroy copy move".split()
        )
        name = entry[:4] + "Weak" + entry[4:] if entry.startswith("load") else f"{entry}Weak"
        if entry in ("destroy", "copy", "move"):
            self.direct("void", f"llvm.objc.{name}", slot, *[self.slot()] * (entry != "destroy"))
        elif entry in ("store", "init"):
            stored = self.pick([o for o in self.objects if o not in self.slots] + ["null"])
            self.objects.append(self.runtime(name, slot, stored))
        else:
            self.objects.append(self.runtime(name, slot))

    def pool(self, depth):
        token = self.runtime("autoreleasePoolPush")
        self.some(depth)
        self.direct("void", "llvm.objc.autoreleasePoolPop", self.pick([token] * 9 + ["%q"]))

    def join(self, label, arrivals):
        self.label(label)
        for column, names in ((0, self.objects), (0, self.objects), (1, self.slots)):
            if self.chance.random() < 0.5:
                inputs = ", ".join(f"[ {way[column]}, %{way[2]} ]" for way in arrivals)
                names.append(self.value(f"phi ptr {inputs}"))

    def branch(self, depth):
        arms, end = [self.name("arm") for _ in range(self.pick([1, 2, 2, 3]))], self.name("join")
        arrivals = [(self.object(), self.slot(), self.block)] * (len(arms) == 1)
        if len(arms) == 3:
            cases = (
                f"i64 0, label %{arms[1]} i64 1, label %{arms[2]} i64 2, label %{self.pick(arms)}"
            )
            self.emit(f"switch i64 %n, label %{arms[0]} [ {cases} ]")
        else:
            self.emit(f"br i1 {self.condition()}, label %{arms[0]}, label %{[*arms, end][1]}")
        for arm in arms:
            self.label(arm)
            arrivals.append(self.scoped(depth))
            self.emit(f"br label %{end}")
        self.join(end, arrivals)

    def loop(self, depth):
        head, body, end, before = self.name("head"), self.name("body"), self.name("end"), self.block
        first = self.object()
        self.emit(f"br label %{head}")
        self.label(head)
        place, phi = len(self.lines), f"%{self.name()}"
        self.objects.append(phi)
        tests_first = self.chance.random() < 0.4
        if tests_first:
            self.emit(f"br i1 {self.condition()}, label %{body}, label %{end}")
            self.label(body)
        again, _, latch = self.scoped(depth)
        self.lines.insert(place, f"  {phi} = phi ptr [ {first}, %{before} ], [ {again}, %{latch} ]")
        self.emit(f"br label %{head}" if tests_first else f"br i1 %c, label %{head}, label %{end}")
        self.label(end)

    def tangle(self, depth):
        """Blocks with edges anywhere: irreducible loops, and code that nothing reaches."""
        labels = [self.name("knot") for _ in range(self.chance.randint(3, 6))]
        self.emit(f"br label %{labels[0]}")
        for index, label in enumerate(labels[:-1]):
            self.label(label)
            self.scoped(0)
            onward, other = self.pick(labels[index + 1 :]), self.pick(labels)
            self.emit(
                self.pick([f"br label %{onward}", f"br i1 %c, label %{onward}, label %{other}"])
            )
        self.label(labels[-1])

    def invoke(self, depth):
        if self.funclet:
            return
        normal, pad, end = self.name("normal"), self.name("pad"), self.name("after")
        bundles = self.bundles(*[self.attached()] * (self.chance.random() < 0.3))
        call = f"invoke ptr @derive(ptr {self.object()}){bundles}"
        shares_edge = not self.has_funclets and self.chance.random() < 0.2
        arrivals = [(self.object(), self.slot(), self.block)]
        result = self.value(
            f"{call} to label %{end if shares_edge else normal} unwind label %{pad}"
        )
        if not shares_edge:
            self.label(normal)
            objects = list(self.objects)
            self.pick([self.take, self.objects.append])(result)
            arrivals, self.objects = [self.scoped(depth)], objects
            self.emit(f"br label %{end}")
        self.label(pad)
        self.join(end, arrivals + self.handler(depth, end))

    def handler(self, depth, end):
        rejoins = self.chance.random() < 0.5
        if not self.has_funclets:
            caught = self.value("landingpad { ptr, i32 } cleanup")
            arrival = self.scoped(depth)
            if not rejoins:
                self.release_held()
            self.emit(f"br label %{end}" if rejoins else f"resume {{ ptr, i32 }} {caught}")
            return [arrival] * rejoins
        if rejoins:
            catch = self.name("catch")
            switch = self.value(f"catchswitch within none [label %{catch}] unwind to caller")
            self.label(catch)
        pad = f"catchpad within {switch} [ptr null]" if rejoins else "cleanuppad within none []"
        self.funclet = token = self.value(pad)
        arrival = self.scoped(depth)
        if not rejoins:
            self.release_held()
        self.funclet = ""
        leave = f"catchret from {token} to label %{end}"
        self.emit(leave if rejoins else f"cleanupret from {token} unwind to caller")
        return [arrival] * rejoins

    def leave(self):
        if not self.funclet:
            out, stay, objects = self.name("out"), self.name("stay"), list(self.objects)
            self.emit(f"br i1 {self.condition()}, label %{out}, label %{stay}")
            self.label(out)
            self.finish()
            self.objects = objects
            self.label(stay)

    def finish(self):
        if self.is_narrow:
            self.release_held()
            self.emit("ret ptr null")
            return
        for _ in range(self.pick([0, 1, 1])):
            self.pick([self.release, self.claim, self.retain])()
        result = self.pick([self.objects[-1], self.object()])
        if self.chance.random() < 0.5:
            entry = self.pick(["autorelease", "autoreleaseReturnValue"])
            result = self.pick([result, self.runtime(entry, result)])
        self.emit(self.pick([f"ret ptr {result}"] * 9 + ["unreachable"]))

    def function(self, name):
        for _ in range(self.pick([0, 0, 1, 2])):
            self.slots.append(self.value(f"alloca {self.pick(['ptr', 'ptr', '[2 x ptr]'])}"))
        for _ in range(2):
            self.some(3, 4)
        self.finish()
        marks = [
            "",
            "",
            "",
            "",
            "noalias ",
            "noalias readonly ",
            "byval(ptr) ",
            "dereferenceable(32) ",
        ]
        parameters = f"ptr %x, ptr {self.pick(marks)}%y, ptr %p, ptr {self.pick(marks)}%q"
        personality = "__CxxFrameHandler3" if self.has_funclets else "__gxx_personality_v0"
        head = f"define ptr @{name}({parameters}, i1 %c, i1 %d, i64 %n)"
        return "\n".join(
            [f"{head} personality ptr @{personality} {{", "entry:", *self.lines, "}\n"]
        )


def random_module(seed, count, themes=tuple(THEMES)):
    """Functions f0, f1, ..., each on one theme or two."""
    chance = random.Random(seed)
    text = f'target triple = "{chance.choice(TRIPLES)}"\n{PRELUDE}{chance.choice([MARKER, ""])}'
    for index in range(count):
        chosen = chance.sample(themes, min(len(themes), chance.choice([1, 1, 2])))
        text += Writer(chance, chosen).function(f"f{index}")
    return text
