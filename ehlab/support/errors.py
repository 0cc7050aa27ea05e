"""The errors that a user can cause."""

from __future__ import annotations

import difflib
from collections.abc import Iterable

from ehlab.support.text import readable
from ehlab.support.wording import printable


class Error(Exception):
    """Anything that went wrong because of an input, an option or a missing tool."""

    def __str__(self) -> str:
        return printable(super().__str__())  # a message may quote the input


class NotFound(Error, LookupError):
    """No function, block, pass or sample has the name that was asked for."""


class NotApplicable(Error):
    """The study or pass has no meaning for this function, or cannot handle it."""


class Crash(Error):
    """LLVM or clang died. `message` says so, and `output` is what it wrote before it did."""

    def __init__(self, message: str, output: str = "") -> None:
        super().__init__(message)
        self.output = output


class Timeout(Crash):
    """A worker process passed its time limit and was stopped."""


def describe(error: BaseException) -> str:
    """How a failure reads where it must not stop the rest, even if it is a fault of ours."""
    return readable(str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}")


def gist(message: str) -> str:
    """One line of a message. Where the first only introduces a tool's output, its first error."""
    first, *rest = message.strip().splitlines() or [""]
    if not first.endswith(":") or not rest:
        return first
    return f"{first} {next((line for line in rest if 'error' in line), rest[0]).strip()}"


def require_count(name: str, value: object, least: int = 1) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or value < least:
        raise Error(f"{name} must be a whole number from {least} up, not {value!r}")


def unknown(kind: str, name: object, known: Iterable[str], where: str = "") -> NotFound:
    """An error for a name that is not among `known`, which suggests the nearest ones."""
    choices = list(dict.fromkeys(known))
    wanted = str(name)
    near = difflib.get_close_matches(wanted, choices, n=3)
    near += [c for c in choices if wanted.lower() in c.lower() and c not in near][: 3 - len(near)]
    message = (f"{where}: " if where else "") + f"there is no {kind} named {name!r}"
    if near:
        message += f"; did you mean {' or '.join(map(repr, near))}?"
    elif 0 < len(choices) <= 12:
        message += f"; the choices are {', '.join(choices)}"
    return NotFound(message)
