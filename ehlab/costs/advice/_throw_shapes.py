"""Decide, from clang's AST of one `throw`, how a helper can construct the exception in its place.

The expressions that the programmer wrote (the *operands*) stay where they are, so names, macros,
captures, `__func__` and `__LINE__` mean what they did. What moves is what the compiler adds: the
conversions to `std::string`, the concatenation of strings, the constructor and the throw. Each
operand is passed so that overload resolution sees what it saw. Whatever is not listed here as
harmless keeps the statement where it is.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from ehlab.source.ast import Node
from ehlab.source.text import SourceFile
from ehlab.support.errors import NotApplicable

# How an operand is passed: as `const T`, `const T &`, `T &` or `T &&`.
VALUE, REF, MUTABLE, MOVED = "value", "ref", "mutable", "moved"
ORDER_MATTERS = "have arguments whose order of evaluation could matter"

_TEMPORARY = ("MaterializeTemporaryExpr", "CXXBindTemporaryExpr", "ExprWithCleanups")
_CONSTRUCTIONS = ("CXXConstructExpr", "CXXTemporaryObjectExpr")
_TO_SCALAR = ("LValueToRValue", "ArrayToPointerDecay")
_HARMLESS_CASTS = ("", "NoOp", "DerivedToBase", "ConstructorConversion", *_TO_SCALAR)
_CONSTANTS = frozenset(
    "StringLiteral CharacterLiteral IntegerLiteral FloatingLiteral CXXBoolLiteralExpr CXXThisExpr "
    "CXXNullPtrLiteralExpr GNUNullExpr PredefinedExpr UnaryExprOrTypeTraitExpr".split()
)
_AS_THEIR_PARTS = frozenset(
    "ParenExpr ImplicitCastExpr CStyleCastExpr CXXStaticCastExpr CXXFunctionalCastExpr "
    "ConstantExpr ConditionalOperator CXXDefaultArgExpr MemberExpr ArraySubscriptExpr "
    "InitListExpr".split()
).union(_TEMPORARY)
_SCOPE = re.compile(r"(?:\w*|\(anonymous namespace\))::")
_WRITES = re.compile(r"\+\+|--|=|co_await")
_NOT_MOVED = ("SourceLocExpr", "LambdaExpr", "StmtExpr", "BlockExpr", "CXXStdInitializerListExpr")
_STRING = re.compile(r"(?:const )?std::(?:__\w+::)?basic_string<\w+>")
_OF_STRINGS = re.compile(r"(?:const )?std::(?:__\w+::)?(?:basic_string(?:_view)?|allocator)<\w+>")
_CHARACTER = r"(?:char|wchar_t|char\d+_t)"
_TEXT = re.compile(rf"(?:const )?{_CHARACTER}(?: \*)?")
_SCALAR = re.compile(
    rf".*\*|std::nullptr_t|(?:(?:{_CHARACTER}|bool|(?:un)?signed|short|int|long|float|double) ?)+"
)
# A constant converts quietly where a variable of its type would get a warning, but not in these.
_WIDENINGS = re.compile(r"(?:bool|char|short|int|long) to (?:int|long|long long)|float to double")
_OF_LIBRARY = re.compile(r"(?:basic_string<.*>|w?string) \(")  # the type of `+` and of `to_string`
_LOOKALIKE = re.compile(
    rb"(?<![\w:])(?:w?string|basic_string<[^;{}]*>|auto)\s+(?:\w+::)*(operator\s*\+|to_string)\s*\("
)
_STRING_QUERIES = ("c_str", "data", "size", "length")


class Shape(NamedTuple):
    """What a helper does. Each argument is one operand, or several strings that are joined."""

    is_braced: bool
    arguments: tuple[tuple[str, ...], ...]


class Construction(NamedTuple):
    type: str
    constructor: str  # its type, which tells it from its overloads


class Movable(NamedTuple):
    shape: Shape
    construction: Construction
    operands: tuple[str, ...]  # their types, which choose the helper's instance
    pluses: tuple[int, ...]  # of each `+` that joins strings, in bytes from the `throw`
    literals: tuple[str, ...]  # constant pointers; it can move only if each is at a string literal
    library: tuple[str, ...]  # the functions that are taken to be the standard library's


class _Order(IntEnum):
    """How much it matters when something is evaluated."""

    FIXED, READS, WRITES = range(3)


class _Operand(NamedTuple):
    mode: str
    type: str
    order: _Order


def construction_of(throw: Node) -> tuple[Node, Construction]:
    node = throw.children[0]
    while node.children and (
        _is_elided(node) or node.kind in (*_TEMPORARY, "CXXFunctionalCastExpr")
    ):
        node = node.children[0]
    if node.kind == "CXXUnresolvedConstructExpr":
        raise NotApplicable("depend on a template's parameters")
    if node.kind not in _CONSTRUCTIONS or "..." in node.data["ctorType"]["qualType"]:
        raise NotApplicable("call no plain constructor")
    return node, Construction(_unqualified(node), node.data["ctorType"]["qualType"])


def lookalikes(files: Iterable[SourceFile]) -> set[str]:
    """Those of `operator+` and `to_string` that the user declares too, in a way that the AST of a
    call does not tell from the library's."""
    found = (each[1] for file in files for each in _LOOKALIKE.finditer(file.code))
    return {"operator+" if name.endswith(b"+") else "to_string" for name in found}


