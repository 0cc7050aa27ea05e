"""Move throw statements into cold functions that many of them share.

A `throw` expands into an allocation, temporaries, a constructor, and a pad for each of those that
may fail. One function for each statement would only add frames, so statements are moved only where
they share a helper, or may be inlined many times.

clang is asked twice, for very little: for the AST of each statement, which a probe singles out, and
for that of the helpers, which must call the constructors that the statements called. The edits are
then tried in at most four builds, and each source file keeps its own only if they pay.
"""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ehlab.abi.triple import Triple
from ehlab.costs._trials import Outcome, Trials, failure_of
from ehlab.costs.advice._change import THROWS, Change, Edits, Row, Sources
from ehlab.costs.advice._throw_helpers import NAMESPACE, helper_name, outlining_edits
from ehlab.costs.advice._throw_shapes import (
    ORDER_MATTERS,
    Construction,
    Movable,
    construction_of,
    lookalikes,
    movable,
)
from ehlab.costs.advice._throw_text import Statement, ThrowText
from ehlab.inputs.discovery import Input
from ehlab.llvm.clang import LANGUAGES
from ehlab.project import Unit
from ehlab.source.ast import matching_declarations
from ehlab.source.patches import Edit, Patch
from ehlab.source.text import SourceFile
from ehlab.source.trials import Trial, run_trial
from ehlab.support.errors import NotApplicable
from ehlab.support.wording import counted

Value = TypeVar("Value")

_PROBE = "ehlab_probe_"
_PLACE = re.compile(r"(?m)^(.+?):(\d+):\d+: (?:error|note: in instantiation)")
_MOST_ROUNDS = 4  # each leaves out the statements that clang refused in the last
_MODULES = tuple(suffix for suffix, language in LANGUAGES.items() if language == "c++-module")
_CONSTANT_POINTER = re.compile(
    rb"""(?:\*\s*const|constexpr[\w\s]+\*)\s*(\w+)\s*[=({]\s*(?:(?:L|u8?|U)?(")|\S)"""
)
_SAFE = (
    "The same constructors get the same values, and no line moves. A backtrace gains one frame, "
    "and the helpers need C++11."
)

_Made = tuple[str, Construction]  # by a helper of that name


class _Site(NamedTuple):
    path: str  # its real one
    statement: Statement


