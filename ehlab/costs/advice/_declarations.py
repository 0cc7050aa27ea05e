"""Find every declaration of a C++ function, and add `noexcept` or `noinline` to one."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ehlab.inputs.discovery import Input
from ehlab.source.ast import FUNCTIONS, Json, matching_declarations
from ehlab.source.patches import Edit
from ehlab.source.text import SourceFile
from ehlab.support.cxx_lexer import closing_bracket, tokens
from ehlab.support.errors import NotApplicable

_QUALIFIERS = (b"const", b"volatile", b"&", b"&&", b"__restrict", b"__restrict__")


class Declaration(NamedTuple):
    file: str  # its real path; empty where a macro wrote it
    offset: int  # of its name
    node: Json
    record: Json | None  # the class in whose body it is

    @property
    def may_be_virtual(self) -> bool:
        """clang's dump does not mark an override that is written without the keywords."""
        record = self.record or {}
        can_override = "bases" in record and record["definitionData"].get("isPolymorphic")
        is_static = self.node.get("storageClass") == "static"
        return bool(self.node.get("virtual") or (can_override and not is_static))

    def text(self, file: SourceFile) -> bytes:
        """Its code, from its name to the end of its body."""
        end = self.node["range"]["end"]
        return file.code[self.offset : end.get("expansionLoc", end).get("offset", self.offset)]


def declarations(source: Input, hint: str, is_wanted: Callable[[str], bool]) -> list[Declaration]:
    """Every declaration of the functions whose linkage names are wanted, and of their templates.

    `hint` is a part of the qualified name of the function, or of a class that it is in.
    """
    every: list[Declaration] = []
    for root in matching_declarations(source, hint):
        for node in root.walk(into_functions=False):
            if node.kind in FUNCTIONS and "loc" in node.data:
                place = node.data["loc"]
                record = next(
                    (a.data for a in node.ancestors() if "definitionData" in a.data), None
                )
                offset = place.get("offset", -len(every) - 1)
                every.append(Declaration(place.get("file", ""), offset, node.data, record))
    chosen = {d.node["id"]: d for d in every if is_wanted(d.node.get("mangledName", ""))}
    size = 0
    while size < len(chosen):  # an instance is where its template is, and that has redeclarations
        size = len(chosen)
        places = {(each.file, each.offset) for each in chosen.values()}
        earlier = {each.node.get("previousDecl") for each in chosen.values()}
        for each in every:
            is_redeclaration = each.node["id"] in earlier or each.node.get("previousDecl") in chosen
            if is_redeclaration or (each.file, each.offset) in places:
                chosen[each.node["id"]] = each
    return list({(each.file, each.offset): each for each in chosen.values()}.values())


def noexcept_edit(declaration: Declaration, file: SourceFile) -> Edit:
    """`noexcept` goes after the parameters and the qualifiers of `this`."""
    if declaration.node.get("isImplicit"):
        raise NotApplicable("the compiler declares it")
    end = declaration.offset
    for _ in range(2 if declaration.node.get("name") == "operator()" else 1):
        opening = file.code.find(b"(", end)
        end = closing_bracket(file.code, opening) + 1 if opening >= 0 else len(file.code)
    for token in tokens(file.data, end):
        if token[0] in (b"noexcept", b"throw"):
            raise NotApplicable("it has an exception specification already")
        if token[0] not in _QUALIFIERS:
            return Edit(end, end, " noexcept")
        end = token.end()
    raise NotApplicable("its parameters could not be found in the source")


def noinline_edit(declaration: Declaration, file: SourceFile, is_msvc: bool) -> Edit | None:
    """For a destructor. One that is implicit gets a declaration on the last line of its class."""
    _, offset, node, record = declaration
    noinline = "__declspec(noinline) " if is_msvc else "__attribute__((noinline)) "
    if not node.get("isImplicit"):
        is_outside_class = file.code[:offset].rstrip().endswith(b"::")
        return None if is_outside_class else Edit(offset, offset, noinline)
    if not record or not record.get("name") or "offset" not in record["range"]["end"]:
        raise NotApplicable("its class has no name, or a macro declares it")
    name, facts, end = record["name"], record["definitionData"], record["range"]["end"]["offset"]
    members = [f"{noinline}~{name}()"]
    moves = facts.get("moveCtor", {})
    if moves.get("exists") and not moves.get("userDeclared"):  # a destructor would take them away
        members += [] if facts.get("hasUserDeclaredConstructor") else [f"{name}()"]
        for parameter in (f"const {name} &", f"{name} &&"):
            members += [f"{name}({parameter})", f"{name} &operator=({parameter})"]
    return Edit(end, end, " public: " + "".join(f"{member} = default; " for member in members))
