"""Compile C, C++ and Objective-C to IR with an installed clang."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from ehlab.llvm.frontend_job import CL_MODE, frontend_job
from ehlab.llvm.gcc_headers import with_overlay
from ehlab.llvm.prefix_maps import with_real_paths
from ehlab.llvm.tools import Finished, major_version, require_tool, run_tool
from ehlab.support.errors import Crash, Error
from ehlab.support.files import scratch_folder
from ehlab.support.text import to_bytes

LANGUAGES = {
    ".c": "c",
    **dict.fromkeys([".cpp", ".cc", ".cxx", ".c++", ".cp"], "c++"),
    **dict.fromkeys([".cppm", ".ccm", ".cxxm", ".c++m", ".ixx"], "c++-module"),
    ".m": "objective-c",
    ".mm": "objective-c++",
    ".i": "cpp-output",
    ".ii": "c++-cpp-output",
    ".mi": "objective-c-cpp-output",
    ".mii": "objective-c++-cpp-output",
}
Output = Literal["ir", "object", "assembly", "preprocessed", "dependencies", "ast"]
_TARGET = "ehlab-dependencies"
# -MV puts a name in quotes where it has special characters, and escapes none.
_LIST_FILES = ("-Eonly", "-dependency-file", "-", "-MT", _TARGET, "-MV", "-sys-header-deps")
_RULE = re.compile(rf"{_TARGET}:(.*)")
_FILE = re.compile(r'"([^"]*)"|(\S+)')
# How the driver is asked for each, and how the front end is.
_OUTPUTS: dict[Output, tuple[Sequence[str], Sequence[str]]] = {
    "ir": (["-S", "-emit-llvm"], ["-emit-llvm"]),
    "object": (["-c"], ["-emit-obj"]),
    "assembly": (["-S"], ["-S"]),
    "preprocessed": (["-E"], ["-E"]),
    "dependencies": (
        ["-fsyntax-only", *(word for flag in _LIST_FILES for word in ("-Xclang", flag))],
        _LIST_FILES,
    ),
    "ast": (["-fsyntax-only", "-Xclang", "-ast-dump=json"], ["-ast-dump=json"]),
}
NO_PASSES = ("-Xclang", "-disable-llvm-passes")
_FOR_ARC = "Add --target=arm64-apple-macosx14, or -fobjc-runtime=gnustep-2.0."
_OURS = ("-fno-discard-value-names", "-fno-crash-diagnostics")
# With its heap in huge pages, clang takes a twelfth less time. Only glibc reads this.
_HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x1000000"}
_CRASHED = re.compile(r"PLEASE (?:submit|ATTACH)|failed due to signal|error in backend")
_PROGRESS = re.compile(r"^\d\.\t(?!Program arguments)(.*)", re.M)


def run_clang(
    path: str,
    flags: Sequence[str],
    text: str | None = None,
    folder: str | None = None,
    *,
    output: Output = "ir",
    clang: str | None = None,
) -> Finished:
    """Compile the file, or `text` as though it were that file. The output is in `stdout`.

    With a `folder`, the flags are those of a build there, and nothing is written into it.
    """
    clang = clang or require_tool("clang", f"{path}: reading source code")
    if output in ("object", "assembly") and any(flag.startswith("-flto") for flag in flags):
        flags = [*flags, "-fno-lto"]
    source, stdin, beside = os.path.join(".", path) if path.startswith(("-", "@")) else path, "", []
    if text is not None:
        spelt = re.sub(r'[\\"]', r"\\\g<0>", path)
        source, stdin = "-", f'#line 1 "{spelt}"\n{text}'
        beside = ["-iquote", str(Path(path).parent)]
    words = _with_language(path, flags)
    run = partial(run_tool, stdin=to_bytes(stdin), doing=f"{path}: clang", defaults=_HUGE_PAGES)
    of_driver, of_front_end = _OUTPUTS[output]
    with scratch_folder() as scratch:
        if folder is None:
            if "c++-module" in words:  # clang 22 would write the interface into the current folder
                words += ["-Qunused-arguments", *_module_output(clang, scratch)]
            command = [clang, *words, *of_driver, "-o", "-", *beside, source]  # last, to hold
            done = run(command)
        else:
            job = with_overlay(frontend_job(clang, path, words, folder).arguments, scratch)
            command = [clang, "-cc1", *job, *of_front_end, "-o", "-", *beside, source]
            done = run(command, folder=str(scratch))
    if done.status < 0 or (done.status and _CRASHED.search(done.stderr)):
        during = "; ".join(_PROGRESS.findall(done.stderr)) or done.stderr.strip()[:400]
        raise Crash(f"{path}: clang crashed, which is a fault in clang: {during}", done.stderr)
    if done.status:
        error = done.refusal(path, "clang")
        if "-fobjc-arc is not supported" in str(error):
            raise Error(f"{error}\n{_FOR_ARC}")
        raise error
    return done


def compile_ir(
    ir: bytes,
    name: str,
    flags: Sequence[str],
    folder: str | None,
    output: Output,
    clang: str | None = None,
) -> Finished:
    """As `run_clang`, for IR that `name` stands for in messages."""
    words = [*flags, "-x", "ir", "-Qunused-arguments", "-w"]
    with scratch_folder() as scratch:
        (path := scratch / "module.ll").write_bytes(ir)
        try:
            return run_clang(str(path), words, None, folder, output=output, clang=clang)
        except Error as error:
            error.args = (str(error).replace(str(path), name),)
            raise


def generate_code(
    ir: str, name: str, flags: Sequence[str], folder: str | None = None, output: Output = "object"
) -> bytes:
    """Run the code generator alone."""
    return compile_ir(to_bytes(ir), name, [*flags, *NO_PASSES], folder, output).stdout


def files_read(path: str, flags: Sequence[str], text: str | None, folder: str | None) -> list[str]:
    """Each file that the preprocessor enters, embeds, or finds with `__has_include`."""
    rules = _rules(run_clang(path, flags, text, folder, output="dependencies").stdout)
    if not rules:
        raise Error(f"{path}: with these flags, clang does not list the files that it reads")
    return list(_files(rules[0]))


def files_read_by_each(
    paths: Sequence[str], flags: Sequence[str], folder: str
) -> dict[str, list[str]]:
    """As `files_read`, for files of one language in a build. One that fails spoils them all.

    Starting clang takes as long as preprocessing a file, so one process does several.
    """
    clang = require_tool("clang", f"{paths[0]}: reading source code")
    job = frontend_job(clang, paths[0], _with_language(paths[0], flags), folder)
    with scratch_folder() as scratch:
        command = [clang, "-cc1", *with_overlay(job.arguments, scratch), *_LIST_FILES, *paths]
        done = run_tool(command, doing=f"{paths[0]}: clang", folder=str(scratch))
    # After each file, clang writes the rules of those before it again, with this one's added.
    firsts = {next(_files(rule), ""): rule for rule in reversed(_rules(done.stdout))}
    return {} if done.status else {path: list(_files(rule)) for path, rule in firsts.items()}


def _rules(makefile: bytes) -> list[str]:
    return _RULE.findall(os.fsdecode(makefile).replace(" \\\r\n", " ").replace(" \\\n", " "))


def _files(rule: str) -> Iterator[str]:
    return (found[1] or found[2] or "" for found in _FILE.finditer(rule))


def _module_output(clang: str, scratch: Path) -> list[str]:
    return [f"-fmodule-output={scratch / 'module.pcm'}"] if major_version(clang) >= 16 else []


def dropped_flags(path: str, flags: Sequence[str], folder: str | None) -> tuple[str, ...]:
    """A note on the flags of a build in `folder` that `run_clang` leaves out, if there are any."""
    if folder is None:
        return ()
    clang = require_tool("clang", f"{path}: reading source code")
    return frontend_job(clang, path, _with_language(path, flags), folder).notes


def _with_language(path: str, flags: Sequence[str]) -> list[str]:
    """Ours come first, so that the user's flags override them."""
    flags = with_real_paths(flags)
    language = LANGUAGES.get(Path(path).suffix.lower())
    if CL_MODE not in flags:
        standard = ["-std=c++20"] if language == "c++-module" else []
        return [*_OURS, *(["-x", language] if language else []), *standard, *flags]
    is_named = "-x" in flags or any(flag[1:] in ("TP", "TC") for flag in flags)
    return [*([] if is_named else ["-x", language or "c++"]), *flags, *_OURS]
