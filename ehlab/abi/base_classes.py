"""Where base classes are written down: type information, source text, the standard libraries."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ehlab.abi.type_names import canonical, pointing_at, symbol_type, without_pointer
from ehlab.ir import Constant, GlobalValue, GlobalVariable, Module, Value
from ehlab.ir.analysis.constants import elements, globals_in, named_by, string_in
from ehlab.ir.text.lexical import split_commas
from ehlab.support.cxx_lexer import code_only
from ehlab.support.text import readable, to_bytes


class Base(NamedTuple):
    name: str
    is_public: bool = True
    is_virtual: bool = False


_VIRTUAL, _PUBLIC = 1, 2  # in the offset of an Itanium base
_HIDDEN_OR_AMBIGUOUS = 7  # in the attributes of a Microsoft base class descriptor
_OBJC_CLASS = re.compile(r"(?:OBJC_CLASS_\$_|[.$]?_OBJC_CLASS_)(?!RO_|REF_|NAME_)(\w+)")
_CLASS = re.compile(r"\b(enum\s+)?(struct|class)\s+(\w+)(?:\s+final)?\s*(?::([^{};()]*))?\{")
_INTERFACE = re.compile(r"@interface\s+(\w+)\b(?!\s*\()(?:\s*:\s*(\w+))?")
_SPECIFIER = re.compile(r"\b(?:public|protected|private|virtual)\b")

_STANDARD = {
    "exception": "logic_error runtime_error bad_alloc bad_cast bad_typeid bad_exception "
    "bad_function_call bad_weak_ptr bad_optional_access bad_variant_access",
    "logic_error": "invalid_argument domain_error length_error out_of_range future_error",
    "runtime_error": "range_error overflow_error underflow_error regex_error system_error "
    "format_error",
    "system_error": "ios_base::failure filesystem::filesystem_error",
    "bad_alloc": "bad_array_new_length",
    "bad_cast": "bad_any_cast",
}
LIBRARY: dict[str, list[Base]] = {
    "std::exception": [],
    "std::string": [],
    "NSObject": [],
    "NSException": [Base("NSObject")],
    **{
        f"std::{name}": [Base(f"std::{base}")]
        for base, names in _STANDARD.items()
        for name in names.split()
    },
}


def direct_bases(module: Module) -> Iterator[tuple[str, list[Base]]]:
    """From the Itanium ABI's `type_info` objects and Objective-C's class structures."""
    for variable in module.variables:
        if variable.name.startswith("_ZTI") and "class_type_info" in str(variable):
            yield symbol_type(variable), _itanium_bases(variable)
        elif (found := _OBJC_CLASS.fullmatch(variable.name)) and len(_fields(variable)) > 1:
            parents = globals_in(_fields(variable)[1], module)
            yield found[1], [Base(_objc_class_name(parent)) for parent in parents]


def catchable_types(module: Module) -> Iterator[tuple[str, list[str]]]:
    """From the Microsoft ABI, which lists a class and then all of its bases, direct or not."""
    for variable in module.variables:
        if variable.name.startswith(("_CTA", "??_R2")):
            names = [without_pointer(name) for name in _listed_types(variable)]
            if names:
                yield names[0], [name for name in names if name != "void"]


def objc_classes(module: Module) -> set[str]:
    """Those that the module or its source names as classes of Objective-C."""
    symbols = (
        _OBJC_CLASS.fullmatch(variable.name.removeprefix("\1")) for variable in module.variables
    )
    caught = (
        variable for variable in module.variables if re.search("(?i)objc_eh_?type", variable.name)
    )
    declared = re.findall(r"@(?:interface|class)\s+(\w+)", module.origin.source)
    named = (without_pointer(symbol_type(variable)) for variable in caught)
    return {*(symbol[1] for symbol in symbols if symbol), *named, *declared}


def thrown_by(throw_info: GlobalValue) -> str | None:
    """The type that a Microsoft `_TI` record describes."""
    for listed in _referenced(throw_info):
        if listed.name.startswith("_CTA"):
            letters = re.match(r"_TI([CVU]*)", throw_info.name)
            words = [
                word for word in ("const", "volatile") if letters and word[0].upper() in letters[1]
            ]
            return next((pointing_at(name, words) for name in _listed_types(listed)), None)
    return None


def declared_bases(source: str) -> dict[str, list[Base]]:
    """By bare name, from the heads of class definitions, read with no preprocessing.

    A name that two definitions give different bases is left out.
    """
    text = readable(code_only(to_bytes(source)))
    found = [(name, [Base(parent)] if parent else []) for name, parent in _INTERFACE.findall(text)]
    for is_enum, keyword, name, clause in _CLASS.findall(text):
        listed = [] if is_enum else split_commas(clause)
        found.append((name, [_declared_base(each, keyword) for each in listed]))
    classes = dict(found)
    disputed = {name for name, bases in found if bases != classes[name]}
    return {name: bases for name, bases in classes.items() if name not in disputed}


def _declared_base(text: str, keyword: str) -> Base:
    words = _SPECIFIER.findall(text)
    is_public = "public" in words or (keyword == "struct" and set(words) <= {"virtual"})
    return Base(canonical(_SPECIFIER.sub("", text)), is_public, "virtual" in words)


def _itanium_bases(info: GlobalVariable) -> list[Base]:
    fields = _fields(info)
    if len(fields) == 3:
        return [Base(symbol_type(base)) for base in globals_in(fields[2], info.module)]
    bases = []
    for field, offset in zip(fields[4::2], fields[5::2], strict=False):
        flags = _number(offset)
        for base in globals_in(field, info.module):
            bases.append(Base(symbol_type(base), bool(flags & _PUBLIC), bool(flags & _VIRTUAL)))
    return bases


def _listed_types(array: GlobalVariable) -> Iterator[str]:
    for entry in _referenced(array):
        attributes = _fields(entry)[5:6] if entry.name.startswith("??_R1") else []
        if not any(_number(field) & _HIDDEN_OR_AMBIGUOUS for field in attributes):
            yield from [symbol_type(v) for v in _referenced(entry) if "??_R0" in v.name[:6]][:1]


def _objc_class_name(parent: GlobalValue) -> str:
    found = _OBJC_CLASS.fullmatch(parent.name)
    return found[1] if found else string_in(parent)


def _fields(variable: GlobalVariable) -> list[Value]:
    return (variable.initializer and elements(variable.initializer, variable.module)) or []


def _referenced(variable: GlobalValue) -> list[GlobalVariable]:
    return [each for each in named_by(variable) if isinstance(each, GlobalVariable)]


def _number(field: Value) -> int:
    return field.integer or 0 if isinstance(field, Constant) else 0
