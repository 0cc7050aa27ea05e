"""Build the C in `runtime/` with the user's compiler, once for each version of it.

The builds are kept in the user's own cache folder and never in a project's, which may have come
with a checkout and so holds only data.
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import sys
import tempfile
import threading
from functools import cache
from pathlib import Path

import platformdirs

from ehlab.llvm.tools import find_tool, run_tool
from ehlab.support.errors import Error, NotApplicable, NotFound
from ehlab.support.files import temporary_space

_SOURCES = Path(__file__).with_name("runtime")
_building = threading.Lock()
_MACHINES = ("x86_64", "aarch64")
# Exceptions pass through these frames, `stacks.c` starts from a frame pointer, and a compiler
# that knew `malloc` would turn our `calloc` into a call to itself.
_FLAGS = "-O2 -w -fexceptions -fno-omit-frame-pointer -fno-builtin -U_FORTIFY_SOURCE".split()
_LIBRARY = "-shared -fPIC -fvisibility=hidden -Wl,-z,now base.c stacks.c".split()
_INJECT = [*_LIBRARY, *"leaks.c resources.c threads.c exceptions.c confinement.c run.c".split()]
_PARTS = {
    "inject.so": [*_INJECT, "heap.c"],
    "inject-sanitized.so": [*_INJECT, "sanitized_heap.c"],
    "record.so": [*_LIBRARY, "record.c"],
    "keeper": ["keeper.c"],
}


def require_linux(doing: str) -> None:
    """`doing` is the name of the function or command."""
    if sys.platform != "linux":
        found = {"win32": "Windows", "darwin": "macOS"}.get(sys.platform, sys.platform)
    elif platform.machine() not in _MACHINES:
        found = f"Linux on {platform.machine()}"
    else:
        return
    raise NotApplicable(
        f"{doing} runs the program with a preloaded library, which needs Linux on x86-64 or Arm64, "
        f"and this is {found}. Run it in a Linux container or virtual machine"
    )


def built(part: str) -> Path:
    """The path of one of `_PARTS`."""
    path = _folder(platformdirs.user_cache_path("ehlab")) / part
    with _building:
        if path.exists():
            return path
        compiler = shutil.which("cc") or shutil.which("gcc") or find_tool("clang")
        if not compiler:
            raise NotFound("ehlab builds a small library to run programs with, and found no cc")
        with temporary_space(), tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            output = os.path.join(scratch, part)
            command = [compiler, *_FLAGS, *_PARTS[part], "-o", output, "-ldl", "-pthread"]
            done = run_tool(command, doing=compiler, folder=str(_SOURCES))
            if done.status:
                raise Error(f"{compiler} could not build ehlab's {part}:\n{done.stderr[-2000:]}")
            os.replace(output, path)
    return path


def preloading(part: str) -> str:
    """The value of LD_PRELOAD, with ours first."""
    return ":".join(filter(None, [str(built(part)), os.environ.get("LD_PRELOAD")]))


@cache
def version() -> str:
    digest = hashlib.sha256(
        repr((_FLAGS, _PARTS, platform.machine(), platform.libc_ver())).encode()
    )
    for path in sorted(_SOURCES.iterdir()):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _folder(usual: Path) -> Path:
    folder = usual / "runtime" / version()
    try:
        if not re.search(r"[\s:]", str(folder)):  # LD_PRELOAD cannot quote these
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    except OSError:
        pass
    with temporary_space():
        _fallbacks.append(fallback := tempfile.TemporaryDirectory(prefix="ehlab-"))
    return Path(fallback.name)


_fallbacks: list[tempfile.TemporaryDirectory[str]] = []  # removed when Python exits
