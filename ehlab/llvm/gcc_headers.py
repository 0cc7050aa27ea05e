"""Lend clang the headers that come only with a build's GCC, such as `omp.h` and `quadmath.h`.

The whole folder will not do, even last on the path: clang's `stdatomic.h` and others go on to any
later header of their name, and GCC's need its built-ins. So an overlay shows only what clang lacks.
"""

from __future__ import annotations

import json
import os
import platform
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

_FOLDER = re.compile(r".*[\\/]gcc(?:-cross)?(?:[\\/][^\\/]+){2}[\\/]include")


@lru_cache(maxsize=64)
def header_folder(program: str, triple: str | None, version: str) -> str:
    """That of the GCC in whose `bin` the program is; the newest if its version is not known."""

    def rank(folder: Path) -> tuple[bool, list[int]]:
        is_native = folder.parts[-3].startswith(platform.machine())
        return is_native, [int(number) for number in re.findall(r"\d+", folder.parts[-2])]

    found = Path(program).parent.parent.glob(f"lib*/gcc*/{triple or '*'}/{version}*/include")
    return str(max(sorted(found), key=rank, default=""))


def with_overlay(arguments: Sequence[str], scratch: Path) -> list[str]:
    """The front end's arguments, with each such folder cut down. Files keep their real names."""
    words, roots = list(arguments), []
    for index, (option, folder) in enumerate(pairwise(arguments), 1):
        if option == "-idirafter" and _FOLDER.fullmatch(folder) and os.path.isdir(folder):
            own = Path(words[words.index("-resource-dir") + 1], "include")
            words[index] = f"{folder}-for-clang"
            roots += [
                {
                    "type": "directory-remap" if each.is_dir() else "file",
                    "name": os.path.join(words[index], each.name),
                    "external-contents": str(each),
                }
                for each in Path(folder).iterdir()
                if not (own / each.name).exists()
            ]
    if not roots:
        return words
    overlay = scratch / "gcc-headers.json"
    overlay.write_bytes(os.fsencode(json.dumps({"version": 0, "roots": roots}, ensure_ascii=False)))
    return [*words, "-ivfsoverlay", overlay.name]
