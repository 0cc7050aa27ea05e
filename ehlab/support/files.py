"""Find the files that ship with ehlab, and read and write the user's."""

from __future__ import annotations

import os
import reprlib
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from ehlab.support.errors import Error

PathLike = str | os.PathLike[str]

_scratch: set[Path] = set()


def bundled(folder: str) -> Path:
    """`datasets` or `notebooks`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise Error(f"expected the path of a file or a folder, not {reprlib.repr(path)}")
    return Path(path)


def from_here(file: str) -> str:
    """An absolute path as a relative one, where it is below the working directory."""
    path, here = Path(file), Path.cwd()
    return str(path.relative_to(here)) if path.is_relative_to(here) else file


def is_under(file: str, patterns: Iterable[str]) -> bool:
    """Whether its real path, or that of a folder above it, fits one of the globs."""
    path = Path(os.path.realpath(file))
    return any(fnmatch(str(each), glob) for glob in patterns for each in (path, *path.parents))


def write_atomically(path: PathLike, content: str | bytes) -> None:
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """Write a file that replaces `path` in one step: a reader sees the old or the new, not half."""
    target = as_path(path)
    try:
        if target.exists() and not target.is_file():
            with target.open("wb") as device:  # or a pipe; neither may be renamed over
                yield device
        else:
            yield from _replacing(target.resolve())
    except OSError as error:
        raise Error(f"{path}: cannot write it: {error.strerror}") from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A new folder, which is removed afterwards. A full disk there is an `Error`."""
    with temporary_space(), TemporaryDirectory(prefix="ehlab-", ignore_cleanup_errors=True) as path:
        _scratch.add(folder := Path(path))
        try:
            yield folder
        finally:
            _scratch.discard(folder)


def is_in_scratch(path: str) -> bool:
    """Whether the path leads into a folder that `scratch_folder` has made and not yet removed."""
    whole = Path(os.path.normpath(path))
    return not _scratch.isdisjoint([whole, *whole.parents])


@contextmanager
def temporary_space() -> Iterator[None]:
    """Say what to do where temporary files cannot be made or filled."""
    try:
        yield
    except OSError as error:
        raise Error(
            f"cannot use the folder for temporary files: {error}. "
            "Make room there, or set TMPDIR to a folder that you can write to"
        ) from None


def make_folder(path: PathLike) -> Path:
    try:
        as_path(path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Error(f"{path}: cannot make this folder: {error.strerror}") from None
    return Path(path)


def _replacing(target: Path) -> Iterator[BinaryIO]:
    scratch = target.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        with scratch.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
