"""What clang's flags mean, where ehlab must know without running clang."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ehlab.llvm.frontend_job import CL_MODE

_LEVEL = re.compile(r"(?:-O|--optimize=?)(\d*|[szg]|fast)")
# clang-cl runs letters together, as in `/O2s`. The digit of `/Ob1` is no level.
_CL_LETTERS = re.compile(r"[-/]O((?:b\d|[12dgistxy]-?)+)")
_CL_LEVELS = {"d": "-O0", "1": "-Os", "s": "-Os", "2": "-O2", "x": "-O2", "t": "-O2"}
_PASSES_A_WORD_ON = re.compile(r"-mllvm|-X(?:linker|assembler|preprocessor|analyzer|arch_device)")
_LEVEL_OF_CODE_GENERATOR = {"-Os": 2, "-Oz": 2, "-Og": 1, "-Ofast": 3}


def optimization_flag(flags: Sequence[str]) -> str | None:
    """The level that holds: "-O0" to "-O3", "-Os", "-Oz", "-Og", "-Ofast", or None if none is set.

    The last one holds, but the driver puts those after `/clang:`, and then `-Xclang`, at the end.
    """
    ranked = sorted(_levels(flags), key=lambda level: level[0])
    return ranked[-1][1] if ranked else None


def optimization_level(flags: Sequence[str], default: int = 0) -> int:
    """The code generator's level, from 0 to 3."""
    flag = optimization_flag(flags)
    return default if flag is None else _LEVEL_OF_CODE_GENERATOR.get(flag) or int(flag[2:])


def _levels(flags: Sequence[str]) -> Iterator[tuple[int, str]]:
    words, is_cl = iter(flags), CL_MODE in flags
    for word in words:
        rank = 0
        if is_cl and word[1:7] == "clang:":
            rank, word = 1, word[7:]
        if word.partition("=")[0] == "-Xclang":
            rank, word = 2, word[8:] or next(words, "")
        if _PASSES_A_WORD_ON.fullmatch(word):
            if next(words, "") == "-Xclang":
                next(words, "")
        elif is_cl and not rank:
            if found := _CL_LETTERS.fullmatch(word):
                letters = re.sub(r"b\d", "", found[1])
                yield from ((0, _CL_LEVELS[each]) for each in letters if each in _CL_LEVELS)
        elif found := _LEVEL.fullmatch(word):
            level = found[1] or "1"
            yield rank, f"-O{min(int(level), 3) if level.isdigit() else level}"
