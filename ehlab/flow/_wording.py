"""How functions, types and throws read in the sentences of exception flow."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ehlab.abi.display_names import abbreviate
from ehlab.abi.library import CANCELLATION
from ehlab.flow._types import NO_EXCEPTION, spelling
from ehlab.flow.summary import UNKNOWN
from ehlab.ir.symbols import function_name
from ehlab.results import Stop
from ehlab.results.finding import place
from ehlab.support.wording import enumerated


class Throw(NamedTuple):
    """What threw, and the innermost line of the user's that it did so under."""

    thrown_by: str
    file: str
    line: int | None

    def subject(self, type_: str) -> str:
        """The exception, to begin a sentence with."""
        where = f" at {place(self.file, self.line)}" if self.file else ""
        thrower = shortened(self.thrown_by)
        if type_ == NO_EXCEPTION:
            return "`throw;`"
        if type_ == UNKNOWN:
            return f"Whatever {thrower} throws{where}"
        if type_ == CANCELLATION:
            return f"The unwinding of a thread, which starts in {thrower}{where},"
        return f"{spelling(type_)}, which {thrower} throws{where},"

    def stop(self, type_: str, is_likely: bool) -> Stop:
        thrown = "anything" if type_ == UNKNOWN else spelling(type_)
        verb = "throws" if is_likely else "may throw"
        return Stop(self.file, self.line, f"{shortened(self.thrown_by)} {verb} {thrown}.")


def spoken(types: Sequence[str]) -> str:
    return enumerated(["what undefined code throws" if t == UNKNOWN else t for t in types], 4)


def same_holds_for(types: Sequence[str]) -> str:
    return f" The same holds for {spoken(types)}." if types else ""


@lru_cache(maxsize=1 << 14)
def readable(demangled: str) -> str:
    """A function's `name`; a description such as "a function pointer" stays as it is."""
    return demangled if is_description(demangled) else function_name(demangled)


def shortened(name: str) -> str:
    return abbreviate(name) if "<" in name and not is_description(name) else name


def is_description(name: str) -> bool:
    return name.startswith(("a ", "an ", "the ", "inline assembly"))
