"""The structure of a C++ type's name: a base type, and the pointers, arrays and functions over it.

It reads what either ABI's demangler prints and what a user writes, and spells all three alike.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

Qualifiers = frozenset[str]

_QUALIFIER = re.compile(r"^(const|volatile)\b ?| ?\b(const|volatile)$")
_OWNER = r"(?:[\w$]+(?:<.*?>)?::)*"
_POINTER = re.compile(rf" ?({_OWNER})\*((?: ?(?:const|volatile)\b)*)")
_OPENS_DECLARATOR = re.compile(rf"\({_OWNER}\*")
_OPENERS = "<({`["
_BRACKET = re.compile(r"[<({`\[]|[>)}'\]]")
_FUNCTION_SUFFIX = re.compile(r"(?: ?(?:const|volatile|noexcept|&&?))*")


class Derivation(NamedTuple):
    """One step from a type to a type made of it."""

    kind: str  # "pointer", "reference", "array" or "function"
    text: str = ""  # a member pointer's class with its `::`; an array's bound; the parameters
    qualifiers: Qualifiers = frozenset()  # of a pointer itself; of a function, `noexcept` too


class CxxType(NamedTuple):
    """`derivations` go from the base outwards: `int *[3]` has a pointer, and then an array."""

    base: str
    base_qualifiers: Qualifiers = frozenset()
    derivations: tuple[Derivation, ...] = ()

    @property
    def outermost(self) -> Derivation | None:
        return self.derivations[-1] if self.derivations else None

    @property
    def is_pointer(self) -> bool:
        """To an object, a function or a member."""
        return bool(self.outermost and self.outermost.kind == "pointer")

    @property
    def inner(self) -> CxxType:
        """What it points at, holds or returns."""
        return self._replace(derivations=self.derivations[:-1])

    @property
    def qualifiers(self) -> Qualifiers:
        """Its own. Those of an array are those of its elements."""
        if self.outermost is None:
            return self.base_qualifiers
        return (
            self.inner.qualifiers if self.outermost.kind == "array" else self.outermost.qualifiers
        )

    def qualified(self, qualifiers: Qualifiers) -> CxxType:
        """With these qualifiers in the place of its own."""
        last = self.outermost
        if last is None:
            return self._replace(base_qualifiers=qualifiers)
        if last.kind == "array":
            return self.inner.qualified(qualifiers).derived(last)
        return self.inner.derived(last._replace(qualifiers=qualifiers))

    def derived(self, step: Derivation) -> CxxType:
        return self._replace(derivations=(*self.derivations, step))

    def __str__(self) -> str:
        declarator = ""
        for kind, text, qualifiers in reversed(self.derivations):
            if kind in ("pointer", "reference"):
                symbol = f"{text}*" if kind == "pointer" else text
                declarator = " ".join([symbol, *sorted(qualifiers), declarator]).strip()
                continue
            if declarator and declarator[0] not in "([":
                declarator = f"({declarator})"
            declarator += " ".join([text, *sorted(qualifiers)])
        return " ".join([*sorted(self.base_qualifiers), self.base, declarator]).strip()


@lru_cache(maxsize=1 << 14)
def parse_type(name: str) -> CxxType:
    referred = name.strip().rstrip("&")
    start = _declarator_start(referred)
    base, qualifiers = _split_qualifiers(referred[:start].strip())
    derivations = list(_derivations(referred[start:].strip()))
    if reference := name.strip().removeprefix(referred):
        derivations.append(Derivation("reference", reference))
    return CxxType(_respelt(base), qualifiers, tuple(derivations))


def _declarator_start(name: str) -> int:
    """Brackets may be part of the base's name too, as in `f()::Local` and `Box<int *>`."""
    position = word = 0
    while position < len(name):
        if name[position] == "*":
            return word if name[:position].endswith("::") else position
        if _OPENS_DECLARATOR.match(name, position):
            return position
        if name[position] in _OPENERS:
            position = _bracket_end(name, position)
        else:
            position += 1
            word = position if name[position - 1] == " " else word
    return len(name)


def _bracket_end(text: str, start: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] in _OPENERS else -1
        if depth == 0:
            return bracket.end()
    return len(text)


def _derivations(text: str) -> Iterator[Derivation]:
    position, within = 0, ""
    while pointer := _POINTER.match(text, position):
        yield Derivation("pointer", pointer[1], frozenset(pointer[2].split()))
        position = pointer.end()
    text = text[position:].strip()
    if _OPENS_DECLARATOR.match(text):
        end = _bracket_end(text, 0)
        within, text = text[1 : end - 1], text[end:].strip()
    suffixes = []
    while text[:1] in ("(", "["):
        end = _bracket_end(text, 0)
        after = _FUNCTION_SUFFIX.match(text, end)
        assert after  # every part of it is optional
        kind = "array" if text[0] == "[" else "function"
        own = frozenset(re.findall(r"\w+|&+", after[0]))
        suffixes.append(Derivation(kind, _respelt(text[:end].replace("(void)", "()")), own))
        text = text[after.end() :].strip()
    yield from reversed(suffixes)
    if within:
        yield from _derivations(within)


def _respelt(text: str) -> str:
    """Template arguments and parameters are types too, whose `const` may stand on either side."""
    opening = re.search(r"[<(]", text)
    if not opening or "const" not in text:
        return text
    end = _bracket_end(text, opening.start())
    listed = ", ".join(str(parse_type(each)) for each in _arguments(text[opening.end() : end - 1]))
    compact = re.sub(r" (?=[*(&])|(?<=\*) ", "", listed)
    return text[: opening.end()] + compact + text[end - 1 : end] + _respelt(text[end:])


def _arguments(text: str) -> Iterator[str]:
    start = position = 0
    while position < len(text):
        if text[position] == ",":
            yield text[start:position]
            start = position + 1
        position = _bracket_end(text, position) if text[position] in _OPENERS else position + 1
    yield text[start:]


def _split_qualifiers(text: str) -> tuple[str, Qualifiers]:
    found = set()
    while qualifier := _QUALIFIER.search(text):
        found.add(qualifier[1] or qualifier[2])
        text = text[: qualifier.start()] + text[qualifier.end() :]
    return text, frozenset(found)
