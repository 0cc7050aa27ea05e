"""Give each of a set of symbols the shortest label that tells it from the others.

A demangled name is a tree of parts that can be folded away: outer scopes, parameters, and template
arguments at any depth. Each label starts with them folded. While several symbols share a label,
the shallowest part in which they differ is unfolded in all of them, and nothing else is.
"""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from ehlab.ir.symbols import split_symbol

_SHORT = 36  # characters; a name or a list of parameters this short is shown whole
_DEEPEST = 12  # a difference that lies deeper would not read well, so a number stands for it
_OPERATOR = r"\boperator ?(?:\(\)|<=>|<<=?(?=[(<\s\[]|$)|>>=?|->\*?|[<>]=?)"
_BRACKET = re.compile(rf"{_OPERATOR}|->|[<>()]")
_GROUP = "\0"  # stands for a bracketed group in the outline of a text
_SCOPES = re.compile(rf"(?:[\w$'{{}}{_GROUP}]+(?: const)?::)+")
_UNNAMED_CLASS = re.compile(r"'lambda|'unnamed|\$_\d|<lambda|\{\{?closure")
_RUST_HASH = re.compile(r"17h([0-9a-f]{4})[0-9a-f]{12}E")
_VARIANTS = {"C1": "complete", "C2": "base", "D0": "deleting", "D1": "complete", "D2": "base"}

Path = tuple[int, ...]
Kind = Literal["symbol", "prefix", "scopes", "parameters", "group", "type"]


class _Part(NamedTuple):
    kind: Kind
    text: str
    slot: int = 0  # parts of two names are compared where their slots are the same
    starts_unfolded: bool = False


# The slots of a symbol's parts, in the order in which a difference between them is preferred.
_OUTER_SCOPES, _PARAMETERS, _NAME, _CLASS, _PREFIX = range(5)


def distinct_labels(demangled: Mapping[str, str], longest: int = 72) -> dict[str, str]:
    """Labels of at most `longest` characters, by linkage name, from the demangled names.

    Overloads get the parameters that differ, as in `put(…, int)`, and instances of a template the
    arguments that do. Symbols that the source spells alike end in `[base]`, `[deleting]` or `#2`.
    """
    roots = {name: _Part("symbol", text or name) for name, text in demangled.items()}
    unfolded: dict[str, set[Path]] = {name: set() for name in roots}
    labels = {name: _render(root, (), set()) for name, root in roots.items()}
    pending = _collisions(labels, labels)
    while pending:
        names = pending.pop()
        if path := _first_difference([roots[name] for name in names]):
            for name in names:
                unfolded[name].update(path[:end] for end in range(1, len(path) + 1))
                labels[name] = _render(roots[name], (), unfolded[name])
            pending += [rest for rest in _collisions(names, labels) if len(rest) < len(names)]
    return _numbered({name: _clip(label, longest) for name, label in labels.items()}, longest)


def _collisions(names: Iterable[str], labels: Mapping[str, str]) -> list[list[str]]:
    sharing = defaultdict(list)
    for name in names:
        sharing[labels[name]].append(name)
    return [group for group in sharing.values() if len(group) > 1]


def _first_difference(roots: list[_Part]) -> Path | None:
    """The shallowest part that reads differently in these names once it is unfolded."""
    queue: deque[tuple[Path, list[_Part | None]]] = deque([((), list(roots))])
    in_prefix = None
    while queue:
        path, parts = queue.popleft()
        if path and len({part and _render(part, (), set(), whole=False) for part in parts}) > 1:
            if path[0] != _PREFIX:
                return path
            in_prefix = in_prefix or path
        children = [
            {child.slot: child for child in _pieces(part) if isinstance(child, _Part)}
            for part in parts
            if part
        ]
        for slot in sorted({slot for each in children for slot in each}):
            same_slot = [each.get(slot) for each in children]
            if len(path) < _DEEPEST and len(set(same_slot)) > 1:
                queue.append(((*path, slot), same_slot))
    return in_prefix


def _render(part: _Part, path: Path, unfolded: set[Path], whole: bool = True) -> str:
    """With `whole`, a short list of parameters shows every one of them."""
    pieces = _pieces(part)
    if whole and part.kind == "parameters":
        every = {(*path, piece.slot) for piece in pieces if isinstance(piece, _Part)}
        text = _render(part, path, unfolded | every, whole=False)
        if len(text) <= _SHORT:
            return text
    texts = []
    for piece in pieces:
        if isinstance(piece, str):
            texts.append(piece)
        elif piece.starts_unfolded or (*path, piece.slot) in unfolded:
            texts.append(_render(piece, (*path, piece.slot), unfolded))
        else:
            texts.append(_folded(piece))
    return re.sub("…(?:, …)+", "…", "".join(texts))


def _folded(part: _Part) -> str:
    if part.kind == "group":
        return part.text if len(part.text) <= len("(&)") else f"{part.text[0]}…{part.text[-1]}"
    return "…" if part.kind == "type" else ""


