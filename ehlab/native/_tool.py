"""An outside program as a pass."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable, Sequence

from ehlab.inputs.loading import from_bytes, split_flags
from ehlab.ir import Module
from ehlab.llvm.tools import run_tool
from ehlab.llvm.worker import describe_status, last_words
from ehlab.support.errors import Error


def tool(
    command: str | Sequence[str | os.PathLike[str]], *, timeout: float | None = None
) -> Callable[[Module], Module]:
    """A pass that pipes a module through `command`, which may answer with text or with bitcode.

    No shell is involved: `tool("opt-22 -passes=simplifycfg")`. `timeout` is in seconds.
    """
    words = split_flags(command)  # type: ignore[arg-type]
    if not words:
        raise Error("ehlab.native.tool needs a command")

    def transform(module: Module) -> Module:
        doing = f"{module.name}: {shlex.join(words)}"
        done = run_tool(words, str(module).encode(), doing=doing, timeout=timeout)
        if done.status:
            raise Error(f"{doing} failed ({describe_status(done.status)}){last_words(done.stderr)}")
        if not done.stdout.strip():
            raise Error(f"{doing} wrote no IR to its standard output")
        return from_bytes(done.stdout, f"the output of {os.path.basename(words[0])}", verify=False)

    return transform
