"""Edits that stop a parameter or a variable from owning, or weakly tracking, its object."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from ehlab.arc.advice._code import NIL, PLACES, Code, is_written
from ehlab.arc.advice._proposal import Proposal, one_line
from ehlab.source.ast import Node
from ehlab.source.patches import Edit
from ehlab.support.wording import enumerated

_ELEMENT_READS = re.compile(
    r"objectAtIndex(edSubscript)?:|objectForKey(edSubscript)?:|(first|last)Object"
)


def unretained_variables(code: Code, is_retained: Callable[[Node], bool]) -> Iterator[Proposal]:
    """`is_retained` says whether a variable's object costs calls, which spares futile compiles."""
    made: dict[str | None, Proposal] = {}  # by the variable that each changes
    for function in code.functions:
        parameters = [node for node in function.children if node.kind == "ParmVarDecl"]
        if proposal := _externally_retained(code, function, parameters, is_retained):
            made.update(dict.fromkeys((node.data["id"] for node in parameters), proposal))
            yield proposal
        for node in function.walk(into_functions=False):
            is_strong = node.kind == "VarDecl" and node.ownership == "strong"
            if not is_strong or node.place is None or not is_retained(node):
                continue
            if proposal := _unretained_local(code, node, node.place, function, made):
                made[node.data["id"]] = proposal
                yield proposal


def _externally_retained(
    code: Code, function: Node, parameters: list[Node], is_retained: Callable[[Node], bool]
) -> Proposal | None:
    """The attribute makes every parameter constant and unretained, but those that say __strong."""
    if function.child("ObjCExternallyRetainedAttr") or function.kind == "LambdaExpr":
        return None
    borrowed, unretained, edits = [], [], []
    for parameter in parameters:
        place = parameter.place
        if parameter.ownership != "strong" or "__strong" in code.unit.spelling(parameter):
            continue
        is_assigned = any(map(is_written, code.uses_of(parameter)))
        if is_assigned or parameter.child("NSConsumedAttr"):
            if not (edit := _strong_edit(code, parameter)):
                return None
            edits.append(edit)
            continue
        if parameter.name:
            unretained.append(parameter)
        if place is not None and is_retained(parameter):
            borrowed.append((parameter.name, place))
    if not borrowed or not (edit := _function_attribute(function, parameters)):
        return None
    names = enumerated([f"`{name}`" for name, _ in borrowed])
    noun = {"ObjCMethodDecl": "method", "BlockDecl": "block"}.get(function.kind, "function")
    return Proposal(
        "externally-retained",
        ", ".join(name for name, _ in borrowed),
        borrowed[0][1],
        function,
        f"Mark the {noun} objc_externally_retained, so that it does not retain {names}.",
        f"Every caller must keep what it passes as {names} alive until the {noun} returns. "
        "Passing an ivar or a global that the call may replace is then a use after free.",
        (edit, *edits),
        tuple(unretained),
    )


def _function_attribute(function: Node, parameters: list[Node]) -> Edit | None:
    """It follows a method's last parameter or a block's caret, and opens any other function."""
    attribute, start = "__attribute__((objc_externally_retained))", function.start
    if function.kind == "ObjCMethodDecl":
        last = parameters[-1]
        end = None if last.place is None else last.place + len(last.name.encode())
        body = function.child("CompoundStmt")
        if function.data.get("variadic") and body:
            return None if body.start is None else Edit(body.start, body.start, f"{attribute} ")
        return None if end is None else Edit(end, end, f" {attribute}")
    if start is None:
        return None
    start += function.kind == "BlockDecl"
    return Edit(start, start, f"{attribute} ")


def _strong_edit(code: Code, parameter: Node) -> Edit | None:
    """A method's parameter has its type in parentheses, before its name."""
    place, function = parameter.place, parameter.parent
    if place is None or not function or function.kind != "ObjCMethodDecl":
        return None if place is None else Edit(place, place, "__strong ")
    text = code.unit.file.code
    opening = text.find(b"(", text.rfind(b":", 0, place), place)
    return Edit(opening + 1, opening + 1, "__strong ") if opening >= 0 else None


def _unretained_local(
    code: Code, variable: Node, place: int, function: Node, made: dict[str | None, Proposal]
) -> Proposal | None:
    if not _is_plain_local(variable) or not (values := _only_borrows(code, variable)):
        return None
    owners = [value.bare for value in values if value.bare.kind not in NIL]
    if not owners or not (edit := _ownership_edit(code, variable, place)):
        return None
    name, owner = variable.name, one_line(code.unit.spelling(owners[0])) or "its owner"
    return Proposal(
        "unsafe-unretained",
        name,
        place,
        function,
        f"Declare `{name}` __unsafe_unretained, so that it borrows its object from `{owner}`.",
        f"Until the last use of `{name}`, nothing may drop the last other reference to its "
        f"object, as by changing `{owner}`: not this code, what it calls, or another thread.",
        (edit,),
        (variable,),
        partner=made.get(owners[0].target),
    )


