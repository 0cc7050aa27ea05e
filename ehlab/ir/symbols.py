"""Demangled names, fetched for a whole module at once, and look-up by them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

Demangler = Callable[[Sequence[str]], list[str]]

_MANGLED = ("_Z", "__Z", "___Z", "?", "_R", ".?")
_CLONE_SUFFIX = re.compile(r"(?: \(\.[^()]*\))+$")  # `pump() (.resume)`
_OBJC_METHOD = re.compile(r"([-+]?)\[(\w+)(?:\((\w*)\))? +([\w:.]+)\]")
_WORD_OR_SIGN = re.compile(r"\w+|[^\s…,]")
_ABI_MARK = re.compile(r"_(?<!\w_)(?:_(?:\d|cxx11|ndk1)|V2)::|\[abi:\w+\]")
_BRACKET_OR_SPACE = re.compile(r"[<>()`' ]")
_PARENTHESIS = re.compile(r"[()]")
_STRING = re.compile(
    r"(?:class )?std::basic_string<char, ?(?:struct )?std::char_traits<char>, ?"
    r"(?:class )?std::allocator<char> ?>"
)
# An operator's sign, an arrow, and the qualifiers of a member function that is a scope.
_LOOKS_LIKE_PUNCTUATION = re.compile(
    r'operator(?:<=>|<<=?(?![\w(])|>>=?|->\*?|[<>]=?|"" )|->| (?=(?:const|volatile|[& ])+::)'
)
_WORDY_OPERATOR = re.compile(r"\boperator$")  # `operator new`, `operator char const*`
_RETURNS_POINTER = re.compile(r"^[^(]* \([*&]+(\w.*\)[ \w&]*)\)$")  # `void (*f<T>(T))`, `(int)`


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
        method = _method_symbols(wanted)
        tests: list[Callable[[str], bool]] = [
            lambda text: text == wanted,
            lambda text: qualified_name(text) == wanted,
            lambda text: function_name(text) == wanted,
            lambda text: _squeeze("".join(split_symbol(text)[1:])) == _squeeze(wanted),
            lambda text: qualified_name(text).endswith(f"::{wanted}"),
            lambda text: function_name(text).endswith(f"::{wanted}"),
            lambda text: without_arguments(qualified_name(text)) == wanted,
            lambda text: without_arguments(qualified_name(text)).endswith(f"::{wanted}"),
            lambda text: bool(method and method.fullmatch(text)),
            lambda text: "…" in wanted and _is_abbreviation(wanted, text),
        ]
        for fits in tests:
            if found := [name for name, text in full.items() if fits(text)]:
                return found
        return []


def _method_symbols(wanted: str) -> re.Pattern[str] | None:
    """The symbols of `-[Class selector:]` on Apple's runtime and GNUstep's, in any category."""
    if not (parts := _OBJC_METHOD.fullmatch(wanted)):
        return None
    sign, class_, category, selector = parts[1], parts[2], parts[3], re.escape(parts[4])
    kind = {"-": "i", "+": "c"}.get(sign, "ic")
    in_category = rf"\({category}\)" if category else r"(?:\(\w*\))?"
    apple = rf"[{sign or '-+'}]\[{class_}{in_category} {selector}\]"
    gnu = rf"_[{kind}]_{class_}_{category or '[^_]*'}_{selector.replace(':', '_')}"
    return re.compile(f"{apple}|{gnu}")


def _squeeze(text: str) -> str:
    return text.replace("(void)", "()").replace(" ", "")


def without_arguments(name: str) -> str:
    """`name` with no template arguments or ABI tags."""
    if name.startswith(("-[", "+[")):
        return name
    kept, depth = [], 0
    for character in name:
        depth += character in "<["
        if not depth:
            kept.append(character)
        depth -= depth > 0 and character in ">]"
    return "".join(kept)


def _is_abbreviation(short: str, full: str) -> bool:
    """Whether leaving words and signs out of `full` gives `short`."""
    remaining = iter(_WORD_OR_SIGN.findall(full))
    return all(token in remaining for token in _WORD_OR_SIGN.findall(short))


class SymbolParts(NamedTuple):
    """A demangled name in four parts, any of which but `name` may be empty."""

    prefix: str  # `public: int __cdecl `, or `non-virtual thunk to `
    name: str  # `ns::C::f`
    parameters: str  # `(int) const`
    clone_suffix: str  # ` (.resume)`, on a copy that a pass made


def split_symbol(demangled: str) -> SymbolParts:
    clone = _CLONE_SUFFIX.search(demangled) if " (." in demangled else None
    text, suffix = (demangled[: clone.start()], clone[0]) if clone else (demangled, "")
    end = _parameters_start(text)
    if end is None or text.startswith(("-[", "+[")):
        return SymbolParts("", text, "", suffix)
    if pointer := _RETURNS_POINTER.search(text, 0, end) if text[end - 1] == ")" else None:
        inner = split_symbol(pointer[1])
        return inner._replace(prefix=text[: pointer.start(1)] + inner.prefix, clone_suffix=suffix)
    start = _name_start(text, end)
    return SymbolParts(text[:start], text[start:end], text[end:], suffix)


def qualified_name(demangled: str) -> str:
    """`ns::C::f` from `public: int __cdecl ns::C::f(int) const`. A clone keeps its suffix."""
    parts = split_symbol(demangled)
    return parts.name + parts.clone_suffix


def function_name(demangled: str) -> str:
    """The `name` of a function in every frame: with all its scopes, as the source spells them."""
    return _STRING.sub("std::string", without_abi_marks(qualified_name(demangled)))


def without_abi_marks(demangled: str) -> str:
    """With no ABI tags, and none of the standard library's inline namespaces."""
    return _ABI_MARK.sub("", demangled)


def _name_start(demangled: str, end: int) -> int:
    """After the last space that is outside brackets, and is no part of an operator or a scope."""
    text = _LOOKS_LIKE_PUNCTUATION.sub(lambda found: "_" * len(found[0]), demangled[:end])
    closers = ">)'" if "`" in text else ">)"  # MSVC's `vbase dtor', but Itanium's 'lambda'
    depth, start = 0, None
    for found in _BRACKET_OR_SPACE.finditer(text[::-1]):
        character, index = found[0], end - found.end()
        depth += (character in closers) - (character in "<(`")
        if character == " " and depth == 0:
            if _WORDY_OPERATOR.search(text, max(index - len(" operator"), 0), index):
                start = None
            elif start is None:
                start = index + 1
                if text.find("operator ", 0, index + 1) < 0:
                    break
    return start or 0


def _parameters_start(demangled: str) -> int | None:
    closing = demangled.rfind(")")
    after = demangled[closing:]
    if after.count(">") > after.count("<"):  # a tuple in Rust's `drop_in_place<(A, B)>`
        return None
    depth = 0
    for found in _PARENTHESIS.finditer(demangled[: closing + 1][::-1]):
        depth += 1 if found[0] == ")" else -1
        if depth == 0:
            return closing - found.start()
    return None
