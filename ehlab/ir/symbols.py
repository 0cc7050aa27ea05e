"""Demangled names, fetched for a whole module at once, and look-up by them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

Demangler = Callable[[Sequence[str]], list[str]]

_MANGLED = ("_Z", "__Z", "___Z", "?", "_R", ".?")


class Symbols:
    def __init__(self, demangler: Demangler | None) -> None:
        self.demangler = demangler
        self._known: dict[str, str] = {}

    def demangle(self, name: str, others: Callable[[], list[str]]) -> str:
        """`others` are demangled in the same trip to the worker, since they are asked for next."""
        name = name.removeprefix("\1")  # LLVM's mark for "add no prefix to this symbol"
        if not self.demangler or not name.startswith(_MANGLED):
            return name
        if name not in self._known:
            batch = dict.fromkeys(other.removeprefix("\1") for other in [name, *others()])
            new = [n for n in batch if n.startswith(_MANGLED) and n not in self._known]
            self._known.update(zip(new, self.demangler(new), strict=True))
        return self._known[name]

    def qualified(self, name: str) -> str:
        return qualified_name(self.demangle(name, list))

    def find(self, wanted: str, names: list[str]) -> list[str]:
        """The names that fit `wanted`, in the most exact way in which any does."""
        full = {name: self.demangle(name, lambda: names) for name in names}
        tests: list[Callable[[str], bool]] = [
            lambda text: text == wanted,
            lambda text: qualified_name(text) == wanted,
            lambda text: _squeeze(text[text.find(qualified_name(text)) :]) == _squeeze(wanted),
            lambda text: qualified_name(text).endswith(f"::{wanted}"),
            lambda text: _without_arguments(qualified_name(text)) == wanted,
        ]
        for fits in tests:
            if found := [name for name, text in full.items() if fits(text)]:
                return found
        return []


def _squeeze(text: str) -> str:
    return text.replace("(void)", "()").replace(" ", "")


def _without_arguments(name: str) -> str:
    """`name` with no template arguments or ABI tags."""
    kept, depth = [], 0
    for character in name:
        depth += character in "<["
        if not depth:
            kept.append(character)
        depth -= depth > 0 and character in ">]"
    return "".join(kept)


def qualified_name(demangled: str) -> str:
    """`ns::C::f` from `public: int __cdecl ns::C::f(int) const`."""
    end = _parameters_start(demangled)
    if end is None or demangled.startswith(("-[", "+[")):
        return demangled
    operator = demangled.rfind("operator", 0, end)
    depth = 0
    for index in range((operator if operator >= 0 else end) - 1, -1, -1):
        character = demangled[index]
        depth += (character in ">)'") - (character in "<(`")
        if character == " " and depth == 0:
            return demangled[index + 1 : end]
    return demangled[:end]


def _parameters_start(demangled: str) -> int | None:
    depth = 0
    for index in range(demangled.rfind(")"), -1, -1):
        depth += (demangled[index] == ")") - (demangled[index] == "(")
        if depth == 0:
            return index
    return None
