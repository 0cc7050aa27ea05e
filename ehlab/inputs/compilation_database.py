"""Turn the entries of a `compile_commands.json` into flags for our own clang.

The compiler that an entry names is never run. Its name gives the target, the language and the
dialect of the flags. Nothing here keeps clang from writing: `ehlab.llvm.frontend_job` does that.
"""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePath, PureWindowsPath
from typing import Any

from ehlab.inputs import formats
from ehlab.llvm.clang import LANGUAGES
from ehlab.llvm.frontend_job import CL_MODE, END_OF_CL, dropped_note
from ehlab.llvm.gcc_headers import header_folder
from ehlab.support.command_lines import split_command
from ehlab.support.errors import Error

_LAUNCHER = re.compile(r"s?ccache|buildcache|distcc|icecc|gomacc|env|xcrun|python[\d.]*|zig|\w+=.*")
_COMPILER = re.compile(
    r"(?:(?P<prefix>.+)-)??(?P<driver>clang-cl|cl|(?:clang|g|c|em)\+\+|clang|(?:g|em)?cc)"
    r"(?:-?(?P<version>[\d.]+))?(?:-(?:posix|win32|mp-[\d.]+))?"
)
_SHORT_TRIPLES = {"avr": "avr", "msp430": "msp430", "mingw32": "i686-w64-mingw32"}
_MSVC_TOOLS = re.compile(r"(?i)[\\/]Host\w+[\\/](x86|x64|arm64|arm)[\\/]")
_MSVC_ARCHITECTURES = {"x86": "i686", "x64": "x86_64", "arm64": "aarch64", "arm": "thumbv7"}
_MSYS2 = re.compile(r"(?i)[\\/](?:mingw|ucrt|clang)(32|64|arm64)[\\/]bin[\\/]")
_MSYS2_ARCHITECTURES = {"32": "i686", "64": "x86_64", "arm64": "aarch64"}
_OF_APPLE = re.compile(
    r"-m(?:macosx?|i(?:phone)?os\S*)-version-min|(?:MacOSX|iPhone\w+)[\d.]*\.sdk"
)
# The word after one of these is for another program, whatever it looks like.
_PASSES_ON = re.compile(r"-mllvm|-X\w+")
_TAKES_A_VALUE = (
    *("-o", "-MF", "-MT", "-MQ", "-MJ", "-arch", "-include", "-include-pch", "-s"),
    *("-index-store-path", "-index-unit-output-path", "-working-directory"),
)
_TAKES_ONE_MORE = re.compile(r"-include-pch|-add-plugin|-plugin-arg-.*")  # through -Xclang
# These are for the assembler, an editor's index, or what only the build's own compiler has.
_FOR_OTHER_TOOLS = re.compile(
    r"-Wa,.*|-Xassembler|-index-(?:store|unit-output)-path|-add-plugin|-plugin-arg-.*"
    r"|-fbuild-session-.*|-fmodules-validate-once-per-build-session|-fnon-call-exceptions"
)
# These choose what clang produces, which is ours to say, or make it stop at a warning.
_GNU_ACTIONS = re.compile(
    r"-[SE]|-MM?D?|-Wp,-M.*|-M[PGFTQJ].*|-+save-temps.*|-Werror.*|--precompile"
)
_CL_ACTIONS = re.compile(r"[-/](?:EP?|P|WX|Y[cu].*|F[pAadRr].*|showIncludes.*)")
_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".h++", ".pch")
_OTHER_LANGUAGES = (".s", ".asm", ".sx", ".rc", ".f", ".f90", ".for", ".swift", ".cu", ".rs", ".d")
_SHELL_OPERATORS = ("&&", "||", ";", "|")
_IS_A_HEADER = "it makes a precompiled header, which is read with the files that use it"
_NEEDS = "each entry needs `directory`, `file`, and `arguments` or `command`"


@dataclass(frozen=True)
class Command:
    """One entry. `fault` says why it cannot be compiled, and `skipped` why it need not be."""

    file: str
    folder: str | None = None
    flags: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    fault: str = ""
    skipped: str = ""
    compiler: str = ""  # its name with no folder, where it is not clang
    output: str = ""


