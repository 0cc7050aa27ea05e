"""What the code of `std::function` seems able to throw, and cannot.

It throws `bad_function_call` only if it is empty. An object is empty only if one of its members
made it so: a constructor or an assignment from nothing, from `nullptr` or from a pointer, or a move
out of it. Before inlining each of those is a function of its own, which is in the program only if
it is used.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable

from ehlab.flow._callees import calls_std_function
from ehlab.flow._linking import Definition, Linked, Unit
from ehlab.flow.summary import Callee

# The template that assigns has its return type in front and is not matched: it calls a constructor.
_MEMBER = re.compile(
    r"std::(?:\w+::)*?(?:function|__value_func)<(.*?)>::(function|operator=|swap|operator\(\))"
    r"(?:\[abi:\w+\])?([<(].*)"
)
_FROM_CLOSURE = re.compile(r"<(?!.*(?:function<|\*))")
_COPY = re.compile(r"\(std::(?:\w+::)?function<.*> const&\)")


class StdFunctions:
    """`is_own` says whether the object of a call is one that the inputs made."""

    def __init__(
        self, linked: Linked, is_library: bool, is_own: Callable[[Unit, Callee], bool]
    ) -> None:
        self.call_operators: dict[Definition, str] = {}  # with the signature of each
        self._uses: dict[str, set[str]] = defaultdict(set)
        for each in linked.definitions:
            name = each.body.demangled
            if each.body.is_library and (found := _MEMBER.match(name)):
                self._add(each, found)
        outside = [each.demangled for each in linked.undefined.values()]
        outside += [each.body.demangled for each in linked.public if is_library]
        outside = [name for name in outside if "function<" in name]
        for signature, uses in self._uses.items():
            if any(f"function<{signature}>" in name for name in outside):
                uses.add("shared")
        for caller in linked.definitions if is_library and self.call_operators else ():
            for callee in caller.direct_callees():
                if calls_std_function(callee.name) and not is_own(caller.unit, callee):
                    for called in linked.resolve(caller.unit, callee.name):
                        self._uses[self.call_operators.get(called, "")].add("shared")
        is_known = all(unit.summary.is_before_inlining for unit in linked.units)
        self._uses = self._uses if is_known else defaultdict(set)
        self._is_library = is_library

    def _add(self, definition: Definition, found: re.Match[str]) -> None:
        signature, member, rest = found.groups()
        if member == "operator()":
            self.call_operators[definition] = signature
        elif "__value_func" in found.string[: found.start(1)]:  # libc++'s inner class
            return
        elif _FROM_CLOSURE.match(rest):
            self._uses[signature].add("filled")
        else:
            is_copy = member == "swap" or _COPY.fullmatch(rest)
            self._uses[signature].add("copied" if is_copy else "emptied")

    def holds_own_closure(self, operator: Definition) -> bool:
        """Whether each object that an `operator()` is called on holds a closure of the inputs'."""
        uses = self._uses[self.call_operators.get(operator, "")]
        # A library may copy an object that it finds in a structure of its user's.
        return uses == {"filled"} or (uses == {"filled", "copied"} and not self._is_library)
