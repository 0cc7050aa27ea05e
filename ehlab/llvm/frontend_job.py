"""Turn a build's flags into a run of clang's front end that cannot write into the build.

Both the driver and the front end run in an empty scratch folder. A path stays whole only if it
belongs to one of the options listed here, which are known not to write. Any other is cut down to
its last part, and so leads into the scratch folder. An option that this module does not know can
therefore make a compile fail, but cannot overwrite a file. That holds for the dry run too, in which
the driver deletes the file of `-serialize-diagnostics`.
"""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ehlab.llvm.tools import run_tool
from ehlab.support.errors import Error
from ehlab.support.files import is_in_scratch, scratch_folder

CL_MODE = "--driver-mode=cl"
END_OF_CL = "--end-no-unused-arguments"  # it does nothing here; flags after it may be GNU's

# Options whose value is a file or a folder that clang reads, in the next word or joined to them.
_SEARCHED = r"--?(?:include|imacros)(?:=|$)|-FI"  # a header that is looked for along the path
_READS = (
    rf"{_SEARCHED}|-I|-i(?:quote|system(?:-after)?|dirafter|sysroot|prefix|vfsoverlay)"
    r"|-iframework(?!with)|-(?:cxx|stdlib\+\+)-isystem|-resource-dir=?|-load$"
    r"|--(?:sysroot|include-directory|gcc-toolchain|gcc-install-dir|embed-dir|cuda-path)=?"
    r"|-f(?:module-file=(?:[\w.:]+=)?|(?:module-map-file|prebuilt-module-path|(?:pass-)?plugin)=)"
    r"|-f(?:profile-(?:(?:instr-|sample-)?use|remapping-file|list)|(?:memory|auto)-profile(?:-use)?)="
    r"|-f(?:sanitize-[\w-]*(?:ignore|allow|black)list|xray-[\w-]*(?:instrument|list))="
)
_GNU_READS = re.compile(rf"-[FB]|{_READS}")
_CL_READS = re.compile(rf"{_READS}|-(?:imsvc|external:I|winsysroot|vctoolsdir|winsdkdir|diasdkdir)")
# Options whose value is only text to clang, though it may look like a path.
_NAMES = re.compile(
    r"-[DU]|--(?:un)?define-macro=?|-f(?:debug|coverage|file)-compilation-dir=?|-f(?:macro|debug|coverage|file)-prefix-map="
    r"|-iwith(?:sysroot|prefixbefore|prefix)|-iframeworkwithsysroot"
)
_PASSES_ON = re.compile(r"-X(?:clang|preprocessor|arch_\w+)")
_ACTIONS = ("-emit-obj", "-emit-llvm-bc", "-emit-llvm", "-emit-module-interface", "-S")
_OF_THE_TERMINAL = ("-fcolor-diagnostics", "--show-includes", "-v")
_REFUSED = re.compile(
    r"error: (?:unknown argument:?|unsupported option|no such file or directory:"
    r"|unsupported argument|invalid (?:integral )?value '[^']*' in|the clang compiler does not "
    r"support|invalid argument) '(.+?)'(?: to option '(.+?)')?(?:$|[;, ])",
    re.M,
)
_IGNORED = re.compile(r"warning: (?:argument unused during compilation:|optimization flag) '(.+?)'")
_NOT_FOR_CL = re.compile(r"unknown argument ignored in clang-cl:? '(.+?)'(?:$|[; ])", re.M)


class FrontendJob(NamedTuple):
    """`arguments` follow `-cc1`, and have neither an action nor the file."""

    arguments: tuple[str, ...]
    notes: tuple[str, ...]


class _Flag(NamedTuple):
    given: str
    confined: str
    is_cut: bool = False


def frontend_job(clang: str, path: str, flags: Sequence[str], folder: str) -> FrontendJob:
    """How the driver would compile `path` in `folder`, less the flags that it refuses.

    The flags must name the language. Run the job in a scratch folder.
    """
    try:
        variables = frozenset(os.environ.items())  # the driver turns CPATH into flags
        arguments, notes = _job_for_any_file(clang, tuple(flags), folder, variables)
    except Error as error:
        raise Error(f"{path}: clang could not compile it:\n{error}") from None
    return FrontendJob((*arguments, "-main-file-name", os.path.basename(path)), notes)


