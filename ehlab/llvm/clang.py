"""Compile C, C++ and Objective-C to IR with an installed clang."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from ehlab.llvm.tools import Finished, require_tool, run_tool
from ehlab.support.errors import Crash, Error

LANGUAGES = {
    ".c": "c",
    **dict.fromkeys([".cpp", ".cc", ".cxx", ".c++", ".cp"], "c++"),
    ".m": "objective-c",
    ".mm": "objective-c++",
    ".i": "cpp-output",
    ".ii": "c++-cpp-output",
    ".mi": "objective-c-cpp-output",
    ".mii": "objective-c++-cpp-output",
}
Output = Literal["ir", "object", "assembly", "preprocessed", "ast"]
_OUTPUTS = {
    "ir": ("-S", "-emit-llvm"),
    "object": ("-c",),
    "assembly": ("-S",),
    "preprocessed": ("-E",),
    "ast": ("-fsyntax-only", "-Xclang", "-ast-dump=json"),
}
_CRASHED = re.compile(r"PLEASE (?:submit|ATTACH)|failed due to signal|error in backend")
_PROGRESS = re.compile(r"^\d\.\t(?!Program arguments)(.*)", re.M)


def preprocess(path: str, flags: Sequence[str], text: str | None, folder: str | None) -> bytes:
    """The source with all that it includes."""
    return run_clang(path, flags, text, folder, output="preprocessed").stdout


def run_clang(
    path: str,
    flags: Sequence[str],
    text: str | None = None,
    folder: str | None = None,
    *,
    output: Output = "ir",
    clang: str | None = None,
) -> Finished:
    """Compile the file, or `text` as though it were that file. The output is in `stdout`."""
    clang = clang or require_tool("clang", f"{path}: reading source code")
    language = LANGUAGES.get(Path(path).suffix.lower())
    command = [clang, "-fno-discard-value-names", "-fno-crash-diagnostics"]
    command += ["-x", language] if language else []
    command += [*flags, *_OUTPUTS[output], "-o", "-"]  # last, so that they hold
    if text is None:
        command.append(os.path.join(".", path) if path.startswith(("-", "@")) else path)
    else:
        command += ["-iquote", str(Path(path).parent), "-"]
        spelt = re.sub(r'[\\"]', r"\\\g<0>", path)
        text = f'#line 1 "{spelt}"\n{text}'
    stdin = (text or "").encode(errors="surrogateescape")
    done = run_tool(command, stdin, doing=f"{path}: clang", folder=folder)
    if done.status < 0 or (done.status and _CRASHED.search(done.stderr)):
        during = "; ".join(_PROGRESS.findall(done.stderr)) or done.stderr.strip()[:400]
        raise Crash(f"{path}: clang crashed, which is a fault in clang: {during}", done.stderr)
    if done.status:
        shown = "\n".join(done.stderr.splitlines()[:30])
        raise Error(f"{path}: clang could not compile it:\n{shown}")
    return done
