"""What runs if this call throws, or this access faults?"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.abi.display_names import block_name, name_of
from ehlab.abi.type_names import ANY_OTHER, OBJECT
from ehlab.inputs.arguments import require_function
from ehlab.ir import Call, Function, Instruction
from ehlab.support.errors import Error
from ehlab.support.frames import frame
from ehlab.support.wording import enumerated
from ehlab.unwinding.arguments import Bases, Place, Type, choose_bases, choose_places, choose_types
from ehlab.unwinding.events import SILENT, Unwinding, no_unwinding
from ehlab.unwinding.unwinder import Unwinder

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.flow.result import ExceptionFlow

_ANY = ("unknown", OBJECT)  # what exception flow says where it cannot name the type
_STRUCTURED = re.compile(r"0x|any(?:,|$)")


@dataclass(slots=True)
class Row:
    call: str
    type: str
    state: int | None
    action: str
    what: str
    line: int | None
    block: str
    code: str
    note: str
    variable: str
    function: str
    name: str
    depth: int


def on_throw(
    function: Function,
    at: Place | Iterable[Place] | None = None,
    type: Type | Iterable[Type] | None = None,
    *,
    bases: Bases = None,
    flow: ExceptionFlow | None = None,
    callers: bool = False,
) -> pd.DataFrame:
    """What runs, in order, if a call throws. Nothing is executed.

    It reads funclets and landing pads, at any level of optimization.

    Args:
        at: A call, its text (`"step(3)"`), a callee or a selector, a value (`"%call"`), a block, a
            line (`17` or `"a.cpp:17"`), or a list of these; by default, every call that can throw.
            On Windows it may be a load, a store or a division that faults.
        type: As in the source, without typedefs; by default, each type that the handlers tell
            apart. On Windows it may be a code, such as `0xC0000005` or its name. Where the code
            leaves a filter's answer open there are two cases, and `"declined"` or the filter's name
            picks one. In Objective-C++, write `Name *` for an Objective-C class.
        bases: Such as `{"Derived": "Base"}`. They come before the module's type information, the
            standard exceptions and the classes in the source file.
        flow: With the program's `ExceptionFlow`, a call throws only what its callee can.
        callers: With `flow`, follow what leaves the function into each call of it.

    Columns:
        call, type: The call that throws, and what. `any other` is a type that no handler names.
        action: `throw` opens each unwinding. Then come `filter` and `cleanup`, and last `catch`,
            `leave`, `terminate`, `continue` (a filter resumes execution) or `undefined` (the path
            is unreachable or deleted). A call that cannot throw has only `none`.
        what, code: The destructor, handler or callee, and the calls that a cleanup makes.
        variable: What a cleanup destroys. It needs `-g`.
        state: On Windows, that of the call, the cleanup, or the handler's `try`.
        note: Any doubt, such as a cleanup that depends on data, or unknown bases.
        depth: How many callers up the row is.
    """
    function = require_function(function, "ehlab.on_throw")
    if flow is not None and not hasattr(flow, "types_thrown_by"):
        raise Error(f"`flow` is the result of ehlab.exception_flow, not {flow.__class__.__name__}")
    if callers and flow is None:
        raise Error("to follow an exception into callers, give flow=ehlab.exception_flow(...)")
    types = choose_types(function.module, type)
    table = _Table(choose_bases(function.module, bases, types), flow, callers)
    for place in choose_places(function, at, table.unwinder(function, []).may_throw):
        table.add(place, types)
    return frame(table.rows, Row)


class _Table:
    def __init__(
        self, bases: dict[str, list[str]], flow: ExceptionFlow | None, into_callers: bool
    ) -> None:
        self.rows: list[Row] = []
        self._bases, self._flow, self._into_callers = bases, flow, into_callers
        self._unwinders: dict[tuple[Function, tuple[str, ...]], Unwinder] = {}

    def unwinder(self, function: Function, thrown: Sequence[str]) -> Unwinder:
        """A module may lack the bases of the types that are thrown elsewhere in the program."""
        key = function, tuple(thrown)
        if key not in self._unwinders:
            learnt = {name: self._flow.bases(name) for name in thrown} if self._flow else {}
            self._unwinders[key] = Unwinder(function, self._bases, learnt)
        return self._unwinders[key]

    def add(self, place: Instruction, types: Sequence[str | int] | None) -> None:
        unwinder, unwindings = self._unwindings(place, types)
        for first in unwindings:
            pending, seen = [(unwinder, first, 0)], {place}
            while pending:
                own, unwinding, depth = pending.pop()
                self._add_rows(own, unwinding, depth)
                calls = [call for call in self._callers(unwinding) if call not in seen]
                seen.update(calls)
                pending += [(*self._arrival(c, first.thrown), depth + 1) for c in reversed(calls)]

    def _unwindings(
        self, place: Instruction, types: Sequence[str | int] | None
    ) -> tuple[Unwinder, list[Unwinding]]:
        if self._flow is None or not isinstance(place, Call):
            unwinder = self.unwinder(place.function, [])
            return unwinder, unwinder.unwindings(place, types)
        thrown = self._flow.types_thrown_by(place)
        known = [name for name in thrown if name not in _ANY]
        unwinder = self.unwinder(place.function, known)
        unwindings = unwinder.unwindings(place, types or known or None)
        if known != thrown:
            more = unwinder.unwindings(place, None) if known and not types else []
            return unwinder, [*unwindings, *(each for each in more if each.thrown not in known)]
        # Exception flow knows nothing of faults, which SEH codes and filters stand for.
        if possible := [e for e in unwindings if e.thrown in known or _STRUCTURED.match(e.thrown)]:
            return unwinder, possible
        note = f"by exception flow, it throws {f'only {enumerated(known)}' if known else 'nothing'}"
        what = "it cannot throw that" if known else "it cannot throw"
        return unwinder, [no_unwinding(place, what, note)]

    def _callers(self, unwinding: Unwinding) -> list[Call]:
        last = unwinding.events[-1]
        if not self._flow or not self._into_callers or last.action != "leave":
            return []
        return self._flow.callers(unwinding.call.function)

    def _arrival(self, call: Call, thrown: str) -> tuple[Unwinder, Unwinding]:
        is_type = thrown != ANY_OTHER and not _STRUCTURED.match(thrown)
        unwinder = self.unwinder(call.function, [thrown] if is_type else [])
        name = thrown.partition(", ")[0] if _STRUCTURED.match(thrown) else thrown
        return unwinder, unwinder.unwindings(call, [ANY_OTHER if name == "any" else name])[-1]

    def _add_rows(self, unwinder: Unwinder, unwinding: Unwinding, depth: int) -> None:
        label, function = unwinder.label(unwinding.call), unwinding.call.function
        where = (function.name, name_of(function), depth)
        for event in unwinding.events:
            if event.action not in SILENT:
                step = (event.state, event.action, event.what, event.line)
                code = (block_name(event.at.block), event.code_text, event.note)
                variable = unwinder.variable(event)
                self.rows.append(Row(label, unwinding.thrown, *step, *code, variable, *where))
