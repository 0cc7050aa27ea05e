"""How a pass has changed what the linker and other modules rely on of a definition."""

from __future__ import annotations

import re

from ehlab.interpreter.sites import convention_in, extension_in
from ehlab.ir import Function, GlobalVariable
from ehlab.ir.analysis.linkage import DISCARDABLE, LOCAL_LINKAGES, is_odr
from ehlab.validation._call_graph import has_only_known_callers

_KEPT_FOR_OTHERS = {("linkonce", "weak"), ("linkonce_odr", "weak_odr")}
_BINDING = {
    "is now": re.compile(r"hidden|protected|dso_local|unnamed_addr|thread_local\("),
    "is no longer": re.compile(r"dllexport|dllimport|externally_initialized|comdat"),
}
_SECTION = re.compile(r' section "[^"]*"')
_COROUTINE_PART = re.compile(r"\.(?:resume|destroy|cleanup)$")
_WAYS_OF_PASSING = ("byval", "sret", "inreg", "inalloca")


def change_of_linkage(old: Function | GlobalVariable, new: Function | GlobalVariable) -> str:
    """Of two definitions or two declarations. It completes a sentence about their name."""
    (was, section), (now, new_section) = _placement(old), _placement(new)
    if section and section != new_section:
        return f"is no longer in the {section}"
    if old.linkage in LOCAL_LINKAGES:
        return ""
    if new.linkage in LOCAL_LINKAGES:
        is_state = isinstance(old, GlobalVariable) and is_odr(old) and not old.is_constant
        is_shared = is_state or old.linkage not in DISCARDABLE
        return "is now private, so other modules can no longer use it" if is_shared else ""
    if old.linkage != new.linkage and (old.linkage, new.linkage) not in _KEPT_FOR_OTHERS:
        return f"is now `{new.linkage}`, and the linker took it as `{old.linkage}`"
    if old.linkage in DISCARDABLE:  # every module that uses it has its own copy
        was.add("hidden")
    for words, change in ((now - was, "is now"), (was - now, "is no longer")):
        if word := min(filter(_BINDING[change].match, words), default=""):
            return f"{change} `{word}`, which changes how it is linked"
    if (
        isinstance(old, Function)
        and isinstance(new, Function)
        and _alignment(new) < _alignment(old)
    ):
        return "is less aligned than other modules take it to be"
    return ""


def _alignment(function: Function) -> int:
    return max(map(int, re.findall(r" align (\d+)", function.signature.clauses)), default=1)


def _placement(value: Function | GlobalVariable) -> tuple[set[str], str]:
    """Its keywords, and the clause that names its section."""
    if isinstance(value, GlobalVariable):
        comdat = re.findall(r', (comdat)\b[^"]*$', str(value))
        return {*value.keywords, *comdat}, value.section and f'section "{value.section}"'
    signature = value.signature
    section = "".join(_SECTION.findall(signature.clauses)).strip()
    return {*signature.keywords, *f"{signature.placement}{signature.clauses}".split()}, section


def change_of_abi(old: Function, new: Function) -> str:
    """How callers in other modules would now disagree with the function."""
    if (change := change_of_linkage(old, new)) or {old.linkage, new.linkage} & {*LOCAL_LINKAGES}:
        return change
    was, now = (convention_in(function.signature.keywords) for function in (old, new))
    if was != now:
        return f"now has the calling convention `{now}`, and its callers use `{was}`"
    was, now = (extension_in(function.signature.keywords) for function in (old, new))
    if was and was != now:
        return f"no longer returns its result as `{was}`, which its callers rely on"
    for number, pair in enumerate(zip(old.arguments, new.arguments, strict=True), 1):
        was, now = (extension_in(argument.attributes) for argument in pair)
        if now and was != now:
            return f"now takes argument {number} as `{now}`, which its callers do not give it"
        for word in _WAYS_OF_PASSING:
            if pair[0].has_attribute(word) != pair[1].has_attribute(word):
                return f"and its callers now disagree on whether argument {number} is `{word}`"
    return ""


def is_specialized(old: Function, new: Function) -> bool:
    """Whether a pass seems to have used its knowledge of all of a private function's callers."""
    private = old if old.linkage in LOCAL_LINKAGES else new
    if private.linkage not in LOCAL_LINKAGES or old.linkage not in DISCARDABLE:
        return False
    if _COROUTINE_PART.search(old.name):  # its argument is a frame, which each version lays out
        return str(old) != str(new)
    pairs = list(zip(old.arguments, new.arguments, strict=True))
    is_narrowed = any(a.use_count and not b.use_count for a, b in pairs)
    ends = [block.terminator for block in new.blocks if block.terminator.opcode == "ret"]
    is_mute = any(end.operands and end.operands[0].is_undefined for end in ends)
    has_new_attributes = any(
        word.startswith(("range(", "nonnull", "noalias")) and word not in a.attributes
        for a, b in pairs
        for word in b.attributes
    )
    return (is_narrowed or is_mute or has_new_attributes) and has_only_known_callers(private)
