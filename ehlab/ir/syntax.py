"""What an instruction says besides its operands. It is immutable, so copies share it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ehlab.ir.values import Local, Value

Metadata = tuple[tuple[str, str], ...]  # (kind, node), such as ("dbg", "!12")


class Syntax(NamedTuple):
    """What an instruction says besides its operands, such as its flags and attributes."""

    # Words after the opcode: `volatile`, `inbounds`, a predicate, a calling convention and return
    # attributes, `cleanup`. A catchswitch that has an unwind destination carries `unwind`.
    flags: tuple[str, ...] = ()
    element_type: str = ""  # what an alloca allocates, or a getelementptr steps over
    suffix: str = ""  # verbatim, after the operands: ", align 4", ", 0, 1", " seq_cst"
    tail: str = ""  # `tail`, `musttail` or `notail`
    parameters: str = ""  # of a variadic callee: "(ptr, ...)"
    arg_attributes: tuple[str, ...] = ()  # one string for each argument of a call
    attributes: tuple[str, ...] = ()  # a call's function attributes, with groups expanded
    bundles: tuple[tuple[str, int], ...] = ()  # (tag, number of operands)


PLAIN = Syntax()


class DebugRecord(NamedTuple):
    """A `#dbg_value` or its kin: verbatim text around the local values that it describes."""

    pieces: tuple[str, ...]
    values: tuple[Value, ...]

    def mapped(self, mapping: Mapping[Local, Value]) -> DebugRecord:
        values = tuple(mapping.get(v, v) if isinstance(v, Local) else v for v in self.values)
        return self._replace(values=values)

    def format(self, ref: Callable[[Value], str]) -> str:
        text = self.pieces[0]
        for value, piece in zip(self.values, self.pieces[1:], strict=True):
            gone = isinstance(value, Local) and value.is_erased
            text += ("poison" if gone else ref(value)) + piece
        return text


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ACCESSES = _words("load store atomicrmw cmpxchg")
DIVISIONS = _words("udiv sdiv urem srem")
SHIFTS = _words("shl lshr ashr")
INTEGER_BINARY = _words("add sub mul and or xor") | DIVISIONS | SHIFTS
BINARY = INTEGER_BINARY | _words("fadd fsub fmul fdiv frem")
COMPARISONS = _words("icmp fcmp")
CASTS = _words(
    "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr "
    "bitcast addrspacecast"
)
TERMINATORS = _words(
    "ret br switch indirectbr invoke callbr resume catchswitch catchret cleanupret unreachable"
)
PADS = _words("landingpad catchswitch catchpad cleanuppad")