def movable(throw: Node) -> Movable:
    """The error says, of several such statements, why they stay."""
    node, construction = construction_of(throw)
    ends = (throw.data["range"]["begin"], *throw.children[0].data["range"].values())
    if not all("offset" in end for end in ends):
        raise NotApplicable("are written through a macro")
    for each in node.walk():
        is_unseen = each.kind == "CXXDefaultArgExpr" and not each.children  # an older clang
        if each.kind in _NOT_MOVED or is_unseen or "source_location" in each.canonical_type:
            raise NotApplicable("take their own place in the source, or a lambda or a list")
        if each.kind == "CXXBindTemporaryExpr" and not _OF_STRINGS.fullmatch(each.canonical_type):
            raise NotApplicable("have a temporary whose destructor would run at another time")
    reader = _Reader(ends[0]["offset"])
    given = [each for each in node.children if each.kind != "CXXDefaultArgExpr"]
    arguments = [reader.argument(each) for each in given]
    operands = [operand for argument in arguments for operand in argument]
    orders = [operand.order for operand in operands]
    orders += map(reader.order, node.children[len(given) :])
    if _Order.WRITES in orders and sum(order > _Order.FIXED for order in orders) > 1:
        raise NotApplicable(ORDER_MATTERS)
    modes = tuple(tuple(operand.mode for operand in argument) for argument in arguments)
    shape = Shape(bool(node.data.get("list")), modes)
    types = tuple(operand.type for operand in operands)
    is_ordered = _Order.WRITES in orders and len(orders) > 1
    literals = tuple(reader.literals) if is_ordered else ()
    calls = [each for each in node.walk() if each.kind in ("CallExpr", "CXXOperatorCallExpr")]
    names = ("operator+", "to_string")
    library = tuple(name for name in names if any(_is_of_library(call, name) for call in calls))
    return Movable(shape, construction, types, tuple(reader.pluses), literals, library)


def _unqualified(node: Node) -> str:
    """Its type with no scopes, since clang prints those that were written."""
    return _SCOPE.sub("", node.canonical_type.removeprefix("const "))


def _is_elided(node: Node) -> bool:
    """A copy that C++14 may leave out, or the `const` that it adds."""
    return bool(node.data.get("elidable")) or _cast(node) == "NoOp"


def _cast(node: Node) -> str:
    return str(node.data["castKind"]) if node.kind == "ImplicitCastExpr" else ""


