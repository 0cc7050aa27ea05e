"""A module as some release of LLVM printed it, cut into its top-level definitions.

`ehlab.ir` models only LLVM 22's dialect. What goes back to an older `opt`, `llc` or clang must stay
in that program's own, so it is handled here as text, of which only the names are read.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import count
from typing import NamedTuple

from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import NAME, unquote
from ehlab.ir.text.sections import split_module

# Strings are matched too, so that nothing inside one is taken for a name.
REFERENCE = re.compile(rf'[@%$]{NAME}|[!#]\d+|"[^"]*"')
GLOBAL_REFERENCE = re.compile(rf'(@{NAME})|"[^"]*"')

_DEFINED_NAME = re.compile(rf'(?:[^@"]|"[^"]*")*+(@{NAME})')
_NODE = re.compile(r"^(![-\w$.\\]+) = (.*)", re.M)
_TYPE_OR_COMDAT = re.compile(rf"([%$]{NAME}) = (?:type|comdat) ")
_USE_LIST_ORDER = re.compile(r"^uselistorder(?:_bb)? .*\n?", re.M)
_LISTS_OF_THE_UNIT = re.compile(r", (?:enums|retainedTypes|globals|imports|macros): !\d+")
_DEFINED_FUNCTION = re.compile(r"^(define .*\{\n)((?:(?!\}).*\n)*+\})", re.M)
_NUMBERED_LOCAL = re.compile(r'%(\d+)\b|^\d+(?=:)|"[^"\n]*"', re.M)
_TAKEN_LOCAL = re.compile(r"%(?:bb|v)\d+\b")
_OF_A_DEFINITION = re.compile(
    rf'(@{NAME}|"[^"]*")| (?:personality|prefix|prologue) .*| comdat(?:\(\${NAME}\))?'
    r"|(?<=^define) (?:internal|private|linkonce\w*|weak\w*|available_externally)"
    r"| ![-\w.]+ !\d+| \{$"
)
_DEBUG_INFO = re.compile(
    r"^ +(?:#dbg_|(?:tail )?call void @llvm\.dbg\.).*\n|^!llvm\.dbg\.cu = .*\n"
    r"|,? !(?:dbg|llvm\.loop|heapallocsite|DIAssignID) !\d+",
    re.M,
)
_OLD_CORO_END = re.compile(rf"^  (%{NAME}) = (?:tail )?call i1 @llvm\.coro\.end\((.*?)\)(.*)", re.M)
_EXPORTED_AS = {
    "internal": "dso_local",
    "private": "dso_local",
    "linkonce": "weak",
    "linkonce_odr": "weak_odr",
    "available_externally": "weak_odr",
}
_NUMBERING = re.compile(
    r"^ +(?:#dbg_|(?:tail )?call void @llvm\.dbg\.|uselistorder ).*\n|^\n?; .*\n| +; preds = .*"
    r"|,? ![-\w.]+ !\d+| #\d+|(?<=metadata )!\d+",
    re.M,
)


class Definition(NamedTuple):
    """A function, a variable or an alias. `body` is empty for all but a defined function."""

    header: str
    body: str

    def __str__(self) -> str:
        return f"{self.header}{self.body}\n}}" if self.body else self.header

    @property
    def is_function(self) -> bool:
        return not self.header.startswith("@")

    @property
    def keywords(self) -> list[str]:
        """Among them are its linkage, and for a variable `global` or `constant`."""
        if self.is_function:
            return self.header.partition("@")[0].split()
        return self.header[len(name_defined_by(self.header)) :].partition('"')[0].split()[:9]

    @property
    def discardable_linkage(self) -> str | None:
        """Its linkage, if that lets LLVM delete it when nothing refers to it."""
        return next((word for word in self.keywords if word in _EXPORTED_AS), None)

    @property
    def is_local(self) -> bool:
        return self.discardable_linkage in LOCAL_LINKAGES

    def exported(self) -> Definition:
        linkage = self.discardable_linkage
        return self._relinked(linkage, _EXPORTED_AS[linkage]) if linkage else self

    def with_linkage_of(self, original: Definition) -> Definition:
        """Undo `exported`."""
        linkage = original.discardable_linkage
        if not linkage or self.discardable_linkage:
            return self
        return self._relinked(_EXPORTED_AS[linkage], linkage)

    def declaration(self) -> Definition:
        """Of a function, without its body."""
        header = _OF_A_DEFINITION.sub(lambda found: found[1] or "", self.header)
        return Definition(header.replace("define", "declare", 1), "")

    def _relinked(self, old: str, new: str) -> Definition:
        return self._replace(header=self.header.replace(f" {old} ", f" {new} ", 1))


class PrintedModule:
    """`globals` are by their `@name`, `groups` by their `#number` and `nodes` by their `!name`."""

    def __init__(self, text: str) -> None:
        sections = split_module(_USE_LIST_ORDER.sub("", text) if "\nuselist" in text else text)
        self.preamble = [line for line in sections.preamble.splitlines() if line[:1] not in ";"]
        self.globals = {name_defined_by(h): Definition(h, body) for _, h, body in sections.globals}
        self.groups = sections.groups
        self.nodes: dict[str, str] = dict(_NODE.findall(sections.metadata))
        self._mentions: dict[str, list[str]] = {}

    @cached_property
    def functions(self) -> dict[str, str]:
        """The `@name` of each function that has a body, by its plain name."""
        return {unquote(ref[1:]): ref for ref, each in self.globals.items() if each.body}

    def mentions(self, ref: str) -> list[str]:
        """The other globals that the definition of one names."""
        if ref not in self._mentions:
            found = dict.fromkeys(GLOBAL_REFERENCE.findall(str(self.globals[ref])))
            self._mentions[ref] = [name for name in found if name != ref and name in self.globals]
        return self._mentions[ref]

    def extract(
        self, roots: Iterable[str], *, severed: Collection[str] = (), exported: Collection[str] = ()
    ) -> str:
        """A module of `roots` and all that they name, as `llvm-extract --recursive` would make.

        The addresses in the initializer of a `severed` variable become null. What is `exported`
        gets a linkage under which LLVM neither deletes it nor counts its users.
        """
        texts: dict[str, str] = {}

        def names_in(ref: str) -> list[str]:
            texts[ref] = self._spell(ref, ref in severed, ref in exported)
            found = REFERENCE.findall(texts[ref])
            if ref in self.globals and re.search(r" comdat\b(?!\()", self.globals[ref].header):
                found.append(f"${ref[1:]}")
            return [name for name in found if name in self._position]

        kept = reach([*roots, *(name for name in self.nodes if not name[1].isdigit())], names_in)
        lines = [line for line in self.preamble if not _TYPE_OR_COMDAT.match(line)]
        lines += [texts[ref] for ref in sorted(kept, key=self._position.__getitem__)]
        return "\n".join([*lines, ""])

    @cached_property
    def _types_and_comdats(self) -> dict[str, str]:
        return {found[1]: line for line in self.preamble if (found := _TYPE_OR_COMDAT.match(line))}

    @cached_property
    def _position(self) -> dict[str, int]:
        names = [*self._types_and_comdats, *self.globals, *self.groups, *self.nodes]
        return {name: position for position, name in enumerate(names)}

    def _spell(self, ref: str, is_severed: bool, is_exported: bool) -> str:
        if ref in self.groups:
            return f"attributes {ref} = {{ {' '.join(self.groups[ref])} }}"
        if ref in self.nodes:
            node = self.nodes[ref]
            is_unit = node.startswith("distinct !DICompileUnit(")
            return f"{ref} = {_LISTS_OF_THE_UNIT.sub('', node) if is_unit else node}"
        if ref not in self.globals:
            return self._types_and_comdats[ref]
        text = str(self.globals[ref].exported() if is_exported else self.globals[ref])
        if is_severed:
            rest = GLOBAL_REFERENCE.sub(lambda m: "null" if m[1] else m[0], text[len(ref) :])
            return ref + rest
        return text


def name_defined_by(header: str) -> str:
    found = _DEFINED_NAME.match(header)
    assert found  # LLVM printed it
    return found[1]


def without_numbering(text: str) -> str:
    """IR less its metadata and attribute groups, whose numbers differ from print to print."""
    return _NUMBERING.sub("", f"{text}\n")


def without_debug_info(text: str) -> str:
    """Its metadata nodes stay, until `PrintedModule.extract` finds that nothing names them."""
    return _DEBUG_INFO.sub("", text)


def upgrade_coroutines(text: str) -> str:
    """Coroutines that an older LLVM has not split yet, as LLVM 22 spells them.

    `llvm.coro.end` used to tell whether it ran outside the ramp. LLVM 22's reader drops that
    result, and then aborts or leaves its uses dangling.
    """
    if "i1 @llvm.coro.end(" not in text:
        return text
    numbers = count()

    def upgrade(call: re.Match[str]) -> str:
        result, arguments, rest = call.groups()
        arguments += "" if ", token " in arguments else ", token none"
        in_ramp = f"%coro.in.ramp.{next(numbers)}"
        return (
            f"  call void @llvm.coro.end({arguments}){rest}\n"
            f"  {in_ramp} = call i1 @llvm.coro.is_in_ramp()\n"
            f"  {result} = xor i1 {in_ramp}, true"
        )

    text = re.sub(r"(?m)^declare i1 @llvm\.coro\.end\(.*", "", _OLD_CORO_END.sub(upgrade, text))
    return re.sub(r'"coroutine\.presplit"="\d"', "presplitcoroutine", text)


def name_the_unnamed(text: str) -> str:
    """Give each global such as `@0` a name, which stays when others are deleted around it."""
    if not re.search(r"@\d", text):
        return text
    return GLOBAL_REFERENCE.sub(
        lambda m: f"@ehlab.unnamed.{m[1][1:]}" if m[1] and m[1][1:].isdigit() else m[0], text
    )


def number_the_unnamed(text: str) -> str:
    """Undo `name_the_unnamed`, numbering in the order of the definitions."""
    defined = re.findall(r"^(?:de(?:fine|clare) [^@]*)?(@ehlab\.unnamed\.\d+)[ (]", text, re.M)
    numbers = {ref: f"@{number}" for number, ref in enumerate(defined)}
    return GLOBAL_REFERENCE.sub(lambda m: numbers.get(m[0], m[0]), text) if numbers else text


def name_the_numbered_locals(text: str) -> str:
    """Turn block `%5` into `%bb5` and value `%6` into `%v6`, which passes do not renumber."""
    if "blockaddress(" in text or re.search(r"^%\d+ = type", text, re.M):
        return text  # there, `%5` also stands outside its function

    def name_in(function: re.Match[str]) -> str:
        header, body = function.groups()
        if not re.match(rf"{NAME}:", body):
            body = f"{len(re.findall(r' %[0-9]+[,)]', header))}:\n{body}"
        blocks = set(re.findall(r"^\d+(?=:)", body, re.M))

        def rename(found: re.Match[str]) -> str:
            if number := found[1]:
                return f"%bb{number}" if number in blocks else f"%v{number}"
            return f"bb{found[0]}" if found[0].isdigit() else found[0]

        renamed = _NUMBERED_LOCAL.sub(rename, header + body)
        return function[0] if _TAKEN_LOCAL.search(function[0]) else renamed

    return _DEFINED_FUNCTION.sub(name_in, text)
