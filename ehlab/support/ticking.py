"""Keep a progress bar's clock running through one long item."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tqdm import tqdm

_SECONDS = 0.5


@contextmanager
def ticking(bar: tqdm[Any]) -> Iterator[tqdm[Any]]:
    """tqdm draws only when it is updated, so a bar would stay hidden while the first item runs."""
    done = threading.Event()

    def tick() -> None:
        while not done.wait(_SECONDS):
            bar.miniters = 0
            bar.update(0)

    clock = threading.Thread(target=tick, daemon=True)
    with bar:
        clock.start()
        try:
            yield bar
        finally:
            done.set()
            clock.join()
