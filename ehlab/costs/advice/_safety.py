"""Whether a function can be marked `noexcept`, with no change to it or to any of its callers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from ehlab.costs.advice._change import Verdict
from ehlab.costs.advice._declarations import Declaration
from ehlab.flow.queries import flow_of
from ehlab.flow.result import ExceptionFlow, Options
from ehlab.flow.summary import UNKNOWN
from ehlab.project import Project
from ehlab.source.text import SourceFile
from ehlab.support.cxx_lexer import closing_bracket
from ehlab.support.errors import Error, NotFound, gist
from ehlab.support.wording import enumerated

_PROVEN = Verdict(True, "Nothing that it calls can throw or be cancelled, whoever calls it.")
_ASYNCHRONOUS_CANCELLATION = "pthread_setcanceltype"
# The standard library asks whether these are `noexcept`, and then moves, or lays out a hash table.
_ASKED_ABOUT = ("operator=", "swap")
_HASH = re.compile(r"(?:std::)?(?:size_t|unsigned long(?: long)?) \([^,]+\) const")
_NOEXCEPT_OPERATOR = re.compile(rb"\bnoexcept\s*\(")
_CONDITION = re.compile(rb"(?m)^[ \t]*#[ \t]*if")


class Safety:
    """`symbols` are all that the project's files name. `is_whole` says that none is left out."""

    def __init__(self, project: Project, symbols: Iterable[str], is_whole: bool) -> None:
        self._project, self._is_whole = project, is_whole
        self._can_be_cancelled_anywhere = _ASYNCHRONOUS_CANCELLATION in symbols

    def of_noexcept(self, symbols: Sequence[str]) -> Verdict:
        """`symbols` are the variants or the instances of one function of the source."""
        flow = self._flow
        if isinstance(flow, str):
            return Verdict(None, f"Exception flow could not check it: {gist(flow)}")
        types: dict[str, None] = {}
        proofs = []
        for symbol in symbols:
            with suppress(NotFound):
                if not flow.cannot_throw(symbol):
                    types.update(dict.fromkeys(flow.throws(symbol)["type"]))
                proofs.append(flow.is_nounwind(symbol))
        if known := [name for name in types if name != UNKNOWN]:
            return Verdict(False, f"It can throw {enumerated(known, 3)}, which would terminate.")
        if failure := next(iter(flow.failures.values()), ""):
            return Verdict(None, f"Exception flow could not check it: {gist(failure)}")
        if not proofs:
            return Verdict(None, "No input defines it, so check its definition, and edit that too.")
        if types or not all(proofs):
            return Verdict(
                None,
                "It calls through a pointer, or calls code that no input defines. A throw from "
                "there, or the cancellation of its thread, would terminate.",
            )
        if self._can_be_cancelled_anywhere:
            return Verdict(None, "The program may cancel a thread at any instruction.")
        if not self._is_whole:
            return Verdict(None, "An input could not be compiled, and may declare it too.")
        return _PROVEN

    @cached_property
    def _flow(self) -> ExceptionFlow | str:
        """Or why there is none. A type that the settings hide would terminate all the same."""
        try:
            return flow_of(self._project, Options())
        except Error as error:
            return str(error)


def promise_of(
    declared: Sequence[tuple[Declaration, SourceFile]], files: Iterable[SourceFile]
) -> str:
    """What else `noexcept` does, on a function that cannot throw. `files` are the user's."""
    node = declared[0][0].node
    name = node.get("name", "")
    has_c_linkage = node.get("mangledName", "").lstrip("_") == name.lstrip("_")
    if has_c_linkage and any(b"__cplusplus" in file.code for _, file in declared):
        return "Its header is also for C, which has no noexcept."
    is_hash = name == "operator()" and _HASH.fullmatch(node["type"]["qualType"])
    if node["kind"] == "CXXConstructorDecl" or name in _ASKED_ABOUT or is_hash:
        return "The standard library acts in another way where such a function is noexcept."
    if any(_CONDITION.search(each.text(file)) for each, file in declared):
        return "Its body has an #if, so it might throw in another configuration."
    word = re.compile(rb"\b%s\b" % re.escape(name.encode()))
    uncalled = re.compile(rb"%s(?!\s*\()|decltype\s*\([^;{}]*%s" % (word.pattern, word.pattern))
    for code in (file.code for file in files):
        openings = (found.end() - 1 for found in _NOEXCEPT_OPERATOR.finditer(code))
        if any(word.search(code, at, closing_bracket(code, at)) for at in openings):
            return "A noexcept expression names it, and would change its value."
        if uncalled.search(re.sub(rb"(?m)^\s*#\s*include.*", b"", code)):
            return "Its address may be taken, and from C++17 on noexcept is a part of its type."
    return ""