class ColdThrows:
    """For the source files of one build."""

    def __init__(self, trials: Trials, sources: Sources, triple: Triple) -> None:
        self.notes: list[str] = []
        self._trials, self._triple = trials, triple
        files = sources.of_project(trials)
        self._texts = {
            path: ThrowText(file)
            for path, file in files.items()
            if b"throw" in file.data and file.encoding == "utf-8" and not path.endswith(_MODULES)
        }
        self._literals = _literal_names(files.values())
        self._lookalikes = lookalikes(files.values())
        self._left: dict[_Site, str] = {}  # why each statement stays
        self._seen_by: dict[str, set[_Site]] = {}

    def change(self) -> Change | None:
        sites = self._probed()
        sites = self._verified(self._shared(sites))
        sites = self._paying(sites) if sites else {}
        left = Counter(self._left.values())
        left["are in macros"] = sum(text.in_macros for text in self._texts.values())
        for why, number in (+left).most_common():
            self.notes.append(f"Throw statements that {why} were not moved: {number:,}.")
        if not (edits := self._edits(sites)):
            return None
        helpers = counted(len(set(map(_instance, sites.values()))), "cold function")
        moved, files = counted(len(sites), "throw statement"), counted(len(edits), "file")
        row = Row(THROWS, f"Move {moved} of {files} into {helpers}.", None, None, True, _SAFE)
        first = min(sites)
        row.file, row.line = self._texts[first.path].file.path, self._line(first)
        return Change.of_edits(row, self._trials.readers([file.path for file in edits]), edits)

    def _line(self, site: _Site) -> int:
        return self._texts[site.path].file.position(site.statement.start).line

    def _leave(self, sites: Iterable[_Site], why: str) -> None:
        for site in sites:
            self._left.setdefault(site, why)

    def _blamed(self, sites: Iterable[_Site], message: str) -> list[_Site]:
        """Those on whose lines clang complained, or else all. No edit moves a line."""
        places = {(os.path.realpath(path), int(line)) for path, line in _PLACE.findall(message)}
        listed = list(sites)

        def lines(site: _Site) -> range:
            last = self._texts[site.path].file.position(site.statement.closing).line
            return range(self._line(site), last + 1)

        return [s for s in listed if any((s.path, n) in places for n in lines(s))] or listed

    def _ask(
        self, read: Callable[[Input], Value], patch: Patch, labels: Iterable[str]
    ) -> dict[str, Value | str]:
        def parse(unit: Unit) -> Value:
            return run_trial(unit, Trial(self._trials.part_for(unit.label, patch)), read)

        return self._trials.each(parse, labels, "Reading throws")

    def _probed(self) -> dict[_Site, Movable]:
        """The statements that can move. Every file that compiles one must find the same."""
        every = [
            _Site(path, each) for path, text in self._texts.items() for each in text.statements
        ]
        labels = self._trials.readers({site.path for site in every})
        found: dict[_Site, Movable] = {}
        for _ in range(_MOST_ROUNDS):
            probes: Edits = {}
            for number, site in enumerate(every):
                if site not in self._left:
                    file = self._texts[site.path].file
                    probes.setdefault(file, set()).update(_probe(number, site))
            answers = self._ask(_read_probes, Patch.of(probes), labels)
            for label, answer in answers.items():
                if isinstance(answer, str):
                    read = self._trials.includes[label]
                    own = (site for site in every if site.path in read and site not in self._left)
                    self._leave(self._blamed(own, answer), "are part of a larger expression")
                    continue
                self._seen_by[label] = {every[number] for number, _ in answer}
                for number, read_as in answer:
                    if isinstance(read_as, str):
                        self._leave([every[number]], read_as)
                    elif not self._literals.issuperset(read_as.literals):
                        self._leave([every[number]], ORDER_MATTERS)
                    elif self._lookalikes.intersection(read_as.library):
                        self._leave([every[number]], "may call your own `+` or `to_string`")
                    elif _key(found.setdefault(every[number], read_as)) != _key(read_as):
                        self._leave([every[number]], "differ from one input to another")
            labels = [label for label, answer in answers.items() if isinstance(answer, str)]
        for label in labels:
            unread = (site for site in every if site.path in self._trials.includes[label])
            self._leave(unread, "are in a file that could not be probed")
        return self._remaining(found)

    def _remaining(self, sites: Mapping[_Site, Movable]) -> dict[_Site, Movable]:
        return {site: each for site, each in sites.items() if site not in self._left}

    def _is_header(self, path: str) -> bool:
        """Whether it is included, and not only compiled."""
        return any(
            path in read and path != next(iter(read)) for read in self._trials.includes.values()
        )

    def _shared(self, sites: Mapping[_Site, Movable]) -> dict[_Site, Movable]:
        users = Counter(map(_instance, sites.values()))
        alone = (
            s for s in sites if users[_instance(sites[s])] == 1 and not self._is_header(s.path)
        )
        self._leave(alone, "would have a helper to themselves")
        return self._remaining(sites)

    def _edits(self, sites: Mapping[_Site, Movable]) -> Edits:
        edits = {}
        for path, text in self._texts.items():
            own = {site.statement: each for site, each in sites.items() if site.path == path}
            if found := outlining_edits(text, own, self._triple):
                edits[text.file] = found
            elif own:
                self._leave((_Site(path, each) for each in own), "are in a file with no file scope")
        return edits

    def _verified(self, sites: Mapping[_Site, Movable]) -> dict[_Site, Movable]:
        """Those whose helper is seen to compile, and to call the same constructor."""
        proven: set[object] = set()
        asked: set[str] = set()
        for _ in range(_MOST_ROUNDS):
            patch = Patch.of(self._edits(sites))
            sites = self._remaining(sites)
            wanted = {label: seen & sites.keys() for label, seen in self._seen_by.items()}
            labels, covered = [], set(proven)
            for label in sorted(wanted.keys() - asked, key=lambda k: (-len(wanted[k]), k)):
                if keys := {_key(sites[site]) for site in wanted[label]} - covered:
                    labels.append(label)
                    covered |= keys
            for label, answer in self._ask(_read_helpers, patch, labels).items():
                own = {site: sites[site] for site in wanted[label]}
                if isinstance(answer, str):
                    refused = {_key(own[site]) for site in self._blamed(own, answer)}
                    why = "a helper may not construct, as when the constructor is private"
                    self._leave((site for site in sites if _key(sites[site]) in refused), why)
                    continue
                asked.add(label)
                made = {site: (helper_name(s.shape), s.construction) for site, s in own.items()}
                strays = {(name, each.type) for name, each in answer - set(made.values())}
                for site, (name, construction) in made.items():
                    if (name, construction.type) in strays:
                        others = (each for each in sites if _key(sites[each]) == _key(own[site]))
                        self._leave(others, "would call another constructor from a helper")
                    elif (name, construction) in answer:
                        proven.add(_key(own[site]))
            sites = self._remaining(sites)
        unproven = (site for site in sites if _key(sites[site]) not in proven)
        self._leave(unproven, "are in templates that no input instantiates")
        return self._remaining(sites)

    def _paying(self, sites: Mapping[_Site, Movable]) -> dict[_Site, Movable]:
        """Headers get no edits, those that share a helper, or all. Then each source file chooses.

        A source file's edits change only its own object, so two builds settle them all.
        """
        trials, users = self._trials, Counter(map(_instance, sites.values()))
        labels = trials.readers({site.path for site in sites})
        in_headers = {site for site in sites if self._is_header(site.path)}
        in_sources = sites.keys() - in_headers
        own = {path: trials.readers([path]) for path in sorted({site.path for site in in_sources})}

        def built(*choices: set[_Site]) -> list[Outcome]:
            patches = (Patch.of(self._edits({s: sites[s] for s in each})) for each in choices)
            return trials.run([(Trial(patch), labels) for patch in patches])

        levels = [set(), {s for s in in_headers if users[_instance(sites[s])] > 1}, in_headers]
        outcomes = built(*(level | in_sources for level in levels))
        failed = [{k for k, found in each.items() if isinstance(found, str)} for each in outcomes]
        best = min(
            (n for n in range(len(levels)) if failed[n] <= failed[0]),
            key=lambda n: trials.linked_bytes({k: outcomes[n][k] for k in {*labels} - failed[0]}),
        )
        (unedited,) = built(levels[best])
        kept = self._best(own, outcomes[best], unedited)
        stays = (in_headers - levels[best]) | {site for site in in_sources if site.path not in kept}
        refused = (site for site in stays if not failed[-1].isdisjoint(trials.readers([site.path])))
        self._leave(refused, f"the build's compiler takes badly ({failure_of(outcomes[-1])})")
        self._leave(stays, "save nothing in a helper")
        return self._remaining(sites)

    def _best(self, own: Mapping[str, list[str]], edited: Outcome, unedited: Outcome) -> set[str]:
        """The source files that keep their edits, after dropping one file's at a time."""

        def size(kept: set[str]) -> int:
            chosen = {label: edited[label] for path in kept for label in own[path]}
            return self._trials.linked_bytes(unedited | chosen)

        kept = {path for path in own if not any(isinstance(edited[k], str) for k in own[path])}
        smallest, is_shrinking = size(kept), True
        while is_shrinking:
            is_shrinking = False
            for path in sorted(kept):
                if (smaller := size(kept - {path})) <= smallest:
                    smallest, kept, is_shrinking = smaller, kept - {path}, True
        return kept if smallest < size(set()) else set()


