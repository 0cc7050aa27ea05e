"""Print functions as a file that clang compiles with no header."""

from __future__ import annotations

from collections.abc import Mapping

from ehlab.objc import _syntax as syntax
from ehlab.objc._printer import Listing, declare, prototype
from ehlab.objc._spelling import IDENTIFIER, declaration
from ehlab.objc._target import Target
from ehlab.objc._typedefs import BUILT_IN, typedefs
from ehlab.objc._typing import Meanings, plain_spelling


def translation_unit(
    listings: Mapping[syntax.Function, Listing], meanings: Meanings, target: Target
) -> str:
    described = [interface for interface in meanings.classes.values() if interface]
    in_order = {above.name: above for interface in described for above in interface._lineage()}
    classes = [
        *(
            f"__attribute__((objc_root_class)) @interface {name} @end"
            for name, interface in meanings.classes.items()
            if interface is None
        ),
        *map(str, in_order.values()),
    ]
    definitions = [_definition(function, text, meanings) for function, text in listings.items()]
    rest = ["\n".join(classes), "\n".join(_prototypes(listings, meanings)), *definitions]
    words = set(IDENTIFIER.findall(" ".join(rest)))
    head = ["#define nil ((void *)0)"] * ("nil" in words) + _typedefs(words, target)
    return "\n\n".join(filter(None, ["\n".join(head), *rest])) + "\n"


def _typedefs(words: set[str], target: Target) -> list[str]:
    lines = []
    for name, spelling in reversed(typedefs(target).items()):
        if name in words and name not in BUILT_IN:
            words.update(IDENTIFIER.findall(spelling))
            lines.append(f"typedef {declaration(spelling, name)};")
    return lines[::-1]


def _prototypes(listings: Mapping[syntax.Function, Listing], meanings: Meanings) -> list[str]:
    calls = [n for function in listings for n in function._walk() if isinstance(n, syntax.Call)]
    stated = {call.name: call.returns for call in calls if call.returns}
    defined = {function.name: function for function in listings}
    lines = []
    for name in dict.fromkeys(call.name for call in calls):
        known = meanings.prototypes[name]
        assert known.result
        parameters = ", ".join(map(plain_spelling, known.parameters or ())) or "void"
        text = declare(stated.get(name) or plain_spelling(known.result), f"{name}({parameters})")
        text = prototype(defined[name]) if name in defined else text
        lines.append(f"{text}{' __attribute__((nothrow))' * known.nothrow};")
    return lines


def _definition(function: syntax.Function, listing: Listing, meanings: Meanings) -> str:
    """A synthesized ivar is private, so a function that uses one goes into a category."""
    used = [meanings.ivars[n] for n in function._walk() if isinstance(n, syntax.Field)]
    owner = next((ivar.owner for ivar in used if ivar.declared == "synthesized"), None)
    return (
        f"@implementation {owner} ({function.name})\n{listing.text}\n@end"
        if owner
        else listing.text
    )
