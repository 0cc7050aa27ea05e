"""How a failure reads in a survey or a report, where it must not stop the rest."""

from __future__ import annotations

from ehlab.storage.tables import storable_text
from ehlab.support.errors import Error

LOADING = "load"  # in place of a study's name, where the input could not be read


def describe(error: BaseException) -> str:
    message = str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    return storable_text(message)
