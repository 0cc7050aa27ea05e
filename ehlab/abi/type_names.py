"""Names of thrown and caught types, in one spelling whichever ABI or user wrote them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ehlab.abi.declarators import Derivation, parse_type
from ehlab.ir import Constant, FuncletPad, GlobalValue, Module, Value
from ehlab.ir.analysis.constants import globals_in, is_zero, string_in

ANY_OTHER = "any other"  # a type that no handler names
OBJECT = "id"  # Objective-C's type of every object
PANIC = "panic"  # all that Rust throws

_NOISE = re.compile(
    r"^typeinfo (?:name )?for |`RTTI Type Descriptor(?: Name)?'|\b(?:struct|class|enum|union) "
    r"|\b__(?:ptr64|cdecl|thiscall)\b|\b(?:__(?:\d|cxx11|ndk1|Cr|fs)|_V2)::"
    r"|\[abi:\w+\]|[(`]anonymous namespace[)']::|^::|&+\s*$"
)
_SYNONYMS = {
    "unsigned": "unsigned int",
    "long int": "long",
    "short int": "short",
    "__int64": "long long",
    "unsigned __int64": "unsigned long long",
    "nullptr_t": "std::nullptr_t",
    "decltype(nullptr)": "std::nullptr_t",
    "objc_object *": OBJECT,
    "...": ANY_OTHER,
}
_BALANCED = r"[^<>]*(?:<[^<>]*(?:<[^<>]*>[^<>]*)*>[^<>]*)*"
_DEFAULT_ARGUMENT = re.compile(rf", std::(?:allocator|char_traits)<{_BALANCED}>(?=>)")
_STRING = re.compile(r"std::basic_string<(?:char|(wchar_t))>")
_ARGUMENT = re.compile(r"(?:(?<=<)|(?<=, ))[\w ]+(?=[,>*])")
_BUILT_IN = frozenset(
    "void bool char short int long signed unsigned float double wchar_t char8_t char16_t char32_t "
    "__int128 std::nullptr_t".split()
)
# In the second operand of an MSVC C++ catchpad.
_CONST, _VOLATILE, _REFERENCE, _STANDARD_CATCH_ALL = 1, 2, 8, 64
_OBJC_PREFIXES = ("OBJC_EHTYPE_$_", "__objc_eh_typeinfo_")
_OBJC_OBJECTS = ("OBJC_EHTYPE_id", "__objc_id_type_info")


def canonical(name: str) -> str:
    """`const char *` for `char const*`, `Base` for `const struct Base &`."""
    text = re.sub(r"\s+", " ", _NOISE.sub("", name.strip()))
    text = re.sub(r" ?([*<>,()]|::) ?", r"\1", text.strip()).replace(",", ", ")
    parsed = parse_type(_with_usual_arguments(text) if "<" in text else text)
    parsed = parsed._replace(base=_SYNONYMS.get(parsed.base, parsed.base)).qualified(frozenset())
    return _SYNONYMS.get(str(parsed), str(parsed))


def _with_usual_arguments(text: str) -> str:
    """With the short names of types among template arguments, and without the default allocator."""
    for _ in range(text.count("<")):
        text = _DEFAULT_ARGUMENT.sub("", text)
        text = _STRING.sub(lambda found: "std::wstring" if found[1] else "std::string", text)
    return _ARGUMENT.sub(lambda found: _SYNONYMS.get(found[0], found[0]), text)


def pointing_at(name: str, qualifiers: Iterable[str]) -> str:
    """A pointer type with these qualifiers on what it points at; any other type as it is."""
    parsed = parse_type(name)
    target = parsed.inner
    if not parsed.is_pointer or (target.outermost and target.outermost.kind == "function"):
        return name
    return str(target.qualified(frozenset(qualifiers)).derived(parsed.derivations[-1]))


def pointer_to(name: str, qualifiers: frozenset[str] = frozenset()) -> str:
    return str(parse_type(name).qualified(qualifiers).derived(Derivation("pointer")))


def pointee(name: str) -> tuple[str, frozenset[str]] | None:
    """What a canonical pointer type points at, and its qualifiers; None for any other type."""
    parsed = parse_type(name)
    if not name.endswith(" *") or not parsed.is_pointer:
        return None
    return str(parsed.inner.qualified(frozenset())), parsed.inner.qualifiers


def without_pointer(name: str) -> str:
    target = pointee(name)
    return target[0] if target else name


def is_class(name: str) -> bool:
    """It may also be an enumeration, which its name does not show."""
    plain = name in (ANY_OTHER, OBJECT) or name.partition(" ")[0] in _BUILT_IN
    return not plain and not parse_type(name).derivations


def described_type(value: Value, module: Module) -> str | None:
    """The type that a clause's or a catchpad's operand stands for; None for the catch-all."""
    if is_zero(value):
        return None
    described = globals_in(value, module)
    return symbol_type(described[0]) if described else value.ref


def caught_by(pad: FuncletPad) -> tuple[str | None, bool]:
    """The type that an MSVC C++ catchpad takes, and whether it takes it by reference."""
    name = described_type(pad.args[0], pad.function.module) if pad.args else None
    flags = _adjectives(pad)
    if name:  # the descriptor leaves out the pointee's qualifiers
        words = [w for w, bit in (("const", _CONST), ("volatile", _VOLATILE)) if flags & bit]
        name = pointing_at(name, words)
    return name, bool(flags & _REFERENCE)


def takes_only_cxx(pad: FuncletPad) -> bool:
    """Whether an MSVC `catch (...)` lets structured exceptions pass, as it does without /EHa."""
    return bool(_adjectives(pad) & _STANDARD_CATCH_ALL)


def _adjectives(pad: FuncletPad) -> int:
    return sum(arg.integer or 0 for arg in pad.args[1:2] if isinstance(arg, Constant))


def catch_label(name: str | None, by_reference: bool = False) -> str:
    """`catch (Base &)`, `catch (...)`."""
    return f"catch ({name}{' &' if by_reference else ''})" if name else "catch (...)"


def symbol_type(symbol: GlobalValue) -> str:
    name = symbol.name.removeprefix("\1")
    if name in _OBJC_OBJECTS:
        return OBJECT
    if name.endswith("rust_panic_type_info"):
        return PANIC
    for prefix in _OBJC_PREFIXES:
        if name.startswith(prefix):
            return pointer_to(name.removeprefix(prefix))
    if not name.startswith("_Z") and (text := string_in(symbol)):  # GNU Objective-C
        return OBJECT if text == "@id" else pointer_to(text)
    return canonical(symbol.demangled) or symbol.ref
