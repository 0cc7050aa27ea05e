"""Progress bars, for work that may take more than a moment."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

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

    # A notebook keeps a red strip for whatever was written to stderr, even once it is erased.
    in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
    stream = sys.stdout if in_notebook else sys.stderr
    show = show and (in_notebook or bool(stream and stream.isatty()))
    bar = tqdm(
        items, doing, total, False, stream, unit=unit, delay=_QUIET_SECONDS, disable=not show
    )
    return cast("tqdm[Item]", bar)
