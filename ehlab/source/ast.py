"""A file's declarations, from clang's JSON dump of its AST.

Places are offsets into a file's bytes. Nothing here recurses, since a chain of `else if`s or of
operators nests the tree as deep as the chain is long.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ehlab.inputs.discovery import Input
from ehlab.source.text import SourceFile
from ehlab.source.trials import on_disk
from ehlab.support.text import readable, to_text

Json = dict[str, Any]
Span = tuple[int, int]

FUNCTIONS = frozenset(
    "FunctionDecl ObjCMethodDecl BlockDecl CXXMethodDecl CXXConstructorDecl CXXDestructorDecl "
    "CXXConversionDecl LambdaExpr".split()
)
_TRANSPARENT = frozenset(
    "ImplicitCastExpr CStyleCastExpr ParenExpr ExprWithCleanups OpaqueValueExpr "
    "PseudoObjectExpr ConstantExpr".split()
)
_TOP_LEVEL = re.compile(rb'\n    (\{\n.*?\n      )"range"', re.S)
_INDENTATION = re.compile(rb"\n +")
_BRACKET = re.compile(rb'(?P<children>,?\n"(?:inner|array_filler)": )?\[\n|\n\](?:\n\})?')
_PROPERTY = re.compile(rb'\n( +)(\{\n +"id": "\w+",\n +"kind": "ObjCPropertyDecl",\n +"loc")')
_OWNERSHIP = re.compile(r"__(strong|weak|unsafe_unretained|autoreleasing)\b")
_APPLE_RUNTIME = ("-Xclang", "-fobjc-runtime=macosx-10.15")


class Node:
    def __init__(self, data: Json, parent: Node | None = None) -> None:
        self.data = data
        self.parent = parent
        self.kind: str = data.get("kind", "")
        self.name: str = data.get("name", "")
        self.children: list[Node] = []

    def walk(self, *, into_functions: bool = True) -> Iterator[Node]:
        """This node and all below it, in the order of the source."""
        pending = [self]
        while pending:
            yield (node := pending.pop())
            if into_functions or node is self or node.kind not in FUNCTIONS:
                pending += reversed(node.children)

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    @property
    def function(self) -> Node | None:
        """The innermost function, method or block that it is in."""
        return next((node for node in self.ancestors() if node.kind in FUNCTIONS), None)

    def child(self, kind: str) -> Node | None:
        return next((node for node in self.children if node.kind == kind), None)

    @property
    def bare(self) -> Node:
        """The expression under any casts and parentheses."""
        node = self
        while node.kind in _TRANSPARENT and node.children:
            node = node.children[0]
        return node

    @property
    def wrapped(self) -> Node:
        """The expression with all the casts and parentheses around it."""
        node = self
        while node.parent and node.parent.kind in _TRANSPARENT:
            node = node.parent
        return node

    @property
    def target(self) -> str | None:
        """The id of the declaration that an expression names."""
        named = (
            self.data.get("referencedDecl") or self.data.get("decl") or self.data.get("property")
        )
        return named.get("id") if named else self.data.get("referencedMemberDecl")

    @property
    def type(self) -> str:
        """As it is written, unless that is a `typeof`."""
        written: str = self.data.get("type", {}).get("qualType", "")
        return self.canonical_type if "typeof" in written else written

    @property
    def canonical_type(self) -> str:
        types = self.data.get("type", {})
        return str(types.get("desugaredQualType", types.get("qualType", "")))

    @property
    def ownership(self) -> str:
        """`strong`, `weak` and so on; empty for what is not itself a pointer to an object."""
        text = self.canonical_type
        while (shorter := re.sub(r"<[^<>]*>", "", text)) != text:
            text = shorter
        if block := re.match(r"[^(]*\(\^([^)]*)\)", text):
            text = block[1]
        elif "(" in text:
            return ""
        found = None if "[" in text or "&" in text else _OWNERSHIP.search(text.rpartition("*")[2])
        return found[1] if found else ""

    @property
    def place(self) -> int | None:
        """Where a declaration's name is, unless a macro wrote it."""
        return _spelt(self.data.get("loc", {})).get("offset")

    @property
    def span(self) -> Span | None:
        """Where its text is, unless a macro wrote some of it. A macro's argument counts as text."""
        first, last = (_spelt(self.data.get("range", {}).get(end, {})) for end in ("begin", "end"))
        return (first["offset"], last["offset"] + last["tokLen"]) if first and last else None

    @property
    def start(self) -> int | None:
        """Where it begins, or where the macro that wrote it is used."""
        begin = self.data.get("range", {}).get("begin", {})
        return _in_main_file(begin.get("expansionLoc", begin)).get("offset")

    @property
    def ends_in_macro(self) -> bool:
        return "expansionLoc" in self.data.get("range", {}).get("end", {})


