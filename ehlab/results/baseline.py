"""A baseline: the findings that a team already knows, in a JSON file that it commits.

An entry has no line number. It names the rule, the file, the function and the code of the line,
so it outlasts edits elsewhere. Where a finding has links, the code of each of those stands for the
line's. An entry accepts one finding, and only while that has got no worse: no other type, throw or
call leads to it, and its level has not risen.
"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ehlab.inputs import formats
from ehlab.results.finding import (
    LEVELS,
    Finding,
    Identity,
    Link,
    code_at,
    identities,
    places,
    relative_name,
    source_file,
    stable_name,
)
from ehlab.support.errors import Error
from ehlab.support.files import write_atomically
from ehlab.support.stored import require_format

FORMAT = 2  # 1 has no links
_MOST_PLACES = 6


class Entry(NamedTuple):
    identity: Identity
    level: str
    types: tuple[str, ...]
    seen: bool = False  # in a real run; `inject` and `flow` both have the rule `terminate`
    links: tuple[str, ...] = ()
    unlikely_links: tuple[str, ...] = ()

    def accepts(self, other: Entry) -> bool:
        is_no_worse = LEVELS.index(other.level) <= LEVELS.index(self.level)
        return is_no_worse and set(other.types) <= set(self.types) and not other.beyond(self)

    def beyond(self, other: Entry) -> Counter[str]:
        """The links that `other` lacks, has fewer times, or has only as unlikely."""
        mine, theirs = (Counter(each.links + each.unlikely_links) for each in (self, other))
        return (mine - theirs) | (Counter(self.links) - Counter(other.links))


class Matches(NamedTuple):
    known: set[int]  # indices of findings
    new: list[Finding]  # the others; one that has outgrown its entry starts with what is new
    gone: list[Entry]  # those with no finding
    shrunk: list[Entry]  # those with links that their findings have lost


def matches(path: Path, findings: Sequence[Finding], root: Path) -> Matches:
    spell = _speller()
    current = list(_entries(findings, root, spell))
    known, unused = _pairs(read(path), current, root)
    new = []
    for index, (finding, entry) in enumerate(zip(findings, current, strict=True)):
        if index in known:
            continue
        alike = [e for e in unused if (e.identity, e.seen) == (entry.identity, entry.seen)]
        if old := min(alike, key=lambda each: entry.beyond(each).total(), default=None):
            unused.remove(old)
        new.append(_outgrown(finding, entry, old, spell) if old else finding)
    shrunk = [old for index, old in known.items() if old.beyond(current[index])]
    return Matches(set(known), new, unused, shrunk)


def _outgrown(finding: Finding, entry: Entry, old: Entry, spell: Callable[[Link], str]) -> Finding:
    """If all that is new would be a note by itself, so is the finding."""
    added = entry.beyond(old)
    links = sorted((e for e in finding.links if spell(e) in added), key=lambda e: not e.is_likely)
    by_type: dict[str, list[Link]] = defaultdict(list)
    for link in links:
        if link.is_likely or not links[0].is_likely:
            by_type[link.type].append(link)
    linked = {each.type for each in finding.links}
    types = [each for each in finding.all_types if each not in old.types and each not in linked]
    news = [*(_described(*each) for each in by_type.items()), *types]
    has_risen = LEVELS.index(finding.level) > LEVELS.index(old.level)
    is_serious = has_risen or types or any(each.is_likely for each in links)
    said = "; ".join(news) or f"it is now of level {finding.level}"
    message = f"New since the baseline: {said}. {finding.message}"
    return replace(finding, message=message, level=finding.level if is_serious else "note")


def _described(type_: str, links: list[Link]) -> str:
    throws = places(((e.file, e.line) for e in links if e.is_throw), _MOST_PLACES)
    calls = places(((e.file, e.line) for e in links if not e.is_throw), _MOST_PLACES)
    return f"{type_}{f' from {throws}' * bool(throws)}{f' through {calls}' * bool(calls)}"


def _pairs(
    unused: list[Entry], current: Sequence[Entry], root: Path
) -> tuple[dict[int, Entry], list[Entry]]:
    """The entry that accepts each finding, by its index, and the entries that are left.

    An entry whose file is no longer there accepts the same function and code in another.
    """
    known: dict[int, Entry] = {}
    largest_first = sorted(enumerate(current), key=lambda each: _size(each[1]), reverse=True)
    for is_moved in (False, True):
        offered: dict[Identity, list[Entry]] = defaultdict(list)
        for entry in sorted(unused, key=_size):
            file = root / entry.identity.file
            name = "" if is_moved and not file.exists() else relative_name(str(file), root)
            offered[entry.identity._replace(file=name)].append(entry)
        for index, entry in largest_first:
            wanted = entry.identity._replace(file="") if is_moved else entry.identity
            candidates = [] if index in known else offered[wanted]
            own_first = sorted(candidates, key=lambda each: each.seen != entry.seen)
            if match := next((each for each in own_first if each.accepts(entry)), None):
                candidates.remove(match)
                known[index] = match
        unused = [entry for entries in offered.values() for entry in entries]
    return known, unused


def _size(entry: Entry) -> tuple[int, ...]:
    links = len(entry.links) + len(entry.unlikely_links)
    return len(entry.types), links, LEVELS.index(entry.level)


def write(
    path: Path, findings: Sequence[Finding], is_checked: Callable[[Entry], bool], root: Path
) -> None:
    """The entries that were not checked stay, so all commands can share one file."""
    entries = read(path) if path.is_file() and path.stat().st_size else []
    current, kept = list(_entries(findings, root, _speller())), list[Entry]()
    for seen in (False, True):
        old, new = ([e for e in listed if e.seen == seen] for listed in (entries, current))
        known, unused = _pairs(old, new, root)
        kept += (entry for entry in unused if not is_checked(entry))
        # A run that could not check an entry may have missed some of its links.
        wider = {index: entry for index, entry in known.items() if not is_checked(entry)}
        kept += (wider.get(index, entry) for index, entry in enumerate(new))
    listed = [
        entry.identity._asdict() | dict(zip(Entry._fields[1:], entry[1:], strict=True))
        for entry in sorted(kept)
    ]
    write_atomically(path, json.dumps({"format": FORMAT, "findings": listed}, indent=1) + "\n")


def read(path: Path) -> list[Entry]:
    if not path.exists():
        raise Error(f"{path}: there is no such baseline; make it with --write-baseline")
    try:
        stored = json.loads(formats.read_text(path))
    except json.JSONDecodeError as error:
        raise Error(f"{path}:{error.lineno}: it is not a baseline: {error.msg}") from None
    if not isinstance(stored, dict) or not isinstance(stored.get("findings"), list):
        raise Error(f"{path}: it is not a baseline, since it has no list of findings")
    require_format(stored, FORMAT, path)
    return [_entry(each, f"{path}: finding {n}") for n, each in enumerate(stored["findings"], 1)]


def _entry(stored: object, where: str) -> Entry:
    match stored:
        case {
            "rule": str(rule),
            "file": str(file),
            "name": str(name),
            "code": str(code),
            "level": level,
            "types": list(types),
            **others,
        } if level in LEVELS:
            identity, seen = Identity(rule, file, name, code), others.get("seen") is True
            lists = (types, others.get("links", []), others.get("unlikely_links", []))
            listed = [tuple(map(str, each)) for each in lists if isinstance(each, list)]
            if len(listed) == len(lists):
                return Entry(identity, level, listed[0], seen, *listed[1:])
    raise Error(f"{where} needs a rule, a file, a name, its code, a level, and lists of the rest")


def _entries(
    findings: Sequence[Finding], root: Path, spell: Callable[[Link], str]
) -> Iterable[Entry]:
    for finding, identity in zip(findings, identities(findings, root), strict=True):
        yield Entry(
            identity._replace(code="") if finding.links else identity,
            finding.level,
            tuple(sorted(finding.all_types)),
            finding.seen,
            *_spelt(finding.links, spell),
        )


def _spelt(
    links: Sequence[Link], spell: Callable[[Link], str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The likely ones, and the others. A template's instances count once."""
    by_line: dict[tuple[str, str, int | None], tuple[bool, int]] = {}
    for link, count in Counter(links).items():
        key = spell(link), link.file, link.line
        is_likely, most = by_line.get(key, (False, 0))
        by_line[key] = is_likely or link.is_likely, max(most, count)
    spelt: tuple[list[str], list[str]] = [], []
    for (text, _, _), (is_likely, count) in by_line.items():
        spelt[not is_likely].extend([text] * count)
    return tuple(sorted(spelt[0])), tuple(sorted(spelt[1]))


def _speller() -> Callable[[Link], str]:
    """What a library's functions are called depends on its version, so a throw names none."""
    read_source, name = cache(source_file), cache(stable_name)

    @cache
    def spell(link: Link) -> str:
        source = f" from {name(link.source)}" if link.source and not link.is_throw else ""
        code = code_at(read_source(link.file), link.line)
        return f"{link.type}{source} in {name(link.name)}: {code}"

    return spell
