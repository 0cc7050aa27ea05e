"""Edits that drop an attribute that costs calls, or add one that saves them."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from ehlab.arc.advice._code import Code
from ehlab.arc.advice._proposal import Proposal
from ehlab.source.ast import Node
from ehlab.source.patches import Edit

_MACRO_USE = re.compile(rb"\w++(?!\() ?")
# Names which say that a block is kept, for a callee whose body is not in view.
_CALLED_LATER = re.compile(
    "async|after|later|defer|delay|queue|schedul|timer|complet|callback|handler|observ|listen|"
    "subscri|register|store|keep|remember|save|^(set|add|init|on|post)(?-i:(?![a-z]))",
    re.I,
)
_C_POINTER = re.compile(r"\b(?:void|char|short|int|long|float|double|struct \w+) (?:const )?\*")
_PRECISE = re.compile(
    rb"(?:__attribute__\s*\(\(|\[\[\s*clang::)\s*(?:__)?objc_precise_lifetime(?:__)?\s*"
    rb"(?:\)\)|\]\]) ?"
)


def imprecise_lifetimes(code: Code) -> Iterator[Proposal]:
    for variable, edit in _precise_variables(code):
        if any(map(_gives_an_inner_pointer, code.uses_of(variable))):
            continue  # that is what the attribute is for
        name = variable.name
        yield Proposal(
            "imprecise-lifetime",
            name,
            edit.start,
            variable.function,
            f"Drop the precise lifetime of `{name}`, so that ARC may release it early.",
            f"Nothing may rely on the object after the last use of `{name}`: no pointer into "
            "it, such as its bytes, and no effect of its dealloc.",
            (edit,),
        )


def _gives_an_inner_pointer(use: Node) -> bool:
    """Whether the object is bridged to a C pointer, or asked for one, as by `[data bytes]`."""
    outer = itertools.takewhile(
        lambda node: not node.kind.endswith(("Stmt", "Decl")), use.ancestors()
    )
    return any(_C_POINTER.search(node.canonical_type) for node in outer)


def _precise_variables(code: Code) -> Iterator[tuple[Node, Edit]]:
    """Each variable with the attribute, and the edit that removes it or the macro for it."""
    text = code.unit.text
    for attribute in code.unit.of_kind("ObjCPreciseLifetimeAttr"):
        variable, start = attribute.parent, attribute.start
        if not variable or start is None or variable.place is None:
            continue
        if attribute.ends_in_macro:
            found = _MACRO_USE.match(text, start)
        else:
            near = _PRECISE.finditer(text, max(start - 40, 0), start + 60)
            found = next((m for m in near if m.start() <= start < m.end()), None)
        if found:
            first = found.start()
            first -= not found[0].endswith(b" ") and text[first - 1 : first] == b" "
            yield variable, Edit(first, found.end(), "")


def noescape_blocks(code: Code) -> Iterator[Proposal]:
    """Every declaration in the file gets the attribute, since they have to agree."""
    declared: dict[tuple[object, str, int], list[Node]] = {}
    for function in code.unit.of_kind("FunctionDecl", "ObjCMethodDecl"):
        parameters = [node for node in function.children if node.kind == "ParmVarDecl"]
        # Overloads are different functions, but all methods of one selector have to agree.
        is_method = function.kind == "ObjCMethodDecl"
        symbol = None if is_method else function.data.get("mangledName", function.data["id"])
        for index, parameter in enumerate(parameters):
            if "(^" in parameter.canonical_type:
                declared.setdefault((symbol, function.name, index), []).append(parameter)
    for (_, callee, index), parameters in declared.items():
        literals = [a for a in code.arguments_for(callee, index) if a.bare.kind == "BlockExpr"]
        edits = [_noescape_edit(parameter) for parameter in parameters]
        if not literals or not all(edits) or any(p.child("NoEscapeAttr") for p in parameters):
            continue
        defined = [p for p in parameters if p.parent and p.parent.child("CompoundStmt")]
        shown = (defined or parameters)[0]
        name = shown.name or f"parameter {index + 1}"
        if not defined and (_CALLED_LATER.search(callee) or _CALLED_LATER.search(name)):
            continue
        yield Proposal(
            "noescape",
            name,
            shown.start or 0,
            literals[0].function,
            f"Mark the block `{name}` of {callee} noescape, so that callers need not prepare "
            "for it to be copied to the heap.",
            f"{callee} must not store the block, copy it, or call it after returning, and nor "
            "may any override. Its declarations in other files need the attribute too.",
            tuple(filter(None, edits)),
            (shown,),
        )


def _noescape_edit(parameter: Node) -> Edit | None:
    """A method's parameter takes it before its name, and any other before its type."""
    is_of_method = parameter.parent and parameter.parent.kind == "ObjCMethodDecl"
    place = parameter.place if is_of_method else parameter.start
    return None if place is None else Edit(place, place, "__attribute__((noescape)) ")
