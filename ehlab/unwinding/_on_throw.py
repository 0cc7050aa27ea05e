"""What runs if this call throws, or this access faults?"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.abi.display_names import block_name
from ehlab.inputs.arguments import require_function
from ehlab.ir import Function
from ehlab.support.frames import frame
from ehlab.unwinding.arguments import Bases, Place, Type, choose_bases, choose_places, choose_types
from ehlab.unwinding.events import SILENT
from ehlab.unwinding.unwinder import Unwinder

if TYPE_CHECKING:
    import pandas as pd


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


def on_throw(
    fn: Function | None = None,
    at: Place | Iterable[Place] | None = None,
    type: Type | Iterable[Type] | None = None,
    *,
    bases: Bases = None,
    function: Function | None = None,
) -> pd.DataFrame:
    """What runs, in order, if the call `at` throws a `type`. Nothing is executed.

    `at` is a call, its text (`"step(3)"`), a callee's name, a block or a source line; by default,
    every call that can throw. On Windows it may be a load or a store that faults. `type` is a C++
    or Objective-C type, or an SEH code; by default, each type that the handlers tell apart.
    `bases`, such as `{"Derived": "Base"}`, adds to what the module says about classes. The function
    may be given as `fn` or as `function`.
    """
    function = require_function(fn if function is None else function, "ehlab.on_throw")
    types = choose_types(function.module, type)
    unwinder = Unwinder(function, choose_bases(function.module, bases, types))
    rows = []
    for place in choose_places(function, at, unwinder.may_throw):
        for _, thrown, events in unwinder.unwindings(place, types):
            label = unwinder.label(place)
            for event in events:
                if event.action not in SILENT:
                    step = (event.state, event.action, event.what, event.line)
                    details = (event.code_text, event.note, unwinder.variable(event))
                    rows.append(Row(label, thrown, *step, block_name(event.at.block), *details))
    return frame(rows, Row)
