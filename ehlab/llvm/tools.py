"""Find and run LLVM's own programs, where they are installed."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ehlab.llvm.worker import call_without_llvm
from ehlab.support.errors import Error, NotFound
from ehlab.support.files import temporary_space
from ehlab.support.text import readable

LLVM_MAJOR = 22


class Finished(NamedTuple):
    status: int
    stdout: bytes
    stderr: str

    def refusal(self, path: str, compiler: str) -> Error:
        shown = "\n".join(self.stderr.splitlines()[:30])
        return Error(f"{path}: {compiler} could not compile it:\n{shown}")


def find_tool(tool: str) -> str | None:
    """The program that EHLAB_CLANG (or EHLAB_OPT, ...) names; else `clang-22`; else `clang`.

    A conda environment's own comes before those on PATH, even where it is not activated.
    """
    setting = f"EHLAB_{tool.upper()}"
    if chosen := os.environ.get(setting):
        if found := shutil.which(chosen):
            return found
        raise NotFound(f"{setting} is {chosen!r}, which is not a program")
    beside = os.path.dirname(sys.executable)
    folders = os.pathsep.join([beside, os.path.join(beside, "Library", "bin")])  # as on Windows
    is_conda = os.path.isdir(os.path.join(sys.prefix, "conda-meta"))
    names = (f"{tool}-{LLVM_MAJOR}", tool)
    places = [folders, None] if is_conda else [None, folders]
    return next(filter(None, (shutil.which(n, path=p) for p in places for n in names)), None)


def require_tool(tool: str, purpose: str) -> str:
    """`purpose` opens the message where the tool is missing: "a.cpp: reading source"."""
    if found := find_tool(tool):
        return found
    package = "clang" if tool == "clang" else "llvm"
    raise NotFound(
        f"{purpose} needs {tool}, and neither {tool}-{LLVM_MAJOR} nor {tool} is on PATH. "
        f"Install it (`apt-get install {package}-{LLVM_MAJOR}`, `brew install llvm`, or "
        f"conda-forge's {'clang' if tool == 'clang' else 'llvm-tools'}), "
        f"or set EHLAB_{tool.upper()} to its path"
    )


@cache
def tool_version(program: str) -> str:
    """Such as "22.1.8"; empty where the program does not say."""
    said = readable(run_tool([program, "--version"], doing=program).stdout)
    found = re.search(r"version (\d+[.\d]*)", said)
    return found[1] if found else ""


def major_version(program: str) -> int:
    return int(tool_version(program).partition(".")[0] or 0)


def run_tool(
    command: Sequence[str],
    stdin: bytes = b"",
    *,
    doing: str,
    folder: str | None = None,
    timeout: float | None = None,
    defaults: Mapping[str, str] | None = None,
) -> Finished:
    """Run a program under a worker, which holds it to the time limit and never leaves it behind.

    `defaults` are for the variables that the environment lacks.
    """
    # Naming the frames of a crash takes LLVM seconds, and no message shows them.
    variables = {"LLVM_DISABLE_SYMBOLIZATION": "1", **(defaults or {}), **os.environ}
    arguments = (command, stdin, folder or os.getcwd(), variables)
    finished: Finished = call_without_llvm(
        f"{__name__}:_run", *arguments, doing=doing, timeout=timeout
    ).value
    return finished


def _run(command: Sequence[str], stdin: bytes, folder: str, variables: dict[str, str]) -> Finished:
    # LLVM writes its dumps unbuffered, which costs much more into a pipe than into a file.
    with temporary_space(), tempfile.TemporaryFile() as log:
        try:
            done = subprocess.run(
                command,
                input=stdin,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=folder,
                env=variables,
                check=False,
            )
        except (OSError, ValueError) as error:
            raise Error(f"cannot run {command[0]}: {error}") from None
        log.seek(0)
        return Finished(done.returncode, done.stdout, readable(log.read()))
