"""Which handler takes which type, on the real runtimes: each thrown type meets each handler."""

import os
import shutil
from pathlib import Path

import pytest

import ehlab
from tests.unwinding.execution import WINDOWS, link_for_windows, tool

CLASSES = """
extern "C" int printf(const char *, ...);
extern "C" int fflush(void *);
struct B { int m; void f(); };
struct D : B {};
struct P : private B {};
struct L : B {};
struct Twice : D, L {};
struct V1 : virtual B {};
struct V2 : virtual B {};
struct Once : V1, V2 {};
enum E { e };
template <class T> struct Box {};
template <class T> using Is = T;
"""
TYPES = [
    *"int; long; E; B; D; Box<int *>; Box<const int *>; decltype(nullptr)".split("; "),
    *"void *; const void *; int *; const int *; volatile int *; const volatile int *".split("; "),
    *"B *; const B *; D *; const D *; P *; Twice *; Once *; B **; D **; B *const *".split("; "),
    *"int **; int *const *; const int **; const int *const *; void **; void *const *".split("; "),
    *"int ***; int *const *const *; int *const **; const int *const *const *".split("; "),
    *"int (*)[3]; const int (*)[3]; int (*)[4]; int *(*)[3]; int (**)[3]".split("; "),
    *"void (*)(); void (*)() noexcept; void (*)(const char *); void (*const *)()".split("; "),
    *"int B::*; const int B::*; int D::*; int *B::*; const int *const B::*".split("; "),
    *"void (B::*)(); void (B::*)() noexcept; void (B::*)() const; void (D::*)()".split("; "),
]


def program():
    lines = [CLASSES, 'extern "C" void raise_one(int n) { switch (n) {']
    lines += [f"case {n}: throw Is<{name}>();" for n, name in enumerate(TYPES)]
    lines.append("} }")
    for n, name in enumerate(TYPES):
        body = f"try {{ raise_one(n); }} catch (Is<{name}>) {{ return 1; }} catch (...) {{}}"
        lines.append(f'extern "C" int h{n}(int n) {{ {body} return 0; }}')
    calls = "".join(f'printf("%d", h{n}(n));' for n in range(len(TYPES)))
    loop = f'for (int n = 0; n < {len(TYPES)}; n++) {{ {calls} printf("\\n"); }}'
    return "\n".join([*lines, f"int main() {{ {loop} fflush(0); return 0; }}"])


def disagreements(module, log):
    found = []
    for column, handler in enumerate(TYPES):
        table = ehlab.on_throw(module[f"h{column}"], "raise_one", TYPES)
        said = table[table.action == "catch"].what != "catch (...)"
        for thrown, ours, row in zip(TYPES, said, log.split(), strict=True):
            if ours != (row[column] == "1"):
                found.append((thrown, handler, "ehlab catches" if ours else "the runtime catches"))
    return found


def emit(folder, *flags):
    (folder / "program.cpp").write_text(program())
    tool(folder, "clang-22", "-w", "-std=c++17", "-S", "-emit-llvm", *flags, "program.cpp")
    return ehlab.load(folder / "program.ll")


@pytest.mark.needs("clang", "libstdc++")
def test_against_libstdcxx(tmp_path):
    module = emit(tmp_path)
    tool(tmp_path, "clang-22", "-w", "program.ll", "-l:libstdc++.so.6", "-o", "program")
    assert disagreements(module, tool(tmp_path, "./program")) == []


@pytest.mark.needs("clang", "/usr/lib/llvm-22/lib/libc++abi.so")
def test_against_libcxxabi(tmp_path):
    module = emit(tmp_path)
    tool(tmp_path, "clang++-22", "-w", "-stdlib=libc++", "program.ll", "-o", "program")
    # The IR does not say which runtime it gets, and here libc++abi departs from the standard.
    departure = ("int *B::*", "const int *const B::*", "ehlab catches")
    assert disagreements(module, tool(tmp_path, "./program")) == [departure]


@pytest.mark.needs("clang", "lld", "wine", "vcruntime")
def test_against_microsofts_runtime(tmp_path, wine):
    module = emit(tmp_path, WINDOWS)
    shutil.copy(Path(os.environ["EHLAB_TEST_VCRUNTIME"]), tmp_path)
    link_for_windows(tmp_path, "program.ll", runtime="vcruntime140")
    native = wine | {"WINEDLLOVERRIDES": wine["WINEDLLOVERRIDES"] + ";vcruntime140=n"}
    assert disagreements(module, tool(tmp_path, "wine", "program.exe", env=native)) == []
