"""Make a module from IR, bitcode or source code. None of the module's code runs."""

from __future__ import annotations

import hashlib
import os
import shlex
import warnings
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ehlab.inputs import containers, excerpts, formats
from ehlab.inputs.stages import Stage
from ehlab.ir import Module, Origin
from ehlab.llvm import rustc
from ehlab.llvm.clang import LANGUAGES, NO_PASSES, dropped_flags, run_clang
from ehlab.llvm.demangling import demangle
from ehlab.llvm.reader import Unreadable, normalize
from ehlab.support.command_lines import split_command
from ehlab.support.errors import Error
from ehlab.support.files import PathLike
from ehlab.support.text import readable

Flags = str | Iterable[str]

SOURCE_SUFFIXES = (*LANGUAGES, ".rs")


class SourceCode(NamedTuple):
    text: str
    is_on_disk: bool  # as clang needs it, which reads neither UTF-16 nor, a second time, a pipe


def load(
    path: PathLike, flags: Flags = (), verify: bool = True, *, before: str | None = None
) -> Module:
    """Read IR or bitcode, or compile C, C++, Objective-C or Rust. None of the code runs.

    docs/formats.md#inputs lists what loads. Whatever had to be assumed or left out is given as a
    warning, and kept in `module.origin.notes`. `module[name]` takes a linkage name or, where that
    is unambiguous, `"ns::C::f(int)"`, `"ns::C::f"` or `"f"`.

    Args:
        flags: For the compiler. Add `-g` to get source lines.
        verify: With False, IR that LLVM's verifier rejects loads too, for `verify_eh`.
        before: A pass, such as "gvn", to get each function as that pass first meets it. Source goes
            through clang's pipeline, and IR through `default<O2>`, or the `-O3` or `-passes=…` in
            `flags`. The code generator's passes on IR can be named too.
    """
    if not isinstance(path, str | os.PathLike):
        raise Error(f"ehlab.load takes the path of a file, not {type(path).__name__}")
    name = os.fspath(path)
    if "\n" in name and not os.path.exists(name):
        raise Error("ehlab.load takes the path of a file; for the text of IR, use ehlab.parse")
    data = containers.read_input(name)
    if name.lower().endswith(".json") and data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"["):
        raise Error(
            f"{name}: a compilation database names many files, and ehlab.load reads one. Use "
            f"project = ehlab.Project({name!r}), and then project.module(file) or project[function]"
        )
    return _with_warning(from_bytes(data, name, flags, verify, before=before, on_disk=True))


def parse(text: str, verify: bool = True, *, name: str = "<text>") -> Module:
    """Read IR from `text`. `name` stands for it in messages, and `verify` is as for `load`."""
    if not isinstance(text, str):
        raise Error(f"ehlab.parse takes the text of IR, not {type(text).__name__}")
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()
    origin = Origin(name, digest, verified=verify)
    return _with_warning(_from_text(text.removeprefix("\ufeff"), origin))


def from_bytes(
    data: bytes,
    name: str,
    flags: Flags = (),
    verify: bool = True,
    *,
    before: str | None = None,
    on_disk: bool = False,
    folder: str | None = None,
    stage: Stage = Stage.FINAL,
    notes: tuple[str, ...] = (),
) -> Module:
    """As `load`, for a file's contents. Unless `on_disk`, no file of that name is opened.

    `stage` applies to source code alone. `folder` is that of a compilation database's entry.
    """
    origin = Origin(name, hashlib.sha256(data).hexdigest(), verified=verify, notes=notes)
    words = split_flags(flags)
    if source := source_in(data, name, words):
        origin = replace(
            origin,
            source=source.text,
            flags=words,
            folder=folder,
            on_disk=on_disk and source.is_on_disk,
            stage=f"before {before}" if before else stage.value,
        )
        return _from_source(origin, before or stage.before)
    if before:
        from ehlab.llvm.capture import capture_in_opt

        given = from_bytes(data, name, verify=verify)
        # A file that opt can read goes to it as it is, since it may be of an older LLVM.
        is_plain_bitcode = formats.is_bitcode(data) and not given.origin.notes
        content = data if is_plain_bitcode else given.as_written()
        printed = normalize(capture_in_opt(before, content, name, words), name, verify)
        return Module(printed, replace(origin, notes=given.origin.notes), demangle)
    if formats.is_binary(data):
        return _from_bitcode(data, origin)
    return _from_text(formats.decode(data, name)[0], origin)


