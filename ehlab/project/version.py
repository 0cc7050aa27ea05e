"""What tells one ehlab from another, where their answers must not be mixed."""

from __future__ import annotations

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

import ehlab


def code_version() -> str:
    """The release, with a hash of the code, which also changes between releases."""
    return f"{ehlab.__version__}+{_code_digest()}"


@cache
def _code_digest() -> str:
    package = Path(ehlab.__file__).parent
    digest = hashlib.sha256(" ".join(map(version, ("llvmlite", "z3-solver"))).encode())
    files = (path for kind in ("py", "c", "cpp", "toml") for path in package.rglob(f"*.{kind}"))
    for name in sorted(path.relative_to(package).as_posix() for path in files):
        if not name.startswith("datasets/"):  # which only a wheel has here
            digest.update((package / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]
