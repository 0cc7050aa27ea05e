"""The line that declares or defines a function."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ehlab.ir.syntax import Metadata
from ehlab.ir.text.lexical import (
    NAME,
    bracket_end,
    expected,
    read_words,
    skip,
    split_commas,
    type_end,
    value_end,
)

_OPENING = re.compile(r"(?:define|declare) ((?:![-\w$.\\]+ !\d+ )*)")
_NAME = re.compile(rf" @{NAME}(?=\()")
_PLACEMENT = re.compile(r"(?: (?:local_)?unnamed_addr)?(?: addrspace\([^)]*\))?")
_CLAUSE = re.compile(
    rf' (?:(?:section|partition|gc) "[^"]*"|comdat(?:\(\${NAME}\))?|align \d+'
    r"|(?P<constant>prefix|prologue) )"
)
_ATTACHMENT = re.compile(r"!([-\w$.\\]+) (!\d+)")
_CLAUSE_WORD = re.compile(r"(?:section|partition|gc|comdat|align|prefix|prologue|personality)\b")


class Parameter(NamedTuple):
    type: str
    attributes: str = ""


class Signature(NamedTuple):
    keywords: tuple[str, ...]  # linkage, visibility, calling convention, return attributes
    return_type: str
    parameters: tuple[Parameter, ...]
    is_variadic: bool
    placement: str  # verbatim: unnamed_addr and address space
    attributes: tuple[str, ...]
    clauses: str  # verbatim: section, comdat, alignment, collector, prefix and prologue data
    personality: str  # a typed constant, or empty
    metadata: Metadata

    @property
    def parameter_list(self) -> str:
        """As in the function's type: "(ptr, ...)"."""
        return self._parenthesized([parameter.type for parameter in self.parameters])

    def format(self, ref: str, arg_refs: Sequence[str] | None, attributes: str) -> str:
        """A definition's line given `arg_refs`, and else a declaration's."""
        refs = arg_refs or [""] * len(self.parameters)
        listed = [
            " ".join(filter(None, (*p, r))) for p, r in zip(self.parameters, refs, strict=True)
        ]
        head = " ".join([*self.keywords, self.return_type, ref])
        text = f"{head}{self._parenthesized(listed)}{self.placement}"
        text += (f" {attributes}" if attributes else "") + self.clauses
        attached = "".join(f" !{kind} {node}" for kind, node in self.metadata)
        if arg_refs is None:
            return f"declare{attached} {text}"
        personality = f" personality {self.personality}" if self.personality else ""
        return f"define {text}{personality}{attached} {{"

    def _parenthesized(self, parameters: list[str]) -> str:
        return f"({', '.join([*parameters, '...'] if self.is_variadic else parameters)})"


def parse_signature(
    line: str, expand: Callable[[Sequence[str]], tuple[str, ...]]
) -> tuple[Signature, list[str]]:
    """The signature, and the `%name` of each parameter (empty where it has none)."""
    opening = _OPENING.match(line)
    if not opening:
        raise expected("define or declare", line, 0)
    keywords, start = read_words(line, opening.end())
    end = type_end(line, start)
    name = _NAME.match(line, end)
    if not name:
        raise expected("the function's name", line, end)
    close = bracket_end(line, name.end())
    items = split_commas(line[name.end() + 1 : close - 1])
    is_variadic = items[-1:] == ["..."]
    parameters = [_parameter(item) for item in items[: len(items) - is_variadic]]
    placement = _PLACEMENT.match(line, close)
    assert placement  # every part of it is optional
    attributes, position = _function_attributes(line, placement.end())
    clauses_end = _clauses_end(line, position)
    personality_end = clauses_end
    if line.startswith(" personality ", clauses_end):
        personality_end = _typed_constant_end(line, clauses_end + len(" personality "))
    signature = Signature(
        keywords,
        line[start:end],
        tuple(parameter for parameter, _ in parameters),
        is_variadic,
        placement[0],
        expand(attributes),
        line[position:clauses_end],
        line[clauses_end:personality_end].removeprefix(" personality "),
        tuple(_ATTACHMENT.findall(opening[1] + line[personality_end:])),
    )
    return signature, [ref for _, ref in parameters]


@lru_cache(maxsize=1 << 12)  # most are alike, as `ptr noundef %this` is
def _parameter(text: str) -> tuple[Parameter, str]:
    end = type_end(text, 0)
    attributes, position = read_words(text, end + 1)
    return Parameter(text[:end], " ".join(attributes)), text[position:]


def _function_attributes(line: str, position: int) -> tuple[list[str], int]:
    attributes = []
    for word in read_words(line, position + 1)[0]:
        if _CLAUSE_WORD.match(word):
            break
        attributes.append(word)
        position += 1 + len(word)
    return attributes, position


def _clauses_end(line: str, position: int) -> int:
    while clause := _CLAUSE.match(line, position):
        position = _typed_constant_end(line, clause.end()) if clause["constant"] else clause.end()
    return position


def _typed_constant_end(line: str, position: int) -> int:
    return value_end(line, skip(" ", line, type_end(line, position)))