def split_flags(flags: Flags) -> tuple[str, ...]:
    try:
        words = split_command(flags) if isinstance(flags, str) else map(os.fsdecode, flags or ())
        return tuple(words)
    except (TypeError, ValueError) as error:
        raise Error(f"flags must be a command line or a list of words: {error}") from None


def source_in(data: bytes, name: str, flags: Iterable[str]) -> SourceCode | None:
    """None where the file is not source code, whatever it is called."""
    has_suffix = Path(name).suffix.lower() in SOURCE_SUFFIXES
    has_language = any(flag.startswith("-x") or flag in ("/TP", "/TC") for flag in flags)
    if not (has_suffix or has_language) or formats.is_binary(data):
        return None
    text, encoding = formats.decode(data, name)
    is_on_disk = encoding == "utf-8" and os.path.isfile(name)
    return None if formats.opens_like_ir(text) else SourceCode(text, is_on_disk)


def is_rust(name: str) -> bool:
    return Path(name).suffix.lower() == ".rs"


def _with_warning(module: Module) -> Module:
    if module.origin.notes:
        warnings.warn(f"{module.name}: {' '.join(module.origin.notes)}", stacklevel=3)
    return module


def _from_bitcode(data: bytes, origin: Origin) -> Module:
    modules, notes = containers.modules_in(data, origin.name)
    printed = normalize(modules[0], origin.name, origin.verified, linked_with=modules[1:])
    return Module(printed, replace(origin, notes=origin.notes + notes), demangle)


def _from_text(text: str, origin: Origin) -> Module:
    text = formats.checked_ir(text, origin.name)
    try:
        printed = normalize(text, origin.name, origin.verified)
    except Unreadable:
        if mistake := formats.mistaken_for_ir(text, origin.name):
            raise mistake from None
        if (excerpt := excerpts.complete(text)) is None:
            raise
        printed = normalize(excerpt.text, origin.name, origin.verified, incomplete=True)
        origin = replace(origin, is_excerpt=True, notes=origin.notes + excerpt.notes)
    else:
        origin = replace(origin, notes=origin.notes + excerpts.missing_groups(text))
    return Module(printed, replace(origin, ir=text), demangle)


def _from_source(origin: Origin, before: str | None) -> Module:
    text = None if origin.on_disk else origin.source
    is_front_end = origin.stage == Stage.FRONT_END
    if is_rust(origin.name):
        if before:
            raise Error(f"{origin.name}: before={before!r} needs a language that clang compiles")
        flags = (*origin.flags, *(rustc.FRONT_END_FLAGS if is_front_end else ()))
        ir = rustc.run_rustc(origin.name, flags, origin.source, origin.on_disk)
        printed = normalize(ir, f"rustc's IR for {origin.name}", origin.verified)
        return Module(printed, origin, demangle)
    if before:
        from ehlab.llvm.capture import capture_before

        ir = capture_before(before, origin.name, origin.flags, text, origin.folder)
    else:
        flags = (*origin.flags, *(NO_PASSES if is_front_end else ()))
        ir = readable(run_clang(origin.name, flags, text, origin.folder).stdout)
    if not ir:
        raise Error(f"{origin.name}: clang wrote no IR with the flags {shlex.join(origin.flags)}")
    notes = (*origin.notes, *dropped_flags(origin.name, origin.flags, origin.folder))
    printed = normalize(ir, f"clang's IR for {origin.name}", origin.verified)
    return Module(printed, replace(origin, notes=tuple(dict.fromkeys(notes))), demangle)
