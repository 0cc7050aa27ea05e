"""Edit the declarations of a C++ function, and compile that without touching the user's files.

clang's AST says where each declaration is. The edited files go into a scratch folder, and a VFS
overlay puts them in the place of the originals.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ehlab.inputs.discovery import Input
from ehlab.support.diffs import unified_diff
from ehlab.support.errors import NotApplicable

Node = dict[str, Any]

_NOINLINE = b"__attribute__((noinline)) "
_LINE_MARKER = re.compile(rb'^# \d+ "((?:[^"\\<]|\\.)+)"((?: \d)*)\r?$', re.M)
_SYSTEM_HEADER = b"3"
_TOKEN = re.compile(
    rb"""/\*.*?\*/|//[^\n]*|"(?:[^"\\]|\\.)*"|\d[\w.']*|'(?:[^'\\]|\\.)*'|\w+|&&|\S""", re.S
)
_QUALIFIERS = (b"const", b"volatile", b"&", b"&&", b"__restrict", b"__restrict__")
_FUNCTIONS = ("FunctionDecl", "CXXMethodDecl", "CXXConstructorDecl", "CXXConversionDecl")


class Declaration(NamedTuple):
    file: str  # its real path
    offset: int  # of its name
    node: Node
    record: Node | None  # the class in whose body it is


class Insertion(NamedTuple):
    file: str
    offset: int
    text: bytes


class IncludedFile(NamedTuple):
    spelling: str  # as clang opens it
    is_system: bool


def included_files(source: Input) -> dict[str, IncludedFile]:
    """The source file and all that it includes, by their real paths."""
    markers: dict[bytes, bytes] = {}
    for name, flags in _LINE_MARKER.findall(source.compile("preprocessed")):
        markers.setdefault(name, flags)
    found = {}
    for name, flags in markers.items():
        path = os.fsdecode(name.decode("unicode_escape").encode("latin-1"))
        found[os.path.realpath(path)] = IncludedFile(path, _SYSTEM_HEADER in flags.split())
    return found


def declarations(source: Input, hint: str, is_wanted: Callable[[str], bool]) -> list[Declaration]:
    """Every declaration of the functions whose linkage names are wanted, and of their templates.

    `hint` is a part of the qualified name of the function, or of a class that it is in.
    """
    dump = source.with_flags("-Xclang", f"-ast-dump-filter={hint}").compile("ast")
    every = list(_declarations_in(_parse_dumps(dump.decode(errors="replace"))))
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
    if any(not each.file for each in chosen.values()):
        raise NotApplicable("a macro declares it")
    return list({(each.file, each.offset): each for each in chosen.values()}.values())


def _parse_dumps(text: str) -> Iterator[Node]:
    """clang writes one document for each match, and names a file only where it changes."""
    current = ""

    def with_file(node: Node) -> Node:
        nonlocal current
        if "offset" in node:
            current = node["file"] = node.get("file", current)
        return node

    decoder, position = json.JSONDecoder(object_hook=with_file), 0
    while (position := text.find("{", position)) >= 0:
        document, position = decoder.raw_decode(text, position)
        yield document


def _declarations_in(documents: Iterator[Node]) -> Iterator[Declaration]:
    pending: list[tuple[Node, Node | None]] = [(document, None) for document in documents]
    while pending:
        node, record = pending.pop()
        if node.get("kind") in (*_FUNCTIONS, "CXXDestructorDecl"):
            place = node.get("loc", {})
            file = os.path.realpath(place["file"]) if "offset" in place else ""
            yield Declaration(file, place.get("offset", -len(pending) - 1), node, record)
        elif node.get("kind", "").endswith("Decl"):
            outer = node if "definitionData" in node else record
            pending += [(inner, outer) for inner in node.get("inner", ())]


