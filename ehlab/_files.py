"""Find the files that ship with ehlab, and read and write the user's."""

from __future__ import annotations

import os
import secrets
import shutil
from pathlib import Path

from ehlab._errors import Error

PathLike = str | os.PathLike[str]


def bundled(folder: str) -> Path:
    """`datasets` or `notebooks`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def write_atomically(path: PathLike, content: str | bytes) -> None:
    """Replace `path` in one step, so that a reader sees the old file or the new, never half."""
    data = content.encode() if isinstance(content, str) else content
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a device or a pipe, which must not be renamed over
        else:
            _replace(target.resolve(), data)
    except OSError as error:
        raise Error(f"{path}: cannot write it: {error.strerror}") from None


def _replace(target: Path, data: bytes) -> None:
    scratch = target.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
