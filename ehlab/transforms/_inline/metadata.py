"""Mirrors `fixupLineNumbers`, `fixupAssignments` and `ScopedAliasMetadataDeepCloner`."""

from __future__ import annotations

import re

from ehlab.ir import Call, Constant, Function, Instruction
from ehlab.ir.syntax import DebugRecord

_NODE = re.compile(r"!\d+")
_INLINED_AT = re.compile(r", inlinedAt: (!\d+)")
_ATOM = re.compile(r", atom(?:Group|Rank): \d+")
_RECORD_NODE = re.compile(r"(?<=[( ])!\d+(?=[,)])")
_SCOPE_LISTS = ("alias.scope", "noalias")
_SCOPE_DECLARATION = "llvm.experimental.noalias.scope.decl"


class MetadataCloner:
    """Rewrites the metadata of the instructions that are copied to one call `site`."""

    def __init__(self, site: Call, callee: Function) -> None:
        self._module = site.function.module
        self._has_own_lines = bool(callee.subprogram)
        self._copies: dict[str, str] = {}
        self._inlined_at = ""
        self._site = site.get_metadata("dbg") or ""
        if not self._site and (scope := site.function.subprogram.ref):
            self._site = self._module.add_node(f"!DILocation(line: 0, scope: {scope})")

    def rewrite(self, inst: Instruction) -> None:
        for kind, node in inst.metadata:
            if kind in _SCOPE_LISTS:
                inst.set_metadata(kind, self._scope_list(node))
            elif kind == "dbg":
                inst.set_metadata(kind, self._location(node) if self._site else None)
            elif kind == "DIAssignID":
                inst.set_metadata(kind, self._fresh(node) if self._site else None)
            elif kind == "llvm.loop":
                inst.set_metadata(kind, self._loop(node))
        # A call that is now direct must have a line, or it could not be inlined in its turn.
        needs_line = isinstance(inst, Call) or not (self._has_own_lines or inst.opcode == "alloca")
        if self._site and needs_line and inst.get_metadata("dbg") is None:
            inst.set_metadata("dbg", self._site)
        if inst.records:
            inst.set_records(map(self._record, inst.records if self._site else ()))
        if isinstance(inst, Call) and inst.callee_name == _SCOPE_DECLARATION:
            inst.set_operand(0, Constant("metadata", self._scope_list(inst.args[0].ref)))

    def _text(self, node: str) -> str:
        return self._module.node(node) or node

    def _location(self, node: str) -> str:
        """`node` with the call site added at the far end of its `inlinedAt` chain."""
        if not self._inlined_at:
            text = _ATOM.sub("", self._text(self._site)).removeprefix("distinct ")
            self._inlined_at = self._module.add_node(f"distinct {text}")
        chain: list[str] = []
        link: str | None = node
        while link and link not in self._copies:
            chain.append(link)
            further = _INLINED_AT.search(self._text(link))
            link = further[1] if further else None
        outer = self._copies[link] if link else self._inlined_at
        for link in reversed(chain):
            text = _INLINED_AT.sub("", self._text(link))
            outer = self._copies[link] = self._module.add_node(f"{text[:-1]}, inlinedAt: {outer})")
        return outer

    def _is_location(self, node: str) -> bool:
        return self._text(node).removeprefix("distinct ").startswith("!DILocation(")

    def _record(self, record: DebugRecord) -> DebugRecord:
        def copy(found: re.Match[str]) -> str:
            if self._is_location(found[0]):
                return self._location(found[0])
            return self._fresh(found[0]) if "!DIAssignID(" in self._text(found[0]) else found[0]

        return record._replace(pieces=tuple(_RECORD_NODE.sub(copy, p) for p in record.pieces))

    def _loop(self, node: str) -> str:
        """A loop's node is its identity, and holds the locations of its start and end."""
        if node not in self._copies:
            items = []
            for item in self._module.node_items(node):
                if not self._is_location(item):
                    items.append("{self}" if item == node else item)
                elif self._site:
                    items.append(self._location(item))
            self._copies[node] = self._module.add_node(f"distinct !{{{', '.join(items)}}}")
        return self._copies[node]

    def _fresh(self, node: str) -> str:
        if node not in self._copies:
            self._copies[node] = self._module.add_node(self._text(node))
        return self._copies[node]

    def _scope_list(self, node: str) -> str:
        """What does not alias within one call may well alias between two."""
        if node not in self._copies:
            scopes = [self._scope(scope) for scope in self._module.node_items(node)]
            self._copies[node] = self._module.add_node(f"!{{{', '.join(scopes)}}}")
        return self._copies[node]

    def _scope(self, node: str) -> str:
        """A scope is its identity, its domain and a name. A domain is the same, with no domain."""
        if node not in self._copies:
            rest = self._module.node_items(node)[1:]
            items = ["{self}", *(self._scope(i) if _NODE.fullmatch(i) else i for i in rest)]
            self._copies[node] = self._module.add_node(f"distinct !{{{', '.join(items)}}}")
        return self._copies[node]
