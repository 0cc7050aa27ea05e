"""Progress bars, for work that may take more than a moment."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TextIO, cast

if TYPE_CHECKING:
    from tqdm import tqdm
    from typing_extensions import TypeVar

    Item = TypeVar("Item", default=Any)  # a bar that is updated by hand has no items

_QUIET_SECONDS = 2


def progress_bar(
    doing: str,
    items: Iterable[Item] | None = None,
    *,
    total: int | None = None,
    unit: str = "item",
    show: bool = True,
) -> tqdm[Item]:
    """Iterate over it, or `update` it inside a `with`. It stays hidden where the work is quick."""
    from tqdm import tqdm  # a line of text, which leaves no dead widget in a saved notebook

    stream = _stream()
    show = show and bool(stream) and (stream is not sys.stderr or stream.isatty())
    bar = tqdm(
        items,
        doing,
        total,
        False,
        stream,
        unit=unit,
        delay=_QUIET_SECONDS,
        disable=not show,
        smoothing=0,  # a recent rate would count only the time since the last tick of the clock
    )
    return cast("tqdm[Item]", bar)


def announce(text: str) -> None:
    """Say what long work lies ahead, where the bars are, and also with no terminal."""
    print(f"note: {text}", file=_stream(), flush=True)


def _stream() -> TextIO:
    """A notebook keeps a red strip for whatever was written to stderr, even once it is erased."""
    return sys.stdout if type(sys.stdout).__module__.startswith("ipykernel") else sys.stderr
