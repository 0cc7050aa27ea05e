"""Tell whether a function would be executed as before, though its file has been edited.

A digest covers its text and its sites, the layout, and all that the text names: types, attributes,
the first lines of functions, and variables with all that they name in turn. It leaves out lines of
source and the numbers of attachments and attribute groups, which move with any edit.
"""

from __future__ import annotations

import hashlib
import re
from functools import cache
from typing import NamedTuple

from ehlab.flow._linking import Definition, Unit
from ehlab.flow.summary import Position
from ehlab.ir import Function, Module
from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import NAME
from ehlab.support.text import to_bytes

_REFERENCE_OR_STRING = re.compile(rf'[@%]{NAME}|"[^"]*"')
_GROUP = re.compile(r"#\d+")
_STRING_OR_NUMBER = re.compile(r'("[^"]*")|!(?<!metadata !)\d+|#\d+')


class _Piece(NamedTuple):
    digest: bytes
    references: list[str]


class Digests:
    def __init__(self) -> None:
        self._named, self.of = cache(_named), cache(self._of)

    def _of(self, function: Function, definition: Definition, unit: Unit) -> str:
        module, body = function.module, definition.body
        own = _piece(module, str(function))
        named = reach(own.references, lambda ref: self._named(module, ref).references)
        facts = (
            body._replace(file="", line=0, nodes=(), handlers=()),
            [site._replace(position=Position()) for site in body.sites()],
            unit.summary.has_strict_aliasing,
            module.layout.text,
        )
        digests = (self._named(module, ref).digest for ref in named)
        return hashlib.sha256(b"".join([to_bytes(repr(facts)), own.digest, *digests])).hexdigest()


def _named(module: Module, ref: str) -> _Piece:
    if ref in module.types:
        return _piece(module, f"{ref} = {module.types[ref]}")
    value = module.get(ref)
    return _piece(module, value.header if isinstance(value, Function) else str(value))


def _piece(module: Module, text: str) -> _Piece:
    plain = "".join(part or "#" for part in _STRING_OR_NUMBER.split(text))
    groups = [module.attribute_groups.get(each) for each in _GROUP.findall(text)]
    references = dict.fromkeys(_REFERENCE_OR_STRING.findall(text))
    return _Piece(
        hashlib.sha256(to_bytes(f"{plain}{groups}")).digest(),
        [ref for ref in references if ref.startswith("@") or ref in module.types],
    )
