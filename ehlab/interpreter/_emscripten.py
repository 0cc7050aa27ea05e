"""The runtime of both forms of Emscripten's lowering, in which JavaScript does the catching."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, InFlight, Thrown, Undefined
from ehlab.ir import GlobalVariable

if TYPE_CHECKING:
    from ehlab.interpreter.machine import Frame, Machine


class Wrappers:
    def __init__(self, machine: Machine) -> None:
        self.selector = 0
        self._machine = machine
        self._last: InFlight | None = None
        self._guards: dict[Frame, bool] = {}  # between preinvoke and postinvoke: has it thrown?

    def invoke(self, site: Site, args: list[Datum]) -> Datum:
        machine = self._machine
        try:
            return machine.call(site.unwrapped, args[0], args[1:])
        except Thrown as thrown:
            flag = machine.program.module.get("__THREW__")
            if isinstance(flag, GlobalVariable):
                size = machine.program.shapes.layout.size(flag.value_type)
                machine.memory.store(machine.program.address(flag), size, 1)
            return self._keep(site, thrown.exception)

    def preinvoke(self) -> None:
        self._guards[self._machine.frames[-1]] = False

    def postinvoke(self) -> int:
        return int(self._guards.pop(self._machine.frames[-1], False))

    def is_guarding(self, frame: Frame) -> bool:
        return frame in self._guards

    def swallow(self, site: Site, exception: InFlight) -> Datum:
        self._guards[self._machine.frames[-1]] = True
        return self._keep(site, exception)

    def match(self, site: Site, clauses: slice) -> int:
        if not self._last:
            raise Undefined("asks for the exception when none has been thrown")
        program = self._machine.program
        types = [name for clause in site.call.args[clauses] for name in program.types_of(clause)]
        self.selector = self._machine.unwinder.first_match(types, self._last)
        self._machine.unwinder.note_landing(self.selector)
        return self._last.address

    def _keep(self, site: Site, exception: InFlight) -> Datum:
        self._last, exception.is_passing = exception, False
        return self._machine.program.shapes.filled(site.call.type, self._machine.memory.junk)
