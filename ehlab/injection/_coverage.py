"""Which landing pads and handlers of a binary have run.

The pads are those of its exception tables, and each stands at the first call that unwinds to it.
The handlers are its calls of `__cxa_begin_catch`. So any compiler's binary will do, as it is.
"""

from __future__ import annotations

import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, groupby, pairwise
from typing import TYPE_CHECKING, Any

from ehlab.injection._binaries import Binary, binary
from ehlab.injection._frames import Address, Frame, Symbolizer, innermost_own
from ehlab.injection._machine_code import Branch, branches
from ehlab.results.finding import source_file

if TYPE_CHECKING:
    from ehlab.flow.result import ExceptionFlow

TESTS, INJECTION, NEVER, DEAD = "run by the tests", "run by injection", "never run", "dead"
STATES = (TESTS, INJECTION, NEVER, DEAD)  # of a template's instances, the first of these holds

_CATCH = re.compile(rb"\bcatch\s*\(")


@dataclass(frozen=True)
class Covered:
    kind: str  # "pad" or "handler"
    state: str
    file: str
    line: int | None
    column: int
    function: str
    name: str


class Coverage:
    def __init__(self, symbols: Symbolizer, plain: Set[Address], faulted: Set[Address]) -> None:
        self._symbols = symbols
        self._states = dict.fromkeys(faulted, INJECTION) | dict.fromkeys(plain, TESTS)
        self._read = cache(source_file)

    def rows(self, modules: Iterable[str], flow: ExceptionFlow | None) -> list[Covered]:
        """Without `flow`, nothing is called dead."""
        silent = set(flow.could_be_noexcept["function"]) if flow else set()
        rows: Any = flow.handlers[["file", "line", "is_dead"]].dropna().to_numpy() if flow else []
        live = {(os.path.realpath(file), line) for file, line, is_dead in rows if not is_dead}
        dead = {(os.path.realpath(file), line) for file, line, _ in rows} - live
        found: dict[object, Covered] = {}
        for module in filter(None, map(binary, sorted(modules))):
            for row in self._of_module(module, silent):
                is_dead = row.kind == "handler" and (os.path.realpath(row.file), row.line) in dead
                row = replace(row, state=DEAD) if is_dead and row.state == NEVER else row
                key = (row.file, row.line, row.column, row.kind) if row.line else len(found)
                found[key] = min(found.get(key, row), row, key=lambda r: STATES.index(r.state))
        return sorted(found.values(), key=lambda row: (row.file, row.line or 0, row.column))

    def _of_module(self, module: Binary, silent: Set[str]) -> Iterator[Covered]:
        is_installed = module.path.startswith(("/usr/lib", "/lib"))
        if is_installed and not module.section(".debug_line"):
            return
        if not (ranges := list(module.call_sites())):
            return
        calls = sorted(each for each in branches(module.path) if each.is_call)
        pads: dict[int, list[Branch]] = defaultdict(list)
        for start, end, pad in ranges:
            own = calls[bisect_left(calls, (start,)) : bisect_left(calls, (end,))]
            pads[pad] += (call for call in own if call.callee != "__cxa_end_catch")
        handlers = [pair for pair in pairwise(calls) if pair[0].callee == "__cxa_begin_catch"]
        placed = chain((own[0] for own in pads.values() if own), *handlers)
        self._symbols.load(Address(module.path, call.end) for call in placed)

        def frames(call: Branch) -> list[Frame]:
            return self._symbols.frames([Address(module.path, call.end)])

        for pad, own in pads.items():
            if own and (frame := innermost_own(frames(own[0]))) and not frame.is_framework:
                row = self._row("pad", frame, Address(module.path, pad))
                is_dead = row.state == NEVER and all(call.callee in silent for call in own)
                yield replace(row, state=DEAD) if is_dead else row
        for call, after in handlers:
            if not ((frame := frames(call)[-1]).is_toolchain or frame.is_framework):
                inside = next((f for f in frames(after) if f.is_same_function(frame)), frame)
                yield self._row("handler", self._at_catch(frame, inside), frame.address)

    def _row(self, kind: str, at: Frame, address: Address) -> Covered:
        state = self._states.get(address, NEVER)
        return Covered(kind, state, at.file, at.line, at.column, at.function, at.name)

    def _at_catch(self, start: Frame, inside: Frame) -> Frame:
        """clang gives a handler's start some other line, but its next call is inside it."""
        if not inside.line or not (file := self._read(inside.file)):
            return start
        line, column = inside.line, inside.column
        end = file.offset(line, column) if column else file.offset(line + 1) - 1
        above = [found.start() for found in _CATCH.finditer(file.code) if found.start() <= end]
        line, column = file.position(above[-1]) if above else (0, 0)
        # A `catch` that a macro hides is not in the text, and the one above has ended by then.
        body = file.code[above[-1] : end] if above else b""
        is_inside = b"{" not in body or body.count(b"{") > body.count(b"}") or body.endswith(b"}")
        return start._replace(line=line, column=column) if above and is_inside else start


def lcov(rows: Sequence[Covered]) -> str:
    """Each pad and handler is a branch of its line. Those that are dead are left out."""
    lines = []
    known = [row for row in rows if row.line and row.state != DEAD]
    for test, state in (("tests", TESTS), ("injection", INJECTION)):
        for file, group in groupby(known, lambda row: row.file):
            own = list(group)
            lines += [f"TN:{test}", f"SF:{os.path.abspath(file)}"]
            hits = {}
            for line, on_line in groupby(own, lambda row: row.line):
                taken = [int(row.state == state) for row in on_line]
                lines += [f"BRDA:{line},0,{index},{count}" for index, count in enumerate(taken)]
                hits[line] = sum(taken)
            lines += [f"BRF:{len(own)}", f"BRH:{sum(hits.values())}"]
            lines += [f"DA:{line},{count}" for line, count in hits.items()]
            lines += [f"LF:{len(hits)}", f"LH:{sum(map(bool, hits.values()))}", "end_of_record"]
    return "".join(f"{line}\n" for line in lines)
