"""What a loop's header says: whether it will take a first turn, and whether it counts its turns."""

from __future__ import annotations

import itertools
import re

from ehlab.arc.advice._code import CALLS, LOOPS, Code, is_written
from ehlab.source.ast import Node
from ehlab.support.text import to_text

_OPERANDS = frozenset(
    "DeclRefExpr ObjCIvarRefExpr MemberExpr IntegerLiteral ImplicitCastExpr CStyleCastExpr "
    "ParenExpr".split()
)
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_OPERATORS = (*_COMPARISONS, "+", "-", "*", "/", "%", "<<", ">>", "|", "^", "!", "~")
_STEPS = ("++", "--", "+=", "-=")
_KEYWORD = re.compile(rb"(?:for|while)\s*\(")


def first_test(code: Code, loop: Node) -> str:
    """An expression with no effects that is true just before the loop iff its body will run.

    It is the loop's own condition, with the counter's first value in the place of the counter.
    Where there is no such expression, it is empty.
    """
    clauses = _clauses(code, loop)
    if loop.kind == "WhileStmt" and len(clauses) == 1 and len(loop.children) == 2:
        start, condition, span = None, loop.children[0], clauses[0]
    elif loop.kind == "ForStmt" and len(clauses) == 3 and not loop.children[1].kind:
        start, condition, span = loop.children[0], loop.children[2], clauses[1]
    else:
        return ""
    replaced: dict[Node, str] = {}
    if step := _postfix_step(condition):
        replaced[step] = code.unit.spelling(step.children[0])
    if not _is_pure(condition, step) or not any(map(_is_variable, condition.walk())):
        return ""  # clang emits no test for a constant condition
    if start and start.kind:
        if step or not (first := _first_value(code, start, clauses[0])):
            return ""
        counter, value, text = first
        for use in (node for node in condition.walk() if node.target == counter):
            replaced[use] = _converted(use, value, text)
    test = code.unit.text[span[0] : span[1]]
    for node in sorted(replaced, key=lambda each: each.span or (0, 0), reverse=True):
        if not node.span or node.ends_in_macro or not replaced[node]:
            return ""
        begin, end = (offset - span[0] for offset in node.span)
        test = test[:begin] + replaced[node].encode(errors="surrogateescape") + test[end:]
    return "" if re.search(rb"//|#|\\", test) else " ".join(to_text(test).split())


def are_counted(statements: list[Node]) -> bool:
    """Whether each loop in them steps a counter or goes over a collection, and so cannot wait."""
    nodes = [node for each in statements for node in each.walk(into_functions=False)]
    if any(node.kind.endswith("GotoStmt") for node in nodes):
        return False
    return all(_is_counted(node) for node in nodes if node.kind in LOOPS)


def _is_counted(loop: Node) -> bool:
    if loop.kind == "DoStmt":  # as in a macro
        return loop.children[-1].bare.data.get("value") in ("0", False)
    if loop.kind == "WhileStmt":
        condition = loop.children[0]
        steps = list(filter(None, [_postfix_step(condition)]))
    elif loop.kind == "ForStmt":
        condition, step = loop.children[2:4]
        is_compared = condition.bare.data.get("opcode") in _COMPARISONS
        steps = [n for n in step.walk() if is_compared and n.data.get("opcode") in _STEPS]
    else:
        return True
    return any(_counts_turns(step, condition, loop.children[-1]) for step in steps)


def _counts_turns(step: Node, condition: Node, body: Node) -> bool:
    """Whether the counter alone can make the condition false, and the body never sets it back."""
    counter, direction = step.children[0].bare.target, step.data["opcode"][0]
    writes = (n.wrapped.parent for n in body.walk() if n.target == counter and is_written(n))
    if any(write and write.data["opcode"][0] != direction for write in writes):
        return False
    for use in (node for node in condition.walk() if counter and node.target == counter):
        around = itertools.takewhile(lambda node: node is not condition.parent, use.ancestors())
        if not any(map(_can_ignore_operand, around)):
            return True
    return False


def _can_ignore_operand(node: Node) -> bool:
    return node.kind in (*CALLS, "ConditionalOperator") or node.data.get("opcode") in ("||", ",")


def _clauses(code: Code, loop: Node) -> list[tuple[int, int]]:
    """Where each part of the header is. Macros may stand in them, so the tree cannot say."""
    text = code.unit.file.code
    opening = _KEYWORD.match(text, loop.start) if loop.start is not None else None
    if not opening:
        return []
    found, start, depth = [], opening.end(), 0
    for mark in re.compile(rb"[();]").finditer(text, start):
        depth += {b"(": 1, b")": -1}.get(mark[0], 0)
        if depth < 0 or (depth == 0 and mark[0] == b";"):
            found.append((start, mark.start()))
            start = mark.end()
        if depth < 0:
            break
    return found


def _postfix_step(condition: Node) -> Node | None:
    """The `n--` of a condition that names `n` only there."""
    steps = [node for node in condition.walk() if node.data.get("isPostfix")]
    counter = steps[0].children[0] if len(steps) == 1 else None
    if not counter or counter.kind != "DeclRefExpr":
        return None
    return steps[0] if sum(n.target == counter.target for n in condition.walk()) == 1 else None


def _is_variable(node: Node) -> bool:
    return node.data.get("valueCategory") == "lvalue" and "const" not in node.canonical_type


def _is_pure(expression: Node, allowed: Node | None = None) -> bool:
    return all(
        (node is allowed or node.kind in _OPERANDS or node.data.get("opcode") in _OPERATORS)
        and not re.search(r"volatile|_Atomic|__weak", node.canonical_type)
        for node in expression.walk()
    )


def _first_value(code: Code, start: Node, span: tuple[int, int]) -> tuple[str, Node, str] | None:
    """For `int i = 0` or `i = 0`: the counter's id, its value, and the text of that."""
    if start.kind == "DeclStmt" and len(start.children) == 1:
        variable = start.children[0]
        if variable.data.get("init") != "c" or "storageClass" in variable.data:
            return None
        counter, value = variable.data["id"], variable.children[0]
    elif start.data.get("opcode") == "=" and start.children[0].kind == "DeclRefExpr":
        counter, value = start.children[0].target, start.children[1]
    else:
        return None
    equals = code.unit.file.code.find(b"=", *span)
    is_plain = _is_pure(value) and all(node.target != counter for node in value.walk())
    if equals < 0 or not is_plain or value.data.get("valueCategory") == "lvalue":
        return None
    return counter, value, to_text(code.unit.text[equals + 1 : span[1]]).strip()


def _converted(use: Node, value: Node, text: str) -> str:
    """The value as the counter would hold it. The cast is left out where it changes nothing."""
    plain = value
    while plain.kind == "ImplicitCastExpr":
        plain = plain.children[0]
    is_literal = plain.kind == "IntegerLiteral"
    text = text if is_literal and text.isalnum() else f"({text})"
    comparison = use.parent and use.parent.parent
    peers = comparison.children if comparison and comparison.kind == "BinaryOperator" else []
    peer_types = {peer.bare.canonical_type for peer in peers}
    is_alike = plain.data.get("value") == "0" and peer_types == {use.canonical_type}
    if plain.canonical_type == use.canonical_type or (is_alike and "*" not in use.canonical_type):
        return text
    return f"({use.type}){text}"
