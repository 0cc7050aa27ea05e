"""What one object file puts into a linked program, and the size of a program of many.

A linker keeps one copy of each inline function, and of each string. So a footprint has the bytes
that are the file's own, and by name those that other files may bring too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ehlab.costs._attribution import ModuleCost
from ehlab.costs._measurement import MERGED_BY_LINKER
from ehlab.llvm.objects import ObjectFile
from ehlab.llvm.unwind_tables import frames, index_of
from ehlab.support.text import to_text

_OWN = ""
_SEARCH_TABLE_ENTRY = 8  # bytes of `.eh_frame_hdr` for each FDE
# In a shared library, by the size of a pointer. A symbol has an entry, a hash and a version; and
# a function that is called through the PLT has a stub, a slot and a relocation.
_DYNAMIC_SYMBOL = {4: 16 + 4 + 2, 8: 24 + 4 + 2}
_PLT_ENTRY = {4: 16 + 4 + 8, 8: 16 + 8 + 24}


class Footprint(NamedTuple):
    own: int
    shared: dict[str, int]
    warnings: int = 0  # of the compiler that made it, where that is the build's own

    @property
    def size(self) -> int:
        return self.own + sum(self.shared.values())


def linked_bytes(footprints: Iterable[Footprint]) -> int:
    """In the order of the link, whose first copy of anything is the one that stays."""
    listed = list(footprints)
    kept: dict[str, int] = {}
    for footprint in reversed(listed):
        kept |= footprint.shared
    return sum(footprint.own for footprint in listed) + sum(kept.values())


def footprint_of_cost(cost: ModuleCost) -> Footprint:
    """Code and tables alone, in any format."""
    sizes: Counter[str] = Counter()
    for function in (*cost.functions.values(), cost.rest):
        name = function.name if function.linkage in MERGED_BY_LINKER else _OWN
        sizes[name] += sum(function.sizes)
    return Footprint(sizes.pop(_OWN, 0), dict(sizes))


def footprint_of_elf(image: ObjectFile, is_for_shared_library: bool) -> Footprint:
    """All that is loaded: code with its alignment, tables, data, and dynamic symbols."""
    sizes: Counter[str] = Counter()
    for section in image.sections.values():
        if not section.is_loaded or section.table == "eh_frame":
            continue
        if section.has_strings:
            for string in set(section.data.split(b"\0")):
                sizes[f"string {to_text(string)}"] = len(string) + 1
        else:
            padding = -len(section.data) % section.alignment if section.is_code else 0
            sizes[section.group] += len(section.data) + padding
    # An FDE goes with its function. The linker merges CIEs, so the few that stay are left out.
    for frame in frames(image):
        if index_of(image, frame) == "eh_frame":
            group = image.sections[frame.code.section].group
            sizes[group] += frame.unwind[0].size + _SEARCH_TABLE_ENTRY
    if is_for_shared_library:
        exported = [s for s in image.symbols if s.linkage != "internal" and not s.is_hidden]
        for name in (*image.imports, *(symbol.name for symbol in exported)):
            sizes[f"symbol {name}"] = _DYNAMIC_SYMBOL[image.pointer_size] + len(name) + 1
        inline = (each.name for each in exported if each.is_function and each.linkage == "weak")
        for name in (*image.imports, *inline):
            sizes[f"stub {name}"] = _PLT_ENTRY[image.pointer_size]
    return Footprint(sizes.pop(_OWN, 0), dict(sizes))
