"""Keep two processes from rewriting the same stored results at once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock

from ehlab.support.errors import Error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock file `path`. The system releases it if the process dies."""
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(path))
        except OSError as error:
            raise Error(f"{path.parent}: cannot write there: {error.strerror}") from None
        yield
