"""A baseline: the findings that a team already knows, in a JSON file that it commits.

An entry has no line number. It names the rule, the file, the function and the code of the line,
so it outlasts edits elsewhere. It accepts one finding, and only while that has got no worse: no
other type and no other throw gets to it, and its level has not risen.
"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ehlab.inputs import formats
from ehlab.results.finding import (
    LEVELS,
    Finding,
    Identity,
    code_at,
    identities,
    place,
    relative_name,
    source_file,
)
from ehlab.source.text import SourceFile
from ehlab.support.errors import Error
from ehlab.support.files import write_atomically
from ehlab.support.stored import require_format
from ehlab.support.wording import enumerated

FORMAT = 1


class Entry(NamedTuple):
    identity: Identity
    level: str
    types: tuple[str, ...]
    seen: bool = False  # in a real run; `inject` and `flow` both have the rule `terminate`
    throws: tuple[str, ...] = ()  # the type and the code of each, less the unlikely ones

    def accepts(self, other: Entry) -> bool:
        is_no_worse = LEVELS.index(other.level) <= LEVELS.index(self.level)
        has_throws = Counter(other.throws) <= Counter(self.throws)
        return is_no_worse and has_throws and set(other.types) <= set(self.types)


class Matches(NamedTuple):
    known: set[int]  # indices of findings
    unused: list[Entry]
    worse: Sequence[str] = ()  # a sentence on each finding that has outgrown its entry


def matches(path: Path, findings: Sequence[Finding], root: Path) -> Matches:
    known, unused, _ = _matches(read(path), findings, root)
    others, worse = [each for index, each in enumerate(findings) if index not in known], []
    for finding, entry in zip(others, _entries(others, root), strict=True):
        alike = (e for e in unused if (e.identity, e.seen) == (entry.identity, entry.seen))
        if old := next(alike, None):
            unused.remove(old)
            worse.append(f"New in {entry.identity.name} since the baseline: {_news(finding, old)}.")
    return Matches(known, unused, worse)


def _news(finding: Finding, old: Entry) -> str:
    throws = _throws(finding, cache(source_file))
    added = Counter(throws.values()) - Counter(old.throws)
    news = [f"{key[0]} from {place(*key[1:])}" for key, code in throws.items() if code in added]
    news = news or [type_ for type_ in finding.all_types if type_ not in old.types]
    return enumerated(news, 4) if news else f"it is now of level {finding.level}"


def _matches(unused: list[Entry], findings: Sequence[Finding], root: Path) -> Matches:
    """An entry whose file is no longer there accepts the same function and code in another."""
    known = set[int]()
    current = sorted(enumerate(_entries(findings, root)), key=lambda each: -len(each[1].types))
    for is_moved in (False, True):
        offered: dict[Identity, list[Entry]] = defaultdict(list)
        for entry in sorted(unused, key=lambda e: (len(e.types), LEVELS.index(e.level))):
            file = root / entry.identity.file
            name = "" if is_moved and not file.exists() else relative_name(str(file), root)
            offered[entry.identity._replace(file=name)].append(entry)
        for index, entry in current:
            wanted = entry.identity._replace(file="") if is_moved else entry.identity
            candidates = [] if index in known else offered[wanted]
            if match := next((each for each in candidates if each.accepts(entry)), None):
                candidates.remove(match)
                known.add(index)
        unused = [entry for entries in offered.values() for entry in entries]
    return Matches(known, unused)


def write(
    path: Path, findings: Sequence[Finding], is_checked: Callable[[Entry], bool], root: Path
) -> None:
    """The entries that were not checked stay, so all commands can share one file."""
    entries = read(path) if path.is_file() and path.stat().st_size else []
    kept: list[Entry] = []
    for seen in (False, True):
        old, new = [e for e in entries if e.seen == seen], [f for f in findings if f.seen == seen]
        kept += (entry for entry in _matches(old, new, root).unused if not is_checked(entry))
    listed = [
        {**identity._asdict(), "level": level, "types": types, "seen": seen, "throws": throws}
        for identity, level, types, seen, throws in sorted([*kept, *_entries(findings, root)])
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
            if isinstance(throws := others.get("throws", []), list):
                return Entry(identity, level, (*map(str, types),), seen, (*map(str, throws),))
    raise Error(f"{where} needs a rule, a file, a name, its code, a level and its types")


def _entries(findings: Sequence[Finding], root: Path) -> Iterable[Entry]:
    read_source = cache(source_file)
    for finding, identity in zip(findings, identities(findings, root), strict=True):
        types, throws = sorted(finding.all_types), sorted(_throws(finding, read_source).values())
        yield Entry(identity, finding.level, tuple(types), finding.seen, tuple(throws))


def _throws(
    finding: Finding, read_source: Callable[[str], SourceFile | None]
) -> dict[tuple[str, str, int | None], str]:
    """By type and place, so that a template's instances count once."""
    return {
        (type_, file, line): f"{type_} {code_at(read_source(file), line)}"
        for file, line, _, type_ in finding.throws
        if type_
    }
