"""Which handlers take which types.

The Itanium runtimes follow the standard's rules for pointers when they meet the handler.
Microsoft's only compares the handler with a list that the compiler wrote at the `throw`, which has
fewer conversions.
"""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from ehlab.abi.base_classes import (
    LIBRARY,
    Base,
    catchable_types,
    declared_bases,
    direct_bases,
    objc_classes,
)
from ehlab.abi.declarators import CxxType, Derivation, parse_type
from ehlab.abi.triple import Triple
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

_NONE: frozenset[str] = frozenset()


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
        self._is_microsoft = Triple.parse(module.triple).is_msvc or bool(self._flattened)
        for name, names in given.items():
            derived = self._qualified(without_pointer(canonical(name)))
            self._direct[derived] = self._all_qualified(
                [Base(without_pointer(canonical(base))) for base in names]
            )
            self._flattened.pop(derived, None)

    @classmethod
    def of_program(
        cls, direct: Mapping[str, list[Base]], flattened: Mapping[str, list[str]], triple: str
    ) -> Hierarchy:
        """From `direct_bases` and `catchable_types` of all the modules of a program."""
        module = Module()
        module.retarget(triple)
        hierarchy = cls(module, [], {})
        hierarchy._direct.update(direct)
        hierarchy._flattened.update(flattened)
        hierarchy._names += [*flattened, *direct]
        return hierarchy

    def learn(self, name: str, ancestors: Sequence[str]) -> None:
        """Take all the classes as which a type is caught from elsewhere in the program."""
        own = without_pointer(name)
        if is_class(own):
            self._flattened[own] = [own, *map(without_pointer, ancestors)]
            self._names.append(own)
            self._ancestry.clear()

    def knows(self, name: str) -> bool:
        """Whether the module or its source names this class."""
        return self._qualified(name) in self._names or name in self._written

    def resolve(self, name: str) -> str:
        """The full name of a type as the user gave it. Objective-C throws only pointers."""
        name = canonical(name)
        if not name:
            raise Error(f"{self._module.name}: the name of the thrown type is empty")
        if target := pointee(name):
            return pointer_to(self._qualified(target[0], strict=True), target[1])
        name = self._qualified(name, strict=True)
        return pointer_to(name) if self._is_objc_class(name) else name

    def catches(self, handler: str | None, thrown: str) -> bool:
        if handler is None or handler == thrown:
            return True
        wanted, offered = parse_type(handler), parse_type(thrown)
        if handler == OBJECT:
            return thrown.endswith(" *") and self._may_be_objc_class(without_pointer(thrown))
        if thrown == "std::nullptr_t":
            is_to_void = wanted.base == "void" and wanted.derivations == (Derivation("pointer"),)
            return is_to_void if self._is_microsoft else wanted.is_pointer
        if wanted.is_pointer and offered.is_pointer:
            return self._converts(offered, wanted)
        return not offered.derivations and handler in self._ancestors(thrown)[0]

    def might_catch(self, handler: str | None, thrown: str) -> bool:
        """As `catches`, or else whether bases that are not known leave it open."""
        if handler is None or self.catches(handler, thrown):
            return True
        if thrown == OBJECT:
            return handler.endswith(" *")
        return bool(self._unknown_bases(thrown, [handler]))

    def _converts(self, offered: CxxType, wanted: CxxType) -> bool:
        """From one pointer, or pointer to a member, to another."""
        owner = offered.derivations[-1].text
        source, target = offered.inner, wanted.inner
        if owner != wanted.derivations[-1].text:
            return False
        if source.outermost and source.outermost.kind == "function":
            plain = source.qualified(source.qualifiers - {"noexcept"})
            return not self._is_microsoft and target == plain
        if not source.qualifiers <= target.qualifiers:
            return False
        if not owner and not target.derivations:
            bases = [] if source.derivations else self._ancestors(source.base)[0]
            return target.base == "void" or target.base in bases
        if self._is_microsoft:  # the qualifiers of an array are part of its name there
            is_array = source.outermost and source.outermost.kind == "array"
            return not is_array and source.qualified(_NONE) == target.qualified(_NONE)
        is_const = "const" in target.qualifiers
        return _qualifies(source.qualified(_NONE), target.qualified(_NONE), is_const)

    def derived_from(self, names: Sequence[str]) -> list[str]:
        """The program's own other classes that a handler for one of `names` takes."""
        known = [*self._flattened, *self._direct, *map(self._qualified, self._written)]
        classes = [name for name in known if name not in LIBRARY]
        types = [t for name in dict.fromkeys(classes) for t in (name, pointer_to(name))]
        wanted = [name for name in names if is_class(without_pointer(name))]
        return [t for t in types if t not in names and any(self.catches(n, t) for n in wanted)]

    def doubt(self, thrown: str, passed: Sequence[str]) -> str:
        """Why one of the handlers that `thrown` has passed might take it after all."""
        unknown = self._unknown_bases(thrown, passed)
        if self._is_mixed and is_class(thrown) and not self._is_cxx_class(thrown):
            return f"{thrown} is taken for a C++ class; write `{thrown} *` for one of Objective-C"
        template = thrown.partition("<")[0] + "<"
        other = next((handler for handler in passed if handler.startswith(template)), None)
        if other and thrown not in self._caught:
            return f"{thrown} is taken to differ from {other}; write out any typedef in it"
        if not unknown:
            return ""
        note = f"the bases of {unknown[0]} are not known, so none is assumed; give `bases=`"
        near = difflib.get_close_matches(
            unknown[0], [*self._names, *self._written], n=1, cutoff=0.75
        )
        return note + f", or did you mean {near[0]}?" if near and near != unknown[:1] else note

    def _unknown_bases(self, thrown: str, handlers: Sequence[str]) -> list[str]:
        """The classes whose unknown bases could be what one of the handlers takes."""
        kin = (h for h in handlers if h.endswith("*") == thrown.endswith("*"))
        if thrown == ANY_OTHER or not any(is_class(without_pointer(h)) for h in kin):
            return []
        return self._ancestors(without_pointer(thrown))[1]

    @cached_property
    def _has_objc(self) -> bool:
        return any("objc_" in f.name or ".objc." in f.name for f in self._module.declarations)

    @cached_property
    def _is_mixed(self) -> bool:
        """Whether it is Objective-C++."""
        symbols = [*self._module.functions, *self._module.declarations, *self._module.variables]
        return self._has_objc and any(symbol.name.startswith(("_Z", "?")) for symbol in symbols)

    @cached_property
    def _objc_classes(self) -> set[str]:
        return {"NSObject", "NSException", *objc_classes(self._module)}

    def _is_objc_class(self, name: str) -> bool:
        if not self._has_objc or not self._may_be_objc_class(name):
            return False
        is_known = not self._objc_classes.isdisjoint(self._ancestors(name)[0])
        return is_known or not self._is_mixed

    def _may_be_objc_class(self, name: str) -> bool:
        return is_class(name) and not self._is_cxx_class(name)

    def _is_cxx_class(self, name: str) -> bool:
        ancestors = self._ancestors(name)[0]
        if "::" in name or any(base in self._caught for base in ancestors):
            return True
        is_known = self._bases(name) is not None and self._is_mixed
        return is_known and self._objc_classes.isdisjoint(ancestors)

    def _qualified(self, name: str, strict: bool = False) -> str:
        """`std::bad_alloc` for `bad_alloc`."""
        if name in self._names or not is_class(name):
            return name
        # The user may leave out the outer scopes, and any inline namespace.
        spelt = re.compile("(?:.*::)?" + r"::(?:\w+::)*".join(map(re.escape, name.split("::"))))
        fitting = list(dict.fromkeys(filter(spelt.fullmatch, self._names)))
        fitting = [n for n in fitting if n.endswith(f"::{name}")] or fitting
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


def _qualifies(source: CxxType, target: CxxType, is_const: bool) -> bool:
    """A qualification conversion. A level may gain qualifiers only if all above it are const."""
    while source != target:
        if not is_const or not source.is_pointer or source.outermost != target.outermost:
            return False
        source, target = source.inner, target.inner
        is_function = source.outermost and source.outermost.kind == "function"
        if is_function or not source.qualifiers <= target.qualifiers:
            return False
        is_const = "const" in target.qualifiers
        source, target = source.qualified(_NONE), target.qualified(_NONE)
    return True
