"""Edits that read a weak reference or a property once, or an ivar in place of its getter."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from functools import partial

from ehlab.arc.advice._code import (
    LOOPS,
    NIL,
    PLACES,
    Code,
    dereferences,
    is_branch,
    is_self,
    is_written,
)
from ehlab.arc.advice._loops import are_counted, first_test
from ehlab.arc.advice._proposal import Hoist, Proposal, one_line
from ehlab.source.ast import FUNCTIONS, Node
from ehlab.source.patches import Edit
from ehlab.support.cxx_lexer import tokens
from ehlab.support.text import to_text

_LABELS = ("CaseStmt", "DefaultStmt", "LabelStmt")
_EXITS = ("BreakStmt", "ReturnStmt", "GotoStmt")
_QUALIFIERS = re.compile(r"\b(?:__weak|__strong|const|_Nullable|_Nonnull|_Null_unspecified)\b ?")


def reads_once(code: Code, function: Node) -> Iterator[Proposal]:
    """A weak reference or a property, read into a local before a loop or before many reads."""
    by_text: dict[str, list[Node]] = {}
    for node in function.walk(into_functions=False):
        if _is_costly_read(code, node):
            key = re.sub(r"\s", "", code.unit.spelling(node))
            roots = sorted({n.target or "" for n in node.walk() if n.kind == "DeclRefExpr"})
            by_text.setdefault(f"{key} {roots}", []).append(node)
    for reads in by_text.values():
        loops: dict[Node, list[Node]] = {}
        for read in reads:
            for loop in _loops_around(code, read):
                loops.setdefault(loop, []).append(read)
        for loop, inside in loops.items():
            yield from _read_before(code, [loop], inside, function)
        is_covered = any(len(inside) == len(reads) for inside in loops.values())
        if len({read.span for read in reads}) > 1 and not is_covered and code.is_weak(reads[0]):
            yield from _read_before_the_first(code, reads, function)


def direct_ivars(code: Code, function: Node) -> Iterator[Proposal]:
    """`self.name` where the getter is the one that clang writes."""
    implementation = function.parent
    if not implementation or not function.data.get("instance"):
        return
    ivars = {
        node.data["propertyDecl"]["name"]: node.data["ivarDecl"]["name"]
        for node in implementation.children
        if node.kind == "ObjCPropertyImplDecl" and node.data.get("ivarDecl", {}).get("name")
    }
    reads: dict[str, list[Node]] = {}
    for node in function.walk(into_functions=False):
        if code.is_object_property(node) and node.span and not is_written(node):
            declared = code.properties_read_by(node)[0]
            is_own = node.children and is_self(node.children[0]) and not code.is_weak(node)
            if is_own and declared["name"] in ivars:
                reads.setdefault(declared["name"], []).append(node)
    hidden = {node.name for node in function.walk() if node.kind.endswith("VarDecl")}
    for name, nodes in reads.items():
        if ivars[name] not in hidden:
            spans = [*dict.fromkeys(node.span for node in nodes if node.span)]
            yield Proposal(
                "direct-ivar",
                f"self.{name}",
                spans[0][0],
                function,
                f"Read the ivar `{ivars[name]}` in place of `self.{name}`, which saves the "
                "message and the retain of its result.",
                f"No subclass may override the getter, and nothing may replace `{ivars[name]}` "
                "while its value is in use here, on this thread or another.",
                tuple(Edit(*span, ivars[name]) for span in spans),
            )


def _is_costly_read(code: Code, node: Node) -> bool:
    if not node.span or not (code.is_weak(node) or code.is_stored_property(node)):
        return False
    if is_written(node) or any(a.kind == "UnaryExprOrTypeTraitExpr" for a in node.ancestors()):
        return False
    return all(map(partial(_has_no_effect, code), node.walk()))


def _has_no_effect(code: Code, node: Node) -> bool:
    if node.kind == "ObjCMessageExpr":
        return bool(code.properties_read_by(node))
    if node.kind == "UnaryOperator":
        return bool(node.data["opcode"] == "*")
    return node.bare is not node or node.kind in (*PLACES, *NIL, "ObjCPropertyRefExpr")


def _loops_around(code: Code, read: Node) -> Iterator[Node]:
    """From the innermost, those before which it could be read."""
    inner = read
    for node in itertools.takewhile(lambda n: n.kind not in FUNCTIONS, read.ancestors()):
        is_macros = node.kind == "DoStmt" and not node.span  # `do { … } while (0)`
        if node.kind in LOOPS and not is_macros and not _runs_once(node, inner):
            if not _can_read_before(code, [node], read):
                break
            yield node
        inner = node


def _can_read_before(code: Code, region: list[Node], read: Node) -> bool:
    named = {code.declarations.get(n.target or "") for n in read.walk()}
    if any(a in region for d in named if d for a in d.ancestors()):
        return False
    path = [read, *itertools.takewhile(lambda n: n not in region, read.ancestors())]
    if any(node.kind == "ObjCAtSynchronizedStmt" for node in path):
        return False
    is_in_loop = any(node.kind in LOOPS for node in (*path, path[-1].parent) if node)
    if is_in_loop and any(map(_ends_a_loop, code.tests_of(read))):
        return False  # a loop that waits for the reference to turn nil would never end
    is_guarded = any(
        node.parent and is_branch(node.parent) and node is not node.parent.children[0]
        for node in path
    )
    return not (is_guarded and any(map(dereferences, read.walk())))


def _ends_a_loop(test: Node) -> bool:
    statement = next(node for node in test.ancestors() if node.kind.endswith("Stmt"))
    return statement.kind in LOOPS or any(node.kind in _EXITS for node in statement.walk())


def _read_before_the_first(code: Code, reads: list[Node], function: Node) -> Iterator[Proposal]:
    around = [{read, *read.ancestors()} for read in reads]  # a read may be a whole statement
    shared = (a for a in reads[0].ancestors() if all(a in others for others in around))
    body = next((node for node in shared if node.kind == "CompoundStmt"), None)
    if body and body.function is function:
        first, last = (
            next(n for n, child in enumerate(body.children) if child in ancestors)
            for ancestors in (around[0], around[-1])
        )
        region = body.children[first : last + 1]
        if all(_can_read_before(code, region, read) for read in reads):
            yield from _read_before(code, region, reads, function, is_loop=False)


def _read_before(
    code: Code, region: list[Node], reads: list[Node], function: Node, *, is_loop: bool = True
) -> Iterator[Proposal]:
    expression, is_weak = code.unit.spelling(reads[0]), code.is_weak(reads[0])
    local = _fresh_name(code, expression, "strong" if is_weak else "current")
    test = first_test(code, region[0]) if is_loop else ""
    guard = "" if _is_always_there(code, reads[0]) else test
    lines = [f"{_declarator(code, reads[0], local)} = {'0' if guard else expression};"]
    lines += [f"if ({guard}) {local} = {expression};"] if guard else []
    spans = dict.fromkeys(read.span for read in reads if read.span)
    if not (edits := _declare_before(code, region, lines)):
        return
    name, where = one_line(expression), "the loop" if is_loop else "its first use"
    if is_weak:
        advice = f"Read the weak `{name}` once, into a strong local before {where}."
        risk = (
            f"The code must not need to see `{name}` change or turn nil meanwhile: the object "
            "now stays alive up to the last use."
        )
    else:
        advice = f"Read the property `{name}` once, into a local before {where}."
        risk = f"`{name}` must give the same object on every turn, and have no side effects."
    if is_loop and not guard:
        risk += " It is read even if the loop runs no turns."
    if is_in_macro := any(read.ends_in_macro for read in reads):
        risk += " No macro that it is passed to may depend on how it is spelt."
    edits += [Edit(*span, local) for span in spans]
    kind = "read-weak-once" if is_weak else "read-property-once"
    starts = [span[0] for span in spans]
    is_bounded = are_counted(_scope(region))
    hoist = Hoist(local, bool(test), bool(guard), is_bounded, is_in_macro, frozenset(starts))
    yield Proposal(kind, name, starts[0], function, advice, risk, tuple(edits), hoist=hoist)


def _is_always_there(code: Code, read: Node) -> bool:
    """Whether it is a global or one of the function's own variables. A block may be freed."""
    declaration = code.declarations.get(read.target or "")
    is_captured = declaration and declaration.function not in (None, read.function)
    return read.kind == "DeclRefExpr" and not is_captured


