"""What metadata promises about accesses: type-based tags and `noalias` scopes.

Mirrors `TypeBasedAAResult` in llvm/lib/Analysis/TypeBasedAliasAnalysis.cpp and
`ScopedNoAliasAAResult` in ScopedNoAliasAA.cpp.
"""

from __future__ import annotations

from typing import NamedTuple

from ehlab.ir._instruction import Instruction
from ehlab.ir._module import Module


class _Tag(NamedTuple):
    """An access of type `access`, at `offset` in an object of type `base`."""

    base: str
    access: str
    offset: int
    is_immutable: bool


def are_disjoint(one: Instruction, other: Instruction) -> bool:
    """Whether the two instructions are marked as touching different memory."""
    return _excludes(one, other) or _excludes(other, one) or _differ_in_type(one, other)


def is_immutable(access: Instruction) -> bool:
    tag = _tag(access)
    return tag is not None and tag.is_immutable


def _excludes(one: Instruction, other: Instruction) -> bool:
    items = one.function.module.node_items
    excluded, scopes = one.get_metadata("noalias"), other.get_metadata("alias.scope")
    if not excluded or not scopes:
        return False
    by_domain: dict[str, list[str]] = {}
    for scope in items(scopes):
        by_domain.setdefault(items(scope)[1], []).append(scope)
    return any(set(members) <= set(items(excluded)) for members in by_domain.values())


def _number(item: str) -> int:
    return int(item.split()[-1])


def _tag(inst: Instruction) -> _Tag | None:
    node, module = inst.get_metadata("tbaa"), inst.function.module
    items = module.node_items(node) if node else []
    if len(items) < 3:
        return None
    flag = items[4:5] if _is_sized(module.node_items(items[1])) else items[3:4]
    return _Tag(items[0], items[1], _number(items[2]), bool(flag and _number(flag[0])))


def _is_sized(items: list[str]) -> bool:
    """Whether a type is in the newer format, which opens with its parent and not its name."""
    return len(items) >= 3 and not items[0].startswith('!"')


def _ancestors(type_: str, module: Module) -> list[str]:
    line = [type_]
    while len(items := module.node_items(line[-1])) > 1:
        parent = items[0] if _is_sized(items) else items[1]
        if parent in line:
            break
        line.append(parent)
    return line


def _differ_in_type(one: Instruction, other: Instruction) -> bool:
    mine, theirs, module = _tag(one), _tag(other), one.function.module
    if not mine or not theirs:
        return False
    their_line = _ancestors(theirs.access, module)
    common = next((t for t in _ancestors(mine.access, module) if t in their_line), None)
    if common is None:  # unrelated type systems
        return False
    if _is_sized(module.node_items(mine.access)):
        return common not in (mine.access, theirs.access)
    for outer, inner in ((mine, theirs), (theirs, mine)):
        if outer.base == outer.access == common:
            return False
        offset = _offset_within(outer, inner.base, module)
        if offset is not None:
            is_whole = inner.base in (outer.access, inner.access)
            return offset != inner.offset and not is_whole
    return True


def _offset_within(tag: _Tag, wanted: str, module: Module) -> int | None:
    """Where the access lies in the member of type `wanted` that holds it, if one does."""
    type_, offset, seen = tag.base, tag.offset, set()
    while type_ != wanted:
        items = module.node_items(type_)
        if len(items) < 2 or type_ in seen:
            return None
        seen.add(type_)
        members = list(zip(items[1::2], map(_number, items[2::2] or ["0"]), strict=False))
        type_, start = ([m for m in members if m[1] <= offset] or members[:1])[-1]
        offset -= start
    return offset
