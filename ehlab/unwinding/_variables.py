"""Which of the source's variables a cleanup destroys, according to debug information."""

from __future__ import annotations

import re
from functools import cached_property

from ehlab.abi.source_names import SourceNames
from ehlab.ir import Call, Function, Value
from ehlab.ir.debug_info import read_record
from ehlab.unwinding.events import Event

_DESTROYED = re.compile(r"~(\w+)|drop_in_place<(\w+|\W)|(\w+)(?:<.*>)?::drop$")
_OF_THE_SOURCE = re.compile(r"\*?(?!_\d+\b)\w")  # rustc numbers its temporaries


class Variables:
    def __init__(self, function: Function) -> None:
        self._function = function

    @cached_property
    def names(self) -> SourceNames:
        return SourceNames(self._function)

    def destroyed_by(self, event: Event) -> str:
        """Empty for a temporary, and for an object that the optimizer has dissolved."""
        if not event.destroys:
            return ""
        first = event.code[0]
        if event.inlined_at:
            address = self._objects.get(event.inlined_at)
        else:
            address = first.args[0] if isinstance(first, Call) and first.args else None
        if address is None:
            return ""
        if isinstance(first, Call) and first.callee_name.endswith(("objc.release", "objc_release")):
            name = self.names.of(address)
        elif class_ := _DESTROYED.match(event.what):
            name = self.names.object_at(address, next(filter(None, class_.groups())))
        else:
            name = self.names.at(address)
        return name if _OF_THE_SOURCE.match(name) else ""

    @cached_property
    def _objects(self) -> dict[str, Value]:
        """The first argument of each inlined call, by the node of its site."""
        module = self._function.module
        objects: dict[str, Value] = {}
        for inst in self._function.instructions():
            for record in inst.records:
                read = read_record(record, module)
                if read and read.variable.argument_number == 1 and not read.expression:
                    objects.setdefault(read.location.inlined_at.ref, record.values[0])
        return objects
