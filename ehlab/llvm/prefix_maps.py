"""Leave out the flags that make debug information name files which do not exist.

A reproducible build rewrites the paths in its output. ehlab compiles only to point at the source,
so it needs the real ones. What the program sees in `__FILE__` is still rewritten.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

# Each word ends in a NUL, so that one pattern takes an option with its wrapper and its value.
_WRAPPER = r"(?:-Xclang[\0=]|[-/]clang:)?"
_RENAMES_FILES = re.compile(
    rf"(?<![^\0]){_WRAPPER}(?:-fdebug-prefix-map|-f(?:debug|file)-compilation-dir"
    r"|--remap-path-prefix)[=\0](?:-Xclang\0)?[^\0]*\0"
)
_RENAMES_MACROS_TOO = re.compile(rf"(?<![^\0])({_WRAPPER})-ffile-prefix-map=")


def with_real_paths(flags: Sequence[str]) -> list[str]:
    """The flags of clang or rustc, for the same code with the files' own paths."""
    words = _RENAMES_FILES.sub("", "".join(f"{flag}\0" for flag in flags))
    return _RENAMES_MACROS_TOO.sub(r"\1-fmacro-prefix-map=", words).split("\0")[:-1]
