"""Whether the definition that a module gives is the one that the program will use."""

from __future__ import annotations

from ehlab.ir._function import Function
from ehlab.ir._variable import GlobalVariable

LOCAL_LINKAGES = ("internal", "private")
DISCARDABLE = (*LOCAL_LINKAGES, "linkonce", "linkonce_odr", "available_externally")  # if unused

_REPLACEABLE = ("weak", "linkonce", "common", "extern_weak")
# LLVM does not print `dso_local` where the linkage or the visibility implies it.
_DSO_LOCAL = frozenset({"dso_local", "internal", "private", "hidden", "protected"})


def is_odr(value: Function | GlobalVariable) -> bool:
    """Whether other modules may have the same definition, optimized in other ways."""
    return value.linkage in ("available_externally", "linkonce_odr", "weak_odr")


def is_interposable(value: Function | GlobalVariable) -> bool:
    """Whether the linker may choose another definition."""
    keywords = value.signature.keywords if isinstance(value, Function) else value.keywords
    is_local = not _DSO_LOCAL.isdisjoint(keywords)
    semantic = value.module.flag("SemanticInterposition") == "i32 1"
    return value.linkage in _REPLACEABLE or (semantic and not is_local)
