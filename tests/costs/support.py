"""What the tests of costs share."""

import json
import os
import re
import subprocess
from functools import cache
from pathlib import Path

import ehlab
from ehlab.inputs.discovery import Input
from ehlab.support.text import to_bytes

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


def loaded_bytes(path):
    """All that a linked ELF file loads, as readelf lists it."""
    rows = re.findall(r"\] \S+ +(\w+) +\w+ \w+ (\w+) \w\w +\w*A", tool("readelf", "-SW", path))
    return sum(int(size, 16) for kind, size in rows if kind != "NOBITS")


def apply(patch):
    """In the working folder, with no fuzz."""
    subprocess.run(["patch", "-sp0", "-F0", "--binary"], input=to_bytes(patch), check=True)


def database(compiler, flags, *files):
    """Writes a compile_commands.json in the working folder."""
    entries = [
        {
            "directory": os.getcwd(),
            "file": file,
            "arguments": [compiler, *flags, "-c", file, "-o", f"{file}.o"],
        }
        for file in files
    ]
    Path("compile_commands.json").write_text(json.dumps(entries))
    return "compile_commands.json"
