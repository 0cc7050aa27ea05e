"""What the code of one file does with its variables and properties.

A call is followed into every function or method of its name in the file, and no further.
"""

from __future__ import annotations

import re
from functools import cached_property
from typing import NamedTuple

from ehlab.ir.analysis.orders import reach
from ehlab.source.ast import FUNCTIONS, Json, Node, TranslationUnit

LOOPS = ("ForStmt", "WhileStmt", "DoStmt", "ObjCForCollectionStmt", "CXXForRangeStmt")
_BRANCHES = ("IfStmt", "SwitchStmt", "ConditionalOperator", "BinaryConditionalOperator")
PLACES = ("DeclRefExpr", "ObjCIvarRefExpr", "MemberExpr", "ArraySubscriptExpr", "UnaryOperator")
NIL = ("IntegerLiteral", "GNUNullExpr", "CXXNullPtrLiteralExpr")
_CALLS = ("CallExpr", "CXXMemberCallExpr", "ObjCMessageExpr")
_WRITES = ("=", "&", "++", "--")
_MUTATORS = re.compile(r"(add|append|insert|push|remove|replace|set|pop|clear|reset|sort)(?![a-z])")


class _Effects(NamedTuple):
    """Of a piece of code alone, without what it calls. The first two hold `_identity` keys."""

    assigned: set[str]
    mutated: set[str]  # sent a message that changes a collection
    callees: set[str]


class Code:
    def __init__(self, unit: TranslationUnit) -> None:
        self.unit = unit
        self.declarations = {n.data["id"]: n for n in unit.nodes if n.kind.endswith("Decl")}
        self._uses: dict[str | None, list[Node]] = {}
        for node in unit.of_kind("DeclRefExpr", "ObjCIvarRefExpr"):
            self._uses.setdefault(node.target, []).append(node)
        self.functions = [n for n in unit.of_kind(*FUNCTIONS) if n.child("CompoundStmt")]
        self._bodies: dict[str, list[Node]] = {}
        for function in self.functions:
            self._bodies.setdefault(function.name or _holder_of(function), []).append(function)
        self._property_of = {
            node.data["ivarDecl"]["name"]: node.data["propertyDecl"]["name"]
            for node in unit.of_kind("ObjCPropertyImplDecl")
            if node.data.get("ivarDecl", {}).get("name")
        }
        self._arguments: dict[tuple[str, int], list[Node]] = {}
        for call in unit.of_kind(*_CALLS):
            has_head = call.data.get("receiverKind", "instance") == "instance"
            for index, argument in enumerate(call.children[has_head:]):
                self._arguments.setdefault((_callee(call), index), []).append(argument)
        self._effects: dict[Node, _Effects] = {}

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

    def changes(self, region: Node, expression: Node) -> bool:
        """Whether `region` assigns to anything that the expression reads, or mutates it."""
        read = {key for node in expression.walk() if (key := self._identity(node))}
        is_element = expression.kind not in (*PLACES, "ObjCPropertyRefExpr")

        def called_by(code: Node) -> list[Node]:
            return [
                f for name in self._effects_of(code).callees for f in self._bodies.get(name, ())
            ]

        return any(
            effects.assigned & read or (is_element and effects.mutated & read)
            for effects in map(self._effects_of, reach([region], called_by))
        )

    def has_getter(self, declared: Json) -> bool:
        """Whether some class in the file writes the property's getter itself."""
        return declared.get("getter", declared)["name"] in self._bodies

    def getter_assigns(self, declared: Json) -> bool:
        getters = self._bodies.get(declared.get("getter", declared)["name"], ())
        own = declared["name"].lower()  # a getter that fills its ivar on first use is steady
        return any(self._effects_of(getter).assigned - {own} for getter in getters)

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

    def _effects_of(self, region: Node) -> _Effects:
        if region in self._effects:
            return self._effects[region]
        assigned, mutated, callees = effects = self._effects[region] = _Effects(set(), set(), set())
        for node in region.walk():
            if is_written(node) and (key := self._identity(node)):
                assigned.add(key)
            if node.kind == "ObjCPropertyRefExpr":
                name = node.data.get("property", {}).get("name", "")
                callees.add(f"set{name[:1].upper()}{name[1:]}:" if is_written(node) else name)
            elif node.kind in _CALLS:
                name = _callee(node)
                is_new = node.children and node.children[0].bare.data.get("selector") == "alloc"
                callees.add("" if is_new else name)  # an initializer sets another object's ivars
                if node.kind == "ObjCMessageExpr" and _MUTATORS.match(name):
                    assigned.add(name.lower().removeprefix("set").rstrip(":"))
                    mutated.update(
                        filter(None, (self._identity(c.bare) for c in node.children[:1]))
                    )
            elif node.kind == "ObjCSubscriptRefExpr" and is_written(node):
                mutated.update(filter(None, [self._identity(node.children[0].bare)]))
        callees.discard("")
        return effects

    def _identity(self, node: Node) -> str | None:
        """What an expression reads or writes. A property, its getter and its ivar count as one."""
        if node.kind in ("ObjCIvarRefExpr", "ObjCPropertyRefExpr"):
            named = node.data.get("decl") or node.data.get("property") or {}
            name = str(named.get("name", ""))
            name = self._property_of.get(name, name) if node.kind == "ObjCIvarRefExpr" else name
            return name.lstrip("_").lower() or None
        if node.kind == "ObjCMessageExpr":
            return _callee(node).lower()
        is_star = node.kind == "UnaryOperator" and node.data["opcode"] == "*"
        if is_star or node.kind in ("ArraySubscriptExpr", "ObjCSubscriptRefExpr"):
            return f"*{self._identity(node.children[0].bare)}"
        declaration = self.declarations.get(node.target or "")
        is_local = is_self(node) or (declaration and declaration.function)
        if node.kind == "DeclRefExpr" and not is_local:  # a global may be declared many times
            return f"::{node.data['referencedDecl'].get('name')}"
        return node.target if node.kind in PLACES else None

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


def _holder_of(block: Node) -> str:
    """The variable that a block literal initializes or is assigned to, by which it is called."""
    for node in block.ancestors():
        if node.kind == "VarDecl":
            return node.name
        if node.data.get("opcode") == "=":
            return str(node.children[0].bare.data.get("referencedDecl", {}).get("name", ""))
        if node.kind.endswith("Stmt") or node.kind in _CALLS:
            break
    return ""


def _callee(call: Node) -> str:
    """A selector, or a function's name; empty for a call through a pointer or a block."""
    if call.kind == "ObjCMessageExpr":
        return str(call.data["selector"])
    head = call.children[0].bare
    return head.name or str(head.data.get("referencedDecl", {}).get("name", ""))
