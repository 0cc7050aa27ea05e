"""A baseline: the findings that a team already knows, in a JSON file that it commits.

An entry has no line number. It names the rule, the file, the function and the code of the line,
so it outlasts edits elsewhere. It accepts one finding, and only while that has got no worse.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ehlab.inputs import formats
from ehlab.results.finding import LEVELS, Finding, Identity, identities, relative_name
from ehlab.support.errors import Error
from ehlab.support.files import write_atomically
from ehlab.support.stored import require_format

FORMAT = 1


class Entry(NamedTuple):
    identity: Identity
    level: str
    types: tuple[str, ...]

    def accepts(self, other: Entry) -> bool:
        is_no_worse = LEVELS.index(other.level) <= LEVELS.index(self.level)
        return is_no_worse and set(other.types) <= set(self.types)


class Matches(NamedTuple):
    known: set[int]  # indices of findings
    unused: list[Entry]


def matches(path: Path, findings: Sequence[Finding], root: Path) -> Matches:
    """An entry whose file is no longer there accepts the same function and code in another."""
    unused, known = read(path), set[int]()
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


def write(path: Path, findings: Sequence[Finding], checked: Collection[str], root: Path) -> None:
    """The entries of rules that were not `checked` stay, so all commands can share one file."""
    has_entries = path.is_file() and path.stat().st_size
    unused = matches(path, findings, root).unused if has_entries else []
    kept = [entry for entry in unused if entry.identity.rule not in checked]
    listed = [
        {**identity._asdict(), "level": level, "types": types}
        for identity, level, types in sorted([*kept, *_entries(findings, root)])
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
        } if level in LEVELS:
            return Entry(Identity(rule, file, name, code), level, tuple(map(str, types)))
    raise Error(f"{where} needs a rule, a file, a name, its code, a level and its types")


def _entries(findings: Sequence[Finding], root: Path) -> Iterable[Entry]:
    for finding, identity in zip(findings, identities(findings, root), strict=True):
        yield Entry(identity, finding.level, tuple(sorted(finding.all_types)))
