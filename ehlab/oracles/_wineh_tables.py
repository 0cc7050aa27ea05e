"""Read the Windows EH tables back from LLVM's commented assembly, and compare ours with them.

A pad is known by its block's name, which the assembly gives in a comment at the block's label.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ehlab.abi.triple import Triple
from ehlab.ir import Call, Module
from ehlab.ir.copying import hollowed
from ehlab.llvm.assembly import DATA_SIZES, SYMBOL, Line, read_assembly
from ehlab.llvm.codegen import emit
from ehlab.support.errors import Error, NotApplicable
from ehlab.trace import Trace
from ehlab.wineh.func_info import NO_STATE
from ehlab.wineh.numbering import is_x86, scheme_of
from ehlab.wineh.result import StateNumbering
from ehlab.wineh.rows import catchpads
from ehlab.wineh.states import number_in

_VALUE = re.compile(rf"[(*]?(-?\d+\b|{SYMBOL})")
_CLR_TABLE = "4294967295"
_DEFAULT_TARGET = "x86_64-pc-windows-msvc"


class Scope(NamedTuple):
    """A row of an SEH scope table, or a CoreCLR clause. `start` and `end` are line numbers."""

    start: int
    end: int
    pad: str


class Emitted:
    """The tables of one function."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines: dict[str, int] = {}  # of each label
        self._blocks: dict[str, str] = {}  # that each label opens
        self._words: list[tuple[str, str, str]] = []  # label above, value, comment
        self._calls: list[tuple[int, str]] = []
        label, unnamed = "", []
        for number, line in enumerate(lines):
            operand = _VALUE.match(line.operands)
            value = re.sub("(?i)@imgrel$", "", operand[1]).strip('"') if operand else ""
            if line.label:
                label = line.label
                self._lines[label] = number
                unnamed.append(label)
            elif DATA_SIZES.get(line.operation) == 4:
                self._words.append((label, value, line.comment))
            elif line.operation in ("call", "callq", "bl") and value:
                self._calls.append((number, value.removeprefix("__imp_")))
            if line.block:
                self._blocks.update(dict.fromkeys(unnamed, line.block))
                unnamed.clear()

    def _values(self, table: str, *comments: str) -> list[str]:
        return [value for label, value, note in self._words if table in label and note in comments]

    def _numbers(self, table: str, comment: str) -> list[int]:
        return [int(value) for value in self._values(table, comment)]

    def _pads(self, table: str, *comments: str) -> list[str]:
        return [self._blocks.get(value, "") for value in self._values(table, *comments)]

    @property
    def unwind_map(self) -> list[tuple[int, str]]:
        """Each state's next state and the pad that it runs. x86-64 SEH and CoreCLR have none."""
        if to_states := self._numbers("$stateUnwindMap$", "ToState"):
            return list(zip(to_states, self._pads("$stateUnwindMap$", "Action"), strict=True))
        # _except_handler4 spells "no state" -2.
        to_states = [max(state, NO_STATE) for state in self._numbers("L__ehtable$", "ToState")]
        pads = self._pads("L__ehtable$", "ExceptionHandler", "FinallyFunclet")
        return list(zip(to_states, pads, strict=True))

    @property
    def try_map(self) -> list[tuple[int, ...]]:
        fields = ("TryLow", "TryHigh", "CatchHigh", "NumCatches")
        return list(zip(*(self._numbers("$tryMap$", field) for field in fields), strict=True))

    @property
    def handlers(self) -> list[str]:
        return self._pads("$handlerMap$", "Handler")

    @property
    def ip_to_state(self) -> list[tuple[int, int]]:
        """Each row's line in the assembly, and its state."""
        starts = [self._lines[label] for label in self._values("$ip2state$", "IP")]
        return list(zip(starts, self._numbers("$ip2state$", "ToState"), strict=True))

    @property
    def scopes(self) -> list[Scope]:
        starts, ends = (self._values("lsda_begin", field) for field in ("LabelStart", "LabelEnd"))
        pads = self._pads("lsda_begin", "ExceptionHandler", "FinallyFunclet")
        rows = zip(starts, ends, pads, strict=True)
        return [Scope(self._lines[start], self._lines[end], pad) for start, end, pad in rows]

    @property
    def clauses(self) -> list[Scope]:
        """CoreCLR's table: a marker, the funclets' ends, a count, then six words a clause."""
        words = [value for _, value, _ in self._words]
        if _CLR_TABLE not in words:
            return []
        funclets = words.index(_CLR_TABLE) + 1
        count = funclets + int(words[funclets]) + 2
        firsts = range(count + 1, count + 1 + 6 * int(words[count]), 6)
        rows = (words[first + 1 : first + 4] for first in firsts)
        return [Scope(self._lines[a], self._lines[b], self._blocks[pad]) for a, b, pad in rows]

    def calls(self) -> Iterator[tuple[str, int | tuple[str, ...]]]:
        """Each direct call's callee, with its C++ state or else the pads that cover it."""
        rows, scopes, state = self.ip_to_state[::-1], self.scopes or self.clauses, None
        for line, callee in self._calls:
            while rows and rows[-1][0] < line:
                state = rows.pop()[1]
            covering = (scope.pad for scope in scopes if scope.start < line < scope.end)
            yield callee, tuple(covering) if state is None else state