@lru_cache(maxsize=1 << 14)
def _pieces(part: _Part) -> tuple[str | _Part, ...]:
    """What an unfolded part consists of: plain text, and smaller parts."""
    if part.kind == "symbol":
        return tuple(_symbol_pieces(part.text))
    if part.kind in ("group", "parameters"):
        return tuple(_list_pieces(part))
    return tuple(_type_pieces(part.text, fold_scopes=part.kind != "scopes"))


def _symbol_pieces(text: str) -> Iterator[str | _Part]:
    prefix, name, parameters, clone_suffix = split_symbol(text)
    yield _Part("prefix", prefix, _PREFIX)
    scopes = _split(name, "::")
    if len(name) <= _SHORT or name.startswith(("-[", "+[")):
        yield name
    else:
        kept = _scopes_to_keep(scopes)
        yield _Part("scopes", "".join(f"{scope}::" for scope in scopes[:-kept]), _OUTER_SCOPES)
        yield _Part("scopes", "".join(f"{scope}::" for scope in scopes[-kept:-1]), _CLASS, True)
        yield _Part("scopes", scopes[-1], _NAME, True)
    yield _Part("parameters", parameters, _PARAMETERS)
    yield clone_suffix


def _scopes_to_keep(scopes: list[str]) -> int:
    """The name and its class; for a lambda, the function that it is written in too."""
    if scopes[-1].startswith("drop_in_place<"):
        return 1
    return 3 if len(scopes) > 1 and _UNNAMED_CLASS.match(scopes[-2]) else 2


def _list_pieces(part: _Part) -> Iterator[str | _Part]:
    if not part.text:
        return
    end = part.text.rfind(")") if part.kind == "parameters" else len(part.text) - 1
    items = [item.strip() for item in _split(part.text[1:end], ",") if item.strip()]
    yield part.text[0]
    for slot, item in enumerate(items):
        if slot:
            yield ", "
        yield _Part("type", item, slot, part.starts_unfolded)
    yield part.text[end:]


def _type_pieces(text: str, fold_scopes: bool) -> Iterator[str | _Part]:
    """Groups have the odd slots and scopes the even ones, so that each kind lines up."""
    outline, groups = _outline(text)
    remaining = iter(groups)
    group_slot, scopes_slot, position = 1, 0, 0
    marks = f"{_SCOPES.pattern}|{_GROUP}" if fold_scopes else _GROUP
    for found in re.finditer(marks, outline):
        before = outline[position : found.start()]
        yield before
        if found[0] == _GROUP:
            # In Rust, `<T as Trait>::method` and `drop_in_place<T>` say nothing without their T.
            is_vital = not fold_scopes and (before in ("", "::") or before == "drop_in_place")
            yield _Part("group", next(remaining), group_slot, is_vital)
            group_slot += 2
        else:
            yield _Part("scopes", _fill(found[0], remaining), scopes_slot)
            scopes_slot += 2
        position = found.end()
    yield outline[position:]


@lru_cache(maxsize=1 << 12)
def _outline(text: str) -> tuple[str, tuple[str, ...]]:
    """`text` with a stand-in for each outermost `<…>` or `(…)`, and those groups."""
    text = text.replace(_GROUP, "\ufffd")
    plain, groups = [], []
    depth = start = position = 0
    for found in _BRACKET.finditer(text):
        if found[0] in ("<", "("):
            start = start if depth else found.start()
            depth += 1
        elif found[0] in (">", ")") and depth:
            depth -= 1
            if not depth:
                plain.append(text[position:start])
                groups.append(text[start : found.end()])
                position = found.end()
    return _GROUP.join([*plain, text[position:]]), tuple(groups)


def _fill(outline: str, groups: Iterator[str]) -> str:
    return re.sub(_GROUP, lambda _: next(groups), outline)


def _split(text: str, separator: str) -> list[str]:
    """At the separators that are outside all brackets."""
    outline, groups = _outline(text)
    remaining = iter(groups)
    return [_fill(piece, remaining) for piece in outline.split(separator)]


def _clip(label: str, longest: int) -> str:
    if len(label) <= longest:
        return label
    head = longest // 2
    return f"{label[:head]}…{label[len(label) - (longest - head - 1) :]}"


def _numbered(labels: dict[str, str], longest: int) -> dict[str, str]:
    """Tell apart what still reads alike, by what the linkage names say or else by a number."""
    taken = set(labels.values())
    for names in _collisions(labels, labels):
        columns = zip(*names, strict=False)
        shared = next((index for index, each in enumerate(columns) if len(set(each)) > 1), 0)
        for number, name in enumerate(sorted(names), 1):
            variant = _VARIANTS.get(name[shared - 1 : shared + 1])
            rust_hash = _RUST_HASH.search(name)
            mark = f" [{variant}]" if variant else f" #{rust_hash[1] if rust_hash else number}"
            while (label := _clip(labels[name], longest - len(mark)) + mark) in taken:
                number += 1
                mark = f" #{number}"
            taken.add(label)
            labels[name] = label
    return labels
