"""What the code of `std::function` seems able to throw, and cannot.

It throws `bad_function_call` only if it is empty. An object is empty only if one of its members
made it so: a constructor or an assignment from nothing, from `nullptr` or from a pointer, or a move
out of it. Before inlining each of those is a function of its own, which is in the program only if
it is used.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ehlab.flow.summary import Linkage, Summary

# The template that assigns has its return type in front and is not matched: it calls a constructor.
_MEMBER = re.compile(
    r"std::(?:\w+::)*?(?:function|__value_func)<(.*?)>::(function|operator=|operator\(\))"
    r"(?:\[abi:\w+\])?([<(].*)"
)
_FROM_CLOSURE = re.compile(r"<(?!.*(?:function<|\*))")
_NO_COPY = re.compile(
    r"std::_Function_base::~|std::function<.*>::(?:operator=\(std::nullptr_t\)|target_type\(\))"
)
_COPY = re.compile(r"\(std::(?:\w+::)?function<.*> const&\)")


def only_destroys_target(demangled: str) -> bool:
    """libstdc++ copies and destroys a target through one pointer. These ask it for no copy."""
    return bool(_NO_COPY.match(demangled))


def never_empty_call_operators(summaries: Sequence[Summary], has_main: bool) -> set[str]:
    """The symbols of the `operator()` of each such type."""
    if not all(summary.is_before_inlining for summary in summaries):
        return set()
    operators: dict[str, list[str]] = defaultdict(list)
    filled, emptied = set(), set()
    for body in (body for summary in summaries for body in summary.bodies):
        if (
            body.is_library
            and "unction" in body.demangled
            and (found := _MEMBER.match(body.demangled))
        ):
            signature, member, rest = found.groups()
            if member == "operator()":
                operators[signature].append(body.name)
            elif "__value_func" in found.string[: found.start(1)]:  # libc++'s inner class
                continue
            elif _FROM_CLOSURE.match(rest):
                filled.add(signature)
            elif not _COPY.fullmatch(rest):
                emptied.add(signature)
    outside = [name for name in _interface(summaries, has_main) if "function<" in name]
    return {
        symbol
        for signature in filled - emptied
        if not any(f"function<{signature}>" in name for name in outside)
        for symbol in operators[signature]
    }


def _interface(summaries: Sequence[Summary], has_main: bool) -> Iterable[str]:
    """The functions through which an object may come from code that is not among the inputs."""
    defined = {body.name for summary in summaries for body in summary.bodies}
    for summary in summaries:
        yield from (
            each.demangled for name, each in summary.declarations.items() if name not in defined
        )
        for body in () if has_main else summary.bodies:
            if not body.is_library and body.linkage is not Linkage.LOCAL:
                yield body.demangled