def _is_const(node: Node) -> bool:
    type_ = node.canonical_type
    return type_.endswith("*const") or (type_.startswith("const ") and not type_.endswith("*"))


def _callee(call: Node) -> Node:
    return call.children[0].bare


def _is_of_library(call: Node, name: str) -> bool:
    callee = _callee(call)
    is_named = callee.data.get("referencedDecl", {}).get("name") == name
    return is_named and bool(_OF_LIBRARY.match(callee.type))


def _is_concatenation(node: Node) -> bool:
    if node.kind != "CXXOperatorCallExpr" or not _is_of_library(node, "operator+"):
        return False
    types = [each.canonical_type for each in node.children[1:]]
    return all(_STRING.fullmatch(each) or _TEXT.fullmatch(each) for each in types)


def _implicit_steps(node: Node) -> Iterator[Node]:
    """From an argument down to what was written, which is the last."""
    yield node
    while node.kind in (*_TEMPORARY, "ImplicitCastExpr", "CXXConstructExpr"):
        if node.data.get("list") or not node.children:
            raise NotApplicable("have an argument in braces")
        yield (node := node.children[0])


class _Reader:
    def __init__(self, start: int) -> None:
        self.pluses: list[int] = []
        self.literals: list[str] = []
        self._start = start

    def argument(self, node: Node) -> list[_Operand]:
        joined: list[_Operand] = []
        *steps, written = _implicit_steps(node)
        while _is_concatenation(written):  # it nests to the left
            plus = _callee(written).data["range"]["begin"]
            if "offset" not in plus or not all(_STRING.fullmatch(s.canonical_type) for s in steps):
                break
            self.pluses.append(plus["offset"] - self._start)
            joined.insert(0, self._operand(written.children[2], is_read=True))
            node = written.children[1]
            *steps, written = _implicit_steps(node)
        return [self._operand(node, is_read=bool(joined)), *joined]

    def _operand(self, node: Node, is_read: bool) -> _Operand:
        """`is_read` says that the helper reads the characters of this string."""
        *steps, written = _implicit_steps(node)
        for step in steps:
            self._require_harmless(step, written)
        is_string = bool(_STRING.fullmatch(written.canonical_type))
        casts = [_cast(step) for step in steps]
        is_converted = any(s.kind == "CXXConstructExpr" and not _is_elided(s) for s in steps)
        is_converted |= any(cast not in ("", "NoOp", "DerivedToBase") for cast in casts)
        is_bound = node.data["valueCategory"] != "prvalue" and not is_converted
        category = written.data["valueCategory"]
        if scalar := next((step for step in reversed(steps) if _cast(step) in _TO_SCALAR), None):
            mode = VALUE
        elif is_string and (is_read or not is_bound):  # `+` takes the characters out of an rvalue
            mode = REF if category == "lvalue" else MOVED
        elif is_bound and _is_const(node):
            mode = REF
        elif is_bound:
            mode = MUTABLE if category == "lvalue" else MOVED
        elif category == "lvalue":  # an object that is copied into a parameter
            mode = REF
        elif _SCALAR.fullmatch(written.canonical_type) or _is_enumerator(written) or any(casts):
            mode = VALUE
        else:
            raise NotApplicable("have an argument that would have to be copied once more")
        if mode == REF and not is_string and any(map(_is_constant_variable, written.walk())):
            raise NotApplicable("pass a constant that may have no address")
        order = _Order.WRITES if category == "xvalue" else self.order(scalar or written)
        is_copied = any(step.kind == "CXXConstructExpr" for step in steps)
        if (is_read or is_copied) and not self._has_fixed_contents(written):
            order = max(order, _Order.READS)
        return _Operand(mode, _unqualified(scalar or written), order)

    @staticmethod
    def _require_harmless(step: Node, written: Node) -> None:
        """A conversion that can move into the helper."""
        cast, inner = _cast(step), step.children[0].canonical_type.removeprefix("const ")
        if step.kind == "CXXConstructExpr":
            is_copy = step.canonical_type.removeprefix("const ") == inner and not step.children[1:]
            is_plain_copy = is_copy and step.data["ctorType"]["qualType"].endswith("&) noexcept")
            is_harmless = bool(_OF_STRINGS.fullmatch(step.canonical_type)) or (
                is_plain_copy and written.data["valueCategory"] == "lvalue"
            )
        elif cast in ("IntegralCast", "FloatingCast"):
            is_enum = not _SCALAR.fullmatch(inner)
            is_harmless = is_enum or bool(_WIDENINGS.fullmatch(f"{inner} to {step.canonical_type}"))
        elif cast == "NullToPointer":
            is_harmless = written.kind == "CXXNullPtrLiteralExpr"
        else:
            is_harmless = cast in _HARMLESS_CASTS
        if not is_harmless or "volatile" in step.canonical_type + written.canonical_type:
            raise NotApplicable("convert an argument in a way that a helper might not")

    def _has_fixed_contents(self, node: Node) -> bool:
        """Whether no other operand can change the characters that it has, or points at."""
        node, declared = node.bare, node.bare.data.get("referencedDecl", {})
        if declared.get("kind") == "VarDecl":
            type_ = declared["type"]["qualType"]
            if is_pointer := type_.endswith("*const"):
                self.literals.append(declared["name"])
            return is_pointer or bool(re.fullmatch(r"const \w+\[\d+\]", type_))
        is_own = node.data["valueCategory"] == "prvalue" and not node.canonical_type.endswith("*")
        return is_own or node.kind in ("StringLiteral", "PredefinedExpr")

    def order(self, node: Node) -> _Order:
        return max(map(self._own_order, node.walk()))

    def _own_order(self, node: Node) -> _Order:
        kind = node.kind
        if _cast(node) == "LValueToRValue":
            read = node.children[0].bare
            declared = read.data.get("referencedDecl", {}).get("type", {}).get("qualType", "&")
            is_constant = _is_const(read) and not declared.endswith("&")
            is_constant &= read.data.get("referencedDecl", {}).get("kind") != "BindingDecl"
            if "volatile" in read.canonical_type:
                return _Order.WRITES
            return _Order.FIXED if is_constant else _Order.READS
        if kind in _CONSTANTS or kind in _AS_THEIR_PARTS or kind == "DeclRefExpr":
            return _Order.FIXED
        if kind in ("UnaryOperator", "BinaryOperator"):
            return _Order.WRITES if _WRITES.fullmatch(node.data["opcode"]) else _Order.FIXED
        if kind in _CONSTRUCTIONS and _OF_STRINGS.fullmatch(node.canonical_type):
            given = [each for each in node.children if each.kind != "CXXDefaultArgExpr"]
            if any(each.data["valueCategory"] == "xvalue" for each in given):  # it may move from it
                return _Order.FIXED if node.data.get("elidable") else _Order.WRITES
            return _Order.FIXED if all(map(self._has_fixed_contents, given)) else _Order.READS
        if kind == "CXXMemberCallExpr" and (member := _callee(node)).name in _STRING_QUERIES:
            is_of_string = _STRING.fullmatch(member.children[0].canonical_type)
            return _Order.READS if is_of_string else _Order.WRITES
        if kind == "CallExpr" and _is_of_library(node, "to_string"):
            return _Order.FIXED
        return _Order.READS if _is_concatenation(node) else _Order.WRITES


def _is_constant_variable(node: Node) -> bool:
    """Before C++17, a static member needs a definition only once a reference to it is kept."""
    declared = node.data.get("referencedDecl", {})
    is_variable = declared.get("kind") == "VarDecl" and "&" not in declared["type"]["qualType"]
    return is_variable and _is_const(node)


def _is_enumerator(node: Node) -> bool:
    return bool(node.bare.data.get("referencedDecl", {}).get("kind") == "EnumConstantDecl")
