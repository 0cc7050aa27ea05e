"""Write the cold functions that throw, and the edits that make a file call them.

A helper is a template, so it names no type of the project's and needs no header. Its name spells
its shape, so two files that define one name define the same thing, and the linker keeps one copy.
It is declared on a line that was blank and defined at the end, so `__LINE__` changes nowhere.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import count

from ehlab.abi.triple import Triple
from ehlab.costs.advice._throw_shapes import MOVED, MUTABLE, REF, VALUE, Movable, Shape
from ehlab.costs.advice._throw_text import Statement, ThrowText
from ehlab.source.patches import Edit

NAMESPACE = "ehlab_cold"

_PARAMETERS = {VALUE: "const {} ", REF: "const {} &", MUTABLE: "{} &", MOVED: "{} &&"}
# A file whose throws are under a condition may also be compiled as C, or without exceptions.
_CAN_THROW = "defined(__cplusplus) && (defined(__EXCEPTIONS) || defined(_MSC_VER))"
_KEYWORD = re.compile(rb"throw[ \t]*")
_SPACE_BEFORE = re.compile(rb"[ \t]*\Z")


def helper_name(shape: Shape) -> str:
    words = ["_plus_".join(argument) for argument in shape.arguments] or ["default"]
    return "_".join(["throw", *(["braced"] if shape.is_braced else []), *words])


def outlining_edits(
    text: ThrowText, sites: Mapping[Statement, Movable], triple: Triple
) -> set[Edit]:
    """None at all if the file has no place for a declaration."""
    shapes = sorted({site.shape for site in sites.values()}, key=helper_name)
    declared = " ".join(_declaration(shape, _attributes(triple)) for shape in shapes)
    line = f"namespace {NAMESPACE} {{ /* Defined at the end of this file. */ {declared} }}"
    if not sites or not (declaring := text.declaring(line, list(sites))):
        return set()
    is_conditional = text.has_conditions(list(sites))
    definitions = "".join(_definition(each, _attributes(triple), is_conditional) for each in shapes)
    comment = "/* Each throws for many callers, and keeps that code out of their own. */\n"
    calls = (edit for item in sites.items() for edit in _call(text.file.data, *item))
    return {declaring, text.appending(comment + definitions), *calls}


def _attributes(triple: Triple) -> str:
    if triple.is_msvc:
        return "[[noreturn]] __declspec(noinline)"
    hidden = "" if triple.is_windows else ', gnu::visibility("hidden")'  # from a library's ABI
    return f"[[noreturn, gnu::cold, gnu::noinline{hidden}]]"


def _signature(shape: Shape) -> tuple[str, str]:
    """The template's parameters, and the function's name with its own."""
    modes = list(enumerate((mode for argument in shape.arguments for mode in argument), 1))
    types = "".join(f", class Arg{n}" for n, _ in modes)
    parameters = ", ".join(f"{_PARAMETERS[mode].format(f'Arg{n}')}arg{n}" for n, mode in modes)
    return f"template <class Thrown{types}>", f"{helper_name(shape)}({parameters})"


def _declaration(shape: Shape, attributes: str) -> str:
    template, function = _signature(shape)
    return f"{template} {attributes} void {function};"


def _definition(shape: Shape, attributes: str, is_conditional: bool) -> str:
    numbers = count(1)

    def operand(mode: str) -> str:
        n = next(numbers)
        return f"static_cast<Arg{n} &&>(arg{n})" if mode == MOVED else f"arg{n}"

    template, function = _signature(shape)
    arguments = ", ".join(" + ".join(map(operand, argument)) for argument in shape.arguments)
    thrown = f"Thrown{{{arguments}}}" if shape.is_braced else f"Thrown({arguments})"
    guard = f"{NAMESPACE}_{helper_name(shape)}".upper()
    opening = f"#if {_CAN_THROW} && !defined({guard})" if is_conditional else f"#ifndef {guard}"
    return (
        f"{opening}\n#define {guard}\nnamespace {NAMESPACE} {{\n{template}\n{attributes}\n"
        f"void {function} {{\n  throw {thrown};\n}}\n}}\n#endif\n"
    )


def _call(data: bytes, statement: Statement, site: Movable) -> Iterator[Edit]:
    """Line ends and comments stay where they are."""
    start, type_end, opening, closing = statement
    keyword = _KEYWORD.match(data, start)
    assert keyword
    space = " " if data[start - 1 : start] == b":" else ""
    yield Edit(start, keyword.end(), f"{space}::{NAMESPACE}::{helper_name(site.shape)}<")
    yield Edit(type_end, type_end, ">")
    if site.shape.is_braced:
        yield from (Edit(opening, opening + 1, "("), Edit(closing, closing + 1, ")"))
    for plus in (start + offset for offset in site.pluses):
        before = _SPACE_BEFORE.search(data, start, plus)
        is_first_on_line = not before or data[before.start() - 1] in b"\r\n"
        yield Edit(plus if is_first_on_line or not before else before.start(), plus + 1, ",")
