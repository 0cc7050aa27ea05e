"""Which handlers take which types."""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Mapping, Sequence

from ehlab.abi.base_classes import LIBRARY, Base, catchable_types, declared_bases, direct_bases
from ehlab.abi.type_names import (
    ANY_OTHER,
    OBJECT,
    canonical,
    is_class,
    pointee,
    pointer_to,
    without_pointer,
)
from ehlab.ir import Module
from ehlab.support.errors import Error


class Hierarchy:
    """The user's word on a class comes first, then the IR's, the libraries' and the source's."""

    def __init__(
        self, module: Module, caught: Sequence[str], given: Mapping[str, Sequence[str]]
    ) -> None:
        self._module = module
        self._caught = caught
        self._direct = LIBRARY | dict(direct_bases(module))
        self._flattened = dict(catchable_types(module))
        self._names = [*map(without_pointer, caught), *self._flattened, *self._direct]
        self._ancestry: dict[str, tuple[list[str], list[str]]] = {}
        self._written = declared_bases(module.origin.source)
        for name, names in given.items():
            derived = self._qualified(without_pointer(canonical(name)))
            self._direct[derived] = self._all_qualified(
                [Base(without_pointer(canonical(base))) for base in names]
            )
            self._flattened.pop(derived, None)

    def resolve(self, name: str) -> str:
        """The full name of a type as the user gave it. Objective-C throws only pointers."""
        name = canonical(name)
        if not name:
            raise Error(f"{self._module.name}: the name of the thrown type is empty")
        if target := pointee(name):
            return pointer_to(self._qualified(target[0], strict=True), target[1])
        name = self._qualified(name, strict=True)
        is_cxx = "::" in name or any(base in self._caught for base in self._ancestors(name)[0])
        return pointer_to(name) if self._is_objc() and is_class(name) and not is_cxx else name

    def catches(self, handler: str | None, thrown: str) -> bool:
        if handler is None or handler == thrown:
            return True
        wanted, offered = pointee(handler), pointee(thrown)
        if handler == OBJECT:
            return offered is not None and is_class(offered[0])
        if wanted and offered:
            fits = wanted[0] == "void" or wanted[0] in self._ancestors(offered[0])[0]
            return fits and offered[1] <= wanted[1]
        if wanted:
            return thrown == "std::nullptr_t"
        return offered is None and handler in self._ancestors(thrown)[0]

    def derived_from(self, names: Sequence[str]) -> list[str]:
        """The program's own other classes that a handler for one of `names` takes."""
        known = [*self._flattened, *self._direct, *map(self._qualified, self._written)]
        classes = [name for name in known if name not in LIBRARY]
        types = [t for name in dict.fromkeys(classes) for t in (name, pointer_to(name))]
        wanted = [name for name in names if is_class(without_pointer(name))]
        return [t for t in types if t not in names and any(self.catches(n, t) for n in wanted)]

    def doubt(self, thrown: str, passed: Sequence[str]) -> str:
        """Why one of the handlers that `thrown` has passed might take it after all."""
        unknown = self._ancestors(without_pointer(thrown))[1]
        kin = [
            h
            for h in passed
            if is_class(without_pointer(h)) and (h[-1] == "*") == (thrown[-1] == "*")
        ]
        if not unknown or not kin or thrown == ANY_OTHER:
            return ""
        note = f"the bases of {unknown[0]} are not known, so none is assumed; give `bases=`"
        near = difflib.get_close_matches(
            unknown[0], [*self._names, *self._written], n=1, cutoff=0.75
        )
        return note + f", or did you mean {near[0]}?" if near and near != unknown[:1] else note

    def _is_objc(self) -> bool:
        return any("objc_" in f.name or ".objc." in f.name for f in self._module.declarations)

    def _qualified(self, name: str, strict: bool = False) -> str:
        """`std::bad_alloc` for `bad_alloc`."""
        if name in self._names or not is_class(name):
            return name
        fitting = list(dict.fromkeys(n for n in self._names if n.endswith(f"::{name}")))
        own = [n for n in fitting if n not in LIBRARY]
        fitting = own if own or name in self._written else fitting
        if strict and len(fitting) > 1:
            raise Error(f"{self._module.name}: the type {name} may be {' or '.join(fitting)}")
        return fitting[0] if len(fitting) == 1 else name

    def _all_qualified(self, bases: list[Base]) -> list[Base]:
        return [base._replace(name=self._qualified(base.name)) for base in bases]

    def _bases(self, name: str) -> list[Base] | None:
        if name in self._flattened:
            return [Base(base, is_virtual=True) for base in self._flattened[name][1:]]
        if name in self._direct or not is_class(name):
            return self._direct.get(name, [])
        written = self._written.get(name.partition("<")[0].rpartition("::")[2])
        return None if written is None else self._all_qualified(written)

    def _ancestors(self, name: str) -> tuple[list[str], list[str]]:
        """The class with its public, unambiguous bases; and those whose own bases are unknown."""
        if name not in self._ancestry:
            if name in self._flattened:
                self._ancestry[name] = self._flattened[name], []
            else:
                public, copies = self._public_bases(name), self._subobjects(name)
                catchable = [base for base in public if copies[base] == 1 or base == name]
                self._ancestry[name] = catchable, [b for b in public if self._bases(b) is None]
        return self._ancestry[name]

    def _public_bases(self, name: str) -> list[str]:
        found = [name]
        for derived in found:
            bases = self._bases(derived) or ()
            found += [base.name for base in bases if base.is_public and base.name not in found]
        return found

    def _subobjects(self, name: str) -> Counter[str]:
        copies: Counter[str] = Counter()
        shared: set[str] = set()
        pending = [Base(name)]
        while pending:
            base = pending.pop()
            if base.is_virtual and base.name in shared:
                continue
            if base.is_virtual:
                shared.add(base.name)
            copies[base.name] += 1
            if copies[base.name] <= 2:  # two are enough to be ambiguous, and a cycle must end
                pending += self._bases(base.name) or ()
        return copies
