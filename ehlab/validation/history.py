"""Each version of a function that LLVM's dumps show, and what it has of exceptions and ARC.

A dump of one function defines neither its metadata nor its attribute groups, and may be in the
dialect of an older LLVM. So a version is text, with those numbers left out.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from ehlab.ir import Module, Origin
from ehlab.ir.text.lexical import NAME, quote, unquote
from ehlab.llvm.demangling import demangle
from ehlab.llvm.pass_log import Dump
from ehlab.llvm.printed import name_defined_by, without_numbering
from ehlab.support.wording import counted, enumerated, plural

LABEL = re.compile(rf"^({NAME}):", re.M)
UNKNOWN_PASS = "another pass"  # one that changed a function without a dump of it

_FUNCTION = re.compile(r"^(; Function Attrs: .*\n)?(define .*\{\n(?:(?!\}).*\n)*+\})", re.M)
_PAD = re.compile(
    rf"^({NAME}):\n(?:  %{NAME} = phi .*\n)*  %{NAME} = "
    r"(landingpad|catchswitch|catchpad|cleanuppad)\b.*(\n +cleanup$)?",
    re.M,
)
_BEFORE_A_LABEL = re.compile(rf"^(?={NAME}:)", re.M)
_INVOKE = re.compile(rf"^  (?:%{NAME} = )?invoke ", re.M)
_INSTRUCTION = re.compile(r"^  [^ \]]", re.M)
_RETAIN = re.compile(r"@(?:llvm\.objc\.|objc_)(?:retain|claimAutoreleased)\w*")
_RELEASE = re.compile(r"@(?:llvm\.objc\.|objc_)release\b")


class Counts(NamedTuple):
    """`cleanups` are among `pads`. A retain that is attached to a call counts as one."""

    invokes: int
    pads: int
    cleanups: int
    retains: int
    releases: int
    instructions: int


@dataclass(frozen=True)
class Version:
    """A function as some passes left it. `text` is empty once it is deleted.

    `passes` is empty for the first version. It has several where LLVM printed only a loop for each.
    """

    passes: tuple[str, ...]
    text: str

    @property
    def pass_name(self) -> str:
        return ", ".join(self.passes)

    @cached_property
    def pads(self) -> dict[str, str]:
        """What each pad is, by the label of its block."""
        return {
            label: "landingpad cleanup" if cleanup else opcode
            for label, opcode, cleanup in _PAD.findall(self.text)
        }

    @cached_property
    def counts(self) -> Counts:
        body = self.text.partition("{\n")[2]
        return Counts(
            len(_INVOKE.findall(body)),
            len(self.pads),
            sum("cleanup" in kind for kind in self.pads.values()),
            len(_RETAIN.findall(body)),
            len(_RELEASE.findall(body)),
            len(_INSTRUCTION.findall(body)),
        )

    @property
    def is_nounwind(self) -> bool:
        return bool(re.match(r"; Function Attrs:.* nounwind\b", self.text))

    def named_pads_not_in(self, other: Version) -> list[str]:
        """A numbered block has another number after each pass, so it cannot be followed."""
        return [label for label in self.pads if label not in other.pads and not label.isdigit()]


@lru_cache(maxsize=64)  # the dump before a pass is mostly the dump after the last one
def _without_numbering(definition: str) -> str:
    return without_numbering(definition).strip()


def functions_in(text: str) -> dict[str, str]:
    """The definitions in a dump, by name."""
    return {
        unquote(name_defined_by(definition)[1:]): comment + _without_numbering(definition)
        for comment, definition in _FUNCTION.findall(text)
    }


def symbol_table(names: Iterable[str], file: str) -> Module:
    """A module that only declares the functions, to find them by any spelling of their names."""
    text = "".join(f"declare void @{quote(name)}()\n" for name in names)
    return Module(text, Origin(file), demangle)


def has_exceptions_or_arc(text: str) -> bool:
    return any(Version((), text).counts[:-1])


def describe(old: Version, new: Version) -> str:
    """A sentence on what the passes of `new` did."""
    who = enumerated([f"`{name}`" for name in new.passes])
    if new.passes == (UNKNOWN_PASS,):
        who = "A pass that was working on another function"
    elif new.passes[1:]:
        who = f"One or more of {who}"
    if not new.text:
        return f"{who} deletes the function."
    changes = [
        f"{verb} {enumerated(things)}"
        for verb, things in (("removes", _surplus(old, new)), ("adds", _surplus(new, old)))
        if things
    ]
    if new.is_nounwind and not old.is_nounwind:
        changes.append("marks the function `nounwind`")
    if changes:
        return f"{who} {', and '.join(changes)}."
    size = counted(new.counts.instructions, "instruction")
    return f"{who} adds and removes no invoke, pad or ARC call, and leaves {size}."


def _surplus(one: Version, other: Version) -> list[str]:
    """What the first version has and the second has not."""
    more = Counts(*(a - b for a, b in zip(one.counts, other.counts, strict=True)))
    labels = [f"%{label}" for label in one.named_pads_not_in(other)]
    unnamed = more.pads - len(labels) + len(other.named_pads_not_in(one))
    numbers = {
        "invoke": more.invokes,
        "retain": more.retains,
        "release": more.releases,
        "cleanup clause": more.cleanups if one.pads.keys() == other.pads.keys() else 0,
        "pad": unnamed,
    }
    things = [counted(number, noun) for noun, number in numbers.items() if number > 0]
    if labels:
        things.append(f"the {plural('pad', len(labels))} {enumerated(labels, 4)}")
    return things


class Histories:
    """Follows functions through dumps. `versions` has, for each, the versions that differ.

    `unprinted_loop_passes` counts the dumps that showed a loop without the rest of its function.
    """

    def __init__(self, start: dict[str, str]) -> None:
        self.versions = {name: [Version((), text)] for name, text in start.items()}
        self.unprinted_loop_passes = 0
        self._pending: dict[str, list[str]] = {}  # passes whose work no dump has shown yet
        self._has_inlined = False  # since the last dump of the whole module
        self._last_loop = ""
        self._last_before: Dump | None = None

    def follow(self, dumps: Iterable[Dump]) -> None:
        for dump in dumps:
            if dump.execution.scope != "machine":
                self._add(dump)

    def finish(self, final: dict[str, str]) -> None:
        """`final` is the pipeline's output, which shows what its last passes did."""
        self._see_module(final, ())

    def with_unknown_passes(self) -> list[str]:
        """The functions that changed between two dumps, with no pass to account for it."""
        unknown = (UNKNOWN_PASS,)
        return [n for n, each in self.versions.items() if any(v.passes == unknown for v in each)]

    def _add(self, dump: Dump) -> None:
        execution, shown = dump.execution, functions_in(dump.text)
        passes = (execution.pass_name,) if dump.when == "after" else ()
        if dump.when == "before":
            self._credit_unprinted_pass()
        self._last_before = dump if dump.when == "before" else None
        if execution.scope == "loop" and not shown:
            self._add_loop(dump)
        elif execution.scope == "module":
            self._see_module(shown, passes)
        else:
            self._has_inlined |= execution.pass_name == "inline"
            for name, text in shown.items():
                self._see(name, text, passes)

    def _credit_unprinted_pass(self) -> None:
        """With no dump after it, a pass's work shows in the dump before the next one."""
        if self._last_before:
            execution = self._last_before.execution
            for name in execution.functions or self.versions:
                self._pending[name] = [execution.pass_name]

    def _add_loop(self, dump: Dump) -> None:
        name = next(iter(dump.execution.functions), "")
        if dump.when != "after" or name not in self.versions:
            return
        known = self.versions[name][-1].text + self._last_loop
        self._last_loop = without_numbering(dump.text)
        blocks = _BEFORE_A_LABEL.split(self._last_loop)
        if not dump.text or any(block.strip() not in known for block in blocks):
            self.unprinted_loop_passes += bool(dump.text)
            self._pending.setdefault(name, []).append(dump.execution.pass_name)

    def _see_module(self, shown: dict[str, str], passes: tuple[str, ...]) -> None:
        for name, text in shown.items():
            self._see(name, text, passes)
        # The inliner deletes a callee while it works on a caller, so no dump shows that.
        deleters = ("inline",) if self._has_inlined else passes
        for name in self.versions.keys() - shown.keys():
            self._see(name, "", deleters)
        self._has_inlined = False

    def _see(self, name: str, text: str, passes: tuple[str, ...]) -> None:
        earlier = self._pending.pop(name, [])
        versions = self.versions.setdefault(name, [Version((), text)])
        if not passes and not earlier:
            _drop_nested_passes(versions, text)
        if text != versions[-1].text:
            blamed = tuple(dict.fromkeys([*earlier, *passes])) or (UNKNOWN_PASS,)
            versions.append(Version(blamed, text))


def _drop_nested_passes(versions: list[Version], text: str) -> None:
    """`coro-cleanup` runs passes of its own, and its dump from `text` comes only after theirs."""
    for index, (old, new) in enumerate(pairwise(versions)):
        if new.passes == (UNKNOWN_PASS,) and old.text == text != versions[-1].text:
            del versions[index + 1 :]
            return
