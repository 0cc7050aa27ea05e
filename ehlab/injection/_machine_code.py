"""The calls and jumps in a binary, from a disassembler."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ehlab.injection._frames import Address, binutil
from ehlab.llvm.tools import run_tool
from ehlab.support.text import readable

# Each with the address of the instruction after it.
_BRANCH = re.compile(
    r"(?m)^ *(?P<at>[0-9a-f]+):\s+(?:(?P<call>callq?|blr?)|j\w+|b|b\.\w+|[ct]bn?z)[ \t]+"
    r"(?:(?:[^<\n*]*, )?(?:0x)?(?P<target>[0-9a-f]+) <(?P<name>[^>@+]*))?"
    r"(?:[^\n]*?# [^<\n]*<(?P<slot>[^>@+]*)@)?.*"
    r"(?=(?:\n\n[^\n]*)?\n *(?P<next>[0-9a-f]+):)?"
)


class Branch(NamedTuple):
    start: int
    end: int
    target: int | None
    callee: str  # empty where it is indirect
    is_call: bool


def branches(path: str, *options: str) -> Iterator[Branch]:
    tool = binutil("objdump", "llvm-objdump")
    done = run_tool([tool, "-d", "--no-show-raw-insn", *options, path], doing=f"{path}: {tool}")
    for found in _BRANCH.finditer(readable(done.stdout)):
        start, target = int(found["at"], 16), found["target"] and int(found["target"], 16)
        end = int(found["next"], 16) if found["next"] else start + 1
        name = found["name"] or found["slot"] or ""
        yield Branch(start, end, target or None, name, bool(found["call"]))


def is_in_loop(call: Address) -> bool:
    """Whether its function can go on from the call and come back to it."""
    if not (function := call.caller):
        return False
    extent = (f"--start-address={function.start}", f"--stop-address={function.end}")
    return any(
        not each.is_call and function.start <= (each.target or 0) < call.offset <= each.start
        for each in branches(call.module, *extent)
    )
