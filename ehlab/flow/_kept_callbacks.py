"""The program's functions that undefined code may have kept, and may call at any later time.

A function that is passed to `sqlite3_create_function` can run under any function of SQLite. A
library is known by the first word of its functions' names.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict

from ehlab.abi import library
from ehlab.flow._indirect import Pointers
from ehlab.flow._linking import Definition, Linked
from ehlab.ir.symbols import qualified_name

_FIRST_WORD = re.compile(r"_*(?:[A-Z]+(?![a-z])|[A-Za-z][a-z\d]*)(?=_|::|[A-Z])")
_LEAST_FUNCTIONS = 3  # with fewer, a first word such as `set` or `run` names no library


def first_word(demangled: str) -> str:
    """`sqlite3` of `sqlite3_open`, `glut` of `glutInit`, and `mu` of `mu::Parser::Eval`."""
    found = _FIRST_WORD.match(qualified_name(demangled))
    return found[0] if found else ""


class KeptCallbacks:
    def __init__(self, linked: Linked, pointers: Pointers) -> None:
        self._words = Counter(first_word(each.demangled) for each in linked.undefined.values())
        self._by_library: dict[str, dict[Definition, None]] = defaultdict(dict)
        explained = set()
        for caller in linked.definitions:
            for callee in (each for each in caller.direct_callees() if each.callbacks):
                if (declared := linked.undefined.get(callee.name)) is None:
                    continue
                given = [d for name in callee.callbacks for d in linked.resolve(caller.unit, name)]
                explained.update(given)
                name, is_rust = declared.demangled, caller.unit.summary.is_rust
                is_known = library.behaviour_of(callee.name, name, is_rust) is not None
                if not is_known and not library.is_kind("keeps_no_callbacks", name):
                    self._by_library[self._library_of(name)] |= dict.fromkeys(given)
        # They may have been put in a structure, or passed on by a wrapper.
        uncalled = (each for symbol in pointers.never_called for each in linked.resolve(*symbol))
        self.unexplained = [each for each in uncalled if each not in explained]

    def _library_of(self, demangled: str) -> str:
        word = first_word(demangled)
        return word if self._words[word] >= _LEAST_FUNCTIONS else ""

    def called_by(self, demangled: str) -> list[Definition]:
        """Those that were given to the library of an undefined function."""
        own = self._library_of(demangled)
        fitting = (kept for name, kept in self._by_library.items() if not own or name in (own, ""))
        return [each for kept in fitting for each in kept]
