"""Seeded functions of pads, valid when built, and then changed at random."""

import random
import re

PRELUDE = """\
declare i32 @__CxxFrameHandler3(...)
declare i32 @__gxx_personality_v0(...)
declare void @g()
declare i32 @h(i32)
declare i1 @c() nounwind
@t = constant ptr null
"""


class Nest:
    """Writes funclets: `scope` is the pad that the code is in, and `out` is where it unwinds."""

    def __init__(self, chance):
        self.chance = chance
        self.blocks = []
        self.count = 0

    def name(self, prefix):
        self.count += 1
        return f"{prefix}{self.count}"

    def body(self, label, opening, scope, out, closing, depth):
        bundle = f' [ "funclet"(token %{scope}) ]' if scope else ""
        lines = [f"{label}:", *opening]
        for _ in range(self.chance.randint(0 if scope else 1, 2)):
            onward = self.name("b")
            nests = depth and self.chance.random() < 0.7
            target = self.pad(scope, out, onward, depth - 1) if nests else out
            callee = self.chance.choice(["@g"] * 6 + ["@llvm.donothing"])
            if target:
                lines += [
                    f"invoke void {callee}(){bundle} to label %{onward} unwind label %{target}"
                ]
            else:
                lines += [f"call void {callee}(){bundle}", f"br label %{onward}"]
            lines.append(f"{onward}:")
        self.blocks.append([*lines, closing if self.chance.random() < 0.75 else "unreachable"])

    def pad(self, scope, out, onward, depth):
        label, token = self.name("u"), self.name("p")
        if self.chance.random() < 0.3:
            out = self.pad(scope, out, onward, max(depth - 1, 0))
        within, unwind = f"%{scope}" if scope else "none", f"label %{out}" if out else "to caller"
        if self.chance.random() < 0.6:
            opening = [f"%{token} = cleanuppad within {within} []"]
            self.body(
                label, opening, token, out, f"cleanupret from %{token} unwind {unwind}", depth
            )
            return label
        handlers = [self.name("h") for _ in range(self.chance.randint(1, 2))]
        listed = ", ".join(f"label %{handler}" for handler in handlers)
        switch = f"%{token} = catchswitch within {within} [{listed}] unwind {unwind}"
        self.blocks.append([f"{label}:", switch])
        for handler in handlers:
            catch = self.name("p")
            opening = [f"%{catch} = catchpad within %{token} [ptr null, i32 64, ptr null]"]
            closing = f"catchret from %{catch} to label %{onward}"
            self.body(handler, opening, catch, out, closing, depth)
        return label


def funclets(chance):
    nest = Nest(chance)
    nest.body("start", [], None, None, "ret void", chance.randint(1, 3))
    entry = ["entry:", "br label %start" if chance.random() < 0.8 else "ret void"]
    lines = [*entry, *(line for block in reversed(nest.blocks) for line in block)]
    return ["define void @f() personality ptr @__CxxFrameHandler3 {", *lines, "}"]


def landing_pads(chance):
    lines = ["define void @f() personality ptr @__gxx_personality_v0 {", "entry:"]
    count = chance.randint(1, 3)
    for n in range(count):
        lines += [f"%v{n} = invoke i32 @h(i32 0) to label %b{n} unwind label %u{n}", f"b{n}:"]
    lines.append("ret void")
    for n in range(count):
        lines += [f"u{n}:", f"%e{n} = landingpad {{ ptr, i32 }} {chance.choice(CLAUSES[:5])}"]
        lines.append(chance.choice([f"resume {{ ptr, i32 }} %e{n}", "ret void"]))
    return [*lines, "}"]


CLAUSES = [
    "cleanup",
    "catch ptr @t",
    "cleanup catch ptr null",
    "filter [1 x ptr] [ptr @t]",
    "filter [0 x ptr] zeroinitializer",
    "",
    "catch i32 0",
    "catch <1 x ptr> zeroinitializer",
    "filter [1 x i32] [i32 7]",
    "filter [1 x i1] [i1 true]",
    "filter [1 x ptr] undef",
    "filter [0 x ptr] []",
]


def changes(chance, text):
    """Each (pattern, what may replace a match of it)."""

    def one(pattern, otherwise):
        return chance.choice(re.findall(pattern, text, re.M) or [otherwise])

    block, pad_block = one(r"^(?!entry)(\w+):", "start"), one(r"^([uh]\d+):", "entry")
    token, value = one(r"^(%p\d+) =", "none"), one(r"^(%v\d+) =", "0")
    bundle = f'"funclet"(token {token})'
    inserted = [
        "call void @g()",
        "call ptr @llvm.objc.retain(ptr null)",
        f"call ptr @llvm.objc.retain(ptr null) [ {bundle} ]",
        f"call void @g() [ {bundle}, {bundle} ]",
        'call void @g() [ "funclet"() ]',
        f"call i32 @llvm.eh.exceptioncode(token {token})",
        f"call ptr @llvm.eh.exceptionpointer.p0(token {token})",
        f"call i32 @h(i32 {value})",
        "call void (...) @llvm.localescape()",
        "call ptr @llvm.localrecover(ptr @f, ptr null, i32 0)",
        "landingpad { ptr, i32 } cleanup",
        "cleanuppad within none []",
    ]
    endings = [
        f"br label %{block}",
        f"cleanupret from {token} unwind label %{pad_block}",
        f"cleanupret from {token} unwind to caller",
        f"catchret from {token} to label %{block}",
        "resume i32 0",
        "unreachable",
    ]
    unwind = r"unwind (label %\w+|to caller)"
    return [
        *[(unwind, f"unwind label %{pad_block}")] * 5,
        *[(r"(?<=cleanupret from )(%\w+) " + unwind, r"\1 unwind to caller")] * 2,
        *[(r"within (%\w+|none)", f"within {chance.choice([token, token, 'none'])}")] * 4,
        (r"(?<=\] )" + unwind + "$", "unwind to caller"),
        (r"label %\w+", f"label %{block}"),
        (r"(from|token) %\w+", rf"\1 {token}"),
        (r' \[ "funclet".*? \]', ""),
        (r" personality ptr @\w+", chance.choice(["", " personality ptr @__gxx_personality_v0"])),
        (r"(?<=landingpad \{ ptr, i32 \} ).*", chance.choice(CLAUSES)),
        (r"^%e\d+ = landingpad \{ ptr, i32 \}(.*)\n.*", r"landingpad i32\1\nret void"),
        (r"cleanuppad within none \[\]", r"cleanuppad within none [i32 0]"),
        (r"invoke void @g", f"invoke void @llvm.{chance.choice(['trap', 'seh.try.begin'])}"),
        *[(r"^(?=\w+ |%)(?!define)", chance.choice(inserted) + "\n")] * 2,
        *[(r"^(ret|br|unreachable|cleanupret|catchret|resume)\b.*", chance.choice(endings))] * 2,
    ]


def mutant(seed):
    chance = random.Random(seed)
    text = "\n".join(chance.choice([funclets] * 3 + [landing_pads])(chance))
    for _ in range(chance.choice([0, 1, 1, 1, 1, 2, 2, 4])):
        options = [(p, r) for p, r in changes(chance, text) if re.search(p, text, re.M)]
        pattern, replacement = chance.choice(options)
        spot = chance.choice(list(re.finditer(pattern, text, re.M)))
        text = text[: spot.start()] + spot.expand(replacement) + text[spot.end() :]
    return f"{PRELUDE}{text}\n"