def read_database(path: str) -> list[Command]:
    """A bad entry spoils only itself."""
    try:
        entries = json.loads(formats.read_text(path))
    except Error as error:
        return [Command(path, fault=str(error))]
    except json.JSONDecodeError as error:
        return [Command(path, fault=f"{path}:{error.lineno}: it is not JSON: {error.msg}")]
    except RecursionError:
        entries = None
    if not isinstance(entries, list) or (entries and not any(map(_is_entry, entries))):
        return [Command(path, fault=f"{path}: it is not a compilation database: {_NEEDS}")]
    steps = {number: entry for number, entry in enumerate(entries, 1) if _compiles(entry)}
    headers = [_file_of(entry, path) for entry in steps.values() if _is_entry(entry)]
    precompiled = {PurePath(h).name: h for h in headers if h.lower().endswith(_HEADERS)}
    commands = []
    if others := len(entries) - len(steps):
        why = "such steps as linking compile no source file"
        commands.append(Command(f"{path} ({others:,} of its entries)", skipped=why))
    for number, entry in steps.items():
        try:
            if not _is_entry(entry):
                raise ValueError(_NEEDS)
            commands.append(_command(entry, path, precompiled))
        except (ValueError, Error) as error:
            name = _file_of(entry, path) if _is_entry(entry) else f"{path} (entry {number})"
            commands.append(Command(name, fault=f"{path}: entry {number}: {error}"))
    return commands


def _is_entry(entry: Any) -> bool:
    if not isinstance(entry, dict):
        return False
    words = entry.get("arguments") or [entry.get("command")]
    texts = [entry.get("directory"), entry.get("file"), *words] if isinstance(words, list) else [0]
    return all(isinstance(text, str) for text in texts)


def _folder_of(entry: Mapping[str, str], database: str) -> str:
    return os.path.abspath(os.path.join(os.path.dirname(database), entry["directory"]))


def _file_of(entry: Mapping[str, str], database: str) -> str:
    return os.path.normpath(os.path.join(_folder_of(entry, database), entry["file"]))


def _command(entry: Mapping[str, str], database: str, precompiled: Mapping[str, str]) -> Command:
    folder, file = _folder_of(entry, database), _file_of(entry, database)
    if file.lower().endswith(_HEADERS):
        return Command(file, skipped=_IS_A_HEADER)
    if file.lower().endswith(_OTHER_LANGUAGES):
        return Command(file, skipped="it is not C, C++ or Objective-C")
    windows = os.name == "nt" or bool(PureWindowsPath(entry["directory"]).drive)
    words = list(entry.get("arguments") or _split(entry["command"], windows))
    while words[1:] and _LAUNCHER.fullmatch(_program_name(words[0])):
        del words[0]
    if not words:
        raise ValueError("its command is empty")
    translation = _Translation(words[0], file, folder, windows, precompiled)
    arguments = list(translation.expanded(words[1:]))
    languages = [b if a == "-x" else a[2:] for a, b in pairwise([*arguments, ""]) if a[:2] == "-x"]
    if any(language.endswith("-header") for language in languages):
        return Command(file, skipped=_IS_A_HEADER)
    return translation.command(arguments)


def _compiles(entry: Any) -> bool:
    """`ninja -t compdb` lists every step of a build: links, phony targets and custom commands."""
    if not _is_entry(entry):
        return True  # so that it is reported
    try:
        words = entry.get("arguments") or _split(entry["command"], os.name == "nt")
    except ValueError:
        return True
    suffix = PurePath(entry["file"]).suffix.lower()
    if not words:
        return "output" not in entry and suffix in LANGUAGES
    is_compiling = any(word in ("-c", "/c", "-S") for word in words)
    is_compiler = any(_COMPILER.fullmatch(_program_name(word)) for word in words)
    if any(word in _SHELL_OPERATORS for word in words) and not (is_compiler and is_compiling):
        return False
    if suffix in (*LANGUAGES, *_HEADERS, *_OTHER_LANGUAGES):
        return is_compiler or is_compiling or "output" not in entry
    return is_compiler and (is_compiling or any(word[:2] == "-x" for word in words))


def _split(line: str, windows: bool) -> list[str]:
    try:
        return split_command(line, windows)
    except ValueError:
        # Meson quotes with apostrophes, but the format's own rules give them no meaning.
        lexer = shlex.shlex(line, posix=True)
        lexer.quotes, lexer.commenters, lexer.whitespace_split = '"', "", True
        return list(lexer)


def _program_name(word: str) -> str:
    name = word if re.match(r"\w+=", word) else PureWindowsPath(word).name
    return re.sub(r"\.(?:exe|bat|cmd|py)$", "", name.lower())


