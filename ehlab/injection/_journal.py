"""The runs that an unfinished campaign has done, so that it can go on where it was stopped.

A finished campaign removes its journal: tests read files that no key can cover.
"""

from __future__ import annotations

import contextlib
import json
import threading
import time
from collections.abc import Callable
from pathlib import Path

_FORMAT = 1
_KEPT_SECONDS = 7 * 24 * 3600


class Journal:
    """With no `folder` it keeps nothing. One that is damaged or read-only only costs time."""

    def __init__(self, folder: Path | None, key: str) -> None:
        self._path = folder and folder / f"{key}.{_FORMAT}.journal"
        self._entries: dict[str, str] = {}
        self._lock = threading.Lock()
        self.reused = 0
        if not self._path:
            return
        with contextlib.suppress(OSError):
            for old in self._path.parent.glob("*.journal"):
                if old.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    old.unlink()
            for line in self._path.read_bytes().splitlines():
                with contextlib.suppress(ValueError, TypeError):
                    name, text = json.loads(line)
                    self._entries[name] = str(text)

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def once(self, name: str, run: Callable[[], str]) -> str:
        if name in self:
            self.reused += 1
            return self._entries.pop(name)
        text = run()
        if self._path:
            with self._lock, contextlib.suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("a", encoding="ascii") as file:
                    file.write(f"\n{json.dumps([name, text])}")
        return text

    def remove(self) -> None:
        if self._path:
            with contextlib.suppress(OSError):
                self._path.unlink()
