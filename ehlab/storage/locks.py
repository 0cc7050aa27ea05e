"""Keep two processes from rewriting the same stored results at once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock

from ehlab.support.errors import Error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a lock on the file, in a hidden one beside it. It ends if the process does."""
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(path.with_name(f".{path.name}.lock")))
        except OSError as error:
            raise Error(f"{path}: cannot write it: {error.strerror}") from None
        yield