class _Translation:
    """From the words of one compiler to those of clang."""

    def __init__(
        self, compiler: str, file: str, folder: str, windows: bool, precompiled: Mapping[str, str]
    ) -> None:
        self.compiler, self.file, self.folder = compiler, file, folder
        self.windows, self.precompiled = windows, precompiled
        known = _COMPILER.fullmatch(_program_name(compiler))
        self.prefix, self.driver = (known["prefix"] or "", known["driver"]) if known else ("", "")
        self.is_cl = self.driver in ("cl", "clang-cl")
        self.architectures: list[str] = []
        self.dropped: list[str] = []
        self.notes: list[str] = []
        self.output = ""

    def expanded(self, words: list[str], within: tuple[str, ...] = ()) -> Iterator[str]:
        """The words, with those of each response file in the place of its `@name`."""
        rest = iter(words)
        for word in rest:
            if word == "--config" or word.startswith("--config="):  # it is read in the same way
                word = "@" + (word.partition("=")[2] or next(rest, ""))
            path = os.path.join(self.folder, word[1:])
            if word.startswith("-Wp,") and not word.startswith("-Wp,-M"):
                yield from word.split(",")[1:]
            elif not word.startswith("@"):
                yield word
            elif path in within:
                raise ValueError(f"the response file {word[1:]} includes itself")
            elif os.path.isfile(path):
                text = formats.read_text(path)
                text = re.sub(r"(?m)^\s*#.*", "", text)
                yield from self.expanded(_split(text, self.windows), (*within, path))
            else:
                self.notes.append(f"The response file {word[1:]} is missing, so it was left out.")

    def command(self, words: list[str]) -> Command:
        self.is_cl |= CL_MODE in words
        kept = [word for group in self._grouped(words) for word in self._translated(group)]
        implied = [CL_MODE] if self.is_cl else self._language()
        if self.is_cl:
            kept.append(END_OF_CL)
        if not any(word.startswith(("--target", "-target")) for word in kept):
            implied += self._target(kept)
        why = "they have no part in making one file's IR"
        notes = (*self.notes, *dropped_note(self.dropped, why))
        output = self.output and os.path.normpath(os.path.join(self.folder, self.output))
        compiler = self._other_compiler()
        if re.search(r"g(?:cc|\+\+)", compiler) and "-nostdinc" not in kept:
            kept += self._headers_of_gcc()
        flags = (*implied, *kept)
        return Command(self.file, self.folder, flags, notes, compiler=compiler, output=output)

    def _headers_of_gcc(self) -> list[str]:
        """`g++` is often a link to a program whose name has the target and the version."""
        given = self.compiler
        found = shutil.which(os.path.join(self.folder, given) if os.path.dirname(given) else given)
        program = os.path.realpath(found or given)
        name = _COMPILER.fullmatch(_program_name(program))
        name = name or _COMPILER.fullmatch(_program_name(given))  # a link to ccache
        folder = found and name and header_folder(program, name["prefix"], name["version"] or "")
        return ["-idirafter", folder] if folder else []

    def _other_compiler(self) -> str:
        """`cc` and `c++` are links, which say whose they are."""
        if self.driver.startswith(("clang", "em")):
            return ""
        name = _program_name(self.compiler)
        if self.driver not in ("cc", "c++"):
            return name
        target = _program_name(os.path.realpath(shutil.which(self.compiler) or name))
        if "clang" in target or sys.platform == "darwin":
            return ""
        if not re.search(r"g(?:cc|\+\+)", target):
            return name
        return name.replace(self.driver, "gcc" if self.driver == "cc" else "g++")

    def _grouped(self, words: list[str]) -> Iterator[list[str]]:
        """Each flag with its value, where that is a word of its own and matters here."""
        rest = iter(words)
        for word in rest:
            if self.is_cl and word in ("/link", "-link"):
                yield [word, *rest]
            elif _PASSES_ON.fullmatch(word) or (word in _TAKES_A_VALUE and self._has_value(word)):
                group = [word, next(rest, "")]
                if word == "-Xclang" and _TAKES_ONE_MORE.fullmatch(group[1]):
                    group += [next(rest, ""), next(rest, "")]
                yield group
            else:
                yield [word]

    def _has_value(self, flag: str) -> bool:
        if flag == "-s":
            return self.driver.startswith("em")
        return flag == "-o" or not self.is_cl  # to cl, -MT chooses a C library

    def _translated(self, group: list[str]) -> list[str]:
        flag, value = group[0], group[-1]
        if flag == "-o" or (self.is_cl and flag[1:3] == "Fo"):
            self.output = value if flag == "-o" else flag[3:]
            return []
        if flag in ("-c", "/c", "--", CL_MODE) or self._is_the_file(flag):
            return []
        if self.is_cl and flag[1:3] in ("Tc", "Tp") and self._is_the_file(flag[3:] or self.file):
            return [f"/T{flag[2].upper()}"]
        if flag == "-working-directory":
            self.folder = os.path.normpath(os.path.join(self.folder, value))
            return []
        if flag == "-arch":
            self.architectures.append(value)
        if "-include-pch" in group or flag == "-include":
            return self._header(group)
        is_action = (_CL_ACTIONS if self.is_cl else _GNU_ACTIONS).fullmatch(flag)
        is_for_linker = flag[1:] == "link" or (flag == "-s" and len(group) > 1)
        is_gccs_plugin = flag.startswith("-fplugin") and not self.driver.startswith("clang")
        is_for_others = is_gccs_plugin or any(map(_FOR_OTHER_TOOLS.fullmatch, group[:2]))
        is_second_architecture = flag == "-arch" and self.architectures[1:]
        if is_action or is_for_linker or is_for_others or is_second_architecture:
            self.dropped.append(" ".join(group))
            return []
        return group

    def _is_the_file(self, word: str) -> bool:
        path = os.path.normpath(os.path.join(self.folder, word))
        return os.path.normcase(path) == os.path.normcase(self.file)

    def _header(self, group: list[str]) -> list[str]:
        """The header itself in the place of its precompiled form, which only its maker reads."""
        name = group[-1]
        if "-include-pch" in group:
            name = re.sub(r"\.[gp]ch$", "", name)
            self.dropped.append(" ".join(group))
        if not os.path.isfile(os.path.join(self.folder, name)):
            name = self.precompiled.get(PurePath(name).name, name)
        is_lost = "-include-pch" in group and not os.path.isfile(os.path.join(self.folder, name))
        # CMake names the header too. Through -Xclang, the driver looks for no .gch beside it.
        return [] if is_lost or group[0] == "-Xclang" else ["-Xclang", "-include", "-Xclang", name]

    def _language(self) -> list[str]:
        suffix = PurePath(self.file).suffix
        if suffix == ".C" or (suffix == ".c" and self.driver.endswith("++")):
            return ["-x", "c++"]
        return ["-x", "objective-c++"] if suffix == ".M" else []

    def _target(self, flags: list[str]) -> list[str]:
        """From the compiler's name; and else, with a note, from what its path and flags suggest."""
        if self.driver.startswith("em"):
            is_wide = re.search(r"MEMORY64(?!=0)", " ".join([*flags, *self.dropped]))
            return [f"--target=wasm{64 if is_wide else 32}-unknown-emscripten"]
        if "-" in self.prefix or self.prefix in _SHORT_TRIPLES:
            return [f"--target={_SHORT_TRIPLES.get(self.prefix, self.prefix)}"]
        if self.is_cl and (tools := _MSVC_TOOLS.search(self.compiler)):
            return [f"--target={_MSVC_ARCHITECTURES[tools[1].lower()]}-pc-windows-msvc"]
        if self.architectures:
            apple = f"--target={self.architectures[0]}-apple-darwin"
            return [] if sys.platform == "darwin" else [apple]
        triple = self._likely_target(" ".join(flags))
        if triple or not self.driver:
            self.notes.append(
                f"The name of the compiler, {self.compiler}, does not give its target, so it is "
                f"taken to be {triple or 'the default of clang'}. Add --target= if that is wrong."
            )
        return [f"--target={triple}"] if triple else []

    def _likely_target(self, flags: str) -> str:
        if sys.platform != "darwin" and _OF_APPLE.search(flags):
            return "arm64-apple-darwin"
        if re.search(r"wasi-(?:sdk|sysroot)", f"{self.compiler} {flags}"):
            return "wasm32-wasip1"
        if self.is_cl or not (self.windows or self.compiler.lower().endswith(".exe")):
            return ""
        if msys := _MSYS2.search(self.compiler):
            return f"{_MSYS2_ARCHITECTURES[msys[1].lower()]}-w64-mingw32"
        return "x86_64-pc-windows-msvc" if self.driver.startswith("clang") else "x86_64-w64-mingw32"
