"""How a failure reads in a survey or a report, where it must not stop the rest."""

from __future__ import annotations

from ehlab.storage.tables import storable_text
from ehlab.support.errors import Error

LOADING = "load"  # in place of a study's name, where the input could not be read


def describe(error: BaseException) -> str:
    message = str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    return storable_text(message)


def gist(message: str) -> str:
    """One line of a message. Where the first only introduces a tool's output, its first error."""
    first, *rest = message.strip().splitlines() or [""]
    if not first.endswith(":") or not rest:
        return first
    return f"{first} {next((line for line in rest if 'error' in line), rest[0]).strip()}"
