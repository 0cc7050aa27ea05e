"""A module: its globals, named types, attribute groups and metadata."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from ehlab.ir import edits
from ehlab.ir._function import Function
from ehlab.ir._variable import GlobalVariable
from ehlab.ir.copying import copy_function
from ehlab.ir.datalayout import DataLayout
from ehlab.ir.debug_info import DebugNode
from ehlab.ir.symbols import Demangler, Symbols
from ehlab.ir.text._templates import Templates
from ehlab.ir.text.lexical import (
    NAME,
    Malformed,
    expected,
    quote,
    skip,
    split_commas,
    type_end,
    unquote,
)
from ehlab.ir.text.printer import BLOCK_ADDRESS, format_module
from ehlab.ir.text.sections import Sections, split_module
from ehlab.ir.values import Constant, GlobalValue, Value
from ehlab.support.errors import Error, NotFound, unknown

_FUNCTION_NAME = re.compile(rf'(?:[^@"]|"[^"]*")*+(@{NAME})\(')
_VARIABLE_NAME = re.compile(rf"@{NAME}")
_NAMED_TYPE = re.compile(rf"^(%{NAME}) = type (.*)", re.M)
_NODE = re.compile(r"^(![-\w$.\\]+) = (.*)", re.M)


@dataclass(frozen=True)
class Origin:
    """What a module was made from: its `name`, `sha256`, `flags`, `stage` and `notes`."""

    name: str = "<text>"  # the path as the user gave it, for messages
    sha256: str = ""  # of the bytes that were read
    ir: str = ""  # the user's own IR text, to find line numbers in
    source: str = ""  # what it was compiled from, where known; `to_bytes` gives the bytes
    flags: tuple[str, ...] = ()  # given to clang
    verified: bool = True
    folder: str | None = None  # of its entry in a compilation database
    on_disk: bool = False  # whether `name` is a file that can be read again
    stage: str = ""  # where in clang's pipeline the IR was taken; empty for the user's own IR
    is_excerpt: bool = False  # whether `ir` lacks declarations, which were made up
    notes: tuple[str, ...] = ()  # what loading assumed or left out


class Module:
    """Made by `ehlab.load` and `ehlab.parse`; the constructor takes only what LLVM 22 printed."""

    def __init__(
        self, text: str = "", origin: Origin | None = None, demangler: Demangler | None = None
    ) -> None:
        self.origin = origin or Origin()
        self.listener: Callable[[edits.Edit], None] | None = None  # is told of each edit
        self._has_changed = False  # outside its functions
        self._templates: Templates = {}
        self._parsing = threading.RLock()  # threads that only read may each ask for a body
        self._symbols = Symbols(demangler)
        self._globals: dict[str, GlobalValue] = {}
        self.has_block_addresses = "blockaddress(" in text
        self._block_addresses = BLOCK_ADDRESS.findall(text) if self.has_block_addresses else []
        try:
            self._fill(split_module(text))
        except Malformed as error:
            raise Malformed(f"{self.name}: {error}") from None

    def _fill(self, sections: Sections) -> None:
        self._preamble = sections.preamble
        self.attribute_groups = sections.groups
        self._metadata_text = text = sections.metadata
        self._nodes = cache(lambda: dict(_NODE.findall(text)))  # read once for all copies
        self._edited_nodes: dict[str, str | None] = {}
        self._debug_nodes: dict[str, DebugNode] = {}
        self._comments: dict[str, str] = {}
        for comment, header, body in sections.globals:
            self._comments[self._add(header, body).ref] = comment

    def __str__(self) -> str:
        return format_module(self)

    def __repr__(self) -> str:
        counts = f"{len(self.functions)} functions, {len(self.declarations)} declarations"
        return f"<Module {self.name}: {self.triple or 'no target'}, {counts}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Module, (str(self), self.origin, self._symbols.demangler)

    @property
    def name(self) -> str:
        """The path or the name that it was loaded under."""
        return self.origin.name

    @property
    def triple(self) -> str:
        """Its target triple; empty where it has none."""
        return self._setting("target triple")

    @property
    def source_filename(self) -> str:
        """The file that it says it was compiled from; empty where it names none."""
        return self._setting("source_filename")

    @cached_property
    def layout(self) -> DataLayout:
        """The sizes, alignments and offsets of types for its target."""
        return DataLayout(self._setting("target datalayout"), self.types)

    @cached_property
    def types(self) -> dict[str, str]:
        """The body of each named type, by its `%name`."""
        return dict(_NAMED_TYPE.findall(self._preamble))

    @property
    def functions(self) -> list[Function]:
        """The functions that have a body."""
        return [function for function in self._all_functions() if not function.is_declaration]

    @property
    def declarations(self) -> list[Function]:
        """The functions that have no body."""
        return [function for function in self._all_functions() if function.is_declaration]

    @property
    def variables(self) -> list[GlobalVariable]:
        """Global variables, aliases and ifuncs."""
        return [value for value in self._globals.values() if isinstance(value, GlobalVariable)]

    def get(self, name: str) -> GlobalValue | None:
        """The function or variable with exactly this linkage name, or this `@name`."""
        for ref in (f"@{quote(name)}", f"@{name}", name):
            if found := self._globals.get(ref):
                return found
        if "\ufffd" in name:  # it stands for bytes that are not UTF-8
            return next((value for value in self._globals.values() if value.name == name), None)
        return None

    def __getitem__(self, name: str) -> Function:
        """A function by its linkage name, or by its demangled name where that is unambiguous."""
        if not isinstance(name, str):
            raise Error(f"{self.name}: a function is found by its name, not by {name!r}")
        if isinstance(found := self.get(name), Function):
            return found
        functions = {function.name: function for function in self._all_functions()}
        matches = [functions[match] for match in self._symbols.find(name, list(functions))]
        matches = [function for function in matches if not function.is_declaration] or matches
        if len(matches) == 1:
            return matches[0]
        if matches:
            listed = "".join(f"\n  {f.name}  ({f.demangled})" for f in matches[:10])
            raise NotFound(f"{self.name}: {name!r} fits {len(matches)} functions:{listed}")
        known = [*map(self._symbols.qualified, functions), *functions]
        raise unknown("function", name, known, self.name)

    def __contains__(self, name: str) -> bool:
        try:
            self[name]
        except NotFound:
            return False
        return True

    def __iter__(self) -> Iterator[Function]:
        return iter(self.functions)

    @property
    def demangler(self) -> Demangler | None:
        """What `demangle` asks, to give to a module that is made from this one."""
        return self._symbols.demangler

    def demangle(self, name: str) -> str:
        """A symbol of either C++ ABI, or of Rust, as its source spells it; else `name` itself."""
        return self._symbols.demangle(name, lambda: [v.name for v in self._globals.values()])

    def constant(self, text: str) -> Value:
        """The value that the `text` of a typed constant spells: `i32 7`, `ptr @f`."""
        end = type_end(text, 0)
        return self._constant(text[:end], text[skip(" ", text, end) :])

    def node(self, ref: str) -> str | None:
        """The text of the metadata `ref`, such as `!12` or `!llvm.module.flags`."""
        return self._edited_nodes[ref] if ref in self._edited_nodes else self._nodes().get(ref)

    def node_items(self, ref: str) -> list[str]:
        """The elements of a metadata tuple, which is named by `ref` or written out in it."""
        text = (self.node(ref) or ref).removeprefix("distinct ")
        return split_commas(text[2:-1]) if text.startswith("!{") else []

    def debug_node(self, ref: str) -> DebugNode:
        """The metadata `ref` as debug information, with typed fields such as `line` and `scope`."""
        node = self._debug_nodes.get(ref)
        return self._debug_nodes.setdefault(ref, DebugNode(self, ref)) if node is None else node

    def flag(self, name: str) -> str | None:
        """The value of the module flag `name` as it is printed: `i32 1`, `!"text"`."""
        for entry in map(self.node_items, self.node_items("!llvm.module.flags")):
            if len(entry) == 3 and unquote(entry[1][1:]) == name:
                return entry[2]
        return None

    def add_node(self, text: str) -> str:
        """Define a metadata node, and return its `!number`. `{self}` in `text` stands for that."""
        number = len(self._nodes()) + len(self._edited_nodes)
        while self.node(f"!{number}") is not None:
            number += 1
        self.set_node(f"!{number}", text.replace("{self}", f"!{number}"))
        return f"!{number}"

    def set_node(self, ref: str, text: str | None) -> None:
        """Define or replace the metadata `ref` with this `text`; None removes it."""
        self._edited_nodes[ref] = text
        if ref in self._debug_nodes:
            self._debug_nodes.clear()  # others may have followed a field to it
        self._record(edits.NodeSet("", ref, text))

    def declare(self, line: str) -> Function:
        """The function that a `line` such as `declare void @f()` names, added if it is new."""
        value = self.add_global(line)
        if not isinstance(value, Function):
            raise Error(f"{self.name}: {value.ref} is needed as a function, and is a variable")
        return value

    def add_global(self, line: str) -> GlobalValue:
        """The global that a `line` such as `@g = constant i32 0` names, added if it is new."""
        value = self._globals.get(_name_in(line))
        if value is None:
            value = self._add(line, "")
            self._record(edits.GlobalAdded(value.ref, line))
        return value

    def add_type(self, name: str, body: str) -> str:
        """Define a struct by its `body`. It returns `%name`, with a suffix if that is taken."""
        ref, number = name, 0
        while self.types.get(ref, body) != body:
            ref, number = f"%{quote(f'{unquote(name[1:])}.{number}')}", number + 1
        if ref not in self.types:
            self._preamble = f"{self._preamble}\n\n{ref} = type {body}".strip()
            self.types[ref] = body
            self._record(edits.TypeAdded("", ref, body))
        return ref

    def remove_global(self, value: GlobalValue) -> None:
        """Remove a global `value`. No initializer or constant expression may still name it."""
        if users := [user for user in value.users if user.function is not value]:
            raise Error(f"{self.name}: cannot remove {value.ref}: `{users[0]}` still uses it")
        del self._globals[value.ref]
        self._record(edits.GlobalRemoved(value.ref))

    def retarget(self, triple: str, layout: str = "") -> None:
        """Set the `triple` and the data `layout`. With none, LLVM takes the target's own."""
        head, _, rest = re.sub(r"(?m)^target .*\n?", "", f"{self._preamble}\n").partition("\n\n")
        settings = [("datalayout", layout), ("triple", triple)]
        lines = [head.strip(), *(f'target {key} = "{text}"' for key, text in settings if text)]
        self._preamble = ("\n".join(lines) + f"\n\n{rest}").strip()
        self.__dict__.pop("layout", None)
        self._record(edits.Retargeted("", triple, layout))

    def copy(self) -> Module:
        """An independent module with the same ids and use-list orders."""
        copy = Module(origin=self.origin)
        copy._symbols, copy._comments = self._symbols, self._comments
        copy.attribute_groups = self.attribute_groups
        copy._preamble, copy._metadata_text = self._preamble, self._metadata_text
        copy._templates, copy._nodes = self._templates, self._nodes
        copy.has_block_addresses = self.has_block_addresses
        copy._block_addresses = self._block_addresses
        copy._edited_nodes, copy._has_changed = dict(self._edited_nodes), self._has_changed
        for ref, value in self._globals.items():
            if isinstance(value, Function):
                copy._globals[ref] = Function(copy, ref, value.header, value._text)
            else:
                copy._globals[ref] = GlobalVariable(copy, ref, str(value))
        for function in self._all_functions():
            if function.is_edited:
                copy_function(function, copy[function.ref])
        return copy

    def as_written(self) -> str:
        """The user's own text while it still holds, so that messages have their line numbers."""
        return (not self.is_edited and not self.origin.is_excerpt and self.origin.ir) or str(self)

    @property
    def is_edited(self) -> bool:
        """Whether anything has changed since it was loaded."""
        return self._has_changed or any(function.is_edited for function in self._all_functions())

    def _all_functions(self) -> list[Function]:
        return [value for value in self._globals.values() if isinstance(value, Function)]

    def _add(self, header: str, body: str) -> GlobalValue:
        ref = _name_in(header)
        if ref in self._globals:
            raise Malformed(f"{ref} is defined twice")
        if header.startswith("@"):
            self._globals[ref] = GlobalVariable(self, ref, header)
        else:
            self._globals[ref] = Function(self, ref, header, body)
        return self._globals[ref]

    def _record(self, edit: edits.Edit) -> None:
        self._has_changed = True
        if self.listener:
            self.listener(edit)

    def _setting(self, key: str) -> str:
        found = re.search(rf'^{key} = (".*")', self._preamble, re.M)
        return unquote(found[1]) if found else ""

    def _constant(self, type_: str, text: str) -> Value:
        if not text.startswith("@"):
            return Constant(type_, text)
        if text not in self._globals:
            raise Malformed(f"{text} is never declared")
        return self._globals[text]

    def _expand(self, words: Sequence[str]) -> tuple[str, ...]:
        """Attributes, with each `#group` replaced by its members."""
        return tuple(
            [member for word in words for member in self.attribute_groups.get(word, (word,))]
        )

    def spell_attributes(self, attributes: tuple[str, ...]) -> str:
        """The `#group` that has exactly these `attributes`, or else their text."""
        return self._group_numbers.get(attributes) or " ".join(attributes)

    @cached_property
    def _type_names(self) -> dict[str, str]:
        return {name: name for name in self.types}

    @cached_property
    def _group_numbers(self) -> dict[tuple[str, ...], str]:
        return {attributes: group for group, attributes in self.attribute_groups.items()}

    def format_metadata(self) -> str:
        """All its metadata nodes, as they are printed."""
        if not self._edited_nodes:
            return self._metadata_text
        nodes = self._nodes() | self._edited_nodes
        return "\n".join(f"{ref} = {text}" for ref, text in nodes.items() if text is not None)

    def _addressed_labels(self, function: str) -> list[str]:
        return [label for owner, label in self._block_addresses if owner == function]


def _name_in(header: str) -> str:
    if variable := _VARIABLE_NAME.match(header):
        return variable[0]
    if function := _FUNCTION_NAME.match(header):
        return function[1]
    raise expected("a global's name", header, 0)
