"""Complete functions that were copied out of a module, as Compiler Explorer shows them.

Such text lacks declarations, named types, comdats, attribute groups and metadata. What can go is
removed, what cannot is made up from its uses, and a note says which. No line moves.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ehlab.ir.text.lexical import NAME, Malformed, split_commas
from ehlab.support.wording import enumerated

_COMMENT = re.compile(r'("[^"\n]*")|;.*')
_DEFINED = re.compile(rf'(?m)^\s*(?:(?:define|declare)\b(?:[^@"\n]|"[^"\n]*")*)?(@{NAME}) ?[(=]')
_REFERENCE = re.compile(rf'([@%]{NAME}|[!#]\d+\b)|"[^"\n]*"')
_DEFINED_LOCAL = re.compile(rf"(?m)^\s*(?:(%{NAME}) = |({NAME}):)")
_TYPE_USE = re.compile(
    rf"(?:\b(?:alloca|load|type|global|constant|getelementptr(?: (?:inbounds|nuw|nusw))*"
    rf"(?: inrange\([^)]*\))?) \(?(?:\[\d+ x )*"
    rf"|\b(?:sret|byval|byref|inalloca|elementtype)\()(%{NAME})"
)
_TYPE_NAME = re.compile(r'%"?(?:struct|class|union|rtti|eh)\.')
_INDEXED = re.compile(rf"getelementptr (?:\w+ |inrange\([^)]*\) )*(\(?)(%{NAME}), (.*)")
_ATTACHMENT = re.compile(r"(?:,? ![-\w.]+ |(?<=^declare) !dbg )(!\d+)\b")
_DEBUG_LINE = re.compile(
    r"(?m)^[ \t]*(?:#dbg_|(?:tail )?call void @llvm\.(?:dbg|experimental\.noalias)\.).*"
)
_COMDAT = re.compile(rf'("[^"\n]*")|,? comdat\b(?:\(\${NAME}\))?')


class Excerpt(NamedTuple):
    text: str
    notes: tuple[str, ...]


def missing_groups(text: str) -> tuple[str, ...]:
    """A note on attribute groups that are never defined, which LLVM reads without a word."""
    if "source_filename" in text:
        return ()
    groups = [ref for ref in _missing(_without_comments(text)) if ref[0] == "#"]
    return (_groups_note(groups),) if groups else ()


def complete(text: str) -> Excerpt | None:
    """Text that LLVM cannot read, as a module; None where it is not an excerpt.

    A module that has its `source_filename` and lacks only part of its end is truncated, and one
    that declares some function but misses nothing else has a typing mistake. Neither counts.
    """
    if not re.search(r"(?m)^\s*define ", text):
        return None
    code = _without_comments(text)
    missing = _missing(code)
    nodes, groups, symbols = ([ref for ref in missing if ref[0] == sigil] for sigil in "!#@")
    as_types = set(_TYPE_USE.findall(code))
    types = [ref for ref in missing if ref in as_types or _TYPE_NAME.match(ref)]
    symbols = [ref for ref in symbols if not ref.startswith("@llvm.")]
    has_declarations = bool(re.search(r"(?m)^\s*declare ", code))
    lacks_data = any(f"{ref}(" not in code for ref in symbols)
    has_its_end = re.search(r"(?m)^(?:!|attributes )", code)
    if "source_filename" in code and (symbols or types or has_its_end):
        return None
    if not (nodes or groups or types or lacks_data or (symbols and not has_declarations)):
        return None
    if nodes:
        lost = set(nodes)
        code = _ATTACHMENT.sub(lambda m: "" if m[1] in lost else m[0], _DEBUG_LINE.sub("", code))
    if not re.search(r"(?m)^\$", code):
        code = _COMDAT.sub(lambda found: found[1] or "", code)
    personalities = dict.fromkeys(re.findall(rf"personality ptr (@{NAME})", code))
    declarations = [f"declare i32 {ref}(...)" for ref in personalities if ref in symbols]
    attached = re.findall(r'attachedcall"\(ptr (@llvm[\w.]+)', code)
    declarations += [f"declare ptr {ref}(ptr)" for ref in dict.fromkeys(attached) if ref in missing]
    per_thread = dict.fromkeys(re.findall(rf"threadlocal\.address\S*\([^@)]*(@{NAME})", code))
    declarations += [
        f"{ref} = external thread_local global i8" for ref in per_thread if ref in symbols
    ]
    # A type must be known before its first use, so the types open the first line.
    opening = "".join(f"{ref} = type {_layout(ref, code)} " for ref in types)
    notes = tuple(_notes(code, symbols, types, groups, nodes))
    return Excerpt("\n".join([opening + code, *declarations, ""]), notes)


def _without_comments(text: str) -> str:
    return _COMMENT.sub(lambda found: found[1] or "", text)


def _missing(code: str) -> list[str]:
    """The names, nodes and groups that are used and not defined."""
    defined = {*_DEFINED.findall(code), *re.findall(r"([!#]\d+)\s*=", code)}
    defined |= {value or f"%{label}" for value, label in _DEFINED_LOCAL.findall(code)}
    return [ref for ref in dict.fromkeys(_REFERENCE.findall(code)) if ref and ref not in defined]


def _groups_note(groups: list[str]) -> str:
    return (
        f"The attribute groups {enumerated(groups)} are missing, and are assumed to be empty. "
        "A call that was `nounwind` through one of them is taken to be able to throw."
    )


def _notes(
    code: str, symbols: list[str], types: list[str], groups: list[str], nodes: list[str]
) -> Iterator[str]:
    if symbols:
        yield (
            f"Declarations were made up from the uses of {enumerated(symbols)}. "
            "Each such function is assumed to be able to throw."
        )
    if types:
        yield f"Layouts were made up for {enumerated(types)}, so their sizes are not the real ones."
    if groups:
        yield _groups_note(groups)
    elif "nounwind" not in _COMMENT.sub("", code):
        yield "No function has attributes, so even destructors are taken to be able to throw."
    if nodes:
        yield "Missing metadata was left out, and with it any source lines."
    if "target triple" not in code:
        yield "There is no `target triple`; add that line for a study that depends on the target."


def _layout(type_: str, code: str) -> str:
    """The least structure in which every `getelementptr` on the type is valid."""
    paths = []
    for in_brackets, indexed, operands in _INDEXED.findall(code):
        if indexed == type_:
            listed = operands.partition(")")[0] if in_brackets else operands
            try:
                paths.append([index.split() for index in split_commas(listed)[2:]])
            except Malformed:
                continue  # LLVM will say what is wrong with the line
    layout = _aggregate(paths)
    return layout if layout.startswith("{") else f"{{ {layout} }}"


def _aggregate(paths: list[list[list[str]]]) -> str:
    paths = [path for path in paths if path and path[0][0].startswith("i")]
    if not paths:
        return "ptr"
    if any(path[0][0] != "i32" or not path[0][-1].isdigit() for path in paths):
        return f"[1 x {_aggregate([path[1:] for path in paths])}]"
    count = 1 + max(int(path[0][-1]) for path in paths)
    within = (
        [path[1:] for path in paths if int(path[0][-1]) == n] for n in range(min(count, 9999))
    )
    return f"{{ {', '.join(map(_aggregate, within))} }}"