def noexcept_insertions(declaration: Declaration) -> list[Insertion]:
    """`noexcept` goes after the parameters and the qualifiers of `this`."""
    if declaration.node.get("isImplicit"):
        raise NotApplicable("the compiler declares it")
    text = Path(declaration.file).read_bytes()
    tokens = (
        t for t in _TOKEN.finditer(text, declaration.offset) if t[0][:2] not in (b"/*", b"//")
    )
    lists = 2 if declaration.node.get("name") == "operator()" else 1
    depth = end = 0
    for token in tokens:
        depth += (token[0] == b"(") - (token[0] == b")")
        if token[0] == b")" and depth <= 0 and not (lists := lists - 1):
            end = token.end()
            break
    following = next(tokens, None)
    while following and following[0] in _QUALIFIERS:
        end, following = following.end(), next(tokens, None)
    if depth or not end or not following:
        raise NotApplicable("its parameters could not be found in the source")
    if following[0] in (b"noexcept", b"throw"):
        raise NotApplicable("it has an exception specification already")
    return [Insertion(declaration.file, end, b" noexcept")]


def noinline_insertions(declaration: Declaration) -> list[Insertion]:
    """For a destructor. One that is implicit gets a declaration at the end of its class."""
    file, offset, node, record = declaration
    if not node.get("isImplicit"):
        is_outside_class = Path(file).read_bytes()[:offset].rstrip().endswith(b"::")
        return [] if is_outside_class else [Insertion(file, offset, _NOINLINE)]
    if not record or not record.get("name") or "offset" not in record["range"]["end"]:
        raise NotApplicable("its class has no name, or a macro declares it")
    name, facts = record["name"], record["definitionData"]
    members = [f"{_NOINLINE.decode()}~{name}()"]
    moves = facts.get("moveCtor", {})
    if moves.get("exists") and not moves.get("userDeclared"):  # a destructor would take them away
        members += [] if facts.get("hasUserDeclaredConstructor") else [f"{name}()"]
        for parameter in (f"const {name} &", f"{name} &&"):
            members += [f"{name}({parameter})", f"{name} &operator=({parameter})"]
    lines = "".join(f"  {member} = default;\n" for member in members)
    return [Insertion(file, record["range"]["end"]["offset"], f"\npublic:\n{lines}".encode())]


@dataclass
class Patch:
    insertions: set[Insertion] = field(default_factory=set)

    @property
    def files(self) -> list[str]:
        return sorted({insertion.file for insertion in self.insertions})

    def first_line(self) -> tuple[str, int]:
        """Of the first insertion in a header, or else in any file."""
        first = min(self.insertions, key=lambda i: (not Path(i.file).suffix.startswith(".h"), i))
        return first.file, Path(first.file).read_bytes().count(b"\n", 0, first.offset) + 1

    def edited(self, file: str) -> bytes:
        text = Path(file).read_bytes()
        for _, offset, added in sorted(
            (i for i in self.insertions if i.file == file), reverse=True
        ):
            text = text[:offset] + added + text[offset:]
        return text

    def diff(self, shown: Callable[[str], str]) -> str:
        return "".join(
            unified_diff(shown(f), Path(f).read_bytes(), self.edited(f)) for f in self.files
        )

    def applied(self, source: Input, included: Mapping[str, IncludedFile], folder: Path) -> Input:
        """The input as it would be after the patch. It reads files that are put in `folder`."""
        roots = []
        for number, file in enumerate(name for name in self.files if name in included):
            copy = folder / f"edited{number}"
            copy.write_bytes(self.edited(file))
            for name in {file, os.path.abspath(included[file].spelling)}:
                roots.append({"type": "file", "name": name, "external-contents": str(copy)})
        overlay = folder / "overlay.yaml"
        settings = {"version": 0, "use-external-names": False, "roots": roots}
        overlay.write_text(json.dumps(settings, ensure_ascii=False), "utf-8")
        return source.with_flags("-Xclang", "-ivfsoverlay", "-Xclang", str(overlay))
