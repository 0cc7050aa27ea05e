"""Find the definitions that a user means by a function or a name."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from ehlab.flow._linking import Definition
from ehlab.flow._program import Program
from ehlab.flow._wording import readable
from ehlab.ir import Function
from ehlab.ir.symbols import Symbols
from ehlab.support.errors import Error, NotFound, unknown


class Lookup:
    def __init__(self, program: Program) -> None:
        self._program = program

    @cached_property
    def by_name(self) -> dict[str, list[Definition]]:
        found: dict[str, list[Definition]] = defaultdict(list)
        for definition in self._program.definitions:
            found[definition.body.name].append(definition)
        for unit in self._program.units:
            for alias, (target, _) in unit.summary.aliases.items():
                found[alias] += [unit.definitions[target]] if target in unit.definitions else []
        return {name: definitions for name, definitions in found.items() if definitions}

    def of_function(self, function: Function) -> list[Definition]:
        """Static functions of several modules may have one name."""
        named = self.by_name.get(function.name, [])
        return [each for each in named if each.module == function.module.name] or named

    def find(self, function: Function | str) -> list[Definition]:
        if isinstance(function, Function):
            if found := self.of_function(function):
                return found
            raise NotFound(f"no input of this flow defines {function.demangled}")
        if not isinstance(function, str):
            raise Error(f"a function is given by its name, not by {function!r}")
        if function in self.by_name:
            return self.by_name[function]
        spelt = {each.body.name: each.body.demangled for each in self._program.definitions}
        labels = {name: readable(demangled) for name, demangled in spelt.items()}
        symbols = Symbols(lambda names: [spelt.get(name, name) for name in names])
        fitting = symbols.find(function, list(spelt))
        fitting = fitting or [name for name, label in labels.items() if label == function]
        users = [name for name in fitting if not self.by_name[name][0].body.is_library] or fitting
        if len({spelt[name] for name in users}) > 1:
            listed = "".join(f"\n  {name}  ({spelt[name]})" for name in users[:10])
            raise NotFound(f"{function!r} fits {len(users)} functions:{listed}")
        if not users:
            raise unknown("function", function, labels.values(), "this flow")
        return [each for name in users for each in self.by_name[name]]