@lru_cache(maxsize=256)  # most files of a project share their flags
def _job_for_any_file(
    clang: str, flags: tuple[str, ...], folder: str, variables: object
) -> FrontendJob:
    # The folder is spelt in a way that nothing else is, so that it can be taken off again.
    here = os.path.join(folder, os.curdir, "")
    kept, dropped = list(_confined(flags, here)), []
    with scratch_folder() as scratch:
        while True:
            words = [f"-ffile-compilation-dir={folder}", *(flag.confined for flag in kept)]
            command = [clang, "-###", "-c", *words, "-"]
            said = run_tool(command, doing="clang's driver", folder=str(scratch)).stderr
            unknown = set(_NOT_FOR_CL.findall(said)) & set(words[1:])
            gnu = words[words.index(END_OF_CL) :] if END_OF_CL in words else words
            foreign = unknown.intersection(gnu)
            refused = [
                f for f in kept if _is_refused(f.confined, said) or f.confined in unknown - foreign
            ]
            if not foreign and not refused:
                break
            dropped += [flag.given for flag in refused]
            kept = [
                f._replace(confined=f"/clang:{f.confined}") if f.confined in foreign else f
                for f in kept
                if f not in refused
            ]
        # The driver makes some outputs absolute, and the job will have another scratch folder.
        own = os.path.join(scratch.resolve(), "")
    arguments = [word.replace(own, "") for word in _without_action(_job(said, flags))]
    arguments.append("-Wno-everything")
    arguments += [f"-fmacro-prefix-map={here}=", f"-fdebug-prefix-map={here}={folder}{os.sep}"]
    cut = [flag.given for flag in kept if flag.is_cut]
    unused = {word.replace("/", "-", 1) for word in _IGNORED.findall(said)}
    unused.discard("-fno-crash-diagnostics")  # which is ours
    ignored = [flag.given for flag in kept if flag.confined in unused]
    notes: tuple[str, ...] = (
        *dropped_note(dropped, "clang does not take them"),
        *dropped_note(ignored, "clang ignores them"),
    )
    if cut:
        moved = "These flags name files that clang might write, so they lead into a scratch folder"
        notes += (f"{moved}: {', '.join(cut)}.",)
    return FrontendJob(tuple(arguments), notes)


def dropped_note(flags: Sequence[str], why: str) -> tuple[str, ...]:
    return (f"These flags were dropped, since {why}: {', '.join(flags)}.",) if flags else ()


def _confined(flags: Sequence[str], here: str) -> Iterator[_Flag]:
    is_cl = CL_MODE in flags
    reads = _CL_READS if is_cl else _GNU_READS
    awaiting = ""  # the option whose value is the next word
    for given in flags:
        wrapper = given[:7] if is_cl and given[1:7] == "clang:" else ""
        word = given.removeprefix(wrapper)
        if _PASSES_ON.fullmatch(word):
            yield _Flag(given, given)
            continue
        if is_cl and not awaiting:
            word = re.sub("^/", "-", word)
        listed = None if awaiting else reads.match(word) or _NAMES.match(word)
        if listed and listed[0] == word and not word.endswith("="):
            awaiting = word
            yield _Flag(given, wrapper + word)
        elif awaiting or listed:
            option, value = (listed[0], word[listed.end() :]) if listed else ("", word)
            if not _NAMES.match(option or awaiting):
                value = _from(here, value, option or awaiting)
            awaiting = ""
            yield _Flag(given, wrapper + option + value)
        else:
            cut = re.sub(r"[^=,;]+", _last_part, word)
            yield _Flag(given, wrapper + cut, cut != word)


def _from(here: str, path: str, option: str) -> str:
    """`path` as it is seen from the build's folder. A leading `=` stands for the sysroot."""
    joined = os.path.join(here, path)
    is_searched = re.match(_SEARCHED, option) and not os.path.exists(joined)
    return path if is_searched or path.startswith("=") else joined


def _last_part(path: re.Match[str]) -> str:
    name = path[0] if is_in_scratch(path[0]) else os.path.basename(path[0])
    return "_" if name in ("", os.pardir) else name


def _is_refused(word: str, said: str) -> bool:
    flag = word.removeprefix("/clang:")
    for quoted, option in _REFUSED.findall(said):
        if option:
            is_meant = flag == f"-{option.strip('-=')}={quoted}"
        else:
            is_meant = quoted in (flag, flag.partition("=")[2], f"{flag.partition('=')[0]}=")
        if is_meant:
            return True
    return False


def _job(said: str, flags: Sequence[str]) -> list[str]:
    """Of the commands that the driver would run, the one that compiles the source."""
    errors = re.findall(r"(?m)^\S+: error: .*", said)
    commands = [_words(line) for line in said.splitlines() if line.startswith(' "')]
    jobs = [job[2:-1] for job in commands if job[1] == "-cc1" and job[-1] == "-"]
    if errors or not jobs:
        cause = "\n".join(errors[:30]) or f"the flags {shlex.join(flags)} do not compile it"
        raise Error(cause)
    return jobs[-1]


def _words(line: str) -> list[str]:
    """The driver puts each word in double quotes, with a backslash before `"`, `\\` and `$`."""
    return [re.sub(r"\\(.)", r"\1", word) for word in re.findall(r'"((?:[^"\\]|\\.)*)"', line)]


def _without_action(arguments: list[str]) -> Iterator[str]:
    rest = iter(arguments)
    for word in rest:
        if word == "-o":
            next(rest)
        elif word not in (*_ACTIONS, *_OF_THE_TERMINAL):
            yield word
