"""Stand between a build system and its compiler, and give each object guards that can be forced."""

from __future__ import annotations

import itertools
import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ehlab.injection._building import GUARDED, can_guard
from ehlab.injection._runtime import require_linux
from ehlab.llvm.clang import LANGUAGES
from ehlab.llvm.tools import LLVM_MAJOR
from ehlab.project import Project
from ehlab.support.errors import Error
from ehlab.support.files import scratch_folder, write_atomically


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
    if status or "-c" not in command or "-o" not in after or not files:
        return status, ""
    file = after["-c"] if after["-c"] in files else files[-1]
    try:
        if not can_guard():
            raise Error(f"guards need clang {LLVM_MAJOR} or later")
        with scratch_folder() as scratch:
            database = scratch / "compile_commands.json"
            entry = {"directory": os.getcwd(), "file": file, "arguments": list(command)}
            database.write_text(json.dumps([entry]), "utf-8")
            project = Project(database, progress=False)
            unit = project.unit()
            image = unit.answer(GUARDED).image
            if unit.input.compiler and b"__kmpc_" in image:
                raise Error("clang's code for its OpenMP would not link with GCC's runtime")
            write_atomically(after["-o"], image)
    except Error as error:
        return 0, f"the throws of {file} cannot be forced: {error}"
    return 0, ""
