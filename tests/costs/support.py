"""What the tests of costs share."""

import re
import subprocess
from functools import cache
from pathlib import Path

import ehlab
from ehlab.inputs.discovery import Input

PROGRAM = Path(__file__).with_name("program.cpp")
KINDS = [f"{kind}_bytes" for kind in "pad cleanup handler setup call_site action unwind".split()]
KINDS.append("remainder_bytes")


def program(target, level="-O2"):
    return Input(str(PROGRAM), (level, *f"--target={target}".split()))


@cache
def measured(target, level="-O2"):
    return ehlab.costs.measure(program(target, level))


def line_of(text):
    return next(n for n, line in enumerate(PROGRAM.read_text().splitlines(), 1) if text in line)


def tool(*command):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=True
    ).stdout


def section_sizes(path):
    """The code and the unwinding tables of an object file, as llvm-objdump lists them."""
    rows = re.findall(
        r"(?m)^ +\d+ (\S+) +([0-9a-f]+) [0-9a-f]+ (.*)", tool("llvm-objdump-22", "-h", path)
    )
    tables = r"[._]+(gcc_except_tab|eh_frame|compact_unwind|[xp]data|ARM\.ex)"
    code = sum(int(size, 16) for _, size, kind in rows if "TEXT" in kind)
    return code, sum(int(size, 16) for name, size, _ in rows if re.match(tables, name))


def symbol_sizes(path):
    lines = tool("llvm-nm-22", "-S", "--defined-only", path).splitlines()
    return {name: int(size, 16) for _, size, _, name in map(str.split, lines)}
