"""What can leave a library's public functions: its contracts, and how two versions differ."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from ehlab.abi.library import has_c_linkage
from ehlab.abi.type_names import canonical
from ehlab.flow._linking import Definition
from ehlab.flow._wording import Throw, same_holds_for, spoken
from ehlab.ir.symbols import without_arguments
from ehlab.results import Finding, Result, Stop
from ehlab.results.finding import fits_name
from ehlab.results.views import Overview, Table
from ehlab.support.errors import unknown
from ehlab.support.frames import tuple_frame
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    import pandas as pd

C_LINKAGE = 'extern "C"'  # in a contract, for all such functions
CONTRACT, NEW_ESCAPE = "contract", "new-escape"

Contracts = Mapping[str, Sequence[str]]


class Escape(NamedTuple):
    """One type that can leave a function, with its likeliest throw."""

    type: str
    bases: tuple[str, ...]
    is_evident: bool  # not if it takes a lack of memory, undefined code or something unlikely
    throw: Throw

    def is_a(self, names: Iterable[str]) -> bool:
        """A name may lack its namespaces."""
        own = (self.type, *self.bases)
        return any(f"::{each}".endswith(f"::{canonical(name)}") for name in names for each in own)


@dataclass(frozen=True)
class PublicFunction:
    function: str
    name: str
    signature: str
    types: tuple[str, ...]  # those that are evident
    other_types: tuple[str, ...]
    file: str
    line: int | None
    _escapes: tuple[Escape, ...]  # the likeliest first

    @staticmethod
    def of(definition: Definition, escapes: Sequence[Escape]) -> PublicFunction:
        names = (definition.body.name, definition.name, definition.body.demangled)
        types = tuple(each.type for each in escapes if each.is_evident)
        others = tuple(each.type for each in escapes if not each.is_evident)
        return PublicFunction(*names, types, others, definition.file, definition.line, (*escapes,))

    def fits(self, pattern: str) -> bool:
        if pattern == C_LINKAGE:
            return has_c_linkage(self.function, self.signature)
        return fits_name(self.name, pattern)

    def finding(self, rule: str, level: str, escapes: Sequence[Escape], outcome: str) -> Finding:
        types = tuple(each.type for each in escapes)
        return Finding(
            rule,
            f"{escapes[0].throw.subject(types[0])} {outcome}.{same_holds_for(types[1:])}",
            self.function,
            self.file,
            self.line,
            level=level,
            name=self.name,
            type=types[0],
            types=types,
            throws=tuple(each.throw.stop(each.type, each.is_evident) for each in escapes),
        )


def broken_contracts(api: Sequence[PublicFunction], contracts: Contracts) -> Iterator[Finding]:
    """Of the patterns that fit a function, the longest decides, so one can make an exception."""
    for pattern in contracts:
        if not any(function.fits(pattern) for function in api):
            names = (function.name for function in api)
            raise unknown("public function", pattern, names, "a contract")
    doubtful: dict[str, list[Finding]] = defaultdict(list)
    for function in api:
        fitting = filter(function.fits, contracts)
        own = (function.name, without_arguments(function.name))
        if pattern := max(fitting, key=lambda p: (p in own, len(p)), default=""):
            allowed = contracts[pattern]
            promise = f"only {enumerated(allowed)}" if allowed else "nothing"
            outcome = f"can leave {function.name}, whose contract lets {promise} leave"
            broken = [each for each in function._escapes if not each.is_a(allowed)]
            if evident := [each for each in broken if each.is_evident]:
                yield function.finding(CONTRACT, "error", evident, outcome)
            elif broken:
                doubtful[pattern].append(function.finding(CONTRACT, "note", broken, outcome))
    yield from (_as_one(notes, f"under the contract on {p}") for p, notes in doubtful.items())


def _as_one(notes: list[Finding], scope: str) -> Finding:
    """Nearly every function can run out of memory."""
    first = notes[0]
    if not notes[1:]:
        return first
    more = f"The like holds for {counted(len(notes) - 1, 'more function')} {scope}."
    stops = (Stop(n.file, n.line, f"{spoken(n.types)} can leave {n.name}.") for n in notes)
    types = tuple(dict.fromkeys(each for note in notes for each in note.types))
    message = f"{first.message} {more}"
    return replace(first, message=message, types=types, throws=tuple(stops), parts=tuple(notes))


class ApiChanges(Result):
    """What `flow.compare(earlier)` gives. Each type that has begun to escape is a finding."""

    rules = (NEW_ESCAPE,)

    def __init__(
        self,
        earlier: Sequence[PublicFunction],
        later: Sequence[PublicFunction],
        failures: Mapping[str, str],
        notes: Sequence[str],
    ) -> None:
        self.failures, self.notes = failures, notes
        self._rows: list[tuple[object, ...]] = []
        self._findings: list[Finding] = []
        doubtful = []
        for function, before in _paired(later, earlier):
            old = {each.type: each for one in before for each in one._escapes}
            old |= {each.type: each for one in before for each in one._escapes if each.is_evident}
            began = [e for e in function._escapes if _is_new(e, old.get(e.type))] if before else []
            ceased = old.keys() - {each.type for each in function._escapes}
            self._add(function, "began", began)
            self._add(function, "ceased", [old[name] for name in sorted(ceased)])
            self._add(function, "added", [] if before else function._escapes or [None])
            # A handler for a type that left it before also takes what is derived from that.
            handled = {name for name, each in old.items() if each.is_evident}
            outcome = f"can now leave {function.name}"
            if surprises := [e for e in began if e.is_evident and handled.isdisjoint(e.bases)]:
                self._findings.append(function.finding(NEW_ESCAPE, "warning", surprises, outcome))
            elif began:
                doubtful.append(function.finding(NEW_ESCAPE, "note", began, outcome))
        self._findings += [_as_one(doubtful, "of the API")] if doubtful else []
        for function, after in _paired(earlier, later):
            self._add(function, "removed", [] if after else [None])
        # A renamed namespace, or a wrong path, must not look like a version with no change.
        added = (new.name for new, before in _paired(later, earlier) if new.types and not before)
        if names := enumerated(list(dict.fromkeys(added)), 4):
            self.notes = [*notes, f"New, and so not compared, though types can leave: {names}."]

    def _add(self, function: PublicFunction, change: str, escapes: Sequence[Escape | None]) -> None:
        for each in escapes:
            what = (each.type, each.throw.thrown_by) if each else ("", "")
            where = (function.file, function.line)
            self._rows.append((function.function, function.name, change, *what, *where))

    @property
    def changes(self) -> pd.DataFrame:
        """A row for each `type` that `began` or `ceased` to leave, and where it is `thrown_by`.

        `change` is one of those two words, or `added` or `removed` for a whole function.
        """
        texts = dict.fromkeys(("function", "name", "change", "type", "thrown_by", "file"), "str")
        return tuple_frame(self._rows, **texts, line="int | None")

    def __repr__(self) -> str:
        return f"<ApiChanges: {self.overview().headline}>"

    def overview(self) -> Overview:
        worse = sum(each.level != "note" for each in self.list_findings())
        headline = f"a new type leaves {counted(worse, 'public function')}"
        return Overview(headline, [Table(self.changes)], is_alarming=worse > 0)

    def _find(self, rules: Sequence[str] | None) -> list[Finding]:
        return self._findings


def _is_new(escape: Escape, old: Escape | None) -> bool:
    return old is None or escape.is_evident > old.is_evident


def _paired(
    functions: Sequence[PublicFunction], others: Sequence[PublicFunction]
) -> Iterator[tuple[PublicFunction, list[PublicFunction]]]:
    """With the one of the same signature, or else with the overloads that have no partner."""
    signatures = {each.signature for each in functions}
    named: dict[str, list[PublicFunction]] = defaultdict(list)
    for each in others:
        named[each.name].append(each)
    for function in functions:
        same = [each for each in named[function.name] if each.signature == function.signature]
        yield function, same or [e for e in named[function.name] if e.signature not in signatures]
