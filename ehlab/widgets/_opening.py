"""Make a module of what a user names, uploads or pastes.

It opens even if LLVM's verifier rejects it, since finding out why is one of the studies.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from typing import NamedTuple

from ehlab.inputs.arguments import require_valid
from ehlab.inputs.loading import Flags, from_bytes, load, split_flags
from ehlab.ir import Module
from ehlab.llvm.reader import InvalidIR
from ehlab.support.errors import Error
from ehlab.support.files import PathLike

LANGUAGES = {"ir": ".ll", "c": ".c", "c++": ".cpp", "objc": ".m", "objc++": ".mm"}
_LOOKS_LIKE_SOURCE = re.compile(r"^\s*(?:#include|#import|@interface)\b|;\s*}?\s*$", re.MULTILINE)


class Opened(NamedTuple):
    module: Module
    objection: str  # what LLVM's verifier says; empty for a valid module

    @classmethod
    def of(cls, module: Module) -> Opened:
        try:
            require_valid(module)
        except InvalidIR as error:
            return cls(module, str(error))
        return cls(module, "")


def open_path(path: PathLike, flags: Flags = ()) -> Opened:
    return _open(lambda verify: load(os.path.expanduser(path), _with_lines(flags), verify))


def open_bytes(data: bytes, name: str, flags: Flags = ()) -> Opened:
    return _open(lambda verify: from_bytes(data, name, _with_lines(flags), verify))


def open_text(text: str, language: str, flags: Flags, stem: str) -> Opened:
    if not text.strip():
        raise Error("There is nothing to open: the text is empty.")
    try:
        return open_bytes(text.encode(errors="replace"), stem + LANGUAGES[language], flags)
    except Error as error:
        if language == "ir" and "define " not in text and _LOOKS_LIKE_SOURCE.search(text):
            hint = "This looks like source code; name its language (c, c++, objc or objc++)."
            raise Error(f"{error}\n{hint}") from None
        raise


def _open(read: Callable[[bool], Module]) -> Opened:
    try:
        return Opened(read(True), "")
    except InvalidIR as error:
        return Opened(read(False), str(error))


def _with_lines(flags: Flags) -> tuple[str, ...]:
    """Line tables put the source beside the IR. The user's own -g flags come later, and win."""
    return ("-gline-tables-only", *split_flags(flags))
