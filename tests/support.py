"""What tests of every subject share."""

import contextlib
import ctypes.util
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections import Counter
from functools import cache, partial
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.ir import Local

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
SHARED = ROOT.parent / "shared"
SLOW = pytest.mark.skipif(not os.environ.get("EHLAB_TEST_ALL"), reason="needs EHLAB_TEST_ALL=1")

_NEEDS = {
    "clang": lambda: shutil.which("clang-22"),
    "opt": lambda: shutil.which("opt-22"),
    "llc": lambda: shutil.which("llc-22"),
    "lld": lambda: shutil.which("lld-link-22"),
    "shared": (SHARED / "llvm-tests").is_dir,
    "browser": lambda: shutil.which("chromium") and importlib.util.find_spec("playwright"),
    "wine": lambda: shutil.which("wine"),
    "libobjc": lambda: ctypes.util.find_library("objc"),
    "libstdc++": lambda: ctypes.util.find_library("stdc++"),
    # The path of Microsoft's vcruntime140.dll, which conda-forge's win-64 `vc14_runtime` has.
    "vcruntime": lambda: os.path.isfile(os.environ.get("EHLAB_TEST_VCRUNTIME", "")),
    "dask": lambda: importlib.util.find_spec("distributed"),
    "history": lambda: shutil.which("git") and (ROOT / ".git").exists(),
    "linux": lambda: sys.platform == "linux",
    "fork": lambda: hasattr(os, "fork"),
}


def _is_installed(need):
    """Any other need is a program on PATH, or the path of a file."""
    return shutil.which(need) or (os.path.isabs(need) and os.path.exists(need))


@cache
def missing(*needs):
    return [need for need in needs if not _NEEDS.get(need, partial(_is_installed, need))()]


def case_flags(name):
    """The clang flags that the first line of a source case gives."""
    first_line = (CASES / name).read_text().partition("\n")[0]
    return shlex.split(first_line.removeprefix("// clang:").removeprefix("// rustc:"))


def load_case(name, *extra_flags, **options):
    flags = [] if name.endswith(".ll") else [*case_flags(name), *extra_flags]
    return ehlab.load(CASES / name, flags, **options)


def opt(text, *arguments):
    """What LLVM 22's opt makes of `text`."""
    command = ["opt-22", "-S", *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def check_module(module):
    """Recount every use list, and have LLVM verify the printed module."""
    for function in module.functions:
        found = Counter(
            (operand, inst, slot)
            for inst in function.instructions()
            for slot, operand in enumerate(inst.operands)
            if isinstance(operand, Local)
        )
        values = [*function.arguments, *function.blocks, *function.instructions()]
        assert found == Counter((value, *use) for value in values for use in value.uses)
    ehlab.parse(str(module), name=module.name)


def run_checked(module, name, **options):
    """Run a pass; its input must be untouched, its output valid, and its trace complete."""
    before = str(module)
    result = ehlab.run(module, name, **options)
    assert str(module) == before
    check_module(result.module)
    assert str(result.trace.replay(module)) == str(result.module)
    assert all(step.reason and step.action != "edit" for step in result.trace)
    return result


def wait_until(condition):
    """For what another process is bound to do. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + 120
    while True:
        with contextlib.suppress(psutil.NoSuchProcess):
            if condition():
                return
        assert time.monotonic() < deadline
        time.sleep(0.05)


def assert_no_difference(validation):
    """For code that cannot be `ok`: it has long loops, or pads that only values rule out."""
    rows = validation.functions
    assert not validation.counterexamples and "not checked" not in set(rows["verdict"]), validation
    assert not rows["reason"].str.contains("cannot be run").any(), validation
    assert ((rows["pads_reached"] > 0) | (rows["pads"] == rows["pads_dead"])).all(), validation


def cli(*words, **settings):
    """Run the `ehlab` command in this process."""
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **settings)
