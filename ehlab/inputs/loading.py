"""Make a module from IR, bitcode or source code. None of the module's code runs."""

from __future__ import annotations

import dataclasses
import hashlib
import os
import shlex
from collections.abc import Iterable
from pathlib import Path

from ehlab.inputs import formats
from ehlab.inputs.stages import Stage
from ehlab.ir import Module, Origin
from ehlab.llvm.clang import LANGUAGES, run_clang
from ehlab.llvm.demangling import demangle
from ehlab.llvm.reader import normalize
from ehlab.support.errors import Error
from ehlab.support.files import PathLike

Flags = str | Iterable[str]


def load(
    path: PathLike, flags: Flags = (), verify: bool = True, *, before: str | None = None
) -> Module:
    """Read textual IR or bitcode, or compile C, C++ or Objective-C with clang and `flags`.

    With `verify=False`, IR that LLVM's verifier rejects loads too. For source code,
    `before="objc-arc"` gives the IR as that pass meets it inside clang.
    """
    if not isinstance(path, str | os.PathLike):
        raise Error(f"ehlab.load takes the path of a file, not {type(path).__name__}")
    name = os.fspath(path)
    if "\n" in name and not os.path.exists(name):
        raise Error("ehlab.load takes the path of a file; for the text of IR, use ehlab.parse")
    data = formats.read_file(path, name)
    return from_bytes(data, name, flags, verify, before=before, on_disk=True)


def parse(text: str, verify: bool = True, *, name: str = "<text>") -> Module:
    """Read textual IR. `name` stands for it in messages and frames."""
    if not isinstance(text, str):
        raise Error(f"ehlab.parse takes the text of IR, not {type(text).__name__}")
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()
    return _from_text(text.removeprefix("\ufeff"), Origin(name, digest, verified=verify))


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
) -> Module:
    """As `load`, for a file's contents. Unless `on_disk`, no file of that name is opened.

    `stage` applies to source code alone.
    """
    origin = Origin(name, hashlib.sha256(data).hexdigest(), verified=verify)
    words = split_flags(flags)
    text, encoding = ("", "") if formats.is_bitcode(data) else formats.decode(data, name)
    if encoding and is_source(name, text, words):
        source = text.encode(errors="surrogateescape").decode(errors="replace")
        # clang reads neither UTF-16 nor, a second time, a pipe.
        readable = on_disk and encoding == "utf-8" and os.path.isfile(name)
        origin = dataclasses.replace(
            origin,
            source=source,
            flags=words,
            folder=folder or os.getcwd(),
            on_disk=readable,
            stage=f"before {before}" if before else stage.value,
        )
        return _from_source(origin, None if readable else text, before or stage.before)
    if before:
        raise Error(f"{name}: before={before!r} needs source code, and this is IR already")
    if encoding:
        return _from_text(text, origin)
    return Module(normalize(data, name, verify), origin, demangle)


def split_flags(flags: Flags) -> tuple[str, ...]:
    try:
        return tuple(
            shlex.split(flags) if isinstance(flags, str) else map(os.fsdecode, flags or ())
        )
    except (TypeError, ValueError) as error:
        raise Error(f"flags must be a command line or a list of words: {error}") from None


def is_source(name: str, text: str, flags: Iterable[str] = ()) -> bool:
    named = Path(name).suffix.lower() in LANGUAGES or any(f.startswith("-x") for f in flags)
    return named and not formats.opens_like_ir(text)


def _from_text(text: str, origin: Origin) -> Module:
    text = formats.checked_ir(text, origin.name)
    printed = normalize(text, origin.name, origin.verified)
    return Module(printed, dataclasses.replace(origin, ir=text), demangle)


def _from_source(origin: Origin, text: str | None, before: str | None) -> Module:
    if before:
        from ehlab.llvm.capture import capture_before

        ir = capture_before(before, origin.name, origin.flags, text, origin.folder)
    else:
        more = ("-Xclang", "-disable-llvm-passes") if origin.stage == Stage.FRONT_END else ()
        ir = run_clang(origin.name, (*origin.flags, *more), text, origin.folder).stdout.decode(
            errors="replace"
        )
    if not ir:
        raise Error(f"{origin.name}: clang wrote no IR with the flags {shlex.join(origin.flags)}")
    return Module(normalize(ir, f"clang's IR for {origin.name}", origin.verified), origin, demangle)
