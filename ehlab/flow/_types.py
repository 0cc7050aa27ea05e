"""The types of a whole program, and whether a handler takes one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import cache

from ehlab.abi.base_classes import LIBRARY, Base
from ehlab.abi.library import CANCELLATION
from ehlab.abi.type_matching import Hierarchy
from ehlab.abi.type_names import PANIC, canonical
from ehlab.flow.summary import CATCH_ALL, UNKNOWN, Summary
from ehlab.support.errors import Error

FAULT = "a hardware fault"
NO_EXCEPTION = "no exception"  # what `throw;` has to throw where no handler is active

_UNIT_MARK = re.compile(r"#\d+")


class Match(IntEnum):
    NEVER = 0
    MAYBE = 1
    ALWAYS = 2


class Types:
    """Two files may each have a local class of one name. Such a name gets its file's number."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        owners = Counter(
            name for each in summaries for name in {*each.local_types, *each.direct_bases}
        )
        self._marks: dict[int, tuple[re.Pattern[str], int]] = {}
        for number, summary in enumerate(summaries):
            if shared := [name for name in summary.local_types if owners[name] > 1]:
                pattern = rf"(?<![\w:])(?:{'|'.join(map(re.escape, shared))})(?![\w:])"
                self._marks[id(summary)] = re.compile(pattern), number
        direct: dict[str, list[Base]] = {}
        flattened: dict[str, list[str]] = {}
        for summary in summaries:
            for name, bases in summary.direct_bases.items():
                marked = [base._replace(name=self.of(summary, base.name)) for base in bases]
                direct[self.of(summary, name)] = marked
            for name, names in summary.catchable_types.items():
                flattened[self.of(summary, name)] = [self.of(summary, each) for each in names]
        self._names = [*direct, *flattened, *LIBRARY]
        triple = next((summary.triple for summary in summaries), "")
        self._hierarchy = Hierarchy.of_program(direct, flattened, triple)
        self.match = cache(self._match)

    def of(self, summary: Summary, name: str) -> str:
        """A type that one module names, as the whole program knows it."""
        if id(summary) not in self._marks:
            return name
        pattern, number = self._marks[id(summary)]
        return pattern.sub(rf"\g<0>#{number}", name)

    def resolve(self, name: str) -> str:
        """The full name of a type as a user gives it: `std::bad_alloc` for `bad_alloc`."""
        if not isinstance(name, str):
            raise Error(f'a type is given by name, such as "std::bad_alloc", not as {name!r}')
        name = canonical(name)
        fitting = [each for each in self._names if each.endswith(f"::{name}")]
        return name if name in self._names or not fitting else fitting[0]

    def bases_of(self, name: str) -> list[str]:
        others = (each for each in dict.fromkeys(self._names) if each != name)
        return [each for each in others if self.match(each, name) is Match.ALWAYS]

    def _match(self, handler: str, thrown: str) -> Match:
        if handler in (CATCH_ALL, thrown) and handler != UNKNOWN:
            return Match.ALWAYS
        if thrown in (FAULT, PANIC, CANCELLATION):
            return Match.NEVER
        if thrown == UNKNOWN:
            return Match.MAYBE
        if self._hierarchy.catches(handler, thrown):
            return Match.ALWAYS
        return Match.MAYBE if self._hierarchy.might_catch(handler, thrown) else Match.NEVER


def spelling(type_: str) -> str:
    """A type as its source spells it."""
    return _UNIT_MARK.sub("", type_)
