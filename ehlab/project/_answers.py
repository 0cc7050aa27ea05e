"""The answers to one query for all the inputs, and what is joined from them."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from ehlab.inputs.discovery import Input
from ehlab.project._cache import Cache, key_of, packed
from ehlab.project.version import code_version
from ehlab.support.errors import describe

Value = TypeVar("Value")
Joined = TypeVar("Joined")


@dataclass(frozen=True)
class Answer(Generic[Value]):
    label: str
    input: Input
    value: Value
    key: str = ""  # empty where it is not cached


class Answers(Generic[Value]):
    """In the order of the inputs. `errors` has what each of the other inputs raised, by label."""

    def __init__(
        self, answers: Iterable[Answer[Value]], errors: dict[str, Exception], cache: Cache | None
    ) -> None:
        self._answers = list(answers)
        self.errors = errors
        self._cache = cache

    def __iter__(self) -> Iterator[Answer[Value]]:
        return iter(self._answers)

    def __len__(self) -> int:
        return len(self._answers)

    @property
    def failures(self) -> dict[str, str]:
        """The errors as messages."""
        return {label: describe(error) for label, error in self.errors.items()}

    def joined(self, name: object, join: Callable[[], Joined]) -> Joined:
        """What `join` makes of these answers alone, cached under them and `name`, which is JSON."""
        keys = [answer.key for answer in self]
        if self._cache is None or not all(keys):
            return join()
        key = key_of(name, keys)
        with contextlib.suppress(KeyError):
            return cast(Joined, self._cache.read(key))
        value = join()
        self._cache.write({key: packed(value)})
        return value

    def keep(self, name: object, value: object) -> None:
        """Store a part of a join under `name` alone, so that it outlasts edits to the inputs.

        Whoever recalls it must check that it still holds.
        """
        if self._cache:
            self._cache.write({key_of(code_version(), name): packed(value)})

    def recall(self, name: object) -> Any:
        """None where nothing was kept."""
        with contextlib.suppress(KeyError):
            return self._cache and self._cache.read(key_of(code_version(), name))
        return None