def _instance(site: Movable) -> object:
    return site.shape, site.construction.type, site.operands


def _key(site: Movable) -> object:
    return _instance(site), site.construction.constructor


def _probe(number: int, site: _Site) -> list[Edit]:
    """A variable that the statement initializes. clang can dump declarations by their names."""
    start, end = site.statement.start, site.statement.closing + 1
    return [
        Edit(start, start, f"do {{ int {_PROBE}{number} = ("),
        Edit(end, end, ", 0); } while (0)"),
    ]


def _read_probes(source: Input) -> list[tuple[int, Movable | str]]:
    found: list[tuple[int, Movable | str]] = []
    for probe in matching_declarations(source, _PROBE):
        throw = next((node for node in probe.walk() if node.kind == "CXXThrowExpr"), None)
        if probe.name.startswith(_PROBE) and throw:
            number = int(probe.name.removeprefix(_PROBE))
            try:
                found.append((number, movable(throw)))
            except NotApplicable as why:
                found.append((number, str(why)))
    return found


def _literal_names(files: Iterable[SourceFile]) -> set[str]:
    """The constant pointers of the project that every declaration sets to a string literal."""
    is_literal: dict[bytes, bool] = {}
    for file in files:
        for name, quote in _CONSTANT_POINTER.findall(file.data):
            is_literal[name] = is_literal.get(name, True) and bool(quote)
    return {name.decode() for name in is_literal if is_literal[name]}


def _read_helpers(source: Input) -> set[_Made]:
    made = set()
    for root in matching_declarations(source, NAMESPACE):
        for node in root.walk():
            if node.kind == "CXXThrowExpr" and node.function:
                with suppress(NotApplicable):  # the template itself
                    made.add((node.function.name, construction_of(node)[1]))
    return made