class TranslationUnit:
    """`nodes` are those of an Objective-C file itself, and `properties` its headers' too, by id.

    Only what the programmer wrote is kept: clang's implicit declarations, and the message sends
    that it derives from a property access, are left out.
    """

    def __init__(self, source: Input) -> None:
        self.file = SourceFile(source.read(), source.path)
        self.text = self.file.data
        with on_disk(source) as saved:
            dump = _dump(saved).replace(b"\r\n", b"\n")
        properties = (_tree(dump, at.start(2), at[1]).data for at in _PROPERTY.finditer(dump))
        self.properties: dict[str, Json] = {declared["id"]: declared for declared in properties}
        self.nodes: list[Node] = []
        # Nearly all of a dump is the headers', which are passed over without being parsed.
        for found in _TOP_LEVEL.finditer(dump):
            place = json.loads(readable(found[1]) + '"range": null}')["loc"]
            if _in_main_file(place.get("expansionLoc", place)):
                for node in _tree(dump, found.start(1), b"    ").walk():
                    node.children = _written_children(node)
                    self.nodes.append(node)

    def of_kind(self, *kinds: str) -> list[Node]:
        return [node for node in self.nodes if node.kind in kinds]

    def spelling(self, node: Node) -> str:
        span = node.span
        return to_text(self.text[span[0] : span[1]]) if span else ""

    def line(self, offset: int) -> int:
        return self.file.position(offset).line


def matching_declarations(source: Input, hint: str) -> list[Node]:
    """Those whose qualified names contain `hint`, in the file or its headers, with all below them.

    Each location has the real path of its `file`, which clang gives only where it changes.
    """
    current = ""

    def with_file(location: Json) -> Json:
        nonlocal current
        if "offset" in location:
            if name := location.get("file"):
                current = os.path.realpath(source.path if name == saved.path else name)
            location["file"] = current
        return location

    with on_disk(source) as saved:
        dump = saved.with_flags("-Xclang", f"-ast-dump-filter={hint}").compile("ast")
    dump = dump.replace(b"\r\n", b"\n")
    return [_tree(dump, at.start(), b"", with_file) for at in re.finditer(rb"(?m)^\{", dump)]


def _dump(source: Input) -> bytes:
    """With a GNU runtime, clang crashes when it dumps a method of a protocol.

    So the file is parsed for Apple's runtime, with the macros that its own runtime would define.
    """
    own, apple = (_macros(source.with_flags(*flags)) for flags in ((), _APPLE_RUNTIME))
    if "__NEXT_RUNTIME__" in own:
        return source.compile("ast")
    restored = [f"-U{name}" for name in apple if own.get(name) != apple[name]]
    restored += [f"-D{name}={value}" for name, value in own.items() if apple.get(name) != value]
    return source.with_flags(*_APPLE_RUNTIME, *restored, "-w").compile("ast")


def _macros(source: Input) -> dict[str, str]:
    listed = replace(source, text="").with_flags("-dM").compile("preprocessed")
    return dict(re.findall(r"(?m)^#define (\w+) (.*?)\r?$", readable(listed)))


def _tree(
    dump: bytes, start: int, indentation: bytes, hook: Callable[[Json], Json] | None = None
) -> Node:
    """`json` recurses, so it is given a flat list, with "[" and "]" around a node's children."""
    closing = b"\n" + indentation + b"}"
    text = _INDENTATION.sub(b"\n", dump[start : dump.index(closing, start) + len(closing)])
    holds_children: list[bool] = []  # for each array that is open

    def flattened(bracket: re.Match[bytes]) -> bytes:
        if bracket[0].endswith(b"[\n"):
            holds_children.append(bool(bracket["children"]))
            return b'},"[",' if bracket["children"] else bracket[0]
        return b',"]"' if holds_children.pop() else bracket[0]

    first, *rest = json.loads(f"[{readable(_BRACKET.sub(flattened, text))}]", object_hook=hook)
    root = last = Node(first)
    parents: list[Node] = []
    for item in rest:
        if item == "[":
            parents.append(last)
        elif item == "]":
            parents.pop()
        else:
            parents[-1].children.append(last := Node(item, parents[-1]))
    return root


def _written_children(node: Node) -> list[Node]:
    inner = node.children
    if node.kind == "PseudoObjectExpr":
        inner = inner[:1]
    elif node.kind == "ObjCMethodDecl":  # it lists what its body declares, and then the body
        inner = [n for n in inner if not n.kind.endswith("Decl") or n.kind == "ParmVarDecl"]
    elif node.kind in ("FunctionTemplateDecl", "ClassTemplateDecl"):  # one text, many types
        inner = []
    return [child for child in inner if not child.data.get("isImplicit")]


def _in_main_file(location: Json) -> Json:
    return location if "offset" in location and "includedFrom" not in location else {}


def _spelt(location: Json) -> Json:
    if "expansionLoc" not in location:
        return _in_main_file(location)
    spelling, expansion = location["spellingLoc"], _in_main_file(location["expansionLoc"])
    is_argument = expansion.get("isMacroArgExpansion") and spelling["offset"] > expansion["offset"]
    return _in_main_file(spelling) if is_argument else {}
