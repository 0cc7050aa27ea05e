"""An SjLj policy as the command line spells it, and what is said of the code that it gives."""

from __future__ import annotations

import pkgutil
import runpy
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from ehlab.cli._shared import note
from ehlab.sjlj.policies import Chooser, Policy
from ehlab.support.errors import Error


def read_policy(text: str) -> str | Chooser | Policy:
    """`lazy`, `FILE.py:NAME` or `PACKAGE.MODULE:NAME`. The last two run the user's Python."""
    where, _, name = text.rpartition(":")
    if not where:
        if text.endswith(".py"):
            raise Error(f"--policy {text}: name the policy in the file too, as {text}:NAME")
        return text
    try:
        is_file = where.endswith(".py")
        found = runpy.run_path(where).get(name) if is_file else pkgutil.resolve_name(text)
    except Exception as error:
        raise Error(f"cannot load the policy {text}: {type(error).__name__}: {error}") from None
    if isinstance(found, Policy) or callable(found):
        return found
    raise Error(f"{where} has no function or Policy named {name!r}")


@contextmanager
def warnings_as_notes() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("always", UserWarning)
        warnings.showwarning = lambda message, *_, **__: note(str(message))
        yield
