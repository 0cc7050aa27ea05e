"""Spend less time on garbage, in a process that is ehlab's own."""

import atexit
import gc

_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # in place of 700


def collect_garbage_rarely() -> None:
    """Imports and the IR's model make many objects that stay, so most searches find nothing."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)  # the system frees a large graph at once, and Python piece by piece
