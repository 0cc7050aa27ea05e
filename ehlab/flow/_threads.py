"""Which calls may destroy a `std::thread` that is still joinable, and so end the program."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container

from ehlab.abi import library
from ehlab.flow._linking import Definition, Linked
from ehlab.flow.summary import Site
from ehlab.ir.analysis.orders import reach


class Threads:
    """Functions are known by their symbols, since the library may define `~thread` or not."""

    def __init__(self, linked: Linked) -> None:
        declared = {name: each.demangled for name, each in linked.undefined.items()}
        names = declared | {each.body.name: each.body.demangled for each in linked.definitions}
        self._names = {name: each for name, each in names.items() if "thread" in each}
        self._callers: dict[str, list[str]] = defaultdict(list)
        for caller in linked.definitions if self._of_kind("destroys_thread") else ():
            for callee in caller.direct_callees():
                self._callers[callee.name].append(caller.body.name)
        for unit in linked.units if self._callers else ():
            for alias, (target, _) in unit.summary.aliases.items():
                self._callers[target].append(alias)
        # A destructor that joins or detaches a thread is taken to look after all its threads.
        self._enders = self._with_callers("ends_thread")
        self.destroyers = self._with_callers("destroys_thread", self._enders)
        self._starters = self._with_callers("starts_thread")

    def is_running_at(self, definition: Definition, site: Site) -> bool:
        """Whether more of the calls before a site start a thread than join or detach one."""
        earlier = (each for each in definition.body.sites() if 0 <= each.number < site.number)
        names = [each.callee.name for each in earlier if each.callee and not each.in_cleanup]
        return sum((name in self._starters) - (name in self._enders) for name in names) > 0

    def _of_kind(self, kind: str) -> list[str]:
        return [name for name, each in self._names.items() if library.is_kind(kind, each)]

    def _with_callers(self, kind: str, but: Container[str] = ()) -> set[str]:
        def above(name: str) -> list[str]:
            return [caller for caller in self._callers.get(name, ()) if caller not in but]

        return set(reach(self._of_kind(kind), above))
