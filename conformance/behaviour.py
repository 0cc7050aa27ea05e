"""Run a generated program natively, before and after an ehlab pass, throwing at each probe in turn."""

from __future__ import annotations

import hashlib
import subprocess
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from llvm22 import bodies, tool

import ehlab

NATIVE = Path(__file__).resolve().parent / "native"
SCRATCH = TemporaryDirectory()
SJLJ_LOWERED = ["-exception-model=sjlj", "-start-after=sjlj-eh-prepare"]


@cache
def support(sjlj: bool) -> list[str]:
    """The driver and the runtime, as linker arguments."""
    driver, runtime = f"{SCRATCH.name}/driver{sjlj}.o", f"{SCRATCH.name}/runtime.o"
    model = ["-fsjlj-exceptions"] if sjlj else []
    tool("clang", "-c", "-O1", "-fno-pic", *model, str(NATIVE / "driver.cpp"), "-o", driver)
    tool("clang", "-c", "-O1", "-fno-pic", str(NATIVE / "sjlj_runtime.c"), "-o", runtime)
    return [driver, runtime if sjlj else "-lstdc++"]


def trace(ir: str, sjlj: bool = False) -> list[str]:
    """A digest of what each run prints."""
    program = f"{SCRATCH.name}/program"
    if sjlj:
        ir = ir.replace("__gxx_personality_v0", "__gxx_personality_sj0")
    tool(
        "llc",
        "-O2",
        "-filetype=obj",
        *(SJLJ_LOWERED if sjlj else []),
        "-o",
        f"{program}.o",
        stdin=ir,
    )
    tool("clang", "-no-pie", f"{program}.o", *support(sjlj), "-o", program)
    done = subprocess.run([program], capture_output=True, timeout=20)
    runs = done.stdout.splitlines()
    return [f"exit {done.returncode}, {len(runs)} runs", hashlib.sha256(done.stdout).hexdigest()]


def unchanged(
    pass_name: str, path: Path, **options: str
) -> Iterator[tuple[str, object, Callable[[], object]]]:
    """The pass changes the module, and not what it does."""
    if not path.name.startswith("cxx-linux"):
        return
    ir = path.read_text()
    if not any("invoke " in body for body in bodies(ir).values()):
        return
    if pass_name == "inline" and not any(f"invoke {r}i32 @f" in ir for r in ("", "noundef ")):
        return

    def ours() -> object:
        module = ehlab.load(path)
        after = str(ehlab.run(module, pass_name, **options).module)
        return "no change" if after == str(module) else trace(after, pass_name == "sjlj-eh-prepare")

    yield "behaviour", trace(ir), ours