def compile_both(module: Module, names: list[str]) -> list[tuple[StateNumbering, Emitted]]:
    """Our numbering of each function, and the tables that LLVM emits for it at `-O0`."""
    subject = hollowed(module, names)
    for block in (block for name in names for block in subject[name].blocks):
        if block.pad and not block.is_named:
            block.rename(f"pad.{block.name}")
        for inst in block.instructions:
            if isinstance(inst, Call) and inst.callee_name.startswith("llvm.objc.clang.arc."):
                inst.erase()  # a marker that only an optimizing pipeline knows how to remove
    # Both sides read the same text, since the order of uses decides the numbers.
    text = re.sub(r"(?m) +; preds = .*$", "", str(subject))
    triple = "" if module.triple else _DEFAULT_TARGET
    assembly = emit(text, name=module.name, triple=triple, opt=0).value
    bodies = {function.ref: function.lines for function in read_assembly(assembly)}
    subject = Module(text, module.origin)
    scratch, functions = subject.copy(), [subject[name] for name in names]
    return [(number_in(scratch, f, Trace(False)), Emitted(bodies[f.ref])) for f in functions]


def compare(module: Module, names: list[str]) -> dict[str, tuple[str, str]]:
    """A verdict and its reason for each function."""
    refusals = {name: _refusal(module, name) for name in names}
    verdicts = {name: ("not checked", reason) for name, reason in refusals.items() if reason}
    if wanted := [name for name in names if name not in verdicts]:
        verdicts |= _compare_together(module, wanted)
    return verdicts


def _refusal(module: Module, name: str) -> str:
    try:
        scheme_of(module[name])
    except NotApplicable as error:
        return str(error)
    if module.triple and not Triple.parse(module.triple).has_funclet_tables:
        return f"LLVM emits no Windows tables for {module.triple}"
    return "LLVM emits no code for it" if module[name].linkage == "available_externally" else ""


def _compare_together(module: Module, names: list[str]) -> dict[str, tuple[str, str]]:
    try:
        pairs = compile_both(module, names)
    except Error as error:
        if len(names) == 1:
            return {names[0]: ("not checked", str(error))}
        half = len(names) // 2  # one function that LLVM aborts on must not hide the others
        return _compare_together(module, names[:half]) | _compare_together(module, names[half:])
    found = (next(_differences(*pair), None) for pair in pairs)
    same = "the same tables as LLVM emits at -O0"
    if Triple.parse(module.triple).os == "uefi":
        same += "; for UEFI it emits no ranges of code, so the states of calls were not compared"
    verdicts = (("differs", why) if why else ("agrees", same) for why in found)
    return dict(zip(names, verdicts, strict=True))


def _differences(ours: StateNumbering, theirs: Emitted) -> Iterator[str]:
    tables, on_x86 = ours.numbered.tables, is_x86(ours.function.module)
    if ours.scheme == "c++" or (ours.scheme == "seh" and on_x86):
        pads = ("" if s.pad.opcode == "catchswitch" else s.pad.block.ref for s in tables.states)
        unwind_map = [(s.to_state, pad) for s, pad in zip(tables.states, pads, strict=True)]
        yield from _unequal("the unwind map", unwind_map, theirs.unwind_map)
    tries = [(t.try_low, t.try_high, t.catch_high, len(t.switch.handlers)) for t in tables.tries]
    yield from _unequal("the try map", tries, theirs.try_map)
    handlers = [pad.block.ref for entry in tables.tries for pad in catchpads(entry.switch)]
    yield from _unequal("the handler list", handlers, theirs.handlers)
    if not on_x86 and Triple.parse(ours.function.module.triple).os != "uefi":
        yield from _call_differences(ours, theirs)


def _unequal(table: str, ours: object, theirs: object) -> Iterator[str]:
    if ours != theirs:
        yield f"{table} is {ours}, and LLVM's is {theirs}"


def _call_differences(ours: StateNumbering, theirs: Emitted) -> Iterator[str]:
    """Calls are matched by callee, so it checks those that the assembly makes by name."""
    emitted = Counter(theirs.calls())
    named = {callee for callee, _ in emitted}
    numbered = ours.numbered
    for call in ours.prepared.calls():
        callee, state = call.callee_name.removeprefix("\1"), numbered.call_state(call)[0]
        is_outlined = ours.scheme != "coreclr" and numbered.is_in_cleanup(call.block)
        if state is None or is_outlined or callee not in named:
            continue
        pads = (entry.pad.block.ref for entry in numbered.tables.chain(state))
        key = callee, state if ours.scheme == "c++" and numbered.tables.states else tuple(pads)
        emitted[key] -= 1
        may_be_a_jump = call.syntax.tail and call.next and call.next.opcode == "ret"
        if emitted[key] < 0 and not may_be_a_jump:
            yield f"LLVM's tables do not put `{call}` in state {state}"
