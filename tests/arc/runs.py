"""Run Objective-C here, against a runtime that counts its calls and checks its objects."""

import platform
import subprocess

import pytest

HOST = ["-fobjc-runtime=gnustep-2.0", "-fobjc-arc", "-fblocks", "-O2"]
APPLE = ["--target=arm64-apple-macosx14", "-fobjc-arc", "-fblocks", "-O2"]
CLANGS = [
    pytest.param(f"clang-{n}", marks=pytest.mark.needs(f"clang-{n}")) for n in (14, 16, 19, 22)
]
on_linux = pytest.mark.skipif(platform.system() != "Linux", reason="it links an ELF program")

_RUNTIME = r"""
#include <stdio.h>
#include <stdlib.h>
typedef struct { int count; } *id;
static int calls, uses;
static id alive(id o) { if (o && o->count <= 0) abort(); return o; }
id objc_retain(id o) { calls++; if (alive(o)) o->count++; return o; }
void objc_release(id o) { calls++; if (alive(o)) o->count--; }
id objc_loadWeakRetained(id *w) { return objc_retain(*w); }
void objc_storeStrong(id *p, id o) { objc_retain(o); objc_release(*p); *p = o; calls--; }
void __objc_load(void *unit) {}
void look(id o) { alive(o); uses++; }
void tick(void) {}
id slot;
void subject(id *, int);
int main(void) {
  slot = calloc(1, sizeof *slot);
  slot->count = 1;
  subject(&slot, 10);
  printf("%d %d %d", calls, uses, slot->count);
}
"""


def run(source):
    """Call `subject(&slot, 10)`. Gives the runtime calls, the calls of look, and slot's count."""
    folder = source.parent
    (folder / "runtime.c").write_text(_RUNTIME)
    subprocess.run(["clang-22", *HOST, "-w", "-c", source, "-o", folder / "a.o"], check=True)
    subprocess.run(["clang-22", "runtime.c", "a.o", "-o", "program"], cwd=folder, check=True)
    printed = subprocess.run([folder / "program"], capture_output=True, check=True).stdout
    return tuple(map(int, printed.split()))
