"""Seeded random programs, compiled by clang 22 into the IR that users really bring."""

from __future__ import annotations

import random
from collections.abc import Callable
from pathlib import Path

from llvm22 import tool

CXX_PRELUDE = """\
extern "C" int probe(int site, int value);            // may throw Base, Derived or Other
extern "C" void note(int site, int value) noexcept;
struct Base { int v; };
struct Derived : Base {};
struct Other { int v; };
struct Guard { int site; ~Guard() { note(site, 0); } };
"""
SEH_PRELUDE = "int probe(int site, int value);\nvoid note(int site, int value);\n"
OBJC_PRELUDE = """\
id make(int);
__attribute__((ns_returns_retained)) id copy(id);
void use(id), work(void), escape(id *), later(void (^)(void));
int test(int);
id shared;
"""


class Writer:
    """Writes nested statements; each language supplies its leaves and its compound forms."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.sites = 0
        self.function = 0

    def site(self) -> int:
        self.sites += 1
        return self.sites

    def var(self) -> str:
        return f"x{self.random.randrange(4)}"

    def block(self, statement: Callable[[int], str], depth: int) -> str:
        count = self.random.randint(1, 3)
        return "{\n" + "\n".join(statement(depth - 1) for _ in range(count)) + "\n}"

    def arithmetic(self) -> str:
        a, b, c = self.var(), self.var(), self.var()
        call = f"{a} += probe({self.site()}, {b});"
        return self.random.choice(
            [call, call, f"{a} = {b} * 3 + {c};", f"note({self.site()}, {a});"]
        )

    def cxx(self, depth: int) -> str:
        if depth <= 0 or self.random.random() < 0.25:
            if self.function and self.random.random() < 0.12:
                callee = self.random.randrange(self.function)
                return f"{self.var()} ^= f{callee}({self.var()}, {self.var()});"
            return self.arithmetic()
        body, n = self.block(self.cxx, depth), self.site()
        form = self.random.choice(["guard", "guard", "try", "try", "try", "if", "loop"])
        if form == "guard":
            return f"{{ Guard g{n}{{{n}}}; {body} }}"
        if form == "if":
            return f"if ({self.var()} & 1) {body} else {self.block(self.cxx, depth)}"
        if form == "loop":
            return f"for (int i{n} = 0; i{n} < 1 + ({self.var()} & 1); ++i{n}) {body}"
        types = [t for t in ("Derived &", "Base &", "Other", "...") if self.random.random() < 0.45]
        handlers = []
        for caught in types or ["Base &"]:
            leave = self.random.choice(["", "", "", "throw;", f"return {self.var()};"])
            seen = f"note({self.site()}, {self.var()});"
            handlers.append(
                f"catch ({caught}) {{ {seen} {self.block(self.cxx, depth - 1)} {leave} }}"
            )
        return f"try {body} " + " ".join(handlers)

    def seh(self, depth: int) -> str:
        if depth <= 0 or self.random.random() < 0.25:
            return self.arithmetic()
        body, other = self.block(self.seh, depth), self.block(self.seh, depth - 1)
        return self.random.choice(
            [
                f"__try {body} __except (1) {other}",
                f"__try {body} __except (probe({self.site()}, {self.var()})) {other}",
                f"__try {body} __finally {{ note({self.site()}, {self.var()}); }}",
                f"if ({self.var()} & 1) {body} else {other}",
            ]
        )

    def objc(self, depth: int) -> str:
        a, b, n = self.var(), self.var(), self.site()
        if depth <= 0 or self.random.random() < 0.4:
            return self.random.choice(
                [f"{a} = {b};", f"{a} = make({n});", f"{a} = copy({b});", f"use({a});", "work();"]
                * 2
                + [f"shared = {a};", f"{a} = shared;", f"{a} = 0;", f"if (test({n})) return {a};"]
                + [f"{{ __weak id w = {a}; {b} = w; use(w); }}", f"later(^{{ use({a}); }});"]
                + [f"{{ id t = {a}; use(t); }}", f"{{ id t = {a}; escape(&t); }}"]
            )
        body, other = self.block(self.objc, depth), self.block(self.objc, depth - 1)
        return self.random.choice(
            [f"if (test({n})) {body} else {other}", f"{{ id t{n} = {a}; {body} use(t{n}); }}"] * 2
            + [
                f"while (test({n})) {body}",
                f"@autoreleasepool {body}",
                f"@synchronized ({a}) {body}",
            ]
            + [
                f"@try {body} @catch (id e) {{ use(e); {other} }}",
                f"@try {body} @finally {{ work(); }}",
            ]
        )


def source(language: str, seed: str) -> str:
    """Four functions, f0 to f3, in `language`: cxx, seh or objc."""
    writer = Writer(f"{language}/{seed}")
    text = {"cxx": CXX_PRELUDE, "seh": SEH_PRELUDE, "objc": OBJC_PRELUDE}[language]
    for writer.function in range(4):
        body = writer.block(getattr(writer, language), 4)
        name = f"f{writer.function}"
        if language == "objc":
            text += f"id {name}(id x0, id x1) {{ id x2 = x0, x3 = 0;\n{body}\nreturn x2; }}\n"
        else:
            linkage = 'extern "C" ' if language == "cxx" else ""
            text += (
                f"{linkage}unsigned {name}(unsigned x0, unsigned x1) "
                f"{{ unsigned x2 = x0 + 1, x3 = x1 * 5;\n{body}\nreturn x0 + x1 + x2 + x3; }}\n"
            )
    return text


ARC = "-xobjective-c -fobjc-arc -fobjc-arc-exceptions -O2 -Xclang -disable-llvm-passes"
BUILDS = {
    "cxx-linux": ("cxx", "-xc++ --target=x86_64-linux-gnu -O2 -fno-pic -fno-inline-functions"),
    "cxx-ios": ("cxx", "-xc++ --target=armv7-apple-ios9 -O2"),
    "cxx-win32": ("cxx", "-xc++ --target=i686-pc-windows-msvc -O0"),
    "cxx-win64": ("cxx", "-xc++ --target=x86_64-pc-windows-msvc -O2"),
    "seh-win32": ("seh", "-xc --target=i686-pc-windows-msvc -O1"),
    "objc-arm64": ("objc", f"{ARC} --target=arm64-apple-macosx13"),
    "objc-x86": ("objc", f"{ARC} --target=x86_64-apple-macosx10.13"),
}


def generate(folder: Path, seed: str, count: int) -> None:
    """Write `count` modules of each build into `folder`."""
    for build, (language, flags) in BUILDS.items():
        for index in range(count):
            text = source(language, f"{seed}/{build}/{index}")
            ir = tool("clang", *flags.split(), "-w", "-S", "-emit-llvm", "-o-", "-", stdin=text)
            if build == "cxx-linux":  # calls stay calls, and stay open to inlining
                ir = ir.replace(" noinline", "")
            if language == "objc":  # as the ARC optimizer meets it: in SSA form, its calls intact
                ir = tool("opt", "-S", "-passes=sroa,early-cse,simplifycfg", stdin=ir)
            (folder / f"{build}-{seed}-{index}.ll").write_text(ir)