def _only_borrows(code: Code, local: Node) -> list[Node]:
    """All the values that a local is given, if each has another owner; else none."""
    uses = code.uses_of(local)
    if any(use.function is not local.function for use in uses):
        return []  # a block that captures it may outlive every owner
    values = local.children[:1]
    for use in filter(is_written, uses):
        if not use.parent or use.parent.data.get("opcode") != "=":
            return []  # its address is taken, so anything may be stored in it
        values.append(use.parent.children[1])
    return values if all(_is_borrowed(code, value, local) for value in values) else []


def _is_borrowed(code: Code, value: Node, variable: Node) -> bool:
    """Whether something else looks like an owner of the object."""
    pending = [value]
    while pending:
        if (sources := _lenders(code, pending.pop(), variable)) is None:
            return False
        pending += sources
    return True


def _lenders(code: Code, value: Node, variable: Node) -> list[Node] | None:
    """The parts of a value that must be borrowed for it to be. None if it cannot be."""
    bare = value.bare
    if bare.kind == "ConditionalOperator":
        return bare.children[1:]
    if bare.kind in NIL or bare.kind == "ObjCStringLiteral":
        return []
    if any(n.data.get("castKind") == "ARCConsumeObject" for n in value.walk()):
        return None
    if bare.kind in PLACES:
        is_owner = bare.ownership in ("strong", "unsafe_unretained")
        outlives = all(_outlives(code, part, variable) for part in bare.walk())
        return [] if is_owner and outlives else None
    selector = bare.data.get("selector", "")
    is_element = bare.kind == "ObjCSubscriptRefExpr" or _ELEMENT_READS.fullmatch(selector)
    is_held = code.is_stored_property(bare) or is_element
    return bare.children[:1] if is_held and bare.children else None


def _outlives(code: Code, part: Node, variable: Node) -> bool:
    """A temporary does not, nor does a local of an inner scope."""
    if part.kind in ("CallExpr", "ObjCMessageExpr", "ObjCPropertyRefExpr"):
        return code.is_stored_property(part)
    owner = code.declarations.get(part.target or "")
    statement = owner.parent if owner else None
    if not statement or statement.kind != "DeclStmt":
        return True
    return any(scope is statement.parent for scope in variable.ancestors())


def unretained_weak_variables(code: Code) -> Iterator[Proposal]:
    for variable in code.unit.of_kind("VarDecl", "ObjCIvarDecl"):
        place, uses = variable.place, code.uses_of(variable)
        is_private = _is_plain_local(variable) or variable.data.get("access") == "private"
        if variable.ownership != "weak" or place is None or not is_private or not uses:
            continue
        if variable.data.get("synthesized") or any(map(code.tests_of, uses)):  # it expects nil
            continue
        if variable.kind == "VarDecl" and not _only_borrows(code, variable):
            continue
        if edit := _ownership_edit(code, variable, place):
            name = variable.name
            yield Proposal(
                "weak-to-unretained",
                name,
                place,
                variable.function,
                f"Declare `{name}` __unsafe_unretained and not __weak, so that reading it is "
                "a plain load.",
                f"The object must outlive every read of `{name}`. It will no longer turn nil, so "
                "a late read is a use after free.",
                (edit,),
                (variable,),
            )


def _ownership_edit(code: Code, variable: Node, place: int) -> Edit | None:
    """The qualifier that is written is replaced. Else ours goes just before the name."""
    statement = variable.parent if variable.parent and variable.parent.kind == "DeclStmt" else None
    start = (statement or variable).start
    written = re.search(rb"\b__(?:strong|weak)\b", code.unit.file.code[start:place])
    if start is None or (written and statement and len(statement.children) > 1):
        return None
    if written:
        return Edit(start + written.start(), start + written.end(), "__unsafe_unretained")
    if statement and len(statement.children) > 1 and "*" not in variable.type:
        return None  # in `id a, b`, it would be taken for part of the type of both
    return Edit(place, place, "__unsafe_unretained ")


def _is_plain_local(variable: Node) -> bool:
    statement = variable.parent
    if not statement or statement.kind != "DeclStmt" or "storageClass" in variable.data:
        return False
    is_iterated = statement.parent and statement.parent.kind == "ObjCForCollectionStmt"
    return not is_iterated and not any(child.kind.endswith("Attr") for child in variable.children)
