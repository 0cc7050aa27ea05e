"""The runtime of both forms of Emscripten's lowering, in which JavaScript does the catching."""

from __future__ import annotations

from collections.abc import Callable

from ehlab.interpreter.frames import Frame, InFlight, Link, Thrown, site_of
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Undefined
from ehlab.interpreter.values import Datum
from ehlab.ir import GlobalVariable


class Wrappers:
    def __init__(self, machine: Machine) -> None:
        self.selector = 0
        self._machine = machine
        self._last: InFlight | None = None
        self._guards: dict[Frame | None, bool] = {}  # between preinvoke and postinvoke: thrown?

    def invoke(self, site: Site) -> Datum:
        """One of the `__invoke_*` functions."""
        machine = self._machine
        link, (target, *args) = (site.unwrapped, *machine.link[1:]), machine.operands
        try:
            return machine.call_pointer(target, link, *args)
        except Thrown as thrown:
            flag = machine.program.module.get("__THREW__")
            if isinstance(flag, GlobalVariable):
                size = machine.program.shapes.layout.size(flag.value_type)
                machine.memory.store(machine.program.address(flag), size, 1)
            return self._keep(link, thrown)

    def preinvoke(self) -> None:
        self._guards[self._machine.link[3]] = False

    def postinvoke(self) -> int:
        return int(self._guards.pop(self._machine.link[3], False))

    def guard(self, link: Link, function: Callable[..., Datum], *args: Datum) -> Datum:
        """Any call in a function of the classic form."""
        try:
            return function(*args)
        except Thrown as thrown:
            if link[3] not in self._guards or not link[0].may_unwind:
                raise
            self._guards[link[3]] = True
            return self._keep(link, thrown)

    def match(self, site: Site, clauses: slice) -> int:
        if not self._last:
            raise Undefined("asks for the exception when none has been thrown")
        unwinder, call = self._machine.unwinder, site.call
        types = [name for clause in call.args[clauses] for name in unwinder.types_of(clause, call)]
        self.selector = unwinder.note_landing(unwinder.first_match(None, types, self._last))
        return self._last.address

    def _keep(self, link: Link, thrown: Thrown) -> Datum:
        machine = self._machine
        machine.unwinder.unwind_to(link[2], thrown)
        self._last, thrown.exception.is_passing = thrown.exception, False
        return machine.program.shapes.filled(site_of(link).call.type, machine.memory.junk)
