"""Print functions as a file that clang compiles with no header."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ehlab.objc import _syntax as syntax
from ehlab.objc._printer import Listing, declare, prototype
from ehlab.objc._spelling import IDENTIFIER, QUALIFIERS, declaration, is_name
from ehlab.objc._typedefs import BUILT_IN, typedefs
from ehlab.objc._typing import Meanings, plain_spelling
from ehlab.objc.interface import Interface
from ehlab.objc.target import Target

_MACROS = {"nil": "#define nil ((void *)0)", "IBOutlet": "#define IBOutlet"}
_TYPE_ARGUMENTS = re.compile(r"<[\w\s*,<>]*>")
_POINTEE = re.compile(
    rf"(?:(struct|union|enum) )?(\w+)(?: (?:{'|'.join(sorted(QUALIFIERS))}))* ?\*"
)


def translation_unit(
    listings: Mapping[syntax.Function, Listing], meanings: Meanings, target: Target
) -> str:
    """Protocol lists and type arguments are left out, since nothing here defines them."""
    described = [interface for interface in meanings.classes.values() if interface]
    classes = {above.name: above for interface in described for above in interface._lineage()}
    roots = [name for name in meanings.classes if name not in classes]
    sections = [
        "\n".join(f"__attribute__((objc_root_class)) @interface {name} @end" for name in roots),
        *map(str, classes.values()),
        "\n".join(_prototypes(listings, meanings)),
        *(_definition(function, listing, meanings) for function, listing in listings.items()),
    ]
    text = "\n\n".join(filter(None, sections))
    spellings = "; ".join(" ".join(type_.split()) for type_ in _spellings(listings, classes))
    for arguments in sorted(_TYPE_ARGUMENTS.findall(spellings), key=len, reverse=True):
        text = text.replace(arguments, "")
    words = set(IDENTIFIER.findall(text))
    head = [macro for word, macro in _MACROS.items() if word in words] + _typedefs(words, target)
    pointees = [n for tag, n in _POINTEE.findall(_TYPE_ARGUMENTS.sub("", spellings)) if not tag]
    known = {*roots, *typedefs(target)}
    head += [f"@class {n};" for n in dict.fromkeys(pointees) if is_name(n) and n not in known]
    return "\n".join([*head, "", text, ""]).lstrip()


def _spellings(
    listings: Mapping[syntax.Function, Listing], classes: Mapping[str, Interface]
) -> Iterator[str]:
    yield from (ivar.type for interface in classes.values() for ivar in interface.ivars)
    for function in listings:
        stated = [
            n.returns for n in function._walk() if isinstance(n, syntax.Call | syntax.Function)
        ]
        yield from (t for t in (*function._variable_types(), *stated) if isinstance(t, str))


def _typedefs(words: set[str], target: Target) -> list[str]:
    lines = []
    for name, spelling in reversed(typedefs(target).items()):
        if name in words and name not in BUILT_IN:
            words.update(IDENTIFIER.findall(spelling))
            tagged = spelling.replace("struct {", f"struct {name} {{")
            lines.append(f"typedef {declaration(tagged, name)};")
    return lines[::-1]


def _prototypes(listings: Mapping[syntax.Function, Listing], meanings: Meanings) -> Iterator[str]:
    calls = [n for function in listings for n in function._walk() if isinstance(n, syntax.Call)]
    stated = {call.name: call.returns for call in calls if call.returns}
    defined = {function.name: function for function in listings}
    for name in dict.fromkeys(call.name for call in calls):
        known = meanings.prototypes[name]
        assert known.result
        parameters = ", ".join(map(plain_spelling, known.parameters or ())) or "void"
        text = declare(stated.get(name) or plain_spelling(known.result), f"{name}({parameters})")
        text = prototype(defined[name]) if name in defined else text
        yield f"{text}{' __attribute__((nothrow))' if known.nothrow else ''};"


def _definition(function: syntax.Function, listing: Listing, meanings: Meanings) -> str:
    """A synthesized ivar is private, so a function that uses one goes into a category."""
    used = [meanings.ivars[n] for n in function._walk() if isinstance(n, syntax.Field)]
    owner = next((ivar.owner for ivar in used if ivar.declared == "synthesized"), None)
    if owner is None:
        return listing.text
    return f"@implementation {owner} ({function.name})\n{listing.text}\n@end"
