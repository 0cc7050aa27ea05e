"""What the syntax of one file says of its variables and properties."""

from __future__ import annotations

import re
from functools import cached_property

from ehlab.source.ast import FUNCTIONS, Json, Node, TranslationUnit

LOOPS = ("ForStmt", "WhileStmt", "DoStmt", "ObjCForCollectionStmt", "CXXForRangeStmt")
_BRANCHES = ("IfStmt", "SwitchStmt", "ConditionalOperator", "BinaryConditionalOperator")
PLACES = ("DeclRefExpr", "ObjCIvarRefExpr", "MemberExpr", "ArraySubscriptExpr", "UnaryOperator")
NIL = ("IntegerLiteral", "GNUNullExpr", "CXXNullPtrLiteralExpr")
CALLS = ("CallExpr", "CXXMemberCallExpr", "ObjCMessageExpr")
_WRITES = ("=", "&", "++", "--")


class Code:
    def __init__(self, unit: TranslationUnit) -> None:
        self.unit = unit
        self.declarations = {n.data["id"]: n for n in unit.nodes if n.kind.endswith("Decl")}
        self._uses: dict[str | None, list[Node]] = {}
        for node in unit.of_kind("DeclRefExpr", "ObjCIvarRefExpr"):
            self._uses.setdefault(node.target, []).append(node)
        # The implicit class of a lambda at file scope has the lambda's body a second time.
        twins = {n for class_ in unit.nodes if class_.data.get("isImplicit") for n in class_.walk()}
        defined = (node for node in unit.of_kind(*FUNCTIONS) if node.child("CompoundStmt"))
        self.functions = [node for node in defined if node not in twins]
        self._arguments: dict[tuple[str, int], list[Node]] = {}
        for call in unit.of_kind(*CALLS):
            has_head = call.data.get("receiverKind", "instance") == "instance"
            for index, argument in enumerate(call.children[has_head:]):
                self._arguments.setdefault((_callee(call), index), []).append(argument)

    def uses_of(self, declaration: Node) -> list[Node]:
        return self._uses.get(declaration.data["id"], [])

    def tests_of(self, read: Node) -> list[Node]:
        """Where the value is tested for nil, directly or in a variable that it initializes."""
        holder = read.wrapped.parent
        values = self.uses_of(holder) if holder and holder.kind == "VarDecl" else [read]
        return list(filter(is_tested, values))

    def arguments_for(self, callee: str, index: int) -> list[Node]:
        """What the calls in the file pass to a function or a selector, at one position."""
        return self._arguments.get((callee, index), [])

    def is_weak(self, node: Node) -> bool:
        if node.kind in PLACES:
            return node.ownership == "weak"
        declared = self.properties_read_by(node)
        return bool(declared) and all("weak" in each for each in declared)

    def is_stored_property(self, node: Node) -> bool:
        """Whether it reads a property that owns its value, and so does not make a new one."""
        declared = self.properties_read_by(node)
        return bool(declared) and all({"strong", "retain", "copy"} & set(p) for p in declared)

    def is_object_property(self, node: Node) -> bool:
        declared = self.properties_read_by(node)
        types = (Node(each).canonical_type for each in declared)
        return bool(declared) and all(re.search(r"\bid\b|\*|\^", type_) for type_ in types)

    def properties_read_by(self, node: Node) -> list[Json]:
        """`x.name` gives its property, and `[x name]` all that have the name."""
        if node.kind == "ObjCPropertyRefExpr" and node.target in self.unit.properties:
            return [self.unit.properties[node.target]]
        if node.kind == "ObjCMessageExpr" and node.data.get("receiverKind") == "instance":
            return self._properties_by_name.get(node.data["selector"], [])
        return []

    @cached_property
    def _properties_by_name(self) -> dict[str, list[Json]]:
        named: dict[str, list[Json]] = {}
        for declared in self.unit.properties.values():
            named.setdefault(declared["name"], []).append(declared)
        return named


def is_written(node: Node) -> bool:
    """Whether it is assigned to, or has its address taken."""
    outer = node
    while outer.parent and outer.parent.kind == "ParenExpr":
        outer = outer.parent
    user = outer.parent
    if not user or user.children[0] is not outer:
        return False
    return user.kind == "CompoundAssignOperator" or user.data.get("opcode") in _WRITES


def is_tested(use: Node) -> bool:
    """Whether it is a condition, or is compared."""
    user = use.wrapped.parent
    if not user:
        return False
    if user.kind in ("ForStmt", "WhileStmt", "DoStmt"):
        return True
    is_condition = user.kind in _BRANCHES and user.children[0] is use.wrapped
    return is_condition or user.data.get("opcode") in ("!", "==", "!=", "&&", "||")


def is_branch(node: Node) -> bool:
    return node.kind in _BRANCHES or node.data.get("opcode") in ("&&", "||")


def is_self(node: Node) -> bool:
    return bool(node.bare.data.get("referencedDecl", {}).get("name") == "self")


def dereferences(node: Node) -> bool:
    """Whether evaluating it crashes on a null pointer, which a message does not."""
    if node.kind == "ObjCIvarRefExpr":
        return not is_self(node.children[0])
    is_star = node.kind == "UnaryOperator" and node.data["opcode"] == "*"
    return is_star or node.kind == "ArraySubscriptExpr" or bool(node.data.get("isArrow"))


def _callee(call: Node) -> str:
    """A selector, or a function's name; empty for a call through a pointer or a block."""
    if call.kind == "ObjCMessageExpr":
        return str(call.data["selector"])
    head = call.children[0].bare
    return head.name or str(head.data.get("referencedDecl", {}).get("name", ""))
