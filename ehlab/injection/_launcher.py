"""Stand between a build system and its compiler, and give each object guards that can be forced."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ehlab.injection._building import GUARDED, can_guard
from ehlab.injection._guards import unguarded_mark
from ehlab.injection._runtime import require_linux
from ehlab.llvm.clang import LANGUAGES
from ehlab.llvm.tools import LLVM_MAJOR
from ehlab.project import Project, find_settings, read_settings
from ehlab.support.errors import Error, gist
from ehlab.support.files import scratch_folder, write_atomically
from ehlab.support.wording import enumerated

_MARK = Path(__file__).with_name("runtime") / "unguarded.h"
_OPENMP = b"__kmpc_"  # starts the names of LLVM's runtime, which libgomp does not have
_MAKES_NO_CODE = {"-E", "-M", "-MM", "-S", "-fsyntax-only", "--precompile", "c++-header"}


def compile_with_guards(command: Sequence[str]) -> tuple[int, str]:
    """Run a compiler's command, and then replace its object with clang's build of the same file.

    Returns the compiler's status, and why the object has no guards if it should have had them. The
    build's own compiler runs first, so its messages and its list of headers are as always.
    """
    require_linux("ehlab's compiler launcher")
    try:
        status = subprocess.run(command, check=False).returncode
    except OSError as error:
        raise Error(f"cannot run {command[0]}: {error.strerror}") from None
    after = dict(itertools.pairwise(command))
    files = [w for w in command[1:] if LANGUAGES.get(Path(w).suffix.lower()) == "c++"]
    if status or not files or _MAKES_NO_CODE.intersection(command):
        return status, ""
    files = [after["-c"]] if after.get("-c") in files and "-o" in after else files
    try:
        if "-c" not in command or "-o" not in after:
            raise Error("the launcher needs a command that compiles one file, with -c and -o")
        image, output = _guarded(files[-1], command), Path(after["-o"])
        if _OPENMP in image and _OPENMP not in output.read_bytes():
            raise Error("clang's OpenMP code would not link with this compiler's; build with clang")
        write_atomically(output, image)
    except Error as error:
        # A build's log is read once or never, so the object itself must tell `inject`.
        mark = json.dumps(unguarded_mark(map(os.path.abspath, files), gist(str(error))))
        marking = [*command, "-w", "-include", str(_MARK), f"-DEHLAB_MARK={mark}"]
        status = subprocess.run(marking, check=False).returncode
        return status, f"the throws of {enumerated(files)} cannot be forced: {error}"
    return 0, ""


def _guarded(file: str, command: Sequence[str]) -> bytes:
    if not can_guard():
        raise Error(f"guards need clang {LLVM_MAJOR} or later")
    with contextlib.chdir(Path(file).parent):  # a build folder may be outside the project
        settings = find_settings()
    flags = read_settings(settings).get("flags", ()) if settings else ()
    with scratch_folder() as scratch:
        database = scratch / "compile_commands.json"
        entry = {"directory": os.getcwd(), "file": file, "arguments": list(command)}
        database.write_text(json.dumps([entry]), "utf-8")
        return Project(database, flags, progress=False).unit().answer(GUARDED).image