def _declarator(code: Code, read: Node, name: str) -> str:
    declared = code.properties_read_by(read)
    type_ = _QUALIFIERS.sub("", (Node(declared[0]) if declared else read).type).strip()
    if "(" in type_ or len({Node(each).type for each in declared}) > 1:
        return f"__strong __typeof__({code.unit.spelling(read)}) {name}"
    return f"{type_}{name}" if type_.endswith("*") else f"{type_} {name}"


def _fresh_name(code: Code, expression: str, prefix: str) -> str:
    word = [*re.findall(r"[A-Za-z]\w*", expression)][-1:] or ["object"]
    stem = re.sub(r"^weak_?(?=\w)", "", word[0])
    base = prefix + stem[0].upper() + stem[1:]
    names = itertools.chain([base], (f"{base}{number}" for number in itertools.count(2)))
    return next(n for n in names if not re.search(rb"\b%s\b" % n.encode(), code.unit.text))


def _scope(region: list[Node]) -> list[Node]:
    """The statements that a local before the region will outlive.

    Braces end its life with the region, unless they would hide a declaration from what follows.
    """
    body = region[0].parent
    if body and any(statement.kind == "DeclStmt" for statement in region):
        return body.children[body.children.index(region[0]) :]
    return region


def _declare_before(code: Code, region: list[Node], lines: list[str]) -> list[Edit]:
    text, scope = code.unit.text, _scope(region)
    start, body, last = scope[0].start, scope[0].parent, scope[-1]
    if start is None or not body or any(statement.kind in _LABELS for statement in scope):
        return []
    lead = to_text(text[code.unit.file.offset(code.unit.line(start)) : start])
    gap = " " if lead.strip() else f"\n{lead}"
    is_last = body.kind == "CompoundStmt" and last is body.children[-1]
    if is_last and not any(statement.kind in _LABELS for statement in body.children):
        return [Edit(start, start, "".join(line + gap for line in lines))]
    if not last.span or last.ends_in_macro:
        return []
    end = last.span[1]
    if (following := next(tokens(text, end), None)) and following[0] == b";":
        end = following.end()
    if gap == " " or re.search(rb'\\\r?\n|R"', text[start:end]):  # indenting could change a literal
        return [Edit(start, start, f"{{ {' '.join(lines)}{gap}"), Edit(end, end, " }")]
    indent = "\t" if "\t" in lead else "    " if lead and len(lead) % 4 == 0 else "  "
    inner = re.compile(rb"\n(?![\r\n#])").finditer(text, start, end)
    return [
        Edit(start, start, "".join(line + gap + indent for line in ["{", *lines])),
        *(Edit(found.end(), found.end(), indent) for found in inner),
        Edit(end, end, gap + "}"),
    ]


def _runs_once(loop: Node, part: Node) -> bool:
    """Whether `part` is a loop's initialization, or the collection that it goes over."""
    if loop.kind == "ForStmt":
        return part is loop.children[0]
    is_over_collection = loop.kind in ("ObjCForCollectionStmt", "CXXForRangeStmt")
    return is_over_collection and part is not loop.children[-1]
