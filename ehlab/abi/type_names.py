"""Names of thrown and caught types, in one spelling whichever ABI or user wrote them."""

from __future__ import annotations

import re

from ehlab.ir import Constant, FuncletPad, GlobalValue, GlobalVariable, Module, Value
from ehlab.ir.analysis.constants import globals_in, is_zero, string_bytes

ANY_OTHER = "any other"  # a type that no handler names
OBJECT = "id"  # Objective-C's type of every object

_NOISE = re.compile(
    r"^typeinfo (?:name )?for |`RTTI Type Descriptor(?: Name)?'|\b(?:struct|class|enum|union) "
    r"|\b__ptr64\b|\b__(?:\d|cxx11|ndk1)::|\[abi:\w+\]|[(`]anonymous namespace[)']::|^::|&+\s*$"
)
_QUALIFIER = re.compile(r"^(const|volatile)\b ?| ?\b(const|volatile)$")
_SYNONYMS = {
    "unsigned": "unsigned int",
    "long int": "long",
    "short int": "short",
    "__int64": "long long",
    "unsigned __int64": "unsigned long long",
    "nullptr_t": "std::nullptr_t",
    "decltype(nullptr)": "std::nullptr_t",
    "std::basic_string<char, std::char_traits<char>, std::allocator<char>>": "std::string",
    "objc_object *": OBJECT,
    "...": ANY_OTHER,
}
_BUILT_IN = frozenset(
    "void bool char short int long signed unsigned float double wchar_t char8_t char16_t char32_t "
    "__int128 std::nullptr_t".split()
)
_CONST, _VOLATILE, _REFERENCE = 1, 2, 8  # in the second operand of an MSVC C++ catchpad
_OBJC_PREFIXES = ("OBJC_EHTYPE_$_", "__objc_eh_typeinfo_")
_OBJC_OBJECTS = ("OBJC_EHTYPE_id", "__objc_id_type_info")


def canonical(name: str) -> str:
    """`const char *` for `char const*`, `Base` for `const struct Base &`."""
    text = re.sub(r"\s+", " ", _NOISE.sub("", name.strip()))
    text = re.sub(r" ?([*<>,()]|::) ?", r"\1", text.strip()).replace(",", ", ")
    head, *levels = re.split(r"\*(?=[\w *]*$)", text)
    spelt, qualifiers = _split_qualifiers(head)
    for level in levels:
        spelt = pointer_to(_SYNONYMS.get(spelt, spelt), qualifiers)
        qualifiers = _split_qualifiers(level)[1]
    return _SYNONYMS.get(spelt, spelt)


def _split_qualifiers(text: str) -> tuple[str, frozenset[str]]:
    found = set()
    while qualifier := _QUALIFIER.search(text):
        found.add(qualifier[1] or qualifier[2])
        text = text[: qualifier.start()] + text[qualifier.end() :]
    return text, frozenset(found)


def pointer_to(name: str, qualifiers: frozenset[str] = frozenset()) -> str:
    words = sorted(qualifiers)
    return " ".join([name, *words, "*"] if name.endswith("*") else [*words, name, "*"])


def pointee(name: str) -> tuple[str, frozenset[str]] | None:
    """What a canonical pointer type points at, and its qualifiers; None for any other type."""
    if not name.endswith(" *"):
        return None
    inner, star, own = name[:-2].rpartition(" *")
    if star and not own.replace("const", "").replace("volatile", "").strip():
        return inner + star, frozenset(own.split())
    return _split_qualifiers(name[:-2])


def without_pointer(name: str) -> str:
    target = pointee(name)
    return target[0] if target else name


def is_class(name: str) -> bool:
    """It may also be an enumeration, which its name does not show."""
    plain = name in (ANY_OTHER, OBJECT) or name.endswith("*") or name.partition(" ")[0] in _BUILT_IN
    return not plain


def described_type(value: Value, module: Module) -> str | None:
    """The type that a clause's or a catchpad's operand stands for; None for the catch-all."""
    if is_zero(value):
        return None
    described = globals_in(value, module)
    return symbol_type(described[0]) if described else value.ref


def caught_by(pad: FuncletPad) -> tuple[str | None, bool]:
    """The type that an MSVC C++ catchpad takes, and whether it takes it by reference."""
    name = described_type(pad.args[0], pad.function.module) if pad.args else None
    flags = sum(arg.integer or 0 for arg in pad.args[1:2] if isinstance(arg, Constant))
    if name and (target := pointee(name)):  # the descriptor leaves out the pointee's qualifiers
        words = [w for w, bit in (("const", _CONST), ("volatile", _VOLATILE)) if flags & bit]
        name = pointer_to(target[0], frozenset(words))
    return name, bool(flags & _REFERENCE)


def catch_label(name: str | None, by_reference: bool = False) -> str:
    """`catch (Base &)`, `catch (...)`."""
    return f"catch ({name}{' &' if by_reference else ''})" if name else "catch (...)"


def symbol_type(symbol: GlobalValue) -> str:
    name = symbol.name.removeprefix("\1")
    if name in _OBJC_OBJECTS:
        return OBJECT
    for prefix in _OBJC_PREFIXES:
        if name.startswith(prefix):
            return pointer_to(name.removeprefix(prefix))
    if not name.startswith("_Z") and (text := string_in(symbol)):  # GNU Objective-C
        return OBJECT if text == "@id" else pointer_to(text)
    return canonical(symbol.demangled) or symbol.ref


def string_in(symbol: GlobalValue) -> str:
    value = symbol.initializer if isinstance(symbol, GlobalVariable) else None
    return ((value and string_bytes(value)) or b"").rstrip(b"\0").decode(errors="replace")
